"""A thread's tables among its attachments, and what the model and the person are told about them."""

import asyncio
import io
import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from itertools import islice
from typing import Literal

from graphs.catalogue import ENGLISH, Phrase, speaking, text_from_json, text_to_json, tr
from graphs.content.attachments import READINGS, TABLES, USED, Files, store_unique
from graphs.content.tables.rows import Rows, as_text, json_lines, parsed, quoted
from graphs.text import one_line, shorten

_COLUMNS_SHOWN = 40
_ADVICE = "Heed these notes. Where one leaves the answer open, ask. correct_table changes the reading."


@dataclass(frozen=True)
class Corrections:
    """What somebody knows better than the guess. Rows have the numbers that a spreadsheet shows."""

    cells: str | None = None
    has_header: bool = True
    keep_rows: Sequence[int] = ()
    drop_rows: Sequence[int] = ()
    decimal_mark: Literal[".", ","] | None = None
    date_order: Literal["dmy", "mdy", "ymd"] | None = None
    types: Mapping[str, Literal["number", "text"]] = field(default_factory=dict)
    encoding: str | None = None
    delimiter: str | None = None


@dataclass(frozen=True)
class Reading:
    """How a part of a file's cells makes a table."""

    file: str
    sheet: str = ""
    area: str = ""  # with the titles above it
    cells: str = ""  # from its header on
    rows: int = 0
    types: Mapping[str, str] = field(default_factory=dict)  # by column: a SQL type, then any unit
    notes: Sequence[Phrase] = ()  # what was left out, assumed or is in doubt
    corrections: Corrections = Corrections()

    def dump(self) -> bytes:
        return json.dumps(
            asdict(replace(self, notes=())) | {"notes": [*map(text_to_json, self.notes)]}
        ).encode()

    @classmethod
    def load(cls, stored: bytes) -> "Reading":
        given = json.loads(stored)
        notes, corrections = (
            [*map(text_from_json, given.pop("notes"))],
            Corrections(**given.pop("corrections")),
        )
        return cls(**given, notes=notes, corrections=corrections)


@dataclass(frozen=True)
class Table:
    """Typed rows. Only a table from a file has a reading."""

    content: bytes
    reading: Reading | None = None

    async def store(self, files: Files, name: str, *, replace: bool = False) -> str:
        """Returns its name. Unless it replaces it, a name that another table has gets a number."""
        if replace:
            await files.write(TABLES + name, self.content, replace=True)
        else:
            name = (await store_unique(files, TABLES + name, self.content)).removeprefix(TABLES)
        if self.reading:
            await files.write(READINGS + name, self.reading.dump(), replace=True)
        return name

    def describe(self, name: str, *, columns: int = _COLUMNS_SHOWN) -> str:
        """For the model. The notes are whole, however few columns are shown."""
        names, *first = parsed(islice(io.BytesIO(self.content), 21))
        types = self.reading.types if self.reading else {}
        shown = []
        for place, column in enumerate(map(str, names[:columns])):
            sample = next((row[place] for row in first if row[place] is not None), None)
            example = (
                quoted(one_line(sample, 40)) if isinstance(sample, str) else shorten(as_text(sample), 60)
            )
            shown.append(" ".join(filter(None, [quoted(shorten(column, 200)), types.get(column), example])))
        shown += [f"and {len(names) - len(shown)} more"] * (len(names) > len(shown))
        rows = self.content.count(b"\n")
        where = f", from cells {self.reading.cells}" if self.reading else ""
        lines = [f"Table {quoted(name)} has {rows:,} row{'s' * (rows != 1)}{where}."]
        lines += [f"Columns, each with a value: {'; '.join(shown)}."] * (columns > 0)
        with speaking(ENGLISH):
            lines += [f"- {note}" for note in (self.reading.notes if self.reading else ())]
        return "\n".join(lines)


def how_to_use(tables: Mapping[str, Table]) -> str:
    has_notes = any(table.reading and table.reading.notes for table in tables.values())
    use = f"Use query_tables, or rows = load_table({quoted(next(iter(tables)))}) in run_python."
    return f"{use} {_ADVICE}" if has_notes else use


async def store_table(files: Files, name: str, columns: Sequence[str], rows: Rows) -> str:
    """Describes the stored table for the model."""
    table = Table(await asyncio.to_thread(json_lines, columns, rows))
    name = await table.store(files, name)
    return f"{table.describe(name)} {how_to_use({name: table})}"


async def table_names(files: Files) -> list[str]:
    return [file.name.removeprefix(TABLES) for file in await files.list() if file.name.startswith(TABLES)]


async def table_named(files: Files, asked: str) -> str:
    """The table of that name, or the only one with it in its name. Raises ValueError."""
    names = await table_names(files)
    matches = [asked] if asked in names else [name for name in names if asked.casefold() in name.casefold()]
    if len(matches) != 1:
        raise ValueError(f"name one of these tables: {names}" if names else "this thread has no tables")
    return matches[0]


async def reading_of(files: Files, name: str) -> Reading | None:
    stored = await files.read(READINGS + name)
    return Reading.load(stored) if stored else None


async def note_use(files: Files, name: str, turn: int) -> None:
    """Records that this turn's answer may rest on the table. The record outlasts a crash."""
    await files.write(f"{USED}{turn}/{name}", b"", replace=True)


async def use_table(files: Files, name: str, turn: int) -> Table:
    await note_use(files, name, turn)
    return Table(await files.read(TABLES + name) or b"", await reading_of(files, name))


async def assumptions(files: Files, turn: int) -> list[str]:
    """For the person: a line about each file's table that the turn has used."""
    prefix, lines = f"{USED}{turn}/", []
    for file in await files.list() if files.holds(prefix) else ():
        name = file.name.removeprefix(prefix)
        if name != file.name and (reading := await reading_of(files, name)):
            used = tr("table.used", count=reading.rows, name=name)
            lines.append(tr("table.between_notes").join([used, *map(str, reading.notes)]))
    return lines
