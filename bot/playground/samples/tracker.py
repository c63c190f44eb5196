"""A sample issue tracker: an MCP server with an authorization server of its own, as strict as a real one.

Each person has their own issues. A token is for one person and one resource, and a refresh token works once.
"""

import base64
import hashlib
import json
import secrets
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from html import escape
from typing import Any

from aiohttp import web
from yarl import URL

Json = dict[str, Any]

_TOOLS = [
    {
        "name": "my_issues",
        "description": "List the open issues that are assigned to the signed-in user.",
        "inputSchema": {"type": "object", "properties": {}},
        "annotations": {"readOnlyHint": True},
    },
    {
        "name": "create_issue",
        "description": "Create an issue as the signed-in user.",
        "inputSchema": {"type": "object", "properties": {"title": {"type": "string"}}, "required": ["title"]},
    },
]


def _sample_issues() -> dict[str, list[str]]:
    return {
        "mia": ["Write the launch post", "Renew the TLS certificate"],
        "max": ["Fix the CSV export"],
        "ada": ["Review the budget"],
    }


@dataclass
class Tracker:
    """Set `origin` to where `routes` are served."""

    origin: str = ""
    token_seconds: int = 3600
    claimed_issuer: str | None = None  # what its callback says in place of the truth
    registers: bool = True
    issues: dict[str, list[str]] = field(default_factory=_sample_issues)
    clients: dict[str, list[str]] = field(default_factory=dict)  # their redirect addresses
    tokens: dict[str, Json] = field(default_factory=dict)  # codes, access tokens and refresh tokens
    refreshes: int = 0

    @property
    def url(self) -> str:
        return f"{self.origin}/mcp"

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/.well-known/oauth-protected-resource/mcp", self._resource),
            web.get("/.well-known/oauth-authorization-server", self._metadata),
            web.post("/register", self._register),
            web.get("/authorize", self._authorize),
            web.post("/token", self._token),
            web.post("/revoke", self._revoke),
            web.post("/mcp", self._mcp),
        ]

    async def _resource(self, _: web.Request) -> web.Response:
        return web.json_response({"resource": self.url, "authorization_servers": [self.origin]})

    async def _metadata(self, _: web.Request) -> web.Response:
        paths = {"authorization": "authorize", "token": "token", "revocation": "revoke"}
        paths |= {"registration": "register"} if self.registers else {}
        return web.json_response(
            {
                "issuer": self.origin,
                **{f"{name}_endpoint": f"{self.origin}/{path}" for name, path in paths.items()},
                "response_types_supported": ["code"],
                "code_challenge_methods_supported": ["S256"],
                "token_endpoint_auth_methods_supported": ["none"],
                "authorization_response_iss_parameter_supported": True,
            }
        )

    async def _register(self, request: web.Request) -> web.Response:
        asked, client = await request.json(), secrets.token_hex(8)
        self.clients[client] = asked["redirect_uris"]
        return web.json_response(
            asked | {"client_id": client, "token_endpoint_auth_method": "none"}, status=201
        )

    async def _authorize(self, request: web.Request) -> web.Response:
        asked = request.query
        if asked.get("redirect_uri") not in self.clients.get(asked.get("client_id", ""), ()):
            raise web.HTTPBadRequest(text="The client or its redirect address is not registered.")
        if asked.get("code_challenge_method") != "S256" or asked.get("resource") != self.url:
            raise web.HTTPBadRequest(text="PKCE and this tracker's resource are required.")
        if "user" not in asked:
            choices = {f"Allow as {user}": user for user in self.issues} | {"Deny": ""}
            links = "".join(
                f'<p><a href="{escape(str(request.rel_url.update_query(user=user)))}">{label}</a></p>'
                for label, user in choices.items()
            )
            page = "<!doctype html><title>Sample tracker</title><h1>Let Sayso use the sample tracker?</h1>"
            return web.Response(text=page + links, content_type="text/html")
        answer = {"error": "access_denied"}
        if asked["user"] in self.issues:
            answer = {"code": self._issue("authorization_code", asked, 300)}
        answer |= {"state": asked.get("state", ""), "iss": self.claimed_issuer or self.origin}
        raise web.HTTPFound(URL(asked["redirect_uri"]).update_query(answer))

    async def _token(self, request: web.Request) -> web.Response:
        form = {name: str(value) for name, value in (await request.post()).items()}
        kind = form.get("grant_type", "")
        is_code = kind == "authorization_code"
        grant = self._valid(kind, token := form.get("code" if is_code else "refresh_token", ""))
        self.tokens.pop(token, None)
        verifier = hashlib.sha256(form.get("code_verifier", "").encode()).digest()
        form["code_challenge"] = base64.urlsafe_b64encode(verifier).decode().rstrip("=")
        same = ["client_id", "resource", *(["redirect_uri", "code_challenge"] if is_code else [])]
        if not grant or any(form.get(name) != grant[name] for name in same):
            return web.json_response({"error": "invalid_grant"}, status=400)
        self.refreshes += not is_code
        return web.json_response(
            {
                "token_type": "Bearer",
                "access_token": self._issue("access", grant, self.token_seconds),
                "expires_in": self.token_seconds,
                "refresh_token": self._issue("refresh_token", grant, 86_400),
            }
        )

    async def _revoke(self, request: web.Request) -> web.Response:
        if grant := self.tokens.get(str((await request.post()).get("token"))):
            self.tokens = {
                token: each for token, each in self.tokens.items() if each["user"] != grant["user"]
            }
        return web.Response()

    async def _mcp(self, request: web.Request) -> web.Response:
        grant = self._valid("access", request.headers.get("Authorization", "").removeprefix("Bearer "))
        if not grant or grant["resource"] != self.url:
            where = f'Bearer resource_metadata="{self.origin}/.well-known/oauth-protected-resource/mcp"'
            return web.Response(status=401, headers={"WWW-Authenticate": where})
        message = await request.json()
        if "id" not in message:
            return web.Response(status=202)
        answer: Json = {"error": {"code": -32601, "message": "No such method"}}
        if message["method"] == "initialize":
            about = {"capabilities": {"tools": {}}, "serverInfo": {"name": "Sample tracker", "version": "1"}}
            answer = {"result": {"protocolVersion": "2025-11-25", **about}}
        elif message["method"] == "tools/list":
            answer = {"result": {"tools": _TOOLS}}
        elif message["method"] == "tools/call":
            answer = {
                "result": {"content": [{"type": "text", "text": self._run(grant["user"], message["params"])}]}
            }
        return web.json_response({"jsonrpc": "2.0", "id": message["id"], **answer})

    def _run(self, user: str, call: Json) -> str:
        if call["name"] == "my_issues":
            return json.dumps({"user": user, "issues": self.issues[user]}, ensure_ascii=False)
        self.issues[user].append(call["arguments"]["title"])
        return f"Created the issue as {user}."

    def _issue(self, kind: str, grant: Mapping[str, Any], seconds: int) -> str:
        self.tokens[token := f"sample-{secrets.token_hex(16)}"] = {
            **grant,
            "kind": kind,
            "ends": time.time() + seconds,
        }
        return token

    def _valid(self, kind: str, token: str) -> Json | None:
        grant = self.tokens.get(token)
        return grant if grant and grant["kind"] == kind and grant["ends"] > time.time() else None
