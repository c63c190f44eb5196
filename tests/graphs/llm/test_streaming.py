import asyncio
import json

import pytest
from aiohttp import web

from graphs.llm.errors import is_transient
from graphs.llm.model import chat_model
from tests.support.model import Hold, say
from tests.support.serving import HttpServer


class AllAtOnce(HttpServer):
    """Sends its events in one write, as they are found by a replica that has fallen behind."""

    def __init__(self, *events):
        self.body = "".join(f"data: {json.dumps(event)}\n\n" for event in events)

    def routes(self):
        return [web.post("/chat/completions", self._complete)]

    async def _complete(self, _):
        return web.Response(text=self.body, content_type="text/event-stream")

    def stream(self):
        model = chat_model(name="m", api_key=None, base_url=self.origin, temperature=None, timeout=30)
        return model.astream("Hello")


def event(finish_reason=None, usage=None, **delta):
    return {"choices": [{"index": 0, "delta": delta, "finish_reason": finish_reason}], "usage": usage}


async def test_words_that_have_piled_up_come_as_one_chunk():
    words = [event(role="assistant", content=f"{number} ", tool_calls=None) for number in range(100)]
    async with AllAtOnce(*words, event("stop")) as server:
        texts = [chunk.text async for chunk in server.stream() if chunk.text]
    assert texts == ["".join(f"{number} " for number in range(100))]


async def test_what_comes_beside_text_is_not_lost():
    call = {"id": "call_1", "function": {"name": "add", "arguments": "{}"}}  # some servers send no index
    usage = {"prompt_tokens": 3, "completion_tokens": 4, "total_tokens": 7}
    events = (
        event(role="assistant", content="a"),
        event(content="b", tool_calls=[call]),
        event(content="c"),
        event(content="d", usage=usage),
        event("tool_calls", content="e"),
    )
    async with AllAtOnce(*events) as server:
        first, *rest = [chunk async for chunk in server.stream()]
    answer = sum(rest, first)
    assert answer.text == "abcde"
    assert [each["name"] for each in answer.tool_calls] == ["add"]
    assert answer.usage_metadata["total_tokens"] == 7
    assert answer.response_metadata["finish_reason"] == "tool_calls"


async def test_a_failure_comes_after_the_text_before_it():
    async with AllAtOnce(event(content="a"), event(content="b"), {"error": {"message": "Busy."}}) as server:
        chunks = server.stream()
        assert (await anext(chunks)).text == "ab"
        with pytest.raises(Exception, match="Busy") as failure:
            await anext(chunks)
    assert is_transient(failure.value)


async def test_no_word_waits_for_the_next_and_a_cancel_hangs_up(model):
    model.queue(say("One ", "two").held(hold := Hold(), after=1))
    heard = asyncio.Event()

    async def listen():
        async for chunk in model.chat_model().astream("Count"):
            if chunk.text == "One ":
                heard.set()

    listening = asyncio.create_task(listen())
    await heard.wait()
    listening.cancel()
    await hold.abandoned()
    assert (await asyncio.gather(listening, return_exceptions=True))[0].__class__ is asyncio.CancelledError
