"""The travel graph's state, and what a thread keeps of it for follow-ups."""

import operator
import re
from datetime import date
from typing import Annotated, Any, Literal, TypedDict

from pydantic import BaseModel, Field, field_validator

from graphs.content.citations import Source, cite
from graphs.llm.prompts import Language
from graphs.runtime.delegation import Brief
from graphs.text import one_line

Tool = Literal["web_search", "weather", "attractions", "hotels", "restaurants", "transport"]


MAX_DAYS = 21

_DEFAULTS = {"days": 3, "travellers": 1, "budget": "medium"}
_NOT_GIVEN: tuple[object, ...] = ("", 0, [], "unknown")
_KEPT_LOOKUPS = 24


class TravelRequest(BaseModel):
    """What the request says about the trip."""

    destination: str
    origin: str
    start_date: str
    days: int = Field(ge=0)
    travellers: int = Field(ge=0, le=1000)
    budget: Literal["unknown", "low", "medium", "high"]
    interests: list[str] = Field(max_length=8)

    @field_validator("destination", "origin", "start_date")
    @classmethod
    def _blank_if_unknown(cls, text: str) -> str:
        unknown = ("unknown", "none", "null", "n/a", "not specified", "0", "未知", "未指定", "无")
        return "" if text.strip().lower() in unknown else text.strip()

    @field_validator("start_date")
    @classmethod
    def _day_or_month(cls, text: str) -> str:
        if not text:
            return ""
        day = date.fromisoformat(f"{text}-01" if len(text) == len("YYYY-MM") else text)
        if day.year >= 3000:
            raise ValueError("the year is too far ahead")
        return text if len(text) == len("YYYY-MM") else day.isoformat()


class PlannedLookup(TypedDict):
    """A web search or a weather request, before it has run."""

    tool: Tool
    query: str


class LookupResult(PlannedLookup):
    """A look-up with its sources, or why it failed."""

    sources: list[Source]
    failure: str
    kind: str  # of a weather look-up: its Outlook's
    note: str


class Travel(TypedDict):
    """The graph's state. Its keys are stored in checkpoints."""

    request: str
    language: Language
    conversation: str
    earlier: dict[str, Any]  # what the thread's last run kept
    said: dict[str, Any]  # a TravelRequest, before defaults are filled in
    today: str
    wanted: list[PlannedLookup]  # the look-ups made for this request
    found: Annotated[dict[str, LookupResult], operator.or_]  # by `key`, with those of the earlier plan
    enough: bool
    revising: bool
    plan: dict[str, Any]  # a TravelPlan


def start(brief: Brief) -> Travel:
    halted = brief.kept.get("halted", {})
    fresh = Travel(
        request=brief.request,
        language=brief.language,
        conversation=brief.conversation,
        earlier={name: value for name, value in brief.kept.items() if name != "halted"},
        said={},
        today="",
        wanted=[],
        found={},
        enough=False,
        revising=False,
        plan={},
    )
    return fresh | halted if brief.continuing else fresh


def to_keep(state: Travel, halted: bool) -> dict[str, Any]:
    """A run that made no plan leaves the earlier one to be changed later."""
    if halted:
        return state["earlier"] | {"halted": {**state, "conversation": ""}}
    if not state["plan"]:
        return state["earlier"]
    found = [each for each in results(state) if not each["failure"]][-_KEPT_LOOKUPS:]
    return {"said": state["said"], "today": state["today"], "found": found, "plan": state["plan"]}


def understood(request: TravelRequest, state: Travel, today: date) -> dict[str, Any]:
    """A state update: the request merged with the earlier trip, and the look-ups that can be reused."""
    said, earlier = request.model_dump(), state["earlier"]
    # Small models fill an open date with the one that their prompt gives as today's.
    names_today = re.search(
        rf"(?i)today|tonight|\bnow\b|今|现在|(?<!\d)0?{today.day}(?!\d)", state["request"]
    )
    if request.start_date == today.isoformat() and not names_today:
        said["start_date"] = ""
    said |= {name: _plain(said[name]) for name in ("destination", "origin")}
    said["interests"] = list(filter(None, map(_plain, request.interests)))
    before = earlier.get("said")
    same = before is not None and said["destination"].casefold() in ("", before["destination"].casefold())
    if before and same:
        said = before | {name: value for name, value in said.items() if value not in _NOT_GIVEN}
    if said["start_date"] < today.isoformat()[: len(said["start_date"])]:
        said["start_date"] = ""
    update = {"said": said, "today": today.isoformat()}
    if not before or not same:
        return update
    same_weather = earlier["today"] == update["today"] and all(
        said[name] == before[name] for name in ("start_date", "days")
    )
    found = {key(each): each for each in earlier["found"] if each["tool"] != "weather" or same_weather}
    return update | {"found": found, "revising": True}


def trip_of(state: Travel) -> TravelRequest:
    said = state["said"]
    return TravelRequest(
        **said | {name: value for name, value in _DEFAULTS.items() if said[name] in _NOT_GIVEN}
    )


def assumed(state: Travel) -> list[str]:
    return [name for name, value in state["said"].items() if value in _NOT_GIVEN]


def plannable(state: Travel) -> bool:
    return bool(state["said"].get("destination")) and state["said"]["days"] <= MAX_DAYS


def first_day(trip: TravelRequest) -> date | None:
    return date.fromisoformat(trip.start_date) if len(trip.start_date) == len("YYYY-MM-DD") else None


def key(lookup: PlannedLookup) -> str:
    return f"{lookup['tool']} {lookup['query'].casefold()}"


def results(state: Travel) -> list[LookupResult]:
    """The earlier plan's look-ups, then this request's in planned order, so that numbering is stable."""
    order = {key(each): place for place, each in enumerate(state["wanted"])}
    return sorted(state["found"].values(), key=lambda each: order.get(key(each), -1))


def evidence(state: Travel) -> list[Source]:
    """Each page once, with every passage that was found on it."""
    pages: dict[str, Source] = {}
    for found in results(state):
        for each in found["sources"]:
            page = pages.setdefault(each["url"], each.copy())
            if each["passage"] not in page["passage"]:
                page["passage"] += f"\n{each['passage']}"
    return list(pages.values())


def _plain(text: str) -> str:
    return one_line(cite(text, []).text, 100)
