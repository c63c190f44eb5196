"""What one call needs before it may run, and how two such demands combine."""

import hashlib
import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import reduce
from typing import Any, Literal, Self

from graphs.catalogue import Phrase, Text, text_from_json, text_to_json

Need = Literal["always", "never", "forbidden"]
REQUESTER = "requester"
ADMINS = "admins"


@dataclass(frozen=True)
class Standing:
    """How far an approval may reach beyond its own call."""

    lasts: timedelta
    same: tuple[str, ...]  # the arguments that must not change
    uses: int


@dataclass(frozen=True)
class Terms:
    """Whether a call needs approval, from whom, and how soon."""

    approval: Need
    approvers: tuple[str, ...]
    quorum: int
    self_approval: bool
    expires: timedelta
    rule: Text
    """Why these terms apply, for people to read. It never quotes an argument's value."""
    standing: Standing | None = None
    cover: tuple[str, ...] = ()  # who may stand in for an approver
    escalate: timedelta | None = None  # after which all of them may

    def to_json(self) -> dict[str, Any]:
        plain = {"approvers": list(self.approvers), "expires": self.expires.total_seconds()}
        data = vars(self) | plain | {"rule": text_to_json(self.rule)}
        data |= {
            "cover": list(self.cover) or None,
            "escalate": self.escalate and self.escalate.total_seconds(),
        }
        if self.standing:
            data["standing"] = vars(self.standing) | {"lasts": self.standing.lasts.total_seconds()}
        return {name: value for name, value in data.items() if value is not None}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        restored: dict[str, Any] = {
            "approvers": tuple(data["approvers"]),
            "expires": timedelta(seconds=data["expires"]),
        }
        restored["cover"] = tuple(data.get("cover", ()))
        restored["escalate"] = timedelta(seconds=data["escalate"]) if "escalate" in data else None
        if given := data.get("standing"):
            restored["standing"] = Standing(
                timedelta(seconds=given["lasts"]), tuple(given["same"]), given["uses"]
            )
        return cls(**{**data, **restored, "rule": text_from_json(data["rule"])})


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:24]


def is_group(name: str) -> bool:
    return name.startswith("S")


def can_be_met(approvers: Collection[str], quorum: int, self_approval: bool) -> bool:
    """Whether enough people could exist. Only Slack knows the size of a group."""
    if any(name == ADMINS or is_group(name) for name in approvers):
        return True
    return len({name for name in approvers if self_approval or name != REQUESTER}) >= quorum


def strictest(demands: Sequence[Terms]) -> Terms:
    """Terms that are weaker than none of `demands`: whoever meets them has met each."""
    if forbidding := [terms for terms in demands if terms.approval == "forbidden"]:
        return replace(forbidding[0], rule=_reasons(forbidding))
    asking = [terms for terms in demands if terms.approval == "always"]
    if not asking:
        return demands[0]
    # What the requester can settle alone gives way to anything that takes somebody else.
    deciding = [terms for terms in asking if not _requester_suffices(terms)] or asking
    shared = tuple(name for name in deciding[0].approvers if all(name in t.approvers for t in deciding))
    cover = tuple(name for name in deciding[0].cover if all(name in t.cover for t in deciding))
    waits = [terms.escalate for terms in deciding if terms.escalate]
    joint = Terms(
        approval="always",
        approvers=shared,
        quorum=max(terms.quorum for terms in asking),
        self_approval=all(terms.self_approval for terms in asking),
        expires=min(terms.expires for terms in asking),
        rule=_reasons(deciding),
        cover=cover,
        escalate=max(waits) if cover and len(waits) == len(deciding) else None,
        standing=asking[0].standing if len({terms.standing for terms in asking}) == 1 else None,
    )
    if can_be_met(shared, joint.quorum, joint.self_approval):
        return joint
    conflict = Phrase("rule.conflict", {"rules": joint.rule})
    return replace(joint, approval="forbidden", rule=conflict)


def requester_first(terms: Terms) -> Terms:
    """What comes before `terms`, for a call that may quote a private source."""
    if terms.approval == "forbidden":
        return terms
    return Terms("always", (REQUESTER,), 1, True, terms.expires, Phrase("rule.private"))


def needs_others(terms: Terms) -> bool:
    return terms.approval == "always" and not _requester_suffices(terms)


def _requester_suffices(terms: Terms) -> bool:
    return REQUESTER in terms.approvers and terms.quorum == 1 and terms.self_approval


def _reasons(demands: Sequence[Terms]) -> Text:
    rules = (terms.rule for terms in demands)
    return reduce(lambda first, second: Phrase("rule.both", {"first": first, "second": second}), rules)
