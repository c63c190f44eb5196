"""The page's server: its routes, their guards, and the socket that keeps each browser tab up to date."""

import asyncio
import re
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path, PurePath
from urllib.parse import quote

from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import BaseModel, ValidationError

from bot.errors import SetupError
from bot.playground.outbox import Outbox
from bot.playground.page import commands
from bot.playground.page.screen import INLINE_IMAGES, Screen
from bot.playground.page.state import DM, HOME, Address, Location, PageState, Suggestion, message_href
from bot.playground.workspace import Workspace
from bot.playground.workspace.protocol import Json

MAX_MEGABYTES = 50
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_STATIC = {path.name: path for path in Path(__file__).with_name("static").iterdir() if path.suffix in _TYPES}
# Any port, so that a forwarded one works. Any other name could be a site that resolves to loopback.
_LOOPBACK = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?", re.IGNORECASE)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
FRAME_SECONDS = 0.04  # changes within this time are drawn together


def page_app(
    workspace: Workspace, outbox: Outbox, suggestions: Sequence[Suggestion], model_label: str
) -> web.Application:
    outbox.on_mail = workspace.store.changed  # redraws the open tabs
    routes = _Routes(PageState(workspace, outbox, suggestions, model_label, opened=workspace.store.next_ts()))
    middlewares = [_same_origin_only, _errors_as_json]
    app = web.Application(middlewares=middlewares, client_max_size=MAX_MEGABYTES * 10**6)
    app.on_response_prepare.append(_add_headers)
    app.on_shutdown.append(routes.close_sockets)
    app.router.add_get("/", routes.static)
    app.router.add_get("/static/{name}", routes.static)
    app.router.add_get("/archives/{channel}/{message}", routes.message)
    app.router.add_get("/live", routes.live)
    app.router.add_post("/say", routes.say)
    app.router.add_post("/do", routes.do)
    app.router.add_get("/files/{id}/{name:.*}", routes.file)
    app.router.add_get("/mail/{id}", routes.mail)
    return app


@asynccontextmanager
async def serving(app: web.Application, port: int = 0) -> AsyncIterator[str]:
    """Serve the page on loopback, and give its address. Port 0 is any free one."""
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, "127.0.0.1", port).start()
        except OSError as error:
            raise SetupError(
                f"The playground cannot listen on port {port}: it is taken or reserved. Set PORT to another."
            ) from error
        yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()


@web.middleware
async def _errors_as_json(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except (commands.Refusal, LookupError) as refusal:  # the workspace refuses with a LookupError
        return web.json_response({"error": str(refusal)}, status=409)
    except (ValidationError, web.HTTPBadRequest):
        return web.json_response({"error": "The playground cannot read that. Reload the page."}, status=400)
    except web.HTTPRequestEntityTooLarge:
        error = f"The files of one message can hold up to {MAX_MEGABYTES} MB. Send smaller ones."
        return web.json_response({"error": error}, status=413)


def _download(name: str, content: bytes, kind: str) -> web.Response:
    if kind in INLINE_IMAGES:
        return web.Response(body=content, content_type=kind)
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}"}
    return web.Response(body=content, content_type="application/octet-stream", headers=headers)


def _unique_name(name: str, taken: dict[str, bytes]) -> str:
    path = PurePath(name)
    names = (f"{path.stem} ({number}){path.suffix}" for number in range(2, len(taken) + 3))
    return name if name not in taken else next(each for each in names if each not in taken)


class _Posted(BaseModel):
    address: Address
    command: Json


class _Routes:
    def __init__(self, state: PageState) -> None:
        self._state = state
        self._sockets: set[web.WebSocketResponse] = set()

    async def static(self, request: web.Request) -> web.FileResponse:
        if not (path := _STATIC.get(request.match_info.get("name", "index.html"))):
            raise web.HTTPNotFound
        # Named here, because a host's own table of types can be wrong about scripts.
        return web.FileResponse(path, headers={"Content-Type": f"{_TYPES[path.suffix]}; charset=utf-8"})

    async def message(self, request: web.Request) -> web.Response:
        """A copied link that is opened in the browser."""
        if not (href := message_href(request.path_qs)):
            raise web.HTTPNotFound
        raise web.HTTPFound(f"/{href}")

    async def live(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False, timeout=1)
        await socket.prepare(request)
        self._sockets.add(socket)
        try:
            await _Tab(self._state, socket).serve()
        finally:
            self._sockets.discard(socket)
        return socket

    async def close_sockets(self, app: web.Application) -> None:
        await asyncio.gather(*(socket.close() for socket in self._sockets))

    async def say(self, request: web.Request) -> web.Response:
        form = await request.post()
        address = Address.model_validate(dict(form))
        at = self._state.locate(address)
        if (at.place, at.root.ts if at.root else "") != (address.place, address.thread):
            raise commands.Refusal("That conversation is no longer there.")
        files: dict[str, bytes] = {}
        for upload in form.getall("file", ()):
            if isinstance(upload, web.FileField):
                files[_unique_name(upload.filename, files)] = upload.file.read()
        text = str(form.get("text", "")).replace("\r\n", "\n")  # a form sends every line break as CRLF
        return web.json_response({"go": commands.say(self._state, at, text, files)})

    async def do(self, request: web.Request) -> web.Response:
        posted = _Posted.model_validate_json(await request.read())
        at = self._state.locate(posted.address)
        return web.json_response({"go": await commands.perform(self._state, at, posted.command)})

    async def file(self, request: web.Request) -> web.Response:
        if not (file := self._state.workspace.store.files.get(request.match_info["id"])):
            raise web.HTTPNotFound
        return _download(file.name, file.content, file.mimetype)

    async def mail(self, request: web.Request) -> web.Response:
        for mail in self._state.outbox.mails:
            if mail.id == request.match_info["id"]:
                return _download(f"{mail.id}.eml", mail.source, "message/rfc822")
        raise web.HTTPNotFound


@web.middleware
async def _same_origin_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Blocks cross-site requests and DNS rebinding. With no sign-in, the page relies on browser headers."""
    host = request.headers.get("Host", "")
    if not _LOOPBACK.fullmatch(host):
        raise web.HTTPForbidden(text="The playground answers only at localhost and 127.0.0.1.")
    foreign = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    follows_a_link = request.path == "/" and request.headers.get("Sec-Fetch-Dest") == "document"
    if request.headers.get("Origin") not in (None, f"http://{host}") or (foreign and not follows_a_link):
        raise web.HTTPForbidden(text="The playground takes no requests from other sites.")
    return await handler(request)


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)


class _Navigation(Address):
    number: int  # sent back with each frame, so that the tab can drop frames of its previous address


class _Tab:
    """Redraws when the workspace changes, and sends only the regions that differ."""

    def __init__(self, state: PageState, socket: web.WebSocketResponse) -> None:
        self._state, self._socket = state, socket
        self._navigation: _Navigation | None = None
        self._stale = asyncio.Event()
        self._sent: Json = {}

    async def serve(self) -> None:
        with self._state.workspace.store.watching(self._stale.set):
            async with asyncio.TaskGroup() as tasks:
                drawing = tasks.create_task(self._draw())
                with suppress(ValidationError):
                    async for frame in self._socket:
                        self._navigate(_Navigation.model_validate_json(frame.data))
                drawing.cancel()

    def _navigate(self, navigation: _Navigation) -> None:
        at = self._state.locate(navigation)
        before = self._navigation and self._state.locate(self._navigation)
        arrives = not before or (before.person, before.place) != (at.person, at.place)
        if arrives and at.place in (HOME, DM):
            self._state.workspace.open_home(at.person, "home" if at.place == HOME else "messages")
        self._navigation = navigation
        self._stale.set()

    async def _draw(self) -> None:
        with suppress(ConnectionError):
            while await self._stale.wait():
                self._stale.clear()
                if self._navigation:
                    await self._send(self._state.locate(self._navigation), self._navigation.number)
                await asyncio.sleep(FRAME_SECONDS)

    async def _send(self, at: Location, number: int) -> None:
        if at.channel:
            self._state.mark_read(at.person, at.channel)
        screen = Screen(self._state, at)
        parts = screen.regions() | {"facts": screen.facts() | {"number": number}}
        if changed := {name: part for name, part in parts.items() if part != self._sent.get(name)}:
            self._sent = parts
            await self._socket.send_json(changed)
