"""Gives a column one type. What could mean two things stays text, with a doubt that says why."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from json.encoder import encode_basestring
from typing import Literal

from graphs.catalogue import Phrase
from graphs.content.tables.cells import SEPARATOR, Cells
from graphs.content.tables.grid import TYPED, shown
from graphs.content.tables.values import MARKS, MISSING, Number, is_date, is_number, moment, number
from graphs.text import one_line

Kind = Literal["number", "date", "text"]

PLAIN_NUMBER = r"-?(?:0|[1-9][0-9]{0,59}+)(?:\.[0-9]++)?+"
ISO_DATE = r"[0-9]{4}-[0-9]{2}-[0-9]{2}(?:[T ][0-9]{2}:[0-9]{2}:[0-9]{2})?+"

_MAX_LABELS = 5000  # a column with more different texts holds no categories
_SETTLED_MARK = r"\.(?![0-9]{3}(?![0-9]))|[0-9]{4}\.|(?<![0-9])0\."
_TO_ESCAPE = r'["\\\x01-\x1f]'
_CODE = re.compile(r"0[0-9]+|[0-9]+E[0-9]+")
_DATE_TITLE = re.compile(r"\bdate\b|日期", re.IGNORECASE)
_TRUTH = {f"{TYPED}true": "true", f"{TYPED}false": "false", "": "null"}


@dataclass(frozen=True)
class Column:
    """A column's cells as JSON values."""

    values: Cells
    kind: Kind | Literal["boolean"]
    note: Phrase | None = None  # it lacks the column's name
    unit: str = ""


def usual_kind(cells: Iterable[str]) -> Kind | None:
    """What most of a sample's cells are, or None where all are empty."""
    filled = [*filter(None, cells)]
    sample = [cell for cell in filled if cell.lower() not in MISSING] or filled
    if not sample:
        return None
    tests: dict[Kind, Callable[[str], bool]] = {"number": is_number, "date": is_date}
    return next((kind for kind, test in tests.items() if sum(map(test, sample)) * 2 >= len(sample)), "text")


def number_readings(cells: Cells) -> dict[str, Cells]:
    """By each decimal mark with which every cell is a number, the values."""
    if cells.all_match(PLAIN_NUMBER):  # the usual case, which needs no look at each cell
        if not cells.any_has(r"\."):
            return dict.fromkeys(MARKS, cells.filled_with("null"))
        if cells.any_has(_SETTLED_MARK):
            return {".": cells.filled_with("null")}
    return _readings(cells, lambda cell, mark: (found := number(cell, mark)) and found.json, MARKS)


def date_readings(cells: Cells, orders: Iterable[str]) -> dict[str, Cells]:
    if cells.all_match(ISO_DATE) and _are_real_dates(cells):
        return dict.fromkeys(orders, _as_text(cells))
    return _readings(cells, lambda cell, order: (iso := moment(cell, order)) and f'"{iso}"', orders)


def _are_real_dates(cells: Cells) -> bool:
    try:
        return all(map(datetime.fromisoformat, filter(None, set(cells))))
    except ValueError:
        return False


def _readings(cells: Cells, read: Callable[[str, str], str | None], forms: Iterable[str]) -> dict[str, Cells]:
    readings, distinct = dict[str, Cells](), set(cells)
    for form in forms:
        known = {}
        for cell in distinct:
            if not (value := "null" if cell.lower() in MISSING else read(cell, form)):
                break
            known[cell] = value
        else:
            readings[form] = cells.map(known.__getitem__)
    return readings


def agree(readings: dict[str, Cells]) -> bool:
    first, *others = readings.values()
    return all(other == first for other in others)


def numbers(title: str, cells: Cells, readings: dict[str, Cells], mark: str | None, *, said: bool) -> Column:
    """`mark` is used where the cells leave it open. `said` is whether that needs a note."""
    form = mark if mark in readings else next(iter(readings))
    units = _units(cells, form)
    if len(units) > 1:
        return text(cells, Phrase("table.column.mixed_units", {"units": one_line(", ".join(units), 60)}))
    values, note = readings[form], None
    if not agree(readings):
        cell, point, comma = next(r for r in zip(cells, *readings.values(), strict=True) if r[1] != r[2])
        if mark is None:
            return text(cells, Phrase("table.column.open", {"cell": cell, "one": point, "other": comma}))
        if said:
            note = Phrase("table.column.read_as", {"cell": cell, "value": point if form == "." else comma})
    elif _DATE_TITLE.search(title) and all(20_000 < float(v) < 80_000 for v in values if v != "null"):
        note = Phrase("table.column.day_count", {})
    return Column(values, "number", note, units[0] if units else "")


def _units(cells: Cells, mark: str) -> list[str]:
    if cells.all_match(PLAIN_NUMBER):
        return []
    # Cells that differ only in their digits have the same unit.
    shapes = set(Cells([block.translate(str.maketrans("023456789", "1" * 9)) for block in cells.blocks]))
    return sorted({(number(shape, mark) or Number("", "")).unit for shape in shapes} - {""})


def forced_numbers(title: str, cells: Cells, mark: str | None) -> Column:
    """A column that is known to hold numbers. Its other cells become empty, and are counted."""
    form = mark or max(MARKS, key=lambda each: sum(number(cell, each) is not None for cell in cells.sample()))
    odd = [cell for cell in cells if cell.lower() not in MISSING and not number(cell, form)]
    unread = set(odd)
    kept = cells.map(lambda cell: "" if cell in unread else cell)
    column = numbers(title, kept, {form: number_readings(kept)[form]}, form, said=False)
    if column.kind == "text":
        return text(cells, column.note)
    note = Phrase("table.column.emptied", {"count": len(odd), "cell": _short(odd[0])}) if odd else None
    return Column(column.values, "number", note, column.unit)


def dates(cells: Cells, readings: dict[str, Cells], order: str | None, *, said: bool) -> Column:
    example = next(cell for cell in cells if cell.lower() not in MISSING)
    is_dotted = bool(re.match(r"[0-9]+\.", example))  # nobody who writes the month first writes dots
    form = order if order in readings else next(iter(readings))
    values, note = readings[form], None
    if not agree(readings):
        example, one, other = next(r for r in zip(cells, *readings.values(), strict=True) if r[1] != r[2])
        if order is None and not is_dotted:
            both = {"cell": example, "one": one.strip('"'), "other": other.strip('"')}
            return text(cells, Phrase("table.column.open", both))
    if said and not (agree(readings) and re.search("[0-9]{4}", example)):
        note = Phrase("table.column.read_as", {"cell": example, "value": moment(example, form)})
    return Column(values, "date", note)


def text(cells: Cells, note: Phrase | None = None) -> Column:
    return Column(_as_text(cells), "text", note)


def doubted_text(cells: Cells, kind: Kind | None, delimiter: str, width: int) -> Column:
    """A column that has no one reading as numbers or dates. `kind` is what most of its cells are."""
    distinct = dict.fromkeys(
        cells
        if kind != "text" or cells.any_has('"') or cells.any_has("\n")
        else islice(cells, _MAX_LABELS * 10)
    )
    if any(distinct) and distinct.keys() <= _TRUTH.keys():
        return Column(cells.map(_TRUTH.__getitem__), "boolean")
    if kind in ("number", "date"):
        fits = is_number if kind == "number" else is_date
        odd = next((cell for cell in distinct if cell.lower() not in MISSING and not fits(cell)), None)
        if odd is None:
            return text(cells, Phrase(f"table.column.mixed_{kind}s"))
        if _CODE.fullmatch(odd):
            return text(cells)
        return text(cells, Phrase(f"table.column.not_{kind}s", {"cell": _short(odd)}))
    if '"' in distinct:
        return text(cells, Phrase("table.column.ditto", {}))
    if delimiter and width > 1 and "\n" in "".join(distinct):
        swallowed = (cell for cell in distinct if "\n" in cell and cell.count(delimiter) >= width - 1)
        if cell := next(swallowed, None):
            return text(cells, Phrase("table.column.swallowed", {"cell": _short(cell)}))
    return text(cells, _spellings(distinct) if len(distinct) <= _MAX_LABELS else None)


def _spellings(labels: Iterable[str]) -> Phrase | None:
    """Two spellings of one label would split its total."""
    seen: dict[str, str] = {}
    for label in filter(None, labels):
        first = seen.setdefault(unicodedata.normalize("NFKC", label).casefold().rstrip("."), label)
        if first != label:
            return Phrase("table.column.spellings", {"one": _short(first), "other": _short(label)})
    return None


def _as_text(cells: Cells) -> Cells:
    if cells.any_has(_TO_ESCAPE) or cells.places_of(""):
        return cells.map(lambda cell: encode_basestring(shown(cell)) if cell else "null")
    return Cells(['"{}"'.format(block.replace(SEPARATOR, f'"{SEPARATOR}"')) for block in cells.blocks])


def _short(cell: str) -> str:
    return one_line(shown(cell), 40)
