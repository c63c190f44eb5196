"""A trip as the model describes it, its prices checked against the sources, and its itinerary."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from functools import cache
from itertools import accumulate
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, create_model, field_validator

from graphs.catalogue import tr
from graphs.content.citations import Source, cite
from graphs.content.words import terms
from graphs.text import one_line, section
from graphs.tools.weather import Outlook

MAX_CITIES = 6

_CLOCK = re.compile(r"([01]?\d|2[0-3]):[0-5]\d")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_THOUSANDS = re.compile(r"[.,](?=\d{3}(?!\d))")
_NO_SPACE = re.compile(r"(?<=[A-Za-z])(?=\[\d)")
_DAY_NUMBER = re.compile(r"^(?:day \w{1,9}|第.{1,4}天) ?[:：] ?", re.IGNORECASE)


class City(BaseModel):
    """One stop of a trip."""

    name: str
    days: int = Field(ge=0)


class TravelRequest(BaseModel):
    """What the request says about the trip."""

    destination: str
    origin: str
    start_date: str
    days: int = Field(ge=0)
    travellers: int = Field(ge=0, le=1000)
    budget: Literal["unknown", "low", "medium", "high"]
    interests: list[str] = Field(max_length=8)
    cities: list[City] = Field(default_factory=list, max_length=MAX_CITIES)
    spending_limit: float = Field(default=0, ge=0, le=1e12)
    limit_currency: str = ""
    local_currency: str = ""
    access_needs: list[str] = Field(default_factory=list, max_length=8)
    diet: list[str] = Field(default_factory=list, max_length=8)
    lifted: list[Literal["spending_limit", "access_needs", "diet", "start_date"]] = Field(
        default_factory=list
    )
    file_format: Literal["none", "docx", "pdf"] = "none"

    @field_validator("start_date")
    @classmethod
    def _day_or_month(cls, text: str) -> str:
        if not (text := text.strip()):
            return ""
        day = date.fromisoformat(f"{text}-01" if len(text) == len("YYYY-MM") else text)
        if day.year >= 3000:
            raise ValueError("the year is too far ahead")
        return text if len(text) == len("YYYY-MM") else day.isoformat()

    @property
    def stops(self) -> list[tuple[City, int]]:
        """Each city with the number of days before it. Those without a length share what is left."""
        cities = self.cities if len(self.cities) > 1 else [City(name=self.destination, days=self.days)]
        left, unsized = self.days - sum(city.days for city in cities), sum(not city.days for city in cities)
        sized = [City(name=city.name, days=city.days or max(left // unsized, 1)) for city in cities]
        return list(zip(sized, accumulate((city.days for city in sized), initial=0), strict=False))

    @property
    def needs_exchange(self) -> bool:
        currencies = {self.limit_currency.upper(), self.local_currency.upper()}
        return bool(self.spending_limit) and len(currencies - {""}) == 2

    @property
    def first_day(self) -> date | None:
        return date.fromisoformat(self.start_date) if len(self.start_date) == len("YYYY-MM-DD") else None


class LooseTravelRequest(TravelRequest):
    """What the request says about the trip."""

    model_config = ConfigDict(title="TravelRequest")

    @field_validator("destination", "origin", "start_date", mode="before")
    @classmethod
    def _blank_if_unknown(cls, text: object) -> object:
        """Small models write a word where they were told to leave a blank."""
        unknown = ("unknown", "none", "null", "n/a", "not specified", "0", "未知", "未指定", "无")
        return "" if isinstance(text, str) and text.strip().lower() in unknown else text


class Entry(BaseModel):
    """One place or service, with its price."""

    name: str
    note: str
    price: float = Field(ge=0, le=1e12)
    quantity: int = Field(ge=0, le=99_999)
    source: int


class Activity(Entry):
    """A sight or an outing."""

    time: str = Field(default="", description="When it starts, as HH:MM")
    hours: str = Field(default="", description="Its opening hours, copied from its source")


class _Day(BaseModel):
    city: str = ""
    theme: str
    activities: list[Activity] = Field(min_length=1, max_length=6)


class TravelPlan(BaseModel):
    """The trip, day by day, with its costs."""

    overview: str
    weather: str
    currency: str = Field(description="ISO code, such as EUR")
    exchange_rate: float = Field(default=0, ge=0, le=1e9, description="What 1 of limit_currency buys of it")
    days: list[_Day]
    lodging: list[Entry] = Field(max_length=8)
    transport: list[Entry] = Field(min_length=1, max_length=16)
    food: list[Entry] = Field(min_length=1, max_length=20)
    tips: list[str] = Field(min_length=1, max_length=6)


@cache
def plan_of(days: int) -> type[TravelPlan]:
    """A plan with any other number of days is malformed, and so is one with a night but no bed."""
    return create_model(
        "TravelPlan",
        __base__=TravelPlan,
        days=(list[_Day], Field(min_length=days, max_length=days)),
        lodging=(list[Entry], Field(min_length=min(days - 1, 1), max_length=8)),
    )


@dataclass(frozen=True)
class Cost:
    """An entry's price, checked against the sources."""

    entry: Entry
    price: Decimal
    quantity: int
    source: int  # the page that names the entry, or 0
    estimate: bool  # that page does not state the price


def counted_once(plan: TravelPlan) -> TravelPlan:
    """Small models list a meal under its day and under food too, and price one night of the only hotel."""
    plan = plan.model_copy(deep=True)
    listed = {entry.name.casefold() for entry in plan.food + plan.transport}
    # Keep the lodging if all of it is also listed under food or transport, as an inn may be.
    plan.lodging = [entry for entry in plan.lodging if entry.name.casefold() not in listed] or plan.lodging
    if len(plan.lodging) == 1:
        plan.lodging[0].quantity = max(plan.lodging[0].quantity, len(plan.days) - 1)
    others = plan.food + plan.transport + plan.lodging
    for day in plan.days:
        for entry in day.activities:
            if any(_is_the_same(entry, other) for other in others):
                entry.price = 0
    return plan


def _is_the_same(activity: Entry, other: Entry) -> bool:
    """The other's name may go on to state the price, as in "Duck House, 150 a head"."""
    name, longer = activity.name.casefold(), other.name.casefold()
    states_price = Decimal(str(activity.price)) in _numbers(longer.removeprefix(name))
    return name == longer or (longer.startswith(name) and states_price)


def cost_of(entry: Entry, sources: Sequence[Source]) -> Cost:
    """The page that the model cites must have most of the name's words. Any other must have all of it."""
    price, name = round(Decimal(str(entry.price)), 2), entry.name.strip().casefold()
    texts = {n: f"{each['title']}\n{each['passage']}".casefold() for n, each in enumerate(sources, 1)}
    shared = terms(name) & terms(texts.get(entry.source, ""))
    naming = [entry.source] if 2 * len(shared) > len(terms(name)) else []
    naming += [number for number, text in texts.items() if terms(name) and name in text]
    pricing = [number for number in naming if not price or price in _numbers(texts[number])]
    return Cost(entry, price, max(entry.quantity, 1), next(iter(pricing + naming), 0), not pricing)


def total(costs: Iterable[Cost]) -> Decimal:
    return sum((cost.price * cost.quantity for cost in costs), Decimal(0))


def costs_of(plan: TravelPlan, sources: Sequence[Source]) -> dict[str, list[Cost]]:
    entries: dict[str, Sequence[Entry]] = {
        "activities": [entry for day in plan.days for entry in day.activities],
        "lodging": plan.lodging,
        "transport": plan.transport,
        "food": plan.food,
    }
    return {name: [cost_of(entry, sources) for entry in each] for name, each in entries.items()}


def spending(trip: TravelRequest, plan: TravelPlan) -> Decimal | None:
    """The plan's total in the currency of the spending limit. None where there is no rate."""
    whole = total(cost for costs in costs_of(plan, ()).values() for cost in costs)
    if trip.limit_currency.upper() in ("", plan.currency.strip().upper()):
        return whole
    return round(whole / Decimal(str(plan.exchange_rate)), 2) if plan.exchange_rate else None


def money(amount: Decimal, currency: str) -> str:
    return f"{f'{amount:,.2f}'.removesuffix('.00')} {currency}".strip()


def _numbers(text: str) -> set[Decimal]:
    """Pages write 1,200.50 and 1.200,50."""
    plain = (_THOUSANDS.sub("", number).replace(",", ".") for number in _NUMBER.findall(text))
    return {Decimal(number) for number in plain if number.count(".") <= 1}


@dataclass(frozen=True)
class Itinerary:
    """The plan as people read it, in seven parts."""

    trip: TravelRequest
    assumed: Sequence[str]  # the fields of `trip` that the request left open
    plan: TravelPlan
    sources: Sequence[Source]
    outlooks: Sequence[Outlook]
    rate_pages: Sequence[str] = ()  # the addresses that the look-up of the rate of exchange found

    def text(self) -> str:
        plan = self.plan
        parts = {
            "overview": "\n\n".join(filter(None, self._overview())),
            "days": "\n\n".join(self._days()),
            "lodging": self._list(plan.lodging) or tr("travel.no_night"),
            "transport": self._list(plan.transport),
            "food": self._list(plan.food),
            "tips": "\n".join(f"- {_plain(tip, 400)}" for tip in plan.tips),
            "budget": self._budget(),
        }
        title = tr("travel.title", destination=self.trip.destination, days=self.trip.days)
        sections = (f"## {tr(f'travel.heading.{name}')}\n{text}" for name, text in parts.items())
        return "\n\n".join([f"# {title}", *sections])

    def _overview(self) -> Iterator[str]:
        trip = self.trip
        facts = [
            tr("travel.from", origin=trip.origin) if trip.origin else "",
            trip.start_date,
            tr("travel.party", travellers=trip.travellers),
            tr(f"travel.price_level.{trip.budget}"),
            *trip.interests,
        ]
        yield " · ".join(filter(None, facts))
        limit = money(Decimal(str(trip.spending_limit)), trip.limit_currency)
        musts = (
            [tr("travel.at_most", amount=limit)] * bool(trip.spending_limit) + trip.access_needs + trip.diet
        )
        yield section(tr("travel.constraints"), musts)
        yield _plain(self.plan.overview, 1000)
        yield from self._weather()
        assumptions = (tr(f"travel.assumed.{name}", days=trip.days) for name in self.assumed)
        yield section(tr("travel.assumed"), assumptions)

    def _weather(self) -> Iterator[str]:
        """Code writes the forecast. The model's sentence is kept only if it cites a weather look-up."""
        numbers = {each["url"]: number for number, each in enumerate(self.sources, 1)}
        sentence = _plain(self.plan.weather, 400)
        cited = {each["url"] for each in cite(sentence, self.sources).sources}
        for found in self.outlooks:
            if found.kind == "forecast":
                [forecast] = found.sources
                place, *days = forecast["passage"].splitlines()
                yield section(f"{tr('travel.forecast', place=place)} [{numbers[forecast['url']]}]", days)
            elif cited & {each["url"] for each in found.sources}:
                yield tr(f"travel.weather.{found.kind}", sentence=sentence)
                cited = set()
        yield from dict.fromkeys(found.note for found in self.outlooks)

    def _days(self) -> Iterator[str]:
        first = self.trip.first_day
        for index, day in enumerate(self.plan.days):
            heading = [
                tr("travel.day", number=index + 1),
                str(first + timedelta(days=index)) if first else "",
                _plain(day.city, 60) if len(self.trip.cities) > 1 else "",
                _DAY_NUMBER.sub("", _plain(day.theme, 100)),
            ]
            yield f"**{' · '.join(filter(None, heading))}**\n{self._list(day.activities)}"

    def _money(self, amount: Decimal) -> str:
        return money(amount, _plain(self.plan.currency, 12))

    def _list(self, entries: Sequence[Entry]) -> str:
        return "\n".join(f"- {self._line(cost_of(entry, self.sources))}" for entry in entries)

    def _line(self, cost: Cost) -> str:
        name = _plain(cost.entry.name, 100) + (f" [{cost.source}]" if cost.source else "")
        price = self._money(cost.price) + (f" × {cost.quantity}" if cost.quantity > 1 else "")
        parts = [name, _plain(cost.entry.note, 300), price if cost.price else ""]
        if isinstance(activity := cost.entry, Activity):
            parts = [
                activity.time * bool(_CLOCK.fullmatch(activity.time)),
                *parts,
                self._hours(activity, cost.source),
            ]
        line = " · ".join(filter(None, parts))
        return tr("travel.estimate", entry=line) if cost.estimate else line

    def _hours(self, activity: Activity, source: int) -> str:
        """Only if its page has each of the numbers."""
        stated = set(map(int, re.findall(r"\d+", self.sources[source - 1]["passage"]))) if source else set()
        given = set(map(int, re.findall(r"\d+", activity.hours[:100]))) - {0}
        return tr("travel.hours", hours=_plain(activity.hours, 100)) if given and given <= stated else ""

    def _against_the_limit(self) -> str:
        trip, plan = self.trip, self.plan
        limit, currency = Decimal(str(trip.spending_limit)), trip.limit_currency or _plain(plan.currency, 12)
        if (spent := spending(trip, plan)) is None:
            return f"⚠️ **{tr('travel.no_rate', limit=money(limit, currency))}**"
        amounts = {
            name: money(each, currency)
            for name, each in (("total", spent), ("limit", limit), ("difference", abs(limit - spent)))
        }
        verdict = f"⚠️ **{tr('travel.over', **amounts)}**" if spent > limit else tr("travel.within", **amounts)
        if currency.upper() == plan.currency.strip().upper():
            return verdict
        rate = Decimal(str(plan.exchange_rate))
        stating = (
            n
            for n, each in enumerate(self.sources, 1)
            if each["url"] in self.rate_pages
            and any(abs(found - rate) <= rate / 100 for found in _numbers(each["passage"]))
        )
        said = tr("travel.rate", one=currency, rate=f"{rate.normalize():,f}", other=_plain(plan.currency, 12))
        page = next(stating, 0)
        return f"{verdict} {said} [{page}]" if page else f"{verdict} {tr('travel.estimate', entry=said)}"

    def _budget(self) -> str:
        costs = costs_of(self.plan, self.sources)
        everything = [cost for each in costs.values() for cost in each]
        estimated = self._money(total(cost for cost in everything if cost.estimate))
        lines = [f"- {tr(f'travel.heading.{name}')}: {self._money(total(costs[name]))}" for name in costs]
        lines.append(f"- **{tr('travel.total')}: {self._money(total(everything))}**")
        lines += ["", self._against_the_limit()] if self.trip.spending_limit else []
        return "\n".join([*lines, "", f"_{tr('travel.estimated', amount=estimated)}_"])


def _plain(text: str, limit: int) -> str:
    """One line that cannot open a heading, bold text or code, where citations would go unchecked."""
    text = _NO_SPACE.sub(" ", text)  # a trip has no code, so "mild[1]" is a citation
    return one_line(text.replace("`", "").replace("*", ""), limit).lstrip("# ")
