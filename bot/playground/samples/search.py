"""Tavily's /search and /extract over a few labelled sample pages, which a browser can open too."""

import tomllib
from dataclasses import dataclass

from aiohttp import web
from pydantic import BaseModel

from bot.playground.samples import SAMPLES

PATH = "/samples/web"

_LABEL = "This is a sample page, written for the playground. Its figures and prices are only examples."


@dataclass(frozen=True)
class _Page:
    title: str
    topics: list[str]  # a search must name one of these
    words: list[str]  # and the pages for which it names the most of these come first
    text: str

    @property
    def content(self) -> str:
        return f"{' '.join(self.text.split())}\n\n{_LABEL}"


class _Search(BaseModel):
    query: str
    max_results: int = 5


class _Extract(BaseModel):
    urls: list[str] | str


def routes() -> list[web.RouteDef]:
    written = tomllib.loads((SAMPLES / "pages.toml").read_text(encoding="utf-8"))
    pages = {name: _Page(**fields) for name, fields in written.items()}

    def address(request: web.Request, name: str) -> str:
        return f"{request.url.origin()}{PATH}/{name}"

    def result(request: web.Request, name: str, field: str) -> dict[str, str]:
        page = pages[name]
        return {"url": address(request, name), "title": f"{page.title} (sample page)", field: page.content}

    async def search(request: web.Request) -> web.Response:
        asked = _Search.model_validate_json(await request.read())
        names = _matching(pages, asked.query.casefold())[: asked.max_results] or ["about"]
        return web.json_response({"results": [result(request, name, "content") for name in names]})

    async def extract(request: web.Request) -> web.Response:
        urls = _Extract.model_validate_json(await request.read()).urls
        urls = [urls] if isinstance(urls, str) else urls
        names = {address(request, name): name for name in pages}
        found = [result(request, names[url], "raw_content") for url in urls if url in names]
        failed = [{"url": url, "error": "Not a sample page"} for url in urls if url not in names]
        return web.json_response({"results": found, "failed_results": failed})

    async def show(request: web.Request) -> web.Response:
        if not (page := pages.get(request.match_info["name"])):
            raise web.HTTPNotFound
        return web.Response(text=f"{page.title}\n\n{page.content}\n")

    api = [web.post(f"{PATH}/search", search), web.post(f"{PATH}/extract", extract)]
    return [*api, web.get(PATH + "/{name}", show)]


def _matching(pages: dict[str, _Page], query: str) -> list[str]:
    scores = {
        name: sum(word in query for word in page.words)
        for name, page in pages.items()
        if any(topic in query for topic in page.topics)
    }
    closest = [name for name in scores if scores[name]] or scores
    return sorted(closest, key=lambda name: -scores[name])
