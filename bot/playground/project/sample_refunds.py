"""An agent with LangChain's human-in-the-loop middleware. Its orders are samples, and no money moves."""

import os

from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langchain.tools import tool
from langgraph.checkpoint.memory import InMemorySaver

MODEL = os.environ.get("SAYSO_MODEL") or "gpt-5.4-mini"
ORDERS = {"1001": ("desk lamp", 42.0), "1002": ("office chair", 180.0)}


@tool
def look_up_order(order: str) -> str:
    """What a sample order was for, and its price."""
    if order not in ORDERS:
        return f"There is no order {order}. The samples are {' and '.join(ORDERS)}."
    item, price = ORDERS[order]
    return f"Order {order}: one {item}, ${price:.2f}."


@tool
def refund_order(order: str, amount: float) -> str:
    """Refund some or all of a sample order, in dollars."""
    if order not in ORDERS or not 0 < amount <= ORDERS[order][1]:
        return f"Nothing was refunded: order {order} does not cover ${amount:.2f}."
    return f"Refunded ${amount:.2f} on sample order {order}."


agent = create_agent(
    MODEL if MODEL.startswith(("anthropic:", "google_genai:")) else f"openai:{MODEL}",
    tools=[look_up_order, refund_order],
    system_prompt="You handle refunds for a sample shop. Look the order up, refund it and report.",
    middleware=[HumanInTheLoopMiddleware(interrupt_on={"refund_order": True})],
    checkpointer=InMemorySaver(),
)
