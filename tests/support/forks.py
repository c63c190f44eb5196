"""`sayso` as a real process, forked from one that has done the imports, which are most of a start."""

import asyncio
import multiprocessing
import os
import sys
from contextlib import ExitStack

from bot import cli

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["bot.app", "bot.cli", "openai.resources"])
_LINE = 2**24  # bytes


class Fork:
    """As much of asyncio's `Process` as the tests use."""

    def __init__(self, process, stdout, stderr=None):
        self.pid, self.stdout, self.stderr, self.returncode = process.pid, stdout, stderr, None
        self._process = process
        self._ended = asyncio.Event()
        asyncio.get_running_loop().add_reader(process.sentinel, self._on_end)

    def send_signal(self, number):
        if self.returncode is None:
            os.kill(self.pid, number)

    async def wait(self):
        await self._ended.wait()
        return self.returncode

    def _on_end(self):
        asyncio.get_running_loop().remove_reader(self._process.sentinel)
        self._process.join()
        self.returncode = self._process.exitcode
        self._process.close()
        self._ended.set()


async def start_sayso(*arguments, cwd, env, program=None, stderr=asyncio.subprocess.STDOUT):
    """With no program it is a fork, which starts several times sooner."""
    if program:
        pipes = {"stdout": asyncio.subprocess.PIPE, "stderr": stderr, "limit": _LINE}
        return await asyncio.create_subprocess_exec(program, *arguments, cwd=cwd, env=env, **pipes)
    pipes = [_FORKS.Pipe(duplex=False) for _ in range(1 if stderr == asyncio.subprocess.STDOUT else 2)]
    with ExitStack() as stack:
        theirs = [stack.enter_context(end) for _, end in pipes]
        process = _FORKS.Process(target=_become_sayso, args=(arguments, cwd, env, theirs))
        await asyncio.to_thread(process.start)
    return Fork(process, *[await _reader(ours) for ours, _ in pipes])


async def _reader(pipe):
    reader = asyncio.StreamReader(_LINE)
    await asyncio.get_running_loop().connect_read_pipe(lambda: asyncio.StreamReaderProtocol(reader), pipe)
    return reader


def _become_sayso(arguments, cwd, env, outputs):
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    os.dup2(outputs[0].fileno(), sys.stdout.fileno())
    os.dup2(outputs[-1].fileno(), sys.stderr.fileno())
    for output in outputs:
        output.close()
    sys.argv = ["sayso", *arguments]
    cli.main()
