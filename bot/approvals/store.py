"""An approval's row, and the one way to change it: with an audit line, and the jobs that show the change."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, LiteralString
from uuid import UUID

from psycopg.types.json import Json, Jsonb

from bot.approvals.terms import Terms
from bot.storage.database import Connection, Pool, rows
from bot.storage.jobs import THREAD, enqueue
from graphs.runtime.approvals import State, Verdict
from graphs.runtime.traits import Risk

CARDS = "cards"  # the job that brings a thread's cards up to date

_SELECT = """
SELECT approvals.*, expires_at <= now() AS overdue, ARRAY(
    SELECT person FROM approval_votes AS vote
    WHERE vote.approval = approvals.id AND vote.revision = approvals.revision ORDER BY at) AS votes
FROM approvals WHERE
"""
_HAVE_RUN = """
thread = %(thread)s AND tool = %(tool)s AND id <> %(id)s AND state IN ('done', 'unknown', 'started')
"""
_ADAPTERS: dict[str, Callable[[Any], Any]] = {"args": Json, "terms": lambda terms: Jsonb(terms.to_json())}


@dataclass(frozen=True)
class Approval:
    id: UUID
    thread: str
    request: int
    call_key: str
    requester: str
    words: str
    tool: str
    title: str
    reason: str
    risk: Risk
    terms: Terms
    automatic: bool
    state: State
    revision: int
    args: dict[str, Any]
    preview: str
    fingerprint: str | None
    editors: list[str]
    copies: list[str]
    note: str
    decided_by: str | None
    decided_at: datetime | None
    remind_at: datetime | None
    expires_at: datetime
    version: int
    shown: int
    created_at: datetime
    overdue: bool
    votes: list[str]

    @property
    def verdict(self) -> Verdict:
        return Verdict(
            state=self.state,
            args=self.args,
            id=str(self.id),
            revision=self.revision,
            automatic=self.automatic,
            fingerprint=self.fingerprint,
            edited=bool(self.editors),
            note=self.note,
        )


async def approvals_where(
    source: Pool | Connection, condition: LiteralString, **values: Any
) -> list[Approval]:
    found = await rows(source, _SELECT + condition + " ORDER BY created_at", **values)
    return [Approval(**{**each, "terms": Terms.from_json(each["terms"])}) for each in found]


async def approval_by_id(source: Pool | Connection, approval: UUID | str) -> Approval | None:
    return next(iter(await approvals_where(source, "id = %(id)s", id=approval)), None)


async def earlier_run(pool: Pool, approval: Approval) -> Approval | None:
    """The latest run in the thread of the action that a waiting approval asks for."""
    if approval.state != "pending":
        return None
    runs = await approvals_where(pool, _HAVE_RUN, thread=approval.thread, tool=approval.tool, id=approval.id)
    same = [run for run in runs if run.args == approval.args]
    return max(same, key=lambda run: run.decided_at or run.created_at, default=None)


async def locked(connection: Connection, approval: UUID | str) -> Approval:
    await rows(connection, "SELECT FROM approvals WHERE id = %(id)s FOR NO KEY UPDATE", id=approval)
    # A statement of its own sees the votes of whoever held the lock before.
    [found] = await approvals_where(connection, "id = %(id)s", id=approval)
    return found


async def change(
    connection: Connection,
    approval: Approval,
    event: str,
    *,
    person: str | None = None,
    detail: dict[str, Any] | None = None,
    wake: bool = False,
    **columns: Any,
) -> Approval:
    """Change a locked approval. With `wake`, its turn runs again to act on the change."""
    sets = "".join(f", {name} = %({name})s" for name in columns)
    query = f"UPDATE approvals SET version = version + 1{sets} WHERE id = %(id)s"
    await rows(connection, query, id=approval.id, **adapted(columns))
    [changed] = await approvals_where(connection, "id = %(id)s", id=approval.id)
    await audit(connection, changed, event, person, detail or {})
    if wake:
        await rows(connection, "UPDATE requests SET woken = true WHERE id = %(id)s", id=approval.request)
    if not approval.automatic:
        await enqueue(connection, CARDS, approval.thread)
    if wake:
        await enqueue(connection, THREAD, approval.thread)
    return changed


async def audit(
    source: Pool | Connection, approval: Approval, event: str, person: str | None, detail: dict[str, Any]
) -> None:
    await rows(
        source,
        """INSERT INTO audit (approval, thread, tool, requester, revision, event, person, detail)
        VALUES (%(id)s, %(thread)s, %(tool)s, %(requester)s, %(revision)s,
            %(event)s, %(person)s, %(detail)s)""",
        **vars(approval),
        event=event,
        person=person,
        detail=Json(detail),
    )


def adapted(columns: dict[str, Any]) -> dict[str, Any]:
    return {name: _ADAPTERS[name](value) if name in _ADAPTERS else value for name, value in columns.items()}
