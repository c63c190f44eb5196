"""Narrow moments: a call that lands late, a click that is slow, an attempt that was cut off."""

from dataclasses import replace
from datetime import timedelta
from itertools import cycle

import pytest

from bot.errors import SetupError
from bot.playground.workspace import MIA
from bot.turns.runners import AssistantRunner
from tests.support.cards import mail, propose
from tests.support.model import say
from tests.support.serving import Hold


@pytest.fixture
async def impatient(team, monkeypatch):
    monkeypatch.setattr("bot.slack.api.TIMEOUT", 2)
    monkeypatch.setattr("bot.slack.api.OPTIONAL_TIMEOUT", 1)
    monkeypatch.setattr(
        "bot.slack.reconcile.RECONCILE_AFTER", [timedelta(seconds=n) for n in range(1, 30, 2)]
    )
    await team.start()


async def shown_again(workspace, question, fault, is_stale):
    await workspace.until(lambda: workspace.status(question) == "active")
    seen = []
    with workspace.store.watching(lambda: seen.append(is_stale())):
        fault.release()
        await workspace.until(lambda: any(seen) and not is_stale())


@pytest.mark.parametrize("method", ["agents.sessions.setStatus", "chat.startStream"])
async def test_a_status_that_lands_after_the_answer_is_taken_back(team, workspace, model, impatient, method):
    late = workspace.fault(method, stall=True)
    model.queue(say("All done.").held(hold := Hold(), after=1))
    question = team.say("@Sayso hello")
    await workspace.until(lambda: late.hits)
    hold.release()
    await team.answer(question)
    await shown_again(workspace, question, late, lambda: workspace.status(question) == "processing")


async def test_a_card_that_a_late_update_sets_back_is_shown_again(team, workspace, model, smtp, impatient):
    asked, card = await propose(team, model)
    sending = smtp.hold()
    late = workspace.fault("chat.update", stall=True, when=lambda args: args["ts"] == card.ts)
    await workspace.click(MIA, card, "Approve")
    await workspace.until(lambda: late.hits)
    sending.release()
    await team.answer(asked)
    await team.shows(card, "Done")
    await shown_again(workspace, asked, late, lambda: "Done" not in card.text)


async def test_only_the_card_in_doubt_is_drawn_again_and_repairs_need_no_repairs(
    team, workspace, model, smtp, monkeypatch
):
    monkeypatch.setattr("bot.slack.reconcile.RECONCILE_AFTER", [timedelta(0)])
    all_drawn = "SELECT FROM jobs WHERE kind IN ('cards', 'second_look') HAVING count(*) = 0"
    await team.start()
    asked, first = await propose(team, model)
    await workspace.click(MIA, first, "Deny")
    await team.answer(asked)
    again, second = await propose(team, model, thread=asked)
    await team.until_row(all_drawn)
    before, first_tries = len(workspace.calls), cycle([True, False])
    workspace.fault("chat.update", lose_reply=True, times=None, when=lambda _: next(first_tries))
    await workspace.click(MIA, second, "Deny")
    await team.answer(again)
    await team.until_row(all_drawn)

    updated = [call.args["ts"] for call in workspace.calls[before:] if call.method == "chat.update"]
    assert updated == [second.ts] * 4  # the denial and its repair, at two tries each


async def test_a_new_card_does_not_wait_behind_rate_limited_updates(
    team, workspace, model, smtp, monkeypatch
):
    monkeypatch.setattr("bot.slack.card.sync._LONGEST_LINE", 1)
    await team.start()
    (_, in_line), (asked, put_off) = await propose(team, model), await propose(team, model)
    limit = workspace.fault("chat.update", status=429, times=None)
    await workspace.click(MIA, in_line, "Deny")
    await workspace.until(lambda: limit.hits > 1)
    await workspace.click(MIA, put_off, "Deny")
    await team.answer(asked)

    await propose(team, model, thread=asked)
    assert "Denied" not in put_off.text
    limit.release()
    await team.shows(put_off, "Denied")


async def test_a_denial_is_not_acknowledged_before_it_is_stored(team, workspace, model):
    await team.start()
    _, card = await propose(team, model)
    slow = workspace.fault("users.info", stall=True)
    assert not (await workspace.click(MIA, card, "Deny")).acked
    slow.release()
    await team.shows(card, "Denied")


async def test_a_click_that_fails_without_a_word_is_not_acknowledged(team, workspace, model):
    await team.start()
    _, card = await propose(team, model)
    workspace.fault("users.info", status=503, times=None)
    workspace.fault("chat.postEphemeral", status=503, times=None)
    assert not (await workspace.click(MIA, card, "Deny")).acked


async def test_a_stop_just_as_the_graph_ends_leaves_its_answer_once(team, model, monkeypatch):
    run, ended = AssistantRunner.run, Hold()

    async def lingering(root, turn):
        answer = await run(root, turn)
        if not turn.closing:
            await ended.wait()
        return answer

    monkeypatch.setattr(AssistantRunner, "run", lingering)
    await team.start()
    model.queue("All of it.")
    question = team.say("@Sayso hello")
    await ended.reached()
    team.say("stop", question)
    assert (await team.answer(question)).text == "All of it."


async def test_words_that_broke_off_do_not_stay_when_the_next_try_only_calls_a_tool(team, workspace, model):
    await team.start()
    model.queue(say("A false start").held(hold := Hold(), after=2).cut_off("drop"), mail())
    question = team.say("@Sayso mail Lee")
    await workspace.until(lambda: workspace.answers(question))
    hold.release()
    card = await team.card(question)
    await workspace.until(
        lambda: workspace.status(question) == "suspended" and workspace.answers(question) == [card]
    )


async def test_a_call_written_as_text_leaves_only_its_card(team, workspace, model, smtp):
    written = (
        '{"name": "send_email", "arguments": {"to": ["lee@example.com"], "subject": "Hi", "body": "Hi"}}'
    )
    model.queue(written, say(written).held(hold := Hold(), after=2), "Sent.")
    await team.start()
    question = team.say("@Sayso mail Lee")
    await workspace.until(lambda: workspace.answers(question))
    hold.release()
    card = await team.card(question)
    await workspace.until(
        lambda: workspace.status(question) == "suspended" and workspace.answers(question) == [card]
    )
    await workspace.click(MIA, card, "Approve")
    assert (await team.answer(question)).text == "Sent."
    assert len(smtp.mails) == 1


async def test_an_answer_does_not_take_the_place_of_a_late_stream_above_its_question(
    team, workspace, model, impatient
):
    late = workspace.fault("chat.startStream", stall=True)
    model.queue(say("First answer.").held(hold := Hold(), after=1), "Second answer.")
    first = team.say("@Sayso hello")
    await workspace.until(lambda: late.hits)
    hold.release()
    await team.answer(first)
    late.release()
    await workspace.until(lambda: any(message.streaming for message in workspace.answers(first)))
    workspace.rules.refuse_streaming = True
    workspace.fault("chat.postMessage", status=503)
    assert (await team.ask("and then?", first)).text == "Second answer."


@pytest.mark.parametrize("refusals", [0, 1])
async def test_a_turn_whose_asker_was_barred_since_it_was_cut_off_leaves_nothing_open(
    team, workspace, model, refusals
):
    workspace.fault("chat.delete", error="streaming_state_conflict", times=refusals)
    await team.start()
    model.queue(say("Half an answer").held(Hold(), after=1))
    question = team.say("@Sayso hello")
    await workspace.until(lambda: workspace.answers(question))
    workspace.add(replace(MIA, is_restricted=True))

    await team.restart()

    await workspace.until(lambda: any("guest" in each.text.lower() for each in workspace.notices(MIA)))
    assert (workspace.answers(question), workspace.status(question)) == ([], "active")


async def test_a_direct_message_that_cannot_be_answered_does_not_stay_busy(team, workspace, model):
    workspace.rules.refuse_streaming = True
    workspace.fault("chat.postMessage", error="messages_tab_disabled", times=None)
    await team.start()
    model.queue(say("Unheard.").held(hold := Hold()))
    question = team.say("hello", where=workspace.dm(MIA))
    await workspace.until(lambda: workspace.status(question) == "processing")
    hold.release()
    await workspace.until(lambda: workspace.status(question) == "active")


@pytest.mark.parametrize("mishap", ["never comes", "has expired"])
async def test_a_lost_socket_is_opened_again_although_its_first_address(team, workspace, monkeypatch, mishap):
    monkeypatch.setattr("bot.slack.intake.PING_SECONDS", 0.5)
    monkeypatch.setattr("bot.slack.intake.TIMEOUT", 3)
    await team.start()
    opening = workspace.fault("apps.connections.open", acts=True, stall=True)
    await workspace.drop_sockets()
    await workspace.until(lambda: opening.hits)
    if mishap == "has expired":
        workspace.dispatcher._tickets.clear()
        opening.release()
    await workspace.until(lambda: workspace.connections)


@pytest.mark.parametrize("fault", [{"status": 503}, {"status": 429}, {"error": "internal_error"}], ids=str)
async def test_a_start_outlasts_a_failure_of_slack(team, workspace, fault):
    workspace.fault("apps.connections.open", **fault)
    await team.start()
    await workspace.until(lambda: workspace.connections)


async def test_a_start_during_an_outage_of_slack_does_not_blame_the_token(team, workspace):
    workspace.fault("apps.connections.open", status=503, times=None)
    with pytest.raises(SetupError, match="Slack could not be reached"):
        await team.start()
