"""The documents in a file or folder that a collection mirrors."""

import hashlib
import os
from collections import Counter
from collections.abc import Iterator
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

    given: Path  # absolute, but through its links
    path: Path  # where they lead now
    documents: dict[str, Path] = field(default_factory=dict)
    others: Counter[str] = field(default_factory=Counter)  # files of other kinds, by suffix

    @classmethod
    def at(cls, path: Path | str) -> "Source":
        """Refuses a folder that is empty or partly unreadable: its documents would be taken for deleted."""
        if not str(path).strip():
            raise SetupError("The path is empty. Name a file or folder, or give . for the working folder.")
        try:
            given = Path(os.path.normpath(Path(path).expanduser().absolute()))
            source = cls(given, Path(os.path.realpath(Path(path).expanduser(), strict=True)))
        except (OSError, RuntimeError) as error:
            cause = error.strerror if isinstance(error, OSError) else "No such user"
            raise SetupError(f"Cannot read {path}: {cause}. Nothing was changed.") from None
        root = source.path.parent if source.path.is_file() else source.path
        for file in [source.path] if source.path.is_file() else _files_under(root):
            if file.suffix.lower() in SUFFIXES:
                name = os.fsencode(file.relative_to(root).as_posix()).decode(errors="backslashreplace")
                source.documents[name] = file
            else:
                source.others[file.suffix.lower() or "no suffix"] += 1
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


def _files_under(root: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise SetupError(f"Cannot read {error.filename}: {error.strerror}. Nothing was changed.")

    for folder, folders, files in os.walk(root, onerror=refuse):
        folders[:] = sorted(name for name in folders if not name.startswith(_IGNORED))
        yield from (Path(folder, name) for name in sorted(files) if not name.startswith(_IGNORED))


def real(path: Path | str) -> Path:
    return Path(os.path.realpath(path))


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
