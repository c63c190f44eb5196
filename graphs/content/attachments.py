"""How a thread's attachments are named. Names that begin with a dot hold what was derived from them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import PurePosixPath
from typing import Protocol

TABLES = ".table/"
READINGS = ".reading/"  # of tables
USED = ".used/"  # then a turn and the name of a table that it used
HELD = ".held/"  # then a task and the name of a file that waits for its review
TEXTS = ".text/"
IMAGES = ".image/"  # as JPEG
NOTES = ".note/"  # what the model was told of the file


@dataclass(frozen=True)
class FileInfo:
    """A stored file's name, and its size in bytes."""

    name: str
    size: int


class Files(Protocol):
    """A flat folder of named files."""

    async def list(self) -> Sequence[FileInfo]: ...

    def holds(self, prefix: str) -> bool:
        """Whether a name begins so, as of the last listing and what this run has written since."""

    async def read(self, name: str) -> bytes | None: ...

    async def write(self, name: str, content: bytes, *, replace: bool) -> bool:
        """False, with nothing written, where the file exists and may not be replaced."""

    async def delete(self, name: str) -> bool: ...


class MemoryFiles:
    """Files that are stored nowhere."""

    def __init__(self, texts: Mapping[str, str]) -> None:
        self._files = {name: text.encode() for name, text in texts.items()}

    async def list(self) -> Sequence[FileInfo]:
        return [FileInfo(name, len(content)) for name, content in sorted(self._files.items())]

    def holds(self, prefix: str) -> bool:
        return any(name.startswith(prefix) for name in self._files)

    async def read(self, name: str) -> bytes | None:
        return self._files.get(name)

    async def write(self, name: str, content: bytes, *, replace: bool) -> bool:
        if name in self._files and not replace:
            return False
        self._files[name] = content
        return True

    async def delete(self, name: str) -> bool:
        return self._files.pop(name, None) is not None


async def store_unique(files: Files, name: str, content: bytes) -> str:
    """Store under the name, or a numbered one where other content has it. Safe to repeat."""
    sizes = {file.name: file.size for file in await files.list()}
    suffix = PurePosixPath(name).suffix
    numbers = count(2)
    candidate = name
    while True:
        if candidate not in sizes and await files.write(candidate, content, replace=False):
            return candidate
        if sizes.get(candidate, len(content)) == len(content) and await files.read(candidate) == content:
            return candidate
        candidate = f"{name.removesuffix(suffix)} ({next(numbers)}){suffix}"
