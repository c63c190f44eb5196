"""Picks the parts of a page that are relevant to a question."""

import re
from collections.abc import Iterator

from graphs.content.citations import cite
from graphs.content.words import is_unspaced, search_terms
from graphs.llm.tokens import BYTES_PER_TOKEN, clip

MAX_CHARACTERS_READ = 200_000

_SHORTEST, _LONGEST = 200, 600  # characters in a chunk
_SENTENCE_END = re.compile(r"(?<=[.!?]) |(?<=[。！？\n])")
_STOP_WORD = re.compile("the|and|for|are|how|what|which|does|with|that|this|from|about")


def terms(text: str) -> set[str]:
    """The search terms that are long and rare enough to say what a text is about."""
    long = (term for term in search_terms(text) if len(term) >= (2 if is_unspaced(term) else 3))
    return {term for term in long if not _STOP_WORD.fullmatch(term)}


def best_passage(page: str, question: str, tokens: int) -> str:
    """In the page's order, and without its links and footnote numbers, which would pass for citations."""
    wanted = terms(question)
    chunks = list(dict.fromkeys(cite(chunk, []).text for chunk in _chunks(page[:MAX_CHARACTERS_READ])))
    room = tokens * BYTES_PER_TOKEN
    chosen: list[int] = []
    for index in sorted(range(len(chunks)), key=lambda i: -len(wanted & terms(chunks[i]))):
        room -= len(chunks[index].encode()) + 1
        if room < 0 and chosen:
            break
        chosen.append(index)
    return clip("\n".join(chunks[index] for index in sorted(chosen)), tokens)


def _chunks(text: str) -> Iterator[str]:
    chunk = ""
    for sentence in _SENTENCE_END.split(text):
        for start in range(0, len(sentence), _LONGEST):
            chunk = f"{chunk} {' '.join(sentence[start : start + _LONGEST].split())}".strip()
            if len(chunk) >= _SHORTEST:
                yield chunk
                chunk = ""
    if chunk:
        yield chunk
