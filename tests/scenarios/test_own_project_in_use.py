"""A host's graphs and tools beside the rest of the bot: memories, limits and the built-in graphs."""

import json
import sys
import textwrap

import pytest

from bot.extensions.files import MAX_FILE_CHARACTERS
from bot.playground.workspace import GENERAL, MAX, MIA
from tests.support.documents import word, workbook
from tests.support.model import call, json_reply

HEAD = """
from dataclasses import dataclass
from typing import TypedDict
from langchain.tools import tool
from langchain_openai import ChatOpenAI
from langgraph.graph import START, MessagesState, StateGraph
"""
ECHO = """
def echo(state):
    return {"messages": [("ai", "echo " + state["messages"][-1].text)]}

graph = StateGraph(MessagesState).add_node(echo).add_edge(START, "echo")
"""
NOWHERE = json_reply(
    {"destination": "", "origin": "", "start_date": "", "budget": "unknown", "interests": []}
    | {"days": 0, "travellers": 0}
)


@pytest.fixture
def own(team, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))

    def write(code, *, graph=True):
        (team.folder / "own_code.py").write_text(HEAD + textwrap.dedent(code))
        if graph:
            (team.folder / "langgraph.json").write_text(json.dumps({"graphs": {"mine": "own_code:graph"}}))

    yield write
    sys.modules.pop("own_code", None)


async def test_a_graphs_store_is_apart_from_what_people_asked_to_remember(team, workspace, model, own):
    own("""
        def note(state, config, store):
            space = ("memories", config["configurable"]["user_id"])
            store.put(space, state["messages"][-1].text, {"data": "tea"})
            seen = [(item.namespace, item.value) for item in store.search(space)]
            one = store.get(space, "drink").namespace
            spaces = store.list_namespaces(max_depth=1), store.list_namespaces(prefix=("memories",))
            return {"messages": [("ai", f"{seen} {one} {spaces}")]}

        graph = StateGraph(MessagesState).add_node(note).add_edge(START, "note")
    """)
    await team.start()
    model.queue(call("remember", fact="I am leaving in May"), "Noted.")
    await team.ask("Remember that I am leaving in May", where=workspace.dm(MIA))

    answer, space = await team.ask("@Sayso mine: drink"), ("memories", MIA.id)
    assert "leaving" not in answer.text
    assert f"[({space}, {{'data': 'tea'}})] {space} ([('memories',)], [{space}])" in answer.text


@pytest.mark.parametrize("field", ["user_id: str", 'user_id: str = "default"'])
async def test_a_context_that_has_a_user_gets_the_asker(team, own, field):
    own(f"""
        @dataclass
        class Context:
            {field}

        def who(state, runtime):
            return {{"messages": [("ai", "You are " + runtime.context.user_id)]}}

        graph = StateGraph(MessagesState, context_schema=Context).add_node(who).add_edge(START, "who")
    """)
    await team.start()
    assert f"You are {MAX.id}" in (await team.ask("@Sayso mine: who am I?", by=MAX)).text


async def test_continue_carries_a_graph_on_from_its_limit(team, model, own):
    own("""
        class State(TypedDict):
            topic: str
            joke: str

        def draft(state):
            return {"joke": ChatOpenAI(model="m").invoke("draft " + state["topic"]).text}

        def polish(state):
            return {"joke": ChatOpenAI(model="m").invoke("polish " + state["joke"]).text}

        graph = StateGraph(State).add_sequence([draft, polish]).add_edge(START, "draft")
    """)
    await team.start('[graphs.mine]\ninput = "topic"\n[budgets.mine]\nsteps = 1')
    model.script(lambda request: request.last_user_text)
    limited = await team.ask("@Sayso mine: cats")
    assert "Say “continue”" in limited.text
    assert "draft cats" in limited.text
    assert "polish draft cats" in (await team.ask("continue", limited)).text
    await team.ask("continue", limited)  # nothing is left, so it is a request like any other
    assert model.requests[-1].last_user_text == "draft continue"


async def test_a_hosts_tool_that_invokes_a_model_is_held_to_the_budget(team, model, own):
    own(
        """
        @tool
        def think() -> str:
            "Thinks hard."
            return " ".join(ChatOpenAI(model="m").invoke("think").text for _ in range(6))

        think.metadata = {"risk": "read"}
        """,
        graph=False,
    )
    await team.start('[extensions]\ntools = ["own_code:think"]\n[budgets.assistant]\nsteps = 3')
    model.queue(call("think"))
    model.script(lambda request: "Hm.")
    assert "step limit of 3" in (await team.ask("@Sayso think")).text
    assert len(model.requests) == 3
    assert await team.sql("SELECT steps FROM requests") == [{"steps": 3}]


async def test_the_reply_to_a_built_in_graph_reaches_it_in_another_graphs_thread(team, model, own):
    own(ECHO)
    await team.start(f'[channels.{GENERAL.id}]\ngraph = "mine"')
    model.queue(NOWHERE, NOWHERE)
    asked = await team.ask("@Sayso travel: two days away")
    assert "Where would you like to go?" in asked.text
    assert "I need a destination" in (await team.ask("never mind", asked)).text
    assert "echo hello" in (await team.ask("hello", asked)).text


async def test_a_graph_gets_the_text_of_small_files_and_the_person_hears_of_the_rest(
    team, workspace, model, own
):
    own("""
        def read(state):
            return {"messages": [ChatOpenAI(model="m").invoke(state["messages"])]}

        graph = StateGraph(MessagesState).add_node(read).add_edge(START, "read")
    """)
    await team.start()
    model.script("Read.")
    root = team.say("the figures", by=MAX, files={"sales.csv": b"region,amount\nNorth,1\nTotal,1\nSouth,2\n"})
    files = {
        "terms.docx": word("Terms", "Net thirty days"),
        "long.txt": b"x" * (MAX_FILE_CHARACTERS + 1),
        "book.xlsx": workbook(S=[["a"], [1]]),
    }
    await team.ask("@Sayso mine: check these", root, files=files)

    earlier, request = (message["content"] for message in model.requests[0].messages)
    assert '<file name="sales.csv">\n    region,amount\n    North,1' in earlier
    assert "run_python" not in earlier
    assert request.startswith("check these\n\n")
    assert '<file name="terms.docx">\n# Terms\n\nNet thirty days\n</file>' in request
    assert "xxx" not in request
    told = workspace.answers(root)[0].text
    assert "not given long.txt" in told
    assert '<file name="book.xlsx">\n# Sheet: S\na\n1\n</file>' in request

    await team.ask("@Sayso thanks", root)
    assert model.requests[1].last_user_text == "thanks"


async def test_a_file_reaches_a_graph_without_messages_and_its_question(team, own):
    own("""
        from langgraph.types import interrupt

        class State(TypedDict):
            ticket: str
            summary: str

        def triage(state):
            return {"summary": state["ticket"] + interrupt("And the log?")}

        graph = StateGraph(State).add_node(triage).add_edge(START, "triage")
    """)
    await team.start('[graphs.mine]\ninput = "ticket"')
    asked = await team.ask("@Sayso mine: it broke", files={"report.txt": b"since Monday"})
    answer = await team.ask("here", asked, files={"app.log": b"disk full"})
    assert "since Monday" in answer.text
    assert "disk full" in answer.text


async def test_the_files_that_a_graph_leaves_are_posted_once_where_the_host_opts_in(team, workspace, own):
    own("""
        class State(MessagesState):
            files: dict

        def write(state):
            name = state["messages"][-1].text
            made = {f"/out/{name}.md": {"content": ["# Plan", name]}, "/large_tool_results/1": "scratch"}
            return {"messages": [("ai", "Written.")], "files": state.get("files", {}) | made}

        graph = StateGraph(State).add_node(write).add_edge(START, "write")
    """)
    await team.start()
    await team.answer(root := team.say("@Sayso mine: one"))
    await team.restart('[graphs.mine]\nfiles = "files"')
    await team.ask("@Sayso two", root)
    posted = [(file.name, file.content) for each in workspace.answers(root) for file in each.files]
    assert posted == [("two.md", b"# Plan\ntwo")]
