"""Reading a busy channel, under Slack's rate limits and on the real clock."""

import asyncio
import re
import time
from collections import Counter
from datetime import UTC, datetime, timedelta

from benchmarks.contender import WrongAnswer
from benchmarks.latency import MODEL_SECONDS, SLACK_SECONDS
from benchmarks.stage import Row, Stage
from bot.playground.workspace import ADA, BOT, MAX, MIA, Channel, Workspace
from graphs.tools.slack.tools import READ_TIMEOUT
from tests.support.model import Reply, Request, call, say

BUSY = Channel("C0BUSY", "busy", (BOT.id, MIA.id, MAX.id, ADA.id))
THREADS, MESSAGES_A_THREAD = 300, 10


async def busy_channel(stage: Stage) -> list[Row]:
    threads = stage.scaled(THREADS)
    total = threads * MESSAGES_A_THREAD
    stage.model.script(_reply)
    async with stage.sayso(latency=SLACK_SECONDS, rate_limits=True) as bot:
        workspace = bot.workspace
        _fill(workspace, threads)
        before, began = len(workspace.calls), time.monotonic()
        question = workspace.say(MIA, workspace.dm(MIA), "Catch me up on #busy")
        [answer] = await workspace.until(
            lambda: [each for each in workspace.answers(question) if "Details" in each.labels],
            thread=question,
            within=READ_TIMEOUT,
        )
        seconds, calls = time.monotonic() - began, workspace.calls[before:]
    if "/archives/" not in answer.text or "`" in answer.text:  # a link that fails its check shows as code
        raise WrongAnswer(f"Expected links to messages, and got {answer.text!r}.")
    read = len({note for request in stage.model.requests for note in re.findall(r"note-\d+", request.text)})
    methods = Counter(each.method for each in calls)
    limited = sum(each.status == 429 for each in calls)
    by_method = ", ".join(f"{count} {method}" for method, count in methods.most_common())
    return [
        Row(
            f"A channel of {total:,} messages in {threads} threads",
            "all are read",
            f"{read:,} in {seconds:.0f} s, with {len(stage.model.requests)} model calls",
            read == total,
        ),
        Row(
            "Slack calls for that",
            "none is rate-limited",
            f"{len(calls)}, {limited} rate-limited: {by_method}",
            not limited,
        ),
    ]


def _fill(workspace: Workspace, threads: int) -> None:
    workspace.add(BUSY)
    start, root = datetime.now(UTC) - timedelta(days=6), None
    total = threads * MESSAGES_A_THREAD
    for number in range(total):
        text = f"This is note-{number}. The report is due on Friday, and we review it on Monday."
        at, is_reply = start + timedelta(days=5) * number / total, number % MESSAGES_A_THREAD
        said = workspace.say((MAX, ADA)[number % 2], BUSY, text, root if is_reply else None, at=at)
        root = root if is_reply else said


async def _reply(request: Request) -> Reply:
    await asyncio.sleep(MODEL_SECONDS)
    if references := re.findall(r"\[m\d+\]", request.last_user_text):  # a part to make notes of
        return say(f"A report is due. {references[0]}")
    if not request.tool_results:
        return call("read_slack", where="#busy")
    link = re.findall(r"http://[^\s)]+", request.tool_results[0])[0]
    return say(f"[A report is due]({link}).")
