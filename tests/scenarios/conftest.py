"""The whole bot, driven from outside: through the local workspace, with real Postgres and real SMTP.

`await team.start(toml)` wires it up in this process, which is quick. `await team.spawn(toml)` runs the real
command, for tests that kill it or read its log.
"""

import os
from contextlib import AsyncExitStack

import pytest

from bot import app
from bot.config.settings import load_settings
from bot.config.tables import load_config
from bot.playground.workspace import GENERAL, MIA, Rules, Workspace
from bot.slack.manifest import app_manifest
from bot.storage.database import open_pool, rows
from tests.support.bot import Bot
from tests.support.postgres import until_row

QUICK_STOP = '\n[limits]\nshutdown_grace = "0.1s"\n'


class Team:
    def __init__(self, workspace, folder, env, stack):
        self.workspace, self.folder, self.env = workspace, folder, env
        self.url = None
        self._stack = stack
        self._running = AsyncExitStack()
        stack.push_async_callback(self.stop)

    async def start(self, toml=None, **env):
        self._configure(toml)
        os.environ.update(self.workspace.env() | self.env | {"PORT": "0"} | env)
        running = app.running(load_settings(), load_config(), self.env["DATABASE_URL"])
        self.url = f"http://127.0.0.1:{await self._running.enter_async_context(running)}"
        self.workspace.rules.request_urls[:] = [f"{self.url}/slack/events"]

    async def stop(self):
        await self._running.aclose()

    async def restart(self, toml=None, **env):
        await self.stop()
        await self.start(toml, **env)

    async def spawn(self, toml=None, **env):
        self._configure(toml)
        return await self._stack.enter_async_context(Bot(self.folder, self.workspace, self.env | env))

    async def ask(self, text, thread=None, *, by=MIA, where=GENERAL, files=None):
        """Say something, and return its finished answer's last message."""
        return await self.answer(self.say(text, thread, by=by, where=where, files=files))

    def say(self, text, thread=None, *, by=MIA, where=GENERAL, files=None):
        where = self.workspace.store.channels[thread.channel] if thread else where
        return self.workspace.say(by, where, text, thread=thread, files=files)

    async def stored(self, message):
        """Waits until the bot has acknowledged it, and whatever else Slack has sent."""
        await self.workspace.until(lambda: all(each.acked for each in self.workspace.deliveries))
        return message

    async def answer(self, after, number=1):
        """The thread's nth finished answer since that message."""
        return await self._nth(after, number, lambda message: "Details" in message.labels)

    async def reply(self, after):
        """The bot's first message since that one, of whatever kind."""
        return await self._nth(after, 1, lambda message: not message.streaming)

    async def card(self, after, number=1):
        return await self._nth(after, number, lambda message: "Approve" in message.labels)

    async def shows(self, message, text):
        await self.workspace.until(lambda: text in message.text)

    async def notice(self, person, text):
        """That person's private notice with this text in it."""
        notices = self.workspace.notices
        return await self.workspace.until(lambda: next((n for n in notices(person) if text in n.text), None))

    async def sql(self, query, **values):
        async with open_pool(self.env["DATABASE_URL"], size=1) as pool:
            return await rows(pool, query, **values)

    async def until_row(self, query):
        async with open_pool(self.env["DATABASE_URL"], size=1) as pool:
            await until_row(pool, query)

    async def _nth(self, after, number, wanted):
        def found():
            return [message for message in self.workspace.answers(after) if wanted(message)][number - 1 :]

        return (await self.workspace.until(found, thread=after))[0]

    def _configure(self, toml):
        file = self.folder / "sayso.toml"
        if toml is not None or not file.exists():
            toml = toml or ""
            file.write_text(toml if "[limits]" in toml else toml + QUICK_STOP)


@pytest.fixture
def transport():
    return "socket"


@pytest.fixture
async def workspace(transport):
    rules = Rules(transport=transport, retry_delays=(0, 1, 3)).installed_from(app_manifest())
    async with Workspace(rules) as workspace:
        yield workspace


@pytest.fixture
async def team(workspace, database_url, model, smtp, tavily, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    env = {"DATABASE_URL": database_url, **model.env(), **smtp.env(), **tavily.env()}
    async with AsyncExitStack() as stack:
        yield Team(workspace, tmp_path, env, stack)
