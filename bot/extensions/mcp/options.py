"""How an MCP server is configured, and what its tools are called."""

import hashlib
import re
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from graphs.options import Duration, Options

Transport = Literal["stdio", "http", "streamable-http", "streamable_http", "sse"]
# People leave the quotation marks off a port number.
Text = Annotated[str, BeforeValidator(lambda value: str(value).lower() if isinstance(value, int) else value)]


class McpServer(Options):
    """[mcpServers.NAME] in sayso.toml."""

    command: str | None = None
    args: tuple[Text, ...] = ()
    env: dict[str, Text] = Field(default_factory=dict)
    cwd: str | None = None
    url: str | None = None
    headers: dict[str, Text] = Field(default_factory=dict)
    type: Transport | None = None
    transport: Transport | None = None  # LangChain's name for `type`
    disabled: bool = False
    tools: tuple[str, ...] | None = None  # by the server's own names; None offers all
    trust_read_only: bool = False
    timeout: Duration | None = None
    auth: Literal["personal"] | None = None  # each person signs in to an account of their own
    description: str = ""  # for the model, which sees no tool of such a server before that
    scopes: tuple[str, ...] | None = None
    issuer: str | None = None  # with a client that was registered by hand
    client_id: str | None = None
    client_secret: str | None = None

    @model_validator(mode="after")
    def _has_one_address(self) -> Self:
        if bool(self.command) == bool(self.url):
            raise ValueError("give either a command to run or a url")
        if (kind := self.type or self.transport) and (kind == "stdio") != bool(self.command):
            raise ValueError(f'the type "{kind}" needs a {"command" if kind == "stdio" else "url"}')
        if self.url and not self.url.startswith(("http://", "https://", "${")):
            raise ValueError("the url must begin with http:// or https://")
        if self.url and (self.args or self.env or self.cwd):
            raise ValueError("args, env and cwd are for a command. Give a url its credentials in headers")
        if self.command and self.headers:
            raise ValueError("headers are for a url. Give a command its credentials in env")
        return self

    @model_validator(mode="after")
    def _can_sign_people_in(self) -> Self:
        if not self.auth and (self.scopes or self.issuer or self.client_id or self.client_secret):
            raise ValueError('scopes, issuer, client_id and client_secret go with auth = "personal"')
        if self.auth and (self.command or "authorization" in map(str.lower, self.headers)):
            raise ValueError('auth = "personal" needs a url, and no Authorization header')
        if (self.client_id or self.client_secret) and not (self.client_id and self.issuer):
            raise ValueError(
                "a registered client needs both client_id and issuer. `sayso doctor` names the issuer"
            )
        return self


def tool_name(server: str, tool: str) -> str:
    """SERVER_TOOL, as a name that models accept. One that had to change gets a suffix to stay distinct."""
    full = f"{server}_{tool}"
    name = re.sub(r"[^A-Za-z0-9_-]", "_", full)
    if name == full and len(name) <= 64:
        return name
    return f"{name[:57]}_{hashlib.sha256(full.encode(errors='replace')).hexdigest()[:6]}"
