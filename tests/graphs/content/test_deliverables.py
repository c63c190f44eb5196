import pytest

from graphs.content.deliverables.pdf import as_pdf
from graphs.content.deliverables.word import as_word
from graphs.content.documents import Unreadable
from graphs.content.documents.pdf import read_pdf
from graphs.content.documents.word import read_word

REPORT = """# Größe & <b>cost</b>

**Alpha** wins [1]. Привет, 北京. See [the page](https://example.com/?a=1&b=2) or [this](javascript:x).

| Vendor | Price |
|---|---|
| Alpha | 12 € |

3. Third
   - Inner `code`

> <img src="/etc/passwd"/>
"""


def test_a_word_file_reads_back_with_its_structure():
    text = read_word(content := as_word(REPORT))
    assert text.startswith("# Größe & <b>cost</b>\n\n**Alpha** wins [1]. Привет, 北京.")
    assert "[the page](https://example.com/?a=1&b=2) or [this](javascript:x)." in text
    assert "| Alpha | 12 € |" in text
    assert as_word(REPORT) == content


def test_a_pdf_has_all_the_text_and_takes_none_of_it_for_markup():
    text = " ".join(read_pdf(content := as_pdf(REPORT))[0].split())
    for words in (
        "Größe & <b>cost</b>",
        "Привет, 北京",
        "Alpha 12 €",
        "3. Third",
        '<img src="/etc/passwd"/>',
    ):
        assert words in text
    assert as_pdf(REPORT) == content


def test_letters_that_a_pdf_would_lose_are_refused():
    with pytest.raises(Unreadable, match="Make it a Word file"):
        as_pdf("สวัสดี")
