"""What the model is told, how much of it, and that the start of its prompt stays the same."""

import json
import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.playground.workspace import MAX, MIA
from tests.support.cards import mail
from tests.support.model import call, json_reply

STRONG = {"SAYSO_MODEL_PROFILE": "strong", "SAYSO_MODEL_WINDOW": "400000"}


def notes(request):
    return [text for text in request.texts("user") if text.startswith("<context>")]


@pytest.mark.parametrize("env", [{}, STRONG], ids=["small", "strong"])
async def test_the_model_knows_the_time_the_place_and_its_limits(team, workspace, model, env):
    await team.start(TAVILY_API_KEY="", **env)
    model.script("Hello.")
    days = {f"{datetime.now(ZoneInfo(MIA.tz)):%A %Y-%m-%d}"}
    await team.ask("hi", where=workspace.dm(MIA))
    days.add(f"{datetime.now(ZoneInfo(MIA.tz)):%A %Y-%m-%d}")

    [request] = model.requests
    [note] = notes(request)
    assert re.search(rf"Now: ({'|'.join(days)}) \d\d:\d\d in {MIA.tz}", note)
    assert "a direct message, which only Mia reads" in note
    assert ("10 model calls and 5 minutes" in note) == (env == STRONG)
    assert re.search("(?i)typed words", request.system_text)
    [cannot] = re.findall("you cannot (.*)", request.system_text)
    assert ("search or read the web" in cannot, "send mail" in cannot) == (True, False)
    assert ("Use run_python for every calculation" in request.system_text) == (not env)


async def test_each_prompt_begins_with_the_whole_of_the_one_before(team, workspace, model, tavily):
    tavily.add_page("https://tea.example/sencha", "Sencha", "Steep sencha with care.")
    await team.start(**STRONG)
    model.queue("Hello.", call("remember", fact="We drink tea"), "Noted.", mail(), "Sent.", "Hello, Max.")
    first = team.say("@Sayso hi")
    await team.answer(first)
    await team.ask("remember that we drink tea", first)
    mailing = team.say("mail Lee", first)
    await workspace.click(MIA, await team.card(mailing), "Approve")
    await team.answer(mailing)
    await team.restart(**STRONG)
    await team.ask("@Sayso hello", first, by=MAX)
    model.script(
        lambda request: {
            "ResearchGaps": json_reply({"gaps": [], "questions": []}),
            "ResearchCritique": json_reply({"supported": True, "problems": []}),
            None: "DONE" if request.tool_names else "Steep it with care [1].",
        }.get(request.schema_name, json_reply({"questions": ["sencha"]}))
    )
    await team.ask("@Sayso research: sencha", first)

    bodies = [request.body for request in model.requests if request.tool_names]
    assert len(bodies) == 7
    assert len({json.dumps(body["tools"]) for body in bodies}) == 1
    for earlier, later in zip(bodies, bodies[1:], strict=False):  # noqa: RUF007
        assert later["messages"][: len(earlier["messages"])] == earlier["messages"]
    assert "".join(notes(model.requests[-1])).count("- Mia: We drink tea") == 1


CONTRACT = "".join(f"Clause {number}. {'The parties agree. ' * 158}\n" for number in range(1, 61))


def reads_to_the_end(request):
    if "Summarise this conversation" in request.system_text:
        return "A summary."
    if onward := re.search(
        r"Read on with part=(\d+)", "".join(request.tool_results) or "Read on with part=1"
    ):
        is_follow_up = "first clause" in request.last_user_text
        return "Yes." if is_follow_up else call("read_file", name="contract.txt", part=int(onward[1]))
    return "Read."


async def test_a_long_contract_stays_whole_for_a_model_with_a_large_window(team, model):
    await team.start(**STRONG)
    model.script(reads_to_the_end)
    asked = team.say("@Sayso what does the last clause say?", files={"contract.txt": CONTRACT.encode()})
    assert (await team.answer(asked)).text == "Read."
    await team.ask("and the first clause?", asked)

    assert len(CONTRACT) > 180_000
    assert all(f"Clause {number}." in model.requests[-1].text for number in range(1, 61))


@pytest.mark.parametrize(
    ("toml", "env"), [("", {}), ("[assistant]\nresult_cap = 16000", STRONG)], ids=["unknown", "the host's"]
)
async def test_sizes_stay_for_an_unknown_model_and_where_the_host_has_set_them(team, model, toml, env):
    await team.start(toml, **env)
    model.queue(call("read_file", name="contract.txt"), "Read.")
    await team.ask("@Sayso read it", files={"contract.txt": CONTRACT.encode()})
    assert model.requests[-1].tool_results[0].startswith("[Part 1 of 23.")


async def test_a_first_request_waits_for_no_look_up(team, workspace, model):
    await team.start()
    model.script("Hello.")
    before = len(workspace.calls)
    await team.ask("@Sayso hi")
    assert "Guests or other organisations" in model.requests[0].text
    assert [
        each.method for each in workspace.calls[before:] if each.method.startswith(("users", "conv"))
    ] == []
