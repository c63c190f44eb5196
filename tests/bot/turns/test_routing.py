import pytest

from bot.turns.routing import Route, route


@pytest.mark.parametrize(
    ("words", "usual", "first", "expected"),
    [
        ("hi", None, True, Route("assistant", "hi")),
        ("Research： tea", None, True, Route("assistant", "tea", "research")),
        ("research: tea", "My-Triage", False, Route("assistant", "tea", "research")),
        ("research:", None, True, Route("assistant", "research:")),
        ("my-triage: a\nb", None, True, Route("My-Triage", "a\nb", sticks=True)),
        ("assistant: hi", "My-Triage", False, Route("assistant", "hi", sticks=True)),
        ("assistant: research: tea", None, True, Route("assistant", "tea", "research", sticks=True)),
        ("note: hi", "My-Triage", False, Route("My-Triage", "note: hi")),
        ("research://host", None, True, Route("assistant", "research://host")),
        ("tea", "research", True, Route("assistant", "tea", "research")),
        ("tea", "research", False, Route("assistant", "tea")),
        ("hi", "uninstalled", True, Route("assistant", "hi")),
    ],
)
def test_the_prefix_decides_and_then_the_usual_graph(words, usual, first, expected):
    assert route(words, ["My-Triage"], ["research"], usual, first=first) == expected
