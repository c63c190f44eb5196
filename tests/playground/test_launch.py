"""How `sayso playground` starts and ends, and what it takes from the host."""

import asyncio
import fcntl
import os
import signal
import socket
from pathlib import Path

import pytest

from bot.playground.workspace import Workspace
from tests.support.model import call
from tests.support.playground import Playground
from tests.support.serving import PATIENCE

pytestmark = pytest.mark.process


async def released(path):
    """Waits until no process has this locked. The database's processes lock their folder."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        await asyncio.wait_for(asyncio.to_thread(fcntl.flock, descriptor, fcntl.LOCK_EX), PATIENCE)
    finally:
        os.close(descriptor)


async def all_has_ended(playground):
    await released(playground.home / "users.lock")  # which the bot holds
    await released(playground.home / "postgres")


async def test_conversations_outlive_a_restart_and_a_killed_playground_leaves_nothing_running(tmp_path):
    async with Playground(tmp_path) as first:
        async with first.visitor() as mia:
            await mia.suggest("Calculate")
            await mia.answered()
            await mia.say("Email the result to max@example.com")
            await mia.sees("Waiting for approval")
        with pytest.raises(ChildProcessError, match="A playground is already running"):
            await Playground(tmp_path).start()
        assert await first.end(signal.SIGINT) == 0
        await all_has_ended(first)

    async with Playground(tmp_path) as second:
        async with second.visitor() as again:
            await again.go(**mia.address)
            await again.press("Approve")
            await again.sees("Sent to max@example.com")
            await again.say("double that")
            await again.sees("is 874")
            await again.say("Email the result to ada@example.com")
            await again.press("Deny")
            await again.sees("Denied by")
            await second.end(signal.SIGKILL)
        await all_has_ended(second)
    assert len(list((second.home / "outbox").iterdir())) == 1
    (saved := Workspace()).load(second.home / "workspace.json")
    assert not any("Approve" in message.labels for message in saved.store.messages.values())


async def test_it_takes_the_hosts_model_and_search_and_none_of_its_systems(tmp_path, model, tavily, smtp):
    hosts = model.env() | tavily.env() | smtp.env()
    hosts |= {"DATABASE_URL": "not even an address", "SLACK_BOT_TOKEN": "xoxb-the-hosts-own"}
    (tmp_path / ".env").write_text("".join(f"{name}={value}\n" for name, value in hosts.items()))
    for name in ("sayso.toml", "langgraph.json"):
        (tmp_path / name).write_text("the host's own, and unreadable")
    opened = tmp_path / "opened"
    os.mkfifo(opened)
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o700)
    tavily.add_page("https://example.com/tea", "Tea", "Green tea is steeped at 80 °C.")
    model.queue(
        call("web_search", query="tea"),
        call("sql_query", sql="SELECT current_user || ' in ' || current_database()"),
        call("send_email", to=["max@example.com"], subject="Tea", body="80"),
        lambda request: " ".join(m["content"] for m in request.body["messages"] if m["role"] == "tool"),
    )

    env = {"SAYSO_SQL_URL": f"postgresql:///real?host={tmp_path}", "BROWSER": str(browser)}
    async with Playground(tmp_path, env) as playground, playground.visitor() as mia:
        assert await asyncio.to_thread(opened.read_text) == f"{playground.url}\n"
        await mia.sees(f"{model.name} · web search", region="model")
        await mia.say("@Sayso how hot is tea?")
        await mia.press("Approve")
        await mia.sees("steeped at 80", "sample_tools in sample_shop", "Details")
    assert not smtp.mails
    assert len(list((playground.home / "outbox").iterdir())) == 1
    assert [path.name for path in (tmp_path / ".sayso").iterdir()] == ["playground"]
    assert model.api_key not in playground.output


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="finds the bot's process through /proc")
async def test_it_ends_with_the_bot_and_says_why(tmp_path):
    async with Playground(tmp_path) as playground:
        pid = playground.process.pid
        (bot,) = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()  # noqa: ASYNC240
        os.kill(int(bot), signal.SIGKILL)
        assert await playground.end(None) == 1
        await all_has_ended(playground)
    assert "The bot has ended, so the playground stops (signal 9)" in playground.output


async def test_a_port_that_is_taken_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        playground = Playground(tmp_path, {"PORT": str(taken.getsockname()[1])})
        with pytest.raises(ChildProcessError, match=r"cannot listen on port \d+.*Set PORT"):
            await playground.start()
    await all_has_ended(playground)
