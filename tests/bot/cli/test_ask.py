"""`sayso ask` where there is no Sayso to answer it properly."""

import json
import os
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.config.settings import load_settings

EVENT = json.dumps({"hook_event_name": "PreToolUse", "tool_name": "Bash", "tool_input": {"command": "ls"}})
STUCK_HOOK = """
import sys
from bot.cli import app
from bot.clients.ask import command, hook

assert not {"aiohttp", "graphs", "langchain_core", "psycopg", "pydantic"} & set(sys.modules)
hook.GRACE = 0
app(["ask", "--hook", "--timeout", "0"])
"""


@pytest.fixture(autouse=True)
def nobody_listens(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        os.environ.update(SAYSO_URL=f"http://127.0.0.1:{held.getsockname()[1]}", SAYSO_TOKEN="token")
        yield


def ask(*arguments, given=None):
    return CliRunner().invoke(app, ["ask", "--retry-for", "0", *arguments], input=given)


@pytest.mark.parametrize(
    ("arguments", "env", "status", "said"),
    [
        (["deploy"], {}, 69, "No answer from"),
        (["deploy"], {"SAYSO_URL": "sayso.example.com"}, 78, "Set SAYSO_URL"),
        (["deploy"], {"SAYSO_TOKEN": ""}, 78, "Set SAYSO_TOKEN"),
        (["deploy", "--", "./missing.sh"], {}, 127, "./missing.sh is not found"),
        (["deploy", "./deploy.sh"], {}, 2, "JSON object"),
        (["deploy", '{"command": "true"}', "--", "false"], {}, 2, "the command is approved"),
        (["deploy", "--"], {}, 2, "no command"),
        (["deploy", "--timeout", "nan"], {}, 2, "seconds"),
        (["--hook", "--", "true"], {}, 2, "takes no"),
        ([], {}, 2, "name the tool"),
    ],
)
def test_what_is_wrong_has_a_status_and_a_message(arguments, env, status, said):
    os.environ.update(env)
    result = ask(*arguments)
    assert (result.exit_code, said in result.stderr) == (status, True), result.stderr


@pytest.mark.parametrize(
    ("code", "body", "status"),
    [(200, b"<html>", 78), (307, b"", 78), (401, b'{"error": "unauthorized"}', 78), (502, b"", 69)],
)
def test_a_strange_answer_is_no_approval_and_no_redirect_is_followed(code, body, status):
    paths = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            paths.append(self.path)
            self.rfile.read(int(self.headers["Content-Length"]))
            self.send_response_only(code)
            self.send_header("Location", "/elsewhere")
            self.end_headers()
            self.wfile.write(body)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        os.environ["SAYSO_URL"] = f"http://127.0.0.1:{server.server_port}"
        assert ask("deploy").exit_code == status
    assert paths == ["/api/approvals"]


def test_the_env_file_may_hold_its_settings_but_the_hook_does_not_trust_it(tmp_path):
    (tmp_path / ".env").write_text(f"SAYSO_URL={os.environ.pop('SAYSO_URL')}\nSAYSO_TOKEN=token\n")
    assert ask("deploy").exit_code == 69
    assert "Set SAYSO_URL" in ask("--hook", given=EVENT).stdout
    load_settings()


@pytest.mark.parametrize(
    "given", ["", "[]", "[" * 100_000, EVENT.replace("PreToolUse", "PostToolUse")], ids=len
)
def test_the_hook_blocks_what_it_cannot_read(given):
    result = ask("--hook", given=given)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "did not allow" in result.stderr


def test_the_hook_denies_without_a_server():
    result = ask("--hook", given=EVENT)
    assert (result.exit_code, json.loads(result.stdout)["hookSpecificOutput"]["permissionDecision"]) == (
        0,
        "deny",
    )


@pytest.mark.process
def test_a_hook_that_is_stuck_blocks_by_itself_and_has_imported_nothing_heavy():
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", STUCK_HOOK], text=True, **pipes) as hook:
        assert "No answer came in time" in hook.stderr.read()
        assert hook.wait() == 2
