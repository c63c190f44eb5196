"""OpenAI's Chat Completions, as OpenAI and the many servers that imitate it speak it."""

import json
from collections.abc import AsyncGenerator
from typing import Any

from langchain_core.exceptions import ModelAPIError

from graphs.llm.outgoing import UNSIGNED, replay_of
from graphs.llm.providers.base import CACHE_MARK, Prompt
from graphs.llm.providers.openai_client import OpenAIClient
from graphs.llm.replies import Draft, Ending, RawCall, json_problem
from graphs.text import storable

_ENDINGS: dict[str, Ending] = {
    "length": "cut_off",
    "max_tokens": "cut_off",
    "model_length": "cut_off",
    "content_filter": "refused",
    "refusal": "refused",
}
_FAILED = ("error", "abort", "insufficient_system_resource")
_GROWING = ("text", "summary")  # the fields of a reasoning detail that arrive in pieces


class ChatCompletions(OpenAIClient):
    """The provider for a plain model name."""

    async def stream(self, prompt: Prompt, draft: Draft) -> AsyncGenerator[str, None]:
        body = self._body(prompt, prompt.messages, stream_options={"include_usage": True})
        for message, sent in zip(prompt.messages, body["messages"], strict=True):
            if message.type == "ai":
                self._give_back(replay_of(message), sent)
        if prompt.tools and self._endpoint.name.startswith("anthropic/"):
            _mark_for_cache(body["messages"])
        reader = _Reader(draft)
        async with await self._post("/chat/completions", body) as events:
            async for event in events:
                yield reader.read(event)

    def _give_back(self, replay: dict[str, Any], sent: dict[str, Any]) -> None:
        """DeepSeek and Gemini refuse a call without their field, even a call that they did not make."""
        sent |= {key: replay[key] for key in ("reasoning_content", "reasoning_details") if key in replay}
        if not (calls := sent.get("tool_calls")):
            return
        name, signatures = self._endpoint.name.lower(), replay.get("calls", {})
        for call in calls:
            if call["id"] in signatures:
                call["extra_content"] = signatures[call["id"]]
        if "deepseek" in name:
            sent.setdefault("reasoning_content", "")
        if "gemini" in name and "reasoning_details" not in sent:
            calls[0].setdefault("extra_content", {"google": {"thought_signature": UNSIGNED}})


def _mark_for_cache(messages: list[dict[str, Any]]) -> None:
    """Claude behind a gateway caches only up to a mark. The last message may differ in the next request."""
    for message in [messages[0], *messages[-2:]]:
        if message["content"] and isinstance(message["content"], str):
            message["content"] = [{"type": "text", "text": message["content"], **CACHE_MARK}]


class _Reader:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._by_index: dict[int | None, list[RawCall]] = {}
        self._refused = False

    def read(self, event: dict[str, Any]) -> str:
        draft = self._draft
        if (usage := event.get("usage")) and (usage.get("prompt_tokens") or usage.get("completion_tokens")):
            read, details = usage.get("prompt_tokens") or 0, usage.get("prompt_tokens_details") or {}
            # Gemini counts its reasoning only in the total.
            written = max(usage.get("completion_tokens") or 0, (usage.get("total_tokens") or 0) - read)
            draft.count(read, written, details.get("cached_tokens"), details.get("cache_write_tokens"))
        choice = (event.get("choices") or [{}])[0]
        delta = choice.get("delta") or {}
        self._refused |= bool(delta.get("refusal"))
        self._read_reasoning(delta)
        for piece in delta.get("tool_calls") or ():
            self._read_call(piece)
        if (reason := choice.get("finish_reason")) in _FAILED:
            raise ModelAPIError(f"The reply ended with {reason}.")
        if reason and draft.ending in (None, "complete"):
            draft.finish_reason = reason
            draft.ending = "refused" if self._refused else _ENDINGS.get(reason.partition(":")[0], "complete")
        content = delta.get("content") or ""
        if isinstance(content, list):
            return "".join(part["text"] for part in content if part.get("type") == "text")
        return str(content)

    def _read_reasoning(self, delta: dict[str, Any]) -> None:
        replay = self._draft.replay
        self._draft.unshown += len(delta.get("reasoning_content") or delta.get("reasoning") or "")
        if piece := delta.get("reasoning_content"):
            replay["reasoning_content"] = replay.get("reasoning_content", "") + storable(piece)
        for detail in delta.get("reasoning_details") or ():
            details = replay.setdefault("reasoning_details", [])
            last = details[-1] if details else {}
            is_same = all(last.get(key) == detail.get(key) for key in ("type", "index"))
            if last and is_same and "data" not in detail and not last.get("signature"):
                grown = {k: (last.get(k) or "") + detail[k] for k in _GROWING if detail.get(k)}
                last |= {key: value for key, value in detail.items() if value} | grown
            else:
                details.append(detail)

    def _read_call(self, piece: dict[str, Any]) -> None:
        function = piece.get("function") or {}
        call_id, name, arguments = (
            piece.get("id") or "",
            function.get("name") or "",
            function.get("arguments"),
        )
        if not isinstance(arguments, str):
            arguments = "" if arguments is None else json.dumps(arguments)
        alike = self._by_index.setdefault(piece.get("index"), [])
        call = next((c for c in reversed(alike) if call_id and c.id == call_id), alike[-1] if alike else None)
        if call is None or _begins_another(call, call_id, name, arguments):
            alike.append(call := RawCall())
            self._draft.calls.append(call)
        call.id, call.name = call.id or call_id, call.name or name
        call.arguments += arguments
        call.signature = piece.get("extra_content") or call.signature
        self._draft.unshown += len(arguments)


def _begins_another(call: RawCall, call_id: str, name: str, arguments: str) -> bool:
    """The index alone cannot tell: some servers give every call 0, and some repeat the id and the name."""
    if not name or not call.name:
        return False
    if name != call.name or (call_id and call.id and call_id != call.id):
        return True
    return arguments.lstrip().startswith("{") and json_problem(call.arguments) is None
