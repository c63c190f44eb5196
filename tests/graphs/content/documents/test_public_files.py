"""Test files of microsoft/markitdown (MIT licence), which are not part of this repository."""

import io

from graphs.content.documents.pdf import read_pdf
from graphs.content.documents.slides import read_slides
from graphs.content.documents.word import read_word
from graphs.content.tables.reading import read_tables
from tests.support.outside import outside_file
from tests.support.tables import cells


def public(name):
    return outside_file(f"documents/{name}").read_bytes()


def test_word_keeps_its_comments_and_equations_and_names_its_pictures():
    assert "23[2] |" in (commented := read_word(public("test_with_comment.docx")))
    assert "Comment [2]\n:   Yet another comment in the doc." in commented
    assert r"\frac{(1)(550×10^{-6} mm)}{2.5 mm}" in " ".join(read_word(public("equations.docx")).split())
    assert "Test Image:\n\n[Picture, not read: " in read_word(public("test.docx"))


def test_slides_keep_their_tables_and_their_charts_figures():
    text = read_slides(public("test.pptx"))
    assert "# Slide 3: A table to test parsing:\n\n| ColA | ColB |" in text
    assert "| 2003 | 2003.0 |" in text
    assert "\n  Sub comment 2" in text


def test_slides_keep_their_notes():
    from pptx import Presentation

    deck = Presentation()
    slide = deck.slides.add_slide(deck.slide_layouts[0])
    slide.shapes.title.text, slide.notes_slide.notes_text_frame.text = "Plan", "Mention the delay."
    deck.save(out := io.BytesIO())
    assert read_slides(out.getvalue()) == "# Slide 1: Plan\n\nSpeaker's notes: Mention the delay."


def test_a_sparse_tables_figures_stay_under_their_headings():
    lines = read_pdf(public("SPARSE-2024-INV-1234_borderless_table.pdf"))[0].splitlines()
    header, row = (next(line for line in lines if word in line) for word in ("Expected", "B-07"))
    assert (row.index("289"), row.index("-23")) == (header.index("Actual"), header.index("Variance"))


def test_a_scan_is_known_for_one():
    assert read_pdf(public("MEDRPT-2024-PAT-3847_medical_report_scan.pdf"))[1:] == ([1, 2, 3], False)


def test_old_and_new_excel_give_the_same_tables():
    old, new = ([*map(cells, read_tables(name, public(name)).values())] for name in ("test.xls", "test.xlsx"))
    assert old == new
    assert new[0][:2] == [["Alpha", "Beta", "Gamma", "Delta"], [89, "82", 100, 12]]


def test_shift_jis_is_read():
    [table] = read_tables("a.csv", public("test_mskanji.csv")).values()
    assert cells(table)[:2] == [["名前", "年齢", "住所"], ["佐藤太郎", 30, "東京"]]
