"""A routine in words, for cards, Home, the model and the command line."""

from bot.routines.store import Routine
from bot.routines.times import cron_in_words, time_in_words
from graphs.catalogue import tr


def tool_of(routine: Routine) -> str:
    """The tool with which a person makes such a routine, and whose policy therefore applies to it."""
    return "watch" if routine.is_triggered else "schedule"


def start_in_words(routine: Routine) -> str:
    if routine.cron:
        return tr("routine.start.cron", words=cron_in_words(routine.cron), zone=routine.zone)
    if routine.at:
        return tr("routine.start.at", time=time_in_words(routine.at, routine.zone), zone=routine.zone)
    if routine.apps:
        apps = (f"{name} ({app})" if name != app else app for app, name in sorted(routine.apps.items()))
        return tr("routine.start.apps", apps=", ".join(apps))
    if routine.reaction:
        return tr("routine.start.reaction", emoji=routine.reaction)
    return tr("routine.start.hook", id=routine.id)


def tools_in_words(routine: Routine) -> str:
    if routine.tools is None:
        return tr("routine.tools.reading")
    return ", ".join(routine.tools) or tr("routine.tools.none")


def state_in_words(routine: Routine) -> str:
    if routine.paused:
        now = tr("routine.state.paused", why=tr(f"routine.paused.{routine.paused}"))
    elif routine.next_at:
        now = tr("routine.state.next", time=time_in_words(routine.next_at, routine.zone))
    else:
        now = tr("routine.state.running" if routine.at else "routine.state.on")
    if not routine.ran_at:
        return now
    is_named = routine.outcome in ("answered", "silent", "refused")
    ending = routine.outcome if is_named else "failed" if routine.failures else "stopped"
    return f"{now} {tr(f'routine.last.{ending}', time=time_in_words(routine.ran_at, routine.zone))}"
