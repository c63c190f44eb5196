"""Storing arrivals in batches."""

import asyncio

import psycopg
import pytest

from bot.storage.database import open_pool, rows, transaction
from bot.turns.inbox import Arrival, Inbox, Origin
from bot.turns.options import Capacity

END_THE_BLOCKED = """
SELECT pg_terminate_backend(pid) FROM pg_stat_activity
WHERE datname = current_database() AND wait_event_type = 'Lock'
"""
BLOCKED = "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"


def mention(ts):
    return Arrival(Origin("slack", ts, "U1", "C1", ts), {"text": "hello"}, ts)


async def test_an_arrival_behind_a_batch_that_fails_is_stored(database_url):
    async with open_pool(database_url, size=3) as pool:
        inbox = Inbox(pool, "T1", Capacity())
        async with transaction(pool) as holder:
            await holder.execute("LOCK requests")
            first = asyncio.create_task(inbox.accept(mention("1.1")))
            while not await rows(pool, BLOCKED):
                assert not first.done()
            second = asyncio.create_task(inbox.accept(mention("2.2")))
            await rows(pool, END_THE_BLOCKED)
            with pytest.raises(psycopg.OperationalError):
                await first
        await second
        assert await rows(pool, "SELECT ts::text FROM requests") == [{"ts": "2.2"}]
