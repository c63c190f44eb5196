"""Many routines that are due together, and a person who asks meanwhile."""

import asyncio
import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from statistics import median

from benchmarks.contender import Contender, answer_to
from benchmarks.latency import MODEL_SECONDS, SLACK_SECONDS
from benchmarks.stage import Row, Stage
from bot.routines import store
from bot.routines.manage import redefined
from bot.storage.database import open_pool, rows, transaction

SAMPLES = 7
PAUSE = 2  # seconds between two mentions
LONGEST = 300  # seconds for all the runs


async def routines(stage: Stage) -> list[Row]:
    stage.script.delay = MODEL_SECONDS
    stored, due = stage.scaled(10_000), stage.scaled(500)
    async with stage.sayso(latency=SLACK_SECONDS, rate_limits=True) as bot:
        askers = bot.people(LONGEST // PAUSE + SAMPLES + 1)
        await bot.ask(askers.pop())
        usual = median([(await bot.ask(askers.pop())).seconds for _ in range(SAMPLES)])
        await _store(bot, stored, due)
        began, meanwhile = time.monotonic(), []
        while not meanwhile or (len(_answers(bot)) < due and time.monotonic() - began < LONGEST):
            meanwhile.append((await bot.ask(askers.pop())).seconds)
            await asyncio.sleep(PAUSE)
        seconds, answers = time.monotonic() - began, _answers(bot)
    expected = [answer_to(f"ticket-0{number}", "nothing", 1) for number in range(due)]
    return [
        Row(
            f"{due} routines due together, of {stored:,}",
            "each runs once",
            f"{len(answers)} in {seconds:.0f} s",
            sorted(answers) == sorted(expected),
        ),
        Row(
            "A mention meanwhile: median, worst",
            f"at most twice the usual {usual:.2f} s",
            f"{median(meanwhile):.2f}, {max(meanwhile):.2f} s",
            max(meanwhile) <= 2 * usual,
        ),
    ]


async def _store(bot: Contender, stored: int, due: int) -> None:
    """Each that is due has an owner of its own, so taking turns among people cannot hold them back."""
    owners = bot.people(due)
    seats = {member: each.id for each in bot.workspace.store.channels.values() for member in each.members}
    async with open_pool(bot.database, size=1) as pool:
        for numbers in (range(due, stored), range(due)):
            async with transaction(pool) as connection:
                for number in numbers:
                    owner = owners[number % due].id
                    new = store.Routine(f"r.{number}", owner, seats[owner], f"Report on ticket-0{number}.")
                    routine = redefined(None, replace(new, cron="0 9 1 1 *"))
                    next_at = datetime.now(UTC) + timedelta(days=number >= due)
                    await store.save(connection, routine := replace(routine, next_at=next_at))
                    await store.wake(connection, routine)
            await rows(pool, "ANALYZE jobs, routines")  # as autovacuum would have, while they were made


def _answers(bot: Contender) -> list[str]:
    """A run's answer starts a thread. One that is late says so above it."""
    messages = bot.workspace.store.messages.values()
    return [m.text.strip().rpartition("\n")[2] for m in messages if m.from_bot and not m.thread_ts]
