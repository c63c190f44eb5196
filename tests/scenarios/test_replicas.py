"""Real processes die, pause and hand over. The replica that outlives them runs inside the test."""

import signal
from contextlib import suppress

import pytest

from bot.playground.workspace import MAX, MIA
from graphs.catalogue import tr
from tests.support.cards import propose
from tests.support.model import call, json_reply, say
from tests.support.serving import Hold

CRASHING_TOOL = '''
import os
from langchain.tools import tool

@tool
def crash() -> str:
    """Take the process down."""
    if os.environ.get("CRASHES"):
        os._exit(70)
    return "It ran again."

crash.metadata = {"risk": "read"}
'''


@pytest.fixture(autouse=True)
def _quick_takeover(monkeypatch):
    monkeypatch.setattr("bot.storage.jobs.GONE_AFTER_SECONDS", 0.5)


async def half_answered(team, model, hold):
    model.queue(say("The first ", "try breaks off.").held(hold, after=1))
    question = team.say("@Sayso tell me something")
    await team.workspace.until(lambda: any("The first" in m.text for m in team.workspace.answers(question)))
    return question


async def texts_when_idle(workspace, question):
    await workspace.until(lambda: workspace.status(question) == "active")
    return [message.text for message in workspace.answers(question)]


async def test_a_dead_replicas_turns_go_on_elsewhere_and_repeat_no_mail_or_search(
    team, workspace, model, smtp, tavily
):
    doomed = await team.spawn()
    question = await half_answered(team, model, Hold())

    mailing, card = await propose(team, model)
    sending = smtp.hold()
    await workspace.click(MIA, card, "Approve")
    await sending.reached()

    tavily.add_page("https://tea.example/sencha", "Sencha", "Steep sencha, oolong and assam with care.")
    model.queue(json_reply({"questions": ["sencha", "oolong", "assam"]}), say("…").held(thinking := Hold()))
    research = team.say("@Sayso research: steeping tea")
    await thinking.reached()
    searches = list(tavily.requests)

    @model.script
    def carries_on(request):
        if request.tool_results or "tell me" in request.last_user_text:
            return "".join(request.tool_results) or "The whole answer."
        return {
            "ResearchGaps": json_reply({"gaps": [], "questions": []}),
            "ResearchCritique": json_reply({"supported": True, "problems": []}),
        }.get(request.schema_name, "Steep it with care [1].")

    await team.start()
    await doomed.kill()

    await team.answer(question)
    assert await texts_when_idle(workspace, question) == ["The whole answer."]
    assert "Outcome unknown" in (await team.answer(mailing)).text
    await team.shows(card, "Outcome unknown")
    assert len(smtp.mails) == 1
    assert "https://tea.example/sencha" in (await team.answer(research)).text
    assert sorted(tavily.queries) == ["assam", "oolong", "sencha"]
    assert tavily.requests == searches


async def test_a_paused_replica_that_was_replaced_writes_nothing_more(team, workspace, model):
    sleeper = await team.spawn('[limits]\nshutdown_grace = "40s"')
    question = await half_answered(team, model, hold := Hold())
    sleeper.process.send_signal(signal.SIGSTOP)
    # Without its heartbeat it does not hear on waking that it was replaced, so the fence has to hold.
    await team.sql("SELECT pg_terminate_backend(backend) FROM replicas")
    workspace.rules.retry_delays = [0] * 20
    model.queue("The second try.", "A later turn.", lambda request: " | ".join(request.texts("assistant")))
    await workspace.drop_sockets()
    await team.start()
    await team.answer(question)
    await team.ask("and then?", question)
    await texts_when_idle(workspace, question)
    before = len(workspace.calls)

    hold.release()
    sleeper.process.send_signal(signal.SIGCONT)
    assert await sleeper.stop() == 0

    assert [each for each in workspace.calls[before:] if each.method.startswith("chat.")] == []
    assert (await team.ask("what did you say?", question)).text == "The second try. | A later turn."


async def test_a_turn_that_keeps_crashing_its_process_is_given_up(team, workspace, model, monkeypatch):
    monkeypatch.setattr("bot.turns.run.MAX_CRASHES", 2)
    (team.folder / "crashing_tool.py").write_text(CRASHING_TOOL)
    bot = await team.spawn('[extensions]\ntools = ["crashing_tool.py:crash"]', CRASHES="yes")
    model.queue(call("crash"), "I am back.")
    question = team.say("@Sayso do your worst")
    assert await bot.process.wait() == 70
    with suppress(ChildProcessError):  # it may crash before it says that it is ready
        await bot.start()
    assert await bot.process.wait() == 70

    await team.start()

    await team.answer(question)
    [notice] = await texts_when_idle(workspace, question)
    assert notice.endswith(tr("closing.gave_up"))
    assert (await team.ask("are you there?", question)).text == "I am back."


async def test_nothing_is_acknowledged_while_the_database_is_down(team, workspace, model, postgres):
    [database] = await team.sql("SELECT current_database() AS name")
    workspace.rules.retry_delays = ()
    await team.start()
    postgres.execute(
        f"ALTER DATABASE {database['name']} ALLOW_CONNECTIONS false",
        f"SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity WHERE datname = '{database['name']}'",
    )
    model.queue("Better late.")
    question = team.say("@Sayso hello")
    deliveries = workspace.deliveries_of(question)
    await workspace.until(lambda: all(each.done for each in deliveries))
    assert [each.acked for each in deliveries] == [False, False]

    postgres.execute(f"ALTER DATABASE {database['name']} ALLOW_CONNECTIONS true")
    workspace.rules.retry_delays = [0] * 20
    for each in deliveries:
        workspace.redeliver(each)

    await team.answer(question)
    assert await texts_when_idle(workspace, question) == ["Better late."]


async def test_a_rolling_restart_loses_no_turn_and_no_card(team, workspace, model, smtp):
    old = await team.spawn()
    mailing, card = await propose(team, model)
    question = await half_answered(team, model, Hold())
    queued = team.say("@Sayso and after that?", question, by=MAX)
    await workspace.until(lambda: workspace.deliveries_of(queued)[0].acked)
    model.queue("The whole answer.", "The next one.")

    await team.start()
    assert await old.stop() == 0

    await team.answer(question, 2)
    assert await texts_when_idle(workspace, question) == ["The whole answer.", "The next one."]
    await workspace.click(MIA, card, "Approve")
    assert "Sent to" in (await team.answer(mailing)).text
    assert len(smtp.mails) == 1
