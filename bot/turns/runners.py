"""Running the graph that answers a turn. The assistant's runner is here, and hosts' in bot/extensions."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from langchain_core.messages import AIMessage, AIMessageChunk, AnyMessage
from langgraph.types import Interrupt

from bot.turns.store import Request
from graphs.assistant import Graph
from graphs.llm.history import with_every_call_answered
from graphs.runtime.context import Output, RunContext, Saver, heard_in
from graphs.runtime.delegation import HANDED_OVER, awaited_by
from graphs.runtime.events import Step

_NOT_YET = "Not run yet: it waits for people to press Approve or Deny on its card."
_ELSEWHERE = "This call was still open when its thread was left. It may have run since."


class HandedOver(Exception):
    """The assistant has given the request to a host's graph, in these words."""

    def __init__(self, graph: str, words: str, heard: Sequence[str]) -> None:
        self.graph, self.words, self.heard = graph, words, heard


class GraphRunner(Protocol):
    """Runs one graph from its checkpoints, so a run is safe to repeat."""

    async def run(self, context: RunContext) -> str | None:
        """The answer, or None where the turn pauses. In a closing turn it only settles what is open."""

    async def history(self, saver: Saver, thread: str) -> list[AnyMessage]:
        """The conversation so far, for answering beside a turn that waits."""

    async def awaits(self, saver: Saver, request: Request, words: str) -> bool:
        """Whether the graph waits for these words, or was given them before a crash."""


@dataclass
class FinalState:
    """Where a graph's stream ended."""

    values: Any = None
    interrupts: list[Interrupt] = field(default_factory=list)


async def stream(
    graph: Graph, given: Any, run: RunContext, thread_id: str, watch: Callable[[Any], None], **options: Any
) -> FinalState:
    """Run a graph durably. `watch` sees each part of the stream, and progress events reach the reply."""
    final = FinalState()
    options = {
        "stream_mode": ["messages", "custom", "values"],
        "durability": "sync",
        "context": run,
        **options,
    }
    config = run.config_for(thread_id)
    async for part in graph.astream(
        given, config, version="v2", subgraphs=True, control=run.control, **options
    ):
        if part["type"] == "custom" and isinstance(part["data"], Step):
            run.output.step(part["data"])
        elif part["type"] == "values" and not part["ns"]:
            final.values = part["data"]
            final.interrupts += part["interrupts"]
        watch(part)
        await asyncio.sleep(0)  # a quick model would otherwise starve intake
    return final


@dataclass(frozen=True)
class AssistantRunner:
    """Runs the assistant, for a full turn or beside one that waits."""

    graph: Callable[[], Graph]

    async def run(self, context: RunContext) -> str | None:
        if context.again and await has_input(context.saver, context.thread, context.turn):
            given = None
        elif context.closing:
            return context.closing
        else:
            given = await self._input(context)
        graph = self.graph().copy({"checkpointer": context.saver, "store": context.store})
        final = await stream(graph, given, context, context.thread, _writing_to(context.output))
        if final.interrupts:
            return None
        answer = final.values["messages"][-1]
        heard = sorted(heard_in(final.values["messages"]))
        if context.corrections:
            context.corrections.heard = heard
        if (handed := answer.response_metadata.get(HANDED_OVER)) and not context.closing:
            raise HandedOver(handed[0], handed[1], heard)
        return context.closing if handed else str(answer.text)

    async def run_beside(self, context: RunContext, history: Sequence[AnyMessage]) -> str:
        """Answer from `history` and leave it as it is. Nothing is saved, so after a crash it starts over."""
        if context.closing:
            return f"{context.unfinished}\n\n{context.closing}".strip()
        history = with_every_call_answered(await context.transcript.revised(history), _NOT_YET)
        messages = [*history, *await context.transcript.messages(context)]
        graph, thread_id = self.graph().copy({"store": context.store}), f"{context.thread}:side"
        watch = _writing_to(context.output)
        final = await stream(graph, {"messages": messages}, context, thread_id, watch, durability=None)
        return str(final.values["messages"][-1].text)

    async def history(self, saver: Saver, thread: str) -> list[AnyMessage]:
        return list((await self._state(saver, thread)).get("messages", []))

    async def awaits(self, saver: Saver, request: Request, words: str) -> bool:
        if await has_input(saver, request.thread, request.id):
            return True
        return awaited_by(await self.history(saver, request.thread), words, request.person) is not None

    async def _state(self, saver: Saver, thread: str) -> dict[str, Any]:
        graph = self.graph().copy({"checkpointer": saver})
        return dict((await graph.aget_state({"configurable": {"thread_id": thread}})).values)

    async def _input(self, context: RunContext) -> dict[str, Any]:
        transcript = context.transcript
        for thread in transcript.carried_from:
            before = await self._state(context.saver, thread)
            if history := with_every_call_answered(before.get("messages", []), _ELSEWHERE):
                messages = [*await transcript.revised(history), *await transcript.messages(context)]
                return {"messages": messages, "saved": before.get("saved", {})}
        history = await self.history(context.saver, context.thread) if transcript.has_edits else []
        pairs = zip(history, await transcript.revised(history), strict=True)
        # By its id, each takes its old place.
        return {
            "messages": [*(new for old, new in pairs if new is not old), *await transcript.messages(context)]
        }


async def has_input(saver: Saver, thread: str, turn: int) -> bool:
    latest = await saver.aget_tuple({"configurable": {"thread_id": thread}})
    return latest is not None and latest.metadata.get("turn") == turn


def _writing_to(reply: Output) -> Callable[[Any], None]:
    """Passes the assistant's own text to the reply. What it says beside a tool call stays."""

    def watch(part: Any) -> None:
        if part["ns"]:
            return
        if part["type"] == "messages":
            chunk, metadata = part["data"]
            if isinstance(chunk, AIMessageChunk) and metadata["langgraph_node"] == "model" and chunk.text:
                reply.write(chunk.id or "", str(chunk.text))
        elif part["type"] == "values":
            last = next(reversed(part["data"].get("messages", [])), None)
            if isinstance(last, AIMessage) and last.tool_calls:
                if not last.text:  # so whatever is shown came from a try that broke off
                    reply.write(last.id or "", "")
                reply.keep()

    return watch
