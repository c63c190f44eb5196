"""Follows a host's graph while it runs: progress lines, streamed text, tool results and model calls."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import AIMessageChunk, ToolMessage

from graphs.runtime.budget import Budget, Halt
from graphs.runtime.context import Output
from graphs.runtime.events import Status, Step

STREAM_MODES = ["messages", "custom", "values", "tasks"]


class Watcher:
    """Shows a graph's stream in the reply, and collects its tools' results."""

    def __init__(self, reply: Output, *, streams: bool) -> None:
        self.results: dict[str | None, ToolMessage] = {}
        self._reply = reply
        self._streams = streams

    def __call__(self, part: Any) -> None:
        if part["type"] == "tasks":
            self._node(part["data"])
        elif part["type"] == "messages":
            message = part["data"][0]
            if isinstance(message, ToolMessage):
                self.results[message.tool_call_id] = message
            elif isinstance(message, AIMessageChunk) and message.text and self._streams and not part["ns"]:
                self._reply.write(message.id or "", message.text)

    def _node(self, task: dict[str, Any]) -> None:
        name = task["name"]
        if name.startswith("__") or name.rpartition(".")[2].startswith(("before_", "after_")):
            return  # LangGraph's own nodes, and middleware hooks
        status: Status = "in_progress" if "result" not in task else "error" if task["error"] else "complete"
        title = name.replace("_", " ").strip()
        self._reply.step(Step(task["id"], title[:1].upper() + title[1:], status))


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
