"""A CSV file as a grid."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise

from graphs.catalogue import Phrase
from graphs.content.documents import Unreadable
from graphs.content.documents.text import decode
from graphs.content.tables.grid import Grid

_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\n')  # Excel's way of naming the delimiter
_ONE_COLUMN = re.compile(r"[^\n]*+(\n-?[0-9.]*+,?[0-9]*+)++")
_ROWS_SAMPLED = 50


def csv_grid(content: bytes, encoding: str | None = None, delimiter: str | None = None) -> Grid:
    text, guessed = decode(content, encoding)
    notes = [Phrase("table.encoding", {"encoding": guessed})] if guessed else []
    if named := _SEPARATOR_LINE.match(text):
        delimiter, text = delimiter or named[1], text[named.end() :]
    delimiter = delimiter or delimiter_of(text)
    return Grid(notes=notes, delimiter=delimiter).fill(csv_rows(text, delimiter))


def delimiter_of(text: str) -> str:
    """The one that cuts the most rows to one width. csv.Sniffer is misled by titles and decimal commas."""
    start = text[:100_000]

    def fit(delimiter: str) -> int:
        widths = _widths(start, delimiter)
        if delimiter == "," and widths[:1] == [1] and _ONE_COLUMN.fullmatch(start[:500]):
            return -1  # one column of numbers with decimal commas
        return max(Counter(width for width in widths if width > 1).values(), default=0)

    return max("\t;,|", key=fit)


def csv_rows(text: str, delimiter: str) -> Iterator[list[str]]:
    csv.field_size_limit(max(len(text) + 1, csv.field_size_limit()))  # it holds for the whole process
    if '"' not in text:
        return _reader(_lines(text), delimiter)
    return _quoted_rows(text, delimiter)


def _quoted_rows(text: str, delimiter: str) -> Iterator[list[str]]:
    """A lone quotation mark is a ditto mark where that gives its row the usual width."""
    lone = _lone_mark(delimiter)
    usual = max(Counter(_widths(text[:100_000], delimiter)).most_common(1), default=(0, 0))[0]
    begins_row, has_ended = True, False

    def fits(line: str) -> bool:
        return len(next(_reader([lone.sub('""""', line)], delimiter), ())) == usual

    def lines() -> Iterator[str]:
        nonlocal begins_row, has_ended
        for line, following in pairwise(chain(_lines(text), [""])):
            if begins_row and '"' in line and lone.search(line) and fits(line):
                # At the end of a line it may as well open a cell that begins with a line break.
                opens_a_cell = line.rstrip().endswith('"') and following.strip() and not fits(following)
                line = line if opens_a_cell else lone.sub('""""', line)
            begins_row = False
            yield line
        has_ended = True

    for number, row in enumerate(_reader(lines(), delimiter), 1):
        if has_ended:
            raise Unreadable(Phrase("document.open_quote", {"row": number}))
        yield row
        begins_row = True


def _lone_mark(delimiter: str) -> re.Pattern[str]:
    other = f"[^{re.escape(delimiter)}\n]"
    return re.compile(f'(?<!{other}) *" *(?!{other})')


def _widths(text: str, delimiter: str) -> list[int]:
    rows = _reader(_lines(_lone_mark(delimiter).sub("", text)), delimiter)
    return [len(row) for row in islice(rows, _ROWS_SAMPLED) if row]


def _reader(lines: Iterable[str], delimiter: str) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True)


def _lines(text: str) -> Iterable[str]:
    # StringIO would hold four bytes for each character.
    return io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8", newline="\n")
