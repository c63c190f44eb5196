"""What a turn needs from the graph that answers it, and how such a graph is streamed."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from langchain_core.messages import AnyMessage
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.runtime import RunControl
from langgraph.store.base import BaseStore
from langgraph.types import Interrupt

from graphs.assistant import Graph
from graphs.runtime.context import RunContext
from graphs.runtime.events import Step

Saver = BaseCheckpointSaver[Any]


class Draft(Protocol):
    """The reply while it is being written. Nothing here waits for Slack."""

    def write(self, message: str, delta: str) -> None:
        """Text of the model message with this id. A new id replaces the text that was not kept."""

    def keep(self) -> None:
        """The text so far stays, above whatever follows."""

    def step(self, step: Step) -> None: ...


@dataclass(frozen=True)
class Turn:
    """One run at a request. A request gets another after each approval, and after a crash."""

    id: int
    context: RunContext  # with `closing` set, settle what is open and return that text
    config: RunnableConfig  # callbacks, and metadata: `turn` and `person` are saved with each checkpoint
    saver: Saver
    store: BaseStore
    control: RunControl
    draft: Draft
    again: bool  # an earlier run may have given the graph its input already
    messages: Callable[[], Awaitable[list[AnyMessage]]]  # what the thread's people said since the last turn
    earlier: Sequence[str] = ()  # this thread starts from the history of the first of these that has one

    def config_for(self, thread_id: str) -> RunnableConfig:
        return {**self.config, "configurable": {"thread_id": thread_id}}


class Root(Protocol):
    async def run(self, turn: Turn) -> str | None:
        """The answer, or None where the turn waits for approvals."""

    async def history(self, saver: Saver, thread: str) -> list[AnyMessage]:
        """The conversation so far, for answering beside a turn that waits."""


@dataclass
class Ended:
    values: Any = None
    interrupts: list[Interrupt] = field(default_factory=list)


async def stream(
    graph: Graph, given: Any, turn: Turn, thread_id: str, watch: Callable[[Any], None], **options: Any
) -> Ended:
    """Run a graph durably. `watch` sees each part of the stream, and progress events reach the draft."""
    ended = Ended()
    options = {"stream_mode": ["messages", "custom", "values"], "durability": "sync", **options}
    config = turn.config_for(thread_id)
    async for part in graph.astream(
        given, config, version="v2", subgraphs=True, control=turn.control, **options
    ):
        if part["type"] == "custom" and isinstance(part["data"], Step):
            turn.draft.step(part["data"])
        elif part["type"] == "values" and not part["ns"]:
            ended.values = part["data"]
            ended.interrupts += part["interrupts"]
        watch(part)
        await asyncio.sleep(0)  # a quick model would otherwise starve intake
    return ended
