"""What code checks of a report and of its notes, and the time that a depth gets."""

from datetime import timedelta

import pytest

from graphs.content.citations import source
from graphs.research.notes import ResearchNotes, _checked
from graphs.research.report import _gap_sections, marked, statements
from graphs.runtime.budget import Limits, limits_for

SOURCES = [source("Alpha", "https://alpha.example", "Alpha grew.")]
WARNING = "⚠️ _(not supported by the sources)_"


def test_rows_of_figures_and_code_blocks_are_checked_and_marked():
    row, block = "| 2025 | $900 [1] |", "```\nAlpha went bankrupt [1]\n```"
    draft = f"| Year | Price |\n|---|--:|\n{row}\n\n{block}\n\n1. It grew [1]."
    assert statements(draft, SOURCES) == ["| Year | Price |", row, block, "It grew [1]."]
    assert f"| 2025 | $900 {WARNING} |\n\n{block}\n{WARNING}\n" in marked(draft, SOURCES, [2, 3])


def test_an_attached_citation_vouches_for_no_failed_statement_and_no_gap():
    assert marked("Alpha failed[1].", SOURCES, [1]) == f"Alpha failed. {WARNING}"
    state = {"searches": {}, "questions": [], "gaps": ["Alpha failed[1]."]}
    assert next(_gap_sections(state)).endswith("- Alpha failed.")


@pytest.mark.parametrize(
    ("quote", "page", "is_kept"),
    [
        ("Alpha ... went bankrupt", "Beta went bankrupt. Alpha grew.", False),
        ("Alpha ... went bankrupt", "Alpha grew. Beta went bankrupt.", False),
        ("Alpha ... went bankrupt", f"Alpha {'and so on ' * 50} went bankrupt", False),
        ("Alpha ... went bankrupt", "Alpha, worth 1.5 million, went bankrupt.", True),
        ("Alpha grew. … It hired.", "Alpha grew. So did Beta. It hired.", True),
        ("| Pro | 12 | 5 |", "| Pro | 1 | 25 |", False),
        ("Pro | 1 | 25", "| Pro | **1** | 25 |\n| 3 | 4 | 5 |", True),
        ("| Pro | … | 9 |", "| Pro | 1 | 25 |\n| Max | 2 | 9 |", False),
        ("costs 12", "It costs 125.", False),
        ("costs 12", "It costs 12.5.", False),
        ("5 seats", "It has 25 seats.", False),
        ("in 2024", "It began in 2024. 5 joined.", True),
        ("价格为 12 元", "价格为12元。", True),
    ],
)
def test_a_note_is_kept_only_if_the_page_says_so(quote, page, is_kept):
    assert bool(_checked(ResearchNotes(facts=[{"quote": quote, "meaning": ""}]), page)) == is_kept


def test_a_depth_lengthens_the_default_time_and_never_the_hosts():
    assert [limits_for("research", {}, scale).time.seconds / 60 for scale in (0.5, 1, 3)] == [15, 15, 45]
    own = timedelta(minutes=4)
    assert limits_for("research", {"research": Limits(time=own)}, 3).time == own
