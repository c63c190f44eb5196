"""Posting exactly once, although Slack has no idempotency key.

The intent is stored before a post and its place after it. Where only the intent is there, the post is looked
for before it is made again. Of two copies, the one that was recorded first stays.

A message belongs to one row. One that is to be deleted first gets a row that says so, because Slack may carry
the deletion out much later, and no answer must be written into it meanwhile.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial
from typing import Self

import structlog
from psycopg.errors import ForeignKeyViolation, UniqueViolation

from bot.slack.api import ATTEMPTS, Api, Identity, Json, Refused, Unsure, messages_in
from bot.storage.database import Pool, rows
from bot.storage.jobs import Job, enqueue
from bot.turns.store import Thread, get_thread, set_root

log = structlog.get_logger()

# The job that removes a copy which landed after it was given up for lost. Its kind is stored format.
DUPLICATES = "twins"
REPLY = "reply"  # how the keys of possible streams begin
DUPLICATES_AFTER = timedelta(seconds=15)
DUPLICATES_WATCH = timedelta(minutes=2)
CLOCK_SLACK = 60  # seconds by which Slack's clock and the database's may differ

_EVENT_TYPE = "sayso_post"
_INTEND = """
INSERT INTO posts (key, thread, channel, root) SELECT %(key)s, %(thread)s, %(channel)s, %(root)s
WHERE fence(%(epoch)s)
ON CONFLICT (key) DO UPDATE SET tries = posts.tries + (posts.ts IS NULL)::int
RETURNING root, ts, tries, created_at
"""
_RECORD = "UPDATE posts SET ts = coalesce(ts, %(ts)s) WHERE key = %(key)s RETURNING ts"
_MARK_FOR_DELETION = """
INSERT INTO posts (key, thread, channel, ts) VALUES (%(gone)s, %(thread)s, %(channel)s, %(ts)s)
ON CONFLICT DO NOTHING
"""
_MARK_OWN_FOR_DELETION = (
    "UPDATE posts SET key = %(gone)s, root = NULL WHERE key = %(key)s AND fence(%(epoch)s)"
)
_OF_THREAD = (
    "SELECT key, ts FROM posts WHERE thread = %(thread)s AND channel = coalesce(%(channel)s, channel)"
)
_CANNOT_BE_UPDATED = ("message_not_found", "cant_update_message", "edit_window_closed", "block_mismatch")


@dataclass(frozen=True)
class Slot:
    """The place of one message."""

    key: str
    thread: str
    channel: str
    root: str | None
    after: str = ""  # the message that it answers
    may_start_thread: bool = False  # its thread had no root when we last looked

    @classmethod
    def in_thread(cls, key: str, thread: Thread, after: str = "") -> Self:
        return cls(key, thread.key, thread.channel, thread.root, after, may_start_thread=thread.root is None)

    @property
    def metadata(self) -> Json:
        return {"event_type": _EVENT_TYPE, "event_payload": {"key": self.key}}


@dataclass(frozen=True)
class Intent:
    """The row of a slot: where its message goes and, once that is known, its timestamp."""

    root: str | None
    ts: str | None
    tries: int
    created_at: datetime

    @property
    def is_first(self) -> bool:
        return self.ts is None and self.tries == 1


@dataclass(frozen=True)
class Posts:
    """Posts, updates and deletes for one job. It owns the table `posts`."""

    api: Api
    me: Identity
    job: Job

    async def put(self, slot: Slot, content: Json, *, update: bool = True) -> str:
        """Make the slot's message show `content`, by a post or an update. Returns its timestamp.

        Without `update` a message that is there stays as it is, since an update would unfurl its links.
        """
        ts = await self._put(slot, content, update)
        if slot.may_start_thread:
            await set_root(self.job.pool, slot.thread, ts)
        return ts

    async def landed(self, slot: Slot) -> str | None:
        """The timestamp of the slot's message, if an earlier attempt has posted it."""
        intent = await self.intend(slot)
        return intent.ts or await self._find(slot, intent)

    async def _put(self, slot: Slot, content: Json, update: bool) -> str:
        for attempt in range(ATTEMPTS):
            intent = await self.intend(slot)
            if ts := intent.ts or await self._find(slot, intent):
                if not update or await self._update(slot, ts, content):
                    return ts
                await self.remove(slot)
                continue
            try:
                if ts := await self.land(slot, partial(self._post, replace(slot, root=intent.root), content)):
                    return ts
            except Unsure:
                await asyncio.sleep(0.2 * 3**attempt)
        raise Unsure(f"could not post {slot.key}")

    async def intend(self, slot: Slot) -> Intent:
        if slot.may_start_thread and (thread := await get_thread(self.job.pool, slot.thread)):
            slot = replace(slot, root=thread.root)
        [found] = await self.job.write(_INTEND, **vars(slot))
        return Intent(**found)

    async def land(self, slot: Slot, send: Callable[[], Awaitable[Json]]) -> str | None:
        """Post and record. None where another copy was recorded first."""

        async def landing() -> str | None:
            ts = str((await send())["ts"])
            if await self.record(slot, ts) == ts:
                return ts
            await self._discard(slot.thread, slot.channel, ts)
            return None

        # Also a worker that has just been replaced must record its copy or take it back.
        return await asyncio.shield(landing())

    async def record(self, slot: Slot, ts: str) -> str | None:
        """What the slot holds now. None where it is forgotten, or the message is another row's."""
        with suppress(UniqueViolation):
            for found in await rows(self.job.pool, _RECORD, key=slot.key, ts=ts):
                return str(found["ts"])
        return None

    async def remove(self, slot: Slot) -> None:
        intent = await self.intend(slot)
        if ts := intent.ts or await self._find(slot, intent):
            await self._watch_for_duplicates(slot, intent)  # which also finishes a deletion that is cut off
            await self.job.write(_MARK_OWN_FOR_DELETION, key=slot.key, gone=_gone(slot.channel, ts))
            await self._delete(slot.channel, ts)
        else:
            await self.forget(slot)

    async def forget(self, slot: Slot) -> None:
        """For a slot that is known to be empty."""
        await self.job.write("DELETE FROM posts WHERE key = %(key)s AND fence(%(epoch)s)", key=slot.key)

    async def slots(self, thread: str, prefix: str) -> list[Slot]:
        query = "SELECT key, thread, channel, root FROM posts WHERE thread = %(thread)s AND key ^@ %(prefix)s"
        return [Slot(**found) for found in await rows(self.job.pool, query, thread=thread, prefix=prefix)]

    async def known(self, thread: str, channel: str | None = None) -> dict[str, str | None]:
        """What each of a thread's rows holds, by its key."""
        found = await rows(self.job.pool, _OF_THREAD, thread=thread, channel=channel)
        return {post["key"]: post["ts"] for post in found}

    async def own_since(self, channel: str, root: str | None, since: datetime) -> list[Json]:
        try:
            found = await messages_in(self.api, channel, root, after=f"{since.timestamp() - CLOCK_SLACK:.6f}")
        except Refused:  # so nothing of ours can be seen there
            return []
        return [message for message in found if message.get("user") == self.me.user]

    async def remove_duplicates(self) -> timedelta | None:
        thread, channel, root, since = self.job.subject.split(" ")
        began = datetime.fromisoformat(since)
        own = await self.own_since(channel, root or None, began)
        # Read after the messages, so that any of them that is wanted has at least its intent here.
        known = await self.known(thread, channel)
        may_be_wanted = any(key.startswith(REPLY) and ts is None for key, ts in known.items())
        for message in own:
            key, ts = _key_of(message), message["ts"]
            is_stray = root and key is None and not message.get("files") and known and not may_be_wanted
            is_duplicate = ts not in known.values() and (known.get(key or "") or is_stray)
            if is_duplicate or _gone(channel, ts) in known:
                log.warning("post.duplicate_removed", thread=thread, key=key)
                await self._discard(thread, channel, ts)
        age = timedelta(seconds=time.time() - began.timestamp())
        return max(age, DUPLICATES_AFTER) if age < DUPLICATES_WATCH else None

    async def _post(self, slot: Slot, content: Json) -> Json:
        return await self.api.call(
            "chat.postMessage",
            guard=self.job.check,
            channel=slot.channel,
            thread_ts=slot.root,
            metadata=slot.metadata,
            unfurl_links=False,
            unfurl_media=False,
            **content,
        )

    async def _find(self, slot: Slot, intent: Intent) -> str | None:
        if intent.is_first:
            return None
        await self._watch_for_duplicates(slot, intent)
        own = await self.own_since(slot.channel, intent.root, intent.created_at)
        taken = {ts for key, ts in (await self.known(slot.thread, slot.channel)).items() if key != slot.key}
        free = [message for message in own if message["ts"] not in taken]
        found = [message["ts"] for message in free if _key_of(message) == slot.key]
        if not found and intent.root and slot.key.startswith(REPLY):  # an open stream has no metadata
            loose = [message["ts"] for message in free if not (_key_of(message) or message.get("files"))]
            found = [ts for ts in loose if ts > slot.after][-1:]
        return await self.record(slot, found[0]) if found else None

    async def _watch_for_duplicates(self, slot: Slot, intent: Intent) -> None:
        subject = f"{slot.thread} {slot.channel} {intent.root or ''} {intent.created_at.isoformat()}"
        await enqueue(self.job.pool, DUPLICATES, subject, DUPLICATES_AFTER)

    async def _update(self, slot: Slot, ts: str, content: Json) -> bool:
        where: Json = {"channel": slot.channel, "ts": ts, "guard": self.job.check}
        for _ in range(ATTEMPTS):
            try:
                await self.api.call("chat.update", metadata=slot.metadata, **where, **content)
            except Refused as refusal:
                if refusal.error in _CANNOT_BE_UPDATED:
                    return False
                if refusal.error != "streaming_state_conflict":
                    raise
                with suppress(Refused, Unsure):
                    await self.api.call("chat.stopStream", **where)
            else:
                return True
        return False

    async def _discard(self, thread: str, channel: str, ts: str) -> None:
        """Delete a copy, unless a slot has taken it for its own meanwhile."""
        gone = _gone(channel, ts)
        with suppress(ForeignKeyViolation):  # its thread has been erased
            await rows(self.job.pool, _MARK_FOR_DELETION, gone=gone, thread=thread, channel=channel, ts=ts)
        known = await self.known(thread, channel)
        if gone in known or ts not in known.values():
            await self._delete(channel, ts)

    async def _delete(self, channel: str, ts: str) -> None:
        try:
            await self.api.call("chat.delete", channel=channel, ts=ts)
        except Refused as refusal:
            if refusal.error == "message_not_found":
                return
            with suppress(Refused):  # Slack does not say whether an open stream can be deleted
                await self.api.call("chat.stopStream", channel=channel, ts=ts)
                await self.api.call("chat.delete", channel=channel, ts=ts)


async def has_posts_under(pool: Pool, thread: Thread) -> bool:
    query = "SELECT FROM posts WHERE thread = %(key)s AND root = %(root)s AND ts IS NOT NULL LIMIT 1"
    return bool(await rows(pool, query, **vars(thread)))


def _gone(channel: str, ts: str) -> str:
    """The key of the row of a message that is to be deleted."""
    return f"gone:{channel}:{ts}"


def _key_of(message: Json) -> str | None:
    metadata = message.get("metadata") or {}
    return metadata.get("event_payload", {}).get("key") if metadata.get("event_type") == _EVENT_TYPE else None
