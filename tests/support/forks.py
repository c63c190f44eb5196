"""`sayso` as a real process, forked from one that has done the imports, which are most of a start."""

import asyncio
import multiprocessing
import os
import sys

from bot import cli

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["bot.app", "bot.cli", "openai.resources"])
_LINE = 2**24  # bytes


class Fork:
    """As much of asyncio's `Process` as the tests use. Errors go to `stdout` too."""

    def __init__(self, process, stdout):
        self.pid, self.stdout, self.returncode = process.pid, stdout, None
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


async def start_sayso(*arguments, cwd, env, program=None):
    """With no program it is a fork, which starts several times sooner."""
    if program:
        pipes = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.STDOUT, "limit": _LINE}
        return await asyncio.create_subprocess_exec(program, *arguments, cwd=cwd, env=env, **pipes)
    ours, theirs = _FORKS.Pipe(duplex=False)
    process = _FORKS.Process(target=_become_sayso, args=(arguments, cwd, env, theirs))
    with theirs:
        await asyncio.to_thread(process.start)
    stdout = asyncio.StreamReader(_LINE)
    await asyncio.get_running_loop().connect_read_pipe(lambda: asyncio.StreamReaderProtocol(stdout), ours)
    return Fork(process, stdout)


def _become_sayso(arguments, cwd, env, output):
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    for stream in (sys.stdout, sys.stderr):
        os.dup2(output.fileno(), stream.fileno())
    output.close()
    sys.argv = ["sayso", *arguments]
    cli.main()
