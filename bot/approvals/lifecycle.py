"""The one lifecycle of an approval, for every caller.

    open ─▶ pending ─▶ approved ─▶ started ─▶ done, failed or unknown
              │ ▲─────────┴───────────┘  an edit or a changed effect makes a new revision, with no votes
              └─▶ denied, expired, withdrawn or forbidden

A call that may quote a private source is pending for its requester alone, until they release it.
Each change locks the row, appends to the audit record, and enqueues the jobs that act on it: see changes.py.
This is the caller's side. People's side is in decisions.py.
"""

import uuid
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from typing import Any, Literal

from langchain_core.tools import ToolException

from bot.approvals import audit, grants, store
from bot.approvals.access import is_client
from bot.approvals.batches import by_batch
from bot.approvals.changes import NotAllowed, OutOfDate, change, decide, forbid, withdraw
from bot.approvals.decisions import Click, Decisions
from bot.approvals.store import CARDS, HELD, Approval
from bot.approvals.terms import REQUESTER, requester_first
from bot.storage.database import Connection
from bot.storage.jobs import Job, enqueue
from graphs.catalogue import Phrase, Text
from graphs.runtime.approvals import UNSETTLED, Call, Inspector, Outcome, Unchecked, Verdict
from graphs.runtime.traits import Preview, Risk
from graphs.text import shorten

__all__ = ["EXPIRY", "Approvals", "Caller", "Click", "NotAllowed", "OutOfDate"]

EXPIRY = "expiry"  # the job that expires what is overdue
EXPIRY_EVERY = timedelta(seconds=1)
MAX_AUDITED_CHARACTERS = 2000  # of a result

_FIRST_STATE = {"always": "pending", "never": "approved", "forbidden": "forbidden"}
_WITHHELD = Phrase("rule.withheld")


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
    standing_scope: str | None = None  # where its standing approvals reach, if not just `scope`


@dataclass(frozen=True)
class Approvals(Decisions):
    """Opens, revises, decides, expires, starts and finishes approvals."""

    def within(self, job: Job) -> "Approvals":
        """For a worker, whose changes must stop once its job is taken over."""
        return replace(self, pool=job.pool, job=job)

    # The caller's side

    async def open(self, caller: Caller, calls: Sequence[Call]) -> dict[str, Verdict]:
        """Apply the policy to the calls, and record in one transaction those that are not free."""
        verdicts, drafts, batch = {}, [], uuid.uuid4()
        promised = Counter[uuid.UUID]()  # uses of standing approvals
        for call in calls:
            try:
                if draft := await self._draft(caller, call):
                    drafts.append(draft | await self._covered(draft, promised))
                else:
                    verdicts[call.key] = Verdict("free", call.args, changes=call.risk != "read")
            except ToolException as error:
                verdicts[call.key] = Verdict("failed", call.args, note=str(error))
        if not drafts:
            return verdicts
        async with self._transaction() as connection:
            for position, draft in enumerate(drafts):
                new = await store.insert(connection, batch=batch, position=position, **draft)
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
        asks = (caller.always_asks or call.asks) and call.risk not in ("read", "write")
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
            "standing_scope": _standing_scope(caller),
            "unreleased": unreleased,
            "note": terms.rule if terms.approval == "forbidden" else "",
            "remind": self.resolver.reminder_after(terms.expires) if copies else None,
        }

    async def _covered(self, draft: dict[str, Any], promised: Counter[uuid.UUID]) -> dict[str, Any]:
        """The columns that a standing approval changes. It is checked again, and used, by `start`."""
        terms, requester = draft["terms"], draft["requester"]
        if (
            not (draft["state"] == "pending" and terms.standing and draft["standing_scope"])
            or draft["unreleased"]
        ):
            return {}
        covers = grants.coverage(
            draft["standing_scope"], requester, draft["graph"], draft["tool"], draft["args"], terms
        )
        for grant in await grants.covering(self.pool, covers, self.resolver.policy):
            if not await grants.may_still_give(
                self.resolver.access, grant.givers, terms, requester, fresh=False
            ):
                async with self._transaction() as connection:
                    await grants.end(connection, grant, "giver_barred")
            elif promised[grant.approval] < grant.uses_left:
                promised[grant.approval] += 1
                covered = {"covered_by": grant.approval, "givers": grant.givers}
                return {"state": "approved", "decided_at": datetime.now(UTC), **covered}
        return {}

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
                approval = await change(connection, approval, "preview_failed", detail, note=problem)
        return approval.verdict

    async def _ask_again(self, seen: Verdict, problem: str) -> Verdict:
        """The effect could not be checked just now. Another approval tries again."""
        async with self._locked(seen.id) as (connection, approval):
            if approval.revision == seen.revision and approval.state in UNSETTLED:
                undecided = {"state": "pending", "decided_by": None, "decided_at": None}
                note, detail = Phrase("note.unchecked", {"why": problem}), {"why": problem}
                columns = {"revision": approval.revision + 1, "note": note, **undecided}
                approval = await change(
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
                return (await forbid(connection, approval, terms.rule)).verdict
            was_shown = not approval.awaits_preview  # people have seen another preview of these arguments
            approval = await change(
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

    async def start(
        self,
        caller: Caller,
        seen: Verdict,
        called_off: Callable[[Connection], Awaitable[tuple[str, str | None] | None]] | None = None,
        is_held: Callable[[Connection], Awaitable[bool]] | None = None,
        *,
        fresh: bool = True,
    ) -> Verdict | None:
        """Commit that this revision starts, at most once. Returns what stands in its way, if anything.

        `called_off` is the caller's last word, inside the transaction: why not to start, and who said so.
        With `is_held` it stays approved, for the caller to `keep` or withdraw.
        Without `fresh`, what the directory said for the call before this one will do.
        """
        access, before = self.resolver.access, await self._existing(seen.id)
        tool, fresh = before.tool, fresh and not seen.automatic
        may_give = await grants.may_still_give(
            access, before.givers, before.terms, before.requester, fresh=True
        )
        barred = access.refusal_to_use(await access.person(caller.requester, fresh=fresh))
        may_ask = await self.resolver.may_ask(tool, caller.requester, caller.channel, fresh=fresh)
        async with self._locked(seen.id) as (connection, approval):
            if approval.state != "approved" or approval.revision != seen.revision:
                return approval.verdict
            if called_off and (cause := await called_off(connection)):
                return (await withdraw(connection, approval, *cause)).verdict
            # The policy and the requester may have changed meanwhile. That can stop a call, but not free one.
            terms = self.resolver.policy.terms(approval.tool, approval.args, approval.risk)
            if terms.approval == "forbidden":
                return (await forbid(connection, approval, terms.rule)).verdict
            if barred or not may_ask or tool in caller.withheld:
                rule = Phrase("rule.requester_barred") if barred else _WITHHELD
                return (await forbid(connection, approval, rule)).verdict
            if is_held and await is_held(connection):
                held = await change(connection, approval, "held", {}, note=Phrase(HELD))
                return replace(held.verdict, state="held")
            if approval.covered_by and not (
                approval.standing_scope == _standing_scope(caller)
                and await grants.use(connection, approval, terms, self.resolver.policy, may_give=may_give)
            ):
                ask = {"state": "pending", "decided_at": None, "note": Phrase("note.standing_ended")}
                return (
                    await change(connection, approval, "not_covered", {}, by=None, wake=False, **ask)
                ).verdict
            await change(connection, approval, "started", {"args": approval.args}, state="started", note="")
        return None

    async def keep(self, caller: Caller, calls: Sequence[Call]) -> dict[str, Verdict]:
        """Give each held approval to a new call with its arguments. Any other action withdraws the rest."""
        kept, unmatched = {}, {call.key: call for call in calls if call.risk != "read"}
        held = [each for each in await store.of_caller(self.pool, *caller.wake) if each.is_held]
        if not held:
            return {}
        async with self._all_locked(held) as (connection, approvals):
            rest = []
            for approval in approvals:
                same = (k for k, c in unmatched.items() if (c.tool, c.args) == (approval.tool, approval.args))
                if key := next(same, ""):
                    kept[key] = (
                        await change(connection, approval, "kept", {}, call_key=key, note="")
                    ).verdict
                    del unmatched[key]
                else:
                    rest.append(approval)
            for approval in rest if unmatched else ():
                await withdraw(connection, approval, "corrected", caller.requester)
        return kept

    async def finish(self, seen: Verdict, outcome: Outcome, note: Text) -> Verdict:
        async with self._locked(seen.id) as (connection, approval):
            if approval.state in UNSETTLED:
                detail = {"result": shorten(note, MAX_AUDITED_CHARACTERS) if isinstance(note, str) else note}
                approval = await change(connection, approval, outcome, detail, state=outcome, note=note)
        return approval.verdict

    async def call_off(
        self, seen: Verdict, state: Literal["expired", "withdrawn"], by: str | None, note: Text = ""
    ) -> None:
        """End a call unless it has started. Of this and a `start` at the same time, exactly one wins."""
        async with self._locked(seen.id) as (connection, approval):
            if approval.state in ("pending", "approved"):
                if state == "expired":
                    approval = await store.update(connection, approval, expires_at=datetime.now(UTC))
                await decide(connection, approval, state, by, {"why": note} if note else {}, note)

    async def close(self, wake: tuple[str, str], why: str, person: str | None) -> list[Approval]:
        """Settle whatever a caller leaves open. Returns all of its approvals."""
        found = await store.of_caller(self.pool, *wake)
        if not (unsettled := [each for each in found if each.state in UNSETTLED]):
            return found
        async with self._all_locked(unsettled) as (connection, approvals):
            for approval in approvals:
                if approval.state == "started":
                    note = Phrase("note.cut_off")
                    await change(connection, approval, "unknown", {"why": why}, state="unknown", note=note)
                elif approval.is_held and not person:
                    await withdraw(connection, approval, "corrected", approval.requester)
                elif approval.state in UNSETTLED:
                    await withdraw(connection, approval, why, person)
        return await store.of_caller(self.pool, *wake)

    # With nobody acting

    async def expire_overdue(self) -> timedelta:
        for batch in by_batch(await store.overdue(self.pool)):
            async with self._all_locked(batch) as (connection, approvals):
                for approval in approvals:
                    if approval.state == "pending" and approval.overdue:
                        await decide(connection, approval, "expired", None, {})
        for grant, why in await grants.lapsed(self.pool, self.resolver.policy):
            async with self._transaction() as connection:
                await grants.end(connection, grant, why)
        await self._escalate()
        await self.cover.end_overdue()
        return EXPIRY_EVERY

    async def _escalate(self) -> None:
        for batch in by_batch(await store.to_escalate(self.pool)):
            seen = {each.id: each.terms for each in batch}
            async with self._all_locked(batch) as (connection, approvals):
                for approval in approvals:
                    if approval.state == "pending" and approval.terms == seen[approval.id]:
                        await change(
                            connection, approval, "escalated", {"cover": approval.terms.cover}, escalated=True
                        )

    async def abandon(self, found: Sequence[Approval], note: Phrase) -> None:
        """Fail waiting approvals that cannot be put before anyone."""
        async with self._all_locked(found) as (connection, approvals):
            for approval in approvals:
                if approval.state == "pending":
                    await decide(connection, approval, "failed", None, {"result": note}, note)


def _standing_scope(caller: Caller) -> str | None:
    """Each request of an outside client has a thread of its own, where nothing would follow."""
    if caller.always_asks:
        return None
    return caller.standing_scope or (None if is_client(caller.requester) else caller.scope)
