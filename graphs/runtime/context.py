"""The run context: all that one run of a request knows and may use. None of it is saved with a checkpoint."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Protocol
from zoneinfo import ZoneInfo

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AnyMessage, BaseMessage, HumanMessage
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.runtime import RunControl, get_runtime
from langgraph.store.base import BaseStore

from graphs.content.attachments import Files
from graphs.content.links import Links
from graphs.runtime.accounts import Accounts
from graphs.runtime.approvals import CallApprovals, Verdict
from graphs.runtime.budget import Budget
from graphs.runtime.call_queue import CallQueue
from graphs.runtime.events import Step
from graphs.runtime.routines import Routines
from graphs.runtime.sizes import Sizes
from graphs.runtime.sources import ThreadSources
from graphs.runtime.workspace import Workspace

Saver = BaseCheckpointSaver[Any]

HEARD = "heard"  # in additional_kwargs: the corrections that the model has been given up to this message


@dataclass(frozen=True)
class Asker:
    """The person for whom the run works, or another in the talk."""

    id: str
    name: str
    zone: str = "UTC"
    email: str | None = None

    @property
    def details(self) -> str:
        return ", ".join(filter(None, [f"id {self.id}", f"time zone {self.zone}", self.email]))

    def now(self) -> datetime:
        return datetime.now(ZoneInfo(self.zone))


class Output(Protocol):
    """What a run shows in its thread. Sharing or telling the same thing twice in a turn posts it once."""

    def write(self, message: str, delta: str) -> None:
        """Text of the model message with this id. A new id replaces the text that was not kept."""

    def keep(self) -> None:
        """The text so far stays, above whatever follows."""

    def step(self, step: Step) -> None: ...

    async def share(self, name: str, content: bytes) -> None:
        """Raises ToolException where the file is refused."""

    async def tell(self, text: str, *, undo: str | None = None) -> None:
        """Post a short note of plain text. `undo` names a memory, which a button then deletes."""

    async def post(self, markdown: str) -> None:
        """Post a finished part of the answer now, because the turn goes on."""


class Input(Protocol):
    """What people have said since the graph's last turn."""

    @property
    def carried_from(self) -> Sequence[str]:
        """A new thread starts from the history of the first of these threads that has one."""

    @property
    def people(self) -> Sequence[Asker]:
        """Those who wrote or are mentioned in it, once it has been read."""

    @property
    def has_edits(self) -> bool:
        """Whether people have changed messages that the history may hold."""

    async def revised(self, history: Sequence[AnyMessage]) -> list[AnyMessage]:
        """The history as its messages read now. It comes before `messages`."""

    async def messages(self, context: "RunContext") -> list[AnyMessage]: ...


class Corrections(Protocol):
    """The asker's messages since their request, by their Slack timestamps."""

    heard: Collection[str]  # set at the turn's end: those that its answer covers

    async def take(self, context: "RunContext", *, all_queued: bool = False) -> Mapping[str, HumanMessage]:
        """Take the new ones into the turn, and return all. With `all_queued`, those from before it too."""

    async def has_unread(self, heard: Collection[str]) -> bool: ...


def heard_in(history: Sequence[BaseMessage]) -> set[str]:
    return {ts for message in history for ts in message.additional_kwargs.get(HEARD, ())}


@dataclass(frozen=True, kw_only=True, repr=False)  # a library's warning may print it
class RunContext:
    """One run at a request. A request gets another run after each pause, and after a crash."""

    # The request
    turn: int
    thread: str
    place: str  # the channel or DM
    direct: bool
    asker: Asker
    request: str  # the asker's own words, without a graph's prefix
    delegate: str | None = None  # the built-in graph that such a prefix chose
    transcript: Input
    corrections: Corrections | None = None
    instructions: str = ""  # the host's
    audience: str = ""  # where the answer appears and who can read it, in words for the model
    memories: Mapping[str, str] = field(default_factory=dict)  # by their keys, oldest first
    attended: bool = True  # a person has asked, so a graph may ask them something
    again: bool = False  # an earlier run may have given the graph its input already

    # What it may do
    approvals: CallApprovals
    budget: Budget
    model: BaseChatModel | None = None  # the channel's, which takes the place of each graph's own
    sizes: Sizes = field(default_factory=Sizes)
    withheld: frozenset[str] = frozenset()  # tools that this person may not use here
    reads_only: bool = False
    withdraw: Callable[[], Awaitable[str]] | None = None  # set where an earlier request of the asker's waits
    moderate: Callable[[str], Awaitable[None]] | None = None  # raises where a text may not be posted

    # What it works on
    output: Output
    links: Links
    sources: ThreadSources = field(default_factory=ThreadSources)
    files: Files  # the place's
    attachments: Files  # the thread's: what people attached, and the tables made from it
    workspace: Workspace | None = None  # None where there is no Slack
    routines: Routines | None = None  # None there too, and in a routine's own run
    accounts: Accounts | None = None  # None where no MCP server is personal

    # How LangGraph runs it
    config: RunnableConfig  # callbacks, and metadata that is saved with each checkpoint
    saver: Saver
    store: BaseStore
    control: RunControl = field(default_factory=RunControl)

    # Only while it is closing
    unfinished: str = ""  # the model's text that people had seen when it was cut off
    rejected: bool = False  # the model server refused this turn's messages, so they must not stay

    # The gate's: calls that a sibling has opened, until their own tasks take them
    verdicts: dict[str, Verdict] = field(default_factory=dict)
    queues: dict[str, CallQueue] = field(default_factory=dict)  # one for each reply
    opening: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def closing(self) -> str | None:
        """The notice of a turn that is being ended early. No model is called and no tool starts."""
        return self.budget.closing

    def config_for(self, thread_id: str) -> RunnableConfig:
        return {**self.config, "configurable": {"thread_id": thread_id}}


def current_context() -> RunContext:
    """The context of the running graph, for tools, previews and nodes."""
    return get_runtime(RunContext).context
