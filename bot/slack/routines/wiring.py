"""Puts the parts of routines together, for bot/app.py."""

from dataclasses import replace
from functools import partial

from bot.routines.asking import AskersRoutines
from bot.routines.changes import CHANGE, Changes
from bot.routines.drafts import Drafts
from bot.routines.firing import Firing
from bot.routines.runs import RoutineRuns
from bot.routines.store import NOTICE, ROUTINE
from bot.routines.sync import SYNC, HostRoutines
from bot.slack.chat import SlackChat
from bot.slack.routines.clicks import RoutineClicks
from bot.slack.routines.lookups import SlackLookups
from bot.slack.routines.notices import tell_owner
from bot.slack.routines.triggers import REACTION, Triggers
from bot.slack.routines.views import RoutineViews
from bot.storage.database import Pool
from bot.storage.worker import Handler
from bot.turns.dependencies import Dependencies
from bot.turns.inbox import Inbox


class RoutineParts:
    """Only what must be stored before Slack is acknowledged uses intake's connections."""

    def __init__(self, deps: Dependencies, chat: SlackChat, intake_pool: Pool, hosts: HostRoutines) -> None:
        lookups, team = SlackLookups(chat), chat.me.team
        drafts, inbox = Drafts(deps, lookups), Inbox(chat.pool, team, deps.capacity)
        changes = Changes(drafts, inbox)
        self.deps = replace(
            deps, origins={ROUTINE: RoutineRuns(deps, lookups)}, routines=partial(AskersRoutines, drafts)
        )
        self.hosts = hosts
        self.firing = Firing(chat.pool, team, deps.capacity)
        self.views = RoutineViews(chat)
        self.clicks = RoutineClicks(intake_pool, deps.access, self.views, changes)
        self.triggers = Triggers(chat, deps.access, Firing(intake_pool, team, deps.capacity))
        self.handlers: dict[str, Handler] = {
            ROUTINE: self.firing.fire_due,
            REACTION: Triggers(chat, deps.access, self.firing).follow_reaction,
            NOTICE: partial(tell_owner, chat, inbox),
            CHANGE: changes.carry_out,
            SYNC: hosts.take_over,
        }
