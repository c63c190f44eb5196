"""Which tools a routine's run may have."""

from collections.abc import Collection, Sequence

from langchain_core.tools import BaseTool

from graphs.runtime.traits import trait, usual_risk


def barred(tools: Sequence[BaseTool]) -> set[str]:
    """What a run could use to outlive itself: making routines and memories."""
    return {tool.name for tool in tools if tool.name == "remember" or trait(tool, "manages_routines")}


def granted(tools: Sequence[BaseTool], named: Collection[str] | None) -> frozenset[str]:
    if named is None:
        named = [tool.name for tool in tools if usual_risk(tool) == "read"]
    return frozenset(named) - barred(tools)
