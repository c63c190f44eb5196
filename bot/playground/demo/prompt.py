"""A request to the demo model, read the way that its scripts need it."""

import re
from collections.abc import Generator
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, field_validator

NO_SCRIPT = (
    "I am the playground's scripted demo model, and I have no script for that. Try a suggested prompt, "
    "or connect a real model: set `OPENAI_API_KEY`, or `OPENAI_BASE_URL` and `SAYSO_MODEL`, "
    "and start the playground again."
)


@dataclass(frozen=True)
class Call:
    """A tool call that a script makes."""

    tool: str
    args: dict[str, Any]
    reason: str = ""  # said beside the call, and shown on its card


# A script yields tool calls, is sent each one's result, and returns its answer.
Script = Generator[Call, str, str]


class _Message(BaseModel):
    role: str
    content: str = ""

    @field_validator("content", mode="before")
    @classmethod
    def _text_only(cls, content: str | list[dict[str, Any]] | None) -> str:
        if isinstance(content, list):
            return "\n".join(part.get("text", "") for part in content)
        return content or ""


class Prompt(BaseModel):
    """The body of a Chat Completions request."""

    messages: list[_Message]
    tools: list[dict[str, Any]] = []
    response_format: dict[str, Any] = {}
    stream: bool = False

    @property
    def system(self) -> str:
        return "\n".join(self._by("system") + self._by("developer"))

    @property
    def latest(self) -> str:
        """The last message from a person, or from the graph that asks."""
        return "".join(self._by("user")[-1:])

    @property
    def answers(self) -> list[str]:
        """The model's own, newest first."""
        return self._by("assistant")[::-1]

    @property
    def results(self) -> list[str]:
        """Of the tools that were called since the latest message."""
        start = max((n for n, message in enumerate(self.messages) if message.role == "user"), default=0)
        return [message.content for message in self.messages[start:] if message.role == "tool"]

    @property
    def schema_name(self) -> str:
        """The name of the structured output that is asked for, if any."""
        return str(self.response_format.get("json_schema", {}).get("name", ""))

    @property
    def asker(self) -> str:
        named = re.search(r"You are answering (.+)\.", self.system)
        return named[1] if named else ""

    def offers(self, tool: str) -> bool:
        return any(each["function"]["name"] == tool for each in self.tools)

    def section(self, name: str) -> str:
        """A tagged part of a graph's prompt."""
        return self.latest.partition(f"<{name}>\n")[2].partition(f"\n</{name}>")[0]

    def sources(self) -> list[tuple[str, str, str]]:
        """The number, title and first paragraph of each page in a graph's prompt."""
        return re.findall(r"^\[(\d+)\] (.+) \(\S*\)\n(.+)", self.section("sources"), re.MULTILINE)

    def _by(self, role: str) -> list[str]:
        return [message.content for message in self.messages if message.role == role]


def sentences(text: str) -> list[str]:
    """Without the label that ends a sample page, since its title carries one too."""
    return re.split(r"(?<=[.!?]) +|(?<=。) *(?=.)", text.partition("This is a sample page")[0].strip())
