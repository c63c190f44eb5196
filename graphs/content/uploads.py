"""Stores and converts an attached file, so that read_file and run_python can use it."""

import asyncio
from dataclasses import dataclass
from pathlib import PurePosixPath

from graphs.catalogue import Phrase, Text, tr
from graphs.content.attachments import IMAGES, NOTES, TEXTS, Files, store_unique
from graphs.content.documents import Unreadable
from graphs.content.documents.convert import as_jpeg, decoded, suffix_of, to_markdown
from graphs.content.documents.isolation import run_isolated
from graphs.content.documents.sheets import from_csv, from_excel
from graphs.content.tables import quoted
from graphs.text import one_line, shorten, storable

MAX_ATTACHMENT_BYTES = 25 * 1024**2

_MAX_STEM = 70  # leaves room for a number and a sheet's name
_MAX_DESCRIPTION = 4000
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp")
_SHEETS = {".csv": from_csv, ".tsv": from_csv, ".xlsx": from_excel, ".xlsm": from_excel}


@dataclass(frozen=True)
class Upload:
    """What the model and the person are told about an attachment."""

    name: str  # as stored, which may differ from the name given
    description: str  # for the model, also where there is a problem
    image: bool = False
    problem: str | None = None  # for the person


async def store_upload(name: str, content: bytes, files: Files, *, images: bool) -> Upload:
    """`images` says whether the model may be shown images. A repeated call converts nothing again."""
    name = _safe_name(name)
    image = suffix_of(name) in _PICTURES
    if len(content) > MAX_ATTACHMENT_BYTES:
        return too_large(name)
    if not content:
        return refused(name, Phrase("document.empty"))
    if image and not images:
        return refused(name, Phrase("document.images_off"))
    stored = await store_unique(files, name, content)
    if note := await files.read(NOTES + stored):
        return Upload(stored, note.decode(), image)
    convert = _picture if image else _sheets if suffix_of(name) in _SHEETS else _document
    try:
        description = storable(await convert(stored, content, files))
    except Unreadable as why:
        await files.delete(stored)
        return refused(name, str(why))
    await files.write(NOTES + stored, description.encode(), replace=True)  # last: it marks the work as done
    return Upload(stored, description, image)


async def whole_text(name: str, files: Files) -> str:
    """A stored attachment's text, for a graph without file tools. Raises Unreadable."""
    if suffix_of(name) in _PICTURES or _SHEETS.get(suffix_of(name)) is from_excel:
        raise Unreadable(Phrase("document.not_passed_on"))
    content = await files.read(TEXTS + name) or await files.read(name) or b""
    return storable(await asyncio.to_thread(decoded, content))


def too_large(name: str) -> Upload:
    return refused(name, Phrase("document.too_large", {"megabytes": MAX_ATTACHMENT_BYTES // 1024**2}))


def refused(name: str, reason: Text) -> Upload:
    name = _safe_name(name)
    description = f"{quoted(name)} could not be read, and the person has been told why: {reason}"
    return Upload(name, description, problem=tr("document.unreadable", name=name, reason=reason))


def _safe_name(name: str) -> str:
    """A name that the file tools accept, and that cannot pass for a derived file's."""
    visible = "".join(c if c.isprintable() and c not in "/\\" else " " for c in name)
    path = PurePosixPath(" ".join(visible.split()))
    return (path.stem.lstrip(". ")[:_MAX_STEM].strip() or "file") + path.suffix[:10].strip()


async def _picture(name: str, content: bytes, files: Files) -> str:
    await files.write(IMAGES + name, await run_isolated(as_jpeg, content), replace=True)
    return f"Image {quoted(name)}."


async def _document(name: str, content: bytes, files: Files) -> str:
    text = await to_markdown(name, content)
    if not text.strip():
        raise Unreadable(Phrase("document.no_text"))
    if (encoded := text.encode()) != content:
        await files.write(TEXTS + name, encoded, replace=True)
    return f"File {quoted(name)} has {len(text):,} characters. Read it with read_file."


async def _sheets(name: str, content: bytes, files: Files) -> str:
    sheets = await run_isolated(_SHEETS[suffix_of(name)], content)
    lines = []
    for sheet in sheets:
        title = f"{name}: {one_line(sheet.name, 31)}" if len(sheets) > 1 else name
        lines += [await sheet.table.store(files, title), *sheet.notes]
    description = "\n".join(lines)
    if len(sheets) > 1:
        await files.write(TEXTS + name, storable(description).encode(), replace=True)
        if len(description) > _MAX_DESCRIPTION:
            return f"{shorten(description, _MAX_DESCRIPTION)}\nread_file({quoted(name)}) lists every sheet."
    return description
