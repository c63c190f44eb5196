"""Moderation of a turn's request and of what it would post."""

from typing import Literal

import structlog

from bot.approvals import audit
from bot.turns.store import ClaimedRequest
from graphs.catalogue import tr
from graphs.llm.moderation import Moderator, Unmoderated

log = structlog.get_logger()


class Withheld(Exception):
    """The text may not pass. The turn ends with `notice` in its place."""

    def __init__(self, outcome: str, notice: str) -> None:
        self.outcome, self.notice = outcome, notice


async def moderate(
    moderator: Moderator | None, claim: ClaimedRequest, side: Literal["request", "answer"], text: str
) -> None:
    """A text that cannot be checked does not pass either."""
    try:
        categories = await moderator.flags(text) if moderator else []
    except Unmoderated as error:
        log.warning("moderation.failed", error=str(error))
        raise Withheld("failed", tr("moderation.unavailable")) from None
    if categories:
        detail = {"turn": claim.request.id, "side": side, "categories": categories}
        await audit.append_flag(claim.job.pool, claim.thread.key, claim.request.person, detail)
        raise Withheld("flagged", tr(f"moderation.flagged_{side}"))
