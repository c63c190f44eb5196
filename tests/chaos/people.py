"""Made-up people who ask, correct themselves, approve, deny, click twice and stop, and note what they did."""

import asyncio
import itertools
import time
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from bot.playground.workspace import BOT, MAX, Channel, Person
from tests.chaos.services import ANSWER

PATIENCE = 150  # seconds, after which someone gives up on a thread

# Enough of them that nobody comes near the limit on requests a minute.
PEOPLE = [Person(f"U0CHAOS{number}", f"Sample {number}") for number in range(200)]
MEMBERS = (BOT.id, MAX.id, *(person.id for person in PEOPLE))
CHANNELS = [Channel(f"C0CHAOS{number}", f"room-{number}", MEMBERS) for number in range(8)]


@dataclass
class Request:
    name: str
    kind: str
    ts: str
    beside: bool = False  # asked while a card waited
    racing: bool = False  # asked just before that card was approved, so its turn may take this in
    stopped: bool = False
    denied: bool = False
    approved_at: float | None = None  # when its asker first pressed Approve, and meant it
    card: str = ""  # what the card said then


def details_of(message):
    """Only the last message of a reply has this button."""
    return next((button.action["value"] for button in message.buttons if button.label == "Details"), None)


def covered_by(message):
    """The requests that a finished reply answers. A notice is for one, which it does not name."""
    text = message.text.strip()
    answers = list(ANSWER.finditer(text))
    return answers[-1]["names"].split() if answers and answers[-1].end() == len(text) else [None]


class Crowd:
    def __init__(self, seed, tally, workspace, oracle):
        self.oracle = oracle
        self.conversations = []
        self.turns = 0
        self._seed, self._tally, self._workspace = seed, tally, workspace
        workspace.add(*PEOPLE, *CHANNELS)

    async def run(self, at_once, is_enough):
        async def talk():
            while not is_enough():
                number = len(self.conversations)
                conversation = Conversation(self, number, Random(f"{self._seed} conversation {number}"))
                self.conversations.append(conversation)
                with suppress(TimeoutError):  # the judge will find what they waited for
                    await conversation.hold(is_enough)

        await asyncio.gather(*(talk() for _ in range(at_once)))


class Conversation:
    def __init__(self, crowd, number, random):
        self.root = None
        self.requests = []  # in the order in which their answers are due
        self._crowd, self._random = crowd, random
        self._workspace, self._tally = crowd._workspace, crowd._tally
        self._person, self._channel = PEOPLE[number % len(PEOPLE)], random.choice(CHANNELS)
        self._names = (f"r{number}{index:02}" for index in itertools.count())

    async def hold(self, is_enough):
        scenes = {
            self._question: 8,
            self._mail: 8,
            self._burst: 2,
            self._stop_an_answer: 2,
            self._call_off: 2,
        }
        for scene in self._random.choices(list(scenes), scenes.values(), k=self._random.randint(2, 6)):
            await asyncio.sleep(self._random.uniform(0, 2))
            await scene()
            await self._until(lambda: self._answers() >= len(self.requests))
            if is_enough():
                return

    async def _question(self):
        await self._ask(self._random.choices(["quick", "slow", "doomed"], [16, 3, 1])[0])

    async def _burst(self):
        for _ in range(3):
            await self._ask("quick")

    async def _call_off(self):
        request = await self._ask("hasty")
        await self._ask("cancel")
        self._tally["corrections"] += 1
        self._crowd.oracle.cancelled[request.name].set()

    async def _stop_an_answer(self):
        request = await self._ask("slow")
        await asyncio.sleep(self._random.uniform(0, 4))
        await self._stop(request)

    async def _mail(self):
        request = await self._ask("mail")
        endings = {
            self._approve: 6,
            self._approve_twice: 2,
            self._write_and_approve: 2,
            self._approve_and_deny_too_late: 1,
            self._approve_and_stop: 1,
            self._deny: 2,
            self._deny_and_approve_too_late: 2,
            self._deny_after_a_stranger_approves: 1,
            self._stop: 1,
        }
        [ending], asks_beside = self._random.choices(list(endings), endings.values()), self._random.random()
        await self._until(lambda: self._card(request) or self._answers() >= len(self.requests))
        if not (card := self._card(request)):
            return
        self._screen, request.card = card.copy(), card.text
        if asks_beside < 0.15 and ending != self._write_and_approve:
            (await self._ask("quick")).beside = True
            self.requests[-2:] = reversed(self.requests[-2:])
            await self._until(lambda: self._answers() >= len(self.requests) - 1)
        await ending(request)

    async def _approve(self, request):
        request.approved_at = request.approved_at or time.monotonic()
        await self._press("Approve")

    async def _deny(self, request):
        request.denied = True
        await self._press("Deny")

    async def _write_and_approve(self, request):
        later = await self._ask("quick")
        later.beside = later.racing = True
        self.requests[-2:] = [later, request]
        await self._approve(request)

    async def _approve_twice(self, request):
        self._tally["double clicks"] += 1
        await asyncio.gather(self._approve(request), self._approve(request))

    async def _approve_and_stop(self, request):
        await self._approve(request)
        await self._stop(request)

    async def _approve_and_deny_too_late(self, request):
        await self._approve(request)
        self._tally["stale clicks"] += 1
        await self._press("Deny")

    async def _deny_and_approve_too_late(self, request):
        await self._deny(request)
        self._tally["stale clicks"] += 1
        await self._press("Approve")

    async def _deny_after_a_stranger_approves(self, request):
        self._tally["clicks by someone else"] += 1
        await self._workspace.click(MAX, self._screen, "Approve")
        await self._deny(request)

    async def _stop(self, request):
        request.stopped = True
        self._tally["Stops"] += 1
        if self._workspace.can_stop(self.root):
            self._workspace.press_stop(self._person, self.root)
        else:
            self._workspace.say(self._person, self._channel, "@Sayso stop", self.root)

    async def _ask(self, kind):
        """Waits for the acknowledgement, since the order of messages is known only from then on."""
        name, mention = next(self._names), "@Sayso " * (self._random.random() < 0.3 or not self.root)
        message = self._workspace.say(self._person, self._channel, f"{mention}{name} {kind}", self.root)
        self.root = self.root or message
        self.requests.append(request := Request(name, kind, message.ts))
        self._crowd.turns += 1
        await self._until(lambda: any(each.acked for each in self._workspace.deliveries_of(message)))
        return request

    async def _press(self, label):
        """Again only where Slack shows that the click failed, or the bot says to try again."""
        async with asyncio.timeout(PATIENCE):
            while True:
                before = len(self._workspace.notices(self._person))
                click = await self._workspace.click(self._person, self._screen, label)
                notices = self._workspace.notices(self._person)[before:]
                if click.acked and not any("Try again" in notice.text for notice in notices):
                    return
                self._tally["clicks repeated"] += 1
                await asyncio.sleep(1)

    def _card(self, request):
        cards = (message for message in self._workspace.thread(self.root) if "Approve" in message.labels)
        return next((card for card in cards if f"{request.name} take" in card.text), None)

    def _answers(self):
        finals = {details_of(message): message for message in self._workspace.thread(self.root)}
        return sum(len(covered_by(message)) for turn, message in finals.items() if turn)

    async def _until(self, predicate):
        await self._workspace.until(predicate, thread=self.root, within=PATIENCE)
