import pytest

from bot.config.settings import Settings
from bot.knowledge import collections
from bot.knowledge.search import Knowledge
from bot.knowledge.sources import Source
from bot.storage.database import open_pool

HANDBOOK = {
    "leave.md": "# Leave\n## Holidays\nEveryone gets 25 vacation days.\n## Sickness\nCall by nine.",
    "it/laptops.md": "# Laptops\nA broken laptop is replaced within a day. Set VPN_HOST at the café.",
    "报销.md": "# 报销制度\n## 差旅\n出差住宿每晚上限五百元。\n## 餐费\n加班晚餐凭发票报销。猫不能进办公室。",
}


class Shelf:
    """Folders on disk, and the index of them."""

    def __init__(self, pool, root):
        self.pool, self.root = pool, root
        self.knowledge = Knowledge(pool, Settings())

    async def add(self, folder, documents=(), **options):
        for name, text in dict(documents).items():
            file = self.root / folder / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(text.encode() if isinstance(text, str) else text)
        return await collections.add(self.pool, Source.at(self.root / folder), **options)

    async def find(self, query, channel="C1"):
        return [passage.source for passage in await self.knowledge.search(query, channel)]


@pytest.fixture
async def shelf(database_url, tmp_path):
    async with open_pool(database_url, size=3) as pool:
        shelf = Shelf(pool, tmp_path)
        await shelf.add("handbook", HANDBOOK)
        yield shelf
