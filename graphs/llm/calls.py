"""An agent's model calls: which tools are offered, and what of a reply may run."""

import uuid
from collections.abc import Awaitable, Callable
from typing import Any

from langchain.agents.middleware import AgentMiddleware, AgentState, ModelRequest, ModelResponse
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, ToolCall, ToolMessage
from langchain_core.tools import BaseTool
from langgraph.config import get_config

from graphs.catalogue import tr
from graphs.llm.ask import call_model
from graphs.llm.history import with_every_call_answered
from graphs.llm.profiles import profile_of
from graphs.llm.replies import CALL_ERRORS, ending_of, new_call_id, valid_name
from graphs.llm.schemas import tool_definition
from graphs.llm.written_calls import WHICH_WAS_MEANT, written_call
from graphs.runtime.context import RunContext
from graphs.runtime.gate import BATCH
from graphs.runtime.traits import trait, usual_risk

ModelHandler = Callable[[ModelRequest[RunContext]], Awaitable[ModelResponse[Any]]]

MAX_CALLS_AT_ONCE = 100


class ModelCalls(AgentMiddleware[AgentState[Any], RunContext]):
    """Offers the tools that this run may use, calls the model, and answers malformed calls with an error."""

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
        reply, model = await _reply_to(request, handler)
        if not profile_of(model).strong and (written := written_call(reply)) and written["name"] in tools:
            reply = await _confirmed(written, reply.text, request, handler)
        if ending_of(reply) == "cut_off":
            reply = await _owned_up(reply, context)
        return ModelResponse(_with_errors(reply))

    def _schema(self, tool: BaseTool) -> dict[str, Any]:
        # Deriving the schemas anew would be most of the cost of a call.
        if tool.name not in self._schemas or self._schemas[tool.name][0] is not tool:
            self._schemas[tool.name] = (tool, tool_definition(tool))
        return self._schemas[tool.name][1]


def offered(tool: BaseTool, context: RunContext) -> bool:
    if tool.name in context.withheld or not trait(tool, "offered", bool)(context):
        return False
    return not context.reads_only or usual_risk(tool) == "read"


async def _reply_to(
    request: ModelRequest[RunContext], handler: ModelHandler
) -> tuple[AIMessage, BaseChatModel]:
    """The reply, and the model that gave it."""
    asked: list[BaseChatModel] = []

    async def call(model: BaseChatModel) -> AIMessage:
        asked.append(model)
        reply = (await handler(request.override(model=model))).result[0]
        assert isinstance(reply, AIMessage)
        return reply

    return await call_model(request.model, call), asked[-1]


async def _confirmed(
    written: ToolCall, text: str, request: ModelRequest[RunContext], handler: ModelHandler
) -> AIMessage:
    """The text may only quote a file or a page, so it is a call only once the model has said so."""
    asking = request.override(messages=[*request.messages, AIMessage(text), HumanMessage(WHICH_WAS_MEANT)])
    reply, _ = await _reply_to(asking, handler)
    if (again := written_call(reply)) and again["name"] == written["name"]:
        return AIMessage("", tool_calls=[again])
    return reply


async def _owned_up(reply: AIMessage, context: RunContext) -> AIMessage:
    """Tells the person of a reply that was cut off. They do not see a delegated graph's replies."""
    if reply.invalid_tool_calls:
        await context.output.tell(tr("model.calls_cut_off"))
        return reply
    if "|" in get_config().get("metadata", {}).get("langgraph_checkpoint_ns", ""):
        await context.output.tell(tr("model.cut_short"))
    return reply.model_copy(update={"content": f"{reply.text}\n\n{tr('notice.out_of_room')}".lstrip("\n")})


def _with_errors(reply: AIMessage) -> list[BaseMessage]:
    """The reply as any server takes it back, and an error result for each call that must not run."""
    if not reply.tool_calls and not reply.invalid_tool_calls:
        return [reply]
    metadata: dict[str, Any] = reply.response_metadata | {BATCH: uuid.uuid4().hex}
    problems = metadata.pop(CALL_ERRORS, {})
    calls: list[ToolCall] = []
    errors: list[BaseMessage] = []
    for index, raw in enumerate([*reply.tool_calls, *reply.invalid_tool_calls]):
        unique = raw["id"] and all(call["id"] != raw["id"] for call in calls)
        call = ToolCall(
            name=valid_name(raw["name"]),
            args=raw["args"] if isinstance(raw["args"], dict) else {},
            id=raw["id"] if unique else new_call_id(),
            type="tool_call",
        )
        calls.append(call)
        if not isinstance(raw["args"], dict):
            problem = problems.get(raw["id"], "the arguments were not valid JSON.")
        elif index >= MAX_CALLS_AT_ONCE:
            problem = f"at most {MAX_CALLS_AT_ONCE} calls can be made at once."
        else:
            continue
        errors.append(
            ToolMessage(f"Error: {problem}", tool_call_id=call["id"], name=call["name"], status="error")
        )
    update = {"tool_calls": calls, "invalid_tool_calls": [], "response_metadata": metadata}
    return [reply.model_copy(update=update), *errors]
