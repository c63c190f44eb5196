"""Each provider's real client against its stand-in."""

import json
from contextlib import aclosing

import pytest
from langchain_core.messages import AIMessage, HumanMessage, SystemMessage, ToolMessage
from langchain_core.tools import tool
from langgraph.checkpoint.memory import InMemorySaver
from pydantic import BaseModel

from graphs.llm.errors import explain, http_status, is_transient, kind_of
from graphs.llm.structured import ask_structured
from tests.support.model import Hold, call, calls, error, json_reply, raw_call, say
from tests.support.model_providers import PROVIDERS, AnthropicServer
from tests.support.threads import Thread


@tool
async def act(what: str) -> str:
    """Act."""
    return what


@pytest.fixture(params=PROVIDERS)
async def server(request):
    async with request.param() as server:
        yield server


@pytest.fixture
async def chat(server):
    async with aclosing(server.chat_model()) as chat:
        yield chat


async def failure_of(chat):
    try:
        await chat.ainvoke("Hello")
    except Exception as failure:
        return failure
    pytest.fail("It answered.")


async def test_text_calls_and_usage_arrive_once_and_reasoning_goes_back(server, chat):
    server.queue(calls("On it.", call("act", what="a"), call("act", what="b")).using(11, 7), "Done.")
    reply = await chat.bind_tools([act]).ainvoke("Go")
    assert (reply.content, reply.usage_metadata["total_tokens"]) == ("On it.", 18)
    assert [each["args"] for each in reply.tool_calls] == [{"what": "a"}, {"what": "b"}]
    results = [ToolMessage("1.10", tool_call_id=each["id"]) for each in reply.tool_calls]
    await chat.bind_tools([act]).ainvoke([HumanMessage("Go"), reply, *results])
    assert (server.refusals, server.requests[1].tool_results) == ([], ["1.10", "1.10"])
    assert next(iter(server.signed.values())) in json.dumps(server.requests[1].messages)


async def test_any_history_is_accepted_with_its_images_and_left_as_it_is(server, chat):
    made = {"name": "act", "args": {}, "id": "functions.act:0"}
    old = [{"type": "reasoning", "id": "rs_0", "summary": []}, {"type": "text", "text": "Earlier."}]
    image = {"type": "image_url", "image_url": {"url": "data:image/jpeg;base64,cGl4ZWxz"}}
    history = [
        *(
            SystemMessage("Be brief."),
            HumanMessage("One"),
            AIMessage(""),
            HumanMessage("Two"),
            AIMessage(old),
        ),
        *[AIMessage("", tool_calls=[made]), ToolMessage("", tool_call_id=made["id"])] * 2,
        HumanMessage([{"type": "text", "text": "Three"}, image]),
    ]
    before = [message.model_dump() for message in history]
    server.queue("Fine.")
    assert (await chat.bind_tools([act]).ainvoke(history)).text == "Fine."
    assert "cGl4ZWxz" in json.dumps(server.requests[0].messages)
    assert [message.model_dump() for message in history] == before


async def test_nothing_of_a_broken_cut_off_filtered_or_empty_reply_runs(server, chat):
    thread = Thread(chat, [act], InMemorySaver())
    server.queue(raw_call("act", '{"what": "a 27" monitor"}'), "Again.")
    assert await thread.say("broken") == "Again."
    server.queue(calls("So", call("act", what="a")).filtered())
    assert "declined" in await thread.say("filtered")
    server.queue(say(""), say(""))
    assert "empty answer" in await thread.say("empty")
    server.queue(calls(call("act", what="a"), call("act", what="bcd")).out_of_tokens(), "Shorter.")
    assert "ran out of room" in await thread.say("long") + "".join(thread.context.output.told)
    assert (thread.context.approvals.calls, server.refusals) == ([], [])


async def test_structured_output_is_asked_for_by_schema(server, chat):
    class Leg(BaseModel):
        length: int | None = None

    class Pet(BaseModel):
        legs: list[Leg]

    server.queue(json_reply({"legs": [{"length": 4}]}))
    assert await ask_structured(chat, Pet, [HumanMessage("A pet.")]) == Pet(legs=[Leg(length=4)])
    assert server.requests[0].schema_name


async def test_failures_are_classified_alike_and_not_retried(server, chat):
    expected = [
        (error(429, "You exceeded your current quota, check your plan and billing details."), "rate_limit"),
        (error(429, "credit_balance_exhausted"), "billing"),
        (error(400, "Your credit balance is too low."), "billing"),
        (error(400, "prompt is too long"), "overflow"),
        (error(400), "rejected"),
        (error(529), "other"),
    ]
    for reply, kind in expected:
        server.queue(reply)
        failure = await failure_of(chat)
        assert (kind_of(failure), http_status(failure)) == (kind, reply.status)
    for how in ("end", "drop", "error"):
        server.queue(say("Half").cut_off(how))
        assert is_transient(await failure_of(chat))
    assert len(server.requests) == 9
    server.api_key = "another"
    assert next(name for name in server.env() if "KEY" in name) in explain(await failure_of(chat))


async def test_silence_times_out(server):
    server.queue(say("Late").held(Hold()))
    async with aclosing(server.chat_model(timeout=0.1)) as chat:
        assert kind_of(await failure_of(chat)) == "timeout"


async def test_reasoning_that_the_server_disowns_is_left_out(server, chat):
    server.queue("First.", "Second.")
    reply = await chat.ainvoke("One")
    server.signed.clear()
    assert (await chat.ainvoke([HumanMessage("One"), reply, HumanMessage("Two")])).text == "Second."
    assert server.refusals == ["Invalid signature."]


async def test_anthropic_gets_cache_marks_and_a_cap():
    async with AnthropicServer() as server, aclosing(server.chat_model()) as chat:
        server.queue(say("Yes.").using(100, 1))
        history = [SystemMessage("Be brief."), HumanMessage("One"), AIMessage("Two"), HumanMessage("Three")]
        reply = await chat.bind_tools([act]).ainvoke(history)
    [request] = server.requests
    marked = [b["text"] for m in request.messages for b in m["content"] if "cache_control" in b]
    assert (marked, request.wire["max_tokens"]) == (["Be brief.", "Two", "Three"], 32_000)
    assert reply.usage_metadata["input_token_details"]["cache_read"] == 99
