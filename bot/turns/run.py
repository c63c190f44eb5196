"""One run at a request: from its row, through a graph, to an answer, a notice or a pause."""

import asyncio
import uuid
from contextlib import suppress
from dataclasses import replace

import psycopg
import structlog
from langchain_core.runnables import RunnableConfig
from langgraph.errors import GraphDrained

from bot.storage.jobs import Fenced, Job
from bot.turns import notices
from bot.turns.assistant import ASSISTANT
from bot.turns.dependencies import Dependencies
from bot.turns.ports import Reply, Unavailable
from bot.turns.prepare import Setting
from bot.turns.roots import Turn
from bot.turns.store import ClaimedRequest, RunResult, closing_of
from bot.turns.waiting import Withdrawn
from graphs.llm.model import explain, may_be_about_content
from graphs.runtime.budget import Halt
from graphs.text import shorten, storable

log = structlog.get_logger()

MAX_CRASHES = 5
CLOSING_SECONDS = 30
LOOK_SECONDS = 5  # how often a long run saves its steps
MAX_ASIDE_CHARACTERS = 3000

# None of these is the turn's fault: its job runs again, here or elsewhere.
TRANSIENT_ERRORS = (
    Fenced,
    GraphDrained,
    Unavailable,
    psycopg.OperationalError,
    psycopg.InterfaceError,
    psycopg.errors.IdleInTransactionSessionTimeout,  # the process was paused inside a transaction
)


class _Closing(Exception):
    def __init__(self, outcome: str, notice: str | None = None, *, rejected: bool = False) -> None:
        self.outcome = outcome
        self.notice = notice or notices.CLOSING[outcome]
        self.rejected = rejected


class Run:
    def __init__(
        self, deps: Dependencies, job: Job, claim: ClaimedRequest, reply: Reply, setting: Setting
    ) -> None:
        self._deps, self._job, self._reply, self._setting = deps, job, reply, setting
        self._thread, self._request = claim.thread, claim.request
        self._budget, self._recorder = setting.turn.context.budget, setting.recorder

    async def run(self) -> RunResult:
        setting = self._setting
        result = RunResult(
            self._thread.asides,
            words=setting.desk.words,
            root_graph=setting.root,
            chosen=setting.root if setting.sticks else None,
            trace=setting.turn.config["run_id"],
        )
        try:
            answer = await self._watched(setting.turn)
            result.outcome, result.heard = "limit" if self._budget.reached else "answered", True
        except Withdrawn:
            await self._reply.discard()
            await self._recorder.save()
            return RunResult(self._thread.asides, state="queued")
        except _Closing as closing:
            result.outcome, result.heard = closing.outcome, setting.transcript.is_done
            answer = await self._close(setting.turn, closing)
            if closing.notice in answer:  # or else the graph had just finished, and this is what it wrote
                self._reply.keep()
        await self._recorder.save()  # first, because the answer's Details button reads it
        await self._deliver(answer, result)
        if result.heard:
            self._note_what_was_heard(answer, result)
        outcome = result.outcome or "waiting"
        log.info("turn.end", turn=self._request.id, outcome=outcome, **vars(self._budget.usage))
        return result

    async def _deliver(self, answer: str | None, result: RunResult) -> None:
        if answer is None:
            result.state, result.outcome = "waiting", None
            await self._reply.pause()
        elif result.outcome in ("withdrawn", "deleted"):
            await self._reply.discard()
        else:
            result.answer_ts = await self._reply.finish(answer.strip() or notices.EMPTY)
            result.outcome = result.outcome if result.answer_ts else "undelivered"

    async def _answer(self, turn: Turn) -> str | None:
        if self._request.side:
            waiting = self._deps.root(next((each.root_graph for each in self._setting.waiting), ASSISTANT))
            history = await waiting.history(turn.saver, self._thread.key) if waiting else []
            return await self._deps.assistant.run_beside(turn, history)
        if not (root := self._deps.root(self._setting.root)):
            raise _Closing("failed", notices.GRAPH_GONE)
        return await root.run(turn)

    async def _watched(self, turn: Turn) -> str | None:
        """The graph's answer, unless someone stops it, its time runs out or it fails."""
        request = self._request
        if request.closing:
            raise _Closing(request.closing)
        if request.crashes >= MAX_CRASHES:
            raise _Closing("gave_up")
        work, watch = asyncio.create_task(self._answer(turn)), asyncio.create_task(self._watch())
        try:
            await asyncio.wait([work, watch], return_when=asyncio.FIRST_COMPLETED)
            return (work if work.done() else watch).result()
        except (*TRANSIENT_ERRORS, _Closing, Withdrawn):
            raise
        except Halt as halt:
            raise _Closing("limit", halt.notice) from None
        except Exception as error:
            log.exception("turn.failed", turn=request.id)
            notice = explain(error) or notices.FAILED
            raise _Closing("failed", notice, rejected=may_be_about_content(error)) from None
        finally:
            work.cancel()
            watch.cancel()
            await asyncio.gather(work, watch, return_exceptions=True)

    async def _watch(self) -> None:
        nudged = self._job.nudged
        while (left := self._budget.seconds_left) > 0:
            with suppress(TimeoutError):
                async with asyncio.timeout(min(left, LOOK_SECONDS)):
                    await nudged.wait()
            if not nudged.is_set():
                await asyncio.shield(self._recorder.save())
                continue
            nudged.clear()
            if closing := await asyncio.shield(closing_of(self._job, self._request)):
                raise _Closing(closing)
        self._budget.reached = self._budget.notice()
        raise _Closing("limit", self._budget.reached)

    async def _close(self, turn: Turn, closing: _Closing) -> str:
        """Run the graph to its end without a model or a tool, so that the thread's next turn works."""
        self._budget.closing = closing.notice
        await self._setting.desk.close(closing.outcome)
        config: RunnableConfig = {**turn.config, "run_id": uuid.uuid4()}
        turn = replace(
            turn, again=True, config=config, context=replace(turn.context, rejected=closing.rejected)
        )
        try:
            async with asyncio.timeout(CLOSING_SECONDS):
                return await self._answer(turn) or closing.notice
        except TRANSIENT_ERRORS:
            raise
        except Exception:
            log.exception("closing.failed", turn=self._request.id)
            return closing.notice

    def _note_what_was_heard(self, answer: str | None, result: RunResult) -> None:
        request, transcript = self._request, self._setting.transcript
        # What a side run has read is in no history, so the next full turn reads it again.
        if not request.entered and not request.side and transcript.is_complete:
            result.read_ts = request.ts
        if not request.side and result.root_graph == ASSISTANT:
            result.asides = result.asides if request.entered else []
        elif answer and result.outcome != "failed":
            exchange = (f"{transcript.said.author}: {transcript.said.text}", f"Sayso: {answer}")
            result.asides = [
                *result.asides,
                *(storable(shorten(e, MAX_ASIDE_CHARACTERS)) for e in exchange),
            ]
