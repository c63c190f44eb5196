"""Which graph answers a message: the one that its prefix names, else the thread's, else the channel's."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace

ASSISTANT = "assistant"

_PREFIX = re.compile(r"\s*([\w-]+) ?[:：]\s*(?!//)(.*)", re.DOTALL)


@dataclass(frozen=True)
class Route:
    """Where a message goes, and its words without the prefix."""

    graph: str  # the assistant, or a host's graph
    words: str
    delegate: str | None = None  # the built-in graph to which the assistant hands it at once
    sticks: bool = False  # a prefix named `graph`, so the thread stays with it


def route(
    words: str,
    hosts: Collection[str],
    delegates: Collection[str],
    usual: str | None = None,
    *,
    first: bool = True,
) -> Route:
    """A built-in graph is `usual` only for a thread's first turn: the assistant takes the follow-ups."""
    if prefix := _PREFIX.match(words):
        named, rest = prefix[1].lower(), prefix[2]
        if named == ASSISTANT:
            return replace(_delegated(rest, delegates) or Route(ASSISTANT, rest), sticks=True)
        if host := next((name for name in hosts if name.lower() == named), None):
            return Route(host, rest, sticks=True)
    if chosen := _delegated(words, delegates):
        return chosen
    if usual and usual in hosts:
        return Route(usual, words)
    return Route(ASSISTANT, words, usual if usual in delegates and first and words else None)


def _delegated(words: str, delegates: Collection[str]) -> Route | None:
    if not (prefix := _PREFIX.match(words)) or prefix[1].lower() not in delegates:
        return None
    return Route(ASSISTANT, prefix[2], prefix[1].lower()) if prefix[2] else Route(ASSISTANT, words)
