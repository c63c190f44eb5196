"""The page's state on the server: the prompts that it suggests, and where each browser tab is."""

import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from urllib.parse import urlencode

from pydantic import BaseModel, Field

from bot.playground.outbox import Outbox
from bot.playground.workspace import BOT, GENERAL, Workspace, compose
from bot.playground.workspace.model import Channel, Message, Person
from bot.playground.workspace.protocol import Json

HOME, OUTBOX, DM = "home", "outbox", "dm"  # places that are not a channel's id
PAGE_SIZE = 60
_MESSAGE_PATH = re.compile(r"/archives/(\w+)/p(\d+)(\d{6})(?:\?thread_ts=([\d.]+))?")


def message_href(path: str) -> str | None:
    """Where on the page the path of a message's link leads."""
    if not (found := _MESSAGE_PATH.match(path)):
        return None
    ts = f"{found[2]}.{found[3]}"
    reply = {"message": ts} if found[4] else {}
    return "#" + urlencode({"place": found[1], "thread": found[4] or ts} | reply)


def asks_the_bot(channel: Channel, message: Message) -> bool:
    return channel.kind == "im" or f"<@{BOT.id}>" in message.raw_text


@dataclass(frozen=True)
class Suggestion:
    """A message that one click sends."""

    title: str
    text: str  # as typed, without "@Sayso": the page adds the mention where one is needed
    file: tuple[str, bytes] | None = None  # the name and content of a sample to attach
    follows: str | None = None  # another's title: this is then offered in threads where that was sent
    steers: bool = False  # a follow-up that is offered while the turn runs or waits, and not after it
    place: str | None = None  # DM or a channel's name, for a prompt that does not work everywhere
    posts: Json | None = None  # an app's message, which is sent in place of the text
    action: Callable[[], Awaitable[Message]] | None = None  # in place of sending; gives the message to open
    group: str = ""  # its heading under "Try this". The first group is open, and fills an empty channel


class Address(BaseModel):
    """The part of the page's URL after the `#`."""

    person: str = ""
    place: str = ""
    thread: str = ""
    pages: int = Field(default=1, ge=1, le=1000)


@dataclass(frozen=True)
class Location:
    """An `Address` resolved to what the person may see."""

    person: Person
    place: str
    channel: Channel | None
    root: Message | None
    pages: int

    def href(self, **changes: str | int | None) -> str:
        here = {
            "person": self.person.id,
            "place": self.place,
            "thread": self.root and self.root.ts,
            "pages": self.pages > 1 and self.pages,
        }
        return "#" + urlencode({name: value for name, value in (here | changes).items() if value})


@dataclass
class PageState:
    """What all browser tabs share."""

    workspace: Workspace
    outbox: Outbox
    suggestions: Sequence[Suggestion]
    model_label: str
    opened: str  # a ts: nothing before it counts as unread
    read: dict[tuple[str, str], str] = field(default_factory=dict)  # by person and channel
    feedback: dict[tuple[str, str], str] = field(default_factory=dict)  # by person and message

    def __post_init__(self) -> None:
        titles = [each.title for each in self.suggestions]
        for each in self.suggestions:
            if titles.count(each.title) > 1:
                raise ValueError(f"Two suggestions are titled {each.title!r}.")
            if each.follows not in (None, *titles):
                raise ValueError(f"{each.title!r} follows {each.follows!r}, which is no suggestion's title.")

    @property
    def groups(self) -> dict[str, list[Suggestion]]:
        """The suggestions that start a thread."""
        found: dict[str, list[Suggestion]] = {}
        for each in self.suggestions:
            if not each.follows:
                found.setdefault(each.group, []).append(each)
        return found

    def follow_ups(self, root: Message) -> list[Suggestion]:
        said = [message.raw_text for message in self.workspace.thread(root) if not message.from_bot]
        texts = {each.title: compose(self.workspace.store, each.text)[0] for each in self.suggestions}
        sent = {title for title, text in texts.items() if any(line.endswith(text) for line in said)}
        return [each for each in self.suggestions if each.follows in sent and each.title not in sent]

    @property
    def people(self) -> list[Person]:
        """Whom the visitor can be."""
        store = self.workspace.store
        members = (store.people[user] for user in store.channels[GENERAL.id].members)
        return [each for each in members if not (each.is_bot or each.deleted)]

    def channels(self, person: Person) -> list[Channel]:
        self.workspace.dm(person)
        return [each for each in self.workspace.store.channels.values() if person.id in each.members]

    def place_for(self, suggestion: Suggestion, at: Location) -> str:
        """Its own place where the person is in that, and else where they are."""
        if suggestion.place == DM:
            return DM
        named = (each.id for each in self.channels(at.person) if each.name == suggestion.place)
        return next(named, at.place if at.channel else "")

    def name(self, channel: Channel, reader: Person) -> str:
        people = self.workspace.store.people
        others = [people[user].name for user in channel.members if user != reader.id]
        return channel.name or ", ".join(others) or BOT.name

    def locate(self, address: Address) -> Location:
        """Where the address leads. One that the person may not see leads to their first channel."""
        person = next((each for each in self.people if each.id == address.person), self.people[0])
        if address.place in (HOME, OUTBOX):
            return Location(person, address.place, None, None, address.pages)
        channels, dm = self.channels(person), self.workspace.dm(person)
        wanted = dm.id if address.place == DM else address.place
        channel = next((each for each in channels if each.id == wanted), channels[0])
        root = self.workspace.store.roots[channel.id].get(address.thread)
        return Location(person, DM if channel is dm else channel.id, channel, root, address.pages)

    def _latest(self, channel: Channel) -> Message | None:
        return next(reversed(self.workspace.store.roots[channel.id].values()), None)

    def mark_read(self, person: Person, channel: Channel) -> None:
        if latest := self._latest(channel):
            self.read[person.id, channel.id] = latest.ts

    def is_unread(self, person: Person, channel: Channel) -> bool:
        latest = self._latest(channel)
        seen = self.read.get((person.id, channel.id), self.opened)
        return bool(latest and latest.user != person.id and latest.ts > seen)
