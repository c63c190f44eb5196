"""The demo model's scripts for the built-in graphs. They quote the pages that the real tools read."""

import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from bot.playground.demo.prompt import NO_SCRIPT, Call, Prompt, Script, sentences

_QUESTIONS = [
    "How efficient are heat pumps and gas boilers?",
    "What do heat pumps cost to install and run?",
    "Do heat pumps cope with cold winters?",
    "Which has lower emissions, a heat pump or a boiler?",
]
_SEARCH = "Search the web for Kubernetes autoscaling policies"
_WRITE = "Write the findings up and share the document"
_FILE = "kubernetes-autoscaling.md"
_TRIPS = tomllib.loads(Path(__file__).with_name("trips.toml").read_text(encoding="utf-8"))


def _knows_topic(prompt: Prompt) -> bool:
    return "heat pump" in prompt.section("request").lower()


def _research_plan(prompt: Prompt) -> object:
    return {"questions": _QUESTIONS if _knows_topic(prompt) else [prompt.section("request")] * 3}


def research_report(prompt: Prompt) -> str:
    pages = [(number, sentences(text)) for number, _, text in prompt.sources()]
    if not (pages and _knows_topic(prompt)):
        return f"{NO_SCRIPT}\n\nThe search itself ran, and found this page first: [1]"
    lead = f"**{pages[0][1].pop(0)}** [{pages[0][0]}]"
    findings = (f"- {' '.join(said[:2])} [{number}]" for number, said in pages if said)
    return "\n".join([lead, "", *findings])


def _knows_task(prompt: Prompt) -> bool:
    return "kubernetes autoscaling" in prompt.section("request").lower()


def _task_plan(prompt: Prompt) -> object:
    return {"steps": [_SEARCH, _WRITE] if _knows_task(prompt) and not prompt.section("feedback") else []}


def task_step(prompt: Prompt) -> Script:
    if prompt.latest.endswith(_SEARCH):
        found = yield Call("web_search", {"query": "Kubernetes autoscaling policies"})
        pages = [lines for page in found.split("\n\n") if len(lines := page.split("\n")) == 3]
        return "\n\n".join(
            f"## {title}\n\n{' '.join(sentences(text))}\n\nSource: {url}" for title, url, text in pages
        )
    if prompt.latest.endswith(_WRITE):
        findings = prompt.section("finished_steps").partition("Result: ")[2]
        document = f"# Kubernetes autoscaling policies\n\n{findings}\n"
        return (yield Call("share_file", {"name": _FILE, "content": document}))
    return NO_SCRIPT


def _task_review(prompt: Prompt) -> object:
    if not _knows_task(prompt):
        return {"met": False, "missing": "A real model is needed.", "answer": NO_SCRIPT}
    steps = prompt.section("finished_steps")
    if f"Posted {_FILE}" not in steps:
        return {"met": False, "missing": "The document was not shared.", "answer": ""}
    answer = f"I wrote up Kubernetes autoscaling from {steps.count('Source: ')} sources."
    return {"met": True, "missing": "", "answer": answer}


def _trip(prompt: Prompt) -> Any:
    known = prompt.section("request") + prompt.section("earlier_trip") + prompt.section("earlier_plan")
    return _TRIPS["beijing" if "北京" in known else "lisbon"]


def _entries(rows: list[list[Any]]) -> list[dict[str, Any]]:
    # With no source number, the graph looks for a page that names the entry.
    return [dict(zip(("name", "note", "price", "quantity"), row, strict=True), source=0) for row in rows]


def _travel_plan(prompt: Prompt) -> object:
    trip, request = _trip(prompt), prompt.section("request").lower()
    cheaper = "cheaper" in request and prompt.section("earlier_plan")
    days = [trip["cheaper"] if cheaper and n == 1 else day for n, day in enumerate(trip["days"])]
    scripted = cheaper or trip["request"]["destination"].lower() in request
    climate = [
        f"{sentences(text)[0]} [{number}]"
        for number, title, text in prompt.sources()
        if "climate" in title.lower() or "气候" in title
    ]
    return {
        "overview": trip["overview"] if scripted else f"{NO_SCRIPT} Meanwhile, here is my sample trip.",
        "weather": "".join(climate[:1]),
        "currency": trip["currency"],
        "days": [{"theme": day["theme"], "activities": _entries(day["activities"])} for day in days],
        **{part: _entries(trip[part]) for part in ("lodging", "transport", "food")},
        "tips": trip["tips"],
    }


STRUCTURED_REPLIES: dict[str, Callable[[Prompt], object]] = {
    "ResearchPlan": _research_plan,
    "ResearchGaps": lambda _: {"gaps": [], "questions": []},
    "ResearchCritique": lambda _: {"supported": True, "problems": []},
    "TaskPlan": _task_plan,
    "TaskReview": _task_review,
    "TravelRequest": lambda prompt: {"origin": "", "start_date": "", **_trip(prompt)["request"]},
    "TravelLookups": lambda _: {"lookups": []},
    "TravelPlan": _travel_plan,
}
