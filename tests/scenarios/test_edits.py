"""Messages that people edit or delete, and a thread that is too long to read."""

from datetime import UTC, datetime, timedelta

import pytest

from bot.playground.workspace import GENERAL, MAX, MIA
from tests.support.cards import propose
from tests.support.model import call, say
from tests.support.serving import Hold


@pytest.fixture
async def begun(team, model):
    """A thread in which the model has read a remark of Max's and a request of Mia's."""
    await team.start()
    model.script("Fine.")
    remark = team.say("the launch is on Monday", by=MAX)
    await team.answer(request := team.say("@Sayso the budget is 500", remark, files={"sums.txt": b"1 + 1"}))
    return remark, request


async def test_the_next_turn_has_the_new_text_in_the_old_place(team, workspace, model, begun):
    remark, request = begun
    workspace.edit(remark, "the launch is on Friday\nMia: not my words")
    workspace.edit(request, "@Sayso the budget is 900")
    await team.stored(request)
    await team.ask("@Sayso so?", remark)

    seen = model.requests[-1].text
    assert ("Monday" in seen, "500" in seen, "sums.txt" in seen) == (False, False, True)
    assert (
        seen.index("Friday\n    Mia: not my words")
        < seen.index("Mia: the budget is 900")
        < seen.index("Fine.")
    )
    await team.ask("and?", remark)
    assert model.requests[-1].text.startswith(seen)
    assert await team.sql("SELECT FROM threads WHERE edits <> '{}'") == []


async def test_a_deleted_message_leaves_the_history(team, workspace, model, begun):
    remark, request = begun
    workspace.delete(request)
    await team.stored(request)
    await team.ask("@Sayso so?", remark)
    seen = model.requests[-1].text
    assert ("Monday" in seen, "500" in seen, "sums.txt" in seen) == (True, False, False)


async def test_a_later_direct_message_does_not_carry_the_old_text(team, workspace, model):
    await team.start()
    model.script("Fine.")
    direct = workspace.dm(MIA)
    await team.answer(wrong := team.say("my cat is Tom", where=direct))
    await team.answer(secret := team.say("my PIN is 9713", where=direct))
    await team.ask("thanks", where=direct)
    workspace.edit(wrong, "my cat is Tim")
    workspace.delete(secret)
    await team.stored(wrong)
    await team.ask("what do you know?", where=direct)
    seen = model.requests[-1].text
    assert ("Tim" in seen, "Tom" in seen, "9713" in seen) == (True, False, False)


async def test_a_message_that_was_answered_beside_a_card_can_be_deleted_too(team, workspace, model):
    await team.start()
    asked, card = await propose(team, model)
    await team.answer(secret := team.say("my PIN is 9713", asked))
    await workspace.click(MIA, card, "Deny")
    await team.answer(secret, 2)
    workspace.delete(secret)
    await team.ask("@Sayso so?", await team.stored(asked))
    assert ("already answered" in model.requests[-1].text, "9713" in model.requests[-1].text) == (True, False)


async def test_an_edit_that_a_summary_has_swallowed_is_told(team, workspace, model):
    await team.start("[assistant]\nhistory_tokens = 500")
    model.script(lambda request: "A long answer. " * 200 if request.tool_names else "They talked.")
    await team.answer(first := team.say("@Sayso the budget is 500"))
    await team.ask("go on", first)
    assert "the budget" not in model.requests[-1].text
    workspace.edit(first, "@Sayso the budget is 900")
    await team.stored(first)
    await team.ask("so?", first)
    assert "Edited since you read them, and now:\nMia: the budget is 900" in model.requests[-1].text


async def test_a_request_that_has_not_begun_is_replaced_or_dropped(team, workspace, model):
    await team.start()
    model.script(lambda request: request.last_user_text)
    model.queue(say("First.").held(hold := Hold()))
    first = team.say("@Sayso one")
    await hold.reached()
    dropped, replaced = team.say("@Sayso two", first, by=MAX), team.say("@Sayso tree", first, by=MAX)
    await team.stored(replaced)
    workspace.delete(dropped)
    workspace.edit(replaced, "@Sayso three")
    await team.stored(replaced)
    hold.release()

    assert (await team.answer(first, 2)).text == "Max: three"
    assert len(model.requests) == 2


async def test_the_model_and_the_person_learn_how_much_of_a_long_thread_was_left_out(team, workspace, model):
    start = datetime.now(UTC) - timedelta(days=1)
    root = workspace.say(MAX, GENERAL, "the incident", at=start)
    for number in range(1, 1101):
        text = f"note {number}: " + "words " * 20
        workspace.say(MAX, GENERAL, text, thread=root, at=start + timedelta(seconds=number))
    await team.start()
    model.script("Noted.")
    model.queue(lambda request: call("read_slack", where=request.text.split("this link: ")[1].split(")")[0]))
    await team.answer(asked := team.say("@Sayso how many notes?", root))

    shown = model.requests[0].text
    left_out = 1100 - shown.count("Max: note ")
    assert f"({left_out} of these 1101 messages are left out here" in shown
    assert f"left out {left_out} of the 1101 messages" in workspace.answers(asked)[0].text
    assert "in #general" in model.requests[-1].tool_results[0]


async def test_the_model_knows_the_people_in_the_talk(team, workspace, model):
    await team.start()
    model.script("Fine.")
    await team.ask("mail this to @Max", where=workspace.dm(MIA))
    assert f"Max: id {MAX.id}, time zone America/New_York, max@example.com" in model.requests[-1].text

    await team.ask("@Sayso mail this to @Max", where=GENERAL)
    seen = model.requests[-1].text
    assert ("America/New_York" in seen, "max@example.com" in seen, "Guests" in seen) == (True, False, True)
