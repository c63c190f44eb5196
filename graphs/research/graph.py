"""Research: read what was supplied, plan questions, research them side by side, write a report and check it.

Each search, page and researcher is its own graph task, so a crash repeats no finished one.
"""

import json
import re
import zlib
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, NotRequired, TypedDict

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, AnyMessage, HumanMessage, ToolMessage
from langchain_core.tools import BaseTool, ToolException
from langgraph.graph import END, START, StateGraph
from langgraph.types import Send

from graphs.assistant import Graph, Middleware
from graphs.catalogue import tr
from graphs.content.attachments import NOTES
from graphs.content.citations import Source, cite, source
from graphs.content.documents import Unreadable, suffix_of
from graphs.content.extracts import best_passage, fitted
from graphs.content.tables.reading import SUFFIXES as TABLE_SUFFIXES
from graphs.content.uploads import whole_text
from graphs.content.words import terms
from graphs.llm.ask import ask_text
from graphs.llm.model import shrink_to_fit
from graphs.llm.profiles import profile_of
from graphs.llm.prompts import in_language, prompt, tagged
from graphs.llm.structured import M, MalformedAnswer, ask_structured
from graphs.llm.tokens import clip, count_tokens, fair_shares
from graphs.llm.tool_search import SEARCH, Offer
from graphs.research import prompts
from graphs.research.depths import Depth, DepthName, ResearchOptions, may_gather, tokens_for_gathering
from graphs.research.notes import WHOLE_TOKENS, Notes, take_notes
from graphs.research.prompts import ResearchCritique, ResearchGaps, ResearchLeads, ResearchPlan
from graphs.research.report import result_of, statements, without_own_sources
from graphs.research.state import (
    FILE,
    MAX_SUPPLIED,
    Leads,
    Research,
    Search,
    chosen,
    evidence,
    is_planned,
    leads_of,
    queries,
    results_for,
    show_progress,
    show_search,
    start,
)
from graphs.runtime.budget import Halt
from graphs.runtime.context import RunContext, current_context
from graphs.runtime.delegation import Result, delegate_tool, step_tool
from graphs.runtime.steering import corrections
from graphs.runtime.step_agent import build_step_agent
from graphs.runtime.traits import title_of, trait, usual_risk
from graphs.text import one_line
from graphs.tools.web import Recency, Web

Update = dict[str, Any]

_DESCRIPTION = "Research a broad topic in depth and write a cited report. Not for a quick fact."
_CONSULT_CALLS = 4
_NOT_THE_TEAMS = ("web_search", "read_page", "get_weather")
_SLACK_LINK = re.compile(r"/archives/[CDG][A-Z0-9]+")


class _Job(TypedDict):
    """What one of the side-by-side tasks is sent. One from an earlier release lacks the later keys."""

    question: str
    request: NotRequired[str]
    result: NotRequired[Source]
    depth: NotRequired[DepthName]
    in_step: NotRequired[bool]
    recent: NotRequired[Recency]
    tokens: NotRequired[int]  # that its reading may use
    sources: NotRequired[list[Source]]  # what a researcher has read
    leads: NotRequired[dict[str, str]]  # what it could read: descriptions by address
    so_far: NotRequired[Leads]


class _Material(NamedTuple):
    """What a prompt is about. Sources that do not fit are cut to the parts that bear on `topic`."""

    request: str
    topic: str
    sources: Sequence[Source]


def research_tools(
    model: BaseChatModel,
    web: Web,
    tools: Sequence[BaseTool],
    guards: Sequence[Middleware],
    options: ResearchOptions,
) -> tuple[BaseTool, BaseTool]:
    """For the assistant, and for a task's steps. Of `tools`, research uses those that only read."""
    own = [
        t for t in tools if usual_risk(t) == "read" and t.name not in _NOT_THE_TEAMS and not trait(t, "posts")
    ]
    nodes = Nodes(model, web, own, guards, options)
    shared: dict[str, Any] = {"title": tr("tool.research"), "description": _DESCRIPTION, "risk": "read"}
    shared |= {"start": start, "finish": nodes.finish}
    graph = research_graph(nodes)
    return delegate_tool("research", graph, **shared), step_tool("research", graph, **shared)


def research_graph(nodes: "Nodes") -> Graph:
    graph = StateGraph(Research, context_schema=RunContext)
    for name in ("plan", "decide", "write", "critique"):
        graph.add_node(name, getattr(nodes, name))
    for name in ("read_supplied", "search", "consult", "read", "follow"):
        graph.add_node(name, getattr(nodes, name), input_schema=_Job)
    graph.add_node("choose", show_progress)
    graph.add_conditional_edges(START, lambda s: nodes.supplied(s) or "plan", ["read_supplied", "plan"])
    graph.add_edge("read_supplied", "plan")
    graph.add_conditional_edges("plan", nodes.after_planning, ["search", "consult", "choose", END])
    graph.add_edge("search", "choose")
    graph.add_edge("consult", "choose")
    graph.add_conditional_edges("choose", lambda s: nodes.readings(s) or "decide", ["read", "decide"])
    graph.add_edge("read", "decide")
    graph.add_conditional_edges("decide", nodes.after_deciding, ["follow", "search", "write", END])
    graph.add_edge("follow", "plan")
    graph.add_conditional_edges("write", lambda s: END if s["final"] else "critique", ["critique", END])
    graph.add_conditional_edges("critique", lambda s: END if s["final"] else "write", ["write", END])
    return graph.compile(name="research")


class Nodes:
    """After "continue" the graph starts from the top, so each node skips what the state already has."""

    def __init__(
        self,
        model: BaseChatModel,
        web: Web,
        tools: Sequence[BaseTool],
        guards: Sequence[Middleware],
        options: ResearchOptions,
    ) -> None:
        self._model, self._web, self._tools, self._options = model, web, tools, options
        self._consultant = build_step_agent(
            model,
            tools,
            guards,
            instructions=prompts.CONSULT,
            calls=_CONSULT_CALLS,
            tokens=lambda: self._size,
        )

    @property
    def _size(self) -> int:
        return self._options.prompt_size(self._model)

    @property
    def _is_small(self) -> bool:
        return not profile_of(current_context().model or self._model).strong

    def _depth(self, state: Research | _Job) -> Depth:
        """Also puts its budget in force."""
        depth = self._options.depth_named(state.get("depth") or self._options.depth)
        if not state.get("in_step"):
            current_context().budget.enter("research", depth.budget)
        return depth

    def _job(self, state: Research, question: str) -> _Job:
        depth, in_step = state.get("depth") or self._options.depth, state.get("in_step", False)
        return _Job(question=question, request=state["request"], depth=depth, in_step=in_step)

    # What the asker supplied

    def supplied(self, state: Research) -> list[Send]:
        done = {*state.get("supplied", ()), *state["failed"]}
        wanted = [url for url in state.get("to_read", ()) if url not in done]
        tokens = tokens_for_gathering(current_context().budget) // 2 // max(len(wanted[:MAX_SUPPLIED]), 1)
        if wanted:
            show_progress(state, "supplied")
        jobs = (
            {**self._job(state, url), "tokens": tokens * (n < MAX_SUPPLIED)} for n, url in enumerate(wanted)
        )
        return [Send("read_supplied", job) for job in jobs]

    async def read_supplied(self, job: _Job) -> Update:
        url, context = job["question"], current_context()
        await context.budget.check()
        if _SLACK_LINK.search(url):
            return {
                "supplied": {url: source("", url, "")}
            }  # the plan gives it to a researcher who can read Slack
        try:
            title, text, date = await self._supplied_text(url) if job["tokens"] else ("", "", "")
        except (ToolException, Unreadable):
            text = ""
        if not text.strip():
            return {"failed": {url: True}}
        notes = await take_notes(self._model, text, job["request"], "", self._size, job["tokens"])
        found = source(title, url, notes.text, date or notes.published)
        return {"supplied": {url: found}, "skimmed": {url: True} if notes.skimmed else {}}

    async def _supplied_text(self, url: str) -> tuple[str, str, str]:
        """Its title, its text and its date. Of a table there is only its description."""
        files, name = current_context().attachments, url.removeprefix(FILE)
        if name != url and suffix_of(name) in TABLE_SUFFIXES:
            return name, (await files.read(NOTES + name) or b"").decode(), ""
        if name != url:
            return name, await whole_text(name, files), ""
        address = current_context().links.as_supplied(url)
        pages = await self._web.read([address]) if address else []
        return (pages[0].title, pages[0].text, pages[0].published) if pages else ("", "", "")

    # Planning

    async def plan(self, state: Research) -> Update:
        show_progress(state, "" if is_planned(state) else "plan")
        if is_planned(state):
            return {}
        offer = Offer.of(self._tools, current_context())
        may_ask = state.get("may_ask") and not self._is_small  # a small model asks when it need not
        parts = [prompts.PLAN.format(depth=self._options.depth), prompts.PLAN_MAY_ASK if may_ask else ""]
        parts.append(prompts.PLAN_INSIDE if offer.listed or offer.searchable else "")
        notes = {"conversation": state["conversation"], "team_tools": offer.described(state["request"])}
        try:
            instructions = "\n".join(filter(None, parts))
            plan = await self._ask(ResearchPlan, instructions, state, **notes, **_earlier_report(state))
        except MalformedAnswer:
            plan = ResearchPlan(questions=[])
        if may_ask and (question := _lines([plan.clarify])):
            return {"clarify": question[0]}
        name = self._options.depth if plan.depth == "unstated" else plan.depth
        questions = _lines(plan.questions)[: self._options.depth_named(name).questions]
        inside = _lines(plan.inside) if self._tools else []
        inside += [url for url in state.get("to_read", ()) if _SLACK_LINK.search(url)][:MAX_SUPPLIED]
        topic = terms(" ".join([state["request"], *questions]))
        return {
            "depth": name,
            "questions": questions if questions or inside else [one_line(state["request"], 300)],
            "inside": inside,
            "unplanned": not (questions or inside),
            "recent": plan.recent,
            "file_format": None if plan.file_format == "none" else plan.file_format,
            "earlier": [
                each for each in state["earlier"] if topic & terms(f"{each['title']} {each['passage']}")
            ],
        }

    def after_planning(self, state: Research) -> list[Send] | str:
        if not is_planned(state):
            return END
        waiting = [q for q in state.get("inside", ()) if q not in state.get("consulted", {})]
        return [*self._searches(state), *(Send("consult", self._job(state, q)) for q in waiting)] or "choose"

    def _searches(self, state: Research) -> list[Send]:
        waiting = (query for query in queries(state) if query not in state["searches"])
        return [
            Send("search", {**self._job(state, q), "recent": state.get("recent", "any")}) for q in waiting
        ]

    # Researching

    async def search(self, job: _Job) -> Update:
        query, request, depth = job["question"], job["request"], self._depth(job)
        await current_context().budget.check()
        show_search(request, query, "in_progress")
        try:
            pages = await self._web.search(query, depth.pages + 3, job.get("recent", "any"))
        except ToolException as error:
            show_search(request, query, "error")
            return {"searches": {query: Search(results=[], failure=str(error))}}
        results = [
            source(p.title, p.url, best_passage(p.text, query, WHOLE_TOKENS), p.published) for p in pages
        ]
        show_search(request, query, "complete" if results else "error")
        return {"searches": {query: Search(results=results, failure="")}}

    async def consult(self, job: _Job) -> Update:
        """Its calls pass the gate as the assistant's do. Each result becomes a source."""
        question, request, context = job["question"], job["request"], current_context()
        self._depth(job)
        show_search(request, question, "in_progress")
        asked = HumanMessage(tagged(request=request, question=question))
        messages = (await self._consultant.ainvoke({"messages": [asked]}, context=context))["messages"]
        if notice := messages[-1].response_metadata.get("halted"):
            raise Halt(notice)
        calls = {call["id"]: call for m in messages if isinstance(m, AIMessage) for call in m.tool_calls}
        results = [m for m in messages if isinstance(m, ToolMessage) and m.name != SEARCH]
        titles, sources = {tool.name: title_of(tool) for tool in self._tools}, []
        skimmed: dict[str, bool] = {}
        for result in (each for each in results if each.status == "success"):
            call = calls[result.tool_call_id]
            notes = await self._notes(job, result.text, count_tokens(result.text))
            about = one_line(" ".join(map(str, call["args"].values())), 80)
            url = f"tool:{call['name']}/{zlib.crc32(json.dumps(call['args'], sort_keys=True).encode())}"
            sources.append(source(f"{titles.get(call['name'], call['name'])}: {about}", url, notes.text))
            skimmed |= {url: True} if notes.skimmed else {}
        show_search(request, question, "complete" if sources else "error")
        failure = one_line(results[-1].text, 200) if results and not sources else ""
        return {"consulted": {question: Search(results=sources, failure=failure)}, "skimmed": skimmed}

    def readings(self, state: Research) -> list[Send]:
        pairs = [
            pair for pair in chosen(state, self._depth(state).pages) if pair[1]["url"] not in state["pages"]
        ]
        tokens = tokens_for_gathering(current_context().budget) * 3 // 4 // max(len(pairs), 1)
        return [Send("read", {**self._job(state, q), "result": page, "tokens": tokens}) for q, page in pairs]

    async def read(self, job: _Job) -> Update:
        result, url = job["result"], job["result"]["url"]
        most = min(self._depth(job).parts * self._size * 3 // 4, job.get("tokens", WHOLE_TOKENS))
        await current_context().budget.check()
        try:
            pages = await self._web.read([url])
        except ToolException:
            pages = []
        if not pages:  # the search's extract stands in
            return {"pages": {url: result}, "failed": {url: True}}
        notes = await self._notes(job, pages[0].text, most)
        title = result["title"] if result["passage"] else pages[0].title
        page = source(title, url, notes.text or result["passage"], result.get("date") or notes.published)
        return {
            "pages": {url: page},
            "links": {url: notes.links},
            "skimmed": {url: True} if notes.skimmed else {},
        }

    async def _notes(self, job: _Job, text: str, most: int) -> Notes:
        return await take_notes(self._model, text, job.get("request", ""), job["question"], self._size, most)

    async def follow(self, job: _Job) -> Update:
        """One question's researcher. It sees only that question's pages, so nothing of the team's."""
        so_far, known = job["so_far"], job["leads"]
        self._depth(job)
        notes = {
            "question": job["question"],
            "searched": "\n".join([job["question"], *so_far["searches"]]),
            "leads": "\n".join(f"{url} {about}" for url, about in known.items()),
        }
        try:
            asked = await self._ask_about(
                ResearchLeads,
                prompts.FOLLOW,
                _Material(job["request"], job["question"], job["sources"]),
                notes,
            )
        except MalformedAnswer:
            asked = ResearchLeads(searches=[], urls=[])
        searches = [query for query in _lines(asked.searches) if query not in notes["searched"].split("\n")]
        urls = [url for url in asked.urls if url in known]  # a made-up address could carry data out
        leads = Leads(
            searches=so_far["searches"] + searches,
            urls=so_far["urls"] + urls,
            turns=so_far["turns"] + 1,
            done=not (searches or urls),
        )
        return {"leads": {job["question"]: leads}}

    def _researchers(self, state: Research) -> list[Send]:
        """Those who may still follow leads."""
        depth = self._depth(state)
        turns = depth.follow_ups if not self._is_small or state.get("depth") == "deep" else 0
        pairs, sends = chosen(state, depth.pages), []
        for question in state["questions"]:
            so_far = leads_of(state, question)
            if so_far["done"] or so_far["turns"] >= turns or state["searches"][question]["failure"]:
                continue
            read = [state["pages"].get(page["url"], page) for own, page in pairs if own == question]
            results = (
                each for query in (question, *so_far["searches"]) for each in results_for(state, query)
            )
            leads = {each["url"]: f"{each['title']}: {one_line(each['passage'], 200)}" for each in results}
            for page in read:
                leads |= dict.fromkeys(state.get("links", {}).get(page["url"], ()), f"From {page['title']}")
            leads = {
                url: about
                for url, about in leads.items()
                if url not in state["pages"] and self._web.allows(url)
            }
            sends.append(
                Send(
                    "follow",
                    {**self._job(state, question), "sources": read, "leads": leads, "so_far": so_far},
                )
            )
        return sends

    async def decide(self, state: Research) -> Update:
        depth, context = self._depth(state), current_context()
        if state["enough"] or (
            not self._sources(state) and all(s["failure"] for s in state["searches"].values())
        ):
            return {"enough": True, "following": False}
        show_progress(state, "decide")
        researchers = len(self._researchers(state))
        if researchers and may_gather(context.budget, researchers + 1):
            return {"following": True}
        ended: Update = {"enough": True, "following": False, "out_of_budget": bool(researchers)}
        try:
            found = await self._ask(ResearchGaps, prompts.DECIDE, state, searched="\n".join(queries(state)))
        except MalformedAnswer:
            return ended | {"failed": {"decide": True}}
        asked = {query.casefold() for query in queries(state)}
        new = [question for question in _lines(found.questions) if question.casefold() not in asked]
        # New questions could carry out what has been read from a private source since the asker's click.
        is_private = not set(context.sources.private) <= set(state.get("private", context.sources.private))
        if not new or state["rounds"] >= depth.rounds or is_private:
            return ended | {"gaps": _lines(found.gaps)}
        if not may_gather(context.budget, 1):
            return ended | {"gaps": _lines(found.gaps), "out_of_budget": True}
        questions = state["questions"] + new[: depth.questions]
        return {"questions": questions, "rounds": state["rounds"] + 1, "following": False}

    def after_deciding(self, state: Research) -> list[Send] | str:
        if state.get("following"):
            return self._researchers(state)
        return self._searches(state) or ("write" if self._sources(state) else END)

    # Writing

    async def write(self, state: Research) -> Update:
        depth = self._depth(state)
        if state["draft"] and not state["problems"]:
            return {}
        show_progress(state, "write")
        style = (
            prompts.WRITE_FOR_SMALL if self._is_small else prompts.WRITE_FOR_STRONG.format(words=depth.words)
        )
        instructions = f"{prompts.WRITE}\n{style}\n{in_language(state['language'])}"
        notes = {"questions": "\n".join(state["questions"]), **_earlier_report(state)}
        if state["problems"]:
            instructions += f"\n{prompts.REVISE}"
            notes = {"draft": state["draft"], "problems": "\n".join(state["problems"])}
        notes |= await corrections()
        material = self._material(state)
        draft = await shrink_to_fit(
            self._size,
            lambda size: ask_text(self._model, _prompt(instructions, material, notes, size)),
        )
        return {"draft": draft or state["draft"], "problems": [], "rewritten": bool(state["problems"])}

    async def critique(self, state: Research) -> Update:
        """Every draft comes here, so the text that is posted is the text that was checked."""
        self._depth(state)
        show_progress(state, "critique")
        draft, sources, may_rewrite = self._body(state), self._sources(state), not state.get("rewritten")
        cited = cite(draft, sources)
        if may_rewrite and (cited.invented or not cited.sources):
            return {"problems": [prompts.UNCITED]}
        said = statements(draft, sources)
        try:
            found = await self._check(state, said)
        except MalformedAnswer:
            return {"final": True, "failed": {"critique": True}}
        if may_rewrite and found:
            return {"problems": [f"{said[n - 1]} ({why})" if n else why for n, why in found.items()]}
        return {"final": True, "unsupported": sorted(filter(None, found)), "disputed": 0 in found}

    async def _check(self, state: Research, said: Sequence[str]) -> dict[int, str]:
        """Why statements fail, by their numbers. 0 stands for the whole. A long report goes in parts."""
        material, notes = self._material(state), await corrections()

        async def check(size: int) -> dict[int, str]:
            parts, found = [""], dict[int, str]()
            for line in (f"{number}. {statement}\n" for number, statement in enumerate(said, 1)):
                parts += [""] * (bool(parts[-1]) and count_tokens(parts[-1] + line) > size // 5)
                parts[-1] += line
            for part in parts:
                messages = _prompt(prompts.CRITIQUE, material, notes, size, statements=part)
                verdict = await ask_structured(self._model, ResearchCritique, messages)
                named = {
                    each.statement: each.why for each in verdict.problems if 0 < each.statement <= len(said)
                }
                found |= named or ({} if verdict.supported else {0: prompts.UNSUPPORTED})
            return found

        return await shrink_to_fit(self._size, check)

    async def finish(self, state: Research, halted: bool) -> Result:
        return await result_of({**state, "draft": self._body(state)}, self._sources(state), halted)

    def _body(self, state: Research) -> str:
        return without_own_sources(state["draft"]) if self._is_small else state["draft"]

    def _sources(self, state: Research) -> list[Source]:
        return evidence(state, self._options.depth_named(state.get("depth") or self._options.depth).pages)

    def _material(self, state: Research) -> _Material:
        return _Material(
            state["request"], " ".join([state["request"], *queries(state)]), self._sources(state)
        )

    async def _ask(self, schema: type[M], instructions: str, state: Research, **notes: str) -> M:
        instructions = f"{instructions}\n{in_language(state['language'])}"
        return await self._ask_about(schema, instructions, self._material(state), notes)

    async def _ask_about(
        self,
        schema: type[M],
        instructions: str,
        material: _Material,
        notes: dict[str, str],
    ) -> M:
        notes = notes | await corrections()
        return await shrink_to_fit(
            self._size,
            lambda size: ask_structured(self._model, schema, _prompt(instructions, material, notes, size)),
        )


def _prompt(
    instructions: str, material: _Material, notes: dict[str, str], size: int, **whole: str
) -> list[AnyMessage]:
    """The sources always get the same room, so that the critic sees just what the writer saw."""
    shares = fair_shares(list(map(count_tokens, notes.values())), size // 4)
    return prompt(
        instructions,
        sources=fitted(material.sources, material.topic, size * 3 // 5),
        **{name: clip(text, share) for (name, text), share in zip(notes.items(), shares, strict=True)},
        **whole,
        request=clip(material.request, size // 8),
    )


def _earlier_report(state: Research) -> dict[str, str]:
    """Without its citations, whose numbers mean other sources here."""
    return {"earlier_report": cite(state.get("earlier_report", ""), []).text}


def _lines(texts: Iterable[str]) -> list[str]:
    """A model's list, fit to show: no links, no citations, no blanks and no repeats."""
    return list(dict.fromkeys(filter(None, (one_line(cite(text, []).text, 300) for text in texts))))
