"""A workspace on loopback that speaks Slack's protocol to the unchanged bot, and is as strict as Slack.

    async with Workspace(Rules(transport="socket")) as workspace:
        ...  # start the bot with workspace.env()
        question = workspace.say(MIA, GENERAL, "@Sayso mail Max")
        card, *_ = await workspace.until(lambda: [m for m in workspace.answers(question) if m.buttons])
        await workspace.click(MIA, card, "Approve")

Who and where
    Sample people: MIA and MAX (members), ADA (admin), GUS (guest), OTTO (another organisation) and BOT.
    The user group APPROVERS holds Ada and Max. Channels: GENERAL, FINANCE (private), PARTNERS (the only one
    with Otto). `add(Person(...), Channel(...), Group(...))` adds or replaces; `dm(MIA)` and `dm(MIA, MAX)`
    are a DM and a group DM with the bot. `join(person, channel)` and `leave(person, channel)` change who is
    in one, the bot included.

What people do
    say(person, channel, text, thread=, files={name: bytes})    text as typed: "@Sayso", "#general", links
    post(channel, fields, thread=)                              a message in wire form: other bots, forwards
    With at=datetime, either adds a message of the past, of which the app hears nothing.
    react(person, message, emoji), link(message)
    edit(message, text), delete(message), press_stop(person, message), open_home(person)
    await click(person, message_or_view, label)                 keep `message.copy()` for a stale click
    await submit(person, {label or block id: value})            returns the form's errors; close_modal(person)

What they see
    thread(message), answers(message), status(message), notices(person), modal(person), home(person)
    Message and View: .text, .buttons, .labels. Message: .tasks, .streaming, .pings, .fetched, .files
    await until(predicate, thread=, within=)                    the predicate's first true value

What happened on the wire
    calls, calls_to(method): every Web API call with its outcome
    deliveries, deliveries_of(message): every event and click, with its attempts and ack latency
    connections, pongs: how many sockets are open, and how many pings were answered

What can go wrong
    `rules` (see Rules; change them at any time), fault(method, ...), redeliver(delivery), emit(event),
    time_out(message), await drop_sockets()

`save(path)` and `load(path)` keep people, channels, messages and files in a JSON file.
"""

import asyncio
import json
import re
import time
import uuid
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime
from itertools import chain
from pathlib import Path
from typing import Any, Self, TypeVar
from xml.sax.saxutils import escape

from aiohttp import web

from bot.playground.workspace.dispatcher import Delivery
from bot.playground.workspace.methods import METHODS, show_view
from bot.playground.workspace.model import Channel, File, Group, Message, Person, Store, ThreadKey, View
from bot.playground.workspace.protocol import APP_ID, BOT_USER_ID, TEAM_ID, Json, Rules, new_id, present
from bot.playground.workspace.reading import ADDRESS, Button
from bot.playground.workspace.service import Service
from bot.playground.workspace.web_api import Call, Fault, WebApi

T = TypeVar("T")
_TOKENIZED = re.compile(
    rf"(?P<mail>(?<![\w.+-])[\w.+-]{{1,64}}@[\w-]+(?:\.[\w-]+)+)|(?P<link>{ADDRESS.pattern})"
    r"|(?<!\w)(?P<name>[@#][\w-]+)",
    re.IGNORECASE,
)

BOT = Person(BOT_USER_ID, "Sayso", "Agent", is_bot=True)
MIA = Person("U0MIA", "Mia", "Sample member", "mia@example.com", "Europe/Berlin")
MAX = Person("U0MAX", "Max", "Sample member", "max@example.com", "America/New_York")
ADA = Person("U0ADA", "Ada", "Sample admin", "ada@example.com", "Europe/London", is_admin=True)
GUS = Person("U0GUS", "Gus", "Sample guest", "gus@example.net", "Asia/Tokyo", is_restricted=True)
OTTO = Person("U0OTTO", "Otto", "Sample from another organisation", team_id="T0PARTNER")

APPROVERS = Group("S0APPROVERS", "approvers", (ADA.id, MAX.id))

_STAFF = (BOT.id, MIA.id, MAX.id, ADA.id)
GENERAL = Channel("C0GENERAL", "general", (*_STAFF, GUS.id), topic="The whole team, and one guest")
FINANCE = Channel("C0FINANCE", "finance", _STAFF, kind="group", topic="A private channel")
PARTNERS = Channel(
    "C0PARTNERS", "partners", (*_STAFF, OTTO.id), topic="Shared with another organisation", is_shared=True
)


class Workspace(Service):
    """The service on loopback, with a Python API that acts as its people."""

    def __init__(self, rules: Rules | None = None) -> None:
        super().__init__(rules or Rules())
        self._api = WebApi(self)
        self.calls, self.deliveries = self._api.calls, self.dispatcher.deliveries
        self.add(BOT, MIA, MAX, ADA, GUS, OTTO, APPROVERS, GENERAL, FINANCE, PARTNERS)

    async def __aenter__(self) -> Self:
        self._runner = web.AppRunner(self._api.app(), access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=2048).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *exception: object) -> None:
        for fault in chain(*self._api.faults.values()):
            fault.release()
        await self.drop_sockets()
        await self._runner.cleanup()
        for timer in self.stream_timers.values():
            timer.cancel()
        await self.dispatcher.close()

    @property
    def connections(self) -> int:
        return len(self.dispatcher.sockets)

    @property
    def pongs(self) -> int:
        return self.dispatcher.pongs

    def env(self) -> dict[str, str]:
        """The settings that point the bot at this workspace."""
        env = {"SLACK_API_URL": f"{self.url}/api/", "SLACK_BOT_TOKEN": self._api.bot_token}
        if self.rules.transport == "socket":
            return env | {"SLACK_APP_TOKEN": self._api.app_token}
        return env | {"SLACK_SIGNING_SECRET": self.dispatcher.signing_secret}

    def add(self, *entries: Person | Group | Channel) -> None:
        self.store.add(*entries)

    def dm(self, *people: Person) -> Channel:
        return self.store.dm(*(person.id for person in people))

    def join(self, person: Person, channel: Channel) -> None:
        now = self.store.channels[channel.id]
        self.add(replace(now, members=tuple(dict.fromkeys((*now.members, person.id)))))

    def leave(self, person: Person, channel: Channel) -> None:
        now = self.store.channels[channel.id]
        self.add(replace(now, members=tuple(member for member in now.members if member != person.id)))

    async def until(
        self, predicate: Callable[[], T | None], *, thread: Message | None = None, within: float = 30
    ) -> T:
        """Wait for a true value. With `thread`, look only when that thread changes, which scales."""
        change = asyncio.Event()
        with self.store.watching(change.set, thread.key if thread else None):
            try:
                async with asyncio.timeout(within):
                    while not (value := predicate()):
                        await change.wait()
                        change.clear()
            except TimeoutError:
                raise TimeoutError(f"Still waiting after {within} s.\n{self._recent(thread)}") from None
        return value

    def _recent(self, thread: Message | None) -> str:
        messages = self.thread(thread) if thread else list(self.store.messages.values())
        refused = [f"{call.method}: {call.reply}" for call in self.calls if call.error]
        unacked = [delivery for delivery in self.deliveries if not delivery.acked]
        return "\n".join(str(line)[:400] for lines in (messages, refused, unacked) for line in lines[-8:])

    def thread(self, message: Message) -> list[Message]:
        """The whole thread that the message is in, root first."""
        return self.store.thread(message.key)

    def answers(self, message: Message) -> list[Message]:
        """What the bot has written in the message's thread since that message, finished or not."""
        return [each for each in self.thread(message) if each.from_bot and each.ts > message.ts]

    def status(self, thread: Message) -> str | None:
        return self.store.status(thread.key)

    def notices(self, person: Person) -> list[Message]:
        return list(self.store.notices[person.id])

    def modal(self, person: Person) -> View | None:
        return self.store.modals.get(person.id)

    def home(self, person: Person) -> View | None:
        return self.store.homes.get(person.id)

    def calls_to(self, method: str) -> list[Call]:
        return list(self._api.calls_by_method[method])

    def deliveries_of(self, message: Message) -> list[Delivery]:
        return list(self.announcements.get((message.channel, message.ts), ()))

    def fault(self, method: str, **how: Any) -> Fault:
        """Plant a fault in a method's next calls. `how` holds the fields of Fault."""
        if method not in METHODS:
            raise LookupError(f"The workspace has no method {method}.")
        self._api.faults[method].append(fault := Fault(**how))
        return fault

    def redeliver(self, delivery: Delivery) -> Delivery:
        """Send an event again under its old id, as a retry after an acknowledgement that was lost."""
        reason = "timeout" if self.rules.transport == "socket" else "http_timeout"
        again = Delivery(delivery.type, delivery.body, delivery.thread, failures=[reason])
        self.dispatcher.send(again)
        return again

    async def drop_sockets(self, reason: str | None = None) -> None:
        """Cut every socket, after a `disconnect` frame if there is a reason, such as "refresh_requested"."""
        await self.dispatcher.drop_sockets(reason)

    def save(self, path: Path) -> None:
        self.store.save(path)

    def load(self, path: Path) -> None:
        """Take over what `save` wrote, if the file is there. Streams that were open have timed out."""
        if path.exists():
            self.store.load(path)
        for message in self.store.messages.values():
            if message.streaming:
                self.time_out_after(message, 0)

    def say(
        self,
        person: Person,
        channel: Channel,
        text: str,
        thread: Message | None = None,
        files: Mapping[str, bytes] | None = None,
        at: datetime | None = None,
    ) -> Message:
        """Type `text` and send it. `thread` is any message of the thread to reply in."""
        if person.id not in self.store.channels[channel.id].members:
            raise LookupError(f"{person.name} is not in {channel.name or 'this conversation'}.")
        message = self._draft(channel, person.id, thread, at)
        message.raw_text, message.blocks = compose(self.store, text)
        message.files = [File(new_id("F"), name, person.id, data) for name, data in (files or {}).items()]
        message.extra = {"client_msg_id": str(uuid.uuid4())}
        return self._send(message, at)

    def post(
        self, channel: Channel, fields: Json, thread: Message | None = None, at: datetime | None = None
    ) -> Message:
        """Add a message from its wire fields, such as `user`, `bot_id`, `subtype`, `text`, `attachments`."""
        message = self._draft(channel, fields.get("user"), thread, at)
        message.raw_text, message.blocks = fields.get("text", ""), fields.get("blocks", [])
        placed = ("type", "user", "text", "blocks", "ts", "thread_ts", "event_ts", "channel", "channel_type")
        message.extra = {name: value for name, value in fields.items() if name not in placed}
        return self._send(message, at)

    def _draft(
        self, channel: Channel, user: str | None, thread: Message | None, at: datetime | None
    ) -> Message:
        if thread and (thread.channel != channel.id or thread.key not in self.store.messages):
            raise LookupError("That thread is not in this conversation.")
        thread_ts = thread.key[1] if thread else None
        ts = self.store.past_ts(channel.id, at) if at else self.store.next_ts()
        if thread_ts and ts < thread_ts:
            raise LookupError("A reply cannot be older than its thread.")
        return Message(channel=channel.id, ts=ts, user=user, thread_ts=thread_ts)

    def _send(self, message: Message, at: datetime | None) -> Message:
        if at:
            self.store.put(message)
        else:
            self.publish(message)
            self.commit()
        return message

    def react(self, person: Person, message: Message, emoji: str) -> Delivery | None:
        """The app hears it only if it subscribes, and is in the channel."""
        if (
            "reaction_added" not in self.rules.events
            or BOT.id not in self.store.channels[message.channel].members
        ):
            return None
        item = {"type": "message", "channel": message.channel, "ts": message.ts}
        event = {"type": "reaction_added", "user": person.id, "reaction": emoji, "item": item}
        return self.emit(event | present(item_user=message.user, event_ts=self.store.next_ts()), message.key)

    def edit(self, message: Message, text: str) -> None:
        previous = self.wire(message)
        message.raw_text, message.blocks = compose(self.store, text)
        message.extra["edited"] = {"user": message.user, "ts": self.store.next_ts()}
        self.revise(message, previous)

    def can_stop(self, thread: Message) -> bool:
        """Whether the thread shows the stop button."""
        return self.status(thread) == "processing" and "agent_session_stopped" in self.rules.events

    def press_stop(self, person: Person, thread: Message) -> Delivery:
        if not self.can_stop(thread):
            raise LookupError("Nothing is running in this thread, so it shows no stop button.")
        streams = [message for message in self.store.thread(thread.key) if message.streaming]
        for message in streams:
            self.end_stream(message, by_user=True)
        event = self._event("agent_session_stopped", person, thread.channel)
        event |= {"thread_ts": thread.key[1], "streaming_message_ts": [message.ts for message in streams]}
        return self.emit(event, thread.key)

    def open_home(self, person: Person, tab: str = "home") -> Delivery | None:
        """Open the app's "home" or "messages" tab. An app that does not subscribe hears nothing."""
        if "app_home_opened" not in self.rules.events:
            return None
        view = self.store.homes.get(person.id) if tab == "home" else None
        event = self._event("app_home_opened", person, self.dm(person).id)
        return self.emit(event | present(tab=tab, view=view and view.wire()))

    def _event(self, kind: str, person: Person, channel_id: str) -> Json:
        return {"type": kind, "user": person.id, "channel": channel_id, "event_ts": self.store.next_ts()}

    async def click(self, person: Person, on: Message | View, button: str | Button) -> Delivery:
        """Press a button, and wait until the app has acknowledged it or has failed to."""
        shown = [each for each in on.buttons if each.visible_to is None or person.id in each.visible_to]
        if not (pressed := next((each for each in shown if button in (each, each.label)), None)):
            raise LookupError(f"{person.name} sees no button {button!r} on {on!r}.")
        fields: Json = {"actions": [pressed.action | {"action_ts": self.store.next_ts()}]}
        if isinstance(on, View):
            fields |= {"container": {"type": "view", "view_id": on.id}, "view": on.wire()}
            return await self._interact("block_actions", person, fields)
        channel = self.store.channels[on.channel]
        if person.id not in channel.members or on.only_for not in (None, person.id):
            raise LookupError(f"{person.name} cannot see {on!r}.")
        container = {"type": "message", "channel_id": on.channel, "message_ts": on.ts}
        fields |= {
            "container": container | present(thread_ts=on.thread_ts) | {"is_ephemeral": bool(on.only_for)},
            "channel": {"id": channel.id, "name": channel.name or "directmessage"},
            "state": {"values": {}},
        }
        if not on.only_for:
            fields["message"] = self.wire(on)
        return await self._interact("block_actions", person, fields, on.key)

    async def submit(self, person: Person, values: Mapping[str, str] | None = None) -> dict[str, str]:
        """Send the open modal, with `values` by label or block id. Returns the errors by block id."""
        view = self.store.modals.get(person.id)
        if not view or "submit" not in view.fields:
            raise LookupError(f"{person.name} has no form open.")
        state, view.errors = _fill(view, dict(values or {}))
        if not view.errors:
            fields = {"view": view.wire() | {"state": {"values": state}}, "response_urls": []}
            delivery = await self._interact("view_submission", person, fields)
            if not delivery.acked:
                raise ConnectionError("The app did not acknowledge the form.")
            match delivery.response.get("response_action"):
                case "errors":
                    view.errors = delivery.response["errors"]
                case "update":
                    show_view(self, person.id, delivery.response["view"], "modal", view)
                case _ if self.store.modals.get(person.id) is view:
                    del self.store.modals[person.id]
        self.store.changed()
        return view.errors

    async def close_modal(self, person: Person) -> None:
        view = self.store.modals.pop(person.id, None)
        self.store.changed()
        if view and view.fields.get("notify_on_close"):
            await self._interact("view_closed", person, {"view": view.wire(), "is_cleared": False})

    async def _interact(
        self, kind: str, person: Person, fields: Json, thread: ThreadKey | None = None
    ) -> Delivery:
        trigger_id = new_id("trigger.")
        self.store.triggers[trigger_id] = person.id, time.monotonic()
        name = person.name.lower()
        payload = {
            "type": kind,
            "api_app_id": APP_ID,
            "team": {"id": TEAM_ID, "domain": "sample"},
            "enterprise": None,
            "is_enterprise_install": False,
            "user": {"id": person.id, "username": name, "name": name, "team_id": person.team_id},
            "trigger_id": trigger_id,
        }
        delivery = Delivery(kind, json.dumps(payload | fields), thread)
        await self.dispatcher.send(delivery)
        return delivery


def _fill(view: View, values: dict[str, str]) -> tuple[Json, dict[str, str]]:
    """The form's state, and the faults that Slack's client finds before it sends anything."""
    state, errors = {}, {}
    for block in (block for block in view.blocks if block["type"] == "input"):
        element, block_id = block["element"], block["block_id"]
        initial = element.get("initial_value") or element.get("initial_option", {}).get("value", "")
        value = values.pop(block_id, values.pop(block["label"]["text"], initial))
        if element["type"] == "static_select":
            chosen = next((o for o in element["options"] if value in (o["value"], o["text"]["text"])), None)
            entry, filled = {"selected_option": chosen}, bool(chosen)
        else:
            entry, filled = {"value": value or None}, bool(value.strip())
            least, most = element.get("min_length", 0), element.get("max_length", 3000)
            if value and not least <= len(value) <= most:
                errors[block_id] = f"Enter between {least} and {most} characters."
        if not filled and not block.get("optional"):
            errors[block_id] = "Please complete this required field."
        state[block_id] = {element["action_id"]: {"type": element["type"]} | entry}
    if values:
        raise LookupError(f"The form has no field {next(iter(values))!r}.")
    return state, errors


def compose(store: Store, typed: str) -> tuple[str, list[Json]]:
    """What Slack's client sends for what a person types: escaped text with tokens, and rich text."""
    pieces: list[tuple[str, Json]] = []
    position = 0
    for match in _TOKENIZED.finditer(typed):
        if token := _token(store, match):
            pieces += [_words(typed[position : match.start()]), token]
            position = match.end()
    pieces.append(_words(typed[position:]))
    section = {"type": "rich_text_section", "elements": [leaf for text, leaf in pieces if text]}
    blocks = [{"type": "rich_text", "block_id": new_id("b"), "elements": [section]}] if typed else []
    return "".join(text for text, _ in pieces), blocks


def _words(text: str) -> tuple[str, Json]:
    return escape(text), {"type": "text", "text": text}


def _token(store: Store, match: re.Match[str]) -> tuple[str, Json] | None:
    typed = match[0]
    if match["name"]:
        return _named(store, typed.lower())
    url = f"mailto:{typed}" if match["mail"] else typed if "://" in typed else f"http://{typed}"
    if url == typed:
        return f"<{escape(url)}>", {"type": "link", "url": url}
    return f"<{escape(url)}|{escape(typed)}>", {"type": "link", "url": url, "text": typed}


def _named(store: Store, name: str) -> tuple[str, Json] | None:
    if name in ("@here", "@channel", "@everyone"):
        return f"<!{name[1:]}>", {"type": "broadcast", "range": name[1:]}
    for person in store.people.values():
        if name == f"@{person.name.lower()}":
            return f"<@{person.id}>", {"type": "user", "user_id": person.id}
    for group in store.groups.values():
        if name == f"@{group.handle}":
            return f"<!subteam^{group.id}|{name}>", {"type": "usergroup", "usergroup_id": group.id}
    for channel in store.channels.values():
        if name == f"#{channel.name}":
            return f"<#{channel.id}|{channel.name}>", {"type": "channel", "channel_id": channel.id}
    return None
