"""What people see of research: its progress, and the report with what it lacks."""

import re
from collections.abc import Sequence

from langchain_core.tools import ToolException

from graphs.content.citations import Source, cite, listed
from graphs.llm.prompts import section
from graphs.research.state import Research
from graphs.research.wording import WORDS
from graphs.runtime.context import current_context
from graphs.runtime.delegation import Result, show_line
from graphs.runtime.events import Status
from graphs.text import one_line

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
    request, words = state["request"], WORDS[state["language"]]

    def stage(name: str, done: object) -> None:
        status: Status = "in_progress" if name == active else "complete" if done else "pending"
        show_line("research", request, name, words[name], status)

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
    words = WORDS[state["language"]]
    cited = cite(without_source_list(state["draft"]) or _findings(state, sources, halted), sources)
    notes = {
        "unchecked": state["draft"] and not state["final"],
        "unplanned": state["unplanned"],
        "invented": cited.invented,
        "partly cited": state["draft"]
        and cited.sources
        and not cited.invented
        and uncited_points(cited.text),
        "uncited": sources and not cited.sources,
    }
    sources = cited.sources or sources
    parts = [
        cited.text,
        *_gap_sections(state),
        *(f"_{words[note]}_" for note, applies in notes.items() if applies),
        f"**{words['sources']}**\n{listed(sources)}" if sources else "",
    ]
    text = "\n\n".join(filter(None, parts))
    if len(text) > LONG_REPORT and not halted and not current_context().closing:
        try:
            await current_context().room.share(_file_name(state["request"]), f"{text}\n".encode())
        except ToolException as error:
            text += f"\n\n_{words['unshared']}_ {error}"
    return Result(text, dict(state) if halted else {}, sources)


def _findings(state: Research, sources: Sequence[Source], halted: bool) -> str:
    words = WORDS[state["language"]]
    if not sources:
        return "" if halted else words["nothing"]
    lines = (f"{one_line(each['passage'], 200).replace('`', '')} [{n}]" for n, each in enumerate(sources, 1))
    return section(words["so far"], lines)


def _gap_sections(state: Research) -> list[str]:
    words = WORDS[state["language"]]
    searches = {question: state["searches"].get(question) for question in state["questions"]}
    empty = [
        q for q, search in searches.items() if search and not search["results"] and not search["failure"]
    ]
    return [
        section(words["not found"], dict.fromkeys([*state["gaps"], *empty])),
        section(
            words["failed"], (f"{q} ({s['failure']})" for q, s in searches.items() if s and s["failure"])
        ),
        section(words["not searched"], (question for question, search in searches.items() if not search)),
    ]


def _file_name(request: str) -> str:
    words = re.findall(r"[^\W_]+", request.lower())
    return f"{'-'.join(words)[:50].rstrip('-') or 'research'}.md"
