"""Fits pages into a prompt: the parts that bear on a question, with their lines and tables intact."""

import re
from collections.abc import Iterator, Sequence

from graphs.content.citations import Source, cite, heading_of
from graphs.content.passages import Chunk, ranked
from graphs.llm.tokens import BYTES_PER_TOKEN, clip, count_tokens, fair_shares

_SHORTEST, _LONGEST = 200, 600  # characters in a chunk
_SENTENCE_END = re.compile(r"(?<=[.!?] )|(?<=[。！？])")


def best_passage(page: str, question: str, tokens: int, *, links: bool = False) -> str:
    """The relevant parts in order. Links and footnote numbers would pass for citations, so they go."""
    chunks = list(dict.fromkeys(_chunks(page)))
    best = ranked(chunks, question)
    room, texts = tokens * BYTES_PER_TOKEN, dict[int, str]()
    for index in dict.fromkeys([*best, *range(len(chunks))]):
        text = chunks[index].text if links else cite(chunks[index].text, []).text
        room -= len(f"{chunks[index].section}\n{text}\n".encode())
        if room < 0 and texts:
            break
        texts[index] = text
    return clip(
        _joined([Chunk(chunks[index].section, texts[index]) for index in sorted(texts)], links), tokens
    )


def parts_of(page: str, tokens: int) -> Iterator[str]:
    """All of the page. A table that is cut has its header in each part."""
    part, size = list[Chunk](), 0
    for chunk in _chunks(page):
        if part and size + count_tokens(chunk.text) > tokens:
            yield _joined(part, True)
            part, size = [], 0
        part.append(chunk)
        size += count_tokens(chunk.text) + 1
    if part:
        yield _joined(part, True)


def fitted(sources: Sequence[Source], topic: str, tokens: int) -> str:
    """The sources with their numbers. Short ones are whole, and long ones share what is left."""
    headings = [heading_of(number, each) for number, each in enumerate(sources, 1)]
    sizes = [
        count_tokens(f"{heading}\n{each['passage']}") + 1
        for heading, each in zip(headings, sources, strict=True)
    ]
    entries = []
    for heading, each, size, share in zip(headings, sources, sizes, fair_shares(sizes, tokens), strict=True):
        room = share - count_tokens(heading) - 2
        text = each["passage"] if size <= share else best_passage(each["passage"], topic, room)
        entries.append(clip(f"{heading}\n{text}", share))
    return "\n\n".join(entries)


def _chunks(text: str) -> Iterator[Chunk]:
    """The `section` of a table's rows is its header."""
    header, chunk, size = "", "", 0
    for line in filter(str.strip, re.sub(r"(?m)^ *\|[-:| ]+$", "", text).split("\n")):
        is_row = line.lstrip().startswith("|")
        if is_row != bool(header):
            yield from [Chunk(header, chunk.strip())] * bool(chunk.strip())
            header, chunk, size = line.strip()[: 2 * _LONGEST] * is_row, "", 0
            if is_row and len(line) <= 2 * _LONGEST:
                yield Chunk(header, "")
                continue
        for sentence in [f"{line}\n"] if is_row else _SENTENCE_END.split(f"{line}\n"):
            most = _LONGEST * (5 if is_row else 1)
            for start in range(0, len(sentence), most):
                chunk += sentence[start : start + most]
                if (size := len(chunk)) >= _SHORTEST:
                    yield Chunk(header, chunk.strip())
                    chunk = ""
    if size and chunk.strip():
        yield Chunk(header, chunk.strip())


def _joined(chunks: Sequence[Chunk], links: bool) -> str:
    lines, header = [], ""
    for chunk in chunks:
        if chunk.section != header:
            header = chunk.section
            lines.append(header if links else cite(header, []).text)
        lines.append(chunk.text)
    return "\n".join(filter(None, lines))
