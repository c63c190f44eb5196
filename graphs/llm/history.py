"""Keeps a thread's history acceptable to a model: every call answered, and short enough."""

from collections.abc import Awaitable, Callable, Sequence
from itertools import takewhile

from langchain_core.messages import AIMessage, AnyMessage, HumanMessage, SystemMessage, ToolMessage

from graphs.catalogue import tr
from graphs.llm.tokens import count_message_tokens, transcribe
from graphs.text import one_line

_SUMMARISE = (
    "Summarise this conversation for the assistant that continues it. Keep who asked for what, names, "
    "numbers, links, decisions, and which actions ran or were denied. Leave out pleasantries. "
    "At most {words} words."
)
SUMMARY_HEADING = "Summary of the earlier conversation:"
_KEPT_MESSAGES = 12


def with_every_call_answered(messages: Sequence[AnyMessage], placeholder: str) -> list[AnyMessage]:
    """A server refuses a call without a result, and would refuse the thread from then on."""
    answered: list[AnyMessage] = []
    open_calls: list[str] = []
    for message in [*messages, None]:
        if isinstance(message, ToolMessage):
            if message.tool_call_id in open_calls:
                open_calls.remove(message.tool_call_id)
                answered.append(message)
            continue
        answered += [ToolMessage(placeholder, tool_call_id=call) for call in open_calls]
        open_calls = (
            [call["id"] or "" for call in message.tool_calls] if isinstance(message, AIMessage) else []
        )
        if message is not None:
            answered.append(message)
    return answered


def redact_last_turn(messages: Sequence[AnyMessage]) -> list[AnyMessage]:
    """Placeholders, under the same ids, for the messages since the model's last reply."""
    unseen = takewhile(lambda message: not isinstance(message, AIMessage), reversed(messages))
    return [
        message.model_copy(update={"content": _blank(message), "additional_kwargs": {}}) for message in unseen
    ]


def _blank(message: AnyMessage) -> str:
    outcome = message.response_metadata.get("outcome")
    return "[Removed, because the model server rejected it.]" + (f" Outcome: {outcome}." if outcome else "")


def cut_point(messages: Sequence[AnyMessage], tokens: int) -> int:
    """Where the recent messages that fit in `tokens` begin. Never between a call and its result."""
    cut, most = len(messages), max(_KEPT_MESSAGES, tokens // 700)
    for index in range(len(messages) - 1, -1, -1):
        tokens -= count_message_tokens([messages[index]])
        if cut < len(messages) and (tokens < 0 or len(messages) - index > most):
            break
        if not isinstance(messages[index], ToolMessage):
            cut = index
    return cut


async def summarise_history(
    ask: Callable[[list[AnyMessage]], Awaitable[str]], messages: Sequence[AnyMessage], tokens: int
) -> list[AnyMessage]:
    """The history with its older part replaced by a summary, to fit well within `tokens`."""
    cut = cut_point(messages, tokens // 3)
    old, recent = list(messages[:cut]), list(messages[cut:])
    if not any(isinstance(message, HumanMessage) for message in recent):
        # A long turn keeps its request word for word.
        request = next((m for m in reversed(old) if isinstance(m, HumanMessage)), None)
        if request is not None:
            old = [message for message in old if message is not request]
            recent.insert(0, request)
    if not old:
        return list(messages)
    instructions = _SUMMARISE.format(words=min(max(tokens // 80, 300), 1500))
    summary = await ask([SystemMessage(instructions), HumanMessage(_transcript(old, tokens * 2))])
    return [HumanMessage(f"{SUMMARY_HEADING}\n{summary}", id=f"summary-{old[-1].id}"), *recent]


def _transcript(messages: Sequence[AnyMessage], size: int) -> str:
    """All the messages in `size` bytes. The longest are shortened first."""
    texts = [transcribe(message).encode(errors="replace") for message in messages]
    share = size
    for done, length in enumerate(sorted(map(len, texts))):
        share = size // (len(texts) - done)
        if length > share:
            break
        size -= length
    # The end of a long message is kept too: that is where a discussion comes to its decision.
    head, tail = share // 3, max(share - share // 3 - 3, 1)
    kept = (text if len(text) <= share else text[:head] + "…".encode() + text[-tail:] for text in texts)
    return "\n\n".join(text.decode(errors="ignore") for text in kept)


def findings(messages: Sequence[AnyMessage]) -> str:
    """What the tools have returned since the last request, for an answer that the model cannot write."""
    lines: list[str] = []
    for message in reversed(messages):
        if isinstance(message, HumanMessage) or len(lines) == 5:
            break
        if isinstance(message, ToolMessage) and message.status == "success":
            lines.insert(0, f"- `{message.name}`: {one_line(message.text, 300)}")
    return "\n".join([tr("model.findings"), *lines]) if lines else ""
