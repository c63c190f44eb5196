import asyncio
import json
import re
from datetime import timedelta

import pytest

from graphs.content.links import find_links
from graphs.llm.profiles import Profile
from graphs.tools.weather import Weather
from graphs.tools.web import Web, WebOptions
from graphs.travel.graph import TravelOptions, travel_tool
from tests.support.graphs import make_context
from tests.support.model import call, json_reply
from tests.support.open_meteo import OpenMeteoServer
from tests.support.serving import Hold
from tests.support.threads import Thread, strict_saver

PAGES = {
    "sights": ("attractions 景点", "The Silk Museum costs 12 euros. 故宫门票60元。"),
    "beds": ("hotels 酒店", "The Quay Inn is 80.50 a night."),
    "tables": ("restaurants 餐厅", "Try the Old Kitchen."),
    "metro": ("transport 交通", "A metro ticket is 2 euros."),
    "sky": ("weather 常年气候", "It is mostly mild."),
}


def day(offset):
    return str(make_context().asker.now().date() + timedelta(days=offset))


def trip(destination="Lyon", **said):
    blank = {"origin": "", "start_date": "", "days": 0, "travellers": 0, "budget": "unknown", "interests": []}
    return json_reply(blank | {"destination": destination} | said)


def more(*queries):
    return json_reply({"lookups": [{"tool": "web_search", "query": query} for query in queries]})


def entry(name, price, quantity=1, source=0):
    return {"name": name, "note": "", "price": price, "quantity": quantity, "source": source}


def plan(days=3, activity=None, **changes):
    parts = {
        "overview": "A quiet break.",
        "weather": "Mild [5].",
        "currency": "EUR",
        "days": [{"theme": "Day 1: Silk", "activities": [activity or entry("Silk Museum", 12, source=1)]}]
        * days,
        "lodging": [entry("Quay Inn", 80.5, 2, source=2)],
        "transport": [entry("Metro", 2, 6, source=4)],
        "food": [entry("Old Kitchen", 25.1, 3, source=3)],
        "tips": ["Walk."],
    }
    return json_reply(parts | changes)


ENOUGH = more()


@pytest.fixture
async def thread_with(model, tavily, database_url):
    for name, (title, text) in PAGES.items():
        tavily.add_page(f"https://trip.example/{name}", title, text)
    web, chat = Web(tavily.api_key, tavily.url, WebOptions()), model.chat_model()
    async with strict_saver(database_url) as saver, OpenMeteoServer() as meteo:
        meteo.add_place("Lyon", country="France")

        def thread_with(open_meteo=False, **options):
            weather = Weather(meteo.options(open_meteo=open_meteo), None, web)
            return Thread(chat, [travel_tool(chat, web, weather, TravelOptions(**options))], saver)

        yield thread_with
    await web.aclose()


@pytest.fixture
def thread(thread_with):
    return thread_with()


def parts_of(answer):
    return dict(re.findall(r"^## (.*)\n((?:(?!## ).*\n?)*)", answer, re.MULTILINE))


async def test_a_plan_has_seven_parts_with_sources_estimates_and_totals_from_code(thread, model):
    model.queue(trip(), ENOUGH, plan())
    answer = await thread.say("travel: Lyon")
    parts = parts_of(answer)
    assert list(parts) == ["Overview", "Day by day", "Lodging", "Transport", "Food", "Tips", "Budget"]
    assert "Usual climate, not a forecast: Mild [1]." in parts["Overview"]
    assert "- The trip lasts 3 days.\n- One person travels." in parts["Overview"]
    assert parts["Lodging"] == "- Quay Inn [3] · 80.50 EUR × 2\n\n"
    assert parts["Food"] == "- Old Kitchen [5] · 25.10 EUR × 3 (estimate)\n\n"
    assert parts["Budget"].startswith(
        "- Activities: 36 EUR\n- Lodging: 161 EUR\n- Transport: 12 EUR\n- Food: 75.30 EUR\n"
        "- **Total: 284.30 EUR**\n\n_75.30 EUR of it is estimated."
    )
    assert find_links(answer)[2] == "https://trip.example/beds"
    assert [step.status for step in thread.steps.values()] == ["complete"] * 7


async def test_five_days_in_beijing_are_five_days_in_chinese(thread, model, tavily):
    palace = entry("故宫", 60, source=1)
    said = trip("北京", days=5, budget="medium", interests=["历史文化", "美食"])
    model.queue(said, ENOUGH, plan(4, palace), plan(5, palace, currency="CNY"))
    answer = await thread.say("Travel：我想去北京旅游5天，预算适中，喜欢历史文化和美食")
    assert list(parts_of(answer)) == ["行程概览", "每日行程", "住宿", "交通", "美食", "实用贴士", "预算"]
    assert re.findall(r"\*\*第 (\d) 天", answer) == list("12345")
    assert "- 游览: 300 CNY" in answer
    assert "按中档预算安排" not in answer
    assert "北京 历史文化 美食 景点 门票" in tavily.queries
    assert "用中文写" in model.requests[-1].system_text


async def test_a_cost_listed_twice_counts_once_and_the_only_hotel_covers_every_night(thread, model):
    beds = [entry("Quay Inn", 80.5), entry("Metro", 2)]
    model.queue(trip(), ENOUGH, plan(3, entry("old kitchen", 25.1), lodging=beds))
    answer = await thread.say("travel: Lyon")
    assert "**Day 1 · Silk**" in answer
    assert "- Activities: 0 EUR\n- Lodging: 161 EUR\n- Transport: 12 EUR\n- Food: 75.30 EUR" in answer


@pytest.mark.parametrize(
    ("meal", "activities"),
    [("Duck House, 15 a head", 0), ("Duck House人均 15 元", 0), ("Duck House Cafe", 15)],
)
async def test_a_meal_that_is_named_with_its_price_counts_once(thread, model, meal, activities):
    model.queue(trip(days=1), ENOUGH, plan(1, entry("Duck House", 15), food=[entry(meal, 15)]))
    assert f"- Activities: {activities} EUR" in await thread.say("travel: Lyon")


async def test_a_missing_destination_is_asked_for_and_the_reply_carries_on(thread, model, tavily):
    model.queue(trip("unknown", days=2))
    assert (await thread.say("travel: two days away")).startswith("Where would you like to go?")
    assert not tavily.requests
    assert [step.status for step in thread.steps.values()] == ["pending"]
    model.queue(trip(days=2), ENOUGH, plan(2))
    assert (await thread.say("Lyon")).startswith("# Lyon: 2-day trip")
    assert "two days away\nLyon" in model.requests[1].last_user_text


async def test_the_question_is_asked_only_once(thread, model):
    model.queue(trip(""), trip(""), "Hello.")
    await thread.say("travel: somewhere")
    assert (await thread.say("never mind")).startswith("I need a destination")
    assert await thread.say("hi") == "Hello."


async def test_too_long_a_trip_is_refused_before_any_search(thread, model, tavily):
    model.queue(trip(days=22))
    assert await thread.say("travel: Lyon for 22 days") == (
        "I plan up to 21 days at a time. Ask for this trip in parts."
    )
    assert not tavily.requests


async def test_look_ups_run_side_by_side_and_a_model_that_loops_gets_eight(thread, model, tavily):
    model.queue(trip(), more("A", "a"), more("a", "b", "c", "d"), plan())
    hold = tavily.hold()
    turn = asyncio.create_task(thread.say("travel: Lyon"))
    await tavily.requests.wait_for(5)
    hold.release()
    assert "Total" in await turn
    assert sorted(tavily.queries[5:]) == ["a", "b", "c"]


async def test_the_forecast_is_credited_and_ends_where_it_ends(thread_with, model):
    model.queue(trip(start_date=day(15)), ENOUGH, plan(weather="Sunny all week [5]."))
    answer = await thread_with(open_meteo=True).say("travel: Lyon")
    assert (
        f"**Forecast for Lyon, France, by Open-Meteo [1]**\n- {day(15)}: rain, 17 to 25 °C, 80% chance of "
        f"precipitation\n\nThere is no forecast for {day(16)} – {day(17)}."
    ) in answer
    assert "Sunny" not in answer
    assert f"**Day 3 · {day(17)} · Silk**" in answer
    assert "1. [Weather data by Open-Meteo.com (CC BY 4.0)](https://open-meteo.com/)" in answer


@pytest.mark.parametrize(("start", "query"), [("2999-04", "climate April"), ("2001-04-05", "climate")])
async def test_a_month_or_a_past_date_gets_the_usual_climate(thread, model, tavily, start, query):
    model.queue(trip(start_date=start), ENOUGH, plan())
    assert "not a forecast" in await thread.say("travel: Lyon")
    assert f"Lyon usual weather and {query}" in tavily.queries


@pytest.mark.parametrize(("words", "dated"), [("Lyon", False), ("Lyon from today", True)])
async def test_today_is_the_first_day_only_if_the_asker_said_so(thread, model, words, dated):
    model.queue(trip(start_date=day(0)), ENOUGH, plan())
    answer = await thread.say(f"travel: {words}")
    assert (day(0) in answer, "No future dates were given" in answer) == (dated, not dated)


async def test_invented_sources_and_links_become_estimates(thread, model):
    made_up = plan(
        3, entry("Moon Museum", 12, source=1), tips=["Book [9] at https://made.example/x"], weather="Hot."
    )
    model.queue(trip(), ENOUGH, made_up)
    answer = await thread.say("travel: Lyon")
    assert "- Moon Museum · 12 EUR (estimate)" in answer
    assert parts_of(answer)["Tips"].strip() == "- Book at"
    assert "Hot" not in answer


async def test_with_every_search_failing_the_plan_is_all_estimates_and_says_why(thread, model, tavily):
    tavily.fail(432, times=5)
    model.queue(trip(), plan())
    answer = await thread.say("travel: Lyon")
    assert "**Total: 284.30 EUR**\n\n_284.30 EUR of it is estimated." in answer
    assert "**Look-ups that failed**\n- Attractions: Lyon (The search service's plan" in answer
    assert not find_links(answer)


async def test_follow_ups_use_what_was_gathered_until_the_destination_changes(thread, model, tavily):
    model.queue(trip(days=2, travellers=2), ENOUGH, plan(2))
    await thread.say("travel: Lyon")
    model.queue(call("travel", request="make day two cheaper"), trip(""), ENOUGH, plan(2, entry("A walk", 0)))
    model.queue("DONE")
    answer = await thread.say("make day two cheaper")
    assert "party of 2" in answer
    assert "- Activities: 0 EUR" in answer
    assert re.search("<earlier_plan>.*Silk Museum", model.requests[-2].text, re.DOTALL)
    assert "Quay Inn [3]" in answer  # as in the first plan, although [2] is no longer cited
    model.queue(call("read_source", number=3), lambda request: request.tool_results[0])
    assert "80.50 a night" in await thread.say("what does source 3 say?")
    assert len(tavily.requests) == 5
    model.queue(trip("Nice"), ENOUGH, plan())
    assert "party of 1" in await thread.say("travel: Nice")
    assert "earlier_plan" not in model.requests[-1].text
    assert len(tavily.requests) == 10


async def test_new_dates_get_new_weather_and_nothing_else(thread, model, tavily):
    model.queue(trip(), ENOUGH, plan(), trip(start_date=day(1)), ENOUGH, plan())
    await thread.say("travel: Lyon")
    assert "Weather, from a search: Mild" in await thread.say("travel: start tomorrow")
    assert tavily.queries[5:] == [f"Lyon weather forecast {day(1)} – {day(3)}"]


@pytest.mark.parametrize(("steps", "partial"), [(1, "limit of 1"), (2, "- The Quay Inn is 80.50 a night. [")])
async def test_continue_repeats_nothing_after_a_limit(thread, model, tavily, steps, partial):
    model.queue(trip(), ENOUGH, plan())
    answer = await thread.say("travel: Lyon", travel=steps)
    assert partial in answer
    assert "step limit" in answer
    assert "Total: 284.30 EUR" in await thread.say("continue")
    assert (len(model.requests), len(tavily.requests)) == (3, 5)


async def test_a_plan_that_is_malformed_twice_keeps_the_findings_for_another_try(thread, model, tavily):
    model.queue(trip(), ENOUGH, "Bon voyage!", plan(lodging=[]), plan())
    answer = await thread.say("travel: Lyon")
    assert answer.startswith("**What I have found so far**")
    assert "could not be understood" in answer
    assert "Total" in await thread.say("continue")
    assert len(tavily.requests) == 5


async def test_a_cancelled_run_resumes_without_repeating_look_ups(thread, model, tavily):
    hold = Hold()
    model.queue(trip(), ENOUGH, plan().held(hold), plan())
    turn = asyncio.create_task(thread.say("travel: Lyon"))
    await hold.reached()
    turn.cancel()
    await asyncio.wait([turn])
    assert "Total" in await thread.resume()
    assert (len(model.requests), len(tavily.requests)) == (4, 5)


async def test_a_strong_model_is_taken_at_its_word(thread, model, monkeypatch):
    monkeypatch.setattr("graphs.travel.graph.profile_of", lambda _: Profile(strong=True))
    one_night = plan(lodging=[entry("Quay Inn", 80.5)], weather="Mild[5].")
    model.queue(trip(start_date=day(0)), ENOUGH, one_night)
    answer = await thread.say("travel: Lyon, dès aujourd'hui")
    assert day(0) in answer
    assert "- Lodging: 80.50 EUR" in answer
    assert "Mild [1]." in answer


def in_yen(night, **changes):
    beds = [entry("Quay Inn", night, 2)]
    return plan(
        activity=entry("Park", 0),
        currency="JPY",
        lodging=beds,
        transport=[entry("Walk", 0)],
        food=[entry("Rice", 0)],
        **changes,
    )


async def test_a_plan_over_the_limit_is_tried_again_and_then_warned_of_with_the_rate(thread, model, tavily):
    tavily.add_page("https://trip.example/rate", "EUR JPY exchange rate", "1 euro buys 176.42 yen.")
    said = trip("Kyoto", spending_limit=2000, limit_currency="eur", local_currency="JPY")
    model.queue(said, ENOUGH, in_yen(400_000, exchange_rate=176.5), in_yen(353_000, exchange_rate=999))
    budget = parts_of(await thread.say("travel: Kyoto for at most 2000 EUR"))["Budget"]
    assert "That plan comes to 4,532.58 EUR" in model.requests[-1].text
    assert (
        "**That is 4,000 EUR, which is 2,000 EUR over your limit of 2,000 EUR.** Rate: 1 EUR = 176.5 JPY ["
        in budget
    )

    model.queue(trip(""), ENOUGH, in_yen(100_000, exchange_rate=200))
    assert (
        "leaves 1,000 EUR of your limit of 2,000 EUR. Rate: 1 EUR = 200 JPY (estimate)"
        in await thread.say("travel: cheaper")
    )
    model.queue(trip(""), ENOUGH, in_yen(100_000))
    assert "not checked against your limit" in await thread.say("travel: again")


async def test_constraints_reach_the_writer_after_follow_ups_until_they_are_lifted(thread, model):
    first = trip(
        spending_limit=900,
        limit_currency="EUR",
        access_needs=["wheelchair"],
        diet=["vegan"],
        start_date=day(40),
    )
    for said in (first, trip("", diet=["no nuts"]), trip("Nice")):
        model.queue(said, ENOUGH, plan())
        answer = await thread.say("travel: so")
    for constraint in ('"spending_limit":900', "wheelchair", '["vegan","no nuts"]', day(40)):
        assert constraint in model.requests[-1].text
    assert "**Hard constraints**\n- At most 900 EUR in all\n- wheelchair\n- vegan\n- no nuts" in answer
    model.queue(trip("", lifted=["diet", "spending_limit"]), ENOUGH, plan())
    assert "**Hard constraints**\n- wheelchair\n\n" in await thread.say("travel: any food, any price")


async def test_each_city_has_its_look_ups_and_days_have_times_and_the_hours_that_a_page_gives(
    thread, model, tavily
):
    tavily.add_page("https://trip.example/sights", "attractions", "The Silk Museum is open from 10 to 18.")
    visits = [
        entry("Silk Museum", 0, source=1) | {"time": "10:30", "hours": hours}
        for hours in ("10:00–18:00", "9–23")
    ]
    days = [{"city": city, "theme": "Silk", "activities": visits} for city in ("Lyon", "Lyon", "Nice")]
    said = trip("", cities=[{"name": "Lyon", "days": 2}, {"name": "Nice", "days": 1}], start_date=day(3))
    model.queue(said, ENOUGH, json_reply(json.loads("".join(plan().pieces)) | {"days": days}))
    answer = await thread.say("travel: Lyon for two days, then Nice")
    assert (
        f"**Day 3 · {day(5)} · Nice · Silk**\n"
        "- 10:30 · Silk Museum [2] · open 10:00–18:00\n- 10:30 · Silk Museum [2]\n" in answer
    )
    for words in ("Lyon attractions", "Nice attractions", "Nice mid-range hotels", "Lyon to Nice"):
        assert any(query.startswith(words) for query in tavily.queries)
    assert any("Nice" in query and day(5) in query for query in tavily.queries)


async def test_look_ups_that_the_hosts_limit_leaves_out_are_listed(thread_with, model):
    model.queue(trip(cities=[{"name": "Lyon", "days": 2}, {"name": "Nice", "days": 1}]), plan())
    answer = await thread_with(lookups=8).say("travel: Lyon and Nice")
    assert re.search(r"limit on look-ups\*\*\n- [^\n]*[Ww]eather: Nice\n\n", answer)
