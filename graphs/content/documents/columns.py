"""Gives a column of cells one type. What could mean two things stays text, with a note."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from graphs.text import one_line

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
class Column:
    """Cells converted to one type, with a note for the model where that took a guess."""

    values: Cells
    note: str = ""


def infer_types(columns: Sequence[Cells], *, usual_mark: str | None) -> list[Column]:
    """`usual_mark` is the decimal mark to assume where no cell of the table settles it."""
    readings = [_number_readings(cells) for cells in columns]
    settled = {mark for reading in readings if len(reading) == 1 for mark in reading}
    mark = settled.pop() if len(settled) == 1 else usual_mark
    return [
        _numbers(cells, reading, mark) if reading else _dates(cells) or _text(cells)
        for cells, reading in zip(columns, readings, strict=True)
    ]


def is_value(cell: object) -> bool:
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


def _each(cells: Cells, read: Callable[[object], object]) -> Cells | None:
    """Every cell as `read` takes it, or None if it refuses one."""
    known: dict[object, object] = {}
    for cell in cells:
        if cell not in known and not _is_missing(cell):
            known[cell] = read(cell)
            if known[cell] is None:
                return None
    return [known.get(cell) for cell in cells] if known else None


def _number_readings(cells: Cells) -> dict[str, Cells]:
    readings = {mark: _each(cells, lambda cell, mark=mark: _number(cell, mark)) for mark in _DIGITS}  # type: ignore[misc]
    return {mark: values for mark, values in readings.items() if values}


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
    orders = ("ymd", "dmy", "mdy")
    readings = [found for order in orders if (found := _each(cells, lambda c, o=order: _date(c, o)))]  # type: ignore[misc]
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
