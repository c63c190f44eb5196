"""The main job, with the real command on both transports."""

import pytest

from bot.playground.workspace import MIA
from tests.support.model import call, say
from tests.support.serving import Hold

pytestmark = pytest.mark.parametrize("transport", ["socket", "http"])

MAIL = call("send_email", to=["max@example.com"], subject="The number", body="It is 874.")


def repeats_the_result(request):
    return f"That gave: {request.tool_results[-1]}"


async def test_a_conversation_and_its_approvals_outlive_restarts(team, workspace, model, smtp):
    bot = await team.spawn()
    model.queue(call("run_python", code="23 * 19"), repeats_the_result)
    first = await team.ask("@Sayso what is 23 times 19?")
    assert "437" in first.text

    assert await bot.stop() == 0
    await bot.start()
    model.queue(call("run_python", code="437 * 2"), repeats_the_result)
    assert "874" in (await team.ask("double that", first)).text
    assert "437" in model.requests[2].text

    model.queue(MAIL, repeats_the_result, MAIL, repeats_the_result)
    denied = team.say("mail it to Max", first)
    await workspace.click(MIA, await team.card(denied), "Deny")
    assert "denied" in (await team.answer(denied)).text
    assert smtp.mails == []

    approved = team.say("I have changed my mind, send it", first)
    card = await team.card(approved)
    await bot.restart()
    await workspace.click(MIA, card, "Approve")
    await team.answer(approved)
    await workspace.until(lambda: "Approve" not in card.labels and workspace.status(first) == "active")
    assert [mail.subject for mail in smtp.mails] == ["The number"]
    assert [line for line in bot.log if line.get("level") == "error"] == []


async def test_a_turn_that_is_killed_in_mid_answer_is_answered_once(team, workspace, model):
    bot = await team.spawn()
    model.queue(say("The first try breaks off here").held(Hold(), after=3), "The whole answer.")
    question = team.say("@Sayso tell me something")
    await workspace.until(lambda: any("first try" in each.text for each in workspace.answers(question)))

    await bot.kill()
    await bot.start()

    answer = await team.answer(question)
    await workspace.until(lambda: workspace.status(question) == "active")
    assert workspace.answers(question) == [answer]
    assert answer.text == "The whole answer."
    assert model.requests[-1].said() == ["Mia: tell me something"]
