"""How a built-in tool is declared, and how it keeps to the effect that was approved."""

from collections.abc import Awaitable, Callable
from typing import Any

from langchain_core.tools import BaseTool, StructuredTool
from pydantic import BaseModel

from graphs.catalogue import tr
from graphs.runtime.approvals import approved
from graphs.runtime.traits import EffectChanged

# For a tool that sends nothing elsewhere, and whose result holds nobody else's words.
HARMLESS: dict[str, Any] = {"local": True, "trusted": True}


def builtin(
    run: Callable[..., Awaitable[object]], schema: type[BaseModel] | None = None, **traits: Any
) -> BaseTool:
    """A tool with the function's name and docstring, and the title that the catalogue has for that name."""
    metadata = {"title": tr(f"tool.{run.__name__}"), **traits}
    return StructuredTool.from_function(coroutine=run, args_schema=schema, metadata=metadata)


def require_as_approved(fingerprint: str, otherwise: str) -> None:
    if (verdict := approved.get()) and verdict.fingerprint not in (None, fingerprint):
        raise EffectChanged(otherwise)
