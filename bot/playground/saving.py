"""Keeps the workspace in a file, so that not even `kill -9` loses what the bot believes to be there."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

from bot.playground.workspace import Workspace

_SAVE_EVERY = 1  # seconds, at most, for what need not be saved at once, such as streamed text


@asynccontextmanager
async def kept_in(file: Path, workspace: Workspace) -> AsyncIterator[None]:
    changed = asyncio.Event()

    async def keep_saving() -> None:
        while await changed.wait():
            await asyncio.sleep(_SAVE_EVERY)
            changed.clear()
            workspace.save(file)

    workspace.load(file)
    workspace.commit = partial(workspace.save, file)
    saving = asyncio.create_task(keep_saving())
    try:
        with workspace.store.watching(changed.set):
            yield
    finally:
        saving.cancel()
        workspace.save(file)
