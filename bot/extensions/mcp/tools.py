"""An MCP server's tools in LangChain's form, and calling them, whoever's account it is."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import httpx2
from fastmcp import Client
from fastmcp.client.transports import ClientTransport, SSETransport, StreamableHttpTransport
from langchain_core.messages import ToolMessage
from langchain_core.tools import BaseTool, ToolException
from mcp import MCPError, types
from mcp.client.oauth import AuthorizationRequiredError

from bot.extensions.mcp.options import McpServer, tool_name
from bot.extensions.mcp.results import message_of
from graphs.llm.tool_search import ORIGIN
from graphs.runtime.secrets import mask
from graphs.text import one_line

MAX_EVENT_BYTES = 40 * 1024**2  # room for the largest attachment, in base64
_REJECTED_BEFORE_RUNNING = (types.INVALID_PARAMS, types.INVALID_REQUEST, types.METHOD_NOT_FOUND)

Send = Callable[[str, dict[str, Any]], Awaitable[ToolMessage]]  # given the server's own name for the tool


class McpTool(BaseTool):
    """LangChain's adapter reports a lost connection as a failure, where the outcome is in fact unknown."""

    send: Callable[[dict[str, Any]], Awaitable[ToolMessage]]
    handle_tool_error: bool = True

    def _run(self, /, **arguments: Any) -> str:
        raise NotImplementedError("MCP tools are async")

    async def _arun(self, /, **arguments: Any) -> ToolMessage:
        return await self.send(arguments)

    async def arun(self, *args: Any, tool_call_id: str | None = None, **options: Any) -> Any:
        """`_arun` is not told the call's id: as a parameter it could clash with one of the server's."""
        result = await super().arun(*args, tool_call_id=tool_call_id, **options)
        if isinstance(result, ToolMessage):
            result.tool_call_id, result.name = tool_call_id or "", self.name
        return result


def as_tool(name: str, server: McpServer, tool: types.Tool, send: Send, **traits: Any) -> BaseTool:
    hints = tool.annotations
    reads = server.trust_read_only and hints is not None and hints.read_only_hint
    # The server's title is not used on the card, where it could misdescribe the action.
    metadata: dict[str, Any] = {"risk": "read" if reads else "risky", ORIGIN: name, **traits}
    if server.timeout:
        metadata["timeout"] = server.timeout.total_seconds()
    return McpTool(
        name=tool_name(name, tool.name),
        description=tool.description or tool.title or tool.name,
        args_schema=tool.input_schema,
        metadata=metadata,
        send=partial(send, tool.name),
    )


def http_transport(server: McpServer, auth: httpx2.Auth) -> ClientTransport:
    url = str(server.url)
    if (server.type or server.transport or ("sse" if url.endswith("/sse") else "http")) == "sse":
        return SSETransport(url, server.headers, auth)
    return StreamableHttpTransport(url, server.headers, auth, max_sse_event_size=MAX_EVENT_BYTES)


async def call(client: Client[Any], server: str, tool: str, arguments: dict[str, Any]) -> ToolMessage:
    """AuthorizationRequiredError and ToolException mean that nothing ran. Other errors leave it open."""
    try:
        result = await client.call_tool_mcp(tool, arguments)
    except AuthorizationRequiredError:
        raise
    except Exception as error:
        if isinstance(error, MCPError) and error.code in _REJECTED_BEFORE_RUNNING:
            raise ToolException(error.message) from error
        raise ConnectionError(f"The {server} server gave no result: {describe(error)}") from error
    return await message_of(tool_name(server, tool), result)


def describe(error: BaseException, more: str = "") -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return one_line(mask((str(error) or type(error).__name__) + more), 400)


def needs_sign_in(error: BaseException | None) -> bool:
    if isinstance(error, BaseExceptionGroup):
        return any(map(needs_sign_in, error.exceptions))
    return error is not None and (
        isinstance(error, AuthorizationRequiredError) or needs_sign_in(error.__cause__)
    )
