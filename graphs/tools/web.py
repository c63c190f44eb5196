"""Searching the web and reading pages, through Tavily."""

import math
import re
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from email.utils import parsedate_to_datetime
from functools import partial
from typing import Annotated, Any, Literal

import httpx
from cachetools import TTLCache
from langchain_core.tools import BaseTool, ToolException
from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints
from tavily import AsyncTavilyClient
from tavily import errors as tavily_errors
from tenacity import AsyncRetrying, retry_if_exception, stop_after_attempt, wait_exponential

from graphs.options import Options
from graphs.runtime.context import current_context
from graphs.text import one_line, shorten, storable
from graphs.tools.builtin import builtin

MAX_QUERY_CHARACTERS = 400  # Tavily's limit
MAX_AT_ONCE = 20  # Tavily's limit on the results of a search, and on the pages of a read
MAX_PAGE_CHARACTERS = 1_000_000
SNIPPET_CHARACTERS = 1200
TIMEOUT = 25
ATTEMPTS = 3

Recency = Literal["any", "day", "week", "month", "year"]


def _host(url: str) -> str:
    """Empty for anything but a plain web address: parsers disagree on where a login part ends."""
    try:
        parsed = httpx.URL(url)
    except (httpx.InvalidURL, UnicodeError):
        return ""
    host = parsed.raw_host.decode().lower().rstrip(".")
    plain = parsed.scheme in ("http", "https") and not parsed.userinfo and re.fullmatch(r"[\w.:-]+", host)
    return host if plain else ""


def _domain(text: str) -> str:
    name = text.strip().removeprefix("https://").removeprefix("http://").removeprefix("*.").strip("./")
    if re.search(r"[/:?#]", name) or not (host := _host(f"https://{name}")):
        raise ValueError(f'"{text}" is not a domain: write one such as "example.com", without a path')
    return host


class WebOptions(Options):
    """The [web] table of sayso.toml."""

    domains: Annotated[
        tuple[Annotated[str, AfterValidator(_domain)], ...],
        BeforeValidator(lambda given: [given] if isinstance(given, str) else given),
    ] = ()  # with their subdomains; none: any


@dataclass(frozen=True)
class Page:
    """A search result's snippet, or the full text of a page that was read."""

    title: str
    url: str
    text: str
    published: str = ""  # a date, where the search knows it


class Web:
    """A Tavily client that keeps to the allowed domains. Every failure is a ToolException."""

    def __init__(self, api_key: str, base_url: str | None, options: WebOptions) -> None:
        # Without a key the client would quietly use Tavily's public service.
        if not re.fullmatch(r"[!-~]+", api_key.strip()):
            raise ValueError("TAVILY_API_KEY is empty or has stray characters. Copy it again from Tavily.")
        if base_url and not _host(base_url):
            raise ValueError("TAVILY_BASE_URL is not a web address. Write one such as https://example.com.")
        self.domains = options.domains
        self._client = AsyncTavilyClient(api_key.strip(), api_base_url=base_url)

    def allows(self, url: str) -> bool:
        host = _host(url)
        return bool(host) and (not self.domains or any(f".{host}".endswith(f".{d}") for d in self.domains))

    async def search(self, query: str, max_results: int = 5, recent: Recency = "any") -> list[Page]:
        query = " ".join(query.split())[:MAX_QUERY_CHARACTERS]
        if not query:
            raise ToolException("The search is empty. Give some words to search for.")
        limit, domains = max(1, min(max_results, MAX_AT_ONCE)), list(self.domains) or None
        ask = partial(self._client.search, query, max_results=limit, include_domains=domains, timeout=TIMEOUT)
        return await self._pages("content", ask if recent == "any" else partial(ask, time_range=recent))

    async def read(self, urls: Sequence[str]) -> list[Page]:
        """Only the pages that are allowed and could be read."""
        wanted = [url for url in dict.fromkeys(urls) if self.allows(url)]
        pages: list[Page] = []
        for start in range(0, len(wanted), MAX_AT_ONCE):
            ask = partial(self._client.extract, wanted[start : start + MAX_AT_ONCE], timeout=TIMEOUT)
            pages += await self._pages("raw_content", ask)
        return [page for page in pages if page.text.strip()]

    async def aclose(self) -> None:
        await self._client.close()

    async def _pages(self, text_field: str, ask: Callable[[], Awaitable[Any]]) -> list[Page]:
        retrying = AsyncRetrying(
            retry=retry_if_exception(_is_transient),
            stop=stop_after_attempt(ATTEMPTS),
            wait=wait_exponential(multiplier=0.25, exp_base=4),
            reraise=True,
        )
        try:
            results = (await retrying.wraps(ask)())["results"]
            return [
                Page(
                    one_line(storable(result.get("title") or result["url"]), 200),
                    storable(result["url"]),
                    shorten(storable(result.get(text_field) or ""), MAX_PAGE_CHARACTERS),
                    _day(str(result.get("published_date") or "")),
                )
                for result in results
                if self.allows(result["url"])  # to Tavily, a list of domains may be only a preference
            ]
        except Exception as error:  # the client's errors have no common base
            raise ToolException(_explain(error)) from error


def _day(published: str) -> str:
    """Tavily writes a date as mail does, or as ISO does."""
    for parse in (parsedate_to_datetime, datetime.fromisoformat):
        with suppress(ValueError):
            return parse(published).date().isoformat()
    return ""


def _is_transient(error: BaseException) -> bool:
    if isinstance(error, httpx.HTTPStatusError):
        return error.response.is_server_error
    return isinstance(error, httpx.TransportError | tavily_errors.UsageLimitExceededError)


def _explain(error: Exception) -> str:
    match error:
        case tavily_errors.InvalidAPIKeyError():
            return "The search service refused the key. Whoever runs Sayso should check TAVILY_API_KEY."
        case tavily_errors.ForbiddenError():
            return "The search service's plan or spending cap is used up. Whoever runs Sayso can raise it."
        case tavily_errors.UsageLimitExceededError():
            return "The search service is getting too many requests. Try again in a minute."
        case tavily_errors.BadRequestError():
            return f"The search service refused the request. {one_line(str(error), 200)}"
        case tavily_errors.TimeoutError():
            return f"The search service did not answer within {TIMEOUT} seconds. Try again later."
        case httpx.HTTPStatusError():
            return f"The search service failed with HTTP {error.response.status_code}. Try again later."
        case httpx.TransportError():
            return "The search service could not be reached. Try again later."
    return "The search service's answer made no sense. Whoever runs Sayso should check TAVILY_BASE_URL."


def web_tools(web: Web) -> list[BaseTool]:
    # So that the parts of a long page come from one reading of it.
    long_pages = TTLCache[str, str](maxsize=10 * MAX_PAGE_CHARACTERS, ttl=600, getsizeof=len)
    limit = f" Only these sites are allowed: {', '.join(web.domains)}." if web.domains else ""

    async def web_search(
        query: Annotated[str, Field(description="A few words to search for")], recent: Recency = "any"
    ) -> str:
        """Search the web for facts that are recent or that you do not know."""
        pages = await web.search(query, recent=recent)
        await current_context().links.add((page.url for page in pages), openable=True)
        titles = (f"{page.title} ({page.published})" if page.published else page.title for page in pages)
        found = (
            f"{t}\n{p.url}\n{one_line(p.text, SNIPPET_CHARACTERS)}"
            for t, p in zip(titles, pages, strict=True)
        )
        return "\n\n".join(found) or f"Nothing was found.{limit}"

    async def read_page(
        url: Annotated[str, StringConstraints(strip_whitespace=True)],
        part: Annotated[int, Field(ge=1, description="Which part of a long page")] = 1,
    ) -> str:
        """Read a web page. The address must come from a person or from web_search."""
        if not (url := current_context().links.as_supplied(url) or ""):
            raise ToolException("Only an address that a person gave or a search found can be opened.")
        if not web.allows(url):
            raise ToolException(f"That address may not be opened.{limit}")
        text, size = long_pages.get(url) if part > 1 else None, current_context().sizes.page_part
        if text is None:
            if not (pages := await web.read([url])):
                raise ToolException("The page could not be read. It may be gone, or need a login.")
            text = pages[0].text
            if len(text) > size:
                long_pages[url] = text
        parts = math.ceil(len(text) / size)
        if part > parts:
            raise ToolException(f"The page ends with part {parts}.")
        shown = text[(part - 1) * size : part * size]
        onward = f" Ask for part {part + 1} to read on." if part < parts else ""
        return shown if parts == 1 else f"{shown}\n[Part {part} of {parts}.{onward}]"

    return [builtin(web_search, risk="read"), builtin(read_page, risk="read")]
