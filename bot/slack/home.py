"""The Home tab: what waits for me, what I asked for, and what I had remembered."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from langgraph.store.base import BaseStore

from bot.approvals.access import Access, Person
from bot.approvals.store import Approval, asked_by, earlier_run, may_concern
from bot.approvals.terms import ADMINS
from bot.slack.api import Api, Json, Refused, permalink
from bot.slack.blocks import MAX_VIEW_BLOCKS, Block, button, context, header, section
from bot.slack.card.render import people_on, summary
from bot.slack.directory import SlackDirectory
from bot.storage.database import Pool, rows
from bot.storage.jobs import Job
from bot.turns.store import get_thread
from graphs.catalogue import tr
from graphs.tools.memory import Memory, memories_of

HOME = "home"

# A view holds 100 blocks: up to four for an approval, and one for a memory.
MAX_WAITING, MAX_ASKED, MAX_MEMORIES = 7, 5, 40

_OPENED = """
WITH viewer AS (INSERT INTO home_viewers VALUES (%(person)s, false) ON CONFLICT DO NOTHING)
SELECT enqueue('home', %(person)s)
"""
_REFRESH = """
SELECT enqueue('home', person) FROM home_viewers WHERE person = ANY(%(people)s) OR admin AND %(admins)s
ORDER BY person
"""


async def opened(pool: Pool, event: Json) -> None:
    if event.get("tab") == "home":
        await rows(pool, _OPENED, person=event["user"])


async def refresh_for(pool: Pool, approval: Approval) -> None:
    people = [*approval.copies, *people_on(approval)]
    await rows(pool, _REFRESH, people=people, admins=ADMINS in approval.terms.approvers)


@dataclass(frozen=True)
class Home:
    """Draws a person's tab. Those who have opened it are in `home_viewers`, and theirs is kept current."""

    api: Api
    people: SlackDirectory
    access: Access
    store: BaseStore
    routines: Callable[[Person, int], Awaitable[list[Block]]]  # at most that many blocks

    async def publish(self, job: Job) -> None:
        person = await self.people.person(job.subject)
        query = "UPDATE home_viewers SET admin = %(admin)s WHERE person = %(id)s AND fence(%(epoch)s)"
        await job.write(query, id=person.id, admin=person.admin)
        barred = self.access.refusal_to_use(person)
        blocks = [section(str(barred))] if barred else await self._blocks(job.pool, person)
        blocks += [] if barred else await self.routines(person, MAX_VIEW_BLOCKS - len(blocks))
        with suppress(Refused):  # the tab may be switched off
            view = {"type": "home", "blocks": blocks}
            await self.api.call("views.publish", guard=job.check, user_id=person.id, view=view)

    async def _blocks(self, pool: Pool, person: Person) -> list[Block]:
        pending = await may_concern(pool, person.id, admin=person.admin)
        waiting = [approval for approval in pending if await self.access.is_awaited(person, approval)]
        asked = await asked_by(pool, person.id, MAX_ASKED + MAX_WAITING)
        shown = {approval.id for approval in waiting[:MAX_WAITING]}
        asked = sorted(asked, key=lambda each: (each.state == "pending", each.created_at), reverse=True)
        asked = [each for each in asked if each.id not in shown]
        memories = (await memories_of(self.store, person.id))[::-1]
        return [
            header(tr("home.waiting")),
            *(await self._entries(pool, waiting[:MAX_WAITING]) or [context(tr("home.nothing_waits"))]),
            *_more(len(waiting) - MAX_WAITING, "home.more_waiting"),
            header(tr("home.asked")),
            *(await self._entries(pool, asked[:MAX_ASKED]) or [context(tr("home.nothing_asked"))]),
            header(tr("home.memories")),
            *(list(map(_memory, memories[:MAX_MEMORIES])) or [context(tr("home.no_memories"))]),
            *_more(len(memories) - MAX_MEMORIES, "home.more_memories"),
        ]

    async def _entries(self, pool: Pool, approvals: Sequence[Approval]) -> list[Block]:
        names = await self.people.names(set().union(*map(people_on, approvals)))
        threads = {approval.scope for approval in approvals}
        links = {key: await permalink(self.api, await get_thread(pool, key)) for key in threads}
        blocks: list[Block] = []
        for each in approvals:
            blocks += summary(each, names, links[each.scope], await earlier_run(pool, each))
            blocks.append({"type": "divider"})
        return blocks


def _memory(memory: Memory) -> Block:
    entry = section(memory.text)
    entry["accessory"] = button(tr("home.delete"), "forget", f"{memory.scope}:{memory.key}")
    if memory.scope != memory.author:
        place = tr("home.memory_place", channel=f"<#{memory.scope}>")
        entry["fields"] = [{"type": "mrkdwn", "text": place, "verbatim": True}]
    return entry


def _more(count: int, code: str) -> list[Block]:
    return [context(tr(code, number=count))] if count > 0 else []
