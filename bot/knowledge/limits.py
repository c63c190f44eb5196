"""Keeps a document that is limited to channels out of the collections that more people can search."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from bot.errors import SetupError
from bot.knowledge import store
from bot.knowledge.sources import Source, digest_of, real
from bot.knowledge.store import Collection
from bot.storage.database import Pool
from graphs.content.documents import Unreadable

_EMPTY = digest_of(b"")


@dataclass(frozen=True)
class Limit:
    """A collection that is limited to channels."""

    collection: Collection
    path: Path  # where its source leads now
    documents: Mapping[str, str]  # their digests, by name
    digests: frozenset[str]

    @classmethod
    async def of(cls, pool: Pool, collection: Collection) -> "Limit":
        documents = await store.digests(pool, collection.name)
        return cls(collection, real(collection.source), documents, frozenset(documents.values()) - {_EMPTY})

    def __str__(self) -> str:
        return f"{self.collection.name}, which is limited to {', '.join(self.collection.channels)}"

    def bars(self, file: Path, digest: str, root: Path, channels: Sequence[str]) -> bool:
        """Whether the file must stay out of a collection of `root`. Of two limits, the inner path's holds."""
        if not channels:
            return digest in self.digests or file.is_relative_to(self.path)
        is_inner = self.path != root and self.path.is_relative_to(root) and file.is_relative_to(self.path)
        return is_inner and not set(channels) <= set(self.collection.channels)


def refuse_if_moved(source: Source, limits: Sequence[Limit]) -> None:
    """After a rename, only some documents can be recognised, and the limit was meant for the others too."""
    for limit in (limit for limit in limits if not limit.path.exists()):
        for name in source.documents:
            with suppress(Unreadable):
                if name in limit.documents or digest_of(source.read(name)) in limit.digests:
                    known = limit.collection
                    raise SetupError(
                        f"{name} seems to come from the collection {limit}. "
                        f"Its path, {known.source}, is gone. "
                        f"Nothing was changed. If it has moved, add its new path with --name {known.name}, "
                        f"which keeps the limit. Otherwise run: sayso knowledge remove {known.name}"
                    )


async def withdraw(pool: Pool, limit: Limit) -> dict[str, int]:
    """Drops what the limit bars from the other collections. Returns how many documents each one lost."""
    lost: dict[str, int] = {}
    for other in await store.listing(pool):
        if other.name != limit.collection.name:
            root, documents = real(other.source), await store.digests(pool, other.name)
            folder = root.parent if root.is_file() else root
            barred = [
                n for n, d in documents.items() if limit.bars(real(folder / n), d, root, other.channels)
            ]
            await store.delete_documents(pool, other.name, barred)
            lost |= {other.name: len(barred)} if barred else {}
    return lost
