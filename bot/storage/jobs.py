"""The tables `jobs` and `replicas`.

A job is a lease on a subject. It says what to look at, never what to do, so it is safe to run twice.
"""

import asyncio
import socket
from collections.abc import AsyncIterator, Collection, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from datetime import timedelta
from importlib.metadata import version
from typing import Any, LiteralString
from uuid import UUID

import psycopg
from langgraph.runtime import RunControl
from psycopg.rows import DictRow

from bot.storage.database import Connection, Pool, Source, rows, transaction

THREAD = "thread"  # the one kind that counts against a replica's cap
BACKGROUND = "~"  # begins the person of a job that nobody is waiting for

FORMAT = 3  # the latest migration
DEAD_AFTER_SECONDS = 14  # silent, but still connected: paused, or cut off from the network
GONE_AFTER_SECONDS = 4  # silent, and its connection has closed

_THIS_REPLICA = {"host": socket.gethostname(), "version": version("sayso"), "format": FORMAT}

# Fair among people: somebody's second job comes after everybody's first. Background work comes last.
_CLAIM = f"""
WITH ranked AS (
    SELECT kind, subject, owner, due_at, person ^@ '{BACKGROUND}' AS background,
        row_number() OVER (PARTITION BY kind, person ORDER BY owner IS NULL, due_at) AS place
    FROM jobs WHERE (owner IS NOT NULL OR due_at <= now()) AND kind = ANY(%(kinds)s)
), waiting AS (
    SELECT kind, subject, background,
        row_number() OVER (PARTITION BY kind = 'thread', background ORDER BY place, due_at) AS place
    FROM ranked WHERE owner IS NULL
), chosen AS (
    (SELECT kind, subject FROM waiting
        WHERE kind = 'thread' AND (NOT background OR place <= %(background_turns)s)
        ORDER BY background, place LIMIT %(turns)s)
    UNION ALL
    (SELECT kind, subject FROM waiting
        WHERE kind <> 'thread' AND (NOT background OR place <= %(background_others)s)
        ORDER BY background, place LIMIT %(others)s)
), locked AS (
    SELECT kind, subject FROM jobs JOIN chosen USING (kind, subject)
    WHERE owner IS NULL AND due_at <= now() FOR UPDATE OF jobs SKIP LOCKED
)
UPDATE jobs SET owner = %(me)s, epoch = nextval('epochs'), due_at = NULL, claimed_at = now()
FROM locked WHERE (jobs.kind, jobs.subject) = (locked.kind, locked.subject)
RETURNING jobs.kind, jobs.subject, epoch, failures, person ^@ '{BACKGROUND}' AS background
"""
_BEAT = """
WITH beat AS (
    INSERT INTO replicas (id, host, version, format, backend)
    VALUES (%(me)s, %(host)s, %(version)s, %(format)s, pg_backend_pid())
    ON CONFLICT (id) DO UPDATE SET seen_at = now(), backend = excluded.backend
)
SELECT (SELECT count(*) + 1 FROM replicas WHERE id <> %(me)s) AS replicas,
    ARRAY(SELECT epoch FROM jobs WHERE owner = %(me)s) AS held,
    ARRAY(SELECT epoch FROM jobs WHERE owner = %(me)s AND due_at <= now()) AS nudged
"""
# Silence counts only while the database was up and, for `connected` seconds, reachable from here.
_IS_DEAD = """
least(extract(epoch FROM now() - greatest(seen_at, pg_postmaster_start_time()))::float, %(connected)s)
    > CASE WHEN backend IN (SELECT pid FROM pg_stat_activity) THEN %(dead)s ELSE %(gone)s END
"""
# Jitter, so that a crashing turn does not restart with its neighbours.
_RECOVER = f"""
WITH dead AS (
    DELETE FROM replicas
    WHERE id IN (SELECT id FROM replicas WHERE id <> %(me)s AND {_IS_DEAD} FOR UPDATE SKIP LOCKED)
    RETURNING id
)
UPDATE jobs SET owner = NULL, epoch = NULL, failures = failures + 1,
    due_at = now() + random() * least(failures, 3) * interval '1 second'
WHERE epoch IN (
    SELECT epoch FROM jobs
    WHERE owner IN (SELECT id FROM dead) OR owner <> %(me)s AND owner NOT IN (SELECT id FROM replicas)
    FOR UPDATE SKIP LOCKED)
RETURNING kind, subject
"""


class Fenced(Exception):
    """Another worker has taken the job over. This one must write nothing more."""


@dataclass
class Job:
    """A job that this replica has claimed. Writes made through it fail once it has been taken over."""

    pool: Pool
    kind: str
    subject: str
    epoch: int
    failures: int = 0
    background: bool = False
    nudged: asyncio.Event = field(default_factory=asyncio.Event)  # it was enqueued again while it ran
    control: RunControl = field(default_factory=RunControl)  # asked to hand over at the next checkpoint

    async def write(self, query: LiteralString, **parameters: Any) -> list[DictRow]:
        """Run a statement that contains `fence(%(epoch)s)`."""
        with fencing():
            return await rows(self.pool, query, epoch=self.epoch, **parameters)

    async def check(self) -> None:
        await self.write("SELECT fence(%(epoch)s)")

    @asynccontextmanager
    async def transaction(self, *, repeatable_read: bool = False) -> AsyncIterator[Connection]:
        async with transaction(self.pool) as connection:
            if repeatable_read:
                await connection.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            with fencing():
                await rows(connection, "SELECT fence(%(epoch)s)", epoch=self.epoch)
            yield connection


@contextmanager
def fencing() -> Iterator[None]:
    try:
        yield
    except psycopg.Error as error:
        if error.sqlstate == "SY001":
            raise Fenced from None
        raise


async def enqueue(
    source: Source, kind: str, subject: str, delay: timedelta = timedelta(0), *, background: bool = False
) -> None:
    query = "SELECT enqueue(%(kind)s, %(subject)s, %(person)s, %(delay)s)"
    await rows(source, query, kind=kind, subject=subject, person=BACKGROUND * background, delay=delay)


async def claim(
    pool: Pool,
    replica: UUID,
    kinds: Collection[str],
    *,
    turns: int,
    others: int,
    background: tuple[int, int] = (1, 1),
) -> list[Job]:
    """`background` is how many of the turns, and of the others, may be background work."""
    room = {
        "turns": turns,
        "others": others,
        "background_turns": background[0],
        "background_others": background[1],
    }
    found = await rows(pool, _CLAIM, me=replica, kinds=list(kinds), **room)
    return [Job(pool, **each) for each in found]


async def release(job: Job, again: timedelta | None, failures: int) -> bool:
    """Whether the job stays, because it wants to run again or was enqueued meanwhile."""
    delete = "DELETE FROM jobs WHERE epoch = %(epoch)s AND due_at IS NULL RETURNING true"
    if again is None and await job.write(delete):
        return False
    query = """UPDATE jobs SET owner = NULL, epoch = NULL, failures = %(failures)s,
        due_at = least(due_at, now() + %(again)s) WHERE epoch = %(epoch)s"""
    await job.write(query, failures=failures, again=again or timedelta(0))
    return True


async def release_all(pool: Pool, replica: UUID, *, but: Collection[int] = ()) -> None:
    query = """UPDATE jobs SET owner = NULL, epoch = NULL, due_at = now(), failures = failures + 1
        WHERE owner = %(me)s AND epoch <> ALL(%(epochs)s)"""
    await rows(pool, query, me=replica, epochs=list(but))


async def is_running(source: Source, kinds: list[str], subject: str) -> bool:
    query = "SELECT FROM jobs WHERE kind = ANY(%(kinds)s) AND subject = %(subject)s AND owner IS NOT NULL"
    return bool(await rows(source, query, kinds=kinds, subject=subject))


async def all_jobs(pool: Pool) -> list[DictRow]:
    return await rows(pool, "SELECT *, now() - due_at AS overdue, now() - claimed_at AS held_for FROM jobs")


async def beat(connection: Connection, replica: UUID) -> DictRow:
    """Says that the replica lives. Returns how many do, and the epochs that it holds."""
    return (await rows(connection, _BEAT, me=replica, **_THIS_REPLICA))[0]


async def recover(connection: Connection, replica: UUID, connected: float) -> list[DictRow]:
    """Frees the jobs of dead replicas."""
    return await rows(connection, _RECOVER, me=replica, **_silence_limits(connected))


async def leave(pool: Pool, replica: UUID) -> None:
    await rows(pool, "DELETE FROM replicas WHERE id = %(me)s", me=replica)


async def replicas(source: Source) -> list[DictRow]:
    """Works on every format, since a migration asks before it runs."""
    query = f"""SELECT id, host, version, seen_at - started_at AS up, now() - seen_at AS silence,
        NOT {_IS_DEAD} AS alive FROM replicas ORDER BY started_at"""
    return await rows(source, query, **_silence_limits(float("inf")))


def _silence_limits(connected: float) -> dict[str, float]:
    return {"dead": DEAD_AFTER_SECONDS, "gone": GONE_AFTER_SECONDS, "connected": connected}
