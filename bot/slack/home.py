"""The Home tab: what waits for me, what I asked for, and what I had remembered."""

import math
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import TypeVar

from langgraph.store.base import BaseStore

from bot.approvals import grants
from bot.approvals.access import Access, Person
from bot.approvals.batches import grouped
from bot.approvals.cover import Cover
from bot.approvals.policy import Policy
from bot.approvals.store import Approval, asked_by, earlier_runs, get_all, may_concern
from bot.slack import away
from bot.slack.api import Api, Json, Refused, permalink
from bot.slack.blocks import MAX_VIEW_BLOCKS, Block, actions, button, context, header, section
from bot.slack.card.batch import batch_summary
from bot.slack.card.render import summary
from bot.slack.card.standing import grant_entry
from bot.slack.card.status import people_on
from bot.slack.directory import SlackDirectory
from bot.storage.database import Pool, Source, rows
from bot.storage.jobs import Job
from bot.turns.store import get_thread
from graphs.catalogue import speaking, tr
from graphs.tools.memory import Memory, memories_of

HOME = "home"

# On a page. A view holds 100 blocks: up to three for a request, and one for a memory.
MAX_WAITING, MAX_ASKED, MAX_STANDING, MAX_MEMORIES = 7, 5, 4, 15
MAX_SETTLED = 25  # of the requests that someone asked for. Those that wait are all listed

Item = TypeVar("Item")

_OPENED = """
WITH viewer AS (
    INSERT INTO home_viewers VALUES (%(person)s, false) ON CONFLICT (person) DO UPDATE SET pages = '{}')
SELECT enqueue('home', %(person)s)
"""
_TURN_PAGE = """
WITH viewer AS (
    UPDATE home_viewers SET pages = pages || jsonb_build_object(%(section)s::text, %(page)s::int)
    WHERE person = %(person)s)
SELECT enqueue('home', %(person)s)
"""
_DRAWING = (
    "UPDATE home_viewers SET admin = %(admin)s WHERE person = %(id)s AND fence(%(epoch)s) RETURNING pages"
)
_REFRESH = """
SELECT enqueue('home', person) FROM home_viewers WHERE person = ANY(%(people)s) OR admin AND %(admins)s
ORDER BY person
"""


async def opened(pool: Pool, event: Json) -> None:
    if event.get("tab") == "home":
        await rows(pool, _OPENED, person=event["user"])


async def turn_page(pool: Pool, person: str, name: str, page: int) -> None:
    await rows(pool, _TURN_PAGE, person=person, section=name, page=page)


async def erase_viewer(source: Source, person: str) -> None:
    await rows(source, "DELETE FROM home_viewers WHERE person = %(person)s", person=person)


async def refresh_for(pool: Pool, people: Collection[str], *, admins: bool = False) -> None:
    await rows(pool, _REFRESH, people=list(people), admins=admins)


@dataclass(frozen=True)
class Home:
    """Draws a person's tab. Those who have opened it are in `home_viewers`, and theirs is kept current."""

    api: Api
    people: SlackDirectory
    access: Access
    store: BaseStore
    routines: Callable[[Person, int], Awaitable[list[Block]]]  # at most that many blocks
    policy: Policy
    connections: Callable[[Person], Awaitable[list[Block]]] | None

    async def publish(self, job: Job) -> None:
        person = await self.people.person(job.subject)
        viewer = await job.write(_DRAWING, id=person.id, admin=person.admin)
        pages = viewer[0]["pages"] if viewer else {}
        barred = self.access.refusal_to_use(person)
        with speaking(person.language):
            blocks = [section(str(barred))] if barred else await self._blocks(job.pool, person, pages)
            blocks += await self.connections(person) if self.connections and not barred else []
            blocks += [] if barred else await self.routines(person, MAX_VIEW_BLOCKS - len(blocks))
        with suppress(Refused):  # the tab may be switched off
            view = {"type": "home", "blocks": blocks}
            await self.api.call("views.publish", guard=job.check, user_id=person.id, view=view)

    async def _blocks(self, pool: Pool, person: Person, pages: Mapping[str, int]) -> list[Block]:
        cover = Cover(pool, self.access, self.policy)
        pending = await may_concern(pool, person.id, admin=person.admin)
        waiting = [approval for approval in pending if await cover.is_awaited(person, approval)]
        awaited = {approval.id for approval in waiting}
        asked = [each for each in await asked_by(pool, person.id, MAX_SETTLED) if each.id not in awaited]
        latest = sorted(grouped(asked), key=_waiting_then_latest, reverse=True)
        to_decide, more_to_decide = _page(grouped(waiting), MAX_WAITING, "waiting", pages)
        own, more_own = _page(latest, MAX_ASKED, "asked", pages)
        remembered = (await memories_of(self.store, person.id))[::-1]
        memories, more_memories = _page(remembered, MAX_MEMORIES, "memories", pages)
        return [
            header(tr("home.waiting")),
            *(await self._entries(pool, to_decide) or [context(tr("home.nothing_waits"))]),
            *more_to_decide,
            header(tr("home.asked")),
            *(await self._entries(pool, own) or [context(tr("home.nothing_asked"))]),
            *more_own,
            *await self._standing(pool, person, pages),
            *await away.home_section(cover, person),
            header(tr("home.memories")),
            *(list(map(_memory, memories)) or [context(tr("home.no_memories"))]),
            *more_memories,
        ]

    async def _standing(self, pool: Pool, person: Person, pages: Mapping[str, int]) -> list[Block]:
        given, more = _page(
            await grants.of_person(pool, person.id, self.policy), MAX_STANDING, "standing", pages
        )
        if not given:
            return []
        origins = {each.id: each for each in await get_all(pool, [grant.approval for grant in given])}
        names = await self.people.names(
            {name for grant in given for name in (grant.requester, *grant.givers)}
        )
        blocks = [header(tr("home.standing"))]
        for grant in given:
            if (origin := origins.get(grant.approval)) and origin.terms.standing:
                link = await permalink(self.api, await get_thread(pool, origin.scope))
                blocks += grant_entry(grant, origin, names, link)
        return [*blocks, *more]

    async def _entries(self, pool: Pool, groups: Sequence[Sequence[Approval]]) -> list[Block]:
        names = await self.people.names(
            {name for group in groups for each in group for name in people_on(each)}
        )
        threads = {group[0].scope for group in groups}
        links = {key: await permalink(self.api, await get_thread(pool, key)) for key in threads}
        blocks: list[Block] = []
        for group in groups:
            first, earlier = group[0], await earlier_runs(pool, group)
            if len(group) > 1:
                blocks += batch_summary(group, names, links[first.scope], earlier)
            else:
                blocks += summary(first, names, links[first.scope], earlier.get(first.id))
            blocks.append({"type": "divider"})
        return blocks


def _waiting_then_latest(group: Sequence[Approval]) -> tuple[bool, datetime]:
    return any(each.state == "pending" for each in group), group[0].created_at


def _memory(memory: Memory) -> Block:
    entry = section(memory.text)
    entry["accessory"] = button(tr("home.delete"), "forget", f"{memory.scope}:{memory.key}")
    if memory.scope != memory.author:
        place = tr("home.memory_place", channel=f"<#{memory.scope}>")
        entry["fields"] = [{"type": "mrkdwn", "text": place, "verbatim": True}]
    return entry


def _page(
    items: Sequence[Item], size: int, name: str, pages: Mapping[str, int]
) -> tuple[Sequence[Item], list[Block]]:
    """The page of a section that its viewer has turned to, and the blocks that turn it."""
    last = math.ceil(len(items) / size)
    if last <= 1:
        return items, []
    page = min(pages.get(name, 1), last)
    turns = [button(tr("card.view.previous"), "home_previous", f"{name}:{page - 1}")] if page > 1 else []
    turns += [button(tr("card.view.next"), "home_next", f"{name}:{page + 1}")] if page < last else []
    where = context(tr("home.page", page=page, pages=last, number=len(items)))
    return items[(page - 1) * size : page * size], [where, actions(*turns)]
