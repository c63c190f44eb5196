"""What the whole protocol shares: its names and shapes, and the rules that the app is installed under."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Self

Json = dict[str, Any]

TEAM_ID = "T0SAMPLE"
APP_ID = "A0SAYSO"
BOT_ID = "B0SAYSO"
BOT_USER_ID = "U0SAYSO"
_BOT_PROFILE = {"id": BOT_ID, "app_id": APP_ID, "name": "Sayso"}
BOT_FIELDS: Json = {"bot_id": BOT_ID, "app_id": APP_ID, "bot_profile": _BOT_PROFILE}  # on its messages
KINDS_OF_CHANNEL = ("channels", "groups", "im", "mpim")
SCOPES = frozenset(
    {"app_mentions:read", "assistant:write", "chat:write", "im:write", "mpim:write"}
    | {"files:read", "files:write", "usergroups:read", "users:read", "users:read.email"}
    | {"reactions:read", "search:read.public"}
    | {f"{kind}:{right}" for kind in KINDS_OF_CHANNEL for right in ("history", "read")}
)
EVENTS = frozenset(
    {"agent_session_stopped", "app_home_opened", "app_mention", "reaction_added"}
    | {f"message.{kind}" for kind in KINDS_OF_CHANNEL}
)


class Refused(Exception):
    """A Web API call that ends in `{"ok": false}`."""

    def __init__(self, error: str, *messages: str, **fields: str) -> None:
        super().__init__(error)
        self.reply: Json = {"ok": False, "error": error, **fields}
        if messages:
            self.reply["response_metadata"] = {"messages": [f"[ERROR] {message}" for message in messages]}


def new_id(prefix: str) -> str:
    return prefix + secrets.token_hex(6).upper()


def present(**fields: Any) -> Json:
    """The fields that have a value: Slack leaves the others out."""
    return {name: value for name, value in fields.items() if value}


@dataclass(slots=True)
class Rules:
    """Times are in seconds, and their defaults are Slack's."""

    transport: Literal["socket", "http"] = "socket"
    request_urls: list[str] = field(default_factory=list)  # over HTTP, used in turn
    scopes: frozenset[str] = SCOPES
    events: frozenset[str] = EVENTS
    ack_timeout: float = 3
    retry_delays: Sequence[float] = (0, 60, 300)
    holds_events: bool = False  # unlike Slack: they wait for a socket, and then go out in order
    trigger_lifetime: float = 3
    stream_lifetime: float = 300
    page_size: int = 100  # pages can be shorter than the limit that was asked for
    rate_limits: bool = False
    rate_window: float = 60  # the minute of "calls a minute"
    latency: float = 0  # added to each Web API call
    pong_delay: float = 0  # with math.inf a socket looks dead
    refuse_streaming: bool = False
    refuse_status: bool = False
    search_error: str | None = None  # "feature_not_enabled" or "assistant_search_context_disabled"
    action_token_lifetime: float = 300  # Slack does not state it. With 0, every token has expired
    action_token_events: tuple[str, ...] = ("app_mention", "message")  # which of the twins carry it

    def installed_from(self, manifest: Json) -> Self:
        """Grant just the scopes and events that an app manifest asks for."""
        self.scopes = frozenset(manifest["oauth_config"]["scopes"]["bot"])
        self.events = frozenset(manifest["settings"]["event_subscriptions"]["bot_events"])
        return self
