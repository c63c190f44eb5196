"""People, channels and past messages as TOML gives them, and adding those to a workspace."""

from collections import Counter
from datetime import datetime, timedelta
from typing import Annotated, Self

from pydantic import Field, model_validator

from bot.playground.workspace import BOT, Workspace
from bot.playground.workspace.model import Channel, Message, Person
from graphs.options import Options

_DAY_STARTS, _DAY_LASTS, _USUAL_GAP = 9, timedelta(hours=9), timedelta(minutes=11)

Handle = Annotated[str, Field(pattern=r"^[\w-]+$")]


class SeedPerson(Options):
    """An invented account."""

    name: Handle
    real_name: str = ""
    title: str = "Sample member"
    email: str | None = None
    guest: bool = False


class SeedReply(Options):
    """A message in a thread."""

    by: str
    text: str = Field(pattern=r"\S")
    label: Handle | None = None  # for whoever needs its link


class SeedMessage(SeedReply):
    """A top-level message. Its replies come on the same day."""

    days_ago: int = Field(default=1, ge=1, le=3650)
    replies: tuple[SeedReply, ...] = ()


class SeedChannel(Options):
    """A channel that Sayso is in."""

    name: str = Field(pattern=r"^[a-z0-9_-]+$")
    topic: str = ""
    private: bool = False
    members: tuple[str, ...] | None = None  # by default everyone but the guests
    messages: tuple[SeedMessage, ...] = ()

    @property
    def said(self) -> list[SeedReply]:
        return [each for root in self.messages for each in (root, *root.replies)]


class Seed(Options):
    """What to add to a workspace. People go by their names, which may be those of people already there."""

    people: tuple[SeedPerson, ...] = ()
    channels: tuple[SeedChannel, ...] = ()

    @model_validator(mode="after")
    def _has_distinct_names(self) -> Self:
        people, channels = ([each.name.lower() for each in some] for some in (self.people, self.channels))
        for kind, names in (("people", people), ("channels", channels), ("messages", self.labels)):
            for name, count in Counter(names).items():
                if count > 1:
                    raise ValueError(f"{count} {kind} are named {name}. Rename one")
        return self

    @property
    def labels(self) -> list[str]:
        return [each.label for channel in self.channels for each in channel.said if each.label]

    def add_to(self, workspace: Workspace) -> dict[str, Message]:
        """Returns the labelled messages. A channel that is there already only gets its messages."""
        store = workspace.store
        for number, each in enumerate(self.people):
            facts = each.name, each.title, each.email
            workspace.add(
                Person(f"U1{number:04}", *facts, is_restricted=each.guest, real_name=each.real_name)
            )
        people = {person.name: person for person in store.people.values() if not person.is_bot}
        staff = [
            name for name, each in people.items() if not each.is_restricted and each.team_id == BOT.team_id
        ]
        labelled: dict[str, Message] = {}
        for number, seed in enumerate(self.channels):
            channel = next((each for each in store.channels.values() if each.name == seed.name), None)
            if not channel:
                members = (BOT.id, *(people[name].id for name in seed.members or staff))
                channel = Channel(
                    f"C1{number:04}", seed.name, members, "group" if seed.private else "channel", seed.topic
                )
                workspace.add(channel)
            labelled |= _add_messages(workspace, channel, seed, people)
        return labelled


def _add_messages(
    workspace: Workspace, channel: Channel, seed: SeedChannel, people: dict[str, Person]
) -> dict[str, Message]:
    morning = datetime.now().astimezone().replace(hour=_DAY_STARTS, minute=0, second=0, microsecond=0)
    gap, labelled = min(_USUAL_GAP, _DAY_LASTS / (len(seed.said) or 1)), {}
    for first in seed.messages:
        root = None
        for each in (first, *first.replies):
            morning += gap
            at = morning - timedelta(days=first.days_ago)
            message = workspace.say(people[each.by], channel, each.text, root, at=at)
            root = root or message
            if each.label:
                labelled[each.label] = message
    return labelled
