"""Typed answers from a model, on servers with and without JSON schemas or forced tool calls."""

import json
import weakref
from collections.abc import Sequence
from typing import Any, Literal, TypeVar

import openai
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage
from langchain_core.runnables import Runnable
from langchain_core.utils.function_calling import convert_to_openai_function
from pydantic import BaseModel, ValidationError

from graphs.llm.model import is_overflow
from graphs.llm.prompts import ask
from graphs.text import shorten, storable

M = TypeVar("M", bound=BaseModel)
_Method = Literal["json_schema", "tool", "text"]

_METHODS: tuple[_Method, ...] = ("json_schema", "tool", "text")
_CUT_OFF = "it was cut off. Make it shorter."

_known_methods: dict[int, _Method] = {}  # by the model's id, because models cannot be hashed


class MalformedAnswer(Exception):
    """The model's answer did not fit the schema, even after it was told why."""


async def ask_structured(model: BaseChatModel, schema: type[M], messages: Sequence[BaseMessage]) -> M:
    function = convert_to_openai_function(schema)
    asked = _with_schema(messages, function)
    reply = await _ask(model, function, asked)
    try:
        return _parse(reply, schema)
    except MalformedAnswer as problem:
        complaint = f"That answer cannot be used: {problem}\nAnswer again, with the JSON object only."
    repair = [*asked, AIMessage(shorten(_answer_text(reply), 2000) or "(nothing)"), HumanMessage(complaint)]
    return _parse(await _ask(model, function, repair), schema)


def _with_schema(messages: Sequence[BaseMessage], function: dict[str, Any]) -> list[BaseMessage]:
    """Some servers ignore a schema, and some enforce it without showing it to the model."""
    shape = json.dumps(function["parameters"], ensure_ascii=False, separators=(",", ":"))
    system = [str(message.text) for message in messages if isinstance(message, SystemMessage)]
    system.append(f"Answer with one JSON object that follows this schema:\n{shape}")
    return [SystemMessage("\n".join(system)), *(m for m in messages if not isinstance(m, SystemMessage))]


async def _ask(model: BaseChatModel, function: dict[str, Any], messages: list[BaseMessage]) -> AIMessage:
    method = _known_methods.get(id(model), _METHODS[0])
    while True:
        try:
            reply = await ask(_bound(model, function, method), messages)
        except openai.LengthFinishReasonError:
            return AIMessage("", response_metadata={"finish_reason": "length"})
        except (openai.BadRequestError, openai.UnprocessableEntityError) as error:
            if method == _METHODS[-1] or is_overflow(error):
                raise
            method = _METHODS[_METHODS.index(method) + 1]
        else:
            ignored = method == "tool" and not reply.tool_calls and not reply.invalid_tool_calls
            _remember(model, "text" if ignored else method)
            return reply


def _bound(model: BaseChatModel, function: dict[str, Any], method: _Method) -> Runnable[Any, AIMessage]:
    if method == "json_schema":
        named = {"name": function["name"], "schema": function["parameters"], "strict": False}
        return model.bind(response_format={"type": "json_schema", "json_schema": named})
    return model.bind_tools([function], tool_choice=function["name"]) if method == "tool" else model


def _remember(model: BaseChatModel, method: _Method) -> None:
    if id(model) not in _known_methods:
        weakref.finalize(model, _known_methods.pop, id(model))
    _known_methods[id(model)] = method


def _answer_text(reply: AIMessage) -> str:
    if reply.tool_calls:
        return storable(json.dumps(reply.tool_calls[0]["args"], ensure_ascii=False))
    broken = reply.invalid_tool_calls[0]["args"] if reply.invalid_tool_calls else None
    return storable(broken or reply.text.rpartition("</think>")[2])


def _parse(reply: AIMessage, schema: type[M]) -> M:
    metadata = reply.response_metadata
    if metadata.get("finish_reason") == "length" or metadata.get("status") == "incomplete":
        raise MalformedAnswer(_CUT_OFF)
    text = _answer_text(reply).replace("\\u0000", "\\ufffd")
    try:
        # Models put code fences and pleasantries around the object.
        return schema.model_validate_json(text[max(text.find("{"), 0) : text.rfind("}") + 1])
    except ValidationError as error:
        problems = (f"{'.'.join(map(str, e['loc'])) or 'the answer'}: {e['msg']}" for e in error.errors()[:5])
        raise MalformedAnswer("; ".join(problems)) from None
