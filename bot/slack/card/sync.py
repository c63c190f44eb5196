"""The job that makes every copy of a thread's cards show its approval, and sends reminders."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from bot.approvals import store
from bot.approvals.lifecycle import Approvals
from bot.approvals.store import Approval
from bot.slack import home
from bot.slack.api import BAD_BLOCKS, Api, Identity, Json, Refused, permalink
from bot.slack.blocks import Block, context, hyperlink, line, rich
from bot.slack.card.display import label
from bot.slack.card.render import audit_line, card, people_on, plain_card
from bot.slack.directory import SlackDirectory
from bot.slack.markdown.pings import escape
from bot.slack.posts import Posts, Slot
from bot.storage.jobs import Job
from bot.turns.store import Thread, get_thread
from graphs.catalogue import Phrase, tr

_UNDELIVERABLE = "note.undeliverable"
_IN_THREAD, _AUDIT = "thread", "audit"  # how a card's other slots end, beside those named after people


async def sync_cards(
    api: Api, me: Identity, people: SlackDirectory, approvals: Approvals, job: Job
) -> timedelta | None:
    """An approval's scope is the key of the thread that it shows in."""
    if not (thread := await get_thread(job.pool, job.subject)):
        return None
    cards = _Cards(Posts(api, me, job), people, approvals.within(job), thread)
    found = await store.to_show(job.pool, thread.key)
    # Waiting cards list the others, so they go first: a crash must not leave them behind.
    for approval in sorted(found, key=lambda each: (each.state != "pending", each.shown < each.version)):
        siblings = [a for a in found if a.wake_subject == approval.wake_subject and a is not approval]
        siblings = [a for a in siblings if approval.unreleased or not a.unreleased]
        # A sibling that is running will soon have an outcome, and one update is enough.
        has_news = any(a.shown < a.version and a.state not in ("approved", "started") for a in siblings)
        if approval.shown < approval.version or (approval.state == "pending" and has_news):
            await cards.show(approval, siblings)
    for approval in await store.reminders_due(job.pool, thread.key):
        await cards.remind(approval)
    return await store.next_reminder(job.pool, thread.key)


@dataclass(frozen=True)
class _Cards:
    posts: Posts
    people: SlackDirectory
    approvals: Approvals
    thread: Thread

    async def show(self, approval: Approval, siblings: Sequence[Approval]) -> None:
        pool, prefix = self.posts.job.pool, f"card:{approval.id}:"
        earlier = await store.earlier_run(pool, approval)
        names = await self.people.names(people_on(approval))
        posted = {slot.key.removeprefix(prefix) for slot in await self.posts.slots(self.thread.key, prefix)}

        def forms(link: str | None) -> tuple[Json, Json]:
            whole = card(approval, siblings=siblings, earlier=earlier, names=names, link=link)
            return whole, plain_card(approval, names)

        error = None
        if approval.state != "withdrawn" or _IN_THREAD in posted:
            error = await self._put(Slot.in_thread(prefix + _IN_THREAD, self.thread), *forms(None))
        readers = posted - {_IN_THREAD, _AUDIT}
        if approval.state == "pending":  # nobody new needs to hear of one that has been settled meanwhile
            readers |= {*approval.copies, *([approval.requester] if error else [])}
        link = await self._link() if readers else None
        reached = [p for p in sorted(readers) if not await self._put_direct(prefix + p, p, *forms(link))]
        if error and approval.state == "pending" and not await self._can_decide(approval, reached):
            await self.approvals.abandon(approval, Phrase(_UNDELIVERABLE, {"error": error}))
        await self._notify(approval)
        channel = self.approvals.resolver.options.audit_channel
        if channel and (approval.state != "pending" or _AUDIT in posted):
            text = audit_line(approval, names)
            slot = Slot(prefix + _AUDIT, self.thread.key, channel, None)
            await self._put(slot, {"text": escape(text), "blocks": [context(text)]})
        await home.refresh_for(pool, approval)
        await store.mark_shown(self.posts.job, approval)

    async def remind(self, approval: Approval) -> None:
        access = self.approvals.resolver.access
        requester = await access.person(approval.requester)
        text = tr("card.reminder", person=requester.name, action=approval.title)
        for person in approval.copies:
            if await access.is_awaited(await access.person(person), approval):
                await self._tell(f"reminder:{approval.id}:{person}", person, text)
        await store.mark_reminded(self.posts.job, approval)

    async def _can_decide(self, approval: Approval, people: Sequence[str]) -> bool:
        access = self.approvals.resolver.access
        others = any(person != approval.requester for person in people)  # only approvers get a copy
        return others or (bool(people) and await access.is_awaited(await access.person(people[0]), approval))

    async def _notify(self, approval: Approval) -> None:
        """Tell people what a card's update would not bring to their attention."""
        action = label(approval.title, 150)
        if approval.has_note(_UNDELIVERABLE):
            text = tr("card.undeliverable", action=action, why=approval.note)
            slot = Slot.in_thread(f"undeliverable:{approval.id}", self.thread)
            if await self._put(slot, {"text": escape(text)}):
                await self._put_direct(f"{slot.key}:direct", approval.requester, {"text": escape(text)})
        cleared = [(revision, voter) for revision, voter in approval.all_votes if voter not in approval.votes]
        if approval.state == "pending" and cleared:
            told = await self.posts.known(self.thread.key)
            cause = approval.note.code.removeprefix("note.") if isinstance(approval.note, Phrase) else "edit"
            text = tr(f"card.vote_cleared.{cause}", action=action)
            for revision, person in cleared:
                if not told.get(key := f"cleared:{approval.id}:{revision}:{person}"):
                    await self._tell(key, person, text)

    async def _tell(self, key: str, person: str, text: str) -> None:
        url = await self._link()
        link: list[Block | str] = [" ", hyperlink(tr("card.open_thread"), url)] if url else []
        await self._put_direct(key, person, {"text": escape(text), "blocks": [rich(line(text, *link))]})

    async def _link(self) -> str | None:
        return await permalink(self.posts.api, await get_thread(self.posts.job.pool, self.thread.key))

    async def _put_direct(self, key: str, person: str, *forms: Json) -> str | None:
        try:
            channel = await self.people.direct_channel(person)
        except Refused as refusal:
            return refusal.error
        return await self._put(Slot(key, self.thread.key, channel, None), *forms)

    async def _put(self, slot: Slot, content: Json, plainer: Json | None = None) -> str | None:
        """Returns why Slack refused it: one place that is closed to us must not hold up the other copies."""
        try:
            await self.posts.put(slot, content)
        except Refused as refusal:
            if plainer and refusal.error in BAD_BLOCKS:
                return await self._put(slot, plainer)
            return refusal.error
        return None
