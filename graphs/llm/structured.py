"""Typed answers from a model, on servers with and without JSON schemas or forced tool calls."""

import json
import re
import time
from collections.abc import Sequence
from typing import Any, Literal, TypeVar

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage
from langchain_core.runnables import Runnable, RunnableConfig
from langchain_core.utils.function_calling import convert_to_openai_function
from pydantic import BaseModel, ValidationError

from graphs.llm.ask import EmptyReply, call_model, unstreamed
from graphs.llm.errors import http_status, kind_of
from graphs.llm.model import ChatModel
from graphs.llm.replies import ending_of, json_problem
from graphs.runtime.budget import NOT_A_STEP
from graphs.text import shorten, storable

M = TypeVar("M", bound=BaseModel)
_Method = Literal["json_schema", "tool", "text"]

_METHODS: tuple[_Method, ...] = ("json_schema", "tool", "text")
_CUT_OFF = "it was cut off. Make it shorter."
_ABOUT_THE_METHOD = re.compile(r"format|schema|structured|grammar|json|tool|function", re.IGNORECASE)

REMEMBER_SECONDS = 600


class MalformedAnswer(Exception):
    """The model's answer did not fit the schema, even after it was told why."""


async def ask_structured(
    model: BaseChatModel, schema: type[M], messages: Sequence[BaseMessage], *, is_step: bool = True
) -> M:
    """A call that is no step counts only towards the budget's tokens, cost and time."""
    config: RunnableConfig = {"tags": [*unstreamed()["tags"], *[NOT_A_STEP] * (not is_step)]}
    function = convert_to_openai_function(schema)
    asked = _with_schema(messages, function)
    reply = await _ask(model, function, asked, config)
    try:
        return _parse(reply, schema)
    except MalformedAnswer as problem:
        complaint = f"That answer cannot be used: {problem}\nAnswer again, with the JSON object only."
    repair = [*asked, AIMessage(shorten(_answer_text(reply), 2000) or "(nothing)"), HumanMessage(complaint)]
    return _parse(await _ask(model, function, repair, config), schema)


def _with_schema(messages: Sequence[BaseMessage], function: dict[str, Any]) -> list[BaseMessage]:
    """Some servers ignore a schema, and some enforce it without showing it to the model."""
    shape = json.dumps(function["parameters"], ensure_ascii=False, separators=(",", ":"))
    system = [str(message.text) for message in messages if isinstance(message, SystemMessage)]
    system.append(f"Answer with one JSON object that follows this schema:\n{shape}")
    return [SystemMessage("\n".join(system)), *(m for m in messages if not isinstance(m, SystemMessage))]


async def _ask(
    model: BaseChatModel, function: dict[str, Any], messages: list[BaseMessage], config: RunnableConfig
) -> AIMessage:
    try:
        return await call_model(model, lambda chosen: _by_any_method(chosen, function, messages, config))
    except EmptyReply:
        raise MalformedAnswer("it was empty.") from None


async def _by_any_method(
    model: BaseChatModel, function: dict[str, Any], messages: list[BaseMessage], config: RunnableConfig
) -> AIMessage:
    """Only a refusal that names the method is remembered, for this schema and for a while."""
    known = model.learned.output_methods if isinstance(model, ChatModel) else {}
    first, until = known.get(function["name"], (0, 0))
    position = first if time.monotonic() < until else 0
    is_lacking = True
    while True:
        method = _METHODS[position]
        try:
            reply = await _bound(model, function, method).ainvoke(messages, config)
        except Exception as error:
            if method == _METHODS[-1] or kind_of(error) != "rejected" or http_status(error) not in (400, 422):
                raise
            is_lacking &= bool(_ABOUT_THE_METHOD.search(str(error)))
            position += 1
            continue
        has_calls = reply.tool_calls or reply.invalid_tool_calls
        position += method == "tool" and not has_calls and ending_of(reply) == "complete"
        if is_lacking and position and (position != first or time.monotonic() >= until):
            known[function["name"]] = (position, time.monotonic() + REMEMBER_SECONDS)
        return reply


def _bound(model: BaseChatModel, function: dict[str, Any], method: _Method) -> Runnable[Any, AIMessage]:
    if method == "json_schema":
        named = {"name": function["name"], "schema": function["parameters"], "strict": False}
        return model.bind(response_format={"type": "json_schema", "json_schema": named})
    return model.bind_tools([function], tool_choice=function["name"]) if method == "tool" else model


def _answer_text(reply: AIMessage) -> str:
    if reply.tool_calls:
        return storable(json.dumps(reply.tool_calls[0]["args"], ensure_ascii=False))
    broken = reply.invalid_tool_calls[0]["args"] if reply.invalid_tool_calls else None
    return storable(json.loads(broken) if broken and broken.startswith('"') else broken or reply.text)


def _parse(reply: AIMessage, schema: type[M]) -> M:
    if ending_of(reply) == "cut_off":
        raise MalformedAnswer(_CUT_OFF)
    text = _answer_text(reply).replace("\\u0000", "\\ufffd")
    # Models put code fences and pleasantries around the object.
    text = text if text.lstrip().startswith("{") else text.rpartition("</think>")[2]
    text = text[max(text.find("{"), 0) : text.rfind("}") + 1]
    if problem := json_problem(text):
        raise MalformedAnswer(f"it is not valid JSON ({problem}).")
    try:
        return schema.model_validate_json(text)
    except ValidationError as error:
        problems = (f"{'.'.join(map(str, e['loc'])) or 'the answer'}: {e['msg']}" for e in error.errors()[:5])
        raise MalformedAnswer("; ".join(problems)) from None
