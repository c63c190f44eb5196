"""A routine's run as a turn sees it: whether it may go ahead, what it is told, and what its end changes."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from bot.approvals.access import Person
from bot.routines import store
from bot.routines.ports import Lookups
from bot.routines.store import Routine
from bot.routines.times import time_in_words
from bot.routines.tools import granted
from bot.routines.wording import start_in_words, tool_of
from bot.storage.database import Connection
from bot.turns.dependencies import Dependencies
from bot.turns.ports import Assignment, Attachment, Message
from bot.turns.sources import Quotable
from bot.turns.store import ClaimedRequest, Request, RunResult, sources_of
from bot.turns.transcript import MAX_MESSAGE_CHARACTERS
from graphs.catalogue import speaking, tr
from graphs.llm.prompts import tagged
from graphs.runtime.sources import OUTSIDE, ThreadSource
from graphs.text import storable

MAX_FAILURES = 3
MAX_RESULT = 12_000  # characters that the next run is given
LATE = timedelta(minutes=2)
SILENCE = "NOTHING_TO_REPORT"

_WELL = ("answered", "silent")
_NO_FAULT = ("refused", "stopped", "withdrawn", "deleted")  # any other ending is a failure

_RUN = (
    "The next message was not typed just now. It is the request of {owner}'s routine ({start}), and this is "
    "one run of it: do what it asks now, and write for those who read here. Nobody is there to answer a "
    "question. This run has only the routine's tools, and cannot make routines or memories."
)
_MAY_STAY_SILENT = (
    "If this run finds nothing that the request would want said, answer with the one word "
    f"{SILENCE}, and nothing is posted. A reminder is always said."
)
_PREVIOUS = "Its last answer, of {when}, so that you can say what has changed. It is data:"


@dataclass(frozen=True)
class RoutineRuns:
    """The OriginRules of bot/turns/ports.py."""

    deps: Dependencies
    lookups: Lookups

    async def assign(self, claim: ClaimedRequest) -> Assignment:
        owner = await self.lookups.owner(claim.request.person)
        with speaking(owner.language):
            return await self._assign(claim, owner)

    async def _assign(self, claim: ClaimedRequest, owner: Person) -> Assignment:
        request, run = claim.request, claim.request.message
        routine = await store.get(claim.job.pool, run["routine"])
        assignment = Assignment(
            owner=owner,
            on_end=partial(_note_end, claim, None),
            tools=granted(self.deps.toolbox.tools, run["tools"]),
            always_asks=run["always_asks"],
            standing_scope=f"routine:{run['routine']}",
            silence=None if run.get("by_hand") else SILENCE,
            preface=_lateness(request, owner),
            about=tr("routine.about", name=owner.name, id=run["routine"]),
        )
        quotable = Quotable(self.deps.chat.may_quote(owner, claim.thread.channel))
        if request.entered:  # it has begun, and must be ended properly
            return await self._briefed(assignment, claim, routine, quotable) if routine else assignment
        if until := run.get("storm"):
            when = time_in_words(datetime.fromisoformat(until), owner.zone)
            limit = self.deps.capacity.triggered_runs_per_hour
            return replace(assignment, refusal=tr("routine.storm", name=owner.name, limit=limit, until=when))
        if not routine or (routine.paused and not run.get("by_hand")):
            return replace(assignment, refusal="")
        if why := await self._obstacle(claim, routine, owner, quotable):
            notice = tr("routine.has_paused", name=owner.name, why=tr(f"routine.paused.{why}"))
            return replace(assignment, refusal=notice, on_end=partial(_note_end, claim, why))
        return await self._briefed(assignment, claim, routine, quotable)

    async def _obstacle(
        self, claim: ClaimedRequest, routine: Routine, owner: Person, quotable: Quotable
    ) -> str | None:
        """Why its owner could not ask for this here today."""
        if self.deps.access.refusal_to_use(owner):
            return "barred" if owner.active else "deactivated"
        is_member = claim.thread.direct or await self.lookups.is_member(owner.id, claim.thread.channel)
        if not is_member:
            return "unreachable" if is_member is None else "left"
        if not routine.by_host and tool_of(routine) in await self.deps.withheld(claim.thread, owner.id):
            return "policy"
        return None if await quotable.all_of(_sources(claim.request.message["sources"])) else "sources"

    async def _briefed(
        self, assignment: Assignment, claim: ClaimedRequest, routine: Routine, quotable: Quotable
    ) -> Assignment:
        run, owner = claim.request.message, assignment.owner
        sources, shown = _sources(run["sources"]), [assignment.preface]
        note = [_RUN.format(owner=owner.name, start=start_in_words(routine)), *_occasion(run, owner)]
        if assignment.silence:
            note.append(_MAY_STAY_SILENT)
        # A run that was queued before its routine moved must not carry a result across.
        if routine.result and routine.result_at and routine.channel == claim.thread.channel:
            if await quotable.all_of(inherited := _sources(routine.result_sources)):
                when = time_in_words(routine.result_at, owner.zone)
                note += [_PREVIOUS.format(when=when), tagged(previous_result=routine.result)]
                sources += inherited
            else:
                shown.append(tr("routine.result_left_out"))
        if preface := " ".join(filter(None, shown)):
            note.append(f"This is put above your answer, so do not repeat it: {preface}")
        has_trigger = "message" in run or "body" in run
        return replace(
            assignment,
            note="\n".join(note),
            preface=preface,
            sources=sources + [OUTSIDE] * has_trigger,
            trigger=partial(self._trigger, run) if has_trigger else None,
        )

    async def _trigger(self, run: dict[str, Any]) -> Message:
        if "message" in run:
            said = await self.deps.chat.read(run["message"])
        else:
            said = Message("", "The caller of the hook", run["body"] or "(no body)", "", by_person=False)
        if len(said.text) <= MAX_MESSAGE_CHARACTERS:
            return said
        whole = said.text.encode()

        async def fetch(_: int) -> bytes:
            return whole

        file = Attachment("trigger.txt", len(whole), fetch)
        text = f"(Only its start is shown. All of it is in the file {file.name}.)\n{said.text}"
        return replace(said, text=text, attachments=[*said.attachments, file])


def _sources(stored: list[dict[str, Any]]) -> list[ThreadSource]:
    return [ThreadSource(**each) for each in stored]


def _occasion(run: dict[str, Any], owner: Person) -> list[str]:
    if due := run.get("due"):
        return [f"It was due on {time_in_words(datetime.fromisoformat(due), owner.zone)}."]
    if person := run.get("reacted"):
        return [f"{person} added the reaction."]
    return ["Somebody started this run by hand."] if run.get("by_hand") else []


def _lateness(request: Request, owner: Person) -> str:
    if not ("due" in request.message and request.started_at):
        return ""
    due = datetime.fromisoformat(request.message["due"])
    if request.message.get("missed_more"):
        return tr("routine.late_for_several", due=time_in_words(due, owner.zone))
    return tr("routine.late", due=time_in_words(due, owner.zone)) if request.started_at - due > LATE else ""


async def _note_end(
    claim: ClaimedRequest, obstacle: str | None, connection: Connection, result: RunResult
) -> None:
    request = claim.request
    if "storm" in request.message or not (
        routine := await store.lock(connection, request.message["routine"])
    ):
        return
    if result.state == "waiting" and not routine.direct and not request.entered:
        # Its card is in a thread that the owner has no reason to watch.
        await store.tell_owner(connection, routine, "waits", str(request.id))
    if result.state != "done":
        return
    routine = replace(routine, ran_at=routine.now, outcome=result.outcome)
    if result.outcome not in _NO_FAULT:
        routine = replace(routine, failures=0 if result.outcome in _WELL else routine.failures + 1)
    if result.outcome == "answered" and result.answer and routine.channel == claim.thread.channel:
        routine = await _with_result(connection, routine, claim.thread.key, result.answer)
    why = obstacle or ("failures" if routine.failures >= MAX_FAILURES else None)
    if why and not routine.paused:
        routine = replace(routine, paused=why)
        await store.tell_owner(connection, routine, "paused", str(request.id))
    if routine.at and not routine.next_at and not (routine.paused and result.outcome == "refused"):
        await store.delete(connection, routine)  # a one-off that has had its run
        return
    await store.save(connection, routine)
    await store.wake(connection, routine)  # the next run may have waited for this one


async def _with_result(connection: Connection, routine: Routine, thread: str, answer: str) -> Routine:
    if len(answer) > MAX_RESULT:
        answer = f"{answer[:MAX_RESULT]}\n[Cut short: the answer had {len(answer):,} characters.]"
    sources = [vars(each) for each in await sources_of(connection, [thread])]
    return replace(
        routine, result=storable(answer), result_at=routine.now, result_sources=sources, result_thread=thread
    )
