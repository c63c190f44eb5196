"""One callback that counts a turn's model calls and refuses the one past a limit."""

import asyncio
import math
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Protocol
from uuid import UUID

from langchain_core.callbacks import AsyncCallbackHandler
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.outputs import LLMResult
from pydantic import PositiveFloat, PositiveInt

from graphs.catalogue import tr
from graphs.llm.prices import Prices
from graphs.llm.tokens import BYTES_PER_TOKEN, UNSHOWN, count_message_tokens
from graphs.options import Duration, Options


class Limits(Options):
    """[budgets.GRAPH]: what one turn may spend."""

    steps: PositiveInt = 40
    time: Duration = timedelta(minutes=10)
    tokens: PositiveInt = 500_000
    dollars: PositiveFloat = 2.0


_DEFAULTS = {
    "assistant": Limits(steps=10, time=timedelta(minutes=5), tokens=300_000, dollars=1.0),
    "research": Limits(steps=30, time=timedelta(minutes=15)),
    "task": Limits(steps=60, time=timedelta(minutes=20), tokens=800_000, dollars=3.0),
    "travel": Limits(steps=25, tokens=300_000, dollars=1.0),
}


NOT_A_STEP = "not_a_step"  # tags a model call of a tool that has limits of its own. Its tokens still count
RECORDING_SECONDS = 5  # to record that an action started, and how it ended


def limits_for(graph: str, configured: Mapping[str, Limits], scale: float = 1) -> Limits:
    """`scale` multiplies the defaults, and nothing that the host has set."""
    changes = configured[graph].model_dump(exclude_unset=True) if graph in configured else {}
    usual = _DEFAULTS.get(graph, Limits())
    scaled = {
        "steps": round(usual.steps * scale),
        "time": usual.time * max(scale, 1),  # a slow model needs all of it for even the least work
        "tokens": round(usual.tokens * scale),
        "dollars": usual.dollars * scale,
    }
    return usual.model_copy(update=scaled | changes)


@dataclass
class Usage:
    """A turn's spending so far, over all of its runs."""

    graph: str = "assistant"
    scale: float = 1  # of that graph's default limits
    steps: int = 0
    seconds: float = 0
    tokens_in: int = 0
    tokens_out: int = 0
    dollars: float = 0  # of the calls whose price is known
    priced: bool = True  # False once one was not

    @property
    def tokens(self) -> int:
        return self.tokens_in + self.tokens_out


class Ledger(Protocol):
    """Where spending is stored, and added up over a day."""

    async def save(self, usage: Usage) -> None: ...

    async def exhausted(self) -> str | None:
        """A limit beyond this turn that has been reached, in words."""


class Halt(Exception):
    """No further model call is allowed. Graphs answer it with what they have so far."""

    def __init__(self, notice: str) -> None:
        super().__init__(notice)
        self.notice = notice


@dataclass
class _Call:
    model: str
    prompt: list[BaseMessage]
    streamed: int = 0  # bytes of output so far


class Budget(AsyncCallbackHandler):
    """A turn's limits and spending. As a callback, it covers every model call of any graph."""

    raise_error = True
    run_inline = True
    ignore_chain = True
    ignore_agent = True

    def __init__(
        self,
        limits: Mapping[str, Limits],
        prices: Prices,
        usage: Usage | None = None,
        ledger: Ledger | None = None,
        closing: str | None = None,
    ) -> None:
        self.closing = closing
        self.reached: str | None = None
        self._configured = limits
        self._prices = prices
        self._usage = usage or Usage()
        self._ledger = ledger
        self._began = time.monotonic() - self._usage.seconds
        self._calls: dict[UUID, _Call] = {}
        self._deadlines: list[float] = []  # of the actions that are running
        self._stops: list[float] = []  # when the clock was stopped, once for each tool that holds it
        self.limits = limits_for(self._usage.graph, limits, self._usage.scale)

    @property
    def usage(self) -> Usage:
        self._usage.seconds = (self._stops[0] if self._stops else time.monotonic()) - self._began
        return self._usage

    @property
    def steps_left(self) -> int:
        return self.limits.steps - self._usage.steps

    @property
    def seconds_left(self) -> float:
        return self.limits.time.total_seconds() - self.usage.seconds

    @property
    def seconds_until_cutoff(self) -> float:
        """When to end the turn by force: at its time limit, or when the last running action times out."""
        return max([self.seconds_left, *(deadline - time.monotonic() for deadline in self._deadlines)])

    @contextmanager
    def letting_finish(self, timeout: float) -> Iterator[None]:
        """Around an action: to cut it off at the turn's time limit would leave its outcome unknown."""
        self._deadlines.append(deadline := time.monotonic() + timeout + RECORDING_SECONDS)
        try:
            yield
        finally:
            self._deadlines.remove(deadline)

    @contextmanager
    def off_the_clock(self, timeout: float) -> Iterator[None]:
        """Around a tool with a time limit of its own: the turn has as much time after it as before."""
        self._stops.append(time.monotonic())
        try:
            with self.letting_finish(timeout):
                yield
        finally:
            stopped = self._stops.pop()
            if not self._stops:
                self._began += time.monotonic() - stopped

    def enter(self, graph: str, scale: float | None = None) -> None:
        """From here on the turn runs under this graph's limits. One that resumes keeps its scale."""
        usage = self._usage
        usage.graph, usage.scale = graph, scale or (usage.scale if graph == usage.graph else 1)
        self.limits = limits_for(graph, self._configured, usage.scale)

    def notice(self) -> str | None:
        """What to tell people, if one of the turn's own limits has been reached."""
        limits, usage = self.limits, self.usage
        for kind, reached, limit in (
            ("time", self.seconds_left <= 0, f"{limits.time.total_seconds():g}"),
            ("steps", self.steps_left <= 0, limits.steps),
            ("tokens", usage.tokens >= limits.tokens, f"{limits.tokens:,}"),
            ("dollars", usage.dollars >= limits.dollars, f"{limits.dollars:g}"),
        ):
            if reached:
                return tr(f"limit.{kind}", limit=limit)
        return None

    async def check(self) -> None:
        """Raise Halt unless more work is allowed."""
        if self.closing:
            raise Halt(self.closing)
        shared = await self._ledger.exhausted() if self._ledger else None
        if notice := shared or self.notice():
            self.reached = notice
            raise Halt(notice)

    async def on_chat_model_start(
        self, serialized: dict[str, Any], messages: list[list[BaseMessage]], *, run_id: UUID, **kwargs: Any
    ) -> None:
        await self.check()
        self._usage.steps += NOT_A_STEP not in (kwargs.get("tags") or ())
        self._calls[run_id] = _Call((kwargs.get("metadata") or {}).get("ls_model_name", ""), messages[0])

    async def on_llm_new_token(self, token: Any, *, run_id: UUID, **kwargs: Any) -> None:
        if (call := self._calls.get(run_id)) and (chunk := getattr(kwargs.get("chunk"), "message", None)):
            arguments = "".join(each["args"] or "" for each in getattr(chunk, "tool_call_chunks", ()))
            call.streamed += len(f"{chunk.text}{arguments}".encode(errors="replace"))
            call.streamed += chunk.response_metadata.get(UNSHOWN, 0)

    async def on_llm_error(self, error: BaseException, *, run_id: UUID, **kwargs: Any) -> None:
        if not (call := self._calls.pop(run_id, None)):
            return
        is_cancelled = isinstance(error, asyncio.CancelledError)
        if not is_cancelled:  # retries have a limit of their own
            self._usage.steps -= NOT_A_STEP not in (kwargs.get("tags") or ())
        if is_cancelled or call.streamed:  # the server bills the prompt and what it wrote all the same
            written = math.ceil(call.streamed / BYTES_PER_TOKEN)
            await self._charge(call.model, count_message_tokens(call.prompt), written)

    async def on_llm_end(self, response: LLMResult, *, run_id: UUID, **kwargs: Any) -> None:
        call = self._calls.pop(run_id, None) or _Call("", [])
        message = getattr(response.generations[0][0], "message", AIMessage(""))
        if counted := getattr(message, "usage_metadata", None):
            details = counted.get("input_token_details", {})
            cache = details.get("cache_read") or 0, details.get("cache_creation") or 0
            await self._charge(call.model, counted["input_tokens"], counted["output_tokens"], *cache)
        else:  # the limits hold on servers that report no usage too
            unshown = message.response_metadata.get(UNSHOWN, 0) // BYTES_PER_TOKEN
            text = count_message_tokens([AIMessage(message.text)])
            written = max(count_message_tokens([message]), text + unshown)
            await self._charge(call.model, count_message_tokens(call.prompt), written)

    async def _charge(
        self, model: str, tokens_in: int, tokens_out: int, cached: int = 0, stored: int = 0
    ) -> None:
        cost = self._prices.cost(model, tokens_in, tokens_out, cached, stored)
        self._usage.tokens_in += tokens_in
        self._usage.tokens_out += tokens_out
        self._usage.dollars += cost or 0
        self._usage.priced &= cost is not None
        if self._ledger:
            await self._ledger.save(self.usage)
