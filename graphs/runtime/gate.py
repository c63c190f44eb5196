"""The one door to every tool: validation, approval, at most one run, a timeout and a result cap."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any, TypeVar, cast

from langchain.agents.middleware import AgentMiddleware, AgentState
from langchain_core.messages import AIMessage, ToolMessage
from langchain_core.tools import BaseTool, ToolException
from langgraph.errors import GraphBubbleUp
from langgraph.prebuilt.tool_node import ToolCallRequest
from langgraph.types import Command, interrupt

from graphs.content.links import find_links
from graphs.runtime.approvals import Call, Outcome, State, Verdict, approved
from graphs.runtime.arguments import BadArguments, checked
from graphs.runtime.context import RunContext
from graphs.runtime.events import Step, report
from graphs.runtime.secrets import mask
from graphs.runtime.traits import EffectChanged, Preview, preview_of, risk_of, title_of, trait
from graphs.text import storable

T = TypeVar("T")
Result = ToolMessage | Command[Any]
Handler = Callable[[ToolCallRequest], Awaitable[Result]]

_FOR_THE_MODEL: dict[State, str] = {
    "forbidden": "Not run: it is not allowed. {note}",
    "denied": "Not run: the request was denied. {note} Say that it was not approved, so it was not done. "
    "Only a new call can do it, and only if the user asks again.",
    "expired": "Not run: nobody approved it in time. Do not ask again unless the user does.",
    "withdrawn": "Not run: the request was withdrawn.",
    "failed": "Error: {note}",
    "unknown": "Outcome unknown: it started, and may or may not have taken effect. {note} "
    "Do not try again. Tell the user to check.",
    "done": "{note}",
}


class Gate(AgentMiddleware[AgentState[Any], RunContext]):
    def __init__(self, *, timeout: float, result_cap: int) -> None:
        self.timeout = timeout
        self.result_cap = result_cap

    async def awrap_tool_call(self, request: ToolCallRequest, handler: Handler) -> Result:
        return await GatedCall(self, request, handler).run()


class GatedCall:
    """One call on its way through the gate."""

    def __init__(self, gate: Gate, request: ToolCallRequest, handler: Handler) -> None:
        context, info = cast(RunContext, request.runtime.context), request.runtime.execution_info
        assert info is not None
        self._gate, self._request, self._handler = gate, request, handler
        self._context = context
        self._approvals = context.approvals
        self._key = info.task_id

    async def run(self) -> Result:
        tool = self._request.tool
        if tool and trait(tool, "delegate") and self._context.closing:
            return await self._handler(self._request)  # it closes its own calls and says what it had done
        try:
            async with self._context.opening:
                verdict = await self._approvals.find(self._key) or await self._open(tool)
        except ToolException as error:
            return self._answer(Verdict("failed", {}, note=str(error)))
        if tool and verdict.state == "free":
            return await self._run_freely(tool, verdict)
        while verdict.state in ("pending", "approved", "started"):
            verdict = await self._advance(tool, verdict)
        return self._answer(verdict)

    async def _open(self, tool: BaseTool | None) -> Verdict:
        if self._context.closing:
            raise ToolException("the turn ended before this call finished.")
        if tool is None:
            raise ToolException(f"there is no tool named {self._request.tool_call['name']}.")
        try:
            args = checked(tool, self._request.tool_call["args"])
        except BadArguments as bad:
            raise ToolException(f"{bad}. Nothing ran: correct the call and make it again.") from None
        risk = await self._bounded(tool, risk_of(tool, args))
        if self._context.reads_only and risk != "read":
            raise ToolException("nothing can be changed until the waiting approval is decided.")
        call = Call(
            self._key,
            tool.name,
            title_of(tool),
            args,
            risk,
            self._reason(),
            lambda: self._preview(tool, args),
        )
        return await self._approvals.open(call)

    async def _advance(self, tool: BaseTool | None, verdict: Verdict) -> Verdict:
        """Take a recorded call one state further."""
        if verdict.state == "started":
            return await self._approvals.finish(verdict, "unknown", "It was cut off while it ran.")
        if tool is None or self._context.closing:
            why = "the turn ended." if tool else "the tool is no longer available."
            return await self._approvals.finish(verdict, "failed", f"It did not run: {why}")
        if not verdict.automatic:
            verdict = await self._review(tool, verdict)
        if verdict.state == "pending":
            interrupt({"approval": verdict.id})  # never returns: the graph is woken without a value
            raise AssertionError("a decision must not arrive as a resume value")
        if verdict.state == "approved" and await self._approvals.start(verdict):
            return await self._run_once(tool, verdict)
        return await self._approvals.find(self._key) or verdict

    async def _review(self, tool: BaseTool, verdict: Verdict) -> Verdict:
        """Ask again unless the effect is still the one that people saw."""
        try:
            preview = await self._preview(tool, verdict.args)
            if preview.fingerprint == verdict.fingerprint:
                return verdict
            risk = await self._bounded(tool, risk_of(tool, verdict.args))
        except ToolException as error:
            if verdict.just_edited:
                return await self._approvals.object_to(verdict, str(error))
            return await self._approvals.finish(verdict, "failed", f"It did not run: {error}")
        return await self._approvals.show(verdict, preview, risk)

    async def _run_once(self, tool: BaseTool, verdict: Verdict) -> Verdict:
        token = approved.set(verdict)
        try:
            result = await self._execute(tool, verdict)
        except EffectChanged as error:
            if verdict.automatic:
                return await self._approvals.finish(verdict, "failed", self._fit(str(error)))
            return await self._review(tool, replace(verdict, fingerprint=None))
        except ToolException as error:
            return await self._approvals.finish(verdict, "failed", self._fit(str(error)))
        except Exception as error:  # only the tool can know that nothing happened, and it did not say so
            return await self._approvals.finish(verdict, "unknown", self._fit(_describe(error)))
        finally:
            approved.reset(token)
        if isinstance(result, Command):
            return await self._approvals.finish(verdict, "done", "Done.")
        outcome: Outcome = "failed" if result.status == "error" else "done"
        return await self._approvals.finish(verdict, outcome, self._fit(result.text))

    async def _run_freely(self, tool: BaseTool, verdict: Verdict) -> Result:
        if trait(tool, "delegate"):
            return await self._handler(self._request)
        try:
            result = await self._execute(tool, verdict)
        except GraphBubbleUp:
            raise
        except Exception as error:
            return self._answer(replace(verdict, state="failed", note=_describe(error)))
        if isinstance(result, Command):
            return result
        state: State = "failed" if result.status == "error" else "done"
        answer = self._answer(replace(verdict, state=state, note=result.text))
        answer.artifact = result.artifact if trait(tool, "posts") else None
        return answer

    async def _execute(self, tool: BaseTool, verdict: Verdict) -> Result:
        request = self._request.override(tool_call={**self._request.tool_call, "args": verdict.args})
        step = Step(self._key, title_of(tool), "in_progress")
        report(step)
        try:
            async with asyncio.timeout(trait(tool, "timeout", self._gate.timeout)):
                result = await self._handler(request)
        except Exception:
            report(replace(step, status="error"))
            raise
        failed = isinstance(result, ToolMessage) and result.status == "error"
        report(replace(step, status="error" if failed else "complete"))
        if isinstance(result, ToolMessage) and not failed and not trait(tool, "echoes"):
            written = json.dumps(verdict.args, ensure_ascii=False)
            await self._context.links.add(
                url for url in find_links(self._fit(result.text)) if url not in written
            )
        return result

    async def _preview(self, tool: BaseTool, args: dict[str, Any]) -> Preview:
        preview = await self._bounded(tool, preview_of(tool, args))
        return replace(preview, text=self._clean(preview.text))

    async def _bounded(self, tool: BaseTool, question: Awaitable[T]) -> T:
        """Ask the tool about a call that has not run, so that any failure is a plain one."""
        try:
            async with asyncio.timeout(trait(tool, "timeout", self._gate.timeout)):
                return await question
        except Exception as error:
            raise ToolException(self._fit(_describe(error))) from error

    def _reason(self) -> str:
        messages = self._request.state.get("messages", [])
        return storable(next((m.text for m in reversed(messages) if isinstance(m, AIMessage)), "").strip())

    def _clean(self, text: str) -> str:
        return storable(mask(text))

    def _fit(self, text: str) -> str:
        text, cap = self._clean(text), self._gate.result_cap
        if len(text) <= cap:
            return text
        ending = f"\n[Cut short: the result had {len(text):,} characters.]"
        return text[: cap - len(ending)] + ending

    def _answer(self, verdict: Verdict) -> ToolMessage:
        text = _FOR_THE_MODEL[verdict.state].format(note=self._fit(verdict.note))
        if verdict.edited:
            args = self._fit(json.dumps(verdict.args, ensure_ascii=False))
            text = f"A person changed the arguments to {args}\n{text}"
        call = self._request.tool_call
        return ToolMessage(
            text or "Done.",
            name=call["name"],
            tool_call_id=call["id"],
            status="success" if verdict.state == "done" else "error",
            # `recorded` tells an action that went through approval from a free call.
            response_metadata={"outcome": verdict.state, "recorded": bool(verdict.id)},
        )


def _describe(error: Exception) -> str:
    if isinstance(error, ToolException):
        return str(error)
    if isinstance(error, TimeoutError):
        return "It took too long and was stopped."
    return f"{type(error).__name__}: {error}"
