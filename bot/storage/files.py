"""Files in Postgres, so that every replica has them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from psycopg.types.json import Jsonb

from bot.storage.database import Source, rows
from bot.storage.jobs import Job
from graphs.content.attachments import FileInfo
from graphs.runtime.sources import ThreadSource

_WRITE = """
INSERT INTO files (scope, name, thread, content, sources)
SELECT %(scope)s, %(name)s, %(thread)s, %(content)b, %(sources)s WHERE fence(%(epoch)s)
ON CONFLICT (scope, name) DO UPDATE SET content = excluded.content, written_at = now(),
    sources = (SELECT coalesce(jsonb_agg(DISTINCT each), '[]')
        FROM jsonb_array_elements(files.sources || excluded.sources) AS each)
WHERE %(replace)s
RETURNING true
"""


@dataclass(frozen=True)
class StoredFiles:
    """The files of one channel, or the attachments of one thread."""

    job: Job
    scope: str
    thread: str | None = None  # set where the files should go when the thread does
    _names: set[str] = field(default_factory=set)

    async def list(self) -> Sequence[FileInfo]:
        query = "SELECT name, octet_length(content) AS size FROM files WHERE scope = %(scope)s ORDER BY name"
        files = [FileInfo(**found) for found in await rows(self.job.pool, query, scope=self.scope)]
        self._names.update(file.name for file in files)
        return files

    def holds(self, prefix: str) -> bool:
        return any(name.startswith(prefix) for name in self._names)

    async def sources(self) -> Mapping[str, Sequence[ThreadSource]]:
        """By name, the conversations that the threads which wrote a file had read."""
        query = "SELECT name, sources FROM files WHERE scope = %(scope)s AND sources <> '[]'"
        found = await rows(self.job.pool, query, scope=self.scope)
        return {file["name"]: [ThreadSource(**each) for each in file["sources"]] for file in found}

    async def read(self, name: str) -> bytes | None:
        query = "SELECT content FROM files WHERE scope = %(scope)s AND name = %(name)s"
        async with self.job.pool.connection() as connection:  # as text, a file would take twice its size
            cursor = await connection.execute(query, {"scope": self.scope, "name": name}, binary=True)
            found = await cursor.fetchone()
        return found["content"] if found else None

    async def write(
        self, name: str, content: bytes, *, replace: bool, sources: Sequence[ThreadSource] = ()
    ) -> bool:
        self._names.add(name)
        values = {"scope": self.scope, "name": name, "thread": self.thread, "content": content}
        return bool(
            await self.job.write(_WRITE, replace=replace, sources=Jsonb([*map(vars, sources)]), **values)
        )

    async def delete(self, name: str) -> bool:
        query = """DELETE FROM files WHERE scope = %(scope)s AND name = %(name)s AND fence(%(epoch)s)
            RETURNING true"""
        return bool(await self.job.write(query, scope=self.scope, name=name))


async def erase_files(source: Source, channels: Sequence[str]) -> int:
    query = "DELETE FROM files WHERE scope = ANY(%(channels)s) RETURNING true"
    return len(await rows(source, query, channels=[*channels]))
