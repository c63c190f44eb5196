"""An MCP server over HTTP that lists and returns whatever a test gives it, as no SDK's server would."""

import base64
import io

from aiohttp import web

from tests.support.serving import HttpServer


def listed(name, schema=None, description="A sample tool.", **more):
    return {"name": name, "description": description, "inputSchema": schema or {"type": "object"}, **more}


def text(words):
    return {"type": "text", "text": words}


def image(colour="red"):
    from PIL import Image

    Image.new("RGB", (8, 8), colour).save(out := io.BytesIO(), "PNG")
    return {"type": "image", "mimeType": "image/png", "data": base64.b64encode(out.getvalue()).decode()}


class ScriptedMcp(HttpServer):
    def __init__(self, tools=()):
        self.tools, self.calls = list(tools), []
        self.result = {"content": [text("Done it.")]}
        self.authorization = None  # the header that it demands

    @property
    def url(self):
        return f"{self.origin}/mcp"

    def routes(self):
        return [web.post("/mcp", self._answer), web.get("/sse", self._refuse)]

    async def _refuse(self, _):
        return web.Response(status=401, headers={"WWW-Authenticate": "Bearer"})

    async def _answer(self, http):
        if self.authorization and http.headers.get("Authorization") != self.authorization:
            return await self._refuse(http)
        message = await http.json()
        if "id" not in message:
            return web.Response(status=202)
        if message["method"] == "tools/call":
            self.calls.append((message["params"]["name"], message["params"]["arguments"]))
        about = {"capabilities": {"tools": {}}, "serverInfo": {"name": "scripted", "version": "1"}}
        result = {
            "initialize": {"protocolVersion": "2025-11-25", **about},
            "tools/list": {"tools": self.tools},
            "tools/call": self.result,
        }.get(message["method"])
        body = {"result": result} if result else {"error": {"code": -32601, "message": "No such method"}}
        return web.json_response({"jsonrpc": "2.0", "id": message["id"], **body})
