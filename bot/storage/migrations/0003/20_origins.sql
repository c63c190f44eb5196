-- A thread that did not begin with a Slack message has no root until its first post.
ALTER TABLE threads ALTER root DROP NOT NULL;
CREATE INDEX ON threads (channel, root);

ALTER TABLE requests
    ADD origin text NOT NULL DEFAULT 'slack',
    ADD origin_key text,
    ADD started_at timestamptz,
    ADD scale double precision NOT NULL DEFAULT 1,  -- of its graph's default budget
    ADD joined_to bigint;  -- the turn that has taken this queued message in, and will answer it
UPDATE requests SET origin_key = concat_ws(':', channel, root, ts) FROM threads WHERE key = thread;
ALTER TABLE requests ALTER origin DROP DEFAULT, ALTER origin_key SET NOT NULL, ADD UNIQUE (origin, origin_key);

-- What somebody says to others while a request of theirs is open may still correct it.
ALTER TABLE remarks ADD request bigint, ADD message jsonb;

DROP FUNCTION accept;
DROP TYPE arrival;
CREATE TYPE arrival AS (
    origin text, origin_key text, person text, channel text, root text, direct boolean,
    ts text,  -- null where it is no Slack message
    kind text,
    address text,  -- 'bot', 'others', or 'open' where holds_floor decides
    message jsonb
);

-- The key of the arrival's thread, which is created if the arrival is for the bot.
CREATE FUNCTION thread_for(m arrival, team text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    new_key text := concat_ws(':', team, m.channel, coalesce(m.root, md5(m.origin || ':' || m.origin_key)));
    known text := (
        SELECT key FROM threads WHERE channel = m.channel AND root = m.root::slack_ts
        ORDER BY key <> new_key LIMIT 1);
    earlier threads;
BEGIN
    IF known IS NULL AND m.address = 'bot' AND m.kind <> 'deleted' THEN
        IF m.direct AND m.ts = m.root THEN
            SELECT threads.* INTO earlier FROM threads JOIN requests ON thread = key
            WHERE direct AND channel = m.channel AND active_at > now() - interval '30 minutes'
                AND kind = 'message' AND ts < m.ts AND root IS NOT NULL
            ORDER BY ts DESC LIMIT 1;
            IF earlier.sealed THEN
                earlier := NULL;
            END IF;
        END IF;
        INSERT INTO threads (key, channel, root, direct, previous, lineage, asides, edits)
        VALUES (new_key, m.channel, m.root, m.direct, earlier.key, coalesce(earlier.lineage, new_key),
                coalesce(earlier.asides, '{}'), coalesce(earlier.edits, '{}'))
        ON CONFLICT DO NOTHING;
    END IF;
    RETURN coalesce(known, new_key);
END $$;

-- An edit's message is {"at": the edit's ts, "now": the message, or null where it was deleted}.
CREATE FUNCTION accept_edit(m arrival, thread_key text) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    deleted boolean := m.message -> 'now' = 'null';
    edit jsonb := jsonb_build_object('root', m.root, 'at', m.message -> 'at', 'deleted', deleted);
BEGIN
    -- Later direct messages hold copies of this thread's history. Events can come out of order.
    UPDATE threads SET edits = threads.edits || jsonb_build_object(m.ts, edit) FROM threads AS own
    WHERE own.key = thread_key AND (threads.channel, threads.lineage) = (own.channel, own.lineage)
        AND threads.root >= own.root AND coalesce(own.edits -> m.ts ->> 'at', '') < m.message ->> 'at';
    IF FOUND THEN
        UPDATE requests SET message = CASE WHEN deleted THEN message ELSE m.message -> 'now' END,
            closing = CASE WHEN deleted THEN 'withdrawn' END
        WHERE thread = thread_key AND ts = m.ts AND kind = 'message' AND state = 'queued' AND closing IS NULL;
        UPDATE remarks SET message = nullif(m.message -> 'now', 'null')
        WHERE thread = thread_key AND ts = m.ts AND message IS NOT NULL;
    END IF;
END $$;

-- Stores an arrival once, as a request with its job or as a remark.
CREATE FUNCTION accept(m arrival, team text, per_minute int, backlog int) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    thread_key text := thread_for(m, team);
    request bigint;
    silent boolean := false;
BEGIN
    IF m.kind = 'edited' THEN
        PERFORM accept_edit(m, thread_key);
        RETURN;
    END IF;
    -- After a retry, a message can come later than its deletion.
    PERFORM FROM threads WHERE key = thread_key AND edits -> m.ts -> 'deleted' IS DISTINCT FROM 'true'
    FOR NO KEY UPDATE;
    IF NOT FOUND OR EXISTS (SELECT FROM requests WHERE (origin, origin_key) = (m.origin, m.origin_key)) THEN
        RETURN;
    END IF;
    m.ts := coalesce(m.ts, round(extract(epoch FROM clock_timestamp())::numeric, 6)::text);
    IF NOT (m.address = 'bot' OR m.address = 'open' AND (
        holds_floor(thread_key, m.person, m.ts) IS TRUE
        -- Whoever has a request open can stop it, whoever has written since.
        OR m.kind = 'stop' AND EXISTS (
            SELECT FROM requests WHERE thread = thread_key AND person = m.person AND state <> 'done')
    )) THEN
        SELECT id INTO request FROM requests
        WHERE thread = thread_key AND person = m.person AND kind = 'message' AND state <> 'done' AND ts < m.ts
            AND joined_to IS NULL AND NOT side AND m.message <> '{}'
        ORDER BY ts LIMIT 1;
        INSERT INTO remarks VALUES (thread_key, m.ts, m.person, request, CASE WHEN request > 0 THEN m.message END)
        ON CONFLICT DO NOTHING;
        RETURN;
    END IF;
    -- Each origin is counted apart, so that work done for a person cannot lock that person out.
    IF m.kind IN ('message', 'help') AND (
        (SELECT count(*) FROM requests
         WHERE person = m.person AND origin = m.origin AND kind <> 'flood'
            AND created_at > now() - interval '1 minute') >= per_minute
        OR (SELECT count(*) FROM requests
            WHERE person = m.person AND origin = m.origin AND state = 'queued') >= backlog
    ) THEN
        m.kind := 'flood';
        m.message := '{}';
        silent := EXISTS (
            SELECT FROM requests WHERE person = m.person AND origin = m.origin AND kind = 'flood'
                AND outcome IS DISTINCT FROM 'ignored' AND created_at > now() - interval '1 minute');
    END IF;
    INSERT INTO requests (thread, origin, origin_key, ts, kind, person, message, state, outcome)
    VALUES (thread_key, m.origin, m.origin_key, m.ts, m.kind, m.person, m.message,
            CASE WHEN silent THEN 'done' ELSE 'queued' END, CASE WHEN silent THEN 'ignored' END)
    RETURNING id INTO request;
    IF m.kind = 'message' THEN
        -- What nobody has just asked for is background work.
        PERFORM enqueue('thread', thread_key, CASE WHEN m.origin IN ('slack', 'private') THEN '' ELSE '~' END || m.person);
    ELSIF NOT silent THEN
        PERFORM enqueue('control', request::text);
    END IF;
END $$;
