-- What makes an outside client's request, and its start, safe to repeat. Its state is in `approvals`.
CREATE TABLE client_requests (
    scope text PRIMARY KEY REFERENCES threads ON DELETE CASCADE,  -- each request has a thread of its own
    client text NOT NULL,
    key text NOT NULL,
    digest text NOT NULL,  -- of its body
    start_key text,
    started_at timestamptz,
    UNIQUE (client, key)
);
