"""Reads a model's stream ahead, and merges the text chunks that have queued up.

LangChain's cost is per chunk, whatever its length. So the first chunks pass at once, and later ones are
batched to about the rate at which they can be shown. A chunk is never held until another arrives.
"""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from itertools import groupby
from typing import Any

from openai import AsyncStream
from openai.resources.chat import AsyncCompletions
from openai.types.chat import ChatCompletionChunk

Event = dict[str, Any]
Chunk = Event | ChatCompletionChunk  # LangChain takes either

PAUSE_PER_CHARACTER, MAX_PAUSE = 0.001, 0.25  # seconds between two chunks, by the text so far


class CoalescingCompletions(AsyncCompletions):
    """OpenAI's completions client, with the text chunks that have queued up merged into one."""

    async def create(self, **body: Any) -> Any:
        if not body.get("stream") or any(name.startswith("extra_") for name in body):
            return await super().create(**body)
        events = await self._client.post(
            "/chat/completions", body=body, cast_to=object, stream=True, stream_cls=AsyncStream[object]
        )
        return _reading_ahead(events)


@asynccontextmanager
async def _reading_ahead(events: AsyncStream[Any]) -> AsyncIterator[AsyncIterator[Chunk]]:
    arrived: list[Event] = []
    changed = asyncio.Event()

    async def read() -> None:
        try:
            async for event in events:
                arrived.append(event)
                changed.set()
        finally:
            changed.set()

    async def chunks() -> AsyncIterator[Chunk]:
        written = 0
        while arrived or not reading.done():
            await changed.wait()
            changed.clear()
            waiting, arrived[:] = arrived[:], []
            written += sum(len(_delta(event)["content"]) for event in waiting if _is_only_text(event))
            for chunk in _coalesced(waiting):
                yield chunk
            if written and not reading.done():
                await asyncio.wait([reading], timeout=min(written * PAUSE_PER_CHARACTER, MAX_PAUSE))
        reading.result()  # raise a failure only after the text that preceded it

    async with events:
        reading = asyncio.create_task(read())
        try:
            yield chunks()
        finally:
            reading.cancel()
            await asyncio.gather(reading, return_exceptions=True)


def _coalesced(events: list[Event]) -> Iterator[Chunk]:
    for is_text, run in groupby(events, _is_only_text):
        if is_text:
            first, *rest = run
            _delta(first)["content"] += "".join(_delta(event)["content"] for event in rest)
            yield first
        else:  # the client's type fills in the fields that some servers leave out
            yield from (ChatCompletionChunk.construct(**event) for event in run)


def _is_only_text(event: Event) -> bool:
    match event:
        case {"choices": [{"delta": {"content": str(), **delta}, **choice}]}:
            delta.pop("role", None)
            return not (any(delta.values()) or choice.get("finish_reason") or event.get("usage"))
    return False


def _delta(event: Event) -> Any:
    return event["choices"][0]["delta"]
