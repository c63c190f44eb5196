"""Transactions on the host's database, each on a fresh connection so that none inherits another's state."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta
from typing import Any

import psycopg
from langchain_core.tools import ToolException
from psycopg.abc import Buffer
from psycopg.types.string import TextLoader
from pydantic import Field

from graphs.options import Duration, Options
from graphs.text import one_line

Connection = psycopg.AsyncConnection[tuple[Any, ...]]
Rows = list[tuple[Any, ...]]

CONNECT_TIMEOUT = 10
MAX_CONNECTIONS = 5

# Sayso's own database is recognised by its tables. That covers every alias, proxy, replica and copy.
_OWN_TABLES = ["approval_votes", "home_viewers", "replicas"]
_OWN_DATABASE = (
    "SAYSO_SQL_URL leads to Sayso's own database, or a copy of it, which holds everyone's conversations "
    "and approvals. Point it at another database."
)
_SET_UP = """
SELECT set_config('statement_timeout', %(timeout)s, true),
       set_config('idle_in_transaction_session_timeout', '60s', true),
       set_config('standard_conforming_strings', 'on', true),
       set_config('DateStyle', 'ISO', true),
       set_config('extra_float_digits', '3', true),
       EXISTS (SELECT FROM pg_class WHERE relname = ANY(%(tables)s) GROUP BY relnamespace HAVING count(*) = 3)
"""
_PRIVILEGES = """
SELECT current_user, bool_or(rolsuper), array_agg(rolname::text) FILTER (WHERE rolname IN
    ('pg_read_server_files', 'pg_write_server_files', 'pg_execute_server_program', 'pg_signal_backend'))
FROM pg_roles WHERE pg_has_role(oid, 'MEMBER')
"""
_DATES = ("date", "time", "timetz", "timestamp", "interval", "daterange", "tsrange", "tstzrange")


class SqlOptions(Options):
    """The [sql] table of sayso.toml."""

    timeout: Duration = Field(timedelta(seconds=15), le=timedelta(minutes=10))
    max_rows: int = Field(50_000, ge=1, le=1_000_000)


class OwnDatabase(ToolException):
    """No tool gets a transaction on Sayso's own database."""


class _FullOffsetLoader(TextLoader):
    def load(self, data: Buffer) -> str:
        return re.sub(r"([+-]\d\d)$", r"\1:00", bytes(data).decode())  # run_python cannot read "+01"


class Database:
    """The host's database at SAYSO_SQL_URL, never Sayso's own."""

    def __init__(self, url: str, options: SqlOptions) -> None:
        self.options = options
        self._url = url
        self._slots = asyncio.Semaphore(MAX_CONNECTIONS)

    async def refuse_if_own(self) -> None:
        """Raises ValueError for Sayso's own database, but not for one that is down. Call after migrating."""
        try:
            async with self.transaction():
                return
        except OwnDatabase as error:
            raise ValueError(str(error)) from None
        except ToolException:
            return

    async def problems(self) -> list[str]:
        """What `sayso doctor` should say, a sentence or two each."""
        try:
            async with self.transaction() as connection:
                ((role, superuser, privileges),) = await rows_of(connection, _PRIVILEGES)
        except ToolException as error:
            return [str(error)]
        if not superuser and not privileges:
            return []
        what = "a superuser" if superuser else f"a member of {', '.join(sorted(privileges))}"
        return [
            f"The role {role} in SAYSO_SQL_URL is {what}, so even a read-only query can act on the server. "
            "Use a least-privilege role, as in docs/tools.md."
        ]

    @asynccontextmanager
    async def transaction(self, *, write: bool = False) -> AsyncIterator[Connection]:
        """One snapshot, rolled back unless the caller commits. Database errors become ToolExceptions."""
        async with self._slots:
            connection = await self._connect()
            try:
                await connection.set_isolation_level(psycopg.IsolationLevel.REPEATABLE_READ)
                await connection.set_read_only(not write)
                timeout = str(max(self.options.timeout // timedelta(milliseconds=1), 1))
                (found,) = await rows_of(connection, _SET_UP, {"timeout": timeout, "tables": _OWN_TABLES})
                if found[-1]:
                    raise OwnDatabase(_OWN_DATABASE)
                yield connection
            except psycopg.errors.QueryCanceled as error:
                seconds = self.options.timeout.total_seconds()
                raise ToolException(f"The database stopped it: the limit is {seconds:g} seconds.") from error
            except psycopg.Error as error:
                raise ToolException(f"The database says: {error_message(error)}") from error
            finally:
                await connection.close()

    async def _connect(self) -> Connection:
        try:
            connection = await psycopg.AsyncConnection.connect(
                self._url,
                connect_timeout=CONNECT_TIMEOUT,
                client_encoding="utf8",
                fallback_application_name="sayso",
                prepare_threshold=None,
            )
        except psycopg.Error as error:
            raise ToolException(f"Cannot connect to SAYSO_SQL_URL: {error_message(error)}") from error
        # Python's types cannot hold "infinity" or a month, and its floats would round the numbers in JSON.
        for name in (*_DATES, "json", "jsonb"):
            connection.adapters.register_loader(name, TextLoader)
        connection.adapters.register_loader("timestamptz", _FullOffsetLoader)
        return connection


async def rows_of(connection: Connection, sql: str, values: Any = None) -> Rows:
    return await (await run(connection, sql, values)).fetchall()


async def run(connection: Connection, sql: str, values: Any = None) -> psycopg.AsyncCursor[tuple[Any, ...]]:
    """A pipeline uses the extended protocol, in which the server itself refuses a second statement."""
    async with connection.pipeline():
        return await connection.execute(sql.encode(), values)


def error_message(error: psycopg.Error) -> str:
    parts = (error.diag.message_primary or str(error), error.diag.message_detail, error.diag.message_hint)
    return one_line(" ".join(f"{part.rstrip('.')}." for part in parts if part), 600)
