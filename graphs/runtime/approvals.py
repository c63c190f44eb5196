"""What the gate needs from whoever keeps the policy and the decisions."""

from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from graphs.runtime.traits import Preview, Risk

Outcome = Literal["done", "failed", "unknown"]
Refusal = Literal["forbidden", "denied", "expired", "withdrawn"]
State = Literal["free", "pending", "approved", "started"] | Outcome | Refusal


@dataclass(frozen=True)
class Call:
    key: str  # the graph task's id: stable across resumes, and unique where tool call ids are not
    tool: str
    title: str
    args: dict[str, Any]
    risk: Risk
    reason: str  # what the model said beside the call
    preview: Callable[[], Awaitable[Preview]]


@dataclass(frozen=True)
class Verdict:
    state: State
    args: dict[str, Any]  # after any edit
    id: str = ""
    revision: int = 0
    automatic: bool = False  # approved by the policy, with nobody asked
    fingerprint: str | None = None  # of the preview that people saw
    edited: bool = False
    note: str = ""  # why it was refused, or what it returned

    @property
    def just_edited(self) -> bool:
        return self.state == "pending" and self.edited and self.fingerprint is None


class Approvals(Protocol):
    async def find(self, key: str) -> Verdict | None:
        """The record of a call that the gate has seen before."""

    async def open(self, call: Call) -> Verdict:
        """Apply the policy to a new call, and keep a record unless it is free."""

    async def show(self, verdict: Verdict, preview: Preview, risk: Risk) -> Verdict:
        """Put a new preview before the approvers, who then decide afresh."""

    async def object_to(self, verdict: Verdict, problem: str) -> Verdict:
        """An edit has no preview. Say why, and keep waiting so that people can put it right."""

    async def start(self, verdict: Verdict) -> bool:
        """Commit that this revision starts. True at most once."""

    async def finish(self, verdict: Verdict, outcome: Outcome, result: str) -> Verdict: ...


# Set while an approved call runs, for tools that check the fingerprint or need an idempotency key.
approved: ContextVar[Verdict | None] = ContextVar("approved", default=None)
