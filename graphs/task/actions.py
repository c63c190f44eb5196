"""The record of what a task changed or tried to, and what counts as doing it again."""

import hashlib
import json
import re
from collections.abc import Iterable
from email.utils import getaddresses
from typing import TypedDict

from langchain_core.tools import BaseTool

from graphs.runtime.traits import Arguments, title_of
from graphs.text import one_line

# An address, a file name, a path or an id: rewording one makes it another.
_IDENTIFIER = re.compile(r"(?=.*[@./\d])[!-~]+|\S+\.[a-z0-9]{1,5}")
_TOOK_EFFECT = ("done", "unknown")
_REFUSED = ("denied", "forbidden", "expired", "withdrawn", "replaced")


class Action(TypedDict):
    """A call that changed something, or tried to."""

    tool: str
    label: str  # for people
    targets: list[str]  # whom or what it is aimed at; empty where that cannot be told
    digest: str  # of the arguments
    outcome: str  # the gate's, "sent_back", "repeat", or "replaced" by a person's edit
    note: str
    current: bool  # made under the plan that is being carried out


def action_of(tool: BaseTool, args: Arguments, outcome: str = "", note: str = "") -> Action:
    first = args.get(next(iter(tool.args), ""), "")
    values = [str(value) for value in (first if isinstance(first, list) else [first])]
    subject = one_line(", ".join(values), 80).replace("`", "'")
    return Action(
        tool=tool.name,
        label=f"{title_of(tool)} `{subject}`" if subject else title_of(tool),
        targets=_targets(values),
        digest=hashlib.sha256(json.dumps(args, sort_keys=True).encode()).hexdigest(),
        outcome=outcome,
        note=one_line(note, 200),
        current=True,
    )


def posting(name: str) -> Action:
    """A file that some tool posted along the way."""
    label = "Share a file `{}`".format(name.replace("`", "'"))
    return Action(tool="", label=label, targets=[], digest="", outcome="done", note="", current=True)


def _targets(values: list[str]) -> list[str]:
    names = [value.strip().lower() for value in values]
    if all("@" in name for name in names):
        names = [address for _, address in getaddresses(names)]
    return names if all(len(name) <= 320 and _IDENTIFIER.fullmatch(name) for name in names) else []


def repeated(new: Action, record: Iterable[Action]) -> Action | None:
    """The earlier action that `new` would do again, or ask for again.

    Only a different target proves that two calls to a tool differ, since the rest can be reworded.
    One plan may aim twice at the same target on purpose, unless it was refused.
    """
    for old in record:
        if old["tool"] != new["tool"] or old["outcome"] not in _TOOK_EFFECT + _REFUSED:
            continue
        elsewhere = old["targets"] and new["targets"] and set(old["targets"]).isdisjoint(new["targets"])
        on_purpose = old["current"] and old["outcome"] == "done"
        if old["digest"] == new["digest"] or not (elsewhere or on_purpose):
            return old
    return None


def superseded(record: Iterable[Action]) -> list[Action]:
    """The record as a new plan finds it."""
    return [{**action, "current": False} for action in record]
