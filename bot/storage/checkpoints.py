"""LangGraph's Postgres saver, made to stop writing when its job is taken over."""

from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from typing import Any, LiteralString, cast

from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from psycopg import AsyncCursor
from psycopg.rows import DictRow

from bot.storage.database import Connection, rows
from bot.storage.jobs import Job, fencing

# Strict: a checkpoint cannot name arbitrary code to run when it is loaded.
SERDE = JsonPlusSerializer(allowed_msgpack_modules=None)
TABLES: tuple[LiteralString, ...] = ("checkpoints", "checkpoint_blobs", "checkpoint_writes")


class FencedSaver(AsyncPostgresSaver):
    """One for each run, since a saver does one thing at a time."""

    def __init__(self, job: Job) -> None:
        super().__init__(job.pool, serde=SERDE)
        self._job = job

    async def aprune(self, thread_ids: Sequence[str], *, strategy: str = "keep_latest") -> None:
        """Pruning writes outside a pipeline, so it runs inside a fenced transaction instead."""
        async with self._job.transaction(repeatable_read=True) as connection:
            await AsyncPostgresSaver(connection, serde=SERDE).aprune(thread_ids, strategy=strategy)

    async def delete_subgraphs(self, thread_id: str) -> None:
        """For a thread between turns: pruning would keep the last state of every subgraph that ever ran."""
        async with self._cursor(pipeline=True) as cursor:
            for table in TABLES:
                query = f"DELETE FROM {table} WHERE thread_id = %s AND checkpoint_ns <> ''"
                await cursor.execute(query, [thread_id])

    @asynccontextmanager
    async def _cursor(self, *, pipeline: bool = False) -> AsyncIterator[AsyncCursor[DictRow]]:
        if not pipeline:  # the saver asks for a pipeline whenever it writes, except to prune
            async with super()._cursor() as cursor:
                yield cursor
            return
        # The writes and the fence become one statement, so no pause can come between them or hold a lock.
        batch = _Batch()
        yield cast(AsyncCursor[DictRow], batch)
        if not batch.statements:
            return
        writes = ", ".join(f"w{index} AS ({sql})" for index, sql in enumerate(batch.statements))
        async with super()._cursor() as cursor:
            with fencing():
                await cursor.execute(f"WITH {writes} SELECT fence(%s)", [*batch.values, self._job.epoch])


async def delete_checkpoints(connection: Connection, thread_ids: list[str]) -> None:
    for table in TABLES:
        await rows(connection, f"DELETE FROM {table} WHERE thread_id = ANY(%(ids)s)", ids=thread_ids)


class _Batch:
    def __init__(self) -> None:
        self.statements: list[str] = []
        self.values: list[Any] = []

    async def execute(self, sql: str, values: Sequence[Any]) -> None:
        self.statements.append(sql.strip().removesuffix(";"))
        self.values += values

    async def executemany(self, sql: str, many: Iterable[Sequence[Any]]) -> None:
        for values in many:
            await self.execute(sql, values)
