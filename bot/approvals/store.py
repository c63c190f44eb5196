"""The tables `approvals` and `approval_votes`. Only the lifecycle changes an approval's state."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, LiteralString
from uuid import UUID

from psycopg.types.json import Json, Jsonb

from bot.approvals.terms import Standing, Terms
from bot.storage.database import Connection, Source, from_row, rows
from bot.storage.jobs import Job, enqueue
from graphs.catalogue import ENGLISH, Phrase, Text, retold, speaking, text_from_json, text_to_json
from graphs.runtime.approvals import State, Verdict
from graphs.runtime.traits import Risk

CARDS = "cards"  # the job that shows a scope's approvals to people
SENT_BACK = "note.sent_back"
HELD = "note.held"

_SELECT = """
SELECT approvals.*, expires_at <= now() AS overdue, (
    SELECT coalesce(json_agg(json_build_array(vote.revision, person) ORDER BY at), '[]')
    FROM approval_votes AS vote WHERE vote.approval = approvals.id) AS all_votes,
    ARRAY(SELECT person FROM approval_votes AS vote
        WHERE (vote.approval, vote.revision) = (approvals.id, approvals.revision) AND again) AS allow_again,
    (SELECT coalesce(json_object_agg(person, seat), '{}') FROM approval_votes AS vote
        WHERE (vote.approval, vote.revision) = (approvals.id, approvals.revision)) AS seats
FROM approvals WHERE
"""
# The cards of one caller list each other, so all are read when one waits or has changed.
_TO_SHOW = """
scope = %(scope)s AND NOT automatic AND (wake_kind, wake_subject) IN (
    SELECT wake_kind, wake_subject FROM approvals
    WHERE scope = %(scope)s AND NOT automatic AND (state = 'pending' OR shown < version))
"""
_MAY_CONCERN = """
state = 'pending' AND (
    requester = %(person)s OR terms -> 'approvers' ? %(person)s OR terms ? 'cover'
    OR terms @? '$.approvers[*] ? (@ starts with "S")' OR %(admin)s AND terms -> 'approvers' ? 'admins')
"""
_ADAPTERS: dict[str, Callable[[Any], Any]] = {
    "args": Json,
    "terms": lambda terms: Jsonb(terms.to_json()),
    "note": lambda note: Jsonb(text_to_json(note)),
}


@dataclass(frozen=True)
class Approval:
    """One call that is not free, with the decisions about it."""

    id: UUID
    scope: str  # where it shows. The caller chooses it, and call keys are unique within it
    wake_kind: str  # the caller's job, which is enqueued when there is something to act on
    wake_subject: str
    batch: UUID  # shared by the calls of one model reply, which were opened together
    call_key: str
    requester: str
    words: str  # in which they asked
    graph: str | None  # whose tool it is
    tool: str
    title: str
    reason: str
    risk: Risk
    terms: Terms
    automatic: bool  # the policy asked nobody, so there is no card
    state: State
    revision: int
    args: dict[str, Any]
    preview: str
    fingerprint: str | None  # None after an edit, until the new preview is there
    editors: list[str]
    copies: list[str]  # who gets a copy of the card
    unreleased: list[
        str
    ]  # the private sources that it may quote. Until it is released, only its requester sees it
    note: Text
    decided_by: str | None
    decided_at: datetime | None
    remind_at: datetime | None
    expires_at: datetime
    version: int  # counts changes
    shown: int  # the version that the cards show
    created_at: datetime
    overdue: bool
    all_votes: list[tuple[int, str]]  # each with its revision
    position: int = 0  # in its batch
    drawn: str = ""  # stands for what its card says, so that an update which would change nothing is skipped
    standing_scope: str | None = None  # where a standing approval of it would reach, if one may be given
    allow_again: list[str] = field(default_factory=list)  # the voters who chose to give one
    covered_by: UUID | None = None  # the standing approval that takes the place of votes
    givers: list[str] = field(default_factory=list)  # of that
    seats: dict[str, str | None] = field(default_factory=dict)  # by voter: the approver whom the vote is for
    escalated: bool = False  # all of its cover has been asked

    @property
    def votes(self) -> list[str]:
        return [person for revision, person in self.all_votes if revision == self.revision]

    @property
    def shown_title(self) -> str:
        return retold(self.title)

    @property
    def awaits_preview(self) -> bool:
        return self.state == "pending" and self.fingerprint is None

    @property
    def standing(self) -> Standing | None:
        """What its approvers may allow beyond this call."""
        return self.terms.standing if self.standing_scope and not self.unreleased else None

    @property
    def gave_standing(self) -> bool:
        return len(self.allow_again) >= self.terms.quorum

    @property
    def is_held(self) -> bool:
        return self.state == "approved" and self.has_note(HELD)

    def has_note(self, code: str) -> bool:
        return isinstance(self.note, Phrase) and self.note.code == code

    @property
    def verdict(self) -> Verdict:
        with speaking(ENGLISH):  # it is for the model
            note = str(self.note)
        return Verdict(
            state=self.state,
            args=self.args,
            id=str(self.id),
            revision=self.revision,
            automatic=self.automatic,
            fingerprint=self.fingerprint,
            edited=bool(self.editors),
            sent_back=self.has_note(SENT_BACK),
            note=note,
        )


async def get(source: Source, approval: UUID | str) -> Approval | None:
    return next(iter(await _where(source, "id = %(id)s", id=approval)), None)


async def get_all(source: Source, approvals: Sequence[UUID | str]) -> list[Approval]:
    return await _where(source, "id = ANY(%(ids)s::uuid[])", ids=[*map(str, approvals)])


async def of_batch(source: Source, batch: UUID) -> list[Approval]:
    return await _where(source, "batch = %(batch)s", batch=batch)


async def by_keys(source: Source, scope: str, keys: Sequence[str]) -> list[Approval]:
    return await _where(source, "scope = %(scope)s AND call_key = ANY(%(keys)s)", scope=scope, keys=[*keys])


async def of_caller(source: Source, kind: str, subject: str) -> list[Approval]:
    return await _where(source, "wake_kind = %(kind)s AND wake_subject = %(to)s", kind=kind, to=subject)


async def pending(source: Source) -> list[Approval]:
    return await _where(source, "state = 'pending'")


async def count_pending(source: Source) -> int:
    return int((await rows(source, "SELECT count(*) FROM approvals WHERE state = 'pending'"))[0]["count"])


async def overdue(source: Source) -> list[Approval]:
    return await _where(source, "state = 'pending' AND expires_at <= now()")


async def to_escalate(source: Source) -> list[Approval]:
    return await _where(source, "state = 'pending' AND NOT escalated AND escalate_at <= now()")


async def pending_with_cover(source: Source) -> list[Approval]:
    return await _where(source, "state = 'pending' AND terms ? 'cover'")


async def may_concern(source: Source, person: str, *, admin: bool) -> list[Approval]:
    """Those that wait and may need this person. Only the directory knows who is in a group."""
    return await _where(source, _MAY_CONCERN, person=person, admin=admin)


async def asked_by(source: Source, person: str, most: int) -> list[Approval]:
    """Those that wait, and those of the `most` latest batches."""
    condition = """requester = %(person)s AND NOT automatic AND (state = 'pending' OR batch IN (
        SELECT batch FROM approvals WHERE requester = %(person)s AND NOT automatic
        GROUP BY batch ORDER BY max(created_at) DESC LIMIT %(most)s))"""
    return await _where(source, condition, person=person, most=most)


async def latest_cards(source: Source, scopes: Sequence[str], most: int) -> list[Approval]:
    condition = """id IN (SELECT id FROM approvals WHERE scope = ANY(%(scopes)s) AND NOT automatic
        ORDER BY created_at DESC LIMIT %(most)s)"""
    return await _where(source, condition, scopes=[*scopes], most=most)


async def earlier_runs(source: Source, approvals: Sequence[Approval]) -> dict[UUID, Approval]:
    """For those of one scope that wait: the latest run there of the action that each asks for."""
    if not (waiting := [each for each in approvals if each.state == "pending"]):
        return {}
    condition = "scope = %(scope)s AND tool = ANY(%(tools)s) AND state IN ('done', 'unknown', 'started')"
    runs = await _where(source, condition, scope=waiting[0].scope, tools=[each.tool for each in waiting])
    runs.sort(key=lambda run: run.decided_at or run.created_at)
    return {
        each.id: run for each in waiting for run in runs if (run.tool, run.args) == (each.tool, each.args)
    }


async def insert(connection: Connection, *, remind: timedelta | None, **columns: Any) -> Approval:
    values = ", ".join(f"%({name})s" for name in columns)
    query = f"""INSERT INTO approvals ({", ".join(columns)}, remind_at, expires_at, escalate_at)
        VALUES ({values}, now() + %(remind)s::interval, now() + %(life)s, now() + %(escalate)s::interval)
        RETURNING id"""
    terms = columns["terms"]
    [new] = await rows(
        connection, query, remind=remind, life=terms.expires, escalate=terms.escalate, **_adapted(columns)
    )
    return await _one(connection, new["id"])


async def lock(connection: Connection, approval: UUID | str) -> Approval:
    await rows(connection, "SELECT FROM approvals WHERE id = %(id)s FOR NO KEY UPDATE", id=approval)
    # Read in a second statement, which sees the votes of whoever held the lock before.
    return await _one(connection, approval)


async def lock_all(connection: Connection, approvals: Sequence[UUID]) -> list[Approval]:
    await _lock_rows(connection, approvals)
    return await get_all(connection, approvals)


async def update(connection: Connection, approval: Approval, **columns: Any) -> Approval:
    sets = "".join(f", {name} = %({name})s" for name in columns)
    changing = f"UPDATE approvals SET version = version + 1{sets} WHERE id = %(id)s RETURNING *"
    query = f"WITH approvals AS ({changing}) {_SELECT} true"
    return _decoded((await rows(connection, query, id=approval.id, **_adapted(columns)))[0])


async def add_vote(
    connection: Connection, approval: Approval, person: str, seat: str | None, *, again: bool
) -> None:
    query = """INSERT INTO approval_votes (approval, revision, person, seat, again)
        VALUES (%(id)s, %(revision)s, %(person)s, %(seat)s, %(again)s)"""
    await rows(
        connection, query, id=approval.id, revision=approval.revision, person=person, seat=seat, again=again
    )


# For whoever shows the cards


async def scopes_of(source: Source, requester: str) -> set[str]:
    query = "SELECT DISTINCT scope FROM approvals WHERE requester = %(requester)s"
    return {found["scope"] for found in await rows(source, query, requester=requester)}


async def to_show(source: Source, scope: str) -> list[Approval]:
    return await _where(source, _TO_SHOW, scope=scope)


async def mark_shown(job: Job, approvals: Sequence[Approval], drawn: str) -> None:
    """Where `show_again` came in between, its mark stays."""
    query = """UPDATE approvals
        SET shown = seen.version,
            drawn = CASE WHEN approvals.drawn = seen.drawn THEN %(drawn)s ELSE approvals.drawn END
        FROM unnest(%(ids)s::uuid[], %(versions)s::int[], %(before)s::text[]) AS seen (id, version, drawn)
        WHERE approvals.id = seen.id"""
    ids, versions = [each.id for each in approvals], [each.version for each in approvals]
    async with job.transaction() as connection:
        await _lock_rows(connection, ids)
        await rows(
            connection,
            query,
            ids=ids,
            versions=versions,
            before=[each.drawn for each in approvals],
            drawn=drawn,
        )


async def show_again(source: Source, *approvals: Approval) -> None:
    """`drawn` then matches no card, and still ends with what was last drawn."""
    query = """WITH stale AS (
            UPDATE approvals SET version = version + 1, drawn = gen_random_uuid() || drawn
            WHERE id = %(id)s RETURNING scope)
        SELECT enqueue(%(cards)s, scope) FROM stale"""
    # One call of a batch is enough to have its card drawn again.
    for approval in {(each.batch, each.drawn or each.id): each for each in approvals}.values():
        await rows(source, query, id=approval.id, cards=CARDS)


async def look_again(source: Source, approvals: Sequence[Approval]) -> None:
    """For a change outside the approvals. Only the cards that it alters are drawn again."""
    for scope in {each.scope for each in approvals}:
        await enqueue(source, CARDS, scope)


async def reminders_due(source: Source, scope: str) -> list[Approval]:
    condition = "scope = %(scope)s AND state = 'pending' AND remind_at <= now() AND expires_at > now()"
    return await _where(source, condition, scope=scope)


async def mark_reminded(job: Job, approvals: Sequence[Approval]) -> None:
    ids = [each.id for each in approvals]
    async with job.transaction() as connection:
        await _lock_rows(connection, ids)
        await rows(connection, "UPDATE approvals SET remind_at = NULL WHERE id = ANY(%(ids)s)", ids=ids)


async def next_reminder(source: Source, scope: str) -> timedelta | None:
    query = """SELECT greatest(remind_at - now(), '0') AS wait FROM approvals
        WHERE scope = %(scope)s AND state = 'pending' AND remind_at IS NOT NULL AND expires_at > now()"""
    return min((found["wait"] for found in await rows(source, query, scope=scope)), default=None)


async def _lock_rows(connection: Connection, approvals: Sequence[UUID]) -> None:
    """All before any is changed, and in one order, so that two such transactions cannot deadlock."""
    query = "SELECT FROM approvals WHERE id = ANY(%(ids)s::uuid[]) ORDER BY id FOR NO KEY UPDATE"
    await rows(connection, query, ids=[*map(str, approvals)])


async def _one(connection: Connection, approval: UUID | str) -> Approval:
    return (await _where(connection, "id = %(id)s", id=approval))[0]


async def _where(source: Source, condition: LiteralString, **values: Any) -> list[Approval]:
    found = await rows(source, f"{_SELECT} {condition} ORDER BY created_at, position", **values)
    return list(map(_decoded, found))


def _decoded(row: dict[str, Any]) -> Approval:
    return from_row(
        Approval, row | {"terms": Terms.from_json(row["terms"]), "note": text_from_json(row["note"])}
    )


def _adapted(columns: dict[str, Any]) -> dict[str, Any]:
    return {name: _ADAPTERS[name](value) if name in _ADAPTERS else value for name, value in columns.items()}
