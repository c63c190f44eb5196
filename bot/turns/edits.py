"""Keeps a history in step with edits and deletions, by marking which Slack message each part of it shows."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from langchain_core.messages import AnyMessage, HumanMessage

from graphs.text import storable

Part = tuple[str, str]  # the ts of the message whose text it is, or "", and the text

_PARTS = "parts"  # in additional_kwargs: each part's ts and length
FILES = "+files"  # after a ts: what the model was told of that message's files
_ASIDE = re.compile(r"(?:(\d+\.\d{6})\|)?(.*)", re.DOTALL)
DELETED = "(A message was deleted here.)"


def marked(parts: Sequence[Part], message_id: str | None = None, /, **kwargs: Any) -> HumanMessage:
    texts = [storable(text) for _, text in parts]
    marks = [[ts, len(text)] for (ts, _), text in zip(parts, texts, strict=True)]
    return HumanMessage("".join(texts), id=message_id, additional_kwargs=kwargs | {_PARTS: marks})


def as_aside(ts: str, text: str) -> str:
    """An aside is stored as plain text, so its mark goes in front."""
    return f"{ts}|{text}"


def from_aside(aside: str) -> Part:
    [(ts, text)] = _ASIDE.findall(aside)[:1]
    return ts, text


def marked_in(history: Sequence[AnyMessage]) -> set[str]:
    return {ts for message in history for ts, _ in _parts(message) if ts}


def rewritten(message: AnyMessage, lines: Mapping[str, str | None]) -> AnyMessage:
    """With the new line of each message that has changed. None stands for a deletion."""
    parts = list(_parts(message))
    if not any(ts in lines for ts, _ in parts):
        return message
    deleted = {ts for ts, _ in parts if ts in lines and lines[ts] is None}
    gone = {f"{ts}{FILES}" for ts in deleted}
    kept = [(ts, (lines[ts] or DELETED) if ts in lines else text) for ts, text in parts if ts not in gone]
    kwargs = {
        key: value for key, value in message.additional_kwargs.items() if key != "images" or not deleted
    }
    return marked([("" if ts in deleted else ts, text) for ts, text in kept], message.id, **kwargs)


def _parts(message: AnyMessage) -> Iterator[Part]:
    start = 0
    for ts, length in message.additional_kwargs.get(_PARTS, ()):
        yield ts, message.text[start : start + length]
        start += length
