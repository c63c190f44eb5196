"""The agent that carries out one step, with the assistant's tools and behind the same gate."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from langchain.agents import create_agent
from langchain.agents.middleware import AgentMiddleware, AgentState, ModelRequest, ModelResponse
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, AnyMessage, SystemMessage, ToolMessage
from langchain_core.tools import BaseTool, ToolException
from langgraph.prebuilt.tool_node import ToolCallRequest

from graphs.assistant import Graph, Middleware, briefing
from graphs.llm.calls import ModelHandler
from graphs.llm.history import findings
from graphs.llm.prompts import clip, shrink_to_fit
from graphs.runtime.arguments import checked
from graphs.runtime.budget import Halt
from graphs.runtime.context import RunContext, current_context
from graphs.runtime.gate import Handler, Result
from graphs.runtime.traits import risk_of, usual_risk
from graphs.task import wording
from graphs.task.actions import Action, action_of, posting, repeated


class ExecutorState(AgentState[Any]):
    record: list[Action]  # of the earlier steps


def build_executor(
    model: BaseChatModel, tools: Sequence[BaseTool], guards: Sequence[Middleware], *, calls: int, tokens: int
) -> Graph:
    middleware: list[Middleware] = [_OneStep(calls, tokens), _NoRepeats(), *guards]
    return create_agent(
        model,
        tools,
        middleware=middleware,
        state_schema=ExecutorState,
        context_schema=RunContext,
        name="executor",
    )


def actions_in(messages: Sequence[AnyMessage]) -> list[Action]:
    return [action for message in messages for action in message.response_metadata.get("actions", ())]


class _OneStep(AgentMiddleware[Any, RunContext]):
    """Keeps a step within its size and its calls. A halt ends it normally, so that its record is kept."""

    def __init__(self, calls: int, tokens: int) -> None:
        self._calls, self._tokens = calls, tokens

    async def awrap_model_call(
        self, request: ModelRequest[RunContext], handler: ModelHandler
    ) -> ModelResponse[Any]:
        context, messages = request.runtime.context, request.messages
        if sum(isinstance(message, AIMessage) for message in messages) >= self._calls:
            return ModelResponse([AIMessage(findings(messages), response_metadata={"gave_up": True})])
        request = request.override(system_message=SystemMessage(f"{wording.EXECUTE}\n{briefing(context)}"))
        try:
            await context.budget.check()
            return await shrink_to_fit(
                self._tokens, lambda size: handler(request.override(messages=_fitted(messages, size // 2)))
            )
        except Halt as halt:
            return ModelResponse([AIMessage(findings(messages), response_metadata={"halted": halt.notice})])


def _fitted(messages: Sequence[AnyMessage], tokens: int) -> list[AnyMessage]:
    results = sum(isinstance(message, ToolMessage) for message in messages)
    return [
        m.model_copy(update={"content": clip(m.text, tokens // results)}) if isinstance(m, ToolMessage) else m
        for m in messages
    ]


class _NoRepeats(AgentMiddleware[Any, RunContext]):
    """Stands before the gate: turns a repeat away, and notes what became of every other action."""

    async def awrap_tool_call(self, request: ToolCallRequest, handler: Handler) -> Result:
        tool, call, info = request.tool, request.tool_call, request.runtime.execution_info
        if tool is None or info is None or usual_risk(tool) == "read":
            return _with_its_posts(await handler(request))
        try:
            args = checked(tool, call["args"])
        except ToolException:
            return await handler(request)  # the gate tells the model what is wrong
        record = [*request.state["record"], *actions_in(request.state["messages"])]
        old = repeated(action_of(tool, args), record)
        if old and not await _only_reads(tool, args):
            return ToolMessage(
                wording.REPEAT.format(label=old["label"], outcome=old["outcome"]),
                name=tool.name,
                tool_call_id=call["id"],
                status="error",
                response_metadata={"actions": [action_of(tool, args, "repeat")]},
            )
        result = await handler(request)
        if not isinstance(result, ToolMessage):
            return result
        metadata = result.response_metadata
        verdict = await current_context().approvals.find(info.task_id) if metadata["recorded"] else None
        if verdict:
            action = action_of(tool, verdict.args, verdict.state, verdict.note)
            # An edit must not leave the model free to ask for its own version again.
            replaced = [action_of(tool, args, "replaced")] if verdict.edited else []
            metadata["actions"] = [action, *replaced]
        elif not await _only_reads(tool, args):
            metadata["actions"] = [action_of(tool, args, metadata["outcome"], result.text)]
        return result


def _with_its_posts(result: Result) -> Result:
    """A chart changes nothing, but it was shared."""
    if isinstance(result, ToolMessage) and result.artifact:
        result.response_metadata["actions"] = [posting(name) for name in result.artifact]
    return result


async def _only_reads(tool: BaseTool, args: dict[str, Any]) -> bool:
    with suppress(Exception):  # the gate reports a tool that cannot judge its arguments
        return await risk_of(tool, args) == "read"
    return False
