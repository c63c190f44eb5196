"""The tables `steps` and `step_messages`: each node, model call and tool of a turn."""

import hashlib
import json
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Any
from uuid import UUID

import structlog
from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.outputs import LLMResult
from langgraph.errors import GraphBubbleUp
from psycopg.rows import DictRow
from psycopg.types.json import Jsonb

from bot.storage.database import Pool, rows
from bot.storage.jobs import Job
from bot.turns.spans import run_span
from graphs.runtime.secrets import mask
from graphs.text import shorten, storable

if TYPE_CHECKING:
    from bot.observability.otel import Span

log = structlog.get_logger()

MAX_BODY = 50_000
# By OpenTelemetry's conventions for generative AI: the operation, and the attribute that holds a step's name.
_OPERATIONS = {"model": ("chat", "gen_ai.request.model"), "tool": ("execute_tool", "gen_ai.tool.name")}

_SAVE = """
WITH bodies AS (
    INSERT INTO step_messages SELECT %(thread)s, key, value ->> 0, value ->> 1 FROM jsonb_each(%(messages)s)
    ON CONFLICT DO NOTHING
)
INSERT INTO steps SELECT * FROM jsonb_populate_recordset(NULL::steps, %(steps)s) WHERE fence(%(epoch)s)
ON CONFLICT DO NOTHING
"""


@dataclass
class _Open:
    kind: str
    name: str
    parent: UUID | None
    saw: list[str]
    span: "Span | None"
    started_at: datetime = field(default_factory=lambda: datetime.now(UTC))
    began: float = field(default_factory=time.monotonic)


class Recorder(BaseCallbackHandler):
    """Logs each step of a run as it happens, and stores those that have ended."""

    run_inline = True

    def __init__(self, job: Job, request: int) -> None:
        self._job = job
        self._request, self._span = request, run_span.get()
        self._log = log.bind(thread=job.subject, turn=request)
        self._open: dict[UUID, _Open] = {}
        self._inside: dict[UUID | None, UUID | None] = {}  # each run's nearest recorded run, itself included
        self._steps: list[dict[str, Any]] = []
        self._messages: dict[str, tuple[str, str]] = {}

    async def save(self) -> None:
        steps, messages, self._steps, self._messages = self._steps, self._messages, [], {}
        if steps or messages:
            await self._job.write(
                _SAVE, thread=self._job.subject, steps=Jsonb(steps), messages=Jsonb(messages)
            )

    def on_chain_start(
        self, serialized: Any, inputs: Any, *, run_id: UUID, parent_run_id: UUID | None = None, **more: Any
    ) -> None:
        name = more.get("name") or ""
        if any(tag.startswith("graph:step:") for tag in more.get("tags") or ()) and name != "__start__":
            self._start("node", name, run_id, parent_run_id, [])
        else:
            self._inside[run_id] = self._inside.get(parent_run_id)

    def on_chat_model_start(
        self,
        serialized: Any,
        messages: list[list[BaseMessage]],
        *,
        run_id: UUID,
        parent_run_id: UUID | None = None,
        **more: Any,
    ) -> None:
        name = (more.get("metadata") or {}).get("ls_model_name", "model")
        self._start("model", name, run_id, parent_run_id, [self._keep(m.type, _body(m)) for m in messages[0]])

    def on_tool_start(
        self, serialized: Any, input_str: str, *, run_id: UUID, parent_run_id: UUID | None = None, **more: Any
    ) -> None:
        given = more.get("inputs")
        arguments = input_str if given is None else json.dumps(given, ensure_ascii=False, default=str)
        self._start("tool", serialized["name"], run_id, parent_run_id, [self._keep("arguments", arguments)])

    def on_chain_end(self, outputs: Any, *, run_id: UUID, **more: Any) -> None:
        self._end(run_id)

    def on_llm_end(self, response: LLMResult, *, run_id: UUID, **more: Any) -> None:
        message = getattr(response.generations[0][0], "message", AIMessage(""))
        self._end(run_id, said=("ai", _body(message)), usage=getattr(message, "usage_metadata", None))

    def on_tool_end(self, output: Any, *, run_id: UUID, **more: Any) -> None:
        failed = getattr(output, "status", None) == "error"
        said = ("tool", output.text) if isinstance(output, BaseMessage) else None
        self._end(run_id, said=said, error="ToolException" if failed else None)

    def on_chain_error(self, error: BaseException, *, run_id: UUID, **more: Any) -> None:
        if isinstance(error, GraphBubbleUp):  # a pause
            self._end(run_id)
        else:  # its message may quote what people wrote, so the log has only its name
            said = ("error", str(error)) if isinstance(error, Exception) else None
            self._end(run_id, said=said, error=type(error).__name__)

    on_llm_error = on_tool_error = on_chain_error

    def _start(self, kind: str, name: str, run: UUID, parent: UUID | None, saw: list[str]) -> None:
        parent, text = self._inside.get(parent), self._messages[saw[-1]][1] if saw else None
        self._open[run] = _Open(kind, name, parent, saw, self._start_span(kind, name, parent, text))
        self._inside[run] = run
        self._log.info(f"{kind}.start", name=name, text=text)

    def _start_span(self, kind: str, name: str, parent: UUID | None, text: str | None) -> "Span | None":
        if not self._span:
            return None
        around = self._open[parent].span if parent in self._open else None
        operation, naming = _OPERATIONS.get(kind, ("node", "sayso.node"))
        attributes = {naming: name, "gen_ai.operation.name": operation if kind in _OPERATIONS else None}
        span = (around or self._span).child(f"{operation} {name}", {**attributes})
        if text:
            span.add_text("sayso.input", text)
        return span

    def _end(
        self,
        run: UUID,
        said: tuple[str, str] | None = None,
        usage: Mapping[str, int] | None = None,
        error: str | None = None,
    ) -> None:
        self._inside.pop(run, None)
        if not (step := self._open.pop(run, None)):
            return
        usage, seconds, digest = (
            usage or {},
            round(time.monotonic() - step.began, 4),
            said and self._keep(*said),
        )
        measured = {"seconds": seconds, "tokens": usage.get("total_tokens"), "error": error}
        if step.span:
            if digest:
                step.span.add_text("sayso.output", self._messages[digest][1])
            tokens = {f"gen_ai.usage.{name}": usage.get(name) for name in ("input_tokens", "output_tokens")}
            step.span.end({**tokens}, error=error)
        self._log.info(f"{step.kind}.end", name=step.name, text=said and said[1], **measured)
        self._steps.append(
            {
                "id": str(run),
                "request": self._request,
                "parent": step.parent and str(step.parent),
                "kind": step.kind,
                "name": storable(step.name),
                "started_at": step.started_at.isoformat(),
                "saw": step.saw,
                "said": digest,
                **measured,
            }
        )

    def _keep(self, role: str, body: str) -> str:
        body = storable(shorten(mask(body), MAX_BODY))
        digest = hashlib.blake2b(f"{role} {body}".encode(), digest_size=8).hexdigest()
        self._messages[digest] = (role, body)
        return digest


async def steps_of(pool: Pool, request: int) -> list[DictRow]:
    return await rows(pool, "SELECT * FROM steps WHERE request = %(id)s ORDER BY started_at", id=request)


async def messages_of(pool: Pool, thread: str, steps: list[DictRow]) -> list[DictRow]:
    digests = list({digest for step in steps for digest in (*step["saw"], step["said"]) if digest})
    query = "SELECT * FROM step_messages WHERE thread = %(thread)s AND digest = ANY(%(digests)s)"
    return await rows(pool, query, thread=thread, digests=digests)


async def last_model_replies(pool: Pool, turns: list[DictRow]) -> dict[int, str]:
    query = """SELECT DISTINCT ON (request) request, body
        FROM unnest(%(ids)s::bigint[], %(threads)s::text[]) AS turn (request, thread)
        JOIN steps USING (request)
        JOIN step_messages AS message ON (message.thread, digest) = (turn.thread, said)
        WHERE kind = 'model' ORDER BY request, started_at DESC"""
    found = await rows(pool, query, ids=[t["id"] for t in turns], threads=[t["thread"] for t in turns])
    return {each["request"]: each["body"] for each in found}


async def time_since_last_step(pool: Pool, requests: list[int]) -> dict[int, timedelta]:
    query = """SELECT request, now() - max(started_at + seconds * interval '1 second') AS idle FROM steps
        WHERE request = ANY(%(ids)s) GROUP BY request"""
    return {each["request"]: each["idle"] for each in await rows(pool, query, ids=requests)}


def _body(message: BaseMessage) -> str:
    calls = message.tool_calls if isinstance(message, AIMessage) else []
    lines = (f"{call['name']}({json.dumps(call['args'], ensure_ascii=False)})" for call in calls)
    return "\n".join(filter(None, [message.text, *lines]))
