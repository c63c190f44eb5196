"""What the assistant does after a graph of its own, and handing a request to a host's graph."""

import json
import sys

import pytest

from bot.playground.workspace import MAX, MIA
from tests.support.cards import is_card, mail, reports
from tests.support.model import call, error, json_reply

REPORT = "Steep it with care [1]."
STRONG = {"SAYSO_MODEL_PROFILE": "strong"}


@pytest.fixture
def then(model, tavily):
    """The assistant's replies, in order. Research gets its own."""
    tavily.add_page("https://tea.example/sencha", "Sencha", "Steep sencha with care.")
    replies = []
    research = {
        "ResearchGaps": json_reply({"gaps": [], "questions": []}),
        "ResearchCritique": json_reply({"supported": True, "problems": []}),
        None: REPORT,
    }

    @model.script
    def reply(request):
        if not request.tool_names:
            return research.get(request.schema_name, json_reply({"questions": ["sencha"]}))
        chosen = replies.pop(0)
        return chosen(request) if callable(chosen) else chosen

    return replies


async def test_research_and_then_a_mail_does_both(team, workspace, smtp, then):
    await team.start()
    then += [
        call("research", request="sencha"),
        lambda request: mail(body=request.tool_results[0][:23]),
        reports,
    ]
    asked = team.say("@Sayso research sencha and then mail it to Lee")
    card = await team.card(asked)
    [report] = [
        m for m in workspace.answers(asked) if "https://tea.example/sencha" in m.text and not is_card(m)
    ]
    assert report.ts < card.ts
    await team.restart()
    await workspace.click(MIA, card, "Approve")

    assert (await team.answer(asked)).text.startswith("Told: Sent to")
    assert [each.body.strip() for each in smtp.mails] == [REPORT]
    assert sum("tea.example/sencha" in message.text for message in workspace.answers(asked)) == 1


@pytest.mark.parametrize(
    ("env", "reply", "ending"),
    [
        (STRONG, "DONE", "tea.example/sencha"),
        (STRONG, "En bref : avec soin.", "En bref : avec soin."),
        ({}, "Here it is again, in my own words.", "tea.example/sencha"),
        ({}, error(401), "check OPENAI_API_KEY"),
    ],
    ids=["nothing more", "more in words", "a small model's echo", "a failure"],
)
async def test_the_report_is_posted_as_it_was_checked(team, workspace, then, env, reply, ending):
    await team.start(**env)
    then += [call("research", request="sencha"), reply]
    answer = await team.ask("@Sayso look into sencha")
    assert REPORT in answer.text
    assert ending in answer.text.splitlines()[-1]
    assert "DONE" not in json.dumps([each.args for each in workspace.calls])


REFUNDS = """
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import interrupt

def refund(state):
    order = interrupt(f"You said: {state['messages'][-1].text}. Which order?")
    return {"messages": [("ai", f"Refunded {order}.")]}

graph = StateGraph(MessagesState).add_node(refund).add_edge(START, "refund")
"""


@pytest.fixture
def project(team, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    (team.folder / "handoff_refunds.py").write_text(REFUNDS)
    entry = {"path": "./handoff_refunds.py:graph", "description": "Refunds an order."}
    (team.folder / "langgraph.json").write_text(json.dumps({"graphs": {"refunds": entry}}))
    yield
    sys.modules.pop("handoff_refunds", None)


async def test_a_hosts_graph_is_offered_only_where_it_opts_in(team, model, project):
    await team.start()
    model.script("Hello.")
    await team.ask("@Sayso hi")
    assert "refunds" not in model.requests[-1].tool_names


async def test_a_hosts_graph_takes_a_request_over_and_gets_the_reply_to_its_question(team, model, project):
    await team.start("[graphs.refunds]\nhandoff = true")
    model.queue(call("refunds", request="refund the kettle"), "Hello, Max.")
    asked = team.say("@Sayso I want my money back")
    assert "You said: refund the kettle. Which order?" in (await team.answer(asked)).text
    [offered] = [
        each["function"] for each in model.requests[0].body["tools"] if each["function"]["name"] == "refunds"
    ]
    assert offered["description"].startswith("Refunds an order.")

    assert (await team.ask("1042", asked)).text.endswith("Refunded 1042.")
    assert (await team.ask("@Sayso hi", asked, by=MAX)).text == "Hello, Max."
    assert "Refunded 1042." in model.requests[-1].text
    assert model.refusals == []
