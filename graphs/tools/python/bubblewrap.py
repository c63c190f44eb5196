"""A host's full interpreter, under bubblewrap. Where that cannot isolate it, no code runs."""

import asyncio
import json
import os
import shutil
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

import psutil
from langchain_core.tools import ToolException
from pydantic import BaseModel

from graphs.content.attachments import TABLES, Files
from graphs.text import one_line, shorten, storable
from graphs.tools.python import inside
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

MAX_GIVEN_BYTES = 300 * 1024**2
MAX_WRITTEN_BYTES = 100 * 1024**2
MAX_PROCESSES = 32

_MAX_REPORT_BYTES = 64 * 1024**2
_WATCH_SECONDS = 0.05
_SYSTEM = (
    *("/usr/lib", "/usr/lib64", "/lib", "/lib64", "/etc/ld.so.cache", "/etc/alternatives"),
    *("/usr/share/zoneinfo", "/usr/share/fonts"),
)
# Not sys.path, which an editable install extends to a project's folder and its .env.
_DESCRIBE = """
import importlib.metadata as m, json, os, sys, sysconfig
folders = [sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")]
folders += [os.path.join(sys.base_prefix, "lib"), os.path.join(sys.prefix, "pyvenv.cfg")]
print(json.dumps([sys.executable, folders, sorted({each.name for each in m.distributions()})]))
"""


class _Report(BaseModel):
    """The code can write this itself, so it is only data."""

    printed: str
    error: tuple[str, str, int] | None  # its kind, its message and its line
    calls: list[list[str]]


class Bubblewrap:
    """Each run has namespaces of its own, and sees only the interpreter and copies of the thread's files."""

    def __init__(
        self, interpreter: str, *, seconds: float = SECONDS, memory_bytes: int = MEMORY_BYTES
    ) -> None:
        self._interpreter, self._seconds, self._memory = interpreter, seconds, memory_bytes
        self._slots = asyncio.Semaphore(AT_ONCE)
        self._mounts: list[str] = []
        self.packages: list[str] | None = []

    async def __aenter__(self) -> Self:
        """Raises ValueError, with the cause and the fix, unless code runs in isolation."""
        where = "or take interpreter out of [python] in sayso.toml"
        if not (bwrap := shutil.which("bwrap")):
            raise ValueError(f"A full interpreter needs bubblewrap, on Linux. Install it, {where}.")
        try:
            command = (os.path.expanduser(self._interpreter), "-I", "-c", _DESCRIBE)  # noqa: PTH111, ASYNC240
            child = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE, env={})
            self._interpreter, folders, self.packages = json.loads((await child.communicate())[0])
        except (OSError, ValueError):
            raise ValueError(
                f"{self._interpreter} is not a Python that runs. Give its whole path, {where}."
            ) from None
        self._bwrap, self._mounts = bwrap, _mounts([*_SYSTEM, *folders], Path(self._interpreter))
        try:
            await self._run("pass", "UTC", {}, {})
        except ToolException as error:
            raise ValueError(
                f"bubblewrap cannot isolate code here: {error} Allow user namespaces, {where}."
            ) from None
        return self

    async def __aexit__(self, *exception: object) -> None:
        pass

    async def run(self, code: str, functions: Mapping[str, HostFunction], zone: str, files: Files) -> str:
        wanted = [file for file in await files.list() if file.name.startswith(TABLES) or file.name[0] != "."]
        if sum(file.size for file in wanted) > MAX_GIVEN_BYTES:
            raise ToolException("this thread's files are too large to copy in. Use query_tables.")
        async with self._slots:
            held = {file.name: await files.read(file.name) or b"" for file in wanted}
            tables = {
                name.removeprefix(TABLES): held.pop(name) for name in list(held) if name.startswith(TABLES)
            }
            report = await self._run(keeping_last_value(code)[0], zone, held, tables)
        if report.error:
            kind, message, line = report.error
            place = f"\nLine {line}: {one_line(''.join(code.splitlines()[line - 1 : line]), 200)}" * (
                line > 0
            )
            before = f"\nPrinted before that:\n{shorten(report.printed, 1000)}" * bool(report.printed)
            raise ToolException(
                OUT_OF_MEMORY if kind == "MemoryError" else f"{kind}: {message}{place}{before}"
            )
        try:
            for name, *arguments in dict.fromkeys(map(tuple, report.calls)):
                await functions[name](*arguments)
        except (ValueError, KeyError, TypeError) as error:
            raise ToolException(f"ValueError: {error}") from None
        return clipped(report.printed)

    async def _run(
        self, code: str, zone: str, files: Mapping[str, bytes], tables: Mapping[str, bytes]
    ) -> _Report:
        job = {"code": code, "prelude": PRELUDE, "memory": self._memory, "tables": list(tables)}
        contents = {f"files/{name}": content for name, content in files.items()}
        contents |= {f"table{number}": content for number, content in enumerate(tables.values())}
        room = MAX_WRITTEN_BYTES + sum(map(len, files.values()))
        with tempfile.TemporaryDirectory() as given:
            await asyncio.to_thread(_write, Path(given), contents | {"job.json": json.dumps(job).encode()})
            variables = {
                "HOME": "/sandbox/work",
                "TMPDIR": "/sandbox/work",
                "TZ": zone,
                "LANG": "C.UTF-8",
                "MPLBACKEND": "Agg",
            }
            child = await asyncio.create_subprocess_exec(
                *(self._bwrap, "--unshare-all", "--unshare-user", "--disable-userns", "--uid", "65534"),
                *("--die-with-parent", "--new-session", "--cap-drop", "ALL", "--hostname", "sandbox"),
                *self._mounts,
                *(
                    "--ro-bind",
                    given,
                    "/sandbox/given",
                    "--size",
                    str(room),
                    "--tmpfs",
                    "/sandbox/work",
                    "--chdir",
                    "/sandbox/work",
                ),
                *("--dev", "/dev", "--remount-ro", "/dev", "--remount-ro", "/"),
                *(self._interpreter, "-I", "/sandbox/given/inside.py"),
                stdin=asyncio.subprocess.DEVNULL,
                stdout=asyncio.subprocess.PIPE,
                stderr=asyncio.subprocess.PIPE,
                env=variables | {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"},
            )
            output, errors = await self._watch(child)
        try:
            # Only the standard parser accepts half a surrogate pair, which code can print.
            return _Report.model_validate_json(storable(json.dumps(json.loads(output), ensure_ascii=False)))
        except (ValueError, RecursionError):
            raise ToolException(
                f"it ended without a result. {one_line(errors[-500:].decode(errors='replace'), 500)}"
            ) from None

    async def _watch(self, child: asyncio.subprocess.Process) -> list[bytes]:
        """Its two outputs. Memory is counted over all its processes, since each has a limit of its own."""
        reading = asyncio.gather(_read(child.stdout), _read(child.stderr))
        try:
            async with asyncio.timeout(self._seconds):
                while not (await asyncio.wait([reading], timeout=_WATCH_SECONDS))[0]:
                    if _is_too_large(child.pid, self._memory):
                        raise ToolException(OUT_OF_MEMORY)
            return list(reading.result())
        except TimeoutError:
            raise ToolException(f"the code was stopped: it may run for {self._seconds:g} seconds.") from None
        finally:
            with suppress(ProcessLookupError):
                child.kill()  # and with it, all in its namespace
            await asyncio.gather(reading, return_exceptions=True)
            await child.communicate()


def _mounts(folders: Sequence[str], interpreter: Path) -> list[str]:
    """Read-only, each where it is on the host. The interpreter may be a chain of links."""
    mounts = []
    for folder in dict.fromkeys(folders):
        if Path.cwd().is_relative_to(Path(folder).resolve()):
            raise ValueError(
                f"Code would see Sayso's working folder, which is inside {folder}. Move it elsewhere."
            )
        mounts += ["--ro-bind-try", folder, folder]
    while interpreter.is_symlink():
        target = Path(os.path.normpath(interpreter.parent / interpreter.readlink()))
        if not any(map(interpreter.is_relative_to, folders)):
            mounts += ["--symlink", str(target), str(interpreter)]
        interpreter = target
    return [*mounts, "--ro-bind", str(interpreter), str(interpreter)]


def _write(folder: Path, contents: Mapping[str, bytes]) -> None:
    (folder / "files").mkdir()
    shutil.copy(inside.__file__, folder / "inside.py")
    for name, content in contents.items():
        with suppress(OSError):  # a name may be too long for the file system
            (folder / name).write_bytes(content)


async def _read(stream: asyncio.StreamReader | None) -> bytes:
    data = bytearray()
    while stream and (chunk := await stream.read(2**16)):
        data += chunk
        if len(data) > _MAX_REPORT_BYTES:
            raise ToolException(OUT_OF_MEMORY)
    return bytes(data)


def _is_too_large(pid: int, memory: int) -> bool:
    try:
        family = psutil.Process(pid).children(recursive=True)
        return len(family) > MAX_PROCESSES or sum(each.memory_info().rss for each in family) > memory
    except psutil.NoSuchProcess:
        return False
