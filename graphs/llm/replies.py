"""The one form in which a reply leaves this package: how it ended, and calls that parsed strictly."""

import json
import math
import re
import uuid
from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Literal, cast

from langchain_core.messages import AIMessage, AIMessageChunk, BaseMessage
from langchain_core.messages.ai import UsageMetadata
from langchain_core.messages.tool import tool_call_chunk

Ending = Literal["complete", "cut_off", "refused", "empty"]

# Keys of a stored message's response_metadata.
ENDING = "ending"
MADE_BY = "made_by"
CALL_ERRORS = "call_errors"  # by the id of each call in invalid_tool_calls
# The key in additional_kwargs of what the server wants back. Plain JSON, for the checkpoint's sake.
REPLAY = "replay"

CUT_OFF_CALL = "the call was cut off. Make it shorter."


@dataclass
class RawCall:
    """A tool call as the server wrote it."""

    id: str = ""
    name: str = ""
    arguments: str = ""
    signature: Any = None  # what the server wants back with this call


@dataclass
class Draft:
    """All of a reply but its text, as a provider has read it so far."""

    calls: list[RawCall] = field(default_factory=list)
    finish_reason: str | None = None  # in the server's words
    ending: Ending | None = None  # None until the server has said that the reply is over
    usage: UsageMetadata | None = None  # each report replaces the last, since servers count cumulatively
    replay: dict[str, Any] = field(default_factory=dict)
    written: int = 0  # characters of text
    unshown: int = 0  # characters of reasoning and arguments

    def count(self, read: int, written: int, cached: int | None = 0, stored: int | None = 0) -> None:
        """`read` includes the tokens that were read from the cache, and those stored in it."""
        self.usage = UsageMetadata(
            input_tokens=read,
            output_tokens=written,
            total_tokens=read + written,
            input_token_details={"cache_read": cached or 0, "cache_creation": stored or 0},
        )

    def keep_block(self, block: dict[str, Any]) -> None:
        """A block of reasoning, and its place among the text and the calls."""
        place = {"text": self.written, "calls": len(self.calls)}
        self.replay.setdefault("blocks", []).append({"block": block, **place})

    def last_chunk(self, text: str, *, has_text: bool, made_by: str) -> AIMessageChunk:
        ending = self.ending or "cut_off"
        if ending == "complete" and not has_text and not self.calls:
            ending = "empty"
        chunks, errors, signatures = [], {}, {}
        taken: set[str] = set()
        for index, call in enumerate(self.calls if ending in ("complete", "cut_off") else ()):
            call_id = call.id if call.id and call.id not in taken else new_call_id()
            taken.add(call_id)
            arguments = call.arguments.strip() or "{}"
            if problem := CUT_OFF_CALL if ending == "cut_off" else _problem_with(arguments):
                # As a JSON string: LangChain would repair anything else into a call that looks valid.
                errors[call_id], arguments = problem, json.dumps(arguments)
            if call.signature:
                signatures[call_id] = call.signature
            chunks.append(
                tool_call_chunk(name=valid_name(call.name), args=arguments, id=call_id, index=index)
            )
        replay = self.replay | ({"calls": signatures} if signatures else {})
        metadata: dict[str, Any] = {ENDING: ending, MADE_BY: made_by, "finish_reason": self.finish_reason}
        return AIMessageChunk(
            content=text,
            tool_call_chunks=chunks,
            additional_kwargs={REPLAY: replay} if replay else {},
            response_metadata=metadata | ({CALL_ERRORS: errors} if errors else {}),
            usage_metadata=self.usage,
            chunk_position="last",
        )


def ending_of(message: BaseMessage) -> Ending:
    """A message that code or another kind of model made does not say, so it goes by its content."""
    has_calls = isinstance(message, AIMessage) and (message.tool_calls or message.invalid_tool_calls)
    usual = "complete" if has_calls or message.text.strip() else "empty"
    return cast(Ending, message.response_metadata.get(ENDING, usual))


def new_call_id() -> str:
    return f"call_{uuid.uuid4().hex[:24]}"


def valid_name(name: str | None) -> str:
    """Servers refuse a history in which a call's name has other characters."""
    return re.sub(r"[^a-zA-Z0-9_-]", "_", name or "unnamed")[:64]


def _finite(literal: str) -> float:
    if not math.isfinite(number := float(literal)):
        raise ValueError(f"{literal[:20]} is not a finite number")
    return number


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(members := dict(pairs)) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the key {key[:40]!r} is given twice")
    return members


STRICT_JSON = json.JSONDecoder(
    parse_float=_finite, parse_constant=_finite, object_pairs_hook=_without_repeats
)


def json_problem(text: str) -> str | None:
    """Why the text is not exactly one JSON object."""
    try:
        return None if isinstance(STRICT_JSON.decode(text), dict) else "they must be one object"
    except ValueError as error:
        return str(error)
    except RecursionError:
        return "nested too deeply"


def _problem_with(arguments: str) -> str | None:
    if not (problem := json_problem(arguments)):
        return None
    return (
        f"the arguments were not valid JSON ({problem}). Nothing ran. "
        "Make the call again, with quotation marks and line breaks inside strings escaped."
    )
