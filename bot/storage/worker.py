"""Claims jobs, runs them and gives them back."""

import asyncio
import time
import uuid
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from datetime import timedelta

import psycopg
import structlog
from langgraph.errors import GraphDrained

from bot.storage import jobs
from bot.storage.database import Pool
from bot.storage.jobs import THREAD, Fenced, Job

log = structlog.get_logger()

# A handler returns how soon it wants to run again, if at all.
Handler = Callable[[Job], Awaitable[timedelta | None]]

POLL_SECONDS = 1.0
MAX_OTHER_JOBS = 200
LONGEST_BACKOFF = 60
# Hundreds of routines may be due in one second. Started together, they would take the processor, the
# connections and every place from people. Each also ends in a post, and Slack allows the whole app
# about 300 of those a minute.
BACKGROUND_PER_MINUTE = 200  # starts, on all replicas together
BACKGROUND_SHARE = 0.25  # of the turns that may run at once
IDLE_UPKEEP = timedelta(minutes=1)


def recurring(handler: Handler) -> Handler:
    """Keeps a job queued where this replica has nothing to do for it. Another's settings may differ."""

    async def handle(job: Job) -> timedelta:
        again = await handler(job)
        return IDLE_UPKEEP if again is None else again

    return handle


class Worker:
    """Runs each claimed job in a task of its own, up to a number of turns at once."""

    def __init__(self, pool: Pool, handlers: Mapping[str, Handler], max_turns: int) -> None:
        self.id = uuid.uuid4()
        self.replicas = 1  # this one included, as the heartbeat last counted them
        self.running: dict[int, tuple[Job, asyncio.Task[None]]] = {}
        self._pool = pool
        self._handlers = handlers
        self._max_turns = max_turns
        self._wanted = asyncio.Event()
        self._by_subject: dict[str, Job] = {}
        self._has_strays = False  # the database may list jobs as ours that do not run here
        self._takes_turns = True
        self._is_full = False
        self._gap_ends: float | None = None  # set while more background work may be waiting

    @property
    def background_gap(self) -> float:
        """Seconds between two starts of background work here."""
        return 60 * self.replicas / BACKGROUND_PER_MINUTE

    def notice(self, kind_and_subject: str) -> None:
        """A job was enqueued, here or on another replica."""
        if job := self._by_subject.get(kind_and_subject):
            job.nudged.set()
        else:
            self._wanted.set()

    async def run(self) -> None:
        while True:
            self._wanted.clear()
            try:
                await self._claim()
            except psycopg.Error as error:
                self._has_strays, self._gap_ends = True, None
                log.warning("claim.failed", error=str(error))
            with suppress(TimeoutError):
                async with asyncio.timeout(
                    self._gap_ends - time.monotonic() if self._gap_ends else POLL_SECONDS
                ):
                    await self._wanted.wait()

    async def finish_turns(self, grace: float) -> None:
        """Take no more turns. Those that run may finish, and then hand over at a checkpoint."""
        self._takes_turns = False
        await self._wait(grace / 2)
        for job, _ in self.running.values():
            job.control.request_drain()
        await self._wait(grace / 2)

    async def abandon(self) -> None:
        """End what still runs, once `run` has ended, and leave it to the other replicas."""
        tasks = [task for _, task in self.running.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        with suppress(psycopg.Error, TimeoutError):
            async with asyncio.timeout(2):
                await jobs.release_all(self._pool, self.id)

    async def _wait(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self.running:
                    await asyncio.wait([task for _, task in self.running.values()])

    async def _claim(self) -> None:
        if self._has_strays:
            self._has_strays = False
            await jobs.release_all(self._pool, self.id, but=self.running)
        turns = sum(job.kind == THREAD for job, _ in self.running.values())
        room = {
            "turns": self._max_turns - turns if self._takes_turns else 0,
            "others": MAX_OTHER_JOBS - (len(self.running) - turns),
        }
        if self._gap_ends and self._gap_ends <= time.monotonic():
            self._gap_ends = None
        in_background = sum(job.kind == THREAD and job.background for job, _ in self.running.values())
        has_room = in_background < self._max_turns * BACKGROUND_SHARE
        background = (0, 0) if self._gap_ends else (int(has_room), 2)
        claimed = await jobs.claim(self._pool, self.id, self._handlers, background=background, **room)
        if any(job.background for job in claimed):
            self._gap_ends = time.monotonic() + self.background_gap
        self._is_full = len(claimed) >= min(room.values()) or not has_room
        for job in claimed:
            self._by_subject[f"{job.kind} {job.subject}"] = job
            self.running[job.epoch] = (job, asyncio.create_task(self._work(job)))

    async def _work(self, job: Job) -> None:
        try:
            again, failures = await self._attempt(job)
            if await jobs.release(job, again, failures) and not again:
                self._wanted.set()
        except Fenced:
            log.warning("job.taken_over", kind=job.kind, subject=job.subject)
        except psycopg.Error:
            self._has_strays = True
        except asyncio.CancelledError:
            self._has_strays = True
            raise
        finally:
            del self.running[job.epoch]
            if self._by_subject.get(name := f"{job.kind} {job.subject}") is job:
                del self._by_subject[name]
            if self._is_full or job.nudged.is_set():
                self._wanted.set()

    async def _attempt(self, job: Job) -> tuple[timedelta | None, int]:
        try:
            return await self._handlers[job.kind](job), 0
        except Fenced:
            raise
        except GraphDrained:
            return timedelta(0), job.failures
        except Exception:
            log.exception("job.failed", kind=job.kind, subject=job.subject, failures=job.failures + 1)
            return timedelta(seconds=min(2 ** min(job.failures, 10), LONGEST_BACKOFF)), job.failures + 1
