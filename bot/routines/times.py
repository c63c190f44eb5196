"""Cron lines, zones and times. What is wrong with one is a ValueError that names the cause."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import islice, pairwise, takewhile
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from babel.core import get_global
from babel.dates import format_date
from cron_descriptor import FormatError, Options, get_description  # type: ignore[import-untyped]
from cronsim import CronSim, CronSimError

from graphs.catalogue import ENGLISH, spoken, tr

FURTHEST_YEARS = 5

_FURTHEST = timedelta(days=366 * FURTHEST_YEARS)
_JUST_PASSED = timedelta(minutes=2)  # "in a minute" can pass while the model writes, and is then due at once
_SAMPLE = 300  # times, which cover a day of the densest line that a limit is likely to let through


def checked_zone(name: str) -> str:
    try:
        return ZoneInfo(name).key
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ValueError(tr("routine.error.zone", zone=name)) from None


def checked_cron(line: str) -> str:
    # cronsim also takes a sixth field for seconds, but then fires twice when the clocks go back.
    if len(parts := line.split()) != 5:
        raise ValueError(tr("routine.error.cron_fields", number=len(parts)))
    try:
        first = next_after(line, "UTC", datetime.now(UTC))
    except CronSimError as error:
        raise ValueError(tr("routine.error.cron", cron=line, why=str(error).lower())) from None
    if first is None:
        raise ValueError(tr("routine.error.cron_never", cron=line))
    return " ".join(parts)


def times_after(cron: str, zone: str, after: datetime) -> Iterator[datetime]:
    """In UTC, because two times of one zone compare by their wall clocks."""
    times = (each.astimezone(UTC) for each in CronSim(cron, after.astimezone(ZoneInfo(zone))))
    # From within the hour that is repeated, cronsim gives a time of that hour's first pass.
    return (each for each in times if each > after)


def next_after(cron: str, zone: str, after: datetime) -> datetime | None:
    return next(times_after(cron, zone, after), None)


def shortest_gap(cron: str) -> timedelta:
    now = datetime.now(UTC)
    times = takewhile(lambda each: each < now + _FURTHEST, islice(times_after(cron, "UTC", now), _SAMPLE))
    return min((later - earlier for earlier, later in pairwise(times)), default=timedelta.max)


def cron_in_words(cron: str) -> str:
    if spoken() == ENGLISH:  # cronsim, which runs the line, has words in no other language
        return CronSim(cron, datetime.now(UTC)).explain()
    locale = get_global("likely_subtags")[spoken()].split("_")
    options = Options(locale_code=f"{locale[0]}_{locale[-1]}", use_24hour_time_format=True)
    try:
        return str(get_description(cron, options))
    except FormatError:
        return cron


def future_time(text: str, zone: str, now: datetime) -> datetime:
    """An ISO date and time, in `zone` unless it has an offset."""
    try:
        given = datetime.fromisoformat(text.strip())
        local = given if given.tzinfo else given.replace(tzinfo=ZoneInfo(zone))
        moment = local.astimezone(UTC)
    except (ValueError, OverflowError):
        raise ValueError(tr("routine.error.time", time=text)) from None
    if len(text.strip()) <= len("2026-03-02"):
        raise ValueError(tr("routine.error.time", time=text))
    if moment < now - _JUST_PASSED:
        raise ValueError(tr("routine.error.past", time=text, now=time_in_words(now, zone)))
    if moment > now + _FURTHEST:
        raise ValueError(tr("routine.error.far", years=FURTHEST_YEARS))
    if moment.astimezone(local.tzinfo).time() != local.time():
        raise ValueError(tr("routine.error.skipped_hour", time=text, zone=zone))
    return moment


def time_in_words(moment: datetime, zone: str) -> str:
    local = moment.astimezone(ZoneInfo(zone))
    return f"{format_date(local, 'EEEE', locale=spoken())} {local:%Y-%m-%d %H:%M %Z}"
