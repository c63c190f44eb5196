"""What the calls of a batch have in common, and how they differ."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from bot.approvals.store import Approval
from bot.slack.card.arguments import filled, is_blank
from bot.slack.card.display import Shortener, label, name_text, value_text

GAP = "⟨…⟩"  # in a text that all share, where they differ

_WORTH_SHARING = 24  # characters at the two ends of a text
_SEPARATOR = " · "


@dataclass(frozen=True)
class Comparison:
    """The arguments that all share, and for each call what it has of its own."""

    common: dict[str, Any]
    own: list[list[tuple[str, str]]]  # names with their texts

    def lines(self, approvals: Sequence[Approval], shortener: Shortener, size: int) -> list[str]:
        """One for each call, numbered, of about `size` bytes. A short value leaves its room to a long one."""
        is_mixed, lines = len({each.tool for each in approvals}) > 1, []
        for approval, own in zip(approvals, self.own, strict=True):
            parts = [f"{name_text(name)}: {text}".replace("\n", " ⏎ ") for name, text in own]
            parts = [label(approval.shown_title, 40)] * is_mixed + parts
            room, fitted = size, {}
            for done, part in enumerate(sorted(parts, key=len)):
                fitted[part] = shortener.fit(part, max(room // (len(parts) - done), size // 3), 1)
                room -= len(fitted[part].encode()) + len(_SEPARATOR.encode())
            text = shortener.fit(_SEPARATOR.join(fitted[part] for part in parts), size + 10, 1)
            lines.append(f"{approval.position + 1}. {text or label(approval.shown_title, 40)}")
        return lines


def compare(approvals: Sequence[Approval]) -> Comparison:
    common: dict[str, Any] = {}
    own: list[list[tuple[str, str]]] = [[] for _ in approvals]
    for name in dict.fromkeys(name for each in approvals for name in filled(each.args)):
        values = [each.args.get(name) for each in approvals]
        if all(repr(value) == repr(values[0]) for value in values):  # 1 and True are equal, but not the same
            common[name] = values[0]
            continue
        texts = ["" if is_blank(value) else value_text(value) for value in values]
        start, end = _shared_ends(texts)
        if len(start + end) >= _WORTH_SHARING:
            common[name] = f"{start}{GAP}{end}"
            texts = [text[len(start) : len(text) - len(end)] for text in texts]
        for parts, text in zip(own, texts, strict=True):
            parts += [(name, text)] if text else []
    return Comparison(common, own)


def _shared_ends(texts: list[str]) -> tuple[str, str]:
    """In whole words, so that an address or an amount is never split."""
    words = [re.split(r"(\s+)", text) for text in texts]
    start = _shared_start(words)
    end = _shared_start([each[len(start) :][::-1] for each in words])[::-1]
    return "".join(start), "".join(end)


def _shared_start(lists: list[list[str]]) -> list[str]:
    return [alike[0] for alike in takewhile(lambda items: len(set(items)) == 1, zip(*lists, strict=False))]
