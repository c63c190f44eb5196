"""People's side of the lifecycle: approving, denying and editing, one call or a batch at a time."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal

from bot.approvals import audit, grants, store
from bot.approvals.access import is_client
from bot.approvals.changes import NotAllowed, OutOfDate, Records, change, decide
from bot.approvals.store import SENT_BACK, Approval
from bot.approvals.terms import Terms, needs_others
from bot.storage.database import Connection
from graphs.catalogue import Phrase

Act = Literal["approve", "deny", "edit"]
Refusals = list[tuple[Approval, NotAllowed]]


@dataclass(frozen=True)
class Click:
    """A person's act on the revision of an approval that they saw."""

    approval: str
    revision: int
    person: str


@dataclass(frozen=True)
class _Allowed:
    """What was learnt about a click before its approval was locked."""

    click: Click
    seen: Approval
    seats: Sequence[str | None]  # whom they may vote for, themselves first
    released: tuple[Terms, list[str]] | None = None  # its terms and copies, once its requester lets it go


@dataclass(frozen=True)
class Decisions(Records):
    """Acts on clicks. A refusal goes on the record."""

    async def approve(self, click: Click, *, again: bool = False) -> None:
        """With `again` it is also a vote for a standing approval."""
        await self.approve_all([click], again=again)

    async def approve_all(self, clicks: Sequence[Click], *, again: bool = False) -> Refusals:
        """One person's votes. Returns those that were refused, and raises if all were."""
        return await self._act(clicks, "approve", partial(self._vote, again=again))

    async def _vote(
        self, connection: Connection, approval: Approval, allowed: _Allowed, *, again: bool
    ) -> None:
        person, (terms, copies) = allowed.click.person, allowed.released or (None, [])
        if approval.awaits_preview:
            raise OutOfDate(Phrase("refusal.just_edited"))
        if terms and terms.approval == "forbidden":
            await decide(connection, approval, "forbidden", None, {"rule": terms.rule}, terms.rule)
            return
        if terms and needs_others(terms):
            await self._release(connection, approval, terms, copies)
            return
        if person in approval.votes:
            raise OutOfDate(Phrase("refusal.already_counted"))
        taken = set(filter(None, approval.seats.values()))
        if person in taken:
            raise OutOfDate(Phrase("refusal.deputy_voted"))
        if not (seats := [seat for seat in allowed.seats if seat not in taken]):
            raise OutOfDate(Phrase("refusal.seat_taken"))
        if again and seats[0] != person:  # it would outlast the absence
            raise NotAllowed(Phrase("refusal.cover_standing"))
        policy = self.resolver.policy
        if again and not (
            approval.standing and policy.terms(approval.tool, approval.args, approval.risk) == approval.terms
        ):
            raise NotAllowed(Phrase("refusal.no_standing"))
        await store.add_vote(connection, approval, person, seats[0], again=again)
        detail: dict[str, Any] = {"again": True} if again else {}
        if seats[0] != person:
            detail |= {"for": seats[0]} if seats[0] else {"for": approval.terms.approvers, "escalated": True}
        approval = await change(connection, approval, "vote", detail, by=person)
        if len(approval.votes) >= approval.terms.quorum:
            await decide(connection, approval, "approved", person, {"votes": approval.votes})
            if approval.gave_standing:
                await grants.give(connection, approval, policy)

    async def _release(
        self, connection: Connection, approval: Approval, terms: Terms, copies: list[str]
    ) -> None:
        """Its requester has let it go to those whom the policy names. A second click must not be a vote."""
        columns = self._timers(approval, terms, copies)
        columns |= {"unreleased": [], "terms": terms, "copies": copies, "revision": approval.revision + 1}
        await change(connection, approval, "released", terms.to_json(), by=approval.requester, **columns)

    async def deny(self, click: Click, reason: str = "") -> None:
        """With a reason it is sent back, and the caller is expected to ask again with changes."""
        await self.deny_all([click], reason)

    async def deny_all(self, clicks: Sequence[Click], reason: str = "") -> Refusals:
        async def deny(connection: Connection, approval: Approval, allowed: _Allowed) -> None:
            note = Phrase(SENT_BACK, {"reason": reason}) if reason else ""
            person, seat = allowed.click.person, allowed.seats[0]
            detail = {"reason": reason} | (
                {} if seat == person else {"for": seat or approval.terms.approvers}
            )
            await decide(connection, approval, "denied", person, detail, note)

        return await self._act(clicks, "deny", deny)

    async def edit(self, click: Click, args: dict[str, Any]) -> None:
        """`args` have passed the tool's schema. The caller is woken to make the new preview."""
        before = await self.check(click, "edit", fresh=False)
        if args == before.args:
            return
        editors = list(dict.fromkeys([*before.editors, click.person]))
        terms, _ = await self._terms(replace(before, args=args, editors=editors))

        async def edit(connection: Connection, approval: Approval, _: _Allowed) -> None:
            if terms.approval == "forbidden":
                raise NotAllowed(Phrase("refusal.edit_forbidden", {"rule": terms.rule}))
            if grant := await grants.get(
                connection, str(approval.id)
            ):  # Home describes it by these arguments
                await grants.end(connection, grant, "edited", click.person)
            await change(
                connection,
                approval,
                "edited",
                {"args": args, **terms.to_json()},
                by=click.person,
                wake=True,
                revision=approval.revision + 1,
                args=args,
                terms=terms,
                editors=editors,
                preview="",
                fingerprint=None,
                note="",
            )

        await self._act([click], "edit", edit)

    async def revoke(self, grant: str, person: str) -> list[str]:
        """End a standing approval. Returns the people whom it concerned."""
        if not (found := await grants.get(self.pool, grant)):
            raise NotAllowed(Phrase("refusal.standing_ended"))
        if person not in (concerned := [found.requester, *found.givers]):
            raise NotAllowed(Phrase("refusal.not_your_standing"))
        async with self._transaction() as connection:
            await grants.end(connection, found, "revoked", person)
        return concerned

    async def check(self, click: Click, act: Act, *, fresh: bool = True) -> Approval:
        """The approval, if this person may do this to it now."""
        approval = await self._existing(click.approval)
        try:
            await self._allow(approval, click, act, fresh=fresh)
        except NotAllowed as refusal:
            await self._record([(approval, refusal)], click.person, act)
            raise
        return approval

    async def _allow(self, approval: Approval, click: Click, act: Act, *, fresh: bool) -> _Allowed:
        _require_current(approval, click, act)
        if act == "edit" and is_client(approval.requester):  # it might run the original all the same
            raise NotAllowed(Phrase("refusal.client_edit"))
        access = self.resolver.access
        person = await access.person(click.person, fresh=fresh)
        seats: Sequence[str | None] = [person.id]
        if why := await access.refusal_to_decide(person, approval, votes=act == "approve", fresh=fresh):
            is_outsider = why.code in ("refusal.only_requester", "refusal.only_approvers")
            if not (is_outsider and (seats := await self.cover.seats(person, approval, fresh=fresh))):
                raise NotAllowed(why)
        if act == "approve" and approval.unreleased:
            return _Allowed(click, approval, seats, await self._terms(replace(approval, unreleased=[])))
        return _Allowed(click, approval, seats)

    async def _act(
        self,
        clicks: Sequence[Click],
        act: Act,
        apply: Callable[[Connection, Approval, _Allowed], Awaitable[None]],
    ) -> Refusals:
        """`apply` may refuse, but only before it has written anything."""
        by_id = {click.approval: click for click in clicks}
        if not (found := await store.get_all(self.pool, list(by_id))):
            raise NotAllowed(Phrase("refusal.gone"))
        # The directory is asked about the person first, so that no lock is held across the network.
        refused: Refusals = []
        allowed, asked = {}, []
        for seen in found:
            try:
                click = by_id[str(seen.id)]
                _require_current(seen, click, act)
                is_first = seen.terms not in asked  # Slack's answer then serves for the rest
                asked += [seen.terms] * is_first
                allowed[seen.id] = await self._allow(seen, click, act, fresh=is_first)
            except NotAllowed as refusal:
                refused.append((seen, refusal))
        async with self._all_locked(each.seen for each in allowed.values()) as (connection, approvals):
            for approval in approvals:
                try:
                    _require_current(approval, allowed[approval.id].click, act)
                    if act != "deny" and approval.terms != allowed[approval.id].seen.terms:
                        raise OutOfDate(Phrase("refusal.changed"))
                    await apply(connection, approval, allowed[approval.id])
                except NotAllowed as refusal:
                    refused.append((approval, refusal))
        await self._record(refused, clicks[0].person, act)
        if len(refused) == len(found):
            raise next((why for each, why in refused if each.state == "pending"), refused[0][1])
        return refused

    async def _record(self, refused: Refusals, person: str, act: Act) -> None:
        for approval, refusal in refused:
            await audit.append(self.pool, approval, "refused", person, tried=act, why=refusal.why)
        if stale := [approval for approval, refusal in refused if isinstance(refusal, OutOfDate)]:
            await store.show_again(self.pool, *stale)


def _require_current(approval: Approval, click: Click, act: Act) -> None:
    if approval.state == "expired" or (approval.state == "pending" and approval.overdue):
        raise OutOfDate(Phrase("refusal.expired"))
    if approval.state != "pending":
        raise OutOfDate(Phrase("refusal.settled"))
    if approval.revision != click.revision and act != "deny":  # a denial is safe whatever they saw
        raise OutOfDate(Phrase("refusal.changed"))
