"""Repairs a server's list of tools before the SDK reads it, which refuses all of it for one bad entry."""

import json
from collections.abc import AsyncGenerator
from contextlib import asynccontextmanager
from functools import lru_cache
from typing import Any

from fastmcp.client.transports import ClientTransport
from mcp import ClientSession, types
from mcp.client import MCPMessage, SendNext
from pydantic import ValidationError

from graphs.llm.schemas import Schema, UnusableSchema, repaired
from graphs.text import one_line, storable

# Not outputSchema: where that is broken, the SDK throws away the result of a call that has run.
_USED = ("name", "title", "description", "annotations")


class RepairingTransport(ClientTransport):
    """Wraps a transport, since fastmcp's client has no other way to give its session a middleware."""

    def __init__(self, inner: ClientTransport, left_out: dict[str, str]) -> None:
        """`left_out` is kept up to date: why, by the tool's name."""
        self.legacy_only = inner.legacy_only
        self._inner, self._left_out = inner, left_out

    @asynccontextmanager
    async def connect_session(self, **options: Any) -> AsyncGenerator[ClientSession, None]:
        options["middleware"] = [self._repair]
        async with self._inner.connect_session(**options) as session:
            yield session

    async def close(self) -> None:
        await self._inner.close()  # type: ignore[no-untyped-call]

    def get_session_id(self) -> str | None:
        return self._inner.get_session_id()

    async def _repair(self, message: MCPMessage[Any], call_next: SendNext) -> dict[str, Any]:
        result = await call_next(message)
        if message.method != "tools/list" or not isinstance(result.get("tools"), list):
            return result
        if not message.params.get("cursor"):
            self._left_out.clear()
        tools = []
        for entry in result["tools"]:
            if isinstance(usable := _usable(json.dumps(entry)), str):
                name = entry.get("name") if isinstance(entry, dict) else None
                self._left_out[one_line(storable(str(name or "(no name)")), 128)] = usable
            else:
                tools.append(usable)
        return result | {"tools": tools}


@lru_cache(maxsize=4096)  # the list is read again after every call
def _usable(text: str) -> Schema | str:
    """The entry, or why it cannot be used."""
    if not isinstance(entry := json.loads(text), dict):
        return "it is not a JSON object"
    try:
        tool = {key: entry[key] for key in _USED if entry.get(key) is not None}
        tool["inputSchema"] = repaired(entry.get("inputSchema"))
        types.Tool.model_validate(tool, by_name=False)
    except UnusableSchema as why:
        return str(why)
    except ValidationError as error:
        return f"its {error.errors()[0]['loc'][0]} is not valid"
    return tool
