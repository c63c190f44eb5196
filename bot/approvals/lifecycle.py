"""The one lifecycle of an approval, for every caller.

    open ─▶ pending ─▶ approved ─▶ started ─▶ done, failed or unknown
              │ ▲─────────┴───────────┘  an edit or a changed effect makes a new revision, with no votes
              └─▶ denied, expired, withdrawn or forbidden

A call that may quote a private source is pending for its requester alone, until they release it.
Each change locks the row, appends to the audit record, and enqueues the jobs that act on it.
"""

import uuid
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from typing import Any, Literal

from langchain_core.tools import ToolException

from bot.approvals import audit, store
from bot.approvals.resolver import PolicyResolver
from bot.approvals.store import CARDS, HELD, SENT_BACK, Approval
from bot.approvals.terms import REQUESTER, Terms, needs_others, requester_first
from bot.storage.database import Connection, Pool, transaction
from bot.storage.jobs import Job, enqueue
from graphs.catalogue import Phrase, Text
from graphs.runtime.approvals import UNSETTLED, Call, Inspector, Outcome, State, Unchecked, Verdict
from graphs.runtime.traits import Preview, Risk
from graphs.text import shorten

Act = Literal["approve", "deny", "edit"]

EXPIRY = "expiry"  # the job that expires what is overdue
EXPIRY_EVERY = timedelta(seconds=1)
MAX_AUDITED_CHARACTERS = 2000  # of a result

_FIRST_STATE = {"always": "pending", "never": "approved", "forbidden": "forbidden"}
_WITHHELD = Phrase("rule.withheld")


class NotAllowed(Exception):
    """Somebody's act was refused. `why` is for them to read."""

    def __init__(self, why: Phrase) -> None:
        super().__init__(why)
        self.why = why


class OutOfDate(NotAllowed):
    """They acted on a card that no longer shows how things stand."""


@dataclass(frozen=True)
class Caller:
    """Whoever makes calls: a turn's gate, a host's graph or an outside client."""

    requester: str
    words: str  # in which they asked
    channel: str  # for the policy's `channels`
    scope: str  # where its approvals show
    wake: tuple[str, str]  # the kind and subject of the job that acts on a decision
    graph: str | None = None  # whose tools it calls
    withheld: frozenset[str] = frozenset()  # tools that it may not use, whatever the policy says
    may_wait: bool = True
    always_asks: bool = False  # every risky call gets a card, whatever would free it


@dataclass(frozen=True)
class Click:
    """A person's act on the revision of an approval that they saw."""

    approval: str
    revision: int
    person: str


@dataclass(frozen=True)
class Approvals:
    """Opens, revises, decides, expires, starts and finishes approvals."""

    pool: Pool
    resolver: PolicyResolver
    job: Job | None = None

    def within(self, job: Job) -> "Approvals":
        """For a worker, whose changes must stop once its job is taken over."""
        return replace(self, pool=job.pool, job=job)

    # The caller's side

    async def open(self, caller: Caller, calls: Sequence[Call]) -> dict[str, Verdict]:
        """Apply the policy to the calls, and record in one transaction those that are not free."""
        verdicts, drafts, batch = {}, [], uuid.uuid4()
        for call in calls:
            try:
                if draft := await self._draft(caller, call):
                    drafts.append(draft)
                else:
                    verdicts[call.key] = Verdict("free", call.args, changes=call.risk != "read")
            except ToolException as error:
                verdicts[call.key] = Verdict("failed", call.args, note=str(error))
        if not drafts:
            return verdicts
        async with self._transaction() as connection:
            for draft in drafts:
                new = await store.insert(connection, batch=batch, **draft)
                asked = {"words": new.words, "args": new.args, "preview": new.preview, **new.terms.to_json()}
                asked |= {"private": new.unreleased} if new.unreleased else {}
                await audit.append(connection, new, "requested", new.requester, **asked)
                if new.state == "forbidden":
                    await audit.append(connection, new, "forbidden", None, rule=new.terms.rule)
                verdicts[new.call_key] = new.verdict
            if not all(draft["automatic"] for draft in drafts):
                await enqueue(connection, CARDS, caller.scope)
        return verdicts

    async def _draft(self, caller: Caller, call: Call) -> dict[str, Any] | None:
        """The columns of a call's record. None where it is free."""
        asks = caller.always_asks and call.risk not in ("read", "write")
        terms, copies = await self.resolver.terms(
            call.tool, call.args, call.risk, caller.requester, [], asks=asks
        )
        may_ask = await self.resolver.may_ask(call.tool, caller.requester, caller.channel)
        if may_ask and call.tool in caller.withheld and not caller.may_wait:
            raise ToolException("this tool is not available while an approval waits.")
        if terms.approval != "forbidden" and (call.tool in caller.withheld or not may_ask):
            terms, copies = replace(terms, approval="forbidden", rule=_WITHHELD), []
        is_shown_to_others = terms.approval == "always" and terms.approvers != (REQUESTER,)
        if unreleased := list(call.private if is_shown_to_others or not call.local else ()):
            terms, copies = requester_first(terms), []
        if terms.approval == "never" and call.risk in ("read", "write"):
            return None
        if terms.approval == "always" and not caller.may_wait:
            raise ToolException("this needs approval, and another approval must be decided first.")
        preview = await call.preview() if terms.approval == "always" else None
        return {
            **{name: getattr(caller, name) for name in ("scope", "requester", "words", "graph")},
            **{name: getattr(call, name) for name in ("tool", "title", "args", "risk", "reason")},
            "wake_kind": caller.wake[0],
            "wake_subject": caller.wake[1],
            "call_key": call.key,
            "terms": terms,
            "automatic": terms.approval == "never",
            "state": _FIRST_STATE[terms.approval],
            "preview": preview.text if preview else "",
            "fingerprint": preview.fingerprint if preview else None,
            "copies": copies,
            "unreleased": unreleased,
            "note": terms.rule if terms.approval == "forbidden" else "",
            "remind": self.resolver.reminder_after(terms.expires) if copies else None,
        }

    async def review(self, seen: Verdict, inspector: Inspector) -> Verdict:
        """Preview a call that was edited, is about to start, or whose tool has found its effect changed.

        A call that only waits is left alone: its preview is checked once it has been approved.
        """
        if seen.automatic or seen.state not in UNSETTLED or (seen.state == "pending" and seen.fingerprint):
            return seen
        try:
            preview = await inspector.preview(seen.args)
            if seen.state == "approved" and preview.fingerprint == seen.fingerprint:
                return seen
            risk = await inspector.risk(seen.args)
        except ToolException as error:
            if seen.state == "pending":
                return await self._note_failed_preview(seen, str(error))
            if isinstance(error, Unchecked):
                return await self._ask_again(seen, str(error))
            return await self.finish(seen, "failed", Phrase("note.not_run", {"why": str(error)}))
        return await self._revise(seen, preview, risk)

    async def _note_failed_preview(self, seen: Verdict, problem: str) -> Verdict:
        """The card says why, and keeps waiting so that people can put the edit right."""
        async with self._locked(seen.id) as (connection, approval):
            if approval.awaits_preview and approval.revision == seen.revision and not approval.note:
                detail = {"why": shorten(problem, MAX_AUDITED_CHARACTERS)}
                approval = await _change(connection, approval, "preview_failed", detail, note=problem)
        return approval.verdict

    async def _ask_again(self, seen: Verdict, problem: str) -> Verdict:
        """The effect could not be checked just now. Another approval tries again."""
        async with self._locked(seen.id) as (connection, approval):
            if approval.revision == seen.revision and approval.state in UNSETTLED:
                undecided = {"state": "pending", "decided_by": None, "decided_at": None}
                note, detail = Phrase("note.unchecked", {"why": problem}), {"why": problem}
                columns = {"revision": approval.revision + 1, "note": note, **undecided}
                approval = await _change(
                    connection, approval, "preview_failed", detail, by=None, wake=False, **columns
                )
        return approval.verdict

    async def _revise(self, seen: Verdict, preview: Preview, risk: Risk) -> Verdict:
        """Put a new preview before the approvers, who then decide afresh."""
        before = await self._existing(seen.id)
        terms, copies = before.terms, before.copies
        if before.awaits_preview:  # an edit may have changed the risk, which only the tool can tell
            terms, copies = await self._terms(replace(before, risk=risk))
        async with self._locked(seen.id) as (connection, approval):
            if approval.revision != seen.revision or approval.state not in UNSETTLED:
                return approval.verdict
            if terms.approval == "forbidden":
                return (await _forbid(connection, approval, terms.rule)).verdict
            was_shown = not approval.awaits_preview  # people have seen another preview of these arguments
            approval = await _change(
                connection,
                approval,
                "effect_changed" if was_shown else "previewed",
                {"preview": preview.text, **terms.to_json()},
                state="pending",
                revision=approval.revision + was_shown,
                preview=preview.text,
                fingerprint=preview.fingerprint,
                note=Phrase("note.effect_changed") if was_shown else "",
                risk=risk,
                terms=terms,
                copies=sorted({*approval.copies, *copies}),
                decided_by=None,
                decided_at=None,
                **self._timers(approval, terms, copies),
            )
        return approval.verdict

    async def _terms(self, approval: Approval) -> tuple[Terms, list[str]]:
        """For its arguments, risk and editors as they are given."""
        terms, copies = await self.resolver.terms(
            approval.tool, approval.args, approval.risk, approval.requester, approval.editors
        )
        return (requester_first(terms), []) if approval.unreleased else (terms, copies)

    def _timers(self, approval: Approval, terms: Terms, copies: list[str]) -> dict[str, Any]:
        """New terms can bring the expiry nearer, and name the first people to remind."""
        now = datetime.now(UTC)
        expires_at, remind_at = min(approval.expires_at, now + terms.expires), approval.remind_at
        if (copies and not approval.copies) or (remind_at and remind_at >= expires_at):
            remind_at = now + self.resolver.reminder_after(expires_at - now)
        return {"expires_at": expires_at, "remind_at": remind_at}

    async def start(
        self,
        caller: Caller,
        seen: Verdict,
        called_off: Callable[[Connection], Awaitable[tuple[str, str | None] | None]] | None = None,
        is_held: Callable[[Connection], Awaitable[bool]] | None = None,
    ) -> Verdict | None:
        """Commit that this revision starts, at most once. Returns what stands in its way, if anything.

        `called_off` is the caller's last word, inside the transaction: why not to start, and who said so.
        With `is_held` it stays approved, for the caller to `keep` or withdraw.
        """
        access, fresh, tool = self.resolver.access, not seen.automatic, (await self._existing(seen.id)).tool
        barred = access.refusal_to_use(await access.person(caller.requester, fresh=fresh))
        may_ask = await self.resolver.may_ask(tool, caller.requester, caller.channel, fresh=fresh)
        async with self._locked(seen.id) as (connection, approval):
            if approval.state != "approved" or approval.revision != seen.revision:
                return approval.verdict
            if called_off and (cause := await called_off(connection)):
                return (await _withdraw(connection, approval, *cause)).verdict
            # The policy and the requester may have changed meanwhile. That can stop a call, but not free one.
            terms = self.resolver.policy.terms(approval.tool, approval.args, approval.risk)
            if terms.approval == "forbidden":
                return (await _forbid(connection, approval, terms.rule)).verdict
            if barred or not may_ask or tool in caller.withheld:
                rule = Phrase("rule.requester_barred") if barred else _WITHHELD
                return (await _forbid(connection, approval, rule)).verdict
            if is_held and await is_held(connection):
                held = await _change(connection, approval, "held", {}, note=Phrase(HELD))
                return replace(held.verdict, state="held")
            await _change(connection, approval, "started", {"args": approval.args}, state="started", note="")
        return None

    async def keep(self, caller: Caller, calls: Sequence[Call]) -> dict[str, Verdict]:
        """Give each held approval to a new call with its arguments. Any other action withdraws the rest."""
        kept, unmatched = {}, {call.key: call for call in calls if call.risk != "read"}
        held = [each for each in await store.of_caller(self.pool, *caller.wake) if _is_held(each)]
        for found in list(held):
            if key := next(
                (k for k, c in unmatched.items() if (c.tool, c.args) == (found.tool, found.args)), ""
            ):
                async with self._locked(found.id) as (connection, approval):
                    kept[key] = (
                        await _change(connection, approval, "kept", {}, call_key=key, note="")
                    ).verdict
                del unmatched[key]
                held.remove(found)
        for found in held if unmatched else ():
            async with self._locked(found.id) as (connection, approval):
                await _withdraw(connection, approval, "corrected", caller.requester)
        return kept

    async def finish(self, seen: Verdict, outcome: Outcome, note: Text) -> Verdict:
        async with self._locked(seen.id) as (connection, approval):
            if approval.state in UNSETTLED:
                detail = {"result": shorten(note, MAX_AUDITED_CHARACTERS) if isinstance(note, str) else note}
                approval = await _change(connection, approval, outcome, detail, state=outcome, note=note)
        return approval.verdict

    async def call_off(
        self, seen: Verdict, state: Literal["expired", "withdrawn"], by: str | None, note: Text = ""
    ) -> None:
        """End a call unless it has started. Of this and a `start` at the same time, exactly one wins."""
        async with self._locked(seen.id) as (connection, approval):
            if approval.state in ("pending", "approved"):
                if state == "expired":
                    approval = await store.update(connection, approval, expires_at=datetime.now(UTC))
                await _decide(connection, approval, state, by, {"why": note} if note else {}, note)

    async def close(self, wake: tuple[str, str], why: str, person: str | None) -> list[Approval]:
        """Settle whatever a caller leaves open. Returns all of its approvals."""
        for found in await store.of_caller(self.pool, *wake):
            if found.state not in UNSETTLED:
                continue
            async with self._locked(found.id) as (connection, approval):
                if approval.state == "started":
                    note = Phrase("note.cut_off")
                    await _change(connection, approval, "unknown", {"why": why}, state="unknown", note=note)
                elif _is_held(approval) and not person:
                    await _withdraw(connection, approval, "corrected", approval.requester)
                elif approval.state in UNSETTLED:
                    await _withdraw(connection, approval, why, person)
        return await store.of_caller(self.pool, *wake)

    # People's side

    async def approve(self, click: Click) -> None:
        before = await self._existing(click.approval)
        terms, copies = await self._terms(replace(before, unreleased=[])) if before.unreleased else (None, [])
        async with self._acting(click, "approve") as (connection, approval):
            if approval.awaits_preview or approval.revision != before.revision:
                raise OutOfDate(Phrase("refusal.just_edited"))
            if terms and terms.approval == "forbidden":
                await _decide(connection, approval, "forbidden", None, {"rule": terms.rule}, terms.rule)
                return
            if terms and needs_others(terms):
                await self._release(connection, approval, terms, copies)
                return
            if click.person in approval.votes:
                raise OutOfDate(Phrase("refusal.already_counted"))
            await store.add_vote(connection, approval, click.person)
            approval = await _change(connection, approval, "vote", {}, by=click.person)
            if len(approval.votes) >= approval.terms.quorum:
                await _decide(connection, approval, "approved", click.person, {"votes": approval.votes})

    async def _release(
        self, connection: Connection, approval: Approval, terms: Terms, copies: list[str]
    ) -> None:
        """Its requester has let it go to those whom the policy names. A second click must not be a vote."""
        columns = self._timers(approval, terms, copies)
        columns |= {"unreleased": [], "terms": terms, "copies": copies, "revision": approval.revision + 1}
        await _change(connection, approval, "released", terms.to_json(), by=approval.requester, **columns)

    async def deny(self, click: Click, reason: str = "") -> None:
        """With a reason it is sent back, and the caller is expected to ask again with changes."""
        async with self._acting(click, "deny") as (connection, approval):
            note = Phrase(SENT_BACK, {"reason": reason}) if reason else ""
            await _decide(connection, approval, "denied", click.person, {"reason": reason}, note)

    async def edit(self, click: Click, args: dict[str, Any]) -> None:
        """`args` have passed the tool's schema. The caller is woken to make the new preview."""
        before = await self.check(click, "edit", fresh=False)
        if args == before.args:
            return
        editors = list(dict.fromkeys([*before.editors, click.person]))
        terms, _ = await self._terms(replace(before, args=args, editors=editors))
        async with self._acting(click, "edit") as (connection, approval):
            if terms.approval == "forbidden":
                raise NotAllowed(Phrase("refusal.edit_forbidden", {"rule": terms.rule}))
            await _change(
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

    async def check(self, click: Click, act: Act, *, fresh: bool = True) -> Approval:
        """The approval, if this person may do this to it now. A refusal goes on the record."""
        approval = await self._existing(click.approval)
        async with self._recording_refusal(approval, click, act):
            _require_current(approval, click, act)
            access = self.resolver.access
            person = await access.person(click.person, fresh=fresh)
            if why := await access.refusal_to_decide(person, approval, votes=act == "approve", fresh=fresh):
                raise NotAllowed(why)
        return approval

    @asynccontextmanager
    async def _acting(self, click: Click, act: Act) -> AsyncIterator[tuple[Connection, Approval]]:
        # The directory is asked about the person first, so that no lock is held across the network.
        seen = await self.check(click, act)
        async with self._recording_refusal(seen, click, act), self._locked(seen.id) as (connection, approval):
            _require_current(approval, click, act)
            if act != "deny" and approval.terms != seen.terms:
                raise OutOfDate(Phrase("refusal.changed"))
            yield connection, approval

    @asynccontextmanager
    async def _recording_refusal(self, approval: Approval, click: Click, act: Act) -> AsyncIterator[None]:
        try:
            yield
        except NotAllowed as refusal:
            await audit.append(self.pool, approval, "refused", click.person, tried=act, why=refusal.why)
            if isinstance(refusal, OutOfDate):
                await store.show_again(self.pool, approval)
            raise

    # With nobody acting

    async def expire_overdue(self) -> timedelta:
        for found in await store.overdue(self.pool):
            async with self._locked(found.id) as (connection, approval):
                if approval.state == "pending" and approval.overdue:
                    await _decide(connection, approval, "expired", None, {})
        return EXPIRY_EVERY

    async def abandon(self, found: Approval, note: Phrase) -> None:
        """Fail a waiting approval that cannot be put before anyone."""
        async with self._locked(found.id) as (connection, approval):
            if approval.state == "pending":
                await _decide(connection, approval, "failed", None, {"result": note}, note)

    async def _existing(self, approval: str) -> Approval:
        if not (found := await store.get(self.pool, approval)):
            raise NotAllowed(Phrase("refusal.gone"))
        return found

    def _transaction(self) -> AbstractAsyncContextManager[Connection]:
        return self.job.transaction() if self.job else transaction(self.pool)

    @asynccontextmanager
    async def _locked(self, approval: uuid.UUID | str) -> AsyncIterator[tuple[Connection, Approval]]:
        async with self._transaction() as connection:
            yield connection, await store.lock(connection, approval)


def _is_held(approval: Approval) -> bool:
    return approval.state == "approved" and approval.has_note(HELD)


def _require_current(approval: Approval, click: Click, act: Act) -> None:
    if approval.state == "expired" or (approval.state == "pending" and approval.overdue):
        raise OutOfDate(Phrase("refusal.expired"))
    if approval.state != "pending":
        raise OutOfDate(Phrase("refusal.settled"))
    if approval.revision != click.revision and act != "deny":  # a denial is safe whatever they saw
        raise OutOfDate(Phrase("refusal.changed"))


async def _decide(
    connection: Connection,
    approval: Approval,
    state: State,
    by: str | None,
    detail: dict[str, Any],
    note: Text = "",
) -> None:
    decision = {"state": state, "decided_by": by, "decided_at": datetime.now(UTC), "note": note}
    await _change(connection, approval, state, detail, by=by, wake=True, **decision)


async def _withdraw(connection: Connection, approval: Approval, why: str, by: str | None) -> Approval:
    decision = {"state": "withdrawn", "decided_by": by, "decided_at": datetime.now(UTC), "note": ""}
    return await _change(connection, approval, "withdrawn", {"why": why}, by=by, wake=False, **decision)


async def _forbid(connection: Connection, approval: Approval, rule: Text) -> Approval:
    return await _change(connection, approval, "forbidden", {"rule": rule}, state="forbidden", note=rule)


async def _change(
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
    changed = await store.update(connection, approval, **columns)
    await audit.append(connection, changed, event, by, **detail)
    if not approval.automatic:
        await enqueue(connection, CARDS, approval.scope)
    if wake:
        await enqueue(connection, approval.wake_kind, approval.wake_subject)
    return changed
