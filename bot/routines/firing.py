"""Puts a routine's run in the inbox, in the transaction that moves the routine on.

A run's key is its routine and its due time, or what set it off, so the inbox drops a second one.
"""

from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from typing import Any, Literal

from bot.routines import store
from bot.routines.store import ROUTINE, Routine
from bot.routines.times import next_after
from bot.storage.database import Connection, Pool, transaction
from bot.storage.jobs import Job
from bot.turns.inbox import Arrival, Inbox, Origin
from bot.turns.options import Capacity
from bot.turns.store import state_of

HOUR = timedelta(hours=1)
LOOK_AGAIN = timedelta(minutes=1)  # at a run that holds up the next. Its end wakes the job sooner

# Routines have limits of their own. The inbox's would drop runs of an owner who has many.
_UNLIMITED = Capacity(requests_per_minute=2**31 - 1, backlog=2**31 - 1)


@dataclass(frozen=True)
class Triggered:
    """What came of setting a routine off."""

    state: Literal["accepted", "repeat", "too_many", "paused", "gone"]
    wait: timedelta = timedelta(0)  # until it takes more


class Firing:
    """Starts runs: those that are due, and those that something sets off."""

    def __init__(self, pool: Pool, team: str, capacity: Capacity) -> None:
        self.pool = pool
        self._inbox = Inbox(pool, team, _UNLIMITED)
        self._hourly = capacity.triggered_runs_per_hour

    async def fire_due(self, job: Job) -> timedelta | None:
        """A routine's job. It is due again at the routine's next time."""
        async with job.transaction() as connection:
            if not (routine := await store.lock(connection, job.subject)):
                return None
            due = None if routine.paused else routine.next_at
            if routine.run_now or (due and due <= routine.now):
                last = routine.last_run and await state_of(connection, ROUTINE, routine.last_run)
                if last not in (None, "done"):
                    return LOOK_AGAIN
                routine = await self._fire(connection, routine, due if due and due <= routine.now else None)
                await store.save(connection, routine)
        return routine.next_at - routine.now if routine.next_at and not routine.paused else None

    async def _fire(self, connection: Connection, routine: Routine, due: datetime | None) -> Routine:
        """One run stands for all that are due, and for one that was asked for."""
        facts: dict[str, Any] = {"by_hand": bool(routine.run_now)}
        next_at = routine.next_at if routine.cron else None  # running a one-off now uses it up
        if due:
            facts["due"] = due.astimezone(UTC).isoformat()
        if due and routine.cron:
            next_at = next_after(routine.cron, routine.zone, routine.now)
            facts["missed_more"] = next_at != next_after(routine.cron, routine.zone, due)
        key = f"{routine.id}:{facts.get('due') or routine.run_now}"
        await self._accept(connection, routine, key, routine.root, facts)
        return replace(routine, next_at=next_at, run_now=None, last_run=key)

    def is_swamped(self, routine: Routine) -> bool:
        """Past its hourly limit, and people have been told. Asking this first keeps a storm cheap."""
        return routine.triggered > self._hourly and _rest_of_hour(routine) > timedelta(0)

    async def set_off(self, routine_id: str, cause: str, root: str | None, **facts: Any) -> Triggered:
        """Returns once the run is committed. `cause` names what set it off."""
        key = f"{routine_id}:{cause}"
        async with transaction(self.pool) as connection:
            routine = await store.lock(connection, routine_id)
            if await state_of(connection, ROUTINE, key):
                return Triggered("repeat")
            if not routine or not routine.is_triggered:
                return Triggered("gone")
            if routine.paused:
                return Triggered("paused")
            if self.is_swamped(routine):
                return Triggered("too_many", _rest_of_hour(routine))
            if _rest_of_hour(routine) <= timedelta(0):
                routine = replace(routine, hour_began=routine.now, triggered=0)
            await store.save(connection, replace(routine, triggered=routine.triggered + 1))
            if routine.triggered < self._hourly:
                await self._accept(connection, routine, key, root, facts)
                return Triggered("accepted")
            # The notice is a run that is refused, so it is posted once. Its key leaves `cause` for a retry.
            until = (routine.now + _rest_of_hour(routine)).astimezone(UTC).isoformat()
            await self._accept(connection, routine, f"{routine_id}:storm:{until}", root, {"storm": until})
            return Triggered("too_many", _rest_of_hour(routine))

    async def _accept(
        self, connection: Connection, routine: Routine, key: str, root: str | None, facts: dict[str, Any]
    ) -> None:
        # A run keeps to the routine as it was, whatever changes while the run waits.
        rights = {"tools": routine.tools, "always_asks": routine.is_triggered and not routine.unattended}
        message = {"text": routine.request, "routine": routine.id, "sources": routine.sources, **rights}
        origin = Origin(ROUTINE, key, routine.owner, routine.channel, root, routine.direct)
        await self._inbox.accept_within(connection, Arrival(origin, message | facts))


def _rest_of_hour(routine: Routine) -> timedelta:
    return routine.hour_began + HOUR - routine.now if routine.hour_began else timedelta(0)
