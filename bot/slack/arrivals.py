"""Which of Slack's events matter, and whom a message is for."""

import re

from bot.slack.api import Identity, Json
from bot.slack.directory import SlackDirectory
from bot.slack.reading import typed_words
from bot.turns.inbox import Address, Arrival, Kind, Origin
from bot.turns.store import SLACK

PLAIN_SUBTYPES = (None, "bot_message", "file_share", "me_message", "thread_broadcast")

_SLACK_ITSELF = ("USLACK", "USLACKBOT")
_BY_PERSON = "sayso_by_person"  # our own field, stored with the message
_MENTION = re.compile(r"<(?:@(\w+)|!(subteam|here|channel|everyone))")
_COMMANDS: dict[str, Kind] = {"stop": "stop", "停止": "stop", "help": "help", "帮助": "help"}


async def attributed(message: Json, people: SlackDirectory) -> Json:
    """Marks what a person posted through an app. It has `user` and `bot_id`, just as a bot's message has."""
    marked = message | {_BY_PERSON: True}
    user = None if author_of(message) else author_of(marked)
    return marked if user and not await people.is_bot(user) else message


def author_of(message: Json) -> str | None:
    """None for a bot. The message must have been through `attributed`."""
    is_bot = message.get("bot_id") and not message.get(_BY_PERSON)
    is_system = message.get("subtype") == "bot_message" or message.get("user") in _SLACK_ITSELF
    return None if is_bot or is_system else message.get("user")


async def arrival_of(event: Json, me: Identity, people: SlackDirectory) -> Arrival | None:
    def arrival(
        root: str, ts: str, person: str | None, kind: Kind, address: Address, message: Json
    ) -> Arrival:
        origin = Origin(SLACK, f"{channel}:{root}:{ts}", person, channel, root, direct)
        return Arrival(origin, message, ts, kind, address)

    channel = event.get("channel") or ""
    direct = event.get("channel_type") == "im" or channel.startswith("D")
    if event["type"] == "agent_session_stopped":
        return arrival(event["thread_ts"], event["event_ts"], event["user"], "stop", "bot", {})
    if event["type"] not in ("message", "app_mention"):
        return None
    if root := _deleted_root(event):
        return arrival(root, event["ts"], "", "deleted", "bot", {})
    message = _newly_addressed(event, me) if event.get("subtype") == "message_changed" else event
    if not message or message.get("subtype") not in PLAIN_SUBTYPES or message.get("user") == me.user:
        return None
    ts, mentioned = message["ts"], _mentioned(message)
    root = message.get("thread_ts") or ts
    is_addressed = direct or me.user in mentioned or event["type"] == "app_mention"
    if root == ts and not is_addressed:
        return None
    person = author_of(message := await attributed(message, people))
    if person and is_addressed:
        return arrival(root, ts, person, _kind(message, me), "bot", message)
    if root == ts:
        return None
    if person and not mentioned:
        return arrival(root, ts, person, _kind(message, me), "open", message)
    return arrival(root, ts, person, "message", "others", {})


def _mentioned(message: Json) -> set[str]:
    return {person or crowd for person, crowd in _MENTION.findall(message.get("text") or "")}


def _deleted_root(event: Json) -> str | None:
    if event.get("subtype") == "message_deleted":
        ts = str(event["deleted_ts"])
        return ts if (event.get("previous_message") or {}).get("thread_ts", ts) == ts else None
    changed = event.get("message") or {}
    return changed["ts"] if changed.get("subtype") == "tombstone" else None


def _newly_addressed(event: Json, me: Identity) -> Json | None:
    """A message to which an edit added our mention. In a group DM no other event says so."""
    now, before = event.get("message") or {}, event.get("previous_message") or {}
    return now if now.get("edited") and me.user in _mentioned(now) - _mentioned(before) else None


def _kind(message: Json, me: Identity) -> Kind:
    if message.get("files") or message.get("attachments") or len(message.get("text") or "") > 100:
        return "message"
    words = typed_words(message, {}, me=me.user).strip(" .!?。！？*_`").lower()
    is_bare_greeting = not words and message.get("thread_ts", message["ts"]) == message["ts"]
    return "help" if is_bare_greeting else _COMMANDS.get(words, "message")
