"""Budgets Slack's rate limits: required calls always go, optional ones only while there is room."""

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
class _Backoff:
    until: float
    queue: asyncio.Lock = field(default_factory=asyncio.Lock)
    waiting: int = 0


class Pacer:
    """Counts calls by bucket: a method or, for posting, a method in one channel."""

    def __init__(self, replicas: Callable[[], int]) -> None:
        self._replicas = replicas
        self._recent: defaultdict[str, deque[float]] = defaultdict(deque)
        self._backoffs: dict[str, _Backoff] = {}

    def has_room(self, bucket: str, share: float = 1) -> bool:
        """Whether this replica has used less than `share` of its part of the last minute's budget."""
        backoff = self._backoffs.get(bucket)
        if backoff and (backoff.waiting or backoff.until > time.monotonic()):
            return False
        return len(self._last_minute(bucket)) + 1 <= max(1, PER_MINUTE[bucket] * share / self._replicas())

    def back_off(self, bucket: str, seconds: float) -> None:
        """Holds the bucket's calls for Slack's Retry-After."""
        backoff = self._backoffs.setdefault(bucket, _Backoff(0))
        backoff.until = max(backoff.until, time.monotonic() + seconds)

    @asynccontextmanager
    async def acquire(self, bucket: str) -> AsyncIterator[bool]:
        """Yields whether the call had to wait. After a 429, calls go one by one, in order."""
        if bucket in PER_MINUTE:
            self._last_minute(bucket).append(time.monotonic())
        if not (backoff := self._backoffs.get(bucket)):
            yield False
            return
        backoff.waiting += 1
        try:
            async with backoff.queue:
                await asyncio.sleep(backoff.until - time.monotonic())
                yield True
        finally:
            backoff.waiting -= 1
            if not backoff.waiting and backoff.until <= time.monotonic():
                del self._backoffs[bucket]

    def _last_minute(self, bucket: str) -> deque[float]:
        recent, since = self._recent[bucket], time.monotonic() - 60
        while recent and recent[0] < since:
            recent.popleft()
        return recent
