"""Markdown as a file to hand over: as it is, as Word or as PDF. The same text gives the same bytes."""

from collections.abc import Mapping
from typing import Literal

from graphs.content.deliverables.pdf import as_pdf
from graphs.content.deliverables.word import as_word
from graphs.content.documents import Unreadable, suffix_of
from graphs.content.documents.convert import read_document
from graphs.content.documents.isolation import run_isolated
from graphs.content.tables.export import csv_as_xlsx
from graphs.content.tables.reading import WORKBOOKS, workbook_as_text
from graphs.content.words import split_words

FileFormat = Literal["md", "docx", "pdf"]

_WRITERS = {".docx": as_word, ".pdf": as_pdf, ".xlsx": csv_as_xlsx}


async def render(name: str, text: str) -> bytes:
    """The file that the name calls for. A workbook is made of CSV. Raises Unreadable."""
    write = _WRITERS.get(suffix_of(name))
    return await run_isolated(write, text) if write else text.encode()


def file_name(about: str, file_format: FileFormat) -> str:
    return f"{'-'.join(split_words(about.lower()))[:50].rstrip('-') or 'report'}.{file_format}"


async def texts_of(files: Mapping[str, bytes]) -> dict[str, str]:
    """Read back from the files themselves, for whoever reviews them."""
    texts = {}
    for name, content in files.items():
        try:
            if suffix_of(name) in WORKBOOKS:
                texts[name] = await run_isolated(workbook_as_text, name, content)
            else:
                texts[name] = (await read_document(name, content)).text
        except Unreadable:
            texts[name] = f"(A file of {len(content):,} bytes that is not text.)"
    return texts
