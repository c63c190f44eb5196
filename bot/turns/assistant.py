"""The assistant as the root of a turn, and beside a turn that waits."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from langchain_core.messages import AIMessage, AIMessageChunk, AnyMessage

from bot.turns.roots import Draft, Saver, Turn, stream
from graphs.assistant import Graph
from graphs.llm.history import with_every_call_answered
from graphs.runtime.delegation import awaited_by

ASSISTANT = "assistant"

_NOT_YET = "Not run yet: it waits for people to press Approve or Deny on its card."
_ELSEWHERE = "This call was still open when its thread was left. It may have run since."


@dataclass(frozen=True)
class AssistantRoot:
    graph: Callable[[], Graph]

    async def run(self, turn: Turn) -> str | None:
        context = turn.context
        if turn.again and await _has_input(turn):
            given = None
        elif context.closing:
            return context.closing
        else:
            given = await self._input(turn)
        graph = self.graph().copy({"checkpointer": turn.saver, "store": turn.store})
        ended = await stream(graph, given, turn, context.thread, _showing(turn.draft), context=context)
        return None if ended.interrupts else str(ended.values["messages"][-1].text)

    async def run_beside(self, turn: Turn, history: Sequence[AnyMessage]) -> str:
        """Answer from `history` and leave it as it is. Nothing is saved, so after a crash it starts over."""
        context = turn.context
        if context.closing:
            return context.closing
        given = {"messages": [*with_every_call_answered(history, _NOT_YET), *await turn.messages()]}
        graph, thread_id = self.graph().copy({"store": turn.store}), f"{context.thread}:side"
        ended = await stream(
            graph, given, turn, thread_id, _showing(turn.draft), context=context, durability=None
        )
        return str(ended.values["messages"][-1].text)

    async def history(self, saver: Saver, thread: str) -> list[AnyMessage]:
        return list((await self._state(saver, thread)).get("messages", []))

    async def awaits(self, saver: Saver, thread: str, turn: int, words: str) -> bool:
        """Whether a graph of the assistant's waits for these words, or was given them before a crash."""
        latest = await saver.aget_tuple({"configurable": {"thread_id": thread}})
        if latest and latest.metadata.get("turn") == turn:
            return True
        return awaited_by(await self.history(saver, thread), words) is not None

    async def _state(self, saver: Saver, thread: str) -> dict[str, Any]:
        graph = self.graph().copy({"checkpointer": saver})
        return dict((await graph.aget_state({"configurable": {"thread_id": thread}})).values)

    async def _input(self, turn: Turn) -> dict[str, Any]:
        messages = await turn.messages()
        for thread in turn.earlier:
            before = await self._state(turn.saver, thread)
            if history := with_every_call_answered(before.get("messages", []), _ELSEWHERE):
                return {"messages": [*history, *messages], "saved": before.get("saved", {})}
        return {"messages": messages}


async def _has_input(turn: Turn) -> bool:
    latest = await turn.saver.aget_tuple(turn.config_for(turn.context.thread))
    return latest is not None and latest.metadata.get("turn") == turn.id


def _showing(draft: Draft) -> Callable[[Any], None]:
    """Passes the root model's text to the draft. What it says beside a tool call stays."""

    def watch(part: Any) -> None:
        if part["ns"]:
            return
        if part["type"] == "messages":
            chunk, metadata = part["data"]
            if isinstance(chunk, AIMessageChunk) and metadata["langgraph_node"] == "model" and chunk.text:
                draft.write(chunk.id or "", str(chunk.text))
        elif part["type"] == "values":
            last = next(reversed(part["data"].get("messages", [])), None)
            if isinstance(last, AIMessage) and last.tool_calls:
                if not last.text:  # so whatever is shown came from a try that broke off
                    draft.write(last.id or "", "")
                draft.keep()

    return watch
