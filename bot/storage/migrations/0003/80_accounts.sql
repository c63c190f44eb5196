-- What the MCP SDK keeps for OAuth: tokens, registered clients and sign-ins under way. Values are encrypted.
CREATE TABLE account_secrets (
    key text PRIMARY KEY,
    person text,
    value bytea NOT NULL,
    expires_at timestamptz
);

CREATE TABLE connections (
    person text NOT NULL,
    server text NOT NULL,
    url text NOT NULL,
    tools json,  -- as the server lists them for this person. Null until they are fetched with a good token
    listed_at timestamptz,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (person, server)
);

-- A turn that waits for its requester to sign in.
CREATE TABLE sign_ins (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    request bigint NOT NULL REFERENCES requests ON DELETE CASCADE,
    thread text NOT NULL,
    person text NOT NULL,
    server text NOT NULL,
    state text NOT NULL DEFAULT 'waiting',  -- then connected, declined or expired
    codes jsonb NOT NULL DEFAULT '{}',  -- the code that each browser was shown, by a digest of its cookie
    wrong_codes int NOT NULL DEFAULT 0,
    browser text,  -- the one whose code the person has entered in Slack
    confirmed_at timestamptz,
    expires_at timestamptz NOT NULL,
    UNIQUE (request, server)
);
CREATE INDEX ON sign_ins (browser);

-- The thread in which a private thread's request was made, and where its answers can be shared.
ALTER TABLE threads ADD shares_to text;
