"""What a standing approval covers, in words: on the card that offers it, and on the Home tab."""

from bot.approvals.grants import Grant
from bot.approvals.store import Approval
from bot.slack.blocks import Block, actions, button, hyperlink, line, moment, rich, span
from bot.slack.card.arguments import is_blank
from bot.slack.card.display import heading, label, name_text, spans, value_text
from bot.slack.card.status import Names, listed, name_of, state_of
from graphs.catalogue import tr

_UNITS = (("days", 86_400), ("hours", 3600), ("minutes", 60), ("seconds", 1))
_MAX_VALUES = 12


def standing_note(approval: Approval, names: Names) -> list[Block]:
    """What the button would allow, or has allowed."""
    if not (standing := approval.standing):
        return []
    if approval.gave_standing and approval.decided_at:
        until = moment(approval.decided_at + standing.lasts)
        return [
            line(*spans("card.standing.given", uses=str(standing.uses), when=until)),
            _reach(approval, names),
        ]
    if state_of(approval) != "pending" or not may_allow_again(approval):
        return []
    seconds = max(round(standing.lasts.total_seconds()), 1)
    unit, size = next((unit, size) for unit, size in _UNITS if seconds % size == 0)
    time = tr(f"card.standing.time.{unit}", count=seconds // size)
    everyone = [" ", tr("card.standing.everyone")] if approval.terms.quorum > 1 else []
    return [
        line(*spans("card.standing.offer", uses=str(standing.uses), time=time), *everyone),
        _reach(approval, names),
    ]


def may_allow_again(approval: Approval) -> bool:
    """It takes the full quorum, so one vote for this call alone ends the offer."""
    return bool(approval.standing) and len(approval.allow_again) == len(approval.votes)


def grant_entry(grant: Grant, origin: Approval, names: Names, link: str | None) -> list[Block]:
    givers, until = listed(grant.givers, names), moment(grant.expires_at)
    left = spans("card.standing.left", givers=givers, uses=str(grant.uses_left), when=until)
    where: list[Block | str] = [" ", hyperlink(tr("card.open_thread"), link)] if link else []
    words = rich(heading(label(origin.shown_title, 150)), _reach(origin, names), line(*left, *where))
    return [words, actions(button(tr("card.button.revoke"), "revoke", str(grant.approval), "danger"))]


def _reach(approval: Approval, names: Names) -> Block:
    assert approval.terms.standing
    place = "thread" if approval.standing_scope == approval.scope else "routine"
    tool, same = span(label(approval.tool), "code"), approval.terms.standing.same
    words: list[Block | str] = [
        *spans(f"card.standing.in_{place}", tool=tool, name=name_of(approval.requester, names))
    ]
    words.append(f" {tr('card.standing.same' if same else 'card.standing.any')}")
    for name in same[:_MAX_VALUES]:
        value = approval.args.get(name)
        shown = (
            span(tr("card.standing.unset"), "italic")
            if is_blank(value)
            else span(label(value_text(value), 60), "code")
        )
        words += [" ", span(label(name_text(name), 30), "bold"), ": ", shown, ";"]
    if same[_MAX_VALUES:]:
        words += [f" {tr('card.more', count=len(same) - _MAX_VALUES)}", ";"]
    return line(*words[:-1], f". {tr('card.standing.others')}") if same else line(*words)
