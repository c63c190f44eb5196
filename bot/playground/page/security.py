"""Blocks cross-site requests and DNS rebinding. The page has no sign-in, so it relies on browser headers."""

import re

from aiohttp import web
from aiohttp.typedefs import Handler

# Any port, so that a forwarded one works. Any other name could be a site that resolves to loopback.
_LOOPBACK = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?", re.IGNORECASE)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


@web.middleware
async def same_origin_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    host = request.headers.get("Host", "")
    if not _LOOPBACK.fullmatch(host):
        raise web.HTTPForbidden(text="The playground answers only at localhost and 127.0.0.1.")
    foreign = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    follows_a_link = request.path == "/" and request.headers.get("Sec-Fetch-Dest") == "document"
    if request.headers.get("Origin") not in (None, f"http://{host}") or (foreign and not follows_a_link):
        raise web.HTTPForbidden(text="The playground takes no requests from other sites.")
    return await handler(request)


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
