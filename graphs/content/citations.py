"""Numbered sources: cut from pages, shown to a model, checked in what it wrote, and listed for people."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NotRequired, TypedDict

from graphs.catalogue import tr
from graphs.content.links import find_links
from graphs.llm.tokens import clip
from graphs.text import one_line, section, storable

_MARKDOWN_LINK = re.compile(r"!?\[([^\[\]\n]{0,300})\]\(((?:[^()\n]|\([^()\n]{0,300}\)){0,2000})\)")
_NUMBERS = r"\d{1,3}(?: ?[,，、;–-] ?\d{1,3}){0,20}"
# Code comes first and is left alone, and so is a range such as [0-100].
_CODE = r"```.*?```|`[^`\n]+`| ?\[0 ?[,–-] ?\d+\]"
_CITATION = re.compile(
    rf"{_CODE}|(?P<space> ?)[\[【［](?:\^|sources? ?|来源 ?)?(?P<numbers>{_NUMBERS})[\]】］]",
    re.IGNORECASE | re.DOTALL,
)
# A name with numbers straight after it: an index, as in rows[1], or a citation that lacks its space.
_ATTACHED = re.compile(
    r"(?<![A-Za-z0-9_°À-ɏ])(?P<name>[A-Za-z_][A-Za-z0-9_]*+(?:\([^()\s]{0,80}\))?)"
    rf"(?P<brackets>(?:\[{_NUMBERS}\])++)(?![A-Za-z]|\((?![\w, ]*\)))"
)
_SPACED = re.compile(rf"(?<=\S) \[(?!0){_NUMBERS}\]")
_LOOKS_LIKE_CODE = re.compile(r"[_(]|^[a-z]{2,}[A-Z]|^[a-z]\[|\[0")
_BEFORE_CODE = re.compile(r"(?:[a-z]\.|[$(]|[=+] ?)$")
_ENDS_SENTENCE = re.compile(r"[*_]{0,2}(?:[.!?](?![a-z_(])|[。！？，；、]| *(?:\n|$))")
_HIDDEN = "\ufdd0"  # a noncharacter, which stands for an index's opening bracket during the check
_HIDDEN_LINK = re.compile(rf"({_HIDDEN}[^\]]*\])(?=\((?![\w, ]*\)))")
_ENDS_A_LINK = str.maketrans({character: f"%{ord(character):02X}" for character in ' \n()<>"`|\\'})
_MARKUP = str.maketrans("[]<>", "()‹›", "`*\\")

_KEPT_TOKENS = 4000  # of all that a thread has read on one page


class Source(TypedDict):
    """A page, a file or a tool's result. Build it with `source`, which sanitises the fields."""

    title: str
    url: str
    passage: str
    date: NotRequired[str]  # of publication


@dataclass(frozen=True)
class Cited:
    """A text whose citations have been checked and renumbered."""

    text: str
    sources: list[Source]  # those that the text cites, in order of use
    invented: int  # citations and links that pointed to no source, and were removed
    prose: str  # the text without its code, so that every [1] in it is a citation


def source(title: str, url: str, passage: str, date: str = "") -> Source:
    """A retrieved page, made safe to keep and to list."""
    for link in find_links(title):
        title = title.replace(link, "")
    url = storable(url).translate(_ENDS_A_LINK)
    title = one_line(storable(title).translate(_MARKUP), 120)
    found = Source(title=title or _site(url), url=url, passage=storable(passage))
    return {**found, "date": date} if date else found


def heading_of(number: int, each: Source) -> str:
    """For a prompt."""
    return f"[{number}] {each['title']} ({', '.join(filter(None, [_site(each['url']), each.get('date')]))})"


def with_sources(known: Sequence[Source], cited: Sequence[Source]) -> list[Source]:
    """A thread's sources after one more answer. A source's place in this list is its number."""
    pages = list(known)
    for each, number in zip(cited, _numbers(cited, [page["url"] for page in known]), strict=True):
        if number > len(pages):
            pages.append(each)
        elif each["passage"] not in (before := pages[number - 1]["passage"]):
            pages[number - 1] = {**each, "passage": clip(f"{each['passage']}\n\n{before}", _KEPT_TOKENS)}
    return pages


def _numbers(sources: Sequence[Source], known: Sequence[str]) -> list[int]:
    urls = [*known, *dict.fromkeys(each["url"] for each in sources if each["url"] not in known)]
    return [urls.index(each["url"]) + 1 for each in sources]


def listed(sources: Sequence[Source], known: Sequence[str] = ()) -> str:
    pages = dict(zip(_numbers(sources, known), sources, strict=True))
    # Markdown would number a list with gaps afresh.
    mark = "{}." if max(pages, default=0) == len(pages) else "- [{}]"
    return "\n".join(f"{mark.format(n)} {_entry(pages[n])}" for n in sorted(pages))


def _entry(each: Source) -> str:
    name = f"[{each['title']}]({each['url']})" if is_on_the_web(each) else each["title"]
    return f"{name} · {each['date']}" if "date" in each else name


def is_on_the_web(each: Source) -> bool:
    return not each["url"].startswith(("file:", "tool:"))


def sources_section(sources: Sequence[Source], known: Sequence[str] = ()) -> str:
    return f"**{tr('report.sources')}**\n{listed(sources, known)}" if sources else ""


def extracts_section(sources: Sequence[Source]) -> str:
    """The start of each source with its citation, for a run that ended before the model wrote."""
    lines = (f"{one_line(each['passage'], 200).replace('`', '')} [{n}]" for n, each in enumerate(sources, 1))
    return section(tr("report.so_far"), lines)


def cite(text: str, sources: Sequence[Source], known: Sequence[str] = ()) -> Cited:
    """Keep the citations that point into `sources`, and no links.

    `known` holds the addresses that the thread has numbered. Others get the next numbers in order of use.
    """
    check, text = _CitationChecker(sources), _hide_indexes(text.replace(_HIDDEN, ""), sources)
    while (checked := check.once(text)) != text:  # taking one thing out can join the halves of another
        text = checked
    used = list(
        dict.fromkeys(int(match["numbers"]) for match in _CITATION.finditer(text) if match["numbers"])
    )
    cited = [sources[number - 1] for number in used]
    numbers = dict(zip(used, _numbers(cited, known), strict=True))

    def renumber(match: re.Match[str]) -> str:
        return f"{match['space']}[{numbers[int(match['numbers'])]}]" if match["numbers"] else match[0]

    prose = _CITATION.sub(lambda match: renumber(match) if match["numbers"] else "", text)
    text = _HIDDEN_LINK.sub(r"\1 ", _CITATION.sub(renumber, text)).replace(_HIDDEN, "[")
    return Cited(text.strip(), cited, check.invented, prose.strip())


def _hide_indexes(text: str, sources: Sequence[Source]) -> str:
    """A number attached to a word is an index, unless the writer evidently cites that way."""
    attached = list(_ATTACHED.finditer(text))

    def ends_sentence(match: re.Match[str]) -> bool:
        return bool(_ENDS_SENTENCE.match(text, match.end()))

    def is_code(match: re.Match[str]) -> bool:
        ends_clause = ends_sentence(match) or text.startswith((",", ";"), match.end())
        before = text[max(match.start() - 2, 0) : match.start()]
        return not ends_clause or bool(_LOOKS_LIKE_CODE.search(match[0]) or _BEFORE_CODE.search(before))

    variables = {match["name"] for match in attached if is_code(match)}
    cites_so = not _SPACED.search(text) and any(
        match["name"] not in variables
        and ends_sentence(match)
        and all(int(number) <= len(sources) for number in re.findall(r"\d+", match["brackets"]))
        for match in attached
    )

    def hide(match: re.Match[str]) -> str:
        return match[0] if cites_so and match["name"] not in variables else match[0].replace("[", _HIDDEN)

    return _ATTACHED.sub(hide, text)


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
        number = self._numbers.get(url.replace(_HIDDEN, "[").translate(_ENDS_A_LINK).rstrip("/"))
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
    return (url.partition("://")[2] or url.partition(":")[0]).partition("/")[0].removeprefix("www.")
