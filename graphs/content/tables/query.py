"""SQL over tables, in DuckDB. For a child process, whose limits on time and memory then hold."""

import json
import tempfile
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from graphs.content.documents import Unreadable
from graphs.content.tables.export import to_file, to_markdown
from graphs.content.tables.rows import sql_types
from graphs.content.tables.stored import Table
from graphs.text import shorten

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

SHOWN_ROWS = 100
MAX_FILE_CELLS = 2_000_000

_SETTINGS: dict[str, Any] = {
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "python_enable_replacements": False,
    "temp_directory": "",
    "memory_limit": "550MB",
    "threads": 2,
}
_LOCK = "SET enable_external_access = false; SET lock_configuration = true"


def run_query(sql: str, tables: dict[str, Table], file: str | None) -> tuple[str, bytes | None]:
    """The result for the model, and as a file of that name. Raises Unreadable with DuckDB's complaint."""
    import duckdb

    with duckdb.connect(config=_SETTINGS) as database:
        try:
            while tables:
                _load(database, *tables.popitem())
            database.execute(_LOCK)
            result = database.sql(sql)
            if result is None:
                raise Unreadable("That gives no rows, and nothing is kept between calls. Write a SELECT.")
            # Python would need pytz for a time with a zone.
            columns, zoned = result.columns, ["TIME ZONE" in str(kind) for kind in result.types]
            result = result.select(", ".join(f"#{n}{'::VARCHAR' * z}" for n, z in enumerate(zoned, 1)))
            most = MAX_FILE_CELLS // len(columns) if file else SHOWN_ROWS
            rows = result.limit(most + 1).fetchall()
            total = len(rows) if len(rows) <= most else result.count("*").fetchall()[0][0]
        except duckdb.OutOfMemoryException:
            raise MemoryError from None
        except duckdb.Error as error:
            raise Unreadable(shorten(str(error), 1500)) from None
    if file and total > most:
        raise Unreadable(f"The result has {total:,} rows, and a file takes {most:,} of this width.")
    return to_markdown(columns, rows[:SHOWN_ROWS], total), to_file(file, columns, rows) if file else None


def _load(database: "DuckDBPyConnection", name: str, table: Table) -> None:
    header_ends = table.content.find(b"\n") + 1 or len(table.content)
    names = json.loads(table.content[:header_ends])
    types = [kind.split()[0] for kind in table.reading.types.values()] if table.reading else None
    typed: Mapping[str, str] = dict(zip(names, types or sql_types(table.content), strict=True))
    columns = ", ".join(
        f"cells[{place}]::{kind} AS {_identifier(column)}"
        for place, (column, kind) in enumerate(typed.items(), 1)
    )
    with tempfile.TemporaryFile() as lines:  # it has no name, so even a kill leaves nothing behind
        lines.write(memoryview(table.content)[header_ends:])
        lines.seek(0)
        database.execute(
            f"CREATE TABLE {_identifier(name)} AS SELECT {columns} FROM read_json(?, "
            "format = 'newline_delimited', records = false, columns = {cells: 'VARCHAR[]'})",
            [f"/dev/fd/{lines.fileno()}"],
        )


def _identifier(name: str) -> str:
    return '"{}"'.format(name.replace('"', '""'))
