"""Serves the Web API: wire styles, tokens, scopes, rate limits, planted faults and the record of calls."""

import asyncio
import json
import math
import secrets
import time
from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import web

from bot.playground.workspace.methods import LASTING, METHODS
from bot.playground.workspace.protocol import Json, Refused
from bot.playground.workspace.service import Service

MAX_UPLOAD_BYTES = 100 * 2**20
POSTS_IN_A_BURST = 3  # a channel takes about one message a second
SEARCHES_A_MINUTE = 10
_STRUCTURED = ("attachments", "blocks", "chunks", "files", "metadata", "view")


@dataclass(eq=False, kw_only=True)
class Fault:
    """A call that meets a fault acts (only with `acts`), stalls, and then fails or goes on as usual."""

    error: str | None = None  # answer {"ok": false} with this error
    status: int | None = None  # answer with this HTTP status; a 429 carries Retry-After
    retry_after: int = 1
    lose_reply: bool = False  # act, then cut the connection
    stall: bool = False  # wait for release()
    acts: bool = False  # take effect before stalling or failing
    times: int | None = 1  # None: every call until release()
    when: Callable[[Json], object] | None = None  # picks calls by their arguments
    hits: int = 0
    released: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    def release(self) -> None:
        """Let stalled calls go on, and spare later ones."""
        self.released.set()

    def catches(self, args: Json) -> bool:
        if self.released.is_set() or self.hits == self.times:
            return False
        return self.when is None or bool(self.when(args))


@dataclass(eq=False)
class Call:
    """The record of one request and its reply."""

    method: str
    args: Json
    at: float = field(default_factory=time.monotonic, repr=False)
    reply: Json | None = None  # None until it has acted or been refused
    status: int = 200
    lost: bool = False  # the caller never got the reply

    @property
    def error(self) -> str | None:
        return self.reply.get("error") if self.reply else None


class WebApi:
    """The HTTP routes: the checks in front of METHODS, and the transfer of files."""

    def __init__(self, service: Service) -> None:
        self.bot_token = f"xoxb-local-{secrets.token_hex(12)}"
        self.app_token = f"xapp-local-{secrets.token_hex(12)}"
        self.calls: list[Call] = []
        self.calls_by_method: defaultdict[str, list[Call]] = defaultdict(list)
        self.faults: defaultdict[str, list[Fault]] = defaultdict(list)
        self._service = service
        self._recent: defaultdict[str, deque[float]] = defaultdict(deque)  # times of calls, for rate limits

    def app(self) -> web.Application:
        app = web.Application(client_max_size=MAX_UPLOAD_BYTES)
        app.router.add_route("*", "/api/{method}", self._handle)
        app.router.add_get("/link", self._service.dispatcher.accept)
        app.router.add_post("/upload/{file}", self._upload)
        app.router.add_get("/files/{file}/{name}", self._download)
        return app

    async def _upload(self, request: web.Request) -> web.Response:
        if not (upload := self._service.store.uploads.get(request.match_info["file"])):
            raise web.HTTPNotFound
        upload[0].content = await request.read()
        return web.Response(text=f"OK - {len(upload[0].content)}")

    async def _download(self, request: web.Request) -> web.Response:
        if _bearer(request) != self.bot_token or "files:read" not in self._service.rules.scopes:
            return web.Response(text="<!DOCTYPE html><title>Sign in</title>", content_type="text/html")
        if not (file := self._service.store.files.get(request.match_info["file"])):
            raise web.HTTPNotFound
        return web.Response(body=file.content, content_type=file.mimetype)

    async def _handle(self, request: web.Request) -> web.Response:
        name = request.match_info["method"]
        call = Call(name, await _arguments(request, takes_json=name in METHODS and METHODS[name].takes_json))
        token = str(call.args.pop("token", "")) or _bearer(request)
        self.calls.append(call)
        self.calls_by_method[name].append(call)
        fault = next((fault for fault in self.faults[name] if fault.catches(call.args)), None)
        if fault:
            fault.hits += 1
        if self._service.rules.latency:
            await asyncio.sleep(self._service.rules.latency)
        response = await self._apply_fault(fault, call, token) if fault else self._answer(call, token)
        if call.lost and request.transport:
            request.transport.abort()
        self._service.store.changed()
        return response

    async def _apply_fault(self, fault: Fault, call: Call, token: str) -> web.Response:
        response = self._answer(call, token) if fault.acts or fault.lose_reply else None
        if fault.stall:
            self._service.store.changed()
            await fault.released.wait()
        call.lost = fault.lose_reply
        if fault.status == 429:
            return _rate_limited(call, fault.retry_after)
        if fault.error:
            call.status, call.reply = fault.status or 200, Refused(fault.error).reply
            return web.json_response(call.reply, status=call.status)
        if fault.status:
            call.status, call.reply = fault.status, Refused(f"http_{fault.status}").reply
            return web.Response(status=fault.status, text="<h1>Server error</h1>", content_type="text/html")
        return self._answer(call, token) if response is None else response

    def _answer(self, call: Call, token: str) -> web.Response:
        rules, headers = self._service.rules, {}
        try:
            if not (method := METHODS.get(call.method)):
                raise Refused("unknown_method")
            headers["x-oauth-scopes"] = self._authenticate(call, token)
            if method.scope:
                self._service.require_scope(method.scope)
            if rules.rate_limits and (wait := self._retry_after(call, method.per_minute)):
                return _rate_limited(call, wait)
            if missing := [name for name in method.required if call.args.get(name) in (None, "")]:
                raise Refused("invalid_arguments", *(f"missing required field: {name}" for name in missing))
            call.reply = {"ok": True} | method.run(self._service, call.args)
            if call.method in LASTING:
                self._service.commit()
        except Refused as refusal:
            call.reply = refusal.reply
        return web.json_response(call.reply, headers=headers)

    def _authenticate(self, call: Call, token: str) -> str:
        """The token's scopes, if it is of the kind that the method takes."""
        scopes = ",".join(sorted(self._service.rules.scopes))
        known = {self.bot_token: scopes, self.app_token: "connections:write"}
        if token not in known:
            raise Refused("invalid_auth" if token else "not_authed")
        if token != (self.app_token if call.method == "apps.connections.open" else self.bot_token):
            raise Refused("not_allowed_token_type")
        return known[token]

    def _retry_after(self, call: Call, per_minute: int) -> int:
        """Count the call and return 0, or return the seconds to wait. No burst may pass a tier's number."""
        minute = self._service.rules.rate_window
        windows = [(self._recent[call.method], per_minute, minute)]
        if call.method == "chat.postMessage":
            posts = self._recent[f"posts in {call.args.get('channel')}"]
            windows.append((posts, POSTS_IN_A_BURST, POSTS_IN_A_BURST * minute / 60))
        if call.method == "assistant.search.context":
            windows.append((self._recent["searches"], SEARCHES_A_MINUTE, minute))
        now, wait = time.monotonic(), 0.0
        for recent, most, span in windows:
            while recent and recent[0] <= now - span:
                recent.popleft()
            if len(recent) >= most:
                wait = max(wait, recent[0] + span - now)
        if not wait:
            for recent, _, _ in windows:
                recent.append(now)
        return math.ceil(wait)


def _bearer(request: web.Request) -> str:
    return request.headers.get("Authorization", "").removeprefix("Bearer ")


def _rate_limited(call: Call, seconds: int) -> web.Response:
    call.status, call.reply = 429, Refused("ratelimited").reply
    return web.json_response(call.reply, status=429, headers={"Retry-After": str(seconds)})


async def _arguments(request: web.Request, *, takes_json: bool) -> Json:
    """Arguments come in the query, as a form or, where the method takes it, as JSON."""
    args: Json = dict(request.query)
    if request.content_type != "application/json":
        args.update(await request.post())
    elif takes_json:
        with suppress(ValueError, TypeError):  # unreadable arguments are missing arguments
            args.update(await request.json())
    for name in _STRUCTURED:
        if isinstance(args.get(name), str):
            with suppress(ValueError):  # the method refuses what is still a string
                args[name] = json.loads(args[name])
    return {name: value for name, value in args.items() if value is not None}
