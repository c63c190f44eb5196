"""The things that a workspace holds, and the store that indexes them and signals each change."""

import copy
import mimetypes
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, ValidationError

from bot.errors import SetupError
from bot.playground.workspace import reading
from bot.playground.workspace.protocol import BOT_USER_ID, TEAM_ID, Json

ThreadKey = tuple[str, str]  # channel id, root ts
PROCESSING_LAPSES_AFTER = 3600


@dataclass(frozen=True)
class Person:
    """An account, which may be a guest's or a bot's."""

    id: str
    name: str
    title: str = "Sample member"
    email: str | None = None
    tz: str = "UTC"
    team_id: str = TEAM_ID
    is_admin: bool = False
    is_restricted: bool = False
    is_bot: bool = False
    deleted: bool = False
    real_name: str = ""  # where it is more than the name
    locale: str = "en-US"


@dataclass(frozen=True)
class Group:
    """A user group, mentioned by its handle."""

    id: str
    handle: str
    members: tuple[str, ...]


@dataclass(frozen=True)
class Channel:
    """Any conversation, DMs included."""

    id: str
    name: str
    members: tuple[str, ...]  # user ids; the bot hears only channels that list it
    kind: Literal["channel", "group", "im", "mpim"] = "channel"  # a "group" is a private channel
    topic: str = ""
    is_shared: bool = False
    is_archived: bool = False
    posters: tuple[str, ...] | None = None  # where posting is restricted: who may, besides admins

    @property
    def family(self) -> str:
        return family_of(self.kind)


def family_of(kind: str) -> str:
    """The word for this kind of channel in scopes and event names."""
    return {"channel": "channels", "group": "groups"}.get(kind, kind)


@dataclass(frozen=True)
class ActionToken:
    """What lets the app search for the person who has just addressed it."""

    user: str
    channel: str
    issued: float


@dataclass
class File:
    """An upload with its bytes."""

    id: str
    name: str
    user: str
    content: bytes = field(default=b"", repr=False)
    title: str = ""
    extra: Json = field(default_factory=dict)  # the wire fields of a canvas, a mail or a clip

    @property
    def mimetype(self) -> str:
        return mimetypes.guess_type(self.name)[0] or "application/octet-stream"


@dataclass
class Stream:
    """The streaming state of a message."""

    as_plan: bool
    form: str | None = None  # "chunks" or "markdown_text", fixed by the first content
    size: int = 0
    state: Literal["open", "ended", "stopped_by_user"] = "open"


@dataclass
class Session:
    """A thread's agent status."""

    status: str
    since: float
    title: str = ""


@dataclass(kw_only=True, eq=False)
class _Surface:
    """Something made of blocks."""

    blocks: list[Json] = field(default_factory=list, repr=False)

    @property
    def buttons(self) -> list[reading.Button]:
        return reading.buttons(self.blocks)

    @property
    def labels(self) -> list[str]:
        return [button.label for button in self.buttons]

    def copy(self) -> Self:
        """What a screen that gets no more updates would go on showing."""
        return copy.deepcopy(self)


@dataclass(kw_only=True, eq=False)
class View(_Surface):
    """A modal or a Home tab."""

    id: str
    user: str
    hash: str
    fields: Json  # all that the app sent but the blocks
    errors: dict[str, str] = field(default_factory=dict)

    @property
    def text(self) -> str:
        return reading.text(self.blocks)

    def wire(self) -> Json:
        defaults = {"private_metadata": "", "callback_id": "", "state": {"values": {}}}
        ids = {"id": self.id, "hash": self.hash, "team_id": TEAM_ID, "app_installed_team_id": TEAM_ID}
        return defaults | self.fields | ids | {"blocks": self.blocks}


@dataclass(kw_only=True, eq=False, repr=False)
class Message(_Surface):
    """A post or a private notice, changed in place by updates."""

    channel: str
    ts: str
    user: str | None
    thread_ts: str | None = None  # set on replies only
    raw_text: str = ""  # the `text` field on the wire
    files: list[File] = field(default_factory=list)
    metadata: Json | None = None
    extra: Json = field(default_factory=dict)  # other wire fields: subtype, attachments, edited, bot_id
    stream: Stream | None = None
    only_for: str | None = None  # the one reader of a private notice
    unfurls: bool = True
    earlier: list["Message"] = field(default_factory=list)  # what each chat.update replaced

    def __repr__(self) -> str:
        parts = [self.user, self.text, *self.tasks, *self.labels, *(["streaming"] if self.streaming else [])]
        return f"Message({self.ts}, {', '.join(map(repr, parts))})"

    @property
    def key(self) -> ThreadKey:
        return self.channel, self.thread_ts or self.ts

    @property
    def from_bot(self) -> bool:
        return self.user == BOT_USER_ID

    @property
    def streaming(self) -> bool:
        return self.stream is not None and self.stream.state == "open"

    @property
    def text(self) -> str:
        """What a reader sees, without buttons and task lines. Markdown and mentions stay as written."""
        return reading.text(self.blocks) if self.blocks else reading.unescape(self.raw_text)

    @property
    def tasks(self) -> list[reading.Task]:
        return reading.tasks(self.blocks)

    @property
    def pings(self) -> set[str]:
        """Whom any version notified: ids of users and groups, "here", "channel" or "everyone"."""
        return {who for m in (*self.earlier, self) for who in reading.pings(m.raw_text, m._all_blocks())}

    @property
    def fetched(self) -> set[str]:
        """The addresses that any version made Slack fetch."""
        versions = (*self.earlier, self)
        found = (reading.fetched(m.raw_text, m._all_blocks(), unfurls=m.unfurls) for m in versions)
        return {url for urls in found for url in urls}

    def _all_blocks(self) -> list[Json]:
        attached = [block for part in self.extra.get("attachments", ()) for block in part.get("blocks", ())]
        return self.blocks + attached


class _Saved(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64", defer_build=True)
    directory: tuple[list[Person], list[Group], list[Channel]]
    messages: list[Message]
    sessions: list[tuple[ThreadKey, Session]]


class Store:
    """In-memory state that can be watched and saved."""

    def __init__(self) -> None:
        self.people: dict[str, Person] = {}
        self.groups: dict[str, Group] = {}
        self.channels: dict[str, Channel] = {}
        self.messages: dict[tuple[str, str], Message] = {}
        self.roots: defaultdict[str, dict[str, Message]] = defaultdict(dict)
        self.replies: defaultdict[ThreadKey, dict[str, Message]] = defaultdict(dict)
        self.notices: defaultdict[str, list[Message]] = defaultdict(list)
        self.sessions: dict[ThreadKey, Session] = {}
        self.files: dict[str, File] = {}
        self.uploads: dict[str, tuple[File, int]] = {}  # not yet completed, with the promised length
        self.modals: dict[str, View] = {}  # by user, as are the Home tabs
        self.homes: dict[str, View] = {}
        self.triggers: dict[str, tuple[str, float] | None] = {}  # user and time; None once used
        self.action_tokens: dict[str, ActionToken] = {}
        self._watchers: defaultdict[ThreadKey | None, set[Callable[[], None]]] = defaultdict(set)
        self._last_microsecond = 0

    @contextmanager
    def watching(self, callback: Callable[[], None], thread: ThreadKey | None = None) -> Iterator[None]:
        self._watchers[thread].add(callback)
        try:
            yield
        finally:
            self._watchers[thread].discard(callback)

    def changed(self, thread: ThreadKey | None = None) -> None:
        for topic in {None, thread}:
            for callback in self._watchers.get(topic, ()):
                callback()

    def next_ts(self) -> str:
        self._last_microsecond = max(self._last_microsecond + 1, time.time_ns() // 1000)
        return "{}.{:06}".format(*divmod(self._last_microsecond, 1_000_000))

    def past_ts(self, channel: str, at: datetime) -> str:
        """The first timestamp from that moment on that is free in the channel."""
        stamps = ("{}.{:06}".format(*divmod(n, 1_000_000)) for n in count(round(at.timestamp() * 1_000_000)))
        return next(ts for ts in stamps if (channel, ts) not in self.messages)

    def add(self, *entries: Person | Group | Channel) -> None:
        index: dict[type, Json] = {Person: self.people, Group: self.groups, Channel: self.channels}
        for entry in entries:
            index[type(entry)][entry.id] = entry
        self.changed()

    def dm(self, *users: str) -> Channel:
        others = sorted(set(users) - {BOT_USER_ID})
        channel_id = ("D" if len(others) == 1 else "G") + "".join(user[1:] for user in others)
        if channel_id not in self.channels:
            self.add(Channel(channel_id, "", (BOT_USER_ID, *others), "im" if len(others) == 1 else "mpim"))
        return self.channels[channel_id]

    def _siblings(self, message: Message) -> dict[str, Message]:
        return self.replies[message.key] if message.thread_ts else self.roots[message.channel]

    def put(self, message: Message) -> None:
        siblings = self._siblings(message)
        is_backdated = message.ts < next(reversed(siblings), "")
        self.messages[message.channel, message.ts] = siblings[message.ts] = message
        if is_backdated:
            for ts in sorted(ts for ts in siblings if ts > message.ts):
                siblings[ts] = siblings.pop(ts)
        self.files.update((file.id, file) for file in message.files)
        self.changed(message.key)

    def remove(self, message: Message) -> None:
        del self.messages[message.channel, message.ts], self._siblings(message)[message.ts]
        self.changed(message.key)

    def thread(self, key: ThreadKey) -> list[Message]:
        root = self.messages.get(key)
        return [root, *self.replies[key].values()] if root else []

    def status(self, key: ThreadKey) -> str | None:
        if not (session := self.sessions.get(key)):
            return None
        lapsed = session.status == "processing" and time.time() - session.since > PROCESSING_LAPSES_AFTER
        return "active" if lapsed else session.status

    def set_status(self, key: ThreadKey, status: str, title: str = "") -> None:
        known = self.sessions.get(key)
        self.sessions[key] = Session(status, time.time(), known.title if known else title)
        self.changed(key)

    def save(self, path: Path) -> None:
        saved = _Saved(
            directory=([*self.people.values()], [*self.groups.values()], [*self.channels.values()]),
            messages=[*self.messages.values()],
            sessions=[*self.sessions.items()],
        )
        draft = path.with_name(path.name + ".new")
        draft.write_text(saved.model_dump_json(), encoding="utf-8")
        draft.replace(path)

    def load(self, path: Path) -> None:
        try:
            saved = _Saved.model_validate_json(path.read_bytes())
        except ValidationError as error:
            raise SetupError(f"{path} is not a saved workspace. Move it away to start afresh.") from error
        for entries in saved.directory:
            self.add(*entries)
        self.sessions.update(saved.sessions)
        for message in saved.messages:
            self.put(message)
