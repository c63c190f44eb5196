"""Deputies, and asking the whole of the cover."""

from datetime import date, timedelta

from bot.playground.workspace import ADA, MAX, MIA, Person
from tests.scenarios.test_home import home_with
from tests.support.cards import ZOE, copy_for, direct_messages, events, opened, propose, time_passes

IVO = Person("U0IVO", "Ivo")
POLICY = f"""
[tools.send_email]
approvers = ["{ADA.id}", "{MAX.id}"]
quorum = 2
self_approval = false
cover = ["{ZOE.id}", "{IVO.id}", "{MIA.id}"]
escalate = "2h"
"""


async def leave(workspace, person, deputy, **more):
    workspace.open_home(person)
    await opened(workspace, person, await home_with(workspace, person, "Going away?"), "Mark me away")
    return await workspace.submit(person, {"deputy": deputy.name, **more})


async def test_a_deputy_fills_one_seat_once(team, workspace, model, smtp):
    workspace.add(ZOE, IVO)
    await team.start(POLICY)
    asked, card = await propose(team, model)
    for bad in ("soon", str(date.today() - timedelta(days=3))):  # noqa: DTZ011
        assert "Enter a date" in (await leave(workspace, ADA, ZOE, until=bad))["until"]
    assert [await leave(workspace, ADA, ZOE), await leave(workspace, MAX, ZOE)] == [{}, {}]
    copy = await copy_for(workspace, ZOE)
    await team.shows(card, "Ada is away, and Zoe stands in.")
    workspace.open_home(ZOE)
    await workspace.click(ZOE, await home_with(workspace, ZOE, "You stand in for Ada"), "Approve")
    await team.shows(card, "1 of 2 so far: Zoe (for Ada)")
    await workspace.click(ZOE, copy, "Approve")
    await team.notice(ZOE, "already counted")
    await workspace.click(ADA, card, "Approve")
    await team.notice(ADA, "Your deputy has already voted")

    await workspace.click(MAX, await home_with(workspace, MAX, "Zoe stands in"), "I am back")
    assert await leave(workspace, MAX, MIA) == {}
    await workspace.click(MIA, card, "Approve")
    await team.notice(MIA, "since you asked for it")
    assert (smtp.mails, direct_messages(workspace, IVO)) == ([], [])
    await workspace.click(MAX, card, "Approve")
    await team.answer(asked)
    await team.shows(card, "Approved by Zoe (for Ada) and Max")
    votes = await team.sql("SELECT person, detail FROM audit WHERE event = 'vote' ORDER BY id")
    assert votes == [{"person": ZOE.id, "detail": {"for": ADA.id}}, {"person": MAX.id, "detail": {}}]
    assert {("away", ADA.id), ("back", MAX.id)} <= set(await events(team))


async def test_an_absence_ends_and_later_the_whole_list_is_asked(team, workspace, model):
    workspace.add(ZOE, IVO)
    await team.start(POLICY)
    await leave(workspace, ADA, ZOE)
    asked, card = await propose(team, model)
    copy = await copy_for(workspace, ZOE)
    await team.sql("UPDATE absences SET until = now()")
    await workspace.click(ZOE, copy, "Approve")
    await team.notice(ZOE, "Only the approvers")
    await workspace.until(lambda: "is away" not in card.text)

    await time_passes(team, "2 hours")
    await workspace.click(IVO, await copy_for(workspace, IVO), "Approve")
    await workspace.click(ADA, card, "Approve")
    await team.answer(asked)
    await team.shows(card, "Approved by Ivo (as cover) and Ada")
    assert direct_messages(workspace, MIA) == []
    assert {("back", None), ("escalated", None)} <= set(await events(team))
