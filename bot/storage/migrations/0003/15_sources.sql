ALTER TABLE threads
    -- What it has read. Nobody recorded that for the threads so far.
    ADD sources jsonb NOT NULL DEFAULT '[{"id": "outside", "name": "", "private": false}]',
    ADD sealed boolean NOT NULL DEFAULT false;  -- no later DM carries on from it
ALTER TABLE threads ALTER sources SET DEFAULT '[]';
