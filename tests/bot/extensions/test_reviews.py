import asyncio
from contextlib import suppress
from types import SimpleNamespace

import pytest
from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langchain.tools import tool
from langchain_openai import ChatOpenAI
from langgraph.errors import GraphDrained
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import interrupt

from bot.approvals.options import ToolPolicy
from bot.storage.database import rows
from graphs.runtime.arguments import schema_of
from tests.support.model import call, calls


@pytest.fixture(params=["batched", "per_call"])
def shop(request, model):
    """An agent that pays. Its model repeats the tools' results."""
    shop = SimpleNamespace(paid=[], paying=asyncio.Event(), hangs=False, during=lambda: None)

    @tool
    async def pay(amount: int, currency: str = "EUR") -> str:
        """Pay."""
        shop.paid.append(amount)
        shop.paying.set()
        shop.during()
        if shop.hangs:
            await asyncio.Future()
        return f"paid {amount}"

    def agent(review=True):
        chat = ChatOpenAI(model="m", base_url=model.url, api_key=model.api_key)
        middleware = HumanInTheLoopMiddleware({"pay": review}, interrupt_mode=request.param)
        return create_agent(chat, [pay], middleware=[middleware])

    pay.metadata = {"preview": lambda args: f"Pays {args['amount']}"}
    model.script(lambda asked: " | ".join(asked.tool_results) or "hello")
    model.queue(call("pay", amount=5))
    shop.agent = agent
    return shop


async def test_a_call_runs_once_after_approval_and_is_audited(talk_to, shop):
    talk = talk_to(shop.agent())
    assert [await talk.say("pay"), await talk.run()] == [None, None]
    [card] = await talk.cards()
    assert (card.tool, card.args, card.preview) == ("pay", {"amount": 5, "currency": "EUR"}, "Pays 5")
    assert (card.reason, shop.paid) == ("", [])
    assert [await talk.decide("approve"), await talk.run()] == ["paid 5", "paid 5"]
    assert shop.paid == [5]
    assert (await talk.cards())[0].note == "paid 5"
    events = [each["event"] for each in await rows(talk.job.pool, "SELECT event FROM audit ORDER BY id")]
    assert events == ["requested", "vote", "approved", "started", "done"]


async def test_each_call_has_its_own_decision(talk_to, shop, model):
    model._queue.clear()
    model.queue(calls(call("pay", amount=5), call("pay", amount=7)))
    talk = talk_to(shop.agent())
    await talk.say("pay")
    assert await talk.decide("deny", "too early") is None
    answer = await talk.decide("approve")
    assert "too early" in answer
    assert "paid 7" in answer
    assert (shop.paid, await talk.states()) == ([7], ["denied", "done"])


async def test_an_edit_is_previewed_and_is_what_runs(talk_to, shop):
    talk = talk_to(shop.agent())
    await talk.say("pay")
    assert schema_of(talk.graph.tools["pay"])["required"] == ["amount"]
    assert await talk.decide("edit", {"amount": 3, "currency": "EUR"}) is None
    assert (await talk.cards())[0].preview == "Pays 3"
    assert "paid 3" in await talk.decide("approve")
    assert shop.paid == [3]


async def test_an_edit_that_the_graph_does_not_allow_runs_nothing(talk_to, shop):
    talk = talk_to(shop.agent({"allowed_decisions": ["approve", "reject"]}))
    await talk.say("pay")
    assert "does not accept changed arguments" in await talk.decide("edit", {"amount": 3})
    assert shop.paid == []


async def test_a_denial_holds_where_the_graph_takes_only_approvals(talk_to, shop):
    talk = talk_to(shop.agent({"allowed_decisions": ["approve"]}))
    await talk.say("pay")
    assert await talk.decide("deny") == "I stopped there. The request was denied."
    assert (await talk.say("hi"), shop.paid) == ("hello", [])


async def test_a_denial_holds_when_the_graph_stops_asking(talk_to, shop):
    asks = [True]
    talk = talk_to(shop.agent({"allowed_decisions": ["approve", "reject"], "when": lambda _: asks[0]}))
    await talk.say("pay")
    asks[0] = False
    assert "about to run pay without approval" in await talk.decide("deny")
    assert (await talk.say("hi"), shop.paid) == ("hello", [])


async def test_that_denial_holds_through_a_handover(talk_to, shop):
    asks = [True]

    def when(_):
        if not asks[0]:
            talk.control.request_drain()
        return asks[0]

    talk = talk_to(shop.agent({"allowed_decisions": ["approve", "reject"], "when": when}))
    await talk.say("pay")
    asks[0] = False
    with suppress(GraphDrained):  # unless the graph asks inside the tool's own step
        await talk.decide("deny")
    assert "about to run pay without approval" in await talk.run()
    assert shop.paid == []


async def test_nothing_runs_for_a_requester_who_may_no_longer_ask(talk_to, shop):
    talk = talk_to(shop.agent())
    await talk.say("pay")
    talk.resolver.policy._tools["pay"] = ToolPolicy(users=["U2"])
    await talk.decide("approve")
    assert (shop.paid, await talk.states()) == ([], ["forbidden"])


async def test_a_tool_that_only_takes_a_response_is_a_question(talk_to, shop):
    talk = talk_to(shop.agent({"allowed_decisions": ["respond"]}))
    assert await talk.say("pay") == "**amount**\n5"
    assert (await talk.say("in cash"), shop.paid) == ("in cash", [])


@pytest.mark.parametrize(
    ("approval", "paid", "state"), [("never", [5], "done"), ("forbidden", [], "forbidden")]
)
async def test_the_policy_can_decide_alone(talk_to, shop, approval, paid, state):
    talk = talk_to(shop.agent(), policy={"pay": {"approval": approval}})
    assert await talk.say("pay")
    assert (shop.paid, await talk.states()) == (paid, [state])


@pytest.mark.parametrize("closing", [None, "Stopped."])
async def test_a_call_that_was_cut_off_is_not_run_again(talk_to, shop, closing):
    shop.hangs = True
    talk = talk_to(shop.agent())
    await talk.say("pay")
    await talk.cut_off(talk.decide("approve"), shop.paying)
    assert "may or may not have taken effect" in await talk.run(closing=closing)
    assert (await talk.say("hi"), shop.paid, await talk.states()) == ("hello", [5], ["unknown"])


@pytest.mark.parametrize("closing", [None, "Stopped."])
async def test_being_cut_off_after_the_call_keeps_its_result(talk_to, shop, model, closing):
    answering, release = asyncio.Event(), asyncio.Event()

    async def hang(request):
        answering.set()
        await release.wait()
        return "late"

    talk = talk_to(shop.agent())
    await talk.say("pay")
    model.queue(hang)
    await talk.cut_off(talk.decide("approve"), answering)
    release.set()
    assert await talk.run(closing=closing) == (closing or "paid 5")
    assert (shop.paid, await talk.states()) == ([5], ["done"])


async def test_a_shutdown_lets_an_approved_call_finish(talk_to, shop):
    talk = talk_to(shop.agent())
    shop.during = lambda: talk.control.request_drain()
    await talk.say("pay")
    assert await talk.decide("approve") == "paid 5"


async def test_a_withdrawn_call_leaves_a_history_that_the_model_accepts(talk_to, shop):
    talk = talk_to(shop.agent())
    await talk.say("pay")
    assert await talk.run(closing="Withdrawn.") == "Withdrawn."
    assert (await talk.say("hi"), shop.paid, await talk.states()) == ("hello", [], ["withdrawn"])


async def test_an_agent_inside_a_graph_is_reviewed_too(talk_to, shop):
    talk = talk_to(StateGraph(MessagesState).add_node("inner", shop.agent()).add_edge(START, "inner"))
    assert await talk.say("pay") is None
    assert await talk.decide("approve") == "paid 5"
    assert [(card.preview, card.note) for card in await talk.cards()] == [("Pays 5", "paid 5")]


def one_node(node):
    return StateGraph(MessagesState).add_node("act", node).add_edge(START, "act")


async def test_plain_interrupts_can_be_approvals(talk_to):
    graph = one_node(lambda _: {"messages": [("ai", f"{interrupt('Build?')} {interrupt({'to': 'prod'})}")]})
    talk = talk_to(graph, interrupts="approvals", deny="no")
    assert [await talk.say("go"), await talk.decide("approve")] == [None, None]
    assert await talk.decide("deny") == "True no"
    assert [(card.tool, card.args, card.state) for card in await talk.cards()] == [
        ("mine", {"question": "Build?"}, "done"),
        ("mine", {"to": "prod"}, "denied"),
    ]


async def test_a_breakpoint_is_an_approval(talk_to):
    talk = talk_to(one_node(lambda _: {"messages": [("ai", "acted")]}).compile(interrupt_before=["act"]))
    assert [await talk.say("go"), await talk.run()] == [None, None]
    assert (await talk.decide("deny")).startswith("I stopped there.")
    assert [await talk.say("go"), await talk.decide("approve")] == [None, "acted"]
    assert await talk.states() == ["denied", "done"]
