"""Token counts, estimated from UTF-8 bytes so that they need no tokenizer and hold in any script."""

import math
from collections.abc import Iterable, Sequence

from langchain_core.messages import AIMessage, BaseMessage

from graphs.text import storable

BYTES_PER_TOKEN = 3  # errs high in English and holds for Chinese
# In a chunk's response_metadata: characters of reasoning and arguments that were written meanwhile.
UNSHOWN = "unshown_characters"

_MESSAGE_OVERHEAD = 4  # tokens


def count_tokens(text: str) -> int:
    return math.ceil(len(text.encode(errors="replace")) / BYTES_PER_TOKEN)


def count_message_tokens(messages: Iterable[BaseMessage]) -> int:
    return sum(count_tokens(transcribe(message)) + _MESSAGE_OVERHEAD for message in messages)


def clip(text: str, tokens: int) -> str:
    """The start of the text that fits in `tokens`, with an ellipsis where it was cut."""
    data, size = storable(text).encode(), max(tokens, 1) * BYTES_PER_TOKEN
    return data.decode() if len(data) <= size else data[: size - 3].decode(errors="ignore") + "…"


def fair_shares(sizes: Sequence[int], room: int) -> list[int]:
    """Small texts get their whole size, and the others an equal part of what is left."""
    shares = list(sizes)
    for taken, index in enumerate(sorted(range(len(sizes)), key=sizes.__getitem__)):
        shares[index] = min(sizes[index], max(room, 0) // (len(sizes) - taken))
        room -= shares[index]
    return shares


def transcribe(message: BaseMessage) -> str:
    """A message's role, text and tool calls. Images are left out."""
    calls = message.tool_calls if isinstance(message, AIMessage) else []
    return f"{message.type}: {message.text}" + "".join(f"\n{call['name']}({call['args']})" for call in calls)
