"""The page's routes, and its server."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path, PurePath
from urllib.parse import quote

from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import ValidationError

from bot.errors import SetupError
from bot.playground.outbox import Outbox
from bot.playground.page import commands, security
from bot.playground.page.conversation import INLINE_IMAGES
from bot.playground.page.live import Tab
from bot.playground.page.state import Address, PageState
from bot.playground.page.suggestions import Suggestion, validate_suggestions
from bot.playground.workspace import Workspace

MAX_MEGABYTES = 50
_STATIC = Path(__file__).with_name("static")
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def page_app(
    workspace: Workspace, outbox: Outbox, suggestions: Sequence[Suggestion], model_label: str
) -> web.Application:
    validate_suggestions(suggestions)
    outbox.on_mail = workspace.store.changed  # redraws the open tabs
    routes = _Routes(PageState(workspace, outbox, suggestions, model_label, opened=workspace.store.next_ts()))
    app = web.Application(
        middlewares=[security.same_origin_only, _errors_as_json], client_max_size=MAX_MEGABYTES * 10**6
    )
    app.on_response_prepare.append(security.add_headers)
    app.on_shutdown.append(routes.close_sockets)
    app.add_routes(
        [
            web.get("/", routes.static),
            web.get("/static/{name}", routes.static),
            web.get("/live", routes.live),
            web.post("/say", routes.say),
            web.post("/do", routes.do),
            web.get("/files/{id}/{name:.*}", routes.file),
            web.get("/mail/{id}", routes.mail),
        ]
    )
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
    except ValidationError:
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


class _Routes:
    def __init__(self, state: PageState) -> None:
        self._state = state
        self._sockets: set[web.WebSocketResponse] = set()
        self._static = {path.name: path for path in _STATIC.iterdir() if path.suffix in _TYPES}

    async def static(self, request: web.Request) -> web.FileResponse:
        if not (path := self._static.get(request.match_info.get("name", "index.html"))):
            raise web.HTTPNotFound
        # Named here, because a host's own table of types can be wrong about scripts.
        return web.FileResponse(path, headers={"Content-Type": f"{_TYPES[path.suffix]}; charset=utf-8"})

    async def live(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False, timeout=1)
        await socket.prepare(request)
        self._sockets.add(socket)
        try:
            await Tab(self._state, socket).serve()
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
        posted = commands.CommandRequest.model_validate_json(await request.read())
        return web.json_response(
            {"go": await posted.command.run(self._state, self._state.locate(posted.address))}
        )

    async def file(self, request: web.Request) -> web.Response:
        if not (file := self._state.workspace.store.files.get(request.match_info["id"])):
            raise web.HTTPNotFound
        return _download(file.name, file.content, file.mimetype)

    async def mail(self, request: web.Request) -> web.Response:
        for mail in self._state.outbox.mails:
            if mail.id == request.match_info["id"]:
                return _download(f"{mail.id}.eml", mail.source, "message/rfc822")
        raise web.HTTPNotFound
