"""Firing and the host's routines, with several replicas and no Slack."""

import asyncio
from uuid import uuid4

import pytest

from bot.routines import manage, store
from bot.routines.firing import Firing
from bot.routines.options import HostRoutine
from bot.routines.sync import HostRoutines
from bot.storage import jobs
from bot.storage.database import open_pool, rows, transaction
from bot.storage.jobs import Fenced, Job
from bot.turns.options import Capacity

DIGEST = HostRoutine(owner="U1", channel="C1", request="Sum up.", cron="0 9 1 1 *")


@pytest.fixture
async def pool(database_url):
    async with open_pool(database_url, size=4) as pool:
        yield pool


async def claimed(pool, kind):
    await rows(pool, "UPDATE jobs SET due_at = now() WHERE owner IS NULL")
    return await jobs.claim(pool, uuid4(), [kind], turns=100, others=100, background=(100, 100))


async def test_a_due_time_runs_once_and_no_limit_of_the_inbox_drops_it(pool):
    await HostRoutines({f"digest{number}": DIGEST for number in range(3)}, uuid4()).put_in_force(pool)
    await rows(pool, "UPDATE routines SET next_at = now()")
    firing, due = (
        Firing(pool, "T1", Capacity(backlog=1, requests_per_minute=1)),
        await claimed(pool, "routine"),
    )

    with pytest.raises(Fenced):
        await firing.fire_due(Job(pool, "routine", "digest0", epoch=-1))
    assert await rows(pool, "SELECT FROM requests") == []
    await asyncio.gather(*map(firing.fire_due, due * 3))
    assert (
        await rows(pool, "SELECT kind, state FROM requests") == [{"kind": "message", "state": "queued"}] * 3
    )


async def test_background_work_comes_after_peoples_until_a_person_waits_for_it(pool):
    for subject in "abc":
        await jobs.enqueue(pool, "thread", subject, background=True)
    await rows(pool, "SELECT enqueue('thread', 'mention', 'U1'), enqueue('thread', 'c', 'U2')")

    async def claim(turns):
        return {job.subject for job in await jobs.claim(pool, uuid4(), ["thread"], turns=turns, others=0)}

    assert [await claim(2), await claim(10), await claim(10)] == [{"mention", "c"}, {"a"}, {"b"}]


async def test_replicas_with_different_files_lose_no_state_and_settle_on_a_living_ones(pool):
    old, new = HostRoutines({"digest": DIGEST}, uuid4()), HostRoutines({"other": DIGEST}, uuid4())
    await old.put_in_force(pool)
    async with transaction(pool) as connection:
        await manage.act(connection, "digest", "pause", manage.THE_HOST, "key")
    await new.put_in_force(pool)
    await jobs.enqueue(pool, "routine_sync", "")
    [job] = await claimed(pool, "routine_sync")

    async def in_force():
        await old.take_over(job)
        return {each.id: each.paused for each in await store.of_owner(pool, "U1")}

    assert await in_force() == {"other": None}  # the new one has yet to beat
    await rows(pool, "UPDATE routines SET synced_at = now() - interval '1 minute'")
    async with pool.connection() as connection:
        await jobs.beat(connection, new.replica)
    assert await in_force() == {"other": None}
    await jobs.leave(pool, new.replica)
    assert await in_force() == {"digest": "host"}
