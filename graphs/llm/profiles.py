"""What Sayso assumes of a model: how much it reads at once, and whether it gets help with calling tools."""

import re
import runpy
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from langchain_core.language_models import BaseChatModel

from graphs.llm.names import OPENAI, VENDORS, Vendor, split_name

_GATEWAY_PREFIX = re.compile(r"^(?:.*/)?(?:(?:[a-z-]+\.)?(?:anthropic|openai)\.|ft:)?")
_VERSION_SUFFIX = re.compile(r"(?:[-@]\d{4}-?\d\d-?\d\d|-\d{3}|-latest)?(?:-v\d+)?(?::.*)?$")
# LangChain's tables drop old models and lag behind new ones, and two of them come only with an extra.
_STRONG_FAMILIES = re.compile(r"gpt-[4-9]|o[134](?:-|$)|claude-|gemini-")


@dataclass(frozen=True)
class Profile:
    """The defaults are those of a model that nobody knows."""

    strong: bool = False
    window: int | None = None  # tokens
    max_output: int | None = None  # tokens


def profile_of(model: BaseChatModel) -> Profile:
    if isinstance(own := getattr(model, "assumed", None), Profile):
        return own
    name = getattr(model, "model_name", None) or getattr(model, "model", None)
    return known_profile(name) if isinstance(name, str) else Profile()


@cache
def known_profile(name: str) -> Profile:
    vendor, own_name = split_name(name)
    plain = _GATEWAY_PREFIX.sub("", own_name.lower())
    undated = _VERSION_SUFFIX.sub("", plain, count=1)
    for table in map(_table, VENDORS if vendor is OPENAI else [vendor]):
        for spelling in (plain, undated, undated.replace(".", "-")):
            facts = table.get(spelling, {})
            # Whoever serves open weights chooses the window.
            if facts.get("tool_calling") and not (facts.get("open_weights") and vendor is OPENAI):
                return Profile(True, facts.get("max_input_tokens"), facts.get("max_output_tokens"))
    return Profile(strong=bool(_STRONG_FAMILIES.match(undated)))


@cache
def _table(vendor: Vendor) -> dict[str, dict[str, Any]]:
    """Read as a file, because importing a provider's package takes seconds and tens of megabytes."""
    if not (spec := find_spec(vendor.package)) or not spec.origin:
        return {}
    return dict(runpy.run_path(str(Path(spec.origin).parent / "data" / "_profiles.py"))["_PROFILES"])
