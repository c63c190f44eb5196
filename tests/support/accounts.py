"""The sample tracker, a proxy in front of the bot, and a browser that signs in."""

import html
import re

import aiohttp
from aiohttp import web
from yarl import URL

from bot.playground.samples.tracker import Tracker
from tests.support.serving import HttpServer

KEY = "k" * 20 + "0123456789ab"


class ServedTracker(Tracker, HttpServer):
    def toml(self, more=""):
        return (
            f'[mcpServers.tracker]\nurl = "{self.url}"\nauth = "personal"\ntrust_read_only = true\n{more}\n'
        )


class Proxy(HttpServer):
    """SAYSO_PUBLIC_URL. `target` gives the address of the replica that gets the next request."""

    def __init__(self, target):
        self.target = target

    def env(self):
        return {"SAYSO_PUBLIC_URL": self.origin, "SAYSO_TOKEN_KEY": KEY}

    def routes(self):
        return [web.get("/accounts/{rest:.*}", self._forward)]

    async def _forward(self, request):
        url, cookie = URL(self.target() + request.raw_path, encoded=True), request.headers.get("Cookie", "")
        try:
            async with (
                aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(10)) as http,
                http.get(url, headers={"Cookie": cookie}, allow_redirects=False) as got,
            ):
                return web.Response(status=got.status, body=await got.read(), headers=got.headers)
        except (aiohttp.ClientError, TimeoutError):
            return web.Response(status=502)


class Browser:
    def __init__(self):
        self._cookies = aiohttp.CookieJar(unsafe=True)
        self.url = self.page = self.status = None

    async def open(self, url=None, **options):
        async with (
            aiohttp.ClientSession(cookie_jar=self._cookies) as http,
            http.get(url or self.url, **options) as got,
        ):
            self.url, self.page, self.status = got.url, await got.text(), got.status
            return got

    @property
    def code(self):
        return re.search(r"<code>(\d+)</code>", self.page)[1]

    async def follow(self, label, **options):
        href = html.unescape(re.search(rf'href="([^"]+)">{label}<', self.page)[1])
        return await self.open(self.url.join(URL(href, encoded=True)), **options)


def link_of(message):
    return next(
        element["url"]
        for block in message.blocks
        for element in block.get("elements", ())
        if "url" in element
    )


async def at_the_tracker(workspace, person, message):
    """A browser that has come as far as the tracker's own page."""
    browser = Browser()
    await workspace.click(person, message, "Connect")
    await browser.open(link_of(message))
    assert await workspace.submit(person, {"code": browser.code}) == {}
    await browser.open()
    return browser


async def sign_in(workspace, person, message):
    browser = await at_the_tracker(workspace, person, message)
    await browser.follow(f"Allow as {person.name.lower()}")
    return browser
