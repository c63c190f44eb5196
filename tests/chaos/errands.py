"""The other kinds of work under faults: an own account, a table, another channel and research, in German."""

import asyncio
import re
import time
from contextlib import suppress
from dataclasses import dataclass
from itertools import cycle, takewhile
from random import Random

import aiohttp

from bot.playground.workspace import BOT, Channel, Message, Person
from graphs.catalogue import tr
from tests.chaos import judge
from tests.chaos.people import PATIENCE
from tests.support.accounts import Browser, link_of
from tests.support.model import call, json_reply, say, text_of

# The tracker knows them as mia and max.
PEOPLE = {name: Person(f"U0ERRAND{name.upper()}", name, locale="de-DE") for name in ("mia", "max")}
ROOM = Channel("C0ERRANDS", "errands", (BOT.id, *(each.id for each in PEOPLE.values())))
NEWS = Channel("C0NEWS", "news", ROOM.members)
APPROVE, CONNECT, DETAILS, DONE = (
    tr(code, language="de")
    for code in ("card.button.approve", "account.connect", "reply.details", "card.state.done")
)
PAGE = "Sencha is steeped at 70 degrees for one minute."
# What each kind's answer must hold, unless it is a notice.
EXPECTED = {"account": "Over", "table": "4711", "channel": "Thursday", "research": "70 degrees"}
_RESEARCH = {
    "ResearchPlan": json_reply({"questions": ["sencha"]}),
    "ResearchNotes": json_reply({"facts": [{"quote": PAGE, "meaning": ""}]}),
    "ResearchLeads": json_reply({"searches": [], "urls": []}),
    "ResearchGaps": json_reply({"gaps": [], "questions": []}),
    "ResearchCritique": json_reply({"supported": True, "problems": []}),
}


@dataclass
class Errand:
    name: str
    kind: str
    person: Person
    root: Message
    approved_at: float | None = None
    filed_early: bool = False


class Errands:
    def __init__(self, seed, tally, workspace, tracker, search):
        self.errands = []
        self._random, self._tally = Random(f"{seed} errands"), tally
        self._workspace, self._tracker = workspace, tracker
        workspace.add(*PEOPLE.values(), ROOM, NEWS)
        search.add_page("https://tea.example/sencha", "Sencha", PAGE)

    def beside(self, oracle):
        async def script(request):
            if shaped := _RESEARCH.get(request.schema_name or request.forced_tool):
                return shaped
            if not (asked := re.findall(r"(errand\d+) (\w+)", " ".join(request.texts("user")))):
                return await oracle(request)
            turn = takewhile(lambda message: message["role"] != "user", reversed(request.messages))
            return _reply(*asked[-1], [text_of(each) for each in turn if each["role"] == "tool"], request)

        return script

    async def run(self, is_enough):
        self._workspace.say(PEOPLE["max"], NEWS, "The launch is on Thursday.")
        await asyncio.gather(*(self._run(person, is_enough) for person in PEOPLE.values()))

    async def _run(self, person, is_enough):
        for kind in takewhile(
            lambda _: not is_enough(), cycle(["account", "table", "account", "channel", "research"])
        ):
            name = f"errand{len(self.errands)}"
            self._tally[f"errands: {kind}"] += 1
            if kind == "account" and self._random.random() < 0.3:  # the next one must sign in again
                for grant in self._tracker.tokens.values():
                    grant["ends"] *= grant["user"] != person.name
            root = self._workspace.say(
                person,
                self._workspace.dm(person) if kind == "account" else ROOM,
                f"@Sayso {'research: ' * (kind == 'research')}{name} {kind}",
                files={"sums.csv": b"item,amount\na,4000\nb,711\n"} if kind == "table" else None,
            )
            self.errands.append(errand := Errand(name, kind, person, root))
            with suppress(TimeoutError):  # the judge will find it
                async with asyncio.timeout(PATIENCE):
                    await self._see_through(errand)
            await asyncio.sleep(3)  # within the limit on requests

    async def _see_through(self, errand):
        while not any(DETAILS in each.labels for each in self._workspace.answers(errand.root)):
            for message in [each.copy() for each in self._workspace.answers(errand.root)]:
                if APPROVE in message.labels:
                    errand.filed_early |= not errand.approved_at and bool(self._filed(errand))
                    errand.approved_at = errand.approved_at or time.monotonic()
                    await self._workspace.click(errand.person, message, APPROVE)
                elif CONNECT in message.labels:
                    # Any step may meet a dead replica or an error page, and the person then starts again.
                    with suppress(aiohttp.ClientError, ConnectionError, LookupError, TypeError):
                        await self._sign_in(errand.person, message)
            await asyncio.sleep(1)

    async def _sign_in(self, person, message):
        await self._workspace.close_modal(person)
        await self._workspace.click(person, message, CONNECT)
        await (browser := Browser()).open(link_of(message))
        await self._workspace.submit(person, {"code": browser.code})
        await browser.open()
        await browser.follow(f"Allow as {person.name}")
        self._tally["sign-ins"] += browser.status == 200

    def _filed(self, errand):
        return [
            user for user, titles in self._tracker.issues.items() for each in titles if each == errand.name
        ]

    def judged(self, verdict):
        verdict.endings["tokens refreshed"] = self._tracker.refreshes
        for errand in self.errands:
            messages, filed = self._workspace.answers(errand.root), self._filed(errand)
            answers = [each for each in messages if DETAILS in each.labels]
            verdict.endings["issues filed in an own account"] += len(filed)
            broken = {
                judge.UNANSWERED: not answers,
                judge.ANSWER_TWICE: len(answers) > 1,
                judge.BROKEN: answers and not any(EXPECTED[errand.kind] in each.text for each in messages),
                judge.ACTION_TWICE: len(filed) > 1,
                judge.UNAPPROVED: filed
                and (errand.filed_early or not errand.approved_at or filed[0] != errand.person.name),
                judge.FALSE_CARD: any(APPROVE in each.labels or CONNECT in each.labels for each in messages)
                or (not filed and any(DONE in each.text for each in messages)),
                judge.STREAM: any(each.streaming for each in messages),
            }
            for check in filter(broken.get, broken):
                verdict.findings[check].append((errand.root, f"{errand.name} {errand.kind}"))
        return verdict


def _reply(name, kind, results, request):
    """`results` are the turn's, the latest first."""
    if kind == "research":
        return say(f"{PAGE} [1]")
    if kind == "account":
        if results and not results[0].startswith("Connected") and "sign in again" not in results[0]:
            return say("Over.")
        if "tracker_create_issue" in request.tool_names:
            return call("tracker_create_issue", title=name)
        return call("use_tracker", request=name)
    if results and (not results[0].startswith("Error") or len(results) > 5):  # a model would try again too
        return say(f"It says {re.findall(EXPECTED[kind], results[0]) or results[0]}")
    if kind == "table":
        return call("query_tables", sql='SELECT sum(amount)::int::text FROM "sums.csv"')
    return call("read_slack", where=f"<#{NEWS.id}>")
