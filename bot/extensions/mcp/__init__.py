"""The MCP servers in sayso.toml, and their tools as they come and go."""

import asyncio
import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Self

from langchain_core.tools import BaseTool

from bot.errors import SetupError
from bot.extensions.mcp.options import McpServer

if TYPE_CHECKING:
    from bot.extensions.mcp.connection import McpConnection

START_SECONDS = 15  # a slower server joins when it is ready
_VARIABLE = re.compile(r"\$\{(?:env:)?(\w+)(?::-([^}]*))?\}")
_SECRET_NAME = re.compile(
    r"key|token|secret|pass|auth|credential|cookie|(?<![a-z])pat(?![a-z])", re.IGNORECASE
)
_IN_A_URL = re.compile(r"://[^/:@\s]*:([^/@\s]+)@|[?&][\w-]*(?:key|token|secret)=([^&\s]+)", re.IGNORECASE)
_SHORTEST_SECRET = 6  # a flag such as AUTH=true is no secret, whatever its name


class McpServers:
    """Keeps every shared server connected for the length of an `async with`."""

    def __init__(self, configured: Mapping[str, McpServer], environ: Mapping[str, str]) -> None:
        self.tools: tuple[BaseTool, ...] = ()
        self._environ = environ
        self._secrets: set[str] = set()
        enabled = {name: self._expand_variables(name, s) for name, s in configured.items() if not s.disabled}
        self.personal = {name: server for name, server in enabled.items() if server.auth}  # see bot/accounts
        self._servers = {name: server for name, server in enabled.items() if not server.auth}
        self._connections: list[McpConnection] = []
        self._tasks: list[asyncio.Task[None]] = []

    def secrets(self) -> set[str]:
        """For `register_secrets`, which must have them before any server is started."""
        return {secret for secret in self._secrets if len(secret) >= _SHORTEST_SECRET}

    def states(self) -> "dict[str, McpConnection]":
        return {connection.name: connection for connection in self._connections}

    async def __aenter__(self) -> Self:
        if not (self._servers or self.personal):
            return self
        try:  # late, because the MCP libraries are optional and slow to import
            from bot.extensions.mcp.connection import McpConnection
        except ModuleNotFoundError as error:
            raise SetupError(f"[mcpServers] needs {error.name}. Install Sayso with its mcp extra.") from None
        self._connections = [McpConnection(name, s, self._collect_tools) for name, s in self._servers.items()]
        self._tasks = [asyncio.create_task(connection.keep_connected()) for connection in self._connections]
        try:
            if attempts := [each.first_attempt for each in self._connections]:
                await asyncio.wait(attempts, timeout=START_SECONDS)
        except asyncio.CancelledError:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _collect_tools(self) -> None:
        by_name = {tool.name: tool for connection in self._connections for tool in connection.tools}
        self.tools = tuple(by_name.values())

    def _expand_variables(self, name: str, server: McpServer) -> McpServer:
        """Replaces each ${VARIABLE}, and collects the values that look like secrets."""

        def value_of(match: re.Match[str]) -> str:
            value = self._environ.get(match[1]) or match[2]
            if value is None:
                raise SetupError(f"[mcpServers.{name}] uses ${{{match[1]}}}. Set {match[1]} in .env.")
            if _SECRET_NAME.search(match[1]):
                self._secrets.add(value)
            return value

        def expand(text: str, key: str = "") -> str:
            text = _VARIABLE.sub(value_of, text)
            self._secrets.update(part for found in _IN_A_URL.findall(text) for part in found)
            if _SECRET_NAME.search(key):
                self._secrets.add(text)
            return text

        keys = ("command", "cwd", "url", "issuer", "client_id", "client_secret")
        texts = {key: expand(text, key) for key in keys if (text := getattr(server, key))}
        flags = ("", *(arg if arg.startswith("-") else "" for arg in server.args))
        return server.model_copy(
            update={
                **texts,
                "args": tuple(map(expand, server.args, flags)),
                "env": {key: expand(text, key) for key, text in server.env.items()},
                "headers": {key: expand(text, key) for key, text in server.headers.items()},
            }
        )
