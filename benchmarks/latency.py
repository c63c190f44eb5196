"""How long one person waits, with nothing else going on."""

import asyncio
import time
from statistics import median

from aiohttp import web

from benchmarks.contender import Contender, WrongAnswer
from benchmarks.stage import Row, Stage
from bot.playground.workspace import Message
from tests.support.bot import SAYSO, sayso
from tests.support.model import Reply, Request, json_reply, say
from tests.support.tavily import TavilyServer

MODEL_SECONDS, SLACK_SECONDS = 0.4, 0.06
FLOOR = MODEL_SECONDS + SLACK_SECONDS
SAMPLES = 9  # twice this and a warm-up stay within the 20 streams that Slack allows in a minute
PAUSE = 0.3  # lets the previous turn's last writes end

TEAS = ("sencha", "oolong", "assam", "matcha", "rooibos")


async def first_text(stage: Stage) -> list[Row]:
    stage.script.delay = MODEL_SECONDS
    async with stage.sayso(latency=SLACK_SECONDS) as bot:
        ours = await _first_texts(bot, restart=True)
    theirs = {}
    for mode in stage.peer_modes:
        async with stage.agno(mode, latency=SLACK_SECONDS) as bot:
            theirs[mode] = await _first_texts(bot)

    def shown(seconds: float) -> str:
        return f"{seconds / FLOOR:.2f} × ({seconds * 1000:.0f} ms)"

    rows = []
    for case, seconds in ours.items():
        best = min(((times[case], mode) for mode, times in theirs.items()), default=None)
        peer = f"{shown(best[0])}, {best[1]}" if best else ""
        rows.append(
            Row(f"First text, {case}", "at most 1.1 × 460 ms", shown(seconds), seconds <= 1.1 * FLOOR, peer)
        )
    return rows


async def _first_texts(bot: Contender, *, restart: bool = False) -> dict[str, float]:
    first, *people = bot.people(SAMPLES + 1)
    if restart:  # these people were in the workspace before Sayso started
        await bot.bot.restart()
        await bot.workspace.until(lambda: bot.workspace.connections)
    await bot.ask(first)
    medians = {}
    for case in ("a person's first request", "a later one"):
        times = []
        for person in people:
            await asyncio.sleep(PAUSE)
            times.append((await bot.ask(person)).first_text)
        medians[case] = median(times)
    return medians


class _SlowSearch(TavilyServer):
    keep_alive = True

    async def _handle(self, http: web.Request) -> web.Response:
        await asyncio.sleep(1 if http.path == "/search" else 0)
        return await super()._handle(http)


async def research(stage: Stage) -> list[Row]:
    """A round lasts from the planner's answer until the decider is asked, so it includes reading pages."""
    asked: dict[str | None, float] = {}
    answers = {
        "ResearchPlan": json_reply({"questions": TEAS}),
        "ResearchNotes": json_reply({"facts": []}),
        "ResearchGaps": json_reply({"gaps": [], "questions": []}),
        "ResearchCritique": json_reply({"supported": True, "problems": []}),
        None: say("Each tea has its own temperature [1][10]."),
    }

    @stage.model.script
    def _(request: Request) -> Reply:
        asked[shape := request.schema_name or request.forced_tool] = time.monotonic()
        return answers[shape]

    rounds = []
    async with _SlowSearch() as search, stage.sayso(env=search.env(), latency=SLACK_SECONDS) as bot:
        for tea in TEAS:
            for page in ("growing", "steeping"):
                search.add_page(f"https://tea.example/{tea}/{page}", tea, f"Notes on {page} {tea}.\n\n" * 400)
        for person in bot.people(5):
            search.requests.clear()
            report = await _report(bot, bot.say(person, "@Sayso research: tea"))
            if sorted(search.queries) != sorted(TEAS) or f"https://tea.example/{TEAS[-1]}/" not in report:
                raise WrongAnswer(f"Searched for {search.queries}, and reported {report!r}.")
            rounds.append(asked["ResearchGaps"] - asked["ResearchPlan"])
    seconds = median(rounds)
    return [Row("A round of five one-second searches", "under 1.5 s", f"{seconds:.2f} s", seconds < 1.5)]


async def _report(bot: Contender, question: Message) -> str:
    def finished() -> list[str]:
        return [each.text for each in bot.workspace.answers(question) if "Details" in each.labels]

    return (await bot.workspace.until(finished, thread=question))[0]


async def help_command(_: Stage) -> list[Row]:
    times = []
    for _sample in range(SAMPLES):
        began = time.monotonic()
        code, output, errors = await sayso("--help", cwd=None, program=SAYSO)  # a fork skips the imports
        times.append(time.monotonic() - began)
        if code or "playground" not in output:
            raise WrongAnswer(output + errors)
    seconds = median(times)
    return [Row("`sayso --help`", "under 0.5 s", f"{seconds:.2f} s", seconds < 0.5)]
