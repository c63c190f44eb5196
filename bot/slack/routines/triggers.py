"""The events that set routines off: an app's message, and a reaction."""

from contextlib import suppress
from dataclasses import dataclass

from bot.approvals.access import Access
from bot.routines import store
from bot.routines.firing import Firing
from bot.slack.api import Json, Refused
from bot.slack.chat import SlackChat
from bot.slack.reading import PLAIN_SUBTYPES, attributed, author_of
from bot.storage.jobs import Job, enqueue
from graphs.catalogue import speaking

REACTION = "reaction"  # the job that looks up the message, which the event does not hold


@dataclass(frozen=True)
class Triggers:
    """Sees every event before it is acknowledged."""

    chat: SlackChat
    access: Access
    firing: Firing

    async def note(self, event: Json) -> None:
        if event["type"] == "reaction_added":
            await self._note_reaction(event)
        elif event["type"] == "message" and event.get("bot_id") and event.get("subtype") in PLAIN_SUBTYPES:
            await self._note_message(event)

    async def _note_message(self, message: Json) -> None:
        me, ts = self.chat.me, message["ts"]
        # A run answers in the thread, so an app that answers it there in turn starts nothing.
        if (
            message.get("thread_ts", ts) != ts
            or message.get("user") == me.user
            or message["bot_id"] == me.bot
        ):
            return
        app = message.get("app_id") or (message.get("bot_profile") or {}).get("app_id")
        ids = list(filter(None, [message["bot_id"], app, message.get("user")]))
        found = await store.watching(self.firing.pool, message["channel"], apps=ids, reaction=None)
        routines = [each for each in found if not self.firing.is_swamped(each)]
        if routines and not author_of(await attributed(message, self.chat.people)):  # or a person posted it
            for routine in routines:
                await self.firing.set_off(routine.id, f"{message['channel']}:{ts}", ts, message=message)

    async def _note_reaction(self, event: Json) -> None:
        item, emoji, pool = event.get("item") or {}, event["reaction"].partition("::")[0], self.firing.pool
        if item.get("type") != "message":
            return
        found = await store.watching(pool, item["channel"], apps=[], reaction=emoji)
        if not all(map(self.firing.is_swamped, found)):
            await enqueue(pool, REACTION, f"{item['channel']} {item['ts']} {event['user']} {emoji}")

    async def follow_reaction(self, job: Job) -> None:
        """One run for a message, however many people add the emoji."""
        channel, ts, user, emoji = job.subject.split(" ", 3)
        person = await self.access.person(user, fresh=True)
        if not person.active or not (message := await self._message(channel, ts)):
            return
        root = message.get("thread_ts") or ts
        if barred := self.access.refusal_to_use(person):
            with speaking(await self.chat.language(user)):
                await self.chat.post_ephemeral(channel, message.get("thread_ts"), user, str(barred))
            return
        for routine in await store.watching(job.pool, channel, apps=[], reaction=emoji):
            await self.firing.set_off(
                routine.id, f"{channel}:{ts}", root, message=message, reacted=person.name
            )

    async def _message(self, channel: str, ts: str) -> Json | None:
        with suppress(Refused):  # it has been deleted
            only: Json = {"ts": ts, "oldest": ts, "latest": ts, "inclusive": 1}
            page = await self.chat.api.call("conversations.replies", channel=channel, **only)
            return next(
                (m for m in page["messages"] if m["ts"] == ts and m.get("subtype") != "tombstone"), None
            )
        return None
