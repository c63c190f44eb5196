"""The pages on which a person signs in to an account of their own.

Sayso has no login, so it cannot know whose browser opens a link. The page shows a code, and goes on only
once the person has entered that code in Slack. Somebody who is sent the link has nowhere to enter it.
"""

import hashlib
import secrets
from contextlib import suppress
from dataclasses import dataclass
from html import escape
from typing import TYPE_CHECKING
from urllib.parse import urlsplit
from uuid import UUID

import structlog
from aiohttp import web

from bot.accounts import store
from bot.accounts.ports import CALLBACK_PATH, CONNECT_PATH, SignInFailed
from bot.approvals.access import Access
from graphs.catalogue import speaking, spoken, tr

if TYPE_CHECKING:
    from bot.accounts.servers import PersonalServers

log = structlog.get_logger()

COOKIE = "sayso_browser"
_HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
}
_PAGE = """<!doctype html><html lang="{language}"><meta charset="utf-8"><title>Sayso</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
{refresh}<style>body {{ font: 18px/1.5 system-ui; max-width: 30em; margin: 15vh auto; padding: 0 1em }}
code {{ font-size: 3em; letter-spacing: .15em }}</style><h1>Sayso</h1>{body}</html>"""


@dataclass(frozen=True)
class SignInPages:
    """Any replica can serve either page."""

    servers: "PersonalServers"
    access: Access

    def routes(self) -> list[web.RouteDef]:
        return [web.get(CONNECT_PATH, self._connect), web.get(CALLBACK_PATH, self._callback)]

    async def _connect(self, request: web.Request) -> web.Response:
        sign_in = None
        with suppress(ValueError):
            sign_in = await store.get(self.servers.pool, UUID(request.match_info["id"]))
        if not (sign_in and sign_in.is_open and sign_in.server in self.servers.servers):
            return _page(tr("account.page.over"), status=404)
        cookie = request.cookies.get(COOKIE) or secrets.token_urlsafe()
        person = await self.access.person(sign_in.person)
        with speaking(person.language):
            if sign_in.browser == _digest(cookie):
                return await self._send_on(sign_in, _digest(cookie))
            if not (code := await store.code_for(self.servers.pool, sign_in, _digest(cookie))):
                return _page(tr("account.page.over"), status=404)
            names = {"name": person.name, "server": sign_in.server}
            page = _page(tr("account.page.enter", **names), tr("account.page.warning", **names), code=code)
        public = urlsplit(self.servers.public_url)
        is_secure, path = public.scheme == "https", f"{public.path}/accounts"
        page.set_cookie(COOKIE, cookie, path=path, secure=is_secure, httponly=True, samesite="Lax")
        return page

    async def _send_on(self, sign_in: store.SignIn, browser: str) -> web.Response:
        try:
            url = await self.servers.start_sign_in(sign_in, browser)
        except SignInFailed as failure:
            return _failed(sign_in, failure, 502)
        return web.Response(status=302, headers=_HEADERS | {"Location": url})

    async def _callback(self, request: web.Request) -> web.Response:
        browser = _digest(request.cookies.get(COOKIE, ""))
        if not (sign_in := await store.confirmed_in(self.servers.pool, browser)):
            return _page(tr("account.page.other_browser"), status=403)
        with speaking((await self.access.person(sign_in.person)).language):
            try:
                server = await self.servers.finish_sign_in(sign_in, browser, request.raw_path)
            except SignInFailed as failure:
                if not failure.declined:
                    return _failed(sign_in, failure, 400)
                await store.end(self.servers.pool, sign_in, "declined")
                return _page(tr("account.state.declined", server=sign_in.server))
            return _page(tr("account.page.done", server=server))


def _failed(sign_in: store.SignIn, failure: SignInFailed, status: int) -> web.Response:
    log.warning("sign_in.failed", server=sign_in.server, why=str(failure))
    return _page(tr("account.page.failed", server=sign_in.server), str(failure), status=status)


def _digest(cookie: str) -> str:
    return hashlib.sha256(cookie.encode(errors="replace")).hexdigest()


def _page(first: str, *more: str, code: str = "", status: int = 200) -> web.Response:
    """One with a code reloads itself until the code has been entered."""
    shown = [escape(first), *[f"<code>{code}</code>"] * bool(code), *map(escape, more)]
    refresh = '<meta http-equiv="refresh" content="2">' * bool(code)
    text = _PAGE.format(language=spoken(), refresh=refresh, body="".join(f"<p>{each}</p>" for each in shown))
    return web.Response(text=text, content_type="text/html", status=status, headers=_HEADERS)
