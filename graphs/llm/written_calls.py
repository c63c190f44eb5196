"""Small models often write a tool call as JSON in their answer, where the server does not see it as one."""

import re
from contextlib import suppress

from langchain_core.messages import AIMessage, BaseMessage, ToolCall

from graphs.llm.replies import STRICT_JSON, ending_of

WHICH_WAS_MEANT = (
    "That was only text, so nothing ran. To call the tool, write the call again. "
    "To show the text instead, put it in a code block."
)

_OPENING = re.compile(r"\s*(?:\w+:\s*|<tool_call>\s*)?(?=\{)")


def written_call(message: BaseMessage) -> ToolCall | None:
    """The call that an answer opens with, if it made none. What follows is usually a made-up result."""
    if not isinstance(message, AIMessage) or message.tool_calls or message.invalid_tool_calls:
        return None
    if ending_of(message) != "complete":
        return None
    if not (opening := _OPENING.match(message.text)):
        return None
    with suppress(ValueError, RecursionError):
        match STRICT_JSON.raw_decode(message.text, opening.end())[0]:
            case {"name": str(name), "arguments": dict(args)} | {"name": str(name), "parameters": dict(args)}:
                return ToolCall(name=name, args=args, id=None, type="tool_call")
    return None
