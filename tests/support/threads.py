"""A thread of turns with the real assistant, apart from the bot."""

from dataclasses import replace

from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer

from bot.turns.routing import route
from graphs.assistant import AssistantOptions, build_assistant, guards
from graphs.llm.prices import Prices
from graphs.runtime.budget import Budget, Limits
from graphs.runtime.delegation import Handoff
from graphs.runtime.traits import trait
from tests.support.graphs import make_context


def strict_saver(database_url):
    serde = JsonPlusSerializer(allowed_msgpack_modules=None)
    return AsyncPostgresSaver.from_conn_string(database_url, serde=serde)


class Thread:
    """`say` and `resume` return the answer, or None while the turn waits for approval."""

    def __init__(self, chat, tools, saver, **context):
        options = AssistantOptions()
        assistant = build_assistant(chat, tools, outer=[Handoff()], inner=guards(options))
        self.graph = assistant.copy({"checkpointer": saver})
        self._delegates = {tool.name for tool in tools if trait(tool, "delegate")}
        self.context = make_context(**context)
        self.steps = {}
        self.state = {}

    async def say(self, text, **steps):
        """`research=2` limits that graph to two model calls in this turn."""
        budget = Budget({name: Limits(steps=count) for name, count in steps.items()}, Prices({}))
        chosen = route(text, (), self._delegates)
        self.context = replace(self.context, request=chosen.words, delegate=chosen.delegate, budget=budget)
        self.steps = {}
        return await self._run({"messages": [("user", f"{self.context.asker.name}: {text}")]})

    async def resume(self, closing=None):
        self.context.budget.closing = closing
        return await self._run(None)

    async def decide(self, state):
        self.context.approvals.decide(state)
        return await self.resume()

    async def _run(self, given):
        config = {"configurable": {"thread_id": self.context.thread}, "callbacks": [self.context.budget]}
        async for _, mode, event in self.graph.astream(
            given,
            config,
            context=self.context,
            stream_mode=["custom", "messages"],
            subgraphs=True,
            durability="sync",
        ):
            if mode == "custom":
                self.steps[event.id] = event
        snapshot = await self.graph.aget_state(config)
        self.state = snapshot.values
        return None if snapshot.next else self.state["messages"][-1].text
