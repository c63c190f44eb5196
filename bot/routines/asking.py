"""A person's routines, as their turn's tools see them."""

import hashlib
from dataclasses import dataclass, replace

from langchain_core.tools import ToolException

from bot.approvals.access import Person
from bot.approvals.lifecycle import NotAllowed
from bot.routines import manage, store
from bot.routines.drafts import Drafts
from bot.routines.store import Routine
from bot.routines.wording import start_in_words, state_in_words, tools_in_words
from bot.turns.sources import Quotable
from bot.turns.store import ClaimedRequest
from graphs.runtime.routines import RoutineDraft, Wanted
from graphs.runtime.sources import ThreadSource, ThreadSources

# One text for every cause, or it would tell of a routine in a private place.
_UNKNOWN = "the asker has no routine with that id that can be shown here. List them to see their ids."
_MAY_NOT_TRAVEL = (
    "this thread has read something that may not be quoted where that routine runs. It can be changed there, "
    "or on the Home tab."
)


@dataclass(frozen=True)
class AskersRoutines:
    """The Routines of graphs/runtime/routines.py, for one run."""

    drafts: Drafts
    claim: ClaimedRequest
    asker: Person
    sources: ThreadSources

    async def draft(self, wanted: Wanted) -> RoutineDraft:
        replaces = bool(wanted.replaces)
        base = await self._to_change(wanted.replaces) if wanted.replaces else self._new(wanted)
        base = replace(base, sources=[vars(each) for each in sorted(self.sources.all, key=lambda s: s.id)])
        routine = await self.drafts.draft(base, wanted, self.asker)

        async def save() -> None:
            await self.drafts.save(self.claim.job, routine, replaces=replaces)

        preview = await self.drafts.preview(routine, self.asker, replaces=replaces)
        return RoutineDraft(routine.id, start_in_words(routine), preview, save)

    def _new(self, wanted: Wanted) -> Routine:
        """Its id follows from the call, so a call that is made again after a crash makes no second one."""
        thread = self.claim.thread
        digest = hashlib.sha256(f"{thread.key} {self.claim.request.id} {wanted!r}".encode()).digest()
        number = int.from_bytes(digest) % 10**12  # with letters, Slack would take the id for a domain
        return Routine(f"r.{number:012}", self.asker.id, thread.channel, "", thread.direct, thread.root)

    async def _to_change(self, routine_id: str) -> Routine:
        routine = await self._own(routine_id)
        if why := manage.refusal(routine, "change", self.asker):
            raise ToolException(str(why))
        if routine.channel != self.claim.thread.channel:
            if not await self._quotable(routine.channel).all_of(self.sources.all):
                raise ToolException(_MAY_NOT_TRAVEL)
            await self.sources.add(await self._place_of(routine))  # its card names that place
        return routine

    async def listing(self) -> str:
        owned, here = await store.of_owner(self.claim.job.pool, self.asker.id), self._quotable()
        shown = [await self._described(each) for each in owned if await self._may_show(each, here)]
        if hidden := len(owned) - len(shown):
            shown.append(
                f"{hidden} of the asker's routines cannot be shown here. The Home tab lists them all."
            )
        return "\n\n".join(shown) or "The asker has no routines."

    async def describe(self, routine_id: str) -> str:
        routine = await self._own(routine_id)
        await self.sources.add(*(ThreadSource(**each) for each in routine.sources))
        if routine.channel != self.claim.thread.channel:
            await self.sources.add(await self._place_of(routine))
        return f"{start_in_words(routine)}\n{routine.request}"

    async def act(self, action: str, routine_id: str) -> str:
        routine, key = await self._own(routine_id), f"turn-{self.claim.request.id}"
        try:
            async with self.claim.job.transaction() as connection:
                routine = await manage.act(connection, routine.id, action, self.asker, key)
        except NotAllowed as refusal:
            raise ToolException(str(refusal)) from None
        said = {
            "delete": "Deleted.",
            "run": "It starts now, or when its run in progress ends, and answers itself.",
        }
        return said.get(action) or state_in_words(routine)

    async def _own(self, routine_id: str) -> Routine:
        routine = await store.get(self.claim.job.pool, routine_id.strip())
        if routine and routine.owner == self.asker.id and await self._may_show(routine, self._quotable()):
            return routine
        raise ToolException(_UNKNOWN)

    async def _may_show(self, routine: Routine, here: Quotable) -> bool:
        """In a channel, those that run there. In the asker's DM, all that may be quoted."""
        thread = self.claim.thread
        sources = [ThreadSource(routine.channel), *(ThreadSource(**each) for each in routine.sources)]
        return (thread.direct or routine.channel == thread.channel) and await here.all_of(sources)

    async def _described(self, routine: Routine) -> str:
        place = await self._place_of(routine)
        elsewhere = [place] * (routine.channel != self.claim.thread.channel)
        await self.sources.add(*elsewhere, *(ThreadSource(**each) for each in routine.sources))
        facts = {
            "id": routine.id + " (the host's: it cannot be changed or deleted)" * routine.by_host,
            "starts": start_in_words(routine),
            "cron": routine.cron,
            "place": place.name,
            "tools": tools_in_words(routine),
            "state": state_in_words(routine),
            "request": routine.request,
        }
        return "\n".join(f"{name}: {text}" for name, text in facts.items() if text)

    async def _place_of(self, routine: Routine) -> ThreadSource:
        place = await self.drafts.deps.chat.describe(routine.channel)
        return ThreadSource(place.id, place.name, place.private)

    def _quotable(self, place: str | None = None) -> Quotable:
        return Quotable(self.drafts.deps.chat.may_quote(self.asker, place or self.claim.thread.channel))
