"""run_python: a model's code in a sandbox, with the thread's tables going in and files coming out."""

import asyncio
import base64
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import PurePosixPath
from typing import Annotated

from langchain_core.tools import BaseTool, StructuredTool, ToolException
from pydantic import Field

from graphs.catalogue import tr
from graphs.content.documents import Unreadable
from graphs.content.documents.isolation import run_isolated
from graphs.content.tables.export import lines_to_file
from graphs.content.tables.stored import note_use, table_named, use_table
from graphs.runtime.context import RunContext, current_context
from graphs.text import one_line, shorten
from graphs.tools.builtin import HARMLESS
from graphs.tools.charts import chart_of, draw
from graphs.tools.files import valid_name
from graphs.tools.python.sandbox import HostFunction, Sandbox

MAX_CODE_CHARACTERS = 50_000
MAX_RESULTS = 5
MAX_FILE_BYTES = 25 * 1024**2
MAX_TABLE_LENGTH = 30_000_000

_Answer = tuple[str, list[str]]  # for the model, and the names of the files that were posted

_MODULES = "math, statistics, decimal, datetime, json, re, csv, collections, itertools, functools and random"

_MONTY = "Run plain Python for sums, dates and data, and get what it prints. No pandas, files or network."
_FULL = """\
Run Python, and get what it prints. No network, and nothing is kept between runs. It can import: {packages}.
The thread's attachments are in the working folder, and share_file(path) posts a file that it has written.
For a spreadsheet use load_table, which leaves out its totals."""
_HELPERS = """\
Built in:
load_table(name): an attached table, as a list of dicts.
total_by(rows, group_column, number_column): a dict of totals.
To post a chart: bar_chart, stacked_bar_chart or line_chart(dict, title), where a dict of dicts is several \
series; scatter_chart([(x, y)], title); histogram(numbers, title).
To post a file: share_csv or share_xlsx(rows, name)."""

_NO_LIBRARIES = f"The modules are {_MODULES}. The built-in functions need no import."
_HINTS = {
    "ModuleNotFoundError": _NO_LIBRARIES,
    "ImportError": _NO_LIBRARIES,
    "PermissionError": "Python cannot open files. Call the read_file tool, or load_table(name) for a table.",
    "NameError": "Nothing is kept from earlier runs. load_table(name) gives a table as a list of dicts.",
    "'decimal.Decimal'": "Table numbers are Decimal: write Decimal('1.2'), not 1.2.",
    "too much memory": "For a large table, use query_tables.",
    "'NoneType'": "Empty cells are None.",
}
_MONTYS = (_NO_LIBRARIES, _HINTS["PermissionError"])


def python_tools(sandbox: Sandbox) -> list[BaseTool]:
    async def run_python(code: Annotated[str, Field(max_length=MAX_CODE_CHARACTERS)]) -> _Answer:
        return await _Run(current_context()).answer(sandbox, code)

    about = (
        _MONTY
        if sandbox.packages is None
        else _FULL.format(packages=shorten(", ".join(sandbox.packages), 600))
    )
    tool = StructuredTool.from_function(
        coroutine=run_python,
        description=f"{about}\n{_HELPERS}",
        response_format="content_and_artifact",
        metadata={"title": tr("tool.run_python"), "risk": "read", "echoes": True, "posts": True} | HARMLESS,
    )
    return [tool]


class _Run:
    """What one run reads and makes. Results wait until it succeeds, so a retry does not post them twice."""

    def __init__(self, context: RunContext) -> None:
        self._context = context
        self._results: dict[str, Callable[[], Awaitable[bytes]]] = {}
        self._columns: dict[str, str] = {}  # of the tables that were read, for the model after an error

    async def answer(self, sandbox: Sandbox, code: str) -> _Answer:
        offered: list[HostFunction] = [self._read_table, self._add_chart, self._add_table]
        offered += [self._use_table, self._add_file]
        context = self._context
        try:
            output = await sandbox.run(
                code, {f.__name__: f for f in offered}, context.asker.zone, context.attachments
            )
        except ToolException as error:
            problem = str(error).partition("\n")[0]
            hints = [hint for sign, hint in _HINTS.items() if sign in problem]
            hints = [hint for hint in hints if sandbox.packages is None or hint not in _MONTYS]
            raise ToolException("\n".join([str(error), *hints, *self._columns.values()])) from None
        lines, posted = [output], []
        for name, make in self._results.items():
            try:
                await self._context.output.share(name, await make())
            except (Unreadable, ToolException) as error:
                lines.append(f"{name} was not posted. {error}")
            else:
                posted.append(name)
                lines.append(f"Posted {name} in the thread, where people see it. Do not link to it.")
        return "\n".join(lines).strip() or "It ran, and printed nothing. Use print().", posted

    async def _read_table(self, asked: str) -> str:
        files = self._context.attachments
        name = await table_named(files, asked)
        text = (await use_table(files, name, self._context.turn)).content.decode()
        columns = text[:2000].partition("\n")[0]
        self._columns[name] = f"{name} is a list of dicts with the keys {shorten(columns, 1000)}."
        return text

    async def _use_table(self, name: str) -> None:
        await note_use(self._context.attachments, name, self._context.turn)

    async def _add_file(self, name: str, encoded: str) -> None:
        if not 0 < len(encoded) * 3 // 4 <= MAX_FILE_BYTES:
            raise ValueError(f"{name} is empty, or larger than {MAX_FILE_BYTES // 1024**2} MB")
        suffix = PurePosixPath(valid_name(name)).suffix
        self._add(name.removesuffix(suffix), suffix, partial(asyncio.to_thread, base64.b64decode, encoded))

    async def _add_chart(self, kind: str, title: str, data: str) -> None:
        stem = one_line("".join(c if c.isalnum() else " " for c in title[:60]), 60) or "chart"
        self._add(stem, ".png", partial(run_isolated, draw, chart_of(kind, title, data)))

    async def _add_table(self, name: str, suffix: str, lines: str) -> None:
        if not 0 < len(lines) <= MAX_TABLE_LENGTH or suffix not in (".csv", ".xlsx"):
            raise ValueError(f"a file takes at least one row, and at most {MAX_TABLE_LENGTH:,} characters")
        run = asyncio.to_thread if suffix == ".csv" else run_isolated
        self._add(valid_name(name).removesuffix(suffix), suffix, partial(run, lines_to_file, suffix, lines))

    def _add(self, stem: str, suffix: str, make: Callable[[], Awaitable[bytes]]) -> None:
        if len(self._results) == MAX_RESULTS:
            raise ValueError(f"one run posts at most {MAX_RESULTS} charts and files")
        number = f" ({len(self._results) + 1})" if stem + suffix in self._results else ""
        self._results[stem + number + suffix] = make
