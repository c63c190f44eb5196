CREATE TABLE routines (
    id text PRIMARY KEY,  -- the host's name for it, or "r." and a digest
    owner text NOT NULL,
    channel text NOT NULL,
    direct boolean NOT NULL,
    root slack_ts,  -- the thread that a one-off was asked for in
    request text NOT NULL,
    sources jsonb NOT NULL,  -- what the thread had read in which those words were written
    tools text[],  -- null for those that read
    unattended boolean NOT NULL,
    -- What starts it
    at timestamptz,
    cron text,
    zone text NOT NULL,
    apps jsonb,  -- their names by their ids
    reaction text,
    hook boolean NOT NULL,
    CHECK (num_nonnulls(at, cron, apps, reaction, nullif(hook, false)) = 1),
    -- How it stands
    next_at timestamptz,
    run_now text,  -- the key of a run that somebody has asked for
    last_run text,  -- the key of the latest run that nothing triggered
    paused text,  -- why
    paused_by text,
    failures int NOT NULL,  -- in a row
    hour_began timestamptz,
    triggered int NOT NULL,  -- since then
    ran_at timestamptz,
    outcome text,
    result text,
    result_at timestamptz,
    result_sources jsonb NOT NULL,
    result_thread text REFERENCES threads ON DELETE SET NULL,
    -- Only for the host's
    synced_by uuid,  -- the replica whose sayso.toml is in force
    synced_at timestamptz,
    removed_at timestamptz,  -- since when that file lacks it
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON routines (owner);
CREATE INDEX ON routines (channel) WHERE apps IS NOT NULL OR reaction IS NOT NULL;
CREATE INDEX ON routines (result_thread);
CREATE INDEX ON routines (synced_by) WHERE synced_by IS NOT NULL;

-- Erasing a thread erases the copy of its answer too.
CREATE FUNCTION erase_result() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.result := NULL;
    NEW.result_sources := '[]';
    RETURN NEW;
END $$;
CREATE TRIGGER erase_result BEFORE UPDATE ON routines
    FOR EACH ROW WHEN (NEW.result_thread IS NULL) EXECUTE FUNCTION erase_result();

-- Each schedule is a job that is due later, so claims and heartbeats must not read the whole table.
CREATE INDEX ON jobs (due_at);
CREATE INDEX ON jobs (owner) WHERE owner IS NOT NULL;

-- A job whose person begins with ~ is background work, until a person waits for it too.
CREATE OR REPLACE FUNCTION enqueue(
    job_kind text, job_subject text, asker text DEFAULT '', delay interval DEFAULT '0'
) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO jobs (kind, subject, person, due_at) VALUES (job_kind, job_subject, asker, now() + delay)
    ON CONFLICT (kind, subject) DO UPDATE SET due_at = least(jobs.due_at, excluded.due_at),
        person = CASE WHEN jobs.person ^@ '~' THEN excluded.person ELSE jobs.person END;
    PERFORM pg_notify('sayso_jobs', job_kind || ' ' || job_subject);
    RETURN true;
END $$;

-- Whether a reply needs no mention: since its author's last request was answered, or made if it has not been,
-- no other person has written, and nobody else has been answered in the author's place.
-- A run that its owner did not type counts only once it shows something.
-- As a slack_ts, `written` would lend its collation to the other arguments, and no index would serve them.
CREATE OR REPLACE FUNCTION holds_floor(thread_key text, author text, written text) RETURNS boolean
LANGUAGE sql STABLE AS $$
    WITH seen AS (
        SELECT person, ts, kind, outcome, answer_ts, message <> '{}' AS has_message FROM requests
        WHERE thread = thread_key AND ts < written
            AND (origin = 'slack' OR answer_ts IS NOT NULL OR state = 'waiting')
    )
    SELECT NOT EXISTS (
        SELECT FROM remarks WHERE thread = thread_key AND person <> author AND ts > since AND ts < written
    ) AND NOT EXISTS (
        SELECT FROM seen WHERE person <> author AND (
            ts > since AND (has_message OR kind = 'flood')  -- a press of the stop button has no message
            OR is_answered AND answer_ts > since AND answer_ts < written)
    )
    FROM (
        SELECT CASE WHEN answer_ts < written THEN answer_ts ELSE ts END AS since, answer_ts < written AS is_answered
        FROM seen
        WHERE person = author AND kind IN ('message', 'help', 'flood') AND outcome IS DISTINCT FROM 'refused'
        ORDER BY since DESC LIMIT 1
    ) AS last
$$;
