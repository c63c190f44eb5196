import asyncio
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage
from pydantic import BaseModel

from graphs.llm.errors import explain, is_overflow, is_transient, retry_after
from graphs.llm.model import chat_model
from tests.support.model import Hold, ModelServer, call, calls, error, json_reply, say


async def streamed(client, messages="Hello"):
    first, *rest = [chunk async for chunk in client.astream(messages)]
    return sum(rest, first)


async def failure_of(client, messages="Hello"):
    [outcome] = await asyncio.gather(streamed(client, messages), return_exceptions=True)
    assert isinstance(outcome, Exception)
    return outcome


async def test_a_stream_carries_text_parallel_calls_and_usage(model):
    model.queue(calls("On it.", call("add", a=1), call("add", a=2)).using(11, 7))
    answer = await streamed(model.chat_model())
    assert answer.text == "On it."
    assert [each["args"] for each in answer.tool_calls] == [{"a": 1}, {"a": 2}]
    assert answer.usage_metadata["total_tokens"] == 18
    assert "temperature" not in model.requests[0].body


@pytest.mark.parametrize("method", ["json_schema", "function_calling"])
async def test_structured_output_works_both_ways(model, method):
    class Sum(BaseModel):
        total: int

    model.queue(json_reply({"total": 3}))
    assert await model.chat_model().with_structured_output(Sum, method=method).ainvoke("1+2") == Sum(total=3)


@pytest.mark.parametrize(
    ("name", "effort", "responses"),
    [
        ("gpt-5.4-mini", None, False),
        ("gpt-5.4-mini", "none", False),
        ("gpt-5.4-mini", "low", True),
        ("gpt-5.6-luna", None, True),
        ("gpt-5.5-pro", None, True),
        ("gpt-5.3-codex", None, True),
        ("gpt-6-sol", None, True),
        ("my-codex-finetune:7b", None, False),
        ("gpt-oss:20b", "high", False),
    ],
)
def test_only_models_that_need_it_use_the_responses_endpoint(name, effort, responses):
    client = chat_model(
        name=name, api_key=None, base_url=None, temperature=None, timeout=5, reasoning_effort=effort
    )
    assert client.use_responses_api is responses


@pytest.mark.parametrize(
    ("reply", "transient", "advice"),
    [
        (error(400, "PRIVATE"), False, "HTTP 400"),
        (error(403, "PRIVATE"), False, "denied access"),
        (error(404, "PRIVATE"), False, "SAYSO_MODEL"),
        (error(408, "PRIVATE"), True, "try again"),
        (error(429, "PRIVATE"), True, "limiting"),
        (error(429, "PRIVATE", code="insufficient_quota"), False, "credit"),
        (error(503, "PRIVATE"), True, "try again"),
        (say("PRIVATE half").cut_off("end"), True, "cut off"),
        (say("PRIVATE half").cut_off("drop"), True, "try again"),
        (say("PRIVATE half").cut_off("error"), True, "try again"),
    ],
)
async def test_a_failure_is_classified_and_explained_without_a_retry(model, reply, transient, advice):
    model.queue(reply, "A retry would get this.")
    failure = await failure_of(model.chat_model())
    assert is_transient(failure) is transient
    assert not is_overflow(failure)
    assert advice in explain(failure)
    assert "PRIVATE" not in explain(failure)
    assert len(model.requests) == 1


async def test_a_wrong_key_is_named_but_not_shown(model):
    failure = await failure_of(model.chat_model(api_key="sk-wrong"))
    assert "OPENAI_API_KEY" in explain(failure)
    assert "sk-wrong" not in explain(failure)


async def test_a_server_that_is_down_is_transient():
    async with ModelServer() as gone:
        client = gone.chat_model()
    failure = await failure_of(client)
    assert is_transient(failure)
    assert "could not be reached" in explain(failure)


@pytest.mark.parametrize("after", [None, 1])
async def test_a_stall_times_out(model, after):
    model.queue(say("one two").held(Hold(), after=after))
    failure = await failure_of(model.chat_model(timeout=0.2))
    assert is_transient(failure)
    assert "SAYSO_MODEL_TIMEOUT" in explain(failure)


async def test_cancelling_hangs_up_on_the_server(model):
    hold = Hold()
    model.queue(say("one two").held(hold, after=1))
    turn = asyncio.create_task(streamed(model.chat_model()))
    await hold.reached()
    turn.cancel()
    await hold.abandoned()
    with pytest.raises(asyncio.CancelledError):
        await turn


@pytest.mark.parametrize(
    "reply",
    [
        None,
        error(400, "Too long.", code="context_length_exceeded"),
        error(400, "the request exceeds the available context size"),
        error(413, "Request too large"),
    ],
)
async def test_overflow_is_recognised_in_each_wording(model, reply):
    if reply:
        model.queue(reply)
    else:
        model.context_limit = 10
    failure = await failure_of(model.chat_model(), "word " * 100)
    assert is_overflow(failure)
    assert not is_transient(failure)


async def test_retry_after_reads_seconds_and_dates(model):
    tomorrow = format_datetime(datetime.now(UTC) + timedelta(days=1), usegmt=True)
    model.queue(*(error(429, retry_after=value) for value in (7, tomorrow, "soon", None)))
    client = model.chat_model()
    waits = [retry_after(await failure_of(client)) for _ in range(4)]
    assert waits == [7, pytest.approx(86_400, rel=0.01), None, None]


def test_other_errors_are_not_the_models():
    other = ValueError("context length")
    assert (explain(other), is_transient(other), is_overflow(other)) == (None, False, False)


@pytest.mark.parametrize(
    "history",
    [
        [AIMessage("", tool_calls=[{"id": "1", "name": "add", "args": {}}]), HumanMessage("And?")],
        [HumanMessage("Hi"), ToolMessage("3", tool_call_id="1")],
        [HumanMessage("Hi", name="Ada Lovelace")],
    ],
)
async def test_the_scripted_server_refuses_what_openai_refuses(model, history):
    model.script("Fine.")
    assert "HTTP 400" in explain(await failure_of(model.chat_model(), history))
