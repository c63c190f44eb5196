"""What the rest of Sayso knows of accounts without importing the MCP libraries."""

from bot.extensions.mcp.options import tool_name

CONNECT_PATH = "/accounts/connect/{id}"
CALLBACK_PATH = "/accounts/{issuer_hash}/callback"  # each authorization server gets its own, against mix-ups


class NotSignedIn(Exception):
    """The person has no token that the server takes, and nothing ran."""


class SignInFailed(Exception):
    """The authorization server could not be used, or said no."""

    def __init__(self, why: str, *, declined: bool = False) -> None:
        super().__init__(why)
        self.declined = declined


def opening_tool(server: str) -> str:
    """The name of the tool that leads into an account. Whoever may not use it gets none of the server's."""
    return tool_name("use", server)
