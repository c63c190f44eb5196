"""Foreseeing a statement's effect without running it, and running it only if that effect still holds."""

import hashlib
from collections.abc import Set
from dataclasses import dataclass, field
from typing import Any

import psycopg
from langchain_core.tools import ToolException

from graphs.runtime.traits import EffectChanged, Preview
from graphs.text import one_line
from graphs.tools.differences import shared_start
from graphs.tools.sql.catalogue import Target, reach_of, targets_of, volatile_among
from graphs.tools.sql.database import Connection, Database, complaint, rows_of, run
from graphs.tools.sql.derivation import VERBS, Derived, Underivable, derive, table_named
from graphs.tools.sql.text import Piece

SAMPLE_ROWS = 5
SAMPLE_COLUMNS = 8
SAMPLE_CHARACTERS = 80
COMPARED_CHARACTERS = 10_000

_VALUES = f"ARRAY(SELECT left(value, {COMPARED_CHARACTERS}) FROM json_each_text({{}}))"
_FOUND = f"""
SELECT relation, place::text, sha256(textsend(before::text || after::text)),
       CASE WHEN row_number() OVER () <= {SAMPLE_ROWS} THEN {_VALUES.format("before")} END,
       CASE WHEN row_number() OVER () <= {SAMPLE_ROWS} THEN {_VALUES.format("after")} END
FROM (SELECT * FROM ({{select}}) AS derived LIMIT {{limit}}) AS found(relation, place, before, after)
"""
# A row that this transaction changed or deleted is no longer visible at its old place.
_UNTOUCHED = """
SELECT count(*) FROM {table} AS t
WHERE t.ctid = ANY(%(places)s::tid[])
  AND (t.tableoid, t.ctid) IN (SELECT * FROM unnest(%(relations)s::oid[], %(places)s::tid[]))
"""


class CommitUnconfirmed(Exception):
    """Not a ToolException, since the change may have been made."""


@dataclass(frozen=True)
class Effect:
    preview: Preview
    count: int | None = None  # None where it cannot be foreseen
    table: str = ""
    places: set[tuple[int, str]] = field(default_factory=set)  # of the rows that exist already


async def preview(database: Database, sql: str) -> Preview:
    statement = Piece.statement(sql)
    async with database.transaction() as connection:
        return (await _foresee(connection, statement, database.options.max_rows)).preview


async def execute(database: Database, sql: str, fingerprint: str | None) -> psycopg.AsyncCursor[Any]:
    statement = Piece.statement(sql)
    async with database.transaction(write=True) as connection:
        effect = await _foresee(connection, statement, database.options.max_rows)
        if fingerprint not in (None, effect.preview.fingerprint):
            raise EffectChanged("The rows are no longer the ones that were approved. Nothing was changed.")
        try:
            cursor = await run(connection, str(statement))
        except psycopg.errors.SerializationFailure as error:
            raise EffectChanged("Someone else changed these rows just now. Nothing was changed.") from error
        if effect.count is not None and (
            cursor.rowcount != effect.count or await _missed(connection, effect)
        ):
            raise ToolException(
                "It was rolled back, since it did not change exactly the rows in its preview. "
                "A trigger, a row security policy or a condition that varies can cause this."
            )
        await run(connection, "SET CONSTRAINTS ALL IMMEDIATE")  # under the timeout, which COMMIT is not
        try:
            await connection.commit()
        except psycopg.Error as error:
            if connection.closed:
                raise CommitUnconfirmed("The connection broke while the change was committed.") from error
            raise
    return cursor


async def _missed(connection: Connection, effect: Effect) -> bool:
    if not effect.places:
        return False
    relations, places = map(list, zip(*effect.places, strict=True))
    query = _UNTOUCHED.format(table=effect.table.replace("%", "%%"))
    ((count,),) = await rows_of(connection, query, {"relations": relations, "places": places})
    return bool(count)


async def _foresee(connection: Connection, statement: Piece, most: int) -> Effect:
    if statement.first not in (*VERBS, "WITH"):
        return Effect(_unforeseen("it is not an INSERT, UPDATE or DELETE", []))
    async with connection.transaction(force_rollback=True):
        await run(connection, "SET LOCAL transaction_read_only = on")
        targets = await targets_of(connection, str(statement))
        volatile = await volatile_among(connection, statement.functions())
        reach = [f"function {name}" for name, built_in in sorted(volatile.items()) if not built_in]
        try:
            target = await _only_target(connection, statement, targets)
            derived, rows = await _found(connection, statement, target, volatile.keys(), most)
        except Underivable as reason:
            for each in targets:
                reach += await reach_of(connection, each, None)
            return Effect(_unforeseen(str(reason), reach))
        return _effect(target, derived, rows, reach + await reach_of(connection, target, derived.written))


async def _only_target(connection: Connection, statement: Piece, targets: list[Target]) -> Target:
    if len(targets) != 1 or statement.find(VERBS) == len(statement):
        raise Underivable("it is not one plain change to one table")
    ((named,),) = await rows_of(connection, "SELECT to_regclass(%s)::oid", (table_named(statement),))
    if named != targets[0].oid:
        raise Underivable(f"it changes {targets[0].name} through a view or a rule")
    return targets[0]


async def _found(
    connection: Connection, statement: Piece, target: Target, volatile: Set[str], most: int
) -> tuple[Derived, list[tuple[Any, ...]]]:
    try:
        async with connection.transaction():
            derived = await derive(connection, statement, target, volatile)
            rows = await rows_of(connection, _FOUND.format(select=derived.select, limit=most + 1))
    except (psycopg.ProgrammingError, psycopg.InternalError, psycopg.NotSupportedError) as error:
        raise Underivable(f"a read-only SELECT of its rows fails with: {complaint(error)[:-1]}") from error
    if len(rows) > most:
        raise ToolException(
            f"It matches more than {most:,} rows, which is the limit. Change fewer at a time."
        )
    return derived, rows


def _effect(target: Target, derived: Derived, rows: list[tuple[Any, ...]], reach: list[str]) -> Effect:
    (operation,) = target.operations
    # A join may find one row several times.
    distinct = (
        rows if operation == "Insert" else list({row[:3]: row for row in reversed(rows)}.values())[::-1]
    )
    places = {(relation, place) for relation, place, *_ in distinct if place}
    if places and len(places) < len(distinct):
        raise ToolException("The join gives one row several new values. Make each row match only once.")
    count = len(distinct)
    where = {"Insert": "into", "Update": "of", "Delete": "from"}[operation]
    heading = f"{operation}s {count:,} row{'s' * (count != 1)} {where} {target.name}."
    sample = [_sample(target, derived, *row[3:]) for row in rows[:SAMPLE_ROWS]]
    sample = list(dict.fromkeys(sample)) if len(rows) > count else sample
    more = [f"… and {count - len(sample):,} more"] if count > len(sample) else []
    warning = _warning(reach)
    digests = b"".join(sorted(row[2] for row in distinct))
    fingerprint = hashlib.sha256(repr((heading, warning)).encode() + digests).hexdigest()
    return Effect(
        Preview("\n".join([heading, *warning, *sample, *more]), fingerprint), count, target.name, places
    )


def _sample(target: Target, derived: Derived, before: list[str | None], after: list[str | None]) -> str:
    old = dict(zip(target.types, before, strict=False))
    new = dict(zip(derived.written, after, strict=False))
    if not old:
        return "• " + (", ".join(f"{name}: {_cell(value)}" for name, value in new.items()) or "all defaults")
    kept = [f"{name}: {_cell(value)}" for name, value in old.items() if name not in new]
    changed = [f"{name}: {_change(old.get(name, '…'), value)}" for name, value in new.items()]
    return "• " + ", ".join([*kept[:SAMPLE_COLUMNS], *["…"] * (len(kept) > SAMPLE_COLUMNS), *changed])


def _change(old: str | None, new: str | None) -> str:
    """Long values are shown from just before they differ."""
    if old and new and old != new and max(len(old), len(new)) > SAMPLE_CHARACTERS:
        start = shared_start(old, new) - SAMPLE_CHARACTERS // 4
        old, new = (f"…{old[start:]}", f"…{new[start:]}") if start > 0 else (old, new)
    return f"{_cell(old)} → {_cell(new)}"


def _cell(value: str | None) -> str:
    if value is None:
        return "NULL"
    return one_line(value if value and value == value.strip() else f'"{value}"', SAMPLE_CHARACTERS)


def _warning(reach: list[str]) -> list[str]:
    return [f"It may reach further than shown: {'; '.join(dict.fromkeys(reach))}."] if reach else []


def _unforeseen(reason: str, reach: list[str]) -> Preview:
    notice = f"No preview can be derived: {reason}. Read the statement: nothing checks which rows it changes."
    return Preview.of("\n".join([notice, *_warning(reach)]))
