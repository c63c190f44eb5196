"""What one run of a graph knows and may use. None of it is saved with a checkpoint."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Protocol
from zoneinfo import ZoneInfo

from langgraph.runtime import get_runtime

from graphs.content.links import Links
from graphs.runtime.approvals import Approvals
from graphs.runtime.budget import Budget


@dataclass(frozen=True)
class Asker:
    id: str
    name: str
    zone: str = "UTC"
    email: str | None = None

    def now(self) -> datetime:
        return datetime.now(ZoneInfo(self.zone))


@dataclass(frozen=True)
class FileInfo:
    name: str
    size: int


class Files(Protocol):
    async def list(self) -> Sequence[FileInfo]: ...

    async def read(self, name: str) -> bytes | None: ...

    async def write(self, name: str, content: bytes, *, replace: bool) -> bool:
        """False, with nothing written, where the file exists and may not be replaced."""

    async def delete(self, name: str) -> bool: ...


class Room(Protocol):
    """The thread, apart from the answer. Repeating a call within a turn posts nothing more."""

    async def share(self, name: str, content: bytes) -> None:
        """Raises ToolException where the file is refused."""

    async def tell(self, text: str) -> None: ...


@dataclass(frozen=True)
class RunContext:
    thread: str
    place: str  # the channel or DM
    direct: bool
    asker: Asker
    request: str  # the asker's own words in this turn
    approvals: Approvals
    budget: Budget
    links: Links
    room: Room
    files: Files  # the place's
    attachments: Files  # the thread's: what people attached, and the tables made from it
    instructions: str = ""
    withheld: frozenset[str] = frozenset()  # tools that this person may not use here
    reads_only: bool = False
    withdraw: Callable[[], Awaitable[str]] | None = None  # set where an earlier request of the asker's waits
    rejected: bool = False  # the model server refused this turn's messages, so they must not stay
    # Calls run side by side, but pass the policy one by one, so that their cards keep their order.
    opening: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def closing(self) -> str | None:
        """Why the turn is being ended early. No model is called and no tool starts."""
        return self.budget.closing


def current_context() -> RunContext:
    """The context of the running graph, for tools, previews and nodes."""
    return get_runtime(RunContext).context
