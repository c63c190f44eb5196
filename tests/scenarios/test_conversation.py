"""Whom the bot answers, in what order, and what the model is told."""

import json
import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.playground.workspace import ADA, BOT, FINANCE, GENERAL, GUS, MAX, MIA, OTTO, PARTNERS
from tests.support.model import call, error, say
from tests.support.outside import SHARED
from tests.support.serving import Hold

PAYLOADS = SHARED / "slack/payloads"


@pytest.fixture(autouse=True)
def _echo(model):
    model.script(lambda request: f"Heard {request.last_user_text}")


def heard(model):
    return [request.last_user_text for request in model.requests]


async def settled(workspace):
    await workspace.until(lambda: all(delivery.acked for delivery in workspace.deliveries))


@pytest.mark.parametrize("transport", ["socket", "http"])
async def test_each_kind_of_place_is_answered_once_in_its_thread(team, workspace, model):
    await team.start()
    places = [GENERAL, FINANCE, workspace.dm(MIA, MAX)]
    questions = [team.say("@Sayso hello", where=place) for place in places]
    questions.append(team.say("hello", where=workspace.dm(MIA)))
    for question in questions:
        await team.answer(question)
        for delivery in workspace.deliveries_of(question):
            workspace.redeliver(delivery)
    await settled(workspace)

    for question in questions:
        await team.ask("and again", question)
        assert [each.text for each in workspace.answers(question)] == [
            "Heard Mia: hello",
            "Heard Mia: and again",
        ]
    assert len(model.requests) == 8


async def test_turns_run_in_order_while_other_threads_go_on(team, workspace, model):
    await team.start()
    model.queue(say("The first.").held(hold := Hold()))
    first = team.say("@Sayso one")
    await hold.reached()
    team.say("two", first)
    team.say("@Sayso three", first, by=MAX)
    await settled(workspace)

    await team.ask("@Sayso elsewhere")
    hold.release()

    await team.answer(first, 3)
    assert [each.text for each in workspace.answers(first)] == [
        "The first.",
        "Heard Mia: two",
        "Heard Max: three",
    ]
    assert model.requests[1].said() == ["Mia: elsewhere"]
    assert "elsewhere" not in model.requests[-1].text


async def test_the_bot_stays_out_of_peoples_talk_and_reads_it_when_asked(team, workspace, model):
    await team.start()
    first = await team.ask("@Sayso hello")
    team.say("what do you think, @Max?", first)
    team.say("I think Tuesday", first, by=MAX)
    await settled(workspace)
    team.say("Tuesday it is", first)
    workspace.post(GENERAL, {"bot_id": "B1", "username": "Pager", "text": f"<@{BOT.id}> disk is full"}, first)
    await settled(workspace)
    stored = json.dumps(await team.sql("SELECT message FROM requests"))

    await team.ask("@Sayso which day?", first)

    assert heard(model) == ["Mia: hello", "Mia: which day?"]
    assert "Tuesday" not in stored
    missed = model.requests[-1].said()[-2].splitlines()[1:]
    assert missed[:3] == ["Mia: what do you think, @Max?", "Max: I think Tuesday", "Mia: Tuesday it is"]
    assert missed[3].startswith("Pager (app): ")
    assert len(missed) == 4


async def test_a_bots_message_does_not_take_the_floor(team, workspace, model):
    await team.start()
    first = await team.ask("@Sayso hello")
    workspace.post(GENERAL, {"bot_id": "B1", "username": "Pager", "text": "disk is full"}, first)
    await settled(workspace)
    await team.ask("what was that?", first)
    assert "Pager (app): disk is full" in model.requests[-1].text


async def test_a_long_thread_is_read_from_its_root_and_its_end(team, workspace, model):
    workspace.rules.page_size = 15
    await team.start()
    root = team.say("The plan is called Heron", by=MAX)
    for number in range(60):
        team.say(f"note {number} " + "x" * 900, root, by=ADA)
    await team.ask("@Sayso sum up", root)

    missed = model.requests[0].said()[0]
    assert (
        missed.index("Heron") < missed.index("left out") < missed.index("note 58 ") < missed.index("note 59 ")
    )
    assert len(missed) < 25_000


async def test_a_thread_that_slack_will_not_give_is_read_at_the_next_turn(team, workspace, model):
    await team.start()
    root = team.say("The plan is called Heron", by=MAX)
    workspace.fault("conversations.replies", error="missing_scope")
    await team.ask("@Sayso which plan?", root)
    await team.ask("and now?", root)
    assert "could not be read" in model.requests[0].text
    assert "Heron" in model.requests[1].text


async def test_a_mention_that_an_edit_adds_is_answered_once(team, workspace, model):
    await team.start()
    for place in (GENERAL, workspace.dm(MIA, MAX)):
        message = team.say("hello", where=place)
        workspace.edit(message, "@Sayso hello")
        await team.answer(message)
        workspace.edit(message, "@Sayso hello there")
        await settled(workspace)
        await team.ask("next", message)
    assert heard(model) == ["Mia: hello", "Mia: next"] * 2


async def test_the_floor_goes_to_whoever_was_answered_last(team, workspace, model):
    await team.start()
    model.queue(call("send_email", to=["max@example.com"], subject="Hello", body="Hello"))
    card = await team.card(first := team.say("@Sayso mail it"))
    team.say("the budget is 4711", first, by=ADA)
    await team.ask("@Sayso what waits?", first, by=MAX)
    await workspace.click(MIA, card, "Approve")
    await team.answer(first, 2)
    await team.restart()

    team.say("and now?", first)
    await team.answer(first, 3)
    assert model.requests[-1].last_user_text == "Mia: and now?"
    assert "4711" in model.requests[-1].text


async def test_stopping_a_turn_gives_nobody_the_floor_and_loses_no_context(team, workspace, model):
    await team.start()
    root = team.say("The plan is called Heron", by=MAX)
    reading = workspace.fault("conversations.replies", stall=True)
    team.say("@Sayso sum up", root)
    await workspace.until(lambda: reading.hits)
    await team.ask("@Sayso stop", root, by=ADA)
    team.say("please do not use the bot for this", root, by=ADA)
    await settled(workspace)

    await team.ask("@Sayso which plan?", root)
    assert heard(model) == ["Mia: which plan?"]
    assert "Heron" in model.requests[0].text


async def test_a_refused_request_is_read_like_any_other_message(team, model):
    await team.start()
    first = await team.ask("@Sayso hello")
    team.say("@Sayso when is the launch?", first, by=GUS)
    await team.notice(GUS, "cannot use Sayso")
    await team.ask("@Sayso please answer Gus", first)
    assert "Gus: when is the launch?" in model.requests[-1].text


async def test_a_link_in_the_hosts_instructions_stays_a_link(team, model):
    await team.start('[assistant]\ninstructions = "The handbook is at https://example.com/handbook."')
    model.queue("See https://example.com/handbook")
    assert "`" not in (await team.ask("@Sayso where?")).text


async def test_a_message_that_the_model_server_rejects_does_not_break_the_thread(team, model):
    model.script(lambda request: error(400, code="content_filter") if "taboo" in request.text else "Fine.")
    await team.start()
    first = await team.ask("@Sayso my cat is Tom")
    assert "rejected" in (await team.ask("a taboo", first)).text
    assert (await team.ask("what is 2 + 2?", first)).text == "Fine."
    assert "Tom" in model.requests[-1].text


async def test_a_request_that_cannot_be_prepared_ends_in_a_notice(team, workspace):
    await team.start()
    first = await team.ask("@Sayso hello")
    await team.sql("ALTER TABLE store RENAME TO broken")
    assert "Something went wrong" in (await team.ask("@Sayso one", first)).text
    await team.sql("ALTER TABLE broken RENAME TO store")
    assert (await team.ask("@Sayso two", first)).text == "Heard Mia: two"


async def test_a_status_that_cannot_be_set_holds_nothing_up(team, workspace):
    workspace.rules.refuse_streaming = True
    workspace.fault("agents.sessions.setStatus", error="internal_error", times=None)
    await team.start()
    assert (await team.ask("two", await team.ask("@Sayso one"))).text == "Heard Mia: two"


async def test_an_answer_that_ran_out_of_tokens_says_so(team, model):
    await team.start()
    model.queue(say("The three steps are: first, you").out_of_tokens())
    assert (await team.ask("@Sayso how?")).text.endswith("Say “continue” for the rest.")


async def test_the_model_is_told_the_askers_date_and_the_hosts_instructions(team, model):
    await team.start(
        f'[assistant]\ninstructions = "Be terse."\n[channels.{FINANCE.id}]\n'
        'instructions = "Amounts are in euros."\ntools = ["run_python"]'
    )
    days = {datetime.now(ZoneInfo(MAX.tz)).date()}
    await team.ask("@Sayso hello", by=MAX, where=FINANCE)
    days.add(datetime.now(ZoneInfo(MAX.tz)).date())
    await team.ask("@Sayso hello")

    there, here = model.requests
    assert any(re.search(rf"Now: \w+ {day} \d\d:\d\d in {MAX.tz}", there.text) for day in days)
    assert there.system_text.endswith("Be terse.\nAmounts are in euros.")
    assert there.tool_names == ["run_python"]
    assert "euros" not in here.system_text
    assert "send_email" in here.tool_names


async def test_help_lists_only_what_is_configured(team, model):
    await team.start(SMTP_URL="", TAVILY_API_KEY="")
    without = await team.reply(team.say("@Sayso help"))
    await team.restart()
    with_all = await team.reply(team.say("@Sayso  Help!"))

    assert "email" not in without.text
    assert "research:" not in without.text
    assert "research:" in with_all.text
    assert "email" in with_all.text.partition("With approval")[2]
    assert model.requests == []


@pytest.mark.parametrize(("person", "place"), [(GUS, GENERAL), (OTTO, PARTNERS)])
async def test_outsiders_are_refused_privately_unless_allowed(team, workspace, model, person, place):
    await team.start()
    refused = team.say("@Sayso hello", by=person, where=place)
    await team.notice(person, "cannot use Sayso")
    assert (workspace.answers(refused), model.requests) == ([], [])

    await team.restart('[access]\nguests = "use"\nexternal = "use"')
    assert (await team.ask("@Sayso hello", by=person, where=place)).text == f"Heard {person.name}: hello"


async def test_a_failing_model_ends_in_a_notice_and_the_next_turn_works(team, model):
    await team.start()
    model.queue(error(500, retry_after=0), "After a retry.")
    first = await team.ask("@Sayso one")
    model.queue(call("run_python", code="1"), error(401))
    notice = await team.ask("two", first)

    assert first.text == "After a retry."
    assert "OPENAI_API_KEY" in notice.text
    assert model.api_key not in notice.text
    assert (await team.ask("three", first)).text == "Heard Mia: three"
    assert model.refusals == []


async def test_an_empty_answer_becomes_a_notice(team, model):
    await team.start()
    model.queue(" ", " ")
    assert "empty answer" in (await team.ask("@Sayso hello")).text


async def test_text_that_postgres_cannot_hold_is_still_answered(team, workspace):
    await team.start()
    question = workspace.post(workspace.dm(MIA), {"user": MIA.id, "text": "a\x00b \ud83d c"})
    assert (await team.answer(question)).text == "Heard Mia: a\ufffdb \ufffd c"


async def test_a_long_thread_is_summarised_and_its_checkpoints_stay_small(team, model):
    model.context_limit = 3500
    model.script(
        lambda request: (
            "They counted."
            if "Summarise" in request.system_text
            else "Counted. " * 30
            if request.tool_results
            else call("run_python", code="1 + 1")
        )
    )
    await team.start()
    first = team.say("@Sayso count")
    await team.answer(first)
    for _ in range(15):
        assert (await team.ask("count " * 40, first)).text.strip().endswith("Counted.")

    assert "They counted." in model.requests[-1].text
    assert all("maximum context length" in refusal for refusal in model.refusals)
    [stored] = await team.sql("SELECT count(*) FROM checkpoints")
    assert stored["count"] <= 7


@pytest.mark.skipif(not PAYLOADS.exists(), reason="the recorded payloads are not here")
async def test_every_recorded_event_is_acknowledged(team, workspace):
    def events(tree):
        if isinstance(tree, dict) and isinstance(tree.get("event"), dict):
            yield tree["event"]
        elif isinstance(tree, dict | list):
            for branch in tree.values() if isinstance(tree, dict) else tree:
                yield from events(branch)

    await team.start()
    recorded = [event for path in PAYLOADS.glob("*.json") for event in events(json.loads(path.read_text()))]
    deliveries = [workspace.emit(event) for event in recorded]
    await settled(workspace)
    assert len(deliveries) > 10
    assert [delivery.failures for delivery in deliveries if delivery.failures] == []
