"""Repairs a status or a card that a late call has overwritten.

Slack may carry a call out long after we gave up on it, after its process died, or when a paused process
wakes. So a job that leaves any doubt has its thread drawn again later, from the tables.
"""

import asyncio
from contextlib import suppress
from datetime import timedelta

import psycopg

from bot.approvals.store import CARDS, latest_cards, show_again
from bot.slack.api import Api, Unsure, unanswered
from bot.slack.reply.stream import IDLE, WAITING, Status
from bot.storage.jobs import THREAD, Job, enqueue
from bot.storage.worker import Handler
from bot.turns.store import get_thread, open_states

RECONCILE = "second_look"  # the kind under which earlier releases stored this job
RECONCILE_AFTER = (timedelta(seconds=15), timedelta(seconds=60))
MAX_CARDS = 10
MAX_FAILURES = 60  # about an hour, after which Slack drops "processing" by itself

_OVERWRITES = {THREAD: {"agents.sessions.setStatus", "chat.startStream"}, CARDS: {"chat.update"}}


def with_reconciliation(handler: Handler) -> Handler:
    """For a thread's job and its cards' job."""

    async def handle(job: Job) -> timedelta | None:
        unanswered.set(methods := set[str]())
        is_sure = False
        try:
            again = await handler(job)
            is_sure = not (job.failures or methods & _OVERWRITES[job.kind])
            return again
        finally:
            if not is_sure:
                await _schedule(job)

    return handle


async def _schedule(job: Job) -> None:
    # Without the database the job counts as failed, and its next run schedules them.
    with suppress(psycopg.Error, TimeoutError):
        async with asyncio.timeout(2):
            for number, delay in enumerate(RECONCILE_AFTER):
                await enqueue(job.pool, RECONCILE, f"{job.kind} {job.subject} {job.epoch}.{number}", delay)


async def reconcile(api: Api, job: Job) -> timedelta | None:
    kind, key, _ = job.subject.split(" ")
    if kind == CARDS:
        for approval in await latest_cards(job.pool, [key], MAX_CARDS):
            await show_again(job.pool, approval)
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
