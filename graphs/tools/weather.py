"""The weather at a place: from Open-Meteo where the host turned it on, else from a search."""

import re
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Annotated, Any, Literal, TypeVar

import httpx
from langchain_core.tools import BaseTool, ToolException
from pydantic import BaseModel, Field, HttpUrl, SecretStr, StringConstraints

from graphs.catalogue import speaking, tr
from graphs.content.citations import Source, source
from graphs.content.extracts import best_passage
from graphs.llm.prompts import Language, language_of, shown_in
from graphs.options import Options
from graphs.runtime.context import current_context
from graphs.runtime.secrets import mask
from graphs.text import one_line
from graphs.tools.builtin import builtin
from graphs.tools.web import Web

M = TypeVar("M", bound=BaseModel)

FORECAST_DAYS = 16  # Open-Meteo's limit, today included; also applied to searches
TIMEOUT = 15
CREDIT_URL = "https://open-meteo.com/"

# The last WMO weather code of each kind of sky.
_SKIES = {
    1: "weather.clear",
    2: "weather.partly_cloudy",
    3: "weather.overcast",
    48: "weather.fog",
    55: "weather.drizzle",
    57: "weather.freezing_drizzle",
    65: "weather.rain",
    67: "weather.freezing_rain",
    77: "weather.snow",
    82: "weather.showers",
    86: "weather.snow_showers",
    99: "weather.thunderstorm",
}

_Town = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=200),
    Field(description='A town or city, such as "Lyon" or "Paris, Texas"'),
]
_FirstDay = Annotated[date | None, Field(description="Today, if left out", lt=date(3000, 1, 1))]
_Days = Annotated[int, Field(ge=1, le=31)]


class WeatherOptions(Options):
    """The [weather] table of sayso.toml."""

    open_meteo: bool | None = None  # unset: on only with a key, since the keyless service bars commercial use
    forecast_url: HttpUrl | None = None
    geocoding_url: HttpUrl | None = None


@dataclass(frozen=True)
class Outlook:
    """The best weather data there is for some dates, as sources to cite."""

    kind: Literal["forecast", "search", "climate"]  # a forecast is one source: its place, then a line a day
    sources: list[Source]
    note: str = ""  # names the dates that have no forecast


class _Place(BaseModel):
    name: str
    latitude: float
    longitude: float
    admin1: str = ""
    country: str = ""
    country_code: str = ""

    @property
    def label(self) -> str:
        return one_line(", ".join(dict.fromkeys(filter(None, (self.name, self.admin1, self.country)))), 150)

    def lies_in(self, region: str) -> bool:
        initials = "".join(filter(str.isupper, self.country))
        names = (self.admin1, self.country, self.country_code, initials)
        return region.casefold() in {name.casefold() for name in names}


class _Places(BaseModel):
    results: list[_Place] = []  # absent where nothing matches


class _Daily(BaseModel):
    time: list[date]
    weather_code: list[int | None]
    temperature_2m_min: list[float | None]
    temperature_2m_max: list[float | None]
    precipitation_probability_max: list[float | None]


class _Forecast(BaseModel):
    daily: _Daily


class Weather:
    """Finds forecasts and climate data. Every failure is a ToolException."""

    def __init__(self, options: WeatherOptions, api_key: SecretStr | str | None, web: Web | None) -> None:
        self._key = api_key.get_secret_value() if isinstance(api_key, SecretStr) else api_key
        self._web = web
        self._open_meteo = bool(self._key) if options.open_meteo is None else options.open_meteo
        self.available = self._open_meteo or web is not None
        host = "https://customer-" if self._key else "https://"
        self.forecast_url = str(options.forecast_url or f"{host}api.open-meteo.com/v1/forecast")
        self.geocoding_url = str(options.geocoding_url or f"{host}geocoding-api.open-meteo.com/v1/search")

    async def outlook(self, place: str, first: date, days: int, today: date, language: Language) -> Outlook:
        wanted = [first + timedelta(days=n) for n in range(days)]
        if wanted[-1] < today:
            raise ToolException(f"That date has passed: today is {today}. Only forecasts are available.")
        near = [day for day in wanted if 0 <= (day - today).days < FORECAST_DAYS]
        if not near:
            return replace(await self.climate(place, first, language), note=_no_forecast(wanted, language))
        if not self._open_meteo:
            query = tr("weather.forecast_query", language=language, place=place, dates=_span(near))
            pages = await self._search(query)
            return Outlook("search", pages, _no_forecast([d for d in wanted if d > near[-1]], language))
        found = await self._locate(place)
        lines = await self._forecast(found, language)
        passage = "\n".join([found.label, *(lines[day] for day in near if day in lines)])
        missing = [day for day in wanted if day >= today and day not in lines]
        title = tr("weather.source", language=shown_in(language))
        return Outlook("forecast", [source(title, CREDIT_URL, passage)], _no_forecast(missing, language))

    async def climate(self, place: str, month: date | None, language: Language) -> Outlook:
        code = "weather.climate_month_query" if month else "weather.climate_query"
        return Outlook("climate", await self._search(tr(code, language=language, place=place, month=month)))

    async def _search(self, query: str) -> list[Source]:
        pages = await self._web.search(query, max_results=3) if self._web else []
        return [source(page.title, page.url, best_passage(page.text, query, 300)) for page in pages]

    async def _locate(self, place: str) -> _Place:
        # The service matches names alone, so "Paris, Texas" would find nothing.
        name, *regions = (part.strip() for part in re.split("[,，]", place))
        asked = {"name": name, "count": 100, "language": language_of(name)}
        found = (await self._get(self.geocoding_url, _Places, asked)).results
        if not found:
            raise ToolException(f"No place is named {name}. Give the name of a town or city.")
        # The first region that is recognised decides: "Paris, Texas, USA".
        for region in filter(None, regions):
            if match := next((each for each in found if each.lies_in(region)), None):
                return match
        if any(regions):
            choices = "; ".join(each.label for each in found[:5])
            raise ToolException(f"{place} was not recognised. Give one of these, if it is meant: {choices}.")
        return found[0]

    async def _forecast(self, place: _Place, language: Language) -> dict[date, str]:
        asked = {
            "latitude": place.latitude,
            "longitude": place.longitude,
            "daily": ",".join(name for name in _Daily.model_fields if name != "time"),
            "timezone": "auto",
            "past_days": 1,  # the asker's today may be yesterday there
            "forecast_days": FORECAST_DAYS,
        }
        daily = (await self._get(self.forecast_url, _Forecast, asked)).daily
        lines = {}
        with speaking(language):
            for day, code, low, high, chance in zip(*daily.model_dump().values(), strict=False):
                if low is not None and high is not None:
                    sky = (
                        ""
                        if code is None
                        else next((tr(s) for last, s in _SKIES.items() if code <= last), "")
                    )
                    degrees = tr("weather.degrees", low=round(low), high=round(high))
                    rain = "" if chance is None else tr("weather.chance", chance=chance)
                    lines[day] = f"{day}: {', '.join(filter(None, (sky, degrees, rain)))}"
        return lines

    async def _get(self, url: str, shape: type[M], asked: dict[str, Any]) -> M:
        # httpx's errors quote the address, which holds the key, so none of them is chained.
        try:
            async with httpx.AsyncClient(timeout=TIMEOUT) as client:
                response = await client.get(url, params=asked | ({"apikey": self._key} if self._key else {}))
        except httpx.HTTPError:
            raise ToolException("Open-Meteo could not be reached. Try again later.") from None
        try:
            if response.is_success:
                return shape.model_validate_json(response.content)
            reason = str(response.json()["reason"])
        except (ValueError, LookupError, TypeError):
            reason = "Its answer made no sense."
        reason = one_line(mask(reason), 200)  # masked first, or the cut could leave half a key
        raise ToolException(f"Open-Meteo gave no weather (HTTP {response.status_code}). {reason}")


def _span(days: list[date]) -> str:
    return f"{days[0]} – {days[-1]}" if len(days) > 1 else str(days[0])


def _no_forecast(days: list[date], language: Language) -> str:
    return tr("weather.no_forecast", language=shown_in(language), dates=_span(days)) if days else ""


def weather_tools(weather: Weather) -> list[BaseTool]:
    """Nothing where there is neither Open-Meteo nor a search."""

    async def get_weather(place: _Town, first_day: _FirstDay = None, days: _Days = 3) -> str:
        """Get the weather forecast for a place."""
        context = current_context()
        today = context.asker.now().date()
        found = await weather.outlook(place, first_day or today, days, today, language_of(place))
        await context.links.add((each["url"] for each in found.sources), openable=True)
        if found.kind == "forecast":  # the licence asks for credit, which a model may leave out
            await context.output.tell(tr("weather.credit", url=CREDIT_URL))
        warning = "These pages tell the usual climate. Give no forecast." if found.kind == "climate" else ""
        pages = ["{title}\n{url}\n{passage}".format_map(each) for each in found.sources]
        paragraphs = filter(None, [found.note, warning if pages else "", *pages])
        return "\n\n".join(paragraphs) or "Nothing was found."

    return [builtin(get_weather, risk="read")] if weather.available else []
