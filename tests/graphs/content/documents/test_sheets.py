import csv
import io
import json
from datetime import date, datetime
from decimal import Decimal as D  # noqa: N817

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from graphs.content.documents import Unreadable
from graphs.content.documents.sheets import MAX_CELLS, from_csv, from_excel
from tests.support.documents import workbook

CLEAN = "day,region,amount\n2026-01-05,Café,1234.50\n2026-01-17,South,-8\n"
TABLE = [["day", "region", "amount"], ["2026-01-05", "Café", D("1234.5")], ["2026-01-17", "South", -8]]


def cells(sheet):
    return [json.loads(line, parse_float=D) for line in sheet.table.content.split(b"\n")]


def column(*values, delimiter=";"):
    [sheet] = from_csv(
        "".join(f'{n}{delimiter}"{v}"\n' for n, v in [("k", "v"), *enumerate(values)]).encode()
    )
    return [row[1] for row in cells(sheet)[1:]], " ".join(sheet.notes)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("cp1252"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace(",", " , ").encode(),
        ("sep=|\n" + CLEAN.replace(",", "|")).encode(),
        "day;region;amount\n05.01.2026;Café;1.234,50 €\n17.01.2026;South;−8 €".encode(),
        'day,region,amount\n1/5/2026,Café,"$1,234.50"\n1/17/2026,South,($8)'.encode(),
        'day,region,amount\n5 Jan 2026,Café,1 234.50\n"January 17, 2026",South,8-'.encode(),
        f"Sales, 2026\n\n{CLEAN},,\nTotal,,1226.50\nExported today\n".replace("Sales, ", "Sales ").encode(),
        f"{CLEAN},,1226.50\n".encode(),
        f"{CLEAN}Total sales,2 regions,1226.50\n".encode(),
        f"Report:,Sales\n{CLEAN}".encode(),
        CLEAN.replace("amount\n", "amount\n,-,$\nday,region,amount\n").encode(),
        "".join(f",{line},\n" for line in CLEAN.splitlines()).encode(),
    ],
)
def test_a_table_as_people_save_it_reads_like_a_clean_one(content):
    assert cells(from_csv(content)[0]) == TABLE


def test_excel_gives_the_same_table_as_csv():
    rows = [["Sales"], [], TABLE[0], [date(2026, 1, 5), "Café ", 1234.5], [date(2026, 1, 17), "South", "-8"]]
    [sheet] = from_excel(workbook(S=[*rows, ["Total", None, 1226.5]]))
    assert cells(sheet) == TABLE
    assert sheet.notes == ["Left out above the header: Sales", "Left out below the table: Total, 1226.5"]


def test_excel_values_are_those_that_it_shows():
    moment = datetime.fromisoformat("2026-01-05T09:30:00")
    [sheet] = from_excel(workbook(S=[list("abcd"), [0.1 + 0.2, True, moment, "=1+1"]]))
    assert cells(sheet)[1] == [D("0.3"), True, "2026-01-05T09:30:00", None]
    assert "formulas with no saved results" in sheet.notes[0]


def test_a_merged_label_belongs_to_each_of_its_rows_and_a_merged_number_counts_once():
    rows = [["region", "amount", "fee"], ["North", 1, 5], [None, 2], ["South", 4, 6], [None, 8, 1]]
    book = openpyxl.load_workbook(io.BytesIO(workbook(S=[["Sales"], [], *rows])))
    for area in ("A1:C1", "A4:A5", "C4:C5"):
        book["S"].merge_cells(area)
    book.save(out := io.BytesIO())
    assert cells(from_excel(out.getvalue())[0]) == [*rows[:2], ["North", 2, None], *rows[3:]]


@pytest.mark.parametrize("last", [",4", "Total Care,4", "z,3"])
def test_a_last_row_that_is_not_the_sum_is_data(last):
    assert len(cells(from_csv(f"name,amount\nx,1\ny,2\n{last}".encode())[0])) == 4


def test_chinese_from_excel_on_windows_is_read():
    [sheet] = from_csv("地区,金额\n华北地区,１２\n华南地区,30\n合计,42".encode("gb18030"))
    assert cells(sheet) == [["地区", "金额"], ["华北地区", 12], ["华南地区", 30]]


def test_one_column_keeps_its_decimal_commas():
    assert cells(from_csv(b"amount\n1,5\n2,25\n")[0]) == [["amount"], [D("1.5")], [D("2.25")]]


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        (["12.5%", "n/a", ""], [D("0.125"), None, None]),
        (["1,234", "0,5"], [D("1.234"), D("0.5")]),
        (["1,234", "0.5"], [1234, D("0.5")]),
        (["1,23,456.5"], [D("123456.5")]),
        (["12345678901234567891"], [12345678901234567891]),
        (["01234", "12345", "23456"], ["01234", "12345", "23456"]),
        (["+14155550100"], ["+14155550100"]),
        (["192.168.10.100", "172.16.20.200"], ["192.168.10.100", "172.16.20.200"]),
        (["NA", "EU"], ["NA", "EU"]),
    ],
)
def test_a_column_takes_the_one_reading_that_fits_it(values, expected):
    assert column(*values) == (expected, "")


@pytest.mark.parametrize(
    ("values", "note"),
    [
        (["1.234", "5"], '"1.234" may be 1.234 or 1234'),
        (["01/02/2026"], "may be 2026-02-01 or 2026-01-02"),
        (["$5", "€5"], "mixes currencies"),
        (["1.5", "2,5"], "mixes decimal points and decimal commas"),
        (["1", "2", "#DIV/0!"], 'it has "#DIV/0!"'),
        (["North", "north."], "may mean the same"),
    ],
)
def test_what_is_doubtful_stays_as_written_and_is_pointed_out(values, note):
    found, notes = column(*values)
    assert found == values
    assert note in notes


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ('a,b\nx,"1,234"', "read as 1234"),
        ("a,b\nx,1\nSubtotal,1\ny,2", "subtotals"),
        ("a,b\nNorth,1\nNorth Total,1\nSouth,2", "subtotals"),
        ("a,b\nx,1\ny,1,234\nz,2", "may be shifted"),
        ("x,1\ny,2", "may be data"),
        ("date,b\n46027,1", "days since"),
    ],
)
def test_an_assumption_is_stated(text, note):
    assert note in " ".join(from_csv(text.encode())[0].notes)


def test_a_last_row_with_only_its_name_filled_in_is_data():
    assert cells(from_csv(b"name,a,b\nx,1,2\ny,3,4\nz,,\n")[0])[-1] == ["z", None, None]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b'a,b\n1,"x\n2,y\n', "quotation mark"),
        (b",,\n,,\n", "no cells"),
        (b"1," * 3000 + b"\n1" * 1001, "cells"),
    ],
    ids=["open quote", "blank", f"over {MAX_CELLS} cells"],
)
def test_a_broken_table_is_refused_with_the_cause(content, reason):
    with pytest.raises(Unreadable, match=reason):
        from_csv(content)


@given(
    st.lists(st.decimals(-(10**12), 10**12, places=2), min_size=1), st.sampled_from([",.", ".,", " ,", "'."])
)
def test_amounts_survive_each_way_of_writing_them(amounts, marks):
    assert (
        column(*(f"{amount:,.2f}".translate(str.maketrans(",.", marks)) for amount in amounts))[0] == amounts
    )


def test_a_small_file_leaves_other_readers_their_long_cells():
    from_csv(b"a,b\n1,2\n")
    assert next(csv.reader(["x" * 1000])) == ["x" * 1000]


def test_one_column_of_whole_numbers_may_end_in_a_word():
    [sheet] = from_csv(("amount\n" + "1200\n" * 60 + "n/a\n").encode())
    assert cells(sheet) == [["amount"], *[[1200]] * 60, [None]]
