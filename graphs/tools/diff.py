"""A patience diff of two texts. difflib takes quadratic time on long files."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

CONTEXT_LINES = 3


def unified_diff(old_text: str, new_text: str) -> str:
    lines = list(_marked(old_text.split("\n"), new_text.split("\n")))
    changed = (place for place, line in enumerate(lines) if line[0] != " ")
    near = {place + step for place in changed for step in range(-CONTEXT_LINES, CONTEXT_LINES + 1)}
    runs = groupby(range(len(lines)), near.__contains__)
    return "\n…\n".join("\n".join(lines[place] for place in run) for shown, run in runs if shown)


def _marked(old: list[str], new: list[str]) -> Iterator[str]:
    old_from = new_from = 0
    for old_to, new_to in [*_anchors(old, new), (len(old), len(new))]:
        gone, come = old[old_from:old_to], new[new_from:new_to]
        start = shared_start(gone, come)
        end = shared_start(gone[start:][::-1], come[start:][::-1])
        yield from (f" {line}" for line in gone[:start])
        yield from (f"-{line}" for line in gone[start : len(gone) - end])
        yield from (f"+{line}" for line in come[start : len(come) - end])
        yield from (f" {line}" for line in gone[len(gone) - end :])
        old_from, new_from = old_to, new_to


def _anchors(old: list[str], new: list[str]) -> list[tuple[int, int]]:
    """The index pairs of the longest common subsequence of lines that are unique in both texts."""
    in_old, in_new = Counter(old), Counter(new)
    places = {line: place for place, line in enumerate(new) if in_old[line] == in_new[line] == 1}
    ends: list[tuple[int, int]] = []  # of the best chain of each length
    before: dict[tuple[int, int], tuple[int, int] | None] = {}
    for pair in ((place, places[line]) for place, line in enumerate(old) if line in places):
        length = bisect_left(ends, pair[1], key=lambda end: end[1])
        before[pair] = ends[length - 1] if length else None
        ends[length : length + 1] = [pair]
    chain, last = [], ends[-1] if ends else None
    while last:
        chain.append(last)
        last = before[last]
    return chain[::-1]


def shared_start(old: Sequence[str], new: Sequence[str]) -> int:
    pairs = enumerate(zip(old, new, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(old), len(new)))
