"""Translates a history for the model that is about to read it. What is stored never changes."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, ToolCall, ToolMessage

from graphs.llm.replies import MADE_BY, REPLAY, valid_name

# What Gemini takes in place of a signature, on a call that it did not make.
UNSIGNED = "skip_thought_signature_validator"

_PORTABLE_ID = re.compile(r"[a-zA-Z0-9_-]{1,40}")
_GO_ON = "(Go on.)"
_NOTHING = "(empty)"


def portable(messages: Sequence[BaseMessage], reader: str | None) -> list[BaseMessage]:
    """Replies as text and calls, with no empty one. Only `reader`'s own keep what their server wants back."""
    result: list[BaseMessage] = []
    used: set[str] = set()
    renamed: dict[str, str] = {}
    for message in messages:
        if isinstance(message, ToolMessage):
            if (call_id := renamed.get(message.tool_call_id, message.tool_call_id)) != message.tool_call_id:
                message = message.model_copy(update={"tool_call_id": call_id})
            result.append(message)
        elif not isinstance(message, AIMessage):
            result.append(message)
        elif message.tool_calls or message.text.strip():
            is_own = reader is not None and message.response_metadata.get(MADE_BY) == reader
            ids = [call["id"] or "" for call in message.tool_calls]
            renamed = {each: _usable_id(each, used, is_own=is_own) for each in ids}
            result.append(_plain(message, renamed, is_own=is_own))
    return result


def _usable_id(call_id: str, used: set[str], *, is_own: bool) -> str:
    """Some servers number each reply's calls from 0, or write ids that others refuse."""
    while call_id in used or not (is_own or _PORTABLE_ID.fullmatch(call_id)):
        call_id = f"call_{hashlib.sha256(f'{len(used)} {call_id!r}'.encode()).hexdigest()[:24]}"
    used.add(call_id)
    return call_id


def _plain(message: AIMessage, ids: dict[str, str], *, is_own: bool) -> AIMessage:
    replay = dict(replay_of(message)) if is_own else {}
    if "calls" in replay:
        replay["calls"] = {ids[old]: signed for old, signed in replay["calls"].items() if old in ids}
    calls = [
        ToolCall(name=valid_name(call["name"]), args=call["args"], id=ids[call["id"] or ""], type="tool_call")
        for call in message.tool_calls
    ]
    text = str(message.text) if message.text.strip() else ""
    kept = {REPLAY: replay} if replay else {}
    bare: dict[str, Any] = {"invalid_tool_calls": [], "response_metadata": {}, "name": None}
    return message.model_copy(
        update={"content": text, "tool_calls": calls, "additional_kwargs": kept, **bare}
    )


def replay_of(message: BaseMessage) -> dict[str, Any]:
    kept: dict[str, Any] = message.additional_kwargs.get(REPLAY, {})
    return kept


def in_turns(messages: Sequence[BaseMessage]) -> list[BaseMessage]:
    """For servers where each reply must follow a person or a result, and no message may be blank."""
    result: list[BaseMessage] = []
    for message in messages:
        if message.type == "ai" and (not result or result[-1].type in ("ai", "system")):
            result.append(HumanMessage(_GO_ON))
        if (
            message.type in ("human", "tool")
            and isinstance(message.content, str)
            and not message.text.strip()
        ):
            message = message.model_copy(update={"content": _NOTHING})
        result.append(message)
    return [*result, HumanMessage(_GO_ON)] if result and result[-1].type == "ai" else result


def parts_in_order(message: AIMessage) -> Iterator[tuple[str, Any]]:
    """A reply's "text", each "call" and each "block" of reasoning, in the order they were written."""
    text, calls = str(message.text), message.tool_calls
    end = {"text": len(text), "calls": len(calls)}
    # Servers refuse reasoning that nothing follows.
    blocks = [b for b in replay_of(message).get("blocks", ()) if any(b[key] < end[key] for key in end)]
    start = {"text": 0, "calls": 0}
    for place in [*blocks, end]:
        if (piece := text[start["text"] : place["text"]]).strip():
            yield "text", piece
        yield from (("call", call) for call in calls[start["calls"] : place["calls"]])
        if place is not end:
            yield "block", place["block"]
        start = place
