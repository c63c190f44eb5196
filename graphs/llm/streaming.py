"""Reads a model's stream ahead, and joins the pieces of text that have queued up.

LangChain's cost is per chunk, whatever its length. So the first pieces pass at once, and later ones are
batched to about the rate at which they can be shown. A piece is never held until another arrives.
"""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator

PAUSE_PER_CHARACTER, MAX_PAUSE = 0.001, 0.25  # seconds between two chunks, by the text so far


async def read_ahead(pieces: AsyncIterator[str]) -> AsyncGenerator[str, None]:
    arrived: list[str] = []
    changed = asyncio.Event()

    async def read() -> None:
        try:
            async for piece in pieces:
                arrived.append(piece)
                changed.set()
        finally:
            changed.set()

    reading, written = asyncio.create_task(read()), 0
    try:
        while arrived or not reading.done():
            await changed.wait()
            changed.clear()
            text, arrived[:] = "".join(arrived), []
            written += len(text)
            yield text
            if written and not reading.done():
                await asyncio.wait([reading], timeout=min(written * PAUSE_PER_CHARACTER, MAX_PAUSE))
        reading.result()  # raise a failure only after the text that preceded it
    finally:
        reading.cancel()
        await asyncio.gather(reading, return_exceptions=True)
