"""A tool that calls `interrupt()` asks a question, which the model passes on.

LangGraph would resume such a tool from its first line, which would run an approved call twice. So the call
ends at the question. In the next turn the model calls the tool anew, through the gate, and `interrupt()` then
returns the person's reply.
"""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, cast

from langchain.agents.middleware import AgentMiddleware
from langchain_core.messages import AIMessage, AnyMessage, HumanMessage, ToolMessage
from langgraph._internal._constants import CONFIG_KEY_SCRATCHPAD
from langgraph.errors import GraphInterrupt
from langgraph.prebuilt.tool_node import ToolCallRequest
from langgraph.types import Interrupt

from bot.extensions.interrupts import plain, question_of, reply_to
from graphs.runtime.context import RunContext
from graphs.runtime.gate import WAITS_FOR, Handler, Result
from graphs.runtime.secrets import mask

_ASKED = "asked"  # in a result's metadata: the call's arguments, its earlier answers and the open question
_ASKS = (
    "It stopped before its end, to ask:\n{question}\n"
    "Put that to the user. When they reply, make the same call again, and it will be given their reply."
)


class ToolQuestions(AgentMiddleware[Any, RunContext]):
    """Stands behind the gate, whose own interrupts it lets through."""

    async def awrap_tool_call(self, request: ToolCallRequest, handler: Handler) -> Result:
        call, answers = request.tool_call, []
        if asked := _last_turns_question(request.state["messages"], call["name"], call["args"]):
            question = Interrupt(asked["value"], response_schema=asked["schema"])
            try:
                answers = [
                    *asked["answers"],
                    reply_to(question, cast(RunContext, request.runtime.context).request),
                ]
            except ValueError as form:
                return _result(request, question, asked["answers"], f"\n{form}")
            _resume_with(request, answers)
        try:
            return await handler(request)
        except GraphInterrupt as raised:
            [question, *_] = raised.args[0]
            if isinstance(question.value, dict) and question.value.keys() == {WAITS_FOR}:
                raise
            return _result(request, question, answers)


def _result(request: ToolCallRequest, question: Interrupt, answers: list[Any], hint: str = "") -> ToolMessage:
    call, value = request.tool_call, json.loads(mask(json.dumps(plain(question.value), ensure_ascii=False)))
    asked = {"args": call["args"], "answers": answers, "value": value, "schema": question.response_schema}
    text = _ASKS.format(question=mask(question_of(question)) + hint)
    return ToolMessage(
        text, name=call["name"], tool_call_id=call["id"], status="error", response_metadata={_ASKED: asked}
    )


def _last_turns_question(
    messages: Sequence[AnyMessage], tool: str, args: dict[str, Any]
) -> dict[str, Any] | None:
    """Only the very next message answers it, and only once."""
    turns_back, after_request = 0, False
    for message in reversed(messages):
        turns_back += after_request and isinstance(message, AIMessage)
        after_request = isinstance(message, HumanMessage)
        asked: dict[str, Any] | None = message.response_metadata.get(_ASKED)
        if isinstance(message, ToolMessage) and message.name == tool and (not asked or asked["args"] == args):
            return asked if turns_back == 1 else None
    return None


def _resume_with(request: ToolCallRequest, answers: list[Any]) -> None:
    """LangGraph takes resume values only as a graph's input, so these go into its private scratchpad."""
    config, left = request.runtime.config, list(answers)

    def next_answer(consume: bool = False) -> Any:
        return (left.pop(0) if consume else left[0]) if left else None

    scratchpad = replace(config["configurable"][CONFIG_KEY_SCRATCHPAD], get_null_resume=next_answer)
    # In place, because the tool is run with this very config, which is this call's alone.
    config["configurable"] = {**config["configurable"], CONFIG_KEY_SCRATCHPAD: scratchpad}
