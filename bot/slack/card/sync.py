"""The job that makes every copy of a thread's cards show its approvals, and sends reminders."""

import asyncio
import random
from collections.abc import Callable, Collection, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from datetime import timedelta

from bot.approvals import store
from bot.approvals.access import is_client
from bot.approvals.batches import grouped, key_of
from bot.approvals.cover import Absence
from bot.approvals.lifecycle import Approvals
from bot.approvals.store import Approval
from bot.approvals.terms import ADMINS, digest
from bot.slack import home
from bot.slack.api import BAD_BLOCKS, Api, Identity, Json, Refused, permalink
from bot.slack.blocks import Block, context, hyperlink, line, rich
from bot.slack.card import batch
from bot.slack.card.display import label
from bot.slack.card.modals import Modals
from bot.slack.card.render import card, plain_card
from bot.slack.card.status import audit_line, deputies_line, people_on, state_of
from bot.slack.directory import SlackDirectory
from bot.slack.markdown.pings import escape
from bot.slack.posts import Posts, Slot
from bot.slack.reconcile import reconciling
from bot.storage.jobs import Job
from bot.turns.store import Thread, get_thread
from graphs.catalogue import ENGLISH, Phrase, speaking, tr
from graphs.runtime.approvals import UNSETTLED

_REST_SECONDS = 0.5
# Past Slack's rate limit only a few updates wait in line, and the jobs of the others come back later. A job
# that waited would hold up its thread's new cards, and a crash would leave its card in need of repair.
_LONGEST_LINE = 4
_JITTER_SECONDS = (0.5, 3)
_UNDELIVERABLE = "note.undeliverable"
_IN_THREAD, _AUDIT = "thread", "audit"  # how a card's other slots end, beside those named after people


@dataclass(frozen=True)
class _Card:
    """One approval, or a batch."""

    key: str  # in its slots' keys
    approvals: Sequence[Approval]
    is_batch: bool

    @property
    def waiting(self) -> list[Approval]:
        return [each for each in self.approvals if each.state == "pending"]

    @property
    def title(self) -> str:
        return batch.title(self.approvals) if self.is_batch else label(self.approvals[0].shown_title, 150)


async def sync_cards(
    api: Api, me: Identity, people: SlackDirectory, approvals: Approvals, job: Job
) -> timedelta | None:
    """An approval's scope is the key of its thread. A copy is in its reader's language."""
    if not (thread := await get_thread(job.pool, job.subject)):
        return None
    posts = Posts(api, me, job)
    slots, found = await posts.slots(thread.key, "card:"), await store.to_show(job.pool, thread.key)
    board, cards = _Board(posts, people, approvals.within(job), thread, slots), _cards(found, slots)
    with speaking(await people.language(found[0].requester) if found else ENGLISH):
        await board.clear_emptied(cards)
    again = []
    # Waiting cards list the others, so they go first: a crash must not leave them behind.
    for each in sorted(cards, key=lambda each: not each.waiting):
        if each.is_batch or each.waiting or each.approvals[0].shown < each.approvals[0].version:
            with speaking(await people.language(each.approvals[0].requester)):
                again.append(await board.show(each, _siblings(each.approvals[0], found)))
    await Modals(api, people, job.pool).refresh(thread.key)
    due = {approval.id for approval in await store.reminders_due(job.pool, thread.key)}
    for each in cards:
        if any(approval.id in due for approval in each.approvals):
            await board.remind(each)
    if any(each.is_batch and batch.is_running(each.approvals) for each in cards):
        await asyncio.sleep(_REST_SECONDS)  # each call enqueues this job, which would read them all each time
    again.append(await store.next_reminder(job.pool, thread.key))
    return min((delay for delay in again if delay is not None), default=None)


def _cards(found: Sequence[Approval], slots: Sequence[Slot]) -> list[_Card]:
    """What has been posted stays as it is: a batch that has shrunk, or a call that has a card of its own."""
    posted = {slot.key.split(":")[1] for slot in slots}
    cards = [_Card(str(each.id), [each], False) for each in found if str(each.id) in posted]
    for group in grouped([each for each in found if str(each.id) not in posted], posted.__contains__):
        is_batch = len(group) > 1 or key_of(group[0]) in posted
        cards.append(_Card(key_of(group[0]) if is_batch else str(group[0].id), group, is_batch))
    return sorted(cards, key=lambda each: each.approvals[0].created_at)


def _siblings(approval: Approval, found: Sequence[Approval]) -> list[Approval]:
    caller = (approval.wake_kind, approval.wake_subject)
    others = [a for a in found if (a.wake_kind, a.wake_subject) == caller and a is not approval]
    return [other for other in others if approval.unreleased or not other.unreleased]


def _peoples_doing(approval: Approval) -> object:
    """All that a batch's card is drawn again for while its calls run."""
    is_refused = state_of(approval) in ("denied", "expired")
    return [approval.position, approval.args, approval.awaits_preview, len(approval.all_votes), is_refused]


@dataclass(frozen=True)
class _Board:
    """The places where one thread's cards show."""

    posts: Posts
    people: SlackDirectory
    approvals: Approvals
    thread: Thread
    slots: Sequence[Slot]  # as they were when the job began

    async def clear_emptied(self, cards: Sequence[_Card]) -> None:
        """New terms, as after a release, may take every call out of a batch."""
        moved = {str(a.batch) for each in cards for a in each.approvals if not a.drawn.startswith(each.key)}
        current, text = {each.key for each in cards}, tr("card.batch.moved")
        for slot in self.slots:
            name, is_batch, _ = (key := slot.key.split(":")[1]).partition(".")
            if is_batch and name in moved and key not in current:
                await self._put(slot, {"text": escape(text), "blocks": [context(text)]})

    async def show(self, shown: _Card, siblings: Sequence[Approval]) -> timedelta | None:
        """Returns how soon to try again, where the card must wait."""
        job, pool, approvals, first = self.posts.job, self.posts.job.pool, shown.approvals, shown.approvals[0]
        earlier = await store.earlier_runs(pool, approvals)
        named = set().union(*map(people_on, approvals))
        deputies, asked = await self._asked(shown)
        named |= {name for absence in deputies for name in (absence.person, absence.deputy)}
        names = await self.people.names(named)

        def forms(link: str | None) -> tuple[Json, Json]:
            if shown.is_batch:
                whole = batch.batch_card(approvals, earlier=earlier, names=names, link=link)
                plain = batch.plain_batch_card(approvals, names)
            else:
                whole = card(first, siblings=siblings, earlier=earlier.get(first.id), names=names, link=link)
                plain = plain_card(first, names)
            whole["blocks"] += [context(deputies_line(deputies, names))] if deputies else []
            return whole, plain

        if shown.is_batch and batch.is_running(approvals):
            drawn = (
                f"{shown.key} {digest([bool(shown.waiting), sorted(asked), *map(_peoples_doing, approvals)])}"
            )
        else:
            drawn = f"{shown.key} {digest([forms(None)[0], first.state, sorted(asked)])}"
        # A late copy of a card's last words does no harm. If repairs had repairs, then at Slack's rate limit
        # they would multiply faster than they are drawn.
        is_repeat = all(each.state not in UNSETTLED and each.drawn.endswith(drawn) for each in approvals)
        async with nullcontext() if is_repeat else reconciling(job, str(first.id)):
            if any(each.drawn != drawn for each in approvals):
                if delay := self._delay(shown, behind=1 if is_repeat else _LONGEST_LINE):
                    return delay
                readers = await self._put_everywhere(shown, forms, asked)
                await self._notify(shown)
                await self._audit(
                    shown,
                    batch.batch_audit_line(approvals, names) if shown.is_batch else audit_line(first, names),
                )
                await home.refresh_for(
                    pool, {*named, *readers, *first.copies}, admins=ADMINS in first.terms.approvers
                )
                await job.check()  # if it was replaced meanwhile, it may have drawn over a newer card
        if changed := [each for each in approvals if each.drawn != drawn or each.shown < each.version]:
            await store.mark_shown(job, changed, drawn)
        return None

    def _delay(self, shown: _Card, *, behind: int) -> timedelta | None:
        """A card that has yet to be posted needs no update, and never waits."""
        held = self.posts.api.pacer.held_for("chat.update", behind)
        if held is None or not self._posted(shown):
            return None
        return timedelta(seconds=held + random.uniform(*_JITTER_SECONDS))

    async def _asked(self, shown: _Card) -> tuple[list[Absence], set[str]]:
        """The deputies, and all who get a copy. Nobody new needs to hear of what is settled."""
        cover, deputies = self.approvals.cover, []
        asked = {person for each in shown.waiting for person in each.copies}
        # The calls of a batch differ only in who has edited them, and in when they were escalated.
        for each in {(each.escalated, *each.editors): each for each in shown.waiting}.values():
            deputies += await cover.deputies(each)
            asked.update(await cover.escalated_to(each))
        return list(dict.fromkeys(deputies)), asked | {absence.deputy for absence in deputies}

    def _posted(self, shown: _Card) -> set[str]:
        return {slot.key.split(":", 2)[2] for slot in self.slots if slot.key.startswith(f"card:{shown.key}:")}

    async def _put_everywhere(
        self, shown: _Card, forms: Callable[[str | None], tuple[Json, Json]], asked: Collection[str]
    ) -> set[str]:
        """Returns who has a copy."""
        prefix, posted, waiting, error = f"card:{shown.key}:", self._posted(shown), shown.waiting, None
        if _IN_THREAD in posted or any(each.state != "withdrawn" for each in shown.approvals):
            error = await self._put(Slot.in_thread(prefix + _IN_THREAD, self.thread), *forms(None))
        readers = {*posted, *asked} - {_IN_THREAD, _AUDIT}
        if error and waiting and not is_client(waiting[0].requester):
            readers.add(waiting[0].requester)
        link, reached = await self._link() if readers else None, []
        for reader in sorted(readers):
            with speaking(await self.people.language(reader)):
                reached += [] if await self._put_direct(prefix + reader, reader, *forms(link)) else [reader]
        if error and waiting and not await self._can_decide(waiting[0], reached):
            await self.approvals.abandon(waiting, Phrase(_UNDELIVERABLE, {"error": error}))
        return readers

    async def _audit(self, shown: _Card, text: str) -> None:
        channel = self.approvals.resolver.options.audit_channel
        if channel and (len(shown.waiting) < len(shown.approvals) or _AUDIT in self._posted(shown)):
            slot = Slot(f"card:{shown.key}:{_AUDIT}", self.thread.key, channel, None)
            await self._put(slot, {"text": escape(text), "blocks": [context(text)]})

    async def remind(self, shown: _Card) -> None:
        access = self.approvals.resolver.access
        requester = await access.person(shown.approvals[0].requester)
        for name in sorted((await self._asked(shown))[1]):
            person = await access.person(name)
            if any([await self.approvals.cover.is_awaited(person, each) for each in shown.waiting]):
                await self._tell(
                    f"reminder:{shown.key}:{name}",
                    name,
                    Phrase("card.reminder", {"person": requester.name}),
                    shown,
                )
        await store.mark_reminded(self.posts.job, shown.approvals)

    async def _can_decide(self, approval: Approval, people: Sequence[str]) -> bool:
        access = self.approvals.resolver.access
        others = any(person != approval.requester for person in people)  # only approvers get a copy
        return others or (bool(people) and await access.is_awaited(await access.person(people[0]), approval))

    async def _notify(self, shown: _Card) -> None:
        """Tell people what a card's update would not bring to their attention."""
        if lost := next((each for each in shown.approvals if each.has_note(_UNDELIVERABLE)), None):
            text = tr("card.undeliverable", action=shown.title, why=lost.note)
            slot = Slot.in_thread(f"undeliverable:{shown.key}", self.thread)
            if await self._put(slot, {"text": escape(text)}):
                await self._put_direct(f"{slot.key}:direct", lost.requester, {"text": escape(text)})
        notices = {}
        for approval in shown.waiting:
            cause = approval.note.code.removeprefix("note.") if isinstance(approval.note, Phrase) else "edit"
            # A changed effect may strike every call of a batch at once.
            about = approval.id if approval.editors else shown.key
            for revision, person in approval.all_votes:
                if person not in approval.votes:
                    notices[f"cleared:{about}:{revision}:{person}"] = person, cause
        told = await self.posts.known(self.thread.key) if notices else {}
        for key, (person, cause) in notices.items():
            if not told.get(key):
                await self._tell(key, person, Phrase(f"card.vote_cleared.{cause}"), shown)

    async def _tell(self, key: str, person: str, what: Phrase, about: _Card) -> None:
        url = await self._link()
        with speaking(await self.people.language(person)):
            text = tr(what.code, action=about.title, **what.values)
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
