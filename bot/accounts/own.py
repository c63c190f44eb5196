"""One person's accounts, for one run: the Accounts of graphs/runtime/accounts.py."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from functools import partial
from typing import TYPE_CHECKING, Any

from langchain_core.messages import ToolMessage
from langchain_core.tools import BaseTool, ToolException

from bot.accounts import store
from bot.accounts.ports import NotSignedIn, opening_tool
from bot.approvals.access import Person
from bot.turns.dependencies import Dependencies
from bot.turns.ports import Assignment
from bot.turns.store import ClaimedRequest
from graphs.catalogue import tr
from graphs.runtime.accounts import ACCOUNT, SignInState, account_source
from graphs.runtime.context import current_context
from graphs.runtime.sources import ThreadSource
from graphs.runtime.traits import Arguments, Preview, usual_risk

if TYPE_CHECKING:
    from bot.accounts.servers import PersonalServers

AskInPrivate = Callable[[ClaimedRequest, str, str], Awaitable[None]]  # given a server and a request


@dataclass(frozen=True)
class PeoplesAccounts:
    """The AccountsOf of bot/turns/ports.py."""

    servers: "PersonalServers"
    deps: Dependencies
    ask_in_private: AskInPrivate
    sign_in_lasts: timedelta

    async def for_run(
        self, claim: ClaimedRequest, asker: Person, withheld: frozenset[str], assignment: Assignment | None
    ) -> "OwnAccounts":
        accounts = OwnAccounts(self, claim, asker, withheld, assignment)
        if claim.thread.direct:
            await accounts.load()
        return accounts

    async def tool_names(self, person: str) -> set[str]:
        async def unused(*_: object) -> ToolMessage:
            raise NotImplementedError

        return {t.name for each in await self.listed(person) for t in self.servers.tools(each, unused)}

    async def listed(self, person: str) -> list[store.Connection]:
        """The person's connections whose tools are known, and whose server the host still has."""
        urls = {name: server.url for name, server in self.servers.servers.items()}
        found = await store.connections_of(self.servers.pool, person)
        return [each for each in found if each.tools is not None and urls.get(each.server) == each.url]


@dataclass
class OwnAccounts:
    """Every call goes out under the requester's token, whoever has approved it."""

    people: PeoplesAccounts
    claim: ClaimedRequest
    asker: Person
    withheld: frozenset[str]
    assignment: Assignment | None
    _tools: dict[str, list[BaseTool]] = field(default_factory=dict)

    @property
    def tools(self) -> Sequence[BaseTool]:
        return [tool for tools in self._tools.values() for tool in tools]

    def has_tools_of(self, server: str) -> bool:
        return server in self._tools

    async def load(self) -> None:
        for connection in await self.people.listed(self.asker.id):
            if opening_tool(server := connection.server) not in self.withheld:
                traits = {
                    ACCOUNT: account_source(server, self.asker.id),
                    "preview": partial(self._preview, server),
                }
                tools = self.people.servers.tools(connection, partial(self._call, connection), **traits)
                self._tools[server] = await self._usable(tools)

    async def connect(self, server: str) -> SignInState:
        try:
            await self.people.servers.list_tools(server, self.asker.id)
        except NotSignedIn:
            request, lasts = self.claim.request.id, self.people.sign_in_lasts
            return await store.open_sign_in(self.claim.job, request, self.asker.id, server, lasts)
        await self.load()
        return "connected"

    async def ask_in_private(self, server: str, request: str) -> None:
        await self.people.ask_in_private(self.claim, server, request)

    async def _usable(self, tools: list[BaseTool]) -> list[BaseTool]:
        deps = self.people.deps
        unusable = await deps.approvals.resolver.withheld(tools, self.asker.id, self.claim.thread.channel)
        unusable |= {tool.name for tool in deps.toolbox.tools}  # a name that is taken
        if self.assignment:  # a routine has those that read, and those that it names
            unusable |= {tool.name for tool in tools if usual_risk(tool) != "read"} - self.assignment.tools
        return [tool for tool in tools if tool.name not in unusable]

    async def _preview(self, server: str, _: Arguments) -> Preview:
        """Nobody is asked to approve a call that could only fail."""
        try:
            await self.people.servers.require_token(server, self.asker.id)
        except NotSignedIn:
            raise await self._signed_out(server) from None
        text = tr("account.runs_as", name=self.asker.name, server=server)
        return Preview(text, Preview.of(account_source(server, self.asker.id)).fingerprint)

    async def _call(self, connection: store.Connection, tool: str, arguments: dict[str, Any]) -> ToolMessage:
        server = connection.server
        await current_context().sources.add(ThreadSource(account_source(server, self.asker.id), server, True))
        try:
            return await self.people.servers.call(connection, tool, arguments)
        except NotSignedIn:
            raise await self._signed_out(server) from None

    async def _signed_out(self, server: str) -> ToolException:
        await store.forget_tools(self.people.servers.pool, self.asker.id, server)
        self._tools.pop(server, None)
        return ToolException(f"the asker must sign in again, so nothing ran. Call {opening_tool(server)}.")
