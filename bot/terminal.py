"""Plain text for a terminal. Untrusted text must not send it escape sequences."""

import re
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime, timedelta
from itertools import zip_longest

import typer

# Control characters but tab and newline, what reorders or breaks a line, and halves of surrogate pairs.
CONTROL_CHARACTERS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    return CONTROL_CHARACTERS.sub("\ufffd", text.replace("\r\n", "\n"))


def say(text: str, *, err: bool = False) -> None:
    typer.echo(printable(text), err=err)


def table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Nothing is cut or wrapped, so that an id can be copied. A cell may have several lines."""
    lines = [heads]
    for row in rows:
        lines += zip_longest(*(str(cell).split("\n") for cell in row), fillvalue="")
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)


def format_time(at: datetime) -> str:
    return at.astimezone(UTC).strftime("%Y-%m-%d %H:%M:%S")


def format_duration(length: timedelta) -> str:
    seconds = max(length.total_seconds(), 0)
    for unit, size in (("d", 86_400), ("h", 3600), ("m", 60)):
        if seconds >= 2 * size:
            return f"{seconds / size:.0f}{unit}"
    return f"{seconds:.0f}s"
