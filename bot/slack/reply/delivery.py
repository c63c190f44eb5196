"""Brings a reply's messages up to date with its content, while it is written and when it ends."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime

import structlog

from bot.observability import metrics
from bot.slack import files
from bot.slack.api import Refused, Skipped
from bot.slack.blocks import Block, context
from bot.slack.directory import SlackDirectory
from bot.slack.markdown import fallback
from bot.slack.posts import REPLY, Posts, Slot
from bot.slack.reply.content import Content, Page, footer
from bot.slack.reply.status import IDLE, WAITING, WORKING, Status
from bot.slack.reply.stream import Stream
from bot.turns.store import Request, Thread
from graphs.runtime.events import Step

log = structlog.get_logger()

# Between two appends, in seconds. The gap widens, so that one long answer cannot use up the app's budget.
FIRST_GAP, WIDEST_GAP = 0.25, 1.5
PLAN = -1  # in place of a page's number

_BAD_BLOCKS = ("invalid_blocks", "msg_blocks_too_long", "msg_blocks_too_many", "msg_too_long")
_UNDELIVERED = (
    "I could not answer you in <#{channel}> (Slack said {error}). Invite me there again, or ask me here."
)


class SlackReply:
    def __init__(
        self,
        posts: Posts,
        people: SlackDirectory,
        thread: Thread,
        request: Request,
        known: Callable[[str], bool],
    ) -> None:
        self._posts, self._people, self._thread, self._request = posts, people, thread, request
        self._content = Content(known)
        self._prefix = f"{REPLY}:{thread.key}:{request.ts}:{request.segment}:"
        self._is_recovery = request.attempts > 1
        usual = WAITING if request.entered or request.side else IDLE
        self._status = Status(posts.api, thread, None if self._is_recovery else usual)
        self._ended: list[tuple[Page, str]] = []  # with their timestamps
        self._stream: Stream | None = None  # of the page after those
        self._may_stream = True
        self._slots_used = 0
        self._shows_plan = False
        self._awaits_text = not request.entered and request.kind == "message"
        self._changed = asyncio.Event()
        self._writing = asyncio.Lock()
        self._pump: asyncio.Task[None] | None = None

    def write(self, message: str, delta: str) -> None:
        self._content.write(message, delta)
        self._changed.set()

    def keep(self) -> None:
        self._content.keep()

    def step(self, step: Step) -> None:
        self._content.step(step)
        self._changed.set()

    async def share(self, name: str, content: bytes) -> None:
        await files.upload(self._posts, self._beside("file", name.encode(), content), name, content)

    async def tell(self, text: str) -> None:
        with suppress(Refused):
            message = {"text": fallback(text), "blocks": [context(text)]}
            await self._posts.put(self._beside("note", text.encode(errors="replace")), message)

    def start(self) -> None:
        self._pump = asyncio.create_task(self._keep_up())

    async def finish(self, answer: str) -> str | None:
        await self._quiesce()
        self._content.end(answer)
        ending = footer(self._request.id) if self._request.kind == "message" else []
        try:
            await self._settle(len(self._content), ending, WAITING if self._request.side else IDLE)
        except Refused as refusal:
            await self._apologise(refusal.error)
            return None
        return self._ended[-1][1]

    async def pause(self) -> None:
        await self._quiesce()
        self._content.end(None)
        with suppress(Refused):  # what is not shown yet is on the card, as the model's reason
            await self._settle(min(self._slots_used, len(self._content)), [], WAITING)

    async def discard(self) -> None:
        await self._quiesce()
        await self._settle(0, [], IDLE)

    async def close(self) -> None:
        if self._pump:
            self._pump.cancel()
            await asyncio.gather(self._pump, return_exceptions=True)
            self._pump = None

    async def _quiesce(self) -> None:
        async with self._writing:  # a call that is under way is seen to its end
            await self.close()

    async def _keep_up(self) -> None:
        """Whatever goes wrong here only ends the live view: the reply's end puts everything right."""
        async with self._writing:
            await self._status.show(WORKING)
        gap = FIRST_GAP
        while self._may_stream:
            with suppress(TimeoutError):
                async with asyncio.timeout(self._stream.seconds_left if self._stream else None):
                    await self._changed.wait()
            self._changed.clear()
            try:
                async with self._writing:
                    await self._show()
            except Skipped:
                self._changed.set()
                await asyncio.sleep(WIDEST_GAP)
            if self._stream and self._stream.has_text:
                await asyncio.sleep(gap)
                gap = min(gap * 1.3, WIDEST_GAP)
            elif self._stream:
                await asyncio.sleep(FIRST_GAP / 5)
        await self._keep_plan_up()

    async def _keep_plan_up(self) -> None:
        """Where nothing streams, a plan is ticked off in a message of its own, until the answer has it."""
        shown: tuple[Step, ...] = ()
        while True:
            steps = self._content.page(len(self._ended)).steps if self._content.has_plan else ()
            if steps == shown:
                await self._changed.wait()
                self._changed.clear()
            elif self._posts.api.pacer.has_room("chat.update", 0.5):
                async with self._writing:
                    self._shows_plan, shown = True, steps
                    await self._posts.put(self._slot(PLAN), Page("", steps).as_message([]))
            await asyncio.sleep(WIDEST_GAP if shown else FIRST_GAP)

    async def _show(self) -> None:
        content = self._content
        while len(self._ended) < len(content) - 1 or (self._stream and self._stream.seconds_left <= 0):
            await self._roll_over()
        index = len(self._ended)
        if not (page := content.page(index)):
            return
        if self._stream:
            await self._stream.append(page)
        else:
            asker = await self._people.person(self._request.person)
            self._stream = await Stream.start(self._posts, self._slot(index), page, asker)
            self._slots_used = index + 1
            self._may_stream = self._stream is not None
            self._status.shown = WORKING if self._stream else None
        if self._stream and self._stream.has_text:
            self._note_text()

    async def _roll_over(self) -> None:
        index = len(self._ended)
        if self._content.page(index).text:
            self._content.end_page(index)
            self._ended.append(await self._end_page(index, [], WORKING))
        else:  # only progress so far, which starts afresh in a new message
            await self._stop_stream(None, [], WORKING)
            await self._posts.remove(self._slot(index))

    async def _settle(self, pages: int, ending: list[Block], status: str) -> None:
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
        if self._is_recovery or self._shows_plan or self._slots_used > pages:
            for slot in await self._posts.slots(self._thread.key, self._prefix):
                if int(slot.key.removeprefix(self._prefix)) not in range(pages):
                    await self._posts.remove(slot)
        await self._status.show(status)

    async def _end_page(self, index: int, ending: list[Block], status: str) -> tuple[Page, str]:
        page, stream = self._content.page(index), self._stream
        if stream and await self._stop_stream(page, ending, status):
            self._note_text()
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
        try:
            ts = await self._posts.put(slot, page.as_message(ending))
        except Refused as refusal:
            if refusal.error not in _BAD_BLOCKS:
                raise
            log.warning("reply.as_plain_text", error=refusal.error)
            await self._posts.remove(slot)
            ts = await self._posts.put(slot, page.as_plain_message())
        self._note_text()
        return page, ts

    async def _apologise(self, error: str) -> None:
        log.warning("reply.undelivered", error=error)
        await self._status.show(IDLE)
        if self._thread.direct:
            return
        text = _UNDELIVERED.format(channel=self._thread.channel, error=error)
        with suppress(Refused):
            direct = await self._people.direct_channel(self._request.person)
            slot = Slot(f"apology:{self._prefix}", self._thread.key, direct, None)
            await self._posts.put(slot, {"text": text})

    def _note_text(self) -> None:
        if self._awaits_text:
            self._awaits_text = False
            metrics.FIRST_TEXT.observe((datetime.now(UTC) - self._request.created_at).total_seconds())

    def _slot(self, index: int) -> Slot:
        thread = self._thread
        return Slot(f"{self._prefix}{index}", thread.key, thread.channel, thread.root, self._request.ts)

    def _beside(self, kind: str, *parts: bytes) -> Slot:
        key = f"{kind}:{self._thread.key}:{self._request.ts}:{files.digest(*parts)}"
        return Slot(key, self._thread.key, self._thread.channel, self._thread.root)
