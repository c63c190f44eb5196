"""Foreseeing a statement's effect without running it, and running it only if that effect still holds."""

import hashlib
import re
from collections.abc import Set
from dataclasses import dataclass, field
from typing import Any

import psycopg
from langchain_core.tools import ToolException

from graphs.catalogue import ENGLISH, Phrase, speaking, tr
from graphs.runtime.traits import EffectChanged, Preview
from graphs.text import one_line, storable
from graphs.tools.differences import shared_start
from graphs.tools.sql.catalogue import Target, reach_of, targets_of, volatile_among
from graphs.tools.sql.database import Connection, Database, complaint, rows_of, run
from graphs.tools.sql.derivation import VERBS, Derived, Underivable, derive, table_named
from graphs.tools.sql.text import Piece

SAMPLE_ROWS = 5
SAMPLE_COLUMNS = 8
SAMPLE_CHARACTERS = 80
COMPARED_CHARACTERS = 10_000

_HEADINGS = {"Insert": "sql.inserts", "Update": "sql.updates", "Delete": "sql.deletes"}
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
        return Effect(_unforeseen(Phrase("sql.reason.other_statement"), []))
    async with connection.transaction(force_rollback=True):
        await run(connection, "SET LOCAL transaction_read_only = on")
        targets = await targets_of(connection, str(statement))
        volatile = await volatile_among(connection, statement.functions())
        reach = [Phrase("sql.function", {"name": name}) for name in sorted(volatile) if not volatile[name]]
        try:
            target = await _only_target(connection, statement, targets)
            derived, rows = await _found(connection, statement, target, volatile.keys(), most)
        except Underivable as error:
            for each in targets:
                reach += await reach_of(connection, each, None)
            return Effect(_unforeseen(error.reason, reach))
        return _effect(target, derived, rows, reach + await reach_of(connection, target, derived.written))


async def _only_target(connection: Connection, statement: Piece, targets: list[Target]) -> Target:
    if len(targets) != 1 or statement.find(VERBS) == len(statement):
        raise Underivable("sql.reason.not_one_change")
    ((named,),) = await rows_of(connection, "SELECT to_regclass(%s)::oid", (table_named(statement),))
    if named != targets[0].oid:
        raise Underivable("sql.reason.indirect", table=targets[0].name)
    return targets[0]


async def _found(
    connection: Connection, statement: Piece, target: Target, volatile: Set[str], most: int
) -> tuple[Derived, list[tuple[Any, ...]]]:
    try:
        async with connection.transaction():
            derived = await derive(connection, statement, target, volatile)
            rows = await rows_of(connection, _FOUND.format(select=derived.select, limit=most + 1))
    except (psycopg.ProgrammingError, psycopg.InternalError, psycopg.NotSupportedError) as error:
        raise Underivable("sql.reason.select_failed", error=complaint(error)[:-1]) from error
    if len(rows) > most:
        raise ToolException(
            f"It matches more than {most:,} rows, which is the limit. Change fewer at a time."
        )
    return derived, rows


def _effect(target: Target, derived: Derived, rows: list[tuple[Any, ...]], reach: list[Phrase]) -> Effect:
    (operation,) = target.operations
    # A join may find one row several times.
    distinct = (
        rows if operation == "Insert" else list({row[:3]: row for row in reversed(rows)}.values())[::-1]
    )
    places = {(relation, place) for relation, place, *_ in distinct if place}
    if places and len(places) < len(distinct):
        raise ToolException("The join gives one row several new values. Make each row match only once.")
    count = len(distinct)
    heading = Phrase(_HEADINGS[operation], {"count": count, "table": target.name})
    sample = [_sample(target, derived, *row[3:]) for row in rows[:SAMPLE_ROWS]]
    sample = list(dict.fromkeys(sample)) if len(rows) > count else sample
    more = [tr("sql.more_rows", rows=count - len(sample))] if count > len(sample) else []
    digests = b"".join(sorted(row[2] for row in distinct))
    with speaking(ENGLISH):  # a fingerprint must not depend on the language
        fingerprint = hashlib.sha256(repr((str(heading), _warning(reach))).encode() + digests).hexdigest()
    text = "\n".join([str(heading), *_warning(reach), *sample, *more])
    return Effect(Preview(text, fingerprint), count, target.name, places)


def _sample(target: Target, derived: Derived, before: list[str | None], after: list[str | None]) -> str:
    old = dict(zip(target.types, before, strict=False))
    new = dict(zip(derived.written, after, strict=False))
    if not old:
        cells = ", ".join(f"{name}: {_cell(value)}" for name, value in new.items())
        return f"• {cells or tr('sql.all_defaults')}"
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
    if late := re.fullmatch(r"\((.{1,50}), when it runs\)", value):
        value = tr("sql.late_value", expression=late[1])
    return one_line(value if value and value == value.strip() else f'"{value}"', SAMPLE_CHARACTERS)


def _warning(reach: list[Phrase]) -> list[str]:
    return [tr("sql.side_effects", effects="; ".join(dict.fromkeys(map(str, reach))))] if reach else []


def _unforeseen(reason: Phrase, reach: list[Phrase]) -> Preview:
    def text() -> str:
        return storable("\n".join([tr("sql.no_preview", reason=reason), *_warning(reach)]))

    with speaking(ENGLISH):
        fingerprint = Preview.of(text()).fingerprint
    return Preview(text(), fingerprint)
