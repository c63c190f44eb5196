"""Checks what people need for signing in to accounts of their own."""

import os

import httpx

from bot.accounts.ports import CALLBACK_PATH, CONNECT_PATH
from bot.config.settings import Settings
from bot.config.tables import Config
from bot.doctor.findings import Finding, Findings, fail, ok, warn
from bot.extensions.mcp import McpServers
from bot.extensions.mcp.options import McpServer


async def check_accounts(settings: Settings, config: Config) -> Findings:
    if servers := McpServers(config.mcpServers, os.environ).personal:
        public_url = settings.require_accounts()
        yield await _check_public_url(public_url)
        for name, server in servers.items():
            yield await _check_server(name, server, public_url)


async def _check_public_url(public_url: str) -> Finding:
    try:
        async with httpx.AsyncClient() as client:
            response = await client.get(public_url + CONNECT_PATH.format(id="doctor"))
        if "<title>Sayso</title>" in response.text:
            return ok(f"{public_url} leads to Sayso's sign-in pages.")
        found = f"HTTP {response.status_code} from something else"
    except httpx.HTTPError as error:
        found = str(error) or type(error).__name__
    return warn(
        f"SAYSO_PUBLIC_URL does not lead to Sayso's sign-in pages ({found}). "
        "Once the bot runs, have the proxy forward /accounts/ to it, and check again."
    )


async def _check_server(name: str, server: McpServer, public_url: str) -> Finding:
    from mcp.client.oauth import InMemoryOAuthStore, OAuthError, issuer_hash

    from bot.accounts.servers import oauth_app

    auth = oauth_app({name: server}, public_url, InMemoryOAuthStore()).auth(str(server.url), user_id="doctor")
    try:
        metadata = (await auth.discover()).authorization_server
    except OAuthError as error:
        return fail(f"Nobody can sign in to {name}: {error}. Check [mcpServers.{name}].")
    callback = public_url + CALLBACK_PATH.format(issuer_hash=issuer_hash(metadata.issuer))
    if server.client_id or metadata.registration_endpoint:
        return ok(f"People sign in to {name} at {metadata.issuer}, and come back to {callback}.")
    return fail(
        f"{name} registers no clients by itself. Register one with the redirect address {callback}, and "
        f'set client_id, client_secret and issuer = "{metadata.issuer}" under [mcpServers.{name}].'
    )
