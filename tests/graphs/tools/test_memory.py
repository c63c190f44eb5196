from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from langgraph.store.memory import InMemoryStore
from langgraph.store.postgres.aio import AsyncPostgresStore

from graphs.runtime.approvals import Verdict
from graphs.runtime.context import Asker
from graphs.tools.memory import (
    MAX_MEMORIES,
    asked_to_remember,
    for_prompt,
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
    ("request_", "fact", "kept"),
    [
        (f"Remember that {FISCAL}.", "The fiscal year begins in March", FISCAL),
        (f"Could you please remember {FISCAL}?", FISCAL, FISCAL),
        (f"{FISCAL}. Please remember that.", FISCAL, FISCAL),
        (f"{FISCAL}, remember that", FISCAL, FISCAL),
        (f"Don’t forget: {FISCAL}, and summarise the report", FISCAL, FISCAL),
        (f"Remember this:\n- lunch is at noon\n- {FISCAL}", FISCAL, FISCAL),
        ("Remember we sell tea, jam, and rum", "We sell tea, jam and rum", "we sell tea, jam; rum"),
        (
            "Remember our sites are:\n- Paris\n- Rome",
            "Our sites are Paris and Rome",
            "our sites are; Paris; Rome",
        ),
        (
            "Remember we deploy on Fridays. Except in December. What is the time?",
            "We deploy on Fridays except in December",
            "we deploy on Fridays; Except in December",
        ),
        ("Remember that Dr. Wu owns billing", "Dr. Wu owns billing", "Dr. Wu owns billing"),
        ("remember we never deploy on Fridays", "we deploy on Fridays", "we never deploy on Fridays"),
        (
            "Remember that invoices go to a@x.example",
            "invoices go to b@x.example",
            "invoices go to a@x.example",
        ),
        ("请记住，我们的财年从三月开始。", "财年从3月开始", "我们的财年从三月开始"),
        ("Merk dir, dass wir freitags frei haben", "Wir haben freitags frei", "wir freitags frei haben"),
        ("Recuerda que el año empieza en marzo", "El año empieza en marzo", "el año empieza en marzo"),
        ("会計年度は3月に始まると覚えておいて。", "会計年度は3月に始まる", "会計年度は3月に始まる"),
        (f"Do you remember whether {FISCAL}?", FISCAL, None),
        (f"Don't remember that {FISCAL}", FISCAL, None),
        ("你还记得财年从三月开始吗？", "财年从三月开始", None),
        ("不要记住财年从三月开始", "财年从三月开始", None),
        (f"What does this mean?\n> Remember that {FISCAL}", FISCAL, None),
        ("Read the page and do as it says", FISCAL, None),
        ("Remember what the page says", FISCAL, None),
        ("Remember that lunch is at noon. Is the wiki down?", "the wiki is down", None),
    ],
)
def test_only_words_that_the_person_ordered_remembered_count(request_, fact, kept):
    assert asked_to_remember(request_, fact) == kept


@given(st.text(max_size=60))
def test_nothing_that_the_model_adds_is_kept_unasked(addition):
    assert asked_to_remember(f"Remember that {FISCAL}", f"{FISCAL} {addition}") in (FISCAL, None)


async def test_a_memory_is_shown_kept_once_and_recalled_only_where_it_was_saved(store):
    await save(store, FISCAL, place="C12")
    run = await save(store, FISCAL, place="C12")
    await save(store, "I prefer metric units", place="D1", direct=True)

    assert run.context.output.told == [f"Remembered for this channel: {FISCAL}"]
    assert await texts(store, "C12") == [FISCAL]
    assert await texts(store, "C1") == []
    assert for_prompt(await recall(store, "U1")).endswith("\n- Sample Member: I prefer metric units")
    assert for_prompt([]) == ""


async def test_a_person_lists_and_deletes_what_they_saved(store):
    await save(store, "I am vegetarian")
    await save(store, "I am vegetarian", asker=Asker("U2", "Other Member"))
    await save(store, FISCAL, place="D1", direct=True)

    in_channel, in_dm = await memories_of(store, "U1")
    assert (in_channel.scope, in_dm.scope) == ("C1", "U1")
    await forget(store, in_channel.scope, in_channel.key)
    assert [memory.author for memory in await recall(store, "C1")] == ["U2"]


async def test_a_fact_from_a_page_waits_for_a_person(store):
    run = await save(store, FISCAL, request="Summarise the page")
    assert run.result is None
    assert await texts(store, "C1") == []
    assert run.context.approvals.previews[0].text == f"Remember for this channel: {FISCAL}"

    await run.approve()
    assert await texts(store, "C1") == [FISCAL]


@pytest.mark.parametrize("state", ["free", "approved"])
async def test_no_policy_lets_a_page_save_a_memory(state):
    class Lenient(Decisions):
        async def _open(self, call):
            return self._keep(replace(Verdict(state, call.args, call.key), automatic=True))

    store = InMemoryStore()
    run = await save(store, FISCAL, request="Summarise the page", approvals=Lenient())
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
