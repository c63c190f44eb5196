"""Many people at once."""

import asyncio
import math
from contextlib import AsyncExitStack
from statistics import median

from benchmarks.contender import PATIENCE, Contender, Turn, WrongAnswer
from benchmarks.latency import MODEL_SECONDS, SLACK_SECONDS
from benchmarks.stage import Row, Stage

MENTIONS_WITHIN = 15
RUNS = 5
WORDS_A_SECOND = 20


async def mentions(stage: Stage) -> list[Row]:
    stage.script.delay = MODEL_SECONDS
    count = stage.scaled(100)
    async with stage.sayso(latency=SLACK_SECONDS, rate_limits=True) as bot:
        ours = await _answered(bot, count, PATIENCE)
    theirs = []
    for mode in stage.peer_modes:
        async with stage.agno(mode, latency=SLACK_SECONDS, rate_limits=True) as bot:
            theirs.append((len(await _answered(bot, count, MENTIONS_WITHIN)), mode))
    slowest = max(ours, default=math.inf)
    return [
        Row(
            f"{count} mentions at once, under Slack's rate limits",
            f"all answered within {MENTIONS_WITHIN} s",
            f"{len(ours)} in {slowest:.1f} s",
            len(ours) == count and slowest <= MENTIONS_WITHIN,
            "{} in {within} s, {}".format(*max(theirs), within=MENTIONS_WITHIN) if theirs else "",
        )
    ]


async def _answered(bot: Contender, count: int, within: float) -> list[float]:
    """The time of each right answer."""
    people = bot.people(count)
    await bot.ask(people[0])
    asking = (asyncio.wait_for(bot.ask(person), within) for person in people)
    ended = await asyncio.gather(*asking, return_exceptions=True)
    return [turn.seconds for turn in ended if isinstance(turn, Turn)]


async def throughput(stage: Stage) -> list[Row]:
    people, turns = 50, stage.scaled(10)
    async with AsyncExitStack() as stack:
        bots = {"sayso": await stack.enter_async_context(stage.sayso(transport="http"))}
        for mode in stage.peer_modes:
            bots[mode] = await stack.enter_async_context(stage.agno(mode))
        for bot in bots.values():
            await bot.crowd(1, 1)  # Agno makes its tables at its first turn
            await bot.crowd(people, 2)
        before = {name: bot.cpu_seconds() for name, bot in bots.items()}
        rates: dict[str, list[float]] = {name: [] for name in bots}
        for _ in range(RUNS):
            for name, bot in bots.items():
                rates[name].append(await bot.crowd(people, turns))
        cpu = {
            name: (bot.cpu_seconds() - before[name]) / (RUNS * people * turns) for name, bot in bots.items()
        }

    def shown(name: str) -> str:
        return f"{median(rates[name]):.1f} ({min(rates[name]):.1f} to {max(rates[name]):.1f})"

    best = max(stage.peer_modes, key=lambda mode: median(rates[mode]), default=None)
    return [
        Row(
            f"Turns a second, {people} people",
            "at least 1.5 × Agno's",
            shown("sayso"),
            median(rates["sayso"]) >= 1.5 * median(rates[best]) if best else None,
            f"{shown(best)}, {best}" if best else "",
        ),
        Row(
            "The bot's CPU time for each of those turns",
            "",
            f"{cpu['sayso'] * 1000:.1f} ms",
            None,
            f"{cpu[best] * 1000:.1f} ms" if best else "",
        ),
    ]


async def acknowledgement(stage: Stage) -> list[Row]:
    stage.script.gap = 1 / WORDS_A_SECOND
    running, burst = stage.scaled(200), stage.scaled(1000)
    rows = []
    for transport, name in (("socket", "Socket Mode"), ("http", "HTTP")):
        # Slack would give up after three seconds. Waiting longer shows by how much a late one is late.
        async with stage.sayso(transport=transport, latency=SLACK_SECONDS, ack_timeout=60) as bot:
            steady, sudden = await _acknowledgements(stage, bot, running, burst)
        p99, slowest = steady[math.ceil(0.99 * len(steady)) - 1], sudden[-1]
        rows += [
            Row(
                f"Acknowledgement, {running} turns running, {name}",
                "p99 under 0.25 s",
                f"{p99:.2f} s",
                p99 < 0.25,
            ),
            Row(
                f"The same in a burst of {burst:,}, {name}", "none past 3 s", f"{slowest:.2f} s", slowest <= 3
            ),
        ]
    return rows


async def _acknowledgements(
    stage: Stage, bot: Contender, running: int, burst: int
) -> tuple[list[float], list[float]]:
    """The sorted times of mentions that come 20 a second, and of those that come all at once."""
    await bot.crowd(1, 1)
    writers, askers, crowd = bot.people(running), bot.people(stage.scaled(100)), bot.people(burst)
    asked = len(stage.model.requests)
    long = [asyncio.create_task(bot.ask(person, sentences=20)) for person in writers]
    await stage.model.requests.wait_for(asked + running)
    steady = []
    for person in askers:
        steady.append(asyncio.create_task(bot.ask(person)))
        await asyncio.sleep(0.05)
    await _all_acknowledged(bot)
    sudden = [asyncio.create_task(bot.ask(person)) for person in crowd]
    if any(task.done() for task in long):
        raise WrongAnswer("Some of the long turns ended before the burst.")
    await asyncio.gather(*long, *steady, *sudden)

    def times(tasks: list[asyncio.Task[Turn]]) -> list[float]:
        events = (event for task in tasks for event in bot.workspace.deliveries_of(task.result().question))
        return sorted(math.inf if event.failures else event.ack_latency for event in events)

    await _all_acknowledged(bot)
    return times(steady), times(sudden)


async def _all_acknowledged(bot: Contender) -> None:
    for event in list(bot.workspace.deliveries):
        await bot.workspace.until(lambda event=event: event.done, within=PATIENCE)
