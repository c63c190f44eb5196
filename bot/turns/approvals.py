"""A turn as a caller of the approvals' lifecycle. The gate and hosts' graphs both go through it."""

from collections.abc import Sequence
from functools import partial

from bot.approvals import store as records
from bot.approvals.lifecycle import Approvals, Caller
from bot.turns import store
from bot.turns.store import RESUME, ClaimedRequest
from graphs.runtime.approvals import Call, Verdict


class TurnApprovals:
    """Its approvals show in its thread, and a decision wakes its request."""

    def __init__(
        self,
        approvals: Approvals,
        claim: ClaimedRequest,
        words: str = "",
        graph: str | None = None,
        withheld: frozenset[str] = frozenset(),
    ) -> None:
        thread, request = claim.thread, claim.request
        self._request = request.id
        self._approvals = approvals.within(claim.job)
        wake, may_wait = (RESUME, str(request.id)), not request.side
        self._caller = Caller(
            request.person, words, thread.channel, thread.key, wake, graph, withheld, may_wait
        )
        self.review, self.finish = self._approvals.review, self._approvals.finish
        self.has_any = False  # this run has seen one

    async def find(self, keys: Sequence[str]) -> dict[str, Verdict]:
        found = await records.by_keys(self._approvals.pool, self._caller.scope, keys)
        return self._noted({approval.call_key: approval.verdict for approval in found})

    async def open(self, calls: Sequence[Call]) -> dict[str, Verdict]:
        return self._noted(await self._approvals.open(self._caller, calls))

    async def start(self, verdict: Verdict) -> Verdict | None:
        return await self._approvals.start(
            self._caller, verdict, partial(store.closing_of, request=self._request)
        )

    async def close(self, why: str) -> list[records.Approval]:
        """Settle whatever the turn leaves open. Returns all of its approvals."""
        closing = await store.closing_of(self._approvals.pool, self._request)
        return await self._approvals.close(self._caller.wake, why, closing[1] if closing else None)

    def _noted(self, verdicts: dict[str, Verdict]) -> dict[str, Verdict]:
        self.has_any |= any(verdict.id for verdict in verdicts.values())
        return verdicts
