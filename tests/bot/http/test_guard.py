import asyncio
import gzip
import os
from types import SimpleNamespace

import aiohttp
import pytest
from aiohttp import web

from bot.errors import SetupError
from bot.http import guard
from bot.http.guard import RateLimit, Refusal, Tokens, read_body
from bot.http.server import serving
from graphs.runtime.secrets import mask

TOKEN = "0123456789abcdef"


@pytest.mark.parametrize(
    ("second", "problem"), [("", "is not set"), ("short", "B is too short"), (TOKEN, "share a token")]
)
def test_a_poor_token_stops_the_start(second, problem):
    os.environ.update(A=TOKEN, B=second)
    with pytest.raises(SetupError, match=problem):
        Tokens("clients", {"a": "A", "b": "B"})
    assert mask(TOKEN) == "[secret]"


def test_the_rate_counts_only_what_it_admitted_in_the_last_minute(monkeypatch):
    clock, limit = SimpleNamespace(), RateLimit(2)
    monkeypatch.setattr(guard, "time", clock)

    def wait_at(now):
        clock.monotonic = lambda: now
        try:
            return limit.admit()
        except Refusal as refusal:
            return refusal.headers["Retry-After"]

    assert [wait_at(now) for now in (0, 20, 30, 59.5, 60, 61)] == [None, None, "30", "1", None, "19"]


async def test_a_body_is_read_only_for_a_token_and_only_up_to_its_limit():
    os.environ["A"] = TOKEN
    tokens = Tokens("clients", {"a": "A"})

    async def echo(request):
        return web.Response(body=tokens.identify(request).encode() + await read_body(request, 100))

    async def chunks():
        for _ in range(3):
            yield b"x" * 50

    async with serving([web.post("/", echo)], "127.0.0.1", 0) as port, aiohttp.ClientSession() as http:

        async def post(data, scheme="bearer", **headers):
            headers["Authorization"] = f"{scheme} {TOKEN}"
            async with http.post(f"http://127.0.0.1:{port}", data=data, headers=headers) as response:
                return await response.text() if response.ok else response.status

        assert await post(b"x" * 100) == "a" + "x" * 100
        assert await post(b"", "Basic") == 401
        assert [await post(b"x" * 101), await post(chunks())] == [413, 413]
        assert await post(gzip.compress(b"x" * 5000), **{"Content-Encoding": "gzip"}) == 413

        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        writer.write(b"POST / HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer \xff\r\nContent-Length: 1\r\n\r\n")
        assert b"401" in await reader.readline()  # with the body still to come
        writer.write(b"x")
        writer.close()
        await writer.wait_closed()
