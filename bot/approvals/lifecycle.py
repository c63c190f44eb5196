"""People's side of approvals: votes, denials and edits. And the clock's: expiry."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Literal

from bot.approvals.access import Person
from bot.approvals.resolver import PolicyResolver
from bot.approvals.store import Approval, approval_by_id, audit, change, locked
from bot.approvals.terms import REQUESTER
from bot.storage.database import Connection, Pool, rows, transaction
from bot.storage.jobs import Job

Act = Literal["approve", "deny", "edit"]


class NotAllowed(Exception):
    """The message says why, to the person who tried."""


@dataclass(frozen=True)
class Click:
    approval: str
    revision: int  # the one on the card that they saw
    person: str


@dataclass(frozen=True)
class Decisions:
    pool: Pool
    resolver: PolicyResolver

    async def approve(self, click: Click) -> None:
        async with self._acting(click, "approve") as (connection, approval):
            if approval.fingerprint is None:
                raise NotAllowed("This was just edited. Wait for the new preview, then decide.")
            if click.person in approval.votes:
                raise NotAllowed("Your approval is already counted.")
            await rows(
                connection,
                "INSERT INTO approval_votes VALUES (%(approval)s, %(revision)s, %(person)s)",
                **vars(click),
            )
            approval = await change(connection, approval, "vote", person=click.person)
            if len(approval.votes) >= approval.terms.quorum:
                await _decide(connection, approval, "approved", click.person, {"votes": approval.votes})

    async def deny(self, click: Click, reason: str = "") -> None:
        async with self._acting(click, "deny") as (connection, approval):
            note = f"Their reason: {reason}" if reason else ""
            await _decide(connection, approval, "denied", click.person, {"reason": reason}, note)

    async def edit(self, click: Click, args: dict[str, Any]) -> None:
        """`args` have passed the tool's schema."""
        before = await self.allowed(click, "edit", fresh=False)
        if args == before.args:
            return
        editors = list(dict.fromkeys([*before.editors, click.person]))
        terms, _ = await self.resolver.on(before.tool, args, before.risk, before.requester, editors)
        async with self._acting(click, "edit") as (connection, approval):
            if terms.approval == "forbidden":
                raise NotAllowed(f"With this change it could not run: {terms.rule}.")
            await change(
                connection,
                approval,
                "edited",
                person=click.person,
                detail={"args": args, **terms.to_json()},
                wake=True,  # the gate makes the new preview
                revision=approval.revision + 1,
                args=args,
                terms=terms,
                editors=editors,
                preview="",
                fingerprint=None,
                note="",
            )

    async def allowed(self, click: Click, act: Act, *, fresh: bool = True) -> Approval:
        """The approval, if this person may do this to it now. A refusal goes on the record."""
        approval = await approval_by_id(self.pool, click.approval)
        if approval is None:
            raise NotAllowed("This request no longer exists.")
        async with self._auditing(approval, click, act):
            _require_open(approval, click, act)
            person = await self.resolver.access.directory.person(click.person, fresh=fresh)
            await self._require_access(approval, person, act, fresh)
        return approval

    @asynccontextmanager
    async def _acting(self, click: Click, act: Act) -> AsyncIterator[tuple[Connection, Approval]]:
        # Slack is asked about the person first, so that no lock is held across the network.
        seen = await self.allowed(click, act)
        async with self._auditing(seen, click, act), transaction(self.pool) as connection:
            approval = await locked(connection, click.approval)
            _require_open(approval, click, act)
            if act != "deny" and approval.terms != seen.terms:
                raise NotAllowed(_CHANGED)
            yield connection, approval

    @asynccontextmanager
    async def _auditing(self, approval: Approval, click: Click, act: Act) -> AsyncIterator[None]:
        try:
            yield
        except NotAllowed as refusal:
            await audit(self.pool, approval, "refused", click.person, {"tried": act, "why": str(refusal)})
            raise

    async def _require_access(self, approval: Approval, person: Person, act: Act, fresh: bool) -> None:
        access, terms = self.resolver.access, approval.terms
        is_requester = person.id == approval.requester
        if is_requester and act != "approve":
            barred = access.refusal_to_use(person)
        elif act == "approve" and not terms.self_approval and (is_requester or person.id in approval.editors):
            barred = (
                f"Someone else must approve this, since you {'asked for' if is_requester else 'edited'} it."
            )
        elif await access.is_approver(person, terms, approval.requester, fresh=fresh):
            barred = None
        elif terms.approvers == (REQUESTER,):
            barred = access.refusal_to_approve(person) or "Only the person who asked can decide this."
        else:
            barred = (
                access.refusal_to_approve(person) or "Only the approvers named on the card can decide this."
            )
        if barred:
            raise NotAllowed(barred)


_CHANGED = "This request has changed since you saw it. Look at the card again."


def _require_open(approval: Approval, click: Click, act: Act) -> None:
    if approval.state == "expired" or (approval.state == "pending" and approval.overdue):
        raise NotAllowed("This request has expired. Ask again if it is still wanted.")
    if approval.state != "pending":
        raise NotAllowed("This request has already been settled, so your click changed nothing.")
    if approval.revision != click.revision and act != "deny":  # a no is safe whatever they saw
        raise NotAllowed(_CHANGED)


async def _decide(
    connection: Connection,
    approval: Approval,
    state: str,
    person: str | None,
    detail: dict[str, Any],
    note: str = "",
) -> None:
    decision = {"state": state, "decided_by": person, "decided_at": datetime.now(UTC), "note": note}
    await change(connection, approval, state, person=person, detail=detail, wake=True, **decision)


async def expire(job: Job, approval: Approval) -> None:
    async with job.transaction() as connection:
        approval = await locked(connection, approval.id)
        if approval.state == "pending" and approval.overdue:
            await _decide(connection, approval, "expired", None, {})
