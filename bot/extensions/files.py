"""Files into a host's graph, as text in the request, and out of its state into the thread."""

import base64
import binascii
import hashlib
import json
import textwrap
from collections.abc import Mapping
from contextlib import suppress
from pathlib import PurePosixPath
from typing import Any

from langchain_core.messages import AnyMessage, HumanMessage
from langchain_core.tools import ToolException

from graphs.catalogue import Phrase, tr
from graphs.content.attachments import NOTES
from graphs.content.documents import Unreadable
from graphs.content.uploads import whole_text
from graphs.runtime.context import RunContext
from graphs.runtime.secrets import mask
from graphs.text import one_line, storable

MAX_FILE_CHARACTERS = 30_000  # of a turn's files together, since they go into prompts and checkpoints
MAX_POSTED = 10  # in one turn

_INDENT = "    "  # of a quoted message's later lines
_SCRATCH = ("/large_tool_results/", "/conversation_history/")  # where deepagents keeps its own


async def with_files(context: RunContext, graph: str) -> tuple[list[AnyMessage], str]:
    """The earlier messages and the request, with small files' text: a host's graph has no read_file."""
    *earlier, request = (str(message.text) for message in await context.transcript.messages(context))
    names = [file.name for file in await context.attachments.list() if file.name.startswith(NOTES)]
    notes = {name: (await context.attachments.read(name) or b"").decode() for name in names}
    words, room, problems = storable(context.request), MAX_FILE_CHARACTERS, []
    for name, note in sorted(notes.items(), key=lambda item: item[1] not in request):  # its own come first
        name, quoted = name.removeprefix(NOTES), note.replace("\n", f"\n{_INDENT}")
        if note not in request and not any(quoted in text for text in earlier):
            continue
        try:
            content = await whole_text(name, context.attachments)
            if len(content) > room:
                raise Unreadable(Phrase("graph.files_too_long", {"limit": MAX_FILE_CHARACTERS}))
            room -= len(content)
        except Unreadable as why:
            problems.append(tr("graph.file_not_given", graph=graph, name=name, why=why))
            content = "(This file could not be passed on.)"
        file = f"<file name={json.dumps(name, ensure_ascii=False)}>\n{content.rstrip()}\n</file>"
        earlier = [text.replace(quoted, textwrap.indent(file, _INDENT).lstrip()) for text in earlier]
        if note in request:
            words = f"{words}\n\n{file}".lstrip()
    if problems:
        await context.output.tell("\n".join(problems))
    return [HumanMessage(text) for text in earlier], words


def file_digests(state: Any, key: str | None) -> dict[str, str]:
    return {path: _digest(content) for path, content in _files(state, key).items()}


async def post_files(state: Any, key: str, before: Mapping[str, str], context: RunContext) -> None:
    """Posts those that are new or have changed. A repeat after a crash posts none twice."""
    changed = {
        path: content for path, content in _files(state, key).items() if before.get(path) != _digest(content)
    }
    unposted = list(changed)[MAX_POSTED:]
    for path, content in list(changed.items())[:MAX_POSTED]:
        try:
            await context.output.share(one_line(storable(PurePosixPath(path).name), 120) or "file", content)
        except ToolException:
            unposted.append(path)
    if unposted:
        await context.output.tell(tr("graph.files_not_posted", names=one_line(", ".join(unposted), 500)))


def _files(state: Any, key: str | None) -> dict[str, bytes]:
    held = state.get(key) if key and isinstance(state, Mapping) else None
    files = {str(path): _bytes(file) for path, file in held.items()} if isinstance(held, Mapping) else {}
    return {path: content for path, content in files.items() if content and not path.startswith(_SCRATCH)}


def _bytes(file: Any) -> bytes:
    """Text, bytes, or deepagents' record, whose `content` is text, a list of lines or Base64."""
    content = file.get("content") if isinstance(file, Mapping) else file
    if isinstance(content, list):
        content = "\n".join(map(str, content))
    if not isinstance(content, str):
        return content if isinstance(content, bytes) else b""
    if isinstance(file, Mapping) and file.get("encoding") == "base64":
        with suppress(binascii.Error):
            return base64.b64decode(content)
    return storable(mask(content)).encode()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
