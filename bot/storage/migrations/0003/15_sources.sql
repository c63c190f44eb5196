ALTER TABLE threads
    -- What it has read. Nobody recorded that for the threads so far.
    ADD sources jsonb NOT NULL DEFAULT '[{"id": "outside", "name": "", "private": false}]',
    ADD afresh boolean NOT NULL DEFAULT false,  -- its history was dropped, and has yet to be read again
    ADD sealed boolean NOT NULL DEFAULT false,  -- no later DM carries on from it
    ADD edits jsonb NOT NULL DEFAULT '{}';  -- those that its history lacks, by ts, without their text
ALTER TABLE threads ALTER sources SET DEFAULT '[]';
ALTER TABLE files ADD sources jsonb NOT NULL DEFAULT '[]';
-- Compressing a large table's rows takes longer than reading and querying them.
ALTER TABLE files ALTER content SET STORAGE EXTERNAL;
