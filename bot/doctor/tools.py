"""Checks the tools, MCP servers and hosts' graphs, and shows the policy over them."""

from bot.config.consistency import cautions, require_consistent
from bot.config.settings import Settings
from bot.config.tables import Config
from bot.doctor.findings import Findings, fail, ok, skip, warn
from bot.errors import SetupError
from bot.extensions.graphs import CAVEAT
from bot.reports.policy import open_toolbox_for_inspection, policy_table


async def check_tools(settings: Settings, config: Config | None) -> Findings:
    if config is None:
        yield skip("Not checked until sayso.toml is right.")
        return
    async with open_toolbox_for_inspection(settings, config) as toolbox:
        try:
            require_consistent(config, toolbox)
        except SetupError as error:
            yield fail(str(error))
        for caution in cautions(settings, config, toolbox):
            yield warn(caution)
        for name, server in toolbox.integrations.mcp.states().items():
            if server.connected:
                yield ok(f"The MCP server {name} is connected. Tools: {len(server.tools)}.")
                if server.problem:
                    yield warn(f"The MCP server {name}: {server.problem}")
            else:
                why = server.problem.rstrip(".") or "it has not answered yet"
                yield fail(
                    f"The MCP server {name} is not connected: {why}. "
                    f"Check [mcpServers.{name}]. The bot would start without its tools."
                )
        for name in toolbox.host_graphs:
            yield warn(f"Your graph {name} loads. {CAVEAT}")
        yield ok(f"The policy:\n{policy_table(config, toolbox)}")
