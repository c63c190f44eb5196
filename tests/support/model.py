"""A scripted model server that speaks OpenAI's Chat Completions.

async with ModelServer() as model:
    model.queue(call("run_python", code="23 * 19"), "It is 437.")     # in order, one a request
    model.script(lambda request: f"You said {request.last_user_text}")  # when the queue is empty

A reply is a string, a Reply, or a function (sync or async) of the request that returns one.
Replies combine: `say("a b c").held(hold, after=1)`, `calls(call("a"), call("b")).cut_off()`.
"""

import asyncio
import inspect
import itertools
import json
import re
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field, replace

from aiohttp import web

from tests.support.model_rules import faults
from tests.support.serving import Hold, HttpServer, Record


@dataclass(frozen=True)
class ToolCall:
    name: str
    arguments: str  # JSON, or something broken on purpose
    id: str | None = None


@dataclass(frozen=True)
class Reply:
    pieces: tuple[str, ...] = ()  # the text, as it is streamed
    tool_calls: tuple[ToolCall, ...] = ()
    finish_reason: str | None = None
    usage: tuple[int, int] | None = None  # tokens in and out; estimated if None
    status: int = 200
    problem: dict | None = None
    headers: dict = field(default_factory=dict)
    hold: Hold | None = None
    hold_after: int | None = None
    cut: str | None = None
    gap: float = 0  # seconds between two events of a stream

    def held(self, hold, *, after=None):
        """Waits for `hold` before any reply or, in a stream, after that many pieces."""
        return replace(self, hold=hold, hold_after=after)

    def cut_off(self, how="end"):
        """No finish reason arrives: the stream just "end"s, "drop"s its connection or sends an "error"."""
        return replace(self, cut=how)

    def out_of_tokens(self):
        """Ends with finish_reason "length", in the middle of any last tool call's arguments."""
        broken = [replace(last, arguments=last.arguments[:-3]) for last in self.tool_calls[-1:]]
        return replace(self, finish_reason="length", tool_calls=(*self.tool_calls[:-1], *broken))

    def filtered(self):
        return replace(self, finish_reason="content_filter")

    def using(self, input_tokens, output_tokens):
        return replace(self, usage=(input_tokens, output_tokens))


def say(*pieces):
    """Text. One string is streamed word by word; several are streamed as given."""
    return Reply(tuple(re.findall(r"\S+\s*|\s+", pieces[0])) if len(pieces) == 1 else pieces)


def json_reply(value):
    return say(json.dumps(value))


def call(name, /, **arguments):
    return Reply(tool_calls=(ToolCall(name, json.dumps(arguments)),))


def raw_call(name, arguments, *, call_id=None):
    """A tool call with its arguments exactly as given, and optionally a chosen id."""
    return Reply(tool_calls=(ToolCall(name, arguments, call_id),))


def calls(*replies):
    """Several tool calls, and any text, in one message."""
    parts = [say(reply) if isinstance(reply, str) else reply for reply in replies]
    return Reply(
        tuple(piece for part in parts for piece in part.pieces),
        tuple(tool_call for part in parts for tool_call in part.tool_calls),
    )


def error(status, message="The scripted server failed.", *, code=None, retry_after=None):
    kind = "server_error" if status >= 500 else "invalid_request_error"
    return Reply(
        status=status,
        problem={"message": message, "type": kind, "param": None, "code": code},
        headers={} if retry_after is None else {"Retry-After": str(retry_after)},
    )


def text_of(message):
    content = message.get("content") or ""
    return content if isinstance(content, str) else "".join(block.get("text", "") for block in content)


@dataclass(frozen=True)
class Request:
    body: dict  # in the form of Chat Completions, whatever the API
    wire: dict | None = None  # as it was sent to another API

    @property
    def messages(self):
        return self.body["messages"]

    def texts(self, *roles):
        return [text_of(message) for message in self.messages if not roles or message["role"] in roles]

    def said(self, *roles):
        """What people wrote, and any other roles' texts, without Sayso's notes on each request."""
        return [text for text in self.texts("user", *roles) if not text.startswith("<context>")]

    @property
    def text(self):
        """The text of every message."""
        return "\n".join(self.texts())

    @property
    def system_text(self):
        return "\n".join(self.texts("system", "developer"))

    @property
    def last_user_text(self):
        return self.texts("user")[-1]

    @property
    def tool_results(self):
        """The results that end the request: empty unless the model has just called tools."""
        latest = itertools.takewhile(lambda message: message["role"] == "tool", reversed(self.messages))
        return [text_of(message) for message in latest][::-1]

    @property
    def tool_names(self):
        return [tool["function"]["name"] for tool in self.body.get("tools", [])]

    @property
    def forced_tool(self):
        choice = self.body.get("tool_choice")
        return choice["function"]["name"] if isinstance(choice, dict) else None

    @property
    def schema_name(self):
        """The name of the JSON schema that the answer must follow, if any."""
        return self.body.get("response_format", {}).get("json_schema", {}).get("name")

    @property
    def tokens(self):
        return len(json.dumps([self.messages, self.body.get("tools")], ensure_ascii=False)) // 4


class ModelServer(HttpServer):
    """The options are attributes too, so a test can change them at any time."""

    name = "scripted-model"
    api_key = "sk-scripted-model-key"

    def __init__(self, *, context_limit=None, refuses_json_schema=False, ignores_tool_choice=False):
        self.context_limit = context_limit
        self.refuses_json_schema = refuses_json_schema
        self.ignores_tool_choice = ignores_tool_choice
        self.requests = Record()  # all of them, refused or not; `await model.requests.wait_for(2)`
        self.refusals = []  # why requests were refused, or went unscripted
        self._queue = deque()
        self._script = None
        self._script_errors = []
        self._ids = itertools.count(1)

    @property
    def url(self):
        return f"{self.origin}/v1"

    def env(self):
        return {"OPENAI_BASE_URL": self.url, "OPENAI_API_KEY": self.api_key, "SAYSO_MODEL": self.name}

    def chat_model(self, **overrides):
        """The product's client, pointed here."""
        from graphs.llm.model import chat_model

        options = {"name": self.name, "api_key": self.api_key, "temperature": None, "timeout": 60}
        return chat_model(base_url=self.url, **options | overrides)

    def queue(self, *replies):
        self._queue.extend(replies)

    def script(self, reply):
        self._script = reply
        return reply

    def routes(self):
        return [web.post("/v1/chat/completions", self._complete)]

    async def __aexit__(self, *_):
        await super().__aexit__()
        if self._script_errors:
            raise self._script_errors[0]

    async def _complete(self, http):
        request = await self._read(http)
        self.requests.append(request)
        if reply := self._refusal(request, self._key(http)):
            self.refusals.append(reply.problem["message"])
        else:
            reply = await self._scripted(request)
        streamed = request.body.get("stream") and not reply.problem
        if reply.hold and (reply.hold_after is None or not streamed):
            await reply.hold.wait()
        if reply.problem:
            return web.json_response(self._error_body(reply), status=reply.status, headers=reply.headers)
        completion = self._completion(request, reply, next(self._ids))
        if streamed:
            return await completion.stream(http)
        if reply.cut:
            http.transport.close()
        return web.json_response(completion.whole())

    async def _read(self, http):
        return Request(await http.json())

    def _key(self, http):
        return http.headers.get("Authorization")

    def _faults(self, request):
        return faults(request.body)

    def _error_body(self, reply):
        return {"error": reply.problem}

    def _completion(self, request, reply, number):
        return Completion(request, reply, number)

    def _refusal(self, request, authorization):
        if authorization != f"Bearer {self.api_key}":
            return error(401, f"Incorrect API key provided: {authorization}", code="invalid_api_key")
        if fault := next(self._faults(request), None):
            return error(400, fault)
        if self.refuses_json_schema and request.schema_name:
            return error(400, "This response_format type is unavailable.")
        if self.context_limit and request.tokens > self.context_limit:
            message = (
                f"This model's maximum context length is {self.context_limit} tokens. "
                f"However, your messages resulted in {request.tokens} tokens."
            )
            return error(400, message, code="context_length_exceeded")
        if not self._queue and self._script is None:
            return error(400, "The test scripted no reply for this request.")
        return None

    async def _scripted(self, request):
        reply = self._queue.popleft() if self._queue else self._script
        try:
            reply = reply(request) if callable(reply) else reply
            reply = await reply if inspect.isawaitable(reply) else reply
            reply = say(reply) if isinstance(reply, str) else reply
            return self._obey_tool_choice(request, reply)
        except Exception as failure:
            self._script_errors.append(failure)
            return error(400, f"The test's script failed: {failure!r}")

    def _obey_tool_choice(self, request, reply):
        """One json_reply serves both ways of asking for structured output."""
        if reply.tool_calls or not request.forced_tool or self.ignores_tool_choice:
            return reply
        return replace(reply, pieces=(), tool_calls=(ToolCall(request.forced_tool, "".join(reply.pieces)),))


class Completion:
    """A reply in the wire's format."""

    closing = b"data: [DONE]\n\n"

    def __init__(self, request, reply, number):
        self.request = request
        self.reply = reply
        self.head = {"id": f"chatcmpl-{number}", "created": 1, "model": request.body["model"]}
        self.finish_reason = reply.finish_reason or ("tool_calls" if reply.tool_calls else "stop")
        self.calls = [
            {
                "id": tool_call.id or f"call_{number}_{index}",
                "type": "function",
                "function": {"name": tool_call.name, "arguments": tool_call.arguments},
            }
            for index, tool_call in enumerate(reply.tool_calls)
        ]
        written = sum(map(len, reply.pieces)) + sum(len(each.arguments) for each in reply.tool_calls)
        prompt, output = reply.usage or (request.tokens, written // 4 + 1)
        self.usage = {"prompt_tokens": prompt, "completion_tokens": output, "total_tokens": prompt + output}

    def whole(self):
        message = {"role": "assistant", "content": "".join(self.reply.pieces)}
        if self.calls:
            message |= {"content": message["content"] or None, "tool_calls": self.calls}
        choice = {"index": 0, "message": message, "finish_reason": self.finish_reason}
        return self.head | {"object": "chat.completion", "choices": [choice], "usage": self.usage}

    async def stream(self, http):
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        with suppress(ConnectionError):  # the client may hang up at any point
            await response.prepare(http)
            async for event in self._events():
                name = f"event: {event['type']}\n" if "type" in event else ""
                await response.write(f"{name}data: {json.dumps(event)}\n\n".encode())
                if self.reply.gap:
                    await asyncio.sleep(self.reply.gap)
            if self.reply.cut == "drop":
                http.transport.close()
            elif not self.reply.cut:
                await response.write(self.closing)
        return response

    async def _events(self):
        deltas = list(self._deltas())
        pause = self.reply.hold_after
        yield self._chunk({"role": "assistant", "content": ""})
        for delta in deltas[:pause]:
            yield self._chunk(delta)
        if pause is not None:
            await self.reply.hold.wait()
            for delta in deltas[pause:]:
                yield self._chunk(delta)
        if self.reply.cut == "error":
            yield {"error": error(500).problem}
        if not self.reply.cut:
            yield self._chunk({}, self.finish_reason)
            if self.request.body.get("stream_options", {}).get("include_usage"):
                yield self._chunk({}) | {"choices": [], "usage": self.usage}

    def _deltas(self):
        for piece in self.reply.pieces:
            yield {"content": piece}
        for index, each in enumerate(self.calls):
            yield {"tool_calls": [each | {"index": index, "function": each["function"] | {"arguments": ""}}]}
            arguments = each["function"]["arguments"]
            middle = len(arguments) // 2
            for part in (arguments[:middle], arguments[middle:]):
                yield {"tool_calls": [{"index": index, "function": {"arguments": part}}]}

    def _chunk(self, delta, finish_reason=None):
        choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
        return self.head | {"object": "chat.completion.chunk", "choices": [choice]}
