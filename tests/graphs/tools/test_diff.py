from hypothesis import given, settings
from hypothesis import strategies as st

from graphs.tools import diff

LINES = st.lists(st.sampled_from(["", *"abcdefgh"]), min_size=1, max_size=12)


@settings(derandomize=True)
@given(LINES, LINES)
def test_the_marked_lines_spell_both_texts(old, new):
    marked = list(diff._marked(old, new))
    assert [line[1:] for line in marked if line[0] != "+"] == old
    assert [line[1:] for line in marked if line[0] != "-"] == new


def test_a_moved_line_is_the_only_one_shown_as_changed():
    shown = diff.unified_diff("\n".join("abcdefghij"), "\n".join("bcdefghija"))
    assert shown.split("\n") == ["-a", " b", " c", " d", "…", " h", " i", " j", "+a"]
