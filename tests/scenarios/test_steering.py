"""A message that the requester sends while their turn runs."""

import psycopg
import pytest

from bot.playground.workspace import MAX, MIA
from bot.turns.runners import AssistantRunner
from tests.support.cards import events, mail
from tests.support.model import call, calls, error, json_reply, say
from tests.support.serving import Hold

FREE = '[tools.send_email]\napproval = "never"\n'
WAIT = "no wait, to kim@example.com"


async def interrupt(team, model, first, text=WAIT, *, where=None, by=MIA):
    """The second message is stored while the model writes `first`. Returns both messages."""
    model.queue(first.held(hold := Hold()))
    asked = team.say("@Sayso mail Lee", **({"where": where} if where else {}))
    await hold.reached()
    later = team.say(text, where=where) if where else team.say(text, asked, by=by)
    await team.stored(later)
    hold.release()
    return asked, later


def replies(model, *scripted):
    scripted = list(scripted)
    model.script(lambda request: scripted.pop(0))


async def outcomes(team):
    await team.stop()
    return [row["outcome"] for row in await team.sql("SELECT outcome FROM requests ORDER BY ts")]


@pytest.mark.parametrize("direct", [False, True])
async def test_it_comes_before_a_call_that_the_policy_frees(team, workspace, model, smtp, direct):
    await team.start(FREE)
    replies(model, mail("kim@example.com"), "Sent to Kim.", "Welcome.")
    asked, _ = await interrupt(team, model, mail(), where=workspace.dm(MIA) if direct else None)

    assert (await team.answer(asked)).text.endswith("Sent to Kim.")
    assert [each.recipients for each in smtp.mails] == [["kim@example.com"]]
    assert model.requests[1].last_user_text == f"Mia: {WAIT}"
    await (team.ask("thanks", where=workspace.dm(MIA)) if direct else team.ask("thanks", asked))
    assert model.requests[-1].text.count(WAIT) == 1
    assert (await outcomes(team))[:2] == ["answered", "joined"]


async def test_a_stop_from_before_the_turn_does_not_hide_it(team, workspace, model, smtp):
    await team.start(FREE)
    replies(model, "Hello.", mail().held(hold := Hold()), "Not sent.")
    await team.answer(root := team.say("@Sayso hello"))
    await team.until_row("SELECT FROM requests WHERE state = 'done'")
    nothing_to_stop = workspace.fault("chat.postEphemeral", stall=True)
    team.say("@Sayso stop", root)
    await workspace.until(lambda: nothing_to_stop.hits)
    asked = team.say("@Sayso mail Lee", root)
    await hold.reached()
    await team.stored(team.say("@Sayso no, don't", root))
    hold.release()

    assert (await team.answer(asked)).text.endswith("Not sent.")
    assert smtp.mails == []
    nothing_to_stop.release()


@pytest.mark.parametrize(("ending", "outcome"), [("stop", "stopped"), ("too many crashes", "answered")])
async def test_it_is_answered_once_where_the_turn_ends_just_after_its_graph(
    team, model, monkeypatch, ending, outcome
):
    run, ended = AssistantRunner.run, Hold()

    async def lingering(runner, context):
        answer = await run(runner, context)
        if context.closing:
            return answer
        await ended.wait()
        raise psycopg.OperationalError

    monkeypatch.setattr(AssistantRunner, "run", lingering)
    monkeypatch.setattr("bot.turns.run.MAX_CRASHES", 1)
    await team.start(FREE)
    replies(model, "Not sent.")
    asked, _ = await interrupt(team, model, mail())
    await ended.reached()
    if ending == "stop":
        team.say("@Sayso stop", asked)
    else:
        ended.release()

    assert (await team.answer(asked)).text.endswith("Not sent.")
    assert (await outcomes(team))[:2] == [outcome, "joined"]


async def test_it_comes_before_a_harmless_change_and_not_before_a_read(team, model):
    await team.start()
    replies(model, "Left.")
    first = calls(call("write_file", name="a.txt", content="a"), call("run_python", code="6 * 7"))
    asked, _ = await interrupt(team, model, first)

    await team.answer(asked)
    held, read = model.requests[-1].texts("tool")
    assert (held[:36], "42" in read) == ("Not run: the asker has written again", True)
    assert await team.sql("SELECT FROM files") == []


async def test_no_card_goes_up_for_what_has_been_corrected(team, model):
    await team.start()
    replies(model, mail("kim@example.com"))
    asked, _ = await interrupt(team, model, mail())
    assert "kim@example.com" in (await team.card(asked)).text
    assert await events(team) == [("requested", MIA.id)]


@pytest.mark.parametrize("direct", [False, True])
@pytest.mark.parametrize("stands", [False, True])
async def test_it_beats_an_approval_that_came_after_it(team, workspace, model, smtp, stands, direct):
    await team.start()
    where = {"where": workspace.dm(MIA)} if direct else {}
    model.queue(mail())
    card = await team.card(asked := team.say("@Sayso mail Lee", **where))
    # Both are stored before either is worked on.
    await team.sql(
        """CREATE FUNCTION later() RETURNS trigger LANGUAGE plpgsql
            AS 'BEGIN NEW.due_at := ''infinity''; RETURN NEW; END'"""
    )
    await team.sql(
        """CREATE TRIGGER later BEFORE INSERT OR UPDATE ON jobs
            FOR EACH ROW WHEN (NEW.kind = 'thread') EXECUTE FUNCTION later()"""
    )
    await team.stored(team.say("one moment", None if direct else asked, **where))
    await workspace.click(MIA, card, "Approve")
    while not await team.sql("SELECT FROM requests WHERE woken"):
        pass
    replies(model, *[mail()] * stands, "As you wish.")
    await team.sql("DROP TRIGGER later ON jobs")
    await team.sql("UPDATE jobs SET due_at = now() WHERE kind = 'thread'")

    assert (await team.answer(asked)).text.endswith("As you wish.")
    await team.shows(card, "Done" if stands else "Withdrawn by Mia")
    assert len(smtp.mails) == stands
    after = [event for event, _ in await events(team)][3:]
    assert after == (["held", "kept", "started", "done"] if stands else ["held", "withdrawn"])


async def test_it_goes_back_to_the_queue_when_the_turn_fails(team, model):
    await team.start()
    replies(model, error(403), "Its own answer.")
    asked, _ = await interrupt(team, model, call("run_python", code="1"))
    assert (await team.answer(asked, 2)).text == "Its own answer."
    assert (await outcomes(team))[0] == "failed"


async def test_it_gets_a_turn_of_its_own_where_the_answer_was_already_being_written(team, model):
    await team.start()
    replies(model, "Second.")
    asked, _ = await interrupt(team, model, say("First."))
    assert [(await team.answer(asked, number)).text for number in (1, 2)] == ["First.", "Second."]


@pytest.mark.parametrize(("by", "text"), [(MAX, "@Sayso and the weather?"), (MIA, "assistant: new topic")])
async def test_other_requests_still_queue(team, model, smtp, by, text):
    await team.start(FREE)
    replies(model, "Sent.", "Next.")
    asked, _ = await interrupt(team, model, mail(), text, by=by)
    assert (await team.answer(asked, 2)).text == "Next."
    assert len(smtp.mails) == 1


@pytest.mark.process
async def test_a_crash_does_not_lose_it(team, model, smtp):
    bot = await team.spawn(FREE)
    replies(model, say("Never sent.").held(hold := Hold()), mail("kim@example.com"), "Sent to Kim.")
    asked, _ = await interrupt(team, model, mail())
    await hold.reached()
    await bot.kill()
    await team.start(FREE)

    assert (await team.answer(asked)).text.endswith("Sent to Kim.")
    assert model.requests[-1].text.count(WAIT) == 1
    assert [each.recipients for each in smtp.mails] == [["kim@example.com"]]


async def test_research_takes_it_at_its_next_step(team, workspace, model, tavily):
    await team.start()
    tavily.add_page("https://tea.example/sencha", "Sencha", "Steep sencha with care.")
    steps = {
        "ResearchGaps": json_reply({"gaps": [], "questions": []}),
        "ResearchCritique": json_reply({"supported": True, "problems": []}),
    }

    @model.script
    def reply(request):
        if request.tool_names:
            return "DONE"
        return steps.get(request.schema_name, f"Steep it [1]. Told: {'in Celsius' in request.text}.")

    model.queue(json_reply({"questions": ["sencha"]}).held(hold := Hold()))
    asked = team.say("@Sayso research: sencha")
    await hold.reached()
    await team.stored(team.say("in Celsius, please", asked))
    hold.release()

    assert "Told: True." in (await team.answer(asked)).text
    await team.ask("thanks", asked)
    assert (await outcomes(team))[:2] == ["answered", "joined"]


async def test_a_task_takes_it_before_it_acts(team, workspace, model, smtp):
    await team.start(FREE)
    review = json_reply({"met": True, "missing": "", "answer": "Mailed."})
    model.queue(json_reply({"steps": ["Mail Lee."]}), mail().held(hold := Hold()))
    model.queue(mail("kim@example.com"), "Sent.", review, "DONE")
    asked = team.say("@Sayso task: mail Lee")
    await hold.reached()
    await team.stored(team.say(WAIT, asked))
    hold.release()

    answer = await team.answer(asked)
    assert [each.recipients for each in smtp.mails] == [["kim@example.com"]]
    assert ("kim@example.com" in answer.text, "lee@example.com" in answer.text) == (True, False)


@pytest.mark.parametrize(
    ("bystander", "text", "is_held"),
    [(False, "no wait, to @Max", True), (True, WAIT, True), (False, "@Max have a look", False)],
)
async def test_it_need_not_be_addressed_to_sayso(team, model, smtp, bystander, text, is_held):
    await team.start(FREE)
    model.script("Fine.")
    model.queue(mail().held(hold := Hold()))
    asked = team.say("@Sayso mail Lee")
    await hold.reached()
    for said, by in [*[("good idea", MAX)] * bystander, (text, MIA)]:
        await team.stored(team.say(said, asked, by=by))
    hold.release()

    await team.answer(asked)
    assert (text in model.requests[-1].text, len(smtp.mails)) == (is_held, not is_held)
    assert await outcomes(team) == ["answered"]
    assert await team.sql("SELECT FROM remarks WHERE message IS NOT NULL") == []


async def test_one_that_failed_beside_the_card_still_beats_the_approval(team, workspace, model, smtp):
    await team.start()
    model.queue(mail(), error(403), "Left it.")
    card = await team.card(asked := team.say("@Sayso mail Lee"))
    await team.ask(WAIT, asked)
    await workspace.click(MIA, card, "Approve")
    assert (await team.answer(asked, 2)).text == "Left it."
    assert (WAIT in model.requests[-1].last_user_text, smtp.mails) == (True, [])


async def test_stop_ends_a_direct_message_that_has_joined(team, workspace, model, smtp):
    await team.start(FREE)
    replies(model, say("Never sent.").held(hold := Hold()))
    asked, later = await interrupt(team, model, mail(), where=workspace.dm(MIA))
    await hold.reached()
    await team.notice(MIA, "added that to your request above")
    team.say("stop", asked)
    assert ((await team.answer(later)).text, smtp.mails) == ("Stopped.", [])
