"""Everything that a turn works with, and which of it applies to one request."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from langchain_core.tools import BaseTool
from langgraph.store.base import BaseStore

from bot.approvals.resolver import PolicyResolver
from bot.turns.assistant import ASSISTANT, AssistantRoot
from bot.turns.options import Capacity, ChannelOptions, DailyLimits
from bot.turns.ports import Chat
from bot.turns.roots import Root
from bot.turns.store import Thread
from graphs.llm.prices import Prices
from graphs.runtime.budget import Limits
from graphs.runtime.traits import trait

_PREFIX = re.compile(r"\s*([\w-]+) ?[:：]\s*(?!//)(.*)", re.DOTALL)
_ANYWHERE = ChannelOptions()


class Tools(Protocol):
    @property
    def tools(self) -> Sequence[BaseTool]: ...

    async def useless_in(self, channel: str) -> set[str]:
        """The tools that have nothing to work on there."""


@dataclass(frozen=True)
class Choice:
    root: str
    words: str  # without the prefix that named the root
    sticks: bool  # the thread stays with it


@dataclass(frozen=True)
class Dependencies:
    chat: Chat
    resolver: PolicyResolver
    store: BaseStore
    toolbox: Tools
    assistant: AssistantRoot
    user_roots: Mapping[str, Root]
    help_text: Callable[[frozenset[str]], str]  # given the tools that are withheld
    instructions: str
    channels: Mapping[str, ChannelOptions]
    budgets: Mapping[str, Limits]
    prices: Prices
    daily: DailyLimits
    capacity: Capacity

    def root(self, name: str) -> Root | None:
        return self.assistant if name == ASSISTANT else self.user_roots.get(name)

    def channel(self, thread: Thread) -> ChannelOptions:
        return self.channels.get(thread.channel, _ANYWHERE)

    def delegates(self) -> set[str]:
        return {tool.name for tool in self.toolbox.tools if trait(tool, "delegate")}

    def choose(self, thread: Thread, words: str) -> Choice:
        """By the message's prefix, else the thread's last choice, else the channel's default."""
        if prefix := _PREFIX.match(words):
            named = prefix[1].lower()
            for name in (ASSISTANT, *self.user_roots):
                if name.lower() == named:
                    return Choice(name, prefix[2], sticks=True)
            if named in self.delegates():
                return Choice(ASSISTANT, words, sticks=False)
        usual = thread.graph or self.channel(thread).graph or ASSISTANT
        if usual in self.delegates():
            return Choice(ASSISTANT, words if thread.turns else f"{usual}: {words}", sticks=False)
        return Choice(usual if self.root(usual) else ASSISTANT, words, sticks=False)

    async def withheld(self, thread: Thread, person: str) -> frozenset[str]:
        tools, listed = self.toolbox.tools, self.channel(thread).tools
        withheld = await self.resolver.withheld(tools, person, thread.channel)
        if listed is not None:
            withheld |= {tool.name for tool in tools} - {*listed, self.channel(thread).graph}
        return frozenset(withheld | await self.toolbox.useless_in(thread.channel))
