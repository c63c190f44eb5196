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
from dataclasses import dataclass
from datetime import datetime, timedelta

import structlog
from psycopg.errors import UniqueViolation

from bot.slack.api import ATTEMPTS, Api, Identity, Json, Refused, Unsure
from bot.slack.history import messages_in
from bot.storage.database import rows
from bot.storage.jobs import Job, enqueue

log = structlog.get_logger()

TWINS = "twins"  # the job that removes a copy which landed after it was given up for lost
REPLY = "reply"  # how the keys of possible streams begin
TWINS_AFTER = timedelta(seconds=15)
TWINS_WATCH = timedelta(minutes=2)
CLOCK_SLACK = 60  # seconds by which Slack's clock and the database's may differ

_EVENT_TYPE = "sayso_post"
_INTEND = """
INSERT INTO posts (key, thread, channel, root) SELECT %(key)s, %(thread)s, %(channel)s, %(root)s
WHERE fence(%(epoch)s)
ON CONFLICT (key) DO UPDATE SET tries = posts.tries + (posts.ts IS NULL)::int
RETURNING ts, tries, created_at
"""
_RECORD = "UPDATE posts SET ts = coalesce(ts, %(ts)s) WHERE key = %(key)s RETURNING ts"
_CONDEMN = """
INSERT INTO posts (key, thread, channel, ts) SELECT %(gone)s, key, %(channel)s, %(ts)s FROM threads
WHERE key = %(thread)s ON CONFLICT DO NOTHING
"""
_GIVE_UP = "UPDATE posts SET key = %(gone)s, root = NULL WHERE key = %(key)s AND fence(%(epoch)s)"
_OF_THREAD = "SELECT key, ts FROM posts WHERE thread = %(thread)s AND channel = %(channel)s"
_CANNOT_BE_UPDATED = ("message_not_found", "cant_update_message", "edit_window_closed", "block_mismatch")


@dataclass(frozen=True)
class Slot:
    """The place of one message."""

    key: str
    thread: str
    channel: str
    root: str | None
    after: str = ""  # the message that it answers

    @property
    def metadata(self) -> Json:
        return {"event_type": _EVENT_TYPE, "event_payload": {"key": self.key}}


@dataclass(frozen=True)
class Intent:
    ts: str | None
    tries: int
    created_at: datetime

    @property
    def is_first(self) -> bool:
        return self.ts is None and self.tries == 1


@dataclass(frozen=True)
class Posts:
    api: Api
    me: Identity
    job: Job

    async def put(self, slot: Slot, content: Json) -> str:
        """Make the slot's message show `content`, by a post or an update. Returns its timestamp."""
        for attempt in range(ATTEMPTS):
            intent = await self.intend(slot)
            if ts := intent.ts or await self._find(slot, intent):
                if await self._update(slot, ts, content):
                    return ts
                await self.remove(slot)
                continue
            try:
                if ts := await self.land(slot, lambda: self._post(slot, content)):
                    return ts
            except Unsure:
                await asyncio.sleep(0.2 * 3**attempt)
        raise Unsure(f"could not post {slot.key}")

    async def intend(self, slot: Slot) -> Intent:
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
            await self._watch_for_twins(slot, intent)  # which also finishes a deletion that is cut off
            await self.job.write(_GIVE_UP, key=slot.key, gone=_gone(slot.channel, ts))
            await self._delete(slot.channel, ts)
        else:
            await self.forget(slot)

    async def forget(self, slot: Slot) -> None:
        """For a slot that is known to be empty."""
        await self.job.write("DELETE FROM posts WHERE key = %(key)s AND fence(%(epoch)s)", key=slot.key)

    async def slots(self, thread: str, prefix: str) -> list[Slot]:
        query = "SELECT key, thread, channel, root FROM posts WHERE thread = %(thread)s AND key ^@ %(prefix)s"
        return [Slot(**found) for found in await rows(self.job.pool, query, thread=thread, prefix=prefix)]

    async def known(self, thread: str, channel: str) -> dict[str, str | None]:
        """What each of a thread's rows holds, by its key."""
        found = await rows(self.job.pool, _OF_THREAD, thread=thread, channel=channel)
        return {post["key"]: post["ts"] for post in found}

    async def own_since(self, channel: str, root: str | None, since: datetime) -> list[Json]:
        try:
            found = await messages_in(self.api, channel, root, after=f"{since.timestamp() - CLOCK_SLACK:.6f}")
        except Refused:  # so nothing of ours can be seen there
            return []
        return [message for message in found if message.get("user") == self.me.user]

    async def remove_twins(self) -> timedelta | None:
        thread, channel, root, since = self.job.subject.split(" ")
        began = datetime.fromisoformat(since)
        own = await self.own_since(channel, root or None, began)
        # Read after the messages, so that any of them that is wanted has at least its intent here.
        known = await self.known(thread, channel)
        may_be_wanted = any(key.startswith(REPLY) and ts is None for key, ts in known.items())
        for message in own:
            key, ts = _key_of(message), message["ts"]
            is_stray = root and key is None and not message.get("files") and known and not may_be_wanted
            is_twin = ts not in known.values() and (known.get(key or "") or is_stray)
            if is_twin or _gone(channel, ts) in known:
                log.warning("post.twin_removed", thread=thread, key=key)
                await self._discard(thread, channel, ts)
        age = timedelta(seconds=time.time() - began.timestamp())
        return max(age, TWINS_AFTER) if age < TWINS_WATCH else None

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
        await self._watch_for_twins(slot, intent)
        own = await self.own_since(slot.channel, slot.root, intent.created_at)
        taken = {ts for key, ts in (await self.known(slot.thread, slot.channel)).items() if key != slot.key}
        free = [message for message in own if message["ts"] not in taken]
        found = [message["ts"] for message in free if _key_of(message) == slot.key]
        if not found and slot.key.startswith(REPLY):  # a stream has no metadata until it is stopped
            loose = [message["ts"] for message in free if not (_key_of(message) or message.get("files"))]
            found = [ts for ts in loose if ts > slot.after][-1:]
        return await self.record(slot, found[0]) if found else None

    async def _watch_for_twins(self, slot: Slot, intent: Intent) -> None:
        subject = f"{slot.thread} {slot.channel} {slot.root or ''} {intent.created_at.isoformat()}"
        await enqueue(self.job.pool, TWINS, subject, TWINS_AFTER)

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
        await rows(self.job.pool, _CONDEMN, gone=gone, thread=thread, channel=channel, ts=ts)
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


def _gone(channel: str, ts: str) -> str:
    """The key of the row of a message that is to be deleted."""
    return f"gone:{channel}:{ts}"


def _key_of(message: Json) -> str | None:
    metadata = message.get("metadata") or {}
    return metadata.get("event_payload", {}).get("key") if metadata.get("event_type") == _EVENT_TYPE else None
