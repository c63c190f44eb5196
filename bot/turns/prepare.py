"""Builds the context of one run: which graph answers, and what it knows and may use."""

import asyncio
import uuid
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from langgraph.errors import GraphBubbleUp

from bot.approvals.access import Person
from bot.storage.checkpoints import FencedSaver
from bot.storage.files import StoredFiles
from bot.turns import store
from bot.turns.approvals import TurnApprovals
from bot.turns.dependencies import Dependencies
from bot.turns.ledger import StoredLedger
from bot.turns.moderation import moderate
from bot.turns.ports import Assignment, Message, Reply
from bot.turns.routing import ASSISTANT, Route, route
from bot.turns.sources import Quotable, SourcedFiles
from bot.turns.steering import TurnCorrections
from bot.turns.steps import Recorder
from bot.turns.store import HANDED_WORDS, PRIVATE, SLACK, ClaimedRequest, Request
from bot.turns.transcript import Transcript, carried_from
from graphs.content.links import Links, supplied_links
from graphs.runtime.budget import Budget
from graphs.runtime.context import Asker, RunContext
from graphs.runtime.sources import OUTSIDE, ThreadSource, ThreadSources
from graphs.runtime.workspace import Place
from graphs.text import storable
from graphs.tools.memory import recall

_PLACES = {
    "dm": "a direct message, which only {asker} reads",
    "group_dm": "a thread in a group direct message, which its members read",
    "private_channel": "a thread in {name}, which its members read",
    "channel": "a thread in the public channel {name}, which everyone in the workspace can read",
}


class Withdrawn(GraphBubbleUp):
    """Ends a side run whose asker has changed their mind. Their message then gets a full turn."""


@dataclass(frozen=True, kw_only=True, repr=False)
class TurnContext(RunContext):
    """The run context, with the parts that graphs do not see."""

    claim: ClaimedRequest
    route: Route
    waiting: Sequence[Request]  # the turns that wait beside this one
    recorder: Recorder
    approvals: TurnApprovals
    transcript: Transcript
    corrections: TurnCorrections | None = None
    output: Reply
    assignment: Assignment | None = None


async def prepare(
    deps: Dependencies,
    claim: ClaimedRequest,
    asker: Person,
    reply: Reply,
    links: Links,
    quotable: Quotable,
    assignment: Assignment | None = None,
) -> TurnContext:
    job, thread, request = claim.job, claim.thread, claim.request
    if request.origin == SLACK:
        message = await deps.chat.read(request.message)
    else:
        message = Message(request.ts, asker.name, request.message["text"], request.message["text"])
    chosen = await _route(deps, claim, message.words, assignment)
    budget = Budget(deps.budgets, deps.prices, claim.usage, StoredLedger(claim, deps.daily))
    if chosen.graph != ASSISTANT:
        budget.enter(chosen.graph)
    withheld, place = await asyncio.gather(_withheld(deps, claim, asker), deps.chat.describe(thread.channel))
    attachments = StoredFiles(job, thread.lineage, thread.key)
    if thread.turns or thread.previous or request.again or request.side:
        await attachments.list()  # some tools are offered only where there is something for them
    if assignment:
        withheld |= {tool.name for tool in deps.toolbox.tools} - assignment.tools
    waiting = await store.waiting_beside(claim)
    own = [each for each in waiting if each.person == asker.id and not assignment]
    instructions = "\n".join(filter(None, [deps.instructions, deps.channel(thread).instructions]))
    sources = ThreadSources(
        (ThreadSource(**each) for each in thread.sources), partial(store.add_sources, claim)
    )
    remembered = await recall(deps.store, asker.id if thread.direct else thread.channel)
    usable = [memory for memory in remembered if await quotable.all_of(memory.sources)]
    await sources.add(*(source for memory in usable for source in memory.sources))
    await sources.add(*[OUTSIDE] * (request.origin == PRIVATE))  # a model worded it, from a shared thread
    memories = {memory.key: f"{memory.author_name}: {memory.text}" for memory in usable}
    await links.add(supplied_links("\n".join([instructions, *memories.values()])), openable=True)
    model, sizes = deps.toolbox.fitted_to(thread.channel, budget)
    recorder = Recorder(job, request.id)
    if chosen.sticks:
        message = replace(message, text=message.text.replace(message.words, chosen.words, 1))
    for_assistant, describe = chosen.graph == ASSISTANT, partial(_colleague, deps, place)
    transcript = Transcript(
        deps.chat, claim, message, await carried_from(claim), for_assistant, describe, assignment
    )
    # What an owner writes beside an assigned run is a turn of its own, with all of their tools.
    is_steered = for_assistant and not (request.side or assignment)
    corrections = TurnCorrections(deps, claim, transcript) if is_steered else None
    words = storable(message.words)
    return TurnContext(
        claim=claim,
        route=chosen,
        turn=request.id,
        thread=thread.key,
        place=thread.channel,
        direct=thread.direct,
        asker=Asker(asker.id, asker.name, asker.zone, asker.email),
        request=chosen.words,
        delegate=chosen.delegate,
        transcript=transcript,
        corrections=corrections,
        instructions=instructions,
        audience=_audience(place, asker, hidden_memories=len(remembered) - len(usable)),
        memories=memories,
        moderate=partial(moderate, deps.moderator, claim, "answer"),
        sources=sources,
        attended=assignment is None,
        again=request.again,
        approvals=TurnApprovals(
            deps.approvals, claim, words, chosen.graph, withheld, corrections, assignment
        ),
        budget=budget,
        model=model,
        sizes=sizes,
        withheld=withheld,
        reads_only=request.side,
        waiting=waiting,
        withdraw=partial(_withdraw, claim, own) if own else None,
        output=reply,
        links=links,
        files=SourcedFiles(StoredFiles(job, thread.channel), sources, quotable),
        attachments=attachments,
        workspace=deps.chat.workspace(claim, asker, links.known),
        routines=deps.routines(claim, asker, sources) if deps.routines and not assignment else None,
        accounts=await deps.accounts.for_run(claim, asker, withheld, assignment) if deps.accounts else None,
        assignment=assignment,
        recorder=recorder,
        config={
            "run_id": uuid.uuid4(),
            "run_name": chosen.graph,
            "callbacks": [budget, recorder],
            "metadata": {"turn": request.id, "thread": thread.key, "person": asker.id, "graph": chosen.graph},
        },
        saver=FencedSaver(job),
        store=deps.store,
        control=job.control,
    )


def _audience(place: Place, asker: Person, hidden_memories: int) -> str:
    """Where the answer appears and who can read it, for the model."""
    where = _PLACES[place.kind].format(name=place.name, asker=asker.name)
    if place.has_outsiders and place.kind != "dm":
        where += ". Guests or other organisations may be among its readers"
    if hidden_memories:
        where += f". {hidden_memories} memories are left out: their sources may not be quoted here"
    return where


async def _colleague(deps: Dependencies, place: Place, who: str) -> Asker:
    person = await deps.access.person(who)
    return Asker(person.id, person.name, person.zone, None if place.has_outsiders else person.email)


async def _route(
    deps: Dependencies, claim: ClaimedRequest, words: str, assignment: Assignment | None
) -> Route:
    thread, request = claim.thread, claim.request
    usual = thread.graph or deps.channel(thread).graph
    chosen = route(words, deps.host_graphs, deps.toolbox.delegates, usual, first=not thread.turns)
    if assignment:  # a host's graph has tools of its own, so it runs only where it was named and granted
        chosen = route(words, assignment.tools.intersection(deps.host_graphs), deps.toolbox.delegates)
    if request.side:
        return replace(chosen, graph=ASSISTANT)
    if request.root_graph:
        return replace(
            chosen, graph=request.root_graph, words=request.message.get(HANDED_WORDS, chosen.words)
        )
    # A graph that asked a question or reached a limit gets the reply, whichever graph the thread stays with.
    if deps.host_graphs and thread.turns and not (chosen.sticks or chosen.delegate or assignment):
        last = await store.previous_graph(claim.job.pool, request) or chosen.graph
        runner = deps.runner(last) if last != chosen.graph else None
        if runner and await runner.awaits(FencedSaver(claim.job), request, words):
            return Route(last, words)
    return chosen


async def _withheld(deps: Dependencies, claim: ClaimedRequest, asker: Person) -> frozenset[str]:
    if deps.access.refusal_to_use(asker):  # since the turn began
        return frozenset(tool.name for tool in deps.toolbox.tools)
    withheld = await deps.withheld(claim.thread, asker.id)
    # A long graph in a side run would keep an approved action waiting.
    return withheld | deps.toolbox.delegates if claim.request.side else withheld


async def _withdraw(claim: ClaimedRequest, waiting: Sequence[Request]) -> str:
    withdrawn = await store.withdraw(claim.job, waiting)
    if claim.request.side:
        raise Withdrawn
    return "Withdrawn." if withdrawn else "Too late: it has just been decided. Its card says what came of it."
