"""The policy applied to real people: who may ask, and whether enough of them could approve."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from langchain_core.tools import BaseTool

from bot.approvals.access import Access
from bot.approvals.options import ApprovalOptions
from bot.approvals.policy import Policy
from bot.approvals.terms import Terms
from graphs.catalogue import Phrase
from graphs.runtime.traits import Arguments, Risk, usual_risk

MAX_COPIES = 25


@dataclass(frozen=True)
class PolicyResolver:
    """Resolves the policy's names and groups to people."""

    policy: Policy
    access: Access
    options: ApprovalOptions

    async def may_ask(self, tool: str, person: str, channel: str, *, fresh: bool = False) -> bool:
        members = self.access.directory.members
        groups = [group for group in self.policy.groups(tool) if person in await members(group, fresh=fresh)]
        return self.policy.may_ask(tool, person=person, groups=groups, channel=channel)

    async def withheld(self, tools: Sequence[BaseTool], person: str, channel: str) -> set[str]:
        """The tools that no call by this person, here, could run."""
        return {t.name for t in tools if self.is_off(t) or not await self.may_ask(t.name, person, channel)}

    def is_off(self, tool: BaseTool) -> bool:
        return self.policy.is_off(tool.name, usual_risk(tool))

    async def terms(
        self,
        tool: str,
        args: Arguments,
        risk: Risk,
        requester: str,
        editors: list[str],
        *,
        asks: bool = False,
    ) -> tuple[Terms, list[str]]:
        """The call's terms, and who gets a copy of its card."""
        terms = self.policy.terms(tool, args, risk)
        if (asks or editors) and terms.approval == "never":  # a card that is up stays a question
            terms = replace(terms, approval="always")
        if terms.approval != "always":
            return terms, []
        approvers = await self.access.approvers(terms, requester, editors, max(terms.quorum, MAX_COPIES + 1))
        if len(approvers) < terms.quorum and await self.access.can_list(terms.approvers):
            why = Phrase("rule.too_few", {"quorum": terms.quorum, "able": len(approvers), "rule": terms.rule})
            return replace(terms, approval="forbidden", rule=why), []
        return terms, [person for person in approvers if person != requester][:MAX_COPIES]

    def reminder_after(self, time_left: timedelta) -> timedelta:
        remind = self.options.remind
        return remind if remind and remind < time_left else time_left / 2
