"""Who may ask for a tool, and who must approve a call. Pure: docs/policy.md is the reference."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from bot.approvals.conditions import Match, alternatives
from bot.approvals.options import AccessOptions, ApprovalOptions, Outcome, Rule, ToolPolicy
from bot.approvals.terms import ADMINS, REQUESTER, Need, Standing, Terms, digest, is_group, strictest
from graphs.catalogue import Phrase
from graphs.runtime.traits import Risk

__all__ = ["AccessOptions", "ApprovalOptions", "Policy", "Terms", "ToolPolicy"]

_UNLISTED = ToolPolicy()
_NAMES = {REQUESTER: "the requester", ADMINS: "workspace admins"}


class Policy:
    """The [tools.NAME] tables of sayso.toml, applied to calls."""

    def __init__(self, approvals: ApprovalOptions, tools: Mapping[str, ToolPolicy]) -> None:
        self._approvals = approvals
        self._tools = tools

    def terms(self, tool: str, args: Mapping[str, Any], risk: Risk) -> Terms:
        """The terms for one call. `args` are the ones that would run, with defaults filled in."""
        usual = self._usual(tool, risk)
        matched = [
            (match, self._ruled(tool, risk, number, rule, match))
            for number, rule in self._rules(tool)
            if (match := rule.check(args))
        ]
        demands = [terms for _, terms in matched]
        # Only a rule that holds beyond doubt sets the tool's usual terms aside.
        if not any(_holds(match, terms) for match, terms in matched):
            demands.append(usual)
        return strictest(demands)

    def may_ask(self, tool: str, *, person: str, groups: Collection[str], channel: str) -> bool:
        policy = self._of(tool)
        listed = policy.users is None or any(name == person or name in groups for name in policy.users)
        return listed and (policy.channels is None or channel in policy.channels)

    def is_off(self, tool: str, risk: Risk | None) -> bool:
        """Whether every call is forbidden, whatever its arguments."""
        risk = risk or "read"
        ruled = (self._ruled(tool, risk, number, rule, Match.FULLY) for number, rule in self._rules(tool))
        return all(terms.approval == "forbidden" for terms in (self._usual(tool, risk), *ruled))

    def groups(self, tool: str) -> set[str]:
        """The user groups whose members `may_ask` needs to know."""
        return set(filter(is_group, self._of(tool).users or ()))

    def arguments(self, tool: str) -> set[str]:
        """The top-level arguments that the tool's table names, for checking against its schema."""
        paths = (path for rule in self._of(tool).rules for path in rule.when)
        standing = filter(None, (outcome.standing for outcome in self._of(tool).outcomes().values()))
        same = {name for each in standing for name in each.same or ()}
        return same | {keys[0] for path in paths for keys in alternatives(path)}

    def covered(self) -> list[Terms]:
        """The terms of each tool and rule that names cover."""
        found = (
            self._terms(tool, "risky", outcome, "always", Phrase("rule.risk.risky"))
            for tool, policy in self._tools.items()
            for outcome in policy.outcomes().values()
            if outcome is policy or outcome.approval == "always"
        )
        return [terms for terms in found if terms.cover]

    def versions(self) -> dict[str, str]:
        """For each tool that allows standing approvals, a digest that changes with its table."""
        return {
            name: digest(policy.model_dump(mode="json"))
            for name, policy in self._tools.items()
            if any(outcome.standing for outcome in policy.outcomes().values())
        }

    def describe(self, tool: str, risk: Risk) -> tuple[str, str]:
        """Who may ask, and who must approve: the usual terms, then a line for each rule."""
        policy = self._of(tool)
        askers = ", ".join(policy.users or ["anyone"])
        if policy.channels:
            askers += f" in {', '.join(policy.channels)}"
        lines = [who_approves(self._usual(tool, risk))]
        for number, rule in self._rules(tool):
            terms = self._ruled(tool, risk, number, rule, Match.FULLY)
            lines.append(f"when {rule.describe()}: {who_approves(terms)}")
        return askers, "\n".join(lines)

    def _of(self, tool: str) -> ToolPolicy:
        return self._tools.get(tool, _UNLISTED)

    def _rules(self, tool: str) -> list[tuple[int, Rule]]:
        policy = self._of(tool)
        return [] if policy.approval == "forbidden" else list(enumerate(policy.rules, 1))

    def _usual(self, tool: str, risk: Risk) -> Terms:
        policy = self._of(tool)
        approval: Need = "never" if risk in ("read", "write") else "always"
        reason = Phrase(f"rule.risk.{risk}")
        if policy.approval:
            approval, reason = (
                policy.approval,
                Phrase("rule.set", {"tool": tool, "approval": policy.approval}),
            )
        elif policy.approvers and approval == "always":
            reason = Phrase("rule.named", {"risk": reason, "tool": tool})
        return self._terms(tool, risk, policy, approval, reason)

    def _ruled(self, tool: str, risk: Risk, number: int, rule: Rule, match: Match) -> Terms:
        code = "rule.unclear" if match is Match.UNCLEAR else "rule.matched"
        reason = Phrase(code, {"number": number, "tool": tool, "condition": rule.describe()})
        return self._terms(tool, risk, rule, rule.approval, reason)

    def _terms(self, tool: str, risk: Risk, outcome: Outcome, approval: Need, reason: Phrase) -> Terms:
        policy = self._of(tool)
        if risk == "restricted" and approval != "forbidden" and not (outcome.approvers or policy.approvers):
            approval = "forbidden"
            reason = Phrase("rule.off", {"tool": tool})
        approvers, quorum, self_approval = outcome.voting(policy)
        expires = outcome.expires or policy.expires or self._approvals.expires
        terms = Terms(approval, approvers, quorum, self_approval, expires, reason)
        if cover := outcome.cover or policy.cover:
            terms = replace(terms, cover=cover, escalate=outcome.escalate or policy.escalate)
        if approval == "always" and (again := outcome.standing):
            terms = replace(terms, standing=Standing(again.lasts, again.same or (), again.uses))
        return terms


def _holds(match: Match, terms: Terms) -> bool:
    return match >= (Match.FULLY if terms.approval == "never" else Match.BREACHED)


def who_approves(terms: Terms) -> str:
    if terms.approval == "never":
        return "nobody: runs freely"
    if terms.approval == "forbidden":
        return f"forbidden ({terms.rule})"
    who = ", ".join(_NAMES.get(name, name) for name in terms.approvers)
    if terms.quorum > 1 or len(terms.approvers) > 1:
        who = f"{terms.quorum} of {who}"
    if not terms.self_approval:
        who += ", not counting the requester"
    if terms.cover:
        who += f"; cover: {', '.join(terms.cover)}"
    if terms.standing:
        same = f" with the same {', '.join(terms.standing.same)}" if terms.standing.same else ""
        who += f"; may allow {terms.standing.uses} more{same}"
    return who
