"""Text for cards: catalogue entries as rich text, and values with nothing invisible, cut to fit."""

import json
from dataclasses import dataclass
from itertools import cycle
from typing import Any, Literal

import regex
import yaml

from bot.slack.blocks import Block, line, span
from graphs.catalogue import tr
from graphs.text import one_line

_JOINING_SCRIPT = r"[\p{Arabic}\p{Devanagari}\p{Bengali}\p{Kannada}\p{Malayalam}\p{Sinhala}\p{Telugu}]"
_PICTURE = r"\p{Extended_Pictographic}"
_HIDDEN = regex.compile(
    rf"""(?=[\p{{C}}\p{{Default_Ignorable_Code_Point}}\p{{Zl}}\p{{Zp}}\u2000-\u200a\u205f\u2800])
    (?! [\n\t]
      # Joiners and variation selectors that visibly shape their neighbours.
      | (?<={_PICTURE})\ufe0f | (?<=[0-9\#*])\ufe0f\u20e3
      | (?<={_PICTURE}[\ufe0f\p{{Emoji_Modifier}}]?)\u200d{_PICTURE}
      | (?<={_JOINING_SCRIPT})[\u200c\u200d]{_JOINING_SCRIPT}
    ).""",
    regex.X | regex.S,
)
_WORD = regex.compile(r"[^\s,]+")
_PLAIN_THEN_BOLD: tuple[None, Literal["bold"]] = (None, "bold")
_LONGEST_OUTLINE = 10_000
_MAX_BRANCHES = 100


def spans(code: str, /, **values: Block | str) -> list[Block]:
    """A catalogue entry as rich text, bold between `**`. A value is text, a span, a date or a link."""
    # Values go in after the entry is split, so that nothing in them is read as markup.
    template = tr(code, **{name: f"\0{name}\0" for name in values})
    found = []
    for run, style in zip(template.split("**"), cycle(_PLAIN_THEN_BOLD)):
        for index, piece in enumerate(run.split("\0")):
            if value := values[piece] if index % 2 else piece:
                found.append(span(value, style) if isinstance(value, str) else value)
    return found


def heading(text: str) -> Block:
    return line(span(text, "bold"))


def visible(text: str) -> str:
    """Writes invisible and bidirectional control characters as their code point."""
    return _HIDDEN.sub(lambda hidden: f"⟨U+{ord(hidden[0]):04X}⟩", text)


def label(text: str, limit: int = 80) -> str:
    """A name or a title, which may be cut since nobody approves it."""
    return one_line(visible(text[: limit + 1]), limit)


def name_text(name: str) -> str:
    """An argument's name. A model can choose that too, so an odd one is quoted."""
    return name if regex.fullmatch(r"[\w.-]+", name) else json.dumps(name, ensure_ascii=False)


def value_text(value: Any) -> str:
    if isinstance(value, str) and value.strip():
        return value
    if isinstance(value, list) and value and all(isinstance(v, str) and _WORD.fullmatch(v) for v in value):
        return ", ".join(value)
    compact = json.dumps(value, ensure_ascii=False)
    # Indentation would multiply the size of something large and deep.
    is_small = len(compact) <= _LONGEST_OUTLINE and compact.count("[") + compact.count("{") <= _MAX_BRANCHES
    if value and isinstance(value, list | dict) and is_small:
        text = yaml.dump(value, Dumper=_Outline, allow_unicode=True, sort_keys=False, width=_LONGEST_OUTLINE)
        return text.removesuffix("\n")
    return compact


class _Outline(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)

    def ignore_aliases(self, data: Any) -> bool:
        return True


@dataclass
class Shortener:
    """Shortens text, and remembers whether any was."""

    cut: bool = False

    def fit(self, text: str, size: int, lines: int) -> str:
        """`size` is in bytes, in case Slack counts its message limit in bytes."""
        shown = visible(text[: size + 1])
        start = "\n".join(shown.encode()[:size].decode(errors="ignore").split("\n")[:lines])
        if start == shown:
            return shown
        self.cut = True
        return f"{start}…"
