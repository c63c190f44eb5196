import operator
from dataclasses import replace
from typing import Annotated, TypedDict

import pytest
from langgraph.graph import START, StateGraph

from graphs.content.citations import source
from graphs.llm.ask import ask_text
from graphs.llm.prompts import prompt
from graphs.runtime.context import RunContext
from graphs.runtime.delegation import Result, delegate_tool
from tests.support.model import call, error
from tests.support.threads import Thread, strict_saver


class Poem(TypedDict):
    request: str
    lines: Annotated[list[str], operator.add]


def poem_tool(chat, briefs):
    """Asks the model for lines until it has two, or one is a question."""

    async def write(state):
        return {"lines": [await ask_text(chat, prompt("Write a line.", request=state["request"]))]}

    def start(brief):
        briefs.append(brief)
        return {"request": brief.request, "lines": brief.kept["lines"] if brief.continuing else []}

    async def finish(state, halted):
        text = " / ".join(state["lines"])
        tea = source("Tea", "https://tea.example/green", "Steep at 80 °C.")
        return Result(text, {"lines": state["lines"]}, [tea], asks=text.endswith("?"))

    graph = StateGraph(Poem, context_schema=RunContext).add_node(write).add_edge(START, "write")
    graph.add_conditional_edges(
        "write", lambda state: [] if state["lines"][1:] or "?" in state["lines"][0] else "write"
    )
    return delegate_tool(
        "poem", graph.compile(), title="Poem", description="A poem.", risk="read", start=start, finish=finish
    )


@pytest.fixture
def briefs():
    return []


@pytest.fixture
async def thread(model, database_url, briefs):
    async with strict_saver(database_url) as saver:
        chat = model.chat_model()
        yield Thread(chat, [poem_tool(chat, briefs)], saver)


@pytest.mark.parametrize("text", ["poem: tea", " POEM：tea"])
async def test_a_prefix_runs_the_graph_and_posts_its_result_once(thread, model, briefs, text):
    model.queue("one", "two")
    assert await thread.say(text) == "one / two"
    assert [brief.request for brief in briefs] == ["tea"]
    assert thread.context.budget.usage.graph == "poem"
    assert sum("one / two" in message.text for message in thread.state["messages"]) == 1
    assert thread.context.links.openable("https://tea.example/green")


async def test_other_prefixes_and_withheld_graphs_are_text(thread, model):
    model.script("Plain.")
    for text in ("note: tea", "poem:", "a poem: tea", "continue"):
        assert await thread.say(text) == "Plain."
    thread.context = replace(thread.context, withheld=frozenset({"poem"}))
    assert await thread.say("poem: tea") == "Plain."


async def test_the_model_can_delegate_and_the_graph_sees_the_conversation(thread, model, briefs):
    model.queue("Noted.", call("poem", request="her drink"), "one", "two", "DONE")
    await thread.say("Ada likes oolong")
    assert await thread.say("给她写一首诗") == "one / two"
    assert briefs[0].conversation == "Sayso: Noted.\nSample Member: Ada likes oolong"
    assert briefs[0].language == "zh"


@pytest.mark.parametrize("word", ["Continue.", "继续"])
async def test_a_limit_gives_the_partial_result_and_continue_carries_on(thread, model, briefs, word):
    model.queue("one", "two", "Nothing is left.")
    assert (await thread.say("poem: tea", poem=1)).startswith("one\n\nI reached this turn's step limit")
    assert await thread.say(word, poem=1) == "one / two"
    assert (briefs[1].request, briefs[1].language) == ("tea", "en")
    assert await thread.say(word) == "Nothing is left."


async def test_the_reply_to_a_question_goes_back_to_the_graph(thread, model, briefs):
    model.queue("Which tea?", "one", "two")
    assert await thread.say("poem: tea") == "Which tea?"
    assert await thread.say("oolong") == "one / two"
    assert briefs[1].request == "tea\noolong"


async def test_a_failure_propagates_and_closing_says_what_was_done(thread, model):
    model.queue("one", error(401))
    with pytest.raises(Exception, match="401"):
        await thread.say("poem: tea")
    assert await thread.resume(closing="Stopped.") == "one\n\nStopped."
    assert len(model.requests) == 2


async def test_sources_are_read_on_demand_and_stay_out_of_prompts(thread, model):
    model.queue("Hello.", "one", "two", call("read_source", number=2), call("read_source", number=1), "80.")
    await thread.say("hi")
    await thread.say("poem: tea")
    await thread.say("what does the source say?")
    first, *_, asked, missing, found = model.requests
    assert "read_source" not in first.tool_names
    assert "read_source" in asked.tool_names
    assert "Steep" not in asked.text
    assert "no source 2" in missing.tool_results[0]
    assert "Steep at 80 °C." in found.tool_results[0]
