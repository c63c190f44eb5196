"""An approval as blocks: its card, its short form for the Home tab, its full view and its audit line.

Text from a model or a tool always goes in a labelled box, quote or code span, so it cannot pass for ours.
"""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from bot.approvals.store import SENT_BACK, Approval
from bot.approvals.terms import ADMINS, REQUESTER, is_group
from bot.slack.blocks import (
    Block,
    actions,
    boxed,
    button,
    context,
    header,
    hyperlink,
    line,
    modal,
    moment,
    quote,
    rich,
    section,
    span,
)
from bot.slack.card.display import Shortener, label, name_text, spans, value_text, visible
from bot.slack.markdown.pings import fallback
from graphs.catalogue import tr
from graphs.runtime.approvals import State

Names = Mapping[str, str]

_MAX_ARGUMENTS = 12
_MAX_NAMES = 8
_MAX_SIBLINGS = 5
_LONGEST_INLINE = 80
# In the full view.
_BOX = 2800
_PAGE = 10_000
_BOXES_A_PAGE = 40
_LONGEST_HEADING = 100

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


def card(
    approval: Approval,
    *,
    siblings: Sequence[Approval],
    earlier: Approval | None,
    names: Names,
    link: str | None,
) -> dict[str, Any]:
    shortener, is_open = Shortener(), state_of(approval) == "pending"
    note = "" if approval.state == "pending" else str(approval.note)
    progress = rich(status(approval, names), *([quote(shortener.fit(note, 600, 8))] if note.strip() else []))
    blocks = [header(label(approval.title, 150))]
    if not is_open:
        blocks.append(progress)
    elif cautions := warnings(approval, earlier):
        blocks.append(rich(*cautions))
    blocks.append(rich(*_request(approval, names, link, shortener)))
    if preview := shortener.fit(approval.preview or "", 1800, 24):
        code = "card.heading.effect" if is_open else "card.heading.preview"
        blocks.append(rich(heading(tr(code)), boxed(preview)))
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
    blocks += [*_buttons(approval, view=shortener.cut), _footer(approval, names)]
    return {"text": fallback(_notification(approval, names)), "blocks": blocks}


def plain_card(approval: Approval, names: Names) -> dict[str, Any]:
    """For when Slack refuses the card's rich text. Approve is offered only where this shows everything."""
    shortener, text = Shortener(), _notification(approval, names)
    facts = {
        "card.heading.preview": approval.preview,
        "card.heading.arguments": json.dumps(approval.args, ensure_ascii=False, indent=1),
        "card.view.note": str(approval.note),
    }
    blocks = [section(text)]
    for code, value in facts.items():
        blocks += [context(tr(code)), section(shortener.fit(value, 1500, 30))] if value else []
    blocks += _buttons(approval, may_approve=not shortener.cut, view=shortener.cut)
    return {"text": fallback(text), "blocks": [*blocks, _footer(approval, names)]}


def summary(
    approval: Approval, names: Names, link: str | None, earlier: Approval | None = None
) -> list[Block]:
    """At most three blocks. Approve is offered only where they show every argument and the whole preview."""
    shortener = Shortener()
    parts = [heading(label(approval.title, 150)), *_request(approval, names, link, Shortener(), 200)]
    parts += warnings(approval, earlier)
    if approval.preview:
        parts.append(boxed(shortener.fit(approval.preview, 600, 10)))
    parts += _arguments(approval, shortener, 600, 6)
    offered = _buttons(approval, may_approve=not shortener.cut, view=shortener.cut)
    return [rich(*parts), rich(status(approval, names)), *offered]


def _notification(approval: Approval, names: Names) -> str:
    asker = name_of(approval.requester, names)
    return tr("card.notification", state=state_label(approval), title=label(approval.title), name=asker)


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
        first = [span(label(value_text(value), 40), "code") for value in list(other.args.values())[:1]]
        lines.append(line(f"{label(other.title, 40)} ", *first, f" ({state_label(other).lower()})"))
    if more := len(siblings[_MAX_SIBLINGS:]):
        lines.append(line(tr("card.more", count=more)))
    return {"type": "rich_text_list", "style": "bullet", "elements": lines}


def _buttons(approval: Approval, *, may_approve: bool = True, view: bool = False) -> list[Block]:
    """One block, or none where there is nothing to press."""
    value, found = f"{approval.id}:{approval.revision}", []
    if state_of(approval) == "pending":
        if may_approve and approval.fingerprint is not None:
            found.append(button(tr("card.button.approve"), "approve", value, "primary"))
        found.append(button(tr("card.button.deny"), "deny", value, "danger"))
        if approval.args:
            found.append(button(tr("card.button.edit"), "edit", value))
        found.append(button(tr("card.button.send_back"), "send_back", value))
    if view:
        found.append(button(tr("card.button.view"), "view", value))
    return [actions(*found)] if found else []


def _footer(approval: Approval, names: Names) -> Block:
    notes = [tr("card.footer.tool", tool=label(approval.tool))]
    if approval.editors:
        notes.append(tr("card.footer.edited", names=listed(approval.editors, names)))
    if approval.terms.approvers != (REQUESTER,) and approval.state != "forbidden":
        notes.append(tr("card.footer.policy", rule=label(str(approval.terms.rule), 300)))
    return context(*notes)


def full_view(approval: Approval, names: Names, page: int, earlier: Approval | None = None) -> Block:
    """Pages count from 1. A number out of range gives the nearest page."""
    pages = _pages(approval, names)
    page = min(max(page, 1), len(pages))
    blocks = [header(label(approval.title, 150)), rich(status(approval, names), *warnings(approval, earlier))]
    blocks += [rich(heading(title), boxed(text)) for title, text in pages[page - 1]]
    if len(pages) > 1:
        blocks.append(context(tr("card.view.page", page=page, pages=len(pages))))
    # The two share an action id, which Slack allows only in separate blocks.
    for words, target in ((tr("card.view.next"), page + 1), (tr("card.view.previous"), page - 1)):
        if 1 <= target <= len(pages):
            blocks.append(actions(button(words, "view_page", f"{approval.id}:{approval.revision}:{target}")))
    # Someone who came from the Home tab may have no card to go back to.
    if page == len(pages):
        blocks += _buttons(approval)
    return modal(tr("card.view.title"), blocks)


def _pages(approval: Approval, names: Names) -> list[list[tuple[str, str]]]:
    pages: list[list[tuple[str, str]]] = [[]]
    size = 0
    for title, text in _contents(approval, names):
        for index, piece in enumerate(_pieces(visible(text))):
            if size + len(piece) > _PAGE or len(pages[-1]) == _BOXES_A_PAGE:
                pages.append([])
                size = 0
            pages[-1].append((tr("card.view.continued", heading=title) if index else title, piece))
            size += len(piece)
    return pages


def _contents(approval: Approval, names: Names) -> Iterator[tuple[str, str]]:
    yield tr("card.view.asked", name=name_of(approval.requester, names)), approval.words
    for name, value in approval.args.items():
        title = tr("card.view.argument", name=visible(name_text(name)))
        if len(title) > _LONGEST_HEADING:
            yield tr("card.view.long_name"), name
            title = tr("card.view.long_name_value")
        yield title, value_text(value)
    yield tr("card.heading.preview"), approval.preview
    yield tr("card.heading.reason"), approval.reason
    yield tr("card.view.note" if approval.state == "pending" else "card.view.result"), str(approval.note)


def _pieces(text: str) -> Iterator[str]:
    """Box-sized pieces, cut at a line end where there is one in the second half."""
    start = 0
    while start < len(text):
        end = start + _BOX
        if end < len(text):
            end = text.rfind("\n", start + _BOX // 2, end) + 1 or end
        yield text[start:end]
        start = end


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
    when = approval.expires_at if state in ("pending", "expired") else approval.decided_at
    if state == "pending":
        code = "card.status.waiting_with_votes" if approval.votes else "card.status.waiting"
    elif _ended_by_someone(approval):
        code = "card.status.refused_by_at" if when else "card.status.refused_by"
    elif state in ("denied", "expired", "withdrawn", "forbidden"):
        code = "card.status.refused_at" if when else "card.status.refused"
    else:
        code = "card.status.allowed_by" if when and approval.votes else "card.status.allowed"
    words = spans(
        code,
        state=state_label(approval),
        name=name_of(approval.decided_by, names),
        approvers=_approvers(approval, names),
        voters=listed(approval.votes, names),
        votes=str(len(approval.votes)),
        quorum=str(approval.terms.quorum),
        when=moment(when) if when else "",
    )
    caution = [f" {tr('card.status.unknown')}"] if state == "unknown" else []
    return line(f"{_ICONS[state]} ", *words, *caution)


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
    crowds = {name: tr("card.people.group", name=name_of(name, names)) for name in named if is_group(name)}
    crowds |= {ADMINS: tr("card.people.admins")} if ADMINS in named else {}
    words = [crowds.get(name) or name_of(name, names) for name in named if name not in barred]
    if terms.quorum == 1:
        who = _series(words, "card.people.or")
    else:
        who = tr("card.people.quorum", quorum=terms.quorum, people=_series(words, "card.people.and"))
    if barred and crowds:
        return tr("card.people.except", people=who, barred=listed(barred, names))
    return who
