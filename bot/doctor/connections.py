"""Compares the connections that Sayso will open with what the server, or its pooler, allows."""

import asyncio
from contextlib import AsyncExitStack, suppress

import psycopg

from bot.app import INTAKE_CONNECTIONS
from bot.config.tables import Config
from bot.doctor.findings import Finding, ok, warn
from bot.storage.database import CONNECTION_OPTIONS, Connection, rows
from bot.storage.jobs import replicas

POOLER_SECONDS = 3  # a full pooler does not refuse: it keeps the client waiting

# A superuser is not held to a role's or a database's limit. reserved_connections came with PostgreSQL 16.
_LIMITS = """
SELECT current_setting('max_connections')::int - current_setting('superuser_reserved_connections')::int
        - coalesce(current_setting('reserved_connections', true)::int, 0) AS server,
    CASE WHEN NOT rolsuper THEN nullif(rolconnlimit, -1) END AS role,
    CASE WHEN NOT rolsuper THEN nullif(datconnlimit, -1) END AS database,
    pg_backend_pid() AS backend,
    (SELECT count(*) FROM pg_stat_activity
     WHERE (datname, usename, application_name) = (current_database(), session_user, 'sayso')
        AND pid <> pg_backend_pid()) AS open
FROM pg_roles, pg_database WHERE rolname = session_user AND datname = current_database()
"""
_TO_RAISE = {
    "server": "the server's max_connections",
    "role": "the role's CONNECTION LIMIT",
    "database": "the database's CONNECTION LIMIT",
    "pooler": "the pooler's pool size",
}


async def check_connections(url: str, config: Config, *, has_tables: bool) -> Finding:
    async with await _connect(url) as connection:
        [facts] = await rows(connection, _LIMITS)
        live = sum(each["alive"] for each in await replicas(connection)) if has_tables else 0
        is_pooled = connection.info.backend_pid != facts["backend"]  # a pooler makes up an id of its own

    each = config.limits.connections + INTAKE_CONNECTIONS + 1  # the last is the heartbeat's
    count = max(live, 1) + 1
    needed = each * count
    room, tightest = min((facts[name], name) for name in _TO_RAISE if facts.get(name) is not None)
    uses = f"A replica uses up to {each} connections, so the {count} of a rolling update use {needed}"
    if is_pooled and room >= needed:
        taken = facts["open"] if live else 0
        if (held := taken + await _hold(url, needed - taken)) >= needed:
            return ok(f"{uses}. The pooler gave that many at once.")
        room, tightest = held, "pooler"
    if room >= needed:
        return ok(f"{uses}. The {tightest} allows {room}.")
    fix = f"Lower connections under [limits], or raise {_TO_RAISE[tightest]}."
    return warn(f"{uses}, and the {tightest} allows {room}. {fix}")


async def _hold(url: str, wanted: int) -> int:
    """How many of that many sessions can be had at once. A pooler cannot be asked."""
    held = 0
    async with AsyncExitStack() as stack:
        with suppress(psycopg.OperationalError):
            while held < wanted:
                connection = await _connect(url)
                stack.push_async_callback(connection.close)
                # Sent without waiting: psycopg's cancelling of a query would wait for the pooler too.
                connection.pgconn.send_query(b"SELECT 1")
                if not await _is_answered(connection):
                    break
                held += 1
    return held


async def _is_answered(connection: Connection) -> bool:
    raw = connection.pgconn
    with suppress(TimeoutError):
        async with asyncio.timeout(POOLER_SECONDS):
            while raw.is_busy():
                await asyncio.sleep(0.005)
                raw.consume_input()
            results = list(iter(raw.get_result, None))
            return all(each.status == psycopg.pq.ExecStatus.TUPLES_OK for each in results)
    return False


async def _connect(url: str) -> Connection:
    return await Connection.connect(url, **CONNECTION_OPTIONS)
