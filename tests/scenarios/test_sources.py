"""A thread remembers what it has read: for when its audience changes, and before private text leaves."""

import pytest

from bot.playground.workspace import ADA, BOT, FINANCE, GUS, MAX, MIA, Channel
from tests.support.cards import asks_about, copy_for, direct_messages, edit, events, mail, reports
from tests.support.model import call, calls

STAFF = (BOT.id, MIA.id, MAX.id, ADA.id)
LAUNCH, ROOM = Channel("C0LAUNCH", "launch", STAFF), Channel("C0ROOM", "room", STAFF)
ADA_DECIDES = f'[tools.send_email]\napprovers = ["{ADA.id}"]\n'
SECRET = "the price is 4711"


@pytest.fixture(autouse=True)
async def channels(workspace, model):
    workspace.add(LAUNCH, ROOM)
    workspace.say(MAX, LAUNCH, SECRET)
    workspace.say(MAX, FINANCE, SECRET)
    model.script(lambda request: f"Knows: {SECRET in request.text}")


async def after_reading(team, model, source, *then, where=None):
    model.queue(call("read_slack", where=f"#{source.name}"), *then)
    return team.say("@Sayso my first wish", where=where or team.workspace.dm(MIA))


async def test_a_guest_joins_and_the_thread_starts_afresh_from_peoples_messages(team, workspace, model):
    await team.start()
    asked = await after_reading(team, model, LAUNCH, where=ROOM)
    await team.answer(asked)
    assert (await team.ask("again", asked)).text == "Knows: True"

    workspace.join(GUS, ROOM)
    later = team.say("and now?", asked)
    assert (await team.answer(later)).text == "Knows: False"
    assert "started afresh" in workspace.answers(later)[0].text
    assert ("my first wish" in model.requests[-1].text, "Knows" in model.requests[-1].text) == (True, False)
    last = team.say("still there?", asked)
    await team.answer(last)
    assert len(workspace.answers(last)) == 1


async def test_an_outage_costs_no_history(team, workspace, model):
    await team.start()
    await team.answer(asked := await after_reading(team, model, LAUNCH, where=ROOM))
    workspace.fault("conversations.members", error="fatal_error", times=4)
    assert (await team.ask("again", asked)).text == "Knows: True"


async def test_a_turn_that_waited_ends_without_acting(team, workspace, model, smtp):
    await team.start()
    card = await team.card(asked := await after_reading(team, model, LAUNCH, mail(), where=ROOM))
    workspace.join(GUS, ROOM)
    assert (await team.ask("meanwhile?", asked)).text == "Knows: False"
    await workspace.click(MIA, card, "Approve")

    assert "may no longer be quoted here" in (await team.answer(asked, 2)).text
    assert smtp.mails == []
    assert (await team.ask("@Sayso and now?", asked)).text == "Knows: False"


async def test_a_direct_message_does_not_carry_on_from_a_channel_that_was_left(team, workspace, model):
    await team.start()
    await team.answer(await after_reading(team, model, FINANCE))
    assert (await team.ask("again", where=workspace.dm(MIA))).text == "Knows: True"
    workspace.leave(MIA, FINANCE)
    for _ in range(2):
        assert (await team.ask("again", where=workspace.dm(MIA))).text == "Knows: False"


async def test_files_and_memories_inherit_the_sources(team, workspace, model):
    await team.start()
    saving = calls(call("write_file", name="price.txt", content=SECRET), call("remember", fact=SECRET))
    asked = await after_reading(team, model, LAUNCH, saving, where=ROOM)
    await workspace.click(MIA, await team.card(asked), "Approve")
    await team.answer(asked)
    looking = calls(call("list_files"), call("read_file", name="price.txt"))
    model.queue(looking)
    await team.ask("@Sayso look", where=ROOM)
    assert model.requests[-1].text.count(SECRET) == 2

    workspace.join(GUS, ROOM)
    model.queue(looking)
    assert (await team.ask("@Sayso look", where=ROOM)).text == "Knows: False"
    assert ["may not be quoted here" in each for each in model.requests[-1].tool_results] == [True, True]
    assert "1 memories are left out" in model.requests[-1].text


async def test_a_free_search_needs_the_requesters_click(team, workspace, model, tavily):
    await team.start()
    both = calls(call("web_search", query=SECRET), call("run_python", code="6 * 7"))
    card = await team.card(asked := await after_reading(team, model, FINANCE, both))
    assert ("This may quote #finance" in card.text, tavily.queries) == (True, [])

    await workspace.click(MIA, card, "Approve")
    await team.answer(asked)
    assert tavily.queries == [SECRET]
    assert len(await team.sql("SELECT FROM approvals")) == 1


async def test_a_public_source_needs_none(team, model, tavily):
    await team.start()
    await team.answer(await after_reading(team, model, LAUNCH, call("web_search", query=SECRET)))
    assert tavily.queries == [SECRET]


async def test_the_click_comes_before_any_approver_sees_the_card(team, workspace, model, smtp):
    await team.start(ADA_DECIDES)
    model.script(reports)
    both = calls(mail(body=SECRET), mail("unasked@example.com"))
    card = await team.card(asked := await after_reading(team, model, FINANCE, both))
    other = await team.card(asked, 2)
    await edit(workspace, MIA, card, subject="The price")
    await asks_about(workspace, card, "Subject: The price")
    workspace.open_home(ADA)
    home = await workspace.until(lambda: workspace.home(ADA))
    assert (direct_messages(workspace, ADA), "Approve" in home.labels) == ([], False)

    await workspace.click(MIA, card, "Approve")
    copy = await copy_for(workspace, ADA)
    assert (SECRET in copy.text, "unasked" in copy.text, "#finance" in copy.text) == (True, False, False)
    assert smtp.mails == []
    await workspace.click(MIA, other, "Deny")
    await workspace.click(ADA, copy, "Approve")
    await team.answer(asked)
    assert [each.subject for each in smtp.mails] == ["The price"]
    assert ("released", MIA.id) in await events(team)
