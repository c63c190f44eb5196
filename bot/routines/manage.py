"""Saving, pausing, resuming, running and deleting a routine, and who may do which."""

from dataclasses import replace
from datetime import datetime

from bot.approvals.access import Person
from bot.approvals.lifecycle import NotAllowed
from bot.routines import store
from bot.routines.store import HOST, Routine
from bot.routines.times import next_after
from bot.storage.database import Connection
from graphs.catalogue import Phrase

THE_HOST = Person(HOST, HOST)


def first_time(routine: Routine) -> datetime | None:
    """When it is due, if it starts afresh now. A one-off whose time has passed is due at once."""
    if routine.cron:
        return next_after(routine.cron, routine.zone, routine.now)
    return max(routine.at, routine.now) if routine.at else None


def redefined(old: Routine | None, new: Routine) -> Routine:
    """The new definition, with as much of the old state as still holds."""
    if old is None:
        return replace(new, next_at=first_time(new))
    if old.definition == new.definition:
        return old
    routine = replace(old, **new.definition)
    if (old.owner, old.channel, old.request) != (new.owner, new.channel, new.request):
        routine = replace(routine, result=None, result_thread=None)
    if old.paused or (old.at, old.cron, old.zone) != (new.at, new.cron, new.zone):
        routine = replace(routine, next_at=first_time(routine))
    # The change may be the cure for what paused it. A person's pause stays.
    return routine if old.paused_by else replace(routine, paused=None, failures=0)


async def save(connection: Connection, new: Routine, *, replaces: bool, most: int) -> None:
    """A person's routine. Safe to repeat."""
    await store.lock_owner(connection, new.owner)
    old = await store.lock(connection, new.id)
    if replaces and not old:
        raise NotAllowed(Phrase("routine.refusal.gone"))
    if not old:
        require_room(await store.of_owner(connection, new.owner), new, most)
    routine = redefined(old, new)
    await store.save(connection, routine)
    await store.wake(connection, routine)


def require_room(owned: list[Routine], new: Routine, most: int) -> None:
    if sum(not each.by_host and each.id != new.id for each in owned) >= most:
        raise NotAllowed(Phrase("routine.refusal.too_many", {"most": most}))


def refusal(routine: Routine, action: str, person: Person) -> Phrase | None:
    """Why this person may not pause, resume, run, change or delete it."""
    is_host, is_owner = person.id == HOST, person.id == routine.owner
    if action in ("change", "delete") and routine.by_host:
        return Phrase("routine.refusal.hosts")
    if is_host or (action == "pause" and person.admin):
        return None
    if action in ("resume", "run") and routine.paused_by not in (None, routine.owner):
        if routine.paused_by == HOST:
            return Phrase("routine.refusal.host_paused")
        if not person.admin:
            return Phrase("routine.refusal.admin_paused")
        if action == "resume":
            return None
    return None if is_owner else Phrase("routine.refusal.not_yours")


async def act(connection: Connection, routine_id: str, action: str, person: Person, key: str) -> Routine:
    """Pause, resume, run or delete. Acting twice under one `key` does it once."""
    if not (routine := await store.lock(connection, routine_id)):
        raise NotAllowed(Phrase("routine.refusal.gone"))
    if why := refusal(routine, action, person):
        raise NotAllowed(why)
    if action == "delete":
        await store.delete(connection, routine)
        return routine
    if action == "run":
        routine = replace(routine, run_now=key)
    elif action == "resume" and routine.paused:
        is_under_way = routine.at and not routine.next_at and routine.outcome != "refused"
        next_at = None if is_under_way else first_time(routine)
        routine = replace(routine, paused=None, paused_by=None, failures=0, next_at=next_at)
    # Pausing again must not turn a pause into one that is easier to lift.
    elif action == "pause" and (routine.paused_by in (None, routine.owner) or person.id == HOST):
        why_paused = "host" if person.id == HOST else "owner" if person.id == routine.owner else "admin"
        routine = replace(routine, paused=why_paused, paused_by=person.id, run_now=None)
        if person.id != routine.owner:
            await store.tell_owner(connection, routine, "paused", key)
    await store.save(connection, routine)
    await store.wake(connection, routine)
    return routine
