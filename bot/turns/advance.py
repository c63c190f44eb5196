"""The one job of a thread: do whatever comes next. A message, a click and a recovery all lead here."""

from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from functools import partial

import structlog
from langgraph.errors import GraphDrained

from bot.approvals.access import Person
from bot.approvals.desk import Desk
from bot.observability import metrics
from bot.storage.checkpoints import FencedSaver
from bot.storage.jobs import Job
from bot.turns import notices
from bot.turns.assistant import ASSISTANT
from bot.turns.dependencies import Dependencies
from bot.turns.ports import Reply, Unavailable
from bot.turns.prepare import prepare
from bot.turns.run import MAX_CRASHES, TRANSIENT_ERRORS, Run
from bot.turns.store import ClaimedRequest, RunResult, begin, excuse, leave, save_links
from graphs.content.links import Links

log = structlog.get_logger()

PRUNE_EVERY = 5  # turns


async def advance(deps: Dependencies, job: Job) -> timedelta | None:
    if not (claim := await begin(job)):
        return None
    try:
        with structlog.contextvars.bound_contextvars(thread=job.subject):
            result = await _run(deps, job, claim)
    except (Unavailable, GraphDrained):
        await excuse(job, claim.request)
        raise
    await leave(job, claim.request, result, claim.usage)
    if result.state == "done":
        metrics.TURNS.labels(result.outcome).inc()
        await _prune(job, claim, result)
    return timedelta(0) if claim.has_company else None


async def _run(deps: Dependencies, job: Job, claim: ClaimedRequest) -> RunResult:
    thread, request, access = claim.thread, claim.request, deps.resolver.access
    asker = await access.directory.person(request.person)
    # Once a turn has begun it must be ended properly, whatever has become of its asker.
    if request.entered or not (barred := access.refusal_to_use(asker)):
        return await _reply(deps, job, claim, asker)
    if request.again:  # an attempt that was cut off may have left a stream, a status or a card
        await _reply(deps, job, replace(claim, request=replace(request, closing="withdrawn")), asker)
    await deps.chat.tell_in_private(thread, asker.id, barred)
    return RunResult(thread.asides, outcome="refused")


async def _reply(deps: Dependencies, job: Job, claim: ClaimedRequest, asker: Person) -> RunResult:
    thread, request = claim.thread, claim.request
    links = Links(claim.links, partial(save_links, job, thread))
    reply = deps.chat.reply(job, thread, request, links.known)
    try:
        if request.crashes >= MAX_CRASHES + 2:  # even reading the request or its state may be what crashes
            return await _give_up(deps, job, claim, reply, "gave_up", notices.CLOSING["gave_up"])
        if not request.closing:
            reply.start()
        try:
            setting = await prepare(deps, job, claim, asker, reply, links)
        except TRANSIENT_ERRORS:
            raise
        except Exception:
            log.exception("turn.failed", turn=request.id)
            return await _give_up(deps, job, claim, reply, "failed", notices.FAILED)
        return await Run(deps, job, claim, reply, setting).run()
    finally:
        await reply.close()


async def _give_up(
    deps: Dependencies, job: Job, claim: ClaimedRequest, reply: Reply, outcome: str, notice: str
) -> RunResult:
    """End a request without touching its graph. The next turn answers the calls that this leaves open."""
    thread, request = claim.thread, claim.request
    await Desk(job, deps.resolver, thread.key, thread.channel, request.id, request.person, "").close(outcome)
    answer_ts = await reply.finish(notice)
    return RunResult(
        thread.asides, outcome=outcome, answer_ts=answer_ts, root_graph=request.root_graph, heard=True
    )


async def _prune(job: Job, claim: ClaimedRequest, result: RunResult) -> None:
    """Checkpoints grow with the square of a thread's length, and only the latest is ever read."""
    root, saver = result.root_graph, FencedSaver(job)
    if not root or claim.request.side:
        return
    delegated = claim.usage.graph != root
    if delegated:
        await saver.forget_subgraphs(job.subject)
    has_copied = claim.thread.previous and not claim.thread.turns
    if delegated or has_copied or claim.thread.turns % PRUNE_EVERY == PRUNE_EVERY - 1:
        with suppress(NotImplementedError):  # a graph with delta channels needs its whole history
            await saver.aprune([job.subject if root == ASSISTANT else f"{job.subject}:{root}"])
