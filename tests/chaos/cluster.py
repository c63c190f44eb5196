"""Three `sayso run` processes on one PostgreSQL server, and the ways to hurt them.

The tables are read here only to aim a fault and to time a takeover, never to judge.
"""

import asyncio
import os
import signal
import time
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager

import psycopg

from bot.storage.migrate import migrate
from bot.storage.private import private_postgres
from tests.support.bot import Bot

REPLICAS = 3
STARTS = 10  # a start can meet a fault too, and a supervisor would try again
LONGEST_TAKEOVER = 60  # seconds; what is still not taken over then shows as unanswered

_WHO = "SELECT id, backend FROM replicas JOIN pg_stat_activity ON pid = backend WHERE usename = %s"
_OWNER = """
SELECT usename FROM jobs JOIN replicas ON id = owner JOIN pg_stat_activity ON pid = backend
WHERE kind = 'thread' AND subject IN (SELECT scope FROM approvals WHERE args ->> 'subject' = %s)
"""
_STRANDED = "SELECT FROM jobs WHERE kind = 'thread' AND subject = ANY(%s) AND coalesce(owner = %s, true)"


class Cluster:
    def __init__(self, folder, url, bots):
        self.folder, self.url, self.bots = folder, url, bots
        self.takeovers = []  # how it went silent, and the seconds until all of its turns ran elsewhere
        self.unclean_exits = 0
        self._lives = set()
        self._paused = Counter()

    async def sql(self, query, *values):
        async with await psycopg.AsyncConnection.connect(self.url, autocommit=True) as connection:
            cursor = await connection.execute(query, values or None)
            return await cursor.fetchall() if cursor.rownumber is not None else []

    async def start(self, name):
        for left in reversed(range(STARTS)):
            try:
                return await self.bots[name].start()
            except ChildProcessError:
                if not left:
                    raise
        return None

    async def sender_of(self, subject):
        return next((name for [name] in await self.sql(_OWNER, subject)), None)

    async def kill(self, name):
        replica, _ = await self._identify(name)
        await self.bots[name].kill()
        await asyncio.gather(self._takeover("kill -9", replica), self.start(name))

    async def restart(self, name):
        self.unclean_exits += await self.bots[name].stop() != 0
        await self.start(name)

    async def pause(self, name, *, linger, cut_off):
        """`cut_off` also closes the heartbeat's connection. Then the process wakes without hearing at once
        that it was replaced, and only the fence stands in its way."""
        replica, backend = await self._identify(name)
        self._paused[replica] += 1
        self.bots[name].process.send_signal(signal.SIGSTOP)
        try:
            if cut_off:
                await self.sql("SELECT pg_terminate_backend(%s)", backend)
            await self._takeover("pause, cut off" if cut_off else "pause", replica)
            await asyncio.sleep(linger)
        finally:
            self.bots[name].process.send_signal(signal.SIGCONT)

    async def crash_database(self, seconds):
        home = self.folder / "database"
        pid = int((home / "postgres/postmaster.pid").read_text().partition("\n")[0])
        os.kill(pid, signal.SIGQUIT)  # every server process quits on the spot, and the start is a recovery
        await asyncio.sleep(seconds)

        def recover():
            with private_postgres(home):  # a second user starts the server, and leaves it to the first
                pass

        await asyncio.to_thread(recover)

    async def false_deaths(self):
        """How often a replica was declared dead, and came back, without having been paused."""
        self._lives |= set(await self.sql("SELECT id, started_at FROM replicas"))
        lives = Counter(replica for replica, _ in self._lives)
        return sum(max(count - 1 - self._paused[replica], 0) for replica, count in lives.items())

    async def _identify(self, name):
        async with asyncio.timeout(LONGEST_TAKEOVER):
            while not (found := await self.sql(_WHO, name)):  # noqa: ASYNC110
                await asyncio.sleep(0.2)
        return found[0]

    async def _takeover(self, how, replica):
        began = time.monotonic()
        held = await self.sql("SELECT subject FROM jobs WHERE kind = 'thread' AND owner = %s", replica)
        threads = [subject for [subject] in held]
        while (seconds := time.monotonic() - began) < LONGEST_TAKEOVER:
            is_listed = await self.sql("SELECT FROM replicas WHERE id = %s", replica)
            if not (is_listed or await self.sql(_STRANDED, threads, replica)):
                break
            await asyncio.sleep(0.25)
        if threads:
            self.takeovers.append((how, seconds))


@asynccontextmanager
async def running_cluster(folder, workspace, env, sabotage=""):
    async with AsyncExitStack() as stack:
        url = stack.enter_context(private_postgres(folder / "database"))
        await migrate(url)
        cluster = Cluster(folder, url, {})
        await cluster.sql("ALTER SYSTEM SET fsync = off")  # the server will crash, but not the machine
        await cluster.sql(f"SELECT pg_reload_conf(); {sabotage}")
        for name in (f"replica{number}" for number in range(1, REPLICAS + 1)):
            await cluster.sql(f"CREATE ROLE {name} SUPERUSER LOGIN")  # tells their connections apart
            cluster.bots[name] = Bot(folder, workspace, env | {"DATABASE_URL": url.replace("sayso", name, 1)})
        stack.push_async_callback(_kill_all, cluster.bots.values())
        async with asyncio.TaskGroup() as starting:
            for name in cluster.bots:
                starting.create_task(cluster.start(name))
        yield cluster


async def _kill_all(bots):
    await asyncio.gather(*(bot.kill() for bot in bots if bot.process))
