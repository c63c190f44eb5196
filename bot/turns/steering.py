"""Which of a person's later messages their running turn takes in."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any

from langchain_core.messages import HumanMessage

from bot.storage.database import Source
from bot.turns import store
from bot.turns.dependencies import Dependencies
from bot.turns.moderation import moderate
from bot.turns.routing import route
from bot.turns.store import ClaimedRequest, LaterMessage
from bot.turns.transcript import Transcript
from graphs.catalogue import tr
from graphs.runtime.context import RunContext
from graphs.runtime.events import Step


def names_a_graph(deps: Dependencies, message: Mapping[str, Any]) -> bool:
    """A message with a prefix is a request of its own."""
    chosen = route(deps.chat.words(message), deps.host_graphs, deps.toolbox.delegates)
    return chosen.sticks or chosen.delegate is not None


@dataclass
class TurnCorrections:
    """The Corrections of graphs/runtime/context.py, for one run."""

    deps: Dependencies
    claim: ClaimedRequest
    transcript: Transcript
    taken: dict[str, HumanMessage] = field(default_factory=dict)
    heard: Collection[str] = ()

    async def take(self, context: RunContext, *, all_queued: bool = False) -> Mapping[str, HumanMessage]:
        later = [each for each in await self._later(self.claim.job.pool) if each.ts not in self.taken]
        # Messages that were queued before the turn began keep their own turns, unless it would change things.
        if not later or (all(each.is_early for each in later) and not all_queued):
            return self.taken
        joined = await store.join(self.claim, [each.request for each in later if each.request])
        for each in later:
            if each.request is None or each.request in joined:
                self.taken[each.ts] = await self._read(context, each)
        return self.taken

    async def has_unread(self, heard: Collection[str], source: Source | None = None) -> bool:
        return any(each.ts not in heard for each in await self._later(source or self.claim.job.pool))

    async def _later(self, source: Source) -> list[LaterMessage]:
        said = await store.said_since(source, self.claim)
        return list(
            takewhile(lambda each: not (each.request and names_a_graph(self.deps, each.message)), said)
        )

    async def _read(self, context: RunContext, later: LaterMessage) -> HumanMessage:
        chat, claim = self.deps.chat, self.claim
        message = await chat.read(later.message)
        await moderate(self.deps.moderator, claim, "request", message.text)
        if later.request:
            context.output.step(Step(f"joined:{later.request}", tr("steering.read"), "complete"))
        if later.thread != claim.thread.key and (own := await store.get_thread(claim.job.pool, later.thread)):
            await chat.tell_in_private(own, claim.request.person, tr("steering.elsewhere"), needed=False)
        return await self.transcript.joined(context, message, is_request=later.request is not None)
