"""The requests that OpenAI's Chat Completions endpoint refuses."""

import re

from tests.support.schema_rules import schema_faults

_NAME = re.compile(r"[a-zA-Z0-9_-]{1,64}")
_ROLES = {"system", "developer", "user", "assistant", "tool"}


def faults(body):
    """Yields a sentence for each rule that the request breaks."""
    messages = body.get("messages") or []
    if not body.get("model") or not messages:
        yield "'model' and at least one message are required."
    if "stream_options" in body and not body.get("stream"):
        yield "'stream_options' needs 'stream'."
    yield from _tool_faults(body)
    for message in messages:
        yield from _message_faults(message)
    yield from _pairing_faults(messages)


def _tool_faults(body):
    names = [tool["function"]["name"] for tool in body.get("tools") or []]
    if "tools" in body and not 1 <= len(names) <= 128:
        yield "'tools' must hold 1 to 128 items."
    for option in ("tool_choice", "parallel_tool_calls"):
        if option in body and not names:
            yield f"'{option}' needs 'tools'."
    choice = body.get("tool_choice")
    if isinstance(choice, dict) and choice["function"]["name"] not in names:
        yield "'tool_choice' names a tool that is not offered."
    yield from _name_faults(names)
    for tool in body.get("tools") or []:
        yield from schema_faults(tool["function"])


def _message_faults(message):
    if message.get("role") not in _ROLES:
        yield f"Unknown role {message.get('role')!r}."
    if message.get("content") is None and not message.get("tool_calls"):
        yield "A message without tool calls needs 'content'."
    if message.get("tool_calls") == []:
        yield "'tool_calls' must not be empty."
    yield from _name_faults([message["name"]] if "name" in message else [])
    yield from _name_faults(call["function"]["name"] for call in message.get("tool_calls") or [])


def _name_faults(names):
    for name in names:
        if not _NAME.fullmatch(name or ""):
            yield f"The name {name!r} does not match ^{_NAME.pattern}$."


def _pairing_faults(messages):
    unanswered = []
    for message in [*messages, {}]:
        if message.get("role") != "tool":
            if unanswered:
                yield f"These tool calls have no tool message straight after them: {unanswered}."
            unanswered = [call["id"] for call in message.get("tool_calls") or []]
        elif message.get("tool_call_id") in unanswered:
            unanswered.remove(message["tool_call_id"])
        else:
            yield f"The tool message {message.get('tool_call_id')!r} answers no open tool call."
