"""Takes what a host's graph wants approved through the same lifecycle as the gate's calls."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import ToolMessage
from langchain_core.tools import ToolException

from bot.extensions.graphs import HostGraph
from bot.extensions.interrupts import Action
from graphs.catalogue import Phrase, Text, tr
from graphs.runtime.approvals import UNSETTLED, Call, CallApprovals, Inspector, Outcome, Verdict
from graphs.runtime.arguments import checked
from graphs.runtime.budget import Halt
from graphs.runtime.secrets import mask
from graphs.text import shorten, storable

PREVIEW_SECONDS = 60


@dataclass(frozen=True)
class Reviews:
    """Translates between a graph's interrupts and approvals."""

    graph: HostGraph
    approvals: CallApprovals

    async def verdicts(self, actions: Sequence[Action]) -> dict[str, Verdict]:
        """Opens the new ones together. Previews are checked when all have been decided."""
        verdicts, calls = await self.approvals.find([action.key for action in actions]), []
        for action in (action for action in actions if action.key not in verdicts):
            try:
                calls.append(await self._call(action))
            except ToolException as error:
                verdicts[action.key] = Verdict("failed", action.args, note=mask(str(error)))
        verdicts |= await self.approvals.open(calls)
        for state in ("pending", "approved"):
            for action in (action for action in actions if verdicts[action.key].state == state):
                verdicts[action.key] = await self._review(action, verdicts[action.key])
            if any(verdict.state == "pending" for verdict in verdicts.values()):
                break
        return verdicts

    async def release(self, verdict: Verdict) -> Verdict | None:
        """A go-ahead is given once, and is on record before it is. Returns what stands in its way."""
        return await self.approvals.start(verdict) if verdict.state == "approved" else verdict

    async def conclude(
        self, released: Mapping[str, str | None], results: Mapping[str | None, ToolMessage], went_ahead: bool
    ) -> bool:
        """Record how started approvals ended, by their calls' results. False if any outcome is unknown."""
        known = True
        for key, verdict in (await self.approvals.find(list(released)) if released else {}).items():
            if verdict.state == "started":
                verdict = await self.approvals.finish(
                    verdict, *_outcome(results.get(released[key]), went_ahead)
                )
            known &= verdict.state != "unknown"
        return known

    async def _call(self, action: Action) -> Call:
        if not {"approve", "edit"} & set(action.allowed):
            raise ToolException("the graph allows no way to approve it.")
        inspector = self._inspector(action)
        args = checked(inspector.tool, action.args) if inspector.tool else action.args
        return await inspector.call(action.key, action.tool, args, action.reason)

    async def _review(self, action: Action, verdict: Verdict) -> Verdict:
        if verdict.edited and "edit" not in action.allowed and verdict.state in UNSETTLED:
            return await self.approvals.finish(verdict, "failed", Phrase("note.edit_not_accepted"))
        return await self.approvals.review(verdict, self._inspector(action))

    def _inspector(self, action: Action) -> Inspector:
        tool = self.graph.tools.get(action.tool) if action.call_id else None
        return Inspector(tool, PREVIEW_SECONDS, always_asks=True)


def decision(action: Action, verdict: Verdict, refusal: Verdict | None) -> dict[str, Any]:
    """In the terms of LangChain's human-in-the-loop middleware."""
    if refusal:
        return {"type": "reject", "message": refusal.for_the_model()}
    if verdict.edited or "approve" not in action.allowed:
        return {"type": "edit", "edited_action": {"name": action.tool, "args": verdict.args}}
    return {"type": "approve"}


def _outcome(result: ToolMessage | None, went_ahead: bool) -> tuple[Outcome, Text]:
    if result:
        return "failed" if result.status == "error" else "done", shorten(storable(mask(result.text)), 2000)
    return ("done", Phrase("note.went_ahead")) if went_ahead else ("unknown", Phrase("note.cut_off"))


class Veto(BaseCallbackHandler):
    """Stops a refused call that LangChain's middleware would run, as it does if `when` no longer holds."""

    raise_error = True
    run_inline = True

    def __init__(self, vetoed: Callable[[], list[list[Any]]]) -> None:
        self._vetoed = vetoed  # each call's id and arguments

    def on_tool_start(self, serialized: dict[str, Any], input_str: str, **kwargs: Any) -> None:
        if [kwargs.get("tool_call_id"), kwargs.get("inputs")] in self._vetoed():
            raise Halt(tr("graph.vetoed", tool=serialized["name"]))
