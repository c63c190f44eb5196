import pytest
from langchain_core.messages import HumanMessage
from langchain_core.tools import tool
from langgraph.checkpoint.memory import InMemorySaver
from pydantic import BaseModel

from bot.config.settings import Settings
from bot.errors import SetupError
from graphs.llm.prices import Price, Prices
from graphs.llm.profiles import known_profile
from graphs.llm.structured import ask_structured
from graphs.llm.thoughts import ThoughtFilter
from graphs.runtime.budget import Budget
from tests.support.model import call, error, raw_call, say
from tests.support.threads import Thread


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("<think>a `b</think>\n\nYes <b>", "Yes <b>"),
        ("A<think>b</think> c", "A c"),
        ("<think>never closed", ""),
        ("Use `<think>` and `</think>`.", "Use `<think>` and `</think>`."),
        ("The <think> tag <", "The <think> tag <"),
    ],
)
def test_thoughts_never_show_however_they_are_split(text, shown):
    for size in range(1, len(text) + 1):
        thoughts = ThoughtFilter()
        passed = [thoughts.feed(text[start : start + size]) for start in range(0, len(text), size)]
        assert "".join(passed) + thoughts.finish(complete=True) == shown


async def test_a_thought_with_no_opening_tag_is_removed_and_then_expected(model):
    model.script(say("Hmm.\n", "</think>\nYes."))
    chat = model.chat_model()
    assert (await chat.ainvoke("Well?")).text == "Yes."
    assert "".join([chunk.text async for chunk in chat.astream("Well?")]) == "Yes."


@pytest.mark.parametrize(
    "arguments", ['{"a": "b', '{"a": NaN}', '{"a": 1e999}', '{"a": 1, "a": 2}', "{} x", "[]"]
)
async def test_arguments_are_never_repaired(model, arguments):
    model.queue(raw_call("act", arguments))
    reply = await model.chat_model().ainvoke("Go")
    assert (reply.tool_calls, len(reply.invalid_tool_calls)) == ([], 1)


async def test_a_server_that_ignores_the_cap_is_cut_off(model):
    model.queue("word " * 100)
    reply = await model.chat_model(max_output=20).ainvoke("Go")
    assert (reply.response_metadata["ending"], len(reply.text)) == ("cut_off", 125)


async def test_a_call_that_breaks_off_is_charged_for_what_it_wrote(model):
    model.queue(call("act", what="x" * 3000).cut_off())
    budget = Budget({}, Prices({}))
    with pytest.raises(Exception, match="ended before"):
        await read_all(model.chat_model().astream("Go", {"callbacks": [budget]}))
    assert (budget.usage.tokens_out >= 900, budget.usage.steps) == (True, 0)


@tool
def act(what: str) -> str:
    """Act."""
    return what


async def read_all(chunks):
    return [chunk async for chunk in chunks]


async def test_a_strong_model_is_not_asked_about_json_in_its_answer(model):
    model.queue(text := '{"name": "act", "arguments": {"what": "a"}}')
    assert await Thread(model.chat_model(strong=True), [act], InMemorySaver()).say("Show it") == text


async def test_one_bad_request_does_not_turn_schemas_off(model):
    class Nothing(BaseModel):
        pass

    model.queue(error(400), "{}", "{}")
    chat = model.chat_model()
    for _ in range(2):
        await ask_structured(chat, Nothing, [HumanMessage("Go")])
    assert [bool(request.schema_name) for request in model.requests] == [True, False, True]


@pytest.mark.parametrize(
    ("name", "strong", "window"),
    [
        ("gpt-5.4-mini-2026-03-17", True, 400_000),
        ("openrouter/anthropic/claude-haiku-4.5:beta", True, 200_000),
        ("us.anthropic.claude-haiku-4-5-20251001-v1:0", True, 200_000),
        ("google_genai:gemini-3.5-flash", True, 1_048_576),
        ("anthropic:claude-not-yet", True, None),
        ("gpt-oss:20b", False, None),
        ("mistral:7b", False, None),
    ],
)
def test_a_model_is_known_by_any_spelling(name, strong, window):
    assert (known_profile(name).strong, known_profile(name).window) == (strong, window)


def test_cached_tokens_have_their_own_price():
    prices = Prices({"anthropic:m": Price(input=10, output=0, cached_input=1, cache_write=20)})
    assert prices.cost("m", 1_000_000, 0, 500_000, 250_000) == 2.5 + 0.5 + 5


def test_a_model_needs_its_own_key_and_extra_and_no_other(monkeypatch):
    settings = Settings(model="anthropic:claude", anthropic_api_key="key")
    settings.require_model()
    with pytest.raises(SetupError, match="GOOGLE_API_KEY is not set"):
        settings.require_model("google_genai:gemini")
    monkeypatch.setattr("graphs.llm.names.find_spec", lambda _: None)
    with pytest.raises(SetupError, match=r"pip install .*\[anthropic\]"):
        settings.require_model()
