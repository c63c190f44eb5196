"""A batch as blocks: its card, its entry on the Home tab, and the list behind View."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any
from uuid import UUID

from bot.approvals.batches import Selection
from bot.approvals.grants import coverage_of
from bot.approvals.store import Approval
from bot.slack.blocks import (
    Block,
    actions,
    boxed,
    button,
    context,
    header,
    line,
    modal,
    quote,
    rich,
    section,
    span,
)
from bot.slack.card.arguments import argument_lines, beyond_preview, target
from bot.slack.card.comparison import compare
from bot.slack.card.display import Shortener, heading, label, spans
from bot.slack.card.render import footer, has_room, is_editable, preview_heading, reason, request, warnings
from bot.slack.card.standing import may_allow_again, standing_note
from bot.slack.card.status import ICONS, Names, listed, name_of, state_label, state_of, status, voters
from bot.slack.markdown.pings import fallback
from graphs.catalogue import tr

Earlier = Mapping[UUID, Approval]

_LIST_SIZE = 5000  # bytes, shared by the calls' lines
_LONGEST_LINE = 240
_MAX_GROUPS = 8  # beyond which those of one state share a heading, whoever decided them
_CALLS_A_PAGE = 20


def is_running(approvals: Sequence[Approval]) -> bool:
    return any(state_of(each) in ("approved", "started") for each in approvals)


def batch_card(
    approvals: Sequence[Approval], *, earlier: Earlier, names: Names, link: str | None
) -> dict[str, Any]:
    blocks = [header(title(approvals)), *(rich(*parts) for parts in _parts(approvals, earlier, names, link))]
    return {
        "text": _notification(approvals, names),
        "blocks": [*blocks, _buttons(approvals), footer(approvals, names)],
    }


def plain_batch_card(approvals: Sequence[Approval], names: Names) -> dict[str, Any]:
    """For when Slack refuses rich text. It shows no call, so each is approved from View."""
    blocks = [section(title(approvals)), section(_tally(approvals)), _buttons(approvals, may_approve=False)]
    return {"text": _notification(approvals, names), "blocks": [*blocks, footer(approvals, names)]}


def batch_summary(
    approvals: Sequence[Approval], names: Names, link: str | None, earlier: Earlier
) -> list[Block]:
    parts = [part for group in _parts(approvals, earlier, names, link) for part in group]
    return [rich(heading(title(approvals)), *parts), _buttons(approvals)]


def title(approvals: Sequence[Approval]) -> str:
    titles = ", ".join(dict.fromkeys(each.shown_title for each in approvals))
    return tr("card.batch.title", count=len(approvals), title=label(titles, 110))


def _notification(approvals: Sequence[Approval], names: Names) -> str:
    waiting = [each for each in approvals if state_of(each) == "pending"]
    is_alike = len(set(map(state_label, approvals))) == 1
    state = state_label((waiting or approvals)[0]) if waiting or is_alike else _tally(approvals)
    targets = list(dict.fromkeys(filter(None, (target(each.args) for each in approvals))))
    facts = {
        "state": state,
        "title": title(approvals),
        "target": ", ".join(targets[:2] + ["…"] * (len(targets) > 2)),
    }
    code = "card.notification_with_target" if targets else "card.notification"
    return fallback(tr(code, name=name_of(approvals[0].requester, names), **facts))


def _tally(approvals: Sequence[Approval]) -> str:
    if is_running(approvals):
        return tr("card.state.started")
    counts = Counter(map(state_label, approvals))
    return ", ".join(tr("card.batch.tally", state=state, number=number) for state, number in counts.items())


def _parts(
    approvals: Sequence[Approval], earlier: Earlier, names: Names, link: str | None
) -> list[list[Block]]:
    first, shortener, comparison = approvals[0], Shortener(), compare(approvals)
    previews = {each.preview for each in approvals}
    preview = shortener.fit(first.preview, 600, 10) if len(previews) == 1 else ""
    common = beyond_preview(comparison.common, first.preview if preview else "", len(preview) - 1)
    lines = comparison.lines(approvals, shortener, min(_LIST_SIZE // len(approvals) - 18, _LONGEST_LINE))
    parts = [
        _warnings(approvals, earlier),
        [*request(first, names, link, shortener, 300), *reason(first, shortener)],
        [heading(preview_heading(first)), boxed(preview)] if preview else [],
        [heading(tr("card.batch.common")), *argument_lines(common, shortener, 1200, 16)] if common else [],
        _by_state(approvals, lines, names),
        standing_note(offered, names) if (offered := _standing(approvals)) else [],
    ]
    notes = [tr("card.batch.previews")] * (len(previews) > 1) + [tr("card.shortened")] * shortener.cut
    return [*filter(None, parts), *([[line(span(" ".join(notes), "italic"))]] if notes else [])]


def _warnings(approvals: Sequence[Approval], earlier: Earlier) -> list[Block]:
    waiting = [each for each in approvals if state_of(each) == "pending"]
    found = []
    if waiting and waiting[0].unreleased:
        sources = label(", ".join(waiting[0].unreleased), 300)
        found.append(line("🔒 ", *spans("card.warning.private", sources=sources)))
    cautions = {
        "card.batch.already_ran": [each for each in waiting if each.id in earlier],
        "card.batch.not_ready": [each for each in waiting if not _is_approvable(each)],
        "card.batch.changed": [each for each in waiting if _is_approvable(each) and each.note],
        "card.batch.edited": [each for each in waiting if _is_approvable(each) and each.editors],
    }
    for code, calls in cautions.items():
        if calls:
            found.append(
                line("⚠️ ", *spans(code, numbers=label(", ".join(str(each.position + 1) for each in calls))))
            )
    return found


def _by_state(approvals: Sequence[Approval], lines: list[str], names: Names) -> list[Block]:
    """While they run, all that were approved stand together: the card is not updated call by call."""
    running = is_running(approvals)
    groups: dict[tuple[str, str], list[tuple[Approval, str]]] = defaultdict(list)
    deciders = {(state_label(each), *each.votes, each.decided_by) for each in approvals}
    is_detailed = len(deciders) <= _MAX_GROUPS
    for each, text in zip(approvals, lines, strict=True):
        is_underway = running and each.state in ("approved", "started", "done", "failed", "unknown")
        who = repr((each.votes, each.givers, each.decided_by)) if is_detailed else ""
        groups[("", "") if is_underway else (state_label(each), who)].append((each, text))
    blocks, shortener = [], Shortener()
    for (state, _), members in groups.items():
        first = members[0][0]
        if not state:
            words: list[Block | str] = [f"{ICONS['started']} ", *spans("card.batch.running")]
        elif is_detailed:
            words = status(first, names)["elements"]
        else:
            words = [f"{ICONS[state_of(first)]} ", span(state, "bold")]
        count = tr("card.batch.count", number=len(members), total=len(approvals))
        blocks += [line(*words, " ", span(count, "italic")), boxed("\n".join(text for _, text in members))]
        notes = {str(each.note) for each, _ in members}
        if state and first.state != "pending" and len(notes) == 1 and (note := notes.pop()).strip():
            blocks.append(quote(shortener.fit(note, 150, 3)))
    return blocks


def _is_approvable(approval: Approval) -> bool:
    return state_of(approval) == "pending" and not approval.awaits_preview and has_room(approval)


def _standing(approvals: Sequence[Approval]) -> Approval | None:
    """The call that speaks for all, where one standing approval would cover them or has been given."""
    if ready := list(filter(_is_approvable, approvals)):
        is_alike = all(map(may_allow_again, ready)) and len({coverage_of(a, a.terms) for a in ready}) == 1
        return ready[0] if is_alike else None
    return next((each for each in approvals if each.gave_standing), None)


def _buttons(approvals: Sequence[Approval], *, may_approve: bool = True) -> Block:
    found = []
    if may_approve and (ready := list(filter(_is_approvable, approvals))):
        found.append(
            button(tr("card.button.approve_all"), "approve_all", str(Selection.of(ready)), "primary")
        )
        if (offered := _standing(approvals)) and offered in ready:
            found.append(
                button(tr("card.button.approve_all_again"), "approve_all_again", str(Selection.of(ready)))
            )
    if waiting := [each for each in approvals if state_of(each) == "pending"]:
        found.append(button(tr("card.button.deny_all"), "deny_all", str(Selection.of(waiting)), "danger"))
        found.append(button(tr("card.button.send_back"), "send_back_all", str(Selection.of(waiting))))
    return actions(*found, button(tr("card.button.view"), "view", str(Selection.of(approvals))))


def batch_view(approvals: Sequence[Approval], names: Names, page: int) -> Block:
    """Each call with its own buttons. The modal's metadata leads back to this page."""
    pages, selection = math.ceil(len(approvals) / _CALLS_A_PAGE), Selection.of(approvals)
    page = min(max(page, 1), pages)
    lines = compare(approvals).lines(approvals, Shortener(), _LONGEST_LINE)
    blocks = [header(title(approvals)), context(_tally(approvals))]
    for each, text in list(zip(approvals, lines, strict=True))[(page - 1) * _CALLS_A_PAGE :][:_CALLS_A_PAGE]:
        value, is_open = f"{each.id}:{each.revision}", state_of(each) == "pending"
        offered = [button(tr("card.button.view"), "view", value)]
        offered += [button(tr("card.button.edit"), "edit", value)] if is_open and is_editable(each) else []
        offered += [button(tr("card.button.leave_out"), "leave_out", value)] if is_open else []
        state = warnings(each, None) if is_open else [status(each, names)]
        blocks += [rich(boxed(text), *state), actions(*offered)]
    if pages > 1:
        blocks.append(context(tr("card.view.page", page=page, pages=pages)))
    for words, number in ((tr("card.view.next"), page + 1), (tr("card.view.previous"), page - 1)):
        if 1 <= number <= pages:
            blocks.append(actions(button(words, "view_page", f"{selection}:{number}")))
    return modal(tr("card.batch.view_title"), blocks, metadata=f"{selection}:{page}")


def batch_audit_line(approvals: Sequence[Approval], names: Names) -> str:
    first = approvals[0]
    facts = [tr("card.audit.asked", name=name_of(first.requester, names))]
    people = {
        "card.audit.edited": [editor for each in approvals for editor in each.editors],
        "card.audit.covered": [giver for each in approvals for giver in each.givers],
    }
    facts += [tr(code, names=listed(dict.fromkeys(who), names)) for code, who in people.items() if who]
    if votes := voters(approvals, names):
        facts.append(tr("card.audit.voted", names=votes))
    for state in ("denied", "withdrawn"):
        if enders := [each.decided_by for each in approvals if each.state == state and each.decided_by]:
            facts.append(tr(f"card.audit.{state}", name=listed(dict.fromkeys(enders), names)))
    tools = label(", ".join(dict.fromkeys(each.tool for each in approvals)))
    what = {"state": _tally(approvals), "title": title(approvals), "tool": tools}
    return tr("card.audit.batch_line", **what, facts=", ".join(facts), id=first.id)
