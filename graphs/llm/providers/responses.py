"""OpenAI's Responses API. Nothing is stored there, so reasoning travels encrypted with the history."""

import json
from collections.abc import AsyncGenerator
from typing import Any

import openai
from langchain_core.messages import AIMessage, BaseMessage

from graphs.llm.outgoing import parts_in_order, replay_of
from graphs.llm.providers.base import Prompt
from graphs.llm.providers.openai_client import OpenAIClient
from graphs.llm.replies import Draft, RawCall


class Responses(OpenAIClient):
    """The provider for OpenAI's models that call tools only here."""

    async def stream(self, prompt: Prompt, draft: Draft) -> AsyncGenerator[str, None]:
        messages = [_as_items(m) if isinstance(m, AIMessage) else m for m in prompt.messages]
        body = self._body(prompt, messages, store=False, include=["reasoning.encrypted_content"])
        calls: dict[int, RawCall] = {}
        async with await self._post("/responses", body) as events:
            async for event in events:
                if event.get("type") in ("error", "response.failed"):
                    problem = event.get("response", {}).get("error") or event
                    message = problem.get("message") or "The response failed."
                    raise openai.APIError(message, events.response.request, body=problem)
                yield _read(event, draft, calls)


def _as_items(message: AIMessage) -> BaseMessage:
    phase = replay_of(message).get("phase")
    items: list[Any] = []
    for kind, part in parts_in_order(message):
        if kind == "text":
            items.append({"type": "text", "text": part, "phase": phase})
        elif kind == "call":
            call = {"name": part["name"], "arguments": json.dumps(part["args"], ensure_ascii=False)}
            items.append({"type": "function_call", "call_id": part["id"], **call})
        else:
            items.append(part)
    return AIMessage(items, tool_calls=message.tool_calls)


def _read(event: dict[str, Any], draft: Draft, calls: dict[int, RawCall]) -> str:
    match event:
        case {"type": "response.output_text.delta", "delta": str(text)}:
            return text
        case {"type": "response.refusal.delta" | "response.refusal.done"}:
            draft.ending = "refused"
        case {"type": "response.output_item.added" | "response.output_item.done", "item": item}:
            _read_item(item, event, draft, calls)
        case {"type": "response.function_call_arguments.delta", "delta": str(piece)}:
            calls[event["output_index"]].arguments += piece
            draft.unshown += len(piece)
        case {"type": "response.completed" | "response.incomplete" as kind, "response": response}:
            reason = (response.get("incomplete_details") or {}).get("reason")
            draft.finish_reason = reason or response.get("status")
            if reason == "content_filter" or draft.ending == "refused":
                draft.ending = "refused"
            else:
                draft.ending = "complete" if kind == "response.completed" else "cut_off"
            if usage := response.get("usage"):
                details = usage.get("input_tokens_details") or {}
                cache = details.get("cached_tokens"), details.get("cache_write_tokens")
                draft.count(usage["input_tokens"], usage["output_tokens"], *cache)
    return ""


def _read_item(item: dict[str, Any], event: dict[str, Any], draft: Draft, calls: dict[int, RawCall]) -> None:
    if item["type"] == "function_call":
        if (index := event["output_index"]) not in calls:
            calls[index] = RawCall(item["call_id"], item["name"])
            draft.calls.append(calls[index])
        calls[index].arguments = item.get("arguments") or calls[index].arguments
    elif item["type"] == "message" and item.get("phase"):
        draft.replay["phase"] = item["phase"]
    elif item["type"] == "reasoning" and event["type"].endswith("done") and item.get("encrypted_content"):
        draft.keep_block({key: item[key] for key in ("type", "id", "summary", "encrypted_content")})
