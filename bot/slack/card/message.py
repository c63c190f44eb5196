"""The card, and its short form for the Home tab.

Text from a model or a tool always goes in a labelled box, quote or code span, so it cannot pass for ours.
"""

import json
from collections.abc import Sequence
from typing import Any

from bot.approvals.store import Approval
from bot.approvals.terms import REQUESTER
from bot.slack.blocks import (
    Block,
    actions,
    boxed,
    bullets,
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
from bot.slack.card.display import Shortener, label, name_text, spans, value_text
from bot.slack.card.status import Names, listed, name_of, state_label, state_of, status
from bot.slack.markdown import fallback
from graphs.catalogue import tr

_MAX_ARGUMENTS = 12
_MAX_SIBLINGS = 5
_LONGEST_INLINE = 80


def card(
    approval: Approval,
    *,
    siblings: Sequence[Approval],
    earlier: Approval | None,
    names: Names,
    link: str | None,
) -> dict[str, Any]:
    shortener, is_open = Shortener(), state_of(approval) == "pending"
    progress = rich(status(approval, names), *_result(approval, shortener))
    blocks = [header(label(approval.title, 150))]
    if not is_open:
        blocks.append(progress)
    elif cautions := warnings(approval, earlier):
        blocks.append(rich(*cautions))
    blocks.append(rich(*_request(approval, names, link, shortener)))
    if preview := shortener.fit(approval.preview or "", 1800, 24):
        blocks.append(
            rich(heading(tr("card.heading.effect" if is_open else "card.heading.preview")), boxed(preview))
        )
    if approval.args:
        blocks.append(rich(*_arguments(approval, shortener, 2400, 16, preview)))
    if approval.reason:
        blocks.append(rich(heading(tr("card.heading.reason")), quote(shortener.fit(approval.reason, 500, 5))))
    if siblings and is_open:
        blocks.append(rich(heading(tr("card.heading.siblings")), _siblings(siblings)))
    if shortener.cut:
        blocks.append(context(tr("card.shortened")))
    if is_open:
        blocks.append(progress)
    if offered := buttons(approval, may_approve=True, view=shortener.cut):
        blocks.append(actions(*offered))
    blocks.append(context(*_footer(approval, names)))
    asker = name_of(approval.requester, names)
    text = tr("card.notification", state=state_label(approval), title=label(approval.title), name=asker)
    return {"text": fallback(text), "blocks": blocks}


def plain_card(approval: Approval, names: Names) -> dict[str, Any]:
    """For when Slack refuses the card's rich text. Approve is offered only where this shows everything."""
    shortener, asker = Shortener(), name_of(approval.requester, names)
    text = tr("card.notification", state=state_label(approval), title=label(approval.title), name=asker)
    facts = {
        "card.heading.preview": approval.preview,
        "card.heading.arguments": json.dumps(approval.args, ensure_ascii=False, indent=1),
        "card.view.note": str(approval.note),
    }
    blocks = [section(text)]
    for code, value in facts.items():
        blocks += [context(tr(code)), section(shortener.fit(value, 1500, 30))] if value else []
    if offered := buttons(approval, may_approve=not shortener.cut, view=shortener.cut):
        blocks.append(actions(*offered))
    return {"text": fallback(text), "blocks": [*blocks, context(*_footer(approval, names))]}


def summary(
    approval: Approval, names: Names, link: str | None, earlier: Approval | None = None
) -> list[Block]:
    """At most three blocks. Approve is offered only where they show every argument and the whole preview."""
    shortener = Shortener()
    parts = [heading(label(approval.title, 150)), *_request(approval, names, link, Shortener(), 200)]
    if state_of(approval) == "pending":
        parts += warnings(approval, earlier)
    if approval.preview:
        parts.append(boxed(shortener.fit(approval.preview, 600, 10)))
    parts += _arguments(approval, shortener, 600, 6)
    blocks = [rich(*parts), rich(status(approval, names))]
    offered = buttons(approval, may_approve=not shortener.cut, view=shortener.cut)
    return [*blocks, actions(*offered)] if offered else blocks


def heading(text: str) -> Block:
    return line(span(text, "bold"))


def _request(
    approval: Approval, names: Names, link: str | None, shortener: Shortener, size: int = 500
) -> list[Block]:
    name, thread = name_of(approval.requester, names), hyperlink(tr("card.this_thread"), link) if link else ""
    asked = line(*spans("card.asked_in" if link else "card.asked", name=name, link=thread))
    return [asked, quote(shortener.fit(approval.words, size, 5))] if approval.words.strip() else [asked]


def _arguments(
    approval: Approval, shortener: Shortener, size: int, lines: int, preview: str = ""
) -> list[Block]:
    """Short values take their room first, so that a long one cannot push them off the card."""
    body = preview.partition("\n\n")[2]  # such as an email's body, which need not be shown twice
    shown = [(name, value_text(value)) for name, value in list(approval.args.items())[:_MAX_ARGUMENTS]]
    fitted: dict[str, str] = {}
    for done, (name, text) in enumerate(sorted(shown, key=lambda argument: len(argument[1]))):
        fitted[name] = shortener.fit(text, size // (len(shown) - done), lines)
        size -= len(fitted[name].encode())
    parts = []
    for name, _ in shown:
        title, text = span(shortener.fit(name_text(name), 60, 1), "bold"), fitted[name]
        if approval.args[name] in ("", [], {}, None):
            blank = tr("card.value.none" if approval.args[name] is None else "card.value.empty")
            parts.append(line(title, ": ", span(blank, "italic")))
        elif len(text) <= _LONGEST_INLINE and "\n" not in text:
            parts.append(line(title, ": ", span(text, "code")))
        elif approval.args[name] == text == body:
            parts.append(line(title, ": ", span(tr("card.value.above"), "italic")))
        else:
            parts += [line(title, ":"), boxed(text)]
    if more := len(approval.args) - len(shown):
        shortener.cut = True
        parts.append(line(span(tr("card.more", count=more), "italic")))
    return parts


def warnings(approval: Approval, earlier: Approval | None) -> list[Block]:
    found, note = [], str(approval.note)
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


def _result(approval: Approval, shortener: Shortener) -> list[Block]:
    note = str(approval.note)
    return [quote(shortener.fit(note, 600, 8))] if approval.state != "pending" and note.strip() else []


def _siblings(siblings: Sequence[Approval]) -> Block:
    lines = []
    for other in siblings[:_MAX_SIBLINGS]:
        first = [span(label(value_text(value), 40), "code") for value in list(other.args.values())[:1]]
        lines.append(line(f"{label(other.title, 40)} ", *first, f" ({state_label(other).lower()})"))
    if more := len(siblings[_MAX_SIBLINGS:]):
        lines.append(line(tr("card.more", count=more)))
    return bullets(lines)


def buttons(approval: Approval, *, may_approve: bool, view: bool) -> list[Block]:
    value, found = f"{approval.id}:{approval.revision}", []
    if state_of(approval) == "pending":
        if may_approve and approval.fingerprint is not None:
            found.append(button(tr("card.button.approve"), "approve", value, "primary"))
        found.append(button(tr("card.button.deny"), "deny", value, "danger"))
        if approval.args:
            found.append(button(tr("card.button.edit"), "edit", value))
        found.append(button(tr("card.button.send_back"), "send_back", value))
    return [*found, button(tr("card.button.view"), "view", value)] if view else found


def _footer(approval: Approval, names: Names) -> list[str]:
    notes = [tr("card.footer.tool", tool=label(approval.tool))]
    if approval.editors:
        notes.append(tr("card.footer.edited", names=listed(approval.editors, names)))
    if approval.terms.approvers != (REQUESTER,) and approval.state != "forbidden":
        notes.append(tr("card.footer.policy", rule=label(str(approval.terms.rule), 300)))
    return notes
