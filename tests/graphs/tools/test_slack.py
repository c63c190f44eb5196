"""The Slack tools apart from Slack: sources, the turn's clock and budget, and their arguments."""

from datetime import UTC, datetime, timedelta
from itertools import repeat
from types import SimpleNamespace

import pytest
from langchain_core.language_models.fake_chat_models import GenericFakeChatModel

from graphs.llm.calls import offered
from graphs.llm.prices import Prices
from graphs.runtime import budget
from graphs.runtime.budget import Budget, Limits
from graphs.runtime.sizes import Sizes
from graphs.runtime.sources import OUTSIDE, ThreadSource
from graphs.runtime.workspace import Place, Reading, SlackMessage
from graphs.tools.slack.tools import slack_tools
from tests.support.graphs import call_tool, make_context

HERE, BOARD = Place("C1", "#here", "channel"), Place("C2", "#board", "private_channel")


def said(place, number=0):
    time = datetime(2026, 3, 2, tzinfo=UTC) + timedelta(minutes=number)
    return SlackMessage(place, time, "Al", "word " * 20, f"https://a.slack.com/archives/{place.id}/p{number}")


def finding(threads, meanwhile=lambda: None):
    async def found(*_):
        meanwhile()
        return Reading(threads)

    return SimpleNamespace(read=found, search=found)


async def run(name, args, context, writes="A note [m1]"):
    [tool] = [
        each for each in slack_tools(GenericFakeChatModel(messages=repeat(writes))) if each.name == name
    ]
    return (await call_tool(tool, args, context)).result.text


def test_none_is_offered_without_a_workspace():
    assert [offered(tool, make_context()) for tool in slack_tools(None)] == [False] * 4


@pytest.mark.parametrize(("name", "args"), [("read_slack", {"where": "x"}), ("search_slack", {"query": "x"})])
async def test_other_conversations_become_sources(name, args):
    context = make_context(workspace=finding([[said(HERE)], [said(BOARD)]]))
    await run(name, args, context)
    assert context.sources.all == {OUTSIDE, ThreadSource("C2", "#board", private=True)}


async def test_a_long_read_leaves_the_turn_its_time(monkeypatch):
    clock, cutoffs = [0.0], []
    monkeypatch.setattr(budget, "time", SimpleNamespace(monotonic=lambda: clock[0]))

    def seven_minutes_pass():
        clock[0] += 420
        cutoffs.append(context.budget.seconds_until_cutoff)

    context = make_context(workspace=finding([[said(HERE, n) for n in range(500)]], seven_minutes_pass))
    clock[0] += 10
    assert "A note" in await run("read_slack", {"where": "x"}, context)
    assert cutoffs[0] > 0
    clock[0] += 5
    assert context.budget.seconds_left == 285


async def test_every_link_of_a_long_result_is_known():
    messages = [said(HERE, n) for n in range(700)]
    context = make_context(workspace=finding([messages]), sizes=Sizes(result_characters=200_000))
    await run("read_slack", {"where": "x"}, context)
    assert all(context.links.known(message.link) for message in messages)


async def test_what_the_budget_leaves_out_is_said_and_long_notes_still_fit():
    context = make_context(
        workspace=finding([[said(HERE, n)] for n in range(1000)]),
        budget=Budget({"assistant": Limits(tokens=20_000)}, Prices({})),
    )
    result = await run("read_slack", {"where": "x"}, context, writes="A note [m1]\n" * 2000)
    [told] = context.output.told
    assert "I had to leave out or cut short 7" in told
    assert told in result
    assert result.endswith("[These notes were cut short.]\n</notes>")


@pytest.mark.parametrize(
    "period",
    [{"since": "2999-01-01"}, {"since": "2026-03-02", "until": "2026-03-01"}, {"until": "9999-12-31"}],
)
async def test_an_impossible_period_is_refused(period):
    result = await run("read_slack", {"where": "x"} | period, make_context(workspace=finding([])))
    assert result.startswith(f"Error: {next(iter(period))} must be")
