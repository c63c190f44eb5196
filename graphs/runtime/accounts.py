"""People's own accounts at MCP servers, as a run sees them."""

from collections.abc import Sequence
from typing import Literal, Protocol

from langchain_core.tools import BaseTool

SignInState = Literal["waiting", "connected", "declined", "expired"]

ACCOUNT = "account"  # the trait of a tool that works in such an account: the id of that source


def account_source(server: str, person: str) -> str:
    return f"{ACCOUNT}:{server}:{person}"


class Accounts(Protocol):
    """The asker's. Their tools exist only in that person's own direct messages."""

    @property
    def tools(self) -> Sequence[BaseTool]: ...

    def has_tools_of(self, server: str) -> bool: ...

    async def connect(self, server: str) -> SignInState:
        """Once it is connected, `tools` has the server's. Until then a sign-in is put to the asker."""

    async def ask_in_private(self, server: str, request: str) -> None:
        """Start a turn with this request in the asker's direct messages, at most once."""
