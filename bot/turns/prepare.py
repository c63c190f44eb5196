"""Puts together what one run of a request knows and may use."""

import uuid
from dataclasses import dataclass, replace
from functools import partial

from bot.approvals.access import Person
from bot.approvals.desk import Desk
from bot.storage.checkpoints import FencedSaver
from bot.storage.database import row
from bot.storage.files import StoredFiles
from bot.storage.jobs import Job
from bot.turns.assistant import ASSISTANT
from bot.turns.carrying import carried_into
from bot.turns.dependencies import Dependencies
from bot.turns.ledger import StoredLedger
from bot.turns.ports import Reply
from bot.turns.roots import Turn
from bot.turns.steps import Recorder
from bot.turns.store import ClaimedRequest, Thread
from bot.turns.transcript import Transcript
from bot.turns.waiting import Waiting, waiting_beside, withdraw
from graphs.content.links import Links, supplied_links
from graphs.llm.prompts import language_of
from graphs.runtime.budget import Budget
from graphs.runtime.context import Asker, RunContext
from graphs.text import storable
from graphs.tools.memory import for_prompt, recall

_LAST_TURN = """
SELECT root_graph FROM requests WHERE thread = %(thread)s AND id <> %(id)s AND entered AND NOT side
ORDER BY ts DESC LIMIT 1
"""


@dataclass(frozen=True)
class Setting:
    turn: Turn
    root: str
    sticks: bool  # the thread stays with that root
    desk: Desk
    transcript: Transcript
    recorder: Recorder
    waiting: list[Waiting]


async def prepare(
    deps: Dependencies, job: Job, claim: ClaimedRequest, asker: Person, reply: Reply, links: Links
) -> Setting:
    thread, request = claim.thread, claim.request
    said = await deps.chat.read(request.message)
    choice = deps.choose(thread, said.words)
    if choice.root != ASSISTANT and not choice.sticks and await _is_awaited(deps, job, claim, choice.words):
        choice = replace(choice, root=ASSISTANT)
    root = ASSISTANT if request.side else request.root_graph or choice.root
    budget = Budget(
        deps.budgets, deps.prices, claim.usage, StoredLedger(job, request, claim.usage, deps.daily)
    )
    budget.language = language_of(choice.words)
    if root != ASSISTANT:
        budget.enter(root)

    withheld = await deps.withheld(thread, asker.id)
    if request.side:
        withheld |= deps.delegates()  # a long graph would keep an approved action waiting
    place = (thread.key, thread.channel, request.id, asker.id)
    desk = Desk(job, deps.resolver, *place, storable(said.words), withheld, may_wait=not request.side)
    waiting = await waiting_beside(job, thread, request)
    own = [each for each in waiting if each.person == asker.id]
    instructions = await _instructions(deps, thread, asker)
    await links.add(supplied_links(instructions), openable=True)
    context = RunContext(
        thread=thread.key,
        place=thread.channel,
        direct=thread.direct,
        asker=Asker(asker.id, asker.name, asker.zone, asker.email),
        request=choice.words,
        approvals=desk,
        budget=budget,
        links=links,
        room=reply,
        files=StoredFiles(job, thread.channel),
        attachments=StoredFiles(job, thread.lineage, thread.key),
        instructions=instructions,
        withheld=withheld,
        reads_only=request.side,
        withdraw=partial(withdraw, job, own, side=request.side) if own else None,
    )

    if choice.sticks:
        said = replace(said, text=said.text.replace(said.words, choice.words, 1))
    carried = await carried_into(job.pool, thread)
    transcript = Transcript(
        deps.chat, job.pool, claim, said, context, carried, for_assistant=root == ASSISTANT
    )
    recorder = Recorder(job, request.id)
    turn = Turn(
        id=request.id,
        context=context,
        config={
            "run_id": uuid.uuid4(),
            "run_name": root,
            "callbacks": [budget, recorder],
            "metadata": {"turn": request.id, "thread": thread.key, "person": asker.id, "graph": root},
        },
        saver=FencedSaver(job),
        store=deps.store,
        control=job.control,
        draft=reply,
        again=request.again,
        messages=transcript.messages,
        earlier=carried.threads,
    )
    return Setting(turn, root, choice.sticks and not request.side, desk, transcript, recorder, waiting)


async def _is_awaited(deps: Dependencies, job: Job, claim: ClaimedRequest, words: str) -> bool:
    """Whether a built-in graph, chosen for the turn before this one, waits for these words."""
    last = await row(job.pool, _LAST_TURN, thread=claim.thread.key, id=claim.request.id)
    if not last or last["root_graph"] != ASSISTANT:
        return False
    return await deps.assistant.awaits(FencedSaver(job), claim.thread.key, claim.request.id, words)


async def _instructions(deps: Dependencies, thread: Thread, asker: Person) -> str:
    memories = for_prompt(await recall(deps.store, asker.id if thread.direct else thread.channel))
    return "\n".join(filter(None, [deps.instructions, deps.channel(thread).instructions, memories]))
