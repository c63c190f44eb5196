"""How a thread's attachments are named. Names that begin with a dot hold what was derived from them."""

from itertools import count
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # parsers import this module, and should not have to load LangGraph
    from graphs.runtime.context import Files

TABLES = ".table/"
TEXTS = ".text/"
IMAGES = ".image/"  # as JPEG
NOTES = ".note/"  # what the model was told of the file


async def store_unique(files: "Files", name: str, content: bytes) -> str:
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
