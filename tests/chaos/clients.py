"""Outside clients in the fault run. Each request has two rival workers, and each try goes to any replica."""

import asyncio
import re
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from random import Random

import aiohttp

from bot.playground.workspace import BOT, MAX, Channel
from tests.chaos.judge import ACTION_TWICE, CARD_TWICE, FALSE_CARD, TOO_LATE, UNANSWERED, UNAPPROVED
from tests.chaos.people import PATIENCE
from tests.support.clients import DEPLOY, TOKENS, Client, client_table, open_client

CHANNEL = Channel("C0PIPELINES", "pipelines", (BOT.id, MAX.id))
# The second client is the one that falls silent, so its deadlines are short.
POLICY = (
    client_table(channel=CHANNEL, requests_per_minute=1000)
    + client_table("other", channel=CHANNEL, start_within="3s", outcome_within="3s")
    + DEPLOY
)
ENV = TOKENS
# Each scene's weight, and what its card may say in the end.
SCENES = {
    "approve": (6, ["Done"]),
    "approve and withdraw": (2, ["Done", "Withdrawn"]),
    "deny": (1, ["Denied"]),
    "never start": (1, ["Expired"]),
    "never report": (1, ["Outcome unknown", "Expired"]),
}


class Persistent(Client):
    async def call(self, *arguments, **options):
        while True:
            with suppress(aiohttp.ClientConnectionError, aiohttp.ClientPayloadError, TimeoutError):
                if (answer := await super().call(*arguments, **options)).status not in (429, 503):
                    return answer
            await asyncio.sleep(0.3)


@dataclass
class Request:
    ticket: str
    scene: str
    approved_at: float | None = None
    runs: list[float] = field(default_factory=list)
    withdrawn: bool = False
    heard: bool = False  # every call came to its end


class Pipelines:
    def __init__(self, seed, tally, workspace):
        self.requests = []
        self._random, self._tally, self._workspace = Random(f"{seed} clients"), tally, workspace
        workspace.add(CHANNEL)
        self._tickets = {}  # by a card's ts
        self._opening = None  # stands for the thread of a request that has no card

    async def run(self, cluster, at_once, is_enough):
        def url():
            return self._random.choice([bot.url for bot in cluster.bots.values()])

        self._opening = self._workspace.say(MAX, CHANNEL, "The pipelines begin.")
        opened = partial(open_client, url, kind=Persistent, timeout=8)
        async with opened("ci") as ci, opened("other") as other:

            async def work():
                while not is_enough():
                    [scene] = self._random.choices(list(SCENES), [weight for weight, _ in SCENES.values()])
                    self.requests.append(request := Request(f"job-{len(self.requests)}-", scene))
                    self._tally["outside requests"] += 1
                    with suppress(TimeoutError):  # the judge will find it
                        async with asyncio.timeout(PATIENCE):
                            await self._play(request, other if scene.startswith("never") else ci)
                    await asyncio.sleep(self._random.uniform(0, 2))

            await asyncio.gather(*(work() for _ in range(at_once)))

    async def _play(self, request, client):
        asked, _ = await asyncio.gather(*(client.ask(request.ticket, request.ticket) for _ in range(2)))
        workers = [self._work(request, client, asked, key) for key in ("first", "second")]
        await asyncio.gather(self._decide(request, client, asked), *workers)
        request.heard = True

    async def _decide(self, request, client, asked):
        while not (cards := self._cards()[request.ticket]):  # noqa: ASYNC110
            await asyncio.sleep(0.3)
        screen = cards[0].copy()
        request.approved_at = None if request.scene == "deny" else time.monotonic()
        while True:
            await self._workspace.click(MAX, screen, "Approve" if request.approved_at else "Deny")
            if request.scene == "approve and withdraw":
                await asyncio.sleep(self._random.uniform(0, 0.05))
                request.withdrawn = (await client.withdraw(asked)).status == 200
            if (await client.read(asked, 3)).body["state"] != "pending":
                return

    async def _work(self, request, client, asked, key):
        while (await client.read(asked, 5)).body["state"] == "pending":
            pass
        if request.scene != "never start" and (await client.start(asked, key)).status == 200:
            request.runs.append(time.monotonic())
            if request.scene != "never report":
                await client.report(asked, "done", f"Ran {request.ticket}")

    def _cards(self):
        """By ticket. Each message is read once, or a long run would spend its time here."""
        cards = defaultdict(list)
        for ts, message in self._workspace.store.roots[CHANNEL.id].items():
            if ts not in self._tickets:
                self._tickets[ts] = "".join(re.findall(r"job-\d+-", message.text)[:1])
            cards[self._tickets[ts]].append(message)
        return cards

    def judged(self, judge):
        by_ticket = self._cards()
        for request in self.requests:
            cards = by_ticket[request.ticket]
            says = next((each for each in SCENES[request.scene][1] if cards and each in cards[0].text), None)
            judge.endings[f"outside requests: {str(says).lower()}"] += 1
            broken = {
                UNANSWERED: not request.heard,
                CARD_TWICE: len(cards) > 1,
                ACTION_TWICE: len(request.runs) > 1,
                UNAPPROVED: any(not request.approved_at or at < request.approved_at for at in request.runs),
                TOO_LATE: request.runs and request.withdrawn,
                FALSE_CARD: not says or bool(request.runs) != (says in ("Done", "Outcome unknown")),
            }
            for check in filter(broken.get, broken):
                judge.findings[check].append((cards[0] if cards else self._opening, request))
        return judge
