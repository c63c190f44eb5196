"""How the assistant hands a turn to another graph: as a tool whose result is the answer."""

import uuid
import zlib
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Annotated, Any

from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse
from langchain.tools import ToolRuntime
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, AnyMessage, HumanMessage, ToolCall, ToolMessage
from langchain_core.tools import BaseTool, ToolException, tool
from langgraph.types import Command
from pydantic import Field

from graphs.assistant import AssistantState, Graph
from graphs.catalogue import tr
from graphs.content.citations import Source
from graphs.llm.calls import ModelHandler, offered
from graphs.llm.profiles import profile_of
from graphs.llm.prompts import Language, language_of
from graphs.llm.structured import MalformedAnswer
from graphs.llm.tokens import clip
from graphs.options import Options
from graphs.runtime.budget import Halt
from graphs.runtime.context import RunContext, current_context
from graphs.runtime.continuation import Ending, resumes
from graphs.runtime.events import Status, Step, report
from graphs.runtime.sizes import scaled
from graphs.runtime.traits import Risk, trait
from graphs.text import storable

_RECENT_MESSAGES = 6
_TOKENS_A_MESSAGE = 400
SOURCES = "cited sources"  # a key of `saved` that no tool can be named
_POSTED = "The result was posted as the next message."


class DelegateOptions(Options):
    """The keys that [research], [task] and [travel] share."""

    model: str | None = None
    prompt_tokens: int = Field(default=16_000, ge=2000)

    def prompt_size(self, model: BaseChatModel) -> int:
        """What the host has set, or else what suits the model that is called in this run."""
        if "prompt_tokens" in self.model_fields_set:
            return self.prompt_tokens
        context = current_context()
        return scaled(
            self.prompt_tokens, profile_of(context.model or model), context.budget.limits.tokens, calls=8
        )


@dataclass(frozen=True)
class Brief:
    """What a delegated graph starts from."""

    request: str  # after "continue", the first request; after a question, that request and the reply
    language: Language
    conversation: str  # what came with the request, and the last few messages before it, newest first
    kept: dict[str, Any]  # Result.keep of this graph's last run in the thread
    sources: list[Source]  # those of the thread's last answer that cited any
    continuing: bool  # the last run was halted, and this one carries on from `kept`


@dataclass(frozen=True)
class Result:
    """What a delegated graph ends with."""

    text: str
    keep: dict[str, Any] = field(default_factory=dict)  # plain JSON only
    sources: Sequence[Source] = ()  # those that the text cites, in order
    asks: bool = False  # the text is a question, and the next message comes back to this graph


def awaited_by(messages: Sequence[AnyMessage], text: str) -> str | None:
    """The graph whose question these words answer, or whose halted run they continue."""
    name, ended = _ending(messages)
    return name if resumes(ended, text) else None


def show_line(graph: str, request: str, key: str, title: str, status: Status) -> None:
    """A line of a graph's progress, with an id that a resumed run arrives at too."""
    report(Step(f"{graph}:{zlib.crc32(request.encode())}:{zlib.crc32(key.encode())}", title, status))


def delegate_tool(
    name: str,
    graph: Graph,
    *,
    title: str,
    description: str,
    risk: Risk,
    start: Callable[[Brief], Mapping[str, Any]],
    finish: Callable[[Any, bool], Awaitable[Result]],
) -> BaseTool:
    """`start` makes the graph's input. `finish(state, halted)` makes the result, without a model.

    The graph is compiled without a checkpointer of its own, and its nodes let Halt through.
    """

    @tool(name, description=description)
    async def run(
        request: Annotated[str, "The whole request, in the asker's language"],
        runtime: ToolRuntime[Any, Any],
    ) -> Command[Any]:
        context = runtime.context
        context.budget.enter(name)
        brief = _brief(name, storable(request), runtime.state, context)
        state, notice = await _run(graph, start(brief), brief, runtime)
        result = await finish(state, notice is not None)
        await context.links.add((each["url"] for each in result.sources), openable=True)
        ended = "halted" if notice else "question" if result.asks else "done"
        message = ToolMessage(
            storable(f"{result.text}\n\n{notice or ''}".strip()),
            name=name,
            tool_call_id=runtime.tool_call_id,
            response_metadata={"delegate": name, "ended": ended},
        )
        last = {"request": brief.request, "language": brief.language, "ended": ended, "kept": result.keep}
        saved = {name: last} | ({SOURCES: list(result.sources)} if result.sources else {})
        return Command(update={"messages": [message], "saved": saved})

    run.metadata = {"delegate": True, "title": title, "risk": risk}
    return run


async def _run(
    graph: Graph, given: Mapping[str, Any], brief: Brief, runtime: ToolRuntime[Any, Any]
) -> tuple[Mapping[str, Any], str | None]:
    try:
        return await graph.ainvoke(given, runtime.config, context=runtime.context), None
    except Halt as halt:
        notice = halt.notice
    except MalformedAnswer:
        notice = tr("notice.malformed", language=brief.language)
    # With no checkpoint id, not even None, the state also has what the halted task's finished siblings wrote.
    latest = {key: value for key, value in runtime.config["configurable"].items() if key != "checkpoint_id"}
    return {**given, **(await graph.aget_state({"configurable": latest})).values}, notice


def _brief(name: str, request: str, state: Mapping[str, Any], context: RunContext) -> Brief:
    saved = state.get("saved", {})
    last = saved.get(name, {})
    earlier = _before_request(state["messages"])
    language = language_of(context.request or request)
    continuing = last.get("ended") == "halted" and any(
        resumes("halted", w) for w in (request, context.request)
    )
    if continuing:
        request, language = last["request"], last["language"]
    elif last and _ending(earlier) == (name, "question"):
        request, language = f"{last['request']}\n{request}", last["language"]
    said = [m for m in earlier if isinstance(m, HumanMessage | AIMessage) and m.text][-_RECENT_MESSAGES:]
    texts = [f"Sayso: {m.text}" if isinstance(m, AIMessage) else m.text for m in said]
    texts.append(_beside(context.request, state["messages"][len(earlier)]))
    conversation = "\n".join(clip(text, _TOKENS_A_MESSAGE) for text in reversed(texts) if text)
    return Brief(request, language, conversation, last.get("kept", {}), saved.get(SOURCES, []), continuing)


def _beside(request: str, message: AnyMessage) -> str:
    """What came with the asker's words, such as descriptions of files. The first line has their name."""
    own = {line.strip() for line in request.splitlines()}
    return "\n".join(line for line in message.text.splitlines()[1:] if line.strip() not in own)


def _before_request(messages: Sequence[AnyMessage]) -> Sequence[AnyMessage]:
    return messages[: max((i for i, m in enumerate(messages) if isinstance(m, HumanMessage)), default=0)]


def _ending(messages: Sequence[AnyMessage]) -> tuple[str | None, Ending | None]:
    """Which graph wrote the last answer, and how its run ended."""
    metadata = next((m.response_metadata for m in reversed(messages) if isinstance(m, AIMessage)), {})
    return metadata.get("delegate"), metadata.get("ended")


@tool
async def read_source(number: int, runtime: ToolRuntime[Any, Any]) -> str:
    """Read what a numbered source of the last report or plan says."""
    sources = runtime.state.get("saved", {}).get(SOURCES, [])
    if not 1 <= number <= len(sources):
        raise ToolException(f"there is no source {number}: the last answer with sources has {len(sources)}.")
    return "{title}\n{url}\n\n{passage}".format_map(sources[number - 1])


read_source.metadata = {"title": tr("tool.read_source"), "risk": "read"}


class Handoff(AgentMiddleware[AssistantState, RunContext]):
    """Starts a graph that a person chose, and posts any graph's result, without asking the model."""

    tools = (read_source,)

    async def awrap_model_call(
        self, request: ModelRequest[RunContext], handler: ModelHandler
    ) -> ModelResponse[Any]:
        context = request.runtime.context
        latest = takewhile(lambda message: isinstance(message, ToolMessage), reversed(request.messages))
        if results := [message for message in latest if "delegate" in message.response_metadata][::-1]:
            return _posted(results, context.closing)
        turn_begins = isinstance(request.messages[-1], HumanMessage) and not context.closing
        if turn_begins and (call := _chosen(request)):
            return ModelResponse([AIMessage("", tool_calls=[call])])
        saved: Any = request.state.get("saved", {})
        if SOURCES not in saved:
            request = request.override(tools=[each for each in request.tools if each is not read_source])
        return await handler(request)


def _posted(results: Sequence[AnyMessage], closing: str | None) -> ModelResponse[Any]:
    text = "\n\n".join(result.text for result in results)
    if closing and not text.endswith(closing):
        text += f"\n\n{closing}"
    answer = AIMessage(text, response_metadata=dict(results[-1].response_metadata))
    # The same ids, so these replace the results and the history holds the text once.
    return ModelResponse([answer, *(result.model_copy(update={"content": _POSTED}) for result in results)])


def _chosen(request: ModelRequest[RunContext]) -> ToolCall | None:
    context = request.runtime.context
    graphs = {
        each.name
        for each in request.tools
        if isinstance(each, BaseTool) and trait(each, "delegate") and offered(each, context)
    }
    name = context.delegate if context.delegate in graphs else awaited_by(request.messages, context.request)
    if name is None or name not in graphs:
        return None
    call_id = f"call_{uuid.uuid4().hex[:24]}"
    return ToolCall(name=name, args={"request": context.request}, id=call_id, type="tool_call")
