"""Requests that do not wait for their thread's turns: stop, help, a deleted thread and a flood."""

from collections.abc import Sequence
from datetime import timedelta

from psycopg.rows import DictRow

from bot.storage.database import Pool, row, rows
from bot.storage.jobs import THREAD, Job, enqueue
from bot.turns import notices
from bot.turns.dependencies import Dependencies
from bot.turns.store import Request, Thread

CONTROL = "control"
BACKLOG = "backlog"

PATIENCE = timedelta(seconds=4)

_LOAD = """
SELECT requests.*, to_jsonb(threads) AS place FROM requests JOIN threads ON key = thread
WHERE id = %(id)s AND state <> 'done'
"""
# Outside a thread, "stop" means all of that person's own requests in the channel.
_EARLIER = """
SELECT id, person, thread FROM requests JOIN threads ON key = thread
WHERE state <> 'done' AND kind = 'message' AND ts < %(ts)s
    AND (thread = %(key)s OR %(ts)s = %(root)s AND channel = %(channel)s AND person = %(person)s)
"""
_END = """
UPDATE requests SET state = 'done', outcome = %(outcome)s, answer_ts = %(answer_ts)s, ended_at = now()
WHERE id = %(id)s
"""
_KEPT_WAITING = """
SELECT person, to_jsonb(threads) AS place, array_agg(id) AS requests
FROM requests JOIN threads ON key = thread
WHERE state = 'queued' AND kind = 'message' AND closing IS NULL AND created_at < now() - %(patience)s
GROUP BY person, key HAVING NOT bool_or(told_to_wait) ORDER BY min(created_at) LIMIT 20
"""


async def control(deps: Dependencies, job: Job) -> None:
    if not (found := await row(job.pool, _LOAD, id=int(job.subject))):
        return
    thread, request = Thread.of(found["place"]), Request.of(found)
    if request.kind == "deleted":
        await _end(job, thread, request, "deleted", closes=await _earlier(job.pool, thread, request))
    elif request.kind == "stop":
        await _stop(deps, job, thread, request)
    elif request.kind == "help":
        await _help(deps, job, thread, request)
    else:
        limits = {"per_minute": deps.capacity.requests_per_minute, "backlog": deps.capacity.backlog}
        await _tell(deps, job, thread, request, notices.FLOOD.format(**limits))


async def _stop(deps: Dependencies, job: Job, thread: Thread, request: Request) -> None:
    earlier = await _earlier(job.pool, thread, request)
    stopped = [each for each in earlier if each["person"] == request.person]
    if len(stopped) < len(earlier):
        person = await deps.resolver.access.directory.person(request.person, fresh=True)
        stopped = earlier if person.admin else stopped
    if stopped:
        await _end(job, thread, request, "stopped", closes=stopped)
        return
    await deps.chat.tell_in_private(
        thread, request.person, notices.NOT_YOURS_TO_STOP if earlier else notices.NOTHING_TO_STOP
    )
    if not earlier and not request.message:  # Slack showed its stop button although nothing ran
        await deps.chat.show_idle(thread)
    await _end(job, thread, request, "refused" if earlier else "ignored")


async def _help(deps: Dependencies, job: Job, thread: Thread, request: Request) -> None:
    access = deps.resolver.access
    if barred := access.refusal_to_use(await access.directory.person(request.person)):
        await deps.chat.tell_in_private(thread, request.person, barred)
        await _end(job, thread, request, "refused")
    else:
        await _tell(deps, job, thread, request, deps.help_text(await deps.withheld(thread, request.person)))


async def _tell(deps: Dependencies, job: Job, thread: Thread, request: Request, text: str) -> None:
    answer_ts = await deps.chat.reply(job, thread, request, lambda _: False).finish(text)
    await _end(job, thread, request, "answered" if answer_ts else "undelivered", answer_ts=answer_ts)


async def _earlier(pool: Pool, thread: Thread, request: Request) -> list[DictRow]:
    return await rows(pool, _EARLIER, ts=request.ts, person=request.person, **vars(thread))


async def _end(
    job: Job,
    thread: Thread,
    request: Request,
    outcome: str,
    *,
    closes: Sequence[DictRow] = (),
    answer_ts: str | None = None,
) -> None:
    async with job.transaction() as connection:
        query = (
            "UPDATE requests SET closing = %(why)s, closed_by = nullif(%(by)s, '') WHERE id = ANY(%(ids)s)"
        )
        await rows(connection, query, why=outcome, by=request.person, ids=[each["id"] for each in closes])
        await rows(connection, _END, id=request.id, outcome=outcome, answer_ts=answer_ts)
        for key in sorted({thread.key, *(each["thread"] for each in closes)}):
            await enqueue(connection, THREAD, key)


async def tell_the_waiting(deps: Dependencies, job: Job) -> timedelta:
    """Tell people, privately and once, that a request of theirs has not begun."""
    for found in await rows(job.pool, _KEPT_WAITING, patience=PATIENCE):
        if not await deps.chat.tell_in_private(
            Thread.of(found["place"]), found["person"], notices.WAITING, needed=False
        ):
            break
        query = "UPDATE requests SET told_to_wait = true WHERE id = ANY(%(ids)s) AND fence(%(epoch)s)"
        await job.write(query, ids=found["requests"])
    return PATIENCE / 2
