"""The gate's side of approvals: opening a request, and recording that it started and how it ended."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any

from langchain_core.tools import ToolException

from bot.approvals.resolver import PolicyResolver
from bot.approvals.store import CARDS, Approval, adapted, approvals_where, audit, change, locked
from bot.approvals.terms import Terms
from bot.storage.database import Connection, row, rows
from bot.storage.jobs import Job, enqueue
from graphs.runtime.approvals import Call, Outcome, Verdict
from graphs.runtime.traits import Preview, Risk
from graphs.text import shorten

_OPEN = """
INSERT INTO approvals (
    thread, request, call_key, requester, words, tool, title, reason, risk, terms, automatic, state,
    args, preview, fingerprint, copies, note, remind_at, expires_at)
VALUES (
    %(thread)s, %(request)s, %(key)s, %(requester)s, %(words)s, %(tool)s, %(title)s, %(reason)s, %(risk)s,
    %(terms)s, %(automatic)s, %(state)s, %(args)s, %(preview)s, %(fingerprint)s, %(copies)s, %(note)s,
    now() + %(remind)s::interval, now() + %(expires)s)
"""
_FIRST_STATE = {"always": "pending", "never": "approved", "forbidden": "forbidden"}
_UNSETTLED = ("pending", "approved", "started")
_WITHHELD = "this person may not use this tool here"
_BY_KEY = "thread = %(thread)s AND call_key = %(key)s"


@dataclass(frozen=True)
class Desk:
    """The approvals of one turn."""

    job: Job
    resolver: PolicyResolver
    thread: str
    channel: str
    request: int
    requester: str
    words: str
    withheld: frozenset[str] = frozenset()
    may_wait: bool = True  # False beside a turn that already waits

    async def find(self, key: str) -> Verdict | None:
        found = await approvals_where(self.job.pool, _BY_KEY, thread=self.thread, key=key)
        return found[0].verdict if found else None

    async def open(self, call: Call) -> Verdict:
        terms, copies = await self.resolver.on(call.tool, call.args, call.risk, self.requester, [])
        may_ask = await self.resolver.may_ask(call.tool, self.requester, self.channel)
        if may_ask and call.tool in self.withheld and not self.may_wait:
            raise ToolException("this tool is not available while an approval waits.")
        if terms.approval != "forbidden" and (call.tool in self.withheld or not may_ask):
            terms = replace(terms, approval="forbidden", rule=_WITHHELD)
        if terms.approval == "never" and call.risk in ("read", "write"):
            return Verdict("free", call.args)
        asks = terms.approval == "always"
        if asks and not self.may_wait:
            raise ToolException("this needs approval, and another approval must be decided first.")
        preview = await call.preview() if asks else None
        values = {
            **vars(self),
            **adapted({"args": call.args, "terms": terms}),
            "key": call.key,
            "tool": call.tool,
            "title": call.title,
            "reason": call.reason,
            "risk": call.risk,
            "automatic": terms.approval == "never",
            "state": _FIRST_STATE[terms.approval],
            "preview": preview.text if preview else "",
            "fingerprint": preview.fingerprint if preview else None,
            "copies": copies if asks else [],
            "note": terms.rule if terms.approval == "forbidden" else "",
            "remind": self.resolver.reminder_after(terms.expires) if asks and copies else None,
            "expires": terms.expires,
        }
        async with self.job.transaction() as connection:
            await rows(connection, _OPEN, **values)
            [opened] = await approvals_where(connection, _BY_KEY, thread=self.thread, key=call.key)
            detail = {"words": self.words, "args": call.args, "preview": opened.preview, **terms.to_json()}
            await audit(connection, opened, "requested", self.requester, detail)
            if opened.state == "forbidden":
                await audit(connection, opened, "forbidden", None, {"rule": terms.rule})
            if not opened.automatic:
                await enqueue(connection, CARDS, self.thread)
        return opened.verdict

    async def show(self, verdict: Verdict, preview: Preview, risk: Risk) -> Verdict:
        [before] = await approvals_where(self.job.pool, "id = %(id)s", id=verdict.id)
        terms, copies = before.terms, before.copies
        if before.fingerprint is None:  # an edit may have changed the risk, which only the tool can tell
            terms, copies = await self.resolver.on(
                before.tool, before.args, risk, self.requester, before.editors
            )
        async with self.job.transaction() as connection:
            approval = await locked(connection, verdict.id)
            if approval.revision != verdict.revision or approval.state not in _UNSETTLED:
                return approval.verdict
            if terms.approval == "forbidden":
                return (await _forbid(connection, approval, terms.rule)).verdict
            is_new = approval.fingerprint is not None  # people have seen another preview of these arguments
            shown = await change(
                connection,
                approval,
                "effect_changed" if is_new else "previewed",
                detail={"preview": preview.text, **terms.to_json()},
                state="pending",
                revision=approval.revision + is_new,
                preview=preview.text,
                fingerprint=preview.fingerprint,
                note="The effect has changed since this was last shown. Nothing ran." if is_new else "",
                risk=risk,
                terms=terms,
                copies=sorted({*approval.copies, *copies}),
                decided_by=None,
                decided_at=None,
                **self._timers(approval, terms, copies),
            )
        return shown.verdict

    def _timers(self, approval: Approval, terms: Terms, copies: list[str]) -> dict[str, Any]:
        """New terms can bring the expiry nearer, and name the first people to remind."""
        now = datetime.now(UTC)
        expires_at, remind_at = min(approval.expires_at, now + terms.expires), approval.remind_at
        if (copies and not approval.copies) or (remind_at and remind_at >= expires_at):
            remind_at = now + self.resolver.reminder_after(expires_at - now)
        return {"expires_at": expires_at, "remind_at": remind_at}

    async def object_to(self, verdict: Verdict, problem: str) -> Verdict:
        async with self.job.transaction() as connection:
            approval = await locked(connection, verdict.id)
            if approval.verdict.just_edited and approval.revision == verdict.revision and not approval.note:
                detail = {"why": shorten(problem, 2000)}
                approval = await change(connection, approval, "preview_failed", detail=detail, note=problem)
        return approval.verdict

    async def start(self, verdict: Verdict) -> bool:
        async with self.job.transaction() as connection:
            approval = await locked(connection, verdict.id)
            if approval.state != "approved" or approval.revision != verdict.revision:
                return False
            turn = await row(connection, "SELECT closing FROM requests WHERE id = %(id)s", id=self.request)
            if turn is None or turn["closing"]:
                await self._withdraw(connection, approval, turn["closing"] if turn else "deleted")
                return False
            # The policy may have changed while the card waited. That can stop a call, but never free one.
            terms = self.resolver.policy.terms(approval.tool, approval.args, approval.risk)
            if terms.approval == "forbidden":
                await _forbid(connection, approval, terms.rule)
                return False
            if approval.tool in self.withheld:
                await _forbid(connection, approval, _WITHHELD)
                return False
            await change(connection, approval, "started", detail={"args": approval.args}, state="started")
        return True

    async def finish(self, verdict: Verdict, outcome: Outcome, result: str) -> Verdict:
        async with self.job.transaction() as connection:
            approval = await locked(connection, verdict.id)
            if approval.state in _UNSETTLED:
                detail = {"result": shorten(result, 2000)}
                approval = await change(
                    connection, approval, outcome, detail=detail, state=outcome, note=result
                )
        return approval.verdict

    async def close(self, why: str) -> list[Approval]:
        """Settle whatever the turn leaves open. Returns all of its approvals."""
        settled = []
        for found in await approvals_where(self.job.pool, "request = %(id)s", id=self.request):
            async with self.job.transaction() as connection:
                approval = await locked(connection, found.id)
                if approval.state == "started":
                    note = "It was cut off while it ran."
                    approval = await change(
                        connection, approval, "unknown", detail={"why": why}, state="unknown", note=note
                    )
                elif approval.state in ("pending", "approved"):
                    approval = await self._withdraw(connection, approval, why)
            settled.append(approval)
        return settled

    async def _withdraw(self, connection: Connection, approval: Approval, why: str) -> Approval:
        turn = await row(connection, "SELECT closed_by FROM requests WHERE id = %(id)s", id=self.request)
        person = turn["closed_by"] if turn else None
        return await change(
            connection,
            approval,
            "withdrawn",
            person=person,
            detail={"why": why},
            state="withdrawn",
            decided_by=person,
            decided_at=datetime.now(UTC),
            note="",
        )


async def _forbid(connection: Connection, approval: Approval, rule: str) -> Approval:
    return await change(
        connection, approval, "forbidden", detail={"rule": rule}, state="forbidden", note=rule
    )
