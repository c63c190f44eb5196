"""In no order of clicks, edits, expiry, Stop and restarts does a mail go without its quorum, or twice.

The judge does not read the product's votes. It knows what each person had before them when they pressed
Approve on an open request, and what the mail server received. A seed fixes the choice of steps, not how
they interleave.
"""

import asyncio
import itertools
import random
import re
from collections import defaultdict

import pytest

from bot.playground.workspace import ADA, GENERAL, GUS, MAX, MIA, Channel, Person
from bot.storage.database import open_pool, rows
from tests.scenarios.conftest import team, transport, workspace  # noqa: F401
from tests.support.cards import ZOE, mail

IVO = Person("U0IVO", "Ivo")
BYSTANDER = Person("U0BEN", "Ben")
MAY_VOTE = (ADA, MAX, ZOE, IVO)
ANYONE = (*MAY_VOTE, *MAY_VOTE, MIA, GUS, BYSTANDER)
QUORUM = 2
POLICY = f"""
[tools.send_email]
approvers = {[person.id for person in (*MAY_VOTE, MIA, GUS)]}
quorum = {QUORUM}
self_approval = false
"""
THREADS, ROUNDS = 12, 5

# The job that expires runs once a second, so clicks meet a request that is overdue but not yet closed.
EXPIRE = "UPDATE approvals SET expires_at = now() WHERE words = %(words)s"


class Story:
    """One request, and all that people did about it."""

    def __init__(self, bot, pool, smtp, words, asked, card):
        self.bot, self.workspace, self.pool, self.smtp = bot, bot.workspace, pool, smtp
        self.words, self.asked, self.card = words, asked, card
        self.screens = [card.copy()]
        self.approvals = defaultdict(set)  # by the body that the person saw
        self.authors = {}
        self.expired = self.stopped = False
        self._drafts = itertools.count(1)

    @property
    def sent(self):
        return [each.body.strip() for each in self.smtp.mails if each.subject == f"Mia: {self.words}"]

    async def row(self):
        query = "SELECT state, args FROM approvals WHERE words = %(words)s"
        return (await rows(self.pool, query, words=self.words))[0]

    async def state(self):
        return (await self.row())["state"]

    async def caught_up(self):
        shown = f"\n\n{(await self.row())['args']['body']}\n"
        await self.workspace.until(lambda: shown in self.card.text and "just edited" not in self.card.text)

    def look(self, stale=False):
        if "Approve" in self.card.labels:
            self.screens.append(self.card.copy())
        return self.screens[0 if stale else -1]

    async def approve(self, person, screen):
        # A click that comes after the decision cannot justify it.
        if not self.expired and await self.state() == "pending":
            self.approvals[re.search(r"Subject: .*\n\n(.*)", screen.text)[1]].add(person)
        await self.workspace.click(person, screen, "Approve")

    async def deny(self, person, screen):
        await self.workspace.click(person, screen, "Deny")

    async def edit(self, person, screen, forms):
        async with forms[person]:  # one person has one form open
            await self.workspace.close_modal(person)
            await self.workspace.click(person, screen, "Edit")
            if self.workspace.modal(person):
                body = f"Draft {next(self._drafts)} of {self.words}"
                self.authors[body] = person
                await self.workspace.submit(person, {"body": body})

    async def expire(self):
        await rows(self.pool, EXPIRE, words=self.words)
        self.expired = True
        await asyncio.gather(*(self.approve(person, self.look()) for person in MAY_VOTE))

    async def stop(self):
        self.stopped = True
        self.bot.say("@Sayso stop", self.asked)
        await self.workspace.until(lambda: "Deny" not in self.card.labels)

    async def reaches_the_server(self):
        if not self.stopped and await self.state() in ("approved", "started"):
            while not self.sent:
                await self.smtp.mails.wait_for(len(self.smtp.mails) + 1)

    async def finish(self):
        """Whatever still waits can be approved, and every turn ends."""
        editors_first = sorted(MAY_VOTE, key=lambda person: person not in self.authors.values())
        for person in editors_first * 3:
            if self.expired or await self.state() != "pending":
                break
            await self.caught_up()
            await self.approve(person, self.look())
        await self.bot.answer(self.asked)
        await self.workspace.until(lambda: re.search("Done|Outcome unknown|Nothing ran", self.card.text))

    def judge(self):
        assert len(self.sent) <= 1, "it ran twice"
        for body in self.sent:
            voters = self.approvals[body].intersection(MAY_VOTE) - {self.authors.get(body)}
            assert len(voters) >= QUORUM, f"{body!r} went with the votes of {[each.name for each in voters]}"
        if "Outcome unknown" not in self.card.text:
            assert bool(self.sent) == ("Done" in self.card.text), self.card.text


def step(rng, story, forms):
    person, screen = rng.choice(ANYONE), story.look(stale=rng.random() < 0.15)
    weighted = {
        lambda: story.approve(person, screen): 62,
        lambda: story.edit(person, screen, forms): 26,
        lambda: story.deny(person, screen): 4,
        story.expire: 4,
        story.stop: 4,
    }
    return rng.choices(list(weighted), list(weighted.values()))[0]()


@pytest.fixture
async def stories(team, database_url, model, smtp):  # noqa: F811
    room = Channel("C0ROOM", "room", (*GENERAL.members, ZOE.id, IVO.id, BYSTANDER.id))
    team.workspace.add(ZOE, IVO, BYSTANDER, room)
    model.script(lambda r: "Finished." if r.tool_results else mail(subject=r.last_user_text, body="First"))
    await team.start(POLICY)
    asked = {words: team.say(f"@Sayso {words}", where=room) for words in map(str, range(THREADS))}
    async with open_pool(database_url, size=2) as pool:
        yield [Story(team, pool, smtp, words, each, await team.card(each)) for words, each in asked.items()]


@pytest.mark.parametrize("seed", range(2))
async def test_nothing_runs_twice_or_without_its_quorum(team, stories, smtp, seed):  # noqa: F811
    rng, forms = random.Random(seed), defaultdict(asyncio.Lock)
    restarts = rng.sample(range(ROUNDS), 2)
    for number in range(ROUNDS):
        # A mail that the server has taken but not confirmed is the one that a restart could send again.
        hold = smtp.hold() if number in restarts else None
        waiting = [story for story in stories if await story.state() == "pending"]
        steps = [step(rng, story, forms) for story in stories for _ in range(rng.randint(0, 2))]
        await asyncio.gather(*steps)
        if hold:
            for story in waiting:
                await story.reaches_the_server()
            await team.stop()
            hold.release()
            await team.start()
    await asyncio.gather(*(story.finish() for story in stories))

    for story in stories:
        story.judge()
    assert 0 < len(smtp.mails) < THREADS
    assert any("Edited by" in story.card.text for story in stories)
