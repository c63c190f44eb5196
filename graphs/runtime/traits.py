"""What a tool says about itself in its metadata.

risk      "read", "write", "risky" or "restricted", or a function of the arguments. Default: "risky".
risks     Where risk is a function: what it can return, and for which calls, for `sayso doctor`.
preview   A function of the arguments that describes the effect, as text or a Preview.
title     What the tool does, for people: "Send an email".
timeout   Seconds, in place of the configured tool timeout.
echoes    The result can repeat what the model wrote, so links in it prove nothing.
offered   A function of the run's context that says whether the model is shown the tool.
posts     The artifact lists the files that the call posted in the thread.
trusted   The result holds no outside text, which might tell the model what to do.
local     The tool sends the model's words nowhere outside the conversation.
resumes   After a crash the call runs again, because the tool itself finds out whether it took effect.
pauses    The tool may pause the turn, as for a sign-in. It gets no line of progress.
delegate  The tool runs a graph: no timeout, no result cap, and its result is the answer.
"""

import asyncio
import hashlib
import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, get_args

from langchain_core.tools import BaseTool, ToolException

from graphs.text import storable

Arguments = Mapping[str, Any]

# read: changes nothing. write: changes something harmless, and is safe to repeat.
# risky: needs approval. restricted: off until the policy names approvers.
Risk = Literal["read", "write", "risky", "restricted"]
RISKS: tuple[Risk, ...] = get_args(Risk)


@dataclass(frozen=True)
class Preview:
    """The effect of a call. An approval holds only while the fingerprint stays the same."""

    text: str
    fingerprint: str

    @classmethod
    def of(cls, text: str) -> "Preview":
        text = storable(text)
        return cls(text, hashlib.sha256(text.encode()).hexdigest())


class EffectChanged(ToolException):
    """Raised by a tool that found, before it changed anything, that its preview no longer holds."""


def trait(tool: BaseTool, name: str, default: Any = None) -> Any:
    return (tool.metadata or {}).get(name, default)


def title_of(tool: BaseTool) -> str:
    return str(trait(tool, "title") or tool.name.replace("_", " ").capitalize())


def usual_risk(tool: BaseTool) -> Risk | None:
    """The risk of every call to the tool, or None where it depends on the arguments."""
    risk = trait(tool, "risk")
    return None if callable(risk) else _as_risk(risk)


async def risk_of(tool: BaseTool, args: Arguments) -> Risk:
    return usual_risk(tool) or _as_risk(await _call(trait(tool, "risk"), args))


async def preview_of(tool: BaseTool, args: Arguments) -> Preview:
    describe = trait(tool, "preview")
    preview = await _call(describe, args) if describe else None
    return preview if isinstance(preview, Preview) else Preview.of(str(preview or ""))


def _as_risk(value: object) -> Risk:
    return next((risk for risk in RISKS if risk == value), "risky")


async def _call(function: Callable[[Arguments], Any], args: Arguments) -> Any:
    if inspect.iscoroutinefunction(function):
        return await function(dict(args))
    return await asyncio.to_thread(function, dict(args))
