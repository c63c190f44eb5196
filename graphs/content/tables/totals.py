"""Finds the rows that are totals of other rows by adding up, so it works in any language.

A real row can equal a sum by chance. So a match inside the table counts only with more to go on: totals
that cover the table from end to end, or a row of another shape and more digits than chance would give.
"""

import math
from collections import deque
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

_CELLS_SEARCHED = 1_000_000  # in a long table, fewer columns lead the search for subtotals
_STARTS_KEPT = 6
_MAX_NESTED = 500  # subtotals under one higher total


class Amounts:
    """A column that can be summed. The `empty` cells are 0."""

    def __init__(self, values: Sequence[float], empty: Collection[int], places: int) -> None:
        self.values, self.empty, self.unit = values, empty, 10.0**-places
        self.filled = len(values) - len(empty)
        self.largest, self._total = max(map(abs, values), default=0), math.fsum(values)
        start = [value for row, value in enumerate(values[:50]) if row not in empty][:-1]
        # Row numbers do not add up, although 1 + 2 is 3.
        self.is_index = len(start) > 1 and any(start == [*range(n, n + len(start))] for n in (0, 1))

    def sum(self, rows: Sequence[int]) -> float:
        if not (isinstance(rows, range) and rows):
            return math.fsum(self.values[row] for row in rows)
        first, last = sorted((rows[0], rows[-1]))
        if len(rows) * 2 < len(self.values):
            return math.fsum(self.values[first : last + 1])
        return self._total - math.fsum(self.values[:first]) - math.fsum(self.values[last + 1 :])

    def equal(self, value: float, total: float, parts: int) -> bool:
        """Rounded parts need not add up to the last digit of their rounded total."""
        rounding = min(self.unit * (0.5 + math.sqrt(parts)), abs(total) / 1000)
        return abs(value - total) <= rounding + self.largest * 1e-12 + self.unit / 100

    def digits(self, row: int) -> int:
        return len(str(round(abs(self.values[row]) / self.unit)).rstrip("0"))


@dataclass
class Totals:
    """Rows by their place in the columns."""

    sure: set[int] = field(default_factory=set)
    doubtful: set[int] = field(default_factory=set)  # they add up in some columns, or may do so by chance
    large: set[int] = field(default_factory=set)  # at an end, and as large as a total, but no sum


class _Fit(NamedTuple):
    digits: int  # in the cells that add up
    is_whole: bool  # they all do


class _Match(NamedTuple):
    row: int
    parts: Sequence[int]  # a range of rows, or earlier matches
    earlier: "_Match | None"
    beside: "_Match | None"  # the latest earlier one that this one does not include
    covered: int  # rows, by this one and the earlier ones

    def chain(self) -> Iterator["_Match"]:
        match: _Match | None = self
        while match:
            yield match
            match = match.earlier


def find_totals(columns: Sequence[Amounts], stands_out: Collection[int]) -> Totals:
    """`stands_out` are the rows whose labels or gaps set them apart from the others."""
    summed = [column for column in columns if not column.is_index and column.largest]
    if not summed:
        return Totals()
    rows = range(len(summed[0].values))

    def has_amount(row: int) -> bool:
        return any(row not in column.empty for column in summed)

    rows = range(next(filter(has_amount, rows)), next(filter(has_amount, reversed(rows))) + 1)
    totals, suspects = _subtotals(columns, summed, rows, stands_out)
    if len(rows) - len(totals.sure) > 1 and not _find_grand_total(
        columns, rows, stands_out, totals, suspects
    ):
        ends = {rows[0], rows[-1]} - totals.sure - totals.doubtful
        totals.large = {row for row in ends if _is_large(summed, row, rows, totals.sure, stands_out)}
    totals.doubtful -= totals.sure
    return totals


def _subtotals(
    columns: Sequence[Amounts], summed: Sequence[Amounts], rows: range, stands_out: Collection[int]
) -> tuple[Totals, set[int]]:
    """And every row that adds up in all columns, sure or not."""
    leads = sorted(summed, key=lambda column: (column.filled, column.largest / column.unit), reverse=True)
    chains = [
        chain
        for lead in leads[: max(_CELLS_SEARCHED // len(rows), 1)][:6]
        for order in (rows, rows[::-1])
        if (chain := _longest_chain(lead, order, stands_out))
    ]
    best = max(chains, key=lambda chain: chain.covered, default=None)
    fits = {match.row: _fit(columns, match.row, match.parts) for match in best.chain()} if best else {}
    groups = [match for match in best.chain() if isinstance(match.parts, range)] if best else []
    real = sum(len(match.parts) > 1 for match in groups)
    marked = [match for match in groups if match.row in stands_out]
    is_complete = best is not None and len(groups) > 1 and best.covered >= leads[0].filled - 1
    is_layout = is_complete and (real > 1 or (real > 0 and len(fits) > len(groups)))
    is_marked_layout = len(marked) > 1 and sum(len(match.parts) + 1 for match in marked) > 0.6 * len(rows)
    chance = math.log10(len(stands_out) + 1)  # digits that one of so many rows would match by luck
    totals = Totals()
    for match in best.chain() if best else ():
        fit, is_marked, is_group = fits[match.row], match.row in stands_out, len(match.parts) > 1
        odds = chance if is_marked or len(rows) < 30 else 2  # a long table's first rows are seldom a group
        belongs = is_layout or (is_marked_layout and (is_marked or isinstance(match.parts, list)))
        if fit.is_whole and (belongs or (is_marked and is_group and fit.digits >= chance + 2)):
            totals.sure.add(match.row)
        elif (
            belongs
            or (fit.is_whole and (is_complete or is_group or is_marked) and fit.digits > odds)
            or (is_group and fit.digits >= chance + (1 if is_marked else 4))
        ):
            totals.doubtful.add(match.row)
    return totals, {row for row, fit in fits.items() if fit.is_whole}


def _longest_chain(lead: Amounts, order: range, stands_out: Collection[int]) -> _Match | None:
    """The matches, each under its group, that together cover the most rows of one column."""
    values, step, slack = lead.values, order.step, lead.unit * (1 + math.sqrt(len(order)))
    # Where a group may begin: the sum before it, its first row, and the best chain up to there.
    starts: deque[tuple[float, int, _Match | None]] = deque([(0.0, order[0], None)], _STARTS_KEPT)
    running, low, high, best, latest = 0.0, -slack, slack, None, None
    breaks = {order[0], *stands_out, *lead.empty}  # a group may begin after these
    for row in order:
        value = values[row]
        follows_match = latest is not None and latest.row == row - step
        if not (low <= running - value <= high or follows_match or row in breaks):
            running += value
            continue
        found = None
        if latest and follows_match and value:
            found = _higher_total(lead, latest, row, row in stands_out or row == order[-1])
        for before, first, earlier in starts if value else ():
            parts = range(first, row, step)
            covered = len(parts) + 1 + (earlier.covered if earlier else 0)
            if (
                parts
                and lead.equal(value, running - before, len(parts))
                and (not found or covered > found.covered)
            ):
                found = _Match(row, parts, earlier, earlier, covered)
        running += value
        if found:
            latest = found
            best = found if not best or found.covered > best.covered else best
        if found or row in breaks:
            starts.append((running, row + step, found or best))
            low, high = min(each[0] for each in starts) - slack, max(each[0] for each in starts) + slack
    return best


def _higher_total(lead: Amounts, latest: _Match, row: int, may_repeat: bool) -> _Match | None:
    """The row after a subtotal may be the sum of that and earlier ones."""
    parts, total, match = list[int](), 0.0, latest
    while len(parts) < _MAX_NESTED:
        parts.append(match.row)
        total += lead.values[match.row]
        if lead.equal(lead.values[row], total, len(parts)) and (len(parts) > 1 or may_repeat):
            return _Match(row, parts, latest, match.beside, latest.covered + 1)
        if not match.beside:
            break
        match = match.beside
    return None


def _fit(columns: Sequence[Amounts], row: int, parts: Sequence[int], but: Sequence[int] = ()) -> _Fit:
    digits, is_whole = 0, True
    for column in columns:
        if row not in column.empty:
            value = column.values[row]
            total = column.sum(parts) - column.sum(but)
            adds_up = not column.is_index and column.equal(value, total, len(parts) - len(but))
            digits += column.digits(row) * adds_up
            is_whole &= adds_up
    return _Fit(digits, is_whole and digits > 0)


def _find_grand_total(
    columns: Sequence[Amounts], rows: range, stands_out: Collection[int], totals: Totals, suspects: set[int]
) -> bool:
    """Adds the last row, the first or both, if that is the sum of the rest. It confirms the subtotals."""
    ends = [end for end in ([rows[-1]], [rows[0]], [rows[0], rows[-1]]) if not totals.sure.issuperset(end)]
    partial = set()
    for subtotals in (totals.sure, totals.sure | suspects, totals.sure | totals.doubtful):
        for end in ends:
            but = sorted(subtotals.union(end))
            fits = [_fit(columns, row, rows, but) for row in end]
            has_parts = len(rows) - len(but) > 1 or all(row in stands_out for row in end)
            if has_parts and all(fit.is_whole for fit in fits):
                totals.sure |= set(end) | (subtotals & suspects)
                totals.doubtful &= subtotals
                return True
            if all(fit.digits for fit in fits):
                partial.update(end)
    totals.doubtful |= partial
    return False


def _is_large(
    columns: Sequence[Amounts], row: int, rows: range, totals: set[int], stands_out: Collection[int]
) -> bool:
    """A total that is out of date, or that counts rows which the file lacks, is the sum of nothing here."""
    but = sorted({*totals, row})
    sizes = [
        (abs(column.values[row]), abs(column.sum(rows) - column.sum(but)), column.largest)
        for column in columns
        if row not in column.empty
    ]
    others = len(rows) - len(but)
    least = 0.5 if row in stands_out or others > 6 else 0.9
    is_total_sized = all(size == largest and size >= least * rest > 0 for size, rest, largest in sizes)
    return is_total_sized and (others > 2 or row in stands_out)
