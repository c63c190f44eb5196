"""One connection of its own: says that this replica lives, frees dead ones' jobs, and hears of new jobs."""

import asyncio
import math
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

import psycopg
import structlog

from bot.storage import jobs
from bot.storage.database import CONNECTION_OPTIONS, Connection, Pool
from bot.storage.worker import Worker

log = structlog.get_logger()

BEAT_SECONDS = 1.0


class Heartbeat:
    """Beats every second. `alive` is set while that works."""

    def __init__(self, url: str, worker: Worker, pools: Sequence[Pool]) -> None:
        self.alive = asyncio.Event()
        # Each hears a new job's kind and subject, or None where some may have been missed.
        self.listeners: list[Callable[[str | None], None]] = []
        self._url = url
        self._worker = worker
        self._pools = pools
        self._connected_at = -math.inf

    async def run(self) -> None:
        while True:
            try:
                async with await Connection.connect(self._url, **CONNECTION_OPTIONS) as connection:
                    await self._listen(connection)
            except psycopg.Error as error:
                if self.alive.is_set():
                    log.warning("database.lost", error=str(error))
                self.alive.clear()
                await asyncio.sleep(BEAT_SECONDS / 2)
                self._connected_at = time.monotonic()

    async def leave(self) -> None:
        with suppress(psycopg.Error, TimeoutError):
            async with asyncio.timeout(2):
                await jobs.leave(self._pools[0], self._worker.id)

    async def _listen(self, connection: Connection) -> None:
        await connection.execute("LISTEN sayso_jobs")
        await self._beat(connection)
        if math.isfinite(self._connected_at):
            log.info("database.back")
            for pool in self._pools:
                await pool.drain()  # its connections died with ours
                await pool.check()  # or a pool that gave up reconnecting lets its waiters time out
        self.alive.set()
        self._tell(None)
        while True:
            async for notification in connection.notifies(timeout=BEAT_SECONDS):
                self._worker.notice(notification.payload)
                self._tell(notification.payload)
            await self._beat(connection)

    def _tell(self, kind_and_subject: str | None) -> None:
        for listener in self.listeners:
            listener(kind_and_subject)

    async def _beat(self, connection: Connection) -> None:
        running = dict(self._worker.running)
        state = await jobs.beat(connection, self._worker.id)
        self._worker.replicas = state["replicas"]
        held, nudged = set(state["held"]), set(state["nudged"])
        for epoch, (job, task) in running.items():
            if epoch not in held:
                task.cancel()
            elif epoch in nudged:  # in case the notification was lost
                job.nudged.set()
        for freed in await jobs.recover(connection, self._worker.id, time.monotonic() - self._connected_at):
            log.info("job.recovered", **freed)
            self._worker.notice("")
