"""Puts right a status or a card that a late call has set back.

Slack may carry a call out long after we gave up on it, after its process died, or when a paused process
wakes. So a job that leaves any doubt has its thread shown again later, from the tables.
"""

import asyncio
from contextlib import suppress
from datetime import timedelta

import psycopg

from bot.approvals.store import CARDS
from bot.slack.api import Api, Unsure, unanswered
from bot.slack.reply.status import IDLE, WAITING, Status
from bot.storage.database import row
from bot.storage.jobs import THREAD, Job, enqueue
from bot.storage.worker import Handler
from bot.turns.store import Thread

RECONCILE = "second_look"
RECONCILE_AFTER = (timedelta(seconds=15), timedelta(seconds=60))
MAX_CARDS = 10
MAX_FAILURES = 60  # about an hour, after which Slack drops "processing" by itself

_OVERWRITES = {THREAD: {"agents.sessions.setStatus", "chat.startStream"}, CARDS: {"chat.update"}}
_STALE_CARDS = """
WITH stale AS (
    UPDATE approvals SET version = version + 1 WHERE id IN (
        SELECT id FROM approvals WHERE thread = %(thread)s AND NOT automatic
        ORDER BY created_at DESC LIMIT %(most)s) AND fence(%(epoch)s)
    RETURNING id
)
SELECT enqueue(%(cards)s, %(thread)s) FROM (SELECT count(*) FROM stale) AS locked_first
"""
_PLACE = """
SELECT to_jsonb(threads) AS place,
    ARRAY(SELECT state FROM requests WHERE thread = key AND state IN ('running', 'waiting')) AS states
FROM threads WHERE key = %(key)s
"""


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
                await _plan_looks(job)

    return handle


async def _plan_looks(job: Job) -> None:
    # Without the database the job counts as failed, and its next run plans them.
    with suppress(psycopg.Error, TimeoutError):
        async with asyncio.timeout(2):
            for number, delay in enumerate(RECONCILE_AFTER):
                await enqueue(job.pool, RECONCILE, f"{job.kind} {job.subject} {job.epoch}.{number}", delay)


async def reconcile(api: Api, job: Job) -> timedelta | None:
    kind, key, _ = job.subject.split(" ")
    if kind == CARDS:
        await job.write(_STALE_CARDS, thread=key, cards=CARDS, most=MAX_CARDS)
        return None
    if not (before := await row(job.pool, _PLACE, key=key)):
        return None
    if "running" in before["states"]:
        return RECONCILE_AFTER[0]
    status = Status(api, Thread.of(before["place"]), None)
    await status.show(WAITING if before["states"] else IDLE)
    if status.shown is None and job.failures < MAX_FAILURES:
        raise Unsure("the status could not be set")
    # A turn that has moved on meanwhile may have set its status before ours arrived.
    return None if await row(job.pool, _PLACE, key=key) == before else timedelta(0)
