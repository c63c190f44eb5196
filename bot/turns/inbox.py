"""The way in for every origin. An arrival is committed before it is acknowledged."""

import asyncio
from dataclasses import dataclass
from typing import Any, Literal

from bot.storage.database import Connection, Pool
from bot.turns import store
from bot.turns.options import Capacity
from graphs.text import storable

Kind = Literal["message", "stop", "help", "deleted", "edited"]
Address = Literal["bot", "others", "open"]


@dataclass(frozen=True)
class Origin:
    """Whom a request is for, where it shows, and what makes it unique.

    A new kind of origin puts one of these in an Arrival and calls `Inbox.accept`.
    """

    kind: str  # "slack" for a person's message
    key: str  # a second arrival of this kind with this key is dropped
    person: str | None  # a Slack id, or an outside client's name after CLIENT. None for a bot's message
    channel: str
    root: str | None = None  # of its thread. Without one, its first post starts a thread
    direct: bool = False


@dataclass(frozen=True)
class Arrival:
    """Something that may become a request."""

    origin: Origin
    message: dict[str, Any]  # as Slack sent it. Any other origin gives {"text": words}
    ts: str | None = None  # of a Slack message. Anything else takes its place in the thread from the clock
    kind: Kind = "message"
    address: Address = "bot"  # "open" names nobody, so it is for the bot only if it follows up a request


Batch = dict[asyncio.Future[None], Arrival]


class Inbox:
    """Stores arrivals in batches: all that wait go into one statement."""

    def __init__(self, pool: Pool, team: str, capacity: Capacity) -> None:
        self._pool, self._team, self._capacity = pool, team, capacity
        self._waiting: Batch = {}
        self._storing: asyncio.Task[None] | None = None

    async def accept(self, arrival: Arrival) -> None:
        """Returns once the arrival is committed."""
        if arrival.origin.person is None and arrival.address != "others":
            raise ValueError("a request must be for somebody")  # here, or it would fail its whole batch
        stored = asyncio.get_running_loop().create_future()
        self._waiting[stored] = arrival
        if self._storing is None or self._storing.done():
            self._storing = asyncio.create_task(self._store_all())
        await asyncio.shield(stored)

    async def accept_within(self, connection: Connection, arrival: Arrival) -> None:
        """For an arrival that must be committed together with the caller's own change."""
        await store.accept(connection, [_as_row(arrival)], self._team, self._capacity)

    async def thread_for(self, origin: Origin) -> str:
        """The key of its thread, made if need be. For an origin that shows approvals and needs no turn."""
        return await store.thread_for(self._pool, _as_row(Arrival(origin, {})), self._team)

    async def _store_all(self) -> None:
        """Keeps its connection while more arrives, because on a busy replica every wait is slow."""
        while batch := dict(self._waiting):
            try:
                async with self._pool.connection() as connection:
                    while batch := dict(self._waiting):
                        await self._store(connection, batch)
            except Exception as error:
                for stored in batch:  # what has come since gets a try of its own
                    del self._waiting[stored]
                    stored.set_exception(error)

    async def _store(self, connection: Connection, batch: Batch) -> None:
        # Threads are locked in the same order on every replica, so that two batches cannot deadlock.
        ordered = sorted(
            batch.values(), key=lambda a: (a.origin.channel, a.origin.root or a.origin.key, a.ts or "")
        )
        await store.accept(connection, list(map(_as_row, ordered)), self._team, self._capacity)
        for stored in batch:
            del self._waiting[stored]
            stored.set_result(None)


def _as_row(arrival: Arrival) -> Any:
    origin = arrival.origin
    return _storable(vars(origin) | vars(arrival) | {"origin": origin.kind, "origin_key": origin.key})


def _storable(value: Any) -> Any:
    if isinstance(value, dict):
        return {storable(key): _storable(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_storable(item) for item in value]
    return storable(value) if isinstance(value, str) else value
