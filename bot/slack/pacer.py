"""Shares Slack's rate limits. Cards and answers always go; first text and progress, while there is room."""

import asyncio
import time
from collections import defaultdict, deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

# Calls a minute, for the app as a whole, of the methods that are sometimes optional.
PER_MINUTE = {
    "agents.sessions.setStatus": 50,
    "auth.test": 100,
    "chat.appendStream": 100,
    "chat.postEphemeral": 100,
    "chat.startStream": 20,
    "chat.stopStream": 20,
    "chat.update": 50,
    "conversations.replies": 50,
    "usergroups.list": 20,
    "users.info": 100,
}


@dataclass
class _Jam:
    until: float
    queue: asyncio.Lock = field(default_factory=asyncio.Lock)
    waiting: int = 0


class Pacer:
    """A lane is a method or, for posting, a method in one channel."""

    def __init__(self, replicas: Callable[[], int]) -> None:
        self._replicas = replicas
        self._recent: defaultdict[str, deque[float]] = defaultdict(deque)
        self._jams: dict[str, _Jam] = {}

    def has_room(self, lane: str, share: float = 1) -> bool:
        """Whether this replica has used less than `share` of its part of the last minute's budget."""
        jam = self._jams.get(lane)
        if jam and (jam.waiting or jam.until > time.monotonic()):
            return False
        return len(self._last_minute(lane)) + 1 <= max(1, PER_MINUTE[lane] * share / self._replicas())

    def jam(self, lane: str, seconds: float) -> None:
        """Slack has said to wait."""
        jam = self._jams.setdefault(lane, _Jam(0))
        jam.until = max(jam.until, time.monotonic() + seconds)

    @asynccontextmanager
    async def passing(self, lane: str) -> AsyncIterator[bool]:
        """Yields whether the call had to wait. After a jam calls go one by one, in the order they came."""
        if lane in PER_MINUTE:
            self._last_minute(lane).append(time.monotonic())
        if not (jam := self._jams.get(lane)):
            yield False
            return
        jam.waiting += 1
        try:
            async with jam.queue:
                await asyncio.sleep(jam.until - time.monotonic())
                yield True
        finally:
            jam.waiting -= 1
            if not jam.waiting and jam.until <= time.monotonic():
                del self._jams[lane]

    def _last_minute(self, lane: str) -> deque[float]:
        recent, since = self._recent[lane], time.monotonic() - 60
        while recent and recent[0] < since:
            recent.popleft()
        return recent
