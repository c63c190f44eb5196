"""One chaos run, from its plan to its table."""

import asyncio
import random
import statistics
import time
from collections import Counter
from dataclasses import dataclass

from bot.playground.workspace import Rules, Workspace
from bot.slack.manifest import app_manifest
from tests.chaos import clients, routines
from tests.chaos.bulk import RULE, Bulk
from tests.chaos.cluster import running_cluster
from tests.chaos.errands import Errands
from tests.chaos.faults import EVERY_FAULT, ProcessFaults, SlackFaults
from tests.chaos.judge import CHECKS, Judge
from tests.chaos.people import Crowd
from tests.chaos.services import FREED, MODEL_TIMEOUT, MailServer, Oracle
from tests.support.accounts import Proxy, ServedTracker
from tests.support.model import ModelServer
from tests.support.tavily import TavilyServer

SETTLING = 120  # seconds that the bot has to tidy up once the faults have ended
CLIENTS = 3  # at once. Each card has three copies, and more would need more updates than Slack allows
POLICY = f"""
[tools.send_email]
approval = "never"

[[tools.send_email.rules]]
when.to.outside = "{FREED.partition("@")[2]}"
"""

# Each takes one safeguard out of the run's database.
SABOTAGE = {
    "fence": "CREATE OR REPLACE FUNCTION fence(held bigint) RETURNS boolean LANGUAGE sql AS 'SELECT true'",
    "started": """
        CREATE FUNCTION unstart() RETURNS trigger LANGUAGE plpgsql
            AS 'BEGIN NEW.state := OLD.state; RETURN NEW; END';
        CREATE TRIGGER unstart BEFORE UPDATE ON approvals
            FOR EACH ROW WHEN (NEW.state = 'started') EXECUTE FUNCTION unstart()""",
    "keys": """
        CREATE FUNCTION rekey() RETURNS trigger LANGUAGE plpgsql
            AS 'BEGIN NEW.origin_key := gen_random_uuid(); RETURN NEW; END';
        CREATE TRIGGER rekey BEFORE INSERT ON requests
            FOR EACH ROW WHEN (NEW.origin = 'routine') EXECUTE FUNCTION rekey()""",
}


@dataclass(frozen=True)
class Plan:
    seed: int = 1
    turns: int = 1000
    minutes: float = 10  # after which nothing new is begun
    rounds: int = 2  # of every fault, at least
    threads: int = 30  # at once
    faults: tuple[str, ...] = EVERY_FAULT
    transport: str = "socket"
    without: str | None = None
    brief: bool = False  # no stall outlasts a timeout, and the first clean verdict stands


@dataclass
class Report:
    plan: Plan
    turns: int
    seconds: float
    tally: Counter
    judge: Judge
    cluster: object
    workspace: Workspace
    false_deaths: int

    @property
    def broken(self):
        counts = {check: len(self.judge.findings.get(check, ())) for check in CHECKS}
        return counts | {"SIGTERM that ended in an error": self.cluster.unclean_exits}

    @property
    def passed(self):
        return self.turns >= self.plan.turns and not any(self.broken.values())

    def __str__(self):
        without = f", without `{self.plan.without}`" if self.plan.without else ""
        sections = {
            "What happened": dict(sorted(self.tally.items(), key=lambda item: item[0].lower())),
            "How it ended": dict(sorted(self.judge.endings.items())),
            "Measured": self._measured(),
            "Broken promises": self.broken,
        }
        lines = [f"Seed {self.plan.seed}{without}: {self.turns} turns in {self.seconds:.0f} s"]
        for title, figures in sections.items():
            lines += ["", title, *(f"  {name:<48}{value:>12}" for name, value in figures.items())]
        for check, found in self.judge.findings.items():
            for root, what in found[:3]:
                lines += ["", f"{check}, in {root.channel}:{root.ts}: {what}"]
                lines += [f"  {message!r:.160}" for message in self.workspace.thread(root)]
        if self.turns < self.plan.turns:
            lines += ["", f"The time ran out before {self.plan.turns} turns. Allow more with --minutes."]
        return "\n".join([*lines, "", "PASSED" if self.passed else "FAILED"])

    def _measured(self):
        figures = {}
        for how in sorted({how for how, _ in self.cluster.takeovers}):
            times = [seconds for each, seconds in self.cluster.takeovers if each == how]
            figures[f"takeover after {how}: median, worst"] = (
                f"{statistics.median(times):.1f}, {max(times):.1f} s"
            )
        calls = Counter(call.method for call in self.workspace.calls if call.reply and not call.error)
        return figures | {
            "live replicas declared dead": self.false_deaths,
            "replies streamed": calls["chat.startStream"],
            "messages that the bot took back": calls["chat.delete"],
        }


async def run(plan, folder):
    tally = Counter()
    # Slack's waits are shortened, and it goes on retrying as it does with Delayed Events.
    rules = Rules(plan.transport, retry_delays=(0, 2, *[5] * 24), rate_limits=True, rate_window=5)
    async with (
        Workspace(rules.installed_from(app_manifest())) as workspace,
        ModelServer() as model,
        MailServer(plan.seed, tally) as mail,
        ServedTracker(token_seconds=10) as tracker,
        TavilyServer() as search,
        Proxy(lambda: random.choice([bot.url for bot in cluster.bots.values()])) as proxy,
    ):
        oracle, bulk = Oracle(plan.seed, tally, long_stalls=not plan.brief), Bulk(plan.seed, tally, workspace)
        runs = routines.Routines(plan.seed, tally, workspace)
        errands = Errands(plan.seed, tally, workspace, tracker, search)
        model.script(runs.beside(bulk.beside(errands.beside(oracle))))
        env = model.env() | mail.env() | search.env() | proxy.env() | routines.ENV | clients.ENV
        env["SAYSO_MODEL_TIMEOUT"] = str(MODEL_TIMEOUT)
        (folder / "sayso.toml").write_text(POLICY + RULE + routines.TOML + clients.POLICY + tracker.toml())
        crowd = Crowd(plan.seed, tally, workspace, oracle)
        pipelines = clients.Pipelines(plan.seed, tally, workspace)
        async with running_cluster(folder, workspace, env, SABOTAGE.get(plan.without, "")) as cluster:
            await bulk.name_the_deputy()
            began = time.monotonic()
            processes = ProcessFaults(plan.seed, tally, cluster, workspace, mail)

            def is_enough():
                is_late = time.monotonic() - began > plan.minutes * 60
                return is_late or (crowd.turns >= plan.turns and processes.rounds >= plan.rounds)

            async with asyncio.TaskGroup() as group:
                group.create_task(crowd.run(plan.threads, is_enough))
                group.create_task(runs.run(cluster, is_enough))
                group.create_task(pipelines.run(cluster, min(plan.threads // 6 or 1, CLIENTS), is_enough))
                group.create_task(bulk.run(is_enough))
                group.create_task(errands.run(is_enough))
                group.create_task(processes.run(plan.faults, is_enough))
                group.create_task(SlackFaults(plan.seed, tally, workspace, not plan.brief).run(is_enough))

            def judged():
                judge = Judge(workspace, crowd.conversations, mail.received, oracle.troubled)
                return errands.judged(pipelines.judged(runs.judged(bulk.judged(judge, mail.received))))

            judge = await _verdict(judged, clean_for=0 if plan.brief else 30)
            seconds, false_deaths = time.monotonic() - began, await cluster.false_deaths()
            return Report(plan, crowd.turns, seconds, tally, judge, cluster, workspace, false_deaths)


async def _verdict(judge, clean_for):
    """A call that lands late is put right a little later, and the tidying itself must do no harm."""
    began = clean_since = time.monotonic()
    while True:
        verdict, now = judge(), time.monotonic()
        if verdict.findings:
            if now - began > SETTLING:
                return verdict
            clean_since = now
        elif now - clean_since >= clean_for:
            return verdict
        await asyncio.sleep(5 if clean_for else 1)  # Slack stands still while the judge reads
