"""People and user groups, as Slack knows them."""

import asyncio
from collections.abc import Callable, Coroutine, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, TypeVar
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from cachetools import LRUCache, TTLCache

from bot.approvals.access import Person, is_client
from bot.approvals.terms import is_group
from bot.slack.api import Api, Identity, Json, Refused, Skipped, all_pages
from bot.turns.ports import Unavailable
from graphs.catalogue import ENGLISH
from graphs.text import one_line, storable

T = TypeVar("T")

CACHE_SECONDS = 300
LANGUAGE_SECONDS = 1
MAX_NAMES = 100
# Slack tells who the admins are only in its list of everybody, 20 pages a minute.
PEOPLE_A_PAGE, MAX_PAGES = 500, 6
ROSTER_PAGE, ROSTER_PAGES = 1000, 50
_WITH_LOCALE: Json = {"include_locale": "true"}


@dataclass(frozen=True)
class Profile:
    """A person, with what else their colleagues know them by."""

    person: Person
    real_name: str
    handle: str
    title: str


class Cache(Generic[T]):
    """Concurrent look-ups of one key share one call."""

    def __init__(self, fetch: Callable[[str], Coroutine[Any, Any, T]]) -> None:
        self._fetch = fetch
        self._tasks: TTLCache[str, asyncio.Future[T]] = TTLCache(10_000, CACHE_SECONDS)

    def start(self, key: str, fresh: bool) -> asyncio.Future[T]:
        task = self._tasks.get(key)
        if fresh or task is None or (task.done() and task.exception()):
            task = self._tasks[key] = asyncio.create_task(self._fetch(key))
            # Retrieve its exception, since it may never be awaited.
            task.add_done_callback(lambda ended: ended.cancelled() or ended.exception())
        return task

    def put(self, key: str, value: T) -> None:
        self._tasks[key] = known = asyncio.get_running_loop().create_future()
        known.set_result(value)

    async def get(self, key: str, fresh: bool) -> T:
        return await asyncio.shield(self.start(key, fresh))


class SlackDirectory:
    """Cached look-ups of people, groups, admins and DM channels."""

    def __init__(self, api: Api, me: Identity) -> None:
        self._api = api
        self._me = me
        self._people = Cache(self._fetch_person)
        self._groups = Cache(self._fetch_group)
        self._admins = Cache(self._fetch_admins)
        self._rosters = Cache(self._fetch_roster)
        self._directs = Cache(self._open_direct)
        self._names: TTLCache[str, str] = TTLCache(50_000, 12 * CACHE_SECONDS)
        self._is_bot: LRUCache[str, bool] = LRUCache(50_000)  # which never changes

    async def person(self, person: str, *, fresh: bool = False) -> Person:
        return await self._people.get(person, fresh)

    async def language(self, person: str) -> str:
        """Quick, and never fails: nothing should wait for its wording."""
        if not is_client(person):
            with suppress(Unavailable, TimeoutError):
                async with asyncio.timeout(LANGUAGE_SECONDS):
                    return (await self.person(person)).language
        return ENGLISH

    async def is_bot(self, user: str) -> bool:
        """Also true of a user whom Slack does not know."""
        if user not in self._is_bot and user != self._me.user:
            await self.person(user)
        return self._is_bot.get(user, True)

    def expect(self, person: str) -> None:
        """Prefetch the asker while their request is stored, since the turn needs them first."""
        if self._api.pacer.has_room("users.info", 0.5):
            self._people.start(person, fresh=False)

    async def preload(self, pages: int) -> list[Person]:
        """Everybody, so that no first request waits for its asker. Raises TooMany in a larger workspace."""
        roster = await self._list_everybody(self._me.team, pages, share=0.5)
        for person, profile in roster.items():
            self._people.put(person, profile.person)
        return [each.person for each in roster.values()]

    async def members(self, group: str, *, fresh: bool = False) -> frozenset[str]:
        return await self._groups.get(group, fresh)

    async def admins(self) -> frozenset[str] | None:
        return await self._admins.get(self._me.team, fresh=False)

    async def roster(self) -> dict[str, Profile] | None:
        """Everybody in the workspace by id, or None where Slack cannot list them."""
        return await self._rosters.get(self._me.team, fresh=False)

    async def profile(self, person: str) -> Profile | None:
        with suppress(Refused):
            return self._profile((await self._api.call("users.info", user=person, **_WITH_LOCALE))["user"])
        return None

    async def direct_channel(self, person: str) -> str:
        return await self._directs.get(person, fresh=False)

    async def names(self, people: Iterable[str]) -> dict[str, str]:
        """Leaves out the names that would mean waiting for the rate limit."""
        wanted = set(people) - {self._me.user}
        if unknown := sorted(person for person in wanted if person not in self._names)[:MAX_NAMES]:
            await asyncio.gather(*map(self._learn_name, unknown))
        return {person: name for person in wanted if (name := self._names.get(person))}

    async def _learn_name(self, person: str) -> None:
        with suppress(Skipped, Unavailable):
            await (self._name_group(person) if is_group(person) else self._fetch_person(person, share=0.7))

    async def _name_group(self, group: str) -> None:
        handles = {}
        with suppress(Refused):
            listed = (await self._api.call("usergroups.list", share=0.7))["usergroups"]
            handles = {each["id"]: f"@{each['handle']}" for each in listed if each.get("handle")}
        self._names[group] = handles.get(group, group)

    async def _fetch_person(self, person: str, share: float | None = None) -> Person:
        try:
            user = (await self._api.call("users.info", share=share, user=person, **_WITH_LOCALE))["user"]
        except Refused:
            return Person(person, person, active=False)
        found = self._read(person, user)
        self._names[person], self._is_bot[person] = found.name, bool(user.get("is_bot"))
        return found

    async def _fetch_group(self, group: str) -> frozenset[str]:
        try:
            return frozenset((await self._api.call("usergroups.users.list", usergroup=group))["users"])
        except Refused:
            return frozenset()

    async def _fetch_admins(self, team: str) -> frozenset[str] | None:
        admins: set[str] = set()
        cursor = None
        with suppress(Refused):
            for _ in range(MAX_PAGES):
                page = await self._api.call("users.list", team_id=team, limit=PEOPLE_A_PAGE, cursor=cursor)
                admins |= {user["id"] for user in page["members"] if self._read(user["id"], user).admin}
                if not (cursor := page.get("response_metadata", {}).get("next_cursor")):
                    return frozenset(admins)
        return None

    async def _fetch_roster(self, team: str) -> dict[str, Profile] | None:
        with suppress(Refused):
            return await self._list_everybody(team, ROSTER_PAGES)
        return None

    async def _list_everybody(self, team: str, pages: int, share: float | None = None) -> dict[str, Profile]:
        asked = {"team_id": team, "limit": ROSTER_PAGE, "share": share, **_WITH_LOCALE}
        users = await all_pages(self._api, "users.list", "members", pages=pages, **asked)
        roster = {user["id"]: self._profile(user) for user in users}
        for user in users:
            self._names[user["id"]] = roster[user["id"]].person.name
            self._is_bot[user["id"]] = bool(user.get("is_bot"))
        return roster

    def _profile(self, user: Json) -> Profile:
        profile = user.get("profile") or {}
        texts = (profile.get("real_name"), user.get("name"), profile.get("title"))
        return Profile(self._read(user["id"], user), *(storable(one_line(text or "", 80)) for text in texts))

    async def _open_direct(self, person: str) -> str:
        return str((await self._api.call("conversations.open", users=person))["channel"]["id"])

    def _read(self, person: str, user: Json) -> Person:
        profile = user.get("profile") or {}
        name = profile.get("display_name") or profile.get("real_name") or user.get("name") or person
        team = user.get("team_id") or self._me.team
        organisation = user.get("enterprise_user") or {}
        is_ours = self._me.team in (team, *organisation.get("teams", ())) or (
            self._me.enterprise is not None and organisation.get("enterprise_id") == self._me.enterprise
        )
        return Person(
            id=person,
            name=storable(one_line(name, 80)),
            team=team,
            zone=_zone(user.get("tz")),
            email=profile.get("email"),
            admin=is_ours and bool(user.get("is_admin") or user.get("is_owner")),
            guest=bool(user.get("is_restricted") or user.get("is_ultra_restricted")),
            external=not is_ours or bool(user.get("is_stranger")),
            active=not (user.get("deleted") or user.get("is_bot")),
            locale=user.get("locale") or "",
        )


def _zone(name: str | None) -> str:
    try:
        return ZoneInfo(name or "UTC").key
    except (ZoneInfoNotFoundError, ValueError):
        return "UTC"
