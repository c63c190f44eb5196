"""Search by meaning, where an embedding model is configured and PostgreSQL has pgvector."""

import asyncio
from collections.abc import Callable, Sequence

import psycopg
from langchain_openai import OpenAIEmbeddings
from psycopg import sql
from psycopg.rows import DictRow
from pydantic import SecretStr

from bot.config.settings import Settings
from bot.knowledge.fulltext import VISIBLE, Hit
from bot.storage.database import Pool

QUERY_TIMEOUT = 5
BATCH = 32

_OLDEST_PGVECTOR = [0, 8]  # the first whose index keeps looking when a filter rejects the nearest rows
_MOST_INDEXED_DIMENSIONS = 4000
_CREATE = """
    DROP TABLE IF EXISTS knowledge_vectors;
    CREATE TABLE knowledge_vectors (
        document integer, position integer, embedding halfvec({}) NOT NULL,
        PRIMARY KEY (document, position),
        FOREIGN KEY (document, position) REFERENCES knowledge_passages ON DELETE CASCADE
    );
    DELETE FROM knowledge_embedding
"""
_INDEX = """
    CREATE INDEX IF NOT EXISTS knowledge_nearest
    ON knowledge_vectors USING hnsw (embedding halfvec_cosine_ops)
"""
_MISSING = """
    FROM knowledge_passages p
    WHERE NOT EXISTS (SELECT FROM knowledge_vectors WHERE (document, position) = (p.document, p.position))
"""
_NEXT = f"""
    SELECT document, position, section, text {_MISSING} AND (document, position) > (%s, %s)
    ORDER BY document, position LIMIT {BATCH}
"""
_SAVE = """
    INSERT INTO knowledge_vectors
    SELECT * FROM unnest(%s::integer[], %s::integer[], %s::text[]::halfvec[]) ON CONFLICT DO NOTHING
"""
_NEAREST = f"""
    SELECT document, position FROM knowledge_vectors
    WHERE (document IN (SELECT id FROM ({VISIBLE}) AS visible)) IS TRUE  -- a filter, so that the index leads
    ORDER BY embedding <=> %(vector)s::halfvec LIMIT %(limit)s
"""


class NoVectors(Exception):
    """Why search by meaning is not possible now, and the fix."""


def vectors_for(pool: Pool, settings: Settings) -> "Vectors | None":
    if not settings.embedding_model:
        return None
    embeddings = OpenAIEmbeddings(
        model=settings.embedding_model,
        openai_api_base=settings.embedding_base_url,
        openai_api_key=settings.openai_api_key or SecretStr("unused"),
        request_timeout=settings.model_timeout,
        check_embedding_ctx_length=False,  # it would send OpenAI's token ids, which other servers refuse
    )
    return Vectors(pool, embeddings)


class Vectors:
    def __init__(self, pool: Pool, embeddings: OpenAIEmbeddings) -> None:
        self._pool = pool
        self._embeddings = embeddings
        self.model = embeddings.model

    async def rank(self, query: str, scope: dict[str, str | None], limit: int) -> list[Hit]:
        vector = await self._comparable(query)
        async with self._pool.connection() as connection, connection.transaction():
            await connection.execute(
                "SET LOCAL hnsw.iterative_scan = strict_order; SET LOCAL hnsw.ef_search = 100"
            )
            rows = await connection.execute(_NEAREST, {**scope, "vector": str(vector), "limit": limit})
            return [(row["document"], row["position"]) async for row in rows]

    async def check(self) -> int:
        """Raises NoVectors where a search would. Returns how many passages are not embedded."""
        await self._require_pgvector()
        await self._comparable("test")
        return await self._missing()

    async def fill(self, progress: Callable[[int, int], None]) -> None:
        """Embeds each passage that this model has not. What was done before a failure is kept."""
        await self._require_pgvector()
        [sample] = await self._embed(["test"])  # first, so that a mistyped model discards nothing
        if await self._stored() != (self.model, len(sample)):
            await self._start_over(len(sample))
        done, total, after = 0, await self._missing(), (0, 0)
        while rows := await self._rows(_NEXT, after):
            vectors = await self._embed([f"{row['section']}\n{row['text']}" for row in rows])
            documents, positions = [row["document"] for row in rows], [row["position"] for row in rows]
            await self._rows(_SAVE, (documents, positions, list(map(str, vectors))))
            done, after = done + len(rows), (documents[-1], positions[-1])
            progress(done, total)
        if len(sample) <= _MOST_INDEXED_DIMENSIONS:
            await self._rows(_INDEX)
        await self._rows("ANALYZE knowledge_vectors")

    async def _comparable(self, query: str) -> list[float]:
        model, dimensions = await self._stored()
        if model == self.model:
            [vector] = await self._embed([query], QUERY_TIMEOUT)
            if len(vector) == dimensions:
                return vector
        raise NoVectors(f"the passages are not embedded with {self.model}; run `sayso knowledge add` again")

    async def _embed(self, texts: list[str], timeout: float | None = None) -> list[list[float]]:
        try:
            async with asyncio.timeout(timeout):
                vectors = await self._embeddings.aembed_documents(texts)
            if len(vectors) != len(texts):
                raise ValueError
        except Exception as error:  # a server that is not an embedding server fails in any way
            # Its own words may quote the key or the text.
            cause = f"HTTP {status}" if (status := getattr(error, "status_code", 0)) else type(error).__name__
            raise NoVectors(
                f"the embedding server failed ({cause}); check SAYSO_EMBEDDING_MODEL, "
                "SAYSO_EMBEDDING_BASE_URL and OPENAI_API_KEY"
            ) from error
        return vectors

    async def _require_pgvector(self) -> None:
        rows = await self._rows(
            "SELECT string_to_array(coalesce(installed_version, default_version), '.')::int[] AS version "
            "FROM pg_available_extensions WHERE name = 'vector'"
        )
        if not rows or rows[0]["version"] < _OLDEST_PGVECTOR:
            raise NoVectors(
                "PostgreSQL lacks pgvector 0.8 or later; install it and run `sayso knowledge add`"
            )

    async def _start_over(self, dimensions: int) -> None:
        try:
            async with self._pool.connection() as connection, connection.transaction():
                await connection.execute("LOCK knowledge_embedding; CREATE EXTENSION IF NOT EXISTS vector")
                await connection.execute(sql.SQL(_CREATE).format(dimensions))
                await connection.execute(
                    "INSERT INTO knowledge_embedding VALUES (%s, %s)", (self.model, dimensions)
                )
        except psycopg.errors.InsufficientPrivilege:
            raise NoVectors("pgvector is not enabled; have a superuser run CREATE EXTENSION vector") from None

    async def _stored(self) -> tuple[str, int]:
        rows = await self._rows(
            "SELECT * FROM knowledge_embedding WHERE to_regclass('knowledge_vectors') IS NOT NULL"
        )
        return (rows[0]["model"], rows[0]["dimensions"]) if rows else ("", 0)

    async def _missing(self) -> int:
        [row] = await self._rows(f"SELECT count(*) {_MISSING}")
        return int(row["count"])

    async def _rows(self, query: str, values: Sequence[object] | None = None) -> list[DictRow]:
        async with self._pool.connection() as connection:
            cursor = await connection.execute(query, values)
            return await cursor.fetchall() if cursor.description else []
