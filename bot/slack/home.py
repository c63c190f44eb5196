"""The Home tab: what waits for me, what I asked for, and what I had remembered."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from langgraph.store.base import BaseStore

from bot.approvals.access import Access, Person
from bot.approvals.store import Approval, approvals_where, earlier_run
from bot.approvals.terms import ADMINS
from bot.slack.api import Api, Json, Refused
from bot.slack.blocks import Block, button, context, divider, header, section
from bot.slack.card import people_on, summary
from bot.slack.directory import SlackDirectory
from bot.slack.links import permalink
from bot.storage.database import Pool, rows
from bot.storage.jobs import Job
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
_MAY_CONCERN = """
state = 'pending' AND (
    requester = %(person)s OR terms -> 'approvers' ? %(person)s
    OR terms @? '$.approvers[*] ? (@ starts with "S")' OR %(admin)s AND terms -> 'approvers' ? 'admins')
"""
_ASKED = """
id IN (SELECT approvals.id FROM requests JOIN approvals ON request = requests.id
    WHERE person = %(person)s AND NOT automatic
    ORDER BY approvals.state = 'pending' DESC, approvals.created_at DESC LIMIT %(most)s)
"""


async def opened(pool: Pool, event: Json) -> None:
    if event.get("tab") == "home":
        await rows(pool, _OPENED, person=event["user"])


async def refresh_for(pool: Pool, approval: Approval) -> None:
    people = [*approval.copies, *people_on(approval)]
    await rows(pool, _REFRESH, people=people, admins=ADMINS in approval.terms.approvers)


@dataclass(frozen=True)
class Home:
    api: Api
    people: SlackDirectory
    access: Access
    store: BaseStore

    async def publish(self, job: Job) -> None:
        person = await self.people.person(job.subject)
        query = "UPDATE home_viewers SET admin = %(admin)s WHERE person = %(id)s AND fence(%(epoch)s)"
        await job.write(query, id=person.id, admin=person.admin)
        barred = self.access.refusal_to_use(person)
        blocks = [section(barred)] if barred else await self._blocks(job.pool, person)
        with suppress(Refused):  # the tab may be switched off
            view = {"type": "home", "blocks": blocks}
            await self.api.call("views.publish", guard=job.check, user_id=person.id, view=view)

    async def _blocks(self, pool: Pool, person: Person) -> list[Block]:
        pending = await approvals_where(pool, _MAY_CONCERN, person=person.id, admin=person.admin)
        waiting = [approval for approval in pending if await self.access.is_awaited(person, approval)]
        asked = await approvals_where(pool, _ASKED, person=person.id, most=MAX_ASKED + MAX_WAITING)
        shown = {approval.id for approval in waiting[:MAX_WAITING]}
        asked = sorted(asked, key=lambda each: (each.state == "pending", each.created_at), reverse=True)
        memories = (await memories_of(self.store, person.id))[::-1]
        return [
            header("Waiting for you"),
            *(
                await self._entries(pool, waiting[:MAX_WAITING])
                or [context("Nothing waits for your decision.")]
            ),
            *_more(len(waiting) - MAX_WAITING, "They appear here as you decide these."),
            header("You asked for"),
            *(
                await self._entries(pool, [each for each in asked if each.id not in shown][:MAX_ASKED])
                or [context("Nothing else that you asked for needed approval.")]
            ),
            header("Memories"),
            *(list(map(_memory, memories[:MAX_MEMORIES])) or [context("Say “remember that …” and I will.")]),
            *_more(len(memories) - MAX_MEMORIES, "They appear here as you delete these."),
        ]

    async def _entries(self, pool: Pool, approvals: Sequence[Approval]) -> list[Block]:
        names = await self.people.names(set().union(*map(people_on, approvals)))
        links = {thread: await permalink(self.api, thread) for thread in {each.thread for each in approvals}}
        blocks: list[Block] = []
        for each in approvals:
            blocks += [*summary(each, names, links[each.thread], await earlier_run(pool, each)), divider()]
        return blocks


def _memory(memory: Memory) -> Block:
    entry = section(memory.text) | {"accessory": button("Delete", "forget", f"{memory.scope}:{memory.key}")}
    if memory.scope != memory.author:
        entry["fields"] = [{"type": "mrkdwn", "text": f"in <#{memory.scope}>", "verbatim": True}]
    return entry


def _more(count: int, advice: str) -> list[Block]:
    return [context(f"And {count} more. {advice}")] if count > 0 else []
