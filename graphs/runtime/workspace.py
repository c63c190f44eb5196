"""The rest of the workspace, as one run may see it. bot/slack/workspace implements it."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, Protocol

from graphs.runtime.traits import Preview

Kind = Literal["channel", "private_channel", "group_dm", "dm"]
Progress = Callable[[int, int], None]  # how many threads have been read, and of how many

READ_SECONDS = 480  # enough for 300 threads at Slack's rate limit


@dataclass(frozen=True)
class Place:
    """A conversation, and who can read it."""

    id: str
    name: str  # for people: "#launch"
    kind: Kind
    has_outsiders: bool = True  # guests or another organisation can read it, or nobody can say

    @property
    def private(self) -> bool:
        return self.kind != "channel"


@dataclass(frozen=True)
class SlackMessage:
    """A message as plain text."""

    place: Place
    time: datetime
    author: str
    text: str
    link: str


@dataclass(frozen=True)
class Reading:
    """What was read or found, and what was not."""

    threads: Sequence[Sequence[SlackMessage]]  # the most important first. Each begins with its root
    since: datetime | None = None  # how far back it goes
    gaps: Sequence[str] = ()  # sentences for the person and the model
    notes: Sequence[str] = ()  # for the model alone
    named: Sequence[Place] = ()  # those that the gaps name, which are sources too


@dataclass(frozen=True)
class Colleague:
    """Someone in the workspace, with only the facts that everyone here may know."""

    id: str
    name: str
    real_name: str = ""
    title: str = ""
    zone: str = ""
    email: str | None = None
    guest: bool = False


@dataclass(frozen=True)
class Matches:
    """The people whom a name fits, best first."""

    people: Sequence[Colleague]
    note: str = ""  # for the model: who was not looked at


@dataclass(frozen=True)
class Draft:
    """A post that the asker may make, as things stand now."""

    preview: Preview
    send: Callable[[str], Awaitable[str]]  # posts once for each key, and returns the link


class Workspace(Protocol):
    """Bound to a run's asker and place. It returns only what may be shown there, or raises ToolException."""

    async def read(
        self, where: str, since: datetime | None, until: datetime | None, progress: Progress
    ) -> Reading:
        """Stops after READ_SECONDS, with what it has."""

    async def search(self, query: str) -> Reading:
        """Slack's terms forbid storing what this returns."""

    async def find_people(self, name: str) -> Matches: ...

    async def draft(self, to: str, text: str) -> Draft: ...

    async def posted(self, key: str) -> str | None:
        """The link, if an earlier run has sent the draft with this key."""
