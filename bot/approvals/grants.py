"""Standing approvals, and their table `grants`. One that has ended is only in the audit record."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, LiteralString
from uuid import UUID

from psycopg.types.json import Jsonb

from bot.approvals import audit, store
from bot.approvals.access import Access
from bot.approvals.policy import Policy
from bot.approvals.store import Approval
from bot.approvals.terms import Terms, digest
from bot.storage.database import Connection, Source, from_row, rows

_GIVE = """
INSERT INTO grants (approval, requester, tool, covers, policy, givers, uses_left, expires_at)
SELECT %(id)s, %(requester)s, %(tool)s, %(covers)s, %(policy)s, %(givers)s, %(uses)s, now() + %(lasts)s
WHERE NOT EXISTS (SELECT FROM grants WHERE covers = %(covers)s AND given_at = now())
RETURNING expires_at
"""
_IN_FORCE = "expires_at > now() AND policy IS NOT DISTINCT FROM %(versions)s ->> tool"


@dataclass(frozen=True)
class Grant:
    """A standing approval. It goes by the id of the approval with which it was given."""

    approval: UUID
    requester: str
    tool: str
    covers: str
    policy: str
    givers: list[str]
    uses_left: int
    expires_at: datetime


def coverage(
    scope: str, requester: str, graph: str | None, tool: str, args: Mapping[str, Any], terms: Terms
) -> str:
    """The same for two calls where a standing approval of one covers the other."""
    same = [args.get(name) for name in terms.standing.same] if terms.standing else None
    return digest([scope, requester, graph, tool, same, terms.to_json()])


def coverage_of(approval: Approval, terms: Terms) -> str:
    scope = approval.standing_scope or ""
    return coverage(scope, approval.requester, approval.graph, approval.tool, approval.args, terms)


async def give(connection: Connection, approval: Approval, policy: Policy) -> None:
    """The calls of a batch that are approved together give one between them."""
    assert approval.standing
    for earlier in await _where(connection, "approval = %(id)s FOR UPDATE", id=approval.id):
        await end(connection, earlier, "replaced")
    given = {"givers": approval.votes, "uses": approval.standing.uses}
    keys = {"covers": coverage_of(approval, approval.terms), "policy": policy.versions()[approval.tool]}
    about = {"id": approval.id, "requester": approval.requester, "tool": approval.tool}
    for new in await rows(connection, _GIVE, **about, **keys, **given, lasts=approval.standing.lasts):
        reach = {"scope": approval.standing_scope, "until": new["expires_at"].isoformat()}
        same = {name: approval.args.get(name) for name in approval.standing.same}
        await audit.append(
            connection, approval, "standing_given", approval.votes[-1], **given, **reach, same=same
        )


async def covering(source: Source, covers: str, policy: Policy) -> list[Grant]:
    condition = f"covers = %(covers)s AND {_IN_FORCE} ORDER BY expires_at"
    return await _where(source, condition, covers=covers, versions=Jsonb(policy.versions()))


async def of_person(source: Source, person: str, policy: Policy) -> list[Grant]:
    condition = f"(requester = %(person)s OR %(person)s = ANY(givers)) AND {_IN_FORCE} ORDER BY given_at DESC"
    return await _where(source, condition, person=person, versions=Jsonb(policy.versions()))


async def may_still_give(
    access: Access, givers: list[str], terms: Terms, requester: str, *, fresh: bool
) -> bool:
    people = [await access.person(giver, fresh=fresh) for giver in givers]
    return all([await access.is_approver(person, terms, requester, fresh=fresh) for person in people])


async def use(
    connection: Connection, approval: Approval, terms: Terms, policy: Policy, *, may_give: bool
) -> bool:
    """Take one use for a call that is starting under today's `terms`. False where it is no longer covered."""
    condition = f"approval = %(id)s AND {_IN_FORCE} FOR UPDATE"
    for grant in await _where(
        connection, condition, id=approval.covered_by, versions=Jsonb(policy.versions())
    ):
        if (grant.covers, grant.givers) != (coverage_of(approval, terms), approval.givers):
            break
        if not may_give:
            await end(connection, grant, "giver_barred")
            break
        await rows(
            connection,
            "UPDATE grants SET uses_left = uses_left - 1 WHERE approval = %(id)s",
            id=grant.approval,
        )
        detail = {"standing": str(grant.approval), "givers": grant.givers, "uses_left": grant.uses_left - 1}
        await audit.append(connection, approval, "standing_used", None, **detail)
        if grant.uses_left == 1:
            await end(connection, grant, "used_up")
        return True
    return False


async def get(source: Source, grant: str) -> Grant | None:
    return next(iter(await _where(source, "approval = %(id)s", id=grant)), None)


async def lapsed(source: Source, policy: Policy) -> list[tuple[Grant, str]]:
    """Each with why. They are ended, so that a policy which is changed back does not revive them."""
    versions = policy.versions()
    found = await _where(source, f"NOT ({_IN_FORCE})", versions=Jsonb(versions))
    return [(each, "time" if each.policy == versions.get(each.tool) else "policy_changed") for each in found]


async def end(connection: Connection, grant: Grant, why: str, by: str | None = None) -> None:
    ended = await rows(
        connection, "DELETE FROM grants WHERE approval = %(id)s RETURNING true", id=grant.approval
    )
    if ended and (origin := await store.get(connection, grant.approval)):
        await audit.append(connection, origin, "standing_ended", by, why=why)


async def end_all_of(connection: Connection, person: str, why: str) -> int:
    """Those that this person has, and those that they gave."""
    theirs = await _where(connection, "requester = %(person)s OR %(person)s = ANY(givers)", person=person)
    for grant in theirs:
        await end(connection, grant, why)
    return len(theirs)


async def _where(source: Source, condition: LiteralString, **values: Any) -> list[Grant]:
    found = await rows(source, f"SELECT * FROM grants WHERE {condition}", **values)
    return [from_row(Grant, each) for each in found]
