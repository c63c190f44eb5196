"""An approval as blocks: its card, and its entry on the Home tab.

Text from a model or a tool always goes in a labelled box, quote or code span, so it cannot pass for ours.
"""

import json
from collections.abc import Sequence
from typing import Any

from bot.approvals.access import is_client
from bot.approvals.store import Approval
from bot.approvals.terms import REQUESTER
from bot.slack.blocks import (
    Block,
    actions,
    boxed,
    button,
    context,
    header,
    hyperlink,
    line,
    moment,
    quote,
    rich,
    section,
    span,
)
from bot.slack.card.arguments import MAX_ARGUMENTS, argument_lines, beyond_preview, filled, target
from bot.slack.card.display import Shortener, heading, label, spans
from bot.slack.card.standing import may_allow_again, standing_note
from bot.slack.card.status import Names, listed, name_of, state_label, state_of, status
from bot.slack.markdown.pings import fallback
from graphs.catalogue import tr

_MAX_SIBLINGS = 5


def card(
    approval: Approval,
    *,
    siblings: Sequence[Approval],
    earlier: Approval | None,
    names: Names,
    link: str | None,
) -> dict[str, Any]:
    shortener, is_open = Shortener(), state_of(approval) == "pending"
    progress = rich(status(approval, names), *outcome(approval, shortener))
    blocks = [header(label(approval.shown_title, 150))]
    if not is_open:
        blocks.append(progress)
    elif cautions := warnings(approval, earlier):
        blocks.append(rich(*cautions))
    blocks.append(rich(*request(approval, names, link, shortener)))
    blocks += [rich(*parts) for parts in _effect(approval, shortener, 2000, 24) if parts]
    if parts := reason(approval, shortener):
        blocks.append(rich(*parts))
    if siblings and is_open:
        blocks.append(rich(heading(tr("card.heading.siblings")), _siblings(siblings)))
    if offer := standing_note(approval, names):
        blocks.append(rich(*offer))
    if shortener.cut:
        blocks.append(context(tr("card.shortened")))
    if is_open:
        blocks.append(progress)
    blocks += buttons(approval, may_approve=has_room(approval), view=shortener.cut)
    return {"text": fallback(_notification(approval, names)), "blocks": [*blocks, footer([approval], names)]}


def plain_card(approval: Approval, names: Names) -> dict[str, Any]:
    """For when Slack refuses the card's rich text. Cutting its JSON may leave out a whole argument."""
    shortener, text = Shortener(), _notification(approval, names)
    facts = {
        "card.heading.preview": approval.preview,
        "card.heading.arguments": json.dumps(approval.args, ensure_ascii=False, indent=1),
        "card.view.note": str(approval.note),
    }
    blocks = [section(text)]
    for code, value in facts.items():
        blocks += [context(tr(code)), section(shortener.fit(value, 1500, 30))] if value else []
    blocks += buttons(approval, may_approve=not shortener.cut, again=False, view=shortener.cut)
    return {"text": fallback(text), "blocks": [*blocks, footer([approval], names)]}


def summary(
    approval: Approval, names: Names, link: str | None, earlier: Approval | None = None
) -> list[Block]:
    """At most two blocks."""
    shortener = Shortener()
    parts = [heading(label(approval.shown_title, 150)), *request(approval, names, link, Shortener(), 200)]
    parts += warnings(approval, earlier)
    parts += [part for group in _effect(approval, shortener, 600, 10) for part in group]
    if shortener.cut:
        parts.append(line(span(tr("card.shortened"), "italic")))
    offered = buttons(approval, may_approve=has_room(approval), view=shortener.cut)
    return [rich(*parts, *standing_note(approval, names), status(approval, names)), *offered]


def has_room(approval: Approval) -> bool:
    """The one rule for Approve: a copy may shorten an argument, but must not leave one out."""
    return len(filled(approval.args)) <= MAX_ARGUMENTS


def _notification(approval: Approval, names: Names) -> str:
    facts = {
        "state": state_label(approval),
        "title": label(approval.shown_title),
        "target": target(approval.args),
    }
    code = "card.notification_with_target" if facts["target"] else "card.notification"
    return tr(code, name=name_of(approval.requester, names), **facts)


def request(
    approval: Approval, names: Names, link: str | None, shortener: Shortener, size: int = 500
) -> list[Block]:
    name, thread = name_of(approval.requester, names), hyperlink(tr("card.this_thread"), link) if link else ""
    asked = line(*spans("card.asked_in" if link else "card.asked", name=name, link=thread))
    return [asked, quote(shortener.fit(approval.words, size, 5))] if approval.words.strip() else [asked]


def outcome(approval: Approval, shortener: Shortener) -> list[Block]:
    note = "" if approval.state == "pending" else str(approval.note)
    return [quote(shortener.fit(note, 600, 8))] if note.strip() else []


def reason(approval: Approval, shortener: Shortener) -> list[Block]:
    if approval.reason in ("", approval.words):
        return []
    code = "card.heading.client_reason" if is_client(approval.requester) else "card.heading.reason"
    return [heading(tr(code)), quote(shortener.fit(approval.reason, 500, 5))]


def preview_heading(approval: Approval) -> str:
    if is_client(approval.requester):
        return tr("card.heading.client_preview")
    return tr("card.heading.effect" if state_of(approval) == "pending" else "card.heading.preview")


def _effect(approval: Approval, shortener: Shortener, size: int, lines: int) -> list[list[Block]]:
    """The preview, and the arguments that add to it."""
    preview = shortener.fit(approval.preview, size, lines)
    # A client writes its own preview, which so proves nothing about the arguments.
    trusted = "" if is_client(approval.requester) else approval.preview
    args = beyond_preview(approval.args, trusted, len(preview) - 1)
    return [
        [heading(preview_heading(approval)), boxed(preview)] if preview else [],
        argument_lines(args, shortener, size, lines * 2 // 3),
    ]


def warnings(approval: Approval, earlier: Approval | None) -> list[Block]:
    if state_of(approval) != "pending":
        return []
    found, note = [], str(approval.note)
    if approval.unreleased:
        sources = label(", ".join(approval.unreleased), 300)
        found.append(line("🔒 ", *spans("card.warning.private", sources=sources)))
    if earlier:
        code = "card.warning.already_ran" if earlier.state == "done" else "card.warning.already_started"
        found.append(line("⚠️ ", *spans(code, when=moment(earlier.decided_at or earlier.created_at))))
    if approval.fingerprint is None and note:
        found += [line("⚠️ ", *spans("card.warning.bad_edit")), quote(Shortener().fit(note, 500, 5))]
    elif approval.fingerprint is None:
        found.append(line(f"✏️ {tr('card.warning.just_edited')}"))
    elif note:
        found.append(line("⚠️ ", span(label(note, 200), "bold")))
    return found


def _siblings(siblings: Sequence[Approval]) -> Block:
    lines = []
    for other in siblings[:_MAX_SIBLINGS]:
        # One word until its outcome, which saves an update of this card.
        is_running = state_of(other) in ("approved", "started")
        state = tr("card.state.running") if is_running else state_label(other)
        what = [span(words, "code")] if (words := target(other.args)) else []
        lines.append(line(f"{label(other.shown_title, 40)} ", *what, f" ({state.lower()})"))
    if more := len(siblings[_MAX_SIBLINGS:]):
        lines.append(line(tr("card.more", count=more)))
    return {"type": "rich_text_list", "style": "bullet", "elements": lines}


def buttons(
    approval: Approval, *, may_approve: bool = True, view: bool = False, again: bool = True
) -> list[Block]:
    """One block, or none where there is nothing to press."""
    value, found = f"{approval.id}:{approval.revision}", []
    if state_of(approval) == "pending":
        if may_approve and approval.fingerprint is not None:
            found.append(button(tr("card.button.approve"), "approve", value, "primary"))
            if again and may_allow_again(approval):
                found.append(button(tr("card.button.approve_again"), "approve_again", value))
        found.append(button(tr("card.button.deny"), "deny", value, "danger"))
        if is_editable(approval):
            found.append(button(tr("card.button.edit"), "edit", value))
        found.append(button(tr("card.button.send_back"), "send_back", value))
    if view:
        found.append(button(tr("card.button.view"), "view", value))
    return [actions(*found)] if found else []


def is_editable(approval: Approval) -> bool:
    return bool(approval.args) and not is_client(approval.requester)


def footer(approvals: Sequence[Approval], names: Names) -> Block:
    """For approvals that have the same terms."""
    first, tools = approvals[0], dict.fromkeys(each.tool for each in approvals)
    notes = [tr("card.footer.tool", tool=label(", ".join(tools)))]
    if editors := dict.fromkeys(editor for each in approvals for editor in each.editors):
        notes.append(tr("card.footer.edited", names=listed(editors, names)))
    if first.terms.approvers != (REQUESTER,) and first.state != "forbidden":
        notes.append(tr("card.footer.policy", rule=label(str(first.terms.rule), 300)))
    return context(*notes)
