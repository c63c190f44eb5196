"""One MCP server that everybody shares, kept connected."""

import asyncio
import os
from collections.abc import AsyncIterator, Callable, Generator
from contextlib import asynccontextmanager, suppress
from typing import Any

import httpx2
import structlog
from fastmcp import Client
from fastmcp.client.transports import ClientTransport, StdioTransport
from langchain_core.messages import ToolMessage
from langchain_core.tools import BaseTool, ToolException
from mcp import types
from mcp.client.oauth import AuthorizationRequiredError

from bot.extensions.mcp.listing import RepairingTransport
from bot.extensions.mcp.options import McpServer
from bot.extensions.mcp.tools import as_tool, call, describe, http_transport, needs_sign_in

CONNECT_SECONDS = 120  # npx and uvx download the server on its first start
CHECK_SECONDS = 30
FIRST_RETRY_SECONDS = 0.5
LAST_RETRY_SECONDS = 60
NEEDS_SIGN_IN = "It needs sign-in (HTTP 401): the token in its headers is missing, wrong or expired."

log = structlog.get_logger()


class _NoticesRefusal(httpx2.Auth):
    """Fails just the request that got a 401. The SDK would report it like any fault of the server."""

    def auth_flow(self, request: httpx2.Request) -> Generator[httpx2.Request, httpx2.Response, None]:
        if request.url.userinfo:  # httpx reads these only where a client has no auth
            request = next(httpx2.BasicAuth(request.url.username, request.url.password).auth_flow(request))
        response = yield request
        resumes_a_call = "last-event-id" in request.headers  # which may have run
        if response.status_code == 401 and not resumes_a_call:
            raise AuthorizationRequiredError


class McpConnection:
    """Reconnects with back-off, and calls `on_change` when the server's tools change."""

    def __init__(self, name: str, server: McpServer, on_change: Callable[[], None]) -> None:
        self.name = name
        self.tools: tuple[BaseTool, ...] = ()
        self.problem = "It has not answered yet."
        self.first_attempt: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._server, self._on_change = server, on_change
        self._client: Client[Any] | None = None
        self._listed: list[types.Tool] = []
        self._left_out: dict[str, str] = {}
        self._check_now = asyncio.Event()
        self._last_stderr = ""

    @property
    def connected(self) -> bool:
        return self._client is not None

    async def keep_connected(self) -> None:
        delay, clock = FIRST_RETRY_SECONDS, asyncio.get_running_loop().time
        while True:
            began = clock()
            try:
                await self._serve()
            except Exception as error:
                problem = NEEDS_SIGN_IN if needs_sign_in(error) else describe(error, self._last_output)
                if problem != self.problem:
                    event = "MCP server needs sign-in" if problem == NEEDS_SIGN_IN else "MCP server is down"
                    log.warning(event, server=self.name, problem=problem)
                self._update(None, [], problem)
            if (task := asyncio.current_task()) and task.cancelling():
                return  # an error while closing the connection replaced the CancelledError
            if clock() - began > LAST_RETRY_SECONDS:
                delay = FIRST_RETRY_SECONDS
            await asyncio.sleep(delay)
            delay = min(delay * 2, LAST_RETRY_SECONDS)

    async def _serve(self) -> None:
        async with (
            self._transport() as transport,
            Client(
                RepairingTransport(transport, self._left_out),
                init_timeout=CONNECT_SECONDS,
                message_handler=self._on_message,
            ) as client,
        ):
            try:
                while True:  # listing the tools also shows that the server is alive
                    self._check_now.clear()
                    async with asyncio.timeout(CONNECT_SECONDS):
                        self._update(client, await client.list_tools(cache_mode="bypass"), "")
                    with suppress(TimeoutError):
                        async with asyncio.timeout(CHECK_SECONDS):
                            await self._check_now.wait()
            finally:
                self._client = None

    @asynccontextmanager
    async def _transport(self) -> AsyncIterator[ClientTransport]:
        server = self._server
        if server.url:
            yield http_transport(server, _NoticesRefusal())
            return
        # The server's stderr goes through our log, which hides secrets.
        self._last_stderr = ""
        read_end, write_end = os.pipe()
        with os.fdopen(read_end, "rb", 0) as reading, os.fdopen(write_end, "w") as writing:
            pipe, _ = await asyncio.get_running_loop().connect_read_pipe(
                lambda: _LineReader(self._on_line), reading
            )
            try:
                command, args = str(server.command), list(server.args)
                yield StdioTransport(
                    command, args, server.env, server.cwd, keep_alive=False, log_file=writing
                )
            finally:
                pipe.close()

    def _on_line(self, line: str) -> None:
        self._last_stderr = line
        log.debug("MCP server wrote", server=self.name, line=line)

    async def _on_message(self, message: object) -> None:
        if isinstance(message, Exception | types.ToolListChangedNotification):
            self._check_now.set()

    def _update(self, client: Client[Any] | None, listed: list[types.Tool], problem: str) -> None:
        if client and not self._client:
            log.info("MCP server is connected", server=self.name, tools=len(listed))
        wanted = self._server.tools
        if client and (problem := self._missing(listed)) and problem != self.problem:
            log.warning("MCP tools are left out", server=self.name, problem=problem)
        self._client, self.problem = client, problem
        listed = [tool for tool in listed if wanted is None or tool.name in wanted]
        if listed != self._listed:
            self._listed = listed
            self.tools = tuple(as_tool(self.name, self._server, tool, self._call) for tool in listed)
            self._on_change()
        if not self.first_attempt.done():
            self.first_attempt.set_result(None)

    def _missing(self, listed: list[types.Tool]) -> str:
        wanted, left_out = self._server.tools, self._left_out
        absent = sorted(set(wanted or ()) - {tool.name for tool in listed} - left_out.keys())
        sentences = [f"It has no tool named {', '.join(absent)}."] if absent else []
        sentences += [
            f"Its tool {name} is left out: {why}."
            for name, why in left_out.items()
            if wanted is None or name in wanted
        ]
        return " ".join(sentences)

    async def _call(self, tool: str, arguments: dict[str, Any]) -> ToolMessage:
        refused = f"The {self.name} server needs sign-in, so nothing ran. An admin must renew its token."
        if self._client is None and self.problem == NEEDS_SIGN_IN:
            raise ToolException(refused)
        if self._client is None:
            raise ToolException(f"The {self.name} server is not connected, so nothing was sent.")
        try:
            return await call(self._client, self.name, tool, arguments)
        except AuthorizationRequiredError as error:
            raise ToolException(refused) from error
        except ConnectionError as error:
            raise ConnectionError(describe(error, self._last_output)) from error
        finally:
            self._check_now.set()

    @property
    def _last_output(self) -> str:
        return f" (its last output: {self._last_stderr})" if self._last_stderr else ""


class _LineReader(asyncio.Protocol):
    def __init__(self, on_line: Callable[[str], None]) -> None:
        self._on_line = on_line
        self._rest = b""

    def data_received(self, data: bytes) -> None:
        *lines, rest = (self._rest + data).split(b"\n")
        self._rest = rest[-10_000:]
        for line in filter(bytes.strip, lines):
            self._on_line(line.decode(errors="replace").strip())
