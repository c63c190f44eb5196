from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from graphs.content.citations import source
from graphs.travel.itinerary import Entry, cost_of, money, total


def entry(price, quantity=1, source=1):
    return Entry(name="Quay Inn", note="", price=price, quantity=quantity, source=source)


@pytest.mark.parametrize(
    ("written", "price", "stated"),
    [
        ("$1,200.50.", 1200.5, True),
        ("1.200,50 €", 1200.5, True),
        ("每晚450元", 450, True),
        ("12,50", 12.5, True),
        ("120", 12, False),
        ("1,200", 200, False),
        ("on 1.2.26", 1.2, False),
    ],
)
def test_a_price_is_an_estimate_unless_its_page_states_it(written, price, stated):
    cost = cost_of(entry(price), [source("Beds", "https://a.example", f"Quay Inn: {written}")])
    assert (cost.source, cost.estimate) == (1, not stated)


@pytest.mark.parametrize("cited", [-1, 0, 1, 3])
def test_a_wrong_number_is_put_right_by_the_name(cited):
    pages = [source("Trams", "https://a.example", "9"), source("Beds", "https://b.example", "QUAY INN: 9")]
    assert cost_of(entry(9, source=cited), pages).source == 2


@given(st.lists(st.tuples(st.integers(0, 10**10), st.integers(1, 999)), max_size=30))
def test_totals_are_exact_to_the_cent(items):
    shown = money(total(cost_of(entry(cents / 100, count), []) for cents, count in items), "")
    assert Decimal(shown.replace(",", "")) * 100 == sum(cents * count for cents, count in items)
