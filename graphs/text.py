"""Small operations on text that people, models and tools hand us."""

import re
from collections.abc import Iterable

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_MARKUP = re.compile(r"[\\`*\[\]<>~|]|(?<![^\W_])_|_(?![^\W_])")


def storable(text: str) -> str:
    """PostgreSQL refuses NUL, and half a surrogate pair cannot be encoded."""
    return _UNSTORABLE.sub("\ufffd", text)


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def one_line(text: str, limit: int) -> str:
    return shorten(" ".join(text.split()), limit)


def literal(text: str) -> str:
    """For a line of Markdown, where it reads as written."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def section(heading: str, lines: Iterable[str]) -> str:
    """A Markdown list under a heading, or nothing where there are no lines."""
    items = "".join(f"\n- {line}" for line in lines)
    return f"**{heading}**{items}" if items else ""
