"""Research and tasks as people meet them: in a thread, with a plan, a file, Stop and "continue"."""

import pytest

from bot.playground.workspace import GENERAL
from tests.support.model import call, json_reply, say
from tests.support.serving import Hold

TEAS = {"sencha": 70, "oolong": 90, "assam": 100}
PLAN = json_reply({"questions": list(TEAS)})
ENOUGH = json_reply({"gaps": [], "questions": []})
DRAFT = "Sencha wants 70 °C [1]. See also https://made-up.example/tea [9]."
SUPPORTED = json_reply({"supported": True, "problems": []})


@pytest.fixture(autouse=True)
def _pages(tavily):
    for tea, degrees in TEAS.items():
        tavily.add_page(f"https://tea.example/{tea}", tea.title(), f"Steep {tea} at {degrees} °C.")


async def test_research_shows_its_plan_and_posts_only_checked_links(team, workspace, model, tavily):
    await team.start()
    searches = tavily.hold()
    model.queue(PLAN, ENOUGH, DRAFT, DRAFT, SUPPORTED)
    question = team.say("@Sayso RESEARCH：steeping tea")

    def plan():
        return {task.title: task.status for each in workspace.answers(question) for task in each.tasks}

    await workspace.until(lambda: all(plan().get(tea) == "in_progress" for tea in TEAS))
    searches.release()
    report = await team.answer(question)

    assert set(plan().values()) == {"complete"}
    assert "I removed citations" in report.text
    assert "(https://tea.example/sencha)" in report.text
    assert "made-up" not in report.text
    model.queue(call("read_source", number=1), lambda request: request.tool_results[0])
    assert "Steep sencha at 70" in (await team.ask("what does source 1 say?", report)).text
    assert await team.sql("SELECT true FROM checkpoints WHERE checkpoint_ns <> ''") == []


async def test_where_streaming_is_refused_the_plan_shows_until_the_report_is_there(team, workspace, model):
    workspace.rules.refuse_streaming = True
    await team.start()
    model.queue(PLAN, ENOUGH.held(hold := Hold()), DRAFT, DRAFT, SUPPORTED)
    question = team.say("@Sayso research: steeping tea")
    await team.shows(await team.reply(question), "✓ oolong")
    hold.release()

    report = await team.answer(question)
    await workspace.until(lambda: workspace.answers(question) == [report])
    assert "✓ oolong" in report.text


async def test_stopped_research_is_continued_without_searching_again(team, model, tavily):
    await team.start()
    model.queue(call("research", request="steeping tea"), PLAN, ENOUGH, say("never").held(hold := Hold()))
    question = team.say("@Sayso find out about tea")
    await hold.reached()
    team.say("stop", question)
    assert (await team.answer(question)).text.endswith("Stopped.")

    await team.restart()
    model.queue(ENOUGH, DRAFT, DRAFT, SUPPORTED)
    assert "Sencha wants 70" in (await team.ask("continue", question)).text
    assert sorted(tavily.queries) == sorted(TEAS)


@pytest.mark.parametrize("delegated", [False, True])
async def test_deep_research_keeps_its_longer_time_through_a_restart(team, model, delegated):
    await team.start('[research]\ndepth = "deep"')
    held = Hold()

    @model.script
    def _(request):
        shape = request.schema_name or request.forced_tool
        if "research" in request.tool_names:
            return call("research", request="steeping tea")
        if shape == "ResearchGaps":
            return ENOUGH.held(held)
        return {"ResearchPlan": PLAN, "ResearchCritique": SUPPORTED}.get(shape, DRAFT)

    question = team.say("@Sayso find out about tea" if delegated else "@Sayso research: steeping tea")
    await held.reached()
    await team.stop()
    held.release()
    await team.sql("UPDATE requests SET seconds = 20 * 60")  # past the default, and within three times it
    await team.start()
    assert "Sencha wants 70" in (await team.answer(question)).text


async def test_a_delegated_graph_runs_under_its_own_limits(team, model):
    await team.start("[budgets.assistant]\nsteps = 2\n[budgets.research]\nsteps = 3")
    model.queue(call("research", request="steeping tea"), PLAN, ENOUGH)
    answer = await team.ask("@Sayso find out about tea")
    assert "step limit of 3" in answer.text
    assert "tea.example" in answer.text


async def test_a_task_ends_with_its_document_in_the_thread(team, workspace, model):
    await team.start()
    workspace.fault("files.completeUploadExternal", lose_reply=True)
    model.queue(
        json_reply({"steps": ["Write it up"]}),
        call("share_file", name="autoscaling.md", content="# Autoscaling"),
        "Shared.",
        json_reply({"met": True, "missing": "", "answer": "Here it is."}),
    )
    question = team.say("@Sayso task: write up autoscaling")
    assert "Here it is." in (await team.answer(question)).text
    shared = [(file.name, file.content) for each in workspace.answers(question) for file in each.files]
    assert shared == [("autoscaling.md", b"# Autoscaling")]


async def test_any_other_prefix_is_just_text(team, model):
    await team.start()
    model.queue("Noted.")
    await team.ask("@Sayso note: buy tea")
    assert model.requests[0].last_user_text == "Mia: note: buy tea"


async def test_a_task_is_told_of_the_file_that_came_with_it(team, model):
    await team.start()
    done = json_reply({"met": True, "missing": "", "answer": "12."})
    model.queue(json_reply({"steps": ["Add it up"]}), "It is 12.", done)
    await team.ask("@Sayso task: add this up", files={"sales.csv": b"region,amount\nnorth,12\n"})
    assert ['load_table("sales.csv")' in request.text for request in model.requests[:2]] == [True, True]


async def test_a_task_has_only_the_channels_tools(team, model, smtp):
    await team.start(f'[channels.{GENERAL.id}]\ntools = ["task", "run_python"]')
    model.queue(
        json_reply({"steps": ["Send it"]}),
        call("send_email", to=["max@example.com"], subject="Hi", body="Hello"),
        "It was refused.",
        json_reply({"met": True, "missing": "", "answer": "No mail."}),
    )
    assert "not allowed" in (await team.ask("@Sayso task: mail Max")).text
    assert "send_email" not in model.requests[0].text
    assert model.requests[1].tool_names == ["run_python"]
    assert not smtp.mails
