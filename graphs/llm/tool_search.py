"""Past a threshold the model gets two fixed tools in place of the host's and the MCP servers'.

One searches for tools, and one calls a tool by name. Such a call is stored as the real tool's, so the gate
and all behind it know nothing of this. Only the model sees it again in the form that it wrote.
"""

import json
import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from langchain.agents.middleware import AgentMiddleware, AgentState, ModelRequest, ModelResponse
from langchain_core.messages import AIMessage, AnyMessage, ToolCall, ToolMessage
from langchain_core.tools import BaseTool, StructuredTool, ToolException

from graphs.content.words import search_terms
from graphs.llm.calls import ModelHandler, offered
from graphs.llm.schemas import tool_definition
from graphs.runtime.context import RunContext
from graphs.runtime.secrets import mask
from graphs.runtime.traits import trait
from graphs.text import one_line, storable

THRESHOLD = 40  # of the tools that are not built in
MAX_TOOLS = 128  # OpenAI refuses a request with more
SEARCH, CALL = "search_tools", "call_tool"
ORIGIN = "tool_origin"  # the trait of a tool that is not built in: its MCP server's name, or "host"

_DESCRIBED, _NAMED = 5, 20  # of a search's matches
_LIKELY = 15  # that a planner is shown
_BY_NAME = "called_by_name"  # in a reply's metadata: the ids of the calls that came through CALL
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_SHORTEST_STEM = 4

_SEARCHES = (
    "Find more tools. This installation has many that are not listed here, for the team's own systems. "
    "Search before you say that something cannot be done. Returns the best matches with their arguments."
)
_MORE = "A step can search for more tools. By system, there are: {overview}. Those that may fit are last."
_QUERY = "Words for what the tool does, or its name. Empty, to see which systems there are."


@dataclass(frozen=True)
class Offer:
    """The tools that a run may use: those that the model is shown, and those that it must search for."""

    listed: list[BaseTool]
    searchable: list[BaseTool]

    @classmethod
    def of(cls, tools: Iterable[object], context: RunContext) -> "Offer":
        usable = [tool for tool in tools if isinstance(tool, BaseTool) and offered(tool, context)]
        added = [tool for tool in usable if trait(tool, ORIGIN)]
        if len(added) <= THRESHOLD and len(usable) <= MAX_TOOLS:
            return cls(usable, [])
        own, room = [tool for tool in usable if not trait(tool, ORIGIN)], MAX_TOOLS - 2
        return cls(own[:room], own[room:] + added)

    def overview(self) -> str:
        counts = Counter(trait(tool, ORIGIN, "built in") for tool in self.searchable)
        return ", ".join(f"{origin} ({count})" for origin, count in counts.items()) or "none"

    def described(self, request: str) -> str:
        """For a planner: the listed tools, and those of the others that may fit the request."""
        more = [_MORE.format(overview=self.overview())] if self.searchable else []
        tools = [*self.listed, *self.search(request)[:_LIKELY]]
        return "\n".join([*more, *(f"{tool.name}: {one_line(tool.description, 100)}" for tool in tools)])

    def search(self, query: str) -> list[BaseTool]:
        """Best first. A rare word counts for more, and so does one in the tool's name."""
        indexed = [_weights(tool.name, tool.description) for tool in self.searchable]
        scores = [math.inf if tool.name == query.strip() else 0.0 for tool in self.searchable]
        for term in _terms(query[:500]):
            found = {index: weight for index, each in enumerate(indexed) if (weight := each.get(term))}
            for index, weight in found.items():
                scores[index] += weight * math.log(1 + len(indexed) / len(found))
        ranked = sorted(range(len(scores)), key=lambda index: -scores[index])
        return [self.searchable[index] for index in ranked if scores[index]]


def _terms(text: str) -> list[str]:
    """With each word's first letters as well, by which "invoices" finds "invoice" in any language."""
    words = list(search_terms(f"{text} {_CAMEL_HUMP.sub(' ', text)}", ngrams=(1, 2)))
    stems = (f"{word[:size]}*" for word in words for size in (_SHORTEST_STEM, 6) if len(word) >= size)
    return list(dict.fromkeys([*words, *stems]))


@lru_cache(maxsize=4096)
def _weights(name: str, description: str) -> dict[str, int]:
    return dict.fromkeys(_terms(description[:2000]), 1) | dict.fromkeys(_terms(name), 3)


class ToolSearch(AgentMiddleware[AgentState[Any], RunContext]):
    """Stands outside ModelCalls. It answers a search itself, so no policy can put a card in its way."""

    async def awrap_model_call(
        self, request: ModelRequest[RunContext], handler: ModelHandler
    ) -> ModelResponse[Any]:
        context = request.runtime.context
        offer = Offer.of(request.tools, context)
        taken = {tool.name for tool in request.tools if isinstance(tool, BaseTool)}
        search, call = _free(SEARCH, taken), _free(CALL, taken)
        if offer.searchable:
            request = request.override(tools=[*offer.listed, *_pair(search, call)])
        response = await handler(request.override(messages=_as_written(request.messages, call)))
        reply, *answers = response.result
        if not isinstance(reply, AIMessage) or not any(c["name"] in (search, call) for c in reply.tool_calls):
            return response
        answered = {answer.tool_call_id for answer in answers if isinstance(answer, ToolMessage)}
        real: dict[str | None, ToolCall] = {}
        for each in (each for each in reply.tool_calls if each["id"] not in answered):
            try:
                if each["name"] == search:
                    text = _found(offer, each["args"], context.sizes.result_characters)
                    answers.append(ToolMessage(storable(mask(text)), name=search, tool_call_id=each["id"]))
                elif each["name"] == call:
                    real[each["id"]] = _real_call(each, offer, search)
            except ToolException as error:
                text = storable(f"Error: {error}")
                answers.append(ToolMessage(text, name=each["name"], tool_call_id=each["id"], status="error"))
        update = {
            "tool_calls": [real.get(each["id"], each) for each in reply.tool_calls],
            "response_metadata": reply.response_metadata | {_BY_NAME: list(real)},
        }
        return ModelResponse([reply.model_copy(update=update), *answers], response.structured_response)


def _free(name: str, taken: set[str]) -> str:
    """A host's tool keeps its name."""
    return _free(f"{name}_", taken) if name in taken else name


@cache
def _pair(search: str, call: str) -> tuple[BaseTool, BaseTool]:
    """Never run: they only give the model their schemas."""

    def tool(name: str, description: str, /, **properties: Mapping[str, Any]) -> BaseTool:
        schema = {"type": "object", "properties": properties, "required": list(properties)}
        return StructuredTool(
            name=name, description=description, args_schema=schema, metadata={"risk": "read"}
        )

    return (
        tool(search, _SEARCHES, query={"type": "string", "description": _QUERY}),
        tool(
            call,
            f"Call a tool that {search} found. Where approval is needed, people are asked automatically.",
            name={"type": "string"},
            arguments={"type": "object", "additionalProperties": True, "description": "As its schema says"},
        ),
    )


def _found(offer: Offer, args: Mapping[str, Any], room: int) -> str:
    if not isinstance(query := args.get("query", ""), str):
        raise ToolException("query must be a string.")
    if not (matches := offer.search(query)):
        return (
            f"No tool matches. Tools to search, by system: {offer.overview()}. "
            "Try a system's name, or other words. Most tools are described in English."
        )
    lines: list[str] = []
    for tool in matches[:_DESCRIBED]:
        line = json.dumps(tool_definition(tool)["function"], ensure_ascii=False)
        if lines and len(line) > room:
            break
        lines.append(line)
        room -= len(line)
    if others := matches[len(lines) :]:
        names = ", ".join(tool.name for tool in others[:_NAMED]) + (", …" if others[_NAMED:] else "")
        lines.append(f"{len(others)} more match less well. Search for a name to see its arguments: {names}")
    return "\n".join(lines)


def _real_call(call: ToolCall, offer: Offer, search: str) -> ToolCall:
    name, arguments = call["args"].get("name"), call["args"].get("arguments", {})
    if isinstance(arguments, str):  # some servers cannot generate an object whose keys are not declared
        with suppress(ValueError, RecursionError):
            arguments = json.loads(arguments)
    if (
        not isinstance(name, str)
        or not isinstance(arguments, dict)
        or call["args"].keys() - {"name", "arguments"}
    ):
        raise ToolException("give only name, and the tool's arguments as one JSON object. Nothing ran.")
    if not any(tool.name == name for tool in (*offer.listed, *offer.searchable)):
        raise ToolException(f"there is no tool named {one_line(name, 100)}. Find one with {search}.")
    return {**call, "name": name, "args": arguments}


def _as_written(messages: Sequence[AnyMessage], call: str) -> list[AnyMessage]:
    """A model imitates its history, and a server may have signed the call that it sent."""
    result: list[AnyMessage] = []
    by_name: Sequence[str] = ()
    for message in messages:
        if isinstance(message, AIMessage) and (by_name := message.response_metadata.get(_BY_NAME, ())):
            calls = [
                {**each, "name": call, "args": {"name": each["name"], "arguments": each["args"]}}
                if each["id"] in by_name
                else each
                for each in message.tool_calls
            ]
            message = message.model_copy(update={"tool_calls": calls})
        elif isinstance(message, ToolMessage) and message.tool_call_id in by_name:
            message = message.model_copy(update={"name": call})
        result.append(message)
    return result
