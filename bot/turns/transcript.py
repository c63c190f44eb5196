"""A request, and what the model missed before it, as messages for the model."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from langchain_core.messages import AnyMessage, HumanMessage

from bot.approvals.store import latest_cards
from bot.turns import store
from bot.turns.ports import Attachment, Chat, Message, Unreadable
from bot.turns.routing import ASSISTANT, Route
from bot.turns.store import ClaimedRequest
from graphs.content.links import supplied_links
from graphs.content.uploads import MAX_ATTACHMENT_BYTES, refused, store_upload, too_large
from graphs.llm.tokens import count_tokens
from graphs.runtime.context import Asker, RunContext
from graphs.runtime.sources import OUTSIDE
from graphs.text import shorten, storable

MAX_MESSAGE_CHARACTERS = 6000  # of one that was not for the bot
MAX_EARLIER_FILES = 10
MAX_CARRIED_THREADS = 20
MAX_CARRIED_ACTIONS = 5

_MISSED = "Earlier in this thread:"
_ASIDES = "Said since your last answer here, and already answered:"
_UNANSWERED = "Said just before, and being answered in a thread of its own:"
_ACTIONS = "How the latest requests for approval stand now:"


@dataclass
class Transcript:
    """Reads the thread only when a graph asks for it: a run after a pause has its input already."""

    chat: Chat
    claim: ClaimedRequest
    message: Message
    carried_from: Sequence[str]  # the earlier DM threads, the latest first
    for_assistant: bool  # a host's graph gets neither images nor what the assistant did
    was_read: bool = False
    is_complete: bool = True  # False where Slack would not give the thread
    people: Sequence[Asker] = ()
    _has_outside_text: bool = False
    _images: list[str] = field(default_factory=list)
    _problems: list[str] = field(default_factory=list)

    @classmethod
    async def of(cls, chat: Chat, claim: ClaimedRequest, message: Message, route: Route) -> Self:
        thread, carried_from = claim.thread, []
        if thread.previous and not thread.read_ts:
            carried_from = await store.previous_threads(claim.job.pool, thread, MAX_CARRIED_THREADS)
        if route.sticks:
            message = replace(message, text=message.text.replace(message.words, route.words, 1))
        return cls(chat, claim, message, carried_from, route.graph == ASSISTANT)

    async def messages(self, context: RunContext) -> list[AnyMessage]:
        parts = [*await self._background(context), _listed(_MISSED, await self._missed(context))]
        request = await self._line(context, self.message, self.message.attachments)
        inherited = (
            await store.sources_of(self.claim.job.pool, self.carried_from) if self.carried_from else ()
        )
        await context.sources.add(*inherited, *[OUTSIDE] * self._has_outside_text)
        if self._problems:
            await context.output.tell("\n".join(self._problems))
        before = [HumanMessage(storable(text))] if (text := "\n\n".join(filter(None, parts))) else []
        images = {"images": self._images} if self._images else {}
        self.was_read = True
        return [*before, HumanMessage(storable(request), additional_kwargs=images)]

    async def _background(self, context: RunContext) -> list[str]:
        if not self.for_assistant:
            return []
        pool, thread = self.claim.job.pool, self.claim.thread
        if not self.carried_from:
            return [_listed(_ASIDES, thread.asides)]
        requests = await store.unanswered(pool, self.carried_from, thread.root)
        unanswered = [await self.chat.read(request.message) for request in requests]
        # The history that is copied from those threads cannot know what has been decided since.
        actions = [
            f"{each.tool} {json.dumps(each.args, ensure_ascii=False)[:200]}: {each.state}"
            for each in await latest_cards(pool, self.carried_from, MAX_CARRIED_ACTIONS)
        ]
        lines = await self._lines(context, unanswered)
        return [_listed(_ASIDES, thread.asides), _listed(_UNANSWERED, lines), _listed(_ACTIONS, actions)]

    async def _missed(self, context: RunContext) -> list[str]:
        try:
            return await self._lines(context, await self._earlier())
        except Unreadable as error:
            self.is_complete = False
            return [f"(These messages could not be read: {error}.)"]

    async def _lines(self, context: RunContext, earlier: Sequence[Message]) -> list[str]:
        kept = _within_limit(earlier, context.sizes.missed_tokens)
        files = [file for said in kept for file in said.attachments][-MAX_EARLIER_FILES:]
        lines = [
            await self._line(
                context, said, [f for f in said.attachments if f in files], MAX_MESSAGE_CHARACTERS
            )
            for said in kept
        ]
        if left_out := len(earlier) - len(kept):
            lines.insert(1, f"({left_out} messages are left out here.)")
        return lines

    async def _earlier(self) -> list[Message]:
        thread, request = self.claim.thread, self.claim.request
        needed = thread.read_ts is None or self.claim.has_remarks
        # After a mention it is worth a look anyway: Slack may have given up on an event while we were down.
        if thread.root in (None, request.ts) or not (needed or self.message.mentions_bot):
            return []
        if not (earlier := await self.chat.earlier(thread, request.ts, needed=needed)):
            return []
        known = await store.already_read(self.claim.job.pool, thread, [said.ts for said in earlier])
        return [said for said in earlier if said.ts not in known]

    async def _line(
        self, context: RunContext, said: Message, files: Sequence[Attachment], limit: int | None = None
    ) -> str:
        await context.links.add(supplied_links(said.text), openable=said.by_person)
        is_own = said is self.message or (context.direct and said.by_person)
        self._has_outside_text |= said.quotes or bool(files) or not is_own
        text = shorten(said.text, limit) if limit else said.text
        notes = [await self._take(context, file) for file in files]
        return "\n".join([f"{said.author}: {text}", *notes])

    async def _take(self, context: RunContext, file: Attachment) -> str:
        try:
            if file.size > MAX_ATTACHMENT_BYTES:
                taken = too_large(file.name)
            else:
                content = await file.fetch(MAX_ATTACHMENT_BYTES)
                taken = await store_upload(file.name, content, context.attachments, images=self.for_assistant)
        except Unreadable as why:
            taken = refused(file.name, str(why))
        if taken.problem:
            self._problems.append(taken.problem)
        if taken.image:
            self._images.append(taken.name)
        return taken.description


def _within_limit(earlier: Sequence[Message], room: int) -> list[Message]:
    """The first message, which says what a thread is about, and as many of the latest as fit."""
    latest: list[Message] = []
    for said in [*earlier[:1], *reversed(earlier[1:])]:
        room -= count_tokens(f"{said.author}: {said.text[:MAX_MESSAGE_CHARACTERS]}\n")
        if room < 0:
            break
        latest.append(said)
    return [*latest[:1], *reversed(latest[1:])]


def _listed(heading: str, lines: Sequence[str]) -> str:
    # Later lines are indented, so that no message can pose as somebody else's.
    return "\n".join([heading, *(line.replace("\n", "\n    ") for line in lines)]) if lines else ""
