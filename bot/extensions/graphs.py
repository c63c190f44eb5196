"""The graphs of the LangGraph project in the working folder: loaded, checked, and opened for a run."""

import asyncio
import copy
import inspect
import json
import os
import re
from collections.abc import AsyncIterator, Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import (
    AbstractAsyncContextManager,
    AbstractContextManager,
    AsyncExitStack,
    asynccontextmanager,
)
from dataclasses import is_dataclass
from pathlib import Path
from typing import Any, Literal, Self, cast

from langchain_core.runnables import RunnableConfig
from langchain_core.tools import BaseTool
from langgraph.graph import StateGraph
from langgraph.prebuilt import ToolNode
from langgraph.pregel import Pregel
from langgraph.store.base import BaseStore, Item, ListNamespacesOp, MatchCondition, Op, Result
from langgraph.store.memory import InMemoryStore
from pydantic import BaseModel, Field, JsonValue, model_validator

from bot.config.files import load_env_file, read_text
from bot.errors import SetupError
from bot.extensions.importing import LoadError, import_object, loading, make_importable
from graphs.assistant import Graph
from graphs.options import Options
from graphs.runtime.context import Saver

PROJECT_FILE = "langgraph.json"
BUILT_IN = ("assistant", "research", "task", "travel")
MESSAGES = "messages"
USER = "user_id"
CAVEAT = "It is gated only where it interrupts, and LangGraph may run its nodes again after a crash."

_STORE_PREFIX = ("project",)


class GraphOptions(Options):
    """[graphs.NAME] in sayso.toml."""

    enabled: bool = True
    description: str = ""
    handoff: bool = False  # the assistant may hand requests to it
    input: str | None = None
    output: str | None = None
    files: str | None = None  # the state key whose files are posted
    stream: bool = True
    context: dict[str, JsonValue] = Field(default_factory=dict)
    interrupts: Literal["questions", "approvals"] = "questions"
    approve: JsonValue = True  # what a plain interrupt returns once approved
    deny: JsonValue = False

    @model_validator(mode="after")
    def _decisions_are_used(self) -> Self:
        if self.interrupts != "approvals" and {"approve", "deny"} & self.model_fields_set:
            raise ValueError('approve and deny need interrupts = "approvals"')
        return self


class HostGraph:
    """A host's graph, checked at start-up, with the state keys that hold its input and output."""

    def __init__(self, name: str, source: Any, options: GraphOptions, description: str = "") -> None:
        self.name = name
        self.options = options
        self.description = options.description or description or f"Runs the {name} graph."
        self._source = source if _is_factory(source) else _as_compiled(source)
        self._sample: Graph = self._call_factory() if _is_factory(source) else self._source
        graphs = [self._sample, *(graph for _, graph in self._sample.get_subgraphs(recurse=True))]
        # None stands for the whole value, which an @entrypoint takes and returns.
        self.input, self.output = options.input, options.output
        if builder := getattr(self._sample, "builder", None):
            self.input = self._key("input", list(builder.schemas[builder.input_schema]))
            self.output = self._key("output", list(builder.schemas[builder.output_schema]), self.input)
            if options.files and options.files not in builder.channels:
                raise LoadError(f"its state has no key {options.files}, which files names")
        self._check_context()
        self.tools: dict[str, BaseTool] = {
            name: tool
            for graph in graphs
            for node in getattr(graph, "nodes", {}).values()
            if isinstance(node.bound, ToolNode)
            for name, tool in node.bound.tools_by_name.items()
        }
        self.has_breakpoints = any(
            getattr(graph, f"interrupt_{when}_nodes", None)
            for graph in graphs
            for when in ("before", "after")
        )
        self._state_types = _state_types(graphs)

    def mermaid(self) -> str:
        return self._sample.get_graph().draw_mermaid()

    def context_for(self, person: str) -> dict[str, Any] | None:
        """Sets `user_id`: with the default of LangGraph's templates, all would share one person's data."""
        schema = self._sample.context_schema
        declared = any(USER in inspect.get_annotations(each) for each in getattr(schema, "__mro__", ()))
        context = ({USER: person} if declared else {}) | self.options.context
        return context if schema or context else None

    def reader(self, saver: Saver) -> Graph:
        """For looking at a thread's state, which must not depend on a factory working."""
        return self._sample.copy({"checkpointer": saver.with_allowlist(self._state_types)})

    @asynccontextmanager
    async def open(self, config: RunnableConfig, saver: Saver, store: BaseStore) -> AsyncIterator[Graph]:
        """The graph for one run, with our saver and store in place of its own."""
        config = {**config, "configurable": {**self.options.context, **config["configurable"]}}
        store = ProjectStore(store)
        async with _build_graph(self._source, config, store) as graph:
            ours = {"checkpointer": saver.with_allowlist(self._state_types), "store": store}
            yield graph.copy(ours).with_config(configurable=config["configurable"])

    def _call_factory(self) -> Graph:
        async def build() -> Graph:
            config: RunnableConfig = {"configurable": dict(self.options.context)}
            async with _build_graph(self._source, config, InMemoryStore()) as graph:
                return graph

        with ThreadPoolExecutor(1) as executor:  # the caller's thread may be running a loop already
            return executor.submit(asyncio.run, build()).result()

    def _key(self, side: str, keys: list[str], exclude: str | None = None) -> str:
        chosen: str | None = getattr(self.options, side)
        likely = [MESSAGES] if MESSAGES in keys else [key for key in keys if key != exclude] or keys
        if chosen in keys or (chosen is None and len(likely) == 1):
            return chosen or likely[0]
        problem = f"it has no {side} key {chosen}" if chosen else f"its {side} has no messages"
        raise LoadError(
            f'{problem}. In sayso.toml, under [graphs.{self.name}], set {side} = "KEY" to one of '
            f"{', '.join(keys)}; or leave the graph out with enabled = false."
        )

    def _check_context(self) -> None:
        schema = self._sample.context_schema
        if schema is not None and (is_dataclass(schema) or issubclass(schema, BaseModel)):
            try:
                schema(**self.context_for("U0") or {})
            except (TypeError, ValueError) as error:
                raise LoadError(f"set its context under [graphs.{self.name}.context]: {error}") from None


def load_project_env(folder: Path) -> None:
    """Loads the `env` of langgraph.json. Variables that are set already keep their values."""
    env = _read_project(folder).get("env") or {}
    if isinstance(env, str):
        load_env_file(folder / env, ())
    elif isinstance(env, dict):
        os.environ.update({name: str(value) for name, value in env.items() if not os.environ.get(name)})
    else:
        raise SetupError(f'In {folder / PROJECT_FILE}, "env" must be a file\'s path, such as ".env".')


def load_graphs(folder: Path, options: Mapping[str, GraphOptions]) -> dict[str, HostGraph]:
    project = _read_project(folder)
    entries = project.get("graphs", {})
    if unknown := [name for name in options if name not in entries]:
        raise SetupError(
            f"sayso.toml has [graphs.{unknown[0]}], but {folder / PROJECT_FILE} names no such graph. "
            f"Its graphs are: {', '.join(entries) or 'none'}."
        )
    for dependency in project.get("dependencies", []):
        if str(dependency).startswith("."):
            make_importable(folder / dependency)
    graphs: dict[str, HostGraph] = {}
    for name, entry in entries.items():
        chosen = options.get(name, GraphOptions())
        if not chosen.enabled:
            continue
        details = entry if isinstance(entry, dict) else {"path": entry}
        with loading(f"the graph {name} ({details.get('path')})", folder):
            _check_name(name, graphs)
            source = import_object(folder, str(details.get("path")))
            graphs[name] = HostGraph(name, source, chosen, str(details.get("description") or ""))
    return graphs


def _read_project(folder: Path) -> dict[str, Any]:
    path = folder / PROJECT_FILE
    if not path.exists():
        return {}
    try:
        project = json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise SetupError(
            f"{path}, line {error.lineno}: this is not valid JSON ({error.msg}). "
            "JSON takes straight double quotation marks, no comments, and no comma after a last item."
        ) from None
    except RecursionError:
        raise SetupError(f"{path} nests its lists or objects too deeply.") from None
    if not isinstance(project, dict) or not isinstance(project.get("graphs"), dict):
        raise SetupError(f'{path} must name its graphs, as in {{"graphs": {{"agent": "./agent.py:graph"}}}}.')
    if not isinstance(project.get("dependencies", []), list):
        raise SetupError(f'In {path}, "dependencies" must be a list, such as ["."].')
    return project


def _check_name(name: str, others: Mapping[str, HostGraph]) -> None:
    if name.lower() in BUILT_IN:
        raise LoadError(
            f"Sayso has a graph of that name. Rename yours in {PROJECT_FILE}, such as to my_{name}."
        )
    if not re.fullmatch(r"\w[\w-]{0,63}", name):
        raise LoadError(
            f"people type its name, so rename it in {PROJECT_FILE} with letters, digits, _ and -."
        )
    if name.lower() in map(str.lower, others):
        raise LoadError(f"another graph's name differs only in case. Rename one in {PROJECT_FILE}.")


def _state_types(graphs: list[Any]) -> set[tuple[str, ...]]:
    """The classes in the graphs' state. Our strict saver would hand them back as plain dicts."""
    # LangGraph works this out itself only when a process-wide switch was set before its import.
    from langgraph._internal._serde import build_serde_allowlist

    types: set[tuple[str, ...]] = set()
    for graph in graphs:
        schemas = list(graph.builder.schemas) if hasattr(graph, "builder") else []
        types |= build_serde_allowlist(schemas=schemas, channels=getattr(graph, "channels", None))
    return types


@asynccontextmanager
async def _build_graph(source: Any, config: RunnableConfig, store: BaseStore) -> AsyncIterator[Graph]:
    """A factory may be plain, async or a context manager, which stays open for the run."""
    async with AsyncExitStack() as stack:
        if _is_factory(source):
            source = await asyncio.to_thread(source, **_factory_arguments(source, config, store))
            if inspect.isawaitable(source):
                source = await source
            if isinstance(source, AbstractAsyncContextManager):
                source = await stack.enter_async_context(source)
            elif isinstance(source, AbstractContextManager):
                source = stack.enter_context(source)
        yield _as_compiled(source)


def _is_factory(source: object) -> bool:
    return callable(source) and not isinstance(source, Pregel | StateGraph)


def _as_compiled(source: object) -> Graph:
    if isinstance(source, StateGraph):
        return source.compile()
    if not isinstance(source, Pregel):
        kind = type(source).__name__
        raise LoadError(
            f"it gives a {kind}. Name a compiled graph, a StateGraph or a function that returns one."
        )
    return cast(Graph, source)


def _factory_arguments(
    factory: Callable[..., Any], config: RunnableConfig, store: BaseStore
) -> dict[str, Any]:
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


class ProjectStore(BaseStore):
    """The host's part of our store, kept apart since LangGraph's guides also use ("memories", user_id)."""

    def __init__(self, store: BaseStore) -> None:
        self._store = store
        self.supports_ttl, self.ttl_config = store.supports_ttl, store.ttl_config

    def batch(self, ops: Iterable[Op]) -> list[Result]:
        return list(map(_strip_prefix, self._store.batch(list(map(_add_prefix, ops)))))

    async def abatch(self, ops: Iterable[Op]) -> list[Result]:
        return list(map(_strip_prefix, await self._store.abatch(list(map(_add_prefix, ops)))))


def _add_prefix(op: Op) -> Op:
    if isinstance(op, ListNamespacesOp):
        conditions = [
            each._replace(path=(*_STORE_PREFIX, *each.path)) if each.match_type == "prefix" else each
            for each in op.match_conditions or ()
        ]
        depth = None if op.max_depth is None else op.max_depth + len(_STORE_PREFIX)
        return op._replace(
            match_conditions=(MatchCondition("prefix", _STORE_PREFIX), *conditions), max_depth=depth
        )
    field = op._fields[0]  # its namespace, or a search's prefix
    changes: dict[str, Any] = {field: (*_STORE_PREFIX, *getattr(op, field))}
    return op._replace(**changes)


def _strip_prefix(result: Any) -> Any:
    if isinstance(result, list):
        return list(map(_strip_prefix, result))
    if isinstance(result, Item):
        result = copy.copy(result)
        result.namespace = _strip_prefix(result.namespace)
    return result[len(_STORE_PREFIX) :] if isinstance(result, tuple) else result
