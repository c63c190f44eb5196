"""Running one read-only query, within limits of rows and bytes."""

import asyncio
from contextlib import aclosing
from dataclasses import dataclass
from typing import Any

import psycopg

from graphs.tools.sql.database import Database, run
from graphs.tools.sql.tokens import Fragment

MAX_RESULT_BYTES = 20_000_000

# The server measures each row, and sends an oversized one as nulls so that it never fills our memory.
_BOUNDED = """
SELECT weight.bytes, kept.*
FROM (SELECT * FROM ({query}) AS query LIMIT {rows}) AS capped
CROSS JOIN LATERAL (SELECT octet_length(ROW(capped.*)::text) AS bytes OFFSET 0) AS weight
LEFT JOIN LATERAL (SELECT capped.* WHERE weight.bytes <= {most} OFFSET 0) AS kept ON true
"""


@dataclass(frozen=True)
class Result:
    """A query's rows, up to the limits."""

    columns: list[str]
    rows: list[tuple[Any, ...]]
    cut_at: str  # the limit that was reached, if any


async def read(database: Database, sql: str) -> Result:
    query, most = Fragment.statement(sql), database.options.max_rows
    bounded = _BOUNDED.format(query=query, rows=most + 1, most=MAX_RESULT_BYTES)
    rows: list[tuple[Any, ...]] = []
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
    return Result([column.name for column in described.description or ()], rows, cut_at)
