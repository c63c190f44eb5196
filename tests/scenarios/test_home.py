"""The Home tab: what waits for me, what I asked for, and my memories."""

from dataclasses import replace

from bot.playground.workspace import ADA, APPROVERS, GUS, MAX, MIA
from tests.support.cards import ZOE, mail, opened, propose, reports
from tests.support.model import call

NOTHING = "Nothing waits for your decision."


async def home_with(workspace, person, text):
    return await workspace.until(lambda: (home := workspace.home(person)) and text in home.text and home)


async def test_home_follows_a_request_for_its_approver_and_its_requester(team, workspace, model, smtp):
    await team.start(f'[tools.send_email]\napprovers = "{APPROVERS.id}"')
    for person in (MIA, MAX, GUS):
        workspace.open_home(person)
    await home_with(workspace, MAX, NOTHING)
    await home_with(workspace, GUS, "Guests cannot use Sayso")
    _, card = await propose(team, model)

    waiting, _, asked_for = (await home_with(workspace, MIA, "Launch")).text.partition("You asked for")
    assert NOTHING in waiting
    assert "Waiting for approval" in asked_for
    home = await home_with(workspace, MAX, "lee@example.com")
    stale = home.copy()
    await workspace.click(MAX, home, "Approve")
    await home_with(workspace, MAX, NOTHING)
    await home_with(workspace, MIA, "Done. Approved by Max")
    await team.shows(card, "Done")

    assert "already been settled" in (await opened(workspace, MAX, stale, "Approve")).text
    assert len(smtp.mails) == 1


async def test_an_admin_reads_and_approves_a_long_request_from_a_dm(team, workspace, model, smtp):
    await team.start('[tools.send_email]\napprovers = "admins"')
    body = "\n".join(f"Line {number}" for number in range(40))
    await propose(team, model, mail(body=body), where=workspace.dm(MIA))
    workspace.open_home(ADA)
    home = await home_with(workspace, ADA, "Launch")
    assert "Some of this is shortened" in home.text

    whole = await opened(workspace, ADA, home, "View")
    assert body in whole.text
    await workspace.click(ADA, whole, "Approve")
    await smtp.mails.wait_for(1)
    await workspace.until(lambda: "Done. Approved by Ada" in workspace.modal(ADA).text)
    assert "Sent to lee@example.com" in workspace.modal(ADA).text.partition("Mia asked")[0]
    await home_with(workspace, ADA, NOTHING)


async def test_home_pages_through_what_waits(team, workspace, model):
    await team.start()
    model.script(lambda request: mail(subject=f"Number {request.last_user_text[-1]}."))
    for number in range(8):
        await team.card(team.say(f"@Sayso {number}"))
    workspace.open_home(MIA)
    first = await home_with(workspace, MIA, "Page 1 of 2, 8 in all")
    assert [f"Number {number}." in first.text for number in range(8)] == [True] * 7 + [False]
    await workspace.click(MIA, first, "Next page")
    await workspace.click(MIA, await home_with(workspace, MIA, "Number 7."), "Deny")
    assert "Next page" not in (await home_with(workspace, MIA, "Number 0.")).labels


async def test_someone_who_joined_the_group_later_finds_what_waits(team, workspace, model):
    await team.start(f'[tools.send_email]\napprovers = "{APPROVERS.id}"')
    _, card = await propose(team, model)
    workspace.add(ZOE, replace(APPROVERS, members=(ZOE.id,)))
    await team.restart()  # in place of the minutes for which a group's members are remembered
    workspace.open_home(ZOE)
    await workspace.click(ZOE, await home_with(workspace, ZOE, "Launch"), "Deny")
    await team.shows(card, "Denied by Zoe")
    await home_with(workspace, ZOE, NOTHING)


async def test_memories_are_listed_for_their_author_and_deleted(team, workspace, model):
    await team.start()
    model.script(reports)
    model.queue(call("remember", fact="we ship on Fridays"))
    await team.ask("@Sayso remember that we ship on Fridays")
    for person in (MIA, MAX):
        workspace.open_home(person)
    assert "Fridays" not in (await home_with(workspace, MAX, "Memories")).text
    home = await home_with(workspace, MIA, "we ship on Fridays")
    await team.ask("@Sayso when do we ship?")
    assert "Fridays" in model.requests[-1].text

    await workspace.click(MIA, home, "Delete")
    await workspace.until(lambda: "Fridays" not in workspace.home(MIA).text)
    await team.ask("@Sayso when do we ship?")
    assert "Fridays" not in model.requests[-1].text


async def test_an_open_home_shows_a_new_memory(team, workspace, model):
    await team.start()
    workspace.open_home(MIA)
    await workspace.until(lambda: workspace.home(MIA))
    model.queue(call("remember", fact="The year starts in March"), "Noted.")
    await team.ask("@Sayso remember it")
    await workspace.until(lambda: "starts in March" in workspace.home(MIA).text)
