"""The host's own LangChain tools."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from langchain_core.tools import BaseTool, BaseToolkit

from bot.extensions.importing import LoadError, import_object, loading
from graphs.llm.schemas import UnusableSchema, repaired, tool_definition
from graphs.llm.tool_search import ORIGIN
from graphs.runtime.arguments import schema_of
from graphs.runtime.traits import RISKS, trait


def load_tools(folder: Path, specs: Iterable[str]) -> list[BaseTool]:
    """Each spec names a tool, a list of tools or a toolkit."""
    tools: dict[str, BaseTool] = {}
    for spec in specs:
        with loading(f"the tool {spec}", folder):
            for tool in _tools_in(import_object(folder, spec)):
                _check(tool)
                _repair_schema(tool)
                tool.metadata = {**(tool.metadata or {}), ORIGIN: "host"}
                if tools.setdefault(tool.name, tool) is not tool:
                    raise LoadError(f"two tools are named {tool.name}. Rename one of them.")
    return list(tools.values())


def _tools_in(found: object) -> list[BaseTool]:
    if isinstance(found, BaseToolkit):
        return found.get_tools()
    tools: list[Any] = list(found) if isinstance(found, list | tuple) else [found]
    for tool in tools:
        if isinstance(tool, type) and issubclass(tool, BaseTool):
            raise LoadError(f"{tool.__name__} is a class. Name an instance of it.")
        if not isinstance(tool, BaseTool):
            kind = type(tool).__name__
            raise LoadError(f"it is a {kind}, not a LangChain tool. Put @tool from langchain.tools above it.")
    return tools


def _check(tool: BaseTool) -> None:
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", tool.name):
        raise LoadError(f"models refuse the name {tool.name!r}. Use up to 64 of a-z, A-Z, 0-9, _ and -.")
    risk, preview, timeout = trait(tool, "risk", "risky"), trait(tool, "preview"), trait(tool, "timeout", 1)
    if not callable(risk) and risk not in RISKS:
        raise LoadError(f"its risk is {risk!r}. Use {', '.join(RISKS)} or a function of the arguments.")
    if preview is not None and not callable(preview):
        raise LoadError("its preview must be a function of the arguments.")
    if not isinstance(timeout, int | float) or not timeout > 0:
        raise LoadError("its timeout must be a number of seconds above 0.")


def _repair_schema(tool: BaseTool) -> None:
    """A schema that cannot be sent would fail every turn, so it stops the start."""
    schema_of(tool)  # raises for an argument with no JSON form
    try:
        if isinstance(tool.args_schema, dict):
            tool.args_schema = repaired(tool.args_schema)
        tool_definition(tool)
    except UnusableSchema as why:
        raise LoadError(f"no model can be given {tool.name}: {why}. Change its args_schema.") from None
