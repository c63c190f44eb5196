import asyncio
from contextlib import asynccontextmanager
from datetime import timedelta

import pytest
from langgraph.checkpoint.base import empty_checkpoint

from bot.playground.workspace.methods import SPECIAL
from bot.storage.checkpoints import FencedSaver
from bot.storage.database import open_pool, rows
from bot.storage.files import StoredFiles
from bot.storage.heartbeat import Heartbeat
from bot.storage.jobs import THREAD, Fenced, Job, enqueue
from bot.storage.worker import Worker
from tests.support.serving import Hold, Record


@pytest.fixture
async def pool(database_url):
    async with open_pool(database_url, size=4) as pool:
        yield pool


@pytest.fixture
def working(database_url, pool):
    @asynccontextmanager
    async def working(handler, max_turns=10):
        worker = Worker(pool, {THREAD: handler}, max_turns)
        heartbeat = Heartbeat(database_url, worker, [pool])
        tasks = [asyncio.create_task(heartbeat.run())]
        await heartbeat.alive.wait()
        tasks.append(asyncio.create_task(worker.run()))
        yield worker
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await worker.abandon()

    return working


async def test_a_job_that_is_enqueued_while_it_runs_runs_again_afterwards_and_not_beside(pool, working):
    events, hold = Record(), Hold()

    async def handler(job):
        events.append(f"start {job.subject}")
        if len(events) == 1:
            await job.nudged.wait()
            await hold.wait()
        events.append(f"end {job.subject}")

    async with working(handler), working(handler):
        await enqueue(pool, THREAD, "a")
        await events.wait_for(1)
        for subject in "aab":
            await enqueue(pool, THREAD, subject)
        await events.wait_for(3)
        hold.release()
        await events.wait_for(6)
    assert events == ["start a", "start b", "end b", "end a", "start a", "end a"]


async def test_a_job_runs_again_after_a_failure_and_when_it_asks_to(pool, working):
    failures = Record()

    async def handler(job):
        failures.append(job.failures)
        if len(failures) == 1:
            raise RuntimeError
        return timedelta(milliseconds=10) if len(failures) == 2 else None

    await enqueue(pool, THREAD, "a")
    async with working(handler):
        await failures.wait_for(3)
    assert failures == [0, 1, 0]


async def test_at_the_cap_people_take_turns(pool, working):
    order = Record()

    async def handler(job):
        order.append(job.subject)
        await Hold().wait()

    for subject in ("flood 1", "flood 2", "flood 3", "other 1"):
        await rows(pool, "SELECT enqueue('thread', %(subject)s, %(who)s)", subject=subject, who=subject[:5])
    async with working(handler, max_turns=2):
        await order.wait_for(2)
    assert sorted(order) == ["flood 1", "other 1"]


async def test_replicas_together_leave_people_a_third_of_the_posts_that_slack_allows(working):
    async with working(None), working(None), working(None) as third:
        assert 3 * 60 / third.background_gap == pytest.approx(SPECIAL * 2 / 3)


async def test_a_worker_that_was_replaced_can_write_nothing(pool):
    await rows(
        pool, "INSERT INTO jobs (kind, subject, owner, epoch) VALUES ('thread', 'a', gen_random_uuid(), 2)"
    )
    config = {"configurable": {"thread_id": "a", "checkpoint_ns": ""}}
    current, replaced = Job(pool, THREAD, "a", 2), Job(pool, THREAD, "a", 1)
    saved = await FencedSaver(current).aput(config, empty_checkpoint(), {}, {})

    async def in_a_transaction():
        async with replaced.transaction():
            pass

    for write in (
        FencedSaver(replaced).aput(config, empty_checkpoint(), {}, {}),
        FencedSaver(replaced).aput_writes(saved, [("messages", "late")], "task"),
        StoredFiles(replaced, "C1").write("late.txt", b"late", replace=True),
        in_a_transaction(),
    ):
        with pytest.raises(Fenced):
            await write
    latest = await FencedSaver(current).aget_tuple(config)
    assert (latest.config, latest.pending_writes) == (saved, [])
    assert await StoredFiles(current, "C1").list() == []
