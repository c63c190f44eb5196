"""The card, and its short form for the Home tab.

Whatever a model or a tool wrote stands in a box, a quote or a code span under a label of ours.
"""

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
    span,
)
from bot.slack.card.display import Shortener, label, name_text, value_text
from bot.slack.card.status import Names, listed, name_of, state_label, state_of, status
from bot.slack.markdown import fallback

REASON = "The model's reason (not checked)"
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
        heading = line(span("What will happen" if is_open else "Preview", "bold"))
        blocks.append(rich(heading, boxed(preview)))
    if approval.args:
        blocks.append(rich(*_arguments(approval, shortener, 2400, 16, preview)))
    if approval.reason:
        blocks.append(rich(line(span(REASON, "bold")), quote(shortener.fit(approval.reason, 500, 5))))
    if siblings and is_open:
        blocks.append(rich(line(span("Also in this turn", "bold")), _siblings(siblings)))
    if shortener.cut:
        blocks.append(context("Some of this is shortened. View shows all of it."))
    if is_open:
        blocks.append(progress)
    if offered := buttons(approval, may_approve=True, view=shortener.cut):
        blocks.append(actions(*offered))
    blocks.append(context(*_footer(approval, names)))
    asker = name_of(approval.requester, names)
    return {
        "text": fallback(f"{state_label(approval)}: {label(approval.title)}, for {asker}"),
        "blocks": blocks,
    }


def summary(
    approval: Approval, names: Names, link: str | None, earlier: Approval | None = None
) -> list[Block]:
    """At most three blocks. Approve is offered only where they show every argument and the whole preview."""
    shortener = Shortener()
    parts = [
        line(span(label(approval.title, 150), "bold")),
        *_request(approval, names, link, Shortener(), 200),
    ]
    if state_of(approval) == "pending":
        parts += warnings(approval, earlier)
    if approval.preview:
        parts.append(boxed(shortener.fit(approval.preview, 600, 10)))
    parts += _arguments(approval, shortener, 600, 6)
    blocks = [rich(*parts), rich(status(approval, names))]
    offered = buttons(approval, may_approve=not shortener.cut, view=shortener.cut)
    return [*blocks, actions(*offered)] if offered else blocks


def _request(
    approval: Approval, names: Names, link: str | None, shortener: Shortener, size: int = 500
) -> list[Block]:
    where: list[Block | str] = [" in ", hyperlink("this thread", link)] if link else []
    asked = line(span(f"{name_of(approval.requester, names)} asked", "bold"), *where)
    return [asked, quote(shortener.fit(approval.words, size, 5))] if approval.words.strip() else [asked]


def _arguments(
    approval: Approval, shortener: Shortener, size: int, lines: int, preview: str = ""
) -> list[Block]:
    """Short values take their room first, so that a long one cannot push them off the card."""
    body = preview.partition("\n\n")[2]  # of a mail, say, which need not be read twice
    shown = [(name, value_text(value)) for name, value in list(approval.args.items())[:_MAX_ARGUMENTS]]
    fitted: dict[str, str] = {}
    for done, (name, text) in enumerate(sorted(shown, key=lambda argument: len(argument[1]))):
        fitted[name] = shortener.fit(text, size // (len(shown) - done), lines)
        size -= len(fitted[name].encode())
    parts = []
    for name, _ in shown:
        title, text = span(shortener.fit(name_text(name), 60, 1), "bold"), fitted[name]
        if approval.args[name] in ("", [], {}, None):
            parts.append(
                line(title, ": ", span("none" if approval.args[name] is None else "empty", "italic"))
            )
        elif len(text) <= _LONGEST_INLINE and "\n" not in text:
            parts.append(line(title, ": ", span(text, "code")))
        elif approval.args[name] == text == body:
            parts.append(line(title, ": ", span("as shown above", "italic")))
        else:
            parts += [line(title, ":"), boxed(text)]
    if more := len(approval.args) - len(shown):
        shortener.cut = True
        parts.append(line(span(f"and {more:,} more", "italic")))
    return parts


def warnings(approval: Approval, earlier: Approval | None) -> list[Block]:
    found = []
    if earlier:
        doubt = " Its outcome is unknown: check before you approve." if earlier.state != "done" else ""
        what = "The same action was already started" if doubt else "The same action already ran"
        when = moment(earlier.decided_at or earlier.created_at)
        found.append(line("⚠️ ", span(what, "bold"), " in this thread, ", when, f".{doubt}"))
    if approval.fingerprint is None and approval.note:
        heading = line("⚠️ ", span("This cannot run as edited.", "bold"), " Edit it again, or deny it.")
        found += [heading, quote(Shortener().fit(approval.note, 500, 5))]
    elif approval.fingerprint is None:
        found.append(line("✏️ This was just edited. The new preview is on its way."))
    elif approval.note:
        found.append(line("⚠️ ", span(label(approval.note, 200), "bold")))
    return found


def _result(approval: Approval, shortener: Shortener) -> list[Block]:
    if approval.state == "pending" or not approval.note.strip():
        return []
    return [quote(shortener.fit(approval.note, 600, 8))]


def _siblings(siblings: Sequence[Approval]) -> Block:
    lines = []
    for other in siblings[:_MAX_SIBLINGS]:
        first = [span(label(value_text(value), 40), "code") for value in list(other.args.values())[:1]]
        lines.append(line(f"{label(other.title, 40)} ", *first, f" ({state_label(other).lower()})"))
    if more := len(siblings[_MAX_SIBLINGS:]):
        lines.append(line(f"and {more} more"))
    return bullets(lines)


def buttons(approval: Approval, *, may_approve: bool, view: bool) -> list[Block]:
    value, found = f"{approval.id}:{approval.revision}", []
    if state_of(approval) == "pending":
        if may_approve and approval.fingerprint is not None:
            found.append(button("Approve", "approve", value, "primary"))
        found.append(button("Deny", "deny", value, "danger"))
        if approval.args:
            found.append(button("Edit", "edit", value))
        found.append(button("Send back", "send_back", value))
    return [*found, button("View", "view", value)] if view else found


def _footer(approval: Approval, names: Names) -> list[str]:
    notes = [f"Tool: {label(approval.tool)}"]
    if approval.editors:
        notes.append(f"Edited by {listed(approval.editors, names)}")
    if approval.terms.approvers != (REQUESTER,) and approval.state != "forbidden":
        notes.append(f"Policy: {label(approval.terms.rule, 300)}")
    return notes
