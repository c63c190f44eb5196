"""The calls on this replica that wait for an approval to change. None holds a database connection."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from bot.observability import metrics


class Waiters:
    """Every change enqueues a job about its scope, and every replica's listener hears of that."""

    def __init__(self) -> None:
        self.closed = False
        self._by_scope: dict[str, set[asyncio.Event]] = {}

    @contextmanager
    def watching(self, scope: str) -> Iterator[asyncio.Event]:
        """Enter before reading the state, or a change between the two would be missed."""
        events = self._by_scope.setdefault(scope, set())
        events.add(changed := asyncio.Event())
        try:
            with metrics.CLIENTS_WAITING.track_inprogress():
                yield changed
        finally:
            events.remove(changed)
            if not events:
                del self._by_scope[scope]

    def notice(self, kind_and_subject: str | None) -> None:
        """None means that notifications may have been lost, so all look again."""
        for scope in self._by_scope if kind_and_subject is None else [kind_and_subject.partition(" ")[2]]:
            for changed in self._by_scope.get(scope, ()):
                changed.set()

    def close(self) -> None:
        """Ends every wait, so that none holds up a shutdown."""
        self.closed = True
        self.notice(None)
