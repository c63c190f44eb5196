"""How an answer reaches Slack, also when Slack is slow, limited or loses a reply."""

import asyncio
from datetime import timedelta

import pytest

from bot.playground.workspace import FINANCE, GENERAL, GUS, MAX, MIA
from bot.slack import posts
from bot.slack.manifest import app_manifest
from bot.slack.reply import delivery, stream
from tests.support.model import call, calls, json_reply, say
from tests.support.serving import Hold


async def streaming(workspace, question, text):
    def found():
        return next((each for each in workspace.answers(question) if text in each.text), None)

    return await workspace.until(found, thread=question)


async def finished(team, workspace, question):
    await team.answer(question)
    await workspace.until(lambda: workspace.status(question) != "processing")
    assert not any(each.streaming for each in workspace.answers(question))
    return workspace.answers(question)


async def test_an_answer_streams_with_a_line_for_each_tool(team, workspace, model):
    await team.start()
    both = calls("Let me see.", call("run_python", code="6 * 7"), call("read_file", name="none.txt"))
    model.queue(both, say("It is 42, I am sure.").held(hold := Hold(), after=3))
    question = team.say("@Sayso work it out")

    message = await streaming(workspace, question, "It is 42,")
    assert message.streaming
    assert workspace.status(question) == "processing"
    hold.release()

    assert await finished(team, workspace, question) == [message]
    assert " ".join(message.text.split()) == "Let me see. It is 42, I am sure."
    assert sorted(task.status for task in message.tasks) == ["complete", "error"]
    assert workspace.calls_to("chat.update") == []


async def test_where_streaming_and_status_are_refused_the_answer_is_posted(team, workspace, model):
    workspace.rules.refuse_streaming = workspace.rules.refuse_status = True
    await team.start()
    model.queue(call("run_python", code="6 * 7"), "It is **42**.")
    [message] = await finished(team, workspace, team.say("@Sayso work it out"))
    assert message.text.startswith("✓ ")
    assert message.text.endswith("It is **42**.")


@pytest.mark.parametrize("refuse_streaming", [False, True])
async def test_a_long_answer_is_split_with_nothing_lost(team, workspace, model, refuse_streaming):
    workspace.rules.refuse_streaming = refuse_streaming
    await team.start()
    paragraphs = [f"第{number}段。" + "天地玄黄，宇宙洪荒。" * 20 for number in range(40)]
    model.queue(say(*(f"{each}\n\n" for each in paragraphs)))
    messages = await finished(team, workspace, team.say("@Sayso 写"))

    assert len(messages) > 2
    assert "\n\n".join(message.text for message in messages).split() == paragraphs
    assert ["Details" in message.labels for message in messages].count(True) == 1


@pytest.mark.parametrize("refuse_streaming", [False, True])
async def test_nobody_is_pinged_and_no_made_up_link_is_fetched(team, workspace, model, refuse_streaming):
    workspace.rules.refuse_streaming = refuse_streaming
    await team.start()
    model.queue(
        say("<!chan", "nel> <@U0", "MAX> @here see https://example.com/a and https://exam", "ple.org/?q=1")
    )
    [message] = await finished(team, workspace, team.say("@Sayso look at https://example.com/a"))

    assert message.pings == set()
    assert message.fetched <= {"https://example.com/a"}
    assert "`https://example.org/?q=1`" in message.text
    assert "`https://example.com/a`" not in message.text


async def test_a_model_that_breaks_off_and_is_retried_leaves_only_the_second_try(team, workspace, model):
    await team.start()
    model.queue(say("A false start here").held(hold := Hold(), after=3).cut_off("drop"), "The real answer.")
    question = team.say("@Sayso hello")
    await streaming(workspace, question, "false")
    hold.release()
    assert [each.text for each in await finished(team, workspace, question)] == ["The real answer."]


async def test_an_answer_outlives_a_stream_that_slack_has_ended(team, workspace, model):
    await team.start()
    model.queue(say("one two three four").held(hold := Hold(), after=2))
    question = team.say("@Sayso count")
    workspace.time_out(await streaming(workspace, question, "one"))
    hold.release()
    messages = await finished(team, workspace, question)
    assert " ".join(each.text for each in messages).split() == ["one", "two", "three", "four"]


async def test_a_long_run_moves_to_a_new_stream_before_slack_ends_the_old(
    team, workspace, model, tavily, monkeypatch
):
    monkeypatch.setattr(stream, "MAX_SECONDS", 0.3)
    await team.start()
    search = tavily.hold()
    model.queue(calls("I will search.\n", call("web_search", query="herons")), "Herons wade.")
    question = team.say("@Sayso herons?")
    await workspace.until(lambda: len(workspace.calls_to("chat.startStream")) >= 3)
    search.release()

    messages = await finished(team, workspace, question)
    assert " ".join(each.text for each in messages).replace("✓", "").split()[:3] == ["I", "will", "search."]
    assert messages[-1].text.endswith("wade.")
    assert not any(task.status == "error" for each in messages for task in each.tasks)


@pytest.mark.parametrize(
    "method", ["chat.startStream", "chat.appendStream", "chat.stopStream", "chat.postMessage"]
)
@pytest.mark.parametrize(
    "fault",
    [{"lose_reply": True}, {"status": 503}, {"error": "fatal_error", "acts": True}, {"status": 429}],
    ids=str,
)
async def test_whatever_befalls_a_call_the_answer_appears_once(team, workspace, model, method, fault):
    workspace.rules.refuse_streaming = method == "chat.postMessage"
    await team.start()
    planted, hold = workspace.fault(method, **fault), Hold()

    async def answer(_):
        return say("one two three four").held(hold, after=2)

    model.queue(calls("First this.\n", call("run_python", code="1")).held(first := Hold(), after=3), answer)
    question = team.say("@Sayso count")
    await workspace.until(lambda: workspace.calls_to("chat.startStream"))
    first.release()
    if "start" in method or "append" in method:
        await workspace.until(lambda: planted.hits)
    hold.release()

    [message] = await finished(team, workspace, question)
    assert planted.hits == 1
    assert message.text.split()[-6:] == ["First", "this.", "one", "two", "three", "four"]


async def test_a_post_that_lands_after_it_was_given_up_for_lost_is_removed(
    team, workspace, model, monkeypatch
):
    monkeypatch.setattr(posts, "DUPLICATES_AFTER", timedelta(seconds=0.2))
    monkeypatch.setattr("bot.slack.api.TIMEOUT", 1)
    workspace.rules.refuse_streaming = True
    await team.start()
    slow = workspace.fault("chat.postMessage", stall=True)
    model.queue("Once.")
    question = team.say("@Sayso hello")
    answer = await team.answer(question)

    slow.release()
    await workspace.until(lambda: any(each.reply for each in workspace.calls_to("chat.delete")))
    assert workspace.answers(question) == [answer]


async def test_an_answer_is_not_written_into_a_stray_stream_that_is_being_deleted(
    team, workspace, model, monkeypatch
):
    monkeypatch.setattr(posts, "DUPLICATES_AFTER", timedelta(seconds=0.2))
    monkeypatch.setattr("bot.slack.api.OPTIONAL_TIMEOUT", 1)
    await team.start()

    async def unsure_of_its_stream(hold, fault, question):
        await workspace.until(lambda: fault.hits)
        hold.release()
        return await team.answer(question)

    late = workspace.fault("chat.startStream", stall=True)
    deleting = workspace.fault("chat.delete", stall=True)
    model.queue(say("The first answer.").held(first := Hold(), after=2))
    question = team.say("@Sayso one")
    await unsure_of_its_stream(first, late, question)

    thinking, second = Hold(), Hold()

    async def answer(_):
        await thinking.wait()
        return say("The second answer.").held(second, after=2)

    model.queue(answer)
    again = team.say("two", question)
    await thinking.reached()
    late.release()
    await workspace.until(lambda: deleting.hits)
    failing = workspace.fault("chat.startStream", status=503)
    thinking.release()
    await unsure_of_its_stream(second, failing, again)

    deleting.release()
    await workspace.until(lambda: any(each.reply for each in workspace.calls_to("chat.delete")))
    assert [each.text for each in workspace.answers(question)] == ["The first answer.", "The second answer."]


async def test_an_answer_waits_out_an_outage_of_slack_without_asking_the_model_again(team, workspace, model):
    workspace.rules.refuse_streaming = True
    await team.start()
    workspace.fault("chat.postMessage", status=500, times=4)
    model.queue("At last.")
    assert [each.text for each in await finished(team, workspace, team.say("@Sayso hello"))] == ["At last."]
    assert len(model.requests) == 1


async def test_blocks_that_slack_refuses_go_as_plain_text(team, workspace, model):
    workspace.rules.refuse_streaming = True
    await team.start()
    workspace.fault("chat.postMessage", error="msg_blocks_too_long")
    model.queue("Still <!here> delivered.")
    message = await team.reply(team.say("@Sayso hello"))
    assert "delivered" in message.text
    assert message.pings == set()


async def test_the_asker_hears_by_direct_message_where_the_channel_is_closed(team, workspace, model):
    workspace.rules.refuse_streaming = True
    await team.start()
    workspace.fault("chat.postMessage", error="is_archived", when=lambda args: args["channel"] == GENERAL.id)
    model.queue("Too late.")
    team.say("@Sayso hello")
    direct = workspace.dm(MIA).id
    told = await workspace.until(
        lambda: [m for m in workspace.store.messages.values() if m.channel == direct]
    )
    assert "is_archived" in told[0].text


async def test_a_rush_under_slacks_rate_limits_is_answered_in_full(team, workspace, model):
    workspace.rules.rate_limits = True
    await team.start()
    model.script(say("one two").held(hold := Hold(), after=1))
    channels = [FINANCE, GENERAL]
    questions = [team.say("@Sayso hello", where=channels[number % 2]) for number in range(28)]
    await workspace.until(lambda: len(workspace.calls_to("chat.startStream")) == 20)
    hold.release()

    for messages in await asyncio.gather(*(finished(team, workspace, each) for each in questions)):
        assert [message.text for message in messages] == ["one two"]
    assert {each.method for each in workspace.calls if each.status == 429} <= {"chat.postMessage"}


async def test_a_plan_streams_as_one_and_steps_that_never_ran_do_not_look_failed(team, workspace, model):
    await team.start()
    model.queue(json_reply({"steps": ["Boil", "Pour"]}).held(planning := Hold()), say("never").held(Hold()))
    question = team.say("@Sayso task: make tea")
    await workspace.until(lambda: workspace.answers(question))
    planning.release()
    await workspace.until(
        lambda: any(task.status == "pending" for each in workspace.answers(question) for task in each.tasks)
    )
    team.say("stop", question)

    [message] = await finished(team, workspace, question)
    assert "○ Pour" in message.text
    assert message.tasks == []
    assert [each.error for each in workspace.calls if each.error] == []


@pytest.mark.parametrize("mishap", ["a bystander's stop", "a timeout", "a failed append", "a restart"])
async def test_the_text_goes_on_growing_without_its_stream(team, workspace, model, monkeypatch, mishap):
    monkeypatch.setattr(delivery, "EDIT_GAP", 0.05, raising=False)
    await team.start()
    first, second = Hold(), Hold()
    model.queue(calls("one two three\n", call("web_search", query="a")).held(first, after=2))
    question = team.say("@Sayso count")
    message = await streaming(workspace, question, "one")
    if mishap == "a restart":
        await team.stop()
        model.queue(calls("one two three\n", call("web_search", query="a")))
    elif mishap == "a timeout":
        workspace.time_out(message)
    elif mishap == "a failed append":
        workspace.fault("chat.appendStream", status=503)
    else:
        workspace.press_stop(MAX, question)
    model.queue(say("four five six").held(second, after=2))
    first.release()
    if mishap == "a restart":
        await team.start()

    await team.shows(message, "four")
    await workspace.until(lambda: workspace.status(question) == "processing")
    second.release()
    assert await finished(team, workspace, question) == [message]
    assert message.text.split()[-6:] == ["one", "two", "three", "four", "five", "six"]


@pytest.mark.parametrize("restarts", [False, True])
async def test_an_edit_that_lands_late_does_not_cut_the_answer_short(
    team, workspace, model, monkeypatch, restarts
):
    monkeypatch.setattr("bot.slack.api.TIMEOUT", 1)
    await team.start()
    workspace.fault("chat.startStream", lose_reply=True)
    late = workspace.fault("chat.update", stall=True)
    model.script(say("one two three").held(hold := Hold(), after=1))
    question = team.say("@Sayso count")
    await workspace.until(lambda: late.hits)
    if restarts:
        await team.restart()
    hold.release()
    await finished(team, workspace, question)

    late.release()
    await workspace.until(lambda: workspace.calls_to("chat.update")[0].reply)
    assert [each.text for each in workspace.answers(question)] == ["one two three"]


async def test_each_refusal_is_logged_once(team, workspace, model):
    workspace.rules.refuse_streaming = True
    workspace.fault("chat.postMessage", error="msg_blocks_too_long")
    bot = await team.spawn()
    model.queue(say("one two").held(hold := Hold(), after=1))
    team.say("@Sayso count")
    await workspace.until(lambda: workspace.calls_to("chat.startStream"))
    hold.release()
    await bot.logged("turn.end")
    assert [(line.get("method"), line["error"]) for line in bot.log if line.get("error")] == [
        ("chat.startStream", "channel_type_not_supported"),
        ("chat.postMessage", "msg_blocks_too_long"),
    ]


async def test_an_app_without_the_agent_view_answers_a_guest(team, workspace, model):
    workspace.rules.installed_from(app_manifest(agent_view=False))
    await team.start('access.guests = "use"')
    model.queue("Welcome.")
    assert (await team.ask("@Sayso hello", by=GUS)).text == "Welcome."
    assert [each.error for each in workspace.calls if each.error] == []
