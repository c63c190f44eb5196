"""A thread's job: claim its next request, and run it to an answer, a notice or a pause.

A message, a decision and a recovery all lead here, and a run never waits for a person.
"""

import asyncio
import uuid
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from functools import partial

import psycopg
import structlog
from langgraph.errors import GraphDrained

from bot.approvals.access import Person
from bot.approvals.store import Approval
from bot.observability import metrics
from bot.storage.checkpoints import FencedSaver
from bot.storage.jobs import Fenced, Job
from bot.turns import store
from bot.turns.approvals import TurnApprovals
from bot.turns.dependencies import Dependencies
from bot.turns.edits import as_aside
from bot.turns.moderation import Withheld, moderate
from bot.turns.ports import Assignment, Reply, Unavailable
from bot.turns.prepare import TurnContext, Withdrawn, prepare
from bot.turns.routing import ASSISTANT
from bot.turns.runners import HandedOver, has_input
from bot.turns.sources import Quotable, read_so_far, start_afresh
from bot.turns.spans import traced
from bot.turns.steering import names_a_graph
from bot.turns.store import ANSWER, HANDED_HEARD, ClaimedRequest, RunResult
from bot.turns.transcript import carried_from
from graphs.catalogue import speaking, tr
from graphs.content.links import Links
from graphs.content.tables.stored import assumptions
from graphs.llm.errors import explain, may_be_about_content
from graphs.llm.prompts import language_of, shown_in
from graphs.runtime.budget import Halt
from graphs.runtime.request import working_for
from graphs.text import literal, one_line, section, shorten, storable

log = structlog.get_logger()

MAX_CRASHES = 5
CLOSING_SECONDS = 30
SAVE_STEPS_SECONDS = 5  # how often a long run saves its steps
MAX_ASIDE_CHARACTERS = 3000
PRUNE_EVERY = 5  # turns
LOOK_AGAIN = timedelta(seconds=0.25)  # at a request that gives way to another thread's

# None of these is the turn's fault: its job runs again, here or elsewhere.
TRANSIENT_ERRORS = (
    Fenced,
    GraphDrained,
    Unavailable,
    psycopg.OperationalError,
    psycopg.InterfaceError,
    psycopg.errors.IdleInTransactionSessionTimeout,  # the process was paused inside a transaction
)


class _EndEarly(Exception):
    def __init__(self, outcome: str, notice: str | None = None, *, rejected: bool = False) -> None:
        self.outcome = outcome
        self.notice = notice or tr(f"closing.{outcome}")
        self.rejected = rejected


async def run_next(deps: Dependencies, job: Job) -> timedelta | None:
    claim = await store.claim_next(job)
    held_up = None if claim else await store.held_up(job)
    if (
        held_up and not held_up.entered and names_a_graph(deps, held_up.message)
    ):  # so no other turn will take it in
        claim = await store.claim_next(job, gives_way=False)
    if not claim:
        return LOOK_AGAIN if held_up else None
    try:
        with structlog.contextvars.bound_contextvars(thread=job.subject):
            rules = deps.origins.get(claim.request.origin)
            assignment = await rules.assign(claim) if rules else None
            asker = assignment.owner if assignment else await _asker(deps, claim)
            with speaking(asker.language):
                admit = _admit_assigned(deps, claim, assignment) if assignment else _admit(deps, claim, asker)
                result = await traced(deps.spans, claim, admit)
    except (Unavailable, GraphDrained):
        await store.excuse(claim)
        raise
    has_more = await store.save_result(claim, result, assignment.on_end if assignment else None)
    if result.state == "done":
        metrics.TURNS.labels(result.outcome).inc()
        await _prune(claim, result)
    return timedelta(0) if has_more else None


async def _asker(deps: Dependencies, claim: ClaimedRequest) -> Person:
    return await deps.access.person(
        claim.request.person, fresh=claim.request.entered
    )  # a pause can last days


async def _admit(deps: Dependencies, claim: ClaimedRequest, asker: Person) -> RunResult:
    request = claim.request
    # Once a turn has begun it must be ended properly, whatever has become of its asker.
    if request.entered or not (refusal := deps.access.refusal_to_use(asker)):
        return await _reply(deps, claim, asker)
    if request.again:  # an attempt that was cut off may have left a stream, a status or a card
        await _reply(deps, replace(claim, request=replace(request, closing="withdrawn")), asker)
    await deps.chat.tell_in_private(claim.thread, asker.id, str(refusal))
    return RunResult(claim.thread.asides, outcome="refused")


async def _admit_assigned(deps: Dependencies, claim: ClaimedRequest, assignment: Assignment) -> RunResult:
    request, owner = claim.request, assignment.owner
    if assignment.refusal is None:
        return await _reply(deps, claim, owner, assignment)
    if request.again:
        await _reply(deps, replace(claim, request=replace(request, closing="withdrawn")), owner, assignment)
    reply = deps.chat.reply(claim.job, claim.thread, request, lambda _: False)
    answer_ts = await reply.finish(assignment.refusal) if assignment.refusal else None
    return RunResult(claim.thread.asides, outcome="refused", answer_ts=answer_ts)


async def _reply(
    deps: Dependencies, claim: ClaimedRequest, asker: Person, assignment: Assignment | None = None
) -> RunResult:
    request, links = claim.request, Links(claim.links, partial(store.save_links, claim))
    reply = deps.chat.reply(claim.job, claim.thread, request, links.known)
    try:
        if request.crashes >= MAX_CRASHES + 2:  # even reading the request or its state may be what crashes
            return await _give_up(deps, claim, reply, "gave_up")
        quotable = Quotable(deps.chat.may_quote(asker, claim.thread.channel))
        if not await _may_keep_history(claim, quotable):
            if request.again and (
                request.entered or await has_input(FencedSaver(claim.job), request.thread, request.id)
            ):
                return await _give_up(deps, claim, reply, request.closing or "audience_changed")
            claim = await start_afresh(claim)
        if not request.closing:
            # Text that is moderated shows only once it has passed.
            reply.start(live_text=not deps.moderator, quiet=assignment is not None)
        while True:
            try:
                context = await prepare(deps, claim, asker, reply, links, quotable, assignment)
            except TRANSIENT_ERRORS:
                raise
            except Exception:
                log.exception("turn.failed", turn=request.id)
                return await _give_up(deps, claim, reply, "failed")
            try:
                with speaking(shown_in(language_of(context.request))), working_for(context):
                    return await _run(deps, context)
            except HandedOver as handed:
                await context.recorder.save()
                claim = await store.hand_over(claim, handed.graph, handed.words, handed.heard)
    finally:
        await reply.close()


async def _may_keep_history(claim: ClaimedRequest, quotable: Quotable) -> bool:
    """Whether all that the assistant has read may still be quoted to whoever can read the thread today."""
    if claim.request.root_graph not in (None, ASSISTANT):
        return True
    return await quotable.all_of(await read_so_far(claim, await carried_from(claim)))


async def _run(deps: Dependencies, context: TurnContext) -> RunResult:
    claim, route = context.claim, context.route
    result = RunResult(
        claim.thread.asides,
        words=storable(context.transcript.message.words),
        root_graph=route.graph,
        chosen=route.graph if route.sticks and not claim.request.side else None,
        trace=context.config["run_id"],
    )
    try:
        answer = shown = await _answer_or_end_early(deps, context)
        result.outcome, result.entered = "limit" if context.budget.reached else "answered", True
        result.heard = _heard(context)
        if answer is not None and context.approvals.has_any:
            await context.approvals.close("ended")  # no card may outlive its turn
    except Withdrawn:
        await context.output.discard()
        await context.recorder.save()
        return RunResult(claim.thread.asides, state="queued")
    except _EndEarly as ending:
        result.outcome, result.entered = ending.outcome, context.transcript.was_read
        result.entered |= ending.outcome == "flagged"  # or the next turn would read it as a missed message
        unfinished = context.output.unkept.strip()
        answer = shown = await _close(deps, replace(context, unfinished=unfinished), ending)
        if ending.notice in answer:
            context.output.keep()
            shown = answer.removeprefix(unfinished)
        else:  # the graph had just finished, and gives its own answer instead
            result.heard, result.entered = _heard(context), True
            result.outcome = "answered" if ending.outcome == "gave_up" else ending.outcome
    if shown and shown != context.closing:
        try:
            await moderate(deps.moderator, claim, "answer", shown)
        except Withheld as withheld:
            answer = shown = withheld.notice
            result.outcome = withheld.outcome
    if shown and result.outcome in ("answered", "limit"):
        shown = await _with_assumptions(context, shown)
    if answer and claim.thread.shares_to:
        await store.save_answer(claim, storable(answer))
    await context.recorder.save()  # first, because the answer's Details button reads it
    result.answer = answer
    await _deliver(context.output, _framed(context.assignment, shown, result), result)
    if result.entered:
        _note_what_was_read(context, answer, result)
    log.info("turn.end", turn=context.turn, outcome=result.outcome or "waiting", **vars(context.budget.usage))
    return result


def _heard(context: TurnContext) -> list[str]:
    corrections = context.corrections
    return list(corrections.heard if corrections else context.claim.request.message.get(HANDED_HEARD, ()))


async def _answer(deps: Dependencies, context: TurnContext) -> str | None:
    if not (context.claim.request.entered or context.closing):
        await moderate(deps.moderator, context.claim, "request", context.transcript.message.text)
    if context.claim.request.side:
        return context.claim.request.message.get(ANSWER) or await _answer_beside(deps, context)
    if not (runner := deps.runner(context.route.graph)):
        raise _EndEarly("failed", tr("notice.graph_gone"))
    return await runner.run(context)


async def _answer_beside(deps: Dependencies, context: TurnContext) -> str:
    waiting = deps.runner(next((each.root_graph for each in context.waiting), None) or ASSISTANT)
    has_history = waiting and not context.claim.thread.afresh
    history = await waiting.history(context.saver, context.thread) if waiting and has_history else []
    answer = await deps.assistant.run_beside(context, history)
    if not context.closing:  # or a crash after it was posted would put other words in its place
        await store.save_answer(context.claim, storable(answer))
    return answer


async def _answer_or_end_early(deps: Dependencies, context: TurnContext) -> str | None:
    """The graph's answer, unless someone stops it, its time runs out or it fails."""
    request = context.claim.request
    if request.closing or request.crashes >= MAX_CRASHES:
        raise _EndEarly(request.closing or "gave_up")
    work, watch = asyncio.create_task(_answer(deps, context)), asyncio.create_task(_watch(context))
    try:
        await asyncio.wait([work, watch], return_when=asyncio.FIRST_COMPLETED)
        return (work if work.done() else watch).result()
    except (*TRANSIENT_ERRORS, _EndEarly, Withdrawn, HandedOver):
        raise
    except Withheld as withheld:
        raise _EndEarly(withheld.outcome, withheld.notice) from None
    except Halt as halt:
        raise _EndEarly("limit", halt.notice) from None
    except Exception as error:
        log.exception("turn.failed", turn=request.id)
        raise _EndEarly("failed", explain(error), rejected=may_be_about_content(error)) from None
    finally:
        work.cancel()
        watch.cancel()
        await asyncio.gather(work, watch, return_exceptions=True)


async def _watch(context: TurnContext) -> None:
    """Raises when the turn is stopped or out of time."""
    job, budget = context.claim.job, context.budget
    while (left := budget.seconds_until_cutoff) > 0:
        with suppress(TimeoutError):
            async with asyncio.timeout(min(left, SAVE_STEPS_SECONDS)):
                await job.nudged.wait()
        if not job.nudged.is_set():
            await asyncio.shield(context.recorder.save())
            continue
        job.nudged.clear()
        if closing := await asyncio.shield(store.closing_of(job.pool, context.turn)):
            raise _EndEarly(closing[0])
    budget.reached = budget.notice()
    raise _EndEarly("limit", budget.reached)


async def _close(deps: Dependencies, context: TurnContext, ending: _EndEarly) -> str:
    """Run the graph to its end without a model or a tool, so that the thread's next turn works."""
    approvals = await context.approvals.close(ending.outcome)
    is_failure = ending.outcome in ("failed", "gave_up")
    context.budget.closing = notice = _with_actions(ending.notice, approvals if is_failure else ())
    context = replace(context, again=True, rejected=ending.rejected)
    context.config["run_id"] = uuid.uuid4()  # a trace's id names one stream
    try:
        async with asyncio.timeout(CLOSING_SECONDS):
            return await _answer(deps, context) or notice
    except TRANSIENT_ERRORS:
        raise
    except Exception:
        log.exception("closing.failed", turn=context.turn)
        return notice


async def _give_up(deps: Dependencies, claim: ClaimedRequest, reply: Reply, outcome: str) -> RunResult:
    """End a request without touching its graph. The next turn answers the calls that this leaves open."""
    approvals = await TurnApprovals(deps.approvals, claim).close(outcome)
    answer_ts = await reply.finish(_with_actions(tr(f"closing.{outcome}"), approvals))
    graph = claim.request.root_graph
    return RunResult(
        claim.thread.asides, outcome=outcome, answer_ts=answer_ts, root_graph=graph, entered=True
    )


async def _with_assumptions(context: TurnContext, answer: str) -> str:
    """How its tables were read goes under an answer, whatever the model says of it."""
    lines = await assumptions(context.attachments, context.turn)
    is_silent = context.assignment and _is_silent(context.assignment, answer)
    return answer if is_silent else "\n\n".join([answer, *(f"*{literal(line)}*" for line in lines)])


def _is_silent(assignment: Assignment, answer: str) -> bool:
    return answer.strip(" .*`\n") == assignment.silence


def _with_actions(notice: str, approvals: Sequence[Approval]) -> str:
    """Someone who is only told to try again would run them twice."""
    lines = (
        tr(
            f"notice.action_{each.state}",
            action=one_line(each.shown_title, 150),
            result=_as_code(str(each.note)),
        )
        for each in approvals
        if each.state in ("done", "unknown")
    )
    return f"{section(tr('notice.actions'), lines)}\n\n{notice}".strip()


def _as_code(text: str) -> str:
    return "`{}`".format(one_line(text, 200).replace("`", "'")) if text.strip() else ""


def _framed(assignment: Assignment | None, answer: str | None, result: RunResult) -> str | None:
    if not (assignment and answer):
        return answer
    if result.outcome == "answered" and _is_silent(assignment, answer):
        result.outcome = "silent"
    return f"{assignment.preface if result.outcome == 'answered' else assignment.about}\n\n{answer}"


async def _deliver(reply: Reply, answer: str | None, result: RunResult) -> None:
    if answer is None:
        result.state, result.outcome = "waiting", None
        await reply.pause()
    elif result.outcome in ("withdrawn", "deleted", "silent"):
        await reply.discard()
    else:
        result.answer_ts = await reply.finish(answer.strip() or tr("notice.empty"))
        result.outcome = result.outcome if result.answer_ts else "undelivered"


def _note_what_was_read(context: TurnContext, answer: str | None, result: RunResult) -> None:
    request, message = context.claim.request, context.transcript.message
    # What a side run has read is in no history, so the next full turn reads it again.
    transcript = context.transcript
    if (
        not (request.entered or request.side)
        and transcript.is_complete
        and (transcript.was_read or context.again)
    ):
        result.read_ts = request.ts
    if not request.side and result.root_graph == ASSISTANT:
        result.edits = transcript.applied_edits if result.outcome in (None, "answered") else []
        result.asides = result.asides if request.entered or result.outcome == "flagged" else []
    elif answer and result.outcome not in ("failed", "flagged"):
        exchange = (as_aside(message.ts, f"{message.author}: {message.text}"), f"Sayso: {answer}")
        result.asides = [
            *result.asides,
            *(storable(shorten(each, MAX_ASIDE_CHARACTERS)) for each in exchange),
        ]


async def _prune(claim: ClaimedRequest, result: RunResult) -> None:
    """Checkpoints grow with the square of a thread's length, and only the latest is ever read."""
    graph, thread, saver = result.root_graph, claim.thread, FencedSaver(claim.job)
    if not graph or claim.request.side:
        return
    delegated = claim.usage.graph != graph
    if delegated:
        await saver.delete_subgraphs(thread.key)
    has_copied = thread.previous and not thread.turns
    if delegated or has_copied or thread.turns % PRUNE_EVERY == PRUNE_EVERY - 1:
        with suppress(NotImplementedError):  # a graph with delta channels needs its whole history
            await saver.aprune([thread.key if graph == ASSISTANT else f"{thread.key}:{graph}"])
