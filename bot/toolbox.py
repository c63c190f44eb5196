"""The model, the tools and the graphs of one installation. A new tool or graph is one line here."""

import os
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from langchain_core.language_models import BaseChatModel
from langchain_core.tools import BaseTool

from bot.accounts.ports import opening_tool
from bot.config.settings import Settings, reveal
from bot.config.tables import Config
from bot.errors import SetupError
from bot.extensions.blocking import WithinBudget
from bot.extensions.graphs import HostGraph, load_graphs
from bot.extensions.mcp import McpServers
from bot.extensions.questions import ToolQuestions
from bot.extensions.tools import load_tools
from bot.knowledge.search import Knowledge
from bot.models import Models
from bot.observability.tracing import mask_traces
from bot.storage.database import Pool
from graphs.assistant import Graph, build_assistant, guards
from graphs.catalogue import ENGLISH, speaking
from graphs.llm.images import Images
from graphs.llm.moderation import Moderator
from graphs.llm.profiles import profile_of
from graphs.research.graph import research_tools
from graphs.runtime.budget import Budget
from graphs.runtime.delegation import Handoff, handover_tool
from graphs.runtime.secrets import register_secrets
from graphs.runtime.sizes import Sizes
from graphs.runtime.steering import Steering
from graphs.runtime.traits import trait
from graphs.task.graph import task_tool
from graphs.tools.accounts import OPENS, AccountTools, account_tool
from graphs.tools.files import document_tools, file_tools
from graphs.tools.knowledge import knowledge_tools
from graphs.tools.mail import Mailer, mail_tools
from graphs.tools.mail_tokens import MailTokens
from graphs.tools.memory import memory_tools
from graphs.tools.python.monty import Monty
from graphs.tools.python.sandbox import Sandbox
from graphs.tools.python.tool import python_tools
from graphs.tools.routines import routine_tools
from graphs.tools.services import Services, service_tools
from graphs.tools.slack.tools import slack_tools
from graphs.tools.sql.database import Database
from graphs.tools.sql.tools import sql_tools
from graphs.tools.tables import table_tools
from graphs.tools.weather import Weather, weather_tools
from graphs.tools.web import Web, web_tools
from graphs.tools.withdraw import withdraw_tool
from graphs.travel.graph import travel_tool

# The tools that exist only where they are configured, so a policy may name them all the same.
OPTIONAL_TOOLS = (
    *("web_search", "read_page", "get_weather", "research", "travel", "send_email", "http_request"),
    *("sql_schema", "sql_query", "sql_execute", "search_knowledge", "read_source"),
    *("read_slack", "search_slack"),
)


@dataclass(frozen=True)
class Integrations:
    """The services that tools talk to. What is not configured is None."""

    web: Web | None
    weather: Weather
    mailer: Mailer | None
    database: Database | None
    services: Services
    knowledge: Knowledge | None
    mcp: McpServers
    moderator: Moderator | None


class Toolbox:
    """Builds the tools and the assistant, and builds them again when an MCP server's tools change."""

    def __init__(
        self, settings: Settings, config: Config, integrations: Integrations, sandbox: Sandbox
    ) -> None:
        self.integrations = integrations
        self.models = Models(settings, config)
        self.host_graphs: Mapping[str, HostGraph] = load_graphs(Path.cwd(), config.graphs)
        register_secrets(*settings.secrets(), *integrations.services.secrets(), *integrations.mcp.secrets())
        mask_traces()
        self._config = config
        self.host_tools = load_tools(Path.cwd(), config.extensions.tools)
        self._fixed = _unique(
            *python_tools(sandbox),
            *(web_tools(integrations.web) if integrations.web else ()),
            *weather_tools(integrations.weather),
            *file_tools(),
            *(mail_tools(integrations.mailer) if integrations.mailer else ()),
            *(sql_tools(integrations.database) if integrations.database else ()),
            *service_tools(integrations.services),
            *(knowledge_tools(integrations.knowledge.search) if integrations.knowledge else ()),
            *memory_tools(),
            *(account_tool(opening_tool(n), n, s.description) for n, s in integrations.mcp.personal.items()),
            *self.host_tools,
        )
        self._built: _Built | None = None

    @property
    def tools(self) -> Sequence[BaseTool]:
        return self._current().tools

    @property
    def delegates(self) -> set[str]:
        return {tool.name for tool in self.tools if trait(tool, "delegate")}

    @property
    def replaced(self) -> Sequence[str]:
        """The built-in tools whose name a host's or an MCP tool has."""
        return self._current().replaced

    def assistant(self) -> Graph:
        return self._current().assistant

    def fitted_to(self, channel: str, budget: Budget) -> tuple[BaseChatModel | None, Sizes]:
        """The channel's own model if it has one, and the sizes for the model that answers there."""
        own, options = self.models.of_channel(channel), self._config.assistant
        profile, given = (
            profile_of(own or self.models.named(options.model)),
            options.model_dump(exclude_unset=True),
        )
        return own, Sizes.of(
            profile, budget.limits.tokens, given.get("history_tokens"), given.get("result_cap")
        )

    def find(self, graph: str | None, name: str) -> BaseTool | None:
        if graph and graph in self.host_graphs:
            return self.host_graphs[graph].tools.get(name)
        return next((tool for tool in self.tools if tool.name == name), None)

    async def useless_in(self, channel: str) -> set[str]:
        knowledge = self.integrations.knowledge
        return set() if knowledge and await knowledge.has_documents(channel) else {"search_knowledge"}

    def _current(self) -> "_Built":
        if self._built is None or self._built.from_mcp is not self.integrations.mcp.tools:
            with speaking(ENGLISH):  # whoever's turn this happens in
                self._built = _Built(self, self._config, self._fixed)
        return self._built


class _Built:
    def __init__(self, box: Toolbox, config: Config, fixed: Sequence[BaseTool]) -> None:
        self.from_mcp = box.integrations.mcp.tools
        self._model = box.models.named(config.assistant.model)
        self._guards = [*guards(config.assistant), ToolQuestions(), WithinBudget(box.host_tools)]
        model, web, taken = box.models.named, box.integrations.web, {tool.name for tool in fixed}
        plain = [*fixed, *(tool for tool in self.from_mcp if tool.name not in taken)]
        opted_in = [graph for graph in box.host_graphs.values() if graph.options.handoff]
        # These came after hosts could have tools of the same names, so theirs win.
        newer, names = slack_tools(self._model, reading=config.workspace.read), {tool.name for tool in plain}
        newer += [*routine_tools(), *table_tools(), *document_tools()]
        names |= {graph.name for graph in opted_in}
        self.replaced = [tool.name for tool in newer if tool.name in names]
        plain += [tool for tool in newer if tool.name not in names]
        # Only the assistant works in people's own accounts.
        openers, plain = [t for t in plain if trait(t, OPENS)], [t for t in plain if not trait(t, OPENS)]
        self._for_accounts = [AccountTools()] if openers else []
        options = config.research
        research = research_tools(model(options.model), web, plain, self._guards, options) if web else ()
        self.tools = _unique(
            *plain,
            *openers,
            *(handover_tool(graph.name, graph.description) for graph in opted_in),
            *research[:1],
            task_tool(model(config.task.model), [*plain, *research[1:]], self._guards, config.task),
            *(
                [travel_tool(model(config.travel.model), web, box.integrations.weather, config.travel)]
                if web
                else ()
            ),
        )

    @cached_property
    def assistant(self) -> Graph:
        tools, inner = [*self.tools, withdraw_tool], [Images(), *self._for_accounts, *self._guards]
        return build_assistant(self._model, tools, outer=[Handoff(), Steering()], inner=inner)


def _unique(*tools: BaseTool) -> tuple[BaseTool, ...]:
    names = [tool.name for tool in tools]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise SetupError(f"Sayso has a tool named {twice} already. Rename yours.")
    return tools


@asynccontextmanager
async def open_toolbox(
    settings: Settings, config: Config, pool: Pool | None, web: Web | None = None
) -> AsyncIterator[Toolbox]:
    """Without a pool there is no search of documents. `web` takes the place of Tavily."""
    async with AsyncExitStack() as stack:
        try:
            integrations = _integrations(settings, config, pool, web, stack)
            sandbox = await _open_sandbox(config, stack)
        except ValueError as error:  # each names its setting and the fix
            raise SetupError(str(error)) from None
        toolbox = Toolbox(settings, config, integrations, sandbox)
        stack.push_async_callback(toolbox.models.aclose)
        await stack.enter_async_context(integrations.mcp)
        yield toolbox


async def _open_sandbox(config: Config, stack: AsyncExitStack) -> Sandbox:
    if not config.python.interpreter:
        return await stack.enter_async_context(Monty())
    from graphs.tools.python.bubblewrap import Bubblewrap

    return await stack.enter_async_context(Bubblewrap(config.python.interpreter))


def mailer_of(settings: Settings) -> Mailer | None:
    if not (settings.smtp_url and settings.smtp_from):
        return None
    tokens = None
    if settings.smtp_oauth_token_url:
        tokens = MailTokens(
            settings.smtp_oauth_token_url,
            str(settings.smtp_oauth_client_id),
            reveal(settings.smtp_oauth_client_secret),
            settings.smtp_oauth_scope,
            reveal(settings.smtp_oauth_refresh_token),
        )
    return Mailer(settings.smtp_url.get_secret_value(), settings.smtp_from, tokens)


def _integrations(
    settings: Settings, config: Config, pool: Pool | None, web: Web | None, stack: AsyncExitStack
) -> Integrations:
    database = moderator = None
    if settings.tavily_api_key and not web:
        web = Web(settings.tavily_api_key.get_secret_value(), settings.tavily_base_url, config.web)
        stack.push_async_callback(web.aclose)
    if settings.sql_url:
        database = Database(settings.sql_url.get_secret_value(), config.sql)
    if config.moderation.enabled:
        moderator = Moderator(config.moderation, settings.openai_api_key, settings.openai_base_url)
        stack.push_async_callback(moderator.client.close)
    services = Services(config.services, os.environ)
    stack.push_async_callback(services.aclose)
    weather = Weather(config.weather, settings.open_meteo_api_key, web)
    knowledge = Knowledge(pool, settings) if pool else None
    return Integrations(
        web,
        weather,
        mailer_of(settings),
        database,
        services,
        knowledge,
        McpServers(config.mcpServers, os.environ),
        moderator,
    )
