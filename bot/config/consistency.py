"""Whether the names in sayso.toml mean anything in this installation."""

import os
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from urllib.parse import urlsplit

from bot.approvals.conditions import alternatives
from bot.approvals.policy import Policy, ToolPolicy
from bot.clients.options import client_problems
from bot.config.files import near_misses, refuse
from bot.config.settings import ENV_FILE, VARIABLES, Settings
from bot.config.tables import CONFIG_FILE, Config
from bot.extensions.graphs import BUILT_IN
from bot.extensions.mcp.options import tool_name
from bot.models import models_in_use
from bot.observability.tracing import why_no_spans
from bot.routines.tools import barred
from bot.toolbox import OPTIONAL_TOOLS, Toolbox
from graphs.llm.prices import Prices
from graphs.runtime.arguments import schema_of


def require_consistent(config: Config, toolbox: Toolbox) -> None:
    if problems := list(_problems(config, toolbox)):
        raise refuse(str(CONFIG_FILE), problems)


def cautions(settings: Settings, config: Config, toolbox: Toolbox) -> Iterator[str]:
    """What does not stop the start, but should be said."""
    yield from near_misses(ENV_FILE, VARIABLES)
    yield from filter(None, [why_no_spans()])
    for name in models_in_use(settings, config):
        if Prices(config.prices).cost(name, 1, 1) is None:
            yield (
                f"The price of {name} is unknown, so dollar limits cannot be enforced; the other "
                f'limits hold. State input and output, in dollars a million tokens, under [prices."{name}"].'
            )
    if _may_have_unseen_tools(toolbox):
        yield from _unknown_tools(config, toolbox)
    yield from _incomplete_rules(config)
    for name in toolbox.replaced:
        yield f"Your tool {name} takes the place of the built-in one. To have both, rename yours."


def _problems(config: Config, toolbox: Toolbox) -> Iterator[str]:
    graphs = [*BUILT_IN, *toolbox.host_graphs]
    for name in config.budgets:
        yield from _unknown(f"[budgets.{name}]", "graph", name, graphs)
    for channel, options in config.channels.items():
        if options.graph:
            yield from _unknown(f"[channels.{channel}]", "graph", options.graph, graphs)
    if not _may_have_unseen_tools(toolbox):
        yield from _unknown_tools(config, toolbox)
    yield from _routine_problems(config, toolbox)
    yield from client_problems(config.clients, config.tools)
    policy = Policy(config.approvals, config.tools)
    for name in config.tools:
        alike = [tool for graph in (None, *toolbox.host_graphs) if (tool := toolbox.find(graph, name))]
        schemas = [schema_of(tool).get("properties", {}) for tool in alike]
        where, arguments = f"a rule of [tools.{name}]", set().union(*schemas)
        for argument in sorted(policy.arguments(name)) if arguments else ():
            yield from _unknown(where, "argument", argument, arguments)
        for rule in config.tools[name].rules:
            for argument, condition in rule.when.items():
                choices = [_choices(schema[argument]) for schema in schemas if argument in schema]
                for value in [*(condition.is_ or ()), *(condition.is_not or ())]:
                    if choices and all(choices) and isinstance(value, str):
                        yield from _unknown(where, argument, value.casefold(), set().union(*choices))


def _routine_problems(config: Config, toolbox: Toolbox) -> Iterator[str]:
    for tool in sorted(barred(toolbox.tools).intersection(Policy(config.approvals, config.tools).versions())):
        yield f"[tools.{tool}]: each routine and memory needs an approval of its own. Remove standing."
    for name, routine in config.routines.items():
        if routine.token_env and not os.environ.get(routine.token_env, "").strip():
            yield f"[routines.{name}]: the variable that token_env names is not set. Put it in .env."
        for tool in sorted(barred(toolbox.tools).intersection(routine.tools or ())):
            yield f"[routines.{name}]: a run cannot make routines or memories. Remove {tool} from its tools."


def _choices(schema: object) -> set[str]:
    """The only texts that an argument can be, where its schema lists them."""
    listed = schema.get("enum") or [schema.get("const")] if isinstance(schema, dict) else ()
    return {choice.casefold() for choice in listed if isinstance(choice, str)}


def _incomplete_rules(config: Config) -> Iterator[str]:
    """Rules that are well formed, but miss calls that they seem meant for."""
    for number, rule in enumerate(config.tools.get("send_email", ToolPolicy()).rules, 1):
        read = {keys[0] for path in rule.when for keys in alternatives(path)}
        if "to" in read and "cc" not in read:
            yield (
                f"rule {number} of [tools.send_email] reads to but not cc, so a copy may go to anyone. "
                'Write when."to|cc".'
            )
    bases = [service.base_url for service in config.services.values()]
    prefixes = tuple(f"{start}/" for base in bases for start in (base, urlsplit(base).path) if start)
    for number, rule in enumerate(config.tools.get("http_request", ToolPolicy()).rules, 1):
        tests = rule.when.get("path")
        for path in [*(tests.matches or ()), *(tests.is_ or ())] if tests else ():
            if str(path).startswith(prefixes):
                yield (
                    f"rule {number} of [tools.http_request] has the path {path}, which repeats a service's "
                    "base_url and so misses its calls. Write only what comes after base_url."
                )


def _may_have_unseen_tools(toolbox: Toolbox) -> bool:
    """A server that is down, or a host's graph, may ask for tools that cannot be seen from here."""
    servers = toolbox.integrations.mcp.states().values()
    return bool(toolbox.host_graphs) or not all(server.connected for server in servers)


def _unknown_tools(config: Config, toolbox: Toolbox) -> Iterator[str]:
    known = {*OPTIONAL_TOOLS, *(tool.name for tool in toolbox.tools)}
    for name, graph in toolbox.host_graphs.items():
        known |= {name, *graph.tools}
    # What a personal server offers is known only to those who have signed in.
    personal = tuple(tool_name(server, "") for server in toolbox.integrations.mcp.personal)
    named = [*config.tools, *(name for routine in config.routines.values() for name in routine.tools or ())]
    known |= {name for name in named if name.startswith(personal)}
    of_clients = {tool for client in config.clients.values() for tool in client.tools}
    for name in config.tools:
        yield from _unknown(f"[tools.{name}]", "tool", name, known | of_clients)
    for channel, options in config.channels.items():
        for name in options.tools or ():
            yield from _unknown(f"[channels.{channel}]", "tool", name, known)
    for routine, its in config.routines.items():
        for name in its.tools or ():
            yield from _unknown(f"[routines.{routine}]", "tool", name, known)


def _unknown(where: str, kind: str, name: str, known: Collection[str]) -> Iterator[str]:
    if name not in known:
        yield f"{where}: there is no {kind} named {name}. {did_you_mean(name, known)}"


def did_you_mean(name: str, known: Collection[str]) -> str:
    nearest = get_close_matches(name, known, n=1)
    return f"Did you mean {nearest[0]}?" if nearest else f"There are: {', '.join(sorted(known))}."
