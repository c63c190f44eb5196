"""Who people are, and whether they may use Sayso and approve."""

import asyncio
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal, Protocol

from bot.approvals.options import AccessOptions
from bot.approvals.store import Approval
from bot.approvals.terms import ADMINS, REQUESTER, Terms, is_group
from graphs.catalogue import Phrase, language_for

CLIENT = "client:"  # a requester that is a program is named like "client:ci"


def is_client(requester: str) -> bool:
    return requester.startswith(CLIENT)


@dataclass(frozen=True)
class Person:
    """An account in the workspace."""

    id: str
    name: str
    team: str = ""
    zone: str = "UTC"
    email: str | None = None
    admin: bool = False
    guest: bool = False
    external: bool = False
    active: bool = True  # a human whose account exists
    locale: str = ""  # such as "de-DE"

    @property
    def language(self) -> str:
        return language_for(self.locale)


class Directory(Protocol):
    """Answers may be a few minutes old unless `fresh`."""

    async def person(self, person: str, *, fresh: bool = False) -> Person: ...

    async def members(self, group: str, *, fresh: bool = False) -> frozenset[str]: ...

    async def admins(self) -> frozenset[str] | None:
        """None where they cannot be listed, as in a very large workspace."""


@dataclass(frozen=True)
class Access:
    """[access] in sayso.toml, applied to the people in the directory."""

    directory: Directory
    options: AccessOptions

    async def person(self, person: str, *, fresh: bool = False) -> Person:
        if person.startswith(CLIENT):  # the host has named it, and no directory knows it
            return Person(person, person.removeprefix(CLIENT))
        return await self.directory.person(person, fresh=fresh)

    def refusal_to_use(self, person: Person) -> Phrase | None:
        return self._refusal(person, "use")

    def refusal_to_approve(self, person: Person) -> Phrase | None:
        return (
            Phrase("access.approve.inactive")
            if person.id.startswith(CLIENT)
            else self._refusal(person, "approve")
        )

    async def refusal_to_decide(
        self, person: Person, approval: Approval, *, votes: bool, fresh: bool
    ) -> Phrase | None:
        """The requester may always deny, edit or release. All else is for approvers."""
        terms, is_requester = approval.terms, person.id == approval.requester
        if is_requester and (approval.unreleased or not votes):
            return self.refusal_to_use(person)
        if votes and not terms.self_approval and (is_requester or person.id in approval.editors):
            return Phrase("refusal.own_request" if is_requester else "refusal.own_edit")
        if await self.is_approver(person, terms, approval.requester, fresh=fresh):
            return None
        only = "refusal.only_requester" if terms.approvers == (REQUESTER,) else "refusal.only_approvers"
        return self.refusal_to_approve(person) or Phrase(only)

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
        """Up to `enough` of the named people and groups' members who may approve. Each costs a look-up."""
        named = [name for name in names if name not in (REQUESTER, ADMINS) and not is_group(name)]
        for group in filter(is_group, names):
            named += sorted(await self.directory.members(group))
        if ADMINS in names:
            named += sorted(await self.directory.admins() or ())
        unseen = (person for person in dict.fromkeys(named) if person not in but)
        able: list[str] = []
        while batch := list(islice(unseen, enough - len(able))):
            people = await asyncio.gather(*map(self.person, batch))
            able += [person.id for person in people if not self.refusal_to_approve(person)]
        return able

    async def can_list(self, names: Collection[str]) -> bool:
        return ADMINS not in names or await self.directory.admins() is not None

    def _refusal(self, person: Person, action: Literal["use", "approve"]) -> Phrase | None:
        enough = (action, "approve")
        if not person.active:
            return Phrase(f"access.{action}.inactive")
        if person.external and self.options.external not in enough:
            return Phrase(f"access.{action}.external")
        if person.guest and not person.external and self.options.guests not in enough:
            return Phrase(f"access.{action}.guest")
        return None
