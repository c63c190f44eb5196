"""POST /hooks/NAME, which sets off one of the host's routines."""

import asyncio
import hashlib
import json
import math
import uuid
from collections.abc import Mapping

import psycopg
from aiohttp import web

from bot.http.guard import Refusal, Tokens, read_body
from bot.routines.firing import Firing, Triggered
from bot.routines.options import HostRoutine
from graphs.runtime.secrets import mask

MAX_BODY = 256 * 1024
MAX_KEY = 255
MAX_CONNECTIONS = 2  # of the pool that turns use
MAX_OPEN = 100  # calls that one replica holds at once


class Hooks:
    """Checks the token before it reads a body, and answers 202 once the run is stored."""

    def __init__(self, routines: Mapping[str, HostRoutine], firing: Firing) -> None:
        # One set each, since the address names the routine and so several may share a token.
        self._tokens = {
            name: Tokens("routines", {name: each.token_env})
            for name, each in routines.items()
            if each.token_env
        }
        self._firing = firing
        self._storing = asyncio.Semaphore(MAX_CONNECTIONS)
        self._open = 0

    def route(self) -> web.RouteDef:
        return web.post("/hooks/{name}", self._handle)

    async def _handle(self, request: web.Request) -> web.Response:
        if not (tokens := self._tokens.get(request.match_info["name"])):
            raise Refusal(404, "not_found", "No routine of this name has token_env.")
        return _response_to(await self._store(tokens.identify(request), request))

    async def _store(self, name: str, request: web.Request) -> Triggered:
        key = request.headers.get("Idempotency-Key") or uuid.uuid4().hex
        if len(key) > MAX_KEY:
            raise Refusal(400, "invalid", f"Idempotency-Key holds at most {MAX_KEY} characters.")
        if self._open >= MAX_OPEN:
            raise Refusal(429, "rate_limited", "Too many calls at once.", {"Retry-After": "1"})
        self._open += 1
        try:
            body, digest = mask(await _text_of(request)), hashlib.sha256(key.encode(errors="surrogateescape"))
            async with self._storing:
                return await self._firing.set_off(name, f"hook:{digest.hexdigest()}", None, body=body)
        except psycopg.Error:
            why = "The call could not be stored. Send it again with the same Idempotency-Key."
            raise Refusal(503, "unavailable", why, {"Retry-After": "5"}) from None
        finally:
            self._open -= 1


async def _text_of(request: web.Request) -> str:
    body = await read_body(request, MAX_BODY)
    try:
        text = body.decode(request.charset or "utf-8")
        if request.content_type == "application/json" and text.strip():
            json.loads(text)
    except (json.JSONDecodeError, RecursionError):
        raise Refusal(400, "invalid", "The body is not JSON, although its Content-Type says so.") from None
    except (ValueError, LookupError):
        raise Refusal(400, "invalid", "The body is not text. Send JSON or text, in UTF-8.") from None
    return text


def _response_to(triggered: Triggered) -> web.Response:
    match triggered.state:
        case "too_many":
            wait = {"Retry-After": str(math.ceil(triggered.wait.total_seconds()))}
            raise Refusal(429, "rate_limited", "This routine has had all of its runs for this hour.", wait)
        case "paused":
            raise Refusal(409, "paused", "This routine is paused. `sayso routines` says why.")
        case "gone":
            why = "The replica that started last has no such hook in its sayso.toml."
            raise Refusal(503, "unavailable", why, {"Retry-After": "30"})
    return web.json_response({"status": triggered.state}, status=202)
