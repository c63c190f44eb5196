"""What every provider is given, and what it must do."""

from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator
from dataclasses import dataclass
from typing import Any

from langchain_core.messages import BaseMessage
from pydantic import SecretStr

from graphs.llm.replies import Draft

CONNECT_TIMEOUT = 10.0
OUTPUT_CAP = 32_000  # tokens: room for reasoning and a long report, or a hundred calls
CACHE_MARK = {"cache_control": {"type": "ephemeral"}}


@dataclass(frozen=True)
class Endpoint:
    """A model at a server. What is None is not sent."""

    name: str  # without Sayso's prefix
    api_key: SecretStr
    base_url: str | None
    timeout: float  # the longest silence allowed, in seconds
    temperature: float | None
    reasoning_effort: str | None
    max_output: int | None


@dataclass(frozen=True)
class Prompt:
    """One request. Tools and the answer's format are in the form of Chat Completions."""

    messages: list[BaseMessage]
    tools: list[dict[str, Any]]
    forced_tool: str | None = None
    response_format: dict[str, Any] | None = None


class Provider(ABC):
    """A client that never retries by itself."""

    @abstractmethod
    def stream(self, prompt: Prompt, draft: Draft) -> AsyncGenerator[str, None]:
        """Yields the text of each event, if only "", and notes all else in `draft`."""

    @abstractmethod
    async def aclose(self) -> None: ...
