"""Rows as Markdown, CSV or a workbook. In a file, text stays text and never becomes a formula."""

import csv
import io
import json
import math
import re
from collections.abc import Sequence
from datetime import date, datetime
from decimal import Decimal

from graphs.content.documents import Unreadable, suffix_of
from graphs.content.documents.text import decode
from graphs.content.tables.csv_files import csv_rows, delimiter_of
from graphs.content.tables.rows import Rows, as_text
from graphs.content.tables.values import number
from graphs.text import one_line, shorten

SHOWN_CHARACTERS = 6_000
MAX_WORKBOOK_ROWS = 1_048_576  # Excel's limits
MAX_CELL_CHARACTERS = 32_767

_FORMULA = re.compile(r"[\t\r\n]|\s*+[=+\-@＝＋－＠]")
_NEGATIVE_NUMBER = re.compile(r"-[$€£¥]?[0-9][0-9.,' ]*+[%$€£¥]?")
_EXACT = 10**15  # Excel keeps 15 digits


def to_file(name: str, columns: Sequence[str], rows: Rows) -> bytes:
    """A workbook if the name ends in .xlsx, and otherwise CSV. For a child process."""
    return (to_xlsx if suffix_of(name) == ".xlsx" else to_csv)(columns, rows)


def lines_to_file(suffix: str, lines: str) -> bytes:
    """From the rows that a model's code gives: JSON lines, in which a Decimal is {"decimal": digits}."""

    def exact(given: dict[str, str]) -> object:
        return Decimal(given["decimal"]) if given.keys() == {"decimal"} else given

    columns, *rows = (json.loads(line, object_hook=exact) for line in lines.split("\n"))
    return to_file(f"rows{suffix}", columns, rows)


def to_csv(columns: Sequence[str], rows: Rows) -> bytes:
    return _csv([columns, *rows], ",")


def _csv(rows: Rows, delimiter: str) -> bytes:
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter).writerows(map(escape_formula, row) for row in rows)
    return out.getvalue().encode("utf-8-sig")  # without the mark, Excel guesses the encoding


def escape_formula(value: object) -> str:
    """A cell's text, escaped against formula injection."""
    text = as_text(value)
    is_number = isinstance(value, int | float | Decimal) or _NEGATIVE_NUMBER.fullmatch(text)
    return f"'{text}" if _FORMULA.match(text) and not is_number and text.strip() != "-" else text


def without_formulas(name: str, content: bytes) -> bytes:
    """A file that is fit to post. A CSV file that needs no escaping stays as it is."""
    if suffix_of(name) not in (".csv", ".tsv"):
        return content
    text = decode(content)[0]
    delimiter = "\t" if suffix_of(name) == ".tsv" else delimiter_of(text)
    if all(escape_formula(cell) == cell for row in csv_rows(text, delimiter) for cell in row):
        return content
    return _csv(csv_rows(text, delimiter), delimiter)


def csv_as_xlsx(text: str) -> bytes:
    """Only plain numbers become numbers: 00123 and 1,5 stay as they are written."""

    def typed(cell: str) -> object:
        return Decimal(cell) if (found := number(cell, ".")) and found.json == cell else cell

    columns, *rows = csv_rows(text, delimiter_of(text))
    return to_xlsx(columns, ([*map(typed, row)] for row in rows))


def to_xlsx(columns: Sequence[str], rows: Rows) -> bytes:
    import xlsxwriter

    out = io.BytesIO()
    with xlsxwriter.Workbook(out, {"in_memory": True, "remove_timezone": True}) as book:
        book.set_properties({"created": datetime.fromisoformat("2000-01-01")})  # the same bytes after a crash
        sheet, bold = book.add_worksheet(), book.add_format({"bold": True})
        day, moment = (book.add_format({"num_format": f"yyyy-mm-dd{end}"}) for end in ("", " hh:mm:ss"))
        for index, row in enumerate([columns, *rows]):
            if index == MAX_WORKBOOK_ROWS:
                raise Unreadable(f"A workbook holds {MAX_WORKBOOK_ROWS:,} rows. Make it a CSV file.")
            for place, value in enumerate(row):
                if isinstance(value, bool):
                    sheet.write_boolean(index, place, value)
                elif isinstance(value, int | float | Decimal) and math.fabs(value) < _EXACT:
                    sheet.write_number(index, place, value)
                elif isinstance(value, date) and value.year >= 1900:
                    sheet.write_datetime(index, place, value, moment if isinstance(value, datetime) else day)
                elif len(text := as_text(value)) > MAX_CELL_CHARACTERS:
                    raise Unreadable(f"A cell holds {MAX_CELL_CHARACTERS:,} characters. Make it a CSV file.")
                elif text:
                    sheet.write_string(index, place, text, None if index else bold)
        sheet.freeze_panes(1, 0)
        sheet.autofit(400)
    return out.getvalue()


def to_markdown(columns: Sequence[str], rows: Sequence[Sequence[object]], total: int) -> str:
    """For the model: as many of the rows as fit, and how many of `total` that is."""
    widest = max(SHOWN_CHARACTERS // max(len(columns) * len(rows), 1), 100)

    def line(row: Sequence[object]) -> str:
        cells = ("NULL" if value is None else one_line(as_text(value), widest) for value in row)
        escaped = " | ".join(cell.replace("|", "\\|") for cell in cells)
        return shorten(f"| {escaped} |", SHOWN_CHARACTERS + 4)

    lines: list[str] = []
    size = 0
    for text in map(line, rows):
        if lines and size + len(text) > SHOWN_CHARACTERS:
            break
        lines.append(text)
        size += len(text)
    if len(lines) < total:
        lines.append(f"\nThese are {len(lines)} of {total:,} rows.")
    return "\n".join([line(columns), line(["---"] * len(columns)), *(lines or ["\nNo rows."])])
