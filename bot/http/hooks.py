"""POST /hooks/NAME, which sets off one of the host's routines."""

import asyncio
import hashlib
import hmac
import json
import math
import uuid
from collections.abc import Mapping

import psycopg
from aiohttp import web

from bot.routines.firing import Firing, Triggered
from bot.routines.options import HostRoutine
from graphs.runtime.secrets import mask, register_secrets

MAX_BODY = 256 * 1024
MAX_KEY = 255
BODY_SECONDS = 10
MAX_CONNECTIONS = 2  # of the pool that turns use
MAX_OPEN = 100  # calls that one replica holds at once


class _Refusal(Exception):
    def __init__(self, status: int, why: str, headers: Mapping[str, str] | None = None) -> None:
        self.response = web.json_response({"error": why}, status=status, headers=headers)


class Hooks:
    """Checks the token before it reads a body, and answers 202 once the run is stored."""

    def __init__(
        self, routines: Mapping[str, HostRoutine], environ: Mapping[str, str], firing: Firing
    ) -> None:
        self._tokens = {name: environ[r.token_env].strip() for name, r in routines.items() if r.token_env}
        register_secrets(*self._tokens.values())
        self._firing = firing
        self._storing = asyncio.Semaphore(MAX_CONNECTIONS)
        self._open = 0

    def route(self) -> web.RouteDef:
        return web.post("/hooks/{name}", self._handle)

    async def _handle(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        try:
            self._authenticate(name, request.headers.get("Authorization", ""))
            return _response_to(await self._store(name, request))
        except _Refusal as refusal:
            return refusal.response

    def _authenticate(self, name: str, header: str) -> None:
        if name not in self._tokens:
            raise _Refusal(404, "No routine of this name has token_env.")
        scheme, _, token = header.partition(" ")
        is_right = hmac.compare_digest(_digest(token.strip()), _digest(self._tokens[name]))
        if scheme.lower() != "bearer" or not is_right:
            why = "Send this routine's token in the header Authorization: Bearer TOKEN."
            raise _Refusal(401, why, {"WWW-Authenticate": "Bearer"})

    async def _store(self, name: str, request: web.Request) -> Triggered:
        key = request.headers.get("Idempotency-Key") or uuid.uuid4().hex
        if len(key) > MAX_KEY:
            raise _Refusal(400, f"Idempotency-Key holds at most {MAX_KEY} characters.")
        if self._open >= MAX_OPEN:
            raise _Refusal(429, "Too many calls at once.", {"Retry-After": "1"})
        self._open += 1
        try:
            body = mask(await _text_of(request))
            async with self._storing:
                return await self._firing.set_off(name, f"hook:{_digest(key)}", None, body=body)
        except psycopg.Error:
            why = "The call could not be stored. Send it again with the same Idempotency-Key."
            raise _Refusal(503, why, {"Retry-After": "5"}) from None
        finally:
            self._open -= 1


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogateescape")).hexdigest()


async def _text_of(request: web.Request) -> str:
    too_large = _Refusal(413, f"A body holds at most {MAX_BODY:,} bytes.")
    if (request.content_length or 0) > MAX_BODY:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.content.iter_any():  # it may be chunked or compressed
                body += chunk
                if len(body) > MAX_BODY:
                    raise too_large
        text = body.decode(request.charset or "utf-8")
        if request.content_type == "application/json" and text.strip():
            json.loads(text)
    except TimeoutError:
        raise _Refusal(408, f"The body did not arrive within {BODY_SECONDS} seconds.") from None
    except (json.JSONDecodeError, RecursionError):
        raise _Refusal(400, "The body is not JSON, although its Content-Type says so.") from None
    except (ValueError, LookupError, web.RequestPayloadError):
        raise _Refusal(400, "The body is not text. Send JSON or text, in UTF-8.") from None
    return text


def _response_to(triggered: Triggered) -> web.Response:
    match triggered.state:
        case "too_many":
            wait = {"Retry-After": str(math.ceil(triggered.wait.total_seconds()))}
            raise _Refusal(429, "This routine has had all of its runs for this hour.", wait)
        case "paused":
            raise _Refusal(409, "This routine is paused. `sayso routines` says why.")
        case "gone":
            why = "The replica that started last has no such hook in its sayso.toml."
            raise _Refusal(503, why, {"Retry-After": "30"})
    return web.json_response({"status": triggered.state}, status=202)
