import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from graphs.content.citations import cite, listed, source, with_sources
from graphs.content.extracts import fitted
from graphs.content.links import find_links
from graphs.llm.prompts import language_of

SOURCES = [source(name, f"https://{name}.example/page", f"About {name}.") for name in "abc"]


@pytest.mark.parametrize(
    ("written", "text", "titles", "invented"),
    [
        ("Hot [3]. Cold [1][3].", "Hot [1]. Cold [2][1].", "ca", 0),
        ("Hot [2, 9]. Cold [0].", "Hot [1]. Cold.", "b", 2),
        ("热【2】，冷[1-3]", "热[1]，冷[2][1][3]", "bac", 0),
        ("Hot [Source 2][^3](roughly)", "Hot [1][2] (roughly)", "bc", 0),
        ("See [this](https://b.example/page/).", "See this [1].", "b", 0),
        ("See [this](https://made.example/up) and [1](https://made.example).", "See this and .", "", 2),
        ("Write [here](mailto:a@made.example)", "Write here", "", 1),
        ("At <https://c.example/page>, not www.made.example", "At [1], not", "c", 1),
        ("Use `items[0]` since [2024] [2]", "Use `items[0]` since [2024] [1]", "b", 0),
        ("Set pods[0] or rules[2].max in [0-100][3]", "Set pods[0] or rules[2].max in [0-100][1]", "c", 0),
        ("It is hot[2]. Or cold[3].It varies", "It is hot[1]. Or cold[2].It varies", "bc", 0),
        ("Hot[3], or cold[2]. Cures all[9].", "Hot[1], or cold[2]. Cures all.", "cb", 1),
        ("Take rows[2] as it is hot[3].", "Take rows[2] as it is hot[1].", "c", 0),
        ("It is 80°C[3] in rows[2] [1].", "It is 80°C[1] in rows[2] [2].", "ca", 0),
        ("Skip the header [3] with rows[1].", "Skip the header [1] with rows[1].", "c", 0),
        ("rows[1]【9】(mailto:a@made.example)", "rows[1] (mailto:a@made.example)", "", 1),
        ("htt[9]ps://made.example", "", "", 2),
    ],
)
def test_only_retrieved_pages_are_cited(written, text, titles, invented):
    cited = cite(written, SOURCES)
    assert (cited.text, "".join(s["title"] for s in cited.sources), cited.invented) == (
        text,
        titles,
        invented,
    )


PIECES = [
    "[",
    "]",
    "(",
    ")",
    "1",
    "3",
    "9",
    ",",
    " ",
    "http",
    "://x.example",
    "www.",
    SOURCES[1]["url"],
    "[7]",
]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_no_link_and_no_dangling_number_survives(written):
    cited = cite(written, SOURCES)
    assert not find_links(cited.text)
    assert {int(n) for n in re.findall(r"\[(\d{1,3})\]", cited.prose)} == set(
        range(1, len(cited.sources) + 1)
    )


def test_a_page_cannot_add_a_link_to_the_list():
    page = source("Tea](https://made.example) [x", "https://a.example/Tea_(drink)", "")
    assert find_links(listed([page])) == ["https://a.example/Tea_%28drink%29"]


def test_evidence_fits_its_size_in_any_script():
    pages = [source("茶", f"https://a.example/{n}", "茶" * 5000) for n in range(10)]
    evidence = fitted(pages, "", 1000)
    assert len(evidence.encode()) <= 3000
    assert "[10] 茶" in evidence


@pytest.mark.parametrize(
    ("text", "language"),
    [("调研 Kubernetes HPA 策略", "zh"), ("what does 北京 mean here", "en"), ("東京の天気", "en")],
)
def test_fixed_wording_follows_the_request(text, language):
    assert language_of(text) == language


@pytest.mark.parametrize(
    "code",
    [
        "rows[1] is first",
        "Use rows[9].",
        "x = grid[2][3]",
        "Use user_ids[2].",
        "line.split()[2]",
        "m[1, 2] = 0",
    ],
)
def test_an_index_is_neither_removed_nor_renumbered(code):
    for sources in (SOURCES, []):
        cited = cite(code, sources)
        assert (cited.text, cited.sources, cited.invented) == (code, [], 0)


def test_a_source_keeps_its_number():
    a, b, c = SOURCES
    known = [a["url"], b["url"]]
    cited = cite("New [1]. Old [2].", [c, b | {"passage": "More."}], known)
    assert cited.text == "New [3]. Old [2]."
    assert listed(cited.sources, known) == f"- [2] [b]({b['url']})\n- [3] [c]({c['url']})"
    assert with_sources([a, b], cited.sources) == [a, b | {"passage": "More.\n\nAbout b."}, c]
