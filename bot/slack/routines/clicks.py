"""What the buttons and the form of bot/slack/routines/views.py do."""

from dataclasses import dataclass
from typing import Any

import psycopg
from langchain_core.tools import ToolException

from bot.approvals.access import Access, Person
from bot.approvals.lifecycle import NotAllowed
from bot.routines import manage, store
from bot.routines.changes import Changes
from bot.routines.store import Routine
from bot.slack.api import Json
from bot.slack.blocks import Block, modal, section
from bot.slack.home import HOME
from bot.slack.routines.views import NO_TOOLS, PREFIX, RoutineViews, change_form
from bot.storage.database import Pool, transaction
from bot.storage.jobs import enqueue
from bot.turns.ports import Unavailable
from graphs.catalogue import Phrase, tr
from graphs.text import storable


@dataclass(frozen=True)
class RoutineClicks:
    """Rights are checked at the click, since a view may be old. A refusal is NotAllowed."""

    pool: Pool
    access: Access
    views: RoutineViews
    changes: Changes

    async def pressed(self, body: Json) -> Block | None:
        """Returns the modal to show, if any."""
        person, [action] = await self._person(body), body["actions"]
        act, (routine_id, whose, skip) = action["action_id"].removeprefix(PREFIX), action["value"].split(":")
        if act == "change":
            return change_form(await self._to_change(routine_id, person), person)
        if act != "list":
            async with transaction(self.pool) as connection:
                await manage.act(connection, routine_id, act, person, f"click-{action['action_ts']}")
                await enqueue(connection, HOME, person.id)
        if act == "list" or (body.get("view") or {}).get("type") == "modal":
            return await self.views.listing(person, whose, int(skip))
        return modal(tr("routine.list.title"), [section(tr("routine.started"))]) if act == "run" else None

    async def submitted(self, body: Json) -> Json:
        entered = body["view"]["state"]["values"]
        args: dict[str, Any] = {name: storable(entered[name][name].get("value") or "") for name in entered}
        if tools := args.pop("tools").replace(",", " ").split():
            args["tools"] = [] if tools == [NO_TOOLS] else tools
        try:
            person = await self._person(body)
            routine = await self._to_change(body["view"]["private_metadata"], person)
            direct = await self.views.chat.people.direct_channel(person.id)
            await self.changes.propose(routine, args, direct)
        except (NotAllowed, ToolException, Unavailable, psycopg.OperationalError) as error:
            why = str(error) if isinstance(error, NotAllowed | ToolException) else tr("refusal.try_again")
            # Under a field, so that what was typed is not lost.
            [start] = entered.keys() - {"request", "tools"}
            return {"response_action": "errors", "errors": {start: why}}
        sent = modal(tr("routine.form.title"), [section(tr("routine.form.sent"))])
        return {"response_action": "update", "view": sent}

    async def _person(self, body: Json) -> Person:
        person = await self.access.person(body["user"]["id"], fresh=True)
        if barred := self.access.refusal_to_use(person):
            raise NotAllowed(barred)
        return person

    async def _to_change(self, routine_id: str, person: Person) -> Routine:
        if not (routine := await store.get(self.pool, routine_id)):
            raise NotAllowed(Phrase("routine.refusal.gone"))
        if why := manage.refusal(routine, "change", person):
            raise NotAllowed(why)
        return routine
