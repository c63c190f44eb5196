"""The routes /healthz, /readyz and /metrics."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import timedelta

import psycopg
from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.approvals.store import count_pending
from bot.observability import metrics
from bot.slack.api import Api, Refused, Skipped
from bot.storage.database import Pool, rows
from bot.storage.jobs import Job
from bot.storage.worker import Handler
from bot.turns.ports import Unavailable
from bot.turns.store import queue_size

PROBE_SECONDS = 10  # between two probes, however often /readyz is asked
PROBE_WAIT = 0.5  # after which /readyz answers with what it knew

_WRITE_ERRORS = {"53100": "the database's disk is full", "25006": "the database is read-only"}  # by SQLSTATE
# The heartbeat rewrites one row in place, which works on a full disk too. A new table needs new space.
_WRITE_PROBE = "CREATE TEMP TABLE sayso_probe ON COMMIT DROP AS SELECT generate_series(1, 2000)"


class Probes:
    """Knows whether the database takes writes and Slack the bot token, from real work and from probes."""

    def __init__(self, pool: Pool, api: Api) -> None:
        self._pool, self._api = pool, api
        self._write_error: str | None = None
        self._next_probe = -math.inf
        self._probing: asyncio.Task[None] | None = None

    async def problem(self) -> str | None:
        if time.monotonic() >= self._next_probe and (not self._probing or self._probing.done()):
            self._next_probe = time.monotonic() + PROBE_SECONDS
            self._probing = asyncio.create_task(self._probe())
            await asyncio.wait([self._probing], timeout=PROBE_WAIT)
        if self._api.token_error:
            return f"Slack refuses SLACK_BOT_TOKEN ({self._api.token_error})"
        return self._write_error

    def note_failure(self, error: Exception) -> None:
        """A write that failed counts until a later probe succeeds."""
        if cause := _WRITE_ERRORS.get(getattr(error, "sqlstate", "")):
            self._write_error, self._next_probe = cause, time.monotonic() + PROBE_SECONDS

    def watching(self, handler: Handler) -> Handler:
        async def handle(job: Job) -> timedelta | None:
            try:
                return await handler(job)
            except psycopg.Error as error:
                self.note_failure(error)
                raise

        return handle

    async def _probe(self) -> None:
        try:
            await rows(self._pool, _WRITE_PROBE)
            self._write_error = None
        except psycopg.Error as error:  # any other, such as a missing TEMP right, says nothing about writes
            self._write_error = _WRITE_ERRORS.get(error.sqlstate or "")
        with suppress(Refused, Skipped, Unavailable):
            await self._api.call("auth.test", share=1)  # which sets or clears `token_error`


def health_routes(pool: Pool, unready: Callable[[], Awaitable[str | None]]) -> list[web.RouteDef]:
    async def alive(_: web.Request) -> web.Response:
        return web.Response(text="ok\n")

    async def ready(_: web.Request) -> web.Response:
        problem = await unready()
        return web.Response(text=f"{problem or 'ok'}\n", status=503 if problem else 200)

    async def measure(_: web.Request) -> web.Response:
        with suppress(psycopg.Error):  # the other figures matter most just then
            waiting = await queue_size(pool)
            metrics.QUEUE_DEPTH.set(waiting["depth"])
            metrics.QUEUE_AGE.set(waiting["age"])
            metrics.APPROVALS_WAITING.set(await count_pending(pool))
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    return [web.get("/healthz", alive), web.get("/readyz", ready), web.get("/metrics", measure)]
