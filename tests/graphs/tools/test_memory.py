from dataclasses import replace

import pytest
from langgraph.store.memory import InMemoryStore
from langgraph.store.postgres.aio import AsyncPostgresStore

from graphs.runtime.approvals import Verdict
from graphs.runtime.context import Asker
from graphs.runtime.sources import OUTSIDE, ThreadSources
from graphs.tools.memory import (
    MAX_MEMORIES,
    forget,
    memories_of,
    memory_tools,
    recall,
)
from tests.support.graphs import Decisions, call_tool, make_context

[REMEMBER] = memory_tools()
FISCAL = "our fiscal year starts in March"


@pytest.fixture
async def store(database_url):
    async with AsyncPostgresStore.from_conn_string(database_url) as store:
        yield store


async def save(store, fact, **context):
    context.setdefault("request", f"Remember that {fact}")
    return await call_tool(REMEMBER, {"fact": fact}, make_context(**context), store)


async def texts(store, scope):
    return [memory.text for memory in await recall(store, scope)]


@pytest.mark.parametrize(
    "fact", ["-18 °C is the freezer's limit", "*.log files go after 30 days.", "冷冻上限是 -18 度。"]
)
async def test_a_fact_is_kept_as_the_model_wrote_it(fact):
    await save(store := InMemoryStore(), fact, request="merk dir das bitte")
    assert await texts(store, "C1") == [fact]


async def test_a_memory_is_shown_kept_once_and_recalled_only_where_it_was_saved(store):
    await save(store, FISCAL, place="C12")
    run = await save(store, FISCAL, place="C12")
    await save(store, "I prefer metric units", place="D1", direct=True)

    assert run.context.output.told == [f"Remembered for this channel: {FISCAL}"]
    assert await texts(store, "C12") == [FISCAL]
    assert await texts(store, "C1") == []
    assert await texts(store, "U1") == ["I prefer metric units"]


async def test_a_person_lists_and_deletes_what_they_saved(store):
    await save(store, "I am vegetarian")
    await save(store, "I am vegetarian", asker=Asker("U2", "Other Member"))
    await save(store, FISCAL, place="D1", direct=True)

    in_channel, in_dm = await memories_of(store, "U1")
    assert (in_channel.scope, in_dm.scope) == ("C1", "U1")
    await forget(store, in_channel.scope, in_channel.key)
    assert [memory.author for memory in await recall(store, "C1")] == ["U2"]


async def test_a_fact_from_a_page_waits_for_a_person(store):
    run = await save(store, FISCAL, sources=ThreadSources([OUTSIDE]))
    assert run.result is None
    assert await texts(store, "C1") == []
    assert run.context.approvals.previews[0].text == f"Remember for this channel: {FISCAL}"

    await run.approve()
    assert await texts(store, "C1") == [FISCAL]


async def test_no_policy_lets_a_page_save_a_memory():
    class Lenient(Decisions):
        async def _open(self, call):
            return self._keep(replace(Verdict("approved", call.args, call.key), automatic=True))

    store = InMemoryStore()
    run = await save(store, FISCAL, sources=ThreadSources([OUTSIDE]), approvals=Lenient())
    assert "only a person" in run.result.text
    assert await texts(store, "C1") == []


async def test_memories_are_bounded_in_size_and_count():
    store = InMemoryStore()
    assert "500 characters" in (await save(store, "long " * 101)).result.text
    for number in range(MAX_MEMORIES):
        value = {"scope": "C1", "text": str(number), "author": "U2", "author_name": "Other Member"}
        await store.aput(("memories", "C1"), str(number), value)

    run = await save(store, FISCAL)
    assert "Delete one in the Home tab" in run.result.text
    assert run.context.output.told == []
