"""The turns that wait for approval while another request runs, and their withdrawal."""

from dataclasses import dataclass

from langgraph.errors import GraphBubbleUp

from bot.storage.database import rows
from bot.storage.jobs import THREAD, Job, enqueue
from bot.turns.store import Request, Thread

# In the thread itself, or in a direct message that it carries on from.
_WAITING = """
SELECT id, person, thread, root_graph FROM requests JOIN threads ON key = thread
WHERE state = 'waiting' AND (key = %(key)s OR NOT %(side)s AND lineage = %(lineage)s AND root < %(root)s)
ORDER BY key
"""
_WITHDRAW = """
UPDATE requests SET closing = 'withdrawn', closed_by = person
WHERE id = %(id)s AND state = 'waiting' AND closing IS NULL RETURNING true
"""


class Withdrawn(GraphBubbleUp):
    """Ends a side run whose asker has changed their mind. Their message then gets a full turn."""


@dataclass(frozen=True)
class Waiting:
    id: int
    person: str
    thread: str
    root_graph: str


async def waiting_beside(job: Job, thread: Thread, request: Request) -> list[Waiting]:
    if not (request.side or thread.previous):
        return []
    return [Waiting(**found) for found in await rows(job.pool, _WAITING, side=request.side, **vars(thread))]


async def withdraw(job: Job, waiting: list[Waiting], *, side: bool) -> str:
    withdrawn = False
    async with job.transaction() as connection:
        for each in waiting:
            withdrawn |= bool(await rows(connection, _WITHDRAW, id=each.id))
        for each in waiting:
            await enqueue(connection, THREAD, each.thread)
    if side:
        raise Withdrawn
    return "Withdrawn." if withdrawn else "Too late: it has just been decided. Its card says what came of it."
