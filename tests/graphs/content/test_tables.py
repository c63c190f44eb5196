import csv
import io
import json
from decimal import Decimal

from hypothesis import given
from hypothesis import strategies as st

from graphs.content.tables import Table, to_csv


@given(st.lists(st.sampled_from(["a", "a ", "a (2)", "", "column 1"]), min_size=1))
def test_no_column_hides_another(columns):
    assert len(set(json.loads(Table.of(columns, []).content))) == len(columns)


@given(st.lists(st.none() | st.integers() | st.decimals(allow_nan=False, allow_infinity=False), min_size=1))
def test_numbers_are_stored_exactly(values):
    lines = Table.of(["a"], [[value] for value in values]).content.split(b"\n")[1:]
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
