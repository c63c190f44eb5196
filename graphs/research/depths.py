"""How much work a report gets, and how that keeps within the turn's budget."""

from dataclasses import dataclass, replace
from typing import Literal

from pydantic import Field

from graphs.runtime.budget import Budget
from graphs.runtime.delegation import DelegateOptions

DepthName = Literal["quick", "standard", "deep"]

_FOR_GATHERING = 0.6  # of the budget. The rest is for writing and checking
_STEPS_FOR_WRITING = 5


@dataclass(frozen=True)
class Depth:
    """The most that is done."""

    questions: int  # in a round
    rounds: int  # of questions
    pages: int  # read for each search
    parts: int  # prompts of one long page
    follow_ups: int  # times that a researcher follows its leads
    budget: float  # times the default
    words: str  # for the writer


_DEPTHS: dict[DepthName, Depth] = {
    "quick": Depth(3, 1, 2, 1, 0, 0.5, "about 300"),
    "standard": Depth(5, 2, 2, 4, 1, 1, "600 to 1,200"),
    "deep": Depth(7, 3, 3, 8, 3, 3, "1,500 to 3,000"),
}


class ResearchOptions(DelegateOptions):
    """The [research] table of sayso.toml."""

    depth: DepthName = "standard"
    rounds: int = Field(default=2, ge=1, le=5)
    pages_per_question: int = Field(default=2, ge=1, le=5)

    def depth_named(self, name: DepthName) -> Depth:
        """What the host has set holds at every depth, except that quick research does no more for it."""
        depth, chosen = _DEPTHS[name], {}
        for field, key in (("rounds", "rounds"), ("pages", "pages_per_question")):
            if key in self.model_fields_set:
                given = getattr(self, key)
                chosen[field] = min(given, getattr(depth, field)) if name == "quick" else given
        return replace(depth, **chosen)


def tokens_for_gathering(budget: Budget) -> int:
    """What reading may still use, so that a report is written before any limit is reached."""
    limits, usage = budget.limits, budget.usage
    left = limits.tokens * _FOR_GATHERING - usage.tokens
    if usage.dollars:
        left = min(left, (limits.dollars * _FOR_GATHERING - usage.dollars) * usage.tokens / usage.dollars)
    return max(int(left), 0) if usage.seconds < limits.time.total_seconds() * _FOR_GATHERING else 0


def may_gather(budget: Budget, calls: int) -> bool:
    return tokens_for_gathering(budget) > 0 and budget.steps_left - calls >= _STEPS_FOR_WRITING
