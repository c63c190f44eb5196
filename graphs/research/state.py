"""What a piece of research has found so far, and how that shows as progress."""

import operator
from typing import Annotated, TypedDict

from graphs.catalogue import tr
from graphs.content.citations import Source, source
from graphs.content.deliverables import FileFormat
from graphs.content.links import find_links
from graphs.llm.prompts import Language, shown_in
from graphs.research.depths import DepthName
from graphs.runtime.delegation import Brief, show_line
from graphs.runtime.events import Status
from graphs.tools.web import Recency

FILE = "file:"  # begins the address of an attachment
MAX_SUPPLIED = 10

_EARLIER_SOURCES = 30


class Search(TypedDict):
    """One search's results, or why it failed."""

    results: list[Source]
    failure: str


class Leads(TypedDict):
    """What one question's researcher has asked for after its first search."""

    searches: list[str]
    urls: list[str]
    turns: int
    done: bool


class Research(TypedDict, total=False):
    """The graph's state. Its keys are stored in checkpoints, and one from an earlier release lacks some."""

    request: str
    language: Language
    conversation: str
    earlier: list[Source]  # cited earlier in the thread
    earlier_report: str
    numbered: list[str]  # the addresses that the thread has given numbers
    private: list[str]  # the thread's private sources at the start, which the asker has let it search with
    in_step: bool  # of a task, which has its own budget and posts its own files
    may_ask: bool

    to_read: list[str]  # the addresses of what the asker supplied
    supplied: Annotated[dict[str, Source], operator.or_]

    clarify: str  # a question for the asker, in place of a plan
    depth: DepthName
    recent: Recency
    file_format: FileFormat | None
    questions: list[str]
    inside: list[str]  # questions for the team's own sources
    unplanned: bool  # the plan was malformed, so the request itself was searched for
    rounds: int

    searches: Annotated[dict[str, Search], operator.or_]  # by the words searched for
    consulted: Annotated[dict[str, Search], operator.or_]  # by inside question
    pages: Annotated[dict[str, Source], operator.or_]  # notes on those that were read, by address
    links: Annotated[dict[str, list[str]], operator.or_]  # on those pages
    leads: Annotated[dict[str, Leads], operator.or_]  # by question
    skimmed: Annotated[dict[str, bool], operator.or_]  # the addresses of which only parts were read
    following: bool  # the researchers are to look at what they have
    enough: bool
    out_of_budget: bool
    gaps: list[str]

    draft: str
    problems: list[str]  # what the critic sent the draft back for
    rewritten: bool
    unsupported: list[int]  # the statements of this draft that failed the check
    disputed: bool  # the critic rejected this draft, and named no statement
    final: bool
    failed: Annotated[dict[str, bool], operator.or_]  # "decide", "critique", or an address


def start(brief: Brief) -> Research:
    links = find_links(f"{brief.request}\n{brief.words}")
    fresh = Research(
        request=brief.request,
        language=brief.language,
        conversation=brief.conversation,
        earlier=brief.sources[-_EARLIER_SOURCES:],
        earlier_report=brief.kept.get("report", ""),
        private=list(brief.private),
        in_step=brief.in_step,
        may_ask=brief.may_ask and not brief.answering,
        to_read=list(dict.fromkeys([*(FILE + name for name in brief.files), *links])),
        questions=[],
        unplanned=False,
        rounds=1,
        searches={},
        pages={},
        enough=False,
        gaps=[],
        draft="",
        problems=[],
        final=False,
        failed={},
    )
    if brief.continuing:
        fresh.update(brief.kept)  # type: ignore[typeddict-item]
    return {**fresh, "numbered": [each["url"] for each in brief.sources]}


def leads_of(state: Research, question: str) -> Leads:
    return state.get("leads", {}).get(question, Leads(searches=[], urls=[], turns=0, done=False))


def queries(state: Research) -> list[str]:
    """Each question, followed by its researcher's searches."""
    asked = (query for each in state["questions"] for query in (each, *leads_of(state, each)["searches"]))
    return list(dict.fromkeys(asked))


def results_for(state: Research, query: str) -> list[Source]:
    return state["searches"][query]["results"] if query in state["searches"] else []


def chosen(state: Research, pages: int) -> list[tuple[str, Source]]:
    """With its question, each page to read: a search's best results that are not taken, and each lead."""
    taken: dict[str, tuple[str, Source]] = {}
    found = {each["url"]: each for query in queries(state) for each in results_for(state, query)}
    for question in state["questions"]:
        leads = leads_of(state, question)
        for query in (question, *leads["searches"]):
            new = [each for each in results_for(state, query) if each["url"] not in taken]
            taken |= {each["url"]: (question, each) for each in new[:pages]}
    for question in state["questions"]:
        for url in leads_of(state, question)["urls"]:
            taken.setdefault(url, (question, found.get(url) or source("", url, "")))
    return [pair for url, pair in taken.items() if url not in state.get("supplied", {})]


def evidence(state: Research, pages: int) -> list[Source]:
    """In an order that does not depend on which search ended first."""
    supplied, consulted = state.get("supplied", {}), state.get("consulted", {})
    found = [
        *(supplied[url] for url in state.get("to_read", ()) if url in supplied),
        *(each for q in state.get("inside", ()) if q in consulted for each in consulted[q]["results"]),
        *(state["pages"].get(result["url"], result) for _, result in chosen(state, pages)),
        *(state["earlier"] if is_planned(state) else ()),
    ]
    distinct: dict[str, Source] = {}
    for each in found:
        if each["passage"]:
            distinct.setdefault(each["url"], each)
    return list(distinct.values())


def is_planned(state: Research) -> bool:
    return bool(state["questions"] or state.get("inside"))


def show_progress(state: Research, active: str = "") -> None:
    """Every line, so that a resumed run shows what was finished before it."""
    request, language, failed = state["request"], shown_in(state["language"]), state.get("failed", {})

    def stage(name: str, ended: object, fell_short: object) -> None:
        status: Status = "pending" if not ended else "error" if fell_short else "complete"
        title = tr(f"research.stage.{name}", language=language)
        show_line("research", request, name, title, "in_progress" if name == active else status)

    if to_read := set(state.get("to_read", ())):
        stage("supplied", to_read <= {*state.get("supplied", ()), *failed}, to_read & failed.keys())
    stage("plan", is_planned(state) or state.get("clarify"), state["unplanned"])
    if not is_planned(state):
        return
    searches = state["searches"] | state.get("consulted", {})
    for query in (*state.get("inside", ()), *queries(state)):
        search = searches.get(query)
        show_search(request, query, "pending" if not search else "complete" if search["results"] else "error")
    read_none = state["questions"] and state["pages"].keys() <= failed.keys()
    stage("decide", state["enough"], "decide" in failed or read_none)
    for url in filter(failed.get, state["pages"]):
        title = tr("research.stage.read", language=language, title=state["pages"][url]["title"])
        show_line("research", request, f"read {url}", title, "error")
    if state["draft"] or state["final"] or active == "write":
        stage("write", state["draft"] or state["final"], not state["draft"])
        has_faults = state.get("unsupported") or state.get("disputed") or "critique" in failed
        stage("critique", state["final"], has_faults)


def show_search(request: str, query: str, status: Status) -> None:
    show_line("research", request, f"search {query}", query, status)
