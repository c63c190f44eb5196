import json
import sys
from pathlib import Path

import pytest

from bot.playground.workspace import ADA, APPROVERS, GENERAL, GUS, MAX
from bot.slack.manifest import app_manifest
from tests.support.model import call, error, say
from tests.support.serving import Hold
from tests.support.smtp import SmtpServer

ROOT = Path(__file__).parents[3]


@pytest.fixture(autouse=True)
def _a_capable_model(model):
    model.script(
        lambda request: "It has shipped." if request.tool_results else call("order_status", order=1042)
    )


def said(ran, level):
    """Each finding of that level, as its subject and its first line."""
    return [" ".join(row[1:]) for row in ran.rows(f"{level} ")]


async def test_a_sound_installation_passes_and_nothing_is_sent_or_changed(
    sayso, team, workspace, smtp, empty_database_url
):
    ran = await sayso("doctor", DATABASE_URL=empty_database_url)

    assert (ran.code, said(ran, "FAIL")) == (0, [])
    for words in ("Socket Mode", "every scope", "none of Sayso's tables", "is full-text", "can call a tool"):
        assert words in "".join(said(ran, "ok"))
    for words in ("the small profile", "answers from the tool's result"):
        assert words in "".join(said(ran, "ok"))
    assert ran.rows("send_email") == [["send_email", "anyone", "the requester"]]
    assert {each.method for each in workspace.calls} == {"auth.test", "apps.connections.open"}
    assert (workspace.connections, smtp.mails, list(team.folder.iterdir())) == (0, [], [])
    team.env["DATABASE_URL"] = empty_database_url
    assert await team.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'") == []


async def test_every_failure_is_named_with_its_fix_and_no_secret(sayso, team, workspace, model, database_url):
    (team.folder / "sayso.toml").write_text("[aprovals]")
    model.queue(error(400, f"No tools for the key {model.env()['OPENAI_API_KEY']}\x1b[2J"))
    async with SmtpServer(login=("ada", "right")) as smtp:
        wrong = {
            "SLACK_BOT_TOKEN": "xoxb-wrong-bot-token",
            "SLACK_APP_TOKEN": "xapp-wrong-app-token",
            "TAVILY_API_KEY": "tvly-wrong-key",
            "SMTP_URL": smtp.env()["SMTP_URL"].replace("right", "wrong-password"),
            "DATABASE_URL": database_url.replace("sayso@/test", "sayso:wrong-password@/missing"),
            "SAYSO_SQL_URL": database_url,
        }
        ran = await sayso("doctor", **wrong)

    fixes = [
        "approvals",
        "connections:write",
        "Bot User OAuth Token",
        "Check DATABASE_URL",
        "No tools for the key",
    ]
    fixes += ["TAVILY_API_KEY", "password in SMTP_URL", "Point it at another database"]
    assert ran.code == 1
    assert "Failures: 8." in ran.text
    assert [fix for fix in fixes if fix not in ran.text] == []
    assert [leak for leak in ("wrong-", model.env()["OPENAI_API_KEY"], "\x1b") if leak in ran.text] == []


async def test_swapped_tokens_are_sent_nowhere(sayso, workspace):
    env = workspace.env()
    ran = await sayso(
        "doctor", SLACK_BOT_TOKEN=env["SLACK_APP_TOKEN"], SLACK_APP_TOKEN=env["SLACK_BOT_TOKEN"]
    )
    [failure] = said(ran, "FAIL")
    assert "are swapped" in failure
    assert list(workspace.calls) == []


async def test_a_missing_scope_a_model_without_tools_and_a_newer_database_fail(sayso, team, workspace, model):
    workspace.rules.scopes -= {"files:write"}
    model.queue("I cannot look that up.")
    await team.sql("UPDATE sayso_version SET version_num = '9999'")
    scope, database, tool = said(await sayso("doctor"), "FAIL")
    assert "lacks files:write" in scope
    assert "newer version" in database
    assert "did not call the tool" in tool


async def test_a_model_that_stalls_or_is_at_another_address_fails(sayso, model):
    model.queue(say("Let me think").held(Hold(), after=1))
    [stalled] = said(await sayso("doctor", SAYSO_MODEL_TIMEOUT="0.2"), "FAIL")
    assert "raise SAYSO_MODEL_TIMEOUT" in stalled
    address = model.env()["OPENAI_BASE_URL"] + "/elsewhere"
    [lost] = said(await sayso("doctor", OPENAI_BASE_URL=address), "FAIL")
    assert "OPENAI_BASE_URL" in lost


async def test_a_mistyped_setting_stops_keys_from_going_to_a_default_server(sayso, model):
    ran = await sayso("doctor", OPENAI_BASE_URL="localhost:11434")
    assert ran.code == 1
    assert "OPENAI_BASE_URL: write it as" in ran.text
    assert said(ran, "skip") == ["The rest Not checked until the settings are right."]


async def test_the_private_database_is_not_created(sayso, team):
    assert "creates a private one" in (await sayso("doctor", DATABASE_URL=None)).text
    assert "There is no database in" in (await sayso("status", DATABASE_URL=None)).refusal
    assert list(team.folder.iterdir()) == []


async def test_the_policy_is_held_against_the_workspaces_people(sayso, team):
    (team.folder / "sayso.toml").write_text(f"""
        approvals.audit_channel = "C0NOWHERE"
        [tools.send_email]
        users = ["{APPROVERS.id}"]
        channels = ["{GENERAL.id}"]
        approvers = ["{APPROVERS.id}", "{ADA.id}", "{GUS.id}"]
        rules = [{{ when.subject.is = "Payroll", quorum = 3 }}]
        [tools.delete_file]
        approvers = ["{MAX.id}", "U0GONE", "S0GONE"]
        self_approval = false
    """)
    ran = await sayso("doctor")

    channel, quorum = said(ran, "FAIL")
    assert "audit channel C0NOWHERE is closed" in channel
    assert "nobody could satisfy rule 1: it needs 3 to approve, and 2 may" in quorum
    for words in (
        "U0GUS is named, but kept out",
        "S0GONE is empty",
        "U0GONE is deactivated",
        "one more approver",
    ):
        assert words in "".join(said(ran, "warn"))
    assert ran.rows("send_email") == [
        ["send_email", "S0APPROVERS in C0GENERAL", "1 of S0APPROVERS, U0ADA, U0GUS"]
    ]


async def test_a_rule_that_calls_would_slip_past_is_a_warning(sayso, team):
    (team.folder / "sayso.toml").write_text("""
        services.billing.base_url = "https://billing.invalid/v1"
        [tools.send_email]
        rules = [{ when.to.outside = "example.com" }, { when."to|cc".outside = "example.com" }]
        [tools.http_request]
        rules = [{ when.path.matches = ["/v1/refunds*", "/v1x"] }, { when.path.matches = "/refunds*" }]
    """)
    copies, path = [warning for warning in said(await sayso("doctor"), "warn") if "rule " in warning]
    assert "rule 1 of [tools.send_email] reads to but not cc" in copies
    assert "rule 1 of [tools.http_request] has the path /v1/refunds*" in path


async def test_what_is_risky_or_degraded_is_a_warning(sayso, team, empty_database_url):
    graphs = {"poll": f"{ROOT}/examples/poll_graph.py:graph"}
    (team.folder / "langgraph.json").write_text(json.dumps({"graphs": graphs}))
    ran = await sayso(
        "doctor", SAYSO_SQL_URL=empty_database_url, SAYSO_MODEL="home-made", SAYSO_EMBEDDING_MODEL="unused"
    )
    knowledge, role, price, graph = said(ran, "warn")
    assert ran.code == 0
    assert "Knowledge search is full-text" in knowledge
    assert "is a superuser" in role
    assert "dollar limits cannot be enforced" in price
    assert "gated only where it interrupts" in graph
    assert "off until [tools.sql_execute]" in ran.rows("sql_execute")[0][2]


async def test_each_mcp_server_has_its_state_and_its_tools_listed(sayso, team, monkeypatch):
    monkeypatch.setattr("bot.extensions.mcp.START_SECONDS", 90)
    (team.folder / "sayso.toml").write_text(f"""
        mcpServers.time = {{ command = '{sys.executable}', args = ["-m", "mcp_server_time"] }}
        mcpServers.gone = {{ command = './no-such-program' }}
    """)
    ran = await sayso("doctor", TZ="UTC")
    [failure] = said(ran, "FAIL")
    assert "gone is not connected" in failure
    assert ran.rows("time_convert_time") == [["time_convert_time", "anyone", "the requester"]]


async def test_guests_and_a_projects_own_variable_get_warnings(sayso, team, workspace):
    (team.folder / "sayso.toml").write_text('access.guests = "use"')
    (team.folder / ".env").write_text("DATABASE_URI=postgres://theirs")
    warnings = "".join(said(await sayso("doctor"), "warn"))
    assert "--no-agent-view" in warnings
    assert "sets DATABASE_URI" in warnings

    workspace.rules.installed_from(app_manifest(agent_view=False))
    ran = await sayso("doctor")
    assert ran.code == 0
    assert "--no-agent-view" not in ran.text


async def test_old_scopes_and_a_tool_with_a_built_in_name_are_warnings(sayso, team, workspace):
    workspace.rules.scopes -= {"channels:read", "search:read.public"}
    own = 'from langchain_core.tools import tool\n@tool\ndef find_person(name: str) -> str:\n    "Ours."\n'
    (team.folder / "own.py").write_text(own)
    (team.folder / "sayso.toml").write_text('[extensions]\ntools = ["./own.py:find_person"]')
    warnings = "\n".join(said(await sayso("doctor"), "warn"))
    assert "lacks channels:read, search:read.public" in warnings
    assert "Your tool find_person takes the place" in warnings
