"""A large CSV file, from the message that brings it to the answer that groups it."""

import asyncio
import time
from collections import Counter
from datetime import date, timedelta
from random import Random

from benchmarks.contender import PATIENCE, WrongAnswer
from benchmarks.stage import Row, Stage
from bot.playground.workspace import GENERAL, MIA
from tests.support.model import call

_SQL = 'SELECT region, sum(amount) FROM "orders.csv" GROUP BY 1'
_REGIONS = ("North", "South", "East", "West")


def orders(count: int) -> tuple[bytes, Counter[str]]:
    """Ten columns and a closing total. Also the cents for each region."""
    random, cents = Random(1), Counter[str]()
    days = [str(date(2026, 1, 1) + timedelta(n)) for n in range(365)]
    lines = ["order,day,region,customer,product,status,units,price,discount,amount"]
    for number in range(1, count + 1):
        region, units, price = random.choice(_REGIONS), random.randint(1, 20), random.randint(100, 99_999)
        cents[region] += units * price
        lines.append(
            f"{number},{random.choice(days)},{region},Customer {random.randrange(50_000)},"
            f"SKU-{random.randrange(2000)},{random.choice(['paid', 'open'])},{units},{price / 100:.2f},"
            f"{random.randrange(30)},{units * price / 100:.2f}"
        )
    return "\n".join([*lines, f",,All regions,,,,,,,{cents.total() / 100:.2f}"]).encode(), cents


async def large_table(stage: Stage) -> list[Row]:
    count = stage.scaled(1_000_000)
    content, cents = orders(count)
    stage.model.queue(call("query_tables", sql=_SQL), lambda request: request.tool_results[0])
    async with stage.sayso() as bot:
        workspace, peak, began = bot.workspace, 0.0, time.monotonic()
        asked = workspace.say(MIA, GENERAL, "@Sayso total by region", files={"orders.csv": content})
        answers = asyncio.create_task(
            workspace.until(
                lambda: [m for m in workspace.answers(asked) if "Details" in m.labels], within=PATIENCE
            )
        )
        while not answers.done():
            await asyncio.wait([answers], timeout=0.05)
            peak = max(peak, bot.megabytes())
        seconds, text = time.monotonic() - began, answers.result()[0].text
    if (
        not all(f"{total / 100:.2f}" in text for total in cents.values())
        or f"Used {count:,} rows" not in text
    ):
        raise WrongAnswer(f"Expected {cents}, and got {text!r}.")
    what = f"A CSV file of {count:,} × 10 cells ({len(content) / 1e6:.0f} MB), loaded and grouped"
    return [
        Row(what, "within 10 s", f"{seconds:.1f} s", seconds <= 10),
        Row(
            "Memory for that, the bot and its child process together",
            "under 1 GB",
            f"{peak:.0f} MB",
            peak < 1000,
        ),
    ]
