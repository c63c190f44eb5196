"""A host's blocking code runs in worker threads. This provides enough, and holds them to the budget."""

import asyncio
from collections.abc import Coroutine, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, cast

from langchain.agents.middleware import AgentMiddleware
from langchain_core.callbacks import BaseCallbackHandler, BaseCallbackManager
from langchain_core.tools import BaseTool
from langgraph.prebuilt.tool_node import ToolCallRequest

from graphs.runtime.budget import Budget, Halt
from graphs.runtime.context import RunContext
from graphs.runtime.gate import Handler, Result

MAX_BLOCKING_CALLS = 512


def make_room_for_blocking_calls() -> None:
    """Call once in the running loop.

    Blocking tools, previews and nodes run in the loop's default pool, as do name look-ups. With asyncio's
    own size, six slow calls on two cores would hold up every other thread. Workers start only when needed.
    """
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(MAX_BLOCKING_CALLS, "blocking"))


class BudgetFromAnyThread(BaseCallbackHandler):
    """For `model.invoke`, LangChain runs an async handler in a loop of its own and ignores its refusal."""

    raise_error = True
    ignore_chain = True
    ignore_agent = True

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._loop = asyncio.get_running_loop()

    def on_chat_model_start(self, *args: Any, **kwargs: Any) -> None:
        if self._on_the_loop() and (notice := self._budget.closing or self._budget.notice()):
            self._budget.reached = self._budget.notice()
            raise Halt(notice)
        self._run(self._budget.on_chat_model_start(*args, **kwargs))

    def on_llm_end(self, *args: Any, **kwargs: Any) -> None:
        self._run(self._budget.on_llm_end(*args, **kwargs))

    def on_llm_error(self, *args: Any, **kwargs: Any) -> None:
        self._run(self._budget.on_llm_error(*args, **kwargs))

    def _run(self, work: Coroutine[Any, Any, None]) -> None:
        future = asyncio.run_coroutine_threadsafe(work, self._loop)
        if not self._on_the_loop():  # an async node that calls `invoke` would wait for itself
            future.result()

    def _on_the_loop(self) -> bool:
        try:
            return asyncio.get_running_loop() is self._loop
        except RuntimeError:
            return False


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
