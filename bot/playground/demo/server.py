"""The Chat Completions endpoint: it reads a request, and streams the reply at a pace for people to read."""

import asyncio
import json
import re
import time
import uuid
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from aiohttp import web
from pydantic import BaseModel, field_validator

from bot.playground.workspace.protocol import Json

PATH = "/demo/v1"
_REPLY_DELAY = 0.35  # seconds before each reply, so that a plan can be seen being ticked off
_WORD_DELAY = 0.03  # seconds
_CHARACTERS_PER_TOKEN = 4


@dataclass(frozen=True)
class Call:
    """A tool call that a script makes."""

    tool: str
    args: dict[str, Any]
    reason: str = ""  # said beside the call, and shown on its card
    pause: float = 0  # seconds between the reason and the call
    more: tuple[dict[str, Any], ...] = ()  # the arguments of further calls in the same reply


class _Message(BaseModel):
    role: str
    content: str = ""

    @field_validator("content", mode="before")
    @classmethod
    def _text_only(cls, content: str | list[dict[str, Any]] | None) -> str:
        if isinstance(content, list):
            return "\n".join(part.get("text", "") for part in content)
        return content or ""


class Prompt(BaseModel):
    """The body of a Chat Completions request."""

    messages: list[_Message]
    tools: list[dict[str, Any]] = []
    response_format: dict[str, Any] = {}
    stream: bool = False

    @property
    def system(self) -> str:
        return "\n".join(self.said_by("system") + self.said_by("developer"))

    @property
    def latest(self) -> str:
        """The last message from a person, or from the graph that asks."""
        return "".join(self.said_by("user")[-1:])

    @property
    def results(self) -> list[str]:
        """Of the tools that were called since the latest message."""
        start = max((n for n, message in enumerate(self.messages) if message.role == "user"), default=0)
        return [message.content for message in self.messages[start:] if message.role == "tool"]

    def offers(self, tool: str) -> bool:
        return any(each["function"]["name"] == tool for each in self.tools)

    def section(self, name: str) -> str:
        """A tagged part of a graph's prompt."""
        return self.latest.partition(f"<{name}>\n")[2].partition(f"\n</{name}>")[0]

    def sources(self) -> list[tuple[str, str, str]]:
        """The number, title and first paragraph of each page in a graph's prompt."""
        return re.findall(r"^\[(\d+)\] (.+) \([^()\n]*\)\n(.+)", self.section("sources"), re.MULTILINE)

    def said_by(self, role: str) -> list[str]:
        return [message.content for message in self.messages if message.role == role]


# A script yields tool calls, is sent each one's result, and returns its answer.
Script = Generator[Call, str, str]
Match = re.Match[str]
Writer = Callable[[Match, Prompt], Script | Call | str]


def routes(reply_to: Callable[[Prompt], str | Call]) -> list[web.RouteDef]:
    return [web.post(f"{PATH}/chat/completions", partial(_complete, reply_to))]


async def _complete(reply_to: Callable[[Prompt], str | Call], request: web.Request) -> web.StreamResponse:
    body = await request.read()
    prompt = Prompt.model_validate_json(body)
    reply = reply_to(prompt)
    message = _message(reply)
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
            if isinstance(reply, Call) and "tool_calls" in delta:
                await asyncio.sleep(reply.pause)
            await send(choices=[{"index": 0, "delta": delta, "finish_reason": None}])
            await asyncio.sleep(_WORD_DELAY)
        await send(choices=[ending | {"delta": {}}])
        await send(choices=[], usage=usage)
        await response.write(b"data: [DONE]\n\n")
    return response


def _message(reply: str | Call) -> Json:
    if isinstance(reply, str):
        return {"role": "assistant", "content": reply}
    functions = ({"name": reply.tool, "arguments": json.dumps(args)} for args in (reply.args, *reply.more))
    calls = [
        {"index": index, "id": f"call_{uuid.uuid4().hex[:24]}", "type": "function", "function": function}
        for index, function in enumerate(functions)
    ]
    return {"role": "assistant", "content": reply.reason, "tool_calls": calls}


def _deltas(message: Json) -> Iterator[Json]:
    yield {"role": "assistant", "content": ""}
    yield from ({"content": word} for word in re.findall(r"\S+\s*|\s+", message["content"]))
    if "tool_calls" in message:
        yield {"tool_calls": message["tool_calls"]}
