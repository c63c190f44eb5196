from contextlib import aclosing

import pytest
from aiohttp import web as server
from langchain_core.tools import ToolException
from pydantic import ValidationError

from graphs.content.links import supplied_links
from graphs.runtime.sizes import Sizes
from graphs.tools.web import Page, Web, WebOptions, web_tools
from tests.support.graphs import call_tool, make_context
from tests.support.tavily import TavilyServer

TEA = "https://example.com/tea"


def connect(tavily, *domains):
    return aclosing(Web(tavily.api_key, tavily.url, WebOptions(domains=domains)))


@pytest.fixture
async def web(tavily):
    tavily.add_page(TEA, "Tea", "Green tea is steeped at 80 °C. See https://example.org/more")
    async with connect(tavily) as web:
        yield web


async def supplied(*urls):
    context = make_context()
    await context.links.add(urls, openable=True)
    return context


async def test_a_search_makes_its_results_readable_but_not_the_links_in_them(web):
    search, read = web_tools(web)
    context = make_context()
    found = await call_tool(search, {"query": "tea https://example.net/made-up"}, context)
    assert found.result.text.startswith(f"Tea\n{TEA}\nGreen tea")
    assert not context.links.known("https://example.net/made-up")
    assert "80 °C" in (await call_tool(read, {"url": TEA}, context)).result.text
    assert context.links.known("https://example.org/more")
    assert not context.links.openable("https://example.org/more")


async def test_an_address_that_nobody_supplied_is_not_fetched(web, tavily):
    run = await call_tool(web_tools(web)[1], {"url": f"{TEA}?data=private"}, await supplied(TEA))
    assert "a person gave or a search found" in run.result.text
    assert not tavily.requests


@pytest.mark.parametrize(
    ("written", "fetched"), [(f"{TEA}#private", TEA), (f"{TEA}////", f"{TEA}/"), ("example.com/tea", TEA)]
)
async def test_nothing_that_the_model_adds_to_an_address_leaves(web, tavily, written, fetched):
    await call_tool(web_tools(web)[1], {"url": written}, await supplied(TEA))
    assert tavily.requests[0].body["urls"] == [fetched]


async def test_a_long_page_comes_whole_in_parts_from_one_reading(web, tavily):
    text = "".join(f"{number:09} " for number in range(Sizes().page_part // 4))
    tavily.add_page(TEA, "Tea", text)
    read, context = web_tools(web)[1], await supplied(TEA)
    parts = [(await call_tool(read, {"url": TEA, "part": n}, context)).result.text for n in (1, 2, 3, 4)]
    assert "".join(part.rpartition("\n[Part")[0] for part in parts[:3]) == text
    assert parts[0].endswith("[Part 1 of 3. Ask for part 2 to read on.]")
    assert parts[3] == "Error: The page ends with part 3."
    assert len(tavily.requests) == 1


async def test_reading_gives_only_the_pages_that_could_be_read_however_many(web, tavily):
    urls = [f"https://example.com/{number}" for number in range(25)]
    for url in urls:
        tavily.add_page(url, "", "text", readable=url != urls[3])
    assert [page.url for page in await web.read(urls)] == urls[:3] + urls[4:]
    run = await call_tool(web_tools(web)[1], {"url": urls[3]}, await supplied(urls[3]))
    assert "could not be read" in run.result.text


async def test_the_domain_limit_holds_where_the_service_ignores_it():
    class Careless(TavilyServer):
        def _search(self, body):
            return super()._search(body | {"include_domains": None})

    inside = ["https://example.com/a", "https://docs.EXAMPLE.com./b"]
    outside = [
        "https://notexample.com/",
        "https://example.com.example.org/",
        "https://example.com@example.org/",
        "https://example.org\\@example.com/",
        "https://example.org\\.example.com/",
        "ftp://example.com/",
    ]
    async with Careless() as tavily, connect(tavily, "https://Example.com/") as web:
        for url in inside + outside:
            tavily.add_page(url, "Tea", "tea")
        assert [page.url for page in await web.search("tea", 20)] == inside
        await web.read(inside + outside)
        run = await call_tool(web_tools(web)[1], {"url": outside[0]}, await supplied(outside[0]))
    assert "Only these sites are allowed: example.com." in run.result.text
    assert tavily.requests[0].body["include_domains"] == ["example.com"]
    assert [request.body["urls"] for request in tavily.requests[1:]] == [inside]


async def test_a_search_is_kept_within_the_limits_of_the_service(web):
    assert [page.url for page in await web.search("tea " * 500, max_results=99)] == [TEA]


@pytest.mark.parametrize("status", [429, 503])
async def test_a_passing_failure_is_retried(web, tavily, status):
    tavily.fail(status)
    assert await web.search("tea") == [Page("Tea", TEA, tavily.pages[TEA].content)]


@pytest.mark.parametrize(
    ("status", "advice"), [(401, "TAVILY_API_KEY"), (432, "used up"), (400, "refused"), (404, "HTTP 404")]
)
async def test_a_lasting_failure_is_explained_at_once(web, tavily, status, advice):
    tavily.fail(status)
    with pytest.raises(ToolException, match=advice):
        await web.search("tea")
    assert len(tavily.requests) == 1


async def test_a_server_that_is_not_tavily_is_named_as_the_cause():
    class Portal(TavilyServer):
        async def _handle(self, http):
            return server.Response(text="<h1>Sign in</h1>")

    async with Portal() as portal, connect(portal) as web:
        with pytest.raises(ToolException, match="TAVILY_BASE_URL"):
            await web.search("tea")


def test_bad_configuration_names_the_setting():
    with pytest.raises(ValueError, match="TAVILY_API_KEY"):
        Web(" ", None, WebOptions())
    with pytest.raises(ValueError, match="TAVILY_BASE_URL"):
        Web("key", "example.com", WebOptions())
    with pytest.raises(ValidationError, match="without a path"):
        WebOptions(domains=["example.com/docs"])


@pytest.mark.parametrize(
    ("said", "written", "fetched"),
    [
        ("See https://example.com/Tea_Inc.", "https://example.com/Tea_Inc.", "https://example.com/Tea_Inc."),
        ("Is https://example.com/v/a_?", "https://example.com/v/a_", "https://example.com/v/a_"),
        (f"See {TEA}.", TEA, TEA),
        ("http://Example.com/tea", TEA, "https://Example.com/tea"),
        ("https://example.com/%E8%8C%B6", "https://example.com/茶", "https://example.com/%E8%8C%B6"),
        (TEA, "https://www.example.com/%74Ea", TEA),
        ("https://example.com/A https://example.com/a", "https://example.com/a", "https://example.com/a"),
    ],
)
async def test_an_address_is_opened_as_the_person_spelled_it(web, tavily, said, written, fetched):
    await call_tool(web_tools(web)[1], {"url": written}, await supplied(*supplied_links(said)))
    assert tavily.requests[0].body["urls"] == [fetched]


def test_one_domain_needs_no_brackets():
    assert WebOptions(domains="example.com").domains == ("example.com",)
