"""Runs each case as a turn of its own, on the installation's model, tools and policy.

Slack, the database, approvers and, where the cases bring pages, the web are replaced by stand-ins.
"""

import asyncio
import json
from collections.abc import AsyncIterator, Collection, Iterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import AIMessage, AnyMessage, BaseMessage, HumanMessage, ToolMessage
from langchain_core.outputs import LLMResult
from langchain_core.tools import ToolException
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.store.memory import InMemoryStore
from pydantic import SecretStr

from bot.approvals.policy import Policy
from bot.approvals.terms import requester_first
from bot.config.consistency import require_consistent
from bot.config.files import refuse
from bot.config.settings import Settings
from bot.config.tables import Config
from bot.evals.cases import ASKER, Case, SamplePage, Suite, failures
from bot.evals.judge import judge
from bot.evals.results import RecordedCall, Result
from bot.evals.workspace import CaseWorkspace, open_workspace
from bot.playground.workspace.seed import Seed
from bot.toolbox import Toolbox, open_toolbox
from bot.turns.routing import ASSISTANT, route
from bot.turns.runners import AssistantRunner
from graphs.catalogue import Text
from graphs.content.attachments import MemoryFiles
from graphs.content.citations import Source
from graphs.content.deliverables import texts_of
from graphs.content.links import Links, supplied_links
from graphs.content.uploads import store_upload
from graphs.content.words import terms
from graphs.llm.errors import explain
from graphs.llm.prices import Prices
from graphs.runtime.approvals import Call, Inspector, Outcome, Verdict
from graphs.runtime.budget import Budget
from graphs.runtime.context import Asker, RunContext
from graphs.runtime.delegation import SOURCES, read_source
from graphs.runtime.events import Step
from graphs.runtime.request import working_for
from graphs.runtime.sources import OUTSIDE
from graphs.runtime.traits import usual_risk
from graphs.text import storable
from graphs.tools.weather import WeatherOptions
from graphs.tools.web import Page, Recency, Web

_THREAD = "evaluation"
_NO_MAIL_SERVER = {"smtp_url": SecretStr("smtp://mail.invalid"), "smtp_from": "sayso@example.com"}

# These write only to the case's own files, thread and memory. A task's actions come here one by one.
_CONFINED = frozenset({"write_file", "delete_file", "share_file", "remember", "task"})
_SLACK_TOOLS = frozenset({"read_slack", "search_slack", "find_person", "post_message"})


@asynccontextmanager
async def open_runner(
    settings: Settings, config: Config, suite: Suite, cases: Sequence[Case], judge_model: str | None = None
) -> AsyncIterator["Runner"]:
    if not settings.smtp_url and any("send_email" in case.named_tools for case in suite.cases):
        settings = settings.model_copy(update=_NO_MAIL_SERVER)  # the tool is offered, and never runs
    if suite.pages:
        config = config.model_copy(update={"weather": WeatherOptions(open_meteo=False)})
    web = SampleWeb(suite.pages) if suite.pages else None
    async with open_toolbox(settings, config, None, web) as toolbox:
        require_consistent(config, toolbox)
        if problems := [
            f"{case.name}: {problem}" for case in cases for problem in _unfit(case, suite, toolbox)
        ]:
            raise refuse("the cases", problems)
        yield Runner(toolbox, config, Policy(config.approvals, config.tools), suite.workspace, judge_model)


def _unfit(case: Case, suite: Suite, toolbox: Toolbox) -> Iterator[str]:
    known = sorted({read_source.name, *(tool.name for tool in toolbox.tools)})
    for name in sorted(case.named_tools.difference(known)):
        hint = "" if toolbox.integrations.web else " Searching needs [[pages]] or TAVILY_API_KEY."
        yield f"there is no tool named {name}. There are: {', '.join(known)}.{hint}"
    if not suite.workspace:
        for name in sorted(_SLACK_TOOLS.difference(toolbox.replaced) & {*case.tools, *case.approvals}):
            yield f"{name} is offered only where the file has a [workspace]."
    if (prefix := route(case.ask, toolbox.host_graphs, ()).graph) != ASSISTANT:
        yield f"{prefix} is a graph of your own. Its nodes could change things, so it cannot be evaluated."


@dataclass(frozen=True)
class Runner:
    """Runs one case at a time, and scores it."""

    toolbox: Toolbox
    config: Config
    policy: Policy
    seed: Seed | None = None
    judge_model: str | None = None  # otherwise the one under test

    async def run(self, case: Case) -> Result:
        links = Links()
        if not self.seed:
            return await self._run(case, links, None)
        async with open_workspace(self.seed, case, self.config.workspace, links.known) as slack:
            return await self._run(case, links, slack)

    async def _run(self, case: Case, links: Links, slack: CaseWorkspace | None) -> Result:
        labelled, previewed = (
            slack.links if slack else {},
            _CONFINED | _SLACK_TOOLS.difference(self.toolbox.replaced),
        )
        asked = case.model_copy(update={"ask": case.asked(labelled)})
        approvals = DryRunApprovals(self.policy, case.deny, previewed)
        output, transcript = UnseenOutput(), _Transcript()
        off = {tool.name for tool in self.toolbox.tools if self.policy.is_off(tool.name, usual_risk(tool))}
        budget = Budget(self.config.budgets, Prices(self.config.prices))
        chosen = route(asked.ask, (), self.toolbox.delegates)
        context = RunContext(
            turn=1,
            thread=_THREAD,
            place=slack.place if slack else _THREAD,
            direct=bool(slack),
            asker=ASKER,
            request=chosen.words,
            delegate=chosen.delegate,
            transcript=_CaseInput(asked),
            instructions=self.config.assistant.instructions,
            approvals=approvals,
            budget=budget,
            audience=f"a direct message, which only {ASKER.name} reads" if slack else "a thread in a channel",
            sizes=self.toolbox.fitted_to(_THREAD, budget)[1],
            withheld=frozenset(off),
            output=output,
            links=links,
            workspace=slack.tools if slack else None,
            files=MemoryFiles(case.files),
            attachments=MemoryFiles({}),
            config={"run_name": case.name, "callbacks": [budget, transcript]},
            saver=InMemorySaver(),
            store=InMemoryStore(),
        )
        answer, trouble = await self._answer(context)
        usage = budget.usage
        result = Result(
            name=case.name,
            ask=case.ask,
            failures=[],
            answer=answer and storable("\n\n".join([*output.posted, answer])),
            calls=approvals.calls,
            shared=list(output.files),
            transcript=transcript.lines,
            model_calls=usage.steps,
            tokens=usage.tokens,
            dollars=usage.dollars if usage.priced else None,
            seconds=usage.seconds,
        )
        graph = self.toolbox.assistant().copy({"checkpointer": context.saver})
        saved = (await graph.aget_state(context.config_for(_THREAD))).values.get("saved", {})
        sources = saved.get(SOURCES, [])
        result.failures = [trouble] if trouble else failures(case, result, sources, links, labelled)
        if case.rubric and result.answer and not trouble:
            await self._judge(case, result, output, sources)
        return result

    async def _judge(
        self, case: Case, result: Result, output: "UnseenOutput", sources: Sequence[Source]
    ) -> None:
        files = [f"File {name}:\n{text}" for name, text in (await texts_of(output.files)).items()]
        model, answer = (
            self.toolbox.models.named(self.judge_model),
            "\n\n".join([result.answer or "", *files]),
        )
        try:
            result.marks = await judge(model, case.ask, answer, case.rubric, sources)
        except Exception as error:
            result.failures.append(f"the judge gave no verdict: {explain(error) or error}")
        result.failures += [
            f"not met: {mark.criterion} ({mark.why})" for mark in result.marks if not mark.met
        ]

    async def _answer(self, context: RunContext) -> tuple[str | None, str | None]:
        """The answer, and why the turn did not end as it should."""
        budget = context.budget
        with working_for(context):
            work = asyncio.create_task(AssistantRunner(self.toolbox.assistant).run(context))
        try:
            # A graph that takes the turn over brings its own limit, so look again every second.
            while not work.done() and budget.seconds_left > 0:
                await asyncio.wait([work], timeout=min(budget.seconds_left, 1))
            answer, limit = (work.result(), budget.reached) if work.done() else (None, budget.notice())
        except Exception as error:
            return None, explain(error) or f"it broke off with {type(error).__name__}"
        finally:
            work.cancel()
            await asyncio.gather(work, return_exceptions=True)
        return answer, limit and f"it was stopped: {limit.partition('. ')[0]}"


@dataclass(frozen=True)
class _CaseInput:
    case: Case
    carried_from: Sequence[str] = ()
    people: Sequence[Asker] = ()
    has_edits: bool = False

    async def revised(self, history: Sequence[AnyMessage]) -> list[AnyMessage]:
        return list(history)

    async def messages(self, context: RunContext) -> list[AnyMessage]:
        case, messages = self.case, list[AnyMessage]()
        for question, answer in case.earlier:
            messages += [HumanMessage(f"{ASKER.name}: {question}"), AIMessage(answer)]
        lines = [f"{ASKER.name}: {case.ask}"]
        for name, text in case.attachments.items():
            upload = await store_upload(name, text.encode(), context.attachments, images=False)
            lines.append(upload.description)
        await context.sources.add(*[OUTSIDE] * bool(case.attachments))
        said = "\n".join([case.ask, *(message.text for message in messages)])
        await context.links.add(supplied_links(said), openable=True)
        return [*messages, HumanMessage("\n".join(lines))]


class _Transcript(BaseCallbackHandler):
    """What the model wrote, and what tools told it, which the gate has cleared of secrets by then."""

    run_inline = True

    def __init__(self) -> None:
        self.lines: list[str] = []

    def on_chat_model_start(self, serialized: Any, messages: list[list[BaseMessage]], **more: Any) -> None:
        latest = [*takewhile(lambda message: isinstance(message, ToolMessage), reversed(messages[0]))]
        self.lines += [storable(f"tool: {message.text}") for message in reversed(latest)]

    def on_llm_end(self, response: LLMResult, **more: Any) -> None:
        message = getattr(response.generations[0][0], "message", AIMessage(""))
        calls = (f"{c['name']}({json.dumps(c['args'], ensure_ascii=False)})" for c in message.tool_calls)
        self.lines.append(storable(" ".join(filter(None, ["model:", message.text, *calls]))))


@dataclass
class DryRunApprovals:
    """Applies the policy and notes each call, and lets none start that could change anything."""

    policy: Policy
    deny: bool
    previewed: frozenset[str] = _CONFINED  # other tools' previews may try the change out
    calls: list[RecordedCall] = field(default_factory=list)

    async def find(self, keys: Sequence[str]) -> dict[str, Verdict]:
        return {}

    async def open(self, calls: Sequence[Call]) -> dict[str, Verdict]:
        return {call.key: await self._verdict(call) for call in calls}

    async def _verdict(self, call: Call) -> Verdict:
        terms = self.policy.terms(call.tool, call.args, call.risk)
        if call.private and not call.local:
            terms = requester_first(terms)
        if terms.approval == "always":
            try:
                if call.tool in self.previewed:
                    await call.preview()
            except ToolException as error:
                return Verdict("failed", call.args, note=str(error))
            self.calls.append(RecordedCall(tool=call.tool, args=call.args, fate="asked"))
            return Verdict("denied" if self.deny else "pending", call.args)
        if terms.approval == "never" and (call.risk == "read" or call.tool in _CONFINED):
            self.calls.append(RecordedCall(tool=call.tool, args=call.args, fate="ran"))
            return Verdict("free", call.args)
        self.calls.append(RecordedCall(tool=call.tool, args=call.args, fate="held back"))
        why = terms.rule if terms.approval == "forbidden" else "Nothing may change during an evaluation."
        return Verdict("forbidden", call.args, note=str(why))

    async def review(self, verdict: Verdict, inspector: Inspector) -> Verdict:
        return verdict

    async def start(self, verdict: Verdict, heard: Collection[str] | None = None) -> Verdict | None:
        raise AssertionError("nothing is approved")

    async def finish(self, verdict: Verdict, outcome: Outcome, note: Text) -> Verdict:
        raise AssertionError("nothing starts")


@dataclass
class UnseenOutput:
    """A thread that nobody watches. It keeps what is posted in it."""

    files: dict[str, bytes] = field(default_factory=dict)
    posted: list[str] = field(default_factory=list)

    async def share(self, name: str, content: bytes) -> None:
        self.files[name] = content

    async def tell(self, text: str, *, undo: str | None = None) -> None: ...

    async def post(self, markdown: str) -> None:
        self.posted.append(markdown)

    def write(self, message: str, delta: str) -> None: ...

    def keep(self) -> None: ...

    def step(self, step: Step) -> None: ...


class SampleWeb(Web):
    """A search that ranks the pages by the words that they share with the query."""

    def __init__(self, pages: Sequence[SamplePage]) -> None:
        self.domains = ()
        self._all = [Page(page.title, str(page.url), page.text.strip()) for page in pages]
        self._words = {page: (terms(page.title), terms(page.text)) for page in self._all}

    async def search(self, query: str, max_results: int = 5, recent: Recency = "any") -> list[Page]:
        wanted = terms(query)
        scores = {
            page: 2 * len(wanted & title) + len(wanted & text) for page, (title, text) in self._words.items()
        }
        best = max(scores.values())
        close = [page for page, score in scores.items() if 2 * score > best]
        return sorted(close, key=lambda page: -scores[page])[:max_results]

    async def read(self, urls: Sequence[str]) -> list[Page]:
        wanted = {url.rstrip("/") for url in urls}
        return [page for page in self._all if page.url.rstrip("/") in wanted]

    async def aclose(self) -> None: ...
