"""Who people are, and what their standing allows."""

import asyncio
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Protocol

from bot.approvals.options import AccessOptions
from bot.approvals.store import Approval
from bot.approvals.terms import ADMINS, REQUESTER, Terms, is_group


@dataclass(frozen=True)
class Person:
    id: str
    name: str
    team: str = ""
    zone: str = "UTC"
    email: str | None = None
    admin: bool = False
    guest: bool = False
    external: bool = False
    active: bool = True  # a human whose account exists


class Directory(Protocol):
    """Answers may be a few minutes old unless `fresh`."""

    async def person(self, person: str, *, fresh: bool = False) -> Person: ...

    async def members(self, group: str, *, fresh: bool = False) -> frozenset[str]: ...

    async def admins(self) -> frozenset[str] | None:
        """None where they cannot be listed, as in a very large workspace."""


@dataclass(frozen=True)
class Access:
    directory: Directory
    options: AccessOptions

    def refusal_to_use(self, person: Person) -> str | None:
        return self._refusal(person, ("use", "approve"), "use Sayso")

    def refusal_to_approve(self, person: Person) -> str | None:
        return self._refusal(person, ("approve",), "approve requests")

    async def is_approver(self, person: Person, terms: Terms, requester: str, *, fresh: bool = False) -> bool:
        if self.refusal_to_approve(person):
            return False
        names = {person.id, *[REQUESTER] * (person.id == requester), *[ADMINS] * person.admin}
        if names.intersection(terms.approvers):
            return True
        groups = [self.directory.members(name, fresh=fresh) for name in filter(is_group, terms.approvers)]
        return any(person.id in members for members in await asyncio.gather(*groups))

    async def is_awaited(self, person: Person, approval: Approval) -> bool:
        """Whether this person's vote would count, and is not in yet."""
        is_involved = person.id in (approval.requester, *approval.editors)
        if person.id in approval.votes or (is_involved and not approval.terms.self_approval):
            return False
        return await self.is_approver(person, approval.terms, approval.requester)

    async def approvers(self, terms: Terms, requester: str, editors: list[str], enough: int) -> list[str]:
        """People whose vote would count."""
        names = [requester if name == REQUESTER else name for name in terms.approvers]
        return await self.able_to_approve(names, enough, () if terms.self_approval else (requester, *editors))

    async def able_to_approve(
        self, names: Sequence[str], enough: int, but: Collection[str] = ()
    ) -> list[str]:
        """Of these people, and then of these groups' members. Each costs a call, so `enough` is the most."""
        named = [name for name in names if name not in (REQUESTER, ADMINS) and not is_group(name)]
        for group in filter(is_group, names):
            named += sorted(await self.directory.members(group))
        if ADMINS in names:
            named += sorted(await self.directory.admins() or ())
        unseen = (person for person in dict.fromkeys(named) if person not in but)
        able: list[str] = []
        while batch := list(islice(unseen, enough - len(able))):
            people = await asyncio.gather(*map(self.directory.person, batch))
            able += [person.id for person in people if not self.refusal_to_approve(person)]
        return able

    async def can_list(self, names: Collection[str]) -> bool:
        return ADMINS not in names or await self.directory.admins() is not None

    def _refusal(self, person: Person, enough: tuple[str, ...], action: str) -> str | None:
        if not person.active:
            return f"This account cannot {action}."
        if person.external and self.options.external not in enough:
            return f"People from other organisations cannot {action} here. Whoever hosts it can allow that."
        if person.guest and not person.external and self.options.guests not in enough:
            return f"Guests cannot {action} here. Whoever hosts it can allow that."
        return None
