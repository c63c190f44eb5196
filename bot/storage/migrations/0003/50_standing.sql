-- Standing approvals. Each was given together with the approval of one call.
CREATE TABLE grants (
    approval uuid PRIMARY KEY REFERENCES approvals ON DELETE CASCADE,
    requester text NOT NULL,
    tool text NOT NULL,
    covers text NOT NULL,  -- a digest of all that a later call must have in common with that one
    policy text NOT NULL,  -- a digest of the tool's table in sayso.toml
    givers text[] NOT NULL,
    uses_left int NOT NULL CHECK (uses_left >= 0),
    given_at timestamptz NOT NULL DEFAULT now(),
    expires_at timestamptz NOT NULL
);
CREATE INDEX ON grants (covers);

ALTER TABLE approvals
    ADD standing_scope text,  -- where a standing approval of it would reach. Null where none may be given
    ADD covered_by uuid,  -- the standing approval that takes the place of votes
    ADD givers text[] NOT NULL DEFAULT '{}';  -- who gave that
ALTER TABLE approval_votes ADD again boolean NOT NULL DEFAULT false;

-- Approvers who are away.
CREATE TABLE absences (
    person text PRIMARY KEY,
    deputy text NOT NULL CHECK (deputy <> person),
    until timestamptz NOT NULL
);

ALTER TABLE approvals
    ADD escalate_at timestamptz,
    ADD escalated boolean NOT NULL DEFAULT false;  -- all of its cover has been asked
CREATE INDEX ON approvals (escalate_at) WHERE state = 'pending' AND NOT escalated;

-- The approver whom a vote is for. Null after an escalation, where it is for any who has not voted.
ALTER TABLE approval_votes ADD seat text, ADD UNIQUE (approval, revision, seat);
UPDATE approval_votes SET seat = person;
