"""A host's graph has no read_file, so it is given the text of small files in place of their descriptions."""

import json
import textwrap

from langchain_core.messages import AnyMessage, HumanMessage

from graphs.catalogue import Phrase, tr
from graphs.content.attachments import NOTES
from graphs.content.documents import Unreadable
from graphs.content.uploads import whole_text
from graphs.runtime.context import RunContext
from graphs.text import storable

MAX_CHARACTERS = 30_000  # of a turn's files together, since they go into prompts and checkpoints

_INDENT = "    "  # of a quoted message's later lines


async def with_files(context: RunContext, graph: str) -> tuple[list[AnyMessage], str]:
    """What was said before the request, and the request's own words, each with its files."""
    *earlier, request = (str(message.text) for message in await context.transcript.messages(context))
    names = [file.name for file in await context.attachments.list() if file.name.startswith(NOTES)]
    notes = {name: (await context.attachments.read(name) or b"").decode() for name in names}
    words, room, problems = storable(context.request), MAX_CHARACTERS, []
    for name, note in sorted(notes.items(), key=lambda item: item[1] not in request):  # its own come first
        name, quoted = name.removeprefix(NOTES), note.replace("\n", f"\n{_INDENT}")
        if note not in request and not any(quoted in text for text in earlier):
            continue
        try:
            content = await whole_text(name, context.attachments)
            if len(content) > room:
                raise Unreadable(Phrase("graph.files_too_long", {"limit": MAX_CHARACTERS}))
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
