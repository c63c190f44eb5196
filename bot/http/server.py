"""Serves the routes that it is given."""

import os
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from aiohttp import web

from bot.errors import SetupError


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
