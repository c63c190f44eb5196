"""Who can read a conversation, and so what may be quoted there. Every reader of Slack asks `may_quote`."""

import asyncio
import copy
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Self

from bot.approvals.access import CLIENT, Person
from bot.slack.api import Api, Identity, Json, Refused, Skipped, all_pages
from bot.slack.directory import Cache, SlackDirectory
from bot.slack.options import WorkspaceOptions
from bot.turns.ports import Unavailable
from graphs.catalogue import tr
from graphs.runtime.accounts import ACCOUNT
from graphs.runtime.workspace import Kind, Place

MEMBERS_A_PAGE, MEMBER_PAGES = 1000, 50
FEW_MEMBERS = 20  # up to here they are looked up one by one, and beyond it in the list of everybody
MAX_LOOKUPS = 100  # of members who are not in that list: a minute of Slack's rate limit
DESCRIBE_SECONDS = 2

_SHARED = ("is_shared", "is_ext_shared", "is_org_shared", "is_pending_ext_shared")


class Audience:
    """Asks Slack afresh for each decision. Only who is a guest may be a few minutes old."""

    def __init__(self, api: Api, me: Identity, directory: SlackDirectory, options: WorkspaceOptions) -> None:
        self.options = options
        self._api, self._me, self._directory = api, me, directory
        self._descriptions = Cache(self._fetch_description)
        self._infos, self._members = Cache(self._fetch_info), Cache(self._fetch_members)
        self._listed: dict[str, Json] = {}
        self._fresh = True

    def for_one_run(self) -> Self:
        """A copy that asks about each conversation once, for many decisions in a row."""
        audience = copy.copy(self)
        audience._infos, audience._members = Cache(self._fetch_info), Cache(self._fetch_members)
        audience._listed, audience._fresh = {}, False
        return audience

    def take_listed(self, conversations: Mapping[str, Json]) -> None:
        """What a list has just said of each saves this run a call for each."""
        if not self._fresh:
            self._listed |= conversations

    async def may_quote(self, asker: Person, source: str, place: str, *, unsure_raises: bool = False) -> bool:
        """Whether text from `source` may appear in `place`, for this asker. False where Slack cannot say.

        `unsure_raises` is for a caller that would rather try again than act on an outage.
        """
        if source == place:
            return True
        if not asker.active or asker.id.startswith(CLIENT):
            return False
        with suppress(Refused, *[Unavailable] * (not unsure_raises)):
            if source.startswith(f"{ACCOUNT}:"):
                return source.endswith(f":{asker.id}") and await self.is_own_dm(asker, place)
            if self.is_excluded(source):
                return False
            match kind_of(self._listed.get(source) or await self.info(source)):
                case "channel":
                    return not (asker.guest or asker.external or await self.has_outsiders(place))
                case "private_channel" | "group_dm":
                    return await self.is_own_dm(asker, place) and asker.id in await self.members(source)
        return False

    def is_excluded(self, source: str) -> bool:
        """By the host."""
        return not self.options.read or source in self.options.exclude

    async def describe(self, place: str) -> Place:
        """Quick, never fails, and may be minutes old: for telling people and models, not for deciding."""
        with suppress(Refused, Unavailable, Skipped, TimeoutError):
            async with asyncio.timeout(DESCRIBE_SECONDS):  # the look-up goes on, for the next time
                return place_of(*await self._descriptions.get(place, fresh=False))
        return Place(
            place, tr("slack.this_conversation"), "dm" if place.startswith("D") else "private_channel"
        )

    async def preload(self, everybody: Collection[Person], most: int) -> None:
        """Describes the conversations that Sayso is in, and asks for the members of at most so many."""
        asked: Json = {"types": "public_channel,private_channel,mpim,im", "exclude_archived": 1, "limit": 999}
        listed = await self._api.call("users.conversations", share=0.5, team_id=self._me.team, **asked)
        insiders = {person.id for person in everybody if not _is_outsider(person)} | {self._me.user}
        has_guests = any(person.active and _is_outsider(person) for person in everybody)

        async def learn(info: Json) -> None:
            readers = await self._fetch_members(info["id"])
            self._descriptions.put(info["id"], (info, not readers <= insiders))

        unsure = []
        for info in listed["channels"]:
            if kind_of(info) == "dm":
                self._descriptions.put(
                    info["id"], (info, is_shared(info) or info.get("user") not in insiders)
                )
            elif is_shared(info) or not has_guests:
                self._descriptions.put(info["id"], (info, is_shared(info)))
            else:
                unsure.append(info)
        await asyncio.gather(*map(learn, unsure[:most]), return_exceptions=True)

    # Facts. Each raises Refused or Unavailable where Slack does not give it.

    async def info(self, conversation: str) -> Json:
        return await self._infos.get(conversation, self._fresh)

    async def members(self, conversation: str) -> frozenset[str]:
        return await self._members.get(conversation, self._fresh)

    async def is_own_dm(self, asker: Person, place: str) -> bool:
        info = await self.info(place)
        return kind_of(info) == "dm" and info.get("user") == asker.id

    async def has_outsiders(self, place: str) -> bool:
        return await self._has_outsiders(await self.info(place))

    async def _has_outsiders(self, info: Json) -> bool:
        if is_shared(info):
            return True
        readers = {info["user"]} if kind_of(info) == "dm" else await self.members(info["id"])
        return await self._any_outsider(readers - {self._me.user})

    async def _any_outsider(self, readers: Collection[str]) -> bool:
        roster = (await self._directory.roster() if len(readers) > FEW_MEMBERS else None) or {}
        if any(_is_outsider(roster[reader].person) for reader in readers if reader in roster):
            return True
        unlisted = [reader for reader in readers if reader not in roster]
        if len(unlisted) > MAX_LOOKUPS:
            return True
        return any(map(_is_outsider, await asyncio.gather(*map(self._directory.person, unlisted))))

    async def _fetch_description(self, place: str) -> tuple[Json, bool]:
        try:
            info = await self._fetch_info(place, share=0.5)
        except Refused:  # kept as well, or a missing scope would cost every turn a call
            return {"id": place, "is_im": place.startswith("D"), "is_private": True}, True
        with suppress(Refused):
            return info, await self._has_outsiders(info)
        return info, True

    async def _fetch_info(self, conversation: str, share: float | None = None) -> Json:
        return dict(
            (await self._api.call("conversations.info", share=share, channel=conversation))["channel"]
        )

    async def _fetch_members(self, conversation: str) -> frozenset[str]:
        asked: Json = {"channel": conversation, "limit": MEMBERS_A_PAGE}
        return frozenset(
            await all_pages(self._api, "conversations.members", "members", pages=MEMBER_PAGES, **asked)
        )


def kind_of(info: Json) -> Kind:
    """Public only where Slack says so."""
    if info.get("is_im"):
        return "dm"
    if info.get("is_mpim"):
        return "group_dm"
    return "channel" if info.get("is_private") is False else "private_channel"


def is_shared(info: Json) -> bool:
    """With another organisation or workspace, now or soon."""
    return any(map(info.get, _SHARED))


def place_of(info: Json, has_outsiders: bool = True) -> Place:
    kind = kind_of(info)
    if kind in ("dm", "group_dm"):
        name = tr("slack.a_dm" if kind == "dm" else "slack.a_group_dm")
    else:
        name = f"#{info['name']}" if info.get("name") else tr("slack.this_conversation")
    return Place(info["id"], name, kind, has_outsiders)


def _is_outsider(person: Person) -> bool:
    return person.guest or person.external or not person.team  # without a team, Slack does not know them
