"""An approval's status line and audit line: its state, and who decided it."""

from collections.abc import Iterable, Mapping

from bot.approvals.store import SENT_BACK, Approval
from bot.approvals.terms import ADMINS, REQUESTER, is_group
from bot.slack.blocks import Block, line, moment
from bot.slack.card.display import label, spans
from graphs.catalogue import tr
from graphs.runtime.approvals import State

Names = Mapping[str, str]

_MAX_NAMES = 8
_ICONS: dict[State, str] = {
    "pending": "⏳",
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
    return {approval.requester, *named, *approval.votes, *approval.editors, *decider}


def state_of(approval: Approval) -> State:
    return "expired" if approval.state == "pending" and approval.overdue else approval.state


def state_label(approval: Approval) -> str:
    return tr("card.state.sent_back" if approval.has_note(SENT_BACK) else f"card.state.{state_of(approval)}")


def status(approval: Approval, names: Names) -> Block:
    """One line: the votes and the expiry, or who decided, when, and what came of it."""
    state = state_of(approval)
    if state == "pending":
        words = _waiting(approval, names)
    elif state in ("denied", "expired", "withdrawn", "forbidden"):
        words = _refused(approval, names)
    elif approval.decided_at and approval.votes:
        voters, when = listed(approval.votes, names), moment(approval.decided_at)
        words = spans("card.status.allowed_by", state=state_label(approval), voters=voters, when=when)
    else:
        words = spans("card.status.allowed", state=state_label(approval))
    caution = [f" {tr('card.status.unknown')}"] if state == "unknown" else []
    return line(f"{_ICONS[state]} ", *words, *caution)


def _waiting(approval: Approval, names: Names) -> list[Block]:
    return spans(
        "card.status.waiting_with_votes" if approval.votes else "card.status.waiting",
        approvers=_approvers(approval, names),
        votes=str(len(approval.votes)),
        quorum=str(approval.terms.quorum),
        voters=listed(approval.votes, names),
        when=moment(approval.expires_at),
    )


def _refused(approval: Approval, names: Names) -> list[Block]:
    when = approval.expires_at if state_of(approval) == "expired" else approval.decided_at
    if _ended_by_someone(approval):
        code = "card.status.refused_by_at" if when else "card.status.refused_by"
    else:
        code = "card.status.refused_at" if when else "card.status.refused"
    name = name_of(approval.decided_by, names)
    return spans(code, state=state_label(approval), name=name, when=moment(when) if when else "")


def audit_line(approval: Approval, names: Names) -> str:
    """Plain text without the arguments, which the audit channel's readers may not be meant to see."""
    facts = [tr("card.audit.asked", name=name_of(approval.requester, names))]
    if approval.editors:
        facts.append(tr("card.audit.edited", names=listed(approval.editors, names)))
    if approval.automatic:
        facts.append(tr("card.audit.automatic"))
    elif approval.votes:
        code = "card.audit.approved" if len(approval.votes) >= approval.terms.quorum else "card.audit.voted"
        facts.append(tr(code, names=listed(approval.votes, names)))
    if _ended_by_someone(approval):
        code = "card.audit.denied" if approval.state == "denied" else "card.audit.withdrawn"
        facts.append(tr(code, name=name_of(approval.decided_by, names)))
    state, title, tool = state_label(approval), label(approval.title), label(approval.tool)
    return tr("card.audit.line", state=state, title=title, tool=tool, facts=", ".join(facts), id=approval.id)


def name_of(person: str | None, names: Names) -> str:
    return label(names.get(person or "") or person or tr("card.people.someone"), 40)


def listed(people: Iterable[str], names: Names) -> str:
    return _series([name_of(person, names) for person in people], "card.people.and")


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
    words = [_approver(name, names) for name in named if name not in barred]
    if terms.quorum == 1:
        who = _series(words, "card.people.or")
    else:
        who = tr("card.people.quorum", quorum=terms.quorum, people=_series(words, "card.people.and"))
    if barred and any(name == ADMINS or is_group(name) for name in named):
        return tr("card.people.except", people=who, barred=listed(barred, names))
    return who


def _approver(name: str, names: Names) -> str:
    if name == ADMINS:
        return tr("card.people.admins")
    return tr("card.people.group", name=name_of(name, names)) if is_group(name) else name_of(name, names)
