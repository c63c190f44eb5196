"""The assistant's loop, with the gate and the repairs around each model call."""

import asyncio

import pytest
from langchain_core.tools import tool
from langgraph.checkpoint.memory import InMemorySaver

from graphs.assistant import AssistantOptions
from graphs.runtime.secrets import register_secrets
from tests.support.model import call, calls, error, raw_call
from tests.support.threads import Thread

SECRET = "sk-not-for-the-model"


def results(request):
    return " | ".join(request.tool_results)


@pytest.fixture
def ran():
    return []


@pytest.fixture
def thread(model, ran):
    both = asyncio.Barrier(2)

    @tool
    async def look(what: str, times: int = 1) -> str:
        """Look."""
        ran.append(what)
        if what == "together":
            await both.wait()
        if what == "broken":
            raise RuntimeError(f"no route with {SECRET}")
        return what * times

    @tool
    async def hang() -> str:
        """Never ends."""
        return await asyncio.Future()

    @tool
    async def act(what: str) -> str:
        """Act."""
        ran.append(what)
        if what == "lost":
            raise ConnectionResetError
        return "Acted."

    look.metadata = {"risk": "read"}
    hang.metadata = {"risk": "read", "timeout": 0.05}
    register_secrets(SECRET)
    return Thread(model.chat_model(), [look, hang, act], InMemorySaver())


async def test_independent_calls_run_side_by_side(thread, model):
    model.queue(calls(call("look", what="together"), call("look", what="together")), results)
    assert await thread.say("go") == "together | together"


@pytest.mark.parametrize(
    ("reply", "told"),
    [
        (call("look", what="a", times="many"), "Error: times: "),
        (call("look"), "Error: what: Field required. Nothing ran: correct the call"),
        (call("no such tool"), "there is no tool named no_such_tool"),
        (raw_call("look", "what = a"), "not valid JSON"),
        (call("act", what="/data/reports").out_of_tokens(), "cut off"),
        (call("hang"), "took too long"),
    ],
)
async def test_a_bad_call_goes_back_to_the_model_and_runs_nothing(thread, model, ran, reply, told):
    model.queue(reply, results, "Next.")
    assert told in await thread.say("go")
    assert (ran, thread.context.approvals.verdicts) == ([], {})
    assert await thread.say("again") == "Next."


WRITTEN = '{"name": "look", "arguments": {"what": "written"}}'


@pytest.mark.parametrize(
    "text",
    [
        WRITTEN,
        f"Sayso: {WRITTEN}\n",
        f"<tool_call>\n{WRITTEN}",
        '{\n  "name": "look",\n  "parameters": {\n    "what": "written"\n  },\n  "times": 1\n}',
    ],
)
async def test_a_call_written_as_text_is_asked_for_again_and_leaves_no_trace(thread, model, ran, text):
    model.queue(text, call("look", what="called"), results)
    assert await thread.say("go") == "called"
    assert ran == ["called"]
    _, reminded, last = model.requests
    assert reminded.texts("assistant") == [text]
    assert "nothing ran" in reminded.last_user_text
    assert "written" not in last.text
    assert "nothing ran" not in last.text


async def test_a_call_written_as_text_twice_is_a_call_and_passes_the_gate(thread, model, ran):
    risky = WRITTEN.replace("look", "act")
    model.queue(risky, f"{risky}\nIt was done.", results)
    assert await thread.say("go") is None
    assert ran == []
    assert await thread.decide("approved") == "Acted."
    assert ran == ["written"]


@pytest.mark.parametrize("second", [f"```\n{WRITTEN}\n```", WRITTEN.replace("look", "act")])
async def test_a_written_call_that_the_model_does_not_stand_by_runs_nothing(thread, model, ran, second):
    model.queue(WRITTEN, second)
    assert await thread.say("print the file") == second
    assert (ran, thread.context.approvals.verdicts) == ([], {})


@pytest.mark.parametrize(
    "text",
    [
        f"```\n{WRITTEN}\n```",
        f"It looks like this: {WRITTEN}",
        WRITTEN.replace("look", "other"),
        '{"name": "look"}',
        '{"name": "look", "arguments": "a"}',
        '{"name": "look", "arguments": {"what": ' + "[" * 5000 + "]" * 5000 + "}}",
    ],
    ids=lambda text: text[:40],
)
async def test_json_that_is_shown_on_purpose_is_the_answer(thread, model, text):
    model.queue(text, "Asked again.")
    assert await thread.say("show me") == text


async def test_a_tools_error_reaches_the_model_without_secrets(thread, model):
    model.queue(call("look", what="broken"), results)
    assert await thread.say("go") == "Error: RuntimeError: no route with [secret]"


async def test_a_long_result_is_cut_and_says_so(thread, model):
    model.queue(call("look", what="x", times=50_000), results)
    answer = await thread.say("go")
    assert len(answer) == AssistantOptions().result_cap
    assert answer.endswith("the result had 50,000 characters.]")


async def test_a_free_call_beside_a_risky_one_runs_once_even_with_the_same_id(thread, model, ran):
    twins = (raw_call(name, f'{{"what": "{name}"}}', call_id="same") for name in ("look", "act"))
    model.queue(calls(*twins), results)
    assert await thread.say("go") is None
    assert await thread.resume() is None
    assert await thread.decide("approved") == "look | Acted."
    assert ran == ["look", "act"]


async def test_an_action_that_was_started_before_does_not_run_again(thread, model, ran):
    model.queue(call("act", what="pay"), results)
    await thread.say("go")
    assert (await thread.decide("started")).startswith("Outcome unknown")
    assert ran == []


async def test_an_action_that_loses_its_connection_has_an_unknown_outcome(thread, model):
    model.queue(call("act", what="lost"), results)
    await thread.say("go")
    assert (await thread.decide("approved")).startswith("Outcome unknown")


async def test_closing_answers_open_calls_without_the_model(thread, model, ran):
    model.queue(calls(call("look", what="seen"), call("act", what="pay")), "Next.")
    await thread.say("go")
    assert await thread.resume(closing="Stopped.") == "Stopped."
    assert await thread.say("again") == "Next."
    assert model.requests[-1].texts("tool")[0] == "seen"
    assert ran == ["seen"]


async def test_only_a_failure_that_passes_is_retried_and_it_costs_no_step(thread, model):
    model.queue(error(429, retry_after=0), error(503, retry_after=0), "At last.", error(400))
    assert await thread.say("go", assistant=1) == "At last."
    with pytest.raises(Exception, match="400"):
        await thread.say("again")
    assert len(model.requests) == 4
