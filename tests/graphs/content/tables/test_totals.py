import csv
import io
from datetime import date, timedelta
from decimal import Decimal
from random import Random

import pytest

from tests.support.documents import workbook
from tests.support.tables import cells, from_csv, from_excel, notes_of

HEADER = "region,units,amount\n"
BODY = "North,12,150.25\nSouth,7,99.50\nWest,30,410.00\n"


def read(text):
    [table] = from_csv(text.encode())
    return [row[0] for row in cells(table)[1:]], notes_of(table)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (f"{HEADER}{BODY}Gesamtergebnis,49,659.75", "row 5 (Gesamtergebnis) as a total"),
        (f"{HEADER}{BODY}All regions,,659.75", "row 5 (All regions) as a total"),
        (f"{HEADER}{BODY},49,659.76", "row 5 as a total"),
        (f"{HEADER}Итого,49,659.75\n{BODY}", "row 2 (Итого) as a total"),
        (f"{HEADER}All,49,659.75\n{BODY}All,49,659.75", "2 rows as totals: 2 (All), 6 (All)"),
        (
            "region,amount\nNorth,1\nSouth,4\nWest,7\nSum,12\nExported on 3 May",
            "6 (Exported on 3 May) as a remark",
        ),
        ("region,amount\nNorth,1\nSouth,4\nX,5\nWest,7\nX,7\nAll,12", "3 rows as totals"),
        ("region,amount\nAll,19\nX,19\nNorth,10\nSouth,4\nWest,5", "2 rows as totals"),
        ("region,amount,share\nNorth,1,8%\nSouth,4,30%\nWest,7,15%\nAll,12,17%", "row 5 (All) as a total"),
    ],
)
def test_a_total_is_left_out_and_named(text, said):
    regions, notes = read(text)
    assert regions == ["North", "South", "West"]
    assert said in notes


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("a,b,c\nx,1,10\ny,1,20\n,2,40", "kept row 4, which may be a total: some of it adds up"),
        (f"{HEADER}{BODY}Total,52,700.00", "kept row 5 (Total), which may be a total, though it does not"),
        ("id,amount\n1,10\n2,20\n3,30", "kept row 4, which may be a total"),
        ("a,b\nx,125.50\ny,125.50\nz,251.00\nw,17\nv,300\nu,5", "kept row 4 (z), which may be a total"),
    ],
)
def test_a_row_that_may_be_a_total_is_kept_and_named(text, said):
    regions, notes = read(text)
    assert len(regions) == text.count("\n")
    assert said in notes


def test_ordinary_data_loses_no_row_and_seldom_raises_a_doubt():
    doubted = 0
    for random in map(Random, range(100)):
        rows = [
            f"{n},{random.choice('abc')},{'ok' * (random.random() < 0.75)},{random.choice('111235')}"
            for n in range(1, random.randint(12, 80))
        ]
        kept, notes = read("\n".join(["id,item,remark,units", *rows]))
        assert len(kept) == len(rows)
        doubted += bool(notes)
    assert doubted <= 10


LOCALES = {
    "en": (",", "{:,.2f}", ",.", "%m/%d/%Y", "utf-8-sig", ["Subtotal", "{} Total", "All regions"]),
    "us": (",", " ${:,.2f} ", ",.", "%d %b %Y", "cp1252", ["Sum", "Total {}", "Everything"]),
    "de": (";", "{:,.2f} €", ".,", "%d.%m.%Y", "utf-8", ["Zwischensumme", "{} Ergebnis", "Gesamtergebnis"]),
    "sv": (";", "{:,.2f} kr", " ,", "%Y-%m-%d", "utf-16", ["Delsumma", "{} summa", "Totalt"]),
    "ch": ("\t", "CHF {:,.2f}", "'.", "%d/%m/%y", "utf-8", ["Sous-total", "Total {}", "Ensemble"]),
    "ja": (",", "{:,.0f}円", ",.", "%Y年%m月%d日", "utf-8", ["小計", "{}計", "総合計"]),
}


def written(random):
    """A file's tables, with the true sum of its amounts."""
    delimiter, form, marks, days, encoding, (subtotal, named, total) = LOCALES[random.choice([*LOCALES])]
    is_workbook, has_day, has_units, has_item = (random.random() < share for share in (0.1, 0.5, 0.5, 0.5))
    subtotals, grand = (
        random.choice([None, None, "under", "over"]),
        random.choice([None, "under", "under", "over"]),
    )
    cents, most = 1 if "0f" in form else 100, random.choice([9, 500, 10**6])

    def line(label, day, item, units, amount):
        text = form.format(abs(amount)).translate(str.maketrans(",.", marks))
        shown = amount if is_workbook else f"-{text.strip()}" if amount < 0 else text
        return [label, *[day] * has_day, *[item] * has_item, *[units] * has_units, shown]

    def framed(where, label, records, rows):
        row = line(label, "", "", sum(each[0] for each in records), sum(each[1] for each in records))
        return [*[row] * (where == "over"), *rows, *[row] * (where == "under")]

    body, every, label = [], [], random.choice([subtotal, named, ""])
    for group in ["North", "South", "West", "East"][: random.randint(2, 4)]:
        signs = random.choices([1, -1], [12, 1], k=random.randint(1, 7))
        records = [
            (random.randint(1, 20), Decimal(sign * random.randint(1, most * cents)) / cents) for sign in signs
        ]
        dated = ((date(2026, 1, 1) + timedelta(random.randrange(300))).strftime(days) for _ in records)
        rows = [line(group, day, "Lamp", *record) for day, record in zip(dated, records, strict=True)]
        body += framed(subtotals, label.format(group), records, rows) + [[]] * (random.random() < 0.2)
        every += records
    above = random.choice([[], [["Sales report"], []], [["Company:", "Acme"], ["Period:", "Q1"]]])
    below = random.choice([[], [[], ["Exported on 3 May"]]])
    header = ["Region", *["Day"] * has_day, *["Item"] * has_item, *["Units"] * has_units, "Amount"]
    rows = [*above, header, *framed(grand, random.choice([total, ""]), every, body), *below]
    csv.writer(out := io.StringIO(), delimiter=delimiter).writerows(rows)
    tables = from_excel(workbook(S=rows)) if is_workbook else from_csv(out.getvalue().encode(encoding))
    return tables, sum(amount for _, amount in every), out.getvalue()


def test_in_any_locale_and_layout_the_sum_is_right_or_the_doubt_is_named():
    right, tries = 0, 400
    for seed in range(tries):
        [table], expected, text = written(Random(seed))
        header, *rows = cells(table)
        amounts = [row[header.index("Amount")] or 0 for row in rows]
        is_right = not any(isinstance(amount, str) for amount in amounts) and sum(amounts) == expected
        right += is_right
        assert is_right or "may be" in notes_of(table), f"{seed}\n{text}\n{notes_of(table)}"
    assert right > 0.95 * tries
