"""Keeps a collection the same as the file or folder that it mirrors."""

import hashlib
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from bot.errors import SetupError
from bot.knowledge import store
from bot.knowledge.chunks import chunks_of
from bot.knowledge.sources import Source
from bot.knowledge.store import listing
from bot.storage.database import Pool
from graphs.content.documents import Unreadable, to_markdown
from graphs.text import storable

_CHANNEL = re.compile(r"[CGD][A-Z0-9]+")


@dataclass
class Changes:
    """What one run of `add` did, in documents."""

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
    known = await store.digests(pool, collection)
    gone = [document for document in known if document not in source.documents]
    await store.delete_documents(pool, collection, gone)
    changes.dropped = len(gone)
    for done, document in enumerate(source.documents, 1):
        try:
            content = source.read(document)
            digest = hashlib.sha256(content).hexdigest()
            if known.get(document) == digest:
                changes.unchanged += 1
            else:
                chunks = chunks_of(await to_markdown(document, content))
                await store.save_document(pool, collection, document, digest, chunks)
                changes.updated += document in known
                changes.added += document not in known
        except Unreadable as why:
            changes.unreadable[document] = f"{why}{' Its earlier text stays.' * (document in known)}"
        progress(done, len(source.documents))
    if changes.added or changes.updated:
        await store.analyze(pool)
    return changes


async def require(pool: Pool, name: str) -> None:
    names = [collection.name for collection in await listing(pool)]
    if name not in names:
        raise SetupError(f"There is no collection named {name}. Collections: {', '.join(names) or 'none'}.")


async def remove(pool: Pool, name: str) -> None:
    await require(pool, name)
    await store.delete_collection(pool, name)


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
    opened = await store.open_collection(pool, name, path, limited, repoint=given is not None)
    if opened is None:
        raise SetupError(
            f"The collection {name} mirrors another path. Give a new --name to keep both, "
            f"or --name {name} to replace its documents."
        )
    return Changes(name, opened)
