"""Brings the table into line with the [routines.NAME] of sayso.toml.

Replicas may have different files for a while. The one that started last is in force for as long as it lives,
and then a living one takes over, so a rollout that is abandoned leaves nothing behind. A routine that the
file lacks is kept for a time, so that a replica with an older file cannot wipe its pause or its last result.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from uuid import UUID

from bot.routines import store
from bot.routines.manage import redefined
from bot.routines.options import HostRoutine
from bot.routines.store import Routine
from bot.storage.database import Connection, Pool, transaction
from bot.storage.jobs import Job, replicas

SYNC = "routine_sync"
SYNC_EVERY = timedelta(seconds=30)
KEEP_REMOVED = timedelta(hours=1)


@dataclass(frozen=True)
class HostRoutines:
    """This replica's [routines.NAME]."""

    configured: Mapping[str, HostRoutine]
    replica: UUID

    async def put_in_force(self, pool: Pool) -> None:
        """At the start, before any job runs."""
        async with transaction(pool) as connection:
            await self._sync(connection, await store.lock_hosts(connection))

    async def take_over(self, job: Job) -> timedelta:
        await store.delete_removed(job.pool, KEEP_REMOVED)
        last = await store.last_sync(job.pool)
        alive = {replica["id"] for replica in await replicas(job.pool) if replica["alive"]}
        if _is_abandoned(last, alive) if last else self.configured:
            async with job.transaction() as connection:
                stored = await store.lock_hosts(connection)
                if all(_is_abandoned(each, alive) for each in stored):  # one may have started meanwhile
                    await self._sync(connection, stored)
        return SYNC_EVERY

    async def _sync(self, connection: Connection, stored: list[Routine]) -> None:
        old = {routine.id: routine for routine in stored}
        now = stored[0].now if stored else datetime.now(UTC)
        for name in sorted({*old, *self.configured}):
            if options := self.configured.get(name):
                routine = replace(redefined(old.get(name), _as_routine(name, options)), removed_at=None)
                await store.wake(connection, routine)
            else:
                routine = replace(old[name], removed_at=old[name].removed_at or now)
            await store.save(connection, replace(routine, synced_by=self.replica, synced_at=now))


def _is_abandoned(routine: Routine, alive: set[UUID]) -> bool:
    """A replica syncs just before its first heartbeat."""
    is_recent = routine.synced_at is not None and routine.now - routine.synced_at < SYNC_EVERY
    return routine.synced_by not in alive and not is_recent


def _as_routine(name: str, options: HostRoutine) -> Routine:
    return Routine(
        name,
        options.owner,
        options.channel,
        options.request,
        tools=None if options.tools is None else sorted(set(options.tools)),
        unattended=options.unattended,
        cron=options.cron,
        zone=options.timezone,
        apps={app: app for app in options.on_message_from} if options.on_message_from else None,
        reaction=options.on_reaction,
        hook=bool(options.token_env),
    )
