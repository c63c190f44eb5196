"""Which of a person's queued messages their running turn takes in."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from itertools import takewhile

from langchain_core.messages import HumanMessage

from bot.storage.database import Source
from bot.turns import store
from bot.turns.dependencies import Dependencies
from bot.turns.moderation import moderate
from bot.turns.routing import route
from bot.turns.store import ClaimedRequest, Request
from bot.turns.transcript import Transcript
from graphs.catalogue import tr
from graphs.runtime.context import RunContext
from graphs.runtime.events import Step


def names_a_graph(deps: Dependencies, request: Request) -> bool:
    """A message with a prefix is a request of its own."""
    chosen = route(deps.chat.words(request.message), deps.host_graphs, deps.toolbox.delegates)
    return chosen.sticks or chosen.delegate is not None


@dataclass
class TurnCorrections:
    """The Corrections of graphs/runtime/context.py, for one run."""

    deps: Dependencies
    claim: ClaimedRequest
    transcript: Transcript
    taken: dict[int, HumanMessage] = field(default_factory=dict)
    heard: Collection[int] = ()

    async def take(self, context: RunContext, *, all_queued: bool = False) -> Mapping[int, HumanMessage]:
        later = [each for each in await self._later(self.claim.job.pool) if each.id not in self.taken]
        began = self.claim.request.started_at
        # Messages that were queued before the turn began keep their own turns, unless it would change things.
        if any(all_queued or each.joined_to or not began or each.created_at > began for each in later):
            for request in await store.join(self.claim, later):
                message = await self.deps.chat.read(request.message)
                await moderate(self.deps.moderator, self.claim, "request", message.text)
                self.taken[request.id] = await self.transcript.joined(context, message, request.id)
                context.output.step(Step(f"joined:{request.id}", tr("steering.read"), "complete"))
        return self.taken

    async def has_unread(self, heard: Collection[int], source: Source | None = None) -> bool:
        return any(each.id not in heard for each in await self._later(source or self.claim.job.pool))

    async def _later(self, source: Source) -> list[Request]:
        queued = await store.queued_behind(source, self.claim)
        return list(takewhile(lambda each: each.joined_to or not names_a_graph(self.deps, each), queued))
