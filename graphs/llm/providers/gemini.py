"""Google's Gemini API. It needs the `google` extra."""

import base64
import json
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Any

import httpx
from google.genai import Client, types
from langchain_core.messages import AIMessage, BaseMessage, ToolMessage
from langchain_google_genai import ChatGoogleGenerativeAI
from langchain_google_genai.chat_models import _FUNCTION_CALL_THOUGHT_SIGNATURES_MAP_KEY as SIGNATURES

from graphs.llm.names import GOOGLE
from graphs.llm.outgoing import UNSIGNED, in_turns, replay_of
from graphs.llm.providers.base import CONNECT_TIMEOUT, Endpoint, Prompt, Provider
from graphs.llm.replies import Draft, Ending, RawCall

# Any other reason is one of its many filters.
_ENDINGS: dict[str, Ending] = {
    "STOP": "complete",
    "MAX_TOKENS": "cut_off",
    "CONTINUATION": "cut_off",
    "TOO_MANY_TOOL_CALLS": "cut_off",
    "OTHER": "cut_off",
    "MALFORMED_FUNCTION_CALL": "empty",  # the call is withheld, so all that helps is another try
    "MALFORMED_RESPONSE": "empty",
    "UNEXPECTED_TOOL_CALL": "empty",
}
# The client takes a signature as bytes, and writes them in URL-safe base64.
_UNSIGNED = base64.b64encode(base64.urlsafe_b64decode(UNSIGNED)).decode()


class Gemini(Provider):
    """The provider for `google_genai:NAME`."""

    def __init__(self, endpoint: Endpoint) -> None:
        address = endpoint.base_url or GOOGLE.home
        given = {"temperature": endpoint.temperature, "max_tokens": endpoint.max_output}
        options: dict[str, Any] = {key: value for key, value in given.items() if value is not None}
        self._chat = ChatGoogleGenerativeAI(
            model=endpoint.name, api_key=endpoint.api_key, base_url=address, vertexai=False, **options
        )
        self._effort = {"thinking_level": endpoint.reasoning_effort} if endpoint.reasoning_effort else {}
        timeout = httpx.Timeout(endpoint.timeout, connect=min(endpoint.timeout, CONNECT_TIMEOUT))

        # The client's own timeout is also sent as a deadline for the whole reply.
        async def limit_silence(request: httpx.Request) -> None:
            request.extensions["timeout"] = timeout.as_dict()

        # Left to itself it would use aiohttp, where it sleeps and retries after a lost connection.
        self._http = httpx.AsyncClient(event_hooks={"request": [limit_silence]})
        self._client = Client(
            api_key=endpoint.api_key.get_secret_value(),
            vertexai=False,
            http_options=types.HttpOptions(
                base_url=address, api_version="v1beta", httpx_async_client=self._http
            ),
        )

    async def stream(self, prompt: Prompt, draft: Draft) -> AsyncGenerator[str, None]:
        events: Any = await self._client.aio.models.generate_content_stream(**self._request(prompt))
        async with aclosing(events):
            async for event in events:
                yield _read(event, draft)

    def _request(self, prompt: Prompt) -> dict[str, Any]:
        options: dict[str, Any] = {
            "response_format": prompt.response_format,
            "max_retries": 1,
            **self._effort,
        }
        request = self._chat._prepare_request(list(map(_translated, in_turns(prompt.messages))), **options)
        config = request["config"]
        config.automatic_function_calling = types.AutomaticFunctionCallingConfig(disable=True)
        config.automatic_continuation = False  # it would write past the cap
        if prompt.tools:
            config.tools = [types.Tool(function_declarations=[_declared(tool) for tool in prompt.tools])]
        if prompt.forced_tool:
            forced = types.FunctionCallingConfig(
                mode=types.FunctionCallingConfigMode.ANY, allowed_function_names=[prompt.forced_tool]
            )
            config.tool_config = types.ToolConfig(function_calling_config=forced)
        return request

    async def aclose(self) -> None:
        self._client.close()
        await self._http.aclose()
        await self._chat.aclose()


def _declared(tool: dict[str, Any]) -> types.FunctionDeclaration:
    """As JSON Schema. LangChain would reduce it to Gemini's older form, which cannot say all of it."""
    function = tool["function"]
    return types.FunctionDeclaration(
        name=function["name"],
        description=function.get("description"),
        parameters_json_schema=function.get("parameters"),
    )


def _translated(message: BaseMessage) -> BaseMessage:
    if isinstance(message, ToolMessage) and isinstance(message.content, str):
        # LangChain parses a result that looks like JSON, which would change its numbers.
        result = {"error" if message.status == "error" else "output": message.content}
        return message.model_copy(update={"content": json.dumps(result)})
    if not isinstance(message, AIMessage):
        return message
    replay = replay_of(message)
    signed = {"extras": {"signature": replay["text"]}} if "text" in replay else {}
    first = {call["id"]: _UNSIGNED for call in message.tool_calls[:1]}
    return AIMessage(
        [{"type": "text", "text": str(message.text), **signed}] if message.text else "",
        tool_calls=message.tool_calls,
        additional_kwargs={SIGNATURES: first | replay.get("calls", {})},
        response_metadata={"model_provider": "google_genai"},
    )


def _read(event: types.GenerateContentResponse, draft: Draft) -> str:
    if (usage := event.usage_metadata) and usage.prompt_token_count:
        written = (usage.candidates_token_count or 0) + (usage.thoughts_token_count or 0)
        draft.count(usage.prompt_token_count, written, usage.cached_content_token_count)
    if event.prompt_feedback and (blocked := event.prompt_feedback.block_reason):
        draft.finish_reason, draft.ending = blocked.value, "refused"
    if not event.candidates:
        return ""
    candidate, text = event.candidates[0], ""
    if reason := candidate.finish_reason:
        draft.finish_reason, draft.ending = reason.value, _ENDINGS.get(reason.value, "refused")
    for part in (candidate.content.parts if candidate.content else None) or ():
        signature = base64.b64encode(part.thought_signature or b"").decode()
        if call := part.function_call:
            draft.calls.append(
                RawCall(call.id or "", call.name or "", json.dumps(call.args or {}), signature)
            )
            draft.unshown += len(draft.calls[-1].arguments)
        elif part.thought:
            draft.unshown += len(part.text or "")
        else:
            text += part.text or ""
            draft.replay |= {"text": signature} if signature else {}
    return text
