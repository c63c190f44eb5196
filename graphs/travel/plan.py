"""The plan that the model writes, what its entries cost, and whether a source confirms each price."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache

from pydantic import BaseModel, Field, create_model

from graphs.content.citations import Source
from graphs.content.words import terms

_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_THOUSANDS = re.compile(r"[.,](?=\d{3}(?!\d))")


class Entry(BaseModel):
    """One place or service, with its price."""

    name: str
    note: str
    price: float = Field(ge=0, le=1e12)
    quantity: int = Field(ge=0, le=99_999)
    source: int


class _Day(BaseModel):
    theme: str
    activities: list[Entry] = Field(min_length=1, max_length=6)


class TravelPlan(BaseModel):
    """The trip, day by day, with its costs."""

    overview: str
    weather: str
    currency: str = Field(description="ISO code, such as EUR")
    days: list[_Day]
    lodging: list[Entry] = Field(max_length=8)
    transport: list[Entry] = Field(min_length=1, max_length=8)
    food: list[Entry] = Field(min_length=1, max_length=10)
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

    @property
    def amount(self) -> Decimal:
        return self.price * self.quantity


def counted_once(plan: TravelPlan) -> TravelPlan:
    """Models list a meal under its day and under food too, and price a single night of the only hotel."""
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
    return sum((cost.amount for cost in costs), Decimal(0))


def money(amount: Decimal, currency: str) -> str:
    return f"{f'{amount:,.2f}'.removesuffix('.00')} {currency}".strip()


def _numbers(text: str) -> set[Decimal]:
    """Pages write 1,200.50 and 1.200,50."""
    plain = (_THOUSANDS.sub("", number).replace(",", ".") for number in _NUMBER.findall(text))
    return {Decimal(number) for number in plain if number.count(".") <= 1}
