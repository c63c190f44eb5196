"""An MCP server with hundreds of tools, some of them broken, through the whole bot."""

import json

import pytest

from bot.playground.workspace import MIA
from tests.support.mcp import ScriptedMcp, image, listed
from tests.support.model import call, json_reply

CHART = {
    "oneOf": [{"properties": {"ids": {"type": "array"}, "style": {"$ref": "#/gone"}}, "required": ["ids"]}]
}
DRAW = call("call_tool", name="crm_draw_chart", arguments={"ids": [7]})


@pytest.fixture
async def remote(monkeypatch):
    monkeypatch.setattr("bot.extensions.mcp.START_SECONDS", 90)
    tools = [listed("draw_chart", CHART, "Draws the sales funnel."), listed("odd", {"type": "array"})]
    async with ScriptedMcp(tools) as remote:
        remote.result = {"content": [image()], "structuredContent": {"won": 12}}
        yield remote


def with_hundreds(remote):
    remote.tools += [listed(f"filler_{n}") for n in range(300)]
    return f'[mcpServers.crm]\nurl = "{remote.url}"'


def sees_the_result(request):
    *_, result, carrier = request.messages
    return '{"won": 12}' in result["content"] and carrier["content"][1]["type"] == "image_url"


async def approve(team, asked, answer):
    card = await team.card(asked)
    await team.workspace.click(MIA, card, "Approve")
    await team.workspace.until(lambda: any(answer in m.text for m in team.workspace.answers(asked)))


async def test_broken_schemas_do_not_fail_a_greeting(team, model, remote):
    await team.start(f'[mcpServers.crm]\nurl = "{remote.url}"')
    model.queue("Hello.")
    assert "Hello." in (await team.ask("@Sayso hello")).text
    assert [name for name in model.requests[0].tool_names if name.startswith("crm")] == ["crm_draw_chart"]


async def test_a_found_tool_is_approved_as_itself_and_its_image_is_seen(team, model, remote):
    await team.start(with_hundreds(remote))
    model.queue(call("search_tools", query="funnel"), DRAW, "Twelve were won.")
    await approve(team, team.say("@Sayso show the funnel"), "Twelve were won.")

    first, second, last = model.requests
    assert json.loads(second.tool_results[0])["name"] == "crm_draw_chart"
    assert first.body["tools"] == second.body["tools"]
    assert set(last.tool_names) - set(first.tool_names) == {
        "search_file",
        "view_page",
    }  # the image is an attachment now
    assert last.messages[-3]["tool_calls"][0]["function"] == {
        "name": "call_tool",
        "arguments": DRAW.tool_calls[0].arguments,
    }
    assert sees_the_result(last)
    assert remote.calls == [("draw_chart", {"ids": [7]})]
    assert await team.sql("SELECT tool, args FROM approvals") == [
        {"tool": "crm_draw_chart", "args": {"ids": [7]}}
    ]
    pixels = "SELECT true FROM checkpoint_blobs WHERE position(%(data)s::bytea IN blob) > 0"
    assert await team.sql(pixels, data=image()["data"]) == []


async def test_a_task_plans_with_found_tools_and_records_the_real_one(team, model, remote):
    await team.start(with_hundreds(remote))
    met = json_reply({"met": True, "missing": "", "answer": "Drawn."})
    model.queue(json_reply({"steps": ["Draw it"]}), call("search_tools", query="chart"), DRAW, "Twelve.", met)
    await approve(team, team.say("@Sayso task: draw the funnel"), "Crm draw chart")
    await model.requests.wait_for(5)
    assert "crm (301)" in model.requests[0].text
    assert "crm_draw_chart: Draws the sales funnel." in model.requests[0].text
    assert sees_the_result(model.requests[3])
    assert "Crm draw chart `7`: done" in model.requests[4].text
