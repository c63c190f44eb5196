"""The workspace's state, indexed, with a signal for each change."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import BaseModel, ConfigDict, ValidationError

from bot.errors import SetupError
from bot.playground.workspace.model import Channel, File, Group, Message, Person, Session, ThreadKey, View
from bot.playground.workspace.wire import BOT_USER_ID

PROCESSING_LAPSES_AFTER = 3600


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

    def add(self, *entries: Person | Group | Channel) -> None:
        for entry in entries:
            match entry:
                case Person():
                    self.people[entry.id] = entry
                case Group():
                    self.groups[entry.id] = entry
                case Channel():
                    self.channels[entry.id] = entry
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
        self.messages[message.channel, message.ts] = self._siblings(message)[message.ts] = message
        self.files.update((file.id, file) for file in message.files)
        self.changed(message.key)

    def remove(self, message: Message) -> None:
        del self.messages[message.channel, message.ts], self._siblings(message)[message.ts]
        self.changed(message.key)

    def thread(self, key: ThreadKey) -> list[Message]:
        root = self.messages.get(key)
        return [root, *self.replies[key].values()] if root else []

    def status(self, key: ThreadKey) -> str | None:
        session = self.sessions.get(key)
        if (
            session
            and session.status == "processing"
            and time.time() - session.since > PROCESSING_LAPSES_AFTER
        ):
            return "active"
        return session.status if session else None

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
