"""The policy's tables in sayso.toml: [approvals], [access] and [tools.NAME]."""

import re
from collections.abc import Mapping
from datetime import timedelta
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from bot.approvals.conditions import Condition, Match, Some, by_path
from bot.approvals.terms import ADMINS, REQUESTER, Need, can_be_met
from graphs.options import Duration, Options

_FIND_PEOPLE = (
    'A person\'s id (U… or W…) is under "Copy member ID" in the menu of their Slack profile, '
    'and a user group\'s (S…) under "Copy group ID" in the menu of its page'
)
_FIND_CHANNEL = "Click the channel's name in Slack: the id is at the foot of the About tab"
_ID = "[UWS][A-Z0-9]+"


def _must_match(pattern: str, expected: str, hint: str) -> AfterValidator:
    def check(name: str) -> str:
        if not re.fullmatch(pattern, name):
            raise ValueError(f"{name!r} is not {expected}. {hint}")
        return name

    return AfterValidator(check)


PersonOrGroup = Annotated[str, _must_match(_ID, "the id of a person or a user group", _FIND_PEOPLE)]
Approver = Annotated[
    str, _must_match(f"{_ID}|{REQUESTER}|{ADMINS}", f'an id, "{REQUESTER}" or "{ADMINS}"', _FIND_PEOPLE)
]
Channel = Annotated[str, _must_match("[CG][A-Z0-9]+", "a channel's id (C… or G…)", _FIND_CHANNEL)]
AccessLevel = Literal["none", "use", "approve"]


class ApprovalOptions(Options):
    """[approvals]: the defaults for every tool."""

    expires: Duration = timedelta(hours=24)
    remind: Duration | None = None
    """How long after the request its one reminder goes. None means half way to its expiry."""
    audit_channel: Channel | None = None

    @model_validator(mode="after")
    def _reminds_in_time(self) -> Self:
        if self.remind and self.remind >= self.expires:
            raise ValueError("remind must be shorter than expires, or the reminder would never go")
        return self


class AccessOptions(Options):
    """What guests and people from other organisations may do. "approve" includes "use"."""

    guests: AccessLevel = "none"
    external: AccessLevel = "none"


class StandingOptions(Options):
    """`standing`: what Approve and allow again covers."""

    lasts: Duration = Field(alias="for")
    same: Some[str] | None = None
    uses: Annotated[int, Field(ge=1, le=1_000_000, strict=True)] = 20


class Outcome(Options):
    """The keys that a tool and its rules share. What a rule leaves unset comes from its tool."""

    approval: Need | None = None
    approvers: Some[Approver] | None = None
    quorum: Annotated[int, Field(ge=1, strict=True)] | None = None
    self_approval: bool | None = None
    expires: Duration | None = None
    cover: Some[PersonOrGroup] | None = None
    escalate: Duration | None = None
    standing: StandingOptions | None = None
    """Not inherited: a rule that asks for approval asks each time, unless it says otherwise."""

    def voting(self, inherited: "Outcome") -> tuple[tuple[str, ...], int, bool]:
        """The approvers, the quorum and whether the requester's own vote counts."""
        approvers = self.approvers or inherited.approvers or (REQUESTER,)
        self_approval = inherited.self_approval if self.self_approval is None else self.self_approval
        quorum = self.quorum or inherited.quorum or 1
        return tuple(dict.fromkeys(approvers)), quorum, self_approval is not False


class Rule(Outcome):
    """[[tools.NAME.rules]]: another outcome for the calls whose arguments match `when`."""

    approval: Need = "always"
    when: Annotated[dict[str, Condition], BeforeValidator(by_path), Field(min_length=1)]

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if self.approval != "always" and (unused := self.model_fields_set - {"approval", "when"}):
            raise ValueError(f'with approval = "{self.approval}" nobody is asked: remove {min(unused)}')
        return self

    def check(self, args: Mapping[str, Any]) -> Match:
        return min(condition.check(path, args) for path, condition in self.when.items())

    def describe(self) -> str:
        return " and ".join(condition.describe(path) for path, condition in self.when.items())


class ToolPolicy(Outcome):
    """[tools.NAME]: who may call the tool, where, and who must approve."""

    users: Some[PersonOrGroup] | None = None
    channels: Some[Channel] | None = None
    rules: tuple[Rule, ...] = ()

    def outcomes(self) -> dict[str, Outcome]:
        return {"this tool": self, **{f"rule {n}": rule for n, rule in enumerate(self.rules, 1)}}

    @model_validator(mode="after")
    def _can_be_satisfied(self) -> Self:
        for name, outcome in self.outcomes().items():
            approvers, quorum, self_approval = outcome.voting(self)
            if outcome.escalate and not (outcome.cover or self.cover):
                raise ValueError(f"{name} has escalate, but nobody to ask. Name them with cover")
            expires = outcome.expires or self.expires
            if outcome.escalate and expires and outcome.escalate >= expires:
                raise ValueError(f"escalate must be shorter than expires, or {name} would never escalate")
            if outcome.approval in ("always", None) and not can_be_met(approvers, quorum, self_approval):
                raise ValueError(
                    f"nobody could satisfy {name}: quorum = {quorum}, approvers = {', '.join(approvers)}"
                    f"{'' if self_approval else ', self_approval = false'}. Name more approvers"
                    f"{', or lower the quorum' if quorum > 1 else ''}"
                )
        return self
