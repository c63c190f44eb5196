"""Recall and speed of knowledge search, on a throw-away PostgreSQL. docs/knowledge.md gives the method.

python -m benchmarks.knowledge recall FOLDER --language en   # hybrid too, with SAYSO_EMBEDDING_MODEL
python -m benchmarks.knowledge speed FOLDER                  # hybrid too, with pgvector
"""

# ruff: noqa: T201

import argparse
import asyncio
import base64
import csv
import functools
import statistics
import time
import zlib
from pathlib import Path

import numpy as np
from aiohttp import web

from bot.config.settings import Settings
from bot.knowledge import collections
from bot.knowledge.search import Knowledge, NoVectors
from bot.knowledge.sources import Source
from bot.storage.database import open_pool
from tests.support.postgres import temporary_postgres
from tests.support.serving import HttpServer

# Model-written and model-labelled: the numbers of the Debian FAQ's sections that answer each question.
QUESTIONS = Path(__file__).with_name("knowledge_questions.tsv")
DIMENSIONS = 384
ROUNDS = 3


class HashedWords(HttpServer):
    """An embedding server that takes almost no time, so that the rest of a search can be timed."""

    keep_alive = True

    def routes(self):
        return [web.post("/embeddings", self._embed)]

    async def _embed(self, request):
        texts = (await request.json())["input"]
        vectors = [sum(_direction(zlib.crc32(w.encode()) % 2**14) for w in set(t.split())) for t in texts]
        data = [{"index": n, "embedding": base64.b64encode(v).decode()} for n, v in enumerate(vectors)]
        return web.json_response({"data": data})


@functools.cache
def _direction(seed):
    return np.random.default_rng(seed).standard_normal(DIMENSIONS, dtype=np.float32)


def questions(language):
    with QUESTIONS.open(encoding="utf-8") as file:
        return [(row[language], row["sections"].split()) for row in csv.DictReader(file, delimiter="\t")]


async def recall(knowledge, language):
    places = []
    for question, sections in questions(language):
        passages = await knowledge.search(question, "C1")
        numbers = [passage.section.split(" › ")[-1].partition(". ")[0] for passage in passages]
        places.append(next((place for place, n in enumerate(numbers, 1) if n in sections), None))
    return f"of {len(places)} questions, {places.count(1)} first, {sum(map(bool, places))} in the top five"


async def speed(knowledge, language):
    times = []
    for question, _ in questions(language) * ROUNDS:
        start = time.perf_counter()
        await knowledge.search(question, "C1")
        times.append((time.perf_counter() - start) * 1000)
    median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    return f"{len(times)} searches, median {median:.0f} ms, p95 {p95:.0f}, max {max(times):.0f}"


async def main(url, options):
    measure = {"recall": recall, "speed": speed}[options.measure]
    async with open_pool(url, size=4) as pool, HashedWords() as hashed:
        start = time.perf_counter()
        await collections.add(pool, Source.at(options.folder))
        [indexed] = await collections.listing(pool)
        print(f"{indexed.documents:,} documents, {indexed.passages:,} passages", end=", ")
        print(f"indexed in {time.perf_counter() - start:.0f} s")
        print("full-text:", await measure(Knowledge(pool, Settings(embedding_model=None)), options.language))
        settings = Settings()
        if measure is speed:
            settings = Settings(
                embedding_model="hashed", embedding_base_url=hashed.origin, openai_api_key=None
            )
        if settings.embedding_model:
            knowledge = Knowledge(pool, settings)
            try:
                await knowledge.embed_passages(lambda done, total: None)
            except NoVectors as why:
                raise SystemExit(f"hybrid: not measured, because {why}") from None
            print(f"{(await knowledge.mode()).text}:", await measure(knowledge, options.language))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("measure", choices=["recall", "speed"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--language", choices=["en", "zh"], default="en")
    arguments = parser.parse_args()
    with temporary_postgres() as postgres, postgres.database() as database:
        asyncio.run(main(database, arguments))
