"""Puts what a host's graph wants approved through our policy, cards and record."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import ToolMessage
from langchain_core.tools import BaseTool, ToolException

from bot.extensions.graphs import UserGraph
from bot.extensions.interrupts import Action
from graphs.runtime.approvals import Approvals, Call, Outcome, Verdict
from graphs.runtime.arguments import checked
from graphs.runtime.budget import Halt
from graphs.runtime.traits import Preview, Risk, preview_of, risk_of, title_of, trait
from graphs.text import shorten

PREVIEW_SECONDS = 60
_REFUSALS = {
    "forbidden": "It is not allowed: {note}.",
    "denied": "The request was denied. {note}",
    "expired": "Nobody approved it in time.",
    "withdrawn": "The request was withdrawn.",
}


@dataclass(frozen=True)
class Reviews:
    graph: UserGraph
    approvals: Approvals
    clean: Callable[[str], str]

    async def verdict_on(self, action: Action) -> Verdict:
        """Opens the action's card, or brings it up to date."""
        verdict = await self.approvals.find(action.key)
        try:
            if verdict is None:
                return await self._open(action)
            if verdict.state not in ("pending", "approved") or verdict.automatic:
                return verdict
            if verdict.edited and "edit" not in action.allowed:
                raise ToolException("this graph does not accept changed arguments.")
            preview, risk = await self._describe(action, verdict.args)
        except ToolException as error:
            why = self.clean(f"It did not run: {error}")
            if verdict is None:
                return Verdict("failed", action.args, note=why)
            if verdict.just_edited and "edit" in action.allowed:
                return await self.approvals.object_to(verdict, self.clean(str(error)))
            return await self.approvals.finish(verdict, "failed", why)
        if preview.fingerprint == verdict.fingerprint:
            return verdict
        return await self.approvals.show(verdict, preview, risk)

    async def release(self, action: Action, verdict: Verdict) -> dict[str, Any]:
        """The decision in LangChain's terms. A go-ahead is given once, and is on record before it is."""
        if verdict.state == "approved" and await self.approvals.start(verdict):
            if verdict.edited or "approve" not in action.allowed:
                return {"type": "edit", "edited_action": {"name": action.tool, "args": verdict.args}}
            return {"type": "approve"}
        return {"type": "reject", "message": refusal(await self.approvals.find(action.key) or verdict)}

    async def conclude(
        self, released: Mapping[str, str | None], results: Mapping[str | None, ToolMessage], went_ahead: bool
    ) -> bool:
        """Record how started approvals ended, by their calls' results. False if any outcome is unknown."""
        known = True
        for key, call_id in released.items():
            verdict = await self.approvals.find(key)
            if verdict and verdict.state == "started":
                outcome: Outcome = "unknown"
                note = "It was cut off while it ran."
                if result := results.get(call_id):
                    outcome, note = "failed" if result.status == "error" else "done", result.text
                elif went_ahead:
                    outcome, note = "done", "The graph went ahead."
                verdict = await self.approvals.finish(verdict, outcome, shorten(self.clean(note), 2000))
            known &= not (verdict and verdict.state == "unknown")
        return known

    async def _open(self, action: Action) -> Verdict:
        if not {"approve", "edit"} & set(action.allowed):
            raise ToolException("the graph allows no way to approve it.")
        tool = self._tool(action)
        args = checked(tool, action.args) if tool else action.args
        preview, risk = await self._describe(action, args)

        async def previewed() -> Preview:
            return preview

        title = title_of(tool) if tool else action.tool.replace("_", " ").capitalize()
        call = Call(action.key, action.tool, title, args, risk, self.clean(action.reason), previewed)
        return await self.approvals.open(call)

    async def _describe(self, action: Action, args: dict[str, Any]) -> tuple[Preview, Risk]:
        """The graph asked for approval, so the call is at least risky."""
        tool = self._tool(action)
        if tool is None:
            return Preview.of(""), "risky"
        try:
            async with asyncio.timeout(trait(tool, "timeout", PREVIEW_SECONDS)):
                preview, risk = await preview_of(tool, args), await risk_of(tool, args)
        except Exception as error:
            raise ToolException(f"its preview failed ({type(error).__name__}: {error})") from error
        return replace(preview, text=self.clean(preview.text)), risk if risk == "restricted" else "risky"

    def _tool(self, action: Action) -> BaseTool | None:
        return self.graph.tools.get(action.tool) if action.call_id else None


class Veto(BaseCallbackHandler):
    """LangChain's middleware ignores a decision if its `when` no longer holds on the resume."""

    raise_error = True
    run_inline = True

    def __init__(self) -> None:
        self.refused: list[Action] = []  # rejected, or replaced by an edit

    def on_tool_start(self, serialized: dict[str, Any], input_str: str, **kwargs: Any) -> None:
        for action in self.refused:
            if (action.call_id, action.args) == (kwargs.get("tool_call_id"), kwargs.get("inputs")):
                raise Halt(f"I stopped, because the graph was about to run {action.tool} without approval.")


def refusal(verdict: Verdict) -> str:
    return _REFUSALS.get(verdict.state, "{note}").format(note=verdict.note).strip()
