"""The assistant: a tool-using agent, and the root of every built-in turn."""

import operator
from collections.abc import Sequence
from datetime import timedelta
from functools import partial
from typing import Annotated, Any, NotRequired, cast

from langchain.agents import create_agent
from langchain.agents.middleware import AgentMiddleware, AgentState, ModelRequest, ModelResponse
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, AnyMessage, HumanMessage, RemoveMessage, SystemMessage
from langchain_core.tools import BaseTool
from langgraph.graph.message import REMOVE_ALL_MESSAGES
from langgraph.graph.state import CompiledStateGraph
from pydantic import Field

from graphs.briefing import NOTE, shown, system_prompt, with_note
from graphs.catalogue import tr
from graphs.llm.ask import EmptyReply, RefusedReply, ask_text
from graphs.llm.calls import ModelCalls, ModelHandler, offered
from graphs.llm.errors import is_overflow
from graphs.llm.history import findings, redact_last_turn, summarise_history
from graphs.llm.model import shrink_to_fit
from graphs.llm.profiles import profile_of
from graphs.llm.tokens import count_message_tokens
from graphs.llm.tool_search import ToolSearch
from graphs.options import Duration, Options
from graphs.runtime.budget import Halt
from graphs.runtime.context import RunContext
from graphs.runtime.gate import Gate
from graphs.runtime.sizes import Sizes

Graph = CompiledStateGraph[Any, Any, Any, Any]
Middleware = AgentMiddleware[Any, RunContext]

_LAST_STEP = "You can call no more tools. Say what you have so far and what is left."
_NO_SUMMARY = "None could be made, so those messages are lost to you."


class AssistantOptions(Options):
    """[assistant] in sayso.toml."""

    model: str | None = None
    instructions: str = ""
    tool_timeout: Duration = timedelta(seconds=60)
    result_cap: int = Field(default=Sizes.result_characters, ge=1000)
    history_tokens: int = Field(default=Sizes.history_tokens, ge=500)


class AssistantState(AgentState[Any]):
    """The history and, by its name, what each delegated graph keeps for follow-ups."""

    saved: NotRequired[Annotated[dict[str, Any], operator.or_]]


def guards(options: AssistantOptions) -> list[Middleware]:
    """The innermost middleware of every agent that has tools."""
    timeout = options.tool_timeout.total_seconds()
    return [ToolSearch(), ModelCalls(), Gate(timeout=timeout)]


def build_assistant(
    model: BaseChatModel,
    tools: Sequence[BaseTool],
    *,
    outer: Sequence[Middleware] = (),
    inner: Sequence[Middleware],
) -> Graph:
    """`outer` middleware may answer without the model; `inner` ends with the guards."""
    return create_agent(
        model,
        tools,
        middleware=[*outer, Conversation(), *inner],
        state_schema=AssistantState,
        context_schema=RunContext,
    )


def _ending(*paragraphs: str) -> AIMessage:
    return AIMessage("\n\n".join(filter(None, paragraphs)))


class Conversation(AgentMiddleware[AssistantState, RunContext]):
    """Writes the prompt, summarises a long thread, and ends a turn that may not go on."""

    async def awrap_model_call(
        self, request: ModelRequest[RunContext], handler: ModelHandler
    ) -> ModelResponse[Any]:
        context = request.runtime.context
        if context.closing and not context.budget.reached:
            removed = redact_last_turn(request.messages) if context.rejected else []
            return ModelResponse([_ending(context.unfinished, context.closing), *removed])
        try:
            await context.budget.check()
            return await self._answer(request, handler)
        except Halt as halt:
            return ModelResponse([_ending(context.unfinished, findings(request.messages), halt.notice)])

    async def _answer(self, request: ModelRequest[RunContext], handler: ModelHandler) -> ModelResponse[Any]:
        context, history = request.runtime.context, list(request.messages)
        sizes, noted = context.sizes, []
        latest = max(index for index, message in enumerate(history) if isinstance(message, HumanMessage))
        if NOTE not in history[latest].additional_kwargs:
            profile = profile_of(context.model or request.model)
            noted = [with_note(cast(HumanMessage, history[latest]), context, profile)]
            history[latest : latest + 1] = noted
        whole = history
        if len(history) > sizes.history_messages or count_message_tokens(history) > sizes.history_tokens:
            history = await self._summarise(request, history, sizes.history_tokens)
        try:
            response = await self._ask(request, history, handler)
        except Exception as error:
            if not is_overflow(error):
                raise
            history = await self._summarise(request, history, count_message_tokens(history) // 2)
            response = await self._ask(request, history, handler)
        if history is whole:
            return ModelResponse([*noted, *response.result])  # by its id, the request replaces itself
        return ModelResponse([RemoveMessage(id=REMOVE_ALL_MESSAGES), *history, *response.result])

    async def _summarise(
        self, request: ModelRequest[RunContext], history: list[AnyMessage], tokens: int
    ) -> list[AnyMessage]:
        async def summary(messages: list[AnyMessage]) -> str:
            try:
                return await ask_text(request.model, messages)
            except (RefusedReply, EmptyReply):  # or no turn in this thread could be answered again
                await request.runtime.context.output.tell(tr("model.no_summary"))
                return _NO_SUMMARY

        return await shrink_to_fit(tokens, partial(summarise_history, summary, history), floor=500)

    async def _ask(
        self, request: ModelRequest[RunContext], history: list[AnyMessage], handler: ModelHandler
    ) -> ModelResponse[Any]:
        context = request.runtime.context
        profile = profile_of(context.model or request.model)
        tools = {tool.name for tool in request.tools if isinstance(tool, BaseTool) and offered(tool, context)}
        system, messages = system_prompt(context, profile, tools), list(shown(history, context))
        if context.budget.steps_left != 1 or context.budget.limits.steps == 1:
            return await handler(request.override(system_message=system, messages=messages))
        if profile.strong:  # it heeds the words, so the cached start of the prompt can stay
            last = request.override(system_message=system, messages=[*messages, HumanMessage(_LAST_STEP)])
        else:
            system = SystemMessage(f"{system.text}\n{_LAST_STEP}")
            last = request.override(system_message=system, messages=messages, tools=[])
        message = (await handler(last)).result[0]
        context.budget.reached = context.budget.notice()
        text = f"{message.text or findings(history)}\n\n{context.budget.reached}"
        return ModelResponse([AIMessage(text.strip(), id=message.id)])
