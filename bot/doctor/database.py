"""Checks Sayso's own database, and knowledge search in it."""

import os
from contextlib import nullcontext

from bot.config.settings import Settings, reveal
from bot.config.tables import Config
from bot.doctor.connections import check_connections
from bot.doctor.findings import Finding, Findings, fail, ok, skip, warn
from bot.knowledge.search import Knowledge
from bot.storage.database import Pool, open_pool, rows
from bot.storage.migrate import NEEDS_UTF8, NOT_CURRENT, schema_state
from bot.storage.postgres_programs import find_programs
from bot.storage.private import cluster_in, private_postgres

NOTIFY_SECONDS = 3

_DATABASE_FACTS = """
SELECT split_part(current_setting('server_version'), ' ', 1) AS version,
    current_setting('transaction_read_only')::bool AS read_only,
    has_schema_privilege(current_schema(), 'CREATE') AS may_create,
    current_setting('server_encoding') AS encoding
"""


async def check_database(settings: Settings, config: Config) -> Findings:
    given = reveal(settings.database_url)
    if not given and not cluster_in(settings.data_dir).exists():
        yield _check_data_dir(settings)
        yield _knowledge_before_migration(settings)
        return
    with nullcontext(given) if given else private_postgres(settings.data_dir) as url:
        state = await schema_state(url)
        async with open_pool(url, size=2) as pool:
            [facts] = await rows(pool, _DATABASE_FACTS)
            if facts["read_only"] or (state != "current" and not facts["may_create"]):
                why = "is read-only" if facts["read_only"] else "does not let this user create tables"
                fix = "DATABASE_URL must name the primary server and a user who may create tables."
                yield fail(f"The database {why}. {fix}")
                return
            server = f"{'' if given else 'The private '}PostgreSQL {facts['version']} answers."
            schema = NOT_CURRENT.get(state, "Its migrations are up to date.")
            yield Finding("FAIL" if state == "newer" else "ok", f"{server} {schema}")
            if facts["encoding"] != "UTF8":
                yield warn(
                    f"The database's encoding is {facts['encoding']}, so some text fails. {NEEDS_UTF8}"
                )
            if not (has_sessions := await _listen_works(pool)):
                yield fail(
                    "LISTEN does not work, as behind a pooler in transaction mode. "
                    "Point DATABASE_URL at the server itself, or at a pooler in session mode."
                )
            if state == "current":
                mode = await Knowledge(pool, settings).mode()
                yield Finding("warn" if mode.degraded else "ok", f"Knowledge search is {mode.text}.")
            else:
                yield _knowledge_before_migration(settings)
        if has_sessions:  # with the pool closed, which would take up a pooler's room
            yield await check_connections(url, config, has_tables=state != "empty")


def _check_data_dir(settings: Settings) -> Finding:
    folder = settings.data_dir
    find_programs(cluster_in(folder))
    nearest = next(path for path in (folder, *folder.parents) if path.exists())
    if nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK):
        return ok(f"DATABASE_URL is not set, so `sayso run` creates a private one in {folder}.")
    return fail(
        f"{folder} cannot be written. Set SAYSO_DATA_DIR to a folder of your own, or set DATABASE_URL."
    )


def _knowledge_before_migration(settings: Settings) -> Finding:
    if settings.embedding_model:
        return skip("Hybrid knowledge search can be checked after `sayso knowledge add`.")
    return ok("Knowledge search is full-text: SAYSO_EMBEDDING_MODEL is not set.")


async def _listen_works(pool: Pool) -> bool:
    async with pool.connection() as listener:
        await listener.execute("LISTEN sayso_doctor")
        await rows(pool, "NOTIFY sayso_doctor")
        heard = [each async for each in listener.notifies(timeout=NOTIFY_SECONDS, stop_after=1)]
        await listener.execute("UNLISTEN sayso_doctor")
    return bool(heard)
