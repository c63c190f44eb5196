"""The MCP servers at which each person has an account. Imported only where there is one."""

from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import Any

from fastmcp import Client
from langchain_core.messages import ToolMessage
from langchain_core.tools import BaseTool, ToolException
from mcp import types
from mcp.client.oauth import (
    AuthorizationRequiredError,
    OAuthApp,
    OAuthError,
    OAuthStore,
    RegisteredClient,
    ServerSettings,
    UserAuth,
)

from bot.accounts import store
from bot.accounts.ports import CALLBACK_PATH, NotSignedIn, SignInFailed
from bot.extensions.mcp.listing import RepairingTransport
from bot.extensions.mcp.options import McpServer
from bot.extensions.mcp.tools import Send, as_tool, call, describe, http_transport, needs_sign_in
from bot.storage.database import Pool

CONNECT_SECONDS = 30


def oauth_app(servers: Mapping[str, McpServer], public_url: str, secrets: OAuthStore) -> OAuthApp:
    def settings(server: McpServer) -> ServerSettings:
        client = None
        if server.client_id and server.issuer:
            client = RegisteredClient(
                issuer=server.issuer, client_id=server.client_id, client_secret=server.client_secret
            )
        return ServerSettings(client=client, issuer=server.issuer, scopes=server.scopes)

    return OAuthApp(
        "Sayso",
        store=secrets,
        redirect_uri=public_url + CALLBACK_PATH,
        server_settings={str(server.url): settings(server) for server in servers.values()},
    )


class PersonalServers:
    """Connects for each call, as its person. The SDK refreshes a token once across all replicas."""

    def __init__(
        self, pool: Pool, servers: Mapping[str, McpServer], public_url: str, secrets: OAuthStore
    ) -> None:
        self.pool, self.servers, self.public_url = pool, servers, public_url
        self._app = oauth_app(servers, public_url, secrets)

    def tools(self, connection: store.Connection, send: Send, **traits: Any) -> list[BaseTool]:
        name, server = connection.server, self.servers[connection.server]
        listed = (types.Tool.model_validate(each) for each in connection.tools or ())
        wanted = (tool for tool in listed if server.tools is None or tool.name in server.tools)
        return [as_tool(name, server, tool, send, **traits) for tool in wanted]

    async def list_tools(self, server: str, person: str) -> None:
        async with self._client(server, person) as client:
            await self._list(client, server, person)

    async def call(self, connection: store.Connection, tool: str, arguments: dict[str, Any]) -> ToolMessage:
        server, person = connection.server, connection.person
        async with self._client(server, person) as client:
            if connection.is_stale:
                await self._list(client, server, person)
            tokens = [await self._auth(server, person).get_access_token()]
            result = await call(client, server, tool, arguments)
        with suppress(OAuthError):  # it may have been refreshed on the way
            tokens += [each.access_token for each in [await self._auth(server, person).get_tokens()] if each]
        text = str(result.text)
        for token in tokens:  # a server may echo its request
            text = text.replace(token, "[secret]")
        return result if text == result.text else result.model_copy(update={"content": text})

    async def require_token(self, server: str, person: str) -> None:
        try:
            await self._auth(server, person).get_access_token()
        except AuthorizationRequiredError:
            raise NotSignedIn from None

    async def start_sign_in(self, sign_in: store.SignIn, browser: str) -> str:
        """Where to send the browser."""
        try:
            auth = self._auth(sign_in.server, sign_in.person)
            return (await auth.start_authorization(session_id=browser, data={"server": sign_in.server})).url
        except OAuthError as error:
            raise SignInFailed(describe(error)) from None

    async def finish_sign_in(self, sign_in: store.SignIn, browser: str, path: str) -> str:
        """Returns the server's name. `path` is the callback's, with its query."""
        try:
            done = await self._app.finish_authorization(
                self.public_url + path, user_id=sign_in.person, session_id=browser
            )
        except OAuthError as error:
            raise SignInFailed(describe(error), declined=error.reason == "access_denied") from None
        server = str(done.data["server"])
        if not done.repeated or sign_in.state == "waiting":  # a reload must not undo a later Disconnect
            await store.connect(self.pool, sign_in.person, server, done.server_url)
        return server

    async def disconnect(self, connection: store.Connection) -> None:
        """The server is asked to revoke the tokens. They are deleted whatever it says."""
        await self._app.auth(connection.url, user_id=connection.person).delete_tokens()
        await store.disconnect(self.pool, connection.person, connection.server)

    def _auth(self, server: str, person: str) -> UserAuth:
        return self._app.auth(str(self.servers[server].url), user_id=person)

    async def _list(self, client: Client[Any], server: str, person: str) -> None:
        try:
            listed = await client.list_tools(cache_mode="bypass")
        except AuthorizationRequiredError:
            raise
        except Exception as error:
            raise ToolException(f"The {server} server did not list its tools: {describe(error)}") from error
        tools = [tool.model_dump(mode="json", by_alias=True, exclude_none=True) for tool in listed]
        await store.save_tools(self.pool, person, server, str(self.servers[server].url), tools)

    @asynccontextmanager
    async def _client(self, server: str, person: str) -> AsyncIterator[Client[Any]]:
        transport = RepairingTransport(http_transport(self.servers[server], self._auth(server, person)), {})
        stack = AsyncExitStack()
        try:
            client = await stack.enter_async_context(Client(transport, init_timeout=CONNECT_SECONDS))
        except Exception as error:
            if needs_sign_in(error):
                raise NotSignedIn from None
            raise ToolException(
                f"The {server} server cannot be used, so nothing was sent: {describe(error)}"
            ) from None
        try:
            yield client
        except AuthorizationRequiredError:
            raise NotSignedIn from None
        finally:
            with suppress(Exception):  # a call's result stands, however the session ends
                await stack.aclose()
