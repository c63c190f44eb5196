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
from bot.turns.dependencies import Crew
from bot.turns.ports import Reply, Unavailable
from bot.turns.prepare import set_up
from bot.turns.run import MAX_CRASHES, PASSING, Run
from bot.turns.store import Begun, Leaving, begin, excuse, leave, save_links
from graphs.content.links import Links

log = structlog.get_logger()

PRUNE_EVERY = 5  # turns


async def advance(crew: Crew, job: Job) -> timedelta | None:
    if not (begun := await begin(job)):
        return None
    try:
        with structlog.contextvars.bound_contextvars(thread=job.subject):
            leaving = await _run(crew, job, begun)
    except (Unavailable, GraphDrained):
        await excuse(job, begun.request)
        raise
    await leave(job, begun.request, leaving, begun.usage)
    if leaving.state == "done":
        metrics.TURNS.labels(leaving.outcome).inc()
        await _prune(job, begun, leaving)
    return timedelta(0) if begun.has_company else None


async def _run(crew: Crew, job: Job, begun: Begun) -> Leaving:
    thread, request, standing = begun.thread, begun.request, crew.rulings.standing
    asker = await standing.directory.person(request.person)
    # Once a turn has begun it must be ended properly, whatever has become of its asker.
    if request.entered or not (barred := standing.bars_use(asker)):
        return await _reply(crew, job, begun, asker)
    if request.again:  # an attempt that was cut off may have left a stream, a status or a card
        await _reply(crew, job, replace(begun, request=replace(request, closing="withdrawn")), asker)
    await crew.chat.whisper(thread, asker.id, barred)
    return Leaving(thread.asides, outcome="refused")


async def _reply(crew: Crew, job: Job, begun: Begun, asker: Person) -> Leaving:
    thread, request = begun.thread, begun.request
    links = Links(begun.links, partial(save_links, job, thread))
    reply = crew.chat.reply(job, thread, request, links.known)
    try:
        if request.crashes >= MAX_CRASHES + 2:  # even reading the request or its state may be what crashes
            return await _give_up(crew, job, begun, reply, "gave_up", notices.CLOSING["gave_up"])
        if not request.closing:
            reply.start()
        try:
            setting = await set_up(crew, job, begun, asker, reply, links)
        except PASSING:
            raise
        except Exception:
            log.exception("turn.failed", turn=request.id)
            return await _give_up(crew, job, begun, reply, "failed", notices.FAILED)
        return await Run(crew, job, begun, reply, setting).run()
    finally:
        await reply.close()


async def _give_up(crew: Crew, job: Job, begun: Begun, reply: Reply, outcome: str, notice: str) -> Leaving:
    """End a request without touching its graph. The next turn answers the calls that this leaves open."""
    thread, request = begun.thread, begun.request
    await Desk(job, crew.rulings, thread.key, thread.channel, request.id, request.person, "").close(outcome)
    answer_ts = await reply.finish(notice)
    return Leaving(
        thread.asides, outcome=outcome, answer_ts=answer_ts, root_graph=request.root_graph, heard=True
    )


async def _prune(job: Job, begun: Begun, leaving: Leaving) -> None:
    """Checkpoints grow with the square of a thread's length, and only the latest is ever read."""
    root, saver = leaving.root_graph, FencedSaver(job)
    if not root or begun.request.side:
        return
    delegated = begun.usage.graph != root
    if delegated:
        await saver.forget_subgraphs(job.subject)
    has_copied = begun.thread.previous and not begun.thread.turns
    if delegated or has_copied or begun.thread.turns % PRUNE_EVERY == PRUNE_EVERY - 1:
        with suppress(NotImplementedError):  # a graph with delta channels needs its whole history
            await saver.aprune([job.subject if root == ASSISTANT else f"{job.subject}:{root}"])
