"""In no order of votes, starts, withdrawals, deadlines and restarts is a client told wrongly to go ahead.

The judge reads none of the product's tables. It knows who had pressed Approve, and what each call was told.
A seed fixes the choice of steps, not how they interleave.
"""

import asyncio
import random

import pytest

from bot.playground.workspace import ADA, GUS, MAX, MIA
from tests.scenarios.conftest import team, transport, workspace  # noqa: F401
from tests.support.clients import DEPLOY, TOKENS, card_of, cards_of, client_table, open_client

REQUESTS, ROUNDS = 16, 6
CARD_SAYS = {"done": "Done", "unknown": "Outcome unknown", "denied": "Denied"}
CARD_SAYS |= {"withdrawn": "Withdrawn", "expired": "Expired"}
# Whichever deadline is next has passed, and its job is due.
LATE = """
WITH late AS (
    UPDATE approvals SET expires_at = now(), decided_at = decided_at - interval '1 day' WHERE id = %(id)s
    RETURNING scope
), silent AS (UPDATE client_requests SET started_at = started_at - interval '1 day' FROM late
    WHERE late.scope = client_requests.scope)
SELECT enqueue('client', scope) FROM late
"""


class Story:
    """One request, and all that was done about it."""

    def __init__(self, bot, client, ticket):
        self.bot, self.client, self.ticket = bot, client, ticket
        self.voters, self.go_aheads, self.endings = set(), set(), set()

    async def begin(self):
        self.asked = await self.client.ask(self.ticket, self.ticket)
        self.card = await card_of(self.bot.workspace, self.ticket)
        self.screen = self.card.copy()

    def note(self, answer):
        assert answer.status in (200, 201, 409), answer
        assert answer.body["id"] == self.asked.body["id"]
        self.endings |= {answer.body["state"]} & CARD_SAYS.keys()
        return answer.status == 200

    async def ask_again(self):
        self.note(await self.client.ask(self.ticket, self.ticket))

    async def press(self, person, label):
        self.voters |= {person} if label == "Approve" else set()
        await self.bot.workspace.click(person, self.screen, label)

    async def start(self, key):
        had_won = key in self.go_aheads
        if self.note(await self.client.start(self.asked, key)):
            assert {ADA, MAX} <= self.voters, "it started without its quorum"
            self.go_aheads.add(key or object())
        else:
            assert not had_won, "a repeated start got another answer"

    async def report(self):
        self.note(await self.client.report(self.asked))

    async def withdraw(self):
        self.note(await self.client.withdraw(self.asked))

    async def be_late(self):
        await self.bot.sql(LATE, id=self.asked.body["id"])

    async def judge(self):
        await self.withdraw()
        await self.report()
        assert len(self.endings) == 1, f"it ended as {self.endings}"
        [ending] = self.endings
        assert len(self.go_aheads) == (ending in ("done", "unknown")), (ending, self.go_aheads)
        await self.bot.shows(self.card, CARD_SAYS[ending])
        assert cards_of(self.bot.workspace, self.ticket) == [self.card]


def step(rng, story):
    person, key = rng.choice([ADA, MAX] * 3 + [MIA, GUS]), rng.choice(["a", "b", None])
    weighted = {
        lambda: story.press(person, "Approve"): 42,
        lambda: story.start(key): 36,
        lambda: story.press(person, "Deny"): 3,
        story.ask_again: 4,
        story.report: 6,
        story.withdraw: 5,
        story.be_late: 4,
    }
    return rng.choices(list(weighted), list(weighted.values()))[0]()


@pytest.mark.parametrize("seed", range(2))
async def test_nothing_starts_twice_without_its_quorum_or_once_it_has_ended(team, seed):  # noqa: F811
    rng = random.Random(seed)
    await team.start(f"{client_table()}{DEPLOY}quorum = 2\n", **TOKENS)
    async with open_client(lambda: team.url) as client:
        stories = [Story(team, client, f"job-{number}-") for number in range(REQUESTS)]
        await asyncio.gather(*(story.begin() for story in stories))
        restart = rng.randrange(ROUNDS)
        for number in range(ROUNDS):
            await asyncio.gather(*(step(rng, story) for story in stories for _ in range(rng.randint(1, 3))))
            if number == restart:
                await team.restart()
        await asyncio.gather(*(story.judge() for story in stories))
    assert 0 < sum(len(story.go_aheads) for story in stories) < REQUESTS
