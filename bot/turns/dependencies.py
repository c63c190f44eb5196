"""The services and settings that all turns of a process share."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol

from langchain_core.language_models import BaseChatModel
from langchain_core.tools import BaseTool
from langgraph.store.base import BaseStore

from bot.approvals.access import Access, Person
from bot.approvals.lifecycle import Approvals
from bot.turns.options import Capacity, ChannelOptions, DailyLimits
from bot.turns.ports import AccountsOf, Chat, OriginRules
from bot.turns.routing import ASSISTANT
from bot.turns.runners import AssistantRunner, GraphRunner
from bot.turns.store import ClaimedRequest, Thread
from graphs.llm.moderation import Moderator
from graphs.llm.prices import Prices
from graphs.runtime.budget import Budget, Limits
from graphs.runtime.routines import Routines
from graphs.runtime.sizes import Sizes
from graphs.runtime.sources import ThreadSources

if TYPE_CHECKING:
    from bot.observability.otel import Exporter

_ANYWHERE = ChannelOptions()


class Tools(Protocol):
    """The installation's tools, which change as MCP servers come and go."""

    @property
    def tools(self) -> Sequence[BaseTool]: ...

    @property
    def delegates(self) -> set[str]:
        """The names of those that run a graph."""

    def fitted_to(self, channel: str, budget: Budget) -> tuple[BaseChatModel | None, Sizes]:
        """The channel's own model if it has one, and the sizes for the model that answers there."""

    async def useless_in(self, channel: str) -> set[str]:
        """The tools that have nothing to work on there."""


@dataclass(frozen=True)
class Dependencies:
    """Built once, in bot/app.py."""

    chat: Chat
    access: Access
    approvals: Approvals
    store: BaseStore
    toolbox: Tools
    assistant: AssistantRunner
    host_graphs: Mapping[str, GraphRunner]
    help_text: Callable[[frozenset[str]], str]  # given the tools that are withheld
    instructions: str
    channels: Mapping[str, ChannelOptions]
    budgets: Mapping[str, Limits]
    prices: Prices
    daily: DailyLimits
    capacity: Capacity
    moderator: Moderator | None
    origins: Mapping[str, OriginRules] = field(default_factory=dict)
    routines: Callable[[ClaimedRequest, Person, ThreadSources], Routines] | None = None
    accounts: AccountsOf | None = None
    spans: "Exporter | None" = None

    def runner(self, graph: str) -> GraphRunner | None:
        return self.assistant if graph == ASSISTANT else self.host_graphs.get(graph)

    def channel(self, thread: Thread) -> ChannelOptions:
        return self.channels.get(thread.channel, _ANYWHERE)

    async def withheld(self, thread: Thread, person: str) -> frozenset[str]:
        return await self.withheld_in(thread.channel, person)

    async def withheld_in(self, channel: str, person: str) -> frozenset[str]:
        tools, options = self.toolbox.tools, self.channels.get(channel, _ANYWHERE)
        withheld = await self.approvals.resolver.withheld(tools, person, channel)
        if options.tools is not None:
            withheld |= {tool.name for tool in tools} - {*options.tools, options.graph}
        return frozenset(withheld | await self.toolbox.useless_in(channel))
