"""The workspace as its users hold it: a server on loopback with a Python API beside it."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self, TypeVar

from aiohttp import web

from bot.playground.workspace.actions import Actions
from bot.playground.workspace.courier import Delivery
from bot.playground.workspace.faults import Fault
from bot.playground.workspace.interactions import Interactions
from bot.playground.workspace.methods import METHODS
from bot.playground.workspace.model import Channel, Group, Message, Person, View
from bot.playground.workspace.rules import Rules
from bot.playground.workspace.samples import SAMPLES
from bot.playground.workspace.service import Service
from bot.playground.workspace.web_api import Call, WebApi, bearer
from bot.playground.workspace.wire import Json

T = TypeVar("T")
MAX_UPLOAD_BYTES = 100 * 2**20


class Workspace(Actions, Interactions):
    def __init__(self, rules: Rules | None = None, *, port: int = 0) -> None:
        self._port = port
        self._service = Service(rules or Rules())
        self._api = WebApi(self._service)
        self.store = self._service.store
        self.calls = self._api.calls
        self.deliveries = self._service.courier.deliveries
        self.add(*SAMPLES)

    async def __aenter__(self) -> Self:
        app = web.Application(client_max_size=MAX_UPLOAD_BYTES)
        app.router.add_route("*", "/api/{method}", self._api.handle)
        app.router.add_get("/link", self._service.courier.accept)
        app.router.add_post("/upload/{file}", self._upload)
        app.router.add_get("/files/{file}/{name}", self._download)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self._port, backlog=2048).start()
        self._service.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *exception: object) -> None:
        for faults in self._api.faults.values():
            for fault in faults:
                fault.release()
        await self.drop_sockets()
        await self._runner.cleanup()
        for timer in self._service.stream_timers.values():
            timer.cancel()
        await self._service.courier.close()

    async def _upload(self, request: web.Request) -> web.Response:
        if not (upload := self.store.uploads.get(request.match_info["file"])):
            raise web.HTTPNotFound
        upload[0].content = await request.read()
        return web.Response(text=f"OK - {len(upload[0].content)}")

    async def _download(self, request: web.Request) -> web.Response:
        if bearer(request) != self._api.bot_token or "files:read" not in self.rules.scopes:
            return web.Response(text="<!DOCTYPE html><title>Sign in</title>", content_type="text/html")
        if not (file := self.store.files.get(request.match_info["file"])):
            raise web.HTTPNotFound
        return web.Response(body=file.content, content_type=file.mimetype)

    @property
    def rules(self) -> Rules:
        return self._service.rules

    @property
    def url(self) -> str:
        return self._service.url

    @property
    def connections(self) -> int:
        return len(self._service.courier.sockets)

    @property
    def pongs(self) -> int:
        return self._service.courier.pongs

    def env(self) -> dict[str, str]:
        """The settings that point the bot at this workspace."""
        env = {"SLACK_API_URL": f"{self.url}/api/", "SLACK_BOT_TOKEN": self._api.bot_token}
        if self.rules.transport == "socket":
            return env | {"SLACK_APP_TOKEN": self._api.app_token}
        return env | {"SLACK_SIGNING_SECRET": self._service.courier.signing_secret}

    def add(self, *entries: Person | Group | Channel) -> None:
        self.store.add(*entries)

    def dm(self, *people: Person) -> Channel:
        return self.store.dm(*(person.id for person in people))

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
        return list(self._service.announcements.get((message.channel, message.ts), ()))

    def fault(self, method: str, **how: Any) -> Fault:
        """Plant a fault in a method's next calls. `how` holds the fields of Fault."""
        if method not in METHODS:
            raise LookupError(f"The workspace has no method {method}.")
        self._api.faults[method].append(fault := Fault(**how))
        return fault

    def emit(self, event: Json) -> Delivery:
        """Deliver any event, such as a recorded one."""
        return self._service.emit(event)

    def redeliver(self, delivery: Delivery) -> Delivery:
        """Send an event again under its old id, as a retry after an acknowledgement that was lost."""
        reason = "timeout" if self.rules.transport == "socket" else "http_timeout"
        again = Delivery(delivery.type, delivery.body, delivery.thread, failures=[reason])
        self._service.courier.send(again)
        return again

    def time_out(self, stream: Message) -> None:
        """End a stream now, as its five minutes would."""
        self._service.time_out(stream)

    async def drop_sockets(self, reason: str | None = None) -> None:
        """Cut every socket, after a `disconnect` frame if there is a reason, such as "refresh_requested"."""
        await self._service.courier.drop_sockets(reason)

    def save(self, path: Path) -> None:
        self.store.save(path)

    def load(self, path: Path) -> None:
        """Take over what `save` wrote, if the file is there. Streams that were open have timed out."""
        if path.exists():
            self.store.load(path)
        for message in self.store.messages.values():
            if message.streaming:
                self._service.limit_life(message, 0)
