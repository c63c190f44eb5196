"""A graph without messages: one key in and one key out. It comes from a factory, and uses no model."""

import re
from collections import Counter
from typing import TypedDict

from langgraph.graph import START, StateGraph
from langgraph.graph.state import CompiledStateGraph


class Input(TypedDict):
    """Its only key gets the person's message."""

    text: str


class Output(TypedDict):
    """Its only key is posted as the answer."""

    report: str


class State(Input, Output):
    """Adds what the nodes pass between them."""

    words: list[str]


def split_words(state: State) -> dict[str, list[str]]:
    return {"words": re.findall(r"\w+(?:['’]\w+)*", state["text"].lower())}


def write_report(state: State) -> dict[str, str]:
    commonest = ", ".join(f"{word} ({times})" for word, times in Counter(state["words"]).most_common(3))
    return {"report": f"Words: {len(state['words'])}. Most used: {commonest or 'none'}."}


def make_graph() -> CompiledStateGraph[State, None, Input, Output]:
    builder = StateGraph(State, input_schema=Input, output_schema=Output)
    builder.add_sequence([split_words, write_report])
    builder.add_edge(START, "split_words")
    return builder.compile()
