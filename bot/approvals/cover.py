"""Who may stand in for an approver: the deputy of one who is away, or all of the cover after an escalation.

It owns the table `absences`.
"""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, LiteralString

from bot.approvals import audit, store
from bot.approvals.access import Access, Person
from bot.approvals.policy import Policy
from bot.approvals.resolver import MAX_COPIES
from bot.approvals.store import Approval
from bot.approvals.terms import Terms
from bot.storage.database import Connection, Pool, from_row, rows, transaction

_LEAVE = """
INSERT INTO absences VALUES (%(person)s, %(deputy)s, %(until)s)
ON CONFLICT (person) DO UPDATE SET deputy = excluded.deputy, until = excluded.until
"""


@dataclass(frozen=True)
class Absence:
    """An approver who is away, and who votes for them meanwhile."""

    person: str
    deputy: str
    until: datetime


@dataclass(frozen=True)
class Cover:
    """Absences, and the votes that they and escalations allow."""

    pool: Pool
    access: Access
    policy: Policy

    async def seats(self, person: Person, approval: Approval, *, fresh: bool = False) -> list[str | None]:
        """Whom this person may act for. None is for any approver who has not voted."""
        if not approval.terms.cover or not await self._is_listed(person, approval.terms, fresh=fresh):
            return []
        seats: list[str | None] = []
        for absence in await self.of_deputy(person.id):
            if await self._has_seat(absence.person, approval, fresh=fresh):
                seats.append(absence.person)
        return [*seats, None] if approval.escalated else seats

    async def is_awaited(self, person: Person, approval: Approval) -> bool:
        """Whether this person's vote would count, in their own right or as cover, and is not in yet."""
        taken = set(filter(None, approval.seats.values()))
        if person.id in (*approval.votes, *taken, *_barred(approval)):
            return False
        if await self.access.is_awaited(person, approval):
            return True
        return any(seat not in taken for seat in await self.seats(person, approval))

    async def deputies(self, approval: Approval) -> list[Absence]:
        """The absences that count for this approval."""
        return [
            absence
            for absence in (await self._where("true") if approval.terms.cover else ())
            if absence.deputy not in _barred(approval)
            and await self._has_seat(absence.person, approval)
            and await self._is_listed(await self.access.person(absence.deputy), approval.terms)
        ]

    async def escalated_to(self, approval: Approval) -> list[str]:
        names = approval.terms.cover if approval.escalated else ()
        return await self.access.able_to_approve(names, MAX_COPIES, _barred(approval))

    async def lists_for(self, person: Person) -> list[Terms]:
        """The terms under which this person approves, and may name a deputy."""
        return [
            terms
            for terms in self.policy.covered()
            if await self.access.is_approver(person, terms, person.id)
        ]

    async def candidates(self, person: Person, most: int) -> list[str]:
        names = [name for terms in await self.lists_for(person) for name in terms.cover]
        return await self.access.able_to_approve(names, most, [person.id])

    async def leave(self, absence: Absence) -> bool:
        """False where that deputy is on none of this person's lists."""
        person, deputy = [
            await self.access.person(each, fresh=True) for each in (absence.person, absence.deputy)
        ]
        lists = await self.lists_for(person) if person != deputy else []
        if not any([await self._is_listed(deputy, terms) for terms in lists]):
            return False
        async with transaction(self.pool) as connection:
            await rows(connection, _LEAVE, **vars(absence))
            detail = {"deputy": deputy.id, "until": absence.until.isoformat()}
            await audit.append_absence(connection, person.id, "away", person.id, **detail)
        await self._show_again()
        return True

    async def come_back(self, person: str) -> None:
        await self._end("person = %(person)s", person)

    async def end_overdue(self) -> None:
        if await rows(self.pool, "SELECT FROM absences WHERE until <= now()"):
            await self._end("until <= now()", None)

    async def absence_of(self, person: str) -> Absence | None:
        return next(iter(await self._where("person = %(person)s", person=person)), None)

    async def of_deputy(self, person: str) -> list[Absence]:
        return await self._where("deputy = %(person)s", person=person)

    async def _end(self, condition: LiteralString, by: str | None) -> None:
        async with transaction(self.pool) as connection:
            for ended in await rows(
                connection, f"DELETE FROM absences WHERE {condition} RETURNING *", person=by
            ):
                await audit.append_absence(connection, ended["person"], "back", by, deputy=ended["deputy"])
        await self._show_again()

    async def _show_again(self) -> None:
        await store.look_again(self.pool, await store.pending_with_cover(self.pool))

    async def _has_seat(self, approver: str, approval: Approval, *, fresh: bool = False) -> bool:
        person = await self.access.person(approver, fresh=fresh)
        is_approver = await self.access.is_approver(person, approval.terms, approval.requester, fresh=fresh)
        return is_approver and approver not in _barred(approval)

    async def _is_listed(self, person: Person, terms: Terms, *, fresh: bool = False) -> bool:
        return await self.access.is_approver(person, replace(terms, approvers=terms.cover), "", fresh=fresh)

    async def _where(self, condition: LiteralString, **values: Any) -> list[Absence]:
        query = f"SELECT * FROM absences WHERE until > now() AND {condition} ORDER BY person"
        return [from_row(Absence, each) for each in await rows(self.pool, query, **values)]


async def erase_absences(connection: Connection, person: str) -> int:
    """This person's own, and those in which they are the deputy."""
    query = "DELETE FROM absences WHERE %(person)s IN (person, deputy) RETURNING *"
    ended = await rows(connection, query, person=person)
    for each in ended:
        await audit.append_absence(connection, each["person"], "back", None, deputy=each["deputy"])
    return len(ended)


def _barred(approval: Approval) -> list[str]:
    return [] if approval.terms.self_approval else [approval.requester, *approval.editors]
