"""The table `feedback`: thumbs up and down, which also go to LangSmith where tracing is on."""

import asyncio
import uuid
from collections.abc import AsyncGenerator
from contextlib import aclosing, closing, suppress
from datetime import datetime
from typing import Any

from langsmith import Client
from langsmith.utils import LangSmithNotFoundError, get_tracer_project, tracing_is_enabled
from psycopg.errors import ForeignKeyViolation
from psycopg.rows import DictRow

from bot.storage.database import Pool, Source, batches, row, rows
from bot.storage.jobs import Job
from bot.turns import steps, store
from bot.turns.routing import ASSISTANT

FEEDBACK = "feedback"
MAX_FAILURES = 8
COLUMNS = ("at", "person", "good", "turn", "thread", "asker", "graph", "outcome", "question", "answer")

_GIVE = """
WITH given AS (
    INSERT INTO feedback (request, person, good) VALUES (%(request)s, %(person)s, %(good)s)
    ON CONFLICT (request, person) DO UPDATE SET good = excluded.good, at = now()
    RETURNING request, person
)
SELECT enqueue('feedback', request || ' ' || person) FROM given WHERE %(traced)s
"""
_EXPORT = """
SELECT at, person, good, request AS turn FROM feedback
WHERE at >= %(since)s AND at < %(until)s AND person = coalesce(%(person)s, person) ORDER BY request, person
"""


async def give_feedback(pool: Pool, request: int, person: str, *, good: bool) -> None:
    with suppress(ForeignKeyViolation):  # its thread has been erased
        await rows(pool, _GIVE, request=request, person=person, good=good, traced=bool(tracing_is_enabled()))


async def erase_feedback(source: Source, person: str) -> int:
    query = "DELETE FROM feedback WHERE person = %(person)s RETURNING true"
    return len(await rows(source, query, person=person))


async def thumbs_since(pool: Pool, since: datetime) -> list[DictRow]:
    query = """SELECT request, count(*) FILTER (WHERE good) AS good, count(*) FILTER (WHERE NOT good) AS bad
        FROM feedback WHERE at >= %(since)s GROUP BY request"""
    return await rows(pool, query, since=since)


async def export(pool: Pool, size: int, **filters: Any) -> AsyncGenerator[list[DictRow], None]:
    """Each thumb that matches `since`, `until` and `person`, with the exchange that it was given to."""
    async with aclosing(batches(pool, _EXPORT, size, **filters)) as found:
        async for batch in found:
            turns = await store.turns_by_id(pool, [thumb["turn"] for thumb in batch])
            # Another graph's answer is put together in code, so no model call holds it.
            plain = [t for t in turns.values() if (t["graph"], t["outcome"]) == (ASSISTANT, "answered")]
            answers = await steps.last_model_replies(pool, plain)
            yield [
                thumb
                | {"thread": turn["thread"], "asker": turn["person"], "graph": turn["graph"]}
                | {"outcome": turn["outcome"], "question": turn["words"], "answer": answers.get(turn["id"])}
                for thumb in batch
                if (turn := turns.get(thumb["turn"]))
            ]


async def forward_feedback(job: Job) -> None:
    request, person = job.subject.split(" ")
    query = "SELECT good FROM feedback WHERE request = %(request)s AND person = %(person)s"
    thumb = await row(job.pool, query, request=int(request), person=person)
    turn = (await store.turns_by_id(job.pool, [int(request)])).get(int(request))
    if thumb and turn and turn["trace"] and job.failures < MAX_FAILURES and tracing_is_enabled():
        await asyncio.to_thread(_send, turn["trace"], person, int(thumb["good"]))


def _send(trace: uuid.UUID, person: str, score: int) -> None:
    own_id = uuid.uuid5(trace, person)  # so that a change of mind replaces it
    with closing(Client(auto_batch_tracing=False)) as client:
        try:
            client.update_feedback(own_id, score=score)
        except LangSmithNotFoundError:
            # Traces travel in the background. Until this one has arrived these fail, and the job runs again.
            project = client.read_project(project_name=get_tracer_project())
            client.create_feedback(
                key="thumbs",
                trace_id=trace,
                score=score,
                feedback_id=own_id,
                session_id=project.id,
                stop_after_attempt=1,
            )
