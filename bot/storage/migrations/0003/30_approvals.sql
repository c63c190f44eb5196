-- An approval belongs to no turn. It shows in a scope, and names the job to wake when it changes.
ALTER TABLE approvals RENAME thread TO scope;
ALTER TABLE approvals
    ADD wake_kind text,
    ADD wake_subject text,
    ADD batch uuid,  -- the calls that were opened together
    ADD unreleased text[] NOT NULL DEFAULT '{}',  -- private sources, until its requester lets others see it
    ADD graph text,  -- whose tool it is
    ALTER note DROP DEFAULT,
    ALTER note TYPE jsonb USING to_jsonb(note);  -- a phrase's code and values, or somebody's own words
UPDATE approvals SET wake_kind = 'resume', wake_subject = request, batch = approvals.id, graph = requests.graph
FROM requests WHERE requests.id = request;
UPDATE approvals SET note = jsonb_build_object('code', 'note.sent_back', 'reason', substr(note #>> '{}', 15))
WHERE state = 'denied' AND note #>> '{}' ^@ 'Their reason: ';
ALTER TABLE approvals
    DROP request, ALTER wake_kind SET NOT NULL, ALTER wake_subject SET NOT NULL, ALTER batch SET NOT NULL;
CREATE INDEX ON approvals (wake_kind, wake_subject);
CREATE INDEX ON approvals (requester, created_at);
