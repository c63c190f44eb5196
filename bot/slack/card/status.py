"""Where an approval stands and who brought it there, in words."""

from collections.abc import Iterable, Mapping

from bot.approvals.store import Approval
from bot.approvals.terms import ADMINS, REQUESTER, is_group
from bot.slack.blocks import Block, line, moment, span
from bot.slack.card.display import label
from graphs.runtime.approvals import State

Names = Mapping[str, str]

_MAX_NAMES = 8
_STATES: dict[State, tuple[str, str]] = {
    "pending": ("⏳", "Waiting for approval"),
    "approved": ("▶️", "About to run"),
    "started": ("▶️", "Running"),
    "done": ("✅", "Done"),
    "failed": ("❌", "Failed"),
    "unknown": ("⚠️", "Outcome unknown"),
    "denied": ("🚫", "Denied"),
    "expired": ("⌛", "Expired"),
    "withdrawn": ("↩️", "Withdrawn"),
    "forbidden": ("🚫", "Not allowed"),
}


def people_on(approval: Approval) -> set[str]:
    """Everyone whom the approval's card names, and each user group."""
    named = (name for name in approval.terms.approvers if name not in (REQUESTER, ADMINS))
    return {
        approval.requester,
        *named,
        *approval.votes,
        *approval.editors,
        *filter(None, [approval.decided_by]),
    }


def state_of(approval: Approval) -> State:
    return "expired" if approval.state == "pending" and approval.overdue else approval.state


def state_label(approval: Approval) -> str:
    return _STATES[state_of(approval)][1]


def status(approval: Approval, names: Names) -> Block:
    """One line: the votes and the expiry, or who decided, when, and what came of it."""
    state = state_of(approval)
    mark, words = _STATES[state]
    if state == "pending":
        needs = f" from {_approvers(approval, names)}.{_tally(approval, names)} Expires "
        return line(f"{mark} ", span(words, "bold"), needs, moment(approval.expires_at), ".")
    spans: list[Block | str] = [f"{mark} ", span(words, "bold")]
    if state in ("denied", "expired", "withdrawn", "forbidden"):
        if _ended_by_someone(approval):
            spans.append(f" by {name_of(approval.decided_by, names)}")
        if when := approval.expires_at if state == "expired" else approval.decided_at:
            spans += [", ", moment(when)]
        return line(*spans, ". Nothing ran.")
    spans.append(".")
    if approval.decided_at and approval.votes:
        spans += [f" Approved by {listed(approval.votes, names)}, ", moment(approval.decided_at), "."]
    if state == "unknown":
        spans.append(" It started, and may or may not have taken effect. Check before asking again.")
    return line(*spans)


def audit_line(approval: Approval, names: Names) -> str:
    """Plain text without the arguments, since an audit channel has readers of its own."""
    facts = [f"asked by {name_of(approval.requester, names)}"]
    if approval.editors:
        facts.append(f"edited by {listed(approval.editors, names)}")
    if approval.automatic:
        facts.append("allowed by the policy")
    elif approval.votes:
        verb = "approved by" if len(approval.votes) >= approval.terms.quorum else "with a vote from"
        facts.append(f"{verb} {listed(approval.votes, names)}")
    if _ended_by_someone(approval):
        facts.append(f"{approval.state} by {name_of(approval.decided_by, names)}")
    action = f"{label(approval.title)} ({label(approval.tool)})"
    return f"{state_label(approval)}: {action}, {', '.join(facts)}. Approval {approval.id}"


def name_of(person: str | None, names: Names) -> str:
    return label(names.get(person or "") or person or "someone", 40)


def listed(people: Iterable[str], names: Names, joiner: str = "and") -> str:
    return _series([name_of(person, names) for person in people], joiner)


def _series(words: list[str], joiner: str) -> str:
    if len(words) > _MAX_NAMES:
        words = [*words[: _MAX_NAMES - 1], f"{len(words) - _MAX_NAMES + 1} others"]
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)


def _ended_by_someone(approval: Approval) -> bool:
    return bool(approval.decided_by) and approval.state in ("denied", "withdrawn")


def _approvers(approval: Approval, names: Names) -> str:
    terms = approval.terms
    barred = [] if terms.self_approval else list(dict.fromkeys([approval.requester, *approval.editors]))
    named = dict.fromkeys(approval.requester if name == REQUESTER else name for name in terms.approvers)
    words = [_approver(name, names) for name in named if name not in barred]
    who = _series(words, "or") if terms.quorum == 1 else f"{terms.quorum} of {_series(words, 'and')}"
    is_open_ended = any(name == ADMINS or is_group(name) for name in named)
    return f"{who}, other than {listed(barred, names)}" if barred and is_open_ended else who


def _approver(name: str, names: Names) -> str:
    if name == ADMINS:
        return "the workspace admins"
    return f"the group {name_of(name, names)}" if is_group(name) else name_of(name, names)


def _tally(approval: Approval, names: Names) -> str:
    if not approval.votes:
        return ""
    return f" {len(approval.votes)} of {approval.terms.quorum} so far: {listed(approval.votes, names)}."
