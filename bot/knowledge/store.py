"""All SQL on the knowledge tables: documents, their BM25 index and their embeddings."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

from psycopg.rows import DictRow

from bot.errors import SetupError
from bot.storage.database import Connection, Pool, row, rows
from graphs.content.passages import Chunk
from graphs.content.words import acronyms, search_terms
from graphs.tools.knowledge import Passage

Hit = tuple[int, int]  # a document's id, and a passage's position in it
Scope = dict[str, str | None]  # "channel" and "collection"; None means any

MAX_QUERY_WORDS = 64

_K1, _B = 1.2, 0.75  # BM25's usual constants
_AVERAGE_LENGTH = 800  # fixed, so that adding a document changes no other's weights
_MAX_INDEXED_DIMENSIONS = 4000

_VISIBLE = """
    SELECT d.id, d.passages FROM knowledge_documents d JOIN knowledge_collections c ON c.name = d.collection
    WHERE (%(channel)s::text IS NULL OR c.channels = '{}' OR %(channel)s = ANY(c.channels))
      AND (%(collection)s::text IS NULL OR c.name = %(collection)s)
"""
_OPEN = """
    INSERT INTO knowledge_collections AS c VALUES (%(name)s, %(path)s, coalesce(%(channels)s::text[], '{}'))
    ON CONFLICT (name) DO UPDATE SET source = excluded.source, channels = coalesce(%(channels)s, c.channels)
    RETURNING channels
"""
_LIST = """
    SELECT c.*, count(d.id) AS documents, coalesce(sum(d.passages), 0) AS passages
    FROM knowledge_collections c LEFT JOIN knowledge_documents d ON d.collection = c.name
    GROUP BY c.name ORDER BY c.name
"""
# PostgreSQL stems English words and drops the commonest.
_ADD_DOCUMENT = """
    WITH saved AS (
        INSERT INTO knowledge_documents (collection, name, digest, passages)
        VALUES (%(collection)s, %(name)s, %(digest)s, cardinality(%(texts)s::text[])) RETURNING id
    ), passages AS (
        INSERT INTO knowledge_passages SELECT id, position, section, text
        FROM saved, unnest(%(sections)s::text[], %(texts)s::text[]) WITH ORDINALITY p(section, text, position)
    )
    INSERT INTO knowledge_terms
    SELECT term, (SELECT id FROM saved), array_agg(position), array_agg(weight)
    FROM (
        SELECT term COLLATE "C", position, count(*) / (count(*) + damping) AS weight
        FROM unnest(%(words)s::text[], %(dampings)s::real[]) WITH ORDINALITY AS p(words, damping, position),
             unnest(string_to_array(words, ' ')) AS word, unnest(ts_lexize('english_stem', word)) AS term
        GROUP BY 1, position, damping
    ) AS weighted
    GROUP BY term
"""
_RANK = f"""
    WITH visible AS MATERIALIZED ({_VISIBLE}),
    wanted AS (SELECT unnest(ts_lexize('english_stem', w)) AS term FROM unnest(%(words)s::text[]) AS w),
    postings AS MATERIALIZED (SELECT * FROM knowledge_terms WHERE term = ANY(ARRAY(SELECT term FROM wanted))),
    matches AS MATERIALIZED (
        SELECT document, positions, weights, ln(
            (SELECT sum(passages) + 1 FROM visible)::float8
            / (sum(cardinality(positions)) OVER (PARTITION BY term) + 0.5::float8)
        ) AS rarity
        FROM postings WHERE (document IN (SELECT id FROM visible)) IS TRUE  -- IS TRUE forces a hashed filter
    )
    SELECT document, position
    FROM (SELECT document, rarity, unnest(positions) AS position, unnest(weights) AS weight FROM matches) m
    GROUP BY document, position ORDER BY sum(rarity * weight) DESC, document, position LIMIT %(limit)s
"""
_PASSAGES = """
    SELECT d.collection, d.name AS document, p.section, p.text
    FROM unnest(%(ids)s::int[], %(positions)s::int[]) WITH ORDINALITY AS hit(document, position, place)
    JOIN knowledge_passages p USING (document, position) JOIN knowledge_documents d ON d.id = p.document
    ORDER BY place
"""
_RESET_VECTORS = """
    LOCK knowledge_embedding;
    CREATE EXTENSION IF NOT EXISTS vector;
    DROP TABLE IF EXISTS knowledge_vectors;
    CREATE TABLE knowledge_vectors (
        document integer, position integer, embedding halfvec({:d}) NOT NULL,
        PRIMARY KEY (document, position),
        FOREIGN KEY (document, position) REFERENCES knowledge_passages ON DELETE CASCADE
    );
    DELETE FROM knowledge_embedding
"""
_INDEX_VECTORS = """
    CREATE INDEX IF NOT EXISTS knowledge_nearest
    ON knowledge_vectors USING hnsw (embedding halfvec_cosine_ops)
"""
_UNEMBEDDED = """
    FROM knowledge_passages p
    WHERE NOT EXISTS (SELECT FROM knowledge_vectors WHERE (document, position) = (p.document, p.position))
"""
_ADD_VECTORS = """
    INSERT INTO knowledge_vectors
    SELECT * FROM unnest(%(ids)s::int[], %(positions)s::int[], %(vectors)s::text[]::halfvec[])
    ON CONFLICT DO NOTHING
"""
_NEAREST = f"""
    SELECT document, position FROM knowledge_vectors
    WHERE (document IN (SELECT id FROM ({_VISIBLE}) AS visible)) IS TRUE  -- not a join, so that HNSW is used
    ORDER BY embedding <=> %(vector)s::halfvec LIMIT %(limit)s
"""


@dataclass(frozen=True)
class Collection:
    """The indexed copy of one file or folder."""

    name: str
    source: str
    channels: list[str]  # empty: everywhere
    documents: int
    passages: int


async def listing(pool: Pool) -> list[Collection]:
    return [Collection(**found) for found in await rows(pool, _LIST)]


async def open_collection(pool: Pool, name: str, path: str, channels: list[str] | None) -> list[str]:
    """Returns its channels."""
    [opened] = await rows(pool, _OPEN, name=name, path=path, channels=channels)
    return list(opened["channels"])


async def delete_collection(pool: Pool, name: str) -> None:
    await rows(pool, "DELETE FROM knowledge_collections WHERE name = %(name)s", name=name)


async def digests(pool: Pool, collection: str) -> dict[str, str]:
    query = "SELECT name, digest FROM knowledge_documents WHERE collection = %(collection)s"
    return {found["name"]: found["digest"] for found in await rows(pool, query, collection=collection)}


async def delete_documents(source: Pool | Connection, collection: str, names: list[str]) -> None:
    query = "DELETE FROM knowledge_documents WHERE collection = %(collection)s AND name = ANY(%(names)s)"
    await rows(source, query, collection=collection, names=names)


async def save_document(pool: Pool, collection: str, name: str, digest: str, chunks: list[Chunk]) -> None:
    indexed = [f"{PurePosixPath(name).stem}\n{chunk.section}\n{chunk.text}" for chunk in chunks]
    arrays = {
        "sections": [chunk.section for chunk in chunks],
        "texts": [chunk.text for chunk in chunks],
        "words": [" ".join([*search_terms(text, ngrams=(2, 1)), *_capitals(text)]) for text in indexed],
        "dampings": [_K1 * (1 - _B + _B * len(text) / _AVERAGE_LENGTH) for text in indexed],
    }
    async with pool.connection() as connection, connection.transaction():
        lock = "SELECT FROM knowledge_collections WHERE name = %s FOR NO KEY UPDATE"  # two runs take turns
        if not (await connection.execute(lock, [collection])).rowcount:
            raise SetupError(f"The collection {collection} was removed meanwhile.")
        await delete_documents(connection, collection, [name])
        await rows(connection, _ADD_DOCUMENT, collection=collection, name=name, digest=digest, **arrays)


def _capitals(text: str) -> list[str]:
    """Terms of their own for words such as IT and US, which PostgreSQL drops as common English."""
    return [f"_{word.lower()}" for word in acronyms(text) if 1 < len(word) <= 4]


async def analyze(pool: Pool) -> None:
    await rows(pool, "ANALYZE knowledge_documents, knowledge_passages, knowledge_terms")


async def has_documents(pool: Pool, channel: str) -> bool:
    return await row(pool, f"{_VISIBLE} LIMIT 1", channel=channel, collection=None) is not None


async def rank_by_words(pool: Pool, query: str, scope: Scope, limit: int) -> list[Hit]:
    words = list(dict.fromkeys([*search_terms(query), *_capitals(query)]))[:MAX_QUERY_WORDS]
    return hits(await rows(pool, _RANK, **scope, words=words, limit=limit))


async def rank_by_vector(pool: Pool, vector: list[float], scope: Scope, limit: int) -> list[Hit]:
    async with pool.connection() as connection, connection.transaction():
        await connection.execute(
            "SET LOCAL hnsw.iterative_scan = strict_order; SET LOCAL hnsw.ef_search = 100"
        )
        return hits(await rows(connection, _NEAREST, **scope, vector=str(vector), limit=limit))


async def passages(pool: Pool, wanted: Sequence[Hit]) -> list[Passage]:
    return [Passage(**found) for found in await rows(pool, _PASSAGES, **_as_arrays(wanted))]


async def embedding_model(pool: Pool) -> tuple[str, int]:
    """The name and the dimensions of the model that made the stored vectors."""
    query = "SELECT * FROM knowledge_embedding WHERE to_regclass('knowledge_vectors') IS NOT NULL"
    found = await row(pool, query)
    return (found["model"], found["dimensions"]) if found else ("", 0)


async def reset_vectors(pool: Pool, model: str, dimensions: int) -> None:
    async with pool.connection() as connection, connection.transaction():
        await connection.execute(_RESET_VECTORS.format(dimensions))
        await connection.execute("INSERT INTO knowledge_embedding VALUES (%s, %s)", (model, dimensions))


async def count_unembedded(pool: Pool) -> int:
    [found] = await rows(pool, f"SELECT count(*) {_UNEMBEDDED}")
    return int(found["count"])


async def next_unembedded(pool: Pool, after: Hit, limit: int) -> list[DictRow]:
    query = f"""
        SELECT document, position, section, text {_UNEMBEDDED} AND (document, position) > (%(id)s, %(at)s)
        ORDER BY document, position LIMIT %(limit)s
    """
    return await rows(pool, query, id=after[0], at=after[1], limit=limit)


async def save_vectors(pool: Pool, embedded: Sequence[Hit], vectors: list[list[float]]) -> None:
    await rows(pool, _ADD_VECTORS, **_as_arrays(embedded), vectors=list(map(str, vectors)))


async def index_vectors(pool: Pool, dimensions: int) -> None:
    if dimensions <= _MAX_INDEXED_DIMENSIONS:
        await rows(pool, _INDEX_VECTORS)
    await rows(pool, "ANALYZE knowledge_vectors")


def hits(found: list[DictRow]) -> list[Hit]:
    return [(each["document"], each["position"]) for each in found]


def _as_arrays(given: Sequence[Hit]) -> dict[str, list[int]]:
    return {"ids": [hit[0] for hit in given], "positions": [hit[1] for hit in given]}
