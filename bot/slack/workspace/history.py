"""Reading channels with their threads, as far as Slack's rate limits allow in the time that there is."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from bot.slack.api import Json, Refused, next_cursor
from bot.slack.reading import PLAIN_SUBTYPES, attributed, author_of, mentioned_people, read_message
from bot.slack.workspace.links import Target, message_link
from bot.slack.workspace.viewer import Viewer
from bot.turns.ports import Unavailable
from graphs.catalogue import tr
from graphs.runtime.workspace import Place, Progress, Reading, SlackMessage
from graphs.text import one_line, storable

MAX_MESSAGES = 5000
PAGE = 999
RATE_SHARE = 0.8  # the rest is left to other people's turns
THREADS_AT_ONCE = 4
# Slack lists a thread by the time of its root, so new replies to an old one take a look further back.
LOOK_BACK, MAX_OLDER_ROOTS = timedelta(days=30), 500
MANY_NAMES, ROSTER_SECONDS = 40, 20

_OLD_THREADS = (
    f"New replies were looked for only in threads begun up to {LOOK_BACK.days} days, or {MAX_OLDER_ROOTS} "
    "messages, before that period."
)


@dataclass
class RawThread:
    """A top-level message as Slack sent it, and the replies that have been read."""

    channel: str
    root: Json
    replies: dict[str, Json] = field(default_factory=dict)
    is_complete: bool = False

    @property
    def active_at(self) -> float:
        return float(self.root.get("latest_reply") or self.root["ts"])

    @property
    def messages(self) -> list[Json]:
        return [self.root, *(self.replies[ts] for ts in sorted(self.replies))]


class History:
    """One read. What it has when its time is up is kept, and the rest is named as a gap."""

    def __init__(
        self, viewer: Viewer, since: datetime | None, until: datetime | None, seconds: float
    ) -> None:
        self._viewer, self._since, self._until = viewer, since, until
        self._oldest = since.timestamp() if since else 0
        self._deadline = asyncio.get_running_loop().time() + seconds
        self._threads: list[RawThread] = []
        self._named: list[Place] = []
        self._room = MAX_MESSAGES

    async def thread(self, target: Target) -> Reading:
        async with asyncio.timeout_at(self._deadline):
            first = await self._call("conversations.replies", channel=target.channel, ts=target.ts, limit=1)
        if not first["messages"]:
            raise Refused("thread_not_found")
        message = min(first["messages"], key=lambda each: float(each["ts"]))
        if (root := message.get("thread_ts", message["ts"])) != message["ts"]:  # the link was to a reply
            return await self.thread(Target(target.channel, root))
        thread = RawThread(target.channel, message, is_complete=not message.get("reply_count"))
        if not thread.is_complete:
            await self._read_replies(thread)
        total = message.get("reply_count", 0)
        gaps = [] if thread.is_complete else [tr("slack.gap.replies", read=len(thread.replies), total=total)]
        return Reading(await as_text(self._viewer, [thread]), self._since, gaps)

    async def channels(
        self, channels: Sequence[str], progress: Progress, max_threads: int | None = None
    ) -> Reading:
        gaps = []
        for number, channel in enumerate(channels):
            # Each has an equal part of what is left, so that one busy channel cannot crowd out the others.
            most = self._room // (len(channels) - number)
            if gap := await self._read_roots(channel, most, alone=len(channels) == 1):
                gaps.append(gap)
        threads = _newest_and_busiest(self._threads)
        wanted = [thread for thread in threads if not thread.is_complete]
        await self._read_all_replies(wanted[:max_threads], progress)
        if unread := sum(not thread.is_complete for thread in wanted):
            gaps.append(tr("slack.gap.threads", unread=unread, total=len(wanted)))
        shown = [each for each in threads if each.replies or float(each.root["ts"]) >= self._oldest]
        return Reading(await as_text(self._viewer, shown), self._since, gaps, [_OLD_THREADS], self._named)

    async def _read_roots(self, channel: str, most: int, *, alone: bool) -> str | None:
        """Newest first. Returns a sentence on what it did not get to."""
        reached: float | None = None
        older = 0
        try:
            async with asyncio.timeout_at(self._deadline):
                oldest = self._oldest - LOOK_BACK.total_seconds()
                async for root in self._messages("conversations.history", oldest, channel=channel):
                    is_older = float(root["ts"]) < self._oldest
                    if (older := older + is_older) > MAX_OLDER_ROOTS:
                        return None
                    if most <= 0 and not is_older:
                        break
                    most -= self._keep(channel, root)
                    reached = float(root["ts"])
                else:
                    return None
        except (Refused, Unavailable, TimeoutError):
            if alone and reached is None:
                raise
        if older:
            return None
        self._named.append(place := await self._viewer.place(channel))
        if reached is None:
            return tr("slack.gap.channel", channel=place.name)
        return tr("slack.gap.older", channel=place.name, time=_local(self._viewer, reached))

    def _keep(self, channel: str, root: Json) -> bool:
        thread = RawThread(channel, root, is_complete=not root.get("reply_count"))
        is_noise = thread.is_complete and root.get("subtype") not in PLAIN_SUBTYPES  # joins, topics
        if is_noise or thread.active_at < self._oldest:
            return False
        self._threads.append(thread)
        self._room -= 1
        return True

    async def _read_all_replies(self, threads: list[RawThread], progress: Progress) -> None:
        async def work(queue: Iterator[RawThread]) -> None:
            for thread in queue:
                if self._room <= 0 or asyncio.get_running_loop().time() >= self._deadline:
                    return
                await self._read_replies(thread)
                progress(sum(each.is_complete for each in threads), len(threads))

        queue = iter(threads)
        await asyncio.gather(*(work(queue) for _ in range(THREADS_AT_ONCE)))

    async def _read_replies(self, thread: RawThread) -> None:
        where = {"channel": thread.channel, "ts": thread.root["ts"]}
        with suppress(Refused, Unavailable, TimeoutError):  # it stays incomplete, which is reported
            async with asyncio.timeout_at(self._deadline):
                async for reply in self._messages("conversations.replies", self._oldest, **where):
                    if reply["ts"] == thread.root["ts"] or reply.get("subtype") not in PLAIN_SUBTYPES:
                        continue
                    if self._room <= 0:
                        return
                    thread.replies[reply["ts"]] = reply
                    self._room -= 1
            thread.is_complete = True

    async def _messages(self, method: str, oldest: float, **where: str) -> AsyncIterator[Json]:
        # Slack's bounds are exclusive, and a message at the very start of the period belongs to it.
        period = {
            "oldest": f"{oldest - 1e-6:.6f}" if oldest > 0 else None,
            "latest": self._until and f"{self._until.timestamp():.6f}",
        }
        cursor = None
        while True:
            page = await self._call(method, limit=PAGE, cursor=cursor, **period, **where)
            for message in sorted(page["messages"], key=lambda each: float(each["ts"]), reverse=True):
                yield message
            if not (cursor := next_cursor(page)):
                return

    async def _call(self, method: str, **arguments: object) -> Json:
        await self._viewer.api.pacer.wait_for_room(method, RATE_SHARE)
        return await self._viewer.api.call(method, share=None, guard=None, **arguments)


def _newest_and_busiest(threads: list[RawThread]) -> list[RawThread]:
    """By the sum of a thread's two ranks."""
    newest = sorted(threads, key=lambda thread: -thread.active_at)
    busiest = sorted(range(len(newest)), key=lambda rank: -newest[rank].root.get("reply_count", 0))
    scores = {by_age: by_age + by_size for by_size, by_age in enumerate(busiest)}
    return [newest[rank] for rank in sorted(scores, key=lambda rank: (scores[rank], rank))]


def _local(viewer: Viewer, seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, ZoneInfo(viewer.asker.zone))


async def as_text(viewer: Viewer, threads: Sequence[RawThread]) -> list[list[SlackMessage]]:
    """With names and links. A reply that was also sent to the channel shows once, in its thread."""
    replies = {(thread.channel, ts) for thread in threads for ts in thread.replies}
    threads = [thread for thread in threads if (thread.channel, thread.root["ts"]) not in replies]
    marked = [[await attributed(each, viewer.directory) for each in thread.messages] for thread in threads]
    names = await _names(viewer, [message for messages in marked for message in messages])
    places = {channel: await viewer.place(channel) for channel in {thread.channel for thread in threads}}

    def read(channel: str, message: Json) -> SlackMessage:
        app = (message.get("bot_profile") or {}).get("name") or message.get("username") or "Slack"
        person = author_of(message)
        return SlackMessage(
            places[channel],
            datetime.fromtimestamp(float(message["ts"]), UTC),
            names.get(person, person) if person else storable(f"{one_line(app, 80)} (app)"),
            storable(read_message(message, names, me=viewer.me.user)),
            message_link(viewer.me.url, channel, message["ts"], message.get("thread_ts")),
        )

    return [[read(t.channel, each) for each in messages] for t, messages in zip(threads, marked, strict=True)]


async def _names(viewer: Viewer, messages: list[Json]) -> dict[str, str]:
    people = {author for each in messages if (author := author_of(each))}.union(
        *map(mentioned_people, messages)
    )
    if len(people) > MANY_NAMES:  # one by one, they would pass the rate limit
        with suppress(Unavailable, TimeoutError):
            async with asyncio.timeout(ROSTER_SECONDS):
                await viewer.directory.roster()
    return await viewer.directory.names(people)
