"""Tools for the channel's files and the thread's attachments."""

import asyncio
import hashlib
import math
from collections.abc import Sequence
from typing import Annotated, Any

from langchain_core.messages import ToolMessage
from langchain_core.tools import BaseTool, InjectedToolCallId, ToolException
from pydantic import AfterValidator, Field

from graphs.catalogue import tr
from graphs.content.attachments import IMAGES, NOTES, TABLES, TEXTS, Files
from graphs.content.deliverables import render
from graphs.content.documents import Unreadable, suffix_of
from graphs.content.documents.isolation import run_isolated
from graphs.content.passages import best_chunks
from graphs.content.tables.stored import table_names, use_table
from graphs.content.uploads import store_pages
from graphs.llm.images import SHOWN
from graphs.runtime.approvals import approved
from graphs.runtime.context import RunContext, current_context
from graphs.runtime.traits import Arguments, EffectChanged, Preview, Risk
from graphs.text import shorten, storable
from graphs.tools.builtin import HARMLESS, builtin, require_as_approved
from graphs.tools.diff import unified_diff

MAX_FILE_CHARACTERS = 200_000
MAX_FILES = 200
MAX_NAME_CHARACTERS = 120
PASSAGES_FOUND = 6

_SEARCHED_IN_PROCESS = 500_000  # characters. More would hold up other turns


def valid_name(name: str) -> str:
    name = name.strip()
    if not 0 < len(name) <= MAX_NAME_CHARACTERS or name[0] == "." or not name.isprintable():
        raise ValueError(f"a name has 1 to {MAX_NAME_CHARACTERS} visible characters and no dot at the start")
    if "/" in name or "\\" in name:
        raise ValueError("there are no folders: use a plain name such as notes.md")
    return name


Name = Annotated[str, AfterValidator(valid_name)]
Content = Annotated[str, Field(max_length=MAX_FILE_CHARACTERS)]


def file_tools() -> list[BaseTool]:
    write_risks = {"write": "a new file", "risky": "replacing a file"}
    return [
        builtin(list_files, risk="read", echoes=True, local=True),
        builtin(read_file, risk="read", echoes=True, local=True),
        builtin(
            write_file, risk=_write_risk, risks=write_risks, preview=_write_preview, echoes=True, **HARMLESS
        ),
        builtin(delete_file, risk="risky", preview=_delete_preview, echoes=True, **HARMLESS),
        builtin(share_file, risk="write", echoes=True, **HARMLESS),
    ]


def document_tools() -> list[BaseTool]:
    traits: dict[str, Any] = {"risk": "read", "echoes": True, "local": True, "offered": _has_attachments}
    return [builtin(search_file, **traits), builtin(view_page, **traits)]


def _has_attachments(context: RunContext) -> bool:
    return context.attachments.holds(NOTES)


async def list_files() -> str:
    """List this channel's saved files and this thread's attachments and tables."""
    context = current_context()
    sections = {
        "Saved in this channel": await _listing(context.files),
        "Attached in this thread": await _listing(context.attachments),
        "Tables": await table_names(context.attachments),
    }
    lists = ["\n- ".join([f"{title}:", *lines]) for title, lines in sections.items() if lines]
    return "\n".join(lists) or "There are no files."


async def read_file(name: Name, part: Annotated[int, Field(ge=1)] = 1) -> str:
    """Read a saved or attached file. A long one comes in parts."""
    text, size = await _text_of(name), current_context().sizes.file_part
    parts = math.ceil(len(text) / size)
    if part > max(parts, 1):
        raise ToolException(f"{name} ends at part {max(parts, 1)}.")
    if parts <= 1:
        return text or f"{name} is empty."
    onward = f" Read on with part={part + 1}." if part < parts else ""
    return f"[Part {part} of {parts}.{onward}]\n{text[(part - 1) * size : part * size]}"


async def search_file(name: Name, query: Annotated[str, Field(max_length=1000)]) -> str:
    """Find the passages of a long file that match some words, with their pages. "page 58" finds that page."""
    text, size = await _text_of(name), current_context().sizes.file_part
    search = asyncio.to_thread if len(text) < _SEARCHED_IN_PROCESS else run_isolated
    try:
        found = await search(best_chunks, text, query, PASSAGES_FOUND)
    except Unreadable as why:
        raise ToolException(str(why)) from None
    passages = (
        f"[{chunk.section or name}, in part {max(text.find(chunk.text), 0) // size + 1}]\n{chunk.text}"
        for chunk in found
    )
    return "\n\n".join(passages) or f"No passage of {name} has those words. Try others, or read it."


async def view_page(
    name: Name, page: Annotated[int, Field(ge=1)], call: Annotated[str, InjectedToolCallId]
) -> ToolMessage:
    """See a page of an attached PDF as a picture: a scan, or a page with a chart or a form."""
    if suffix_of(name) != ".pdf":
        raise ToolException(f"{name} is not a PDF. Use read_file.")
    try:
        shown = await store_pages(name, await existing(name), [page], current_context().attachments)
    except Unreadable as why:
        raise ToolException(str(why)) from None
    return ToolMessage(f"See the image {shown[0]}.", tool_call_id=call, response_metadata={SHOWN: shown})


async def write_file(name: Name, content: Content) -> str:
    """Save a text file for this channel, or replace its whole content."""
    context, new = current_context(), content.encode()
    old = await context.files.read(name)
    if old == new:
        return f"Saved {name}."
    if old is None:
        if any(file.name == name for file in await context.attachments.list()):
            raise ToolException(f"an attachment in this thread is named {name}. Choose another name.")
        if len(await context.files.list()) >= MAX_FILES:
            raise ToolException(f"a channel holds at most {MAX_FILES} files. One must be deleted first.")
    elif approved.get() is None:
        raise ToolException(f"{name} was just saved by someone else. Call again to replace it.")
    require_as_approved(_fingerprint(old), f"{name} has changed since this was approved.")
    if not await context.files.write(name, new, replace=old is not None):
        raise EffectChanged(f"{name} was just saved by someone else. Call again to replace it.")
    return f"Saved {name}."


async def delete_file(name: Name) -> str:
    """Delete one of this channel's saved files."""
    require_as_approved(_fingerprint(await _saved(name)), f"{name} has changed since this was approved.")
    await current_context().files.delete(name)
    return f"Deleted {name}."


async def share_file(name: Name = "document.md", content: Content | None = None) -> str:
    """Post a file in this thread to download: the given text, or else the existing file of that name.
    For a .docx or .pdf name give Markdown, and for .xlsx CSV."""
    try:
        data = await render(name, content) if content else await existing(name)
    except Unreadable as why:
        raise ToolException(str(why)) from None
    if not data:
        raise ToolException(f"{name} is empty, and an empty file cannot be posted.")
    await current_context().output.share(name, data)
    return f"Posted {name} in the thread."


async def post_file(name: str, content: bytes) -> str:
    """For a tool that has more to report, so a refusal is no error."""
    try:
        await current_context().output.share(name, content)
    except ToolException as error:
        return f"{name} was not posted. {error}"
    return f"Posted {name} in the thread, where people see it. Do not link to it."


async def _listing(files: Files) -> Sequence[str]:
    return [f"{file.name} ({file.size:,} bytes)" for file in await files.list() if file.name[0] != "."]


async def existing(name: str) -> bytes:
    """The thread's attachment of that name, or else the channel's file."""
    context = current_context()
    for files in (context.attachments, context.files):
        if (content := await files.read(name)) is not None:
            return content
    raise ToolException(f"there is no file named {name}.\n{shorten(await list_files(), 1000)}")


async def _text_of(name: str) -> str:
    attachments = current_context().attachments
    derived = {file.name for file in await attachments.list()}
    if IMAGES + name in derived:
        raise ToolException(f"{name} is an image, and has no text to read.")
    content = await attachments.read(TEXTS + name)
    if content is None and TABLES + name in derived:
        content = (await use_table(attachments, name, current_context().turn)).content
    return (await existing(name) if content is None else content).decode(errors="replace")


async def _saved(name: str) -> bytes:
    content = await current_context().files.read(name)
    if content is None:
        raise ToolException(f"this channel has no saved file named {name}.")
    return content


def _fingerprint(content: bytes | None) -> str:
    return "absent" if content is None else hashlib.sha256(content).hexdigest()


async def _write_risk(args: Arguments) -> Risk:
    old = await current_context().files.read(args["name"])
    return "write" if old in (None, args["content"].encode()) else "risky"


async def _write_preview(args: Arguments) -> Preview:
    name = args["name"]
    old = await current_context().files.read(name)
    if old is None:
        return Preview(tr("files.creates", name=name), _fingerprint(old))
    changes = await asyncio.to_thread(unified_diff, old.decode(errors="replace"), args["content"])
    return Preview(storable(tr("files.replaces", name=name, diff=changes)), _fingerprint(old))


async def _delete_preview(args: Arguments) -> Preview:
    content = await _saved(args["name"])
    start = storable(shorten(content.decode(errors="replace"), 500))
    text = tr("files.deletes", name=args["name"], size=len(content), start=start)
    return Preview(text, _fingerprint(content))
