"""The HTTP server: /healthz, /readyz and /metrics, and Slack's route where that is the transport."""

import os
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress

import psycopg
from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.errors import SetupError
from bot.observability import metrics
from bot.storage.database import Pool, rows

_WAITING = """
SELECT count(*) AS depth, coalesce(extract(epoch FROM now() - min(created_at)), 0)::float AS age,
    (SELECT count(*) FROM approvals WHERE state = 'pending') AS approvals
FROM requests WHERE state = 'queued'
"""


def health_routes(pool: Pool, unready: Callable[[], Awaitable[str | None]]) -> list[web.RouteDef]:
    async def alive(_: web.Request) -> web.Response:
        return web.Response(text="ok\n")

    async def ready(_: web.Request) -> web.Response:
        problem = await unready()
        return web.Response(text=f"{problem or 'ok'}\n", status=503 if problem else 200)

    async def measure(_: web.Request) -> web.Response:
        with suppress(psycopg.Error):  # the other figures matter most just then
            [waiting] = await rows(pool, _WAITING)
            metrics.QUEUE_DEPTH.set(waiting["depth"])
            metrics.QUEUE_AGE.set(waiting["age"])
            metrics.APPROVALS_WAITING.set(waiting["approvals"])
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    return [web.get("/healthz", alive), web.get("/readyz", ready), web.get("/metrics", measure)]


@asynccontextmanager
async def serving(routes: Sequence[web.RouteDef], host: str, port: int) -> AsyncIterator[int]:
    """Yields the port, which the system chooses where 0 is given."""
    app = web.Application(client_max_size=4 * 2**20)
    app.add_routes(routes)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=3)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port, backlog=2048).start()
        except OSError as error:
            why = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
            raise SetupError(
                f"Cannot listen on {host}:{port}: {why.lower()}. Set PORT or SAYSO_HOST."
            ) from None
        yield runner.addresses[0][1]
    finally:
        await runner.cleanup()
