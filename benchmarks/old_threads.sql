-- Copies the one thread that the database holds, one copy for every five minutes of the past.
CREATE TEMPORARY TABLE copies AS
SELECT n, old_root, replace(key, root, old_root) AS old_key, at, 1000000 + n AS old_request
FROM threads, generate_series(1, current_setting('bench.copies')::int) AS n,
    LATERAL (SELECT now() - n * interval '5 minutes' AS at) AS time,
    LATERAL (SELECT extract(epoch FROM at)::text AS old_root) AS stamp;

-- `changes` holds the columns that differ from the original's.
CREATE PROCEDURE pg_temp.multiply(name text, changes text) LANGUAGE plpgsql AS $$
BEGIN
    EXECUTE format(
        'INSERT INTO %1$I OVERRIDING SYSTEM VALUE SELECT copy.* FROM copies, %1$I AS original,
            jsonb_populate_record(original, jsonb_build_object(%2$s)) AS copy', name, changes);
END $$;

CALL pg_temp.multiply('threads', $$'key', old_key, 'lineage', old_key, 'root', old_root, 'active_at', at$$);
CALL pg_temp.multiply('requests',
    $$'id', old_request, 'thread', old_key, 'origin_key', old_key, 'ts', old_root, 'created_at', at$$);
CALL pg_temp.multiply('posts',
    $$'key', replace(key, thread, old_key), 'thread', old_key, 'root', old_root, 'ts', old_root$$);
CALL pg_temp.multiply('steps', $$'id', gen_random_uuid(), 'request', old_request$$);
CALL pg_temp.multiply('step_messages', $$'thread', old_key$$);
CALL pg_temp.multiply('checkpoints', $$'thread_id', old_key$$);
CALL pg_temp.multiply('checkpoint_blobs', $$'thread_id', old_key$$);
CALL pg_temp.multiply('checkpoint_writes', $$'thread_id', old_key$$);
