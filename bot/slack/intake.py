"""Slack's events, on either transport, and whom each is for. Nothing is acknowledged before it is stored."""

import asyncio
import logging
import os
import re
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager

import structlog
from aiohttp import web
from slack_bolt.adapter.aiohttp import to_aiohttp_response, to_bolt_request
from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncAck, AsyncApp
from slack_bolt.authorization import AuthorizeResult
from slack_sdk.web.async_client import AsyncWebClient

from bot.errors import SetupError
from bot.slack.api import TIMEOUT, Api, Identity, Json, Refused, Unsure
from bot.slack.chat import SlackChat
from bot.slack.clicks import Clicks
from bot.slack.directory import SlackDirectory
from bot.slack.home import opened
from bot.slack.manifest import EVENTS_PATH
from bot.slack.reading import PLAIN_SUBTYPES, attributed, author_of, typed_words
from bot.slack.routines.triggers import Triggers
from bot.storage.database import Pool
from bot.turns.inbox import Address, Arrival, Inbox, Kind, Origin
from bot.turns.ports import Unavailable
from bot.turns.store import SLACK

log = structlog.get_logger()

ANY = re.compile("")
PING_SECONDS = 6  # a pong may take half of this; a closed socket is reopened within it
LOOKUP_SECONDS = 2  # of the three that Slack allows for an acknowledgement
_MENTION = re.compile(r"<(?:@(\w+)|!(subteam|here|channel|everyone))")
_COMMANDS: dict[str, Kind] = {"stop": "stop", "停止": "stop", "help": "help", "帮助": "help"}


class Intake:
    """Receives events, clicks and forms, over a socket or an HTTP route."""

    def __init__(
        self,
        chat: SlackChat,
        pool: Pool,
        inbox: Inbox,
        clicks: Clicks,
        triggers: Triggers,
        signing_secret: str | None,
        on_failure: Callable[[Exception], None],
    ) -> None:
        api, me = chat.api, chat.me
        self._api = api
        self._socket: AsyncSocketModeHandler | None = None

        # Left to itself Bolt would ask Slack at the first event, and drop that event if the call failed.
        async def authorize() -> AuthorizeResult:
            return AuthorizeResult(
                enterprise_id=me.enterprise, team_id=me.team, bot_user_id=me.user, bot_id=me.bot
            )

        with _unset("SLACK_BOT_TOKEN", "SLACK_CLIENT_ID"):  # either would make Bolt authorize in its own way
            self._app = AsyncApp(
                name="sayso",  # or Bolt reads the whole stack's source to find one
                logger=logging.getLogger("slack_bolt"),
                authorize=authorize,
                # Used only to open sockets. It has its own session, or its timeout would be ignored.
                client=AsyncWebClient(base_url=api.client.base_url, timeout=TIMEOUT),
                signing_secret=signing_secret or "",
                request_verification_enabled=bool(signing_secret),
                process_before_response=True,
            )

        @self._app.event(ANY)
        async def on_event(event: Json) -> None:
            if event["type"] == "app_home_opened":
                await opened(pool, event)
                return
            chat.action_tokens.note(event)
            # After a timeout the look-up goes on, so Slack's retry finds the answer cached.
            async with asyncio.timeout(LOOKUP_SECONDS):
                edit = await edit_of(event, me, chat.people)
                arrival = await arrival_of(event, me, chat.people)
            if edit:
                await inbox.accept(edit)
            if arrival:
                if arrival.origin.person and (arrival.address, arrival.kind) == ("bot", "message"):
                    chat.people.expect(arrival.origin.person)
                await inbox.accept(arrival)
            await triggers.note(event)

        @self._app.action(ANY)
        async def on_click(ack: AsyncAck, body: Json) -> None:
            await clicks.pressed(body)
            await ack()

        @self._app.view(ANY)
        async def on_form(ack: AsyncAck, body: Json) -> None:
            await ack(**await clicks.submitted(body))

        @self._app.error
        async def on_error(error: Exception) -> None:  # the status stays 500, so Slack sends the event again
            log.error("intake.failed", exc_info=error)
            on_failure(error)

    def route(self) -> web.RouteDef:
        async def handle(request: web.Request) -> web.Response:
            return await to_aiohttp_response(await self._app.async_dispatch(await to_bolt_request(request)))

        return web.post(EVENTS_PATH, handle)

    @asynccontextmanager
    async def socket(self, app_token: str) -> AsyncIterator[None]:
        url = await socket_url(self._api, app_token)
        self._socket = AsyncSocketModeHandler(self._app, app_token, ping_interval=PING_SECONDS)
        forgetting = asyncio.create_task(_expire_socket_urls(self._socket))
        try:
            self._socket.client.wss_uri = url
            await self._socket.connect_async()  # type: ignore[no-untyped-call]
            yield
        finally:
            forgetting.cancel()
            await self._socket.close_async()  # type: ignore[no-untyped-call]

    async def is_listening(self) -> bool:
        return self._socket is None or await self._socket.client.is_connected()


async def _expire_socket_urls(socket: AsyncSocketModeHandler) -> None:
    """A socket URL soon expires, and Slack's client would keep retrying a stale one."""
    while True:
        await asyncio.sleep(PING_SECONDS)
        socket.client.wss_uri = None


async def socket_url(api: Api, app_token: str) -> str:
    """Fetched here, because Slack's client would retry a wrong token for ever."""
    try:
        return str((await api.call("apps.connections.open", token=app_token))["url"])
    except Unsure as error:
        raise SetupError(f"Slack could not be reached ({error}). Check the network.") from None
    except (Refused, Unavailable) as error:
        raise SetupError(
            f"Slack refused SLACK_APP_TOKEN ({error}). Turn Socket Mode on, and "
            "generate an App-Level Token with the scope connections:write on the Basic Information page."
        ) from None


@contextmanager
def _unset(*names: str) -> Iterator[None]:
    hidden = {name: os.environ.pop(name) for name in names if name in os.environ}
    try:
        yield
    finally:
        os.environ.update(hidden)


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
    # "No wait, to @Max" may correct a request. What opens with a mention is for that person alone.
    may_correct = person and not _MENTION.match((message.get("text") or "").lstrip())
    return arrival(root, ts, person, "message", "others", message if may_correct else {})


async def edit_of(event: Json, me: Identity, people: SlackDirectory) -> Arrival | None:
    """An edit or a deletion. Slack also announces link previews and reply counts as changes."""
    before, now = event.get("previous_message") or {}, event.get("message")
    if event.get("subtype") not in ("message_changed", "message_deleted") or before.get("user") == me.user:
        return None
    if now and now.get("subtype") == "tombstone":
        now = None
    if now and all(now.get(field) == before.get(field) for field in ("text", "blocks", "files")):
        return None
    ts = event.get("deleted_ts") or event["message"]["ts"]
    origin = Origin(SLACK, event["ts"], None, event["channel"], before.get("thread_ts") or ts)
    edit = {"at": event["ts"], "now": now and await attributed(now, people)}
    return Arrival(origin, edit, ts, "edited", "others")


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
