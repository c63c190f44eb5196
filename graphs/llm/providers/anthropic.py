"""Anthropic's Messages API. It needs the `anthropic` extra."""

import json
from collections.abc import AsyncGenerator
from typing import Any

import anthropic
from langchain_anthropic import ChatAnthropic, convert_to_anthropic_tool
from langchain_core.messages import AIMessage, BaseMessage

from graphs.llm.names import ANTHROPIC
from graphs.llm.outgoing import in_turns, parts_in_order
from graphs.llm.providers.base import CACHE_MARK, CONNECT_TIMEOUT, OUTPUT_CAP, Endpoint, Prompt, Provider
from graphs.llm.replies import Draft, Ending, RawCall

_ENDINGS: dict[str, Ending] = {
    "end_turn": "complete",
    "tool_use": "complete",
    "stop_sequence": "complete",
    "refusal": "refused",
}
_THINKING = ("thinking", "redacted_thinking")


class Anthropic(Provider):
    """The provider for `anthropic:NAME`."""

    def __init__(self, endpoint: Endpoint) -> None:
        options: dict[str, Any] = {
            "model": endpoint.name,
            "api_key": endpoint.api_key,
            "base_url": endpoint.base_url or ANTHROPIC.home,
            "temperature": endpoint.temperature,
            "max_tokens": endpoint.max_output or OUTPUT_CAP,
            "timeout": anthropic.Timeout(endpoint.timeout, connect=min(endpoint.timeout, CONNECT_TIMEOUT)),
            "max_retries": 0,
        }
        self._chat = ChatAnthropic(**options)
        self._client = self._chat._async_client
        self._effort = endpoint.reasoning_effort  # sent as it is, so that the server judges it

    async def stream(self, prompt: Prompt, draft: Draft) -> AsyncGenerator[str, None]:
        reader = _Reader(draft)
        body = self._body(prompt)
        messages: Any = self._client.beta.messages if "betas" in body else self._client.messages
        async with await messages.create(**body) as events:
            async for event in events:
                yield reader.read(event.to_dict(warnings=False))

    def _body(self, prompt: Prompt) -> dict[str, Any]:
        options: dict[str, Any] = {"reasoning_effort": self._effort, "stream": True}
        if prompt.tools:
            options["tools"] = [convert_to_anthropic_tool(tool) for tool in prompt.tools]
        if prompt.forced_tool:
            options["tool_choice"] = {"type": "tool", "name": prompt.forced_tool}
        if prompt.response_format:
            options["response_format"] = prompt.response_format
        messages = [_as_blocks(m) if isinstance(m, AIMessage) else m for m in in_turns(prompt.messages)]
        body = self._chat._get_request_payload(messages, **options)
        if prompt.tools:  # a prompt without tools is not continued, and storing it costs extra
            _mark_for_cache(body)
        return body

    async def aclose(self) -> None:
        await self._client.close()


def _as_blocks(message: AIMessage) -> BaseMessage:
    blocks: list[Any] = []
    for kind, part in parts_in_order(message):
        if kind == "text":
            blocks.append({"type": "text", "text": part})
        elif kind == "call":
            blocks.append({"type": "tool_use", "id": part["id"], "name": part["name"], "input": part["args"]})
        else:
            blocks.append(part)
    return AIMessage(blocks, tool_calls=message.tool_calls)


def _mark_for_cache(body: dict[str, Any]) -> None:
    """Of the four marks allowed, one ends what all threads share, and three the history.

    The next request may lack this one's last block, or all that follows the last reply.
    """
    for holder, key in [(body, "system"), *((message, "content") for message in body["messages"])]:
        if content := holder.get(key):
            given = [{"type": "text", "text": content}] if isinstance(content, str) else content
            holder[key] = [dict(block) for block in given]
    replies = [message["content"][-1] for message in body["messages"] if message["role"] == "assistant"]
    for block in [*body.get("system", [])[-1:], *replies[-1:], *body["messages"][-1]["content"][-2:]]:
        block |= CACHE_MARK


class _Reader:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._block: dict[str, Any] = {}
        self._usage: dict[str, Any] = {}

    def read(self, event: dict[str, Any]) -> str:
        draft, block = self._draft, self._block
        match event:
            case {"type": "message_start", "message": message}:
                self._usage = message.get("usage") or {}
            case {"type": "content_block_start", "content_block": begun}:
                self._block = begun
                if begun["type"] == "tool_use":
                    draft.calls.append(RawCall(begun["id"], begun["name"]))
                return str(begun.get("text") or "")
            case {"type": "content_block_delta", "delta": delta}:
                return self._read_delta(delta)
            case {"type": "content_block_stop"} if block.get("type") in _THINKING:
                if block.get("signature") or block.get("data"):
                    draft.keep_block(block)
            case {"type": "content_block_stop"} if block.get("type") == "tool_use":
                draft.calls[-1].arguments = draft.calls[-1].arguments or json.dumps(block.get("input") or {})
            case {"type": "message_delta", "delta": delta}:
                if reason := delta.get("stop_reason"):
                    draft.finish_reason, draft.ending = reason, _ENDINGS.get(reason, "cut_off")
                self._count(event.get("usage") or {})
        return ""

    def _read_delta(self, delta: dict[str, Any]) -> str:
        if (piece := delta.get("partial_json")) and self._block["type"] == "tool_use":
            self._draft.calls[-1].arguments += piece
        for key in ("thinking", "signature"):
            if delta.get(key):
                self._block[key] = (self._block.get(key) or "") + delta[key]
        self._draft.unshown += len(piece or delta.get("thinking") or "")
        return str(delta.get("text") or "")

    def _count(self, latest: dict[str, Any]) -> None:
        self._usage |= {key: value for key, value in latest.items() if value}
        keys = ("input_tokens", "output_tokens", "cache_read_input_tokens", "cache_creation_input_tokens")
        fresh, written, cached, stored = (self._usage.get(key) or 0 for key in keys)
        if self._usage:
            self._draft.count(fresh + cached + stored, written, cached, stored)
