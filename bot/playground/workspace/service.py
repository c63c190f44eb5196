"""The core of the workspace: it changes messages and tells the app, whoever made the change."""

import asyncio
import secrets
import time
from collections import defaultdict
from collections.abc import Callable
from urllib.parse import quote

from bot.playground.workspace import reading
from bot.playground.workspace.dispatcher import Delivery, Dispatcher
from bot.playground.workspace.model import ActionToken, Channel, File, Message, Person, Store
from bot.playground.workspace.protocol import BOT_FIELDS, BOT_USER_ID, TEAM_ID, Json, Refused, Rules, present


class Service:
    """Slack's side of the workspace. Its look-ups see what the app may, and refuse with Slack's errors."""

    def __init__(self, rules: Rules) -> None:
        self.url = ""  # known once the server listens
        self.rules = rules
        self.store = Store()
        self.dispatcher = Dispatcher(self.store, rules)
        self.emit = self.dispatcher.emit
        self.announcements: defaultdict[tuple[str, str], list[Delivery]] = defaultdict(list)
        self.stream_timers: dict[Message, asyncio.TimerHandle] = {}
        self.commit: Callable[[], None] = lambda: None  # runs before the app learns of a lasting change

    def require_scope(self, scope: str) -> None:
        if scope not in self.rules.scopes:
            raise Refused("missing_scope", needed=scope, provided=",".join(sorted(self.rules.scopes)))

    def find_person(self, user_id: str) -> Person:
        if user_id not in self.store.people:
            raise Refused("user_not_found")
        return self.store.people[user_id]

    def visible_channel(self, channel_id: str) -> Channel:
        channel = self.store.channels.get(channel_id)
        if not channel or (channel.kind != "channel" and BOT_USER_ID not in channel.members):
            raise Refused("channel_not_found")
        return channel

    def joined_channel(self, channel_id: str) -> Channel:
        channel = self.visible_channel(channel_id)
        if BOT_USER_ID not in channel.members:
            raise Refused("not_in_channel")
        return channel

    def writable_channel(self, channel_id: str) -> Channel:
        channel = self.joined_channel(channel_id)
        if channel.is_archived:
            raise Refused("is_archived")
        return channel

    def find_message(self, channel_id: str, ts: str, error: str = "message_not_found") -> Message:
        if not (message := self.store.messages.get((self.joined_channel(channel_id).id, ts))):
            raise Refused(error)
        return message

    def own_message(self, args: Json, error: str) -> Message:
        message = self.find_message(self.writable_channel(args["channel"]).id, args["ts"])
        if not message.from_bot:
            raise Refused(error)
        return message

    def draft(self, channel: Channel, args: Json) -> Message:
        """An empty message from the bot. If its thread's root is gone, it lands in the channel itself."""
        parent = self.store.messages.get((channel.id, args.get("thread_ts", "")))
        thread_ts = parent.key[1] if parent else None
        return Message(channel=channel.id, ts=self.store.next_ts(), user=BOT_USER_ID, thread_ts=thread_ts)

    def link(self, message: Message) -> str:
        """The address that "Copy link" gives."""
        query = f"?thread_ts={message.thread_ts}&cid={message.channel}" if message.thread_ts else ""
        return f"{self.url}/archives/{message.channel}/p{message.ts.replace('.', '')}{query}"

    def file_wire(self, file: File) -> Json:
        url = f"{self.url}/files/{file.id}/{quote(file.name, safe='')}"
        return {
            "id": file.id,
            "name": file.name,
            "title": file.title or file.name,
            "user": file.user,
            "mimetype": file.mimetype,
            "filetype": file.name.rpartition(".")[2].lower(),
            "size": len(file.content),
            "mode": "hosted",
            "is_external": False,
            "file_access": "visible",
            **file.extra,
            "url_private": url,
            "url_private_download": url,
            "permalink": url,
        }

    def wire(self, message: Message, *, with_metadata: bool = True) -> Json:
        author = self.store.people.get(message.user or "")
        team = author.team_id if author else TEAM_ID
        replies = {} if message.thread_ts else self.store.replies.get(message.key, {})
        fields = present(
            user=message.user,
            blocks=message.blocks,
            metadata=with_metadata and message.metadata,
            thread_ts=message.ts if replies else message.thread_ts,
            reply_count=len(replies),
            latest_reply=next(reversed(replies), None),
            files=[
                self.file_wire(file) if team == TEAM_ID else {"id": file.id, "file_access": "check_file_info"}
                for file in message.files
            ],
        )
        if self.store.channels[message.channel].is_shared:
            fields |= {"user_team": team, "source_team": team}
        if message.from_bot:
            fields |= BOT_FIELDS
        basics = {"type": "message", "ts": message.ts, "text": message.raw_text, "team": team}
        return basics | fields | message.extra

    def _announce(self, message: Message, event: Json, *, may_mention: bool) -> None:
        channel = self.store.channels[message.channel]
        if BOT_USER_ID not in channel.members:
            return
        place = {"channel": channel.id, "event_ts": event["ts"]}
        events = []
        if f"message.{channel.family}" in self.rules.events:
            events.append(event | place | {"type": "message", "channel_type": channel.kind})
        mentions = may_mention and not message.from_bot and f"<@{BOT_USER_ID}>" in message.raw_text
        if mentions and channel.kind in ("channel", "group") and "app_mention" in self.rules.events:
            # Slack promises no order between the twins, so each comes first about half of the time.
            twin = self.wire(message) | place | {"type": "app_mention"}
            events.insert(len(self.announcements) % 2, twin)
        if (mentions or channel.kind == "im") and not message.from_bot:
            self._add_action_token(message, events)
        self.announcements[channel.id, message.ts] += [self.emit(each, message.key) for each in events]

    def _add_action_token(self, message: Message, events: list[Json]) -> None:
        if message.user not in self.store.people:
            return
        token = f"{int(time.time())}.{secrets.token_hex(12)}"
        self.store.action_tokens[token] = ActionToken(message.user, message.channel, time.monotonic())
        for event in events:
            if event["type"] in self.rules.action_token_events and not event.get("hidden"):
                event["action_token"] = token

    def publish(self, message: Message) -> Message:
        self.store.put(message)
        subtype = present(subtype=message.files and "file_share")
        self._announce(message, subtype | self.wire(message), may_mention=True)
        return message

    def revise(self, message: Message, previous: Json) -> None:
        """Announce a change that was made to the message in place."""
        event = {"subtype": "message_changed", "hidden": True, "ts": self.store.next_ts()}
        event |= {"message": self.wire(message), "previous_message": previous}
        self._announce(message, event, may_mention=True)
        self.store.changed(message.key)

    def delete(self, message: Message) -> None:
        previous = self.wire(message)
        if timer := self.stream_timers.pop(message, None):
            timer.cancel()
        if not message.thread_ts and self.store.replies.get(message.key):
            message.user, message.raw_text = "USLACKBOT", "This message was deleted."
            message.blocks, message.files, message.extra = [], [], {"subtype": "tombstone", "hidden": True}
            self.revise(message, previous)
            return
        self.store.remove(message)
        event = {"subtype": "message_deleted", "hidden": True, "ts": self.store.next_ts()}
        event |= {"deleted_ts": message.ts, "previous_message": previous}
        self._announce(message, event, may_mention=False)

    def end_stream(self, message: Message, *, by_user: bool = False) -> None:
        assert message.stream
        previous = self.wire(message)
        if timer := self.stream_timers.pop(message, None):
            timer.cancel()
        message.stream.state = "stopped_by_user" if by_user else "ended"
        for card in reading.task_cards(message.blocks):
            if card["status"] in ("pending", "in_progress"):  # Slack draws both as failed
                card["status"] = "error"
        self.revise(message, previous)

    def time_out(self, message: Message) -> None:
        """End a stream now, as its five minutes would."""
        self.end_stream(message)
        self.store.set_status(message.key, "active")

    def time_out_after(self, message: Message, seconds: float) -> None:
        self.stream_timers[message] = asyncio.get_running_loop().call_later(seconds, self.time_out, message)
