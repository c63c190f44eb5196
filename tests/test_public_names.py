"""`sayso` and `sayso.testing`, used as docs/extending.md shows."""

import inspect
from pathlib import Path

import pytest

import sayso
from sayso import testing
from sayso.testing import call, trial

pytestmark = pytest.mark.process

TOOL = '''
from langchain.tools import tool
from sayso import current_request

@tool
def refund(amount: int) -> str:
    """Refund an order."""
    request = current_request()
    return f"Refunded {amount} for {request.person_id} in {request.channel_id}, {request.is_routine}."

refund.metadata = {"preview": lambda args: f"On behalf of {current_request().person_id}"}
'''
GRAPH = """
from langgraph.graph import MessagesState, StateGraph
from sayso import current_request

graph = StateGraph(MessagesState)
graph.add_node("who", lambda state: {"messages": [("ai", f"You are {current_request().person_id}.")]})
graph.set_entry_point("who")
"""
POLICY = """
[extensions]
tools = ["refund_tool.py:refund"]

[tools.refund]
approvers = ["S0FINANCE"]

[[tools.refund.rules]]
when.amount.over = 1000
approval = "forbidden"
"""


async def test_a_tool_and_a_graph_are_tried_against_the_policy(tmp_path, monkeypatch):
    (tmp_path / "refund_tool.py").write_text(TOOL)
    (tmp_path / "who_graph.py").write_text(GRAPH)
    (tmp_path / "langgraph.json").write_text('{"graphs": {"who": "./who_graph.py:graph"}}')
    (tmp_path / "sayso.toml").write_text(POLICY)
    monkeypatch.setenv("SMTP_URL", "not used, or it would be refused")
    async with trial(tmp_path, asker="U0SAM", groups={"S0FINANCE": ["U0LEE"]}) as thread:
        thread.ask("refund 40", call("refund", amount=40), "Done.")
        assert "On behalf of U0SAM" in await thread.card()
        assert await thread.approve() is not None
        assert await thread.approve(by="U0LEE") is None
        assert await thread.answer() == "Done."
        assert thread.results == ["Refunded 40 for U0SAM in C0TRIAL, False."]

        thread.ask("refund 5000", call("refund", amount=5000), "I cannot.")
        with pytest.raises(AssertionError, match="No card waits"):
            await thread.card()
        assert "not allowed" in thread.results[0]

        thread.ask("who: am I")
        assert await thread.answer() == "You are U0SAM."
    with pytest.raises(LookupError):
        sayso.current_request()


def test_every_public_name_is_documented():
    manual = (Path(__file__).parents[1] / "docs/extending.md").read_text()
    methods = [name for name in vars(testing.Trial) if not name.startswith("_")]
    fields = [*inspect.signature(sayso.Request).parameters, *inspect.signature(trial).parameters]
    assert [
        name for name in (*sayso.__all__, *testing.__all__, *methods, *fields) if name not in manual
    ] == []
