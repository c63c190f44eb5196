"""A pool of connections, and the few ways in which we query it."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from inspect import get_annotations
from typing import Any, ClassVar, LiteralString, TypeVar

from psycopg import AsyncConnection, OperationalError
from psycopg.rows import DictRow, dict_row
from psycopg_pool import AsyncConnectionPool

Connection = AsyncConnection[DictRow]
Record = TypeVar("Record")

CONNECTION_OPTIONS: dict[str, Any] = {
    "autocommit": True,
    "row_factory": dict_row,
    "connect_timeout": 10,
    "application_name": "sayso",
    # Notice a server that vanished without closing the connection.
    "keepalives_idle": 10,
    "keepalives_interval": 3,
    "keepalives_count": 3,
    "tcp_user_timeout": 20_000,
}


class Pool(AsyncConnectionPool[Connection]):
    """A pool that shields taking and returning a connection from cancellation.

    psycopg's own can leak the connection of a client that is cancelled just then, or on Python 3.11 swallow
    the cancellation. Stop and takeovers cancel often, so the pool would run dry.
    """

    _unwanted: ClassVar[set[asyncio.Task[None]]] = set()  # the loop keeps only weak references

    async def getconn(self, timeout: float | None = None) -> Connection:
        getting = asyncio.create_task(super().getconn(timeout))
        try:
            return await asyncio.shield(getting)
        except asyncio.CancelledError:
            self._unwanted.add(task := asyncio.create_task(self._give_back(getting)))
            task.add_done_callback(self._unwanted.discard)
            raise

    async def putconn(self, conn: Connection) -> None:
        await asyncio.shield(super().putconn(conn))

    async def _give_back(self, getting: asyncio.Task[Connection]) -> None:
        with suppress(OperationalError):  # none came in time, or the pool has closed
            await self.putconn(await getting)


Source = Pool | Connection


@asynccontextmanager
async def open_pool(url: str, *, size: int, wait: float = 30) -> AsyncIterator[Pool]:
    pool = Pool(
        url,
        kwargs=CONNECTION_OPTIONS,
        min_size=min(size, 2),
        max_size=size,
        timeout=wait,
        reconnect_timeout=2,  # its back-off would otherwise outlast a short outage by far
        open=False,
    )
    async with pool:
        yield pool


async def rows(source: Source, query: LiteralString, **parameters: Any) -> list[DictRow]:
    """Run one statement, and return its rows if it has any."""
    if isinstance(source, Pool):
        connection = await source.getconn()
        try:
            return await rows(connection, query, **parameters)
        finally:
            await source.putconn(connection)
    cursor = await source.execute(query, parameters)
    return await cursor.fetchall() if cursor.rownumber is not None else []


async def row(source: Source, query: LiteralString, **parameters: Any) -> DictRow | None:
    return next(iter(await rows(source, query, **parameters)), None)


async def batches(
    pool: Pool, query: LiteralString, size: int, **parameters: Any
) -> AsyncGenerator[list[DictRow], None]:
    # A held cursor keeps no transaction open for a reader who takes their time.
    async with pool.connection() as connection, connection.cursor("batches", withhold=True) as cursor:
        await cursor.execute(query, parameters)
        while batch := await cursor.fetchmany(size):
            yield batch


def from_row(record: type[Record], found: Mapping[str, Any]) -> Record:
    """A dataclass from a row, which may have more columns: a newer replica may have added some."""
    return record(**{name: found[name] for name in get_annotations(record)})


@asynccontextmanager
async def transaction(pool: Pool) -> AsyncIterator[Connection]:
    async with pool.connection() as connection, connection.transaction():
        # A paused process must not keep its locks for long.
        await connection.execute("SET LOCAL idle_in_transaction_session_timeout = '10s'")
        yield connection
