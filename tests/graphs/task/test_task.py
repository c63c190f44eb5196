import asyncio
from dataclasses import replace

import pytest
from langchain_core.tools import ToolException, tool
from langgraph.checkpoint.memory import InMemorySaver

from graphs.assistant import AssistantOptions, guards
from graphs.content.documents.word import read_word
from graphs.llm.profiles import Profile
from graphs.research.depths import ResearchOptions
from graphs.research.graph import research_tools
from graphs.task.graph import TaskOptions, task_tool
from graphs.tools.files import file_tools
from graphs.tools.python.monty import Monty
from graphs.tools.python.tool import python_tools
from graphs.tools.web import Web, WebOptions
from tests.support.corpus import VENDORS, facts_in, perfect_reader, plant, section
from tests.support.model import call, calls, json_reply, say
from tests.support.threads import Thread, strict_saver

MET = json_reply({"met": True, "missing": "", "answer": "All done."})
UNMET = json_reply({"met": False, "missing": "It lacks warmth.", "answer": "I tried."})


def plan(*steps):
    return json_reply({"steps": steps})


def mail(to, body="Hello"):
    return call("send", to=[to], body=body)


@pytest.fixture
def ran():
    return []


@pytest.fixture
def sending():
    return asyncio.Event()


@pytest.fixture
async def thread(model, database_url, ran, sending):
    @tool
    async def send(to: list[str], body: str) -> str:
        """Send a mail."""
        ran.append((*to, body))
        sending.set()
        if body == "slow":
            await asyncio.Future()
        return "Sent."

    @tool
    async def sql(statement: str) -> str:
        """Run SQL."""
        ran.append(statement)
        return "7 rows. " * 1900

    sql.metadata = {"risk": lambda args: "read" if args["statement"].startswith("select") else "risky"}
    chat = model.chat_model()
    options = TaskOptions(calls_per_step=4, prompt_tokens=4000)
    async with strict_saver(database_url) as saver, Monty() as sandbox:
        tools = [send, sql, *file_tools(), *python_tools(sandbox)]
        yield Thread(chat, [task_tool(chat, tools, guards(AssistantOptions()), options)], saver)


async def test_a_step_sees_earlier_results_and_a_document_ends_in_the_thread(thread, model):
    share = call("share_file", name="rows.md", content="# Seven")
    model.context_limit = 4000
    model.queue(plan("Count", "Write it up"), call("sql", statement="select 1"), "Seven.", share, "Ok.", MET)
    answer = await thread.say("task: count the rows and write it up")
    assert answer.startswith("All done.\n\n**Actions that ran**\n- Share")
    assert answer.endswith("`rows.md`")
    assert thread.context.output.shared == {"rows.md": b"# Seven"}
    assert "Result: Seven." in model.requests[3].text
    assert not model.refusals
    lines = [(step.title, step.status) for key, step in thread.steps.items() if key.startswith("task:")]
    assert lines == [(t, "complete") for t in ("Plan the task", "Count", "Write it up", "Review the result")]


async def test_a_step_that_only_claims_to_post_is_tried_again_with_no_other_tool(thread, model):
    share = call("share_file", name="tea.md", content="# Tea")
    model.queue(plan("Post it with share_file", "Sum up"), "I posted: # Tea", share, "Ok.", "Summed.", MET)
    await thread.say("task: write up tea")
    assert thread.context.output.shared == {"tea.md": b"# Tea"}
    assert model.requests[2].tool_names == ["share_file"]
    assert "I posted: # Tea" in model.requests[2].text
    assert model.requests[4].tool_names == model.requests[1].tool_names


@pytest.mark.parametrize(
    "replies",
    [("No.", "Still no."), (call("run_python", code="share_csv({'North': 1}, 'totals')"), "Ok.")],
    ids=["twice in vain", "posted another way"],
)
async def test_posting_is_not_pressed_further(thread, model, replies):
    model.queue(plan("Post it with share_file"), *replies, MET)
    assert (await thread.say("task: write up tea")).startswith("All done.")
    assert len(model.requests) == 4


async def test_what_python_posts_is_on_the_record_and_what_it_only_claims_is_not(thread, model):
    code = "share_csv({'North': 1}, 'totals')\nprint('Posted made-up.csv in the thread')"
    model.queue(plan("Total it"), call("run_python", code=code), "Ok.", MET)
    answer = await thread.say("task: total it as CSV")
    assert answer == "All done.\n\n**Actions that ran**\n- Share a file `totals.csv`"
    assert "`totals.csv`: done" in model.requests[-1].text


async def test_each_mail_waits_for_its_approval_and_runs_once(thread, model, ran):
    first, second = mail("ada@example.com"), mail("ada@example.com", "The agenda")
    model.queue(plan("Greet", "Send the agenda"), first, "Sent.", second, "Sent.", MET)
    assert await thread.say("task: two mails") is None
    assert await thread.resume() is None
    assert not ran
    assert await thread.decide("approved") is None
    assert (await thread.decide("approved")).count("- Send `ada@example.com`") == 2
    assert ran == [("ada@example.com", "Hello"), ("ada@example.com", "The agenda")]


async def test_a_reviewer_who_is_never_satisfied_gets_two_more_plans_and_no_repeats(thread, model, ran):
    thread.context.approvals.standing = "approved"
    model.queue(plan("Mail"), mail("ada@example.com"), "Sent.", UNMET)
    model.queue(plan("Again"), mail("ada@example.com"), "Hm.", UNMET)
    model.queue(plan("Bo too"), mail("bo@example.com"), "Sent.", UNMET)
    answer = await thread.say("task: mail the team")
    assert ran == [("ada@example.com", "Hello"), ("bo@example.com", "Hello")]
    assert "It lacks warmth." in model.requests[4].text
    assert "**The request was not fully met.** It lacks warmth." in answer
    assert "held back as a repeat" in answer
    assert len(model.requests) == 12


async def test_a_denied_action_is_not_asked_for_again_or_reported_as_done(thread, model, ran):
    delete, reworded = call("sql", statement="delete from t"), call("sql", statement="truncate t")
    model.queue(plan("Delete"), delete, reworded, "Deleted!", UNMET)
    model.queue(plan("Retry"), delete, call("sql", statement="select 1"), "Deleted!", MET)
    await thread.say("task: 清空这张表")
    answer = await thread.decide("denied")
    assert len(thread.context.approvals.verdicts) == 1
    assert ran == ["select 1"]
    assert "_没有发送、分享或更改任何内容。_\n\n**未完成**\n- Sql `delete from t`: 已被拒绝" in answer


async def test_the_record_follows_a_persons_edit(thread, model, ran):
    model.queue(plan("Mail"), mail("ada@example.com"), "Sent.", UNMET)
    model.queue(plan("Again"), mail("ada@example.com"), mail("bo@example.com"), "Hm.", MET)
    await thread.say("task: mail")
    verdicts = thread.context.approvals.verdicts
    [(key, verdict)] = verdicts.items()
    verdicts[key] = replace(verdict, args={"to": ["bo@example.com"], "body": "Hello"}, edited=True)
    assert "**Actions that ran**\n- Send `bo@example.com`\n\n" in await thread.decide("approved")
    assert ran == [("bo@example.com", "Hello")]


async def test_malformed_plans_and_reviews_still_end_plainly(thread, model):
    model.queue("No.", "No!", "It is 4.", "Fine.", "Fine!")
    answer = await thread.say("task: add 2 and 2")
    assert answer.startswith("**Finished steps**\n- add 2 and 2: It is 4.\n\n**The model's review could not")
    assert marks(thread) == ["error", "complete", "error"]


def marks(thread):
    return [step.status for key, step in thread.steps.items() if key.startswith("task:")]


async def test_a_step_whose_call_failed_is_not_ticked(thread, model):
    model.queue(plan("Read", "Mail"), call("read_file", name="absent.md"), "Read it.")
    model.queue(call("share_file", name="a.md", content="A"), mail("ada@example.com"), "Both done.", MET)
    await thread.say("task: pass it on")
    await thread.decide("denied")
    assert marks(thread) == ["complete", "error", "error", "complete"]


async def test_a_strong_model_gets_no_example_and_no_second_try(thread, model, monkeypatch):
    monkeypatch.setattr("graphs.task.graph.profile_of", lambda _: Profile(strong=True))
    model.queue(plan("Post it with share_file"), "There is nothing to post.", MET)
    assert (await thread.say("task: write up tea")).startswith("All done.")
    assert not any(words in r.text for r in model.requests for words in ("heat pumps", "your notes"))
    assert marks(thread) == ["complete", "error", "complete"]


async def test_a_step_that_loops_is_ended(thread, model, ran):
    model.queue(plan("Count"), *[call("sql", statement="select 1")] * 4, UNMET, plan())
    assert "- Count: the step used all its model calls" in await thread.say("task: count")
    assert len(ran) == 4


async def test_continue_carries_on_from_a_step_that_a_limit_cut_short(thread, model, ran):
    thread.context.approvals.standing = "approved"
    model.queue(plan("Think", "Mail", "Sum up"), "Thought.", mail("ada@example.com"))
    answer = await thread.say("task: mail Ada", task=3)
    for part in (
        "- Think: Thought.",
        "- Send `ada@example.com`",
        "- Sum up: the turn ended",
        "step limit of 3",
    ):
        assert part in answer
    model.queue(mail("ada@example.com"), "Sent before.", "Summed up.", MET)
    assert (await thread.say("continue")).startswith("All done.\n\n**Actions that ran**")
    assert len(ran) == 1


async def test_closing_answers_the_waiting_call_and_continue_may_ask_again(thread, model, ran):
    model.queue(plan("Think", "Mail"), "Thought.", mail("ada@example.com"))
    await thread.say("task: mail Ada")
    thread.context.approvals.decide("withdrawn")
    answer = await thread.resume(closing="Stopped.")
    assert "- Think: Thought." in answer
    assert answer.endswith("- Send `ada@example.com`: withdrawn\n- Mail: the turn ended first\n\nStopped.")
    assert len(model.requests) == 3
    model.queue(mail("ada@example.com"), "Sent.", MET)
    assert await thread.say("continue") is None
    await thread.decide("approved")
    assert len(ran) == 1


async def test_an_action_cut_off_by_stop_is_reported_as_unknown(thread, model, ran, sending):
    thread.context.approvals.standing = "approved"
    model.queue(plan("Mail"), mail("ada@example.com", "slow"))
    turn = asyncio.create_task(thread.say("task: mail Ada"))
    await sending.wait()
    turn.cancel()
    await asyncio.wait([turn])
    answer = await thread.resume(closing="Stopped.")
    assert answer.startswith("**May or may not have taken effect: please check**\n- Send `ada@example.com`")
    assert len(ran) == 1


async def test_after_a_new_plan_a_different_call_gets_a_card_that_names_the_earlier_one(thread, model, ran):
    thread.context.approvals.standing = "approved"
    model.queue(plan("Refund"), call("sql", statement="refund 1042"), "Done.", UNMET)
    model.queue(plan("The other"), call("sql", statement="refund 1001"), "Done.", MET)
    await thread.say("task: refund both")
    first, second = thread.context.approvals.calls[1:]
    assert (first.asks, second.asks, ran) == (False, True, ["refund 1042", "refund 1001"])
    assert "(it ran)" in second.reason
    assert "refund 1042" in second.reason


async def test_the_reviewer_reads_the_file_and_only_its_corrected_version_is_posted(thread, model):
    model.queue(plan("Write"), call("share_file", name="a.docx", content="# Cold"), "Ok.", UNMET)
    model.queue(plan("Correct"), call("share_file", name="a.docx", content="# Warm"), "Ok.", MET)
    answer = await thread.say("task: write a greeting")
    reviews = [section(each, "deliverables") for each in model.requests if each.schema_name == "TaskReview"]
    assert reviews == ["File a.docx:\n # Cold", "File a.docx:\n # Warm"]
    assert read_word(thread.context.output.shared["a.docx"]) == "# Warm"
    assert answer == "All done.\n\n**Actions that ran**\n- Share a file `a.docx`"


@pytest.fixture
async def strong_thread(model, tavily):
    web, chat = Web(tavily.api_key, tavily.url, WebOptions()), model.chat_model()
    chat.assumed, inner = Profile(strong=True), guards(AssistantOptions())
    tools = [*file_tools(), research_tools(chat, web, [], inner, ResearchOptions())[1]]
    yield Thread(chat, [task_tool(chat, tools, inner, TaskOptions())], InMemorySaver())
    await web.aclose()


@pytest.mark.parametrize("padding", [0, 25], ids=["in the prompt", "fetched"])
async def test_seven_steps_run_side_by_side_and_the_writer_gets_all_their_facts(
    strong_thread, model, padding
):
    everyone, seen = asyncio.Barrier(len(VENDORS)), set()

    @model.script
    async def _(request):
        step = request.last_user_text.rpartition(": ")[2]
        if request.schema_name == "TaskPlan":
            return json_reply({"steps": [*VENDORS, "Write"], "independent": list(range(1, 8))})
        if step in VENDORS:
            assert "share_file" not in request.tool_names
            await everyone.wait()
            return say("\n".join(f"fact-{step}-{number} {'x' * padding}" for number in range(100)), "")
        if step == "Write" and "read_step" in request.tool_names and not request.tool_results:
            return calls(*(call("read_step", number=number) for number in range(1, 8)))
        seen.update(facts_in(request.text) if step == "Write" else ())
        return MET if request.schema_name else "DONE"

    assert (await strong_thread.say("task: compare the vendors")).startswith("All done.")
    assert len(seen) == 700
    assert any(request.tool_results for request in model.requests[:10]) == bool(padding)


async def test_a_step_that_must_change_something_runs_again_alone(strong_thread, model):
    model.queue(json_reply({"steps": ["One", "Two"], "independent": [1, 2]}), "ALONE", "ALONE")
    model.queue(call("share_file", name="a.md", content="A"), "Ok.", "Ok.", MET, "DONE")
    await strong_thread.say("task: post twice")
    assert strong_thread.context.output.shared == {"a.md": b"A"}


async def test_a_step_asks_the_requester_and_the_task_goes_on_with_the_reply(strong_thread, model):
    model.queue(plan("Think", "Write"), "Thought.", call("ask_requester", question="For whom?"))
    assert await strong_thread.say("task: write a card") == "For whom?"
    model.queue("Written.", MET, "DONE")
    assert (await strong_thread.say("for Kim")).startswith("All done.")
    assert "You asked: For whom?\nThe requester answered: for Kim" in model.requests[3].text
    assert "Result: Thought." in model.requests[3].text


async def test_a_step_calls_research_and_later_steps_get_its_report(strong_thread, model, tavily):
    plant(tavily, 300)
    model.queue(plan("Look", "Write"), call("research", request="Aldo"))
    model.script(
        lambda request: MET if request.schema_name == "TaskReview" else perfect_reader(request, depth="quick")
    )
    await strong_thread.say("task: brief me")
    writing = next(request for request in model.requests if request.last_user_text.endswith("now: Write"))
    assert "Aldo leads [1].\n\n**Sources**\n1. [Aldo](https://vendors.example/Aldo0)" in writing.text
    assert strong_thread.context.budget.usage.graph == "task"


def sharing(content, name="a.md"):
    return call("share_file", name=name, content=content)


async def test_files_stay_held_after_stop_until_the_task_is_continued(thread, model):
    model.queue(plan("Write", "Mail"), sharing("A"), "Ok.", mail("ada@example.com"))
    await thread.say("task: write and mail")
    thread.context.approvals.decide("withdrawn")
    answer = await thread.resume(closing="Stopped.")
    assert not thread.context.output.shared
    assert "could not be posted**\n- a.md: the turn ended first" in answer
    assert "Actions that ran" not in answer
    model.queue("No mail.", MET)
    await thread.say("continue")
    assert thread.context.output.shared == {"a.md": b"A"}


async def test_files_stay_held_over_a_question_and_the_step_replaces_its_own(strong_thread, model):
    model.queue(plan("Write"), sharing("Dear you"), call("ask_requester", question="For whom?"))
    await strong_thread.say("task: write a card")
    assert not strong_thread.context.output.shared
    model.queue(sharing("Dear Kim"), "Ok.", MET, "DONE")
    await strong_thread.say("for Kim")
    assert strong_thread.context.output.shared == {"a.md": b"Dear Kim"}


@pytest.mark.parametrize(("title", "name"), [("Two", "a.md"), ("Correct it", "a (2).md")])
async def test_two_steps_keep_their_files_of_one_name_and_one_can_be_corrected(thread, model, title, name):
    model.queue(plan("One", "Two"), sharing("1"), "Ok.", sharing("2"), "Ok.", UNMET)
    model.queue(plan(title), sharing("3", name), "Ok.", MET)
    answer = await thread.say("task: write two")
    assert thread.context.output.shared == {"a.md": b"1", "a (2).md": b"3"}
    assert answer.endswith("ran**\n- Share a file `a.md`\n- Share a file `a (2).md`")


async def test_a_file_that_could_not_be_posted_is_not_listed_as_shared(thread, model, monkeypatch):
    async def refuse(*_):
        raise ToolException("too large")

    monkeypatch.setattr(type(thread.context.output), "share", refuse)
    model.queue(plan("Write"), sharing("A"), "Ok.", MET)
    answer = await thread.say("task: write")
    assert answer.endswith("- a.md: too large\n\n_Nothing was sent, shared or changed._")
