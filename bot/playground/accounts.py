"""Serves the sample tracker, in which each person can connect an account of their own."""

import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path
from string import Template

from aiohttp import web

from bot.playground.page.app import serving
from bot.playground.samples import SAMPLES
from bot.playground.samples.tracker import Tracker

_MCP_EXTRA = ("cryptography", "fastmcp", "httpx2", "mcp")


@dataclass(frozen=True)
class Accounts:
    """What the bot needs to reach the tracker."""

    config: str = ""  # its part of sayso.toml
    bot_env: dict[str, str] = field(default_factory=dict)


@asynccontextmanager
async def sample_accounts(home: Path, bot_url: str) -> AsyncIterator[Accounts]:
    """Empty without `sayso[mcp]`, since the bot would refuse to start."""
    if not all(map(find_spec, _MCP_EXTRA)):
        yield Accounts()
        return
    tracker, app = Tracker(), web.Application()
    app.add_routes(tracker.routes())
    # Not on the page's port, whose guards would refuse the redirects of a sign-in.
    async with serving(app) as tracker.origin:
        config = Template((SAMPLES / "tracker.toml").read_text(encoding="utf-8")).substitute(url=tracker.url)
        yield Accounts(config, {"SAYSO_PUBLIC_URL": bot_url, "SAYSO_TOKEN_KEY": _token_key(home)})


def _token_key(home: Path) -> str:
    """The same at each start, because the database holds what it has encrypted."""
    file = home / "token.key"
    file.touch(mode=0o600)
    if not file.read_text():
        file.write_text(secrets.token_hex(32))
    return file.read_text()
