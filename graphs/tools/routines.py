"""schedule, watch and manage_routines."""

from typing import Annotated, Any, Literal

from langchain_core.tools import BaseTool, ToolException
from pydantic import BaseModel, Field

from graphs.catalogue import tr
from graphs.runtime.approvals import approved
from graphs.runtime.context import current_context
from graphs.runtime.routines import MAX_REQUEST, RoutineDraft, Routines, Wanted
from graphs.runtime.traits import Arguments, Preview, Risk
from graphs.tools.builtin import HARMLESS, builtin, require_as_approved

_Request = Annotated[str, Field(max_length=MAX_REQUEST, description="What to do then. It must stand alone")]
_Tools = Annotated[list[str] | None, Field(description="All that it may use. Default: those that only read")]
_Replaces = Annotated[str | None, Field(description="The id of a routine, to change it")]
_LONGEST = 200  # of a time, a cron line, a name or an id


class _Schedule(BaseModel):
    request: _Request
    at: str | None = Field(None, max_length=_LONGEST, description="Once: an ISO date and time")
    cron: str | None = Field(None, max_length=_LONGEST, description="Or repeatedly: five fields")
    tools: _Tools = None
    replaces: _Replaces = None


class _Watch(BaseModel):
    request: _Request
    app: str | None = Field(None, max_length=_LONGEST, description="Its name")
    reaction: str | None = Field(None, max_length=_LONGEST, description="Or an emoji's name")
    tools: _Tools = None
    replaces: _Replaces = None


class _Manage(BaseModel):
    action: Literal["list", "pause", "resume", "run", "delete"]
    id: str | None = Field(None, max_length=_LONGEST)


def routine_tools() -> list[BaseTool]:
    # Offered to those who have no routine too, or making the first would change a thread's list of tools.
    shared: dict[str, Any] = {"offered": lambda context: context.routines is not None, "echoes": True}
    shared |= {"manages_routines": True, "resumes": True, **HARMLESS}
    schedule_risks = {"write": "a one-off", "risky": "any other, and once the thread has read outside text"}
    manage_risks = {"read": "list", "write": "the rest", "risky": "once the thread has read outside text"}
    return [
        builtin(schedule, _Schedule, risk=_schedule_risk, risks=schedule_risks, preview=_preview, **shared),
        builtin(watch, _Watch, risk="risky", preview=_preview, **shared),
        builtin(manage_routines, _Manage, risk=_act_risk, risks=manage_risks, preview=_act_preview, **shared),
    ]


async def schedule(**args: Any) -> str:
    """Make a routine that does something here later, such as a reminder or a digest. In the asker's zone."""
    draft = await _saved(Wanted(**args))
    if args.get("at"):  # there may have been no card, and a wrong day should be noticed now
        await current_context().output.tell(tr("routine.scheduled", start=draft.start))
    return f"Saved as {draft.id}. {draft.start}. Say when it runs."


async def watch(**args: Any) -> str:
    """Make a routine that runs under each message from an app, or with a reaction, in this channel."""
    draft = await _saved(Wanted(**args))
    return f"Saved as {draft.id}. {draft.start}."


async def manage_routines(action: str, id: str | None = None) -> str:  # noqa: A002 - the argument's name
    """List the asker's routines, or act on one."""
    if action == "list":
        return await _routines().listing()
    return await _routines().act(action, id or "")


def _routines() -> Routines:
    if not (routines := current_context().routines):
        raise ToolException("routines cannot be made or changed from here.")
    return routines


async def _saved(wanted: Wanted) -> RoutineDraft:
    verdict = approved.get()
    if verdict and verdict.automatic and current_context().sources.has_outside_text:  # no policy frees that
        raise ToolException("this thread has read outside text, so only a person's approval can do this.")
    draft = await _routines().draft(wanted)
    require_as_approved(draft.preview.fingerprint, "the routine would now be another. Nothing was saved.")
    await draft.save()
    return draft


async def _schedule_risk(args: Arguments) -> Risk:
    """A page or a file could tell the model to leave work behind that runs in the asker's name."""
    is_one_off = not (args.get("cron") or args.get("replaces"))
    return "write" if is_one_off and not current_context().sources.has_outside_text else "risky"


async def _preview(args: Arguments) -> Preview:
    return (await _routines().draft(Wanted(**args))).preview


async def _act_risk(args: Arguments) -> Risk:
    if args["action"] == "list":
        return "read"
    return "risky" if current_context().sources.has_outside_text else "write"


async def _act_preview(args: Arguments) -> Preview:
    return Preview.of("" if args["action"] == "list" else await _routines().describe(args.get("id") or ""))
