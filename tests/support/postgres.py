"""A real, throw-away PostgreSQL server that hands out fresh databases.

with temporary_postgres() as postgres, postgres.database() as url: ...
"""

import asyncio
import itertools
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

import psycopg

from bot.storage.database import rows
from bot.storage.migrate import migrate
from bot.storage.private import private_postgres


class Postgres:
    def __init__(self, url):
        self.url = url
        self._numbers = itertools.count(1)

    @contextmanager
    def database(self, *, migrated=True):
        """Yields the URL of a new database, and drops it afterwards."""
        name = f"test_{next(self._numbers)}"
        template = self._template if migrated else "template0"
        self.execute(f"CREATE DATABASE {name} TEMPLATE {template} {self._quickest_copy}")
        try:
            yield self._url_of(name)
        finally:
            self.execute(f"DROP DATABASE {name} WITH (FORCE)")

    def env(self):
        """The bot's variables, for a migrated database that lasts as long as the server."""
        return {"DATABASE_URL": self._lasting_url}

    def execute(self, *statements):
        with psycopg.connect(self.url, autocommit=True) as connection:
            for statement in statements:
                connection.execute(statement)

    @cached_property
    def _quickest_copy(self):
        with psycopg.connect(self.url) as connection:
            return "STRATEGY file_copy" if connection.info.server_version >= 150000 else ""

    @cached_property
    def _lasting_url(self):
        self.execute(f"CREATE DATABASE bot TEMPLATE {self._template}")
        return self._url_of("bot")

    @cached_property
    def _template(self):
        self.execute("DROP DATABASE IF EXISTS migrated", "CREATE DATABASE migrated")
        with ThreadPoolExecutor(1) as thread:  # the caller may be inside an event loop
            thread.submit(asyncio.run, migrate(self._url_of("migrated"))).result()
        return "migrated"

    def _url_of(self, name):
        return self.url.replace("@/postgres?", f"@/{name}?")


@contextmanager
def temporary_postgres(*, fsync=False):
    with tempfile.TemporaryDirectory(prefix="sayso-") as folder, private_postgres(Path(folder)) as url:
        postgres = Postgres(url)
        if not fsync:
            postgres.execute("ALTER SYSTEM SET fsync = off", "SELECT pg_reload_conf()")
        yield postgres


async def until_row(pool, query):
    while not (found := await rows(pool, query)):  # noqa: ASYNC110
        await asyncio.sleep(0.02)
    return found
