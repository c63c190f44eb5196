"""Small models often write a tool call as JSON in their answer, where the server does not see it as one."""

import re

from langchain_core.messages import AIMessage, BaseMessage, ToolCall
from pydantic import AliasChoices, BaseModel, Field, JsonValue, ValidationError

WHICH_WAS_MEANT = (
    "That was only text, so nothing ran. To call the tool, write the call again. "
    "To show the text instead, put it in a code block."
)

_ONLY_JSON = re.compile(r"(?:\w+:|<tool_call>)?\s*(\{.*\})\s*(?:</tool_call>)?", re.DOTALL)


class _Written(BaseModel):
    name: str
    arguments: dict[str, JsonValue] = Field(validation_alias=AliasChoices("arguments", "parameters"))


def written_call(message: BaseMessage) -> ToolCall | None:
    """The call that is the whole text of an answer which made none."""
    if not isinstance(message, AIMessage) or message.tool_calls or message.invalid_tool_calls:
        return None
    if not (found := _ONLY_JSON.fullmatch(message.text.strip())):
        return None
    try:
        written = _Written.model_validate_json(found[1])
    except ValidationError:
        return None
    return ToolCall(name=written.name, args=written.arguments, id=None, type="tool_call")
