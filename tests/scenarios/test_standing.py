"""Approve and allow again: what it covers, and each way in which it ends."""

from dataclasses import replace

import pytest

from bot.playground.workspace import ADA, APPROVERS, FINANCE, MAX, MIA
from tests.scenarios.test_home import home_with
from tests.support.cards import card_with, events, mail, propose
from tests.support.model import call, calls

AGAIN = "Approve and allow again"
POLICY = f"""
[tools.send_email]
approvers = "{APPROVERS.id}"
standing = {{ for = "8h", same = ["to", "cc"], uses = 2 }}

[[tools.send_email.rules]]
when.subject.is = "Contract"
quorum = 2
"""


async def allowed_again(team, model, *givers, **where):
    asked, card = await propose(team, model, **where)
    for giver in givers:
        await team.workspace.click(giver, card, AGAIN)
    await team.answer(asked)
    return asked, card


async def is_covered(team, model, thread, reply=None, **who):
    """Leaves no card waiting."""
    model.queue(*(reply if isinstance(reply, list) else [reply or mail(body="More.")]))
    asked = team.say("@Sayso once more", thread, **who)
    card = await card_with(team.workspace, asked, "Send an email")
    await team.workspace.until(lambda: "Deny" in card.labels or "Done" in card.text)
    if waits := "Deny" in card.labels:
        await team.workspace.click(who.get("by", MIA), card, "Deny")
    await team.answer(asked)
    return not waits and "Covered by a standing approval from" in card.text


async def endings(team):
    return [
        row["detail"]["why"] for row in await team.sql("SELECT * FROM audit WHERE event = 'standing_ended'")
    ]


async def test_it_covers_only_what_its_card_said_until_it_is_used_up(team, workspace, model, smtp):
    await team.start(POLICY)
    asked, card = await allowed_again(team, model, MAX)
    said = "send_email for Mia in this thread, with the same to: lee@example.com; cc: (none). Other"
    assert said in card.earlier[0].text
    assert "up to 2 more within 8 hours" in card.earlier[0].text

    assert await is_covered(team, model, asked)
    assert not await is_covered(team, model, asked, mail("kim@example.com"))
    assert not await is_covered(team, model, asked, mail(subject="Contract"))
    assert not await is_covered(team, model, asked, by=ADA)
    assert not await is_covered(team, model, None)
    model.queue(calls(mail(body="Last."), mail(body="One too many.")))
    later = team.say("@Sayso two more", asked)
    assert "One too many." in (await team.card(later)).text
    await team.shows(await card_with(workspace, later, "Last."), "Done")
    assert [each.body.strip() for each in smtp.mails] == ["It moved to Friday.", "More.", "Last."]
    assert (await events(team)).count(("standing_used", None)) == 2
    assert await endings(team) == ["used_up"]


async def test_it_takes_the_full_quorum_and_either_side_revokes_it(team, workspace, model):
    await team.start(POLICY.replace("standing =", "quorum = 2\nstanding ="))
    asked, card = await propose(team, model)
    await workspace.click(MAX, card, AGAIN)
    await workspace.click(ADA, card, "Approve")
    await team.answer(asked)
    assert not await is_covered(team, model, asked)
    for person in (MIA, ADA):
        await allowed_again(team, model, MAX, ADA, thread=asked)
        workspace.open_home(person)
        await workspace.click(person, await home_with(workspace, person, "Given by Max and Ada"), "Revoke")
        await workspace.until(lambda: "Revoke" not in workspace.home(person).labels)  # noqa: B023
        assert ("standing_ended", person.id) in await events(team)
    assert not await is_covered(team, model, asked)


@pytest.mark.parametrize("why", ["time", "policy_changed", "giver_barred"])
async def test_it_ends(team, workspace, model, smtp, why):
    await team.start(POLICY)
    asked, _ = await allowed_again(team, model, MAX)
    if why == "time":
        await team.sql("UPDATE grants SET expires_at = now()")
    elif why == "policy_changed":
        await team.restart(POLICY.replace('"Contract"', '"Offer"'))
    else:  # the group's members are remembered, so only the check at the start can see this
        workspace.add(replace(APPROVERS, members=(ADA.id,)))
    assert not await is_covered(team, model, asked)
    while not await endings(team):
        assert len(smtp.mails) == 1
    assert (await endings(team), len(smtp.mails)) == ([why], 1)


async def test_it_does_not_cover_what_may_quote_a_private_source(team, workspace, model):
    await team.start('[tools.send_email]\nstanding = { for = "1h" }')
    workspace.say(MAX, FINANCE, "the price is 4711")
    asked, _ = await allowed_again(team, model, MIA, where=workspace.dm(MIA))
    assert await is_covered(team, model, asked)
    assert not await is_covered(team, model, asked, [call("read_slack", where="#finance"), mail()])
