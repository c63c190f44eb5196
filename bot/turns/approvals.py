"""A turn as a caller of the approvals' lifecycle. The gate and hosts' graphs both go through it."""

from collections.abc import Collection, Sequence
from functools import partial

from bot.approvals import store as records
from bot.approvals.lifecycle import Approvals, Caller
from bot.turns import store
from bot.turns.ports import Assignment
from bot.turns.steering import TurnCorrections
from bot.turns.store import RESUME, ClaimedRequest
from graphs.catalogue import Text, speaking, spoken
from graphs.runtime.approvals import Call, Inspector, Outcome, Verdict


class TurnApprovals:
    """Its approvals show in its thread, and a decision wakes its request."""

    def __init__(
        self,
        approvals: Approvals,
        claim: ClaimedRequest,
        words: str = "",
        graph: str | None = None,
        withheld: frozenset[str] = frozenset(),
        corrections: TurnCorrections | None = None,
        assignment: Assignment | None = None,
    ) -> None:
        thread, request = claim.thread, claim.request
        self._request, self._corrections = request.id, corrections
        self._approvals = approvals.within(claim.job)
        self._caller = Caller(
            requester=request.person,
            words=words,
            channel=thread.channel,
            scope=thread.key,
            wake=(RESUME, str(request.id)),
            graph=graph,
            withheld=withheld,
            may_wait=not request.side,
            always_asks=bool(assignment and assignment.always_asks),
            standing_scope=assignment.standing_scope if assignment else None,
        )
        self._language = spoken()  # a card follows the asker's locale, whatever they write in
        self._has_asked = False  # the directory, for this reply's calls. A hundred look-ups would stall them
        self.has_any = request.attempts > 1  # this run has seen one, or the one that crashed may have

    async def find(self, keys: Sequence[str]) -> dict[str, Verdict]:
        found = await records.by_keys(self._approvals.pool, self._caller.scope, keys)
        return self._noted({approval.call_key: approval.verdict for approval in found})

    async def open(self, calls: Sequence[Call]) -> dict[str, Verdict]:
        kept = await self._approvals.keep(self._caller, calls) if self.has_any and self._corrections else {}
        new = [call for call in calls if call.key not in kept]
        with speaking(self._language):
            return self._noted(kept | await self._approvals.open(self._caller, new))

    async def review(self, verdict: Verdict, inspector: Inspector) -> Verdict:
        with speaking(self._language):
            return await self._approvals.review(verdict, inspector)

    async def finish(self, verdict: Verdict, outcome: Outcome, note: Text) -> Verdict:
        return await self._approvals.finish(verdict, outcome, note)

    async def start(self, verdict: Verdict, heard: Collection[str] | None = None) -> Verdict | None:
        corrections, called_off = self._corrections, partial(store.closing_of, request=self._request)
        is_held = partial(corrections.has_unread, heard) if corrections and heard is not None else None
        fresh, self._has_asked = not self._has_asked, self._has_asked or not verdict.automatic
        return await self._approvals.start(self._caller, verdict, called_off, is_held, fresh=fresh)

    async def close(self, why: str) -> list[records.Approval]:
        """Settle whatever the turn leaves open. Returns all of its approvals."""
        closing = await store.closing_of(self._approvals.pool, self._request)
        return await self._approvals.close(self._caller.wake, why, closing[1] if closing else None)

    def _noted(self, verdicts: dict[str, Verdict]) -> dict[str, Verdict]:
        self._has_asked = False
        self.has_any |= any(verdict.id for verdict in verdicts.values())
        return verdicts
