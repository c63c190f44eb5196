"""LangSmith's own variables turn tracing on. This keeps secrets out of it, and its idle cost down."""

from collections.abc import Callable
from contextvars import Context
from typing import Any

import langsmith
from langsmith.anonymizer import create_anonymizer
from langsmith.utils import tracing_is_enabled

from graphs.runtime.secrets import mask

_DEEPEST = 100  # the default of ten would pass over a graph's nested state


def mask_traces() -> None:
    """A trace has a tool's result and its error as they were before the gate masked them."""
    if tracing_is_enabled():
        anonymizer = create_anonymizer(lambda text, _path: mask(text), max_depth=_DEEPEST)
        langsmith.configure(client=langsmith.Client(anonymizer=anonymizer))


def keep_untraced_calls_on_the_loop() -> None:
    """LangSmith would go to a worker thread before and after each middleware, only to find tracing off."""

    async def at_once(
        _: object, context: Context, call: Callable[..., Any], /, *args: Any, **more: Any
    ) -> Any:
        return context.run(call, *args, **more)

    if not tracing_is_enabled():
        langsmith.set_runtime_overrides(aio_to_thread=at_once)
