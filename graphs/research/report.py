"""What people see of research: its progress, and the report with what it lacks."""

import re
from collections.abc import Sequence

from langchain_core.tools import ToolException

from graphs.catalogue import speaking, tr
from graphs.content.citations import Source, cite, extracts_section, sources_section
from graphs.content.words import split_words
from graphs.research.state import Research
from graphs.runtime.context import current_context
from graphs.runtime.delegation import Result, show_line
from graphs.runtime.events import Status
from graphs.text import section

LONG_REPORT = 3000  # characters

# Models add a list of sources although told not to, and nothing checks its titles.
_OWN_SOURCES = re.compile(
    r"^[#* ]{0,8}(?:sources?|references|来源|参考(?:资料|文献|来源)?)[*:： ]{0,5}\n(?:\s{0,4}[-*\[\d].*)+",
    re.IGNORECASE | re.MULTILINE,
)
# A point that ends in a colon only introduces others.
_POINT = re.compile(r"^ *(?:[-*]|\d+\.) .*[^:：*\s][* ]*$", re.MULTILINE)


def without_source_list(draft: str) -> str:
    return _OWN_SOURCES.sub("", draft)


def uncited_points(checked: str) -> list[str]:
    return [point for point in _POINT.findall(checked) if not re.search(r"\[\d+\]", point)]


def show_progress(state: Research, active: str = "") -> None:
    """Every line, so that a resumed run shows what was finished before it."""
    request, language = state["request"], state["language"]

    def stage(name: str, done: object) -> None:
        status: Status = "in_progress" if name == active else "complete" if done else "pending"
        show_line("research", request, name, tr(f"research.stage.{name}", language=language), status)

    stage("plan", state["questions"])
    if not state["questions"]:
        return
    for question in state["questions"]:
        search = state["searches"].get(question)
        status: Status = "pending" if not search else "error" if search["failure"] else "complete"
        show_search(request, question, status)
    stage("decide", state["enough"])
    if state["draft"] or active == "write":
        stage("write", state["draft"])
        stage("critique", state["final"] or state["problems"])


def show_search(request: str, question: str, status: Status) -> None:
    show_line("research", request, f"search {question}", question, status)


async def result_of(state: Research, sources: Sequence[Source], halted: bool) -> Result:
    show_progress(state)
    with speaking(state["language"]):
        text, sources = _report(state, sources, halted)
        if len(text) > LONG_REPORT and not halted and not current_context().closing:
            try:
                await current_context().output.share(_file_name(state["request"]), f"{text}\n".encode())
            except ToolException as error:
                text += f"\n\n_{tr('research.unshared')}_ {error}"
    return Result(text, dict(state) if halted else {}, sources)


def _report(state: Research, sources: Sequence[Source], halted: bool) -> tuple[str, Sequence[Source]]:
    """The text, and the sources that it lists."""
    draft = state["draft"]
    body = without_source_list(draft) or extracts_section(sources)
    cited = cite(body if body or halted else tr("research.nothing"), sources)
    notes = {
        "research.unchecked": draft and not state["final"],
        "research.unplanned": state["unplanned"],
        "research.invented": cited.invented,
        "research.partly_cited": draft
        and cited.sources
        and not cited.invented
        and uncited_points(cited.text),
        "research.uncited": sources and not cited.sources,
    }
    sources = cited.sources or sources
    caveats = (f"_{tr(code)}_" for code, applies in notes.items() if applies)
    parts = [cited.text, *_gap_sections(state), *caveats, sources_section(sources)]
    return "\n\n".join(filter(None, parts)), sources


def _gap_sections(state: Research) -> list[str]:
    searches = {q: state["searches"][q] for q in state["questions"] if q in state["searches"]}
    empty = (q for q, search in searches.items() if not search["results"] and not search["failure"])
    failed = (f"{q} ({search['failure']})" for q, search in searches.items() if search["failure"])
    return [
        section(tr("research.not_found"), dict.fromkeys([*state["gaps"], *empty])),
        section(tr("research.failed"), failed),
        section(tr("research.not_searched"), (q for q in state["questions"] if q not in searches)),
    ]


def _file_name(request: str) -> str:
    words = split_words(request.lower())
    return f"{'-'.join(words)[:50].rstrip('-') or 'research'}.md"
