"""Full-text search, combined with vector search where there is an embedding model and pgvector."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

import psycopg
import structlog
from langchain_openai import OpenAIEmbeddings
from pydantic import SecretStr

from bot.config.settings import Settings
from bot.knowledge import store
from bot.knowledge.store import Hit, Scope
from bot.storage.database import Pool, row
from graphs.text import storable
from graphs.tools.knowledge import Passage

QUERY_TIMEOUT = 5
BATCH = 32

_OLDEST_PGVECTOR = [0, 8]  # the first whose index keeps looking when a filter rejects the nearest rows
_PGVECTOR_VERSION = """
    SELECT string_to_array(coalesce(installed_version, default_version), '.')::int[] AS version
    FROM pg_available_extensions WHERE name = 'vector'
"""

RESULTS = 5
MAX_QUERY_CHARACTERS = 1000

_CANDIDATES = 30
_FUSION_DAMPING = 60  # the usual constant of reciprocal rank fusion

log = structlog.get_logger()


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
    """Embeds passages and queries with one model. Raises NoVectors where it cannot."""

    def __init__(self, pool: Pool, embeddings: OpenAIEmbeddings) -> None:
        self._pool = pool
        self._embeddings = embeddings
        self.model = embeddings.model

    async def rank(self, query: str, scope: store.Scope, limit: int) -> list[store.Hit]:
        return await store.rank_by_vector(self._pool, await self._embed_query(query), scope, limit)

    async def check(self) -> int:
        """Raises NoVectors where a search would. Returns how many passages are not embedded."""
        await self._require_pgvector()
        await self._embed_query("test")
        return await store.count_unembedded(self._pool)

    async def fill(self, progress: Callable[[int, int], None]) -> None:
        """Embeds the passages that have no vector from this model. A failure keeps earlier batches."""
        await self._require_pgvector()
        [sample] = await self._embed(["test"])  # first, so that a mistyped model discards nothing
        if await store.embedding_model(self._pool) != (self.model, len(sample)):
            try:
                await store.reset_vectors(self._pool, self.model, len(sample))
            except psycopg.errors.InsufficientPrivilege:
                raise NoVectors(
                    "pgvector is not enabled; have a superuser run CREATE EXTENSION vector"
                ) from None
        done, total, after = 0, await store.count_unembedded(self._pool), (0, 0)
        while batch := await store.next_unembedded(self._pool, after, BATCH):
            vectors = await self._embed([f"{each['section']}\n{each['text']}" for each in batch])
            hits = store.hits(batch)
            await store.save_vectors(self._pool, hits, vectors)
            done, after = done + len(hits), hits[-1]
            progress(done, total)
        await store.index_vectors(self._pool, len(sample))

    async def _embed_query(self, query: str) -> list[float]:
        model, dimensions = await store.embedding_model(self._pool)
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
            # The server's message may quote the key or the text.
            cause = f"HTTP {status}" if (status := getattr(error, "status_code", 0)) else type(error).__name__
            raise NoVectors(
                f"the embedding server failed ({cause}); check SAYSO_EMBEDDING_MODEL, "
                "SAYSO_EMBEDDING_BASE_URL and OPENAI_API_KEY"
            ) from error
        return vectors

    async def _require_pgvector(self) -> None:
        found = await row(self._pool, _PGVECTOR_VERSION)
        if not found or found["version"] < _OLDEST_PGVECTOR:
            raise NoVectors(
                "PostgreSQL lacks pgvector 0.8 or later; install it and run `sayso knowledge add`"
            )


@dataclass(frozen=True)
class Mode:
    """Which kind of search is in use and why, for `sayso doctor`."""

    hybrid: bool
    reason: str
    degraded: bool = False  # vector search is configured, but not fully working

    def __str__(self) -> str:
        return f"{'hybrid' if self.hybrid else 'full-text'}: {self.reason}"


class Knowledge:
    """Searches the index, merging the full-text and the vector ranking."""

    def __init__(self, pool: Pool, settings: Settings) -> None:
        self._pool = pool
        self._vectors = vectors_for(pool, settings)

    async def has_documents(self, channel: str) -> bool:
        return await store.has_documents(self._pool, channel)

    async def mode(self) -> Mode:
        """Tries the embedding server."""
        if not self._vectors:
            return Mode(False, "SAYSO_EMBEDDING_MODEL is not set")
        try:
            missing = await self._vectors.check()
        except NoVectors as why:
            return Mode(False, str(why), degraded=True)
        if missing:
            return Mode(True, f"{missing:,} passages are not embedded; run `sayso knowledge add` again", True)
        return Mode(True, f"full text and {self._vectors.model}")

    async def search(
        self, query: str, channel: str | None, *, collection: str | None = None
    ) -> list[Passage]:
        """Without a channel, in every collection."""
        query = storable(query[:MAX_QUERY_CHARACTERS]).strip()
        if not query:
            return []
        scope = {"channel": channel, "collection": collection}
        by_words = store.rank_by_words(self._pool, query, scope, _CANDIDATES)
        rankings = await asyncio.gather(by_words, self._by_meaning(query, scope))
        return await store.passages(self._pool, _fused(*rankings))

    async def _by_meaning(self, query: str, scope: Scope) -> list[Hit]:
        try:
            return await self._vectors.rank(query, scope, _CANDIDATES) if self._vectors else []
        except NoVectors as why:
            log.warning("knowledge.full_text_only", reason=str(why))
            return []


def _fused(*rankings: list[Hit]) -> list[Hit]:
    scores: defaultdict[Hit, float] = defaultdict(float)
    for ranking in rankings:
        for place, hit in enumerate(ranking, 1):
            scores[hit] += 1 / (_FUSION_DAMPING + place)
    return sorted(scores, key=lambda hit: -scores[hit])[:RESULTS]
