"""What routines ask Slack. Hundreds may be due together, and must leave its rate limits to people."""

from contextlib import suppress

from bot.approvals.access import Person
from bot.slack.api import PAGE, Json, Refused
from bot.slack.chat import SlackChat
from bot.slack.directory import Cache
from graphs.text import one_line, storable

SHARE = 0.5  # of a method's budget. Past it, answers of up to five minutes ago will do
MOST_SHARE = 0.7


class SlackLookups:
    """The Lookups of bot/routines/ports.py. An old answer can let a run go ahead, but never pause it."""

    def __init__(self, chat: SlackChat) -> None:
        self._chat, self._pacer = chat, chat.api.pacer
        self._members = Cache(self._fetch_members)

    async def owner(self, person: str) -> Person:
        if not self._pacer.has_room("users.info", SHARE):
            listed = (await self._chat.people.roster() or {}).get(person)
            if listed and listed.person.active and not (listed.person.guest or listed.person.external):
                return listed.person
            await self._pacer.wait_for_room("users.info", MOST_SHARE)
        return await self._chat.people.person(person, fresh=True)

    async def is_member(self, person: str, channel: str) -> bool | None:
        try:
            is_short = not self._pacer.has_room("conversations.members", SHARE)
            if is_short and person in await self._members.get(channel, fresh=False):
                return True
            return person in await self._members.get(channel, fresh=True)
        except Refused:
            return None

    async def _fetch_members(self, channel: str) -> frozenset[str]:
        await self._pacer.wait_for_room("conversations.members", MOST_SHARE)
        return await self._chat.audience.members(channel)

    async def apps(self, channel: str, name: str) -> dict[str, str]:
        chat, found = self._chat, {}
        with suppress(Refused):
            latest = await chat.api.call("conversations.history", channel=channel, limit=PAGE)
            posts = (m for m in latest["messages"] if m.get("bot_id") not in (None, chat.me.bot))
            found = {message["bot_id"]: _app_name(message) for message in posts}
        if name.casefold() in {text.casefold() for pair in found.items() for text in pair}:
            return found
        for user, profile in (await chat.people.roster() or {}).items():
            names = (profile.person.name.casefold(), profile.real_name.casefold(), profile.handle.casefold())
            if name.casefold() in names and user != chat.me.user and await chat.people.is_bot(user):
                found[user] = name
        return found


def _app_name(message: Json) -> str:
    name = (message.get("bot_profile") or {}).get("name") or message.get("username") or message["bot_id"]
    return storable(one_line(name, 80))
