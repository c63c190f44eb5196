"""What run_python needs from an interpreter."""

import ast
from collections.abc import Awaitable, Callable, Mapping
from typing import Protocol

from pydantic import Field

from graphs.content.attachments import Files
from graphs.options import Options

SECONDS = 20
MEMORY_BYTES = 512 * 1024**2
AT_ONCE = 4
MAX_OUTPUT_CHARACTERS = 8_000
OUT_OF_MEMORY = "the code was stopped: it used too much memory, or printed too much."

# Raises ValueError for arguments that it cannot use.
HostFunction = Callable[..., Awaitable[object]]


class PythonOptions(Options):
    """The [python] table of sayso.toml."""

    interpreter: str | None = Field(default=None, min_length=1)  # a full Python, in place of Monty


class Sandbox(Protocol):
    """Runs a model's code, with no network and none of the host's files."""

    @property
    def packages(self) -> list[str] | None:
        """Those that the code can import. None for Monty, which has only a few modules of its own."""

    async def run(self, code: str, functions: Mapping[str, HostFunction], zone: str, files: Files) -> str:
        """What the code printed, then its last value. Raises ToolException where it failed."""


def clipped(output: str) -> str:
    if (size := len(output := output.rstrip())) > MAX_OUTPUT_CHARACTERS:
        return f"{output[:MAX_OUTPUT_CHARACTERS]}\n[Cut short from {size:,} characters. Print less.]"
    return output


def keeping_last_value(code: str) -> tuple[str, bool]:
    """The code with its closing expression or assignment also stored as `_last`, on the same line."""
    try:
        last = ast.parse(code).body[-1]
    except (SyntaxError, ValueError, IndexError, RecursionError, MemoryError):
        return code, False  # the interpreter reports it, or knows newer syntax than this Python does
    if not isinstance(last, ast.Expr | ast.Assign):
        return code, False
    lines = code.encode().splitlines(keepends=True)
    line = lines[last.lineno - 1]
    lines[last.lineno - 1] = line[: last.col_offset] + b"_last = " + line[last.col_offset :]
    return b"".join(lines).decode(), True
