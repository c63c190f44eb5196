import io

import openpyxl
import pytest

from graphs.content.attachments import TABLES
from graphs.content.tables.stored import assumptions
from graphs.content.uploads import store_upload
from graphs.tools import tables
from tests.support.graphs import call_tool, make_context

pytestmark = pytest.mark.process

QUERY, INSPECT, CORRECT = tables.table_tools()
SALES = (
    "day,region,amount\n2026-01-05,North,0.10\n2026-02-07,South,0.20\n2026-02-09,North,1000.35\n,All,1000.65"
)


@pytest.fixture
async def context():
    context = make_context()
    await store_upload("sales.csv", SALES.encode(), context.attachments, images=False)
    return context


async def result(tool, context, **args):
    return (await call_tool(tool, args, context)).result.text


async def test_a_join_with_a_table_from_an_earlier_release_is_exact_and_becomes_a_workbook(context):
    context.attachments[TABLES + "query"] = b'["region","rate","since"]\n["North",1.5,"2020-01-01"]'
    sql = """SELECT region, sum(amount * rate) AS due, max(day), year(max(since)), '=1' AS text
        FROM "sales.csv" JOIN query USING (region) GROUP BY 1"""
    assert "| North | 1500.675 | 2026-02-09 | 2020 | =1 |" in await result(
        QUERY, context, sql=sql, file="due.xlsx"
    )
    row = openpyxl.load_workbook(io.BytesIO(context.output.shared["due.xlsx"])).active[2]
    assert [cell.data_type for cell in row] == ["s", "n", "d", "n", "s"]
    assert await assumptions(context.attachments, 1) == [
        "Used 3 rows of sales.csv; left out row 5 (All) as a total"
    ]
    assert await assumptions(context.attachments, 2) == []


async def test_a_query_reads_and_writes_no_file_and_cannot_unlock_that(context, tmp_path):
    (secret := tmp_path / "secret.txt").write_text("hush")
    for sql in (f"FROM read_text('{secret}')", f"COPY (SELECT 1) TO '{tmp_path}/out.csv'"):
        assert "disabled" in await result(QUERY, context, sql=sql)
    assert "locked" in await result(QUERY, context, sql="SET enable_external_access = true")
    assert list(tmp_path.iterdir()) == [secret]


async def test_a_query_is_held_to_its_time_and_memory(context, monkeypatch):
    assert "too much memory" in await result(QUERY, context, sql="SELECT list(range) FROM range(900000000)")
    monkeypatch.setattr(tables, "QUERY_SECONDS", 0.5)
    assert "took more than" in await result(
        QUERY, context, sql="SELECT sum(hash(range)) FROM range(9000000000000)"
    )


async def test_a_wrong_name_gets_the_right_ones(context):
    assert 'The tables are "sales.csv".' in await result(QUERY, context, sql="FROM sales")


async def test_a_row_that_was_left_out_can_be_seen_and_put_back(context):
    assert "| 5 |  | All | 1000.65 |" in await result(INSPECT, context, name="sales")
    assert "not among rows 2 to 5" in await result(CORRECT, context, name="sales.csv", keep_rows=[9])
    del context.attachments[".reading/sales.csv"]  # as an earlier release stored it
    assert "has 4 rows" in await result(CORRECT, context, name="sales.csv", keep_rows=[5])
    assert "has 3 rows" in await result(CORRECT, context, name="sales.csv", drop_rows=[2])
    assert "| 2001.20 |" in await result(QUERY, context, sql='SELECT sum(amount) FROM "sales.csv"')
