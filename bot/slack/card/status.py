"""How an approval stands, and who is on it, in words."""

from collections.abc import Iterable, Mapping, Sequence

from bot.approvals.access import CLIENT
from bot.approvals.cover import Absence
from bot.approvals.store import SENT_BACK, Approval
from bot.approvals.terms import ADMINS, REQUESTER, is_group
from bot.slack.blocks import Block, line, moment
from bot.slack.card.display import label, spans
from graphs.catalogue import tr
from graphs.runtime.approvals import State

Names = Mapping[str, str]

_MAX_NAMES = 8

ICONS: dict[State, str] = {
    "pending": "⏳",
    "held": "⏸️",
    "approved": "▶️",
    "started": "▶️",
    "done": "✅",
    "failed": "❌",
    "unknown": "⚠️",
    "denied": "🚫",
    "expired": "⌛",
    "withdrawn": "↩️",
    "forbidden": "🚫",
}


def people_on(approval: Approval) -> set[str]:
    """Everyone whom the approval's card names, and each user group."""
    named = (name for name in approval.terms.approvers if name not in (REQUESTER, ADMINS))
    decider = [approval.decided_by] if approval.decided_by else []
    cover = [*filter(None, approval.seats.values()), *(approval.terms.cover if approval.escalated else ())]
    everyone = {
        approval.requester,
        *named,
        *cover,
        *approval.votes,
        *approval.givers,
        *approval.editors,
        *decider,
    }
    return {name for name in everyone if not name.startswith(CLIENT)}


def state_of(approval: Approval) -> State:
    if approval.is_held:
        return "held"
    return "expired" if approval.state == "pending" and approval.overdue else approval.state


def state_label(approval: Approval) -> str:
    return tr("card.state.sent_back" if approval.has_note(SENT_BACK) else f"card.state.{state_of(approval)}")


def status(approval: Approval, names: Names) -> Block:
    """One line: the votes and the expiry, or who decided, when, and what came of it."""
    state = state_of(approval)
    when = approval.expires_at if state in ("pending", "expired") else approval.decided_at
    if state == "pending":
        code = "card.status.waiting_with_votes" if approval.votes else "card.status.waiting"
    elif _ended_by_someone(approval):
        code = "card.status.refused_by_at" if when else "card.status.refused_by"
    elif state in ("denied", "expired", "withdrawn", "forbidden"):
        code = "card.status.refused_at" if when else "card.status.refused"
    elif approval.covered_by:
        code = "card.status.covered"
    else:
        code = "card.status.allowed_by" if when and approval.votes else "card.status.allowed"
    words = spans(
        code,
        state=state_label(approval),
        name=name_of(approval.decided_by, names),
        approvers=_approvers(approval, names),
        voters=listed(approval.givers, names) or voters([approval], names),
        votes=str(len(approval.votes)),
        quorum=str(approval.terms.quorum),
        when=moment(when) if when else "",
    )
    caution = [f" {tr('card.status.unknown')}"] if state == "unknown" else []
    if state == "pending" and approval.escalated:
        cover = _series([_crowd(name, names) for name in approval.terms.cover], "card.people.or")
        caution = [f" {tr('card.status.escalated', cover=cover)}"]
    return line(f"{ICONS[state]} ", *words, *caution)


def audit_line(approval: Approval, names: Names) -> str:
    """Plain text without the arguments, which the audit channel's readers may not be meant to see."""
    facts = [tr("card.audit.asked", name=name_of(approval.requester, names))]
    if approval.editors:
        facts.append(tr("card.audit.edited", names=listed(approval.editors, names)))
    if approval.automatic:
        facts.append(tr("card.audit.automatic"))
    elif approval.covered_by:
        facts.append(tr("card.audit.covered", names=listed(approval.givers, names)))
    elif approval.votes:
        code = "card.audit.approved" if len(approval.votes) >= approval.terms.quorum else "card.audit.voted"
        facts.append(tr(code, names=voters([approval], names)))
    if _ended_by_someone(approval):
        code = "card.audit.denied" if approval.state == "denied" else "card.audit.withdrawn"
        facts.append(tr(code, name=name_of(approval.decided_by, names)))
    state, title, tool = state_label(approval), label(approval.shown_title), label(approval.tool)
    return tr("card.audit.line", state=state, title=title, tool=tool, facts=", ".join(facts), id=approval.id)


def name_of(person: str | None, names: Names) -> str:
    if person and person.startswith(CLIENT):
        return tr("card.people.client", name=label(person.removeprefix(CLIENT), 40))
    return label(names.get(person or "") or person or tr("card.people.someone"), 40)


def listed(people: Iterable[str], names: Names) -> str:
    return _series([name_of(person, names) for person in people], "card.people.and")


def voters(approvals: Iterable[Approval], names: Names) -> str:
    """Each with whom they voted for, if not for themselves."""
    words = []
    for person, seat in dict.fromkeys((p, each.seats.get(p, p)) for each in approvals for p in each.votes):
        name, code = name_of(person, names), "card.people.deputy" if seat else "card.people.cover"
        words.append(name if seat == person else tr(code, name=name, approver=name_of(seat, names)))
    return _series(words, "card.people.and")


def deputies_line(absences: Sequence[Absence], names: Names) -> str:
    said = (
        tr("card.status.away", approver=name_of(a.person, names), deputy=name_of(a.deputy, names))
        for a in absences
    )
    return label(" ".join(said), 400)


def _crowd(name: str, names: Names) -> str:
    return tr("card.people.group", name=name_of(name, names)) if is_group(name) else name_of(name, names)


def _series(words: list[str], code: str) -> str:
    if len(words) > _MAX_NAMES:
        words = [*words[: _MAX_NAMES - 1], tr("card.people.others", count=len(words) - _MAX_NAMES + 1)]
    return tr(code, first=", ".join(words[:-1]), last=words[-1]) if len(words) > 1 else "".join(words)


def _ended_by_someone(approval: Approval) -> bool:
    return bool(approval.decided_by) and approval.state in ("denied", "withdrawn")


def _approvers(approval: Approval, names: Names) -> str:
    terms = approval.terms
    barred = [] if terms.self_approval else list(dict.fromkeys([approval.requester, *approval.editors]))
    named = dict.fromkeys(approval.requester if name == REQUESTER else name for name in terms.approvers)
    crowds = {name: _crowd(name, names) for name in named if is_group(name)}
    crowds |= {ADMINS: tr("card.people.admins")} if ADMINS in named else {}
    words = [crowds.get(name) or name_of(name, names) for name in named if name not in barred]
    if terms.quorum == 1:
        who = _series(words, "card.people.or")
    else:
        who = tr("card.people.quorum", quorum=terms.quorum, people=_series(words, "card.people.and"))
    if barred and crowds:
        return tr("card.people.except", people=who, barred=listed(barred, names))
    return who
