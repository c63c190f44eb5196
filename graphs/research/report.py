"""From a draft to what is posted: its statements, the marks on those that failed, and the file."""

import re
from collections.abc import Collection, Iterator, Sequence

from langchain_core.tools import ToolException

from graphs.catalogue import speaking, tr
from graphs.content.attachments import store_unique
from graphs.content.citations import Source, cite, extracts_section, sources_section
from graphs.content.deliverables import file_name, render
from graphs.content.documents import Unreadable
from graphs.llm.prompts import shown_in
from graphs.research.state import FILE, Research, queries, show_progress
from graphs.runtime.context import current_context
from graphs.runtime.delegation import Result
from graphs.text import literal, section, storable

LONG_REPORT = 3000  # characters

# A statement is a code block, a line or a sentence of one, with the citations that follow its full stop.
_STATEMENT = re.compile(
    r"(?P<code>^```(?s:.*?)^```)|^ *\|.*|(?=\S).+?(?:(?:[.!?][*_”)]*(?= +[^a-z ])|[。！？])(?: ?\[\d+\])*|$)",
    re.MULTILINE,
)
_ONLY_MARKUP = re.compile(r"[-\s|:*_#>=]*(?:\d{1,2}\.)?")  # such as a table's rule or a list's number
# With no sources to go by, `cite` takes the number in "it grew[1]." for an index.
_CLOSING_NUMBERS = re.compile(r"(?:\[[1-9]\d*\])+(?=[*_ ]*(?:[.!?,;|。]|$))")
# Small models add a list of sources although told not to, and nothing checks its titles.
_OWN_SOURCES = re.compile(
    r"^[#* ]{0,8}(?:sources?|references|来源|参考(?:资料|文献|来源)?)[*:： ]{0,5}\n(?:\s{0,4}[-*\[\d].*)+",
    re.IGNORECASE | re.MULTILINE,
)


def without_own_sources(draft: str) -> str:
    return _OWN_SOURCES.sub("", draft)


def _statements(text: str) -> list[re.Match[str]]:
    return [found for found in _STATEMENT.finditer(text) if not _ONLY_MARKUP.fullmatch(found[0])]


def _uncited(text: str) -> str:
    return _CLOSING_NUMBERS.sub("", cite(text, []).text)


def _as_posted(draft: str, sources: Sequence[Source]) -> str:
    """Without links and invented citations, but with the numbers that the writer saw."""
    return cite(draft, sources, [each["url"] for each in sources]).text


def statements(draft: str, sources: Sequence[Source]) -> list[str]:
    return [found[0] for found in _statements(_as_posted(draft, sources))]


def marked(draft: str, sources: Sequence[Source], unsupported: Collection[int]) -> str:
    """A statement that failed loses its citations, which would vouch for it, and gets a warning."""
    text = _as_posted(draft, sources)
    for number, found in reversed(list(enumerate(_statements(text), 1))):
        if number in unsupported:
            said, warning = _uncited(found[0]), f"⚠️ _{tr('research.unsupported')}_"
            ending = " |" * said.endswith("|")
            said = f"{said.removesuffix('|').rstrip()} {warning}{ending}"
            if found["code"]:  # where a number in brackets may be part of the code
                said = f"{found[0]}\n{warning}"
            text = text[: found.start()] + said + text[found.end() :]
    return text


async def result_of(state: Research, sources: Sequence[Source], halted: bool) -> Result:
    show_progress(state)
    earlier = {"report": state.get("earlier_report", "")}
    if state.get("clarify") and not halted:
        return Result(state["clarify"], earlier, asks=True)
    with speaking(shown_in(state["language"])):
        draft, known = state["draft"], state.get("numbered", [])
        body = marked(draft, sources, state.get("unsupported", ())) if draft else extracts_section(sources)
        cited = cite(body if body or halted else tr("research.nothing"), sources, known)
        listed = cited.sources or sources
        caveats = [f"_{caveat}_" for caveat in _caveats(state, sources, bool(cited.sources))]
        whole = _joined(cited.text, *_gap_sections(state), *caveats, sources_section(listed, known))
        text = whole
        is_wanted = len(whole) > LONG_REPORT or state.get("file_format")
        if draft and is_wanted and not (halted or state.get("in_step") or current_context().closing):
            try:
                attached = tr("research.attached", name=literal(await _post(state, whole)))
            except (ToolException, Unreadable) as error:
                text += f"\n\n_{tr('research.unshared')}_ {error}"
            else:
                numbers = list(dict.fromkeys([*known, *(each["url"] for each in listed)]))
                text = _summary(cited.text, [*caveats, attached], listed, numbers) or whole
    return Result(text, dict(state) if halted else {"report": cited.text} if draft else earlier, listed)


async def _post(state: Research, report: str) -> str:
    """Also keeps its text among the thread's files, for follow-ups. Returns that file's name."""
    context, name = current_context(), file_name(state["request"], state.get("file_format") or "md")
    await context.output.share(name, await render(name, f"{report}\n"))
    return await store_unique(
        context.attachments, file_name(state["request"], "md"), storable(report).encode()
    )


def _summary(text: str, notes: Sequence[str], sources: Sequence[Source], numbers: Sequence[str]) -> str:
    """What comes before the first section. It is part of the text that was checked."""
    opening, *sections = re.split(r"\n(?=## )", text, maxsplit=1)
    if not sections or not re.search(r"(?m)^[^#\s]", opening):
        return ""
    own = [each for each in sources if f"[{numbers.index(each['url']) + 1}]" in opening]
    return _joined(opening.strip(), *notes, sources_section(own, numbers))


def _caveats(state: Research, sources: Sequence[Source], has_citations: bool) -> Iterator[str]:
    draft = state["draft"]
    applying = {
        "research.unchecked": draft and (not state["final"] or "critique" in state.get("failed", {})),
        "research.disputed": state.get("disputed"),
        "research.unplanned": state["unplanned"],
        "research.invented": cite(draft, sources).invented,
        "research.uncited": sources and not has_citations,
        "research.out_of_budget": state.get("out_of_budget"),
    }
    yield from (tr(code) for code, applies in applying.items() if applies)
    if unsupported := state.get("unsupported"):
        yield tr("research.marked", count=len(unsupported))
    supplied = {url: url.removeprefix(FILE) for url in state.get("to_read", ())}
    read = {each["url"]: each["title"] for each in sources} | supplied
    for code, named, flagged in (
        ("research.unread", supplied, state.get("failed", {})),
        ("research.skimmed", read, state.get("skimmed", {})),
    ):
        if names := [literal(name) for url, name in named.items() if url in flagged]:
            yield tr(code, names=", ".join(names))


def _gap_sections(state: Research) -> Iterator[str]:
    done = state["searches"] | state.get("consulted", {})
    wanted = [*state.get("inside", ()), *queries(state)]
    asked = [*state.get("inside", ()), *state["questions"]]  # a lead that led nowhere is no gap
    empty = (q for q in asked if q in done and not done[q]["results"] and not done[q]["failure"])
    failed = (f"{q} ({done[q]['failure']})" for q in wanted if q in done and done[q]["failure"])
    yield section(tr("research.not_found"), dict.fromkeys([*map(_uncited, state["gaps"]), *empty]))
    yield section(tr("research.failed"), failed)
    yield section(tr("research.not_searched"), (q for q in wanted if q not in done))


def _joined(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))
