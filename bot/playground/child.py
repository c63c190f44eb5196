"""A `sayso` command as a process of the playground's, with its output in a file."""

import asyncio
import os
import signal
import sys
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from bot.errors import SetupError

_KILL_AFTER = 15  # seconds from being asked to end until being killed
_LAST_LINES = 8


@dataclass(frozen=True)
class Child:
    process: asyncio.subprocess.Process
    log: Path

    def failure(self, what: str) -> SetupError:
        code = self.process.returncode or 0
        how = f"signal {-code}" if code < 0 else f"exit status {code}"
        lines = self.log.read_text(errors="replace").strip().splitlines()[-_LAST_LINES:]
        return SetupError("\n".join([f"{what} ({how}). {self.log} ends with:", *lines]))


@asynccontextmanager
async def run_sayso(*arguments: str, folder: Path, env: Mapping[str, str], log: Path) -> AsyncIterator[Child]:
    with log.open("wb") as output:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "bot.playground.child_main", *arguments),
            cwd=folder,
            env=env,
            stdin=asyncio.subprocess.PIPE,
            stdout=output,
            stderr=output,
            start_new_session=True,  # out of reach of the terminal's Ctrl-C, so that things end in order
        )
    try:
        yield Child(process, log)
    finally:
        assert process.stdin
        process.stdin.close()
        try:
            await asyncio.wait_for(process.wait(), _KILL_AFTER)
        except TimeoutError:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            await process.wait()
