"""CSV and Excel files as tables with typed columns. Meant for a child process."""

import csv
import io
import re
import unicodedata
import zipfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time
from decimal import Decimal
from itertools import islice, repeat, takewhile, zip_longest

from graphs.catalogue import Phrase
from graphs.content.documents import Unreadable
from graphs.content.documents.convert import decoded, office_file
from graphs.content.tables import Table, as_text
from graphs.text import one_line

MAX_CELLS = 3_000_000
MAX_SHEETS = 30

Row = list[object]

_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\n')  # Excel's way of naming the delimiter
_ONE_COLUMN = re.compile(r"[^\n]*+(\n-?[0-9.]*+,?[0-9]*+)++")
_TOTAL = re.compile(r"((grand |sub-?)?totals?|sum|summe|gesamt|合计|总计|小计|合計)[:：]?", re.IGNORECASE)
_NAMED_TOTAL = re.compile(
    r"^(sub-?)?totals?\b|\b(sub-?)?totals?:?$|(合计|总计|小计|汇总)[:：]?$", re.IGNORECASE
)
_MERGED = re.compile(rb'mergeCell ref="([A-Z]+[0-9]+:[A-Z]+[0-9]+)"')
_UNIT = re.compile(r"[-$€£¥%]|USD|EUR|GBP|kg|km|pcs|\[\D+\]|\(\D+\)")
_DATE_TITLE = re.compile(r"\bdate\b|日期", re.IGNORECASE)
_ROWS_SAMPLED = 50
_MAX_NOTES = 8

Cells = Sequence[object]

_MISSING = {"-", "–", "—", "n/a", "#n/a", "na", "nan", "null", "none"}
_CURRENCY = re.compile(r"(?:US|[ACR])?[$€£¥￥₹元]|USD|EUR|GBP|CHF|CNY|JPY")
_PLAIN = str.maketrans("−–’\xa0\u202f\u2009０１２３４５６７８９．，－％", "--'   0123456789.,-%")
_SIGNED = re.compile(r"\((.+)\)|-(.+)|(.+)-")
# A leading zero marks a code, such as a postcode, and not a quantity.
_DIGITS = {
    mark: re.compile(
        rf"(?=[{mark}]?[0-9])"
        rf"(0|[1-9][0-9]*|[1-9][0-9]{{0,2}}(?:[{group} '][0-9]{{3}})+{lakhs})?"
        rf"(?:[{mark}]([0-9]*))?([eE][-+]?[0-9]{{1,2}})?"
    )
    for mark, group, lakhs in ((".", ",", "|[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}"), (",", ".", ""))
}
_PHONE = re.compile(r"\+[0-9 ]{10,}")
_CODE = re.compile(r"0[0-9]+")
_DATE = re.compile(r"([0-9]{1,4}) ?[-/.年] ?([0-9]{1,2}) ?[-/.月] ?([0-9]{1,4})日?")
_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()  # noqa: SIM905
_NAMED_MONTH = re.compile(r"(?:([0-9]{1,2})[ -])?([a-z]{3})[a-z]{0,6}\.?[ -](?:([0-9]{1,2}),? )?([0-9]{4})")


@dataclass(frozen=True)
class Sheet:
    """One table found in a file. A CSV file's has no name."""

    name: str
    table: Table
    notes: list[str]  # what was left out or assumed


def from_csv(content: bytes) -> list[Sheet]:
    text = decoded(content)
    csv.field_size_limit(max(len(text) + 1, csv.field_size_limit()))  # it holds for the whole process
    if named := _SEPARATOR_LINE.match(text):
        delimiter, text = named[1], text[named.end() :]
    else:
        delimiter = max("\t;,|", key=lambda candidate: _fit(text[:100_000], candidate))
    try:
        rows = _filled(_reader(text, delimiter))
    except csv.Error:
        raise Unreadable(Phrase("document.open_quote")) from None
    if not rows:
        raise Unreadable(Phrase("document.no_cells"))
    # Semicolons come from places that write a decimal comma, though not only from there.
    return [_sheet("", rows, None if delimiter == ";" else ".")]


def from_excel(content: bytes) -> list[Sheet]:
    import openpyxl

    book = openpyxl.load_workbook(office_file(content), read_only=True, data_only=True)
    visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    if len(visible) > MAX_SHEETS:
        raise Unreadable(Phrase("document.too_many_sheets", {"limit": MAX_SHEETS}))
    sheets = []
    for sheet in visible:
        sheet.reset_dimensions()  # some programs state a wrong size
        # openpyxl knows of merged cells only where it holds the whole workbook in memory.
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            merged = _MERGED.findall(archive.read(sheet._worksheet_path))
        if rows := _filled(_unmerged(sheet.iter_rows(values_only=True), merged)):
            sheets.append(_sheet(sheet.title, rows, "."))
    if not sheets:
        raise Unreadable(Phrase("document.no_cells"))
    return sheets


def _unmerged(rows: Iterable[Sequence[object]], merged: list[bytes]) -> Iterator[Row]:
    """A label merged down several rows belongs to each. A merged number counts once."""
    from openpyxl.utils import range_boundaries

    ends: dict[int | None, dict[int, int]] = {}  # by first row, then by column
    for area in merged:
        left, top, right, bottom = range_boundaries(area.decode())
        if left and bottom and left == right:
            ends.setdefault(top, {})[left - 1] = bottom
    labels: dict[int, tuple[object, int]] = {}
    for number, raw in enumerate(rows, 1):
        row = list(raw)
        if any(cell is not None for cell in row):
            for place, (label, end) in labels.items():
                if number <= end:
                    row += [None] * (place + 1 - len(row))
                    row[place] = label
        for place, end in ends.get(number, {}).items():
            if place < len(row) and isinstance(row[place], str | datetime):
                labels[place] = (row[place], end)
        yield row


def _reader(text: str, delimiter: str) -> Iterator[list[str]]:
    """Raises csv.Error where an open quotation mark would swallow the rest of the file."""
    ended = False

    def lines() -> Iterator[str]:
        nonlocal ended
        yield from io.StringIO(text)
        ended = True

    for row in csv.reader(lines(), delimiter=delimiter, skipinitialspace=True):
        if ended:
            raise csv.Error
        yield row


def _fit(text: str, delimiter: str) -> int:
    """How many rows the delimiter cuts to one width. csv.Sniffer is misled by titles and decimal commas."""
    rows = islice(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True), _ROWS_SAMPLED)
    widths = [len(row) for row in rows if row]
    if delimiter == "," and widths[:1] == [1] and _ONE_COLUMN.fullmatch(text[:500]):
        return -1  # one column of numbers with decimal commas
    return max(Counter(width for width in widths if width > 1).values(), default=0)


def _cell(value: object) -> object:
    match value:
        case str():
            return value.replace("\xa0", " ").strip().strip("\u200b\ufeff") or None
        case float():
            return Decimal(f"{value:.15g}")  # the digits that Excel keeps
        case datetime() if value.time() == time():
            return value.date().isoformat()
        case None | int():
            return value
    return as_text(value)


def _filled(rows: Iterable[Sequence[object]]) -> list[Row]:
    """The rows that hold anything, without their trailing empty cells."""
    kept, width = [], 0
    for raw in rows:
        row = [_cell(value) for value in raw]
        while row and row[-1] is None:
            row.pop()
        if row:
            kept.append(row)
            width = max(width, len(row))
            if len(kept) * width > MAX_CELLS:
                raise Unreadable(Phrase("document.too_many_cells", {"limit": MAX_CELLS}))
    return kept


def _present(row: Row) -> Row:
    return [cell for cell in row if cell is not None]


def _header_index(rows: list[Row]) -> int:
    """Titles above a table fill few of its columns."""
    counts = [len(_present(row)) for row in rows[:_ROWS_SAMPLED]]
    usual = sorted(counts)[len(counts) // 2]
    width = sorted(map(len, rows[:_ROWS_SAMPLED]))[len(counts) // 2]
    first = next(place for place, row in enumerate(rows) if len(row) >= width)
    has_values = [any(map(_is_value, _present(row))) for row in rows[first : first + 2]]
    if has_values == [False, True] and counts[first] == width:
        return first  # whatever is above is narrower, as "Report:, Sales" is
    for place, count in enumerate(counts):
        # A table of two columns may leave its corner empty.
        if count * 2 > usual or (rows[place][0] is None and len(rows[place]) == usual == 2):
            return place
    return 0


def _is_total(row: Row) -> bool:
    label, *rest = _present(row)
    return bool(isinstance(label, str) and _TOTAL.fullmatch(label) and rest and all(map(_is_value, rest)))


def _names_a_total(row: Row) -> bool:
    """Such as "North Total", which may also be a product's name."""
    label, *rest = _present(row)
    return _is_total(row) or bool(_NAMED_TOTAL.search(str(label)) and any(map(_is_value, rest)))


def _ends_in_its_sum(header: Row, body: list[Row]) -> bool:
    """For a last row without a plain "Total", the arithmetic decides."""
    last, first_column = body[-1], header.index(_present(header)[0])
    unlabelled = not _present(last[: first_column + 1]) and all(map(_is_value, _present(last)))
    if len(body) < 3 or not (unlabelled or _names_a_total(last)):
        return False
    columns = [cells for cells in zip_longest(*body) if cells[-1] is not None]
    for column in _infer_types(columns, usual_mark="."):
        *above, total = column.values
        if isinstance(total, int | Decimal) and total:
            numbers = [Decimal(value) for value in above if isinstance(value, int | Decimal)]
            if sum(numbers, -Decimal(total)).copy_abs() < Decimal("0.005"):  # Excel sums in floats
                return True
    return False


def _shown(rows: list[Row]) -> str:
    return one_line(" / ".join(", ".join(map(as_text, _present(row))) for row in rows[:5]), 200)


def _is_remark(row: Row, first: Row) -> bool:
    """A line such as "Exported today", as opposed to a record that has only its name filled in."""
    if len(row) > 1 or _is_value(row[0]):
        return False
    return _is_value(first[0]) or len(str(row[0]).split()) > len(str(first[0]).split()) + 1


def _is_day_count(title: str, values: Sequence[object]) -> bool:
    days = (isinstance(value, int | Decimal) and 20_000 < value < 80_000 for value in values if value)
    return bool(_DATE_TITLE.search(title)) and any(values) and all(days)


def _parts(rows: list[Row]) -> tuple[Row, list[Row], list[str]]:
    """The header, the data, and notes on the rest."""
    place = _header_index(rows)
    header, body = rows[place], rows[place + 1 :]
    notes = [f"Left out above the header: {_shown(rows[:place])}"] if place else []
    body = [row for row in body if row != header]  # repeated on each printed page
    if body and all(_UNIT.fullmatch(str(cell)) for cell in _present(body[0])):
        notes.append(f"Left out a row of units under the header: {_shown([body.pop(0)])}")
    footer: list[Row] = []
    while len(body) > 1 and len(header) > 2 and _is_remark(body[-1], body[0]):
        footer.insert(0, body.pop())
    if len(body) > 1 and (_is_total(body[-1]) or _ends_in_its_sum(header, body)):
        footer.insert(0, body.pop())
    if footer:
        notes.append(f"Left out below the table: {_shown(footer)}")
    if totals := [row for row in body if _names_a_total(row)]:
        notes.append(f"These rows look like subtotals, which would count twice in a sum: {_shown(totals)}")
    if longer := [row for row in body if len(row) > len(header)]:
        notes.append(f"Some rows have more cells than the header, and may be shifted: {_shown(longer[:1])}")
    if any(map(_is_value, _present(header))):
        notes.append("The first row was taken as the header, but may be data.")
    return header, body, notes


def _sheet(name: str, rows: list[Row], usual_mark: str | None) -> Sheet:
    header, body, notes = _parts(rows)
    given = [column for column in zip_longest(header, *body) if any(cell is not None for cell in column)]
    names = [as_text(column[0]) for column in given]
    columns = _infer_types([column[1:] for column in given], usual_mark=usual_mark)
    for title, column in zip(names, columns, strict=True):
        subject = f'Column "{one_line(title, 60)}"'
        if column.note:
            notes.append(f"{subject} {column.note}.")
        elif _is_day_count(title, column.values):
            notes.append(f"{subject} seems to count days since 1899-12-30, as Excel does.")
        elif body and all(value is None for value in column.values):
            notes.append(f"{subject} is empty, or has formulas with no saved results.")
    table = Table.of(names, zip(*(column.values for column in columns), strict=True))
    return Sheet(name, table, notes[:_MAX_NOTES])


@dataclass(frozen=True)
class Column:
    """Cells converted to one type, with a note for the model where that took a guess."""

    values: Cells
    note: str = ""


def _infer_types(columns: Sequence[Cells], *, usual_mark: str | None) -> list[Column]:
    """Gives each column one type. What could mean two things stays text, with a note.

    `usual_mark` is the decimal mark to assume where no cell of the table settles it.
    """
    readings = [_readings(cells, _number, _DIGITS) for cells in columns]
    settled = {mark for reading in readings if len(reading) == 1 for mark in reading}
    mark = settled.pop() if len(settled) == 1 else usual_mark
    return [
        _numbers(cells, reading, mark) if reading else _dates(cells) or _text(cells)
        for cells, reading in zip(columns, readings, strict=True)
    ]


def _is_value(cell: object) -> bool:
    """Whether it is a number or a date, and so unlikely to be a column's name."""
    return not isinstance(cell, str) or bool(_DATE.match(cell)) or _is_number(cell)


def _is_number(cell: object) -> bool:
    return any(_number(cell, mark) is not None for mark in _DIGITS)


def _is_missing(cell: object) -> bool:
    return cell is None or (isinstance(cell, str) and cell.lower() in _MISSING)


def _number(cell: object, mark: str) -> int | Decimal | None:
    if not isinstance(cell, str):
        return cell if isinstance(cell, int | Decimal) and not isinstance(cell, bool) else None
    if len(cell) > 40 or _PHONE.fullmatch(cell):
        return None
    text = _CURRENCY.sub("", cell.translate(_PLAIN), count=1).strip()
    negative = _SIGNED.fullmatch(text)
    text = "".join(negative.groups("")) if negative else text.removeprefix("+")
    if not (match := _DIGITS[mark].fullmatch(text.removesuffix("%").strip())):
        return None
    whole, fraction, exponent = match.groups("")
    digits = "-" * bool(negative) + (re.sub(r"\D", "", whole) or "0")
    if text.endswith("%"):
        return Decimal(f"{digits}.{fraction}{exponent}").scaleb(-2)
    return Decimal(f"{digits}.{fraction}{exponent}") if fraction or exponent else int(digits)


def _readings(cells: Cells, read: Callable[[object, str], object], forms: Iterable[str]) -> dict[str, Cells]:
    """The cells' values in each form in which `read` takes them all."""
    readings: dict[str, Cells] = {}
    filled = [cell for cell in dict.fromkeys(cells) if not _is_missing(cell)]
    for form in forms:
        values = list(takewhile(lambda value: value is not None, map(read, filled, repeat(form))))
        if values and len(values) == len(filled):
            known = dict(zip(filled, values, strict=True))
            readings[form] = [known.get(cell) for cell in cells]
    return readings


def _numbers(cells: Cells, readings: dict[str, Cells], mark: str | None) -> Column:
    signs = {sign for cell in cells if isinstance(cell, str) for sign in _CURRENCY.findall(cell)}
    if len(signs) > 1:
        return Column(cells, f"is text, because it mixes currencies ({', '.join(sorted(signs))})")
    first, *others = readings.values()
    if not others or first == others[0]:
        return Column(first, f"is in {signs.pop()}" if signs else "")
    example, point, comma = next(row for row in zip(cells, first, *others, strict=True) if row[1] != row[2])
    if mark is None:
        return Column(cells, f'is text, because "{example}" may be {point} or {comma}: ask which')
    return Column(readings[mark], f'has "{example}", read as {point if mark == "." else comma}')


def _date(cell: object, order: str) -> str | None:
    text = str(cell).lower()
    if (named := _NAMED_MONTH.fullmatch(text)) and named[2] in _MONTHS:
        text, order = f"{named[4]}-{_MONTHS.index(named[2]) + 1}-{named[1] or named[3]}", "ymd"
    if not (match := _DATE.fullmatch(text)):
        return None
    parts = dict(zip(order, map(int, match.groups()), strict=True))
    try:
        return date(parts["y"], parts["m"], parts["d"]).isoformat() if parts["y"] >= 1000 else None
    except ValueError:
        return None


def _dates(cells: Cells) -> Column | None:
    readings = list(_readings(cells, _date, ("ymd", "dmy", "mdy")).values())
    if len(readings) > 1 and readings[-2] != readings[-1]:
        example, one, other = next(r for r in zip(cells, *readings[-2:], strict=True) if r[1] != r[2])
        return Column(cells, f'is as written, because "{example}" may be {one} or {other}: ask which')
    return Column(readings[0]) if readings else None


def _spellings(cells: Cells) -> str:
    """Two spellings of one label would split its total."""
    seen: dict[str, str] = {}
    for text in map(str, dict.fromkeys(cells)):
        first = seen.setdefault(unicodedata.normalize("NFKC", text).casefold().rstrip("."), text)
        if first != text:
            return f'has both "{one_line(first, 40)}" and "{one_line(text, 40)}", which may mean the same'
    return ""


def _text(cells: Cells) -> Column:
    filled = [cell for cell in cells if not _is_missing(cell)]
    sample = filled[:200]
    if sum(map(_is_number, sample)) * 2 <= len(sample):
        return Column(cells, _spellings(filled))
    odd = next((str(cell) for cell in filled if not _is_number(cell)), None)
    if odd is None:
        return Column(cells, "is text, because it mixes decimal points and decimal commas")
    if _CODE.fullmatch(odd):
        return Column(cells)
    return Column(cells, f'is not all numbers: it has "{one_line(odd, 40)}"')
