"""Numbered sources: cut from pages, shown to a model, checked in what it wrote, and listed for people."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypedDict

from graphs.catalogue import tr
from graphs.content.links import find_links
from graphs.content.words import terms
from graphs.llm.tokens import BYTES_PER_TOKEN, clip
from graphs.text import one_line, section, storable

_MARKDOWN_LINK = re.compile(r"!?\[([^\[\]\n]{0,300})\]\(((?:[^()\n]|\([^()\n]{0,300}\)){0,2000})\)")
_NUMBERS = r"\d{1,3}(?: ?[,，、;–-] ?\d{1,3}){0,20}"
# Code comes first and is left alone: `items[1]` cites nothing, nor do items[0], items[1].name and [0-100].
_CODE = r"```.*?```|`[^`\n]+`|(?-i:(?<=[a-z_])\[(?:0\]|\d+\]\.[a-z]))| ?\[0 ?[,–-] ?\d+\]"
_CITATION = re.compile(
    rf"{_CODE}|(?P<space> ?)[\[【［](?:\^|sources? ?|来源 ?)?(?P<numbers>{_NUMBERS})[\]】］]",
    re.IGNORECASE | re.DOTALL,
)
_ENDS_A_LINK = str.maketrans({character: f"%{ord(character):02X}" for character in ' \n()<>"`|\\'})
_MARKUP = str.maketrans("[]<>", "()‹›", "`*\\")

MAX_CHARACTERS_READ = 200_000

_SHORTEST, _LONGEST = 200, 600  # characters in a chunk
_SENTENCE_END = re.compile(r"(?<=[.!?]) |(?<=[。！？\n])")


class Source(TypedDict):
    """A retrieved page. Build it with `source`, which sanitises the fields."""

    title: str
    url: str
    passage: str


@dataclass(frozen=True)
class Cited:
    """A text whose citations have been checked and renumbered."""

    text: str
    sources: list[Source]  # those that the text cites: the first is its [1]
    invented: int  # citations and links that pointed to no source, and were removed


def source(title: str, url: str, passage: str) -> Source:
    """A retrieved page, made safe to keep and to list."""
    for link in find_links(title):
        title = title.replace(link, "")
    url = storable(url).translate(_ENDS_A_LINK)
    title = one_line(storable(title).translate(_MARKUP), 120)
    return Source(title=title or _site(url), url=url, passage=storable(passage))


def numbered(sources: Sequence[Source], tokens: int) -> str:
    """The sources for a prompt, each with an equal share of `tokens`."""
    entries = (f"[{n}] {s['title']} ({_site(s['url'])})\n{s['passage']}" for n, s in enumerate(sources, 1))
    return "\n\n".join(clip(entry, tokens // len(sources) - 1) for entry in entries)


def listed(sources: Sequence[Source]) -> str:
    return "\n".join(f"{number}. [{each['title']}]({each['url']})" for number, each in enumerate(sources, 1))


def sources_section(sources: Sequence[Source]) -> str:
    return f"**{tr('report.sources')}**\n{listed(sources)}" if sources else ""


def extracts_section(sources: Sequence[Source]) -> str:
    """The start of each source with its citation, for a run that ended before the model wrote."""
    lines = (f"{one_line(each['passage'], 200).replace('`', '')} [{n}]" for n, each in enumerate(sources, 1))
    return section(tr("report.so_far"), lines)


def cite(text: str, sources: Sequence[Source]) -> Cited:
    """Keep the citations that point into `sources`, numbered afresh in order of use, and no links."""
    check = _CitationChecker(sources)
    while (checked := check.once(text)) != text:  # taking one thing out can join the halves of another
        text = checked
    order: dict[int, int] = {}

    def renumber(match: re.Match[str]) -> str:
        if not match["numbers"]:
            return match[0]
        return f"{match['space']}[{order.setdefault(int(match['numbers']), len(order) + 1)}]"

    text = _CITATION.sub(renumber, text)
    return Cited(text.strip(), [sources[number - 1] for number in order], check.invented)


class _CitationChecker:
    def __init__(self, sources: Sequence[Source]) -> None:
        self.invented = 0
        self._count = len(sources)
        self._numbers = {each["url"].rstrip("/"): number for number, each in enumerate(sources, 1)}

    def once(self, text: str) -> str:
        text = _MARKDOWN_LINK.sub(self._markdown_link, text)
        for link in sorted(set(find_links(text)), key=len, reverse=True):
            citation = self._citation_of(link)
            for written in (f"<{link}>", f"({link})", link):
                text = text.replace(written, citation)
        return _CITATION.sub(self._citation, text)

    def _markdown_link(self, match: re.Match[str]) -> str:
        label, target = match[1], match[2].strip()
        is_number = _CITATION.fullmatch(f"[{label}]")
        if is_number and not find_links(target):
            return f"[{label}] ({target})"  # a citation and then a remark
        citation = self._citation_of(target)
        return citation if is_number or find_links(label) else f"{label} {citation}".rstrip()

    def _citation_of(self, url: str) -> str:
        number = self._numbers.get(url.translate(_ENDS_A_LINK).rstrip("/"))
        self.invented += number is None
        return f"[{number}]" if number else ""

    def _citation(self, match: re.Match[str]) -> str:
        if not match["numbers"]:
            return match[0]
        numbers: list[int] = []
        for first, last in re.findall(r"(\d+)(?: ?[–-] ?(\d+))?", match["numbers"]):
            numbers += range(int(first), int(last or first) + 1)
        real = [number for number in dict.fromkeys(numbers) if 1 <= number <= self._count]
        self.invented += len(real) < len(set(numbers))
        return match["space"] + "".join(f"[{number}]" for number in real) if real else ""


def _site(url: str) -> str:
    return url.partition("://")[2].partition("/")[0].removeprefix("www.")


def best_passage(page: str, question: str, tokens: int) -> str:
    """The relevant parts in order, without links and footnote numbers, which would pass for citations."""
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
