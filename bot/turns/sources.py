"""Holds what a thread has read against today's audience. Files and memories inherit a thread's sources."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from langchain_core.tools import ToolException

from bot.storage.checkpoints import delete_checkpoints
from bot.storage.files import StoredFiles
from bot.turns import store
from bot.turns.store import ClaimedRequest
from graphs.content.attachments import FileInfo
from graphs.runtime.sources import OUTSIDE, ThreadSource, ThreadSources

_HIDDEN = "holds text from a conversation that may not be quoted here"


@dataclass(frozen=True)
class Quotable:
    """What one asker may quote in one place."""

    may_quote: Callable[[str], Awaitable[bool]]

    async def all_of(self, sources: Iterable[ThreadSource]) -> bool:
        return all(await asyncio.gather(*(self.may_quote(each.id) for each in sources if each != OUTSIDE)))


async def read_so_far(claim: ClaimedRequest, carried_from: Sequence[str]) -> set[ThreadSource]:
    """The thread's own sources, and those of the threads whose history it is about to copy."""
    inherited = await store.sources_of(claim.job.pool, carried_from) if carried_from else set()
    return inherited | {ThreadSource(**each) for each in claim.thread.sources}


async def start_afresh(claim: ClaimedRequest) -> ClaimedRequest:
    """Drop the assistant's history. No part of it can be trusted to be free of what it has read."""
    if claim.request.side:  # the turn that waits still needs its checkpoints, to be ended
        blank = replace(claim.thread, sources=[], read_ts=None, previous=None, afresh=True)
        return replace(claim, thread=blank)
    async with claim.job.transaction() as connection:
        await delete_checkpoints(connection, [claim.thread.key])
        return replace(claim, thread=await store.forget(connection, claim.thread.key))


@dataclass(frozen=True)
class SourcedFiles:
    """A place's files. One that is written gets the thread's sources, and one that is read passes its on."""

    files: StoredFiles
    sources: ThreadSources
    quotable: Quotable

    async def list(self) -> Sequence[FileInfo]:
        listed, sourced = [], await self.files.sources()
        for file in await self.files.list():
            is_shown = await self._pass_on(sourced.get(file.name, ()))  # a name can tell much
            listed.append(file if is_shown else FileInfo(f"(a file that {_HIDDEN})", 0))
        return listed

    def holds(self, prefix: str) -> bool:
        return self.files.holds(prefix)

    async def read(self, name: str) -> bytes | None:
        content = await self.files.read(name)  # first, because a file's sources only grow
        if not await self._pass_on((await self.files.sources()).get(name, ())):
            raise ToolException(f"that file {_HIDDEN}.")
        return content

    async def write(self, name: str, content: bytes, *, replace: bool) -> bool:
        return await self.files.write(name, content, replace=replace, sources=self.sources.conversations)

    async def delete(self, name: str) -> bool:
        return await self.files.delete(name)

    async def _pass_on(self, sources: Sequence[ThreadSource]) -> bool:
        if is_allowed := await self.quotable.all_of(sources):
            await self.sources.add(*sources)
        return is_allowed
