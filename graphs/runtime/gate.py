"""The one door to every tool: validation, approval, at most one run, a timeout and a result cap."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import replace
from itertools import takewhile
from typing import Any, cast

from langchain.agents.middleware import AgentMiddleware, AgentState
from langchain_core.messages import AIMessage, ToolCall, ToolMessage
from langchain_core.tools import BaseTool, ToolException
from langgraph.errors import GraphBubbleUp
from langgraph.prebuilt.tool_node import ToolCallRequest
from langgraph.types import Command, interrupt

from graphs.catalogue import Phrase, retold
from graphs.content.links import find_links
from graphs.runtime.accounts import ACCOUNT
from graphs.runtime.approvals import UNSETTLED, Call, Inspector, Outcome, Verdict, approved, describe_error
from graphs.runtime.arguments import BadArguments, checked
from graphs.runtime.call_queue import CallQueue
from graphs.runtime.context import RunContext, heard_in
from graphs.runtime.events import Step, report
from graphs.runtime.secrets import mask
from graphs.runtime.sources import OUTSIDE
from graphs.runtime.traits import EffectChanged, title_of, trait
from graphs.text import storable

Result = ToolMessage | Command[Any]
Handler = Callable[[ToolCallRequest], Awaitable[Result]]

BATCH = "batch"  # in a reply's metadata: an id that its calls share
FOLLOWS = "follows"  # there too, by call id: what its card must say of an earlier action. It then gets one
WAITS_FOR = "sayso.approval"  # the one key of the gate's interrupts


class Gate(AgentMiddleware[AgentState[Any], RunContext]):
    """The middleware that takes each tool call through a GatedCall."""

    def __init__(self, *, timeout: float) -> None:
        self.timeout = timeout

    async def awrap_tool_call(self, request: ToolCallRequest, handler: Handler) -> Result:
        return await GatedCall(self, request, handler).run()


class GatedCall:
    """One call on its way through the gate. After a pause or a crash it starts again from its record."""

    def __init__(self, gate: Gate, request: ToolCallRequest, handler: Handler) -> None:
        self._gate, self._request, self._handler = gate, request, handler
        self._context = cast(RunContext, request.runtime.context)
        self._approvals = self._context.approvals
        self._reason, self._batch = _batch_of(request)
        self._key = next(key for key, call in self._batch.items() if call["id"] == request.tool_call["id"])
        self._reply = next(iter(self._batch))  # its first key names it
        self._heard = heard_in(request.state["messages"])
        self._returned: Result | None = None  # by the tool, in this run

    async def run(self) -> Result:
        verdict = await self._verdict()
        if self._context.closing or verdict.state not in (*UNSETTLED, "free"):
            return await self._pass(verdict)
        queue = self._context.queues[self._reply]
        async with queue.free if verdict.state == "free" else queue.turn_of(self._key):
            return await self._pass(verdict)

    async def _pass(self, verdict: Verdict) -> Result:
        tool = self._request.tool
        delegates = bool(tool and trait(tool, "delegate"))
        while verdict.state in UNSETTLED:
            if delegates and verdict.state == "started":
                break
            verdict = await self._advance(tool, verdict, delegates)
        if delegates and self._may_enter_graph(verdict):
            return await self._run_graph(verdict)
        if verdict.state == "free" and verdict.changes and await self._is_behind():
            verdict = replace(verdict, state="held")
        if tool and verdict.state == "free":
            outcome, note = await self._run_tool(tool, verdict, if_it_raises="failed")
            verdict = replace(verdict, state=outcome, note=note)
        return self._result(verdict)

    async def _verdict(self) -> Verdict:
        """The first of a reply's calls to come here opens them all, in the model's order."""
        context, key = self._context, self._key
        if context.closing:
            ended = Verdict("failed", {}, note="the turn ended before this call finished.")
            return (await self._approvals.find([key])).get(key, ended)
        async with context.opening:
            if self._reply not in context.queues:
                known = await self._approvals.find(list(self._batch))
                # Records mean that an earlier run opened this batch. Its other calls may be finished, so
                # only this one is opened again.
                known |= await self._open(list({key} - known.keys() if known else self._batch))
                context.verdicts.update(known)
                recorded = [each for each in self._batch if each in known and known[each].state in UNSETTLED]
                context.queues[self._reply] = CallQueue(recorded, context.control)
            elif key not in context.verdicts:
                context.verdicts.update(await self._approvals.find([key]) or await self._open([key]))
            return context.verdicts.pop(key)

    async def _open(self, keys: list[str]) -> dict[str, Verdict]:
        calls, failed = [], {}
        for key in keys:
            try:
                calls.append(await self._checked(key, self._batch[key]))
            except ToolException as error:
                failed[key] = Verdict("failed", {}, note=str(error))
        # Graphs share the turn's budget and the numbers of the thread's sources.
        graphs = {tool.name for tool in self._request.runtime.tools if trait(tool, "delegate")}
        for call in [call for call in calls if call.tool in graphs][1:]:
            failed[call.key] = Verdict(
                "failed", {}, note="one such job runs at a time. Make this call again."
            )
        # No card is put up for what the asker may just have corrected.
        asking = {call.key: call.args for call in calls if call.risk not in ("read", "write")}
        if asking and await self._is_behind():
            failed |= {key: Verdict("held", args) for key, args in asking.items()}
        return failed | await self._approvals.open([call for call in calls if call.key not in failed])

    async def _is_behind(self) -> bool:
        """Whether the asker has written something that the model had not read when it made this call."""
        corrections = self._context.corrections
        return corrections is not None and await corrections.has_unread(self._heard)

    async def _checked(self, key: str, asked: ToolCall) -> Call:
        if not (tool := next((t for t in self._request.runtime.tools if t.name == asked["name"]), None)):
            raise ToolException(f"there is no tool named {asked['name']}.")
        try:
            args = checked(tool, asked["args"])
        except BadArguments as bad:
            raise ToolException(f"{bad}. Nothing ran: correct the call and make it again.") from None
        call = await Inspector(tool, self._gate.timeout).call(key, tool.name, args, self._reason)
        if self._context.reads_only and call.risk != "read":
            raise ToolException(
                "only tools that read can be used until the other work in this thread is done."
            )
        if earlier := _last_reply(self._request).response_metadata.get(FOLLOWS, {}).get(asked["id"]):
            call = replace(call, asks=True, reason=f"{earlier}\n{call.reason}".strip())
        private = self._context.sources.private_besides(trait(tool, ACCOUNT))
        return replace(call, local=trait(tool, "local", False), private=private)

    async def _advance(self, tool: BaseTool | None, verdict: Verdict, delegates: bool) -> Verdict:
        """Take a recorded call one state further."""
        approvals = self._approvals
        if verdict.state == "started":
            if tool and trait(tool, "resumes") and not self._context.closing:
                with self._context.budget.letting_finish(self._timeout(tool)):
                    return await self._carry_out(tool, verdict)
            return await approvals.finish(verdict, "unknown", Phrase("note.cut_off"))
        if tool is None or self._context.closing:
            return await approvals.finish(
                verdict, "failed", Phrase("note.turn_ended" if tool else "note.tool_gone")
            )
        inspector = Inspector(tool, self._gate.timeout)
        verdict = await approvals.review(verdict, inspector)
        if verdict.state == "pending":
            interrupt({WAITS_FOR: verdict.id})  # never returns: the graph is woken without a value
            raise AssertionError("a decision must not arrive as a resume value")
        if verdict.state != "approved":
            return verdict
        with self._context.budget.letting_finish(self._timeout(tool)):
            if obstacle := await approvals.start(verdict, self._heard):
                return obstacle
            verdict = replace(verdict, state="started")
            return verdict if delegates else await self._carry_out(tool, verdict)

    async def _carry_out(self, tool: BaseTool, verdict: Verdict) -> Verdict:
        try:
            # Only the tool can know that nothing happened, and it says so with a ToolException.
            outcome, note = await self._run_tool(tool, verdict, if_it_raises="unknown")
        except EffectChanged:
            return await self._approvals.review(verdict, Inspector(tool, self._gate.timeout))
        return await self._approvals.finish(verdict, outcome, note)

    def _may_enter_graph(self, verdict: Verdict) -> bool:
        """A graph has checkpoints and gates its own calls, so it is safe to enter again.

        In a turn that is closing it calls nothing, and says what it had done.
        """
        has_begun = verdict.state in ("started", "unknown", "done")
        return has_begun or verdict.state == "free" or bool(self._context.closing and not verdict.id)

    async def _run_graph(self, verdict: Verdict) -> Result:
        result = await self._call(verdict.args or self._request.tool_call["args"])
        if verdict.state == "started":
            await self._approvals.finish(verdict, *self._outcome(result))
        return result

    async def _run_tool(
        self, tool: BaseTool, verdict: Verdict, *, if_it_raises: Outcome
    ) -> tuple[Outcome, str]:
        step = Step(self._key, retold(title_of(tool)), "in_progress")
        token = approved.set(verdict if verdict.id else None)
        outcome: Outcome = "failed"
        is_shown = not trait(tool, "pauses")  # its line would be left unfinished
        if is_shown:
            report(step)
        try:
            async with asyncio.timeout(self._timeout(tool)):
                self._returned = await self._call(verdict.args)
            outcome, note = self._outcome(self._returned)
        except GraphBubbleUp:
            raise
        except Exception as error:
            if isinstance(error, EffectChanged) and verdict.id and not verdict.automatic:
                report(replace(step, status="error"))
                raise
            outcome = "failed" if isinstance(error, ToolException) else if_it_raises
            note = self._fit(describe_error(error))
        finally:
            approved.reset(token)
        if is_shown:
            report(replace(step, status="complete" if outcome == "done" else "error"))
        if outcome == "done" and not trait(tool, "echoes"):
            written = json.dumps(verdict.args, ensure_ascii=False)
            await self._context.links.add(url for url in find_links(note) if url not in written)
        return outcome, note

    async def _call(self, args: dict[str, Any]) -> Result:
        if self._request.tool and not trait(self._request.tool, "trusted"):
            await self._context.sources.add(OUTSIDE)
        return await self._handler(
            self._request.override(tool_call={**self._request.tool_call, "args": args})
        )

    def _timeout(self, tool: BaseTool) -> float:
        return float(trait(tool, "timeout", self._gate.timeout))

    def _outcome(self, result: Result) -> tuple[Outcome, str]:
        message = self._own_message(result)
        failed = message is not None and message.status == "error"
        return "failed" if failed else "done", self._fit(message.text if message else "")

    def _own_message(self, result: Result | None) -> ToolMessage | None:
        return next(
            (m for m in _tool_messages(result) if m.tool_call_id == self._request.tool_call["id"]), None
        )

    def _fit(self, text: str) -> str:
        text, cap = storable(mask(text)), self._context.sizes.result_characters
        if len(text) <= cap:
            return text
        ending = f"\n[Cut short: the result had {len(text):,} characters.]"
        return text[: cap - len(ending)] + ending

    def _result(self, verdict: Verdict) -> Result:
        """The message that the model gets. Inside the tool's Command, if any, so that its update holds."""
        text = replace(verdict, note=self._fit(verdict.note)).for_the_model()
        if verdict.edited:
            args = self._fit(json.dumps(verdict.args, ensure_ascii=False))
            text = f"A person changed the arguments to {args}\n{text}"
        call, tool = self._request.tool_call, self._request.tool
        own = self._own_message(self._returned)
        message = own or ToolMessage("", tool_call_id=call["id"])
        message.name, message.content = call["name"], text or "Done."
        message.status = "success" if verdict.state == "done" else "error"
        message.artifact = message.artifact if tool and trait(tool, "posts") else None
        message.response_metadata |= {"outcome": verdict.state, "record": self._key if verdict.id else None}
        return self._returned if own and self._returned else message


def _batch_of(request: ToolCallRequest) -> tuple[str, dict[str, ToolCall]]:
    """What the model said in the reply that made this call, and that reply's open calls by their keys."""
    messages, info = request.state["messages"], request.runtime.execution_info
    reply = _last_reply(request)
    if not (batch := reply.response_metadata.get(BATCH)):
        # A call that code made, or one from before format 0003, goes by its task's id.
        assert info is not None
        return reply.text, {info.task_id: request.tool_call}
    answered = {m.tool_call_id for m in takewhile(lambda m: isinstance(m, ToolMessage), reversed(messages))}
    return reply.text, {
        f"{batch}:{call['id']}": call for call in reply.tool_calls if call["id"] not in answered
    }


def _last_reply(request: ToolCallRequest) -> AIMessage:
    return next(message for message in reversed(request.state["messages"]) if isinstance(message, AIMessage))


def _tool_messages(result: object) -> Iterator[ToolMessage]:
    """A tool returns a message, a Command that holds one, or a list of those."""
    if isinstance(result, ToolMessage):
        yield result
    elif isinstance(result, Command) and isinstance(result.update, dict):
        yield from _tool_messages(result.update.get("messages"))
    elif isinstance(result, list):
        for each in result:
            yield from _tool_messages(each)
