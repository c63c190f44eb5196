"""Tools for the thread's tables: query them, see their cells, and correct how they were read."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Any, Literal, TypeVar, TypeVarTuple

from langchain_core.tools import BaseTool, ToolException
from pydantic import AfterValidator, Field

from graphs.content.attachments import TABLES
from graphs.content.documents import Unreadable, suffix_of
from graphs.content.documents.isolation import run_isolated
from graphs.content.tables.export import to_markdown
from graphs.content.tables.query import run_query
from graphs.content.tables.reading import SUFFIXES, read_again, show_cells
from graphs.content.tables.rows import quoted
from graphs.content.tables.stored import (
    Corrections,
    Reading,
    note_use,
    reading_of,
    table_named,
    table_names,
    use_table,
)
from graphs.runtime.context import RunContext, current_context
from graphs.tools.builtin import builtin
from graphs.tools.files import post_file, valid_name

MAX_SQL_CHARACTERS = 50_000
QUERY_SECONDS = 30
ROWS_INSPECTED = 30

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

_TIMEOUT = 150  # a child process may have to wait its turn


def _result_name(name: str) -> str:
    if suffix_of(name) not in (".csv", ".xlsx"):
        raise ValueError("the name must end in .csv or .xlsx")
    return valid_name(name)


ResultName = Annotated[str, AfterValidator(_result_name)]
RowNumbers = Annotated[list[int], Field(max_length=1000)]


def table_tools() -> list[BaseTool]:
    traits: dict[str, Any] = {"offered": _has_tables, "local": True, "echoes": True, "timeout": _TIMEOUT}
    return [
        builtin(query_tables, risk="read", **traits),
        builtin(inspect_table, risk="read", **traits),
        builtin(correct_table, risk="write", **traits),
    ]


def _has_tables(context: RunContext) -> bool:
    return context.attachments.holds(TABLES)


async def query_tables(
    sql: Annotated[str, Field(max_length=MAX_SQL_CHARACTERS)],
    file: Annotated[ResultName | None, Field(description="To post the result: a .xlsx or .csv name")] = None,
) -> str:
    """Run a DuckDB SELECT over this thread's tables, at any size and with joins.
    Put a table's whole name in double quotes: SELECT region, sum(amount) FROM "sales.csv" GROUP BY 1"""
    context = current_context()
    names = await table_names(context.attachments)
    tables = {
        name: await use_table(context.attachments, name, context.turn) for name in _named_in(sql, names)
    }
    try:
        shown, content = await run_isolated(run_query, sql, tables, file, seconds=QUERY_SECONDS)
    except Unreadable as why:
        raise ToolException(f"{why}\nThe tables are {', '.join(map(quoted, names))}.") from None
    return f"{shown}\n\n{await post_file(file, content)}" if file and content else shown


def _named_in(sql: str, names: list[str]) -> list[str]:
    """Only these are loaded. A longer name goes first, because it may contain a shorter one."""
    found = []
    for name in sorted(names, key=len, reverse=True):
        written = re.escape(name).replace('"', '"{1,2}')
        sql, times = re.subn(rf"(?<!\w){written}(?!\w)", "", sql, flags=re.IGNORECASE)
        found += [name] * bool(times)
    return found


async def inspect_table(name: str, from_row: Annotated[int, Field(ge=1)] = 1) -> str:
    """Show a table's sheet as it is in the file, with row numbers and with the rows that were left out."""
    context = current_context()
    name, reading, content = await _source_of(name)
    height, (header, *rows) = await _in_child(show_cells, content, reading, from_row, ROWS_INSPECTED)
    table = await use_table(context.attachments, name, context.turn)
    return f"{table.describe(name)}\n\nThe sheet has {height:,} rows.\n{to_markdown(header, rows, len(rows))}"


async def correct_table(
    name: str,
    keep_rows: Annotated[
        RowNumbers | None, Field(description="Real rows that were left out or doubted")
    ] = None,
    drop_rows: Annotated[RowNumbers | None, Field(description="Rows that are totals, or not data")] = None,
    cells: Annotated[str | None, Field(description="The table from its header on, such as A4:F")] = None,
    has_header: bool | None = None,
    decimal_mark: Literal[".", ","] | None = None,
    date_order: Literal["dmy", "mdy", "ymd"] | None = None,
    types: Annotated[
        dict[str, Literal["number", "text"]] | None,
        Field(description="By column. As a number, a cell that is not one counts as empty"),
    ] = None,
    encoding: Annotated[str | None, Field(description="Of a CSV file, such as cp1250")] = None,
    delimiter: Annotated[str | None, Field(min_length=1, max_length=1)] = None,
    save_as: Annotated[str | None, Field(description="A name, to add a table and keep this one")] = None,
) -> str:
    """Read a table from its file again, with what you or the person know better. Give only what changes.
    Row numbers are the sheet's, as in inspect_table and the table's notes."""
    files = current_context().attachments
    name, reading, content = await _source_of(name)
    was = Corrections() if save_as else reading.corrections
    given: dict[str, Any] = {"cells": cells, "has_header": has_header, "decimal_mark": decimal_mark}
    given |= {"date_order": date_order, "encoding": encoding, "delimiter": delimiter}
    corrections = replace(
        was,
        keep_rows=sorted({*was.keep_rows, *(keep_rows or ())} - set(drop_rows or ())),
        drop_rows=sorted({*was.drop_rows, *(drop_rows or ())} - set(keep_rows or ())),
        types={**was.types, **(types or {})},
        **{field: value for field, value in given.items() if value is not None},
    )
    area = "" if encoding or delimiter else reading.area  # they change where the cells are
    table = await _in_child(read_again, content, replace(reading, corrections=corrections, area=area))
    try:
        name = await table.store(files, valid_name(save_as) if save_as else name, replace=not save_as)
    except ValueError as error:
        raise ToolException(f"{error}.") from None
    await note_use(files, name, current_context().turn)
    return table.describe(name)


async def _source_of(asked: str) -> tuple[str, Reading, bytes]:
    files = current_context().attachments
    try:
        name = await table_named(files, asked)
    except ValueError as error:
        raise ToolException(f"{error}.") from None
    # A table from before format 0003 has no reading, but its name says where it came from.
    file, _, sheet = (name, "", "") if suffix_of(name) in SUFFIXES else name.rpartition(": ")
    reading = await reading_of(files, name) or Reading(file, sheet)
    if (content := await files.read(reading.file)) is None:
        raise ToolException(f"{name} is a query's result, and does not come from a file.")
    return name, reading, content


async def _in_child(function: Callable[[*Arguments], Result], *args: *Arguments) -> Result:
    try:
        return await run_isolated(function, *args)
    except Unreadable as why:
        raise ToolException(str(why)) from None
