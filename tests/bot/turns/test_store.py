"""A request's row: pausing for something other than an approval, and messages that join a turn."""

import pytest

from bot.storage.database import open_pool, rows
from bot.storage.jobs import THREAD, Job
from bot.turns import store
from bot.turns.inbox import Arrival, Inbox, Origin
from bot.turns.options import Capacity
from bot.turns.store import RunResult


@pytest.fixture
async def job(database_url):
    """The job of a thread with three messages: two of Mia's, and then one of Max's."""
    async with open_pool(database_url, size=2) as pool:
        for ts, person in [("1.1", "UMIA"), ("1.2", "UMIA"), ("1.3", "UMAX")]:
            await Inbox(pool, "T1", Capacity()).accept(
                Arrival(Origin("slack", ts, person, "C1", "1.1"), {}, ts)
            )
        await rows(pool, "UPDATE jobs SET owner = gen_random_uuid(), epoch = 1")
        yield Job(pool, THREAD, "T1:C1:1.1", 1)


@pytest.mark.parametrize(
    ("outcome", "heard", "following"),
    [("answered", True, "1.3"), ("answered", False, "1.2"), ("failed", True, "1.2")],
)
async def test_a_message_that_joins_a_turn_is_answered_there_or_goes_back(job, outcome, heard, following):
    for _ in ("first", "after a crash"):
        claim = await store.claim_next(job)
        [later] = await store.said_since(job.pool, claim)
        assert (later.ts, await store.join(claim, [later.request])) == ("1.2", {later.request})

    assert await store.save_result(claim, RunResult([], outcome=outcome, heard=[later.ts] * heard))
    assert (await store.claim_next(job)).request.ts == following


async def test_any_job_can_end_a_pause(job):
    paused = await store.claim_next(job)
    await store.save_result(paused, RunResult([], state="waiting", entered=True))
    beside = await store.claim_next(job)
    assert (beside.request.ts, beside.request.side) == ("1.2", True)
    await store.save_result(beside, RunResult([], outcome="answered"))

    await store.resume(Job(job.pool, store.RESUME, str(paused.request.id), 1))

    assert (await store.claim_next(job)).request.id == paused.request.id
