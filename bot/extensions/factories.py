"""Gets a runnable graph from whatever langgraph.json points at."""

import asyncio
import inspect
from collections.abc import AsyncIterator, Callable
from contextlib import (
    AbstractAsyncContextManager,
    AbstractContextManager,
    AsyncExitStack,
    asynccontextmanager,
)
from typing import Any, cast

from langchain_core.runnables import RunnableConfig
from langgraph.graph import StateGraph
from langgraph.pregel import Pregel
from langgraph.store.base import BaseStore

from bot.extensions.importing import LoadError
from graphs.assistant import Graph


@asynccontextmanager
async def build_graph(source: Any, config: RunnableConfig, store: BaseStore) -> AsyncIterator[Graph]:
    """A factory may be plain, async or a context manager, which stays open for the run."""
    async with AsyncExitStack() as stack:
        if is_factory(source):
            source = await asyncio.to_thread(source, **_arguments(source, config, store))
            if inspect.isawaitable(source):
                source = await source
            if isinstance(source, AbstractAsyncContextManager):
                source = await stack.enter_async_context(source)
            elif isinstance(source, AbstractContextManager):
                source = stack.enter_context(source)
        yield as_compiled(source)


def is_factory(source: object) -> bool:
    return callable(source) and not isinstance(source, Pregel | StateGraph)


def as_compiled(source: object) -> Graph:
    if isinstance(source, StateGraph):
        return source.compile()
    if not isinstance(source, Pregel):
        kind = type(source).__name__
        raise LoadError(
            f"it gives a {kind}. Name a compiled graph, a StateGraph or a function that returns one."
        )
    return cast(Graph, source)


def _arguments(factory: Callable[..., Any], config: RunnableConfig, store: BaseStore) -> dict[str, Any]:
    arguments: dict[str, Any] = {}
    for name, parameter in inspect.signature(factory).parameters.items():
        annotation = str(parameter.annotation)
        required = parameter.default is parameter.empty and "VAR" not in parameter.kind.name
        if "Runtime" in annotation or name == "runtime":
            # The SDK offers its ServerRuntime as a type only.
            from langgraph_sdk.runtime import _ExecutionRuntime

            arguments[name] = _ExecutionRuntime(
                access_context="threads.create_run", store=store, context=None
            )
        elif "RunnableConfig" in annotation or name == "config" or (required and not arguments):
            arguments[name] = config
        elif required:
            raise LoadError(f"its factory asks for {name}. A factory can take a config and a runtime.")
    return arguments
