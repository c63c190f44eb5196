"""Carries events and clicks to the app, over Socket Mode or signed HTTP, and retries as Slack does."""

import asyncio
import itertools
import json
import secrets
import time
import uuid
from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import urlencode

import aiohttp
from aiohttp import web
from slack_sdk.signature import SignatureVerifier

from bot.playground.workspace.model import Store, ThreadKey
from bot.playground.workspace.protocol import APP_ID, BOT_USER_ID, TEAM_ID, Json, Rules, new_id

MAX_CONNECTIONS = 10
_AUTHORIZATION = {
    "enterprise_id": None,
    "team_id": TEAM_ID,
    "user_id": BOT_USER_ID,
    "is_bot": True,
    "is_enterprise_install": False,
}


@dataclass(eq=False)
class Delivery:
    """One event or click, with the record of its attempts."""

    type: str  # "message", "app_mention", "block_actions" and so on
    body: str = field(repr=False)
    thread: ThreadKey | None = field(default=None, repr=False)
    attempts: int = 0
    failures: list[str] = field(default_factory=list)
    ack_latency: float | None = None  # of the attempt that was acknowledged
    response: Json = field(default_factory=dict)
    done: bool = False  # acknowledged, or given up

    @property
    def acked(self) -> bool:
        return self.ack_latency is not None

    @property
    def is_event(self) -> bool:
        return self.type not in ("block_actions", "view_submission", "view_closed")


class _Undelivered(Exception):
    def __init__(self, reason: str, *, final: bool = False) -> None:
        self.reason, self.final = reason, final


class Dispatcher:
    """Holds the app's sockets, and sends each delivery until it is acknowledged."""

    def __init__(self, store: Store, rules: Rules) -> None:
        self.signing_secret = secrets.token_hex(16)
        self.deliveries: list[Delivery] = []
        self.sockets: dict[web.WebSocketResponse, web.Request] = {}
        self.pongs = 0
        self._store, self._rules = store, rules
        self._tickets: set[str] = set()
        self._acks: dict[str, asyncio.Future[Json]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._last_held: asyncio.Task[None] | None = None
        self._round_robin = itertools.count()
        self._http: aiohttp.ClientSession | None = None

    def emit(self, event: Json, thread: ThreadKey | None = None) -> Delivery:
        """Deliver any event, such as a recorded one."""
        channel = self._store.channels.get(event.get("channel", ""))
        envelope = {
            "type": "event_callback",
            "team_id": event.get("user_team", TEAM_ID),  # in a shared channel, it can be the sender's
            "context_team_id": TEAM_ID,
            "api_app_id": APP_ID,
            "event": event,
            "event_id": new_id("Ev"),
            "event_time": int(time.time()),
            "authorizations": [_AUTHORIZATION],
            "is_ext_shared_channel": bool(channel and channel.is_shared),
        }
        delivery = Delivery(event["type"], json.dumps(envelope), thread)
        self.send(delivery)
        return delivery

    def send(self, delivery: Delivery) -> asyncio.Task[None]:
        self.deliveries.append(delivery)
        ahead = self._last_held if self._last_held and not self._last_held.done() else None
        if self._rules.holds_events and delivery.is_event and (ahead or not self.sockets):
            self._last_held = self._spawn(self._deliver_held(delivery, ahead))
            return self._last_held
        return self._spawn(self._deliver(delivery))

    async def _deliver_held(self, delivery: Delivery, ahead: asyncio.Task[None] | None) -> None:
        """One at a time, because the app handles events side by side."""
        if ahead:
            await asyncio.wait([ahead])
        change = asyncio.Event()
        with self._store.watching(change.set):
            while not self.sockets:
                await change.wait()
                change.clear()
        await self._deliver(delivery)

    def _spawn(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _deliver(self, delivery: Delivery) -> None:
        attempt = self._over_socket if self._rules.transport == "socket" else self._over_http
        delays = iter(self._rules.retry_delays if delivery.is_event else ())
        while True:
            started, delay = time.monotonic(), None
            delivery.attempts += 1
            try:
                delivery.response = await attempt(delivery)
                delivery.ack_latency = time.monotonic() - started
            except _Undelivered as failure:
                delivery.failures.append(failure.reason)
                delay = None if failure.final else next(delays, None)
            delivery.done = delay is None
            self._store.changed(delivery.thread)
            if delay is None:
                return
            await asyncio.sleep(delay)

    async def _over_socket(self, delivery: Delivery) -> Json:
        if not self.sockets:
            raise _Undelivered("no_connection")
        socket = list(self.sockets)[next(self._round_robin) % len(self.sockets)]
        envelope_id = str(uuid.uuid4())
        envelope: Json = {
            "envelope_id": envelope_id,
            "type": "events_api" if delivery.is_event else "interactive",
            "accepts_response_payload": delivery.type == "view_submission",
            "payload": json.loads(delivery.body),
        }
        if delivery.is_event:
            envelope["retry_attempt"] = len(delivery.failures)
            envelope["retry_reason"] = "timeout" if delivery.failures else ""
        ack: asyncio.Future[Json] = asyncio.get_running_loop().create_future()
        self._acks[envelope_id] = ack
        try:
            async with asyncio.timeout(self._rules.ack_timeout):
                await socket.send_json(envelope)
                return await ack
        except (TimeoutError, ConnectionError):
            raise _Undelivered("timeout") from None
        finally:
            del self._acks[envelope_id]

    async def _over_http(self, delivery: Delivery) -> Json:
        if not (urls := self._rules.request_urls):
            raise _Undelivered("connection_failed")
        body = delivery.body if delivery.is_event else urlencode({"payload": delivery.body})
        now = str(int(time.time()))
        signature = SignatureVerifier(self.signing_secret).generate_signature(timestamp=now, body=body)
        headers = {
            "content-type": "application/json" if delivery.is_event else "application/x-www-form-urlencoded",
            "x-slack-request-timestamp": now,
            "x-slack-signature": str(signature),
        }
        if delivery.failures:
            headers["x-slack-retry-num"] = str(len(delivery.failures))
            headers["x-slack-retry-reason"] = delivery.failures[-1]
        self._http = self._http or aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
        request = self._http.post(urls[next(self._round_robin) % len(urls)], data=body, headers=headers)
        try:
            async with asyncio.timeout(self._rules.ack_timeout), request as response:
                if not 200 <= response.status < 300:
                    raise _Undelivered("http_error", final=response.headers.get("x-slack-no-retry") == "1")
                answer = await response.read()
        except TimeoutError:
            raise _Undelivered("http_timeout") from None
        except aiohttp.ClientError:
            raise _Undelivered("connection_failed") from None
        return json.loads(answer) if answer.startswith(b"{") else {}

    def ticket(self) -> str:
        """A one-time token for opening a socket."""
        ticket = secrets.token_hex(16)
        self._tickets.add(ticket)
        return ticket

    async def accept(self, request: web.Request) -> web.WebSocketResponse:
        ticket = request.query.get("ticket", "")
        if ticket not in self._tickets or len(self.sockets) >= MAX_CONNECTIONS:
            raise web.HTTPForbidden
        self._tickets.remove(ticket)
        socket = web.WebSocketResponse(compress=False, autoping=False)
        await socket.prepare(request)
        hello = {"type": "hello", "connection_info": {"app_id": APP_ID}}
        try:
            with suppress(ConnectionError):
                await socket.send_json(hello | {"num_connections": len(self.sockets) + 1})
                self.sockets[socket] = request
                self._store.changed()
                async for frame in socket:
                    if frame.type is web.WSMsgType.PING:
                        self._spawn(self._pong(socket, frame.data))
                    answer = frame.json() if frame.type is web.WSMsgType.TEXT else {}
                    if (ack := self._acks.get(answer.get("envelope_id", ""))) and not ack.done():
                        ack.set_result(answer.get("payload") or {})
        finally:
            self.sockets.pop(socket, None)
            self._store.changed()
        return socket

    async def _pong(self, socket: web.WebSocketResponse, data: bytes) -> None:
        await asyncio.sleep(self._rules.pong_delay)
        with suppress(ConnectionError):
            await socket.pong(data)
            self.pongs += 1
            self._store.changed()

    async def drop_sockets(self, reason: str | None) -> None:
        dropped = dict(self.sockets)
        self.sockets.clear()
        for socket, request in dropped.items():
            if reason:
                with suppress(ConnectionError):
                    await socket.send_json({"type": "disconnect", "reason": reason})
            if request.transport:
                request.transport.close()

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.drop_sockets(None)
        if self._http:
            await self._http.close()
