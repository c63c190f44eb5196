"""Keeps a collection the same as the file or folder that it mirrors."""

import hashlib
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from bot.errors import SetupError
from bot.knowledge import fulltext
from bot.knowledge.chunks import Chunk, chunks_of
from bot.knowledge.sources import Source
from bot.storage.database import Pool, row, rows
from graphs.content.documents import Unreadable, to_markdown
from graphs.text import storable

_CHANNEL = re.compile(r"[CGD][A-Z0-9]+")
_OPEN = """
    INSERT INTO knowledge_collections AS c VALUES (%(name)s, %(path)s, coalesce(%(channels)s::text[], '{}'))
    ON CONFLICT (name) DO UPDATE SET source = excluded.source, channels = coalesce(%(channels)s, c.channels)
    WHERE c.source = excluded.source OR %(named)s
    RETURNING channels
"""
_LIST = """
    SELECT c.*, count(d.id) AS documents, coalesce(sum(d.passages), 0) AS passages
    FROM knowledge_collections c LEFT JOIN knowledge_documents d ON d.collection = c.name
    GROUP BY c.name ORDER BY c.name
"""
_DIGESTS = "SELECT name, digest FROM knowledge_documents WHERE collection = %(collection)s"
_DROP = "DELETE FROM knowledge_documents WHERE collection = %(collection)s AND name = ANY(%(names)s)"
_DOCUMENT = """
    INSERT INTO knowledge_documents (collection, name, digest, passages)
    VALUES (%(collection)s, %(name)s, %(digest)s, %(passages)s) RETURNING id
"""
_PASSAGES = """
    INSERT INTO knowledge_passages
    SELECT %(document)s, position, section, text
    FROM unnest(%(sections)s::text[], %(texts)s::text[]) WITH ORDINALITY AS p(section, text, position)
"""


@dataclass(frozen=True)
class Collection:
    name: str
    source: str
    channels: list[str]  # empty: everywhere
    documents: int
    passages: int


@dataclass
class Changes:
    collection: str
    channels: list[str]
    added: int = 0
    updated: int = 0
    unchanged: int = 0
    dropped: int = 0
    unreadable: dict[str, str] = field(default_factory=dict)  # why, by document


async def add(
    pool: Pool,
    source: Source,
    *,
    name: str | None = None,
    channels: Sequence[str] | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Changes:
    """Without `channels`, a collection keeps those that it has. Each document is saved as it is read."""
    changes = await _open(pool, source, name, channels)
    collection = changes.collection
    known = {found["name"]: found["digest"] for found in await rows(pool, _DIGESTS, collection=collection)}
    gone = [document for document in known if document not in source.documents]
    await rows(pool, _DROP, collection=collection, names=gone)
    changes.dropped = len(gone)
    for done, document in enumerate(source.documents, 1):
        try:
            content = source.read(document)
            digest = hashlib.sha256(content).hexdigest()
            if known.get(document) == digest:
                changes.unchanged += 1
            else:
                await _save(
                    pool, collection, document, digest, chunks_of(await to_markdown(document, content))
                )
                changes.updated += document in known
                changes.added += document not in known
        except Unreadable as why:
            changes.unreadable[document] = f"{why}{' Its earlier text stays.' * (document in known)}"
        progress(done, len(source.documents))
    if changes.added or changes.updated:
        await rows(pool, "ANALYZE knowledge_documents, knowledge_passages, knowledge_terms")
    return changes


async def listing(pool: Pool) -> list[Collection]:
    return [Collection(**found) for found in await rows(pool, _LIST)]


async def require(pool: Pool, name: str) -> None:
    names = [collection.name for collection in await listing(pool)]
    if name not in names:
        raise SetupError(f"There is no collection named {name}. Collections: {', '.join(names) or 'none'}.")


async def remove(pool: Pool, name: str) -> None:
    await require(pool, name)
    await rows(pool, "DELETE FROM knowledge_collections WHERE name = %(name)s", name=name)


async def _open(pool: Pool, source: Source, given: str | None, channels: Sequence[str] | None) -> Changes:
    name, path = (source.path.name if given is None else given).strip(), storable(str(source.path))
    if not 0 < len(name) <= 200 or not name.isprintable():
        raise SetupError("Give the collection a --name of 1 to 200 visible characters.")
    if wrong := [channel for channel in channels or () if not _CHANNEL.fullmatch(channel)]:
        raise SetupError(
            f"{wrong[0]!r} is not a channel ID. An ID looks like C0123456789, "
            "and is at the bottom of the channel's details in Slack."
        )
    if given is None:  # the same path again means the same collection, whatever it was named
        mirrors = [collection.name for collection in await listing(pool) if collection.source == path]
        if len(mirrors) > 1:
            raise SetupError(f"Several collections mirror {path}. Give --name: {', '.join(mirrors)}.")
        name = mirrors[0] if mirrors else name
    limited = None if channels is None else sorted(set(channels))
    opened = await row(pool, _OPEN, name=name, path=path, channels=limited, named=given is not None)
    if opened is None:
        raise SetupError(
            f"The collection {name} mirrors another path. Give a new --name to keep both, "
            f"or --name {name} to replace its documents."
        )
    return Changes(name, opened["channels"])


async def _save(pool: Pool, collection: str, name: str, digest: str, chunks: list[Chunk]) -> None:
    title = PurePosixPath(name).stem
    async with pool.connection() as connection, connection.transaction():
        lock = "SELECT FROM knowledge_collections WHERE name = %s FOR NO KEY UPDATE"  # two runs take turns
        if not (await connection.execute(lock, [collection])).rowcount:
            raise SetupError(f"The collection {collection} was removed meanwhile.")
        await rows(connection, _DROP, collection=collection, names=[name])
        [saved] = await rows(
            connection, _DOCUMENT, collection=collection, name=name, digest=digest, passages=len(chunks)
        )
        sections, texts = [chunk.section for chunk in chunks], [chunk.text for chunk in chunks]
        await rows(connection, _PASSAGES, document=saved["id"], sections=sections, texts=texts)
        await fulltext.index(connection, saved["id"], [f"{title}\n{c.section}\n{c.text}" for c in chunks])
