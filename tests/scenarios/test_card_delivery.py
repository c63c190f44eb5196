"""Cards that Slack refuses, that are sent back, and that are out of date."""

import json

import pytest

from bot.approvals.audit import export
from bot.playground.workspace import ADA, GENERAL, MAX, MIA
from bot.reports.records import Filters
from bot.storage.database import open_pool
from tests.support.cards import (
    TWO_OTHERS,
    ZOE,
    asks_about,
    card_with,
    copy_for,
    direct_messages,
    edit,
    mail,
    opened,
    propose,
    reports,
)
from tests.support.model import json_reply


def is_a_card(args):
    return json.dumps(args.get("metadata")).count('"card:') > 0


async def told(workspace, person, text):
    return await workspace.until(lambda: [m for m in direct_messages(workspace, person) if text in m.text])


async def test_a_card_whose_blocks_are_refused_is_posted_plainer(team, workspace, model, smtp):
    await team.start()
    for method in ("chat.postMessage", "chat.update"):
        workspace.fault(
            method, error="invalid_blocks", times=None, when=lambda a: "rich_text" in json.dumps(a)
        )
    asked, card = await propose(team, model)
    assert "lee@example.com" in card.text
    assert "It moved to Friday." in card.text
    await workspace.click(MIA, card, "Approve")

    await team.answer(asked)
    await team.shows(card, "Done")
    assert len(smtp.mails) == 1


async def test_a_plain_card_that_is_cut_short_is_approved_from_view(team, workspace, model, smtp):
    await team.start()
    workspace.fault("chat.postMessage", error="msg_blocks_too_long", when=is_a_card)
    model.queue(mail(body="A long line.\n" * 300), reports)
    asked = team.say("@Sayso mail Lee")
    card = await card_with(workspace, asked, "Waiting for approval")
    assert card.labels == ["Deny", "Edit", "Send back", "View"]
    await workspace.click(MIA, await opened(workspace, MIA, card, "View"), "Approve")
    await smtp.mails.wait_for(1)


@pytest.mark.parametrize("why", ["not_in_channel", "is_archived"])
async def test_a_card_that_the_channel_refuses_goes_by_direct_message(team, workspace, model, smtp, why):
    await team.start()
    workspace.fault("chat.postMessage", error=why, times=None, when=lambda a: a["channel"] == GENERAL.id)
    model.queue(mail(), reports)
    team.say("@Sayso mail Lee")
    copy = await copy_for(workspace, MIA)
    await workspace.click(MIA, copy, "Approve")

    await team.shows(copy, "Done")
    assert len(smtp.mails) == 1


@pytest.mark.parametrize("approvers", ["requester", MAX.id])
async def test_a_request_whose_card_reaches_no_approver_ends_with_a_notice(
    team, workspace, model, smtp, approvers
):
    await team.start(f'[tools.send_email]\napprovers = "{approvers}"')
    reachable = None if approvers == "requester" else workspace.dm(MIA).id
    workspace.fault(
        "chat.postMessage",
        error="invalid_blocks",
        times=None,
        when=lambda a: is_a_card(a) and a["channel"] != reachable,
    )
    model.queue(mail(), reports)
    asked = team.say("@Sayso mail Lee")

    assert "Slack refused its card (invalid_blocks)" in (await team.answer(asked)).text
    await workspace.until(
        lambda: any("I could not ask for approval" in m.text for m in workspace.answers(asked))
    )
    assert smtp.mails == []


@pytest.mark.parametrize("in_a_task", [False, True])
async def test_send_back_asks_the_model_for_a_revised_card(team, workspace, model, smtp, in_a_task):
    await team.start()
    model.script(
        lambda r: json_reply({"met": True, "missing": "", "answer": "Done."}) if r.schema_name else "Sent."
    )
    model.queue(*[json_reply({"steps": ["Mail Lee"]})] * in_a_task, mail(), mail(body="It moved to Monday."))
    asked = team.say(f"@Sayso {'task: ' * in_a_task}mail Lee")
    card = await team.card(asked)
    await opened(workspace, MIA, card, "Send back")
    await workspace.submit(MIA, {"reason": "It is {Monday}"})

    revised = await card_with(workspace, asked, "It moved to Monday.")
    [result] = model.requests[-1].tool_results
    assert "It is {Monday}" in result
    assert "Make a new call now" in result
    await team.shows(card, "Sent back by Mia")
    await workspace.click(MIA, revised, "Approve")
    await team.answer(asked)
    assert [each.body.strip() for each in smtp.mails] == ["It moved to Monday."]


async def test_those_whose_votes_an_edit_clears_are_told_once(team, workspace, model):
    workspace.add(ZOE)
    await team.start(TWO_OTHERS)
    _, card = await propose(team, model)
    await workspace.click(ADA, card, "Approve")
    await edit(workspace, MIA, card, subject="Later")
    await told(workspace, ADA, "your vote no longer counts")
    await asks_about(workspace, card, "Subject: Later")
    await workspace.click(MAX, card, "Approve")
    await team.shows(await copy_for(workspace, ZOE), "1 of 2 so far: Max")

    assert len(await told(workspace, ADA, "has been edited")) == 1
    assert [len(direct_messages(workspace, person)) for person in (MAX, ZOE)] == [1, 1]


async def test_a_click_on_a_copy_that_is_out_of_date_redraws_it(team, workspace, model):
    await team.start(f'[tools.send_email]\napprovers = ["{ADA.id}", "{MAX.id}"]')
    asked, card = await propose(team, model)
    copy = await copy_for(workspace, MAX)
    missed = workspace.fault("chat.update", error="restricted_action", when=lambda a: a["ts"] == copy.ts)
    await workspace.click(ADA, card, "Deny")
    await team.answer(asked)
    await workspace.until(lambda: missed.hits)
    assert "Approve" in copy.labels

    await workspace.click(MAX, copy, "Approve")
    await team.shows(copy, "Denied by Ada")


async def test_records_hold_codes_and_the_export_has_words(team, workspace, model):
    await team.start()
    _, card = await propose(team, model)
    await workspace.click(MAX, card, "Approve")
    await team.notice(MAX, "Only the person who asked")

    [approval] = await team.sql("SELECT terms -> 'rule' AS rule FROM approvals")
    [refused] = await team.sql("SELECT detail FROM audit WHERE event = 'refused'")
    assert approval["rule"] == {"code": "rule.risk.risky"}
    assert refused["detail"] == {"tried": "approve", "why": {"code": "refusal.only_requester"}}
    async with open_pool(team.env["DATABASE_URL"], size=1) as pool:
        everything = vars(Filters.of(None, None, None))
        details = [
            line["detail"] async for batch in export(pool, 10, tool=None, **everything) for line in batch
        ]
    assert details[0]["rule"] == "this call is risky"
    assert details[1]["why"] == "Only the person who asked can decide this."
