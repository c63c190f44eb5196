import ast
import json
import re
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import jsonschema
import pytest
import typer
import yaml
from slack_sdk.web.async_client import AsyncWebClient
from typer.testing import CliRunner

from bot.cli.setup import manifest
from bot.errors import SetupError
from bot.slack.manifest import EVENTS, SCOPES, app_manifest

ROOT = Path(__file__).parents[3]
REFERENCE = ROOT.parent / "shared" / "slack"

HISTORY = {"channels:history", "groups:history", "im:history", "mpim:history"}
READ = {"channels:read", "groups:read", "im:read", "mpim:read"}
METHOD_SCOPES = {
    "agents.sessions.setStatus": {"chat:write"},
    "apps.connections.open": set(),
    "assistant.search.context": {"search:read.public"},
    "auth.test": set(),
    "chat.appendStream": {"chat:write"},
    "chat.delete": {"chat:write"},
    "chat.getPermalink": set(),
    "chat.postEphemeral": {"chat:write"},
    "chat.postMessage": {"chat:write"},
    "chat.startStream": {"chat:write"},
    "chat.stopStream": {"chat:write"},
    "chat.update": {"chat:write"},
    "conversations.history": HISTORY,
    "conversations.info": READ,
    "conversations.list": READ,
    "conversations.members": READ,
    "conversations.open": {"im:write"},
    "conversations.replies": HISTORY,
    "files.completeUploadExternal": {"files:write"},
    "files.getUploadURLExternal": {"files:write"},
    "files.info": {"files:read"},
    "files.upload.v2": {"files:write"},  # the SDK's wrapper around the two upload methods
    "usergroups.list": {"usergroups:read"},
    "usergroups.users.list": {"usergroups:read"},
    "users.conversations": READ,
    "users.info": {"users:read"},
    "users.list": {"users:read"},
    "views.open": set(),
    "views.publish": set(),
    "views.update": set(),
}
EVENT_SCOPES = {
    "agent_session_stopped": {"assistant:write"},
    "app_home_opened": set(),
    "app_mention": {"app_mentions:read"},
    "message.channels": {"channels:history"},
    "message.groups": {"groups:history"},
    "message.im": {"im:history"},
    "message.mpim": {"mpim:history"},
    "reaction_added": {"reactions:read"},
}


def printed(*arguments):
    app = typer.Typer()
    app.command()(manifest)
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


@pytest.fixture(scope="module")
def words():
    """The adapter's string literals, and its attributes with the SDK's underscores as dots."""
    paths = [path for path in (ROOT / "bot" / "slack").rglob("*.py") if path.name != "manifest.py"]
    nodes = [node for path in paths for node in ast.walk(ast.parse(path.read_text()))]
    found = {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}
    return found | {node.attr.replace("_", ".") for node in nodes if isinstance(node, ast.Attribute)}


def test_the_file_is_the_default_output():
    assert printed().stdout == (ROOT / "manifest.yml").read_text()


def test_the_link_carries_the_printed_manifest():
    result = printed("--url", "https://sayso.example.com")
    [carried] = parse_qs(urlsplit(result.stderr.split()[-1]).query)["manifest_json"]
    assert json.loads(carried) == yaml.safe_load(result.stdout) != app_manifest()


@pytest.mark.parametrize(
    "url", ["https://example.com/bot", " example.com/bot/ ", "HTTPS://example.com/bot/slack/events/"]
)
def test_events_and_clicks_go_to_one_address(url):
    settings = app_manifest(url)["settings"]
    assert settings["event_subscriptions"]["request_url"] == "https://example.com/bot/slack/events"
    assert settings["interactivity"]["request_url"] == "https://example.com/bot/slack/events"
    assert not settings["socket_mode_enabled"]


@pytest.mark.parametrize("url", ["", "http://example.com", "https://", "my bot", "example.com:port", "[::"])
def test_an_address_that_slack_cannot_call_is_refused(url):
    with pytest.raises(SetupError, match="public https://"):
        app_manifest(url)


@pytest.mark.skipif(not REFERENCE.exists(), reason="needs Slack's manifest schema")
@pytest.mark.parametrize("url", [None, "https://sayso.example.com"])
@pytest.mark.parametrize("agent_view", [True, False])
def test_it_passes_slacks_schema(url, agent_view):
    schema = json.loads((REFERENCE / "manifest.schema.json").read_text())
    jsonschema.validate(app_manifest(url, agent_view=agent_view), schema)


@pytest.mark.skipif(not REFERENCE.exists(), reason="needs Slack's method reference")
def test_the_table_of_scopes_agrees_with_slacks_reference():
    paths = [path for path in (REFERENCE / "methods").glob("*.json") if path.stem in METHOD_SCOPES]
    assert paths
    for path in paths:
        accepted = set(json.loads(path.read_text())["scope"].get("bot", []))
        assert METHOD_SCOPES[path.stem] <= accepted, path.stem
        assert bool(METHOD_SCOPES[path.stem]) == bool(accepted), path.stem


def test_it_asks_for_just_the_scopes_that_the_code_needs(words):
    dotted = {word for word in words if re.fullmatch(r"[a-z]+(\.\w+)+", word)} - {"api.call"}
    methods = {word for word in dotted if hasattr(AsyncWebClient, word.replace(".", "_"))}
    assert methods <= METHOD_SCOPES.keys(), "list the new method's scopes in METHOD_SCOPES"
    needed = set().union(*map(METHOD_SCOPES.get, methods), *(EVENT_SCOPES[event] for event in EVENTS))
    if "email" in words:
        needed.add("users:read.email")
    assert set(SCOPES) == needed


def test_it_subscribes_only_to_events_that_the_code_names(words):
    assert {event.partition(".")[0] for event in EVENTS} - words == set()


def test_where_guests_are_allowed_it_offers_a_manifest_without_the_agent_view(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "guests" not in printed().stderr
    Path("sayso.toml").write_text('access.guests = "use"')
    assert "--no-agent-view" in printed().stderr
    without = printed("--no-agent-view")
    assert "guests" not in without.stderr
    assert not re.search("agent|assistant", without.stdout)

    Path("sayso.toml").write_text("[acess]")
    assert yaml.safe_load(printed().stdout) == app_manifest()
