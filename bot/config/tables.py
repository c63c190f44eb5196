"""All of sayso.toml. docs/configuration.md is the reference."""

from pathlib import Path

from bot.approvals.options import AccessOptions, ApprovalOptions, ToolPolicy
from bot.clients.options import ClientName, ClientOptions
from bot.config.files import read_config
from bot.extensions.graphs import GraphOptions
from bot.extensions.mcp.options import McpServer
from bot.routines.options import HostRoutine, RoutineName
from bot.slack.options import WorkspaceOptions
from bot.turns.options import Capacity, ChannelOptions, Conversation, DailyLimits, Retention
from graphs.assistant import AssistantOptions
from graphs.llm.moderation import ModerationOptions
from graphs.llm.prices import Price
from graphs.options import Options
from graphs.research.depths import ResearchOptions
from graphs.runtime.budget import Limits
from graphs.task.graph import TaskOptions
from graphs.tools.python.sandbox import PythonOptions
from graphs.tools.services import Service
from graphs.tools.sql.database import SqlOptions
from graphs.tools.weather import WeatherOptions
from graphs.tools.web import WebOptions
from graphs.travel.graph import TravelOptions

CONFIG_FILE = Path("sayso.toml")


class Extensions(Options):
    """The host's own tools, by where to import them from."""

    tools: tuple[str, ...] = ()


class Config(Options):
    """One field for each table of sayso.toml."""

    assistant: AssistantOptions = AssistantOptions()
    research: ResearchOptions = ResearchOptions()
    task: TaskOptions = TaskOptions()
    travel: TravelOptions = TravelOptions()
    moderation: ModerationOptions = ModerationOptions()
    channels: dict[Conversation, ChannelOptions] = {}

    budgets: dict[str, Limits] = {}
    daily: DailyLimits = DailyLimits()
    prices: dict[str, Price] = {}

    approvals: ApprovalOptions = ApprovalOptions()
    access: AccessOptions = AccessOptions()
    tools: dict[str, ToolPolicy] = {}
    clients: dict[ClientName, ClientOptions] = {}

    workspace: WorkspaceOptions = WorkspaceOptions()
    python: PythonOptions = PythonOptions()
    web: WebOptions = WebOptions()
    weather: WeatherOptions = WeatherOptions()
    sql: SqlOptions = SqlOptions()
    services: dict[str, Service] = {}

    graphs: dict[str, GraphOptions] = {}
    extensions: Extensions = Extensions()
    mcpServers: dict[str, McpServer] = {}  # noqa: N815 - the name that other programs use

    routines: dict[RoutineName, HostRoutine] = {}

    limits: Capacity = Capacity()
    retention: Retention = Retention()


def load_config() -> Config:
    return read_config(CONFIG_FILE, Config)
