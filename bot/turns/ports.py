"""What turns need from the place where people talk, and from origins with rules of their own."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from bot.approvals.access import Person
from bot.storage.jobs import Job
from bot.turns.store import ClaimedRequest, OnEnd, Request, Thread
from graphs.runtime.accounts import Accounts
from graphs.runtime.context import Output
from graphs.runtime.sources import ThreadSource
from graphs.runtime.workspace import Place, Workspace


class Unavailable(Exception):
    """Slack cannot be used just now. The job runs again later."""


class Unreadable(Exception):
    """Something that people wrote or attached cannot be fetched. The message says why."""


@dataclass(frozen=True)
class Attachment:
    """A file on a message, not yet downloaded."""

    name: str
    size: int
    fetch: Callable[[int], Awaitable[bytes]]  # stops soon after that many bytes


@dataclass(frozen=True)
class Message:
    """A message as plain text."""

    ts: str
    author: str
    text: str  # all that the message shows
    words: str  # only what its author typed
    by_person: bool = True
    mentions_bot: bool = False
    attachments: Sequence[Attachment] = ()
    quotes: bool = False  # it forwards a message, or shows something else that its author did not type
    people: Sequence[str] = ()  # the ids of those whom it mentions, and then of its author


@dataclass(frozen=True)
class Assignment:
    """What a run that nobody typed may do, and what it is told."""

    owner: Person
    on_end: OnEnd  # also when it pauses
    tools: frozenset[str]  # and hosts' graphs. It gets those of them that its owner may use there
    always_asks: bool  # every risky call gets a card
    standing_scope: str  # what a standing approval of one of its calls would reach
    refusal: str | None = None  # it does not run. Unless this is empty, it is posted instead
    note: str = ""  # for the model
    sources: Sequence[ThreadSource] = ()  # of its words, its note and its trigger
    trigger: Callable[[], Awaitable[Message]] | None = None  # reads what set it off
    silence: str | None = None  # the answer with which the model has nothing posted
    preface: str = ""  # goes above its answer
    about: str = ""  # goes above a notice, which would not say what it is about


class OriginRules(Protocol):
    """Found by a request's origin, and asked before each of its runs."""

    async def assign(self, claim: ClaimedRequest) -> Assignment: ...


class AccountsOf(Protocol):
    """People's own accounts at MCP servers."""

    async def for_run(
        self, claim: ClaimedRequest, asker: Person, withheld: frozenset[str], assignment: Assignment | None
    ) -> Accounts: ...

    async def tool_names(self, person: str) -> set[str]: ...


class Reply(Output, Protocol):
    """One run's part of an answer. `finish`, `pause` and `discard` are safe to repeat after a crash."""

    def start(self, *, live_text: bool, quiet: bool = False) -> None:
        """Show that work has begun, and from now on its progress and, with `live_text`, what is written.

        A `quiet` reply posts nothing before its end, because it may turn out to have nothing to say.
        """

    @property
    def unkept(self) -> str:
        """The text of the latest model message, which the next would replace."""

    async def finish(self, answer: str) -> str | None:
        """Returns where the answer ends, or None if it could not be delivered."""

    async def pause(self) -> None:
        """Leave what is shown, while the turn waits for people."""

    async def discard(self) -> None: ...

    async def close(self) -> None:
        """Write nothing more."""


class Chat(Protocol):
    """Reading a thread, and writing to it."""

    async def read(self, message: Mapping[str, Any]) -> Message: ...

    def words(self, message: Mapping[str, Any]) -> str:
        """What its author typed, without looking up any name."""

    async def current(self, thread: Thread, root: str, ts: str) -> Message | None:
        """A message in the thread's conversation as it reads now. None where it is gone."""

    def link(self, thread: Thread) -> str: ...

    def may_quote(self, asker: Person, place: str) -> Callable[[str], Awaitable[bool]]:
        """A test of sources, for one run. It raises Unavailable where Slack cannot say just now."""

    async def language(self, person: str) -> str: ...

    async def describe(self, place: str) -> Place: ...

    async def earlier(self, thread: Thread, before: str, *, needed: bool) -> list[Message]:
        """The messages since `thread.read_ts`. Unless `needed`, none when Slack's rate budget is short."""

    def reply(self, job: Job, thread: Thread, request: Request, known: Callable[[str], bool]) -> Reply: ...

    def workspace(self, claim: ClaimedRequest, asker: Person, known: Callable[[str], bool]) -> Workspace: ...

    async def tell_in_private(self, thread: Thread, person: str, text: str, *, needed: bool = True) -> bool:
        """False if it was left out because Slack's rate budget is short."""

    async def show_idle(self, thread: Thread) -> None: ...
