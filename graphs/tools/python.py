"""run_python: a model's code in a sandbox, with the thread's tables going in and files coming out."""

import ast
import asyncio
import json
import math
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import Annotated, Literal, Self

import pydantic_monty as monty
from langchain_core.tools import BaseTool, StructuredTool, ToolException
from pydantic import Field

from graphs.catalogue import tr
from graphs.content.attachments import TABLES
from graphs.content.documents import Unreadable
from graphs.content.documents.isolation import run_isolated
from graphs.content.tables import table_names, to_csv
from graphs.runtime.context import RunContext, current_context
from graphs.text import one_line, shorten
from graphs.tools.builtin import HARMLESS
from graphs.tools.charts import MAX_BARS, MAX_POINTS, MAX_SERIES, Chart, draw
from graphs.tools.files import valid_name

MAX_OUTPUT_CHARACTERS = 8_000
MAX_CODE_CHARACTERS = 50_000
MAX_RESULTS = 5
MAX_CSV_LENGTH = 30_000_000

# Raises ValueError, which the code sees, for arguments that it cannot use.
HostFunction = Callable[..., Awaitable[object]]

_Answer = tuple[str, list[str]]  # for the model, and the names of the files that were posted

_WITH_TRACEBACK = (monty.MontyRuntimeError, monty.MontySyntaxError)
_AT_ONCE = 4
_MAX_PRINTED_BYTES = 32 * 1024**2

_MODULES = "math, statistics, decimal, datetime, json, re, csv, collections, itertools, functools and random"

_DESCRIPTION = """\
Run plain Python for sums, dates and data, and get what it prints. No pandas, matplotlib, files or network.
Built in, with no import:
load_table(name) gives an attached table as a list of dicts.
total_by(rows, group_column, number_column) gives a dict of totals.
bar_chart(dict, title) and line_chart(dict, title) post a chart.
share_csv(rows, name) posts a CSV file."""

# Runs in the sandbox before the code. Values leave as JSON text: converting big ones would block the loop.
_PRELUDE = """
import collections, datetime, json, math, re, statistics
import json as _json
from collections import Counter, defaultdict
from decimal import Decimal
from decimal import Decimal as _Decimal

def load_table(name=""):
    lines = _read_table(str(name)).split("\\n")
    columns = _json.loads(lines[0])
    return [dict(zip(columns, _json.loads(line, parse_float=_Decimal))) for line in lines[1:]]

def total_by(rows, group_column, number_column):
    rows = load_table(rows) if isinstance(rows, str) else rows
    totals = {}
    for row in rows:
        group, number = row[group_column], row[number_column]
        totals[group] = totals.get(group, 0) + (0 if number is None else number)
    return totals

def _points(data):
    try:
        return {str(k): None if v is None else float(v) for k, v in dict(data).items()}
    except (TypeError, ValueError):
        raise ValueError("a chart takes a dict of label to number, such as {'North': 12}") from None

def _chart(kind, data, title):
    nested = isinstance(data, dict) and all(isinstance(v, dict) for v in data.values())
    series = {str(k): _points(v) for k, v in data.items()} if nested else {"": _points(data)}
    _add_chart(kind, str(title), _json.dumps(series))

def bar_chart(data, title=""):
    _chart("bar", data, title)

def line_chart(data, title=""):
    _chart("line", data, title)

def share_csv(rows, name="result.csv"):
    rows = [("name", "value"), *rows.items()] if isinstance(rows, dict) else list(rows)
    if rows and isinstance(rows[0], dict):
        columns = list({column: None for row in rows for column in row})
        rows = [columns] + [[row.get(column) for column in columns] for row in rows]
    rows = [row if isinstance(row, (list, tuple)) else [row] for row in rows]
    _add_csv(str(name), "\\n".join([_json.dumps(row, default=str) for row in rows]))
"""

_NO_LIBRARIES = f"The modules are {_MODULES}. load_table, total_by, bar_chart and line_chart need no import."
_HINTS = {
    "ModuleNotFoundError": _NO_LIBRARIES,
    "ImportError": _NO_LIBRARIES,
    "PermissionError": "Python cannot open files. Call the read_file tool, or load_table(name) for a table.",
    "NameError": "Nothing is kept from earlier runs. load_table(name) gives a table as a list of dicts.",
    "'decimal.Decimal'": "Table numbers are Decimal: write Decimal('1.2'), not 1.2.",
    "'NoneType'": "Empty cells are None.",
}


class Sandbox:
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
                await session.feed_run(_PRELUDE)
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


def python_tools(sandbox: Sandbox) -> list[BaseTool]:
    async def run_python(code: Annotated[str, Field(max_length=MAX_CODE_CHARACTERS)]) -> _Answer:
        return await _Run(current_context()).answer(sandbox, code)

    tool = StructuredTool.from_function(
        coroutine=run_python,
        description=_DESCRIPTION,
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
        offered: list[HostFunction] = [self._read_table, self._add_chart, self._add_csv]
        try:
            output = await sandbox.run(code, {f.__name__: f for f in offered}, self._context.asker.zone)
        except ToolException as error:
            problem = str(error).partition("\n")[0]
            hints = [hint for sign, hint in _HINTS.items() if sign in problem]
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
        names = await table_names(self._context.attachments)
        similar = [name for name in names if asked.casefold() in name.casefold()]
        matches = [asked] if asked in names else similar
        content = await self._context.attachments.read(TABLES + matches[0]) if len(matches) == 1 else None
        if content is None:
            raise ValueError(f"name one of these tables: {names}" if names else "this thread has no tables")
        text = content.decode()
        columns = shorten(text.partition("\n")[0], 1000)
        self._columns[matches[0]] = f"{matches[0]} is a list of dicts with the keys {columns}."
        return text

    async def _add_chart(self, kind: Literal["bar", "line"], title: str, data: str) -> None:
        most = MAX_BARS if kind == "bar" else MAX_POINTS
        too_much = ValueError(f"a {kind} chart takes 1 to {most:,} labels in up to {MAX_SERIES} series")
        if len(data) > MAX_POINTS * MAX_SERIES * 100:
            raise too_much
        given: dict[str, dict[str, float | None]] = json.loads(data)
        labels = list({label: None for points in given.values() for label in points})
        if not 0 < len(labels) <= most or len(given) > MAX_SERIES:
            raise too_much
        series = {name: [_finite(points.get(label)) for label in labels] for name, points in given.items()}
        stem = one_line("".join(c if c.isalnum() else " " for c in title[:60]), 60) or "chart"
        self._add(stem, ".png", partial(run_isolated, draw, Chart(kind, title, labels, series)))

    async def _add_csv(self, name: str, lines: str) -> None:
        if not 0 < len(lines) <= MAX_CSV_LENGTH:
            raise ValueError(f"a CSV file takes at least one row, and at most {MAX_CSV_LENGTH:,} characters")
        self._add(valid_name(name).removesuffix(".csv"), ".csv", partial(asyncio.to_thread, _csv, lines))

    def _add(self, stem: str, suffix: str, make: Callable[[], Awaitable[bytes]]) -> None:
        if len(self._results) == MAX_RESULTS:
            raise ValueError(f"one run posts at most {MAX_RESULTS} charts and files")
        number = f" ({len(self._results) + 1})" if stem + suffix in self._results else ""
        self._results[stem + number + suffix] = make


def _finite(value: float | None) -> float:
    return value if value is not None and math.isfinite(value) else math.nan


def _csv(lines: str) -> bytes:
    rows = map(json.loads, lines.split("\n"))
    return to_csv(next(rows), rows)
