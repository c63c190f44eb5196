"""Full-text search, combined with vector search where that is set up."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass

import structlog

from bot.config.settings import Settings
from bot.knowledge import store
from bot.knowledge.store import Hit, Scope
from bot.knowledge.vectors import NoVectors, vectors_for
from bot.storage.database import Pool
from graphs.text import storable
from graphs.tools.knowledge import Passage

RESULTS = 5
MAX_QUERY_CHARACTERS = 1000

_CANDIDATES = 30
_FUSION_DAMPING = 60  # the usual constant of reciprocal rank fusion

log = structlog.get_logger()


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
