import asyncio
import csv
import io
from datetime import datetime
from decimal import Decimal
from zoneinfo import ZoneInfo

import pytest
from langchain_core.tools import ToolException
from PIL import Image

from graphs.content.tables.stored import store_table
from graphs.runtime.context import Asker
from graphs.tools.python.monty import Monty
from graphs.tools.python.tool import python_tools
from tests.support.graphs import Folder, RecordedOutput, call_tool, make_context

pytestmark = pytest.mark.process


@pytest.fixture
async def context():
    context = make_context()
    rows = [("North", 0.1), ("South", Decimal("-5")), ("North", 0.2), ("South", None)]
    await store_table(context.attachments, "sales.csv", ["region", "amount"], rows)
    return context


async def run(code, context=None, **limits):
    async with Monty(**limits) as sandbox:
        return (await call_tool(python_tools(sandbox)[0], {"code": code}, context)).result.text


@pytest.mark.parametrize(
    ("code", "output"),
    [
        ("23 * 19", "437"),
        ("print('é'); (1 +\n 2)  # three", "é\n3"),
        ("answer = 23 * 19", "437"),
        ("print(1)", "1"),
        ("", "It ran, and printed nothing. Use print()."),
    ],
)
async def test_returns_what_was_printed_and_the_last_value(code, output):
    assert await run(code) == output


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("import pandas", ["No module named 'pandas'", "statistics, decimal"]),
        ("import socket", ["No module named 'socket'"]),
        ("open('notes.txt')", ["PermissionError", "load_table"]),
        ("print('so far')\n1 / 0", ["ZeroDivisionError", "Line 2: 1 / 0", "so far"]),
        ("2 +", ["SyntaxError", "Line 1"]),
        ("x = 1\ntotal_by(load_table('sales.csv'), 'Area', 'x')", ["Line 2", '["region","amount"]']),
        ("load_table('sales.csv')[0]['amount'] * 1.2", ["Decimal('1.2')"]),
        ("load_table('costs')", ["['sales.csv']"]),
        ("bar_chart([1, 2])", ["dict of label to number"]),
        ("bar_chart({})", ["1 to 60 labels"]),
        ("bar_chart({n: n for n in range(61)})", ["1 to 60 labels"]),
        ("share_csv([[1]], '../x')", ["no dot at the start"]),
        ("for n in range(6): share_csv([[n]])", ["at most 5"]),
        ("share_csv([[1]])\nmissing", ["NameError"]),
    ],
)
async def test_an_error_says_how_to_go_on_and_posts_nothing(code, words, context):
    result = await run(code, context)
    assert result.startswith("Error:")
    assert [word for word in words if word not in result] == []
    assert context.output.shared == {}


async def test_every_module_that_the_error_names_exists():
    named = (await run("import numpy")).split("The modules are ")[1].split(".")[0].replace(" and", ",")
    assert await run(f"import {named}\n1") == "1"


async def test_time_memory_and_output_are_limited():
    assert "may run for 0.2 seconds" in await run("while True: pass", seconds=0.2)
    assert "sleep" in await run("import time\ntime.sleep(9)")
    assert "too much memory" in await run("x = 'a' * 10**9")
    assert "printed too much" in await run("for _ in range(40): print('a' * 10**6)")
    assert "the code was stopped" in await run("while True: print('a' * 10**6)", seconds=0.2)
    assert (await run("'a' * 50_000")).endswith("[Cut short from 50,000 characters. Print less.]")


async def test_a_cancelled_run_leaves_the_sandbox_usable():
    started = asyncio.Event()

    async def start():
        started.set()

    async with Monty() as sandbox:
        options = {"functions": {"start": start}, "zone": "UTC", "files": {}}
        for _ in range(5):  # more than run at once
            started.clear()
            task = asyncio.create_task(sandbox.run("secret = 1\nstart()\nwhile True: pass", **options))
            await started.wait()
            task.cancel()
            await asyncio.wait([task])
        with pytest.raises(ToolException, match="NameError"):
            await sandbox.run("secret", **options)


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
async def test_today_is_the_askers(zone):
    before = datetime.now(ZoneInfo(zone)).date()
    today = await run("datetime.date.today()", make_context(asker=Asker("U1", "Sample Member", zone)))
    assert today in (str(before), str(datetime.now(ZoneInfo(zone)).date()))


async def test_totals_over_a_hundred_thousand_rows_are_exact():
    context = make_context()
    rows = [
        (n, f"R{n % 3}", "2026-01-02", Decimal(n) / 100, 3, "Blue widget", "00123", f"order {n}")
        for n in range(100_000)
    ]
    await store_table(context.attachments, "big", ["id", "region", "day", "amount", *"abcd"], rows)
    totals = {f"R{r}": sum(row[3] for row in rows[r::3]) for r in range(3)}
    assert await run("total_by(load_table('big'), 'region', 'amount')", context) == str(totals)


async def test_a_table_is_not_read_unless_the_code_loads_it(context):
    class Unread(Folder):
        async def read(self, name):
            raise AssertionError(name)

    assert await run("1 + 1", make_context(attachments=Unread(context.attachments))) == "2"


async def test_a_short_table_name_works_only_while_it_is_unambiguous(context):
    assert await run("len(load_table('Sales'))", context) == "4"
    await store_table(context.attachments, "sales.csv", ["a"], [[1]])
    assert "name one of these tables" in await run("load_table('Sales')", context)
    assert await run("len(load_table('sales.csv')), len(load_table('sales (2).csv'))", context) == "(4, 1)"


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("total_by('sales.csv', 'region', 'amount')", [["name", "value"], ["North", "0.3"], ["South", "-5"]]),
        (
            "[{'a': '=1+1'}, {'b': datetime.date(2026, 1, 2)}]",
            [["a", "b"], ["'=1+1", ""], ["", "2026-01-02"]],
        ),
        ("[('a', 'b'), ('x\\ny', -1.5)]", [["a", "b"], ["x\ny", "-1.5"]]),
    ],
)
async def test_rows_come_back_as_csv(rows, expected, context):
    assert "Posted out.csv" in await run(f"share_csv({rows}, 'out')", context)
    assert list(csv.reader(io.StringIO(context.output.shared["out.csv"].decode("utf-8-sig")))) == expected


async def test_a_chart_is_posted_with_bars_in_proportion(context):
    assert "Posted By region.png" in await run(r"bar_chart({'$\\x$': 100, 'b': 300}, 'By region')", context)
    image = Image.open(io.BytesIO(context.output.shared["By region.png"])).convert("RGB")
    lines = [image.crop((0, y, image.width, y + 1)) for y in (image.height // 3, image.height * 3 // 4)]
    short, long = (line.tobytes().count(bytes([31, 119, 180])) for line in lines)
    assert long / short == pytest.approx(3, rel=0.03)


async def test_the_output_survives_a_refused_upload():
    class Refusing(RecordedOutput):
        async def share(self, name, content):
            raise ToolException("Uploads are off.")

    result = await run("print(5)\nshare_csv([[1]])", make_context(output=Refusing()))
    assert result == "5\nresult.csv was not posted. Uploads are off."
