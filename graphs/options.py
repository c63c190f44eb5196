"""The base of every table in sayso.toml."""

import re
from datetime import timedelta
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86_400}
_DURATION = re.compile(r"(\d{1,6}(?:\.\d+)?) *(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:ours?)?|d(?:ays?)?)")


def _duration(value: object) -> timedelta:
    if isinstance(value, timedelta):
        return value
    match = _DURATION.fullmatch(str(value).strip().lower())
    if not match:
        raise ValueError('write a number and a unit, such as "30s", "15m", "24h" or "7d"')
    return timedelta(seconds=float(match[1]) * _SECONDS[match[2][0]])


Duration = Annotated[timedelta, BeforeValidator(_duration), Field(gt=timedelta(0))]


class Options(BaseModel):
    """Frozen, and refuses unknown keys so that a misspelt setting is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True)
