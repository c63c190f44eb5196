"""Being away: its section of the Home tab, and the form that names a deputy."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.approvals.access import Person
from bot.approvals.changes import NotAllowed
from bot.approvals.cover import Absence, Cover
from bot.slack.api import Json
from bot.slack.blocks import Block, actions, button, header, line, modal, moment, plain, rich
from bot.slack.card.display import label, spans
from graphs.catalogue import Phrase, tr

MAX_DAYS = 366
_MAX_CHOICES = 100  # of a menu in Slack
_MAX_LISTED = 10


async def home_section(cover: Cover, person: Person) -> list[Block]:
    """Only for those who approve under terms with cover, or stand in for someone."""
    lines, offered = [], []
    if absence := await cover.absence_of(person.id):
        deputy = label((await cover.access.person(absence.deputy)).name)
        lines.append(line(*spans("home.cover.away", deputy=deputy, when=moment(absence.until))))
        offered.append(button(tr("home.cover.back"), "back", person.id))
    elif await cover.lists_for(person):
        lines.append(line(tr("home.cover.here")))
        offered.append(button(tr("home.cover.leave"), "away", person.id))
    for other in (await cover.of_deputy(person.id))[:_MAX_LISTED]:
        approver = label((await cover.access.person(other.person)).name)
        lines.append(line(*spans("home.cover.deputy", approver=approver, when=moment(other.until))))
    return (
        [header(tr("home.cover.title")), rich(*lines), *([actions(*offered)] if offered else [])]
        if lines
        else []
    )


async def form(cover: Cover, person: Person) -> Block:
    if not (candidates := await cover.candidates(person, _MAX_CHOICES)):
        raise NotAllowed(Phrase("refusal.no_deputies"))
    people = sorted([await cover.access.person(each) for each in candidates], key=lambda each: each.name)
    options = [{"text": plain(label(each.name, 75), 75), "value": each.id} for each in people]
    in_a_week = (_today(person) + timedelta(days=7)).isoformat()
    elements: dict[str, Block] = {
        "until": {"type": "plain_text_input", "initial_value": in_a_week},
        "deputy": {"type": "static_select", "options": options},
    }
    blocks = [
        {
            "type": "input",
            "block_id": name,
            "label": plain(tr(f"form.away.label.{name}")),
            "hint": plain(tr(f"form.away.hint.{name}")),
            "element": element | {"action_id": "value"},
        }
        for name, element in elements.items()
    ]
    return modal(tr("form.away.title"), blocks, callback_id="away", submit=tr("form.edit.submit"))


async def save(cover: Cover, person: Person, entered: Json) -> dict[str, str]:
    """Returns the form's errors. An absence lasts to the end of its last day, where that person is."""
    try:
        last = date.fromisoformat((entered["until"]["value"]["value"] or "").strip())
    except ValueError:
        last = date.min
    if not 0 <= (last - _today(person)).days <= MAX_DAYS:
        return {"until": tr("form.away.bad_date", today=_today(person).isoformat())}
    until = datetime.combine(last, time(23, 59, 59), ZoneInfo(person.zone))
    if not await cover.leave(
        Absence(person.id, entered["deputy"]["value"]["selected_option"]["value"], until)
    ):
        return {"deputy": tr("form.away.bad_deputy")}
    return {}


def _today(person: Person) -> date:
    return datetime.now(ZoneInfo(person.zone)).date()
