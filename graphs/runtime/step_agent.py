"""An agent that does one step of a graph's work, with the assistant's tools and behind the same gate."""

from collections.abc import Callable, Sequence
from typing import Any

from langchain.agents import create_agent
from langchain.agents.middleware import AgentMiddleware, AgentState, ModelRequest, ModelResponse
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, AnyMessage, SystemMessage, ToolMessage
from langchain_core.tools import BaseTool

from graphs.assistant import Graph, Middleware
from graphs.llm.calls import ModelHandler
from graphs.llm.history import findings
from graphs.llm.model import shrink_to_fit
from graphs.llm.prompts import briefing
from graphs.llm.tokens import clip, count_message_tokens, count_tokens, fair_shares
from graphs.runtime.budget import Halt
from graphs.runtime.context import RunContext
from graphs.runtime.steering import Steering

_CUT = "\n[Cut short, to fit your window.]"


def build_step_agent(
    model: BaseChatModel,
    tools: Sequence[BaseTool],
    inner: Sequence[Middleware],
    *,
    instructions: str,
    calls: int,
    tokens: Callable[[], int],
    state: type[AgentState[Any]] = AgentState,
) -> Graph:
    """`inner` ends with the guards. The last message's metadata says if it "gave_up" or was "halted"."""
    return create_agent(
        model,
        tools,
        middleware=[_OneStep(instructions, calls, tokens), Steering(), *inner],
        state_schema=state,
        context_schema=RunContext,
        name="executor",
    )


class _OneStep(AgentMiddleware[Any, RunContext]):
    """Keeps a step within its size and its calls. A halt ends it normally, so that its record is kept."""

    def __init__(self, instructions: str, calls: int, tokens: Callable[[], int]) -> None:
        self._instructions, self._calls, self._tokens = instructions, calls, tokens

    async def awrap_model_call(
        self, request: ModelRequest[RunContext], handler: ModelHandler
    ) -> ModelResponse[Any]:
        context, messages = request.runtime.context, request.messages
        if sum(isinstance(message, AIMessage) for message in messages) >= self._calls:
            return ModelResponse([AIMessage(findings(messages), response_metadata={"gave_up": True})])
        request = request.override(system_message=SystemMessage(f"{self._instructions}\n{briefing(context)}"))
        try:
            await context.budget.check()
            return await shrink_to_fit(
                self._tokens(), lambda size: handler(request.override(messages=_fitted(messages, size)))
            )
        except Halt as halt:
            return ModelResponse([AIMessage(findings(messages), response_metadata={"halted": halt.notice})])


def _fitted(messages: Sequence[AnyMessage], size: int) -> list[AnyMessage]:
    """The results share the room that the other messages leave."""
    others = count_message_tokens(each for each in messages if not isinstance(each, ToolMessage))
    sizes = [count_tokens(each.text) * isinstance(each, ToolMessage) for each in messages]
    shares = fair_shares(sizes, max(size - others, size // 2))
    return [
        message
        if tokens <= share
        else message.model_copy(update={"content": clip(message.text, share) + _CUT})
        for message, tokens, share in zip(messages, sizes, shares, strict=True)
    ]
