"""The order in which the calls of one model reply run. LangGraph starts them all at once."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress

from langgraph.errors import GraphBubbleUp
from langgraph.runtime import RunControl

MAX_FREE_AT_ONCE = 20
ARRIVAL_SECONDS = 5  # a call may never come, as when an earlier run has saved its result


class CallQueue:
    """Recorded calls go one by one, in the model's order. One that waits for people steps aside."""

    def __init__(self, recorded: Iterable[str], control: RunControl) -> None:
        self.free = asyncio.Semaphore(MAX_FREE_AT_ONCE)
        self._control = control
        self._arrived = {key: asyncio.Event() for key in recorded}
        self._left = {key: asyncio.Event() for key in self._arrived}
        self._deadline = asyncio.get_running_loop().time() + ARRIVAL_SECONDS
        self._failure: Exception | None = None

    @asynccontextmanager
    async def turn_of(self, key: str) -> AsyncIterator[None]:
        if key not in self._arrived:
            self._arrived[key], self._left[key] = asyncio.Event(), asyncio.Event()
        self._arrived[key].set()
        try:
            await self._wait_for_earlier(key)
            yield
        except Exception as error:
            if not isinstance(error, GraphBubbleUp):
                self._failure = error
            raise
        finally:
            self._left[key].set()

    async def _wait_for_earlier(self, key: str) -> None:
        keys = list(self._arrived)
        earlier = keys[: keys.index(key)]
        for other in reversed(earlier):
            if not self._arrived[other].is_set():
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(self._deadline):
                        await self._arrived[other].wait()
            if self._arrived[other].is_set():
                await self._left[other].wait()
        if self._failure:  # the run is ending, and the next one must find the rest in order
            raise self._failure
        if earlier and self._control.drain_requested:
            await (
                asyncio.Future()
            )  # the process is about to end, which would leave this call's outcome unknown
