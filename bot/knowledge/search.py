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
RESULTS = 5
MAX_QUERY_CHARACTERS = 1000

_OLDEST_PGVECTOR = [0, 8]  # the first whose index keeps looking when a filter rejects the nearest rows
_PGVECTOR_VERSION = """
    SELECT string_to_array(coalesce(installed_version, default_version), '.')::int[] AS version
    FROM pg_available_extensions WHERE name = 'vector'
"""

_EMBED_AGAIN = "run `sayso knowledge add` again"
_CANDIDATES = 30
_FUSION_DAMPING = 60  # the usual constant of reciprocal rank fusion

log = structlog.get_logger()


class NoVectors(Exception):
    """Why search by meaning is not possible now, and the fix."""


@dataclass(frozen=True)
class Mode:
    """Which kind of search is in use and why, for `sayso doctor`."""

    text: str
    degraded: bool = False  # vector search is configured, but not fully working


class Knowledge:
    """Searches the index, merging the full-text and the vector ranking, and embeds its passages."""

    def __init__(self, pool: Pool, settings: Settings) -> None:
        self._pool, self._model = pool, settings.embedding_model or ""
        if self._model:
            self._embeddings = OpenAIEmbeddings(
                model=self._model,
                openai_api_base=settings.embedding_base_url,
                openai_api_key=settings.openai_api_key or SecretStr("unused"),
                request_timeout=settings.model_timeout,
                check_embedding_ctx_length=False,  # it would send OpenAI's token ids, which others refuse
            )

    async def has_documents(self, channel: str) -> bool:
        return await store.has_documents(self._pool, channel)

    async def search(
        self, query: str, channel: str | None, *, collection: str | None = None
    ) -> list[Passage]:
        """Without a channel, in every collection."""
        query = storable(query[:MAX_QUERY_CHARACTERS]).strip()
        if not query:
            return []
        scope = {"channel": channel, "collection": collection}
        by_words = store.rank_by_words(self._pool, query, scope, _CANDIDATES)
        scores: defaultdict[Hit, float] = defaultdict(float)
        for ranking in await asyncio.gather(by_words, self._rank_by_meaning(query, scope)):
            for place, hit in enumerate(ranking, 1):
                scores[hit] += 1 / (_FUSION_DAMPING + place)
        return await store.passages(self._pool, sorted(scores, key=lambda hit: -scores[hit])[:RESULTS])

    async def mode(self) -> Mode:
        """Tries the embedding server."""
        if not self._model:
            return Mode("full-text: SAYSO_EMBEDDING_MODEL is not set")
        try:
            await self._require_pgvector()
            await self._embed_query("test")
        except NoVectors as why:
            return Mode(f"full-text: {why}", degraded=True)
        if missing := await store.count_unembedded(self._pool):
            return Mode(f"hybrid: {missing:,} passages are not embedded; {_EMBED_AGAIN}", degraded=True)
        return Mode(f"hybrid: full text and {self._model}")

    async def embed_passages(self, progress: Callable[[int, int], None]) -> None:
        """Embeds those that have no vector from this model. NoVectors keeps the earlier batches."""
        await self._require_pgvector()
        [sample] = await self._embed(["test"])  # first, so that a mistyped model discards nothing
        if await store.embedding_model(self._pool) != (self._model, len(sample)):
            try:
                await store.reset_vectors(self._pool, self._model, len(sample))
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

    async def _rank_by_meaning(self, query: str, scope: Scope) -> list[Hit]:
        if not self._model:
            return []
        try:
            return await store.rank_by_vector(self._pool, await self._embed_query(query), scope, _CANDIDATES)
        except NoVectors as why:
            log.warning("knowledge.full_text_only", reason=str(why))
            return []

    async def _embed_query(self, query: str) -> list[float]:
        model, dimensions = await store.embedding_model(self._pool)
        if model == self._model:
            [vector] = await self._embed([query], QUERY_TIMEOUT)
            if len(vector) == dimensions:
                return vector
        raise NoVectors(f"the passages are not embedded with {self._model}; {_EMBED_AGAIN}")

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
