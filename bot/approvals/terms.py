"""What one call needs before it may run, and how two such demands combine."""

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
class Terms:
    """Whether a call needs approval, from whom, and how soon."""

    approval: Need
    approvers: tuple[str, ...]
    quorum: int
    self_approval: bool
    expires: timedelta
    rule: Text
    """Why these terms apply, for people to read. It never quotes an argument's value."""

    def to_json(self) -> dict[str, Any]:
        plain = {"approvers": list(self.approvers), "expires": self.expires.total_seconds()}
        return vars(self) | plain | {"rule": text_to_json(self.rule)}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        restored = {"approvers": tuple(data["approvers"]), "expires": timedelta(seconds=data["expires"])}
        return cls(**{**data, **restored, "rule": text_from_json(data["rule"])})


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
    joint = Terms(
        approval="always",
        approvers=shared,
        quorum=max(terms.quorum for terms in asking),
        self_approval=all(terms.self_approval for terms in asking),
        expires=min(terms.expires for terms in asking),
        rule=_reasons(deciding),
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
