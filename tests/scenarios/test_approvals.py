"""A card from its request to its outcome, where the requester decides."""

import asyncio

import psycopg
import pytest

from bot.playground.workspace import ADA, FINANCE, MAX, MIA
from tests.support.cards import (
    card_with,
    events,
    is_card,
    mail,
    opened,
    propose,
    reports,
    time_passes,
)
from tests.support.model import call, calls, json_reply


def with_terms_of_their_own(*names):
    """Or they would share one card."""
    rule = '[[tools.send_email.rules]]\nwhen."to|cc".is = "{}@example.com"\n'
    return "".join(map(rule.format, names))


async def test_several_cards_are_decided_in_any_order(team, workspace, model, smtp):
    await team.start(with_terms_of_their_own("al", "bo"))
    three = calls("Each should hear it.", *(mail(f"{name}@example.com") for name in ("al", "bo", "cy")))
    asked, _ = await propose(team, model, three)
    al, bo, cy = [await card_with(workspace, asked, f"To: {name}@") for name in ("al", "bo", "cy")]
    await team.shows(al, "cy@example.com (waiting for approval)")
    for shown in ("Mia asked\nplease see to it", "reason (not checked)\nEach should hear it.", "Expires"):
        assert shown in al.text

    await workspace.click(MIA, cy, "Approve")
    await team.shows(cy, "Done. Approved by Mia")
    await workspace.click(MIA, al, "Deny")
    await team.shows(al, "Denied by Mia")
    await team.shows(bo, "al@example.com (denied)")
    assert "cy@example.com (done)" in bo.text
    await workspace.click(MIA, bo, "Approve")

    results = (await team.answer(asked)).text.split(" | ")
    assert ["denied" in result for result in results] == [True, False, False]
    assert [each.recipients for each in smtp.mails] == [["cy@example.com"], ["bo@example.com"]]
    await workspace.until(lambda: not (al.labels or bo.labels or cy.labels))
    assert len(model.requests) == 2


async def test_cards_come_in_the_order_of_their_calls(team, workspace, model):
    await team.start(with_terms_of_their_own(*range(4)))
    model.queue(call("write_file", name="a.txt", content="old"), "Saved.")
    await team.ask("@Sayso save it")
    slow = call("write_file", name="a.txt", content="new")  # its risk and its preview each read the file
    asked, _ = await propose(team, model, calls("", slow, *(mail(f"{n}@example.com") for n in range(4))))
    cards = [
        await card_with(workspace, asked, text)
        for text in ("Tool: write_file", *(f"To: {n}@" for n in range(4)))
    ]
    assert [card.ts for card in cards] == sorted({card.ts for card in cards})


async def test_double_simultaneous_and_stale_clicks_send_once(team, workspace, model, smtp):
    await team.start()
    asked, card = await propose(team, model)
    stale = card.copy()
    await asyncio.gather(*(workspace.click(MIA, stale, "Approve") for _ in range(5)))
    await team.answer(asked)
    for label in ("Approve", "Deny", "Edit", "Send back"):
        await workspace.click(MIA, stale, label)

    await workspace.until(lambda: len(workspace.notices(MIA)) == 8)
    assert all("already been settled" in notice.text for notice in workspace.notices(MIA))
    await team.shows(card, "Done")
    assert len(smtp.mails) == 1
    assert workspace.modal(MIA) is None


async def test_send_back_gives_the_model_a_reason_and_it_asks_anew(team, workspace, model, smtp):
    await team.start()
    asked, card = await propose(team, model)
    model.queue(mail(body="It moved to Monday."))
    await opened(workspace, MIA, card, "Send back")
    assert await workspace.submit(MIA, {"reason": "Monday, <!channel>"}) == {}

    second = await card_with(workspace, asked, "It moved to Monday.")
    [told] = model.requests[-1].tool_results
    assert "Monday, <!channel>" in told
    await team.shows(card, "Monday, <!channel>")
    assert not card.pings
    await workspace.click(MIA, second, "Approve")
    assert (await smtp.mails.wait_for(1)).body.strip() == "It moved to Monday."


async def test_view_shows_all_that_the_card_has_no_room_for(team, workspace, model):
    await team.start()
    lines = [f"Line {number} of a long letter." for number in range(600)]
    _, card = await propose(team, model, mail(body="\n".join(lines)))
    assert lines[-1] not in card.text

    pages = [(await opened(workspace, MAX, card, "View")).text]
    while "Next page" in workspace.modal(MAX).labels:
        await workspace.click(MAX, workspace.modal(MAX), "Next page")
        await workspace.until(lambda: workspace.modal(MAX).text != pages[-1])
        pages.append(workspace.modal(MAX).text)
    assert set(lines) <= set("\n".join(pages).splitlines())


async def test_a_card_expires_while_the_bot_is_down_and_frees_its_thread(team, workspace, model, smtp):
    await team.start()
    asked, card = await propose(team, model)
    stale = card.copy()
    await team.stop()
    await time_passes(team, "24 hours")
    await team.start()

    assert "nobody approved it in time" in (await team.answer(asked)).text
    await team.shows(card, "Expired")
    await workspace.click(MIA, stale, "Approve")
    await team.notice(MIA, "has expired")
    _, again = await propose(team, model, thread=asked)
    assert "already" not in again.text
    assert (card.labels, smtp.mails) == ([], [])


async def test_a_card_expires_by_the_clock(team, model):
    await team.start('[tools.send_email]\nexpires = "1s"')
    model.queue(mail(), reports)
    assert "nobody approved it in time" in (await team.ask("@Sayso mail Lee")).text


async def test_a_card_says_when_the_same_action_ran_or_may_have(team, workspace, model, smtp):
    await team.start()
    asked, _ = await propose(team, model, calls(mail(), mail()))
    first, second = await team.card(asked), await team.card(asked, 2)
    await workspace.click(MIA, second, "Approve")
    await team.shows(first, "The same action already ran")

    smtp.drops_after_accepting = True
    await workspace.click(MIA, first, "Approve")
    assert "Outcome unknown" in (await team.answer(asked)).text
    await team.shows(first, "Outcome unknown")

    _, third = await propose(team, model, thread=asked)
    assert "Its outcome is unknown" in third.text
    workspace.open_home(MIA)
    assert "Its outcome is unknown" in (await workspace.until(lambda: workspace.home(MIA))).text
    _, elsewhere = await propose(team, model)
    assert "The same action" not in elsewhere.text


async def test_an_action_cut_off_by_a_restart_is_not_run_again(team, workspace, model, smtp):
    await team.start()
    asked, card = await propose(team, model)
    hold = smtp.hold()
    await workspace.click(MIA, card, "Approve")
    await hold.reached()
    await team.stop()
    hold.release()
    await team.start()

    assert "Outcome unknown" in (await team.answer(asked)).text
    await team.shows(card, "Outcome unknown")
    assert len(smtp.mails) <= 1
    assert (await events(team))[-2:] == [("started", None), ("unknown", None)]


async def test_the_record_is_whole_and_cannot_be_changed(team, workspace, model):
    await team.start(f'[approvals]\naudit_channel = "{FINANCE.id}"')
    asked, card = await propose(team, model)
    await workspace.click(MAX, card, "Approve")
    await team.notice(MAX, "Only the person who asked")
    await workspace.click(MIA, card, "Approve")
    await team.answer(asked)

    assert await events(team) == [
        ("requested", MIA.id),
        ("refused", MAX.id),
        ("vote", MIA.id),
        ("approved", MIA.id),
        ("started", None),
        ("done", None),
    ]
    [requested] = await team.sql("SELECT detail FROM audit WHERE event = 'requested'")
    assert requested["detail"]["args"]["to"] == ["lee@example.com"]
    assert requested["detail"]["rule"] == {"code": "rule.risk.risky"}
    for change in ("UPDATE audit SET person = 'U1'", "DELETE FROM audit", "TRUNCATE audit"):
        with pytest.raises(psycopg.Error, match="append-only"):
            await team.sql(change)

    def lines():
        messages = workspace.store.messages.values()
        return [m.text.partition(". Approval")[0] for m in messages if m.channel == FINANCE.id]

    await workspace.click(MIA, (await propose(team, model))[1], "Deny")
    expected = [
        "Done: Send an email (send_email), asked by Mia, approved by Mia",
        "Denied: Send an email (send_email), asked by Mia, denied by Mia",
    ]
    await workspace.until(lambda: sorted(lines()) == sorted(expected))


async def test_talk_leaves_a_card_alone_and_joins_the_history(team, workspace, model, smtp):
    await team.start()
    asked, card = await propose(team, model)
    model.queue("You are welcome.", call("withdraw_request"), lambda request: request.tool_results[0])
    assert (await team.ask("thanks!", asked)).text == "You are welcome."
    assert "withdraw_request" in model.requests[-1].tool_names
    assert "Not run yet" in model.requests[-1].text

    refusal = await team.ask("@Sayso cancel that mail", asked, by=MAX)
    assert "withdraw_request" not in model.requests[2].tool_names
    assert "only the person who asked can withdraw" in refusal.text
    assert [each for each in workspace.answers(asked) if is_card(each)] == [card]

    await workspace.click(MIA, card, "Approve")
    await team.answer(asked, 3)
    assert len(smtp.mails) == 1
    await team.ask("@Sayso what was said?", asked)
    for said in ("Mia: thanks!", "Sayso: You are welcome.", "Max: cancel that mail"):
        assert model.requests[-1].text.count(said) == 1


async def test_nothing_risky_starts_beside_a_waiting_card(team, workspace, model):
    await team.start()
    asked, card = await propose(team, model)
    model.queue(mail("other@example.com"))
    assert (
        "until the other work in this thread" in (await team.ask("@Sayso mail one more", asked, by=MAX)).text
    )
    assert [each for each in workspace.answers(asked) if is_card(each)] == [card]


@pytest.mark.parametrize("beside", [(), (call("list_files"),)], ids=["alone", "beside another call"])
async def test_a_change_of_mind_withdraws_the_card_and_gets_a_full_turn(team, workspace, model, smtp, beside):
    await team.start()
    asked, card = await propose(team, model)
    model.queue(calls(call("withdraw_request"), *beside), mail("kim@example.com"))
    changed = team.say("no, send it to Kim", asked)

    second = await team.card(changed)
    await team.shows(card, "Withdrawn by Mia")
    assert model.requests[-1].said() == ["Mia: please see to it", "Mia: no, send it to Kim"]
    await workspace.click(MIA, second, "Approve")
    await team.answer(changed)
    assert [each.recipients for each in smtp.mails] == [["kim@example.com"]]


@pytest.mark.parametrize("stopper", [MIA, ADA], ids=["requester", "admin"])
async def test_stop_withdraws_a_waiting_card(team, workspace, model, smtp, stopper):
    await team.start()
    asked, card = await propose(team, model)
    stale = card.copy()
    team.say("@Sayso stop", asked, by=MAX)
    await team.notice(MAX, "can stop this")
    team.say("@Sayso stop", asked, by=stopper)

    await team.shows(card, f"Withdrawn by {stopper.name}")
    assert "Stopped." in (await team.answer(asked)).text
    await workspace.click(MIA, stale, "Approve")
    await team.notice(MIA, "already been settled")
    assert ("withdrawn", stopper.id) in await events(team)
    model.queue("Still here.")
    assert (await team.ask("@Sayso hello", asked)).text == "Still here."
    assert smtp.mails == []


async def test_stop_in_mid_action_leaves_it_unknown_and_withdraws_the_rest(team, workspace, model, smtp):
    await team.start()
    asked, _ = await propose(team, model, calls(mail("al@example.com"), mail("bo@example.com")))
    al, bo = [await card_with(workspace, asked, f"To: {name}@") for name in ("al", "bo")]
    hold = smtp.hold()
    await workspace.click(MIA, al, "Approve")
    await hold.reached()
    team.say("@Sayso stop", asked)

    await team.shows(al, "Outcome unknown")
    await team.shows(bo, "Withdrawn by Mia")
    hold.release()
    await team.answer(asked)
    await team.ask("@Sayso what happened?", asked)
    unknown, withdrawn = model.requests[-1].texts("tool")
    assert unknown.startswith("Outcome unknown")
    assert "withdrawn" in withdrawn


async def test_deleting_the_first_message_withdraws_its_card(team, workspace, model):
    await team.start()
    asked, card = await propose(team, model)
    workspace.delete(asked)
    await team.shows(card, "Withdrawn")
    assert card.labels == []
    assert len(model.requests) == 1


async def test_a_task_pauses_on_a_card_and_resumes_after_a_restart(team, workspace, model, smtp):
    await team.start()
    met = json_reply({"met": True, "missing": "", "answer": "Lee knows."})
    model.queue(json_reply({"steps": ["Tell Lee"]}), mail(), "Sent.", met)
    asked = team.say("@Sayso task: tell Lee about the launch")
    card = await team.card(asked)
    await team.restart()
    await workspace.click(MIA, card, "Approve")

    answer = await team.answer(asked)
    assert "Lee knows." in answer.text
    assert "Send an email" in answer.text
    assert (len(smtp.mails), len(model.requests)) == (1, 4)
