import asyncio
import re
import socket
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from bot.errors import SetupError
from bot.extensions.mcp import McpServers
from bot.extensions.mcp.options import McpServer, tool_name
from graphs.runtime.secrets import mask, register_secrets
from graphs.runtime.traits import usual_risk
from tests.support.graphs import call_tool

# The Model Context Protocol project's own time server.
TIME = {"command": sys.executable, "args": ["-m", "mcp_server_time", "--local-timezone", "UTC"]}
NOON = {"source_timezone": "UTC", "time": "12:00", "target_timezone": "Asia/Tokyo"}

SERVER = '''
import os, sys
from mcp.server.mcpserver import Context, MCPServer

server = MCPServer("sample")

@server.tool()
def variables(config: str) -> str:
    """An argument named like one of LangChain's own."""
    return " ".join(os.environ.get(name, "unset") for name in config.split())

@server.tool()
def die() -> str:
    """Ends the server in the middle of a call."""
    os._exit(1)

@server.tool()
def authorization(context: Context) -> str:
    """The header that came with the call."""
    return context.request_context.request.headers["authorization"]

if sys.argv[1:]:
    import uvicorn
    uvicorn.run(server.streamable_http_app(), fd=int(sys.argv[1]), log_level="error")
else:
    server.run()
'''


@pytest.fixture(autouse=True)
def _wait_for_slow_starts(monkeypatch):
    monkeypatch.setattr("bot.extensions.mcp.START_SECONDS", 90)


def servers_of(environ=None, **entries):
    return McpServers({name: McpServer(**entry) for name, entry in entries.items()}, environ or {})


def named(servers, name):
    return next(tool for tool in servers.tools if tool.name == name)


async def approved(servers, name, **args):
    run = await call_tool(named(servers, name), args)
    assert run.result is None
    return (await run.approve()).result


async def changed(servers, before):
    async with asyncio.timeout(60):
        while servers.tools is before or not servers.tools:  # noqa: ASYNC110 - it offers nothing to wait on
            await asyncio.sleep(0.02)


@pytest.mark.process
async def test_a_public_server_works_beside_others_that_are_down():
    failing = {
        "command": sys.executable,
        "args": ["-c", "import os, sys; t = os.environ['TOKEN']; sys.exit(f'refused {t} {t!r}')"],
        "env": {"TOKEN": "sample\\secret"},
    }
    trusted = {**TIME, "trust_read_only": True, "tools": ["convert_time"]}
    servers = servers_of(time=TIME, trusted=trusted, absent={"command": "./absent"}, failing=failing)
    register_secrets(*servers.secrets())  # as the toolbox does
    async with servers:
        assert {tool.name: usual_risk(tool) for tool in servers.tools} == {
            "time_get_current_time": "risky",
            "time_convert_time": "risky",
            "trusted_convert_time": "read",
        }
        assert "T21:00:00+09:00" in (await approved(servers, "time_convert_time", **NOON)).text
        refused = await approved(servers, "time_get_current_time", timezone="Nowhere")
        assert refused.response_metadata["outcome"] == "failed"
        assert "T21:00" in (await call_tool(named(servers, "trusted_convert_time"), NOON)).result.text
        states = servers.states()
        assert [state.connected for state in states.values()] == [True, True, False, False]
        assert "./absent" in states["absent"].problem
        assert "refused [secret] '[secret]'" in states["failing"].problem


@pytest.mark.process
async def test_a_server_that_dies_leaves_the_outcome_unknown_and_comes_back(monkeypatch):
    monkeypatch.setenv("SLACK_BOT_TOKEN", "not for servers")
    entry = {"command": sys.executable, "args": ["-c", SERVER], "env": {"GIVEN": "${SOURCE}"}}
    async with servers_of({"SOURCE": "given"}, own=entry) as servers:
        before = servers.tools
        assert (await approved(servers, "own_die")).response_metadata["outcome"] == "unknown"
        await changed(servers, before)
        before = servers.tools
        assert (
            await approved(servers, "own_variables", config="GIVEN SLACK_BOT_TOKEN")
        ).text == "given unset"
        assert servers.tools is before


@pytest.mark.process
async def test_an_http_server_gets_its_headers_and_is_reconnected():
    async def start():
        descriptor = listener.fileno()
        arguments = (sys.executable, "-c", SERVER, str(descriptor))
        processes.append(await asyncio.create_subprocess_exec(*arguments, pass_fds=[descriptor]))

    processes = []
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/mcp"
        entry = {"type": "http", "url": url, "headers": {"Authorization": "Bearer ${KEY}"}}
        try:
            await start()
            async with servers_of({"KEY": "sample-key"}, web=entry) as servers:
                before = servers.tools
                assert (await approved(servers, "web_die")).response_metadata["outcome"] == "unknown"
                await start()
                async with asyncio.timeout(60):
                    while not servers.states()["web"].connected:  # noqa: ASYNC110
                        await asyncio.sleep(0.02)
                assert len(servers.tools) == len(before)
                assert (await approved(servers, "web_authorization")).text == "Bearer sample-key"
        finally:
            for process in processes:
                if process.returncode is None:
                    process.kill()
                await process.wait()


def test_secrets_are_known_before_anything_starts():
    servers = servers_of(
        {"CAL_PASSWORD": "from-variable", "ZONE": "Europe/Paris"},
        a={
            "command": "x",
            "args": ["--api-key", "from-a-flag", "postgresql://me:from-a-url@db/x", "${CAL_PASSWORD}"],
            "env": {"TZ": "${ZONE}", "GITHUB_PAT": "from-env", "PATH": "${ABSENT:-/usr/local/bin}", "N": 80},
        },
        b={"url": "https://example.com/mcp", "headers": {"Authorization": "Bearer from-a-header"}},
    )
    assert set(servers.secrets()) == {
        "from-variable",
        "from-a-flag",
        "from-a-url",
        "from-env",
        "Bearer from-a-header",
    }
    register_secrets(*servers.secrets())
    assert mask("from-a-header") == "[secret]"


def test_an_unset_variable_is_named_unless_its_server_is_disabled():
    entry = {"command": "x", "env": {"KEY": "${ABSENT}"}}
    assert servers_of(a={**entry, "disabled": True}).secrets() == set()
    with pytest.raises(SetupError, match=r"\[mcpServers.a\] uses \$\{ABSENT\}"):
        servers_of(a=entry)


@pytest.mark.parametrize(
    "entry",
    [{}, {"command": "x", "url": "http://x"}, {"url": "example.com"}, {"command": "x", "type": "http"}],
)
def test_an_entry_needs_one_address(entry):
    with pytest.raises(ValidationError, match="url"):
        McpServer(**entry)


@given(st.sets(st.text("a._ é", max_size=80), min_size=2, max_size=2))
def test_names_suit_models_and_stay_distinct(names):
    converted = {tool_name("server", name) for name in names}
    assert len(converted) == 2
    assert all(re.fullmatch(r"[\w-]{1,64}", name, re.ASCII) for name in converted)


@pytest.mark.process
def test_nothing_of_mcp_is_imported_without_a_server():
    code = """
import asyncio, sys
from bot.extensions.mcp import McpServers
async def main():
    async with McpServers({}, {}) as servers:
        print(servers.tools, [name for name in sys.modules if name.startswith(("mcp", "fastmcp"))])
asyncio.run(main())
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "() []"
