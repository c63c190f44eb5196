"""Tracing, which LangSmith's and OpenTelemetry's own variables turn on. Secrets stay out of both."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.util import find_spec
from typing import TYPE_CHECKING

import langsmith
from langchain.agents import factory
from langsmith.anonymizer import create_anonymizer
from langsmith.utils import tracing_is_enabled

from graphs.runtime.secrets import mask

if TYPE_CHECKING:
    from bot.observability.otel import Exporter

_DEEPEST = 100  # the default of ten would pass over a graph's nested state


def mask_traces() -> None:
    """A trace has a tool's result and its error as they were before the gate masked them."""
    if tracing_is_enabled():
        anonymizer = create_anonymizer(lambda text, _path: mask(text), max_depth=_DEEPEST)
        langsmith.configure(client=langsmith.Client(anonymizer=anonymizer))


def skip_idle_tracing() -> None:
    """LangChain would build a LangSmith run around each middleware, only to find tracing off."""
    if not tracing_is_enabled():
        vars(factory)["traceable"] = lambda **_: lambda function: function


def wants_spans() -> bool:
    exporter = _otel("TRACES_EXPORTER")
    has_endpoint = _otel("EXPORTER_OTLP_ENDPOINT") or _otel("EXPORTER_OTLP_TRACES_ENDPOINT")
    return _otel("SDK_DISABLED") != "true" and ("otlp" in exporter if exporter else bool(has_endpoint))


def why_no_spans() -> str | None:
    """Only ever a caution, since a platform may set these variables for every program that it runs."""
    if not wants_spans():
        return None
    if not all(map(find_spec, ("opentelemetry", "opentelemetry.exporter", "opentelemetry.exporter.otlp"))):
        return "OTEL_* variables are set, but no traces are sent. Install Sayso with its otel extra."
    if (_otel("EXPORTER_OTLP_TRACES_PROTOCOL") or _otel("EXPORTER_OTLP_PROTOCOL")) not in (
        "",
        "http/protobuf",
    ):
        return "No traces are sent. Set OTEL_EXPORTER_OTLP_PROTOCOL to http/protobuf, usually on port 4318."
    return None


@asynccontextmanager
async def exporting_spans() -> AsyncIterator["Exporter | None"]:
    if not wants_spans() or why_no_spans():
        yield None
        return
    from bot.observability.otel import Exporter

    exporter = Exporter()
    try:
        yield exporter
    finally:
        await asyncio.to_thread(exporter.provider.shutdown)


def _otel(name: str) -> str:
    return os.environ.get(f"OTEL_{name}", "").strip().lower()
