"""Whether a turn slows down as its thread, or the database, grows."""

import asyncio
from collections import defaultdict
from pathlib import Path
from statistics import median

import psycopg

from benchmarks.contender import Contender, WrongAnswer
from benchmarks.stage import Row, Stage

TABLES = ("checkpoints", "checkpoint_blobs", "checkpoint_writes")
HASTY = "[limits]\nrequests_per_minute = 100000"  # one person asks all of these questions
AROUND = 12  # turns on either side, which together span the cycles of pruning and of summarising
PAUSE = 0.05  # lets the previous turn's last writes end


async def long_thread(stage: Stage) -> list[Row]:
    early, late = 20, max(20, stage.scaled(200))
    async with stage.sayso(HASTY) as bot:
        [person] = bot.people(1)
        long = await bot.converse(person, late - AROUND - 1)
        short = await bot.converse(person, early - AROUND - 1)
        times, sizes = [], []
        for _ in range(2 * AROUND + 1):
            await asyncio.sleep(PAUSE)
            short = await bot.ask(person, short)
            await asyncio.sleep(PAUSE)
            long = await bot.ask(person, long)
            times.append((short.seconds, long.seconds))
            sizes.append(await _checkpoint_bytes(bot, long.question.key[1]))
    ratio, shown = _compared(times)
    return [
        Row(f"Turn {late} of a thread", f"at most 2 × turn {early}", shown, ratio <= 2),
        Row("That thread's checkpoints", "under 1 MB", f"{max(sizes) / 1e6:.2f} MB", max(sizes) < 1e6),
    ]


async def _checkpoint_bytes(bot: Contender, root: str) -> int:
    total = 0
    async with await psycopg.AsyncConnection.connect(bot.database) as connection:
        for table in TABLES:
            # A row's binary form, because its size on disk is compressed.
            query = f"SELECT coalesce(sum(length(record_send(t))), 0) FROM {table} t WHERE thread_id LIKE %s"
            [(size,)] = await (await connection.execute(query, [f"%:{root}"])).fetchall()
            total += size
    return total


async def old_threads(stage: Stage) -> list[Row]:
    count = stage.scaled(100_000)
    async with stage.sayso(HASTY) as empty, stage.sayso(HASTY) as full:
        people = {bot: bot.people(1)[0] for bot in (empty, full)}
        for bot, person in people.items():
            await bot.ask(person)
        await _multiply(full, count)
        times = defaultdict(list)
        for _ in range(50):
            opened = {}
            for mention in ("@Sayso ", ""):  # opens a thread, then follows up
                for bot, person in people.items():
                    await asyncio.sleep(PAUSE)
                    opened[bot] = await bot.ask(person, opened.get(bot), mention=mention)
                times[mention].append((opened[empty].seconds, opened[full].seconds))
    ratio, shown = max(map(_compared, times.values()))
    return [Row(f"A turn with {count:,} old threads", "at most 1.2 × with none", shown, ratio <= 1.2)]


async def _multiply(bot: Contender, count: int) -> None:
    """Copies all the rows of the database's one thread."""
    await bot.bot.logged("turn.end")
    await asyncio.sleep(1)
    async with await psycopg.AsyncConnection.connect(bot.database, autocommit=True) as connection:
        await connection.execute("SELECT set_config('bench.copies', %s, false)", [str(count)])
        await connection.execute(Path(__file__).with_name("old_threads.sql").read_bytes())
        await connection.execute("VACUUM ANALYZE")  # as the server would have long ago
        await connection.execute("CHECKPOINT")
        query = "SELECT count(DISTINCT key) FROM threads JOIN checkpoints ON thread_id = key"
        if (found := await (await connection.execute(query)).fetchall()) != [(count + 1,)]:
            raise WrongAnswer(f"The database has {found} threads.")


def _compared(pairs: list[tuple[float, float]]) -> tuple[float, str]:
    base, other = (median(times) for times in zip(*pairs, strict=True))
    return other / base, f"{other / base:.2f} × ({other * 1000:.0f} ms against {base * 1000:.0f} ms)"
