"""The default interpreter: Monty, a subset of Python that has no files and no network."""

import ast
from collections.abc import Awaitable, Callable, Mapping
from typing import Self

import pydantic_monty as monty
from langchain_core.tools import ToolException

from graphs.text import one_line, shorten
from graphs.tools.python.helpers import PRELUDE

MAX_OUTPUT_CHARACTERS = 8_000

# Raises ValueError, which the code sees, for arguments that it cannot use.
HostFunction = Callable[..., Awaitable[object]]

_WITH_TRACEBACK = (monty.MontyRuntimeError, monty.MontySyntaxError)
_AT_ONCE = 4
_MAX_PRINTED_BYTES = 32 * 1024**2


class Monty:
    """Runs code in Monty, which has no files and no network. Each run starts a process of its own."""

    def __init__(self, *, seconds: float = 20, memory_bytes: int = 512 * 1024**2) -> None:
        self._seconds = seconds
        self._limits = monty.ResourceLimits(
            max_feed_duration_secs=seconds, max_memory=memory_bytes, max_total_sleep_secs=1
        )

    async def __aenter__(self) -> Self:
        self._pool = monty.AsyncMonty(min_processes=0, max_processes=_AT_ONCE, max_checkouts_per_worker=1)
        await self._pool.__aenter__()
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self._pool.__aexit__(None, None, None)

    async def run(self, code: str, functions: Mapping[str, HostFunction], zone: str) -> str:
        """What the code printed, then its last value. The code calls `functions` without await."""
        printed = monty.CollectString(max_bytes=_MAX_PRINTED_BYTES)
        marked, has_value = _keeping_last_value(code)
        try:
            async with self._pool.checkout(limits=self._limits, os_policy={"timezone": zone}) as session:
                await session.feed_run(PRELUDE)
                await _finish(await session.feed_start(marked, print_callback=printed), functions)
                if has_value:  # made into text in the sandbox, where the limits hold
                    await session.feed_run("if _last is not None: print(_last)", print_callback=printed)
        except monty.MontyError as error:
            before = f"\nPrinted before that:\n{shorten(printed.output, 1000)}" if printed.output else ""
            raise ToolException(self._explain(error, code) + before) from None
        output = printed.output.rstrip()
        if (size := len(output)) > MAX_OUTPUT_CHARACTERS:
            return f"{output[:MAX_OUTPUT_CHARACTERS]}\n[Cut short from {size:,} characters. Print less.]"
        return output

    def _explain(self, error: monty.MontyError, code: str) -> str:
        cause = error.exception()
        crash = error if isinstance(error, monty.MontyCrashedError) else None
        if isinstance(cause, TimeoutError) or (crash and crash.timed_out):
            return f"the code was stopped: it may run for {self._seconds:g} seconds, and sleep for one."
        if isinstance(cause, MemoryError) or crash:
            return "the code was stopped: it used too much memory, or printed too much."
        text = shorten(f"{type(cause).__name__}: {cause}", 1000)
        if isinstance(error, _WITH_TRACEBACK) and (frames := error.traceback()):
            # The outermost frame is in the code; inner ones may be in the prelude.
            number = [frame.line for frame in frames if frame.filename == frames[0].filename][-1]
            text += f"\nLine {number}: {one_line(''.join(code.splitlines()[number - 1 : number]), 200)}"
        return text


async def _finish(step: monty.AsyncSnapshot, functions: Mapping[str, HostFunction]) -> None:
    while not isinstance(step, monty.MontyComplete):
        if isinstance(step, monty.AsyncFunctionSnapshot) and step.function_name in functions:
            result: monty.ExternalResult
            try:
                result = {"return_value": await functions[step.function_name](*step.args)}
            except ValueError as error:
                result = {"exception": ValueError(str(error))}
            step = await step.resume(result)
        else:
            step = await step.resume_auto()


def _keeping_last_value(code: str) -> tuple[str, bool]:
    """The code with its closing expression or assignment also stored as `_last`, on the same line."""
    try:
        last = ast.parse(code).body[-1]
    except (SyntaxError, ValueError, IndexError, RecursionError, MemoryError):
        return code, False  # Monty reports it, or knows newer syntax than this Python does
    if not isinstance(last, ast.Expr | ast.Assign):
        return code, False
    lines = code.encode().splitlines(keepends=True)
    line = lines[last.lineno - 1]
    lines[last.lineno - 1] = line[: last.col_offset] + b"_last = " + line[last.col_offset :]
    return b"".join(lines).decode(), True
