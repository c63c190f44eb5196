"""One cell's text as a number or a date, in the ways that people write them."""

import re
from datetime import date, datetime
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from graphs.content.tables.grid import TYPED

MARKS = (".", ",")
ORDERS = ("dmy", "mdy", "ymd")
MISSING = frozenset({"", "-", "–", "—", "n/a", "#n/a", "na", "nan", "null", "none"})

_PLAIN = str.maketrans("−–’\u202f\u2009０１２３４５６７８９．，－％（）", "--'  0123456789.,-%()")
_SIGN = r"(?:[A-Z]{1,2})?[$€£¥￥₹₩₽₺₴₪₫฿₱₦]|USD|EUR|GBP|CHF|CNY|JPY"
# Before a number, letters are mostly part of a name or a code, as in "Room 12". After it they are a unit.
_AMOUNT = re.compile(
    rf"(?P<open>[-+(])? ?(?P<before>{_SIGN}|(?:[A-Z]{{3}}|kr\.?|Fr\.|R[spM]?\.?)(?= ))? *(?P<inner>[-(])? *"
    r"(?P<digits>[0-9.,](?:[0-9.,' ]*[0-9.,])?(?:[eE][-+]?[0-9]{1,2})?)?(?P<close>[-)])? *"
    rf"(?P<after>%|{_SIGN}|[元円원]|(?<= )[^\W\d_]{{1,4}}\.?)?(?P<last>[-)])?"
)
# A leading zero marks a code, such as a postcode, and not a quantity. So does an exponent as in 12E3.
_DIGITS = {
    mark: re.compile(
        rf"(?=[{mark}]?[0-9])(?![0-9]+[eE][0-9])"
        rf"(0|[1-9][0-9]*|[1-9][0-9]{{0,2}}(?:[{group} '][0-9]{{3}})+{lakhs})?"
        rf"(?:[{mark}]([0-9]*))?([eE][-+]?[0-9]{{1,2}})?"
    )
    for mark, group, lakhs in ((".", ",", "|[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}"), (",", ".", ""))
}
_PHONE = re.compile(r"\+[0-9 ]{10,}")
_TIME = re.compile(
    r"(?:,? |t)([0-9]{1,2}):([0-9]{2})(?::([0-9]{2})(?:[.,]([0-9]{1,6})[0-9]*)?)? ?(?:([ap])\.?m\.?)?$"
)
_DATE = re.compile(r"([0-9]{1,4}) ?([-/.年]) ?([0-9]{1,2}) ?[-/.月] ?([0-9]{1,4})日?")
_YEAR_MONTH = re.compile(r"([0-9]{4})年([0-9]{1,2})月")
_NAMED_MONTH = re.compile(
    r"(?:([0-9]{1,2})(?:\.|st|nd|rd|th)?(?: de)?[ -])?([^\W\d]{3,12})\.?(?: de)?[ -]"
    r"(?:([0-9]{1,2})(?:st|nd|rd|th)?,? )?([0-9]{4}|[0-9]{2})"
)
_LANGUAGES = ("pl", "ru", "sv", "nl", "pt", "it", "es", "fr", "de", "en_GB", "en")


class Number(NamedTuple):
    """A cell's number as JSON, which keeps it exact, and its currency or other unit."""

    json: str
    unit: str


def number(cell: str, mark: str) -> Number | None:
    """`mark` is the decimal mark."""
    if cell.startswith(TYPED):
        cell, mark = cell[1:], "."
    if len(cell) > 60 or _PHONE.fullmatch(cell) or not (found := _AMOUNT.fullmatch(cell.translate(_PLAIN))):
        return None
    parts = found.groupdict("")
    before, after = parts["before"], parts["after"]
    signs = "".join(parts[name] for name in ("open", "inner", "close", "last")).removeprefix("+")
    if (before and after) or not _is_unit(before, after):
        return None
    if not parts["digits"]:  # the accounting format shows zero as a dash beside the currency
        return (
            Number("0", before or after) if signs == "-" and (before or re.fullmatch(_SIGN, after)) else None
        )
    if signs not in ("", "-", "()") or not (digits := _DIGITS[mark].fullmatch(parts["digits"])):
        return None
    whole, fraction, exponent = digits.groups("")
    text = "-" * bool(signs) + (re.sub(r"\D", "", whole) or "0") + f".{fraction}" * bool(fraction)
    if exponent or after == "%":
        text = f"{Decimal(text + exponent).scaleb(-2 * (after == '%')):f}"
    return Number(text, before or after)


@cache
def _is_unit(before: str, after: str) -> bool:
    if re.fullmatch("[A-Z]{3}", before):
        from babel.numbers import is_currency

        return is_currency(before)
    return not after[:1].isalpha() or after.lower().rstrip(".") not in (*_months(), "am", "pm")


def moment(cell: str, order: str) -> str | None:
    """A date, with its time if it has one, in ISO form. `order` applies where the cell leaves it open."""
    if len(cell) > 50:
        return None
    text = cell.lower()
    clock = _TIME.search(text)
    try:
        day = _day(text[: clock.start()] if clock else text, order)
        if not (day and clock):
            return day.isoformat() if day else None
        hour = int(clock[1]) % 12 + 12 * (clock[5] == "p") if clock[5] else int(clock[1])
        rest = int(clock[2]), int(clock[3] or 0), int((clock[4] or "").ljust(6, "0"))
        return datetime.combine(day, datetime.min.time().replace(hour, *rest)).isoformat()
    except ValueError:
        return None


def _day(text: str, order: str) -> date | None:
    if found := _DATE.fullmatch(text):
        first, separator, second, third = found.groups()
        parts = dict(zip("ymd" if len(first) == 4 else order, (first, second, third), strict=True))
        is_version = separator == "." and len(parts["y"]) == 2 and min(len(first), len(second)) < 2
        if len(parts["y"]) not in (2, 4) or is_version:
            return None
        return date(_year(parts["y"]), int(parts["m"]), int(parts["d"]))
    if found := _YEAR_MONTH.fullmatch(text):
        return date(int(found[1]), int(found[2]), 1)
    if (found := _NAMED_MONTH.fullmatch(text)) and (month := _months().get(found[2])):
        day = found[1] or found[3]
        if day or len(found[4]) == 4:  # "Mar-26" may be a month or a day
            return date(_year(found[4]), month, int(day or 1))
    return None


def _year(digits: str) -> int:
    """Two digits count as Excel's do."""
    year = int(digits)
    return year if len(digits) == 4 else year + (2000 if year < 50 else 1900)


@cache
def _months() -> dict[str, int]:
    from babel.dates import get_month_names

    return {"mrz": 3} | {  # Excel's German, which differs from Unicode's
        name.lower().rstrip("."): month
        for language in _LANGUAGES
        for width in ("wide", "abbreviated")
        for context in ("format", "stand-alone")
        for month, name in get_month_names(width, context, language).items()
    }


def is_number(cell: str) -> bool:
    return any(number(cell, mark) for mark in MARKS)


def is_date(cell: str) -> bool:
    return any(moment(cell, order) for order in ORDERS)


def is_value(cell: str) -> bool:
    """Whether it is a number or a date, and so unlikely to be a label."""
    return cell.startswith(TYPED) or is_number(cell) or is_date(cell)


def is_label(cell: str) -> bool:
    return cell.lower() not in MISSING and not is_value(cell)
