"""sql_schema, sql_query and sql_execute."""

import asyncio
from contextlib import aclosing
from typing import Annotated, Any

import psycopg
from langchain_core.tools import BaseTool
from pydantic import AfterValidator, Field

from graphs.content.tables.export import to_csv, to_markdown
from graphs.content.tables.stored import store_table
from graphs.runtime.approvals import approved
from graphs.runtime.context import current_context
from graphs.runtime.traits import Arguments, Preview
from graphs.text import shorten
from graphs.tools.builtin import builtin
from graphs.tools.files import post_file
from graphs.tools.sql import changes
from graphs.tools.sql.database import CONNECT_TIMEOUT, Connection, Database, Rows, rows_of, run
from graphs.tools.sql.tokens import Fragment

MAX_SQL_CHARACTERS = 50_000
MAX_SCHEMA_CHARACTERS = 12_000
MAX_RESULT_BYTES = 20_000_000
SHOWN_ROWS = 30

_SESSION_COMMANDS = (
    *("BEGIN", "START", "COMMIT", "END", "ROLLBACK", "ABORT", "SAVEPOINT", "RELEASE", "PREPARE"),
    *("SET", "RESET", "COPY"),
)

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
# The server measures each row, and sends an oversized one as nulls so that it never fills our memory.
_BOUNDED = """
SELECT weight.bytes, kept.*
FROM (SELECT * FROM ({query}) AS query LIMIT {rows}) AS capped
CROSS JOIN LATERAL (SELECT octet_length(ROW(capped.*)::text) AS bytes OFFSET 0) AS weight
LEFT JOIN LATERAL (SELECT capped.* WHERE weight.bytes <= {most} OFFSET 0) AS kept ON true
"""


def _require_query(sql: str) -> str:
    if Fragment.statement(sql).first not in ("SELECT", "WITH", "VALUES", "TABLE", "("):
        raise ValueError("sql_query runs only a SELECT, and cannot change anything")
    return sql


def _require_change(sql: str) -> str:
    if (first := Fragment.statement(sql).first) in _SESSION_COMMANDS:
        raise ValueError(f"{first} is not available. Each statement is a transaction of its own")
    return sql


_Query = Annotated[str, Field(max_length=MAX_SQL_CHARACTERS), AfterValidator(_require_query)]
_Change = Annotated[str, Field(max_length=MAX_SQL_CHARACTERS), AfterValidator(_require_change)]


def sql_tools(database: Database) -> list[BaseTool]:
    async def sql_schema(table: Annotated[str, Field(description="Leave empty for all")] = "") -> str:
        """List the database's tables and their columns. Call this before writing SQL."""
        async with database.transaction() as connection:
            return await describe_tables(connection, table)

    async def sql_query(
        sql: _Query, csv: Annotated[bool, Field(description="True only if the user wants a file")] = False
    ) -> str:
        """Read from the PostgreSQL database with one SELECT."""
        return await _present(*await read(database, sql), csv)

    async def sql_execute(sql: _Change) -> str:
        """Change the PostgreSQL database with one INSERT, UPDATE or DELETE."""
        verdict = approved.get()
        cursor = await changes.execute(database, sql, verdict.fingerprint if verdict else None)
        done = f"Committed: {cursor.statusmessage}."
        if not cursor.description:
            return done
        columns = [column.name for column in cursor.description]
        return f"{done}\n{to_markdown(columns, await cursor.fetchmany(SHOWN_ROWS), cursor.rowcount)}"

    async def preview(args: Arguments) -> Preview:
        return await changes.preview(database, args["sql"])

    # The database's own timeout must come first, for each of a call's statements.
    timeout = CONNECT_TIMEOUT + 5 * database.options.timeout.total_seconds()
    return [
        builtin(sql_schema, risk="read", timeout=timeout, echoes=True),
        builtin(sql_query, risk="read", timeout=timeout, echoes=True),
        builtin(sql_execute, risk="restricted", preview=preview, timeout=timeout, echoes=True),
    ]


async def _present(columns: list[str], rows: Rows, cut_at: str, csv: bool) -> str:
    context, notes = current_context(), []
    if cut_at:
        notes.append(
            f"Incomplete: the result is over the limit of {cut_at}, and only its first "
            f"{len(rows):,} rows were read. Tell the user, or filter and sum in SQL."
        )
    if len(rows) > 1 or len(columns) > 1:
        # In the name too, since later turns see the table without this note.
        name = "query (incomplete)" if cut_at else "query"
        notes.append(await store_table(context.attachments, name, columns, rows))
    if csv:
        name = f"query-{'first-' * bool(cut_at)}{len(rows)}-rows.csv"
        notes.append(await post_file(name, await asyncio.to_thread(to_csv, columns, rows)))
    return "\n\n".join([to_markdown(columns, rows[:SHOWN_ROWS], len(rows)), *notes])


async def describe_tables(connection: Connection, wanted: str) -> str:
    every = await rows_of(connection, _TABLES)
    wanted = wanted.strip().removeprefix("public.").casefold()
    exact = [table for table in every if table[0].casefold() == wanted]
    tables = exact or [table for table in every if wanted in table[0].casefold()] or every
    lines = [f"{name}({columns})" + (f" -- {note}" if note else "") for name, note, columns in tables]
    text = "\n".join(lines) or "There are no tables that this role may use."
    if len(lines) == 1 or len(text) <= MAX_SCHEMA_CHARACTERS:
        return text
    names = shorten(", ".join(table[0] for table in tables), MAX_SCHEMA_CHARACTERS)
    return f"{len(lines):,} tables. Call again with a name, or part of one, to see columns: {names}"


async def read(database: Database, sql: str) -> tuple[list[str], Rows, str]:
    """A query's columns, its rows, and the limit that cut them short, if any."""
    query, most = Fragment.statement(sql), database.options.max_rows
    bounded = _BOUNDED.format(query=query, rows=most + 1, most=MAX_RESULT_BYTES)
    rows: Rows = []
    size, cut_at = 0, ""
    async with database.transaction() as connection:
        described = await run(connection, f"SELECT * FROM ({query}) AS query LIMIT 0")
        cursor: psycopg.AsyncCursor[tuple[Any, ...]] = connection.cursor()
        async with aclosing(cursor.stream(bounded.encode())) as stream:  # type: ignore[type-var]
            async for row in stream:
                size += row[0]
                if len(rows) == most or size > MAX_RESULT_BYTES:
                    cut_at = f"{most:,} rows" if len(rows) == most else f"{MAX_RESULT_BYTES // 10**6} MB"
                    break
                rows.append(row[1:])
                if len(rows) % 200 == 0:
                    await asyncio.sleep(0)  # buffered rows never yield to the event loop
    return [column.name for column in described.description or ()], rows, cut_at
