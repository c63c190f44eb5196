"""Reads the tables of a file, and writes down what that left out, assumed and doubts. For a child process."""

import csv
import io
import json
import re
from array import array
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from itertools import compress, count
from operator import contains

from graphs.catalogue import Phrase
from graphs.content.documents import Unreadable, suffix_of
from graphs.content.tables import columns
from graphs.content.tables.cells import SEPARATOR, Cells
from graphs.content.tables.columns import Column, Kind
from graphs.content.tables.csv_files import csv_grid
from graphs.content.tables.grid import Grid, letters, shown
from graphs.content.tables.layout import Area, find_areas, find_header, is_units
from graphs.content.tables.rows import distinct, sql_type, transposed
from graphs.content.tables.stored import Corrections, Reading, Table
from graphs.content.tables.totals import Amounts, find_totals
from graphs.content.tables.values import MARKS, is_label, is_value, number
from graphs.content.tables.workbooks import ods_grids, xls_grids, xlsx_grids
from graphs.text import one_line

WORKBOOKS: dict[str, Callable[[bytes], list[Grid]]] = {
    ".xlsx": xlsx_grids,
    ".xlsm": xlsx_grids,
    ".xls": xls_grids,
    ".ods": ods_grids,
}
SUFFIXES = (".csv", ".tsv", *WORKBOOKS)

_ROWS_NAMED = 4
_MAX_REMARKS = 20


def read_grids(file: str, content: bytes, corrections: Corrections) -> list[Grid]:
    if read := WORKBOOKS.get(suffix_of(file)):
        grids = read(content)
    else:
        grids = [csv_grid(content, corrections.encoding, corrections.delimiter)]
    if all(grid.is_empty for grid in grids):
        raise Unreadable(Phrase("document.no_cells"))
    return [grid for grid in grids if not grid.is_empty]


def read_tables(file: str, content: bytes) -> dict[str, Table]:
    """By the names that they are to have."""
    tables, grids = {}, read_grids(file, content, Corrections())
    for grid in grids:
        name = f"{file}: {one_line(grid.name, 31)}" if len(grids) > 1 else file
        for place, area in enumerate(find_areas(grid), 1):
            table = _Reader(grid, area, Reading(file, grid.name)).read()
            tables[f"{name} #{place}" if place > 1 else name] = table
    return tables


def read_again(content: bytes, reading: Reading) -> Table:
    """With the reading's corrections."""
    grid = _grid_of(content, reading)
    try:
        cells = reading.corrections.cells or reading.area
        return _Reader(grid, Area.named(cells, grid) if cells else find_areas(grid)[0], reading).read()
    except ValueError as error:
        raise Unreadable(str(error)) from None


def show_cells(content: bytes, reading: Reading, first: int, rows: int) -> tuple[int, list[list[str]]]:
    """The sheet's height, and its cells from that row on, under their columns' letters."""
    grid = _grid_of(content, reading)
    numbers = range(first, min(first + rows, grid.height + 1))
    header = ["row", *map(letters, range(grid.width))]
    return grid.height, [header, *([str(n), *map(shown, grid.row(n - 1))] for n in numbers)]


def workbook_as_text(file: str, content: bytes) -> str:
    """Each sheet's cells as CSV, under its name."""
    out = io.StringIO()
    for grid in read_grids(file, content, Corrections()):
        out.write(f"# Sheet: {grid.name}\n")
        csv.writer(out, lineterminator="\n").writerows(map(shown, grid.row(n)) for n in range(grid.height))
        out.writelines(f"# {note}\n" for note in grid.notes)
    return out.getvalue()


def _grid_of(content: bytes, reading: Reading) -> Grid:
    grids = read_grids(reading.file, content, reading.corrections)
    return next((grid for grid in grids if one_line(grid.name, 31) == one_line(reading.sheet, 31)), grids[0])


class _Reader:
    """Reads one area. Columns are taken from the grid one at a time, which keeps memory low."""

    def __init__(self, grid: Grid, area: Area, reading: Reading) -> None:
        self._grid, self._area, self._reading, self._given = grid, area, reading, reading.corrections
        self._notes = list(grid.notes)
        if not (first := area.first_rows(grid, 1)):
            raise ValueError(f"{area} is empty")
        self._header = min(first) if self._given.cells else find_header(grid, area)
        self._body = range(self._header + self._given.has_header, area.rows.stop)
        self._titles = area.cells(grid, self._header) if self._given.has_header else [""] * len(area.columns)
        self._kept = {number - 1 for number in self._given.keep_rows}
        self._out: set[int] = set()  # of the body
        self._kinds: dict[int, Kind | None] = {}  # of the columns that hold anything

    def read(self) -> Table:
        if wrong := [n for n in (*self._given.keep_rows, *self._given.drop_rows) if n - 1 not in self._body]:
            raise ValueError(f"row {wrong[0]} is not among rows {self._body.start + 1} to {self._body.stop}")
        self._note_rows(
            "above",
            [*replace(self._area, rows=range(self._area.rows[0], self._header)).first_rows(self._grid)],
        )
        self._leave_out("dropped", [number - 1 for number in self._given.drop_rows])
        self._leave_out_furniture()
        self._leave_out_totals()
        names = distinct([shown(self._title(place)) or self._unnamed(place) for place in self._kinds])
        if unknown := self._given.types.keys() - set(names):
            raise ValueError(f"there is no column {min(unknown)}. The columns are {', '.join(names)}")
        self._note_doubts()
        lines, types = self._typed(dict(zip(self._kinds, names, strict=True)))
        cells = str(Area(range(self._header, self._area.rows.stop), self._area.columns))
        reading = replace(self._reading, area=str(self._area), cells=cells, types=types, notes=self._notes)
        return Table(transposed(lines), replace(reading, rows=len(self._body) - len(self._out)))

    def _title(self, place: int) -> str:
        return self._titles[place - self._area.columns.start]

    def _unnamed(self, place: int) -> str:
        return "" if self._given.has_header else letters(place)

    def _cells(self, place: int) -> Cells:
        """Of the rows that are not left out."""
        return self._grid.column(place, self._body, self._out)

    def _leave_out_furniture(self) -> None:
        """Empty rows, units under the header, and the header again on each printed page."""
        grid, area, body = self._grid, self._area, self._body
        first = next((place for place in area.columns if self._title(place)), area.columns[0])
        cells = grid.column(first, body)
        for row in sorted(body[at] for cell in {"", self._title(first)} for at in cells.places_of(cell)):
            if row in grid.blank_rows or not any(found := area.cells(grid, row)) or found == self._titles:
                self._out.add(row)
        under = replace(area, rows=body).first_rows(grid, 1)
        self._leave_out("units", [row for row, found in under.items() if is_units(found)])

    def _leave_out_totals(self) -> None:
        rows: Sequence[int] = [row for row in self._body if row not in self._out] if self._out else self._body
        amounts, shares, stands_out = list[Amounts](), list[Amounts](), set[int]()
        has_labels = False
        for place in self._area.columns:
            cells = self._cells(place)
            kind, empty = columns.usual_kind(cells.sample()), cells.places_of("")
            if kind or self._title(place):
                self._kinds[place] = kind
            stands_out.update(empty if len(empty) * 2 <= len(rows) else ())
            if kind == "number":
                column, is_share, labels = _amounts(cells, self._given.decimal_mark)
                (shares if is_share else amounts).append(column)
                stands_out.update(labels)
            elif kind == "date" and not cells.all_match(columns.ISO_DATE):
                labels = [at for at, cell in enumerate(cells) if not cell[-1:].isdigit() and is_label(cell)]
                stands_out.update(labels)
            elif kind == "text" and not has_labels:
                has_labels = True
                stands_out.update(_extended_labels(list(cells)))
        if summing := self._grid.summing_rows:
            stands_out.update(at for at, row in enumerate(rows) if row in summing)
        totals = find_totals(amounts or shares, stands_out)
        sure, doubtful, large = ({rows[at] for at in found} for found in vars(totals).values())
        self._leave_out("totals", sure)
        self._leave_out("below", self._remarks(rows, amounts or shares))
        unexplained = {row for row in summing if row in self._body} - self._out - doubtful
        self._note_rows("doubtful", doubtful - self._kept)
        self._note_rows("large", (large | unexplained) - self._kept)

    def _remarks(self, rows: Sequence[int], amounts: Sequence[Amounts]) -> list[int]:
        """Lines such as "Exported today", as opposed to a last record that has only its name filled in."""
        grid, area, last = self._grid, self._area, len(rows) - 1
        trailing: list[int] = []
        for at in range(last, max(last - _MAX_REMARKS, 0), -1):
            cells = [cell for cell in area.cells(grid, rows[at]) if cell]
            is_short = len(cells) == 1 or (len(cells) == 2 and cells[0].endswith((":", "：")))
            if not is_short or is_value(cells[0]) or any(at not in a.empty for a in amounts):
                break
            trailing.insert(0, rows[at])
        model = next(filter(None, area.cells(grid, rows[0])), "") if rows else ""
        for at, row in enumerate(trailing if len(self._kinds) > 1 else []):
            label = next(filter(None, area.cells(grid, row)))
            is_wordy = is_value(model) or len(label.split()) > len(model.split()) + 1
            if row - 1 in self._out or not label[-1].isalnum() or is_wordy:
                return trailing[at:]
        return []

    def _note_doubts(self) -> None:
        grid, area = self._grid, self._area

        def is_used(row: int) -> bool:
            return row in self._body and row not in self._out

        self._note_rows("hidden", filter(is_used, grid.hidden_rows))
        self._note_rows(
            "unsaved", (r for r, place in grid.unsaved if r in self._body and place in area.columns)
        )
        if hidden := [shown(self._title(p)) or letters(p) for p in self._kinds if p in grid.hidden_columns]:
            self._notes.append(Phrase("table.hidden_columns", {"names": one_line(", ".join(hidden), 100)}))
        named = [place for place in self._kinds if self._title(place)]
        if grid.delimiter and named and named[-1] + 1 in self._kinds:
            extra = grid.column(named[-1] + 1, self._body)
            self._note_rows("shifted", filter(is_used, compress(self._body, extra)))
        values = [shown(title) for title in self._titles if title and is_value(title)]
        if not self._given.cells and any(not re.fullmatch(r"(19|20)\d\d", title) for title in values):
            self._note_rows("header", [self._header])
        if grid.has_drawings:
            self._notes.append(Phrase("table.drawings"))

    def _typed(self, names: dict[int, str]) -> tuple[dict[str, Cells], dict[str, str]]:
        """What one column settles, such as the decimal mark, holds for those that leave it open."""
        lines, types, notes = dict.fromkeys(names.values(), Cells([])), dict.fromkeys(names.values(), ""), []
        settled: dict[str, set[str]] = {"number": set(), "date": set()}

        def take(place: int, column: Column) -> None:
            lines[names[place]] = column.values
            types[names[place]] = sql_type(column.values, column.kind) + f" in {column.unit}" * bool(
                column.unit
            )
            notes.append((place, column.note))

        left_open = []
        for place, name in names.items():
            cells = self._cells(place)
            readings, kind = self._readings(place, name, cells), self._kinds[place]
            if readings and not columns.agree(readings):
                left_open.append(place)
                continue
            if len(readings) == 1 and kind:
                settled[kind].update(readings)
            take(place, self._column(place, name, cells, readings, settled))
        for place in left_open:
            cells = self._cells(place)
            take(
                place,
                self._column(place, names[place], cells, self._readings(place, names[place], cells), settled),
            )
        self._note_columns(
            [(names[place], note) for place, note in sorted(notes, key=lambda n: n[0]) if note]
        )
        return lines, types

    def _readings(self, place: int, name: str, cells: Cells) -> dict[str, Cells]:
        kind, order = self._kinds[place], self._given.date_order
        if name in self._given.types or not any(cells):
            return {}
        if kind == "date":
            orders = [order] if order else ["dmy", "mdy"]
            return columns.date_readings(cells, orders) or columns.date_readings(cells, ["ymd"] * (not order))
        return columns.number_readings(cells) if kind == "number" else {}

    def _column(
        self, place: int, name: str, cells: Cells, readings: dict[str, Cells], settled: dict[str, set[str]]
    ) -> Column:
        given, kind = self._given, self._kinds[place]
        if forced := given.types.get(name):
            is_text = forced == "text"
            return columns.text(cells) if is_text else columns.forced_numbers(name, cells, given.decimal_mark)
        if not readings:
            return columns.doubted_text(cells, kind, self._grid.delimiter, len(self._kinds))
        [agreed] = settled[kind] if kind and len(settled[kind]) == 1 else [None]
        if kind == "date":
            return columns.dates(cells, readings, given.date_order or agreed, said=not given.date_order)
        # Semicolons come from places that write a decimal comma, though not only from there.
        usual = None if self._grid.delimiter == ";" else "."
        mark = given.decimal_mark or agreed or usual
        return columns.numbers(name, cells, readings, mark, said=not given.decimal_mark)

    def _leave_out(self, why: str, rows: Collection[int]) -> None:
        gone = set(rows) - self._kept - self._out
        self._out |= gone
        self._note_rows(why, gone)

    def _note_rows(self, kind: str, rows: Iterable[int]) -> None:
        if not (found := sorted(set(rows))):
            return
        named = found if len(found) <= _ROWS_NAMED else [*found[: _ROWS_NAMED - 1], found[-1]]
        names = [f"{row + 1}{self._label(row)}" for row in named]
        names[-1:] = [f"… {names[-1]}"] if len(named) < len(found) else names[-1:]
        self._notes.append(Phrase(f"table.rows.{kind}", {"count": len(found), "rows": ", ".join(names)}))

    def _label(self, row: int) -> str:
        label = next(filter(is_label, self._area.cells(self._grid, row)), "")
        return f" ({one_line(label, 30)})" if label else ""

    def _note_columns(self, notes: Sequence[tuple[str, Phrase]]) -> None:
        """One note for each kind, with the first column's example, so that a wide table's stay short."""
        alike = defaultdict[str, list[tuple[str, Phrase]]](list)
        for name, note in notes:
            alike[note.code].append((one_line(name, 40), note))
        for (name, note), *others in alike.values():
            note = Phrase(note.code, {**note.values, "column": name})
            names = ", ".join(name for name, _ in others)
            self._notes.append(Phrase("table.likewise", {"note": note, "names": names}) if others else note)


def _amounts(cells: Cells, mark: str | None) -> tuple[Amounts, bool, list[int]]:
    """Also whether they are percentages, and the places of the cells that are labels."""
    if mark != "," and cells.all_match(columns.PLAIN_NUMBER):
        texts, is_share, labels = cells, False, []
    else:
        sample = cells.sample()
        mark = mark or max(MARKS, key=lambda each: sum(number(cell, each) is not None for cell in sample))
        known = {cell: number(cell, mark) for cell in set(cells)}
        texts = cells.map(lambda cell: found.json if (found := known[cell]) else "")
        is_share = any(found and found.unit == "%" for found in known.values())
        labels = [at for at, cell in enumerate(cells) if not known[cell] and is_label(cell)]
    places = max((len(text.partition(".")[2]) for text in texts.sample()), default=0)
    values, empty = array("d"), set(texts.places_of(""))
    for block in texts.filled_with("0").blocks:
        values.fromlist(json.loads(f"[{block.replace(SEPARATOR, ',')}]"))
    return Amounts(values, empty, min(places, 6)), is_share, labels


def _extended_labels(cells: Sequence[str]) -> list[int]:
    """Such as "North total" beside "North"."""
    after = compress(count(1), map(contains, cells[1:], cells))
    before = compress(count(), map(contains, cells, cells[1:]))
    return [
        *(at for at in after if cells[at - 1] not in ("", cells[at])),
        *(at for at in before if cells[at + 1] not in ("", cells[at])),
    ]
