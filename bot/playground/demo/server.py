"""The Chat Completions endpoint, streamed at a pace that people can read."""

import asyncio
import json
import re
import time
import uuid
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from aiohttp import web

from bot.playground.demo.prompt import Call, Prompt
from bot.playground.demo.replies import reply_to

PATH = "/demo/v1"

_REPLY_DELAY = 0.35  # seconds before each reply, so that a plan can be seen being ticked off
_WORD_DELAY = 0.03  # seconds
_CHARACTERS_PER_TOKEN = 4

Json = dict[str, Any]


def routes() -> list[web.RouteDef]:
    return [web.post(f"{PATH}/chat/completions", _complete)]


async def _complete(request: web.Request) -> web.StreamResponse:
    body = await request.read()
    prompt = Prompt.model_validate_json(body)
    message = _message(reply_to(prompt))
    head = {"id": f"chatcmpl-{uuid.uuid4().hex}", "created": int(time.time()), "model": "demo"}
    ending = {"index": 0, "finish_reason": "tool_calls" if "tool_calls" in message else "stop"}
    read, written = (len(text) // _CHARACTERS_PER_TOKEN for text in (body, json.dumps(message)))
    usage = {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}
    await asyncio.sleep(_REPLY_DELAY)
    if not prompt.stream:
        choices = [ending | {"message": message}]
        return web.json_response(head | {"object": "chat.completion", "choices": choices, "usage": usage})

    response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})

    async def send(**fields: Any) -> None:
        chunk = head | {"object": "chat.completion.chunk"} | fields
        await response.write(f"data: {json.dumps(chunk)}\n\n".encode())

    with suppress(ConnectionError):  # the bot hangs up when a person presses Stop
        await response.prepare(request)
        # A graph's inner calls are shown to nobody, so they need no pace.
        for delta in _deltas(message) if prompt.tools and not prompt.section("request") else [message]:
            await send(choices=[{"index": 0, "delta": delta, "finish_reason": None}])
            await asyncio.sleep(_WORD_DELAY)
        await send(choices=[ending | {"delta": {}}])
        await send(choices=[], usage=usage)
        await response.write(b"data: [DONE]\n\n")
    return response


def _message(reply: str | Call) -> Json:
    if isinstance(reply, str):
        return {"role": "assistant", "content": reply}
    function = {"name": reply.tool, "arguments": json.dumps(reply.args)}
    call = {"index": 0, "id": f"call_{uuid.uuid4().hex[:24]}", "type": "function", "function": function}
    return {"role": "assistant", "content": reply.reason, "tool_calls": [call]}


def _deltas(message: Json) -> Iterator[Json]:
    yield {"role": "assistant", "content": ""}
    yield from ({"content": word} for word in re.findall(r"\S+\s*|\s+", message["content"]))
    if "tool_calls" in message:
        yield {"tool_calls": message["tool_calls"]}
