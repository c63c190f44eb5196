"""Runs a turn on a graph that the host brought."""

import asyncio
from contextlib import nullcontext, suppress
from dataclasses import asdict, dataclass, field, replace
from itertools import takewhile
from typing import Any, cast, get_args

from langchain_core.messages import AIMessage, AIMessageChunk, AnyMessage, HumanMessage, ToolMessage
from langchain_core.runnables import RunnableConfig
from langgraph.channels import LastValue
from langgraph.checkpoint.base import CheckpointMetadata, empty_checkpoint
from langgraph.constants import END
from langgraph.runtime import RunControl
from langgraph.types import Command, StateSnapshot

from bot.extensions import interrupts
from bot.extensions.blocking import BudgetFromAnyThread
from bot.extensions.files import file_digests, post_files, with_files
from bot.extensions.graphs import MESSAGES, USER, HostGraph
from bot.extensions.interrupts import Pause, messages_in, missing_results, results_in
from bot.extensions.reviews import Reviews, Veto, decision
from bot.turns.runners import stream
from bot.turns.store import Request
from graphs.assistant import Graph
from graphs.catalogue import tr
from graphs.runtime.approvals import Refusal, Verdict
from graphs.runtime.budget import Halt
from graphs.runtime.context import Output, RunContext, Saver
from graphs.runtime.continuation import Ending, resumes
from graphs.runtime.events import Status, Step
from graphs.runtime.secrets import mask
from graphs.runtime.traits import trait
from graphs.text import storable

# One checkpoint in a namespace of its own, so that it is fenced, and deleted, with the thread's others.
_BOOKMARK_NAMESPACE = "sayso.bookmark"
_BOOKMARK_ID = "00000000-0000-6000-8000-000000000000"

MAX_PAUSES = 100  # in a row, settled by the policy with nobody asked
KEEP_SECONDS = 5
STREAM_MODES = ["messages", "custom", "values", "tasks"]


@dataclass
class Bookmark:
    """Where the thread's latest turn has got to. The graph's own state has no room for this."""

    turn: int = 0  # the latest to begin
    person: str = ""  # who asked in that turn
    before: str = ""  # marks the answer that the graph held before it
    answering: str | None = None  # the interrupt that its words answer
    continuing: bool = False  # its words were "continue", so the graph gets none
    released: dict[str, str | None] = field(default_factory=dict)  # approvals under way: key, tool call id
    vetoed: list[list[Any]] = field(default_factory=list)  # refused or replaced calls: id, arguments
    ending: str | None = None  # its answer, once it has one
    question: str | None = None  # the interrupt that this answer asks about
    halted: bool = False  # a limit ended it, at a place from which it is safe to go on
    files: dict[str, str] = field(default_factory=dict)  # those that it held before the turn, as digests

    @classmethod
    async def read(cls, saver: Saver, thread_id: str) -> "Bookmark":
        saved = await saver.aget_tuple(_bookmark_config(thread_id))
        return cls(**cast(dict[str, Any], saved.metadata)["bookmark"]) if saved else cls()

    async def save(self, saver: Saver, thread_id: str) -> None:
        checkpoint = empty_checkpoint()
        checkpoint["id"] = _BOOKMARK_ID
        metadata = cast(CheckpointMetadata, {"bookmark": asdict(self)})
        await saver.aput(_bookmark_config(thread_id), checkpoint, metadata, {})


def _bookmark_config(thread_id: str) -> RunnableConfig:
    return {"configurable": {"thread_id": thread_id, "checkpoint_ns": _BOOKMARK_NAMESPACE}}


@dataclass(frozen=True)
class HostGraphRunner:
    """Runs one of the host's graphs, with checkpoints of its own beside the assistant's."""

    graph: HostGraph
    tool_timeout: float = 60

    async def run(self, context: RunContext) -> str | None:
        return await _Run(self.graph, self.tool_timeout, context).answer()

    async def history(self, saver: Saver, thread: str) -> list[AnyMessage]:
        config: RunnableConfig = {"configurable": {"thread_id": f"{thread}:{self.graph.name}"}}
        return messages_in((await self.graph.reader(saver).aget_state(config)).values)

    async def awaits(self, saver: Saver, request: Request, words: str) -> bool:
        last = await Bookmark.read(saver, f"{request.thread}:{self.graph.name}")
        ended: Ending = "question" if last.question else "halted" if last.halted else "done"
        return last.turn == request.id or (last.person == request.person and resumes(ended, words))


class _Run:
    """Each run reads the state and does what comes next, so it is safe to repeat."""

    def __init__(self, source: HostGraph, tool_timeout: float, context: RunContext) -> None:
        self._source, self._tool_timeout = source, tool_timeout
        self._thread_id = f"{context.thread}:{source.name}"
        self._veto = Veto(lambda: self._bookmark.vetoed)
        given = context.config.get("callbacks")
        others = [each for each in given if each is not context.budget] if isinstance(given, list) else []
        callbacks = [*others, BudgetFromAnyThread(context.budget), self._veto]
        self._context = replace(context, config={**context.config, "callbacks": callbacks})
        self._config = self._context.config_for(self._thread_id)
        self._graph: Graph = source.reader(context.saver)
        self._reviews = Reviews(source, context.approvals)
        self._streamed_results: dict[str | None, ToolMessage] = {}
        self._has_run = False

    async def answer(self) -> str | None:
        context = self._context
        self._bookmark = bookmark = await Bookmark.read(context.saver, self._thread_id)
        if context.closing:
            return await self._close(context.closing)
        if bookmark.turn == context.turn and bookmark.ending is not None:
            return bookmark.ending
        context.budget.enter(self._source.name)
        config: RunnableConfig = {"configurable": {"thread_id": self._thread_id, USER: context.asker.id}}
        try:
            async with self._source.open(config, context.saver, context.store) as self._graph:
                return await self._begin() or await self._advance()
        except Halt as halt:
            return await self._close(halt.notice, with_result=True)

    async def _begin(self) -> str | None:
        """Give the graph the person's words, unless it has them. Returns why they cannot be given."""
        state, last, asker = await self._state(), self._bookmark, self._context.asker.id
        is_new = last.turn != self._context.turn
        wanted = last.question if is_new else last.answering
        question = next((each for each in state.interrupts if each.id == wanted), None)
        if question:
            asked = mask(interrupts.question_of(question))
            if asker != last.person:
                return tr("graph.waits_for_asker", question=asked)
            _, words = await with_files(self._context, self._source.name)
            try:
                reply = interrupts.reply_to(question, words)
            except ValueError as form:
                return f"{asked}\n\n{form}"
        if is_new:
            request = self._context.request
            continuing = bool(state.next) and resumes("halted" if last.halted else None, request)
            if state.next and not question and not continuing:
                # Drop what an ended turn left, and keep what it finished.
                await self._graph.aupdate_state({"configurable": {"thread_id": self._thread_id}}, None, END)
            answering = question.id if question else None
            before = await self._before(state, carries_on=bool(question) or continuing)
            self._bookmark = Bookmark(self._context.turn, asker, before, answering, continuing)
            self._bookmark.files = file_digests(state.values, self._source.options.files)
            await self._save()
        has_words = self._bookmark.answering or self._bookmark.continuing
        if question:
            await self._stream(Command(resume={question.id: reply}))
        elif not has_words and (is_new or (state.metadata or {}).get("turn") != self._context.turn):
            await self._stream(await self._input(state))
        return None

    async def _before(self, state: StateSnapshot, *, carries_on: bool) -> str:
        """Marks the answer that the state holds already, so that it cannot pass for this turn's."""
        if self._source.output != MESSAGES:
            return self._bookmark.before if carries_on else await self._output_version()
        comes_after_it = self._source.input == MESSAGES and not carries_on
        return "" if comes_after_it else _mark(self._messages(state))

    async def _advance(self) -> str | None:
        for _ in range(MAX_PAUSES):
            state = await self._state()
            if not await self._record_outcomes(state, returned=self._has_run):
                return await self._end(tr("graph.outcome_unknown"))
            if state.next and self._context.budget.seconds_left <= 0:
                await self._context.budget.check()  # each go-ahead may outlast the limit, but no new one
            waiting = interrupts.pauses_in(state, self._source)
            if state.next and not state.interrupts and (self._has_run or self._source.has_breakpoints):
                waiting = [interrupts.breakpoint_at(state, self._source)]
            if waiting:
                actions = [action for pause in waiting for action in pause.actions]
                verdicts = await self._reviews.verdicts(actions)
                if any(verdict.state == "pending" for verdict in verdicts.values()):
                    return None
                if refused := await self._resume(waiting, verdicts):
                    why = refused.state if refused.state in get_args(Refusal) else "other"
                    return await self._end(tr(f"graph.stopped.{why}", note=refused.note))
            elif state.next and not self._has_run and not _at_rest(state):
                await self._stream(None)
            elif state.interrupts:
                question = state.interrupts[0]
                text = f"{self._said(state)}\n\n{interrupts.question_of(question)}"
                return await self._end(text, question.id)
            else:
                result = await self._result(state)
                return await self._end(result or tr("graph.no_answer", graph=self._source.name))
        return await self._end(tr("graph.too_many_pauses", graph=self._source.name, times=MAX_PAUSES))

    async def _resume(self, waiting: list[Pause], verdicts: dict[str, Verdict]) -> Verdict | None:
        """Hand the decisions over. Returns a refusal that the graph has no way to receive."""
        actions = [action for pause in waiting for action in pause.actions]
        for action in actions:
            if verdicts[action.key].state != "approved" and "reject" not in action.allowed:
                return verdicts[action.key]
        self._bookmark.released = {a.key: a.call_id for a in actions if verdicts[a.key].state == "approved"}
        await self._save()
        refusals = {action.key: await self._reviews.release(verdicts[action.key]) for action in actions}
        edited = [a for a in actions if verdicts[a.key].edited and verdicts[a.key].args != a.args]
        vetoed = [[a.call_id, a.args] for a in actions if a.call_id and (refusals[a.key] or a in edited)]
        if vetoed != self._bookmark.vetoed:
            self._bookmark.vetoed = vetoed
            await self._save()
        resume = {}
        for pause in waiting:
            if pause.interrupt:
                decisions = [decision(a, verdicts[a.key], refusals[a.key]) for a in pause.actions]
                resume[pause.interrupt.id] = interrupts.resume_value(pause.interrupt, decisions, self._source)
            elif refusal := refusals[pause.actions[0].key]:
                return refusal
        tools = (tool for action in actions if (tool := self._source.tools.get(action.tool)))
        usual = self._tool_timeout
        timeout = max((trait(tool, "timeout", usual) for tool in tools), default=usual)
        with self._context.budget.letting_finish(timeout) if self._bookmark.released else nullcontext():
            await self._stream(Command(resume=resume) if resume else None)
        return None

    async def _record_outcomes(self, state: StateSnapshot, *, returned: bool) -> bool:
        """Close the approvals that were handed over. False where going on might run one again."""
        results = results_in(state) | self._streamed_results
        return await self._reviews.conclude(self._bookmark.released, results, returned or not state.next)

    async def _keep_results(self) -> None:
        """Ending a turn marks its started calls as unknown, so first note those with a saved result."""
        with suppress(Exception):  # the error that ended the run matters more
            async with asyncio.timeout(KEEP_SECONDS):
                results = results_in(await self._state())
                ended = {key: call for key, call in self._bookmark.released.items() if call in results}
                await self._reviews.conclude(ended, results, went_ahead=False)

    async def _close(self, why: str, *, with_result: bool = False) -> str:
        """No node runs. The next turn clears whatever is left open."""
        if self._bookmark.turn != self._context.turn:
            return why
        state = await self._state()
        known = await self._record_outcomes(state, returned=False)
        self._bookmark.halted = known and why == self._context.budget.reached
        so_far = await self._result(state) if with_result and state.values else ""
        return await self._end("\n\n".join([so_far, why, "" if known else tr("graph.outcome_unknown")]))

    async def _end(self, text: str, question: str | None = None) -> str:
        if (key := self._source.options.files) and not self._context.closing:
            await post_files((await self._state()).values, key, self._bookmark.files, self._context)
        self._bookmark.ending = ending = storable(mask(text.strip()))
        self._bookmark.question = question
        await self._save()
        return ending

    async def _stream(self, given: Any) -> None:
        run = self._context
        if self._bookmark.released:  # a drain between go-ahead and result would leave the outcome unknown
            run = replace(run, control=RunControl())
        self._streamed_results.clear()
        options = {"stream_mode": STREAM_MODES, "context": self._source.context_for(self._context.asker.id)}
        try:
            await stream(self._graph, given, run, self._thread_id, self._watch, **options)
        except (Exception, asyncio.CancelledError):
            if self._bookmark.released:
                await self._keep_results()
            raise
        self._has_run = True
        self._context.config.pop("run_id", None)  # a trace's id names one stream

    def _watch(self, part: Any) -> None:
        """Shows the graph's nodes and text in the reply, and collects its tools' results."""
        if part["type"] == "tasks":
            _show_node(part["data"], self._context.output)
        elif part["type"] == "messages":
            message = part["data"][0]
            streams = self._source.options.stream and self._source.output == MESSAGES
            if isinstance(message, ToolMessage):
                self._streamed_results[message.tool_call_id] = message
            elif isinstance(message, AIMessageChunk) and message.text and streams and not part["ns"]:
                self._context.output.write(message.id or "", message.text)

    async def _input(self, state: StateSnapshot) -> Any:
        key, (earlier, words) = self._source.input, await with_files(self._context, self._source.name)
        if key != MESSAGES:
            return {key: words} if key else words
        kept = [] if isinstance(self._graph.channels.get(MESSAGES), LastValue) else messages_in(state.values)
        # Graphs read the last message as the request, so it has no author's name in front.
        return {MESSAGES: [*missing_results(kept), *earlier, HumanMessage(words)]}

    async def _result(self, state: StateSnapshot) -> str:
        key = self._source.output
        if key == MESSAGES:
            return self._said(state)
        if self._bookmark.before and self._bookmark.before == await self._output_version():
            return ""
        return interrupts.as_text(state.values.get(key) if key else state.values)

    async def _output_version(self) -> str:
        """Changes whenever a node writes the output key, even with the same value."""
        saved = await self._context.saver.aget_tuple(self._config)
        versions = saved.checkpoint["channel_versions"] if saved else {}
        return str(versions.get(self._source.output or "", ""))

    def _said(self, state: StateSnapshot) -> str:
        """The graph's last message, if it is from this turn."""
        messages = self._messages(state)
        if not messages or _mark(messages) == self._bookmark.before:
            return ""
        last = messages[-1]
        # In a team of agents, a worker's report is often a human message under the worker's name.
        reports = last.type == "tool" or bool(last.name)
        return last.text if isinstance(last, AIMessage) or (reports and not state.next) else ""

    def _messages(self, state: StateSnapshot) -> list[AnyMessage]:
        return messages_in(state.values) if self._source.output == MESSAGES else []

    async def _state(self) -> StateSnapshot:
        return await self._graph.aget_state(self._config, subgraphs=True)

    async def _save(self) -> None:
        await self._bookmark.save(self._context.saver, self._thread_id)


def _show_node(task: dict[str, Any], reply: Output) -> None:
    name = task["name"]
    if name.startswith("__") or name.rpartition(".")[2].startswith(("before_", "after_")):
        return  # LangGraph's own nodes, and middleware hooks
    title = name.replace("_", " ").strip()
    reply.step(Step(task["id"], title[:1].upper() + title[1:], _status_of(task)))


def _status_of(task: dict[str, Any]) -> Status:
    if "result" not in task:
        return "in_progress"
    if task["error"] is not None:
        return "error"
    if task["interrupts"]:
        return "pending"
    # A tool node reports a failed or refused call in the results that it ends with.
    written = task["result"].get(MESSAGES)
    messages = written if isinstance(written, list) else [written]
    results = takewhile(lambda message: isinstance(message, ToolMessage), reversed(messages))
    return "error" if any(result.status == "error" for result in results) else "complete"


def _at_rest(state: StateSnapshot) -> bool:
    return all(task.interrupts or task.result is not None for task in state.tasks)


def _mark(messages: list[AnyMessage]) -> str:
    return f"{len(messages)}:{messages[-1].id}" if messages else ""
