"""A change that was typed into a form. It is approved like the tool's call, but with no turn."""

import uuid
from dataclasses import dataclass, replace
from typing import Any

from langchain_core.tools import StructuredTool, ToolException

from bot.approvals.lifecycle import Caller, NotAllowed
from bot.approvals.store import of_caller
from bot.routines import store
from bot.routines.drafts import Drafts
from bot.routines.store import ROUTINE, Routine
from bot.routines.wording import tool_of
from bot.storage.jobs import Job
from bot.turns.inbox import Inbox, Origin
from graphs.catalogue import ENGLISH, Phrase, speaking, tr
from graphs.runtime.approvals import UNSETTLED, Inspector
from graphs.runtime.routines import Wanted
from graphs.runtime.traits import Arguments, Preview

CHANGE = "routine_change"  # the job that acts on a decision. Its subject begins with the routine's id
PREVIEW_SECONDS = 30


@dataclass(frozen=True)
class Changes:
    """Puts a change before its approvers, in the owner's DM, and makes it once they agree."""

    drafts: Drafts
    inbox: Inbox

    async def propose(self, routine: Routine, args: dict[str, Any], direct_channel: str) -> None:
        """Raises ToolException where the change is wrong, and NotAllowed where the policy forbids it."""
        subject, args = f"{routine.id} {uuid.uuid4().hex}", args | {"replaces": routine.id}
        await self._draft(routine.id, args)  # before there is a thread for it
        origin = Origin(ROUTINE, subject, routine.owner, direct_channel, direct=True)
        caller = await self._caller(routine, await self.inbox.thread_for(origin), subject)
        call = await self._inspector(routine.id).call(subject, tool_of(routine), args, "")
        private = [each["name"] for each in routine.sources if each["private"]]
        call = replace(call, local=True, private=private)
        verdict = (await self.drafts.deps.approvals.open(caller, [call]))[subject]
        if verdict.state != "pending":
            raise NotAllowed(Phrase("routine.refusal.not_opened", {"why": verdict.note}))

    async def carry_out(self, job: Job) -> None:
        approvals, routine_id = self.drafts.deps.approvals.within(job), job.subject.partition(" ")[0]
        for approval in await of_caller(job.pool, CHANGE, job.subject):
            verdict = approval.verdict
            if verdict.state != "started":  # saving is safe to repeat
                verdict = await approvals.review(verdict, self._inspector(routine_id))
            if verdict.state == "pending" or verdict.state not in UNSETTLED:
                continue
            try:
                routine = await self._draft(routine_id, verdict.args)
                caller = await self._caller(routine, approval.scope, job.subject)
                if verdict.state == "approved" and await approvals.start(caller, verdict):
                    continue
                await self.drafts.save(job, routine, replaces=True)
            except ToolException as error:
                await approvals.finish(verdict, "failed", str(error))
            else:
                await approvals.finish(verdict, "done", Phrase("routine.changed"))

    async def _draft(self, routine_id: str, args: Arguments) -> Routine:
        deps = self.drafts.deps
        if not (routine := await store.get(deps.approvals.pool, routine_id)):
            raise ToolException(tr("routine.refusal.gone"))
        if args.get("replaces") != routine_id:  # after an edit on the card
            raise ToolException(tr("routine.error.other_routine", id=routine_id))
        return await self.drafts.draft(routine, Wanted(**args), await deps.access.person(routine.owner))

    async def _caller(self, routine: Routine, scope: str, subject: str) -> Caller:
        withheld = await self.drafts.deps.withheld_in(routine.channel, routine.owner)
        wake = (CHANGE, subject)
        return Caller(routine.owner, "", routine.channel, scope, wake, withheld=withheld, always_asks=True)

    def _inspector(self, routine_id: str) -> Inspector:
        """The real tools need a turn, so this one stands in to give the title and the preview."""

        async def preview(args: Arguments) -> Preview:
            routine = await self._draft(routine_id, args)
            owner = await self.drafts.deps.access.person(routine.owner)
            with speaking(owner.language):
                return await self.drafts.preview(routine, owner, replaces=True)

        traits = {"title": tr("tool.routine_change", language=ENGLISH), "risk": "risky", "preview": preview}
        tool = StructuredTool(name=CHANGE, description="", args_schema={"type": "object"}, metadata=traits)
        return Inspector(tool, PREVIEW_SECONDS)
