"""Values as text in which nothing is invisible, and how much of them fits."""

import json
from dataclasses import dataclass
from typing import Any

import regex
import yaml

from graphs.text import one_line

_JOINING_SCRIPT = r"[\p{Arabic}\p{Devanagari}\p{Bengali}\p{Kannada}\p{Malayalam}\p{Sinhala}\p{Telugu}]"
_PICTURE = r"\p{Extended_Pictographic}"
_HIDDEN = regex.compile(
    rf"""(?=[\p{{C}}\p{{Default_Ignorable_Code_Point}}\p{{Zl}}\p{{Zp}}\u2000-\u200a\u205f\u2800])
    (?! [\n\t]
      # These show in the shape of their neighbours.
      | (?<={_PICTURE})\ufe0f | (?<=[0-9\#*])\ufe0f\u20e3
      | (?<={_PICTURE}[\ufe0f\p{{Emoji_Modifier}}]?)\u200d{_PICTURE}
      | (?<={_JOINING_SCRIPT})[\u200c\u200d]{_JOINING_SCRIPT}
    ).""",
    regex.X | regex.S,
)
_LONGEST_OUTLINE = 10_000
_MAX_BRANCHES = 100


def visible(text: str) -> str:
    """Characters that draw nothing, or turn the direction of others, are written as their number."""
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
    if isinstance(value, list) and value and all(isinstance(v, str) and _is_word(v) for v in value):
        return ", ".join(value)
    compact = json.dumps(value, ensure_ascii=False)
    # Indentation would multiply the size of something large and deep.
    is_small = len(compact) <= _LONGEST_OUTLINE and compact.count("[") + compact.count("{") <= _MAX_BRANCHES
    if value and isinstance(value, list | dict) and is_small:
        outline = yaml.dump(
            value, Dumper=_Outline, allow_unicode=True, sort_keys=False, width=_LONGEST_OUTLINE
        )
        return outline.removesuffix("\n")
    return compact


def _is_word(text: str) -> bool:
    return bool(regex.fullmatch(r"[^\s,]+", text))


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
        """`size` is in bytes, which is the harsher reading of Slack's limit on a message."""
        shown = visible(text[: size + 1])
        start = "\n".join(shown.encode()[:size].decode(errors="ignore").split("\n")[:lines])
        if start == shown:
            return shown
        self.cut = True
        return f"{start}…"
