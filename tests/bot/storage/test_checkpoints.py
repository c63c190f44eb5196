import pytest
from langgraph.checkpoint.base import empty_checkpoint

from bot.storage.checkpoints import FencedSaver
from bot.storage.database import open_pool, rows
from bot.storage.jobs import THREAD, Fenced, Job


async def test_a_worker_that_was_replaced_cannot_prune(database_url):
    async with open_pool(database_url, size=2) as pool:
        await rows(
            pool,
            "INSERT INTO jobs (kind, subject, owner, epoch) VALUES ('thread', 'a', gen_random_uuid(), 2)",
        )
        replaced, current = (FencedSaver(Job(pool, THREAD, "a", epoch)) for epoch in (1, 2))
        config = {"configurable": {"thread_id": "a", "checkpoint_ns": ""}}
        for _ in range(3):
            config = await current.aput(config, empty_checkpoint(), {}, {})

        with pytest.raises(Fenced):
            await replaced.aprune(["a"])
        assert len(await rows(pool, "SELECT FROM checkpoints")) == 3
        await current.aprune(["a"])
        assert len(await rows(pool, "SELECT FROM checkpoints")) == 1
