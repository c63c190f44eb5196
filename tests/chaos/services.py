"""A model and a mail server that sometimes fail, stall, limit the rate, or act and lose the reply."""

import asyncio
import itertools
import re
import time
from collections import Counter, defaultdict
from dataclasses import dataclass
from email import message_from_bytes
from random import Random

from tests.support.model import call, calls, error, raw_call, say, text_of
from tests.support.serving import Hold
from tests.support.smtp import SmtpServer

MODEL_TIMEOUT = 30
FREED = "log@example.org"  # mail to it needs no approval

# An answer names each request that it covers. No two replies have the same take, and an answer lists the
# takes of those that the model was shown.
ANSWER = re.compile(
    r"Answer to (?P<names>r\d+(?: r\d+)*), take (?P<take>\d+), after (?P<after>[\d ]*)the end\."
)
PREAMBLE = re.compile(r"Drafting (?P<name>r\d+) now\.")
_REQUEST = re.compile(r"Sample \d+: (r\d+) (quick|slow|doomed|mail|hasty|cancel)")


@dataclass
class Delay:
    seconds: float

    async def wait(self):
        await asyncio.sleep(self.seconds)


class Oracle:
    """The model's script."""

    def __init__(self, seed, tally, long_stalls):
        self.troubled = set()  # the requests that met a fault here
        self.cancelled = defaultdict(asyncio.Event)  # by request: its cancellation has been acknowledged
        self._seed, self._tally, self._long_stalls = seed, tally, long_stalls
        self._asked = Counter()
        self._takes = itertools.count(1)

    async def __call__(self, request):
        kinds, turn = _turn_of(request)
        name, kind = next(iter(kinds.items()))
        if kind == "hasty":  # so the mail that it is about to write has been called off already
            await self.cancelled[name].wait()
        self._asked[name] += 1
        random = Random(f"{self._seed} {name} {self._asked[name]}")
        reply = self._reply(request, kinds, turn, random)
        reply = reply.held(Delay(3 if kind == "slow" else random.uniform(0, 1)), after=random.randrange(4))
        if kind != "doomed" and random.random() > 0.08:
            return reply
        faults = [
            ("fails", error(500)),
            ("fails", reply.cut_off("error")),
            ("limits the rate", error(429, retry_after=1)),
            ("loses the reply", reply.cut_off("drop")),
            ("loses the reply", reply.cut_off("end")),
        ]
        if kind != "doomed":
            faults += [("stalls", reply.held(Delay(MODEL_TIMEOUT + 2 if self._long_stalls else 3), after=2))]
        how, reply = random.choice(faults)
        self.troubled.update(kinds)
        self._tally[f"model {how}"] += 1
        return reply

    def _reply(self, request, kinds, turn, random):
        (name, kind), take = next(iter(kinds.items())), next(self._takes)
        results = [message["content"] for message in turn if message["role"] == "tool"]
        if kind == "mail" and results and "has written again" in results[-1]:
            self._tally["mails held for a later message"] += 1
            *_, [held] = (message["tool_calls"] for message in turn if message.get("tool_calls"))
            return raw_call("send_email", held["function"]["arguments"])
        if kind in ("mail", "hasty") and not results and "cancel" not in kinds.values():
            to = "max@example.com" if kind == "mail" else FREED
            mail = call("send_email", to=[to], subject=f"{name} take {take}.", body="Hello")
            return calls(f"Drafting {name} now.", mail) if random.random() < 0.5 else mail
        seen = "".join(f"{answer['take']} " for answer in ANSWER.finditer(request.text))
        return say(f"Answer to {' '.join(kinds)}, take {take}, after {seen}the end.")


def _turn_of(request):
    """The kinds of the requests that the model is to answer, by their names, and the turn's messages."""
    turn = []
    for message in request.messages:
        is_answer = message["role"] == "assistant" and not message.get("tool_calls")
        is_waiting = text_of(message).startswith("Not run yet")  # what follows is asked beside a card
        turn = [] if is_answer or is_waiting else [*turn, message]
    asked = (_REQUEST.match(text_of(message)) for message in turn if message["role"] == "user")
    return dict(match.groups() for match in asked if match), turn


class MailServer(SmtpServer):
    def __init__(self, seed, tally):
        super().__init__()
        self.received = []  # subjects, each with its time
        self._seed, self._tally = seed, tally
        self._trap = None

    async def trap(self):
        """Keeps the next mail without confirming it. Returns its subject, and the Hold that it is under."""
        self._trap = trap = Hold()
        try:
            await trap.reached()
        finally:
            self._trap = None
        return trap.subject, trap

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        subject = message_from_bytes(envelope.content)["Subject"]
        random = Random(f"{self._seed} mail {subject.split()[0]}")
        refusals = {"fails": "554 5.3.0 Failed", "limits the rate": "451 4.7.1 Too many mails"}
        how = random.choice([*refusals, "stalls", "loses the reply"]) if random.random() < 0.25 else None
        if how:
            self._tally[f"mail server {how}"] += 1
        if how in refusals:
            return refusals[how]
        self.received.append((subject, time.monotonic()))
        if trap := self._trap:
            self._trap, trap.subject = None, subject
            await trap.wait()
        elif how == "stalls":
            await asyncio.sleep(random.uniform(1, 5))
        elif how:
            server.transport.abort()
        return "250 OK"
