import asyncio

import pytest

from bot.errors import SetupError
from bot.extensions.blocking import make_room_for_blocking_calls
from bot.extensions.tools import load_tools
from tests.support.graphs import call_tool

TOOLS = '''
import threading
from langchain.tools import tool

everyone = threading.Barrier(40)

@tool
def meet() -> str:
    """Blocks until forty calls are under way."""
    everyone.wait(30)
    return "met"

meet.metadata = {"risk": "read"}

@tool
def unmarked() -> str:
    """Says nothing of its risk."""
    return "ran"

def bare(): ...

both = [meet, unmarked]
twin = meet.model_copy()
misspelt = meet.model_copy(update={"metadata": {"risk": "safe"}})
spaced = meet.model_copy(update={"name": "two words"})
dangling = unmarked.model_copy(update={"args_schema": {"properties": {"a": {"$ref": "#/gone"}}}})
listing = unmarked.model_copy(update={"name": "listing", "args_schema": {"type": "array"}})
'''


async def test_blocking_calls_do_not_wait_for_each_other(project):
    make_room_for_blocking_calls()
    [meet] = load_tools(project({"mine.py": TOOLS}), ["mine.py:meet"])
    runs = await asyncio.gather(*(call_tool(meet, {}) for _ in range(40)))
    assert {run.result.text for run in runs} == {"met"}


async def test_a_tool_that_states_no_risk_waits_for_approval(project):
    _, unmarked = load_tools(project({"mine.py": TOOLS}), ["mine:both", "mine.py:meet"])
    run = await call_tool(unmarked, {})
    assert run.result is None
    assert (await run.approve()).result.text == "ran"


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("bare", "Put @tool"),
        ("twin", "two tools are named meet"),
        ("misspelt", "its risk is 'safe'"),
        ("listing", "no model can be given listing: its arguments are of type array"),
        ("spaced", "models refuse the name"),
    ],
)
def test_a_tool_that_cannot_work_stops_the_start(project, name, message):
    with pytest.raises(SetupError, match=message):
        load_tools(project({"mine.py": TOOLS}), ["mine.py:meet", f"mine.py:{name}"])


async def test_a_broken_schema_is_repaired(project):
    [dangling] = load_tools(project({"mine.py": TOOLS}), ["mine.py:dangling"])
    run = await call_tool(dangling, {"a": 1})
    assert [each.args for each in run.context.approvals.calls] == [{"a": 1}]
