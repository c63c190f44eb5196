"""Stores what arrives, before it is acknowledged. All that waits goes into one statement."""

import asyncio
from dataclasses import dataclass
from typing import Any, Literal

from psycopg.types.json import Jsonb

from bot.storage.database import Connection, Pool, rows
from bot.turns.options import Capacity
from graphs.text import storable

Kind = Literal["message", "stop", "help", "deleted"]
Address = Literal["bot", "others", "open"]

_ACCEPT = """
SELECT count(accept(each, %(per_minute)s::int, %(backlog)s::int)::text)
FROM jsonb_populate_recordset(NULL::arrival, %(arrivals)s) AS each
"""


@dataclass(frozen=True)
class Arrival:
    thread: str
    channel: str
    root: str
    direct: bool
    ts: str
    person: str | None
    kind: Kind
    address: Address  # "open" is for the bot only if its author holds the floor
    message: dict[str, Any]


Batch = dict[asyncio.Future[None], Arrival]


class Inbox:
    def __init__(self, pool: Pool, capacity: Capacity) -> None:
        self._pool = pool
        self._limits = {"per_minute": capacity.requests_per_minute, "backlog": capacity.backlog}
        self._waiting: Batch = {}
        self._storing: asyncio.Task[None] | None = None

    async def accept(self, arrival: Arrival) -> None:
        """Returns once the arrival is committed."""
        stored = asyncio.get_running_loop().create_future()
        self._waiting[stored] = arrival
        if self._storing is None or self._storing.done():
            self._storing = asyncio.create_task(self._store_all())
        await asyncio.shield(stored)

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
        # The same order on every replica, so that their locks cannot cross.
        ordered = sorted(batch.values(), key=lambda arrival: (arrival.thread, arrival.ts))
        arrivals = Jsonb([_storable(vars(arrival)) for arrival in ordered])
        await rows(connection, _ACCEPT, arrivals=arrivals, **self._limits)
        for stored in batch:
            del self._waiting[stored]
            stored.set_result(None)


def _storable(value: Any) -> Any:
    if isinstance(value, dict):
        return {storable(key): _storable(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_storable(item) for item in value]
    return storable(value) if isinstance(value, str) else value
