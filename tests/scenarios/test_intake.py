"""Who wrote a message, and how long a socket may be silent."""

import math

import pytest

from bot.playground.workspace import BOT, FINANCE, GENERAL, MAX, MIA, PARTNERS, Person
from bot.slack import intake

PAGER = Person("U0PAGER", "Pager", is_bot=True)


def through_an_app(user, text):
    return {"user": user, "bot_id": "B0ZAP", "bot_profile": {"name": "Zap"}, "text": text}


async def stored(workspace, message):
    await workspace.until(lambda: all(each.acked for each in workspace.deliveries_of(message)))


async def test_slack_itself_and_bots_are_never_answered(team, workspace):
    await team.start()
    workspace.add(PAGER)
    senders = [{"user": user, "text": "Hello"} for user in ("USLACK", "USLACKBOT")]
    senders += [through_an_app(user, "Hello") for user in (PAGER.id, "U0UNKNOWN", "USLACK")]
    for fields in senders:
        await stored(workspace, workspace.post(workspace.dm(MIA), fields))
    assert await team.sql("SELECT person FROM requests") == []


async def test_a_person_who_posts_through_an_app_counts_as_that_person(team, workspace, model):
    model.script(lambda request: f"Heard {request.last_user_text}")
    await team.start()
    question = workspace.post(GENERAL, through_an_app(MIA.id, f"<@{BOT.id}> hello"))
    assert (await team.answer(question)).text == "Heard Mia: hello"

    await stored(workspace, workspace.post(GENERAL, through_an_app(MAX.id, "Tuesday?"), question))
    await stored(workspace, team.say("Fine by me", question))
    await team.ask("@Sayso which day?", question)
    assert model.requests[-1].said()[-2].splitlines()[1:] == ["Max: Tuesday?", "Mia: Fine by me"]
    assert len(model.requests) == 2


@pytest.mark.parametrize("place", ["with a guest", "private", "shared", "direct"])
async def test_a_first_request_waits_for_no_look_up(team, workspace, model, place):
    places = {"with a guest": GENERAL, "private": FINANCE, "shared": PARTNERS, "direct": workspace.dm(MIA)}
    await team.start()
    for method in ("users.info", "conversations.info", "conversations.members"):
        workspace.fault(method, stall=True, times=None)
    before, asked = len(workspace.calls), []

    @model.script
    def _(request):
        asked.extend(call.method for call in workspace.calls[before:])
        return "Yes."

    assert (await team.ask("@Sayso hello", where=places[place])).text == "Yes."
    assert set(asked) <= {"agents.sessions.setStatus"}
    assert "Europe/Berlin" in model.requests[0].text


async def test_a_slow_look_up_holds_back_only_the_message_that_needs_it(team, workspace, model, monkeypatch):
    monkeypatch.setattr(intake, "LOOKUP_SECONDS", 0.05)
    workspace.rules.retry_delays = [0.2] * 100
    model.script("Yes.")
    workspace.fault("users.list", error="limit_required")  # so nobody is known beforehand
    await team.start()
    slow = workspace.fault("users.info", stall=True, times=None)
    question = workspace.post(GENERAL, through_an_app(MAX.id, f"<@{BOT.id}> hello"))
    await stored(workspace, team.say("@Sayso hello"))
    await stored(workspace, workspace.post(GENERAL, through_an_app(MAX.id, "not for the bot")))
    await workspace.until(lambda: all(each.failures for each in workspace.deliveries_of(question)))
    assert not any(each.acked for each in workspace.deliveries_of(question))
    slow.release()
    assert (await team.answer(question)).text == "Yes."


@pytest.mark.parametrize(("pong_delay", "sockets"), [(2, 1), (math.inf, 2)])
async def test_a_late_pong_keeps_the_socket_and_none_replaces_it(
    team, workspace, monkeypatch, pong_delay, sockets
):
    speed = 2 if sockets == 1 else 20
    monkeypatch.setattr(intake, "PING_SECONDS", intake.PING_SECONDS / speed)
    await team.start()
    opened = workspace.calls_to
    await workspace.until(lambda: workspace.pongs)
    workspace.rules.pong_delay, before = pong_delay / speed, workspace.pongs
    await workspace.until(lambda: workspace.pongs > before + 1 or len(opened("apps.connections.open")) > 1)
    assert len(opened("apps.connections.open")) == sockets
