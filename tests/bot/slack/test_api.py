"""How calls wait after Slack has limited their rate."""

import asyncio

import pytest

from bot.playground.workspace import ADA, MAX, MIA, Workspace
from bot.slack import api as slack_api
from bot.slack.api import open_api


@pytest.fixture
async def workspace():
    async with Workspace() as workspace:
        yield workspace


@pytest.fixture
async def api(workspace):
    env = workspace.env()
    async with open_api(env["SLACK_BOT_TOKEN"], env["SLACK_API_URL"]) as api:
        yield api


async def test_calls_that_waited_go_in_order(api, workspace):
    api.pacer.back_off("users.info", 0.05)
    people = [MAX.id, MIA.id, ADA.id] * 3
    await asyncio.gather(*(api.call("users.info", user=person) for person in people))
    assert [call.args["user"] for call in workspace.calls_to("users.info")] == people


async def test_a_stalled_call_does_not_hold_up_those_behind_it(api, workspace, monkeypatch):
    monkeypatch.setattr(slack_api, "HOLD_SECONDS", 0.05)
    api.pacer.back_off("users.info", 0.05)
    stall = workspace.fault("users.info", stall=True, when=lambda args: args["user"] == MIA.id)
    first, second = (asyncio.create_task(api.call("users.info", user=each.id)) for each in (MIA, MAX))
    assert (await second)["user"]["id"] == MAX.id
    assert not first.done()
    stall.release()
    assert (await first)["user"]["id"] == MIA.id
    assert len(workspace.calls_to("users.info")) == 2
