"""Every kind of tool, free or approved, with every way to end. And what happens around a call that runs."""

import dataclasses
import sys

import pytest

from bot.playground.workspace import MAX, MIA
from tests.support.cards import asks_about, card_with, is_card, mail, propose, reports
from tests.support.model import call, calls, error, json_reply, say
from tests.support.serving import Hold

TOOLS = '''
import asyncio
from pathlib import Path
from typing import Any

from langchain.tools import ToolRuntime, tool
from langchain_core.messages import ToolMessage
from langchain_core.tools import ToolException
from langgraph.types import Command, interrupt


def note(line):
    with Path("notes").open("a") as notes:
        notes.write(f"{line}\\n")


async def work(how):
    note("worked")
    if how == "error":
        raise ToolException("the printer is out of paper")
    if how == "timeout":
        await asyncio.Future()
    return "the result"


@tool
async def plain(how: str) -> str:
    """Work."""
    return await work(how)


@tool
async def asking(how: str) -> str:
    """Ask, then work."""
    colour = interrupt({"approval": "Which colour?"})
    return f"{await work(how)} in {colour}"


@tool
async def commanding(how: str, runtime: ToolRuntime[Any, Any]) -> Command:
    """Work, and change the state."""
    message = ToolMessage(await work(how), tool_call_id=runtime.tool_call_id)
    return Command(update={"messages": [message], "saved": {"kept": "by the command"}})


@tool
def kept(runtime: ToolRuntime[Any, Any]) -> str:
    """Read the state."""
    return runtime.state.get("saved", {}).get("kept", "nothing")


def preview(args):
    note(f"previewed {args['what']}")
    if Path(f"{args['what']} is down").exists():
        raise ConnectionError("no route")
    return "An effect"


@tool
def previewed(what: str) -> str:
    """Work."""
    return f"did {what}"


for each in (plain, asking, commanding):
    each.metadata = {"risk": "write", "timeout": 0.3}
kept.metadata = {"risk": "read"}
previewed.metadata = {"preview": preview}
ALL = [plain, asking, commanding, kept, previewed]
'''
EXTENSIONS = '[extensions]\ntools = ["gate_tools.py:ALL"]\n'

each_way = pytest.mark.parametrize("approved", [False, True], ids=["free", "approved"])


@pytest.fixture(autouse=True)
def notes(team, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    (team.folder / "gate_tools.py").write_text(TOOLS)
    (file := team.folder / "notes").touch()
    yield lambda: file.read_text().splitlines()
    sys.modules.pop("gate_tools", None)


def policy(tool, approved):
    return f'[tools.{tool}]\napproval = "{"always" if approved else "never"}"\n'


async def ask(team, text, thread=None, *, approved):
    asked = team.say(text, thread)
    if approved:
        await team.workspace.click(MIA, await team.card(asked), "Approve")
    return asked


async def states(team):
    return [each["state"] for each in await team.sql("SELECT state FROM approvals ORDER BY created_at")]


async def assert_the_thread_goes_on(team, model, asked):
    model.queue("Still here.")
    assert (await team.ask("and now?", asked)).text == "Still here."
    assert model.refusals == []
    await team.workspace.until(lambda: not any("Deny" in m.labels for m in team.workspace.answers(asked)))


@pytest.mark.parametrize("ending", ["result", "error", "timeout"])
@each_way
@pytest.mark.parametrize("tool", ["plain", "asking", "commanding"])
async def test_a_tool_runs_once_and_the_model_hears_how_it_ended(team, model, notes, tool, approved, ending):
    await team.start(EXTENSIONS + policy(tool, approved))
    model.queue(call(tool, how=ending), reports)
    asked = await ask(team, "@Sayso see to it", approved=approved)
    if tool == "asking":
        assert "Which colour?" in (await team.answer(asked)).text
        assert notes() == []
        model.queue(call(tool, how=ending), reports)
        asked = await ask(team, "teal", asked, approved=approved)

    told = {
        "result": "Told: the result in teal" if tool == "asking" else "Told: the result",
        "error": "Told: Error: the printer is out of paper",
        "timeout": "Told: Outcome unknown" if approved else "Told: Error: It took too long",
    }
    assert (await team.answer(asked)).text.startswith(told[ending])
    assert notes() == ["worked"]
    recorded = {"result": "done", "error": "failed", "timeout": "unknown"}[ending]
    assert (await states(team))[-1:] == [recorded] * approved
    if (tool, ending) == ("commanding", "result"):
        model.queue(call("kept"), reports)
        assert (await team.ask("what is kept?", asked)).text == "Told: by the command"
    await assert_the_thread_goes_on(team, model, asked)


@pytest.mark.parametrize("ending", ["result", "error", "timeout"])
@each_way
async def test_a_graph_gates_its_own_calls_and_keeps_its_result(
    team, workspace, model, smtp, approved, ending
):
    # The tool timeout is for tools. A graph has the turn's time.
    limits = '[assistant]\ntool_timeout = "0.01s"\n' + '[budgets.task]\ntime = "3s"\n' * (ending == "timeout")
    await team.start(limits + policy("task", approved))
    review = {
        "result": json_reply({"met": True, "missing": "", "answer": "The whole report."}),
        "error": error(401),
        "timeout": say("never").held(Hold()),
    }
    model.queue(json_reply({"steps": ["Mail Lee"]}), mail(), "Mailed.", review[ending])
    asked = await ask(team, "@Sayso task: tell Lee", approved=approved)
    await workspace.click(MIA, await card_with(workspace, asked, "lee@example.com"), "Approve")

    answer = (await team.answer(asked)).text
    assert {"result": "The whole report.", "error": "API key", "timeout": "time limit"}[ending] in answer
    assert "Send an email" in answer
    assert len(smtp.mails) == 1
    assert await states(team) == ["done" if ending == "result" else "unknown"] * approved + ["done"]
    await assert_the_thread_goes_on(team, model, asked)


async def test_only_the_next_message_answers_a_tools_question(team, model, notes):
    await team.start(EXTENSIONS)
    model.queue(call("asking", how="result"), call("asking", how="result"), reports, "Fine.")
    asked = team.say("@Sayso see to it")
    assert "Which colour?" in (await team.answer(asked)).text
    await team.ask("never mind", asked)
    model.queue(call("asking", how="result"), reports)
    assert "Which colour?" in (await team.ask("try again", asked)).text
    assert notes() == []


async def test_a_replys_calls_open_together_and_a_decision_leaves_the_others_alone(
    team, workspace, model, notes
):
    await team.start(EXTENSIONS)
    model.queue(
        calls(call("previewed", what="first"), call("kept"), call("previewed", what="second")), reports
    )
    asked = team.say("@Sayso do both")
    first, second = [await card_with(workspace, asked, f"what: {what}") for what in ("first", "second")]
    opened = await team.sql("SELECT batch FROM approvals")
    assert len({each["batch"] for each in opened}) == 1
    assert len(await team.sql("SELECT DISTINCT xmin::text FROM audit")) == 1  # one transaction

    (outage := team.folder / "second is down").touch()
    await workspace.click(MIA, first, "Approve")
    await team.shows(first, "Done")
    await team.shows(second, "(done)")
    outage.unlink()
    await workspace.click(MIA, second, "Approve")

    assert (await team.answer(asked)).text == "Told: did first | nothing | did second"
    assert notes() == ["previewed first", "previewed second"] * 2


async def test_an_approved_call_whose_preview_breaks_is_asked_for_again(team, workspace, model):
    await team.start(EXTENSIONS)
    asked, card = await propose(team, model, call("previewed", what="it"))
    (outage := team.folder / "it is down").touch()
    await workspace.click(MIA, card, "Approve")
    await asks_about(workspace, card, "could not be checked")
    outage.unlink()
    await workspace.click(MIA, card, "Approve")
    assert (await team.answer(asked)).text == "Told: did it"


async def test_the_turns_clock_lets_a_started_action_finish(team, workspace, model, smtp):
    await team.start('[budgets.assistant]\ntime = "2s"')
    asked, card = await propose(team, model)
    sending = smtp.hold()
    await workspace.click(MIA, card, "Approve")
    await sending.reached()
    # Another turn, begun later with the same limit, shows that the first one's time is up.
    model.queue(say("never").held(Hold()))
    assert "time limit" in (await team.ask("@Sayso wait for it", by=MAX)).text
    sending.release()

    answer = (await team.answer(asked)).text
    assert "Sent to lee@example.com" in answer
    assert "time limit" in answer
    assert await states(team) == ["done"]


@pytest.mark.parametrize("change", [{"deleted": True}, {"is_restricted": True}], ids=["deactivated", "guest"])
async def test_nothing_runs_for_a_requester_who_has_lost_access(team, workspace, model, smtp, change):
    await team.start(f'[tools.send_email]\napprovers = "{MAX.id}"')
    asked, card = await propose(team, model)
    workspace.add(dataclasses.replace(MIA, **change))
    await workspace.click(MAX, card, "Approve")

    await team.shows(card, "may no longer use Sayso")
    await team.answer(asked)
    assert (smtp.mails, model.requests[-1].tool_names) == ([], [])


async def test_a_failure_after_an_action_says_what_ran(team, workspace, model, smtp):
    await team.start()
    asked, card = await propose(team, model)
    model.queue(error(401))
    await workspace.click(MIA, card, "Approve")

    answer = (await team.answer(asked)).text
    assert "Send an email: done" in answer
    assert "Sent to lee@example.com" in answer
    assert "refused the API key" in answer
    assert len(list(filter(is_card, workspace.answers(asked)))) == 1
