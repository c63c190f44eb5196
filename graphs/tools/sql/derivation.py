"""From an INSERT, UPDATE or DELETE, the SELECT that finds the rows which it would change."""

import re
from collections.abc import Set
from dataclasses import dataclass
from json import dumps

from psycopg.sql import Identifier, quote

from graphs.catalogue import Phrase
from graphs.text import one_line
from graphs.tools.sql.database import Connection, rows_of, run
from graphs.tools.sql.tokens import Fragment

VERBS = ("INSERT", "UPDATE", "DELETE", "MERGE")

# Late values differ in each transaction, so a preview shows their SQL. Volatile functions are late too.
_CLOCKS = {"now", "statement_timestamp", "transaction_timestamp"}
_TRANSACTION_IDS = {"txid_current", "pg_current_xact_id"}
_LATE_KEYWORDS = {"DEFAULT", "CURRENT_TIMESTAMP", "CURRENT_TIME", "LOCALTIMESTAMP", "LOCALTIME", "'NOW'"}
_LATE_COLUMN = "(when it runs)"
# A CAST cuts a string that is too long, where an assignment refuses it, and ignores an interval's unit.
_CAST_DIFFERS = re.compile(r"(character|bit|interval)\b")
_TYPE_NAMES = "SELECT c->>0, format_type((c->>1)::oid, (c->>2)::int) FROM json_array_elements(%s::json) AS c"


class NoPreview(Exception):
    """No SELECT can show the statement's rows. Takes the catalogue entry that says why."""

    def __init__(self, code: str, **values: object) -> None:
        self.reason = Phrase(code, values)


@dataclass(frozen=True)
class Target:
    """A table that a statement writes to."""

    oid: int
    name: str
    stored: bool  # not a view or a foreign table
    types: dict[str, str]  # by column, in order
    operations: tuple[str, ...]  # "Insert", "Update" or "Delete"


@dataclass(frozen=True)
class Derived:
    """`select` gives tableoid, ctid, before and after. The last two are JSON objects, read by position."""

    select: str
    written: list[str]  # the columns in `after`


@dataclass(frozen=True)
class _Column:
    """A column, or an element or a field of one, that a statement assigns to."""

    name: str
    declared: str
    base: str  # differs from the declared type for a domain

    def stored(self, value: object) -> str:
        """SQL that converts a value as an assignment to this column would."""
        if not _CAST_DIFFERS.match(self.base):
            return f"CAST(({value}) AS {self.declared})"
        text = f"CAST(({value}) AS text{'[]' * self.base.endswith('[]')})::text"
        return f"(SELECT v FROM json_to_record(json_build_object('v', {text})) AS input(v {self.declared}))"


async def derive(connection: Connection, statement: Fragment, target: Target, volatile: Set[str]) -> Derived:
    place = statement.find(VERBS)
    prefix, change = statement[:place], statement[place:].cut("RETURNING")[0]
    if not target.stored:
        raise NoPreview("sql.reason.not_stored", table=target.name)
    if change.first == "MERGE" or (change.first == "INSERT" and change.find(["CONFLICT"]) < len(change)):
        raise NoPreview("sql.reason.conditional")
    if change.first != target.operations[0].upper():
        raise NoPreview("sql.reason.nested")
    late = _CLOCKS | _TRANSACTION_IDS | volatile
    if change.first == "INSERT":
        derived = await _insert(connection, prefix, change[2:], target, late)
    elif change.first == "UPDATE":
        derived = await _update(connection, change[1:], target, late)
    else:
        head, condition = change[2:].cut("WHERE")
        derived = Derived(_matching(*head.cut("USING"), condition, []), [])
    return Derived(f"{prefix} {derived.select}", derived.written)


def table_named(statement: Fragment) -> str:
    """As written, without ONLY or an alias."""
    change = statement[statement.find(VERBS) :]
    return str(_name(change[1 if change.first == "UPDATE" else 2 :]))


def _name(table: Fragment) -> Fragment:
    table, end = table[table.first == "ONLY" :], 1
    while table[end:].first == ".":
        end += 2
    return table[:end]


def _matching(table: Fragment, others: Fragment, condition: Fragment, after: list[str]) -> str:
    row = (table[:-1] if table[-1:].first == "*" else table)[-1:]  # the alias, or else the table's own name
    return (
        f"SELECT {row}.tableoid, {row}.ctid, to_json({row}.*), to_json(ROW({', '.join(after)})) "
        f"FROM {table}{', ' if others else ''}{others} WHERE {condition or 'true'}"
    )


async def _columns(connection: Connection, target: Target, written: list[Fragment]) -> list[_Column]:
    """Every column of the table where none is written."""
    if unknown := [each for each in written if each[:1].name not in target.types]:
        raise NoPreview("sql.reason.assignment", column=unknown[0])
    paths = [(each[:1].name, _path(each[1:]), str(each)) for each in written]
    paths = paths or [(name, "", name) for name in target.types]
    nulls = ", ".join(f"(NULL::{target.types[name]}){path}" for name, path, _ in paths)
    bases = await _columns_of(connection, f"SELECT {nulls}")
    return [
        _Column(whole, base, base) if path else _Column(name, target.types[name], base)
        for (name, path, whole), (_, base) in zip(paths, bases, strict=True)
    ]


async def _columns_of(connection: Connection, query: str) -> list[tuple[str, str]]:
    """The name and type of each column of a query. A domain is given as the type that it is based on."""
    result = (await run(connection, f"SELECT * FROM ({query}) AS query LIMIT 0")).pgresult
    assert result is not None
    columns = [
        ((result.fname(n) or b"").decode(), result.ftype(n), result.fmod(n)) for n in range(result.nfields)
    ]
    return await rows_of(connection, _TYPE_NAMES, (dumps(columns),))


def _path(path: Fragment) -> str:
    """Such as `[NULL].width`. A subscript may refer to the row, and has no bearing on the type."""
    tokens = path.tokens
    outer = (n for n, token in enumerate(tokens) if token.depth == tokens[0].depth or token.text == ":")
    return "".join(str(path[n : n + 1]) for n in outer).replace("[", "[NULL")


async def _update(connection: Connection, change: Fragment, target: Target, late: Set[str]) -> Derived:
    table, rest = change.cut("SET")
    rest, condition = rest.cut("WHERE")
    assignments, others = rest.cut("FROM")
    pairs = [pair for assignment in assignments.split(",") for pair in _pairs(*assignment.cut("="))]
    columns = await _columns(connection, target, [written for written, _ in pairs])
    values = _shown([value for _, value in pairs], columns, late)
    return Derived(_matching(table, others, condition, values), [column.name for column in columns])


def _pairs(left: Fragment, right: Fragment) -> list[tuple[Fragment, Fragment]]:
    if left.first != "(":
        return [(left, right)]
    columns, values = left[1:-1].split(","), right[right.first == "ROW" :][1:-1]
    if values.first in ("SELECT", "WITH", "(") or len(values.split(",")) != len(columns):
        raise NoPreview("sql.reason.subquery")
    return list(zip(columns, values.split(","), strict=True))


async def _insert(
    connection: Connection, prefix: Fragment, change: Fragment, target: Target, late: Set[str]
) -> Derived:
    rest, written = change[len(_name(change)) :], []
    rest = rest[2:] if rest.first == "AS" else rest
    if rest.first == "(" and rest[1:].first not in ("SELECT", "WITH", "VALUES", "("):
        listed, rest = rest.cut(")")
        written = listed[1:].split(",")
    columns = await _columns(connection, target, written)
    if rest.first == "OVERRIDING":
        if rest[1:].first == "USER":  # identity columns ignore the given values
            raise NoPreview("sql.reason.late_rows")
        rest = rest[3:]
    if rest.first == "DEFAULT":
        source = "SELECT"
    elif rest.first == "VALUES" and all(row.find([")"]) == len(row) - 1 for row in rest[1:].split(",")):
        rows = (_shown(row[1:-1].split(","), columns, late) for row in rest[1:].split(","))
        source = "VALUES " + ", ".join(f"({', '.join(row)})" for row in rows)
    else:
        query = _with_late_items_labelled(rest, late)
        given = await _columns_of(connection, f"{prefix} SELECT * FROM ({query}) AS given")
        names = [name for name, _ in given]
        cells = (_selected(f"c{n}", *pair) for n, pair in enumerate(zip(names, columns, strict=False)))
        aliases = ", ".join(f"c{n}" for n in range(len(names)))
        source = f"SELECT {', '.join(cells)} FROM ({query}) AS given({aliases})" if names else query
    select = f"SELECT 0::oid, NULL::tid, '{{}}'::json, to_json(new.*) FROM ({source}) AS new"
    return Derived(select, [column.name for column in columns])


def _with_late_items_labelled(query: Fragment, late: Set[str]) -> str:
    if query.first == "SELECT" and query[1:].first not in ("DISTINCT", "ALL"):
        end = query.find(["FROM", "WHERE", "UNION", "INTERSECT", "EXCEPT"])
        items = (
            f'{_label(item)} AS "{_LATE_COLUMN}"' if _is_late(item, late) else str(item)
            for item in query[1:end].split(",")
        )
        return f"SELECT {', '.join(items)} {query[end:]}"
    if _is_late(query, late):
        raise NoPreview("sql.reason.late_rows")
    return str(query)


def _selected(value: str, name: str, column: _Column) -> str:
    """A value that is stored unchanged keeps its name and its JSON: waiting approvals hold their digest."""
    if name == _LATE_COLUMN:
        return f"{value} AS text"
    stored, alias = column.stored(value), Identifier(name).as_string()
    unchanged = f"to_json({value}) #>> '{{}}' IN ({stored}::text, to_json({stored}) #>> '{{}}')"
    return f"CASE WHEN {unchanged} THEN to_json({value}) ELSE to_json({stored}::text) END AS {alias}"


def _shown(values: list[Fragment], columns: list[_Column], late: Set[str]) -> list[str]:
    pairs = zip(values, columns, strict=False)
    return [_label(v) if _is_late(v, late) else f"{column.stored(v)}::text" for v, column in pairs]


def _is_late(value: Fragment, late: Set[str]) -> bool:
    return bool(value.functions() & late) or any(token.text in _LATE_KEYWORDS for token in value.tokens)


def _label(value: Fragment) -> str:
    """Always in English, since it is fingerprinted. It is translated where it is shown."""
    return f"{quote(f'({one_line(str(value), 50)}, when it runs)')}::text"
