"""A sheet's cells as they are."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice, zip_longest

from graphs.catalogue import Phrase
from graphs.content.documents import Unreadable
from graphs.content.tables.cells import SEPARATOR, Cells

MAX_CELLS = 12_000_000

TYPED = "\x01"  # begins a cell that a workbook holds as a number or a truth value, so no locale applies
_BLOCK = 4096  # rows


@dataclass
class Grid:
    """Rows and columns count from 0. Cells are text, and an empty one is ""."""

    name: str = ""  # a CSV file's has none
    delimiter: str = ""  # and only a CSV file has this
    height: int = 0
    width: int = 0
    blank_rows: set[int] = field(default_factory=set)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    summing_rows: set[int] = field(default_factory=set)  # they hold a formula that sums a column
    unsaved: list[tuple[int, int]] = field(default_factory=list)  # formulas without a result: row, column
    has_drawings: bool = False
    notes: list[Phrase] = field(default_factory=list)  # about the whole file
    _blocks: list[list[str]] = field(default_factory=list)  # of rows, each with a string for each column
    _open_block: tuple[int, list[tuple[str, ...]]] = (-1, [])

    @property
    def is_empty(self) -> bool:
        return len(self.blank_rows) == self.height

    def fill(self, rows: Iterable[Sequence[str]]) -> "Grid":
        remaining = iter(rows)
        while block := list(islice(remaining, _BLOCK)):
            self.width = max(self.width, *map(len, block))
            if (self.height - len(self.blank_rows) + sum(map(bool, block))) * self.width > MAX_CELLS:
                raise Unreadable(Phrase("document.too_many_cells", {"limit": MAX_CELLS}))
            columns = [_joined(cells) for cells in zip_longest(*block, fillvalue="")]
            columns = columns or [SEPARATOR * (len(block) - 1)]
            if Cells(columns[:1]).places_of(""):
                filled = map(any, zip(*(column.split(SEPARATOR) for column in columns), strict=True))
                self.blank_rows.update(row for row, has in enumerate(filled, self.height) if not has)
            self._blocks.append(columns)
            self.height += len(block)
        return self

    def row(self, index: int) -> list[str]:
        number, offset = divmod(index, _BLOCK)
        if self._open_block[0] != number:
            columns = (column.split(SEPARATOR) for column in self._blocks[number])
            self._open_block = (number, list(zip(*columns, strict=True)))
        cells = self._open_block[1][offset]
        return [*cells, *[""] * (self.width - len(cells))]

    def column(self, index: int, rows: range, without: Collection[int] = ()) -> Cells:
        blocks, broken = [], {row // _BLOCK for row in without}
        for number in range(rows.start // _BLOCK, (rows.stop - 1) // _BLOCK + 1):
            held = range(number * _BLOCK, min((number + 1) * _BLOCK, self.height))
            columns = self._blocks[number]
            block = columns[index] if index < len(columns) else SEPARATOR * (len(held) - 1)
            if number in broken or held[0] not in rows or held[-1] not in rows:
                pairs = zip(held, block.split(SEPARATOR), strict=True)
                cells = [cell for row, cell in pairs if row in rows and row not in without]
                blocks += [SEPARATOR.join(cells)] * bool(cells)
            else:
                blocks.append(block)
        return Cells(blocks)


def shown(cell: str) -> str:
    return cell.removeprefix(TYPED)


def letters(column: int) -> str:
    """A column's name in a spreadsheet: A for 0, AA for 26."""
    higher, last = divmod(column, 26)
    return (letters(higher - 1) if higher else "") + chr(ord("A") + last)


def column_index(name: str) -> int:
    return (column_index(name[:-1]) + 1) * 26 + ord(name[-1].upper()) - ord("A") if name else -1


def _joined(cells: Iterable[str]) -> str:
    text = SEPARATOR.join(map(str.strip, cells))
    return text.replace("\xa0", " ").replace("\u200b", "").replace("\ufeff", "")
