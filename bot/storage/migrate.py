"""Brings a database up to date: Sayso's tables through Alembic, LangGraph's through its own set-up."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Literal

import psycopg
import structlog
from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
from langgraph.store.postgres.aio import AsyncPostgresStore
from psycopg import sql
from psycopg.conninfo import conninfo_to_dict
from psycopg.rows import dict_row

from bot.errors import SetupError
from bot.storage.database import Connection
from bot.storage.jobs import FORMAT, replicas

log = structlog.get_logger()

SchemaState = Literal["empty", "current", "behind", "newer"]

_MIGRATIONS = Path(__file__).with_name("migrations")
_VERSION_TABLE = "sayso_version"  # not Alembic's default, which another program in the database may use
_LOCK = int.from_bytes(b"sayso")

# The migrations that a replica on an earlier format cannot run beside, and why.
_INCOMPATIBLE = {3: "changes how requests and approvals are stored"}

NOT_CURRENT: dict[SchemaState, str] = {
    "empty": "The database has none of Sayso's tables yet. `sayso run` creates them.",
    "behind": "The database is from an older version of Sayso. `sayso run` migrates it.",
    "newer": "The database was migrated by a newer version of Sayso. Upgrade Sayso, or restore a backup "
    "from before that version.",
}
NEEDS_UTF8 = (
    "Sayso needs UTF8. Create another with `CREATE DATABASE name ENCODING 'UTF8' LOCALE 'C.UTF-8' "
    "TEMPLATE template0`, and name that in DATABASE_URL."
)


async def migrate(url: str) -> None:
    """Safe to call from several replicas at once."""
    async with _connected(url) as connection:
        if not await _needs_migration(connection):
            return
        await _wait_for_older_replicas(connection)
        # Waiting inside pg_advisory_lock would deadlock with LangGraph's CREATE INDEX CONCURRENTLY.
        while not await _value(connection, sql.SQL("SELECT pg_try_advisory_lock({})").format(_LOCK)):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        if await _needs_migration(connection):
            await asyncio.to_thread(_upgrade, url)
            await AsyncPostgresSaver(connection).setup()
            await AsyncPostgresStore(connection).setup()


async def schema_state(url: str) -> SchemaState:
    """How the database compares with this version of Sayso. Changes nothing."""
    async with _connected(url) as connection:
        return await _state(connection)


async def require_current(url: str) -> None:
    if problem := NOT_CURRENT.get(await schema_state(url)):
        raise SetupError(problem)


async def _wait_for_older_replicas(connection: Connection) -> None:
    """Before a migration, every replica with a heartbeat is an older one."""
    told: set[str] = set()
    while (revision := await _latest(connection, _VERSION_TABLE, "version_num")) > 0:
        blocked = min((number for number in _INCOMPATIBLE if number > revision), default=None)
        hosts = {replica["host"] for replica in await replicas(connection) if replica["alive"]}
        if not (blocked and hosts):
            return
        if hosts != told:
            told = hosts
            why = (
                f"Migration {blocked:04} {_INCOMPATIBLE[blocked]}, which older replicas cannot read. "
                "Stop them all, and it goes ahead by itself."
            )
            log.warning("migration.waiting", why=why, older_replicas=sorted(hosts))
        await asyncio.sleep(0.5)


async def _needs_migration(connection: Connection) -> bool:
    state = await _state(connection)
    if state == "newer":
        raise SetupError(NOT_CURRENT[state])
    return state != "current"


async def _state(connection: Connection) -> SchemaState:
    revision = await _latest(connection, _VERSION_TABLE, "version_num")
    if revision < 0:
        return "empty"
    if revision > FORMAT:
        return "newer"
    current = (
        revision == FORMAT
        and await _latest(connection, "checkpoint_migrations", "v") >= len(AsyncPostgresSaver.MIGRATIONS) - 1
        and await _latest(connection, "store_migrations", "v") >= len(AsyncPostgresStore.MIGRATIONS) - 1
    )
    return "current" if current else "behind"


async def _latest(connection: Connection, table: str, column: str) -> int:
    if not await _value(connection, sql.SQL("SELECT count(to_regclass({}))").format(table)):
        return -1
    query = sql.SQL("SELECT coalesce(max({}::int), -1) FROM {}")
    return await _value(connection, query.format(sql.Identifier(column), sql.Identifier(table)))


async def _value(connection: Connection, query: sql.Composed) -> int:
    [row] = await (await connection.execute(query)).fetchall()
    [value] = row.values()
    return int(value)


def _upgrade(url: str) -> None:
    # Imported here because they take half a second, and most starts have nothing to migrate.
    import sqlalchemy
    from alembic import command
    from alembic.config import Config

    engine = sqlalchemy.create_engine(
        "postgresql+psycopg://", creator=lambda: psycopg.connect(url), poolclass=sqlalchemy.NullPool
    )
    try:
        with engine.begin() as connection:
            config = Config(attributes={"connection": connection, "version_table": _VERSION_TABLE})
            config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
            command.upgrade(config, "head")
    except sqlalchemy.exc.DBAPIError as error:
        raise error.orig or error from None


@asynccontextmanager
async def _connected(url: str) -> AsyncIterator[Connection]:
    try:
        timeout = conninfo_to_dict(url).get("connect_timeout", 10)
    except psycopg.ProgrammingError:
        # libpq's own message quotes the part that it cannot read, which may be the password.
        raise SetupError(
            "DATABASE_URL is malformed. Write postgresql://user:password@host:5432/database, "
            "with special characters in the password percent-encoded."
        ) from None
    try:
        async with await psycopg.AsyncConnection.connect(
            url, autocommit=True, row_factory=dict_row, connect_timeout=timeout
        ) as connection:
            status = connection.info.parameter_status
            # psycopg would return all text as bytes.
            if status("server_encoding") == status("client_encoding") == "SQL_ASCII":
                raise SetupError(f"The database's encoding is SQL_ASCII. {NEEDS_UTF8}")
            yield connection
    except psycopg.OperationalError as error:
        raise SetupError(
            f"Cannot use the database: {_reason(error)}. Check DATABASE_URL, and that the server is running."
        ) from None
    except (psycopg.errors.InsufficientPrivilege, psycopg.errors.ReadOnlySqlTransaction) as error:
        raise SetupError(
            f"Cannot set up the database: {_reason(error)}. "
            "DATABASE_URL must name the primary server and a user who may create tables."
        ) from None
    except (psycopg.errors.DuplicateTable, psycopg.errors.InvalidSchemaName) as error:
        raise SetupError(
            f"Cannot set up the database: {_reason(error)}. Give Sayso an empty database or schema."
        ) from None


def _reason(error: psycopg.Error) -> str:
    return " ".join(str(error).partition("\n")[0].split()).rstrip(".")
