import pytest

from bot.errors import SetupError
from bot.evals.cases import read_suite

CASE = '[[cases]]\nname = "a"\nask = "你好"\n'


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "it has no cases"),
        ("- name: a\n", "not valid TOML"),
        ('[[case]]\nname = "a"', "Did you mean cases"),
        ('[[cases]]\nname = "a"', r"cases\[1\].ask: this is required"),
        (CASE + 'say = ["x"]', "Did you mean says"),
        (CASE + 'says = "x"', "should be a list"),
        (CASE + 'says = ["(x"]', "not a regular expression"),
        (CASE + 'says = ["x|"]', "matches any text"),
        (CASE + 'says = ["\\b200\\b"]', "single quotation marks"),
        (CASE + 'says = ["x"]\napprovals = ["send_email"]', "deny = true"),
        (CASE + 'files."a/b.txt" = "x"', "no folders"),
        (CASE + 'files.notes.md = "x"', "quotation marks"),
        (CASE + CASE, "2 cases are named a"),
        (CASE + 'links_to = ["x"]', "the label x, which no message"),
        (CASE + '[[workspace.channels]]\nname = "c"\nmembers = ["Al"]', "Al is a member of c, but not among"),
        (CASE + '[[workspace.channels]]\nname = "c"\nmessages = [{by = "Al", text = "x"}]', "Al writes in c"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, text, complaint):
    (tmp_path / "cases.toml").write_text(text)
    with pytest.raises(SetupError, match=complaint):
        read_suite(tmp_path / "cases.toml")


def test_a_file_saved_on_windows_reads_the_same(tmp_path):
    (tmp_path / "plain.toml").write_text(CASE)
    (tmp_path / "windows.toml").write_text(CASE, encoding="utf-8-sig", newline="\r\n")
    assert read_suite(tmp_path / "windows.toml") == read_suite(tmp_path / "plain.toml")


def test_a_missing_file_or_case_is_named(tmp_path):
    with pytest.raises(SetupError, match="There is no file"):
        read_suite(tmp_path / "cases.toml")
    (tmp_path / "cases.toml").write_text(CASE)
    with pytest.raises(SetupError, match=r"no case named b\. There are: a"):
        read_suite(tmp_path / "cases.toml").named(["b"])
