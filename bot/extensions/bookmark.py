"""What Sayso must remember about a graph's thread, where the graph's own state has no room for it."""

from dataclasses import asdict, dataclass, field
from typing import Any, cast

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import CheckpointMetadata, empty_checkpoint

from graphs.runtime.context import Saver

# One checkpoint in a namespace of its own, so that it is fenced, and deleted, with the thread's others.
_NAMESPACE = "sayso.bookmark"
_ID = "00000000-0000-6000-8000-000000000000"


@dataclass
class Bookmark:
    """Where the thread's latest turn has got to in a host's graph."""

    turn: int = 0  # the latest to begin
    person: str = ""  # who asked in that turn
    before: str = ""  # marks the answer that the graph held before it
    answering: str | None = None  # the interrupt that its words answer
    continuing: bool = False  # its words were "continue", so the graph gets none
    released: dict[str, str | None] = field(default_factory=dict)  # approvals under way: key, tool call id
    ending: str | None = None  # its answer, once it has one
    question: str | None = None  # the interrupt that this answer asks about
    halted: bool = False  # a limit ended it, at a place from which it is safe to go on

    @classmethod
    async def read(cls, saver: Saver, thread_id: str) -> "Bookmark":
        saved = await saver.aget_tuple(_config(thread_id))
        return cls(**cast(dict[str, Any], saved.metadata)["bookmark"]) if saved else cls()

    async def save(self, saver: Saver, thread_id: str) -> None:
        checkpoint = empty_checkpoint()
        checkpoint["id"] = _ID
        await saver.aput(
            _config(thread_id), checkpoint, cast(CheckpointMetadata, {"bookmark": asdict(self)}), {}
        )


def _config(thread_id: str) -> RunnableConfig:
    return {"configurable": {"thread_id": thread_id, "checkpoint_ns": _NAMESPACE}}
