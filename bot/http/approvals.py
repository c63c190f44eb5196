"""The routes under /api, by which outside clients ask for approvals. docs/clients.md is the reference."""

import math
import re
from collections.abc import Awaitable, Callable, Mapping
from typing import get_args

import psycopg
import structlog
from aiohttp import web
from aiohttp.typedefs import Handler

from bot.clients.bodies import (
    MAX_BODY_BYTES,
    MAX_WAIT_SECONDS,
    BadBody,
    Question,
    RecordState,
    Report,
    Status,
    parse,
)
from bot.clients.options import ClientOptions
from bot.clients.service import Clients, KeyReused, NotFound, NotItsTool, WrongState
from bot.http.guard import RateLimit, Refusal, Tokens, read_body
from bot.http.openapi import describe_api
from bot.turns.ports import Unavailable

log = structlog.get_logger()

CALLS_A_REQUEST = 100  # all of a client's calls are limited to this many times its rate of new requests

_REFUSALS: dict[type[Exception], tuple[int, str]] = {
    BadBody: (400, "invalid"),
    NotItsTool: (403, "tool_not_allowed"),
    NotFound: (404, "not_found"),
    KeyReused: (422, "key_reused"),
}

Step = Callable[[str, web.Request], Awaitable[Status]]


def client_tokens(clients: Mapping[str, ClientOptions]) -> Tokens:
    return Tokens("clients", {name: client.token_env for name, client in clients.items()})


class ApprovalApi:
    """Turns HTTP into calls of `Clients`, and their errors into statuses."""

    def __init__(self, clients: Clients, tokens: Tokens) -> None:
        self._clients, self._tokens = clients, tokens
        rates = {name: options.requests_per_minute for name, options in clients.options.items()}
        self._requests = {name: RateLimit(rate, "new requests") for name, rate in rates.items()}
        self._calls = {name: RateLimit(rate * CALLS_A_REQUEST) for name, rate in rates.items()}

    def routes(self) -> list[web.RouteDef]:
        return [
            web.post("/api/approvals", self._guarded(self._ask, status=201)),
            web.get("/api/approvals/{id}", self._guarded(self._status), allow_head=False),
            web.delete("/api/approvals/{id}", self._guarded(self._withdraw)),
            web.post("/api/approvals/{id}/start", self._guarded(self._start)),
            web.post("/api/approvals/{id}/outcome", self._guarded(self._report)),
            web.get("/api/openapi.json", _description),
        ]

    def _guarded(self, step: Step, status: int = 200) -> Handler:
        async def handle(request: web.Request) -> web.Response:
            client = self._tokens.identify(request)
            self._calls[client].admit()
            try:
                answer = await step(client, request)
            except (BadBody, NotItsTool, NotFound, KeyReused) as error:
                raise Refusal(*_REFUSALS[type(error)], str(error)) from None
            except WrongState as error:
                raise Refusal(
                    409, "wrong_state", str(error), **error.status.model_dump(mode="json")
                ) from None
            except (psycopg.OperationalError, psycopg.InternalError, Unavailable) as error:
                log.warning("client.unserved", client=client, error=str(error))
                message = "Sayso's database or Slack is out of reach. Repeat the call, with the same key."
                raise Refusal(503, "unavailable", message, {"Retry-After": "1"}) from None
            headers = {"Cache-Control": "no-store"}
            return web.json_response(text=answer.model_dump_json(), status=status, headers=headers)

        return handle

    async def _ask(self, client: str, request: web.Request) -> Status:
        self._requests[client].admit()
        key = _idempotency_key(request)
        return await self._clients.ask(client, parse(Question, await read_body(request, MAX_BODY_BYTES)), key)

    async def _status(self, client: str, request: web.Request) -> Status:
        try:
            wait = float(request.query.get("wait", 0))
        except ValueError:
            wait = math.nan
        if not 0 <= wait <= MAX_WAIT_SECONDS:
            raise Refusal(400, "invalid", f"wait is a number of seconds from 0 to {MAX_WAIT_SECONDS}.")
        if (state := request.query.get("while", "pending")) not in get_args(RecordState):
            raise Refusal(400, "invalid", f"while is one of {', '.join(get_args(RecordState))}.")
        return await self._clients.status(client, request.match_info["id"], wait, state)

    async def _start(self, client: str, request: web.Request) -> Status:
        return await self._clients.start(client, request.match_info["id"], _idempotency_key(request))

    async def _report(self, client: str, request: web.Request) -> Status:
        report = parse(Report, await read_body(request, MAX_BODY_BYTES))
        return await self._clients.report(client, request.match_info["id"], report)

    async def _withdraw(self, client: str, request: web.Request) -> Status:
        return await self._clients.withdraw(client, request.match_info["id"])


def _idempotency_key(request: web.Request) -> str | None:
    key = request.headers.get("Idempotency-Key")
    if key is not None and not re.fullmatch(r"[ -~]{1,255}", key):
        raise Refusal(400, "invalid", "An Idempotency-Key is 1 to 255 printable ASCII characters.")
    return key


async def _description(_: web.Request) -> web.Response:
    return web.json_response(describe_api())
