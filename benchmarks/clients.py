"""Many outside clients that wait for a decision at once."""

import asyncio
import time
from datetime import UTC, datetime
from statistics import median

from benchmarks.contender import PATIENCE, WrongAnswer
from benchmarks.latency import SLACK_SECONDS
from benchmarks.stage import Row, Stage
from bot.app import INTAKE_CONNECTIONS
from bot.clients.options import START_WITHIN
from bot.playground.workspace import GENERAL, MAX
from bot.storage.database import open_pool, rows
from bot.turns.options import Capacity
from tests.support.clients import DEPLOY, TOKENS, Answer, client_table, open_client

DECISIONS_A_SECOND = 20

_CONNECTIONS = """SELECT count(*) FROM pg_stat_activity
    WHERE datname = current_database() AND backend_type = 'client backend' AND pid <> pg_backend_pid()"""


async def waiting_clients(stage: Stage) -> list[Row]:
    count = stage.scaled(1000)
    toml = client_table(requests_per_minute=count) + DEPLOY
    async with (
        stage.sayso(toml, TOKENS, latency=SLACK_SECONDS) as bot,
        open_client(lambda: bot.bot.url) as client,
    ):
        workspace = bot.workspace
        asked = await asyncio.gather(*(client.ask(f"job-{number}-") for number in range(count)))
        await workspace.until(lambda: len(workspace.store.roots[GENERAL.id]) == count, within=PATIENCE)
        cards = {
            card.text.split("job-")[1].split("-")[0]: card
            for card in workspace.store.roots[GENERAL.id].values()
        }

        since_decision = []

        async def hear(request: Answer) -> float:
            if (answer := await client.read(request, 300)).brief != (200, "approved"):
                raise WrongAnswer(f"Expected an approval, and got {answer}.")
            decided_at = datetime.fromisoformat(answer.body["deadline"]) - START_WITHIN
            since_decision.append((datetime.now(UTC) - decided_at).total_seconds())
            return time.monotonic()

        async def decide(number: int) -> float:
            await asyncio.sleep(number / DECISIONS_A_SECOND)
            clicked = time.monotonic()
            screen = cards[str(number)].copy()
            while not waits[number].done():  # an overloaded replica refuses a click, and people click again
                await workspace.click(MAX, screen, "Approve")
                await asyncio.wait([waits[number]], timeout=5)
            return waits[number].result() - clicked

        waits = [asyncio.create_task(hear(request)) for request in asked]
        await client.until_waiting(count)
        async with open_pool(bot.database, size=1) as pool:
            connections = (await rows(pool, _CONNECTIONS))[0]["count"]
        times = await asyncio.gather(*map(decide, range(count)))
    usual = Capacity().connections + INTAKE_CONNECTIONS + 1
    return [
        Row(
            f"Database connections, {count:,} outside clients waiting",
            f"at most the usual {usual}",
            str(connections),
            connections <= usual,
        ),
        _within_a_second("From a decision until its client hears", since_decision),
        _within_a_second("The same from the click, which Slack is asked about", times),
    ]


def _within_a_second(measure: str, times: list[float]) -> Row:
    return Row(measure, "none past 1 s", f"{max(times):.2f} s, median {median(times):.2f} s", max(times) <= 1)
