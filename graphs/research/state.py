"""The research graph's state, and the sources chosen from it."""

import operator
from typing import Annotated, TypedDict

from graphs.content.citations import Source
from graphs.content.words import terms
from graphs.llm.prompts import Language
from graphs.runtime.delegation import Brief

_EARLIER_SOURCES = 5


class Search(TypedDict):
    """One question's results, or why its search failed."""

    results: list[Source]
    failure: str


class Research(TypedDict):
    """The graph's state. Its keys are stored in checkpoints."""

    request: str
    language: Language
    conversation: str
    earlier: list[Source]  # cited earlier in the thread
    questions: list[str]
    unplanned: bool  # the plan was malformed, so the request itself was searched for
    rounds: int
    searches: Annotated[dict[str, Search], operator.or_]  # by question
    pages: Annotated[dict[str, Source], operator.or_]  # the results that were chosen and read, by address
    enough: bool
    gaps: list[str]
    draft: str
    problems: list[str]  # what the critic sent the draft back for
    final: bool


def start(brief: Brief) -> Research:
    wanted = terms(brief.request)
    related = [each for each in brief.sources if wanted & terms(f"{each['title']} {each['passage']}")]
    fresh = Research(
        request=brief.request,
        language=brief.language,
        conversation=brief.conversation,
        earlier=related[:_EARLIER_SOURCES],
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
    )
    return fresh | brief.kept if brief.continuing else fresh  # type: ignore[return-value]


def chosen(state: Research, pages_per_question: int) -> list[tuple[str, Source]]:
    """Each question's best results that no earlier question has taken."""
    taken: dict[str, tuple[str, Source]] = {}
    for question in state["questions"]:
        results = state["searches"][question]["results"] if question in state["searches"] else []
        for result in [each for each in results if each["url"] not in taken][:pages_per_question]:
            taken[result["url"]] = (question, result)
    return list(taken.values())


def evidence(state: Research, pages_per_question: int) -> list[Source]:
    """In the order of the questions, so that the numbers do not depend on which search ended first."""
    found = [state["pages"].get(result["url"], result) for _, result in chosen(state, pages_per_question)]
    urls = {each["url"] for each in found}
    return found + [each for each in state["earlier"] if each["url"] not in urls]
