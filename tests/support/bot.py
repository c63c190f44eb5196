"""The real `sayso run`, as a process of its own.

async with Bot(folder, workspace, env) as bot:     # ready
    await bot.kill(); await bot.start()            # kill -9, and again
    await bot.logged("turn.end", outcome="answered")
"""

import asyncio
import json
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

from tests.support.forks import start_sayso
from tests.support.serving import PATIENCE, Record

SAYSO = str(Path(sys.executable).with_name("sayso"))


async def sayso(*arguments, cwd, env=None, program=None):
    """Run a command to its end. Returns its exit code, its output and its errors."""
    env = {**os.environ, "COLUMNS": "200", **(env or {})}
    process = await start_sayso(*arguments, cwd=cwd, env=env, program=program, stderr=asyncio.subprocess.PIPE)
    output, errors = await asyncio.gather(process.stdout.read(), process.stderr.read())
    return await process.wait(), output.decode(), errors.decode()


class Bot:
    def __init__(self, folder, workspace, env, command=(None, "run")):
        self.folder, self.workspace, self.command = folder, workspace, command
        self.env = {**workspace.env(), "PORT": "0", "SAYSO_LOG_FORMAT": "json", **env}
        self.log = Record()  # every line of every start, as a dict
        self.process = None
        self.url = None

    async def __aenter__(self):
        return await self.start()

    async def __aexit__(self, *_):
        await self.kill()

    async def start(self):
        since = len(self.log)
        program, *arguments = self.command
        env = {**os.environ, **self.env}
        self.process = await start_sayso(*arguments, program=program, cwd=self.folder, env=env)
        self._reader = asyncio.create_task(self._read(self.process))
        try:
            ready = await self.logged("ready", since=since)
        except BaseException:
            await self.kill()
            raise
        self.url = f"http://127.0.0.1:{ready['port']}"
        if self.workspace.rules.transport == "http":
            self.workspace.rules.request_urls.append(f"{self.url}/slack/events")
        return self

    async def kill(self):
        await self._end(signal.SIGKILL)

    async def stop(self):
        """SIGTERM. Returns the exit code."""
        return await self._end(signal.SIGTERM)

    async def restart(self):
        await self.stop()
        await self.start()

    async def logged(self, event, *, since=0, **fields):
        """The first such line, once it is there."""
        position = since
        while True:
            position += 1
            line = await self.log.wait_for(position)
            if line.get("event") == event and fields.items() <= line.items():
                return line
            if (
                line.get("event") == "exited"
                and position == len(self.log)
                and self.process.returncode is not None
            ):
                raise ChildProcessError("\n".join(str(each) for each in self.log[-20:]))

    async def _end(self, number):
        with suppress(ValueError):
            self.workspace.rules.request_urls.remove(f"{self.url}/slack/events")
        with suppress(ProcessLookupError):
            self.process.send_signal(number)
        await asyncio.wait_for(self._reader, PATIENCE)
        return self.process.returncode

    async def _read(self, process):
        async for line in process.stdout:
            try:
                self.log.append(dict(json.loads(line)))
            except (ValueError, TypeError):
                self.log.append({"event": "output", "line": line.decode(errors="replace").rstrip()})
        self.log.append({"event": "exited", "code": await process.wait()})
