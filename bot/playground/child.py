"""Runs a `sayso` command as a child process, which stops as on Ctrl-C when its input closes.

The playground holds the other end, so the child does not outlive it even after a `kill -9`.
"""

import asyncio
import os
import signal
import sys
import threading
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from importlib.metadata import entry_points
from pathlib import Path

from bot.errors import SetupError

_KILL_AFTER = 15  # seconds from being asked to end until being killed
_LAST_LINES = 8


@dataclass(frozen=True)
class Child:
    """A running command, and the file that takes its output."""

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
            *(sys.executable, "-P", "-m", "bot.playground.child", *arguments),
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


def _interrupt_at_end_of_input() -> None:
    os.read(0, 1)
    os.kill(os.getpid(), signal.SIGINT)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job inherits "ignore"
    threading.Thread(target=_interrupt_at_end_of_input, daemon=True).start()
    entry_points(group="console_scripts")["sayso"].load()()
