"""Runs a function in a child process, with limits on time and memory and none of our secrets."""

import asyncio
import gc
import math
import os
import pickle
import resource
import signal
import sys
import tempfile
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from pathlib import Path
from typing import TypeVar, TypeVarTuple, cast
from weakref import WeakKeyDictionary

from graphs.catalogue import Phrase
from graphs.content.documents import Unreadable
from graphs.text import one_line

SECONDS = 60
MEMORY_BYTES = 1024**3
MAX_CHILDREN = 2

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

_FONT_VARIABLES = ("HOME", "PATH", "TMPDIR", "MPLCONFIGDIR", "XDG_CACHE_HOME")  # to find and cache fonts
_semaphores: WeakKeyDictionary[asyncio.AbstractEventLoop, asyncio.Semaphore] = WeakKeyDictionary()


async def run_isolated(
    function: Callable[[*Arguments], Result], *args: *Arguments, seconds: float = SECONDS
) -> Result:
    """Raises Unreadable for every failure. Cancelling kills the child."""
    environment = {name: os.environ[name] for name in _FONT_VARIABLES if name in os.environ}
    environment["PYTHONPATH"] = str(Path(__file__).parents[3])
    environment["OPENBLAS_NUM_THREADS"] = "1"  # NumPy otherwise reserves memory for every core
    # Files without a name: a pipe takes seconds for a large table, and a second copy of it in memory.
    with tempfile.TemporaryFile() as given, tempfile.TemporaryFile() as output:
        await asyncio.to_thread(pickle.dump, (function, args), given)
        given.seek(0)
        async with _semaphores.setdefault(asyncio.get_running_loop(), asyncio.Semaphore(MAX_CHILDREN)):
            child = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", __name__, str(seconds)),
                stdin=given,
                stdout=output,
                stderr=asyncio.subprocess.DEVNULL,
                env=environment,
            )
            try:
                async with asyncio.timeout(seconds):
                    await child.wait()
            except TimeoutError:
                raise Unreadable(Phrase("document.timeout", {"seconds": seconds})) from None
            finally:
                if child.returncode is None:
                    with suppress(ProcessLookupError):
                        child.kill()
                    await child.wait()
        if child.returncode:
            raise Unreadable(Phrase("document.crashed"))
        output.seek(0)
        result = await asyncio.to_thread(pickle.load, output)
    if isinstance(result, Unreadable):
        raise result
    return cast(Result, result)


def _outcome() -> object:
    try:
        function, args = pickle.load(sys.stdin.buffer)
        return function(*args)
    except Unreadable as error:
        return error
    except ModuleNotFoundError:
        return Unreadable(Phrase("document.needs_extra"))
    except MemoryError:
        return Unreadable(Phrase("document.out_of_memory"))
    except Exception as error:
        cause = one_line(str(error) or type(error).__name__, 120)
        return Unreadable(Phrase("document.damaged", {"cause": cause}))


if __name__ == "__main__":
    # The child process: one call on standard input, its result on standard output.
    signal.alarm(math.ceil(float(sys.argv[1])) + 5)  # ends a child whose parent was killed
    if sys.platform == "linux":  # macOS does not enforce it
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
    gc.set_threshold(100_000)  # a table's rows have no cycles to find
    with redirect_stdout(sys.stderr):
        outcome = _outcome()
    pickle.dump(outcome, sys.stdout.buffer)
