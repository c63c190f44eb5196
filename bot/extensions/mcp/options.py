"""How an MCP server is configured."""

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
