"""The table `daily_usage`: what each person has spent in a day, across all replicas."""

from dataclasses import replace

from bot.observability import metrics
from bot.storage.database import rows
from bot.turns.options import DailyLimits
from bot.turns.store import ADD_USAGE, ClaimedRequest
from graphs.catalogue import tr
from graphs.runtime.budget import Usage

_SAVE = f"""
WITH today AS (
    INSERT INTO daily_usage
    VALUES ((now() AT TIME ZONE 'UTC')::date, %(person)s, %(more_tokens)s, %(more_dollars)s)
    ON CONFLICT (day, person) DO UPDATE
    SET tokens = daily_usage.tokens + excluded.tokens, dollars = daily_usage.dollars + excluded.dollars
)
{ADD_USAGE}
"""
_TODAY = """
SELECT coalesce(sum(tokens), 0) AS tokens, coalesce(sum(dollars), 0) AS dollars FROM daily_usage
WHERE day = (now() AT TIME ZONE 'UTC')::date AND person = coalesce(%(person)s, person)
"""


class StoredLedger:
    """Saves a turn's usage after each model call, and holds it to the daily limits."""

    def __init__(self, claim: ClaimedRequest, daily: DailyLimits) -> None:
        self._job, self._request, self._daily = claim.job, claim.request, daily
        self._saved = replace(claim.usage)

    async def save(self, usage: Usage) -> None:
        before, self._saved = self._saved, replace(usage)
        tokens_in, tokens_out = usage.tokens_in - before.tokens_in, usage.tokens_out - before.tokens_out
        dollars = usage.dollars - before.dollars
        metrics.TOKENS.labels("in").inc(tokens_in)
        metrics.TOKENS.labels("out").inc(tokens_out)
        metrics.DOLLARS.inc(dollars)
        await self._job.write(
            _SAVE,
            id=self._request.id,
            person=self._request.person,
            more_in=tokens_in,
            more_out=tokens_out,
            more_tokens=tokens_in + tokens_out,
            more_dollars=dollars,
            **vars(usage),
        )

    async def exhausted(self) -> str | None:
        for whose, person, limit in (
            ("person", self._request.person, self._daily.person),
            ("workspace", None, self._daily.workspace),
        ):
            if not (limit.tokens or limit.dollars):
                continue
            [spent] = await rows(self._job.pool, _TODAY, person=person)
            if limit.tokens and spent["tokens"] >= limit.tokens:
                return tr(f"daily.{whose}.tokens", limit=f"{limit.tokens:,}")
            if limit.dollars and spent["dollars"] >= limit.dollars:
                return tr(f"daily.{whose}.dollars", limit=f"{limit.dollars:g}")
        return None
