"""What both sides of the lifecycle stand on: locking approvals, and the one way to change them."""

from collections.abc import AsyncIterator, Iterable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any
from uuid import UUID

from bot.approvals import audit, store
from bot.approvals.cover import Cover
from bot.approvals.resolver import PolicyResolver
from bot.approvals.store import CARDS, Approval
from bot.approvals.terms import Terms, requester_first
from bot.storage.database import Connection, Pool, transaction
from bot.storage.jobs import Job, enqueue
from graphs.catalogue import Phrase, Text
from graphs.runtime.approvals import State


class NotAllowed(Exception):
    """Somebody's act was refused. `why` is for them to read."""

    def __init__(self, why: Phrase) -> None:
        super().__init__(why)
        self.why = why


class OutOfDate(NotAllowed):
    """They acted on a card that no longer shows how things stand."""


@dataclass(frozen=True)
class Records:
    """The stored approvals, with the policy that gives them their terms."""

    pool: Pool
    resolver: PolicyResolver
    job: Job | None = None

    @property
    def cover(self) -> Cover:
        return Cover(self.pool, self.resolver.access, self.resolver.policy)

    async def _terms(self, approval: Approval) -> tuple[Terms, list[str]]:
        """For its arguments, risk and editors as they are given."""
        # A caller that always asks gives its approvals no standing scope.
        asks = approval.standing_scope is None and approval.risk not in ("read", "write")
        terms, copies = await self.resolver.terms(
            approval.tool, approval.args, approval.risk, approval.requester, approval.editors, asks=asks
        )
        return (requester_first(terms), []) if approval.unreleased else (terms, copies)

    def _timers(self, approval: Approval, terms: Terms, copies: list[str]) -> dict[str, Any]:
        """New terms can bring the expiry nearer, and name the first people to remind."""
        now = datetime.now(UTC)
        expires_at, remind_at = min(approval.expires_at, now + terms.expires), approval.remind_at
        if (copies and not approval.copies) or (remind_at and remind_at >= expires_at):
            remind_at = now + self.resolver.reminder_after(expires_at - now)
        return {"expires_at": expires_at, "remind_at": remind_at}

    async def _existing(self, approval: str) -> Approval:
        if not (found := await store.get(self.pool, approval)):
            raise NotAllowed(Phrase("refusal.gone"))
        return found

    def _transaction(self) -> AbstractAsyncContextManager[Connection]:
        return self.job.transaction() if self.job else transaction(self.pool)

    @asynccontextmanager
    async def _locked(self, approval: UUID | str) -> AsyncIterator[tuple[Connection, Approval]]:
        async with self._transaction() as connection:
            yield connection, await store.lock(connection, approval)

    @asynccontextmanager
    async def _all_locked(
        self, found: Iterable[Approval]
    ) -> AsyncIterator[tuple[Connection, list[Approval]]]:
        """So that a batch changes at one stroke, and its card is drawn once."""
        async with self._transaction() as connection:
            yield connection, await store.lock_all(connection, [each.id for each in found])


async def decide(
    connection: Connection,
    approval: Approval,
    state: State,
    by: str | None,
    detail: dict[str, Any],
    note: Text = "",
) -> None:
    decision = {"state": state, "decided_by": by, "decided_at": datetime.now(UTC), "note": note}
    await change(connection, approval, state, detail, by=by, wake=True, **decision)


async def withdraw(connection: Connection, approval: Approval, why: str, by: str | None) -> Approval:
    decision = {"state": "withdrawn", "decided_by": by, "decided_at": datetime.now(UTC), "note": ""}
    return await change(connection, approval, "withdrawn", {"why": why}, by=by, wake=False, **decision)


async def forbid(connection: Connection, approval: Approval, rule: Text) -> Approval:
    return await change(connection, approval, "forbidden", {"rule": rule}, state="forbidden", note=rule)


async def change(
    connection: Connection,
    approval: Approval,
    event: str,
    detail: dict[str, Any],
    *,
    by: str | None = None,
    wake: bool = False,
    **columns: Any,
) -> Approval:
    """The one way to change a locked approval. `wake` is for a change that its caller did not make."""
    if columns.get("state") == "pending":  # people are asked, so it is no longer covered
        columns |= {"covered_by": None, "givers": []}
    terms = columns.get("terms", before := approval.terms)
    if (terms.approvers, terms.cover, terms.escalate) != (before.approvers, before.cover, before.escalate):
        columns |= {"escalated": False, "escalate_at": terms.escalate and datetime.now(UTC) + terms.escalate}
    changed = await store.update(connection, approval, **columns)
    await audit.append(connection, changed, event, by, **detail)
    if not approval.automatic:
        await enqueue(connection, CARDS, approval.scope)
    if wake:
        await enqueue(connection, approval.wake_kind, approval.wake_subject)
    return changed
