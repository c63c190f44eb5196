"""Erasing threads. The audit record stays, and so do a channel's named files and memories."""

from contextlib import suppress
from datetime import timedelta

import structlog

from bot.approvals.store import CARDS, to_show
from bot.storage import jobs
from bot.storage.checkpoints import delete_checkpoints
from bot.storage.database import Connection, Pool, transaction
from bot.turns import store
from bot.turns.options import Retention

log = structlog.get_logger()

RETENTION = "retention"
BATCH = 200


class Busy(Exception):
    """A turn is queued, running or waiting in the thread, or its cards are not up to date."""


async def erase_thread(pool: Pool, key: str, *, idle_for: timedelta = timedelta(0)) -> bool:
    """False if there is no such thread. Those that carried on from it stay, since they may be in use."""
    async with transaction(pool) as connection:
        if found := await lock_quiet_thread(connection, key, idle_for):
            await erase_locked_thread(connection, key)
    return found


async def lock_quiet_thread(connection: Connection, key: str, idle_for: timedelta | None = None) -> bool:
    """False if there is no such thread. Raises Busy."""
    if not await store.lock_idle_thread(connection, key, idle_for):
        return False
    if (
        await store.open_states(connection, key)
        or await to_show(connection, key)
        or await jobs.is_running(connection, [jobs.THREAD, CARDS], key)
    ):
        raise Busy(key)
    return True


async def erase_locked_thread(connection: Connection, key: str) -> None:
    graphs = await store.delete_thread(connection, key)
    await delete_checkpoints(connection, [key, *(f"{key}:{graph}" for graph in graphs)])


async def erase_old_threads(retention: Retention, job: jobs.Job) -> timedelta | None:
    if not retention.threads:
        return None
    erased = 0
    for key in await store.idle_threads(job.pool, retention.threads, BATCH):
        with suppress(Busy):
            erased += await erase_thread(job.pool, key, idle_for=retention.threads)
    if erased:
        log.info("threads.erased", count=erased)
    return timedelta(0) if erased == BATCH else min(timedelta(hours=1), retention.threads)
