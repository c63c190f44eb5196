"""A running bot, the people who ask it, and the check of each answer."""

import asyncio
import itertools
import re
import time
from contextlib import suppress
from dataclasses import dataclass, replace

import psutil

from bot.playground.workspace import BOT, Channel, Message, Person, Workspace
from tests.support.bot import Bot
from tests.support.model import Reply, Request, say

CHANNELS = 20
PATIENCE = 180  # seconds for an answer

_FILLER = "The report is due on Friday, and the team will review it on Monday morning."
_numbers = itertools.count(1)


def answer_to(ticket: str, previous: str, sentences: int) -> str:
    """It names the thread's previous question too, so only a bot that keeps the history can give it."""
    return " ".join([f"This answers {ticket}, after {previous}.", *[_FILLER] * sentences])


@dataclass
class Script:
    """The model. An answer of one sentence has 20 words, and each word is an event of the stream."""

    delay: float = 0  # before the first word
    gap: float = 0  # between words

    async def __call__(self, request: Request) -> Reply:
        *_, previous, ticket = ["nothing"] * 2 + re.findall(r"ticket-\d+", " ".join(request.texts("user")))
        wanted = re.search(r"in (\d+) sentences", request.last_user_text)
        await asyncio.sleep(self.delay)
        reply = say(answer_to(ticket, previous, int(wanted[1]) if wanted else 1))
        return replace(reply, gap=self.gap) if wanted else reply


@dataclass(frozen=True)
class Turn:
    question: Message
    ticket: str
    first_text: float  # seconds since the question, as is the next
    seconds: float


class Contender:
    def __init__(self, bot: Bot, workspace: Workspace, database: str) -> None:
        self.bot, self.workspace, self.database = bot, workspace, database
        self._process = psutil.Process(bot.process.pid)
        self._seats: dict[Person, Channel] = {}

    def people(self, count: int) -> list[Person]:
        """People whom the bot has never met, spread evenly over new channels."""
        people = [Person(f"U{n:08}", f"Member {n}") for n in itertools.islice(_numbers, count)]
        for index, n in enumerate(itertools.islice(_numbers, CHANNELS)):
            members = people[index::CHANNELS]
            channel = Channel(f"C{n:08}", f"room-{n}", (BOT.id, *(person.id for person in members)))
            self.workspace.add(*members, channel)
            self._seats |= dict.fromkeys(members, channel)
        return people

    def say(self, person: Person, text: str, thread: Message | None = None) -> Message:
        return self.workspace.say(person, self._seats[person], text, thread=thread)

    async def ask(
        self, person: Person, after: Turn | None = None, *, sentences: int = 1, mention: str = "@Sayso "
    ) -> Turn:
        """Ask, and wait for exactly the right answer in one finished message."""
        ticket = f"ticket-{next(_numbers)}"
        expected = answer_to(ticket, after.ticket if after else "nothing", sentences)
        length = f" Answer in {sentences} sentences." if sentences > 1 else ""
        began = time.monotonic()
        question = self.say(
            person, f"{mention}what is the state of {ticket}?{length}", after and after.question
        )

        def shown() -> list[Message]:
            return [message for message in self.workspace.answers(question) if message.text]

        await self.workspace.until(shown, thread=question, within=PATIENCE)
        first_text = time.monotonic() - began
        await self.workspace.until(
            lambda: not any(message.streaming for message in shown()), thread=question, within=PATIENCE
        )
        seconds = time.monotonic() - began
        if (texts := [message.text.strip() for message in shown()]) != [expected]:
            raise WrongAnswer(f"Expected {expected!r}, and got {texts!r}.")
        return Turn(question, ticket, first_text, seconds)

    async def converse(self, person: Person, turns: int, after: Turn | None = None) -> Turn:
        """One thread, each question as soon as the last is answered."""
        for _ in range(turns):
            after = await self.ask(person, after)
        assert after
        return after

    async def crowd(self, people: int, turns: int) -> float:
        """New people converse side by side. Returns the turns a second."""
        crowd, began = self.people(people), time.monotonic()
        await asyncio.gather(*(self.converse(person, turns) for person in crowd))
        return people * turns / (time.monotonic() - began)

    def megabytes(self) -> float:
        """Resident, with any child processes."""
        family = [self._process, *self._process.children(recursive=True)]
        size = 0
        for process in family:
            with suppress(psutil.NoSuchProcess):
                size += process.memory_info().rss
        return size / 1e6

    def cpu_seconds(self) -> float:
        return sum(self._process.cpu_times()[:2])


class WrongAnswer(Exception):
    pass
