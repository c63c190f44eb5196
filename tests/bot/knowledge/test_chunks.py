from hypothesis import given
from hypothesis import strategies as st

from bot.knowledge.collections import MAX_CHARACTERS, chunks_of


def test_a_passage_is_labelled_with_the_headings_above_it():
    text = "---\ntitle: T\n---\n# A\n## [B](x.md)\none\n```\n# code\n```\n### C\ntwo\n\nD\n-\nthree"
    assert [chunk.section for chunk in chunks_of(text)] == ["", "A › B", "A › B › C", "A › D"]


@given(
    st.lists(st.sampled_from(["# Title\n", "\n", "\r\n", "```\n", "word " * 150, "字" * 700, "===\n", "。"]))
)
def test_passages_are_short_and_lose_no_text(parts):
    chunks = chunks_of("".join(parts))
    assert all(0 < len(chunk.text) <= MAX_CHARACTERS for chunk in chunks)
    assert "".join("".join(chunk.text for chunk in chunks).split()) == "".join("".join(parts).split())
