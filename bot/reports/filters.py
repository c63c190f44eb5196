"""Reads the times and people that narrow a report."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from typing import Self

from pydantic import TypeAdapter

from bot.errors import SetupError
from graphs.options import Duration

_EARLIEST = datetime(1970, 1, 1, tzinfo=UTC)
_LATEST = datetime(9999, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Filters:
    """The parsed --since, --until and --person."""

    since: datetime
    until: datetime  # exclusive
    person: str | None

    @classmethod
    def of(cls, since: str | None, until: str | None, person: str | None) -> Self:
        start = _EARLIEST if since is None else _parse_time("--since", since, timedelta(0))
        end = _LATEST if until is None else _parse_time("--until", until, timedelta(days=1))
        if start >= end:
            raise SetupError("--since must be earlier than --until.")
        return cls(start, end, None if person is None else _parse_person(person))


def _parse_time(option: str, text: str, day_offset: timedelta) -> datetime:
    text = text.strip()
    with suppress(ValueError, OverflowError):
        return datetime.combine(date.fromisoformat(text), time(), UTC) + day_offset
    with suppress(ValueError, OverflowError):
        at = datetime.fromisoformat(text)
        return at.astimezone(UTC) if at.tzinfo else at.replace(tzinfo=UTC)
    with suppress(ValueError, OverflowError):
        ago: timedelta = TypeAdapter(Duration).validate_python(text)
        return datetime.now(UTC) - ago
    raise SetupError(
        f"{option} takes a day (2026-03-31), a time (2026-03-31T14:00, in UTC unless it has an offset), "
        "or how long ago (30m, 24h, 7d)."
    )


def _parse_person(text: str) -> str:
    if found := re.fullmatch(r"<?@?([UW][A-Z0-9]+)>?", text.strip()):
        return found[1]
    raise SetupError(
        '--person takes an id such as U012AB3CD. It is under "Copy member ID" in the menu of a Slack profile.'
    )
