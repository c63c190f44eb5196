"""What Slack shows while an agent works: a streamed message, and the thread's status with its stop button."""

import time
from contextlib import suppress
from typing import Any, Self

from bot.approvals.access import Person
from bot.slack.api import Api, Json, Refused, Skipped, Unsure
from bot.slack.blocks import Block
from bot.slack.markdown.pings import escape
from bot.slack.posts import Posts, Slot
from bot.slack.reply.content import Page
from bot.turns.store import Thread
from graphs.catalogue import tr
from graphs.runtime.events import Step

MAX_SECONDS = 240  # Slack ends a stream after about five minutes
MAX_BYTES = 9000  # and refuses to hold much more than this
MAX_BLOCKS = 44

WORKING, WAITING, IDLE = "processing", "suspended", "active"


class Stream:
    """A message between chat.startStream and chat.stopStream. It can only grow."""

    def __init__(self, posts: Posts, slot: Slot, *, is_plan: bool) -> None:
        self.ts = ""
        self._is_plan = is_plan
        self._posts = posts
        self._slot = slot
        self._text = ""
        self._steps: dict[str, Step] = {}
        self._bytes = 0
        self._began = time.monotonic()
        self._append_failed = False  # so what it shows is unknown
        self._is_open = True

    @classmethod
    async def start(
        cls, posts: Posts, slot: Slot, page: Page, recipient: Person, *, is_plan: bool
    ) -> Self | None:
        """None where the slot has to be posted instead. Raises Skipped where the budget is short."""
        pacer = posts.api.pacer
        if not (pacer.has_room("chat.startStream") and pacer.has_room("chat.stopStream")):
            raise Skipped
        stream = cls(posts, slot, is_plan=is_plan)
        if not stream.can_show(page) or not (await posts.intend(slot)).is_first:
            return None
        title = [{"type": "plan_update", "title": tr("reply.plan")}] if is_plan else []
        arguments: Json = {
            "channel": slot.channel,
            "thread_ts": slot.root,
            "recipient_user_id": recipient.id,
            "recipient_team_id": recipient.team,
            "task_display_mode": "plan" if is_plan else None,
            "chunks": title + stream._advance(page),
        }
        try:
            ts = await posts.land(slot, lambda: posts.api.call("chat.startStream", share=1, **arguments))
        except Unsure:
            return None
        except (Refused, Skipped):
            await posts.forget(slot)
            return None
        stream.ts = ts or ""
        return stream if ts else None

    @property
    def seconds_left(self) -> float:
        return MAX_SECONDS - (time.monotonic() - self._began)

    @property
    def has_text(self) -> bool:
        return bool(self._text)

    def must_restart(self, page: Page) -> bool:
        """Only a plan may hold pending steps, and a stream's mode is fixed when it starts."""
        return self.seconds_left <= 0 or (page.has_pending and not self._is_plan)

    def can_show(self, page: Page) -> bool:
        size = self._bytes + _size(self._chunks(page))
        keeps_all = page.text.startswith(self._text) and self._steps.keys() <= {s.id for s in page.steps}
        fits = size <= MAX_BYTES and 2 * len(page.steps) < MAX_BLOCKS
        return not self._append_failed and keeps_all and fits

    async def append(self, page: Page) -> None:
        """Raises Skipped where the budget is short."""
        if not (self.can_show(page) and (chunks := self._chunks(page))):
            return
        await self._posts.job.check()
        is_first_text = page.text and not self._text
        try:
            await self._call("chat.appendStream", share=1 if is_first_text else 0.8, chunks=chunks)
        except Refused as refusal:
            self._append_failed = True
            self._is_open = refusal.error not in ("message_not_in_streaming_state", "stopped_by_user")
        except Unsure:
            self._append_failed = True
        else:
            self._advance(page)

    async def stop(self, page: Page | None, footer: list[Block], status: str) -> bool:
        """Whether the message now shows all of `page`."""
        ending: Json = {"session_status": status, "metadata": self._slot.metadata}
        # In a finished plan, Slack draws a pending step as an error.
        whole = page is not None and self.can_show(page) and not page.has_pending
        if whole and page is not None:
            ending |= {"chunks": self._chunks(page) or None, "blocks": footer or None}
        with suppress(Refused, Unsure):
            if self._is_open:
                await self._posts.job.check()
                await self._call("chat.stopStream", guard=self._posts.job.check, **ending)
                return whole
        return False

    async def _call(self, method: str, **arguments: Any) -> None:
        await self._posts.api.call(method, channel=self._slot.channel, ts=self.ts, **arguments)

    def _chunks(self, page: Page) -> list[Json]:
        changed = [step for step in page.steps if self._steps.get(step.id) != step]
        tasks = [
            {"type": "task_update", "id": s.id, "title": escape(s.title), "status": s.status} for s in changed
        ]
        rest = page.text[len(self._text) :]
        return tasks + ([{"type": "markdown_text", "text": rest}] if rest else [])

    def _advance(self, page: Page) -> list[Json]:
        chunks = self._chunks(page)
        self._bytes += _size(chunks)
        self._text, self._steps = page.text, {step.id: step for step in page.steps}
        return chunks


def _size(chunks: list[Json]) -> int:
    return sum(len((chunk.get("text") or chunk["title"]).encode()) for chunk in chunks)


class Status:
    """A thread's agent status. It remembers the last one set, to skip calls that would change nothing."""

    def __init__(self, api: Api, thread: Thread, shown: str | None) -> None:
        self.shown = shown  # None where that is not known
        self._api = api
        self._thread = thread

    async def show(self, status: str) -> None:
        """Setting "processing" is optional, which saves the rate budget for clearing it."""
        if status == self.shown or not (self._api.is_agent and self._thread.root):
            self.shown = status
            return
        is_required = status != WORKING and (self.shown in (WORKING, None) or status == IDLE)
        before, self.shown = self.shown, None
        session: Json = {"channel_id": self._thread.channel, "thread_ts": self._thread.root, "status": status}
        try:
            await self._api.call("agents.sessions.setStatus", share=None if is_required else 0.5, **session)
        except Skipped:
            self.shown = before
        except Refused:  # the workspace has no agent features
            self.shown = IDLE
        except Unsure:  # the reconcile job corrects it later
            pass
        else:
            self.shown = status
