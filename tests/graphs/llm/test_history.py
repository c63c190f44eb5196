from hypothesis import given
from hypothesis import strategies as st
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage, convert_to_openai_messages

from graphs.llm.history import cut_point, with_every_call_answered
from tests.support.model_rules import faults

IDS = st.sampled_from("abcd")
TEXTS = st.sampled_from(["short", "长" * 500, "long " * 300])
MESSAGES = st.lists(
    st.one_of(
        TEXTS.map(HumanMessage),
        TEXTS.map(AIMessage),
        st.sets(IDS, min_size=1).map(
            lambda ids: AIMessage(
                "", tool_calls=[{"name": "look", "args": {}, "id": each} for each in sorted(ids)]
            )
        ),
        st.builds(ToolMessage, TEXTS, tool_call_id=IDS),
    ),
    max_size=25,
)


def refusals(messages):
    return list(
        faults({"model": "any", "messages": convert_to_openai_messages([HumanMessage("hi"), *messages])})
    )


def test_the_rules_refuse_an_unanswered_call():
    assert refusals(
        [AIMessage("", tool_calls=[{"name": "look", "args": {}, "id": "a"}]), HumanMessage("well?")]
    )


@given(MESSAGES)
def test_any_history_is_made_acceptable_with_nobodys_words_lost(messages):
    repaired = with_every_call_answered(messages, "Cut off.")
    assert refusals(repaired) == []
    assert [m for m in repaired if m.type != "tool"] == [m for m in messages if m.type != "tool"]


@given(MESSAGES, st.integers(0, 3000))
def test_a_cut_keeps_something_and_parts_no_call_from_its_result(messages, tokens):
    history = with_every_call_answered([HumanMessage("first"), *messages], "Cut off.")
    recent = history[cut_point(history, tokens) :]
    assert recent
    assert refusals(recent) == []
