from hypothesis import given
from hypothesis import strategies as st

from graphs.content.passages import MAX_CHARACTERS, best_chunks, chunks_of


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


def test_a_rare_word_outweighs_a_common_one_and_a_page_is_found_by_its_number():
    pages = dict.fromkeys(range(1, 81), "The supplier delivers the goods.")
    pages[58] = "Termination needs 90 days."
    text = "\n\n".join(f"# Page {number}\n\n{words}" for number, words in pages.items())
    assert best_chunks(text, "can the supplier terminate", 1)[0].section == "Page 58"
    assert [best_chunks(text, f"page {number}", 1)[0].section for number in (7, 33)] == ["Page 7", "Page 33"]
