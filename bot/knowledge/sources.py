"""Finds the documents in a file or folder."""

import os
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from bot.errors import SetupError
from graphs.content.documents import Unreadable

SUFFIXES = (".md", ".markdown", ".mdx", ".txt", ".rst", ".adoc", ".html", ".htm", ".pdf", ".docx")
MAX_DOCUMENT_BYTES = 100 * 1024**2

_IGNORED = (".", "~$", "node_modules", "__MACOSX")  # ~$ begins Word's lock files


@dataclass(frozen=True)
class Source:
    """The documents under a path, by their names relative to it."""

    path: Path
    documents: dict[str, Path] = field(default_factory=dict)
    others: Counter[str] = field(default_factory=Counter)  # files of other kinds, by suffix

    @classmethod
    def at(cls, path: Path) -> "Source":
        """Refuses a folder that is empty or partly unreadable: its documents would be taken for deleted."""
        source = cls(path.expanduser().resolve())
        if source.path.is_file():
            source._add_file(source.path, source.path.parent)
        else:
            for folder, folders, files in os.walk(source.path, onerror=_refuse):
                folders[:] = sorted(name for name in folders if not name.startswith(_IGNORED))
                for name in sorted(name for name in files if not name.startswith(_IGNORED)):
                    source._add_file(Path(folder, name), source.path)
        if not source.documents:
            raise SetupError(
                f"There are no documents in {path}, so nothing was changed. Sayso reads {' '.join(SUFFIXES)}."
            )
        return source

    def read(self, name: str) -> bytes:
        try:
            path = Path(os.path.realpath(self.documents[name], strict=True))
            if not path.is_relative_to(self.path) or not path.is_file():
                raise Unreadable("It is a link that leaves the folder, or is not an ordinary file.")
            if path.stat().st_size > MAX_DOCUMENT_BYTES:
                raise Unreadable(f"It is larger than {MAX_DOCUMENT_BYTES // 1024**2} MB. Split it up.")
            return path.read_bytes()
        except OSError as error:
            raise Unreadable(f"{error.strerror}.") from None

    def _add_file(self, file: Path, root: Path) -> None:
        if file.suffix.lower() in SUFFIXES:
            name = os.fsencode(file.relative_to(root).as_posix()).decode(errors="backslashreplace")
            self.documents[name] = file
        else:
            self.others[file.suffix.lower() or "no suffix"] += 1


def _refuse(error: OSError) -> None:
    raise SetupError(f"Cannot read {error.filename}: {error.strerror}. Nothing was changed.")
