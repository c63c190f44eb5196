"""Requests that do not queue behind their thread's turns: stop, help, a deleted thread and a flood."""

from datetime import timedelta

from bot.storage.jobs import Job
from bot.turns import store
from bot.turns.dependencies import Dependencies
from bot.turns.store import Request, Thread
from graphs.catalogue import speaking, tr

CONTROL = "control"
BACKLOG = "backlog"

TELL_QUEUED_AFTER = timedelta(seconds=4)


async def control(deps: Dependencies, job: Job) -> None:
    if not (found := await store.get_request(job.pool, int(job.subject), only_open=True)):
        return
    thread, request = found
    if request.kind == "deleted":
        await store.end_command(job, request, "deleted", closes=await store.open_before(job.pool, *found))
        return
    with speaking(await deps.chat.language(request.person)):
        await _carry_out(deps, job, thread, request)


async def _carry_out(deps: Dependencies, job: Job, thread: Thread, request: Request) -> None:
    if request.kind == "stop":
        await _stop(deps, job, thread, request)
    elif request.kind == "flood":
        text = tr("notice.flood", per_minute=deps.capacity.requests_per_minute, backlog=deps.capacity.backlog)
        await _answer(deps, job, thread, request, text)
    elif refusal := deps.access.refusal_to_use(await deps.access.person(request.person)):
        await deps.chat.tell_in_private(thread, request.person, str(refusal))
        await store.end_command(job, request, "refused")
    else:
        await _answer(deps, job, thread, request, deps.help_text(await deps.withheld(thread, request.person)))


async def _stop(deps: Dependencies, job: Job, thread: Thread, request: Request) -> None:
    earlier = await store.open_before(job.pool, thread, request)
    stopped = [each for each in earlier if each.person == request.person]
    if len(stopped) < len(earlier) and (await deps.access.person(request.person, fresh=True)).admin:
        stopped = earlier
    if stopped:
        await store.end_command(job, request, "stopped", closes=stopped)
        return
    why = tr("notice.not_yours_to_stop" if earlier else "notice.nothing_to_stop")
    await deps.chat.tell_in_private(thread, request.person, why)
    if not earlier and not request.message:  # Slack showed its stop button although nothing ran
        await deps.chat.show_idle(thread)
    await store.end_command(job, request, "refused" if earlier else "ignored")


async def _answer(deps: Dependencies, job: Job, thread: Thread, request: Request, text: str) -> None:
    answer_ts = await deps.chat.reply(job, thread, request, lambda _: False).finish(text)
    await store.end_command(job, request, "answered" if answer_ts else "undelivered", answer_ts=answer_ts)


async def tell_the_queued(deps: Dependencies, job: Job) -> timedelta:
    """Tell people, privately and once, that a request of theirs has not begun."""
    for thread, person, requests in await store.kept_waiting(job.pool, TELL_QUEUED_AFTER):
        text = tr("notice.queued", language=await deps.chat.language(person))
        if not await deps.chat.tell_in_private(thread, person, text, needed=False):
            break
        await store.mark_told_to_wait(job, requests)
    return TELL_QUEUED_AFTER / 2
