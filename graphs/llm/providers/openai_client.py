"""What OpenAI's two APIs share: the client, and the choice between them."""

import re
from typing import Any

import openai
from langchain_core.messages import BaseMessage
from langchain_openai import ChatOpenAI

from graphs.llm.providers.base import CONNECT_TIMEOUT, Endpoint, Prompt, Provider

# OpenAI serves these, or their tool calls, only at /responses.
_NEEDS_RESPONSES = re.compile(r"gpt-(?:5\.6|6|5[.\d]*-pro)|(?:gpt-[\d.]+-)?codex")


def needs_responses(endpoint: Endpoint) -> bool:
    name, reasons = endpoint.name.lower(), endpoint.reasoning_effort not in (None, "none")
    return (reasons and name.startswith(("gpt-5.4", "gpt-5.5"))) or bool(_NEEDS_RESPONSES.match(name))


class OpenAIClient(Provider):
    """Sends a request to either API. Events stay plain JSON, which is quicker and loses no field."""

    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._chat = ChatOpenAI(
            model=endpoint.name,
            api_key=endpoint.api_key,
            base_url=endpoint.base_url,
            temperature=endpoint.temperature,
            reasoning_effort=endpoint.reasoning_effort,
            max_completion_tokens=endpoint.max_output,
            use_responses_api=needs_responses(endpoint),
            timeout=openai.Timeout(endpoint.timeout, connect=min(endpoint.timeout, CONNECT_TIMEOUT)),
            max_retries=0,
        )

    def _body(self, prompt: Prompt, messages: list[BaseMessage], **options: Any) -> dict[str, Any]:
        if prompt.tools:
            options["tools"] = prompt.tools
        if prompt.forced_tool:
            options["tool_choice"] = {"type": "function", "function": {"name": prompt.forced_tool}}
        if prompt.response_format:
            options["response_format"] = prompt.response_format
        return self._chat._get_request_payload(messages, stream=True, **options)

    async def _post(self, path: str, body: dict[str, Any]) -> openai.AsyncStream[Any]:
        events: openai.AsyncStream[Any] = await self._chat.root_async_client.post(
            path, body=body, cast_to=object, stream=True, stream_cls=openai.AsyncStream[object]
        )
        return events

    async def aclose(self) -> None:
        await self._chat.root_async_client.close()
