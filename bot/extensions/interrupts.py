"""What a graph's interrupts ask for, and the values that answer them."""

import json
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import jsonschema
from langchain_core.messages import AIMessage, AnyMessage, ToolMessage, convert_to_messages
from langgraph.types import Interrupt, StateSnapshot
from pydantic_core import to_jsonable_python

from bot.extensions.graphs import MESSAGES, HostGraph
from graphs.catalogue import tr
from graphs.llm.history import with_every_call_answered
from graphs.text import storable

_QUESTION_KEYS = ("question", "message", "prompt", "instruction", "query")
_YES_OR_NO = dict.fromkeys(("yes", "y", "true", "ok"), True) | dict.fromkeys(("no", "n", "false"), False)
_CUT_OFF = "This call has no result, because its turn ended first. Do not try it again unless asked."
_DECISIONS = ("approve", "edit", "reject", "respond")
# How LangChain's default description begins. The rest repeats the call, and an edit would make it untrue.
_STOCK_DESCRIPTION = "Tool execution requires approval"


@dataclass(frozen=True)
class Action:
    """One thing to approve, which becomes one card."""

    key: str
    tool: str
    args: dict[str, Any]
    reason: str = ""
    allowed: tuple[str, ...] = ("approve", "reject")
    call_id: str | None = None


@dataclass(frozen=True)
class Pause:
    """An interrupt that needs approvals or, with no `interrupt`, a static breakpoint."""

    interrupt: Interrupt | None
    actions: list[Action]


def pauses_in(state: StateSnapshot, graph: HostGraph) -> list[Pause]:
    pauses = []
    for interrupt in state.interrupts:
        actions = _tool_calls(interrupt, state)
        if any({"approve", "edit"} & set(action.allowed) for action in actions):  # else it asks for words
            pauses.append(Pause(interrupt, actions))
        elif not actions and graph.options.interrupts == "approvals":
            value = plain(interrupt.value)
            args = value if isinstance(value, dict) else {"question": value}
            pauses.append(Pause(interrupt, [Action(interrupt.id, graph.name, args)]))
    return pauses


def breakpoint_at(state: StateSnapshot, graph: HostGraph) -> Pause:
    args: dict[str, Any] = {"next": list(state.next)}
    last = messages_in(state.values)[-1:]
    if calls := [{"name": c["name"], "args": c["args"]} for m in last for c in getattr(m, "tool_calls", [])]:
        args["tool_calls"] = plain(calls)
    key = "/".join(
        each.config["configurable"]["checkpoint_id"] for each in with_subgraphs(state) if each.metadata
    )
    return Pause(None, [Action(key, graph.name, args, allowed=("approve",))])


def resume_value(interrupt: Interrupt, decisions: list[dict[str, Any]], graph: HostGraph) -> Any:
    if _is_batch(interrupt.value):
        return {"decisions": decisions}
    if _is_single(interrupt.value):
        return decisions[0]
    return graph.options.approve if decisions[0]["type"] == "approve" else graph.options.deny


def question_of(interrupt: Interrupt) -> str:
    value = plain(interrupt.value)
    if _is_batch(value) or _is_single(value):
        asked = value["action_requests"] if _is_batch(value) else [value]
        return "\n\n".join(_worded(action["args"]) for action in asked)
    return _worded(value) or tr("graph.reply_to_continue")


def reply_to(interrupt: Interrupt, text: str) -> Any:
    """A person's words as the interrupt wants them. Raises ValueError, with what it wants."""
    if _is_batch(interrupt.value):
        return {"decisions": [{"type": "respond", "message": text}] * len(interrupt.value["action_requests"])}
    if _is_single(interrupt.value):
        return {"type": "respond", "message": text}
    schema = interrupt.response_schema
    if not isinstance(schema, dict):
        return text
    word = text.strip().rstrip(".!").lower()
    readings: list[Any] = [text, word, *([_YES_OR_NO[word]] if word in _YES_OR_NO else [])]
    with suppress(ValueError, RecursionError):
        readings.append(json.loads(text.strip("` \n")))
    if len(fields := schema.get("required") or list(schema.get("properties", ()))) == 1:
        readings += [{fields[0]: reading} for reading in readings]
    validator = jsonschema.validators.validator_for(schema)(schema)
    for reading in readings:
        if validator.is_valid(reading):
            return reading
    code = "graph.answer_yes_or_no" if schema.get("type") == "boolean" else "graph.answer_in_form"
    raise ValueError(tr(code, form=as_text(schema)))


def with_subgraphs(state: StateSnapshot) -> list[StateSnapshot]:
    """The state and those of the subgraphs that are under way."""
    inner = [task.state for task in state.tasks if isinstance(task.state, StateSnapshot)]
    return [state, *(each for nested in inner for each in with_subgraphs(nested))]


def messages_in(values: Any, key: str = MESSAGES) -> list[AnyMessage]:
    found = values.get(key) if isinstance(values, dict) else None
    try:
        return list(convert_to_messages(found)) if isinstance(found, list) else []  # type: ignore[arg-type]
    except (ValueError, NotImplementedError):  # the graph keeps something else under that name
        return []


def results_in(state: StateSnapshot) -> dict[str | None, ToolMessage]:
    """By call id. Models reuse ids, so a result counts only if no later call has the same."""
    results: dict[str | None, ToolMessage] = {}
    for message in (message for each in with_subgraphs(state) for message in messages_in(each.values)):
        if isinstance(message, ToolMessage):
            results[message.tool_call_id] = message
        for call in message.tool_calls if isinstance(message, AIMessage) else []:
            results.pop(call["id"], None)
    return results


def missing_results(messages: list[AnyMessage]) -> list[AnyMessage]:
    """A model refuses a history that ends in a call without a result."""
    start = max((index for index, m in enumerate(messages) if not isinstance(m, ToolMessage)), default=0)
    return [m for m in with_every_call_answered(messages[start:], _CUT_OFF) if m not in messages[start:]]


def as_text(value: Any) -> str:
    value = plain(value)
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return "\n".join(f"- {item}" for item in value)
    if isinstance(value, dict | list):
        return "```\n" + json.dumps(value, indent=2, ensure_ascii=False).replace("```", "`\\u0060`") + "\n```"
    return "" if value is None else str(value)


def plain(value: Any) -> Any:
    """As JSON that PostgreSQL accepts."""
    if isinstance(value, str):
        return storable(value)
    if isinstance(value, dict):
        return {storable(str(key)): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    value = to_jsonable_python(value, fallback=str, bytes_mode="base64")
    if isinstance(value, float):
        return value if abs(value) < float("inf") else str(value)
    return plain(value) if isinstance(value, str | dict | list) else value


def _worded(value: Any) -> str:
    if not isinstance(value, dict):
        return as_text(value)
    lead = next((key for key in _QUESTION_KEYS if isinstance(value.get(key), str)), None)
    rest = [f"**{key}**\n{as_text(item)}" for key, item in value.items() if key != lead]
    return "\n\n".join([value[lead], *rest] if lead else rest)


def _is_batch(value: Any) -> bool:
    return isinstance(value, dict) and bool(value.get("action_requests")) and "review_configs" in value


def _is_single(value: Any) -> bool:
    return isinstance(value, dict) and value.get("type") == "tool_approval" and "tool_call_id" in value


def _tool_calls(interrupt: Interrupt, state: StateSnapshot) -> list[Action]:
    """The calls in a request from LangChain's human-in-the-loop middleware, in either of its modes."""
    value = interrupt.value
    if _is_single(value):
        schema = json.dumps(interrupt.response_schema)
        allowed = tuple(each for each in _DECISIONS if f'"const": "{each}"' in schema)
        return [_action(interrupt.id, value, allowed or _DECISIONS, value["tool_call_id"])]
    if not _is_batch(value):
        return []
    # A batch leaves out the ids of its calls, which are needed to find their results.
    asker = [each for each in with_subgraphs(state) if interrupt.id in (i.id for i in each.interrupts)][-1]
    said = [message for message in messages_in(asker.values) if isinstance(message, AIMessage)]
    calls = list(said[-1].tool_calls) if said else []
    allowed_for = {each["action_name"]: tuple(each["allowed_decisions"]) for each in value["review_configs"]}
    actions = []
    for index, asked in enumerate(value["action_requests"]):
        call = next((c for c in calls if (c["name"], c["args"]) == (asked["name"], asked["args"])), None)
        if call:
            calls.remove(call)
        allowed = allowed_for.get(asked["name"], _DECISIONS)
        actions.append(_action(f"{interrupt.id}:{index}", asked, allowed, call["id"] if call else None))
    return actions


def _action(key: str, asked: dict[str, Any], allowed: tuple[str, ...], call_id: str | None) -> Action:
    description = str(asked.get("description", "")).partition(f"\n\nTool: {asked['name']}\n")[0]
    reason = storable(description.removeprefix(_STOCK_DESCRIPTION))
    return Action(key, asked["name"], plain(asked["args"]), reason, allowed, call_id)
