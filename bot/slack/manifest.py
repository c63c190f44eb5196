"""What Sayso asks of Slack. `manifest.yml` is this module's output for Socket Mode."""

import json
from typing import Any
from urllib.parse import quote, urlsplit

import yaml

from bot.errors import SetupError

EVENTS_PATH = "/slack/events"
AGENT_SCOPE, _AGENT_EVENT = "assistant:write", "agent_session_stopped"  # only for the agent view
GUESTS_WARNING = (
    "[access] allows guests, but Slack's docs say that guests may not use an app that has the agent view. "
    "`sayso manifest --no-agent-view` prints a manifest without it, at the cost of the stop button."
)

SEARCH_SCOPE = "search:read.public"
CONVERSATION_SCOPES = ("channels:read", "groups:read", "im:read", "mpim:read")  # to know who is where
# An app that was installed before these were asked for works without them, within its own threads.
OPTIONAL_SCOPES = (*CONVERSATION_SCOPES, "reactions:read", SEARCH_SCOPE)

SCOPES = (
    "app_mentions:read",
    AGENT_SCOPE,
    "channels:history",
    "channels:read",
    "chat:write",
    "files:read",
    "files:write",
    "groups:history",
    "groups:read",
    "im:history",
    "im:read",
    "im:write",
    "mpim:history",
    "mpim:read",
    "reactions:read",
    SEARCH_SCOPE,
    "usergroups:read",
    "users:read",
    "users:read.email",
)

EVENTS = (
    _AGENT_EVENT,
    "app_home_opened",
    "app_mention",
    "message.channels",
    "message.groups",
    "message.im",
    "message.mpim",
    "reaction_added",
)


def app_manifest(url: str | None = None, *, agent_view: bool = True) -> dict[str, Any]:
    """For Socket Mode, or for HTTP if given the public address at which Slack reaches the bot."""
    delivery = {} if url is None else {"request_url": _request_url(url)}
    left_out = () if agent_view else (AGENT_SCOPE, _AGENT_EVENT)
    manifest: dict[str, Any] = {
        "display_information": {
            "name": "Sayso",
            "description": "Does your team's work in threads, and asks before it does anything risky.",
        },
        "features": {
            "bot_user": {"display_name": "Sayso", "always_online": True},
            "app_home": {
                "home_tab_enabled": True,
                "messages_tab_enabled": True,
                "messages_tab_read_only_enabled": False,
            },
            "agent_view": {
                "agent_description": "Answers questions and gets work done. Risky actions wait for approval.",
                "suggested_prompts": [
                    {"title": "See what Sayso can do", "message": "help"},
                    {"title": "Work something out", "message": "What is 23 times 19?"},
                ],
            },
        },
        "oauth_config": {"scopes": {"bot": [scope for scope in SCOPES if scope not in left_out]}},
        "settings": {
            "event_subscriptions": {**delivery, "bot_events": [e for e in EVENTS if e not in left_out]},
            "interactivity": {"is_enabled": True, **delivery},
            "socket_mode_enabled": url is None,
            "org_deploy_enabled": False,
            "token_rotation_enabled": False,
        },
    }
    if not agent_view:
        del manifest["features"]["agent_view"]
    return manifest


def as_yaml(manifest: dict[str, Any]) -> str:
    return yaml.safe_dump(manifest, sort_keys=False, width=120)


def create_app_link(manifest: dict[str, Any]) -> str:
    """Opens Slack's page for a new app with the manifest filled in."""
    compact = json.dumps(manifest, separators=(",", ":"))
    return f"https://api.slack.com/apps?new_app=1&manifest_json={quote(compact, safe='')}"


def _request_url(url: str) -> str:
    address = url.strip() if "://" in url else f"https://{url.strip()}"
    try:
        parts = urlsplit(address)
        usable = parts.scheme == "https" and parts.hostname and parts.port != 0 and " " not in address
    except ValueError:
        usable = False
    if not usable:
        raise SetupError("--url needs the bot's public https:// address, such as https://sayso.example.com.")
    path = parts.path.rstrip("/").removesuffix(EVENTS_PATH) + EVENTS_PATH
    return parts._replace(path=path, fragment="").geturl()
