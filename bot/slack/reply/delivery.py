"""Brings a reply's messages up to date with its content, while it is written and when it ends."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime

from langchain_core.tools import ToolException

from bot.observability import metrics
from bot.slack import files
from bot.slack.api import BAD_BLOCKS, Refused, Skipped, Unsure, unanswered
from bot.slack.blocks import Block, button, context, section
from bot.slack.directory import SlackDirectory
from bot.slack.home import refresh_for
from bot.slack.markdown.pings import fallback
from bot.slack.posts import REPLY, Posts, Slot
from bot.slack.reply.content import Content, Page, footer
from bot.slack.reply.stream import IDLE, WAITING, WORKING, Status, Stream
from bot.turns.store import Request, Thread
from graphs.catalogue import speaking, spoken, tr
from graphs.content.documents import Unreadable
from graphs.content.tables.export import without_formulas
from graphs.runtime.events import Step

# Between two appends, in seconds. The gap widens, so that one long answer cannot use up the app's budget.
FIRST_GAP, WIDEST_GAP = 0.25, 1.5
EDIT_GAP = 2.5  # between two edits, which keeps one answer within half of chat.update's budget


class SlackReply:
    """Shows one run's answer live, and leaves each of its pages posted exactly once."""

    def __init__(
        self,
        posts: Posts,
        people: SlackDirectory,
        thread: Thread,
        request: Request,
        known: Callable[[str], bool],
    ) -> None:
        self._posts, self._people, self._thread, self._request = posts, people, thread, request
        self._known, self._content = known, Content(known)
        self._live_text = True
        self._language = spoken()  # of its buttons, whatever the request is written in
        self._prefix = f"{REPLY}:{thread.key}:{request.ts}:{request.segment}:"
        self._is_recovery = request.attempts > 1
        usual = WAITING if request.entered or request.side else IDLE
        self._status = Status(posts.api, thread, None if self._is_recovery else usual)
        self._ended: list[tuple[Page, str]] = []  # with their timestamps
        self._stream: Stream | None = None  # of the page after those
        self._may_stream = True
        self._slots_used = 0
        self._by_edits = False  # no stream can show the text, so chat.update does
        self._edited: Page | None = None  # what the last edit showed
        self._awaits_text = not request.entered and request.kind == "message"
        self._changed = asyncio.Event()
        self._writing = asyncio.Lock()
        self._updater: asyncio.Task[None] | None = None

    def write(self, message: str, delta: str) -> None:
        if self._live_text:
            self._content.write(message, delta)
            self._changed.set()

    def keep(self) -> None:
        self._content.keep()

    @property
    def unkept(self) -> str:
        return self._content.unkept

    def step(self, step: Step) -> None:
        self._content.step(step)
        self._changed.set()

    async def share(self, name: str, content: bytes) -> None:
        try:
            content = await asyncio.to_thread(without_formulas, name, content)
        except Unreadable as why:
            raise ToolException(f"it could not be checked for formulas. {why}") from None
        await files.upload(self._posts, self._extra_slot("file", name.encode(), content), name, content)

    async def tell(self, text: str, *, undo: str | None = None) -> None:
        blocks = [
            section(text) | {"accessory": button(tr("memory.undo"), "forget", undo)}
            if undo
            else context(text)
        ]
        with suppress(Refused):
            slot = self._extra_slot("note", text.encode(errors="replace"))
            await self._posts.put(slot, {"text": fallback(text), "blocks": blocks})

    async def post(self, markdown: str) -> None:
        content = Content(self._known)
        content.end(markdown)
        with suppress(Refused):  # the answer's own delivery reports a thread that is closed to us
            for index in range(len(content)):
                slot = self._extra_slot(f"part{index}", markdown.encode(errors="replace"))
                await self._put_page(slot, content.page(index), [])

    def start(self, *, live_text: bool, quiet: bool = False) -> None:
        self._live_text = live_text and not quiet
        if self._thread.root:  # Slack streams only into a thread
            self._updater = asyncio.create_task(self._update_live(quiet))

    async def finish(self, answer: str) -> str | None:
        await self._stop_updating()
        self._content.end(answer)
        if self._content.has_steps:  # a tool may have changed a memory, a routine or a connection
            await refresh_for(self._posts.job.pool, [self._request.person])
        may_share = self._thread.shares_to is not None
        with speaking(self._language):
            ending = footer(self._request.id, may_share=may_share) if self._request.kind == "message" else []
        try:
            await self._finalise(len(self._content), ending, WAITING if self._request.side else IDLE)
        except Refused as refusal:
            await self._report_undelivered(refusal.error)
            return None
        return self._ended[-1][1]

    async def pause(self) -> None:
        await self._stop_updating()
        self._content.end(None)
        with suppress(Refused):  # text not shown yet appears on the card, as the model's reason
            await self._finalise(min(self._slots_used, len(self._content)), [], WAITING)

    async def discard(self) -> None:
        await self._stop_updating()
        await self._finalise(0, [], IDLE)

    async def close(self) -> None:
        if self._updater:
            self._updater.cancel()
            await asyncio.gather(self._updater, return_exceptions=True)
            self._updater = None

    async def _stop_updating(self) -> None:
        async with self._writing:  # wait for a call in flight
            await self.close()

    async def _update_live(self, quiet: bool) -> None:
        """An error here only stops the live updates; `_finalise` still delivers everything."""
        async with self._writing:
            await self._status.show(WORKING)
            self._by_edits = self._is_recovery and await self._has_messages()
        gap = FIRST_GAP
        while not quiet:
            with suppress(TimeoutError):
                async with asyncio.timeout(self._stream.seconds_left if self._stream else None):
                    await self._changed.wait()
            self._changed.clear()
            try:
                async with self._writing:
                    await self._show()
            except (Skipped, Unsure):
                self._changed.set()
                await asyncio.sleep(WIDEST_GAP)
            if self._edited:
                await asyncio.sleep(EDIT_GAP)
            elif self._stream and self._stream.has_text:
                await asyncio.sleep(gap)
                gap = min(gap * 1.3, WIDEST_GAP)
            elif self._stream:
                await asyncio.sleep(FIRST_GAP / 5)

    async def _show(self) -> None:
        """By a stream, or else by edits. Where no stream could start, an answer without a plan waits."""
        if not (self._may_stream or self._by_edits or self._content.has_plan):
            return
        while self._must_roll_over():
            await self._roll_over()
        index = len(self._ended)
        if not (page := self._content.page(index)):
            return
        if self._stream:
            await self._stream.append(page)
            if not self._stream.can_show(page):
                self._by_edits = True
                await self._stop_stream(None, [], WORKING)
        elif self._may_stream and not self._by_edits:
            asker = await self._people.person(self._request.person)
            slot, is_plan = self._slot(index), self._content.has_plan
            self._stream = await Stream.start(self._posts, slot, page, asker, is_plan=is_plan)
            self._slots_used = index + 1
            self._may_stream = self._stream is not None
            self._status.shown = WORKING if self._stream else None
            self._by_edits = not self._stream and await self._has_messages()
        if self._stream and self._stream.has_text:
            self._record_first_text()
        elif not self._stream and (self._by_edits or self._content.has_plan) and page != self._edited:
            await self._edit(index, page)

    async def _edit(self, index: int, page: Page) -> None:
        if not self._posts.api.pacer.has_room("chat.update", 0.5):
            raise Skipped
        self._by_edits, self._slots_used = True, index + 1
        intent = await self._posts.intend(marker := self._edit_marker(index))
        await self._posts.put(self._slot(index), page.as_message([]))
        if intent.is_first and "chat.update" not in unanswered.get(set()):
            await self._posts.forget(marker)
        if page.text:
            self._record_first_text()
        if not self._edited or self._status.shown is None:  # a stream's end may have reset the status
            self._status.shown = None
            await self._status.show(WORKING)
        self._edited = page

    async def _has_messages(self) -> bool:
        """Also counts one that Slack may or may not have posted."""
        return bool(await self._posts.slots(self._thread.key, self._prefix))

    def _must_roll_over(self) -> bool:
        index, stream = len(self._ended), self._stream
        return index < len(self._content) - 1 or bool(
            stream and stream.must_restart(self._content.page(index))
        )

    async def _roll_over(self) -> None:
        index = len(self._ended)
        if self._content.page(index).text:
            self._content.end_page(index)
            self._ended.append(await self._end_page(index, [], WORKING))
        else:  # only steps so far, which the next stream shows again
            await self._stop_stream(None, [], WORKING)
            await self._posts.remove(self._slot(index))

    async def _finalise(self, pages: int, ending: list[Block], status: str) -> None:
        shown, self._ended = self._ended, []
        for index in range(pages):
            is_last = index == pages - 1
            if index >= len(shown):
                self._ended.append(
                    await self._end_page(index, ending * is_last, status if is_last else WORKING)
                )
            elif shown[index][0] == self._content.page(index) and not (is_last and ending):
                self._ended.append(shown[index])
            else:
                self._ended.append(await self._put(index, ending * is_last))
        await self._stop_stream(None, [], status)
        if self._is_recovery or self._slots_used > pages:
            for slot in await self._posts.slots(self._thread.key, self._prefix):
                if int(slot.key.removeprefix(self._prefix)) not in range(pages):
                    await self._posts.remove(slot)
        await self._status.show(status)

    async def _end_page(self, index: int, ending: list[Block], status: str) -> tuple[Page, str]:
        page, stream = self._content.page(index), self._stream
        if stream and await self._stop_stream(page, ending, status):
            self._record_first_text()
            return page, stream.ts
        return await self._put(index, ending)

    async def _stop_stream(self, page: Page | None, ending: list[Block], status: str) -> bool:
        stream, self._stream = self._stream, None
        if stream is None:
            return False
        is_whole = await stream.stop(page, ending, status)
        self._status.shown = status if is_whole else None
        return is_whole

    async def _put(self, index: int, ending: list[Block]) -> tuple[Page, str]:
        page, slot = self._content.page(index), self._slot(index)
        self._slots_used = max(self._slots_used, index + 1)
        marker = self._edit_marker(index)
        if (self._by_edits or self._is_recovery) and await self._posts.slots(slot.thread, marker.key):
            await self._posts.remove(slot)
            await self._posts.forget(marker)
        ts = await self._put_page(slot, page, ending)
        self._record_first_text()
        return page, ts

    async def _put_page(self, slot: Slot, page: Page, ending: list[Block]) -> str:
        try:
            return await self._posts.put(slot, page.as_message(ending))
        except Refused as refusal:
            if refusal.error not in BAD_BLOCKS:
                raise
            await self._posts.remove(slot)
            return await self._posts.put(slot, page.as_plain_message())

    async def _report_undelivered(self, error: str) -> None:
        await self._status.show(IDLE)
        if self._thread.direct:
            return
        text = tr("reply.undelivered", channel=self._thread.channel, error=error)
        with suppress(Refused):
            direct = await self._people.direct_channel(self._request.person)
            slot = Slot(f"apology:{self._prefix}", self._thread.key, direct, None)
            await self._posts.put(slot, {"text": text})

    def _record_first_text(self) -> None:
        if self._awaits_text:
            self._awaits_text = False
            metrics.FIRST_TEXT.observe((datetime.now(UTC) - self._request.created_at).total_seconds())

    def _slot(self, index: int) -> Slot:
        return Slot.in_thread(f"{self._prefix}{index}", self._thread, self._request.ts)

    def _edit_marker(self, index: int) -> Slot:
        """Stored while an edit is unconfirmed. It may land late, so the final text needs a new message."""
        return replace(self._slot(index), key=f"edit:{index}:{self._prefix}")

    def _extra_slot(self, kind: str, *parts: bytes) -> Slot:
        key = f"{kind}:{self._thread.key}:{self._request.ts}:{files.digest(*parts)}"
        return Slot.in_thread(key, self._thread)
