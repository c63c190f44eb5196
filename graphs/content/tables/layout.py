"""Where the tables are on a sheet, and which row is each one's header."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby, islice, pairwise

from graphs.content.tables.columns import usual_kind
from graphs.content.tables.grid import Grid, column_index, letters
from graphs.content.tables.values import is_label, is_value

MAX_TABLES = 30  # on one sheet

_ROWS_SAMPLED = 60
_UNIT = re.compile(r"[-$€£¥%]|USD|EUR|GBP|kg|km|pcs|\[\D+\]|\(\D+\)")
_CELLS = re.compile(r"([A-Z]{1,3})([1-9][0-9]*):([A-Z]{1,3})([1-9][0-9]*)?", re.IGNORECASE)


@dataclass(frozen=True)
class Area:
    """A rectangle of a grid."""

    rows: range
    columns: range

    @classmethod
    def named(cls, cells: str, grid: Grid) -> "Area":
        """From a range such as B3:F40. Without the last number it reaches the sheet's end."""
        if not (found := _CELLS.fullmatch(cells.strip())):
            raise ValueError(f"{cells} is not a range such as A3:F40")
        rows = range(int(found[2]) - 1, min(int(found[4] or grid.height), grid.height))
        columns = range(column_index(found[1]), min(column_index(found[3]) + 1, grid.width))
        if not (rows and columns):
            raise ValueError(
                f"{cells} is outside the sheet's cells, {cls(range(grid.height), range(grid.width))}"
            )
        return cls(rows, columns)

    def __str__(self) -> str:
        return f"{letters(self.columns[0])}{self.rows[0] + 1}:{letters(self.columns[-1])}{self.rows[-1] + 1}"

    def cells(self, grid: Grid, row: int) -> list[str]:
        return grid.row(row)[self.columns.start : self.columns.stop]

    def first_rows(self, grid: Grid, count: int = _ROWS_SAMPLED) -> dict[int, list[str]]:
        """Those that hold anything, by their indexes."""
        rows = ((row, self.cells(grid, row)) for row in self.rows if row not in grid.blank_rows)
        return dict(islice(((row, cells) for row, cells in rows if any(cells)), count))


def find_areas(grid: Grid) -> list[Area]:
    """An area for each table, with the titles above it and the remarks below."""
    whole = Area(range(grid.height), range(grid.width))
    stacked = _stacked(grid, whole)
    return [area for each in stacked for area in _side_by_side(grid, each)][:MAX_TABLES]


def _stacked(grid: Grid, whole: Area) -> list[Area]:
    """After an empty row, a new header begins a new table."""
    gaps = [row + 1 for row in sorted(grid.blank_rows) if row + 1 not in grid.blank_rows]
    tops, header, titles_from = [0], None, None
    for start, stop in pairwise([0, *gaps, grid.height]):
        block = replace(whole, rows=range(start, stop))
        rows = block.first_rows(grid, 8)
        own = _certain_header(rows) if len(rows) > 1 and (header or not _is_preamble(rows)) else None
        if own is None:
            is_title = header is not None and len(rows) == 1 and _filled(*rows.values()) == 1
            titles_from = start if is_title else None
            continue
        is_titled = titles_from is not None or own != min(rows)
        if header is not None and (rows[own] != header or is_titled) and len(tops) < MAX_TABLES:
            tops.append(start if titles_from is None or own != min(rows) else titles_from)
        header, titles_from = rows[own], None
    return [replace(whole, rows=range(top, end)) for top, end in pairwise([*tops, grid.height])]


def _side_by_side(grid: Grid, area: Area) -> Iterator[Area]:
    """An empty column may only space one table out. Between two, each has labels and rows of its own."""
    sample = area.first_rows(grid).values()
    used = [any(cells[place] for cells in sample) for place in range(len(area.columns))]
    runs = [list(run) for is_used, run in groupby(area.columns, lambda place: used[place]) if is_used]
    parts = [replace(area, columns=range(run[0], run[-1] + 1)) for run in runs]
    if len(parts) < 2 or not all(len(part.columns) > 1 and _has_labels(grid, part) for part in parts):
        yield area
        return
    for left, right in pairwise([*(part.columns.start for part in parts), grid.width]):
        yield replace(area, columns=range(left, right))


def _has_labels(grid: Grid, area: Area) -> bool:
    rows = area.first_rows(grid)
    header = _certain_header(rows)
    return header is not None and usual_kind([c[0] for row, c in rows.items() if row > header]) != "number"


def find_header(grid: Grid, area: Area) -> int:
    rows = area.first_rows(grid)
    gap = next((row for above, row in pairwise(rows) if row > above + 1), 0)
    above, below = ({r: cells for r, cells in rows.items() if (r < gap) == side} for side in (True, False))
    for candidates in [below, rows] if _is_preamble(above) else [rows]:
        if (header := _certain_header(candidates)) is not None:
            return header
    usual = sorted(map(_filled, rows.values()))[len(rows) // 2]
    for row, cells in rows.items():
        has_empty_corner = usual == 2 and not cells[0]
        if not _is_field(cells) and (_filled(cells) * 2 > usual or has_empty_corner):
            return row
    return min(rows)


def _certain_header(rows: dict[int, list[str]]) -> int | None:
    """The last row before the data that has a label over each column of numbers or dates."""
    body = list(rows.values())[len(rows) // 2 :]
    kinds = [usual_kind(cells) for cells in zip(*body, strict=True)]
    valued = [place for place, kind in enumerate(kinds) if kind in ("number", "date")]
    usual, header = sorted(map(_filled, body))[len(body) // 2] if body else 0, None
    for row, cells in rows.items() if valued else ():
        has_empty_corner = usual == 2 and not cells[0] and header is None
        is_narrow = _filled(cells) * 2 < usual or (_filled(cells) < min(usual, 2) and not has_empty_corner)
        if is_narrow or _is_field(cells) or is_units(cells):
            continue
        over = [cells[place] for place in valued]
        if any(map(is_value, over)):
            if header is not None:
                return header
            if _filled(cells) > 2 or usual > 2:
                return None  # above two columns, a line such as "Year, 2026" looks like data
        elif sum(map(is_label, over)) * 2 >= len(over) and (header is None or _outranks(cells, rows[header])):
            header = row
    return None


def _outranks(cells: list[str], above: list[str]) -> bool:
    """Below a full header of three names or more, a row without numbers is a record."""
    return cells != above and (_filled(cells) > _filled(above) or _filled(cells) == _filled(above) == 2)


def _is_preamble(rows: dict[int, list[str]]) -> bool:
    """A few lines such as "Company, Acme" and "Year, 2026", which are too little for a table."""
    with_values = sum(any(map(is_value, cells)) for cells in rows.values())
    return len(rows) < 8 and with_values < 2 and all(_filled(cells) <= 2 for cells in rows.values())


def is_units(cells: list[str]) -> bool:
    return all(_UNIT.fullmatch(cell) for cell in cells if cell)


def _is_field(cells: list[str]) -> bool:
    """Such as "Company:, Acme" above a table."""
    first, *others = filter(None, cells)
    return first.endswith((":", "：")) and not any(cell.endswith((":", "：")) for cell in others[:1])


def _filled(cells: list[str]) -> int:
    return len(cells) - cells.count("")
