"""Stores and converts an attached file, so that the tools for files and tables can use it."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

from graphs.catalogue import Phrase, Text, tr
from graphs.content.attachments import IMAGES, NOTES, TEXTS, Files, store_unique
from graphs.content.documents import Unreadable, suffix_of
from graphs.content.documents.convert import read_document
from graphs.content.documents.isolation import run_isolated
from graphs.content.documents.pdf import render_pages
from graphs.content.documents.pictures import as_jpeg
from graphs.content.documents.text import decode
from graphs.content.tables import reading
from graphs.content.tables.rows import quoted
from graphs.content.tables.stored import Table, how_to_use
from graphs.text import shorten, storable

MAX_ATTACHMENT_MB = 25
MAX_CSV_MB = 120  # a million rows of ten columns
SCANS_SHOWN = 4  # at once, with the request

_MAX_STEM = 70  # leaves room for a number and a sheet's name
_MAX_DESCRIPTION = 4000
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp")


@dataclass(frozen=True)
class Upload:
    """What the model and the person are told about an attachment."""

    name: str  # as stored, which may differ from the name given
    description: str  # for the model, also where there is a problem
    images: Sequence[str] = ()  # to be shown with it
    problem: str | None = None  # for the person


def max_bytes(name: str) -> int:
    return (MAX_CSV_MB if suffix_of(name) in (".csv", ".tsv") else MAX_ATTACHMENT_MB) * 1024**2


async def store_upload(name: str, content: bytes, files: Files, *, images: bool) -> Upload:
    """`images` says whether the model may be shown images. A repeated call converts nothing again."""
    name = _safe_name(name)
    if len(content) > max_bytes(name):
        return too_large(name)
    if not content:
        return refused(name, Phrase("document.empty"))
    if suffix_of(name) in _PICTURES and not images:
        return refused(name, Phrase("document.images_off"))
    try:
        stored, tables = await _store_original(name, content, files)
        if not (note := await files.read(NOTES + stored)):
            note = storable(await _convert(stored, content, files, images, tables)).encode()
            await files.write(NOTES + stored, note, replace=True)  # last: it marks the work as done
    except Unreadable as why:
        await files.delete(await store_unique(files, name, content))
        return refused(name, str(why))
    made = (file.name.removeprefix(IMAGES) for file in await files.list() if file.name.startswith(IMAGES))
    shown = [each for each in made if each == stored or each.rpartition(", page ")[0] == stored]
    return Upload(stored, note.decode(), sorted(shown, key=len)[:SCANS_SHOWN] if images else ())


async def store_pages(name: str, content: bytes, numbers: Sequence[int], files: Files) -> list[str]:
    """Stores a PDF's pages as images, and returns their names. Raises Unreadable."""
    names = [f"{name}, page {number}" for number in numbers]
    for page, image in zip(names, await run_isolated(render_pages, content, list(numbers)), strict=True):
        await files.write(IMAGES + page, image, replace=True)
    return names


async def whole_text(name: str, files: Files) -> str:
    """A stored attachment's text, for a graph without file tools. A workbook's is CSV. Raises Unreadable."""
    if suffix_of(name) in _PICTURES:
        raise Unreadable(Phrase("document.not_passed_on"))
    is_table = suffix_of(name) in reading.SUFFIXES
    if not is_table and (text := await files.read(TEXTS + name)):
        return text.decode()
    content = await files.read(name) or b""
    if suffix_of(name) in reading.WORKBOOKS:
        return storable(await run_isolated(reading.workbook_as_text, name, content))
    return storable((await asyncio.to_thread(decode, content))[0])


def too_large(name: str) -> Upload:
    return refused(name, Phrase("document.too_large", {"megabytes": max_bytes(name) // 1024**2}))


def refused(name: str, reason: Text) -> Upload:
    name = _safe_name(name)
    description = f"{quoted(name)} could not be read, and the person has been told why: {reason}"
    return Upload(name, description, problem=tr("document.unreadable", name=name, reason=reason))


def _safe_name(name: str) -> str:
    """A name that the file tools accept, and that cannot pass for a derived file's."""
    visible = "".join(c if c.isprintable() and c not in "/\\" else " " for c in name)
    path = PurePosixPath(" ".join(visible.split()))
    return (path.stem.lstrip(". ")[:_MAX_STEM].strip() or "file") + path.suffix[:10].strip()


async def _store_original(name: str, content: bytes, files: Files) -> tuple[str, dict[str, Table] | None]:
    """Its name, and a new file's tables: those are read meanwhile, because both take seconds."""
    if suffix_of(name) not in reading.SUFFIXES or any(file.name == name for file in await files.list()):
        return await store_unique(files, name, content), None
    early = asyncio.create_task(run_isolated(reading.read_tables, name, content))
    try:
        stored = await store_unique(files, name, content)
        return stored, await early if stored == name else None
    finally:
        early.cancel()


async def _convert(
    name: str, content: bytes, files: Files, images: bool, tables: dict[str, Table] | None
) -> str:
    if suffix_of(name) in reading.SUFFIXES:
        return await _tables(name, tables or await run_isolated(reading.read_tables, name, content), files)
    if suffix_of(name) not in _PICTURES:
        return await _document(name, content, files, images)
    await files.write(IMAGES + name, await run_isolated(as_jpeg, content), replace=True)
    return f"Image {quoted(name)}."


async def _document(name: str, content: bytes, files: Files, images: bool) -> str:
    document = await read_document(name, content, takes_scans=images)
    if not document.text.strip():
        raise Unreadable(Phrase("document.no_text"))
    if (encoded := document.text.encode()) != content:
        await files.write(TEXTS + name, encoded, replace=True)
    said = f"File {quoted(name)} has {len(document.text):,} characters. Use read_file or search_file."
    if document.encoding:
        said += f" Its encoding was guessed to be {document.encoding}: say so if it reads oddly."
    if scans := document.scans:
        said += f" These pages are scans, which only view_page shows: {shorten(str(list(scans))[1:-1], 200)}."
        if images:
            shown = await store_pages(name, content, scans[:SCANS_SHOWN], files)
            said += f" The first {len(shown)} of them are attached. Say so if you leave any unread."
    return said


async def _tables(name: str, read: dict[str, Table], files: Files) -> str:
    tables = {await table.store(files, wanted): table for wanted, table in read.items()}

    def described(**options: int) -> str:
        return "\n".join([*(table.describe(n, **options) for n, table in tables.items()), how_to_use(tables)])

    if len(tables) == 1:
        return described()
    await files.write(TEXTS + name, storable(whole := described()).encode(), replace=True)
    if len(whole) <= _MAX_DESCRIPTION:
        return whole
    return f"{described(columns=0)}\nread_file({quoted(name)}) lists each table's columns."
