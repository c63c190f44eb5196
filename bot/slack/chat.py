"""Slack, as turns see it."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from decimal import Decimal
from functools import partial
from typing import Any

from bot.approvals.access import Person
from bot.slack import files
from bot.slack.api import Api, Identity, Json, Refused, Skipped, Unsure, messages_in
from bot.slack.audience import Audience
from bot.slack.directory import SlackDirectory
from bot.slack.markdown.pings import escape
from bot.slack.posts import Posts, has_posts_under
from bot.slack.reading import (
    PLAIN_SUBTYPES,
    attributed,
    author_of,
    mentioned_people,
    read_message,
    typed_words,
)
from bot.slack.reply.delivery import SlackReply
from bot.slack.reply.stream import IDLE, Status
from bot.slack.workspace.adapter import SlackWorkspace
from bot.slack.workspace.links import message_link
from bot.slack.workspace.search import ActionTokens
from bot.slack.workspace.viewer import Viewer
from bot.storage.database import Pool
from bot.storage.jobs import Job
from bot.turns.ports import Message, Unreadable
from bot.turns.store import ClaimedRequest, Request, Thread, has_replies
from graphs.runtime.workspace import Place
from graphs.text import one_line

_TICK = Decimal("0.000001")  # Slack's bounds are exclusive


@dataclass(frozen=True)
class SlackChat:
    """The Chat of bot/turns/ports.py."""

    api: Api
    me: Identity
    people: SlackDirectory
    pool: Pool
    audience: Audience
    action_tokens: ActionTokens = field(default_factory=ActionTokens)

    async def read(self, message: Mapping[str, Any]) -> Message:
        [said] = await self._read([dict(message)])
        return said

    def words(self, message: Mapping[str, Any]) -> str:
        return typed_words(message, {}, me=self.me.user)

    async def current(self, thread: Thread, root: str, ts: str) -> Message | None:
        around = {"after": str(Decimal(ts) - _TICK), "before": str(Decimal(ts) + _TICK)}
        try:
            found = await messages_in(self.api, thread.channel, root, share=None, **around)
        except (Refused, Unsure) as error:
            if isinstance(error, Refused) and error.error == "thread_not_found":
                return None
            raise Unreadable(f"Slack said {error}") from None
        return next(iter(await self._read([m for m in found if m.get("subtype") in PLAIN_SUBTYPES])), None)

    def link(self, thread: Thread) -> str:
        return message_link(self.me.url, thread.channel, thread.root or "")

    def may_quote(self, asker: Person, place: str) -> Callable[[str], Awaitable[bool]]:
        return partial(self.audience.for_one_run().may_quote, asker, place=place, unsure_raises=True)

    async def language(self, person: str) -> str:
        return await self.people.language(person)

    async def describe(self, place: str) -> Place:
        return await self.audience.describe(place)

    async def earlier(self, thread: Thread, before: str, *, needed: bool) -> list[Message]:
        share = None if needed else 0.5
        try:
            found = await messages_in(
                self.api, thread.channel, thread.root, after=thread.read_ts, before=before, share=share
            )
        except (Refused, Unsure, Skipped) as error:
            if not needed:
                return []
            raise Unreadable(f"Slack said {error}") from None
        # The model knows its own answers, unless the thread is new to it. Afresh, it must not have them.
        own = self.me.user if thread.read_ts or thread.afresh else None
        shown = [m for m in found if m.get("subtype") in PLAIN_SUBTYPES and (not own or m.get("user") != own)]
        return await self._read(shown)

    def reply(self, job: Job, thread: Thread, request: Request, known: Callable[[str], bool]) -> SlackReply:
        return SlackReply(Posts(self.api, self.me, job), self.people, thread, request, known)

    def workspace(self, claim: ClaimedRequest, asker: Person, known: Callable[[str], bool]) -> SlackWorkspace:
        viewer = Viewer(self.api, self.me, self.people, self.audience, asker, claim.thread)
        return SlackWorkspace(
            viewer, claim.request, Posts(self.api, self.me, claim.job), known, self.action_tokens
        )

    async def tell_in_private(self, thread: Thread, person: str, text: str, *, needed: bool = True) -> bool:
        # Slack shows no private notice in a thread that has no replies.
        is_seen = await has_posts_under(self.pool, thread) or await has_replies(self.pool, thread)
        root = thread.root if is_seen else None
        try:
            await self.post_ephemeral(thread.channel, root, person, text, share=None if needed else 0.5)
        except Skipped:
            return False
        return True

    async def post_ephemeral(
        self, channel: str, root: str | None, person: str, text: str, *, share: float | None = None
    ) -> None:
        where: Json = {"channel": channel, "thread_ts": root, "user": person}
        with suppress(Refused):
            await self.api.call("chat.postEphemeral", share=share, text=escape(text), **where)

    async def show_idle(self, thread: Thread) -> None:
        await Status(self.api, thread, None).show(IDLE)

    async def _read(self, messages: list[Json]) -> list[Message]:
        messages = [await attributed(message, self.people) for message in messages]
        authors = {author for message in messages if (author := author_of(message))}
        names = await self.people.names(authors.union(*map(mentioned_people, messages)))
        return [self._said(await files.completed(self.api, message), names) for message in messages]

    def _said(self, message: Json, names: Mapping[str, str]) -> Message:
        me, person = self.me.user, author_of(message)
        app = (message.get("bot_profile") or {}).get("name") or message.get("username") or "Slack"
        other = "You" if message.get("user") == me else f"{one_line(app, 80)} (app)"
        return Message(
            ts=message["ts"],
            author=names.get(person, person) if person else other,
            text=read_message(message, names, me=me),
            words=typed_words(message, names, me=me),
            by_person=person is not None,
            mentions_bot=f"<@{me}" in (message.get("text") or ""),
            people=[*sorted(mentioned_people(message) - {me}), *filter(None, [person])],
            quotes=bool(message.get("attachments")),
            attachments=files.attachments_of(self.api, message),
        )
