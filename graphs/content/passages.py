"""Cuts a document into passages, and finds those that bear on a question."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from markdown_it import MarkdownIt

from graphs.content.words import search_terms, terms
from graphs.text import one_line, storable

MAX_CHARACTERS = 1200

_BLOCKS = MarkdownIt().disable("inline")
_FRONT_MATTER = re.compile(r"\A---\n(.{0,4000}?\n)---\n", re.DOTALL)  # would be read as a heading
_LINK = re.compile(r"\[([^\[\]]*)\]\([^()]*\)")
_BREAKS = ("\n\n", "\n", ". ", "。", " ")
_STEM = 6  # letters: "terminate" finds "termination", in any language that inflects its endings


@dataclass(frozen=True)
class Chunk:
    """The unit that is indexed and returned by a search."""

    section: str  # the headings above it, outermost first
    text: str


def best_chunks(markdown: str, query: str, limit: int) -> list[Chunk]:
    chunks = chunks_of(markdown)
    return [chunks[index] for index in ranked(chunks, query)[:limit]]


def ranked(chunks: Sequence[Chunk], query: str) -> list[int]:
    """The places of the chunks that share a word with the query, by BM25 with a section's words doubled."""
    wanted = {_stem(term) for term in terms(query) | set(re.findall(r"\b\d\b", query))}
    counts = [
        Counter(filter(wanted.__contains__, map(_stem, search_terms(f"{chunk.section} " * 2 + chunk.text))))
        for chunk in chunks
    ]
    having = Counter(term for found in counts for term in found)
    rarity = {term: math.log((len(chunks) + 1) / (number + 0.5)) for term, number in having.items()}
    scores = [sum(rarity[term] * n / (n + 1.2) for term, n in found.items()) for found in counts]
    return sorted((index for index, found in enumerate(counts) if found), key=lambda index: -scores[index])


def _stem(term: str) -> str:
    return term.removesuffix("s")[:_STEM] if len(term) > 3 and term.isalpha() else term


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
