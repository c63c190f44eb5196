from datetime import date, timedelta

import pytest
from pydantic import SecretStr

from bot.config.settings import Settings
from graphs.runtime.secrets import register_secrets
from graphs.tools.weather import Weather, WeatherOptions, weather_tools
from graphs.tools.web import Web, WebOptions
from tests.support.graphs import call_tool, make_context
from tests.support.open_meteo import OpenMeteoServer


def day(offset):
    return str(make_context().asker.now().date() + timedelta(days=offset))


@pytest.fixture
async def meteo():
    async with OpenMeteoServer() as server:
        server.add_place("Paris", 10, admin1="Île-de-France", country="France", country_code="FR")
        server.add_place("Paris", 30, admin1="Texas", country="United States", country_code="US")
        yield server


@pytest.fixture
async def web(tavily):
    tavily.add_page("https://sky.example/paris", "Paris", "Paris is mild.")
    web = Web(tavily.api_key, tavily.url, WebOptions())
    yield web
    await web.aclose()


async def ask(weather, place="Paris", context=None, **args):
    [tool] = weather_tools(weather)
    return (await call_tool(tool, {"place": place, **args}, context)).result.text


async def test_a_forecast_has_the_days_asked_for_and_the_thread_gets_the_credit(meteo):
    context = make_context()
    text = await ask(Weather(meteo.options(), None, None), context=context, first_day=day(1), days=2)
    assert text.endswith(
        f"Paris, Île-de-France, France\n{day(1)}: rain, 3 to 11 °C, 80% chance of precipitation\n"
        f"{day(2)}: rain, 4 to 12 °C, 80% chance of precipitation"
    )
    assert context.output.told == ["Weather data by Open-Meteo.com (CC BY 4.0): https://open-meteo.com/"]
    assert context.links.known("https://open-meteo.com/")


@pytest.mark.parametrize(
    ("place", "expected"),
    [
        ("Paris, texas", "22 to 30 °C"),
        (" Paris，US ", "22 to 30 °C"),
        ("Paris,", "2 to 10 °C"),
        ("Paris, TX", "if it is meant: Paris, Île-de-France, France; Paris, Texas, United States."),
        ("Atlantis", "No place is named Atlantis"),
    ],
)
async def test_a_region_picks_the_place_and_an_unknown_one_is_not_guessed(meteo, place, expected):
    assert expected in await ask(Weather(meteo.options(), None, None), place)


@pytest.mark.parametrize("known", [16, 15])
async def test_days_past_the_forecast_get_none(meteo, known):
    meteo.known_days = known
    text = await ask(Weather(meteo.options(), None, None), first_day=day(14), days=4)
    assert text.startswith(f"There is no forecast for {day(known)} – {day(17)}.")
    assert text.count("°C") == known - 14


async def test_a_distant_date_gets_the_usual_climate_and_a_past_one_a_refusal(meteo, web):
    weather = Weather(meteo.options(), None, web)
    text = await ask(weather, first_day=day(16), days=1)
    assert text.startswith(f"There is no forecast for {day(16)}.\n\nThese pages tell the usual climate.")
    assert "That date has passed" in await ask(weather, first_day=day(-5))
    assert "first_day" in await ask(weather, first_day="9999-12-31")
    assert not meteo.requests


@pytest.mark.parametrize(
    ("switch", "key", "used"),
    [(None, None, False), (None, "k3y", True), (True, None, True), (False, "k3y", False)],
)
async def test_open_meteo_is_used_only_where_the_host_turned_it_on(meteo, web, switch, key, used):
    meteo.api_key = key
    text = await ask(Weather(meteo.options(open_meteo=switch), key and SecretStr(key), web))
    assert (bool(meteo.requests), "°C" in text, "Paris is mild." in text) == (used, used, not used)


def test_a_key_goes_to_the_customers_hosts():
    weather = Weather(WeatherOptions(), "k3y", None)
    assert weather.forecast_url == "https://customer-api.open-meteo.com/v1/forecast"
    assert weather.geocoding_url == "https://customer-geocoding-api.open-meteo.com/v1/search"


def test_without_any_source_there_is_no_tool():
    assert weather_tools(Weather(WeatherOptions(), None, None)) == []


async def test_failures_name_the_cause_and_never_the_key(meteo):
    register_secrets(*Settings(open_meteo_api_key="meteo-k3y").secrets())
    meteo.fail(429, "Too many requests for meteo-k3y")
    text = await ask(Weather(meteo.options(), "meteo-k3y", None))
    assert text == "Error: Open-Meteo gave no weather (HTTP 429). Too many requests for [secret]"
    elsewhere = meteo.options(forecast_url=f"{meteo.origin}/wrong")
    assert "(HTTP 404). Its answer made no sense." in await ask(Weather(elsewhere, "k3y", None))


async def test_chinese_gets_its_own_forecast_and_climate_query(meteo, web, tavily):
    weather, today = Weather(meteo.options(), None, web), make_context().asker.now().date()
    [forecast] = (await weather.outlook("Paris", today, 1, today, "zh")).sources
    assert forecast["passage"].endswith("雨, 2 至 10 °C, 降水概率 80%")
    await weather.climate("巴黎", date(2030, 3, 1), "zh")
    assert tavily.requests[-1].body["query"] == "巴黎 常年气候 3月"
