"""Cuts Markdown into passages that stay within one section."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from markdown_it import MarkdownIt

from graphs.text import one_line, storable

MAX_CHARACTERS = 1200

_BLOCKS = MarkdownIt().disable("inline")
_FRONT_MATTER = re.compile(r"\A---\n(.{0,4000}?\n)---\n", re.DOTALL)  # would be read as a heading
_LINK = re.compile(r"\[([^\[\]]*)\]\([^()]*\)")
_BREAKS = ("\n\n", "\n", ". ", "。", " ")


@dataclass(frozen=True)
class Chunk:
    """The unit that is indexed and returned by a search."""

    section: str  # the headings above it, outermost first
    text: str


def chunks_of(markdown: str) -> list[Chunk]:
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
