"""How many planted facts reach the writer of a report, and what that costs."""

from functools import partial

from benchmarks.contender import PATIENCE
from benchmarks.stage import Row, Stage
from bot.playground.workspace import GENERAL, MIA
from bot.storage.database import open_pool, rows
from tests.support.corpus import facts_in, perfect_reader, plant, shown_to_the_writer
from tests.support.tavily import TavilyServer

PAGE_CHARACTERS = 50_000

_MODEL = {"SAYSO_MODEL": "gpt-4.1"}  # for its profile and its prices. The script answers
_USAGE = "SELECT tokens_in + tokens_out AS tokens FROM requests ORDER BY id DESC LIMIT 1"


async def research_depth(stage: Stage) -> list[Row]:
    found = []
    async with TavilyServer() as search, stage.sayso(env=search.env() | _MODEL) as bot:
        facts, workspace = plant(search, PAGE_CHARACTERS), bot.workspace
        for depth in ("quick", "standard", "deep"):
            stage.model.script(partial(perfect_reader, depth=depth))
            stage.model.requests.clear()
            search.requests.clear()
            asked = workspace.say(MIA, GENERAL, "@Sayso research: compare the vendors")
            await workspace.until(
                lambda asked=asked: any("Details" in each.labels for each in workspace.answers(asked)),
                within=PATIENCE,
            )
            async with open_pool(bot.database, size=1) as pool:
                [used] = await rows(pool, _USAGE)
            urls = [url for request in search.requests for url in request.body.get("urls", ())]
            on_read_pages = facts_in(" ".join(search.pages[url].content for url in urls))
            arrived = facts_in(shown_to_the_writer(stage.model))
            figures = (
                f"{len(arrived)} of {len(facts)}, and of {len(on_read_pages)} on the {len(urls)} pages read; "
                f"{len(stage.model.requests)} calls; {used['tokens']:,} tokens"
            )
            found.append(Row(f"Planted facts that reach the writer, {depth}", "", figures, None))
    return found
