"""An outside client's calls of the approval lifecycle, and the job that keeps its deadlines.

A request has no turn. Its scope is a thread of its own, which its card starts.
"""

import asyncio
import hashlib
import json
import uuid
from collections.abc import Awaitable, Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from typing import get_args

from psycopg.errors import UniqueViolation

from bot.approvals import store as approvals_store
from bot.approvals.access import CLIENT
from bot.approvals.lifecycle import Approvals, Caller
from bot.approvals.store import SENT_BACK, Approval
from bot.clients import store
from bot.clients.bodies import Question, Report, Status
from bot.clients.options import OUTCOME_WITHIN, START_WITHIN, ClientOptions
from bot.clients.waiters import Waiters
from bot.storage.database import Connection, transaction
from bot.storage.jobs import Job, enqueue
from bot.turns.inbox import Inbox, Origin
from graphs.catalogue import Phrase, Text
from graphs.runtime.approvals import Inspector, Outcome
from graphs.runtime.traits import Preview

CLIENT_JOB = "client"  # its subject is a request's scope
NAME_SECONDS = 0.3  # a decision is not kept from a client for the sake of a name

_OUTCOMES = get_args(Outcome)


class NotFound(Exception):
    """There is no such request, or it is another client's."""


class NotItsTool(Exception):
    """The client asked for a tool that it is not given."""


class KeyReused(Exception):
    """An idempotency key came again with another body."""


class WrongState(Exception):
    """The request is not in a state that allows the step."""

    def __init__(self, rule: str, status: Status) -> None:
        super().__init__(f"Its state is {status.state}. {rule}")
        self.status = status


@dataclass(frozen=True)
class Clients:
    """What the routes do for a client that has shown its token."""

    options: Mapping[str, ClientOptions]
    approvals: Approvals
    inbox: Inbox
    waiters: Waiters
    names: Callable[[Iterable[str]], Awaitable[Mapping[str, str]]]

    async def ask(self, client: str, question: Question, key: str | None) -> Status:
        options, pool, key = self.options[client], self.approvals.pool, key or str(uuid.uuid4())
        if question.tool not in options.tools:
            raise NotItsTool(
                f"{client} may ask only for {', '.join(options.tools)}. "
                f"To ask for {question.tool}, add it to tools under [clients.{client}] in sayso.toml."
            )
        digest = hashlib.sha256(json.dumps(question.model_dump(), sort_keys=True).encode()).hexdigest()
        origin = Origin("client", f"{client}:{key}", CLIENT + client, options.channel)
        scope = await self.inbox.thread_for(origin)
        async with transaction(pool) as connection:
            request = await store.reserve(connection, scope, client, key, digest)
            if request.digest != digest:
                raise KeyReused("This Idempotency-Key was used with another body. Give each request its own.")
            # A call that the policy frees is approved with no decision, so nothing else would wake the job.
            await enqueue(connection, CLIENT_JOB, request.scope, options.start_within)
        if not (approval := await self._in_scope(request.scope)):
            await self._open(client, request.scope, question)
            approval = await self._in_scope(request.scope)
        assert approval
        if approval.state == "approved":  # that job may have come and gone during a slow opening
            await enqueue(pool, CLIENT_JOB, approval.scope)
        return await self._status(approval)

    async def _open(self, client: str, scope: str, question: Question) -> None:
        async def preview() -> Preview:
            return Preview.of(question.preview or "")

        call = await Inspector(None, 0).call("request", question.tool, question.arguments, "")
        caller = self._caller(client, scope, question.tool, question.reason)
        with suppress(UniqueViolation):  # a repeat of this request got there first
            await self.approvals.open(caller, [replace(call, preview=preview)])

    async def status(self, client: str, approval_id: str, wait: float, known_state: str) -> Status:
        """Waits up to `wait` seconds for the state to be other than the one that the client knows."""
        approval = await self._own(client, approval_id)
        if wait and approval.state == known_state:
            loop = asyncio.get_running_loop()
            end = loop.time() + wait
            with self.waiters.watching(approval.scope) as changed:
                while (approval := await self._own(client, approval_id)).state == known_state:
                    if self.waiters.closed or loop.time() >= end:
                        break
                    with suppress(TimeoutError):
                        async with asyncio.timeout_at(end):
                            await changed.wait()
                    changed.clear()
        return await self._status(approval)

    async def start(self, client: str, approval_id: str, key: str | None) -> Status:
        approval = await self._own(client, approval_id)
        await self._end_if_late(approval)  # the job may be behind

        async def record(connection: Connection) -> None:
            await store.record_start(connection, approval.scope, key)
            await enqueue(connection, CLIENT_JOB, approval.scope)

        caller = self._caller(client, approval.scope, approval.tool, approval.words)
        is_first = await self.approvals.start(caller, approval.verdict, record) is None
        approval = await self._own(client, approval_id)
        if is_first or await self._was_started_with(approval, key):
            return await self._status(replace(approval, state="started", note=""))
        raise WrongState("Only an approved request can start, and only once.", await self._status(approval))

    async def _was_started_with(self, approval: Approval, key: str | None) -> bool:
        # The state counts too, since a start that the policy forbade at the last moment leaves its key.
        request = await store.get(self.approvals.pool, approval.scope)
        return bool(
            key and request and request.start_key == key and approval.state in ("started", *_OUTCOMES)
        )

    async def report(self, client: str, approval_id: str, report: Report) -> Status:
        approval = await self._own(client, approval_id)
        if approval.state == "started":
            await self._finish(approval, report.outcome, report.result)
            approval = await self._own(client, approval_id)
        status = await self._status(approval)
        if (approval.state, approval.note) != (report.outcome, report.result):
            raise WrongState("Only a started request takes an outcome, and only one.", status)
        return status

    async def withdraw(self, client: str, approval_id: str) -> Status:
        approval = await self._own(client, approval_id)
        await self.approvals.call_off(approval.verdict, "withdrawn", approval.requester)
        status = await self._status(await self._own(client, approval_id))
        if status.state != "withdrawn":
            raise WrongState("Only a pending or an approved request can be withdrawn.", status)
        return status

    async def keep_deadlines(self, job: Job) -> timedelta | None:
        """The job that a decision wakes. It comes back when the next step is due."""
        fenced = replace(self, approvals=self.approvals.within(job))
        approval = await fenced._in_scope(job.subject)
        return await fenced._end_if_late(approval) if approval else None

    async def _end_if_late(self, approval: Approval) -> timedelta | None:
        """Returns the time that the client has left, if the next step is its own."""
        if approval.state == "pending" or not (deadline := await self._deadline(approval)):
            return None
        if (left := deadline - datetime.now(UTC)) > timedelta(0):
            return left
        if approval.state == "approved":
            await self.approvals.call_off(approval.verdict, "expired", None, Phrase("note.not_started"))
        else:
            await self._finish(approval, "unknown", Phrase("note.no_outcome"))
        return None

    async def _deadline(self, approval: Approval) -> datetime | None:
        options = self.options.get(approval.requester.removeprefix(CLIENT))  # the host may have removed it
        if approval.state == "approved":
            since = approval.decided_at or approval.created_at
            return since + (options.start_within if options else START_WITHIN)
        if approval.state == "started" and (request := await store.get(self.approvals.pool, approval.scope)):
            since = request.started_at or approval.created_at
            return since + (options.outcome_within if options else OUTCOME_WITHIN)
        return approval.expires_at if approval.state == "pending" else None

    async def _finish(self, approval: Approval, outcome: Outcome, note: Text) -> None:
        await self.approvals.finish(approval.verdict, outcome, note)
        await enqueue(self.approvals.pool, CLIENT_JOB, approval.scope)  # tells waiters, and ends the timer

    def _caller(self, client: str, scope: str, tool: str, words: str) -> Caller:
        options = self.options[client]
        withheld = frozenset({tool}.difference(options.tools))
        return Caller(CLIENT + client, words, options.channel, scope, (CLIENT_JOB, scope), withheld=withheld)

    async def _in_scope(self, scope: str) -> Approval | None:
        return next(iter(await approvals_store.of_caller(self.approvals.pool, CLIENT_JOB, scope)), None)

    async def _own(self, client: str, approval_id: str) -> Approval:
        try:
            known = uuid.UUID(approval_id)
        except ValueError:
            known = None
        found = await approvals_store.get(self.approvals.pool, known) if known else None
        if not found or (found.requester, found.wake_kind) != (CLIENT + client, CLIENT_JOB):
            raise NotFound(f"{client} has no request with this id.")
        return found

    async def _status(self, approval: Approval) -> Status:
        note, is_sent_back = approval.note, approval.has_note(SENT_BACK)
        words = str(note.values["reason"] if is_sent_back and isinstance(note, Phrase) else note) or None
        has_outcome = approval.state in _OUTCOMES
        return Status.model_validate(
            {
                "id": approval.id,
                "state": approval.state,
                "tool": approval.tool,
                "approved_by": approval.votes,
                "decided_by": approval.decided_by,
                "decided_by_name": await self._name(approval.decided_by),
                "sent_back": is_sent_back,
                "reason": None if has_outcome else words,
                "result": words if has_outcome else None,
                "deadline": await self._deadline(approval),
            }
        )

    async def _name(self, person: str | None) -> str | None:
        if not person or person.startswith(CLIENT):
            return person and person.removeprefix(CLIENT)
        with suppress(TimeoutError):
            async with asyncio.timeout(NAME_SECONDS):
                return (await self.names([person])).get(person)
        return None
