import aiohttp
import pytest

from bot.playground.page.app import page_app, serving
from tests.playground.page.tiny_bot import SUGGESTIONS, TinyBot


@pytest.fixture
async def url(workspace, outbox):
    async with serving(page_app(workspace, outbox, SUGGESTIONS, "Scripted test bot")) as url:
        yield url


@pytest.fixture
async def http(url):
    async with aiohttp.ClientSession(url) as session:
        yield session


@pytest.fixture
async def bot(connect, client, outbox):
    return TinyBot(await connect(), client, outbox)
