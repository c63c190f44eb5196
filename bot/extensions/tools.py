"""The host's own LangChain tools."""

import asyncio
import re
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, cast

from langchain.agents.middleware import AgentMiddleware
from langchain_core.callbacks import BaseCallbackManager
from langchain_core.tools import BaseTool, BaseToolkit
from langgraph.prebuilt.tool_node import ToolCallRequest

from bot.extensions.importing import LoadError, import_object, loading
from bot.extensions.progress import BudgetFromAnyThread
from graphs.runtime.arguments import schema_of
from graphs.runtime.context import RunContext
from graphs.runtime.gate import Handler, Result
from graphs.runtime.traits import RISKS, trait

MAX_BLOCKING_CALLS = 512


def load_tools(folder: Path, specs: Iterable[str]) -> list[BaseTool]:
    """Each spec names a tool, a list of tools or a toolkit."""
    tools: dict[str, BaseTool] = {}
    for spec in specs:
        with loading(f"the tool {spec}", folder):
            for tool in _tools_in(import_object(folder, spec)):
                _check(tool)
                if tools.setdefault(tool.name, tool) is not tool:
                    raise LoadError(f"two tools are named {tool.name}. Rename one of them.")
    return list(tools.values())


class WithinBudget(AgentMiddleware[Any, RunContext]):
    """Holds these tools to the budget even where they call a model with `invoke`."""

    def __init__(self, tools: Iterable[BaseTool]) -> None:
        self._names = {tool.name for tool in tools}

    async def awrap_tool_call(self, request: ToolCallRequest, handler: Handler) -> Result:
        config, budget = request.runtime.config, cast(RunContext, request.runtime.context).budget
        callbacks = config.get("callbacks")
        watched = isinstance(callbacks, BaseCallbackManager) and budget in callbacks.inheritable_handlers
        if watched and request.tool_call["name"] in self._names:
            # In place, because the tool is run with this very config, which is this call's alone.
            config["callbacks"] = callbacks = cast(BaseCallbackManager, callbacks).copy()
            callbacks.remove_handler(budget)
            callbacks.add_handler(BudgetFromAnyThread(budget))
        return await handler(request)


def make_room_for_blocking_calls() -> None:
    """Call once in the running loop.

    Blocking tools, previews and nodes run in the loop's default pool, as do name look-ups. With asyncio's
    own size, six slow calls on two cores would hold up every other thread. Workers start only when needed.
    """
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(MAX_BLOCKING_CALLS, "blocking"))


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
    schema_of(tool)  # an argument with no JSON form would otherwise fail every turn
