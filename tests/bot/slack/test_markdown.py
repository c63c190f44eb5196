import re

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bot.playground.workspace import reading, validation
from bot.slack.markdown.layout import PAGE_BYTES
from bot.slack.markdown.pings import escape, fallback
from bot.slack.markdown.scanner import Cursor, Pages

KNOWN = "https://known.example/a"
PARSER = MarkdownIt("commonmark").enable("table")


def paginate(text, known):
    pages = Pages(known)
    pages.feed(text)
    pages.close()
    return pages.pages


def pages_of(text):
    return paginate(text, KNOWN.__eq__)


def streamed(text, sizes):
    pages, at, turn = Pages(KNOWN.__eq__), 0, 0
    while at < len(text):
        before, size = list(pages.pages), sizes[turn % len(sizes)]
        pages.feed(text[at : at + size])
        assert all(now.startswith(then) for then, now in zip(before, pages.pages, strict=False))
        at, turn = at + size, turn + 1
    pages.close()
    return pages.pages


def as_blocks(page):
    return [{"type": "markdown", "text": page}]


def fetched(pages):
    return [url for page in pages for url in reading.fetched("", as_blocks(page), unfurls=True)]


def seeded(examples):
    return settings(max_examples=examples, derandomize=True, deadline=None, database=None)


@pytest.mark.parametrize(
    "text",
    [
        "# Plan\n\n**Bold**, _slanted_ and `a < b`.\n\n- one\n  - two\n\n> said\n",
        "| a | b |\n|---|---|\n| 1 | `x` |\n",
        "```python\nif a < b and c > d:\n    print('https://made.example', x[1](2))\n```",
        f"See [this]({KNOWN}) or {KNOWN}. Write to lee@here.example.",
        "Awww. Sayso uses Node.js, and 3 < 4. See résumé.pdf or 报告.csv, e.g. v1.2. Ask a.b@mail.co.uk?",
    ],
)
def test_ordinary_markdown_is_left_as_it_is(text):
    assert pages_of(text) == [text]


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Go to https://made.example/x.", "Go to `https://made.example/x`."),
        ("[docs](https://made.example/x)", "docs (`https://made.example/x`)"),
        ("![](https://made.example/x.png)", "`https://made.example/x.png`"),
        ("<https://made.example>", "`https://made.example`"),
        ("www.made.example", "`www.made.example`"),
        (f"{KNOWN}?secret=1", f"`{KNOWN}?secret=1`"),
        ("Try made.example/?secret=1 now", "Try `made.example/?secret=1` now"),
        ("**münchen.de**", "**`münchen.de`**"),
        ("Try secret.made.com.", "Try `secret.made.com`."),
    ],
)
def test_a_made_up_link_is_shown_as_code(text, shown):
    assert pages_of(text) == [shown]


def test_code_that_spans_pages_is_code_on_each():
    code = "".join(f"    value_{n} = {n}\n" for n in range(1500))
    pages = pages_of(f"```python\n{code}```")
    fences = [token for page in pages for token in PARSER.parse(page)]
    assert len(pages) == len(fences) > 3
    assert {fence.info for fence in fences} == {"python"}
    assert "".join(fence.content for fence in fences) == code


def test_a_table_that_spans_pages_repeats_its_head():
    head, rows = "| n | square |\n|---|---|\n", [f"| {n} | {n * n} |\n" for n in range(450)]
    pages = pages_of(head + "".join(rows))
    assert len(pages) > 3
    assert all(page.startswith(head) for page in pages)
    assert "".join(page.removeprefix(head) for page in pages) == "".join(rows)


def test_many_headings_stay_within_slacks_count_of_blocks():
    pages = pages_of("".join(f"# {n}\n\ntext\n\n" for n in range(200)))
    assert max(reading.expanded_count(as_blocks(page)) for page in pages) <= 50


@pytest.mark.parametrize(
    "unit",
    ["A few words here. ", "これは文です。", "كلمة ", "ภาษาไทย", "क्षि", "👩🏽\u200d💻", "🇳🇴", "e\u0301", "x"],
)
def test_long_text_in_any_script_is_cut_between_its_units_with_nothing_lost(unit):
    text = unit * (24_000 // len(unit.encode()))
    pages = pages_of(text)
    assert len(pages) > 2
    assert "".join(pages) == text
    assert all(len(page.encode()) <= PAGE_BYTES for page in pages)
    assert unit == "ภาษาไทย" or all(page.startswith(unit) for page in pages)


def test_a_page_broken_inside_code_goes_on_as_code():
    pages = Pages(KNOWN.__eq__)
    pages.feed("```sql\nselect 1\n")
    pages.break_page()
    pages.feed("select 2\n```")
    pages.close()
    assert pages.pages == ["```sql\nselect 1\n```", "```sql\nselect 2\n```"]


PIECES = st.sampled_from(
    [
        *("<!here>", "<!channel|x>", "<@U123>", "<!subteam^S1>", "@everyone", "<", "!here>", "@U1>", "&lt;"),
        *(
            KNOWN,
            "https://made.example/q",
            "http",
            "://",
            "www.",
            "made.example",
            "made",
            ".",
            "com",
            "/",
            "@",
            "-",
            ".js",
            "?",
        ),
        *("`", "``", "```", "~~~", "\n", "\n\n", "\r\n", "    ", " ", "> ", "- ", "# ", "|", "|---|---|\n"),
        *("[", "](", ")", "]: ", "![", "\\", "&#104;", "&#46;", "*", "_", ">", "word", "語", "🙂", "\x00"),
    ]
)
SOUP = st.lists(PIECES, min_size=3, max_size=30).map("".join)
# Enough before it that a page ends somewhere in the mixture.
TEXTS = st.builds(lambda fill, soup: "a" * fill + soup, st.sampled_from([0, 0, 0, 6890, 7090]), SOUP)


@seeded(120)
@example("`a``b`", [1])
@example("awww.https://made.example", [1])
@given(TEXTS, st.lists(st.integers(1, 9), min_size=1, max_size=5))
def test_any_chunking_gives_the_same_pages_and_nothing_sent_is_taken_back(text, sizes):
    filler = len(text) - len(text.lstrip("a"))
    assert streamed(text, [max(filler - 5, 1), *sizes * 400]) == pages_of(text)


@seeded(400)
@given(TEXTS)
def test_no_page_pings_or_has_slack_fetch_a_made_up_address(text):
    pages = pages_of(text)
    for page in pages:
        assert page.strip()
        assert not list(reading.pings("", validation.message_blocks(as_blocks(page))))
    assert set(fetched(pages)) <= {KNOWN}


@seeded(100)
@given(st.lists(PIECES, max_size=20), st.sampled_from([0, 7080]))
def test_no_word_is_lost_or_moved(pieces, fill):
    text = "a" * fill + "".join(f"{piece}{chr(0x3400 + n)}" for n, piece in enumerate(pieces))
    marks = re.findall("[\u3400-\u3420]", "".join(pages_of(text)))
    assert list(dict.fromkeys(marks)) == [chr(0x3400 + n) for n in range(len(pieces))]


@seeded(100)
@given(SOUP)
def test_notifications_and_escaped_text_ping_nobody(text):
    assert not list(reading.pings(fallback(text), [{"type": "mrkdwn", "text": escape(text)}]))
    assert not list(reading.fetched(fallback(text), [], unfurls=True))


@pytest.mark.parametrize("opening", ["`", "[", "[a](", "<", "https://", "```", "&", "a."])
def test_text_held_back_is_bounded_so_the_work_is_linear(opening, monkeypatch):
    """What is held back is read again with each delta."""
    held, extend = [], Cursor.extend

    def watched(cursor, text):
        extend(cursor, text)
        held.append(len(cursor._text))

    monkeypatch.setattr(Cursor, "extend", watched)
    streamed(opening + "a" * 12_000, [200])
    assert max(held) < 2500
