"""The table `routines`. A routine's runs are rows of `requests`, like any other turn."""

from dataclasses import dataclass, field, fields
from datetime import UTC, datetime, timedelta
from typing import Any
from uuid import UUID

from psycopg.types.json import Jsonb

from bot.storage.database import Connection, Source, from_row, rows
from bot.storage.jobs import enqueue

ROUTINE = "routine"  # the origin of a run, and the job that starts those of one routine when they are due
NOTICE = "routine_notice"  # the job that tells an owner something, in their DM
HOST = "host"  # in place of a person, for what the command line does

# What a routine is, as opposed to how it stands.
DEFINITION = (
    *("owner", "channel", "direct", "root", "request", "sources", "tools", "unattended"),
    *("at", "cron", "zone", "apps", "reaction", "hook"),
)


@dataclass(frozen=True)
class Routine:
    """A request that is made again in its owner's name. The migration describes each column."""

    id: str
    owner: str
    channel: str
    request: str
    direct: bool = False
    root: str | None = None
    sources: list[dict[str, Any]] = field(default_factory=list)
    tools: list[str] | None = None
    unattended: bool = False

    at: datetime | None = None
    cron: str | None = None
    zone: str = "UTC"
    apps: dict[str, str] | None = None
    reaction: str | None = None
    hook: bool = False

    next_at: datetime | None = None
    run_now: str | None = None
    last_run: str | None = None
    paused: str | None = None
    paused_by: str | None = None  # None where it paused by itself
    failures: int = 0
    hour_began: datetime | None = None
    triggered: int = 0
    ran_at: datetime | None = None
    outcome: str | None = None
    result: str | None = None
    result_at: datetime | None = None
    result_sources: list[dict[str, Any]] = field(default_factory=list)
    result_thread: str | None = None

    synced_by: UUID | None = None
    synced_at: datetime | None = None
    removed_at: datetime | None = None

    # When it was read, by the database's clock, which all replicas share. It is no column.
    now: datetime = field(default_factory=lambda: datetime.now(UTC), compare=False)

    @property
    def by_host(self) -> bool:
        return self.synced_by is not None

    @property
    def is_triggered(self) -> bool:
        return not (self.at or self.cron)

    @property
    def definition(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in DEFINITION}


_COLUMNS = [each.name for each in fields(Routine) if each.name != "now"]
_SAVE = f"""
INSERT INTO routines ({", ".join(_COLUMNS)}) VALUES ({", ".join(f"%({name})s" for name in _COLUMNS)})
ON CONFLICT (id) DO UPDATE SET {", ".join(f"{name} = excluded.{name}" for name in _COLUMNS[1:])}
"""
_IN_FORCE = "removed_at IS NULL"


async def save(connection: Connection, routine: Routine) -> None:
    """For a routine that is new, or locked."""
    values = vars(routine)
    as_json = {n: Jsonb(values[n]) for n in ("sources", "result_sources", "apps") if values[n] is not None}
    await rows(connection, _SAVE, **values | as_json)


async def wake(connection: Connection, routine: Routine) -> None:
    """Have its job look at it when it is next due. The job keeps itself queued from then on."""
    if routine.run_now:
        await enqueue(connection, ROUTINE, routine.id, background=True)
    elif routine.next_at and not routine.paused:
        await enqueue(connection, ROUTINE, routine.id, routine.next_at - routine.now, background=True)


async def tell_owner(connection: Connection, routine: Routine, what: str, occasion: str) -> None:
    await enqueue(connection, NOTICE, f"{routine.id} {what} {occasion}")


async def delete(connection: Connection, routine: Routine) -> None:
    await rows(connection, "DELETE FROM routines WHERE id = %(id)s", id=routine.id)
    if routine.next_at:  # its job finds nothing, and goes too
        await enqueue(connection, ROUTINE, routine.id, background=True)


async def get(source: Source, routine: str) -> Routine | None:
    return next(iter(await _select(source, f"id = %(id)s AND {_IN_FORCE}", id=routine)), None)


async def lock(connection: Connection, routine: str) -> Routine | None:
    return next(iter(await _select(connection, f"id = %(id)s AND {_IN_FORCE} FOR UPDATE", id=routine)), None)


async def watching(source: Source, channel: str, *, apps: list[str], reaction: str | None) -> list[Routine]:
    """Those that a message from one of these apps, or this reaction, sets off."""
    condition = f"""channel = %(channel)s AND (apps ?| %(apps)s::text[] OR reaction = %(reaction)s)
        AND paused IS NULL AND {_IN_FORCE} ORDER BY id"""
    return await _select(source, condition, channel=channel, apps=apps, reaction=reaction)


async def of_owner(source: Source, owner: str) -> list[Routine]:
    return await _select(source, f"owner = %(owner)s AND {_IN_FORCE} ORDER BY created_at, id", owner=owner)


async def page(source: Source, *, but: str = "", skip: int = 0, most: int) -> tuple[list[Routine], int]:
    """Some of everybody's but one person's, the newest first, and how many of those there are."""
    condition = f"owner <> %(but)s AND {_IN_FORCE}"
    [counted] = await rows(source, f"SELECT count(*) FROM routines WHERE {condition}", but=but)
    chosen = f"{condition} ORDER BY created_at DESC, id OFFSET %(skip)s LIMIT %(most)s"
    return await _select(source, chosen, but=but, skip=skip, most=most), counted["count"]


async def lock_owner(connection: Connection, owner: str) -> None:
    """Keeps others from adding to this owner's routines, or the host's, until the transaction ends."""
    await rows(connection, "SELECT pg_advisory_xact_lock(hashtext('routines'), hashtext(%(who)s))", who=owner)


async def lock_hosts(connection: Connection) -> list[Routine]:
    """Also those that were removed."""
    await lock_owner(connection, HOST)
    return await _select(connection, "synced_by IS NOT NULL ORDER BY id FOR UPDATE")


async def last_sync(source: Source) -> Routine | None:
    """Any of the host's, since a sync marks them all."""
    return next(iter(await _select(source, "synced_by IS NOT NULL LIMIT 1")), None)


async def delete_removed(source: Source, age: timedelta) -> None:
    query = "DELETE FROM routines WHERE synced_by IS NOT NULL AND removed_at < now() - %(age)s"
    await rows(source, query, age=age)


async def _select(source: Source, condition: str, **values: Any) -> list[Routine]:
    found = await rows(source, f"SELECT *, now() FROM routines WHERE {condition}", **values)
    return [from_row(Routine, each) for each in found]
