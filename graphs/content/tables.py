"""Tables that last through a thread, and CSV that is safe to open in a spreadsheet."""

import asyncio
import csv
import io
import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, time
from decimal import Decimal

from graphs.content.attachments import TABLES, Files, store_unique
from graphs.text import one_line, shorten, storable

Rows = Iterable[Sequence[object]]

_COLUMNS_SHOWN = 40
_FORMULA = re.compile(r"[\t\r\n]|\s*+[=+\-@＝＋－＠]")
_NEGATIVE_NUMBER = re.compile(r"-[0-9]++(\.[0-9]++)?")
quoted = json.JSONEncoder(ensure_ascii=False).encode


@dataclass(frozen=True)
class Table:
    """`content` is JSON lines: the column names, then each row. Read fractions as Decimal."""

    content: bytes
    summary: str

    @classmethod
    def of(cls, columns: Sequence[str], rows: Rows) -> "Table":
        names = _distinct(columns)
        lines = [_line(names), *map(_line, rows)]
        return cls("\n".join(lines).encode(), _summary(names, lines[1:]))

    async def store(self, files: Files, name: str) -> str:
        """Describes the stored table for the model. A name that another table has gets a number."""
        name = quoted((await store_unique(files, TABLES + name, self.content)).removeprefix(TABLES))
        return f"Table {name} has {self.summary} In run_python, rows = load_table({name}) gives them all."


async def store_table(files: Files, name: str, columns: Sequence[str], rows: Rows) -> str:
    table = await asyncio.to_thread(Table.of, columns, rows)
    return await table.store(files, name)


async def table_names(files: Files) -> list[str]:
    return [file.name.removeprefix(TABLES) for file in await files.list() if file.name.startswith(TABLES)]


def to_csv(columns: Sequence[str], rows: Rows) -> bytes:
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(map(escape_formula, columns))
    writer.writerows(map(escape_formula, row) for row in rows)
    return out.getvalue().encode("utf-8-sig")  # without the mark, Excel guesses the encoding


def as_text(value: object) -> str:
    match value:
        case None:
            return ""
        case date() | time():
            return value.isoformat()
        case Decimal() if abs(value.adjusted()) < 100:
            return f"{value:f}"
        case bytes() | memoryview():
            return f"\\x{value.hex()}"
        case dict() | list():
            return storable(json.dumps(value, ensure_ascii=False, default=as_text))
    return storable(str(value))


def escape_formula(value: object) -> str:
    """A cell's text, escaped against formula injection."""
    text = as_text(value)
    is_number = isinstance(value, int | float | Decimal) or _NEGATIVE_NUMBER.fullmatch(text)
    return f"'{text}" if _FORMULA.match(text) and not is_number else text


def _distinct(columns: Sequence[str]) -> list[str]:
    given = [" ".join(column.split()) or f"column {place}" for place, column in enumerate(columns, 1)]
    taken, counts, names = set(given), dict.fromkeys(given, 0), []
    for column in given:
        name = column
        counts[column] += 1
        if counts[column] > 1:
            while (name := f"{column} ({counts[column]})") in taken:
                counts[column] += 1
            taken.add(name)
        names.append(name)
    return names


def _line(row: Sequence[object]) -> str:
    return f"[{','.join(map(_json, row))}]"


def _json(value: object) -> str:
    if isinstance(value, float):
        value = Decimal(repr(value))
    if isinstance(value, Decimal) and value.is_finite():
        text = str(value)
        return f"{text}E0" if text.lstrip("-").isdigit() else text  # so that it is not read as an int
    if value is None or isinstance(value, int):
        return quoted(value)
    return quoted(as_text(value))


def _summary(names: list[str], lines: list[str]) -> str:
    if not lines:
        return f"no rows. Its columns are {shorten(', '.join(map(quoted, names)), 1000)}."
    first = [json.loads(line, parse_float=Decimal) for line in lines[:20]]
    cells = []
    for name, values in zip(names[:_COLUMNS_SHOWN], zip(*first, strict=True), strict=False):
        sample = next((value for value in values if value is not None), None)
        shown = quoted(one_line(sample, 40)) if isinstance(sample, str) else shorten(repr(sample), 60)
        cells.append(f"{quoted(shorten(name, 200))}: {shown}")
    more = f" and {len(names) - len(cells)} more columns" if len(names) > len(cells) else ""
    return f"{len(lines):,} row{'s' * (len(lines) != 1)} like {{{', '.join(cells)}}}{more}."
