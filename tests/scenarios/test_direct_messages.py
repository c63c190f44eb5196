"""People type follow-ups in a DM as new messages, and each starts a thread."""

import pytest

from bot.playground.workspace import MAX, MIA
from tests.support.model import call, say
from tests.support.serving import Hold

MAIL = call("send_email", to=["max@example.com"], subject="Hello", body="Hello")


@pytest.fixture
def direct(workspace, model):
    model.script("Fine.")
    return workspace.dm(MIA)


async def test_a_new_message_carries_on_from_a_recent_one(team, workspace, model, direct):
    await team.start()
    said = ["my cat is Tom", "and my dog is Rex", "who are they?"]
    for text in said:
        await team.ask(text, where=direct)
    await team.ask("hello", by=MAX, where=workspace.dm(MAX))
    await team.stop()
    await team.sql("UPDATE threads SET active_at = active_at - interval '31 minutes'")
    await team.start()
    await team.ask("who are they?", where=direct)

    assert [request.said() for request in model.requests[2:]] == [
        [f"Mia: {text}" for text in said],
        ["Max: hello"],
        ["Mia: who are they?"],
    ]


async def test_it_waits_for_the_one_before_and_then_has_its_answer(team, model, direct):
    await team.start()
    model.queue(say("A fine name.").held(hold := Hold()))
    team.say("my cat is Tom", where=direct)
    await hold.reached()
    second = await team.stored(team.say("who is that?", where=direct))
    hold.release()
    await team.answer(second)
    assert model.requests[-1].said("assistant") == ["Mia: my cat is Tom", "A fine name.", "Mia: who is that?"]


async def test_one_with_a_prefix_does_not_wait_and_carries_on_past_one_that_has_not_begun(
    team, workspace, model, direct
):
    workspace.fault("users.list", error="limit_required")  # so nobody is known beforehand
    await team.start()
    await team.ask("my cat is Tom", where=direct)
    slow = workspace.fault("users.info", stall=True, when=lambda args: args["user"] == MAX.id)
    second = team.say("my dog is Rex, from @Max", where=direct)
    await workspace.until(lambda: slow.hits)
    await team.ask("assistant: who are they?", where=direct)
    slow.release()
    await team.answer(second)

    [asked] = [request for request in model.requests if "who are they" in request.last_user_text]
    assert asked.text.index("Tom") < asked.text.index("Rex")


async def test_a_change_of_mind_withdraws_the_card_and_goes_on(team, model, smtp, direct):
    await team.start()
    model.queue(MAIL, call("withdraw_request"), MAIL)
    card = await team.card(team.say("mail Max", where=direct))
    await team.card(team.say("no, word it differently", where=direct))
    await team.shows(card, "Withdrawn by Mia")
    assert smtp.mails == []


async def test_the_model_learns_what_became_of_a_card_in_an_earlier_thread(team, workspace, model, direct):
    await team.start()
    model.queue(MAIL)
    card = await team.card(asked := team.say("mail Max", where=direct))
    await team.ask("thanks", where=direct)
    await workspace.click(MIA, card, "Approve")
    await team.answer(asked)
    await team.ask("did it go out?", where=direct)

    assert model.requests[-1].said()[-2].endswith(": done")
    assert "withdraw_request" not in model.requests[-1].tool_names
