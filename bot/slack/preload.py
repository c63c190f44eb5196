"""Keeps people and conversations cached, so that a first request is as quick as any other."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import structlog

from bot.slack.api import Refused, Skipped, TooMany
from bot.slack.audience import Audience
from bot.slack.directory import CACHE_SECONDS, SlackDirectory
from bot.turns.ports import Unavailable

log = structlog.get_logger()

PAGES = 3  # of a thousand people. A larger workspace is asked about one person at a time
MEMBER_LISTS = 25  # a quarter of a minute's rate limit
START_SECONDS = 2


@asynccontextmanager
async def preloading(people: SlackDirectory, audience: Audience) -> AsyncIterator[None]:
    """Whatever fails here is looked up when it is needed."""
    loaded = asyncio.Event()

    async def keep_loading() -> None:
        while True:
            try:
                await audience.preload(await people.preload(PAGES), MEMBER_LISTS)
            except TooMany:
                return
            except (Refused, Skipped, Unavailable):
                pass
            except Exception:
                log.exception("preload.failed")
            finally:
                loaded.set()
            await asyncio.sleep(CACHE_SECONDS * 0.8)

    task = asyncio.create_task(keep_loading())
    try:
        with suppress(TimeoutError):
            await asyncio.wait_for(loaded.wait(), START_SECONDS)
        yield
    finally:
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)
