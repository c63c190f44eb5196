"""[routines.NAME] in sayso.toml."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator, Field, StringConstraints, model_validator

from bot.approvals.conditions import Some
from bot.approvals.options import Channel
from bot.routines.times import checked_cron, checked_zone
from graphs.catalogue import tr
from graphs.options import Options
from graphs.runtime.routines import MAX_REQUEST

APP_ID = re.compile(r"(?=.*\d)[ABUW][A-Z0-9]{2,}")  # a bot's, its app's or its user's

_STARTS = ("cron", "on_message_from", "on_reaction", "token_env")


def checked_emoji(given: str) -> str:
    """Its name without colons or a skin tone."""
    name = given.strip().strip(":").partition("::")[0].lower()
    if not re.fullmatch(r"[\w+'-]{1,100}", name):
        raise ValueError(tr("routine.error.emoji", emoji=given))
    return "+1" if name == "thumbsup" else "-1" if name == "thumbsdown" else name  # as Slack sends them


def _matching(pattern: str | re.Pattern[str], advice: str) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(advice)
        return text

    return AfterValidator(check)


RoutineName = Annotated[
    str, _matching(r"[A-Za-z0-9][A-Za-z0-9_-]{0,63}", "name a routine with up to 64 letters, digits, - and _")
]
_Owner = Annotated[
    str, _matching("[UW][A-Z0-9]+", 'give a person\'s id (U… or W…), from "Copy member ID" in their profile')
]
_App = Annotated[
    str, _matching("[ABUW][A-Z0-9]+", "give the id of the app (A…), of its bot (B…) or of its bot user (U…)")
]
_Variable = Annotated[
    str, _matching(r"[A-Za-z_]\w*", "give the name of the variable that holds the token, not the token")
]


class HostRoutine(Options):
    """A routine that the host has written down, which therefore needs no approval."""

    owner: _Owner
    channel: Channel
    request: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_REQUEST)]
    tools: tuple[str, ...] | None = None  # None for those that read
    unattended: bool = Field(default=False, strict=True)

    cron: Annotated[str, AfterValidator(checked_cron)] | None = None
    timezone: Annotated[str, AfterValidator(checked_zone)] = "UTC"
    on_message_from: Some[_App] | None = None
    on_reaction: Annotated[str, AfterValidator(checked_emoji)] | None = None
    token_env: _Variable | None = None

    @model_validator(mode="after")
    def _starts_in_one_way(self) -> Self:
        if len(given := [key for key in _STARTS if getattr(self, key)]) != 1:
            has = " and ".join(given) or "none"
            raise ValueError(f"give exactly one of {', '.join(_STARTS)}. This has {has}")
        if "timezone" in self.model_fields_set and not self.cron:
            raise ValueError("timezone goes only with cron: remove it")
        return self
