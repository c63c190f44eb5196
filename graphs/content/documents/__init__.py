"""Reading the files that people bring. What a reader skips, it names in brackets where it stood."""

from pathlib import PurePosixPath


class Unreadable(Exception):
    """Holds a sentence for the file's sender, without its name. A Phrase takes the catcher's language."""


def suffix_of(name: str) -> str:
    return PurePosixPath(name).suffix.lower()


def skipped(kind: str, description: str | None = None) -> str:
    return (
        f"[{kind}, not read: {about}]"
        if (about := " ".join((description or "").split()))
        else f"[{kind}, not read]"
    )
