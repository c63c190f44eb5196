"""The research graph. Each search and page is its own graph task, so a crash repeats no finished one."""

import asyncio
from collections.abc import Iterable
from typing import Any, TypedDict

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AnyMessage
from langchain_core.tools import BaseTool, ToolException
from langgraph.graph import END, START, StateGraph
from langgraph.types import Send
from pydantic import Field

from graphs.assistant import Graph
from graphs.catalogue import tr
from graphs.content.citations import Source, best_passage, cite, numbered, source
from graphs.llm.model import shrink_to_fit
from graphs.llm.prompts import ask_text, in_language, prompt
from graphs.llm.structured import M, MalformedAnswer, ask_structured
from graphs.llm.tokens import clip
from graphs.options import Options
from graphs.research import prompts
from graphs.research.prompts import ResearchCritique, ResearchGaps, ResearchPlan
from graphs.research.report import result_of, show_progress, show_search, uncited_points, without_source_list
from graphs.research.state import Research, Search, chosen, evidence, start
from graphs.runtime.context import RunContext, current_context
from graphs.runtime.delegation import delegate_tool
from graphs.text import one_line
from graphs.tools.web import Web

PASSAGE_TOKENS = 1000

Update = dict[str, Any]


class ResearchOptions(Options):
    """The [research] table of sayso.toml."""

    rounds: int = Field(default=2, ge=1, le=5)
    pages_per_question: int = Field(default=2, ge=1, le=5)
    prompt_tokens: int = Field(default=16_000, ge=2000)


class _SearchInput(TypedDict):
    request: str
    question: str


class _ReadInput(TypedDict):
    question: str
    result: Source


def research_tool(model: BaseChatModel, web: Web, options: ResearchOptions) -> BaseTool:
    return delegate_tool(
        "research",
        research_graph(model, web, options),
        title=tr("tool.research"),
        description="Research a broad topic on the web and write a cited report. Not for a quick fact.",
        risk="read",
        start=start,
        finish=lambda state, halted: result_of(state, evidence(state, options.pages_per_question), halted),
    )


def research_graph(model: BaseChatModel, web: Web, options: ResearchOptions) -> Graph:
    nodes = _Nodes(model, web, options)
    graph = StateGraph(Research, context_schema=RunContext)
    graph.add_node("plan", nodes.plan)
    graph.add_node("search", nodes.search, input_schema=_SearchInput)
    graph.add_node("choose", show_progress)
    graph.add_node("read", nodes.read, input_schema=_ReadInput)
    graph.add_node("decide", nodes.decide)
    graph.add_node("write", nodes.write)
    graph.add_node("critique", nodes.critique)
    graph.add_edge(START, "plan")
    graph.add_conditional_edges("plan", lambda state: _searches(state) or "choose", ["search", "choose"])
    graph.add_edge("search", "choose")
    graph.add_conditional_edges("choose", lambda state: nodes.readings(state) or "decide", ["read", "decide"])
    graph.add_edge("read", "decide")
    graph.add_conditional_edges("decide", nodes.after_deciding, ["search", "write", END])
    graph.add_conditional_edges(
        "write", lambda state: END if state["final"] else "critique", ["critique", END]
    )
    graph.add_conditional_edges("critique", lambda state: END if state["final"] else "write", ["write", END])
    return graph.compile(name="research")


class _Nodes:
    """After "continue" the graph starts from the top, so each node skips what the state already has."""

    def __init__(self, model: BaseChatModel, web: Web, options: ResearchOptions) -> None:
        self._model, self._web, self._options = model, web, options

    async def plan(self, state: Research) -> Update:
        if state["questions"]:
            show_progress(state)
            return {}
        show_progress(state, "plan")
        try:
            plan = await self._ask(ResearchPlan, prompts.PLAN, state, conversation=state["conversation"])
            questions = _lines(plan.questions)
        except MalformedAnswer:
            questions = []
        return {"questions": questions or [one_line(state["request"], 300)], "unplanned": not questions}

    async def search(self, state: _SearchInput) -> Update:
        context, question = current_context(), state["question"]
        await context.budget.check()
        show_search(state["request"], question, "in_progress")
        try:
            pages = await self._web.search(question)
        except ToolException as error:
            show_search(state["request"], question, "error")
            return {"searches": {question: Search(results=[], failure=str(error))}}
        results = [source(p.title, p.url, best_passage(p.text, question, PASSAGE_TOKENS)) for p in pages]
        show_search(state["request"], question, "complete")
        return {"searches": {question: Search(results=results, failure="")}}

    def readings(self, state: Research) -> list[Send]:
        return [
            Send("read", _ReadInput(question=question, result=result))
            for question, result in chosen(state, self._options.pages_per_question)
            if result["url"] not in state["pages"]
        ]

    async def read(self, state: _ReadInput) -> Update:
        await current_context().budget.check()
        result = state["result"]
        try:
            pages = await self._web.read([result["url"]])
        except ToolException:
            pages = []
        text = pages[0].text if pages else ""
        passage = await asyncio.to_thread(best_passage, text, state["question"], PASSAGE_TOKENS)
        # Fall back to the search's extract where the page cannot be read.
        return {"pages": {result["url"]: {**result, "passage": passage or result["passage"]}}}

    async def decide(self, state: Research) -> Update:
        if state["enough"] or all(search["failure"] for search in state["searches"].values()):
            return {"enough": True}
        show_progress(state, "decide")
        try:
            found = await self._ask(
                ResearchGaps, prompts.DECIDE, state, searched="\n".join(state["questions"])
            )
        except MalformedAnswer:
            return {"enough": True}
        asked = {question.casefold() for question in state["questions"]}
        new = [question for question in _lines(found.questions) if question.casefold() not in asked]
        if not new or state["rounds"] >= self._options.rounds:
            return {"enough": True, "gaps": _lines(found.gaps)}
        return {"questions": state["questions"] + new, "rounds": state["rounds"] + 1}

    def after_deciding(self, state: Research) -> list[Send] | str:
        return _searches(state) or ("write" if self._sources(state) else END)

    async def write(self, state: Research) -> Update:
        if state["draft"] and not state["problems"]:
            return {}
        show_progress(state, "write")
        instructions = f"{prompts.WRITE}\n{prompts.REVISE}" if state["problems"] else prompts.WRITE
        notes = {"questions": "\n".join(state["questions"])}
        if state["problems"]:
            notes = {"draft": state["draft"], "problems": "\n".join(state["problems"])}
        draft = await shrink_to_fit(
            self._options.prompt_tokens,
            lambda size: ask_text(self._model, self._prompt(instructions, state, notes, size)),
        )
        return {"draft": draft or state["draft"], "final": bool(state["problems"])}

    async def critique(self, state: Research) -> Update:
        show_progress(state, "critique")
        cited = cite(without_source_list(state["draft"]), self._sources(state))
        if cited.invented or not cited.sources or uncited_points(cited.text):
            return {"problems": [prompts.UNCITED]}
        try:
            verdict = await self._ask(ResearchCritique, prompts.CRITIQUE, state, draft=state["draft"])
        except MalformedAnswer:
            return {"final": True}
        problems = [] if verdict.supported else verdict.problems
        return {"problems": problems, "final": not problems}

    def _sources(self, state: Research) -> list[Source]:
        return evidence(state, self._options.pages_per_question)

    async def _ask(self, schema: type[M], instructions: str, state: Research, **notes: str) -> M:
        return await shrink_to_fit(
            self._options.prompt_tokens,
            lambda size: ask_structured(self._model, schema, self._prompt(instructions, state, notes, size)),
        )

    def _prompt(
        self, instructions: str, state: Research, notes: dict[str, str], size: int
    ) -> list[AnyMessage]:
        """Half of `size` is for the sources, so that the critic sees just what the writer saw."""
        sources = self._sources(state) if state["questions"] else []
        topic, share = " ".join([state["request"], *state["questions"]]), size // 2 // max(len(sources), 1)
        fitted = [source(s["title"], s["url"], best_passage(s["passage"], topic, share)) for s in sources]
        return prompt(
            f"{instructions}\n{in_language(state['language'])}",
            sources=numbered(fitted, size // 2),
            **{name: clip(text, size // 4 // len(notes)) for name, text in notes.items()},
            request=clip(state["request"], size // 8),
        )


def _searches(state: Research) -> list[Send]:
    return [
        Send("search", _SearchInput(request=state["request"], question=question))
        for question in state["questions"]
        if question not in state["searches"]
    ]


def _lines(texts: Iterable[str]) -> list[str]:
    """A model's list, fit to show: no links, no citations, no blanks and no repeats."""
    return list(dict.fromkeys(filter(None, (one_line(cite(text, []).text, 300) for text in texts))))
