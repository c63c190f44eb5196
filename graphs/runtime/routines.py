"""The asker's routines, as one run may see them. bot/routines implements it."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from graphs.runtime.traits import Preview

MAX_REQUEST = 3000  # characters, which is what a field of a Slack form holds


@dataclass(frozen=True)
class Wanted:
    """A routine as it was asked for, not yet checked."""

    request: str
    at: str | None = None
    cron: str | None = None
    app: str | None = None
    reaction: str | None = None
    tools: Sequence[str] | None = None  # None for those that read
    replaces: str | None = None


@dataclass(frozen=True)
class RoutineDraft:
    """A routine that the asker may have, as things stand now."""

    id: str
    start: str  # what starts it, in words
    preview: Preview
    save: Callable[[], Awaitable[None]]  # safe to repeat


class Routines(Protocol):
    """Bound to a run's asker and place. It returns only what may be shown there, or raises ToolException."""

    async def draft(self, wanted: Wanted) -> RoutineDraft: ...

    async def listing(self) -> str: ...

    async def describe(self, routine_id: str) -> str:
        """What starts it and what it asks, for a card."""

    async def act(self, action: str, routine_id: str) -> str:
        """Pause, resume, run or delete it. Safe to repeat."""
