"""A request, and what the model missed before it, as messages for the model."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from langchain_core.messages import AnyMessage, HumanMessage

from bot.storage.database import Pool, rows
from bot.turns.carrying import Carried
from bot.turns.ports import Attachment, Chat, Message, Unreadable
from bot.turns.store import ClaimedRequest
from graphs.content.links import supplied_links
from graphs.content.uploads import MAX_ATTACHMENT_BYTES, refused, take_in, too_large
from graphs.runtime.context import RunContext
from graphs.text import shorten, storable

MAX_MISSED_BYTES = 24_000  # which track tokens in any script, as characters do not
MAX_MESSAGE_CHARACTERS = 6000  # of one that was not for the bot
MAX_EARLIER_FILES = 10

_MISSED = "Earlier in this thread:"
_ASIDES = "Said since your last answer here, and already answered:"
_UNANSWERED = "Said just before, and being answered in a thread of its own:"
_ACTIONS = "How the latest requests for approval stand now:"
_HAD_TURNS = """
SELECT ts FROM requests
WHERE thread = %(key)s AND ts = ANY(%(all)s) AND (entered OR kind IN ('stop', 'help'))
"""


@dataclass
class Transcript:
    chat: Chat
    pool: Pool
    claim: ClaimedRequest
    said: Message
    context: RunContext
    carried: Carried
    for_assistant: bool  # a host's graph is shown neither images nor the assistant's own business
    is_done: bool = False
    is_complete: bool = True  # False where Slack would not give the thread
    _images: list[str] = field(default_factory=list)
    _problems: list[str] = field(default_factory=list)

    async def messages(self) -> list[AnyMessage]:
        parts = [*await self._background(), _transcript(_MISSED, await self._missed())]
        request = await self._line(self.said, self.said.attachments)
        if self._problems:
            await self.context.room.tell("\n".join(self._problems))
        before = [HumanMessage(storable(text))] if (text := "\n\n".join(filter(None, parts))) else []
        images = {"images": self._images} if self._images else {}
        self.is_done = True
        return [*before, HumanMessage(storable(request), additional_kwargs=images)]

    async def _background(self) -> list[str]:
        if not self.for_assistant:
            return []
        unanswered = [await self.chat.read(message) for message in self.carried.unanswered]
        return [
            _transcript(_ASIDES, self.claim.thread.asides),
            _transcript(_UNANSWERED, await self._lines(unanswered)),
            _transcript(_ACTIONS, self.carried.actions),
        ]

    async def _missed(self) -> list[str]:
        try:
            return await self._lines(await self._earlier())
        except Unreadable as error:
            self.is_complete = False
            return [f"(These messages could not be read: {error}.)"]

    async def _lines(self, earlier: Sequence[Message]) -> list[str]:
        kept = _within_limit(earlier)
        files = [file for said in kept for file in said.attachments][-MAX_EARLIER_FILES:]
        lines = [
            await self._line(said, [f for f in said.attachments if f in files], MAX_MESSAGE_CHARACTERS)
            for said in kept
        ]
        if left_out := len(earlier) - len(kept):
            lines.insert(1, f"({left_out} messages are left out here.)")
        return lines

    async def _earlier(self) -> list[Message]:
        thread, request = self.claim.thread, self.claim.request
        needed = thread.read_ts is None or self.claim.has_remarks
        # After a mention it is worth a look anyway: Slack may have given up on an event while we were down.
        if request.ts == thread.root or not (needed or self.said.mentions_bot):
            return []
        if not (earlier := await self.chat.earlier(thread, request.ts, needed=needed)):
            return []
        heard = await rows(self.pool, _HAD_TURNS, key=thread.key, all=[said.ts for said in earlier])
        had_turns = {found["ts"] for found in heard}
        return [said for said in earlier if said.ts not in had_turns]

    async def _line(self, said: Message, files: Sequence[Attachment], limit: int | None = None) -> str:
        await self.context.links.add(supplied_links(said.text), openable=said.by_person)
        text = shorten(said.text, limit) if limit else said.text
        notes = [await self._take(file) for file in files]
        return "\n".join([f"{said.author}: {text}", *notes])

    async def _take(self, file: Attachment) -> str:
        try:
            if file.size > MAX_ATTACHMENT_BYTES:
                taken = too_large(file.name)
            else:
                content = await file.fetch(MAX_ATTACHMENT_BYTES)
                taken = await take_in(file.name, content, self.context.attachments, images=self.for_assistant)
        except Unreadable as why:
            taken = refused(file.name, str(why))
        if taken.problem:
            self._problems.append(taken.problem)
        if taken.image:
            self._images.append(taken.name)
        return taken.description


def _within_limit(earlier: Sequence[Message]) -> list[Message]:
    """The first message, which says what a thread is about, and as many of the latest as fit."""
    room = MAX_MISSED_BYTES
    latest: list[Message] = []
    for said in [*earlier[:1], *reversed(earlier[1:])]:
        room -= len(f"{said.author}: {said.text[:MAX_MESSAGE_CHARACTERS]}\n".encode(errors="replace"))
        if room < 0:
            break
        latest.append(said)
    return [*latest[:1], *reversed(latest[1:])]


def _transcript(heading: str, lines: Sequence[str]) -> str:
    # Later lines are indented, so that no message can pose as somebody else's.
    return "\n".join([heading, *(line.replace("\n", "\n    ") for line in lines)]) if lines else ""
