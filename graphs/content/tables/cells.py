"""A column's cells, compact enough for a million rows."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

SEPARATOR = "\x00"

_SAMPLED = 200
_EMPTY = re.compile(f"(?<![^{SEPARATOR}])(?![^{SEPARATOR}])")


@dataclass(frozen=True)
class Cells:
    """One string holds a block of cells: a string for each would take ten times the memory and time."""

    blocks: list[str]

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(block.split(SEPARATOR) for block in self.blocks)

    def sample(self) -> list[str]:
        """Some of the cells that are not empty, from the start, the middle and the end."""
        filled = [block for block in self.blocks if block.strip(SEPARATOR)]
        cells = [*filter(None, Cells(filled[:: max(len(filled) // 2, 1)]))]
        return cells[:: max(len(cells) // _SAMPLED, 1)]

    def all_match(self, cell: str) -> bool:
        """Whether each cell is empty or matches the pattern."""
        return all(_all_match(cell, block) for block in self.blocks)

    def any_has(self, pattern: str) -> bool:
        return any(map(re.compile(pattern).search, self.blocks))

    def places_of(self, cell: str) -> list[int]:
        places, start = list[int](), 0
        for block in self.blocks:
            if f"{SEPARATOR}{cell}{SEPARATOR}" in f"{SEPARATOR}{block}{SEPARATOR}":
                places += (at for at, each in enumerate(block.split(SEPARATOR), start) if each == cell)
            start += block.count(SEPARATOR) + 1
        return places

    def map(self, change: Callable[[str], str]) -> "Cells":
        return Cells([SEPARATOR.join(map(change, block.split(SEPARATOR))) for block in self.blocks])

    def filled_with(self, cell: str) -> "Cells":
        """With that in place of each empty cell."""
        return Cells([_EMPTY.sub(cell, block) if _has_empty(block) else block for block in self.blocks])


def _has_empty(block: str) -> bool:
    return SEPARATOR * 2 in block or not block[:1].strip(SEPARATOR) or block.endswith(SEPARATOR)


@lru_cache(4096)  # a column is looked at for its totals, and again for its type
def _all_match(cell: str, block: str) -> bool:
    return bool(re.fullmatch(f"(?:{cell})?+(?:{SEPARATOR}(?:{cell})?+)*+", block))
