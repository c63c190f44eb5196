"""Repairs a status or a card that a late call has overwritten.

Slack may carry a call out long after we gave up on it, after its process died, or when a paused process
wakes. So a job that leaves any doubt has that status or card drawn again later, from the tables.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import timedelta

import psycopg

from bot.approvals.store import CARDS, get_all, latest_cards, show_again
from bot.slack.api import Api, Unsure, unanswered
from bot.slack.reply.stream import IDLE, WAITING, Status
from bot.storage.jobs import THREAD, Job, enqueue
from bot.storage.worker import Handler
from bot.turns.store import get_thread, open_states

RECONCILE = "second_look"  # the kind under which earlier releases stored this job
RECONCILE_AFTER = (timedelta(seconds=15), timedelta(seconds=60))
MAX_CARDS = 10  # for a job of an earlier release, which names no approval
MAX_FAILURES = 60  # about an hour, after which Slack drops "processing" by itself

_OVERWRITES = {THREAD: {"agents.sessions.setStatus", "chat.startStream"}, CARDS: {"chat.update"}}


def with_reconciliation(handler: Handler) -> Handler:
    """For a thread's job."""

    async def handle(job: Job) -> timedelta | None:
        async with reconciling(job):
            return await handler(job)

    return handle


@asynccontextmanager
async def reconciling(job: Job, approval: str = "") -> AsyncIterator[None]:
    """Around the calls that set a thread's status, or that draw the card of `approval`."""
    unanswered.set(methods := set[str]())
    try:
        yield
    except BaseException:
        # Without the database the job counts as failed, and its next run schedules them.
        with suppress(psycopg.Error, TimeoutError):
            async with asyncio.timeout(2):
                await _schedule(job, approval)
        raise
    if job.failures or methods & _OVERWRITES[job.kind]:
        await _schedule(job, approval)


async def _schedule(job: Job, approval: str) -> None:
    for number, delay in enumerate(RECONCILE_AFTER):
        subject = f"{job.kind} {job.subject} {job.epoch}.{number}:{approval}"
        await enqueue(job.pool, RECONCILE, subject, delay)


async def reconcile(api: Api, job: Job) -> timedelta | None:
    kind, key, doubt = job.subject.split(" ")
    if kind == CARDS:
        named = doubt.split(":")[1:]
        cards = await (get_all(job.pool, named) if named else latest_cards(job.pool, [key], MAX_CARDS))
        await show_again(job.pool, *cards)
        return None
    thread, states = await get_thread(job.pool, key), await open_states(job.pool, key)
    if not thread:
        return None
    if "running" in states:
        return RECONCILE_AFTER[0]
    status = Status(api, thread, None)
    await status.show(WAITING if "waiting" in states else IDLE)
    if status.shown is None and job.failures < MAX_FAILURES:
        raise Unsure("the status could not be set")
    # A turn that has moved on meanwhile may have set its status before ours arrived.
    has_moved = states != await open_states(job.pool, key) or thread != await get_thread(job.pool, key)
    return timedelta(0) if has_moved else None
