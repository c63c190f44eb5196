"""Proves that a host's full interpreter is isolated, by running code that tries to get out."""

import asyncio
import os
from pathlib import Path

from langchain_core.tools import ToolException

from bot.config.tables import Config
from bot.doctor.findings import Findings, fail, ok, skip
from graphs.content.attachments import MemoryFiles
from graphs.tools.python.bubblewrap import Bubblewrap

_PROBE = """
import os, socket
def can(attempt):
    try:
        return attempt() is not False
    except (OSError, MemoryError):
        return False
tries = {{
    "reach the network": lambda: socket.create_connection(("127.0.0.1", {port}), 2),
    "see the host's files": lambda: any(map(os.path.exists, {files!r})),
    "see the host's variables": lambda: bool(set(os.environ) & {variables!r}),
    "write outside its folder": lambda: open(os.path.dirname(os.__file__) + "/sayso-probe", "x"),
    "take a gigabyte": lambda: bytearray(2**30),
}}
print(", ".join(name for name, attempt in tries.items() if can(attempt)))
"""
_GIVEN = {"HOME", "TMPDIR", "TZ", "LANG", "PWD", "MPLBACKEND", "OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS"}


async def check_python(config: Config) -> Findings:
    if not config.python.interpreter:
        yield skip("Code runs in Monty. [python] can name a full interpreter.")
        return
    files = [str(Path.cwd() / name) for name in ("sayso.toml", ".env")] + ["/etc/passwd", "/proc/1/environ"]
    try:
        async with (
            Bubblewrap(config.python.interpreter) as sandbox,
            await asyncio.start_server(lambda _, writer: writer.close(), "127.0.0.1", 0) as listener,
        ):
            port = listener.sockets[0].getsockname()[1]
            probe = _PROBE.format(port=port, files=files, variables=set(os.environ) - _GIVEN)
            escapes = await sandbox.run(probe, {}, "UTC", MemoryFiles({}))
    except (ValueError, ToolException) as error:
        yield fail(str(error))
        return
    if escapes:
        yield fail(f"Code under bubblewrap can {escapes}. Take interpreter out of [python].")
    else:
        yield ok(
            f"{config.python.interpreter} runs under bubblewrap. "
            "A probe reached no network, no file or variable of the host's, and no gigabyte of memory."
        )
