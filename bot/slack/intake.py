"""The Bolt app, on either transport. Nothing is acknowledged before it is stored."""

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
from bot.slack.api import TIMEOUT, Api, Json, Refused, Unsure
from bot.slack.arrivals import arrival_of
from bot.slack.chat import SlackChat
from bot.slack.clicks import Clicks
from bot.slack.home import opened
from bot.slack.manifest import EVENTS_PATH
from bot.storage.database import Pool
from bot.turns.inbox import Inbox
from bot.turns.ports import Unavailable

log = structlog.get_logger()

ANY = re.compile("")
PING_SECONDS = 6  # a pong may take half of this; a closed socket is reopened within it
LOOKUP_SECONDS = 2  # of the three that Slack allows for an acknowledgement


class Intake:
    """Receives events, clicks and forms, over a socket or an HTTP route."""

    def __init__(
        self,
        chat: SlackChat,
        pool: Pool,
        inbox: Inbox,
        clicks: Clicks,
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
            # After a timeout the look-up goes on, so Slack's retry finds the answer cached.
            async with asyncio.timeout(LOOKUP_SECONDS):
                arrival = await arrival_of(event, me, chat.people)
            if arrival:
                if arrival.origin.person and (arrival.address, arrival.kind) == ("bot", "message"):
                    chat.people.expect(arrival.origin.person)
                await inbox.accept(arrival)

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
