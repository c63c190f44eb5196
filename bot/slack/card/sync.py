"""The job that makes every copy of a thread's cards show its row, and that keeps their timers."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta

import structlog

from bot.approvals.access import Access
from bot.approvals.lifecycle import expire
from bot.approvals.options import ApprovalOptions
from bot.approvals.store import Approval, approvals_where, earlier_run
from bot.slack import home
from bot.slack.api import Api, Identity, Json, Refused
from bot.slack.blocks import context, hyperlink, line, rich
from bot.slack.card import audit_line, card, people_on
from bot.slack.directory import SlackDirectory
from bot.slack.links import permalink, place_of
from bot.slack.markdown import escape
from bot.slack.posts import Posts, Slot
from bot.storage.database import rows
from bot.storage.jobs import Job

log = structlog.get_logger()

_IN_PLAY = """
NOT automatic AND request IN (
    SELECT request FROM approvals
    WHERE thread = %(thread)s AND NOT automatic AND (state = 'pending' OR shown < version))
"""
_DUE_REMINDER = "thread = %(thread)s AND state = 'pending' AND remind_at <= now()"
_NEXT_TIMER = """
SELECT min(least(expires_at, remind_at)) - now() AS wait FROM approvals
WHERE thread = %(thread)s AND state = 'pending'
"""


@dataclass(frozen=True)
class Cards:
    api: Api
    me: Identity
    people: SlackDirectory
    access: Access
    options: ApprovalOptions

    async def sync(self, job: Job) -> timedelta | None:
        posts, thread = Posts(self.api, self.me, job), job.subject
        approvals = await approvals_where(job.pool, _IN_PLAY, thread=thread)
        if overdue := [each for each in approvals if each.state == "pending" and each.overdue]:
            for approval in overdue:
                await expire(job, approval)
            return timedelta(0)
        # Waiting cards list the others, so they go first: a crash must not leave them behind.
        for approval in sorted(
            approvals, key=lambda each: (each.state != "pending", each.shown < each.version)
        ):
            siblings = [
                other for other in approvals if other.request == approval.request and other is not approval
            ]
            has_news = approval.state == "pending" and any(map(_is_news, siblings))
            if approval.shown < approval.version or has_news:
                await self._show(posts, approval, siblings)
        for approval in await approvals_where(job.pool, _DUE_REMINDER, thread=thread):
            await self._remind(posts, approval)
        [timer] = await rows(job.pool, _NEXT_TIMER, thread=thread)
        return None if timer["wait"] is None else max(timer["wait"], timedelta(0))

    async def _show(self, posts: Posts, approval: Approval, siblings: Sequence[Approval]) -> None:
        pool, thread = posts.job.pool, approval.thread
        earlier = await earlier_run(pool, approval)
        names = await self.people.names(people_on(approval))

        def content(link: str | None) -> Json:
            return card(approval, siblings=siblings, earlier=earlier, names=names, link=link)

        prefix = f"card:{approval.id}:"
        posted = {slot.key: slot for slot in await posts.slots(thread, prefix)}
        if approval.state != "withdrawn" or f"{prefix}thread" in posted:
            await _put(posts, Slot(f"{prefix}thread", thread, *place_of(thread)), content(None))
        # Nobody needs to hear of a request that has been settled meanwhile.
        copies = [p for p in approval.copies if approval.state == "pending" or prefix + p in posted]
        link = await permalink(self.api, thread) if copies else None
        for person in copies:
            if slot := posted.get(prefix + person) or await self._direct(prefix + person, thread, person):
                await _put(posts, slot, content(link))
        if self.options.audit_channel and (approval.state != "pending" or f"{prefix}audit" in posted):
            text = audit_line(approval, names)
            slot = Slot(f"{prefix}audit", thread, self.options.audit_channel, None)
            await _put(posts, slot, {"text": escape(text), "blocks": [context(text)]})
        await home.refresh_for(pool, approval)
        query = "UPDATE approvals SET shown = %(version)s WHERE id = %(id)s AND fence(%(epoch)s)"
        await posts.job.write(query, id=approval.id, version=approval.version)

    async def _remind(self, posts: Posts, approval: Approval) -> None:
        asker = await self.people.person(approval.requester)
        text = f"Reminder: a request from {asker.name} still waits for your decision: {approval.title}. "
        link = await permalink(self.api, approval.thread)
        blocks = [rich(line(text, *([hyperlink("Open the thread", link)] if link else [])))]
        for person in approval.copies:
            key = f"reminder:{approval.id}:{person}"
            is_awaited = await self.access.is_awaited(await self.people.person(person), approval)
            if is_awaited and (slot := await self._direct(key, approval.thread, person)):
                await _put(posts, slot, {"text": escape(text), "blocks": blocks})
        query = "UPDATE approvals SET remind_at = NULL WHERE id = %(id)s AND fence(%(epoch)s)"
        await posts.job.write(query, id=approval.id)

    async def _direct(self, key: str, thread: str, person: str) -> Slot | None:
        with suppress(Refused):
            return Slot(key, thread, await self.people.direct_channel(person), None)
        return None


def _is_news(sibling: Approval) -> bool:
    """A call that is on its way will soon have an outcome, and one update is enough."""
    return sibling.shown < sibling.version and sibling.state not in ("approved", "started")


async def _put(posts: Posts, slot: Slot, content: Json) -> None:
    try:
        await posts.put(slot, content)
    except Refused as refusal:  # one place that is closed to us must not hold up the other copies
        log.warning("card.undelivered", key=slot.key, channel=slot.channel, error=refusal.error)
