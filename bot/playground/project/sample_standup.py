"""A StateGraph that stops with a question. It is named as a builder, and uses no model."""

from langchain.messages import AIMessage
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.types import interrupt


class State(MessagesState):
    """The messages, and the person's answer to the question."""

    blockers: str


def ask_about_blockers(state: State) -> dict[str, str]:
    return {"blockers": interrupt("Is anything in your way?")}


def write_note(state: State) -> dict[str, list[AIMessage]]:
    note = f"**Stand-up**\n- Done: {state['messages'][-1].text}\n- In the way: {state['blockers']}"
    return {"messages": [AIMessage(note)]}


builder = StateGraph(State)
builder.add_node(ask_about_blockers)
builder.add_node(write_note)
builder.add_edge(START, "ask_about_blockers")
builder.add_edge("ask_about_blockers", "write_note")
builder.add_edge("write_note", END)
