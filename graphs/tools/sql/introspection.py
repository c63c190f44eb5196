"""Reads PostgreSQL's system catalogs: tables, column types, and the side effects of a change."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from json import dumps, loads
from typing import Any

from graphs.catalogue import ENGLISH, Phrase, speaking
from graphs.text import shorten
from graphs.tools.sql.database import Connection, rows_of, run

MAX_SCHEMA_CHARACTERS = 12_000

_TABLES = """
SELECT c.oid::regclass::text, obj_description(c.oid, 'pg_class'), string_agg(concat_ws(' ',
    quote_ident(a.attname), format_type(a.atttypid, a.atttypmod),
    (SELECT '[' || string_agg(quote_literal(enumlabel), ' ' ORDER BY enumsortorder) || ']'
     FROM pg_enum WHERE enumtypid = a.atttypid),
    (SELECT string_agg(CASE contype WHEN 'p' THEN 'primary key' ELSE 'references ' || confrelid::regclass END,
                       ' ' ORDER BY contype DESC, conname)
     FROM pg_constraint
     WHERE conrelid = c.oid AND contype IN ('p', 'f') AND conparentid = 0 AND a.attnum = ANY(conkey)),
    '/* ' || col_description(c.oid, a.attnum) || ' */'), ', ' ORDER BY a.attnum)
FROM pg_class c
JOIN pg_namespace n ON n.oid = c.relnamespace
JOIN pg_attribute a ON a.attrelid = c.oid AND a.attnum > 0 AND NOT a.attisdropped
WHERE c.relkind IN ('r', 'p', 'v', 'm', 'f') AND NOT c.relispartition
  AND n.nspname !~ '^pg_' AND n.nspname <> 'information_schema' AND has_schema_privilege(n.oid, 'USAGE')
  AND has_column_privilege(c.oid, a.attnum, 'SELECT, INSERT, UPDATE')
GROUP BY c.oid ORDER BY 1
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
_TYPE_NAMES = "SELECT c->>0, format_type((c->>1)::oid, (c->>2)::int) FROM json_array_elements(%s::json) AS c"
_VOLATILE = """
SELECT proname::text, bool_and(pronamespace = 'pg_catalog'::regnamespace)
FROM pg_proc WHERE provolatile = 'v' AND proname = ANY(%s) GROUP BY 1
"""


@dataclass(frozen=True)
class Target:
    """A table that a statement writes to."""

    oid: int
    name: str
    stored: bool  # not a view or a foreign table
    types: dict[str, str]  # by column, in order
    operations: tuple[str, ...]  # "Insert", "Update" or "Delete"


async def describe_tables(connection: Connection, wanted: str) -> str:
    every = await rows_of(connection, _TABLES)
    wanted = wanted.strip().removeprefix("public.").casefold()
    tables = [t for t in every if t[0].casefold() == wanted] or [
        t for t in every if wanted in t[0].casefold()
    ]
    lines = [
        f"{name}({columns})" + (f" -- {note}" if note else "") for name, note, columns in tables or every
    ]
    text = "\n".join(lines) or "There are no tables that this role may use."
    if len(lines) == 1 or len(text) <= MAX_SCHEMA_CHARACTERS:
        return text
    names = shorten(", ".join(table[0] for table in tables or every), MAX_SCHEMA_CHARACTERS)
    return f"{len(lines):,} tables. Call again with a name, or part of one, to see columns: {names}"


async def targets_of(connection: Connection, statement: str) -> list[Target]:
    """From the plan, which sees through views, rules and WITH. Planning runs nothing, and finds mistakes."""
    ((plans,),) = await rows_of(connection, f"EXPLAIN (ANALYZE false, VERBOSE, FORMAT JSON) {statement}")
    targets = []
    for node in _writes([plan["Plan"] for plan in loads(plans) if isinstance(plan, dict)]):
        operations: tuple[str, ...] = (node["Operation"],)
        if node["Operation"] == "Merge":
            operations = ("Insert", "Update", "Delete")
        elif node.get("Conflict Resolution") == "UPDATE":
            operations = ("Insert", "Update")
        for *table, columns, types in await rows_of(
            connection, _TARGET, (node["Schema"], node["Relation Name"])
        ):
            oid, name, stored = table
            targets.append(Target(oid, name, stored, dict(zip(columns, types, strict=True)), operations))
    return targets


async def side_effects_of(connection: Connection, target: Target, assigned: list[str] | None) -> list[Phrase]:
    """The cascades and triggers that a change may set off. `assigned` is None where any column may change."""
    values = {"table": target.oid, "operations": list(target.operations), "columns": assigned}
    found = await rows_of(connection, _SIDE_EFFECTS, values)
    with speaking(ENGLISH):  # the order is part of the fingerprint
        return sorted((Phrase(code, {"name": name, "table": table}) for code, name, table in found), key=str)


async def volatile_functions(connection: Connection, functions: Collection[str]) -> dict[str, bool]:
    """Which of these functions are VOLATILE, and whether each is built in."""
    return {row[0]: row[1] for row in await rows_of(connection, _VOLATILE, (list(functions),))}


async def columns_of(connection: Connection, query: str) -> list[tuple[str, str]]:
    """The name and type of each column of a query. A domain is given as the type that it is based on."""
    result = (await run(connection, f"SELECT * FROM ({query}) AS query LIMIT 0")).pgresult
    assert result is not None
    columns = [
        ((result.fname(n) or b"").decode(), result.ftype(n), result.fmod(n)) for n in range(result.nfields)
    ]
    return await rows_of(connection, _TYPE_NAMES, (dumps(columns),))


def _writes(nodes: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    for node in nodes:
        if node["Node Type"] == "ModifyTable":
            yield node
        yield from _writes(node.get("Plans", []))
