"""A turn's spending, on its row and in the day's totals that all replicas share."""

from dataclasses import replace

from bot.observability import metrics
from bot.storage.database import rows
from bot.storage.jobs import Job
from bot.turns import notices
from bot.turns.options import DailyLimits
from bot.turns.store import Request
from graphs.runtime.budget import Usage

_SAVE = """
WITH today AS (
    INSERT INTO daily_usage
    VALUES ((now() AT TIME ZONE 'UTC')::date, %(person)s, %(more_tokens)s, %(more_dollars)s)
    ON CONFLICT (day, person) DO UPDATE
    SET tokens = daily_usage.tokens + excluded.tokens, dollars = daily_usage.dollars + excluded.dollars
)
UPDATE requests SET graph = %(graph)s, steps = %(steps)s, seconds = %(seconds)s, priced = %(priced)s,
    tokens_in = tokens_in + %(more_in)s, tokens_out = tokens_out + %(more_out)s,
    dollars = dollars + %(more_dollars)s
WHERE id = %(id)s AND fence(%(epoch)s)
"""
_TODAY = """
SELECT coalesce(sum(tokens), 0) AS tokens, coalesce(sum(dollars), 0) AS dollars FROM daily_usage
WHERE day = (now() AT TIME ZONE 'UTC')::date AND person = coalesce(%(person)s, person)
"""


class StoredLedger:
    def __init__(self, job: Job, request: Request, spent: Usage, daily: DailyLimits) -> None:
        self._job = job
        self._request = request
        self._saved = replace(spent)
        self._daily = daily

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
            ("Your", self._request.person, self._daily.person),
            ("This workspace's", None, self._daily.workspace),
        ):
            if not (limit.tokens or limit.dollars):
                continue
            [spent] = await rows(self._job.pool, _TODAY, person=person)
            if limit.tokens and spent["tokens"] >= limit.tokens:
                return notices.DAILY.format(whose=whose, kind="token", limit=f"{limit.tokens:,}")
            if limit.dollars and spent["dollars"] >= limit.dollars:
                return notices.DAILY.format(whose=whose, kind="cost", limit=f"${limit.dollars:g}")
        return None
