"""BM25 over an inverted index. PostgreSQL stems English words and drops the commonest."""

from collections.abc import Sequence

from bot.storage.database import Connection
from graphs.content.words import search_terms

Hit = tuple[int, int]  # a document's id, and a passage's position in it

MAX_QUERY_WORDS = 64

_K1, _B = 1.2, 0.75
_USUAL_LENGTH = 800  # fixed, so that adding a document changes no other's weights

VISIBLE = """
    SELECT d.id, d.passages FROM knowledge_documents d JOIN knowledge_collections c ON c.name = d.collection
    WHERE (%(channel)s::text IS NULL OR c.channels = '{}' OR %(channel)s = ANY(c.channels))
      AND (%(collection)s::text IS NULL OR c.name = %(collection)s)
"""
_INDEX = """
    INSERT INTO knowledge_terms
    SELECT term, %(document)s, array_agg(position), array_agg(weight)
    FROM (
        SELECT term COLLATE "C", position, count(*) / (count(*) + damping) AS weight
        FROM unnest(%(words)s::text[], %(dampings)s::real[]) WITH ORDINALITY AS p(words, damping, position),
             unnest(string_to_array(words, ' ')) AS word, unnest(ts_lexize('english_stem', word)) AS term
        GROUP BY 1, position, damping
    ) AS weighted
    GROUP BY term
"""
_RANK = f"""
    WITH visible AS MATERIALIZED ({VISIBLE}),
    wanted AS (SELECT unnest(ts_lexize('english_stem', w)) AS term FROM unnest(%(words)s::text[]) AS w),
    postings AS MATERIALIZED (SELECT * FROM knowledge_terms WHERE term = ANY(ARRAY(SELECT term FROM wanted))),
    matches AS MATERIALIZED (
        SELECT document, positions, weights, ln(
            (SELECT sum(passages) + 1 FROM visible)::float8
            / (sum(cardinality(positions)) OVER (PARTITION BY term) + 0.5::float8)
        ) AS rarity
        FROM postings WHERE (document IN (SELECT id FROM visible)) IS TRUE  -- a hash, whatever the statistics
    )
    SELECT document, position
    FROM (SELECT document, rarity, unnest(positions) AS position, unnest(weights) AS weight FROM matches) m
    GROUP BY document, position ORDER BY sum(rarity * weight) DESC, document, position LIMIT %(limit)s
"""


async def index(connection: Connection, document: int, passages: Sequence[str]) -> None:
    words = [" ".join(search_terms(passage, ngrams=(2, 1))) for passage in passages]
    dampings = [_K1 * (1 - _B + _B * len(passage) / _USUAL_LENGTH) for passage in passages]
    await connection.execute(_INDEX, {"document": document, "words": words, "dampings": dampings})


async def rank(connection: Connection, query: str, scope: dict[str, str | None], limit: int) -> list[Hit]:
    words = list(dict.fromkeys(search_terms(query)))[:MAX_QUERY_WORDS]
    rows = await connection.execute(_RANK, {**scope, "words": words, "limit": limit})
    return [(row["document"], row["position"]) async for row in rows]
