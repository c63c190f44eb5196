import pytest
from langchain_core.tools import StructuredTool
from langgraph.checkpoint.memory import InMemorySaver

from graphs.llm.tool_search import ORIGIN, THRESHOLD, Offer
from tests.support.graphs import make_context
from tests.support.model import call, calls
from tests.support.threads import Thread


def sample(name, description="Does a thing.", origin="crm"):
    def run(n: int = 0) -> str:
        return f"{name} ran with {n}"

    metadata = {"risk": "read", ORIGIN: origin}
    return StructuredTool.from_function(run, name=name, description=description, metadata=metadata)


MANY = [sample(f"filler_{n}") for n in range(THRESHOLD)]
NAMED = [
    sample("listInvoices", "Shows what customers owe."),
    sample("kucun", "查询仓库的库存数量"),
    sample("otpusk", "Создать заявку на отпуск"),
]


def thread_of(model, tools, **context):
    return Thread(model.chat_model(), tools, InMemorySaver(), **context)


@pytest.mark.parametrize(
    ("query", "best"),
    [("an invoice", "listInvoices"), ("库存", "kucun"), ("ЗАЯВКА", "otpusk"), ("filler_7", "filler_7")],
)
def test_tools_are_found_in_any_script(query, best):
    assert Offer.of([*MANY, *NAMED], make_context()).search(query)[0].name == best


@pytest.mark.parametrize(
    ("tools", "sent"),
    [(MANY, THRESHOLD), ([*MANY, *NAMED], 2), ([sample(f"own_{n}", origin=None) for n in range(130)], 128)],
)
async def test_how_many_tools_are_sent(model, tools, sent):
    model.queue("Hello.")
    assert await thread_of(model, tools).say("hi") == "Hello."
    assert len(model.requests[0].tool_names) == sent


async def test_a_withheld_tool_is_neither_found_nor_called(model):
    by_name = call("call_tool", name="kucun", arguments={})
    model.queue(calls(call("search_tools", query="库存"), by_name), "No.")
    await thread_of(model, [*MANY, *NAMED], withheld=frozenset({"kucun"})).say("stock?")
    found, called = model.requests[1].tool_results
    assert found.startswith("No tool matches. Tools to search, by system: crm (42).")
    assert called.startswith("Error: there is no tool named kucun.")


async def test_arguments_are_read_strictly_and_checked_against_the_real_tool(model):
    given = [{"arguments": '{"n": 1}'}, {"arguments": '{"n": 1'}, {"n": 1}, {"arguments": {"n": "x"}}]
    model.queue(calls(*(call("call_tool", name="kucun", **each) for each in given)), "Ok.")
    await thread_of(model, [*MANY, *NAMED]).say("stock?")
    results = sorted(model.requests[1].tool_results)
    assert [result[:16] for result in results] == [
        *["Error: give only"] * 2,
        "Error: n: Input ",
        "kucun ran with 1",
    ]


async def test_a_hosts_tool_keeps_its_name(model):
    model.queue(call("call_tool_", name="call_tool", arguments={"n": 2}), lambda r: r.tool_results[0])
    assert await thread_of(model, [*MANY, sample("call_tool")]).say("go") == "call_tool ran with 2"
    assert model.requests[0].tool_names == ["search_tools", "call_tool_"]
