"""The tables of sayso.toml that shape turns."""

import re
from datetime import timedelta
from typing import Annotated

from pydantic import AfterValidator, Field, PositiveFloat, PositiveInt

from graphs.options import Duration, Options


def _conversation(name: str) -> str:
    if not re.fullmatch("[CDG][A-Z0-9]+", name):
        raise ValueError("name the channel by its id, such as C024BE91L, from the foot of its About tab")
    return name


Conversation = Annotated[str, AfterValidator(_conversation)]


class ChannelOptions(Options):
    """[channels.ID] in sayso.toml."""

    graph: str | None = None
    model: str | None = None  # for every built-in graph there
    instructions: str = ""
    tools: tuple[str, ...] | None = None


class DailyLimit(Options):
    """What may be spent in a day, from midnight UTC."""

    tokens: PositiveInt | None = None
    dollars: PositiveFloat | None = None


class DailyLimits(Options):
    """[daily] in sayso.toml."""

    person: DailyLimit = DailyLimit()
    workspace: DailyLimit = DailyLimit()


class Capacity(Options):
    """[limits] in sayso.toml."""

    running_turns: PositiveInt = 200  # on one replica
    connections: int = Field(default=10, ge=2)  # of one replica's pool for turns
    requests_per_minute: PositiveInt = 60  # from one person
    backlog: PositiveInt = 50  # of one person's requests that have not begun
    shutdown_grace: Duration = timedelta(seconds=20)
    routines_per_person: PositiveInt = 20  # that they have made, one-offs included
    routine_interval: Duration = timedelta(minutes=5)  # the least between two runs of such a routine
    triggered_runs_per_hour: PositiveInt = 30  # of one routine


class Retention(Options):
    """[retention] in sayso.toml."""

    threads: Duration | None = None  # since their last turn
