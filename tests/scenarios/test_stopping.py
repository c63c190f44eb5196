"""Stop, a deleted thread, and a person who asks too much."""

import pytest

from bot.playground.workspace import ADA, MAX, MIA
from tests.support.model import call, say
from tests.support.serving import Hold


@pytest.fixture
def hold(model):
    model.queue(say("Once upon a time").held(hold := Hold(), after=2))
    model.script(lambda request: f"Heard {request.last_user_text}")
    return hold


async def running(team, workspace, **how):
    question = team.say("@Sayso tell a story", **how)
    await workspace.until(lambda: any("Once" in each.text for each in workspace.answers(question)))
    return question


@pytest.mark.parametrize(
    ("person", "way"), [(MIA, "button"), (MIA, "stop"), (ADA, "@Sayso Stop."), (ADA, "button")]
)
async def test_the_requester_or_an_admin_stops_a_turn(team, workspace, model, hold, person, way):
    await team.start()
    question = await running(team, workspace)
    if way == "button":
        workspace.press_stop(person, question)
    else:
        team.say(way, question, by=person)

    assert (await team.answer(question)).text.split() == ["Once", "upon", "Stopped."]
    await hold.abandoned()
    await workspace.until(lambda: workspace.status(question) == "active")
    assert (await team.ask("@Sayso next", question)).text == "Heard Mia: next"
    assert len(model.requests) == 2
    [spent] = await team.sql(
        "SELECT steps, tokens_in > 0 AS counted, priced FROM requests ORDER BY id LIMIT 1"
    )
    assert spent == {"steps": 1, "counted": True, "priced": False}


async def test_a_bare_stop_works_after_someone_else_has_written(team, workspace, model, hold):
    await team.start()
    question = await running(team, workspace)
    for text, person in [("what a story", MAX), ("stop", MAX), ("stop", MIA)]:
        message = team.say(text, question, by=person)
        await workspace.until(lambda: all(each.acked for each in workspace.deliveries_of(message)))  # noqa: B023

    assert (await team.answer(question)).text.endswith("Stopped.")
    assert workspace.notices(MAX) == []


async def test_the_text_of_a_stopped_answer_is_in_the_history(team, workspace, model, hold):
    await team.start()
    question = await running(team, workspace)
    await workspace.until(lambda: "Once upon" in workspace.answers(question)[0].text)
    team.say("stop", question)
    await team.answer(question)

    await team.ask("go on", question)
    assert model.requests[-1].texts("assistant") == ["Once upon\n\nStopped."]


async def test_a_bystander_cannot_stop_it(team, workspace, hold):
    await team.start()
    question = await running(team, workspace)
    workspace.press_stop(MAX, question)
    await team.notice(MAX, "Only the person who asked")
    hold.release()

    assert (await team.answer(question)).text == "Once upon a time"
    assert (await team.ask("next", question)).text == "Heard Mia: next"


async def test_stop_takes_ones_own_queued_requests_too_but_not_later_ones(team, workspace, model, hold):
    await team.start()
    question = await running(team, workspace)
    for text, person in [("queued", MIA), ("@Sayso mine", MAX), ("@Sayso stop", MIA), ("@Sayso later", MIA)]:
        message = team.say(text, question, by=person)
        await workspace.until(lambda: all(each.acked for each in workspace.deliveries_of(message)))  # noqa: B023

    await team.answer(question, 4)
    endings = [each.text.splitlines()[-1] for each in workspace.answers(question)]
    assert endings == ["Stopped.", "Stopped.", "Heard Max: mine", "Heard Mia: later"]


async def test_stop_outside_the_thread_reaches_ones_own_turn(team, workspace, hold):
    await team.start()
    question = await running(team, workspace, where=workspace.dm(MIA))
    team.say("stop", where=workspace.dm(MIA))
    assert (await team.answer(question)).text.endswith("Stopped.")


async def test_stop_during_a_tool_leaves_a_history_that_the_model_accepts(team, model, tavily):
    await team.start()
    search = tavily.hold()
    model.queue(call("web_search", query="herons"), "Fine.")
    question = team.say("@Sayso search")
    await search.reached()
    team.say("@Sayso stop", question)

    assert (await team.answer(question)).text.endswith("Stopped.")
    assert (await team.ask("hello", question)).text == "Fine."
    assert model.refusals == []


async def test_stop_with_nothing_running_says_so(team):
    await team.start()
    team.say("@Sayso stop")
    await team.notice(MIA, "Nothing is running")


async def test_deleting_the_root_ends_the_turn_and_posts_nothing(team, workspace, model):
    await team.start()
    model.queue(say("Never seen").held(hold := Hold()))
    question = team.say("@Sayso hello")
    await hold.reached()
    workspace.delete(question)
    await hold.abandoned()
    await workspace.until(lambda: workspace.status(question) == "active")
    assert [message for message in workspace.store.messages.values() if message.from_bot] == []


async def test_an_asker_is_looked_up_once_and_before_their_turn(team, workspace, hold):
    def look_ups():
        return [
            each for each in workspace.calls if each.method == "users.info" and each.args["user"] == MAX.id
        ]

    workspace.fault("users.list", error="limit_required")  # so nobody is known beforehand
    await team.start("[limits]\nrunning_turns = 1")
    await running(team, workspace)
    queued = team.say("@Sayso me too", by=MAX)
    await workspace.until(look_ups)
    hold.release()
    await team.answer(queued)
    assert len(look_ups()) == 1


async def test_a_flood_is_refused_once_and_others_go_first(team, workspace, model, hold):
    await team.start('[limits]\nrunning_turns = 1\nbacklog = 3\nshutdown_grace = "0.1s"')
    first = await running(team, workspace)
    flood = [team.say(f"@Sayso number {number}") for number in range(8)]
    other = team.say("@Sayso me too", by=MAX)
    await team.notice(MAX, "waiting its turn")
    hold.release()

    await team.answer(other)
    await workspace.until(lambda: len(model.requests) == 5)
    refusals = [
        each for question in flood for each in workspace.answers(question) if "did not take" in each.text
    ]
    assert len(refusals) == 1
    assert "Max: me too" in [request.last_user_text for request in model.requests[1:3]]
    assert (await team.answer(first)).text == "Once upon a time"
