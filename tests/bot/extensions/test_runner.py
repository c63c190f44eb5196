import asyncio
from dataclasses import dataclass
from typing import TypedDict

import pytest
from langchain_core.messages import HumanMessage, ToolMessage
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.func import entrypoint
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import interrupt
from pydantic import BaseModel

from bot.extensions.runner import Bookmark
from bot.storage.checkpoints import FencedSaver


def chain(*nodes, state=MessagesState, **options):
    return StateGraph(state, **options).add_sequence(nodes).add_edge(START, nodes[0].__name__)


def said(text):
    return {"messages": [("ai", text)]}


def ask_twice(state):
    return said(f"{interrupt('Name?')} from {interrupt({'question': 'City?', 'examples': ['Oslo']})}")


async def test_the_thread_is_kept_in_our_saver_and_nodes_show_as_progress(talk_to):
    def count_messages(state):
        return said(f"{len(state['messages'])} sample-secret")

    own = InMemorySaver()
    talk = talk_to(chain(count_messages).compile(checkpointer=own))
    assert [await talk.say("a"), await talk.say("b")] == ["1 [secret]", "3 [secret]"]
    assert [(s.title, s.status) for s in talk.page.steps.values()] == [("Count messages", "complete")]
    assert [m.text for m in await talk.history() if m.type == "human"] == ["a", "b"]
    assert not own.storage


async def test_only_the_requester_answers_a_question(talk_to):
    talk = talk_to(chain(ask_twice))
    assert await talk.say("hello") == "Name?"
    assert "waiting for the person who asked" in await talk.say("Bo", by="U2")
    assert await talk.say("Al") == "City?\n\n**examples**\n- Oslo"
    assert await talk.say("Rome") == "Al from Rome"
    assert await talk.say("again") == "Name?"


async def test_a_crash_at_any_bookmark_gives_no_words_twice(talk_to, monkeypatch):
    save, crashed = Bookmark.save, set()

    async def crash_around(bookmark, *args):
        for moment in ("before", "after"):
            if (point := (bookmark.turn, bookmark.ending, moment)) not in crashed:
                crashed.add(point)
                raise ConnectionError
            if moment == "before":
                await save(bookmark, *args)

    async def persist(words):
        run = talk.say(words)
        while True:
            try:
                return await run
            except ConnectionError:
                run = talk.run()

    monkeypatch.setattr(Bookmark, "save", crash_around)
    talk = talk_to(chain(ask_twice))
    answers = [await persist(words) for words in ("hello", "Al", "Rome")]
    assert [answer.split("\n")[0] for answer in answers] == ["Name?", "City?", "Al from Rome"]
    assert [m.text for m in await talk.history()] == ["hello", "Al from Rome"]
    assert len(crashed) == 12


async def test_parallel_questions_are_asked_one_at_a_time(talk_to):
    builder = StateGraph(MessagesState)
    for name in "ab":
        builder.add_node(name, lambda _, n=name: said(f"{n}={interrupt(n + '?')}")).add_edge(START, name)
    talk = talk_to(builder)
    assert await talk.say("go") == "a?"
    assert (await talk.say("1")).endswith("b?")
    await talk.say("2")
    assert [m.text for m in await talk.history()] == ["go", "a=1", "b=2"]


async def test_a_question_in_a_subgraph_is_resumed(talk_to):
    talk = talk_to(StateGraph(MessagesState).add_node("in", chain(ask_twice).compile()).add_edge(START, "in"))
    assert [await talk.say(words) for words in ("hello", "Al", "Rome")][::2] == ["Name?", "Al from Rome"]


async def test_a_reply_is_read_as_the_type_that_the_question_wants(talk_to):
    def confirm(state):
        return said(repr(interrupt("Sure?", response_schema=bool)))

    talk = talk_to(chain(confirm))
    await talk.say("go")
    assert await talk.say("perhaps") == "Sure?\n\nPlease answer with yes or no."
    assert await talk.say("No.") == "False"


@pytest.mark.parametrize("stopped", [False, True])
async def test_a_run_that_was_cut_off_goes_on_or_makes_way(talk_to, stopped):
    ran, reached = [], asyncio.Event()

    def first(state):
        ran.append(state["messages"][-1].text)

    async def second(state):
        if not reached.is_set():
            reached.set()
            await asyncio.Future()
        return said("done")

    talk = talk_to(chain(first, second))
    await talk.cut_off(talk.say("one"), reached)
    assert await talk.run(closing="Stopped." if stopped else None) == ("Stopped." if stopped else "done")
    assert await talk.say("two") == "done"
    assert ran == ["one", "two"]


async def test_a_node_that_fails_does_not_break_the_next_turn(talk_to):
    def divide(state):
        return said(str(6 // int(state["messages"][-1].text)))

    talk = talk_to(chain(divide))
    with pytest.raises(ZeroDivisionError):
        await talk.say("0")
    assert await talk.say("2") == "3"


async def test_an_old_answer_is_not_repeated(talk_to):
    def once(state):
        return said("first") if len(state["messages"]) == 1 else {}

    talk = talk_to(chain(once))
    assert [await talk.say("a"), await talk.say("b")] == ["first", "mine finished with no answer."]


class Job(TypedDict):
    version: str
    outcome: str


async def test_an_earlier_turns_output_is_not_the_answer_to_a_denied_one(talk_to):
    def deploy(state):
        return {"outcome": "Deployed."} if interrupt("Deploy?") else {}

    talk, answers = talk_to(chain(deploy, state=Job), input="version", interrupts="approvals"), []
    for decision in (["approve"], ["approve"], ["deny", "Not today"]):
        await talk.say("v1")
        answers.append(await talk.decide(*decision))
    assert answers == ["Deployed.", "Deployed.", "mine finished with no answer."]


async def test_an_output_written_before_a_question_is_the_answer_after_it(talk_to):
    def draft(state):
        return {"outcome": f"Notes on {state['version']}"}

    def confirm(state):
        interrupt("Ready?")

    talk = talk_to(chain(draft, confirm, state=Job), input="version")
    answers = [await talk.say(words) for words in ("v1", "yes", "v2", "yes")]
    assert answers[1::2] == ["Notes on v1", "Notes on v2"]


async def test_messages_without_a_reducer_are_answered_every_time(talk_to):
    class Plain(TypedDict):
        messages: list

    def echo(state):
        return {"messages": [*state["messages"], ("ai", state["messages"][-1].text)]}

    talk = talk_to(chain(echo, state=Plain))
    assert [await talk.say(words) for words in "aab"] == ["a", "a", "b"]


async def test_a_workers_report_under_its_own_name_is_the_answer(talk_to):
    def researcher(state):
        return {"messages": [HumanMessage("Found it.", name="researcher")]}

    assert await talk_to(chain(researcher)).say("look") == "Found it."


@pytest.mark.parametrize("style", ["blocking", "async"])
async def test_the_budget_stops_a_loop_of_model_calls(talk_to, model, style):
    chat = ChatOpenAI(model="m", base_url=model.url, api_key=model.api_key)
    model.script(lambda request: "more words ")

    def blocking(state):
        return {"messages": [chat.invoke("go")]}

    async def awaiting(state):
        return {"messages": [await chat.ainvoke("go")]}

    node = blocking if style == "blocking" else awaiting
    talk = talk_to(chain(node).add_edge(node.__name__, node.__name__), steps=2)
    assert "step limit of 2" in await talk.say("go")
    assert len(model.requests) == 2
    assert talk.page.text == "more words more words "
    assert talk.budget.usage.tokens > 0


class Tally(BaseModel):
    seen: int = 0


class Counted(BaseModel):
    word: str = ""
    tally: Tally | None = None
    lines: list[str] = []


@dataclass
class Setting:
    greeting: str


async def test_the_graph_gets_its_own_classes_its_context_and_our_store(talk_to):
    def note(state, runtime, config):
        runtime.store.put(("notes",), config["configurable"]["user_id"], {"word": state.word})
        return {"tally": Tally(seen=(state.tally.seen if state.tally else 0) + 1)}

    def greet(state, runtime):
        return {"lines": [runtime.context.greeting, state.word]}

    graph = chain(note, greet, state=Counted, context_schema=Setting)
    talk = talk_to(graph, input="word", output="lines", context={"greeting": "Hei"})
    await talk.say("a")
    assert await talk.say("b") == "- Hei\n- b"
    assert talk.store.get(("project", "notes"), "U1").value == {"word": "b"}
    reader = talk.graph.reader(FencedSaver(talk.job))
    state = await reader.aget_state({"configurable": {"thread_id": "T1:C1:1.0:mine"}})
    assert state.values["tally"] == Tally(seen=2)


async def test_an_entrypoint_takes_the_words_and_returns_the_answer(talk_to):
    @entrypoint(checkpointer=InMemorySaver())
    def workflow(topic):
        return f"{topic} in {interrupt('Which style?')}"

    talk = talk_to(workflow)
    assert [await talk.say("cats"), await talk.say("verse")] == ["Which style?", "cats in verse"]


async def test_a_node_that_waits_or_whose_tool_failed_is_not_ticked(talk_to):
    def tools(state):
        return {"messages": [ToolMessage("No.", tool_call_id="1", status="error")]}

    talk = talk_to(chain(tools, ask_twice))
    await talk.say("hello")
    assert [step.status for step in talk.page.steps.values()] == ["error", "pending"]
    await talk.say("Al")
    await talk.say("Rome")
    assert [step.status for step in talk.page.steps.values()] == ["complete"]
