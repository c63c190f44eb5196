import csv
import io
import json
from datetime import date, datetime
from decimal import Decimal

import openpyxl
from hypothesis import given
from hypothesis import strategies as st

from graphs.content.tables.export import csv_as_xlsx, to_csv, to_xlsx, without_formulas
from graphs.content.tables.rows import json_lines


@given(st.lists(st.sampled_from(["a", "a ", "a (2)", "", "column 1"]), min_size=1))
def test_no_column_hides_another(columns):
    assert len(set(json.loads(json_lines(columns, [])))) == len(columns)


@given(st.lists(st.none() | st.integers() | st.decimals(allow_nan=False, allow_infinity=False), min_size=1))
def test_numbers_are_stored_exactly(values):
    lines = json_lines(["a"], [[value] for value in values]).split(b"\n")[1:]
    assert [json.loads(line, parse_float=Decimal)[0] for line in lines] == values


def test_text_in_a_csv_file_cannot_become_a_formula():
    content = to_csv(["=a"], [[" +1+1"], ["@x"], ["-2+3"], [-5], ["-1.5"]]).decode("utf-8-sig")
    assert [cell for [cell] in csv.reader(io.StringIO(content))] == [
        "'=a",
        "' +1+1",
        "'@x",
        "'-2+3",
        "-5",
        "-1.5",
    ]


def opened(content):
    return [(cell.data_type, cell.value) for cell in openpyxl.load_workbook(io.BytesIO(content)).active[2]]


def test_a_workbook_has_numbers_as_numbers_and_text_as_text():
    row = [Decimal("1.5"), 7, "=1+1", "00123", 10**18, date(2026, 1, 5), "http://example.com"]
    assert opened(content := to_xlsx(list("abcdefg"), [row])) == [
        *[("n", 1.5), ("n", 7), ("s", "=1+1"), ("s", "00123"), ("s", str(10**18))],
        *[("d", datetime.fromisoformat("2026-01-05")), ("s", "http://example.com")],
    ]
    assert to_xlsx(list("abcdefg"), [row]) == content
    assert opened(csv_as_xlsx("a,b,c\n-1.50,007,=A1")) == [("n", -1.5), ("s", "007"), ("s", "=A1")]


def test_a_csv_file_is_changed_only_where_it_has_a_formula():
    clean = "a;b\nCafé;-1.234,50 €\n-;-5%".encode("cp1252")
    assert without_formulas("x.csv", clean) == clean
    escaped = without_formulas("x.CSV", b"a;b\nx;=cmd()\n")
    assert escaped.decode("utf-8-sig") == "a;b\r\nx;'=cmd()\r\n"
    assert without_formulas("x.csv", escaped) == escaped
