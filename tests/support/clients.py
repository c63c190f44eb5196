"""An outside client: its set-up, its calls over HTTP, and its cards."""

import asyncio
from contextlib import asynccontextmanager
from typing import NamedTuple

import aiohttp

from bot.playground.workspace import APPROVERS, GENERAL
from tests.support.serving import PATIENCE

TOKENS = {"CI_TOKEN": "ci-0123456789abcdef", "OTHER_TOKEN": "other-0123456789abcdef"}


def client_table(name="ci", tools=("deploy",), channel=GENERAL, **more):
    keys = {"token_env": f"{name.upper()}_TOKEN", "channel": channel.id, "tools": list(tools), **more}
    return f"\n[clients.{name}]\n" + "".join(f"{key} = {value!r}\n" for key, value in keys.items())


DEPLOY = f'\n[tools.deploy]\napprovers = ["{APPROVERS.id}"]\n'


class Answer(NamedTuple):
    status: int
    body: dict

    @property
    def brief(self):
        return self.status, self.body.get("state") or self.body["error"]


class Client:
    def __init__(self, http, url, token):
        """`url` is a function, since a restart changes the port."""
        self.http, self.url, self.token = http, url, token

    async def call(self, method, path, key=None, **options):
        headers = {"Authorization": f"Bearer {self.token}"} | ({"Idempotency-Key": key} if key else {})
        url = f"{self.url()}/api/approvals{path}"
        async with self.http.request(method, url, headers=headers, **options) as response:
            return Answer(response.status, await response.json())

    async def ask(self, ticket, key=None, **more):
        return await self.call("POST", "", key, json={"tool": "deploy", "arguments": {"job": ticket}, **more})

    async def read(self, asked, wait=0, state="pending"):
        return await self.call("GET", f"/{asked.body['id']}", params={"wait": wait, "while": state})

    async def start(self, asked, key=None):
        return await self.call("POST", f"/{asked.body['id']}/start", key)

    async def report(self, asked, outcome="done", result=""):
        body = {"outcome": outcome, "result": result}
        return await self.call("POST", f"/{asked.body['id']}/outcome", json=body)

    async def withdraw(self, asked):
        return await self.call("DELETE", f"/{asked.body['id']}")

    async def until_waiting(self, count):
        """Until the replica holds this many calls."""
        async with asyncio.timeout(PATIENCE):
            while True:
                async with self.http.get(f"{self.url()}/metrics") as response:
                    if f"\nsayso_clients_waiting {count:.1f}\n" in await response.text():
                        return


@asynccontextmanager
async def open_client(url, name="ci", kind=Client, timeout=300):
    connector = aiohttp.TCPConnector(limit=0, force_close=True)
    async with aiohttp.ClientSession(connector=connector, timeout=aiohttp.ClientTimeout(timeout)) as http:
        yield kind(http, url, TOKENS[f"{name.upper()}_TOKEN"])


def cards_of(workspace, ticket, channel=GENERAL):
    return [card for card in workspace.store.roots[channel.id].values() if ticket in card.text]


async def card_of(workspace, ticket, channel=GENERAL, within=30):
    return (await workspace.until(lambda: cards_of(workspace, ticket, channel), within=within))[0]
