"""The things that a workspace holds."""

import copy
import mimetypes
from dataclasses import dataclass, field
from typing import Literal, Self

from bot.playground.workspace import effects, reading
from bot.playground.workspace.wire import BOT_USER_ID, TEAM_ID, Json

ThreadKey = tuple[str, str]  # channel id, root ts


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

    @property
    def family(self) -> str:
        """The word for this kind of channel in scopes and event names."""
        return {"channel": "channels", "group": "groups"}.get(self.kind, self.kind)


@dataclass
class File:
    """An upload with its bytes."""

    id: str
    name: str
    user: str
    content: bytes = field(default=b"", repr=False)
    title: str = ""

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
        return {who for m in (*self.earlier, self) for who in effects.pings(m.raw_text, m._all_blocks())}

    @property
    def fetched(self) -> set[str]:
        """The addresses that any version made Slack fetch."""
        return {
            url
            for m in (*self.earlier, self)
            for url in effects.fetched(m.raw_text, m._all_blocks(), unfurls=m.unfurls)
        }

    def _all_blocks(self) -> list[Json]:
        attached = [block for part in self.extra.get("attachments", ()) for block in part.get("blocks", ())]
        return self.blocks + attached
