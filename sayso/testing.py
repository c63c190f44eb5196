"""Test your tools, graphs and policy on the real bot, with a scripted model and a local workspace."""

import os
import tempfile
from collections import deque
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, chdir
from pathlib import Path
from typing import Any
from unittest.mock import patch

from bot.app import running
from bot.config.settings import VARIABLES, Settings
from bot.config.tables import load_config
from bot.http.server import serving
from bot.playground.demo import server as model
from bot.playground.workspace import BOT, Workspace
from bot.playground.workspace.model import Channel, Group, Message, Person
from bot.playground.workspace.protocol import Rules
from bot.slack.manifest import app_manifest
from bot.storage.private import private_postgres

__all__ = ["Trial", "call", "trial"]

_ASKER, _CHANNEL = "U0ASKER", "C0TRIAL"


def call(tool: str, /, **arguments: Any) -> model.Call:
    """A reply in which the model calls a tool."""
    return model.Call(tool, arguments)


class Trial:
    """One thread with the bot. `results` holds what tools returned to the model since the last request."""

    def __init__(self, workspace: Workspace, channel: Channel, asker: str) -> None:
        self.results: Sequence[str] = ()
        self._workspace, self._channel, self._asker = workspace, channel, asker
        self._replies: deque[str | model.Call] = deque()
        self._asked: Message | None = None

    def ask(self, text: str, *replies: str | model.Call) -> None:
        """Mention the bot. The model gives these replies, in order."""
        self._replies = deque(replies)
        asker = self._workspace.store.people[self._asker]
        self._asked = self._workspace.say(asker, self._channel, f"@{BOT.name} {text}", self._asked)

    async def card(self) -> str:
        """The text of the card that waits. Fails if the turn ends without one."""
        return (await self._card()).text

    async def approve(self, by: str | None = None) -> str | None:
        """Press Approve, as the asker unless `by` says who. Returns why that was refused, if it was."""
        return await self._press("Approve", by)

    async def deny(self, by: str | None = None) -> str | None:
        return await self._press("Deny", by)

    async def answer(self) -> str:
        return (await self._next("Details")).text

    async def _next(self, *labels: str) -> Message:
        if not (asked := self._asked):
            raise AssertionError("Nothing has been asked yet.")
        said = self._workspace.answers
        return await self._workspace.until(
            lambda: next((each for each in said(asked) if set(labels) & set(each.labels)), None)
        )

    async def _card(self) -> Message:
        if "Details" in (found := await self._next("Deny", "Details")).labels:
            raise AssertionError(f"No card waits. The answer was: {found.text}")
        return found

    async def _press(self, label: str, by: str | None) -> str | None:
        person, card = self._workspace.store.people[by or self._asker], await self._card()
        before = len(self._workspace.notices(person))
        await self._workspace.click(person, card, label)
        return next((notice.text for notice in self._workspace.notices(person)[before:]), None)

    def _reply(self, prompt: model.Prompt) -> str | model.Call:
        self.results = prompt.results
        return self._replies.popleft() if self._replies else "The script has no more replies."


@asynccontextmanager
async def trial(
    folder: str | Path = ".",
    *,
    asker: str = _ASKER,
    channel: str = _CHANNEL,
    people: Iterable[str] = (),
    admins: Iterable[str] = (),
    groups: Mapping[str, Sequence[str]] | None = None,
    env: Mapping[str, str] | None = None,
) -> AsyncIterator[Trial]:
    """Runs the bot in this process, on the folder's sayso.toml and langgraph.json.

    People, groups and the channel are given by the Slack ids that the policy uses. Of Sayso's own settings it
    has only those in `env`. The working folder and the environment are changed until it ends.
    """
    admins, groups = set(admins), groups or {}
    everybody = sorted({asker, *people, *admins}.union(*groups.values()))
    async with AsyncExitStack() as stack:
        workspace = await stack.enter_async_context(Workspace(Rules().installed_from(app_manifest())))
        place = Channel(channel, "trial", (BOT.id, *everybody))
        workspace.store.people = {BOT.id: BOT}  # no sample admin may approve what the team's could not
        workspace.add(*(Person(each, each, "", is_admin=each in admins) for each in everybody), place)
        workspace.add(*(Group(name, name.lower(), tuple(members)) for name, members in groups.items()))
        thread = Trial(workspace, place, asker)
        port = await stack.enter_async_context(serving(model.routes(thread._reply), "127.0.0.1", 0))
        own = {
            "OPENAI_BASE_URL": f"http://127.0.0.1:{port}{model.PATH}",
            "OPENAI_API_KEY": "unused",
            "PORT": "0",
        }
        kept = {name: value for name, value in os.environ.items() if name not in VARIABLES}
        stack.enter_context(
            patch.dict(os.environ, kept | {**(env or {})} | workspace.env() | own, clear=True)
        )
        stack.enter_context(chdir(folder))
        home = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="sayso-")))
        database = stack.enter_context(private_postgres(home))
        await stack.enter_async_context(running(Settings(model="scripted"), load_config(), database))
        yield thread
