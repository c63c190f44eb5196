"""What a graph's calls need from whoever keeps the policy and the decisions."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Sequence
from contextlib import asynccontextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal, Protocol

from langchain_core.tools import BaseTool, ToolException

from graphs.catalogue import Text
from graphs.runtime.secrets import mask
from graphs.runtime.traits import Preview, Risk, preview_of, risk_of, title_of, trait
from graphs.text import shorten, storable

Outcome = Literal["done", "failed", "unknown"]
Refusal = Literal["forbidden", "denied", "expired", "withdrawn"]
# No record is "free" or "held": a held call waits for the model to read a correction.
State = Literal["free", "held", "pending", "approved", "started"] | Outcome | Refusal

UNSETTLED: tuple[State, ...] = ("pending", "approved", "started")

_NOT_RUN: dict[State, str] = {
    "forbidden": "it is not allowed. {note}",
    "denied": "the request was denied. {note} Say that it was not approved, so it was not done. "
    "Only a new call can do it, and only if the user asks again.",
    "expired": "nobody approved it in time. Do not ask again unless the user does.",
    "withdrawn": "the request was withdrawn.",
    "held": "the asker has written again. Read that first. If this call still stands, make it again with "
    "exactly the same arguments: an approval that it had still holds. If not, leave it.",
}
_SENT_BACK = (
    "it was sent back for changes. {note}\nMake a new call now with those changes, and people will be asked "
    "again. If the reason asks for no change, or for one that you cannot make, say so instead."
)


@dataclass(frozen=True)
class Call:
    """A tool call whose arguments have been checked, as the policy and the approvers see it."""

    key: str  # unique in its thread, and the same after a resume
    tool: str
    title: str
    args: dict[str, Any]
    risk: Risk
    reason: str  # what the model said beside the call
    preview: Callable[[], Awaitable[Preview]]
    local: bool = False  # it sends the model's words nowhere outside the conversation
    private: Sequence[str] = ()  # the names of the private sources that those words may draw on
    asks: bool = False  # if it is risky it gets a card, whatever would free it


@dataclass(frozen=True)
class Verdict:
    """Where a call stands. One without an id has no record: it is free, or failed before it was opened."""

    state: State
    args: dict[str, Any]  # after any edit
    id: str = ""
    revision: int = 0
    automatic: bool = False  # approved by the policy, with nobody asked
    fingerprint: str | None = None  # of the preview that people saw
    edited: bool = False
    sent_back: bool = False  # denied with a request for changes
    changes: bool = False  # of a free call: it does more than read
    note: str = ""  # why it was refused, or what it returned

    def for_the_model(self) -> str:
        if self.state in _NOT_RUN:
            return f"Not run: {_SENT_BACK if self.sent_back else _NOT_RUN[self.state]}".format(note=self.note)
        if self.state == "unknown":
            return (
                f"Outcome unknown: it started, and may or may not have taken effect. {self.note} "
                "Do not try again. Tell the user to check."
            )
        return f"Error: {self.note}" if self.state == "failed" else self.note


class Unchecked(ToolException):
    """A tool could not say what a call would do, for a reason that may pass, such as a timeout."""


@dataclass(frozen=True)
class Inspector:
    """Asks a tool what a call would do. Nothing has run, so every failure is a ToolException."""

    tool: BaseTool | None  # None where a host's graph asks about something that is no tool
    timeout: float
    always_asks: bool = False  # a host's graph has asked for approval, so the call is at least risky

    async def call(self, key: str, name: str, args: dict[str, Any], reason: str) -> Call:
        title = title_of(self.tool) if self.tool else name.replace("_", " ").capitalize()
        risk, preview = await self.risk(args), partial(self.preview, args)
        return Call(key, name, title, args, risk, storable(mask(reason.strip())), preview)

    async def risk(self, args: dict[str, Any]) -> Risk:
        if self.tool is None:
            return "risky"
        async with self._asking(self.tool):
            risk = await risk_of(self.tool, args)
        return "risky" if self.always_asks and risk != "restricted" else risk

    async def preview(self, args: dict[str, Any]) -> Preview:
        if self.tool is None:
            return Preview.of("")
        async with self._asking(self.tool):
            preview = await preview_of(self.tool, args)
        return replace(preview, text=storable(mask(preview.text)))

    @asynccontextmanager
    async def _asking(self, tool: BaseTool) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(trait(tool, "timeout", self.timeout)):
                yield
        except Exception as error:
            kind = ToolException if isinstance(error, ToolException) else Unchecked
            raise kind(shorten(storable(mask(describe_error(error))), 16_000)) from error


class CallApprovals(Protocol):
    """The lifecycle of approvals, as one turn sees it."""

    async def find(self, keys: Sequence[str]) -> dict[str, Verdict]:
        """The calls among these that have a record."""

    async def open(self, calls: Sequence[Call]) -> dict[str, Verdict]:
        """Apply the policy to new calls, and record together those that are not free."""

    async def review(self, verdict: Verdict, inspector: Inspector) -> Verdict:
        """Preview a call that was edited or is about to run. If its effect is new, people decide afresh."""

    async def start(self, verdict: Verdict, heard: Collection[str] | None = None) -> Verdict | None:
        """Commit that this revision starts, at most once. Returns what stands in its way, if anything.

        Given the corrections that the model has `heard`, any other holds the call.
        """

    async def finish(self, verdict: Verdict, outcome: Outcome, note: Text) -> Verdict: ...


def describe_error(error: Exception) -> str:
    if isinstance(error, ToolException):
        return str(error)
    if isinstance(error, TimeoutError):
        return "It took too long and was stopped."
    return f"{type(error).__name__}: {error}"


# Set while an approved call runs, for tools that check the fingerprint or need an idempotency key.
approved: ContextVar[Verdict | None] = ContextVar("approved", default=None)
