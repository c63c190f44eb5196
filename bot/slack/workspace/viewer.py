"""The conversations that one asker can name, and may have quoted, in one place."""

import re
from dataclasses import dataclass

from langchain_core.tools import ToolException

from bot.approvals.access import Person
from bot.slack.api import Api, Identity, Json, all_pages
from bot.slack.audience import Audience, place_of
from bot.slack.directory import SlackDirectory
from bot.slack.manifest import CONVERSATION_SCOPES
from bot.slack.workspace.links import Target, parse_link
from bot.turns.store import Thread
from graphs.catalogue import tr
from graphs.runtime.workspace import Place, Reading

THIS_THREAD, THIS_CHANNEL, MY_CHANNELS = "this thread", "this channel", "my channels"
MAX_CHANNELS = 20  # that one call reads
MAX_NAMED = 5  # of the channels that Sayso is not in
CHANNELS_A_PAGE, CHANNEL_PAGES = 999, 20

_ID = re.compile(r"<?#?(?=[A-Z]*\d)([CDG][A-Z0-9]{3,})(?:\|[^<>]*)?>?")  # DESIGN is a name
# One text for every cause, or it would tell whether a private channel exists.
_NOT_READABLE = (
    "that conversation does not exist, or cannot be read from here. A public channel is read for full "
    "members, and only where no guest or other organisation can see the answer. A private channel or group "
    "DM is read only in the asker's own DM with Sayso, if both are in it. The host may exclude channels."
)


@dataclass(frozen=True)
class Viewer:
    """Who asks and where, for one tool call. Its audience remembers what Slack has said during that call."""

    api: Api
    me: Identity
    directory: SlackDirectory
    audience: Audience
    asker: Person
    thread: Thread

    def require_scopes(self) -> None:
        if missing := [scope for scope in CONVERSATION_SCOPES if scope not in self.me.scopes]:
            raise ToolException(
                f"Sayso's Slack app lacks the scopes {', '.join(missing)}, so it cannot look beyond this "
                "conversation. Whoever hosts Sayso must add them, reinstall the app and restart Sayso."
            )

    async def may_quote(self, source: str) -> bool:
        return await self.audience.may_quote(self.asker, source, self.thread.channel)

    async def may_read(self, source: str) -> bool:
        """An excluded channel is not read even from within, beyond the thread that Sayso is in."""
        return not self.audience.is_excluded(source) and await self.may_quote(source)

    async def place(self, channel: str) -> Place:
        if channel == self.thread.channel:  # which needs no scope
            return await self.audience.describe(channel)
        return place_of(await self.audience.info(channel))

    async def locate(self, where: str) -> Target | None:
        """What a link, a mention, an id or a name stands for, whether or not it may be read."""
        where = where.strip()
        if where.lower() in (THIS_THREAD, THIS_CHANNEL):
            return Target(self.thread.channel, self.thread.root if where.lower() == THIS_THREAD else None)
        if linked := parse_link(where):
            return linked
        if by_id := _ID.fullmatch(where):
            return Target(by_id[1])
        self.require_scopes()
        name = where.removeprefix("#").casefold()
        # Sayso's own channels first: that list is short, and has a higher rate limit.
        for method, types in (
            ("users.conversations", "public_channel,private_channel"),
            ("conversations.list", "public_channel"),
        ):
            for channel in await self._list(method, types=types):
                if channel.get("name", "").casefold() == name:
                    return Target(channel["id"])
        return None

    async def readable(self, where: str) -> Target:
        target = await self.locate(where)
        if target and target.ts and target == Target(self.thread.channel, self.thread.root):
            return target
        if not target or target.channel != self.thread.channel:
            self.require_scopes()
        if not target or not await self.may_read(target.channel):
            raise ToolException(_NOT_READABLE)
        return target

    async def readable_channels(self, *, only_askers: bool) -> tuple[list[str], Reading]:
        """Those that Sayso is in and may read here, the asker's first; and what is left out, as gaps."""
        self.require_scopes()
        asked: Json = {"types": "public_channel,private_channel,mpim", "exclude_archived": 1}
        joined = {each["id"]: each for each in await self._list("users.conversations", **asked)}
        theirs = {
            each["id"]: each for each in await self._list("users.conversations", user=self.asker.id, **asked)
        }
        candidates = theirs if only_askers else theirs | joined
        self.audience.take_listed(candidates)
        found: list[str] = []
        unjoined: list[str] = []
        for channel in sorted(candidates, key=lambda channel: channel != self.thread.channel):
            if await self.may_read(channel):
                (found if channel in joined else unjoined).append(channel)
        gaps = [tr("slack.gap.channels", most=MAX_CHANNELS, total=len(found))] * (len(found) > MAX_CHANNELS)
        if named := [place_of(theirs[channel]) for channel in unjoined[:MAX_NAMED]]:
            names = ", ".join([*(place.name for place in named), *["…"] * (len(unjoined) > MAX_NAMED)])
            gaps.append(tr("slack.gap.not_joined", channels=names))
        return found[:MAX_CHANNELS], Reading((), gaps=gaps, named=named)

    async def _list(self, method: str, **asked: object) -> list[Json]:
        return await all_pages(
            self.api,
            method,
            "channels",
            pages=CHANNEL_PAGES,
            limit=CHANNELS_A_PAGE,
            team_id=self.me.team,
            **asked,
        )
