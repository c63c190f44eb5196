import pytest
from langchain_core.messages import AIMessage

from graphs.llm.tokens import clip, count_message_tokens, count_tokens


@pytest.mark.parametrize("text", ["word " * 50, "茶" * 50, "a🙂" * 50, "a\ud800\x00" * 50])
@pytest.mark.parametrize("tokens", [1, 2, 7])
def test_clipped_text_fits_its_count(text, tokens):
    assert count_tokens(clip(text, tokens)) <= tokens
    assert clip(text, tokens).endswith("…")


def test_text_that_fits_is_not_clipped():
    assert clip("green tea!", count_tokens("green tea!")) == "green tea!"


def test_a_tool_calls_arguments_are_counted():
    message = AIMessage("", tool_calls=[{"name": "note", "args": {"text": "茶" * 100}, "id": "1"}])
    assert count_message_tokens([message]) > 100
