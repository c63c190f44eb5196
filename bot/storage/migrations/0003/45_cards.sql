-- Modals that show a request which has no outcome yet. They are drawn again when it has moved on.
CREATE TABLE open_modals (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    view text NOT NULL UNIQUE,
    scope text NOT NULL REFERENCES threads ON DELETE CASCADE,
    subject text NOT NULL,  -- what it shows, as in a button's value
    back text NOT NULL,  -- the list that it was opened from
    language text NOT NULL,  -- its reader's
    phase text NOT NULL  -- how that stood when it was drawn
);
CREATE INDEX ON open_modals (scope);

ALTER TABLE home_viewers ADD pages jsonb NOT NULL DEFAULT '{}';  -- by section, where it is not the first

ALTER TABLE approvals
    ADD position int NOT NULL DEFAULT 0,  -- in its batch
    ADD drawn text NOT NULL DEFAULT '';  -- stands for what its card says
CREATE INDEX ON approvals (batch);
