"""Previews a statement's effect without running it, and runs it only if that effect still holds."""

import hashlib
import re
from collections.abc import Iterator, Set
from dataclasses import dataclass, field
from json import loads
from typing import Any

import psycopg
from langchain_core.tools import ToolException

from graphs.catalogue import ENGLISH, Phrase, speaking, tr
from graphs.runtime.traits import EffectChanged, Preview
from graphs.text import one_line, storable
from graphs.tools.diff import shared_start
from graphs.tools.sql.database import Connection, Database, Rows, error_message, rows_of, run
from graphs.tools.sql.derivation import VERBS, Derived, NoPreview, Target, derive, table_named
from graphs.tools.sql.tokens import Fragment

SAMPLE_ROWS = 5
SAMPLE_COLUMNS = 8
SAMPLE_CHARACTERS = 80
COMPARED_CHARACTERS = 10_000

_HEADINGS = {"Insert": "sql.inserts", "Update": "sql.updates", "Delete": "sql.deletes"}
_VALUES = f"ARRAY(SELECT left(value, {COMPARED_CHARACTERS}) FROM json_each_text({{}}))"
_AFFECTED_ROWS = f"""
SELECT relation, place::text, sha256(textsend(before::text || after::text)),
       CASE WHEN row_number() OVER () <= {SAMPLE_ROWS} THEN {_VALUES.format("before")} END,
       CASE WHEN row_number() OVER () <= {SAMPLE_ROWS} THEN {_VALUES.format("after")} END
FROM (SELECT * FROM ({{select}}) AS derived LIMIT {{limit}}) AS found(relation, place, before, after)
"""
# A row that this transaction changed or deleted is no longer visible at its old ctid.
_UNTOUCHED = """
SELECT count(*) FROM {table} AS t
WHERE t.ctid = ANY(%(places)s::tid[])
  AND (t.tableoid, t.ctid) IN (SELECT * FROM unnest(%(relations)s::oid[], %(places)s::tid[]))
"""

_TARGET = """
SELECT c.oid, c.oid::regclass::text, c.relkind IN ('r', 'p'),
       array_agg(a.attname::text ORDER BY a.attnum),
       array_agg(format_type(a.atttypid, a.atttypmod) ORDER BY a.attnum)
FROM pg_class c
JOIN pg_namespace n ON n.oid = c.relnamespace
JOIN pg_attribute a ON a.attrelid = c.oid AND a.attnum > 0 AND NOT a.attisdropped
WHERE n.nspname = %s AND c.relname = %s GROUP BY c.oid
"""
_SIDE_EFFECTS = """
WITH RECURSIVE reached(relation, operation, columns, cascaded) AS (
    SELECT %(table)s::oid, unnest(%(operations)s::text[]), %(columns)s::text[] COLLATE "C", false
  UNION
    SELECT next.* FROM reached, LATERAL (
        SELECT inhrelid, operation, columns, false FROM pg_inherits WHERE inhparent = relation
      UNION ALL
        SELECT conrelid, CASE WHEN operation = 'Delete' AND confdeltype = 'c' THEN 'Delete' ELSE 'Update' END,
               ARRAY(SELECT attname::text FROM pg_attribute
                     WHERE attrelid = conrelid AND attnum = ANY(conkey)),
               conparentid = 0
        FROM pg_constraint
        WHERE contype = 'f' AND confrelid = relation AND CASE operation
            WHEN 'Delete' THEN confdeltype IN ('c', 'n', 'd')
            WHEN 'Update' THEN confupdtype IN ('c', 'n', 'd') AND (columns IS NULL OR columns && ARRAY(
                SELECT attname::text FROM pg_attribute WHERE attrelid = confrelid AND attnum = ANY(confkey)))
        END
    ) AS next
)
SELECT CASE operation WHEN 'Delete' THEN 'sql.cascade_delete' ELSE 'sql.cascade_update' END,
       NULL, relation::regclass::text
FROM reached WHERE cascaded
UNION
SELECT 'sql.trigger', quote_ident(tgname), coalesce(pg_partition_root(relation), relation::regclass)::text
FROM reached JOIN pg_trigger ON tgrelid = relation
WHERE NOT tgisinternal AND tgenabled IN ('O', 'A')
  AND tgtype & CASE operation WHEN 'Insert' THEN 4 WHEN 'Delete' THEN 8 ELSE 16 END <> 0
"""
_VOLATILE = """
SELECT proname::text, bool_and(pronamespace = 'pg_catalog'::regnamespace)
FROM pg_proc WHERE provolatile = 'v' AND proname = ANY(%s) GROUP BY 1
"""


class CommitUnconfirmed(Exception):
    """Not a ToolException, since the change may have been made."""


@dataclass(frozen=True)
class _Effect:
    preview: Preview
    count: int | None = None  # None where it cannot be predicted
    table: str = ""
    places: set[tuple[int, str]] = field(default_factory=set)  # of the rows that exist already


async def preview(database: Database, sql: str) -> Preview:
    statement = Fragment.statement(sql)
    async with database.transaction() as connection:
        return (await _predict(connection, statement, database.options.max_rows)).preview


async def execute(database: Database, sql: str, fingerprint: str | None) -> psycopg.AsyncCursor[Any]:
    statement = Fragment.statement(sql)
    async with database.transaction(write=True) as connection:
        effect = await _predict(connection, statement, database.options.max_rows)
        if fingerprint not in (None, effect.preview.fingerprint):
            raise EffectChanged("The rows are no longer the ones that were approved. Nothing was changed.")
        try:
            cursor = await run(connection, str(statement))
        except psycopg.errors.SerializationFailure as error:
            raise EffectChanged("Someone else changed these rows just now. Nothing was changed.") from error
        if not await _is_as_predicted(connection, effect, cursor.rowcount):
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


async def _is_as_predicted(connection: Connection, effect: _Effect, changed: int) -> bool:
    if effect.count is None or not effect.places:
        return effect.count in (None, changed)
    relations, places = map(list, zip(*effect.places, strict=True))
    query = _UNTOUCHED.format(table=effect.table.replace("%", "%%"))
    ((untouched,),) = await rows_of(connection, query, {"relations": relations, "places": places})
    return effect.count == changed and not untouched


async def _predict(connection: Connection, statement: Fragment, max_rows: int) -> _Effect:
    if statement.first not in (*VERBS, "WITH"):
        return _unpredictable(Phrase("sql.reason.other_statement"), [])
    async with connection.transaction(force_rollback=True):
        await run(connection, "SET LOCAL transaction_read_only = on")
        targets = await _targets_of(connection, str(statement))
        functions = sorted(await rows_of(connection, _VOLATILE, (list(statement.functions()),)))
        volatile = {name for name, _ in functions}
        side_effects = [Phrase("sql.function", {"name": name}) for name, builtin in functions if not builtin]
        try:
            derived, rows = await _affected_rows(connection, statement, targets, volatile, max_rows)
        except NoPreview as error:
            for target in targets:
                side_effects += await _side_effects_of(connection, target, None)
            return _unpredictable(error.reason, side_effects)
        side_effects += await _side_effects_of(connection, targets[0], derived.written)
        return _effect(targets[0], derived, rows, side_effects)


async def _affected_rows(
    connection: Connection, statement: Fragment, targets: list[Target], volatile: Set[str], max_rows: int
) -> tuple[Derived, Rows]:
    if len(targets) != 1 or statement.find(VERBS) == len(statement):
        raise NoPreview("sql.reason.not_one_change")
    ((named,),) = await rows_of(connection, "SELECT to_regclass(%s)::oid", (table_named(statement),))
    if named != targets[0].oid:
        raise NoPreview("sql.reason.indirect", table=targets[0].name)
    try:
        async with connection.transaction():
            derived = await derive(connection, statement, targets[0], volatile)
            rows = await rows_of(connection, _AFFECTED_ROWS.format(select=derived.select, limit=max_rows + 1))
    except (psycopg.ProgrammingError, psycopg.InternalError, psycopg.NotSupportedError) as error:
        raise NoPreview("sql.reason.select_failed", error=error_message(error)[:-1]) from error
    if len(rows) > max_rows:
        raise ToolException(
            f"It matches more than {max_rows:,} rows, which is the limit. Change fewer at a time."
        )
    return derived, rows


def _effect(target: Target, derived: Derived, rows: Rows, side_effects: list[Phrase]) -> _Effect:
    (operation,) = target.operations
    # A join may find one row several times.
    distinct = rows if operation == "Insert" else {row[:3] for row in rows}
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
        summary = repr((str(heading), _warning(side_effects))).encode()
    text = "\n".join([str(heading), *_warning(side_effects), *sample, *more])
    return _Effect(Preview(text, hashlib.sha256(summary + digests).hexdigest()), count, target.name, places)


def _unpredictable(reason: Phrase, side_effects: list[Phrase]) -> _Effect:
    def text() -> str:
        return storable("\n".join([tr("sql.no_preview", reason=reason), *_warning(side_effects)]))

    with speaking(ENGLISH):
        fingerprint = Preview.of(text()).fingerprint
    return _Effect(Preview(text(), fingerprint))


def _warning(side_effects: list[Phrase]) -> list[str]:
    effects = "; ".join(dict.fromkeys(map(str, side_effects)))
    return [tr("sql.side_effects", effects=effects)] if effects else []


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


async def _targets_of(connection: Connection, statement: str) -> list[Target]:
    """From the plan, which sees through views, rules and WITH. Planning runs nothing, and finds mistakes."""
    ((plans,),) = await rows_of(connection, f"EXPLAIN (ANALYZE false, VERBOSE, FORMAT JSON) {statement}")
    targets = []
    for node in _writes([plan["Plan"] for plan in loads(plans) if isinstance(plan, dict)]):
        operations: tuple[str, ...] = (node["Operation"],)
        if node["Operation"] == "Merge":
            operations = ("Insert", "Update", "Delete")
        elif node.get("Conflict Resolution") == "UPDATE":
            operations = ("Insert", "Update")
        table = (node["Schema"], node["Relation Name"])
        for oid, name, stored, columns, types in await rows_of(connection, _TARGET, table):
            targets.append(Target(oid, name, stored, dict(zip(columns, types, strict=True)), operations))
    return targets


async def _side_effects_of(connection: Connection, target: Target, columns: list[str] | None) -> list[Phrase]:
    """The cascades and triggers that a change may set off. `columns` is None where any may change."""
    values = {"table": target.oid, "operations": list(target.operations), "columns": columns}
    found = await rows_of(connection, _SIDE_EFFECTS, values)
    with speaking(ENGLISH):  # the order is part of the fingerprint
        return sorted((Phrase(code, {"name": name, "table": table}) for code, name, table in found), key=str)


def _writes(nodes: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    for node in nodes:
        if node["Node Type"] == "ModifyTable":
            yield node
        yield from _writes(node.get("Plans", []))
