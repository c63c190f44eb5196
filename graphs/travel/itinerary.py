"""What people see of a trip: its progress, and the plan in seven parts."""

import re
from collections.abc import Iterator, Sequence
from datetime import timedelta

from graphs.catalogue import speaking, tr
from graphs.content.citations import Source, cite, extracts_section, sources_section
from graphs.llm.prompts import Language
from graphs.runtime.delegation import Result, show_line
from graphs.runtime.events import Status
from graphs.text import one_line, section
from graphs.travel.plan import Cost, Entry, TravelPlan, cost_of, money, total
from graphs.travel.state import (
    MAX_DAYS,
    PlannedLookup,
    Travel,
    assumed,
    evidence,
    first_day,
    key,
    plannable,
    results,
    to_keep,
    trip_of,
)

_DAY_NUMBER = re.compile(r"^(?:day \w{1,9}|第.{1,4}天) ?[:：] ?", re.IGNORECASE)


def show_progress(state: Travel, active: str = "") -> None:
    """Every line, so that a resumed run shows what was finished before it."""
    request, language = state["request"], state["language"]

    def stage(name: str, done: object) -> None:
        status: Status = "in_progress" if name == active else "complete" if done else "pending"
        show_line("travel", request, name, tr(f"travel.stage.{name}", language=language), status)

    stage("understand", state["said"])
    for lookup in state["wanted"]:
        found = state["found"].get(key(lookup))
        status: Status = "pending" if not found else "error" if found["failure"] else "complete"
        show_lookup(request, language, lookup, status)
    if state["enough"]:
        stage("write", state["plan"])


def show_lookup(request: str, language: Language, lookup: PlannedLookup, status: Status) -> None:
    show_line("travel", request, key(lookup), _title(lookup, language), status)


def _title(lookup: PlannedLookup, language: Language) -> str:
    return tr(f"travel.lookup.{lookup['tool']}", language=language) + f": {lookup['query']}"


async def result_of(state: Travel, halted: bool) -> Result:
    show_progress(state)
    language, keep, sources = state["language"], to_keep(state, halted), evidence(state)
    failures = (f"{_title(each, language)} ({each['failure']})" for each in results(state) if each["failure"])
    with speaking(language):
        if not halted and not plannable(state):
            if state["said"]["destination"]:
                return Result(tr("travel.too_long", most=MAX_DAYS), keep)
            # Ask only once: the next message comes back here, even if it is about something else.
            if keep.get("asked"):
                return Result(tr("travel.nowhere"))
            return Result(tr("travel.where"), {"asked": True}, asks=True)
        body = _Itinerary(state, sources).text() if state["plan"] else extracts_section(sources)
        cited = cite(body, sources)
        parts = [cited.text, section(tr("travel.failed"), failures), sources_section(cited.sources)]
    return Result("\n\n".join(filter(None, parts)), keep, cited.sources)


class _Itinerary:
    def __init__(self, state: Travel, sources: Sequence[Source]) -> None:
        self._state, self._sources = state, sources
        self._trip, self._plan = trip_of(state), TravelPlan(**state["plan"])
        self._currency = _plain(self._plan.currency, 12)

    def text(self) -> str:
        plan = self._plan
        parts = {
            "overview": "\n\n".join(filter(None, self._overview())),
            "days": "\n\n".join(self._days()),
            "lodging": self._list(plan.lodging) or tr("travel.no_night"),
            "transport": self._list(plan.transport),
            "food": self._list(plan.food),
            "tips": "\n".join(f"- {_plain(tip, 400)}" for tip in plan.tips),
            "budget": self._budget(),
        }
        title = tr("travel.title", destination=self._trip.destination, days=self._trip.days)
        sections = (f"## {tr(f'travel.heading.{name}')}\n{text}" for name, text in parts.items())
        return "\n\n".join([f"# {title}", *sections])

    def _overview(self) -> Iterator[str]:
        trip = self._trip
        facts = [
            tr("travel.from", origin=trip.origin) if trip.origin else "",
            trip.start_date,
            tr("travel.party", travellers=trip.travellers),
            tr(f"travel.price_level.{trip.budget}"),
            *trip.interests,
        ]
        yield " · ".join(filter(None, facts))
        yield _plain(self._plan.overview, 1000)
        yield from self._weather()
        assumptions = (tr(f"travel.assumed.{name}", days=trip.days) for name in assumed(self._state))
        yield section(tr("travel.assumed"), assumptions)

    def _weather(self) -> Iterator[str]:
        """Code writes the forecast. The model's sentence is kept only if it cites a weather look-up."""
        lookups = [each for each in results(self._state) if each["tool"] == "weather"]
        numbers = {each["url"]: number for number, each in enumerate(self._sources, 1)}
        sentence = _plain(self._plan.weather, 400)
        cited = {each["url"] for each in cite(sentence, self._sources).sources}
        for found in lookups:
            if found["kind"] == "forecast":
                [forecast] = found["sources"]
                place, *days = forecast["passage"].splitlines()
                yield section(f"{tr('travel.forecast', place=place)} [{numbers[forecast['url']]}]", days)
            elif cited & {each["url"] for each in found["sources"]}:
                yield tr(f"travel.weather.{found['kind']}", sentence=sentence)
                cited = set()
        yield from dict.fromkeys(found["note"] for found in lookups)

    def _days(self) -> Iterator[str]:
        first = first_day(self._trip)
        for index, day in enumerate(self._plan.days):
            heading = [
                tr("travel.day", number=index + 1),
                str(first + timedelta(days=index)) if first else "",
                _DAY_NUMBER.sub("", _plain(day.theme, 100)),
            ]
            yield f"**{' · '.join(filter(None, heading))}**\n{self._list(day.activities)}"

    def _list(self, entries: Sequence[Entry]) -> str:
        return "\n".join(f"- {self._line(cost_of(entry, self._sources))}" for entry in entries)

    def _line(self, cost: Cost) -> str:
        name = _plain(cost.entry.name, 100) + (f" [{cost.source}]" if cost.source else "")
        price = money(cost.price, self._currency) + (f" × {cost.quantity}" if cost.quantity > 1 else "")
        line = " · ".join(filter(None, [name, _plain(cost.entry.note, 300), price if cost.price else ""]))
        return tr("travel.estimate", entry=line) if cost.estimate else line

    def _budget(self) -> str:
        plan = self._plan
        entries = {
            "activities": [entry for day in plan.days for entry in day.activities],
            "lodging": plan.lodging,
            "transport": plan.transport,
            "food": plan.food,
        }
        costs = {name: [cost_of(entry, self._sources) for entry in each] for name, each in entries.items()}
        everything = [cost for each in costs.values() for cost in each]
        estimated = money(total(cost for cost in everything if cost.estimate), self._currency)
        sums = {tr(f"travel.heading.{name}"): total(each) for name, each in costs.items()}
        lines = [f"- {heading}: {money(amount, self._currency)}" for heading, amount in sums.items()]
        lines.append(f"- **{tr('travel.total')}: {money(total(everything), self._currency)}**")
        return "\n".join([*lines, "", f"_{tr('travel.estimated', amount=estimated)}_"])


def _plain(text: str, limit: int) -> str:
    """One line that cannot open a heading, bold text or code, where citations would go unchecked."""
    return one_line(text.replace("`", "").replace("*", ""), limit).lstrip("# ")
