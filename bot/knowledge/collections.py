"""Keeps a collection the same as the file or folder that it mirrors."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from bot.errors import SetupError
from bot.knowledge import store
from bot.knowledge.limits import Limit, refuse_if_moved, withdraw
from bot.knowledge.sources import Source, digest_of, real
from bot.knowledge.store import Collection, listing
from bot.storage.database import Pool
from graphs.content.documents import Unreadable
from graphs.content.documents.convert import read_document
from graphs.content.passages import chunks_of
from graphs.text import storable

# An ID has a digit, apart from some old ones, which have nine letters.
_CHANNEL = re.compile(r"[CGD](?:(?=[A-Z]*[0-9])[A-Z0-9]+|[A-Z]{8})")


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
    barred: dict[str, list[str]] = field(default_factory=dict)  # left out, by the limit that bars them
    withdrawn: dict[str, int] = field(default_factory=dict)  # from other collections, by their names


async def add(
    pool: Pool,
    source: Source,
    *,
    name: str | None = None,
    channels: Sequence[str] | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Changes:
    """Without `channels`, a collection keeps those that it has. Each document is saved as it is read."""
    changes, limits = await _open(pool, source, name, channels)
    collection = changes.collection
    known = await store.digests(pool, collection)
    gone = [document for document in known if document not in source.documents]
    await store.delete_documents(pool, collection, gone)
    changes.dropped = len(gone)
    for done, (document, file) in enumerate(source.documents.items(), 1):
        try:
            digest = digest_of(content := source.read(document))
            barring = (
                each for each in limits if each.bars(real(file), digest, source.path, changes.channels)
            )
            if limit := next(barring, None):
                await store.delete_documents(pool, collection, [document])
                changes.barred.setdefault(str(limit), []).append(document)
            elif known.get(document) == digest:
                changes.unchanged += 1
            else:
                chunks = chunks_of((await read_document(document, content)).text)
                await store.save_document(pool, collection, document, digest, chunks)
                changes.updated += document in known
                changes.added += document not in known
        except Unreadable as why:
            changes.unreadable[document] = f"{why}{' Its earlier text stays.' * (document in known)}"
        progress(done, len(source.documents))
    for own in (each for each in await listing(pool) if each.name == collection and each.channels):
        changes.withdrawn = await withdraw(pool, await Limit.of(pool, own))
    if changes.added or changes.updated:
        await store.analyze(pool)
    return changes


def require_ids(channels: Sequence[str]) -> None:
    if wrong := [channel for channel in channels if not _CHANNEL.fullmatch(channel)]:
        raise SetupError(
            f"{wrong[0]!r} is not a channel ID. An ID looks like C0123456789, "
            "and is at the bottom of the channel's details in Slack."
        )


async def require(pool: Pool, name: str) -> None:
    names = [collection.name for collection in await listing(pool)]
    if name not in names:
        raise SetupError(f"There is no collection named {name}. Collections: {', '.join(names) or 'none'}.")


async def remove(pool: Pool, name: str) -> None:
    await require(pool, name)
    await store.delete_collection(pool, name)


async def _open(
    pool: Pool, source: Source, given: str | None, channels: Sequence[str] | None
) -> tuple[Changes, list[Limit]]:
    """Also the other collections' limits."""
    require_ids(channels or ())
    every = {collection.name: collection for collection in await listing(pool)}
    name, path = _name_and_path(source, given, every)
    own = sorted(set(channels if channels is not None else every[name].channels if name in every else ()))
    limits = [await Limit.of(pool, each) for each in every.values() if each.channels and each.name != name]
    if not own:
        refuse_if_moved(source, limits)
        if around := next((limit for limit in limits if source.path.is_relative_to(limit.path)), None):
            raise SetupError(
                f"{source.given} is part of the collection {around}. Nothing was changed. "
                "Give --channel, or lift that limit: "
                f"sayso knowledge add {around.collection.source} --everywhere"
            )
    opened = await store.open_collection(pool, name, path, None if channels is None else own)
    return Changes(name, opened), limits


def _name_and_path(source: Source, given: str | None, every: Mapping[str, Collection]) -> tuple[str, str]:
    """A collection remembers a link, so that it follows when the link is moved."""
    name, path = (source.given.name if given is None else given).strip(), storable(str(source.given))
    if not 0 < len(name) <= 200 or not name.isprintable():
        raise SetupError("Give the collection a --name of 1 to 200 visible characters.")
    if given is not None:
        return name, path
    # The same path again means the same collection, whatever it was named.
    mirrors = [each for each in every.values() if each.source == path or real(each.source) == source.path]
    if len(mirrors) > 1:
        raise SetupError(
            f"Several collections mirror {path}. Give --name: {', '.join(m.name for m in mirrors)}."
        )
    if mirrors:
        return mirrors[0].name, mirrors[0].source if source.given == source.path else path
    if name in every:
        raise SetupError(
            f"The collection {name} mirrors another path. Give a new --name to keep both, "
            f"or --name {name} to replace its documents."
        )
    return name, path
