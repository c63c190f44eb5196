"""How the assistant hands a turn to another graph: as a tool whose result is the answer."""

import asyncio
import uuid
import zlib
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Annotated, Any

from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse
from langchain.tools import ToolRuntime
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, AnyMessage, BaseMessage, HumanMessage, ToolCall, ToolMessage
from langchain_core.runnables.config import merge_configs, set_config_context
from langchain_core.tools import BaseTool, ToolException, tool
from langgraph.config import get_config
from langgraph.constants import TAG_NOSTREAM
from langgraph.types import Command
from pydantic import Field

from graphs.assistant import AssistantState, Graph
from graphs.catalogue import tr
from graphs.content.attachments import NOTES
from graphs.content.citations import Source, is_on_the_web, with_sources
from graphs.content.tables.rows import quoted
from graphs.llm.calls import ModelHandler
from graphs.llm.errors import explain
from graphs.llm.profiles import profile_of
from graphs.llm.prompts import Language, language_of, shown_in
from graphs.llm.structured import MalformedAnswer
from graphs.llm.tokens import clip
from graphs.options import Options
from graphs.runtime.budget import Halt
from graphs.runtime.context import RunContext, current_context, heard_in
from graphs.runtime.continuation import Ending, resumes
from graphs.runtime.events import Status, Step, report
from graphs.runtime.gate import BATCH
from graphs.runtime.sizes import scaled
from graphs.runtime.traits import Risk, trait
from graphs.text import storable

_RECENT_MESSAGES = 6
_TOKENS_A_MESSAGE = 400
SOURCES = "cited sources"  # a key of `saved` that no tool can be named
HANDED_OVER = "handed_over"  # in a message's metadata: the host's graph that gets the request, and its words
_NO_MORE = "DONE"
_SHOWN = (
    "[The asker gets all of the above as it is, so do not repeat it. If their request asks for more, do that "
    f"now. If not, answer with the one word {_NO_MORE}.]"
)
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
    sources: list[Source]  # all that the thread has cited: the first is its [1]
    continuing: bool  # the last run was halted, and this one carries on from `kept`
    answering: bool = False  # the last run asked a question, and `request` ends with the reply
    may_ask: bool = False  # somebody is there to reply
    words: str = ""  # the asker's own, which `request` may only retell
    files: Sequence[str] = ()  # the attachments that came with the request, or that it names
    private: Sequence[str] = ()  # the names of the thread's private sources
    in_step: bool = False  # a task's step has called the graph


@dataclass(frozen=True)
class Result:
    """What a delegated graph ends with."""

    text: str
    keep: dict[str, Any] = field(default_factory=dict)  # plain JSON only
    sources: Sequence[Source] = ()  # those that the text cites, in order
    asks: bool = False  # the text is a question, and the next message comes back to this graph


def awaited_by(messages: Sequence[AnyMessage], text: str, person: str) -> str | None:
    """The graph whose question these words answer, or whose halted run they continue."""
    name, ended = _ending(messages, person)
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
    **traits: Any,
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
        brief = await _brief(name, storable(request), runtime.state, context)
        state, notice = await _run(graph, start(brief), brief, runtime)
        result = await finish(state, notice is not None)
        await context.links.add(
            (each["url"] for each in result.sources if is_on_the_web(each)), openable=True
        )
        ended = "halted" if notice else "question" if result.asks else "done"
        message = ToolMessage(
            storable(f"{result.text}\n\n{notice or ''}".strip()),
            name=name,
            tool_call_id=runtime.tool_call_id,
            response_metadata={"delegate": name, "ended": ended, "asker": context.asker.id},
        )
        last = {"request": brief.request, "language": brief.language, "ended": ended, "kept": result.keep}
        last |= {"asker": context.asker.id, "files": list(brief.files)}
        saved = {name: last} | (
            {SOURCES: with_sources(brief.sources, result.sources)} if result.sources else {}
        )
        return Command(update={"messages": [message], "saved": saved})

    run.metadata = {"delegate": True, "title": title, "risk": risk, **traits}
    return run


def step_tool(
    name: str,
    graph: Graph,
    *,
    title: str,
    description: str,
    risk: Risk,
    start: Callable[[Brief], Mapping[str, Any]],
    finish: Callable[[Any, bool], Awaitable[Result]],
) -> BaseTool:
    """The same graph for a task's step. It runs within the task's budget, and its result goes to the step."""

    @tool(name, description=description)
    async def run(
        request: Annotated[str, "The whole request"], runtime: ToolRuntime[Any, Any]
    ) -> ToolMessage:
        context, request = runtime.context, storable(request)
        files, private = await _files_in(request, "", context), context.sources.private
        brief = Brief(
            request, language_of(request), "", {}, [], False, files=files, private=private, in_step=True
        )
        state, notice = await _run(graph, start(brief), brief, runtime)
        result = await finish(state, notice is not None)
        await context.links.add(
            (each["url"] for each in result.sources if is_on_the_web(each)), openable=True
        )
        return ToolMessage(storable(result.text), name=name, tool_call_id=runtime.tool_call_id)

    run.metadata = {"delegate": True, "title": title, "risk": risk}
    return run


async def _run(
    graph: Graph, given: Mapping[str, Any], brief: Brief, runtime: ToolRuntime[Any, Any]
) -> tuple[Mapping[str, Any], str | None]:
    try:
        # `given` has the keys that a checkpoint of an earlier release lacks.
        return {**given, **await graph.ainvoke(given, runtime.config, context=runtime.context)}, None
    except Halt as halt:
        notice = halt.notice
    except MalformedAnswer:
        notice = tr("notice.malformed", language=shown_in(brief.language))
    # With no checkpoint id, not even None, the state also has what the halted task's finished siblings wrote.
    latest = {key: value for key, value in runtime.config["configurable"].items() if key != "checkpoint_id"}
    return {**given, **(await graph.aget_state({"configurable": latest})).values}, notice


async def _brief(name: str, request: str, state: Mapping[str, Any], context: RunContext) -> Brief:
    saved = state.get("saved", {})
    last = saved.get(name, {})
    earlier = _before_request(state["messages"])
    language = language_of(context.request or request)
    continuing = last.get("ended") == "halted" and any(
        resumes("halted", w) for w in (request, context.request)
    )
    # Somebody else may have spoken since the question. Then the model passes the reply on.
    is_asked = (
        last.get("ended") == "question" and last.get("asker") == context.asker.id and not context.delegate
    )
    answering = bool(last) and (is_asked or _ending(earlier, context.asker.id) == (name, "question"))
    if continuing:
        request, language = last["request"], last["language"]
    elif answering:
        request, language = f"{last['request']}\n{request}", last["language"]
    said = [m for m in earlier if isinstance(m, HumanMessage | AIMessage) and m.text][-_RECENT_MESSAGES:]
    texts = [f"Sayso: {m.text}" if isinstance(m, AIMessage) else m.text for m in said]
    texts.append(_beside(context.request, state["messages"][len(earlier)]))
    conversation = "\n".join(clip(text, _TOKENS_A_MESSAGE) for text in reversed(texts) if text)
    since = [*takewhile(lambda message: isinstance(message, HumanMessage), reversed(earlier))]
    came_with = "\n".join(message.text for message in [*since, *state["messages"][len(earlier) :]])
    files = [*last.get("files", ())] * answering + await _files_in(request, came_with, context)
    return Brief(
        *(
            request,
            language,
            conversation,
            last.get("kept", {}),
            saved.get(SOURCES, []),
            continuing,
            answering,
        ),
        may_ask=context.attended,
        words=context.request,
        files=list(dict.fromkeys(files)),
        private=context.sources.private,
    )


async def _files_in(request: str, messages: str, context: RunContext) -> list[str]:
    held = await context.attachments.list() if context.attachments.holds(NOTES) else ()
    names = (file.name.removeprefix(NOTES) for file in held if file.name.startswith(NOTES))
    return [name for name in names if name in request or quoted(name)[:-1] in messages]


def _beside(request: str, message: AnyMessage) -> str:
    """What came with the asker's words, such as descriptions of files. The first line has their name."""
    own = {line.strip() for line in request.splitlines()}
    return "\n".join(line for line in message.text.splitlines()[1:] if line.strip() not in own)


def _before_request(messages: Sequence[AnyMessage]) -> Sequence[AnyMessage]:
    return messages[: max((i for i, m in enumerate(messages) if isinstance(m, HumanMessage)), default=0)]


def _ending(messages: Sequence[AnyMessage], person: str) -> tuple[str | None, Ending | None]:
    """Which graph wrote the last answer, and how its run ended. A question is for its requester alone."""
    metadata = next((m.response_metadata for m in reversed(messages) if isinstance(m, AIMessage)), {})
    if metadata.get("ended") == "question" and metadata.get("asker", person) != person:
        return None, None
    return metadata.get("delegate"), metadata.get("ended")


@tool
async def read_source(number: int, runtime: ToolRuntime[Any, Any]) -> str:
    """Read what a numbered source of this thread's reports and plans says."""
    sources = runtime.state.get("saved", {}).get(SOURCES, [])
    if not 1 <= number <= len(sources):
        raise ToolException(f"there is no source {number}: this thread has {len(sources)}.")
    return "{title}\n{url}\n\n{passage}".format_map(sources[number - 1])


read_source.metadata = {"title": tr("tool.read_source"), "risk": "read", "local": True}


def handover_tool(name: str, description: str) -> BaseTool:
    """Ends the assistant's part of a turn. The host's graph of that name then gets the request."""

    @tool(
        name, description=f"{description}\nThis hands the request over: that agent answers it, and you stop."
    )
    async def hand_over(
        request: Annotated[str, "The whole request, with what the agent needs from earlier messages"],
        runtime: ToolRuntime[Any, Any],
    ) -> ToolMessage:
        if current_context().sources.conversations:  # its history is its own, and cannot be checked again
            raise ToolException(
                f"this thread has read other conversations. The asker must write `{name}: …`."
            )
        metadata = {HANDED_OVER: [name, storable(request)]}
        return ToolMessage(
            f"Handed over to {name}.", tool_call_id=runtime.tool_call_id, response_metadata=metadata
        )

    hand_over.metadata = {"risk": "write", "trusted": True, "hands_over": True}
    return hand_over


class Handoff(AgentMiddleware[AssistantState, RunContext]):
    """Starts a graph that a person chose, and posts any graph's result as that graph wrote it."""

    tools = (read_source,)

    async def awrap_model_call(
        self, request: ModelRequest[RunContext], handler: ModelHandler
    ) -> ModelResponse[Any]:
        context = request.runtime.context
        # Offered from the start where a graph may cite sources, so that the list of tools stays the same.
        saved: Any = request.state.get("saved", {})
        if SOURCES not in saved and not _delegates(request) & {"research", "travel"}:
            request = request.override(tools=[each for each in request.tools if each is not read_source])
        latest = [*takewhile(lambda message: isinstance(message, ToolMessage), reversed(request.messages))][
            ::-1
        ]
        if results := [message for message in latest if "delegate" in message.response_metadata]:
            if await _may_go_on(request, results, request.messages[-len(latest) - 1]):
                return await _go_on(request, handler, results)
            return ModelResponse(_posted(results, context.closing))
        if not context.closing:
            for result in (each for each in latest if HANDED_OVER in each.response_metadata):
                handed = {HANDED_OVER: result.response_metadata[HANDED_OVER]}
                return ModelResponse([AIMessage(result.text, response_metadata=handed)])
            if isinstance(request.messages[-1], HumanMessage) and (call := _chosen(request)):
                return ModelResponse([AIMessage("", tool_calls=[call])])
        return await handler(request)


async def _may_go_on(
    request: ModelRequest[RunContext], results: Sequence[AnyMessage], caller: AnyMessage
) -> bool:
    """The request may ask for more than the graph does. After a prefix, only a strong model is asked."""
    context = request.runtime.context
    is_done = all(result.response_metadata["ended"] == "done" for result in results) and not context.closing
    is_asked = BATCH in caller.response_metadata or profile_of(context.model or request.model).strong
    return is_done and (is_asked or await _is_corrected(request))


async def _is_corrected(request: ModelRequest[RunContext]) -> bool:
    context = request.runtime.context
    return bool(context.corrections and await context.corrections.take(context))


async def _go_on(
    request: ModelRequest[RunContext], handler: ModelHandler, results: Sequence[AnyMessage]
) -> ModelResponse[Any]:
    """Let the model do the rest of the request. It cannot rewrite the result, which was checked."""
    context = request.runtime.context
    told = {each.id: each.model_copy(update={"content": f"{each.text}\n\n{_SHOWN}"}) for each in results}
    asking = request.override(messages=[told.get(message.id, message) for message in request.messages])
    try:
        with set_config_context(merge_configs(get_config(), {"tags": [TAG_NOSTREAM]})) as unstreamed:
            response = await asyncio.create_task(_awaited(handler(asking)), context=unstreamed)
    except Exception as error:
        if not (why := explain(error)):
            raise
        return ModelResponse(_posted(results, tr("notice.rest_failed", why=why)))
    reply = next(message for message in reversed(response.result) if isinstance(message, AIMessage))
    before = [message for message in response.result if message is not reply]
    if reply.tool_calls:
        for result in results:
            if context.moderate:
                await context.moderate(result.text)
            await context.output.post(result.text)
        return ModelResponse(_latest_of_each([*response.result, *told.values()]))
    # A small model would only say the result again in its own, unchecked words.
    may_add = profile_of(context.model or request.model).strong or bool(heard_in(before))
    adds = may_add and reply.text.strip(" .\n").upper() != _NO_MORE
    return ModelResponse(
        _latest_of_each([*before, *_posted(results, context.budget.reached or reply.text * adds)])
    )


async def _awaited(response: Awaitable[ModelResponse[Any]]) -> ModelResponse[Any]:
    return await response


def _latest_of_each(messages: Sequence[BaseMessage]) -> list[BaseMessage]:
    """LangGraph replaces a message by its id, but not within a list that starts the history afresh."""
    return list({message.id or id(message): message for message in messages}.values())


def _posted(results: Sequence[AnyMessage], ending: str | None) -> list[BaseMessage]:
    text = "\n\n".join(result.text for result in results)
    if ending and not text.endswith(ending):
        text += f"\n\n{ending}"
    answer = AIMessage(text, response_metadata=dict(results[-1].response_metadata))
    # The same ids, so these replace the results and the history holds the text once.
    return [answer, *(result.model_copy(update={"content": _POSTED}) for result in results)]


def _delegates(request: ModelRequest[RunContext]) -> set[str]:
    tools = (each for each in request.tools if isinstance(each, BaseTool) and trait(each, "delegate"))
    return {each.name for each in tools if each.name not in request.runtime.context.withheld}


def _chosen(request: ModelRequest[RunContext]) -> ToolCall | None:
    context, graphs = request.runtime.context, _delegates(request)
    name = (
        context.delegate
        if context.delegate in graphs
        else awaited_by(request.messages, context.request, context.asker.id)
    )
    if name is None or name not in graphs:
        return None
    call_id = f"call_{uuid.uuid4().hex[:24]}"
    return ToolCall(name=name, args={"request": context.request}, id=call_id, type="tool_call")
