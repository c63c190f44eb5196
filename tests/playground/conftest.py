from contextlib import AsyncExitStack

import pytest
from aiohttp import web
from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp
from slack_sdk.web.async_client import AsyncWebClient

from bot.playground.outbox import Outbox
from bot.playground.workspace import Rules, Workspace
from tests.support.browser import blank_tab


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    """Slack's clients send even loopback traffic through a proxy that the environment names."""
    for name in ("HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
async def workspace():
    async with Workspace(Rules(retry_delays=(0, 0.05, 0.05))) as workspace:
        yield workspace


@pytest.fixture
def client(workspace):
    env = workspace.env()
    return AsyncWebClient(env["SLACK_BOT_TOKEN"], base_url=env["SLACK_API_URL"], retry_handlers=[])


@pytest.fixture
async def connect(workspace, client):
    """Connects a new Bolt app by the workspace's transport, and returns it for listeners to be added."""
    async with AsyncExitStack() as stack:

        async def connect(**listeners):
            env = workspace.env()
            secret = env.get("SLACK_SIGNING_SECRET", "unused")
            app = AsyncApp(client=client, signing_secret=secret, process_before_response=True)
            for event, listener in listeners.items():
                app.event(event)(listener)
            if workspace.rules.transport == "socket":
                handler = AsyncSocketModeHandler(app, env["SLACK_APP_TOKEN"])
                stack.push_async_callback(handler.close_async)
                before = workspace.connections
                await handler.connect_async()
                await workspace.until(lambda: workspace.connections > before)
            else:
                runner = web.AppRunner(app.web_app())
                await runner.setup()
                stack.push_async_callback(runner.cleanup)
                await web.TCPSite(runner, "127.0.0.1", 0).start()
                workspace.rules.request_urls.append(f"http://127.0.0.1:{runner.addresses[0][1]}/slack/events")
            return app

        yield connect


@pytest.fixture
async def outbox(tmp_path):
    async with Outbox(tmp_path / "outbox") as outbox:
        yield outbox


@pytest.fixture
async def tab():
    async with blank_tab() as tab:
        yield tab
