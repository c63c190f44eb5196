"""Keeps a collection the same as the file or folder that it mirrors: finds, cuts and saves its documents."""

import hashlib
import os
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from markdown_it import MarkdownIt

from bot.errors import SetupError
from bot.knowledge import store
from bot.knowledge.store import Chunk, listing
from bot.storage.database import Pool
from graphs.content.documents import Unreadable
from graphs.content.documents.convert import to_markdown
from graphs.text import one_line, storable

SUFFIXES = (".md", ".markdown", ".mdx", ".txt", ".rst", ".adoc", ".html", ".htm", ".pdf", ".docx")
MAX_DOCUMENT_BYTES = 100 * 1024**2
MAX_CHARACTERS = 1200

_IGNORED = (".", "~$", "node_modules", "__MACOSX")  # ~$ begins Word's lock files

_CHANNEL = re.compile(r"[CGD][A-Z0-9]+")

_BLOCKS = MarkdownIt().disable("inline")
_FRONT_MATTER = re.compile(r"\A---\n(.{0,4000}?\n)---\n", re.DOTALL)  # would be read as a heading
_LINK = re.compile(r"\[([^\[\]]*)\]\([^()]*\)")
_BREAKS = ("\n\n", "\n", ". ", "。", " ")


@dataclass(frozen=True)
class Source:
    """The documents under a path, by their names relative to it."""

    path: Path
    documents: dict[str, Path] = field(default_factory=dict)
    others: Counter[str] = field(default_factory=Counter)  # files of other kinds, by suffix

    @classmethod
    def at(cls, path: Path) -> "Source":
        """Refuses a folder that is empty or partly unreadable: its documents would be taken for deleted."""
        source = cls(path.expanduser().resolve())
        root = source.path.parent if source.path.is_file() else source.path
        for file in [source.path] if source.path.is_file() else _files_under(root):
            if file.suffix.lower() in SUFFIXES:
                name = os.fsencode(file.relative_to(root).as_posix()).decode(errors="backslashreplace")
                source.documents[name] = file
            else:
                source.others[file.suffix.lower() or "no suffix"] += 1
        if not source.documents:
            raise SetupError(
                f"There are no documents in {path}, so nothing was changed. Sayso reads {' '.join(SUFFIXES)}."
            )
        return source

    def read(self, name: str) -> bytes:
        try:
            path = Path(os.path.realpath(self.documents[name], strict=True))
            if not path.is_relative_to(self.path) or not path.is_file():
                raise Unreadable("It is a link that leaves the folder, or is not an ordinary file.")
            if path.stat().st_size > MAX_DOCUMENT_BYTES:
                raise Unreadable(f"It is larger than {MAX_DOCUMENT_BYTES // 1024**2} MB. Split it up.")
            return path.read_bytes()
        except OSError as error:
            raise Unreadable(f"{error.strerror}.") from None


def _files_under(root: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise SetupError(f"Cannot read {error.filename}: {error.strerror}. Nothing was changed.")

    for folder, folders, files in os.walk(root, onerror=refuse):
        folders[:] = sorted(name for name in folders if not name.startswith(_IGNORED))
        yield from (Path(folder, name) for name in sorted(files) if not name.startswith(_IGNORED))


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


def chunks_of(markdown: str) -> list[Chunk]:
    """Cuts Markdown into passages that stay within one section."""
    text = _FRONT_MATTER.sub(r"\1\n", re.sub(r"\r\n?", "\n", storable(markdown)))
    return [Chunk(section, piece) for section, body in _sections(text) for piece in _pieces(body)]


def _sections(text: str) -> Iterator[tuple[str, str]]:
    lines, tokens = text.split("\n"), _BLOCKS.parse(text)
    headings: dict[str, str] = {}
    start = body = 0
    for index, token in enumerate(tokens):
        if token.type != "heading_open" or token.level or not token.map:
            continue
        if any(map(str.strip, lines[body : token.map[0]])):  # a bare heading goes with what follows
            yield " › ".join(headings.values()), "\n".join(lines[start : token.map[0]])
            start = token.map[0]
        body = token.map[1]
        headings = {tag: title for tag, title in headings.items() if tag < token.tag}
        if title := one_line(_LINK.sub(r"\1", tokens[index + 1].content), 100):
            headings[token.tag] = title
    yield " › ".join(headings.values()), "\n".join(lines[start:])


def _pieces(text: str) -> Iterator[str]:
    start = 0
    while start < len(text):
        end = start + MAX_CHARACTERS
        if end < len(text):
            found = ((text.rfind(mark, start + MAX_CHARACTERS // 2, end), mark) for mark in _BREAKS)
            end = next((at + len(mark) for at, mark in found if at >= 0), end)
        if piece := text[start:end].strip():
            yield piece
        start = end
