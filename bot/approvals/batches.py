"""A batch is only a view: the calls of one model reply that have the same terms."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Self
from uuid import UUID

from bot.approvals import store
from bot.approvals.decisions import Click
from bot.approvals.store import Approval
from bot.approvals.terms import digest
from bot.storage.database import Source

FEWEST = 3  # that share a card
MOST = 100  # and so many fit one, and a button's value


def by_batch(approvals: Iterable[Approval]) -> list[list[Approval]]:
    batches = defaultdict(list)
    for approval in approvals:
        batches[approval.batch].append(approval)
    return list(batches.values())


def key_of(approval: Approval) -> str:
    """The same for those that may share a card. One that is unreleased never shares with one that is not."""
    alike = digest([approval.terms.to_json(), approval.unreleased, approval.position // MOST])
    return f"{approval.batch}.{alike}"


def grouped(
    approvals: Sequence[Approval], stays_together: Callable[[str], bool] = lambda _: False
) -> list[list[Approval]]:
    """Batches and single approvals, in the order of their first calls."""
    alike = defaultdict(list)
    for approval in approvals:
        alike[key_of(approval)].append(approval)
    groups = []
    for key, members in alike.items():
        groups += [members] if len(members) >= FEWEST or stays_together(key) else [[each] for each in members]
    return sorted(groups, key=lambda group: group[0].created_at)


@dataclass(frozen=True)
class Selection:
    """The calls and revisions that one copy of a batch's card showed. As text, it is a button's value."""

    batch: UUID
    revisions: dict[int, int]  # by the call's position in the batch

    @classmethod
    def of(cls, approvals: Sequence[Approval]) -> Self:
        return cls(approvals[0].batch, {each.position: each.revision for each in approvals})

    @classmethod
    def parse(cls, text: str) -> Self:
        batch, _, calls = text.partition("/")
        pairs = (call.split(".") for call in calls.split(","))
        return cls(UUID(batch), {int(position): int(revision) for position, revision in pairs})

    def __str__(self) -> str:
        return f"{self.batch}/{','.join(f'{at}.{revision}' for at, revision in self.revisions.items())}"

    async def approvals(self, source: Source) -> list[Approval]:
        """As they are now."""
        return [each for each in await store.of_batch(source, self.batch) if each.position in self.revisions]

    async def clicks(self, source: Source, person: str) -> list[Click]:
        found = await self.approvals(source)
        return [Click(str(each.id), self.revisions[each.position], person) for each in found]
