import pytest
from aiohttp import web

from bot.config.settings import Settings
from bot.knowledge.search import Knowledge, NoVectors
from bot.storage.database import row
from tests.support.serving import HttpServer

MEANINGS = [("vacation", "beach"), ("laptop", "computer"), ("salary", "wages")]


class EmbeddingServer(HttpServer):
    """OpenAI's embeddings endpoint, with one dimension for each pair of synonyms."""

    def __init__(self):
        self.texts = []

    def settings(self, model="tiny"):
        return Settings(
            embedding_model=model, embedding_base_url=f"{self.origin}/v1", openai_api_key="sk-key"
        )

    def routes(self):
        return [web.post("/v1/embeddings", self._embed)]

    async def _embed(self, request):
        body = await request.json()
        if not body["model"].startswith("tiny") or not all(isinstance(t, str) and t for t in body["input"]):
            return web.json_response({"error": {"message": "Refused for sk-key"}}, status=404)
        self.texts += body["input"]
        vectors = [
            [float(any(w in text.lower() for w in pair)) for pair in MEANINGS] for text in body["input"]
        ]
        data = [{"object": "embedding", "index": n, "embedding": [*v, 0.1]} for n, v in enumerate(vectors)]
        return web.json_response({"object": "list", "data": data, "model": body["model"]})


@pytest.fixture
async def server():
    async with EmbeddingServer() as server:
        yield server


async def has_pgvector(shelf):
    return await row(shelf.pool, "SELECT 1 FROM pg_available_extensions WHERE name = 'vector'")


async def embed(shelf, settings):
    shelf.knowledge = Knowledge(shelf.pool, settings)
    await shelf.knowledge.embed_passages(lambda done, total: None)


@pytest.fixture
async def hybrid(shelf, server):
    if not await has_pgvector(shelf):
        pytest.skip("this PostgreSQL has no pgvector")
    await embed(shelf, server.settings())
    return shelf


async def test_without_an_embedding_model_the_mode_is_full_text(shelf):
    mode = await shelf.knowledge.mode()
    assert (mode.text, mode.degraded) == ("full-text: SAYSO_EMBEDDING_MODEL is not set", False)


async def test_without_pgvector_words_still_match_and_the_mode_says_what_is_missing(shelf, server):
    if await has_pgvector(shelf):
        pytest.skip("this PostgreSQL has pgvector")
    with pytest.raises(NoVectors, match="lacks pgvector"):
        await embed(shelf, server.settings())
    assert "lacks pgvector" in (await shelf.knowledge.mode()).text
    assert await shelf.find("vacation")
    assert server.texts == []


async def test_a_passage_is_found_by_meaning_or_by_words(hybrid):
    assert (await hybrid.knowledge.mode()).text == "hybrid: full text and tiny"
    assert (await hybrid.find("computer"))[0] == "handbook/it/laptops.md › Laptops"
    assert (await hybrid.find("住宿"))[0] == "handbook/报销.md › 报销制度 › 差旅"


async def test_meaning_does_not_reach_past_a_limit_to_channels(hybrid, server):
    await hybrid.add("pay", {"a.md": "Salary"}, channels=["C2"])
    await embed(hybrid, server.settings())
    assert (await hybrid.find("wages", "C2"))[0] == "pay/a.md"
    assert "pay/a.md" not in await hybrid.find("wages", "C1")


async def test_only_new_passages_are_embedded_until_the_model_changes(hybrid, server):
    await hybrid.add("pay", {"a.md": "Salary"})
    assert (await hybrid.knowledge.mode()).degraded
    for model, passages in (("tiny", 1), ("tiny-2", 6)):
        server.texts.clear()
        await embed(hybrid, server.settings(model))
        assert len([text for text in server.texts if text != "test"]) == passages


async def test_a_mistyped_model_discards_nothing_and_leaves_full_text(hybrid, server):
    with pytest.raises(NoVectors, match="HTTP 404") as failure:
        await embed(hybrid, server.settings("typo"))
    assert "sk-key" not in str(failure.value)
    assert await hybrid.find("vacation") == ["handbook/leave.md › Leave › Holidays"]
    assert not (await Knowledge(hybrid.pool, server.settings()).mode()).degraded


async def test_an_embedding_server_that_is_down_leaves_full_text(hybrid, server):
    await server.__aexit__()
    assert await hybrid.find("vacation") == ["handbook/leave.md › Leave › Holidays"]
