"""Calling a model with retries, and making what it returns safe to keep."""

import re
import uuid
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from langchain.agents.middleware import AgentMiddleware, AgentState, ModelRequest, ModelResponse
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, ToolCall, ToolMessage
from langchain_core.tools import BaseTool
from tenacity import AsyncRetrying, RetryCallState, retry_if_exception, stop_after_attempt

from graphs.catalogue import tr
from graphs.llm.history import with_every_call_answered
from graphs.llm.model import is_transient, retry_after
from graphs.llm.schemas import tool_definition
from graphs.llm.written_calls import WHICH_WAS_MEANT, written_call
from graphs.runtime.context import RunContext
from graphs.runtime.gate import BATCH
from graphs.runtime.traits import trait, usual_risk

T = TypeVar("T")
ModelHandler = Callable[[ModelRequest[RunContext]], Awaitable[ModelResponse[Any]]]

ATTEMPTS = 3
LONGEST_WAIT = 30.0
MAX_CALLS_AT_ONCE = 20


async def with_retries(call: Callable[[], Awaitable[T]]) -> T:
    """Retry a model call that failed for a transient reason."""
    retrying = AsyncRetrying(
        retry=retry_if_exception(is_transient), stop=stop_after_attempt(ATTEMPTS), wait=_wait, reraise=True
    )
    async for attempt in retrying:
        with attempt:
            return await call()
    raise AssertionError("tenacity returns or raises")


def _wait(state: RetryCallState) -> float:
    error = state.outcome.exception() if state.outcome else None
    asked = retry_after(error) if error else None
    return min(0.25 * 3**state.attempt_number if asked is None else asked, LONGEST_WAIT)


class ModelCalls(AgentMiddleware[AgentState[Any], RunContext]):
    """Offers the tools that this run may use, retries, and answers malformed calls with an error."""

    def __init__(self) -> None:
        self._schemas: dict[str, tuple[BaseTool, dict[str, Any]]] = {}

    async def awrap_model_call(
        self, request: ModelRequest[RunContext], handler: ModelHandler
    ) -> ModelResponse[Any]:
        context = request.runtime.context
        tools = {t.name: t for t in request.tools if isinstance(t, BaseTool) and offered(t, context)}
        request = request.override(
            messages=with_every_call_answered(
                request.messages, "This call was cut off. Its outcome is unknown."
            ),
            tools=[self._schema(tool) for tool in tools.values()],
        )
        response = await with_retries(lambda: handler(request))
        if (written := written_call(response.result[0])) and written["name"] in tools:
            response = await _confirmed(written, response.result[0].text, request, handler)
        message, *rest = response.result
        assert isinstance(message, AIMessage)
        return ModelResponse([*_repaired(message), *rest], response.structured_response)

    def _schema(self, tool: BaseTool) -> dict[str, Any]:
        # Deriving the schemas anew would be most of the cost of a call.
        if tool.name not in self._schemas or self._schemas[tool.name][0] is not tool:
            self._schemas[tool.name] = (tool, tool_definition(tool))
        return self._schemas[tool.name][1]


def offered(tool: BaseTool, context: RunContext) -> bool:
    if tool.name in context.withheld or not trait(tool, "offered", bool)(context):
        return False
    return not context.reads_only or usual_risk(tool) == "read"


async def _confirmed(
    written: ToolCall, text: str, request: ModelRequest[RunContext], handler: ModelHandler
) -> ModelResponse[Any]:
    """The text may only quote a file or a page, so it is a call only once the model has said so."""
    await request.runtime.context.budget.check()
    asking = request.override(messages=[*request.messages, AIMessage(text), HumanMessage(WHICH_WAS_MEANT)])
    response = await with_retries(lambda: handler(asking))
    if (again := written_call(response.result[0])) and again["name"] == written["name"]:
        return ModelResponse([AIMessage("", tool_calls=[again])])
    return response


def _repaired(message: AIMessage) -> list[BaseMessage]:
    metadata = message.response_metadata
    # Streaming completes cut-off JSON, so such a call looks valid while it is not what was meant.
    cut_off = metadata.get("finish_reason") == "length" or metadata.get("status") == "incomplete"
    if not message.tool_calls and not message.invalid_tool_calls:
        ending = {"content": f"{message.text}\n\n{tr('notice.out_of_room')}"} if cut_off else {}
        return [message.model_copy(update=ending)]
    calls: list[ToolCall] = []
    errors: list[BaseMessage] = []
    for index, raw in enumerate([*message.tool_calls, *message.invalid_tool_calls]):
        unique = raw["id"] and all(call["id"] != raw["id"] for call in calls)
        call = ToolCall(
            name=re.sub(r"[^a-zA-Z0-9_-]", "_", raw["name"] or "unnamed")[:64],
            args=raw["args"] if isinstance(raw["args"], dict) else {},
            id=raw["id"] if unique else f"call_{uuid.uuid4().hex[:24]}",
            type="tool_call",
        )
        calls.append(call)
        if cut_off:
            problem = "the call was cut off. Make it shorter."
        elif not isinstance(raw["args"], dict):
            problem = "the arguments were not valid JSON."
        elif index >= MAX_CALLS_AT_ONCE:
            problem = f"at most {MAX_CALLS_AT_ONCE} calls can be made at once."
        else:
            continue
        errors.append(
            ToolMessage(f"Error: {problem}", tool_call_id=call["id"], name=call["name"], status="error")
        )
    extras = {key: value for key, value in message.additional_kwargs.items() if key != "tool_calls"}
    update = {"tool_calls": calls, "invalid_tool_calls": [], "additional_kwargs": extras}
    batch = {"response_metadata": metadata | {BATCH: uuid.uuid4().hex}}
    return [message.model_copy(update=update | batch), *errors]
