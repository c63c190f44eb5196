"""Routines on the Home tab, the list of them all, and the form that changes one."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from zoneinfo import ZoneInfo

from bot.approvals.access import Person
from bot.routines import store
from bot.routines.manage import refusal
from bot.routines.store import Routine
from bot.routines.wording import start_in_words, state_in_words, tools_in_words
from bot.slack.api import Refused
from bot.slack.audience import Audience, place_of
from bot.slack.blocks import Block, actions, button, context, header, line, modal, plain, quote, rich, span
from bot.slack.chat import SlackChat
from bot.turns.ports import Unavailable
from graphs.catalogue import tr
from graphs.runtime.routines import MAX_REQUEST
from graphs.runtime.sources import OUTSIDE
from graphs.text import shorten

PREFIX = "routine_"  # of the ids of these buttons and this form
OWN, OTHERS = "own", "others"
A_PAGE = 10
OTHERS_ON_HOME = 3
NO_TOOLS = "none"  # in the form, where an empty field means the default

_BLOCKS_EACH, _BLOCKS_A_LIST = 2, 2  # an entry and its buttons; a header and what ends the list


@dataclass(frozen=True)
class RoutineViews:
    """An owner sees their routines whole. An admin sees everybody's, and the words of those in public."""

    chat: SlackChat

    async def on_home(self, person: Person, room: int) -> list[Block]:
        """At most `room` blocks. What does not fit is behind a button."""
        most = max(room - _BLOCKS_A_LIST * (1 + person.admin), 0) // _BLOCKS_EACH
        own, total = await self._page(person, OWN, 0, min(most, A_PAGE))
        blocks = [header(tr("routine.home.own")), *await self._entries(own, person, OWN, 0)]
        blocks += _more(OWN, total, len(own)) if total else [context(tr("routine.home.none"))]
        if person.admin:
            others, total = await self._page(person, OTHERS, 0, min(most - len(own), OTHERS_ON_HOME))
            if total:
                blocks += [header(tr("routine.home.others")), *await self._entries(others, person, OTHERS, 0)]
                blocks += _more(OTHERS, total, len(others))
        return blocks[: max(room, 0)]

    async def listing(self, person: Person, whose: str, skip: int) -> Block:
        whose = whose if person.admin else OWN
        routines, total = await self._page(person, whose, skip, A_PAGE)
        blocks = await self._entries(routines, person, whose, skip) or [context(tr("routine.list.empty"))]
        for words, target in (
            (tr("card.view.next"), skip + A_PAGE),
            (tr("card.view.previous"), skip - A_PAGE),
        ):
            if 0 <= target < total:  # the two share an action id, which Slack allows only in separate blocks
                blocks.append(actions(button(words, f"{PREFIX}list", f":{whose}:{target}")))
        return modal(tr("routine.list.title"), blocks)

    async def _page(self, person: Person, whose: str, skip: int, most: int) -> tuple[list[Routine], int]:
        if whose == OTHERS:
            return await store.page(self.chat.pool, but=person.id, skip=skip, most=most)
        own = await store.of_owner(self.chat.pool, person.id)
        return own[skip : skip + most], len(own)

    async def _entries(
        self, routines: Sequence[Routine], person: Person, whose: str, skip: int
    ) -> list[Block]:
        names = await self.chat.people.names({each.owner for each in routines} - {person.id})
        audience = self.chat.audience.for_one_run()
        shown = await asyncio.gather(*(self._place_and_words(each, person, audience) for each in routines))
        blocks = []
        for routine, (place, words) in zip(routines, shown, strict=True):
            owner = person.name if routine.owner == person.id else names.get(routine.owner, routine.owner)
            facts = tr(
                "routine.home.facts", place=place, name=owner, tools=tools_in_words(routine), id=routine.id
            )
            parts = [
                line(span(start_in_words(routine), "bold")),
                *([quote(shorten(words, 500))] if words else []),
            ]
            blocks.append(rich(*parts, line(shorten(facts, 1000)), line(state_in_words(routine))))
            blocks += _buttons(routine, person, f"{routine.id}:{whose}:{skip}")
        return blocks

    async def _place_and_words(self, routine: Routine, person: Person, audience: Audience) -> tuple[str, str]:
        if routine.owner == person.id:
            return (await self.chat.describe(routine.channel)).name, routine.request
        with suppress(Refused, Unavailable):
            drawn_on = [
                routine.channel,
                *(each["id"] for each in routine.sources if each["id"] != OUTSIDE.id),
            ]
            places = [place_of(await audience.info(each)) for each in drawn_on]
            if not places[0].private:
                return places[0].name, "" if any(each.private for each in places) else routine.request
        return tr("routine.home.private_place"), ""


def _more(whose: str, total: int, shown: int) -> list[Block]:
    show_all = button(tr("routine.home.show_all", number=total), f"{PREFIX}list", f":{whose}:0")
    return [actions(show_all)] if total > shown else []


def _buttons(routine: Routine, person: Person, value: str) -> list[Block]:
    offered = [
        button(tr(f"routine.button.{act}"), f"{PREFIX}{act}", value, "danger" if act == "delete" else None)
        for act in ("run", "resume" if routine.paused else "pause", "change", "delete")
        if not refusal(routine, act, person)
    ]
    return [actions(*offered)] if offered else []


def change_form(routine: Routine, owner: Person) -> Block:
    """Each field is named after the tool's argument."""
    if routine.at:
        start = "at", f"{routine.at.astimezone(ZoneInfo(owner.zone)):%Y-%m-%d %H:%M}"
    elif routine.apps:
        start = "app", min(routine.apps.values())
    else:
        start = ("cron", routine.cron) if routine.cron else ("reaction", routine.reaction or "")
    tools = "" if routine.tools is None else ", ".join(routine.tools) or NO_TOOLS
    blocks = [_field("request", routine.request), _field(*start), _field("tools", tools)]
    return modal(
        tr("routine.form.title"),
        [*blocks, context(tr("routine.form.help", zone=owner.zone, none=NO_TOOLS))],
        callback_id=f"{PREFIX}change",
        metadata=routine.id,
        submit=tr("routine.form.submit"),
    )


def _field(name: str, value: str) -> Block:
    element: Block = {"type": "plain_text_input", "action_id": name, "multiline": name == "request"}
    element |= {"max_length": 200 if name not in ("request", "tools") else MAX_REQUEST}
    element |= {"initial_value": value[: element["max_length"]]} if value else {}
    label = plain(tr(f"routine.field.{name}"))
    return {
        "type": "input",
        "block_id": name,
        "label": label,
        "element": element,
        "optional": name == "tools",
    }
