"""sql_schema, sql_query and sql_execute."""

import asyncio
from collections.abc import Sequence
from typing import Annotated

from langchain_core.tools import BaseTool, ToolException, tool
from pydantic import AfterValidator, Field

from graphs.catalogue import tr
from graphs.content.tables import as_text, store_table, to_csv
from graphs.runtime.approvals import approved
from graphs.runtime.context import current_context
from graphs.runtime.traits import Arguments, Preview
from graphs.text import one_line, shorten
from graphs.tools.sql import changes
from graphs.tools.sql.database import CONNECT_TIMEOUT, Database
from graphs.tools.sql.introspection import describe_tables
from graphs.tools.sql.reading import Result, read
from graphs.tools.sql.tokens import Fragment

MAX_SQL_CHARACTERS = 50_000
SHOWN_ROWS = 30
SHOWN_CHARACTERS = 6_000

_SESSION_COMMANDS = (
    *("BEGIN", "START", "COMMIT", "END", "ROLLBACK", "ABORT", "SAVEPOINT", "RELEASE", "PREPARE"),
    *("SET", "RESET", "COPY"),
)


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
    @tool
    async def sql_schema(table: Annotated[str, Field(description="Leave empty for all")] = "") -> str:
        """List the database's tables and their columns. Call this before writing SQL."""
        async with database.transaction() as connection:
            return await describe_tables(connection, table)

    @tool
    async def sql_query(
        sql: _Query, csv: Annotated[bool, Field(description="True only if the user wants a file")] = False
    ) -> str:
        """Read from the PostgreSQL database with one SELECT."""
        return await _present(await read(database, sql), csv)

    @tool
    async def sql_execute(sql: _Change) -> str:
        """Change the PostgreSQL database with one INSERT, UPDATE or DELETE."""
        verdict = approved.get()
        cursor = await changes.execute(database, sql, verdict.fingerprint if verdict else None)
        done = f"Committed: {cursor.statusmessage}."
        if not cursor.description:
            return done
        columns = [column.name for column in cursor.description]
        return f"{done}\n{_table(columns, await cursor.fetchmany(SHOWN_ROWS), cursor.rowcount)}"

    async def preview(args: Arguments) -> Preview:
        return await changes.preview(database, args["sql"])

    # The database's own timeout must come first, for each of a call's statements.
    shared = {"timeout": CONNECT_TIMEOUT + 5 * database.options.timeout.total_seconds(), "echoes": True}
    sql_schema.metadata = {**shared, "risk": "read", "title": tr("tool.sql_schema")}
    sql_query.metadata = {**shared, "risk": "read", "title": tr("tool.sql_query")}
    sql_execute.metadata = {
        **shared,
        "risk": "restricted",
        "title": tr("tool.sql_execute"),
        "preview": preview,
    }
    return [sql_schema, sql_query, sql_execute]


async def _present(result: Result, csv: bool) -> str:
    context, columns, rows = current_context(), result.columns, result.rows
    notes = []
    if result.cut_at:
        notes.append(
            f"Incomplete: the result is over the limit of {result.cut_at}, and only its first "
            f"{len(rows):,} rows were read. Tell the user, or filter and sum in SQL."
        )
    if len(rows) > 1 or len(columns) > 1:
        # In the name too, since later turns see the table without this note.
        name = "query (incomplete)" if result.cut_at else "query"
        notes.append(await store_table(context.attachments, name, columns, rows))
    if csv:
        name = f"query-{'first-' * bool(result.cut_at)}{len(rows)}-rows.csv"
        try:
            await context.output.share(name, await asyncio.to_thread(to_csv, columns, rows))
            notes.append(f"Posted {name} in the thread, where people see it. Do not link to it.")
        except ToolException as error:
            notes.append(f"{name} was not posted. {error}")
    return "\n\n".join([_table(columns, rows[:SHOWN_ROWS], len(rows)), *notes])


def _table(columns: Sequence[str], rows: Sequence[Sequence[object]], total: int) -> str:
    widest = max(SHOWN_CHARACTERS // max(len(columns) * len(rows), 1), 100)

    def line(row: Sequence[object]) -> str:
        cells = ("NULL" if value is None else one_line(as_text(value), widest) for value in row)
        return shorten(
            "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |", SHOWN_CHARACTERS + 4
        )

    lines: list[str] = []
    size = 0
    for text in map(line, rows):
        if lines and size + len(text) > SHOWN_CHARACTERS:
            break
        lines.append(text)
        size += len(text)
    if len(lines) < total:
        lines.append(f"\nThese are {len(lines)} of {total:,} rows.")
    return "\n".join([line(columns), line(["---"] * len(columns)), *(lines or ["\nNo rows."])])
