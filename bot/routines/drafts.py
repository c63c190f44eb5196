"""Checks what a person wants of a routine, and says on its card what that would be."""

import json
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from itertools import islice

from langchain_core.tools import ToolException

from bot.approvals.access import Person
from bot.approvals.lifecycle import NotAllowed
from bot.routines import manage, store, times
from bot.routines.options import APP_ID, checked_emoji
from bot.routines.ports import Lookups
from bot.routines.store import Routine
from bot.routines.tools import barred, granted
from bot.routines.wording import start_in_words, tools_in_words
from bot.storage.jobs import Job
from bot.turns.dependencies import Dependencies
from graphs.catalogue import tr
from graphs.runtime.routines import Wanted
from graphs.runtime.traits import Preview
from graphs.text import one_line, shorten

RUNS_SHOWN = 3


@dataclass(frozen=True)
class Drafts:
    """For the tools and for Home's form. What is wrong is a ToolException, worded for people."""

    deps: Dependencies
    lookups: Lookups

    async def draft(self, base: Routine, wanted: Wanted, owner: Person) -> Routine:
        """`base` gives the id, the place and the sources."""
        try:
            routine = await self._with_start(replace(base, now=datetime.now(UTC)), wanted, owner)
        except ValueError as error:
            raise ToolException(str(error)) from None
        if not (request := wanted.request.strip()):
            raise ToolException(tr("routine.error.no_request"))
        tools = None if wanted.tools is None else sorted(set(wanted.tools))
        if unusable := sorted(set(tools or ()) - await self._usable(routine)):
            raise ToolException(tr("routine.error.tools", tools=", ".join(unusable)))
        if not (routine.direct or await self.lookups.is_member(owner.id, routine.channel)):
            raise ToolException(tr("routine.error.not_a_member"))
        try:
            owned = await store.of_owner(self.deps.approvals.pool, owner.id)
            if not wanted.replaces:
                manage.require_room(owned, routine, self.deps.capacity.routines_per_person)
        except NotAllowed as refusal:
            raise ToolException(str(refusal)) from None
        return replace(routine, request=request, tools=tools)

    async def _with_start(self, base: Routine, wanted: Wanted, owner: Person) -> Routine:
        if sum(map(bool, (wanted.at, wanted.cron, wanted.app, wanted.reaction))) != 1:
            raise ValueError(tr("routine.error.one_start"))
        blank = replace(base, at=None, cron=None, apps=None, reaction=None, root=None, zone=owner.zone)
        if wanted.at:
            return replace(blank, at=times.future_time(wanted.at, owner.zone, base.now), root=base.root)
        if wanted.cron:
            cron, least = times.checked_cron(wanted.cron), self.deps.capacity.routine_interval
            if (gap := times.shortest_gap(cron)) < least:
                minutes = {"gap": f"{gap.total_seconds() / 60:g}", "least": f"{least.total_seconds() / 60:g}"}
                raise ValueError(tr("routine.error.too_often", **minutes))
            # Rewording a routine while abroad must not move its hour.
            return replace(blank, cron=cron, zone=base.zone if cron == base.cron else owner.zone)
        if wanted.reaction:
            return replace(blank, reaction=checked_emoji(wanted.reaction))
        return replace(blank, apps=await self._apps(base, (wanted.app or "").strip().removeprefix("@")))

    async def _apps(self, base: Routine, name: str) -> dict[str, str]:
        """By id, because any app can post under any name."""

        def named(apps: dict[str, str]) -> dict[str, str]:
            return {app: its for app, its in apps.items() if name.casefold() in (app.lower(), its.casefold())}

        if kept := named(base.apps or {}):
            return kept
        if found := named(known := await self.lookups.apps(base.channel, name)):
            return found
        if APP_ID.fullmatch(name):
            return {name: name}
        seen = ", ".join(sorted(set(known.values()))) or tr("routine.tools.none")
        raise ValueError(tr("routine.error.app", app=name, seen=shorten(seen, 500)))

    async def _usable(self, routine: Routine) -> set[str]:
        tools = self.deps.toolbox.tools
        withheld = await self.deps.withheld_in(routine.channel, routine.owner)
        accounts = self.deps.accounts if routine.direct else None
        own = await accounts.tool_names(routine.owner) if accounts else ()
        return {*(tool.name for tool in tools), *own} - barred(tools) - withheld

    async def preview(self, routine: Routine, owner: Person, *, replaces: bool) -> Preview:
        place, tools = await self.deps.chat.describe(routine.channel), tools_in_words(routine)
        if routine.tools is None:
            names = sorted(granted(self.deps.toolbox.tools, None) & await self._usable(routine))
            tools = f"{tools} ({one_line(', '.join(names), 400)})"
        lines = [tr("routine.preview.replaces", id=routine.id)] * replaces
        lines.append(tr("routine.preview.start", start=start_in_words(routine)))
        if routine.cron:
            coming = islice(times.times_after(routine.cron, routine.zone, routine.now), RUNS_SHOWN)
            lines += [
                tr("routine.preview.next"),
                *(f"  {times.time_in_words(t, routine.zone)}" for t in coming),
            ]
        lines += [
            tr("routine.preview.place", place=place.name),
            tr("routine.preview.owner", name=owner.name),
            tr("routine.preview.tools", tools=tools),
        ]
        # Not of the text: the next runs move on while a card waits, and that is no change.
        meaning = routine.definition | {"id": routine.id, "sources": None, "apps": sorted(routine.apps or ())}
        return Preview("\n".join(lines), Preview.of(json.dumps(meaning, default=str)).fingerprint)

    async def save(self, job: Job, routine: Routine, *, replaces: bool) -> None:
        most = self.deps.capacity.routines_per_person
        try:
            async with job.transaction() as connection:
                await manage.save(connection, routine, replaces=replaces, most=most)
        except NotAllowed as refusal:
            raise ToolException(str(refusal)) from None
