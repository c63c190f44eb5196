"""A schedule, alerts, reactions and a hook in the chaos run, and whether each got exactly one run."""

import asyncio
import itertools
import re
from collections import Counter
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from random import Random

import aiohttp

from bot.playground.workspace import BOT, Channel, Person
from tests.chaos.people import PATIENCE, details_of
from tests.chaos.services import Delay
from tests.support.model import say

RUN_MISSING, RUN_TWICE = "routine's run missing", "routine's run twice"

OWNER, OTHER = Person("U0OWNER", "Owner"), Person("U0OTHER", "Other")
CHANNEL = Channel("C0ROUTINES", "routines", (BOT.id, OWNER.id, OTHER.id))
ENV = {"CHAOS_HOOK": "chaos-hook-token-1"}
MINUTE = timedelta(minutes=1)

_REQUEST = "Say what started you."
_STARTS = {
    "tick": 'cron = "* * * * *"',
    "alert": 'on_message_from = ["B0CHAOS"]',
    "ticket": 'on_reaction = "ticket"',
    "hook": 'token_env = "CHAOS_HOOK"',
}
TOML = "\n[limits]\ntriggered_runs_per_hour = 100_000\n" + "".join(
    f'[routines.{name}]\nowner = "{OWNER.id}"\nchannel = "{CHANNEL.id}"\nrequest = "{_REQUEST}"\n{start}\n'
    for name, start in _STARTS.items()
)
_CAUSE = re.compile(r"cause (\w+-\d+)|It was due on \w+ [\d-]+ (\d\d:\d\d)")
_RAN = re.compile(r"Ran for (\S+)\.")


class Routines:
    def __init__(self, seed, tally, workspace):
        self.causes = {}  # each that must get a run, with a message near which to look
        self.minutes = []
        self._random, self._tally, self._workspace = Random(f"{seed} routines"), tally, workspace
        workspace.add(OWNER, OTHER, CHANNEL)
        self._first = workspace.say(OWNER, CHANNEL, "Routines run here.", at=datetime.now(UTC) - MINUTE)

    def beside(self, oracle):
        """The model's script: a run names what started it, and all else goes to the oracle."""

        async def script(request):
            if not request.last_user_text.endswith(_REQUEST):
                return await oracle(request)
            cause = _CAUSE.search(request.text)
            return say(f"Ran for {cause[1] or cause[2]}.").held(Delay(self._random.uniform(0, 2)))

        return script

    async def run(self, cluster, is_enough):
        began = datetime.now(UTC)
        for number, start in enumerate(itertools.cycle([self._alert, self._react, self._call])):
            await start(number, cluster)
            if number >= 2 and is_enough():
                break
            await asyncio.sleep(self._random.uniform(0, 4))
        coming = (began.replace(second=0, microsecond=0) + MINUTE * n for n in itertools.count(1))
        self.minutes = [f"{t:%H:%M}" for t in itertools.takewhile(lambda t: t < datetime.now(UTC), coming)]
        self._tally["times that a schedule was due"] += len(self.minutes)

    async def _alert(self, number, _):
        fields = {"subtype": "bot_message", "bot_id": "B0CHAOS", "text": f"cause alert-{number}"}
        self.causes[f"alert-{number}"] = self._workspace.post(CHANNEL, fields)
        self._tally["alerts"] += 1

    async def _react(self, number, _):
        message = self._workspace.say(OTHER, CHANNEL, f"cause reaction-{number}")
        self.causes[f"reaction-{number}"] = message
        for person in (OWNER, OTHER):
            self._workspace.react(person, message, "ticket")
        self._tally["messages with two reactions"] += 1

    async def _call(self, number, cluster):
        """Until two calls have been accepted, by whichever replicas."""
        headers = {"Authorization": f"Bearer {ENV['CHAOS_HOOK']}", "Idempotency-Key": str(number)}
        self.causes[f"hook-{number}"], accepted = self._first, 0
        self._tally["hooks called twice"] += 1
        timeout = aiohttp.ClientTimeout(total=5)
        async with asyncio.timeout(PATIENCE), aiohttp.ClientSession(headers=headers, timeout=timeout) as http:
            while accepted < 2:
                bot = self._random.choice(list(cluster.bots.values()))
                # Only one that is up: another program may have the port of one that has ended.
                if _is_up(bot):
                    with suppress(aiohttp.ClientError, TimeoutError):
                        async with http.post(
                            f"{bot.url}/hooks/hook", data=f"cause hook-{number}"
                        ) as response:
                            accepted += response.status == 202
                await asyncio.sleep(0.2)

    def judged(self, judge):
        """Adds what is wrong with the runs to the judge's findings."""
        messages = (m for m in self._workspace.store.messages.values() if m.channel == CHANNEL.id)
        answers = [(ran[1], m) for m in messages if details_of(m) and (ran := _RAN.search(m.text))]
        counts = Counter(cause for cause, _ in answers)
        judge.endings["routines' runs"] = len(answers)
        standing_in = {cause for cause, message in answers if "stands in" in message.text}
        missing = [cause for cause in self.causes if not counts[cause]]
        is_covered = False
        for minute in self.minutes:  # a late run covers the times from its own until the next run's
            is_covered = minute in standing_in if counts[minute] else is_covered
            missing += [minute] * (not counts[minute] and not is_covered)
        for check, causes in ((RUN_MISSING, missing), (RUN_TWICE, [c for c, n in counts.items() if n > 1])):
            for cause in causes:
                judge.findings[check].append((self.causes.get(cause, self._first), cause))
        return judge


def _is_up(bot):
    events = (line.get("event") for line in reversed(bot.log))
    return next((event for event in events if event in ("ready", "exited")), None) == "ready"
