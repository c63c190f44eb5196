import csv
import io
from dataclasses import replace
from datetime import date, datetime
from decimal import Decimal as D  # noqa: N817

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from graphs.content.documents import Unreadable
from graphs.content.tables.reading import read_again, read_tables
from graphs.content.tables.stored import Corrections
from tests.support.documents import open_workbook, workbook
from tests.support.tables import cells, from_csv, from_excel, notes_of

CLEAN = "day,region,amount\n2026-01-05,Café,1234.50\n2026-01-17,South,-8\n"
TABLE = [["day", "region", "amount"], ["2026-01-05", "Café", D("1234.5")], ["2026-01-17", "South", -8]]


def column(*values, delimiter=";"):
    [sheet] = from_csv(
        "".join(f'{n}{delimiter}"{v}"\n' for n, v in [("k", "v"), *enumerate(values)]).encode()
    )
    return [row[1] for row in cells(sheet)[1:]], notes_of(sheet)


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
    assert notes_of(sheet) == "left out row 1 (Sales) above the header; left out row 6 (Total) as a total"


def test_excel_values_are_those_that_it_shows():
    moment = datetime.fromisoformat("2026-01-05T09:30:00")
    [sheet] = from_excel(workbook(S=[list("abcd"), [0.1 + 0.2, True, moment, "=1+1"]]))
    assert cells(sheet)[1] == [D("0.3"), True, "2026-01-05T09:30:00", None]
    assert "row 2 has a formula with no saved result" in notes_of(sheet)


def test_a_merged_label_belongs_to_each_of_its_rows_and_a_merged_number_counts_once():
    rows = [["region", "amount", "fee"], ["North", 1, 5], [None, 2], ["South", 4, 6], [None, 8, 1]]
    book = openpyxl.load_workbook(io.BytesIO(workbook(S=[["Sales"], [], *rows])))
    for area in ("A1:C1", "A4:A5", "C4:C5"):
        book["S"].merge_cells(area)
    book.save(out := io.BytesIO())
    assert cells(from_excel(out.getvalue())[0]) == [*rows[:2], ["North", 2, None], *rows[3:]]


@pytest.mark.parametrize("last", [",4", "Total Care,4"])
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
        ([" $-   ", " $ 1,200.50 ", " $ (8.00)"], [0, D("1200.5"), -8]),
        (["1 200,00 kr", "-5,50 kr", ""], [D("1200.00"), D("-5.5"), None]),
        (["12E3", "1234", "5678"], ["12E3", "1234", "5678"]),
        (["1.2E+03", "5e-2"], [1200, D("0.05")]),
        (["Room 12", "Room 14"], ["Room 12", "Room 14"]),
        (["13/02/2026 14:30", "03/02/2026 2:05 pm"], ["2026-02-13T14:30:00", "2026-02-03T14:05:00"]),
        (["Mar 2026", "Okt 2026", "3 févr. 2026"], ["2026-03-01", "2026-10-01", "2026-02-03"]),
    ],
)
def test_a_column_takes_the_one_reading_that_fits_it(values, expected):
    assert column(*values) == (expected, "")


@pytest.mark.parametrize(
    ("values", "note"),
    [
        (["1.234", "5"], "“1.234” in “v” may be 1.234 or 1234"),
        (["01/02/2026"], "may be 2026-02-01 or 2026-01-02"),
        (["03/02/2026 14:30"], "may be 2026-02-03T14:30:00 or 2026-03-02T14:30:00"),
        (["3/2/26"], "may be 2026-02-03 or 2026-03-02"),
        (["5 kg", "7 lbs"], "mixes currencies or units"),
        (["$5", "€5"], "mixes currencies"),
        (["1.5", "2,5"], "mixes decimal points and decimal commas"),
        (["1", "2", "#DIV/0!"], "not all numbers (“#DIV/0!”)"),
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
        ('a,b\nx,"1,234"', "as 1234"),
        ("a,b\nNorth,1\nNorth Total,1\nSouth,5", "may be a total"),
        ("a,b\nx,1\ny,1,234\nz,2", "may be shifted"),
        ("x,1\ny,2", "may be data"),
        ("date,b\n46027,1", "days since"),
    ],
)
def test_an_assumption_is_stated(text, note):
    assert note in notes_of(from_csv(text.encode())[0])


def test_a_last_row_with_only_its_name_filled_in_is_data():
    assert cells(from_csv(b"name,a,b\nx,1,2\ny,3,4\nz,,\n")[0])[-1] == ["z", None, None]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b'a,b\n1,"x\n2,y\n', "quotation mark"),
        (b",,\n,,\n", "no cells"),
        (b"1," * 3000 + b"\n1" * 4001, "cells"),
    ],
    ids=["open quote", "blank", "too many cells"],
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


def test_fields_above_a_table_of_two_columns_are_not_its_header():
    for fields in ("Company:,Acme\nPeriod:,Q1\n", "Company,Acme\nYear,2026\n\n", "Company,Acme\nPeriod,Q1\n"):
        [table] = from_csv(f"{fields}Region,Amount\nNorth,10\nSouth,25\nWest,7\n".encode())
        assert cells(table) == [["Region", "Amount"], ["North", 10], ["South", 25], ["West", 7]]
        assert "above the header" in notes_of(table)


@pytest.mark.parametrize("row", ['",{}', '{},"', '",{},"'])
def test_a_ditto_mark_swallows_no_row(row):
    lines = [row.replace('"', "name").format("amount"), row.replace('"', "Ann").format(5)]
    [table] = from_csv("\n".join([*lines, *map(row.format, (7, 11, 4))]).encode())
    assert [line[row.startswith('"')] for line in cells(table)] == ["amount", 5, 7, 11, 4]
    assert "ditto marks" in notes_of(table)


def test_quoted_cells_may_be_a_comma_or_begin_with_a_line_break():
    [table] = from_csv(b'a,b,c\n1,",",x\n5,y,"\nnote"\n4,z,z\n')
    assert cells(table)[1:] == [[1, ",", "x"], [5, "y", "note"], [4, "z", "z"]]


def test_an_unclosed_quotation_mark_that_joins_rows_is_pointed_out():
    assert "joined several rows" in notes_of(from_csv(b'a,b\n"Big Joe,5\nAl,6\n"Sam,7\nKim,9\n')[0])


@pytest.mark.parametrize(
    ("encoding", "name", "text"),
    [
        ("shift_jis", "Shift-JIS", "商品,金額\nりんご,100\nみかん,250"),
        ("big5", "Big5", "產品名稱,數量\n筆記型電腦,2\n滑鼠,10"),
        ("cp1251", "Windows-1251", "Город,Сумма\nМосква,100\nКазань,250"),
        ("cp1252", "Windows-1252", "item,price\nlamp,£5\ndesk,£120.50\nchair,£45"),
        ("cp1252", "Windows-1252", "Région,Coût\nBesançon,100\nOrléans,250"),
    ],
)
def test_a_guessed_encoding_is_stated(encoding, name, text):
    [table] = from_csv(text.encode(encoding))
    assert cells(table) == cells(from_csv(text.encode())[0])
    assert notes_of(table) == f"guessed the encoding to be {name}"


def test_what_only_a_cells_format_says_is_kept():
    rows = [["code", "mixed", "price", "share"], [123, 10, 1.5, 0.25], [45678, 25, 2, 0.5]]
    formats = {"A2": "00000", "A3": "00000", "B2": '"$"#,##0.00', "B3": "#,##0.00\\ [$€-407]"}
    formats |= dict.fromkeys(["C2", "C3"], '_("£"* #,##0.00_);_("£"* \\(#,##0.00\\)') | {
        "D2": "0%",
        "D3": "0%",
    }
    book = openpyxl.load_workbook(io.BytesIO(workbook(S=rows)))
    for cell, number_format in formats.items():
        book["S"][cell].number_format = number_format
    book.save(out := io.BytesIO())
    [table] = from_excel(out.getvalue())
    assert cells(table)[1:] == [["00123", "10 $", D("1.5"), D("0.25")], ["45678", "25 €", 2, D("0.5")]]
    assert "“mixed” mixes currencies or units ($, €)" in notes_of(table)
    assert table.reading.types["price"].endswith("in £")


def test_what_a_workbook_hides_is_said():
    rows = [["name", "amount", "cost"], ["a", 5, 1], ["b", 7, 9], ["c", 9, 2]]
    book = openpyxl.load_workbook(io.BytesIO(workbook(S=rows, hidden=[["x"]])))
    book["S"].row_dimensions[3].hidden = book["S"].column_dimensions["C"].hidden = True
    book.save(out := io.BytesIO())
    [table] = from_excel(out.getvalue())
    assert cells(table) == rows
    assert notes_of(table) == (
        "did not read the hidden sheets: hidden; counted row 3 (b), which is hidden or filtered out; "
        "read the hidden columns too: cost"
    )


def test_an_opendocument_sheet_keeps_currencies_codes_and_hidden_rows():
    def money(amount, currency):
        return f'office:value-type="currency" office:value="{amount}" office:currency="{currency}"', ""

    code, day = ('office:value-type="float" office:value="123"', "00123"), "2026-01-05"
    dated = f'office:value-type="date" office:date-value="{day}"', "5.1."
    rows = [
        [("", name) for name in "abcd"],
        *([code, dated, money(n, "EUR"), money(n, c)] for n, c in ((5, "EUR"), (7, "USD"))),
    ]
    [table] = read_tables("a.ods", open_workbook(rows, hidden=2)).values()
    assert cells(table)[1:] == [["00123", day, 5, "5 EUR"], ["00123", day, 7, "7 USD"]]
    assert "counted row 3" in notes_of(table)


def test_tables_above_and_beside_each_other_are_read_apart():
    text = "Sales\nregion,amount,,item,price\nNorth,10,,Lamp,3\nSouth,25,,Desk,9\nWest,8,,,\n\n"
    text += "Staff\nname,team,age\nKim,Ops,31\nLee,Ops,45\n\nSam,Legal,28\n"
    assert {name: cells(table) for name, table in read_tables("a.csv", text.encode()).items()} == {
        "a.csv": [["region", "amount"], ["North", 10], ["South", 25], ["West", 8]],
        "a.csv #2": [["item", "price"], ["Lamp", 3], ["Desk", 9]],
        "a.csv #3": [["name", "team", "age"], ["Kim", "Ops", 31], ["Lee", "Ops", 45], ["Sam", "Legal", 28]],
    }


@pytest.mark.parametrize(
    ("text", "corrections", "rows"),
    [
        ("a,b\nx,1\ny,2\nz,3", {"keep_rows": [4]}, [["x", 1], ["y", 2], ["z", 3]]),
        ("a,b\nx,1\ny,2\nz,9", {"drop_rows": [3]}, [["x", 1], ["z", 9]]),
        ("a;b\nx;1.234\ny;5", {"decimal_mark": ","}, [["x", 1234], ["y", 5]]),
        ("a\n3/2/26", {"date_order": "mdy"}, [["2026-03-02"]]),
        ("x,1\ny,5", {"has_header": False}, [["x", 1], ["y", 5]]),
        ("a,b,c\nd,e,f\nx,1,7", {"cells": "B2:C"}, [[1, 7]]),
        ("a,b\n7,tbd\n9,4", {"types": {"a": "text", "b": "number"}}, [["7", None], ["9", 4]]),
    ],
)
def test_a_correction_changes_the_reading(text, corrections, rows):
    reading = replace(from_csv(text.encode())[0].reading, corrections=Corrections(**corrections))
    assert cells(read_again(text.encode(), reading))[1:] == rows
