"""Three or more calls of one reply share a card."""

from bot.playground.workspace import ADA, FINANCE, MAX, MIA
from tests.support.cards import (
    batch_card,
    copy_for,
    direct_messages,
    is_card,
    mail,
    mails,
    opened,
    press_in_list,
    reports,
)
from tests.support.model import call, calls
from tests.support.serving import Hold


async def propose_many(team, model, *replies, **where):
    model.script(reports)
    model.queue(*replies)
    asked = team.say("@Sayso tell them all", **where)
    return asked, await batch_card(team.workspace, asked)


def sent(smtp):
    return [int(each.recipients[0][1:].partition("@")[0]) for each in smtp.mails]


async def test_many_run_in_order_on_one_click_with_a_few_updates(team, workspace, model, smtp):
    await team.start(f'[tools.send_email]\napprovers = "{MAX.id}"')
    asked, card = await propose_many(team, model, mails(22))
    copy = await copy_for(workspace, MAX)
    assert "22 requests: Send an email" in copy.text
    await workspace.click(MAX, copy, "Approve all")

    await team.answer(asked)
    await team.shows(copy, "Done. Approved by Max")
    assert sent(smtp) == list(range(1, 23))
    assert list(filter(is_card, workspace.answers(asked))) == [card]
    assert len([each for each in workspace.calls_to("chat.update") if each.args["ts"] == card.ts]) <= 2
    assert len(workspace.calls_to("users.info")) < 10


async def test_each_is_read_edited_or_left_out_and_an_edit_is_not_approved_unseen(
    team, workspace, model, smtp
):
    await team.start()
    asked, card = await propose_many(team, model, mails(4))
    stale = card.copy()
    await workspace.click(MAX, card, "Approve all")
    await team.notice(MAX, "Only the person who asked")
    whole = await press_in_list(workspace, MIA, card, 4, "View")
    assert ("To: n4@example.com" in whole.text, "Back to the list" in whole.labels) == (True, True)
    assert "Denied by Mia" in (await press_in_list(workspace, MIA, card, 1, "Leave out")).text
    await press_in_list(workspace, MIA, card, 3, "Edit")
    assert await workspace.submit(MIA, {"subject": "Changed"}) == {}

    await workspace.click(MIA, stale, "Approve all")
    await team.notice(MIA, "all but number 1, 3.")
    await workspace.until(lambda: "Done." in card.text and "Edited: number 3" in card.text)
    assert sent(smtp) == [2, 4]
    await opened(workspace, MIA, card, "Send back")
    await workspace.submit(MIA, {"reason": "Not this one"})
    assert "Not this one" in (await team.answer(asked)).text
    await team.shows(card, "Sent back by Mia")
    assert (sent(smtp), card.labels) == ([2, 4], ["View"])


async def test_after_a_crash_the_rest_go_on_in_order_and_the_card_tells_them_apart(
    team, workspace, model, smtp
):
    await team.start()
    asked, card = await propose_many(team, model, mails(5))
    await press_in_list(workspace, MIA, card, 4, "Leave out")
    await team.shows(card, "Denied")
    hold = smtp.hold()
    await workspace.click(MIA, card, "Approve all")
    await hold.reached()
    await team.stop()
    hold.release()
    await team.start()

    await team.answer(asked)
    await team.shows(card, "Check before asking again. (1 of 5 requests)\n1. to: n1@example.com\n")
    assert (
        "(3 of 5 requests)\n2. to: n2@example.com\n3. to: n3@example.com\n5. to: n5@example.com" in card.text
    )
    assert "Nothing ran. (1 of 5 requests)\n4. " in card.text
    assert sent(smtp) in ([1, 2, 3, 5], [2, 3, 5])


async def test_approvers_see_only_what_its_requester_has_released(team, workspace, model, smtp):
    await team.start(f'[tools.send_email]\napprovers = "{ADA.id}"')
    workspace.say(MAX, FINANCE, "the price is 4711")
    reading = call("read_slack", where="#finance")
    asked, card = await propose_many(team, model, reading, mails(4), where=workspace.dm(MIA))
    await press_in_list(workspace, MIA, card, 2, "Leave out")
    await team.shows(card, "Denied")
    assert ("This may quote #finance" in card.text, direct_messages(workspace, ADA)) == (True, [])
    await workspace.click(MIA, card, "Approve all")

    copy = await copy_for(workspace, ADA)
    listing = await opened(workspace, ADA, copy, "View")
    assert [word in copy.text + listing.text for word in ("n1@", "n2@", "#finance")] == [True, False, False]
    workspace.open_home(ADA)
    await workspace.click(ADA, await workspace.until(lambda: workspace.home(ADA)), "Approve all")
    await team.answer(asked)
    assert sent(smtp) == [1, 3, 4]


async def test_a_correction_holds_the_rest_and_only_those_asked_for_again_run(team, workspace, model, smtp):
    await team.start()
    asked, card = await propose_many(team, model, mails(4))
    sending, thinking = smtp.hold(), Hold()
    model.queue(calls(mail("n4@example.com"), mail("n3@example.com")).held(thinking))
    await workspace.click(MIA, card, "Approve all")
    await sending.reached()
    await team.stored(team.say("not the second, and the last one first", asked))
    sending.release()
    await team.shows(card, "On hold")
    thinking.release()

    await team.answer(asked)
    await team.shows(card, "Withdrawn by Mia")
    assert sent(smtp) == [1, 4, 3]
