"""The default interpreter: Monty, a subset of Python that has no files and no network."""

from collections.abc import Mapping
from typing import Self

import pydantic_monty as monty
from langchain_core.tools import ToolException

from graphs.content.attachments import Files
from graphs.text import one_line, shorten
from graphs.tools.python.helpers import PRELUDE
from graphs.tools.python.sandbox import (
    AT_ONCE,
    MEMORY_BYTES,
    OUT_OF_MEMORY,
    SECONDS,
    HostFunction,
    clipped,
    keeping_last_value,
)

_WITH_TRACEBACK = (monty.MontyRuntimeError, monty.MontySyntaxError)
_MAX_PRINTED_BYTES = 32 * 1024**2


class Monty:
    """Runs code in Monty, which has no files and no network. Each run starts a process of its own."""

    packages = None

    def __init__(self, *, seconds: float = SECONDS, memory_bytes: int = MEMORY_BYTES) -> None:
        self._seconds = seconds
        self._limits = monty.ResourceLimits(
            max_feed_duration_secs=seconds, max_memory=memory_bytes, max_total_sleep_secs=1
        )

    async def __aenter__(self) -> Self:
        self._pool = monty.AsyncMonty(min_processes=0, max_processes=AT_ONCE, max_checkouts_per_worker=1)
        await self._pool.__aenter__()
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self._pool.__aexit__(None, None, None)

    async def run(self, code: str, functions: Mapping[str, HostFunction], zone: str, files: Files) -> str:
        """The code calls `functions` without await, and gets at tables through them alone."""
        printed = monty.CollectString(max_bytes=_MAX_PRINTED_BYTES)
        marked, has_value = keeping_last_value(code)
        try:
            async with self._pool.checkout(limits=self._limits, os_policy={"timezone": zone}) as session:
                await session.feed_run(PRELUDE)
                await _finish(await session.feed_start(marked, print_callback=printed), functions)
                if has_value:  # made into text in the sandbox, where the limits hold
                    await session.feed_run("if _last is not None: print(_last)", print_callback=printed)
        except monty.MontyError as error:
            before = f"\nPrinted before that:\n{shorten(printed.output, 1000)}" if printed.output else ""
            raise ToolException(self._explain(error, code) + before) from None
        return clipped(printed.output)

    def _explain(self, error: monty.MontyError, code: str) -> str:
        cause = error.exception()
        crash = error if isinstance(error, monty.MontyCrashedError) else None
        if isinstance(cause, TimeoutError) or (crash and crash.timed_out):
            return f"the code was stopped: it may run for {self._seconds:g} seconds, and sleep for one."
        if isinstance(cause, MemoryError) or crash:
            return OUT_OF_MEMORY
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
