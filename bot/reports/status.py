"""What the installation is doing now: its replicas, open turns, failing jobs and waiting approvals."""

from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from uuid import UUID

from psycopg.rows import DictRow

from bot.approvals.store import Approval, pending
from bot.storage import jobs
from bot.storage.database import Pool
from bot.terminal import format_duration, table
from bot.turns.steps import time_since_last_step
from bot.turns.store import runnable_turns
from graphs.text import one_line

MOST_ROWS = 50
SILENT = timedelta(seconds=jobs.DEAD_AFTER_SECONDS)
UNCLAIMED = timedelta(minutes=1)
NO_PROGRESS = timedelta(minutes=10)
_TURN_HEADS = ("Thread", "Turn", "Person", "Age")
_APPROVAL_HEADS = ("Thread", "Tool", "Requester", "Votes", "Age", "Expires in", "Approvers")


async def status_report(pool: Pool) -> str:
    replicas, all_jobs = await jobs.replicas(pool), await jobs.all_jobs(pool)
    alive = {replica["id"] for replica in replicas if replica["silence"] < SILENT}
    of_threads = {job["subject"]: job for job in all_jobs if job["kind"] == jobs.THREAD}
    turns = await runnable_turns(pool)
    idle = await time_since_last_step(pool, [turn["id"] for turn in turns])
    stuck, running, queued = [], [], []
    for turn in turns:
        job = of_threads.get(turn["thread"], {})
        line = (turn["thread"], turn["id"], turn["person"], format_duration(turn["age"]))
        is_running = turn["state"] == "running" and job.get("owner")
        stalled = min(job["held_for"], idle.get(turn["id"], timedelta.max)) if is_running else timedelta(0)
        if why := _why_stuck(job, alive, stalled):
            stuck.append((*line, why))
        elif is_running:
            running.append((*line, _short(job["owner"])))
        else:
            queued.append(line)
    others = sorted((job for job in all_jobs if job["kind"] != jobs.THREAD), key=lambda job: -job["failures"])
    failing = [(job["kind"], job["subject"], job["failures"]) for job in others if job["failures"]]
    waiting = list(map(_approval, sorted(await pending(pool), key=lambda approval: approval.expires_at)))
    owners = Counter(job["owner"] for job in of_threads.values())
    listed = [_replica(replica, owners[replica["id"]]) for replica in replicas]
    sections = (
        _section("Replicas", ("Id", "Host", "Version", "Up", "Turns", "State"), listed),
        _section("Running turns", (*_TURN_HEADS, "Replica"), running),
        _section("Queued turns", _TURN_HEADS, queued),
        _section("Stuck turns", (*_TURN_HEADS, "Why"), stuck),
        _section("Failing jobs", ("Kind", "Subject", "Failures"), failing),
        _section("Waiting approvals", _APPROVAL_HEADS, waiting),
    )
    return "\n\n".join(sections)


def _why_stuck(job: DictRow, alive: set[UUID], stalled: timedelta) -> str | None:
    if not alive:
        return "no replica is running"
    if job.get("owner") and job["owner"] not in alive:
        return f"replica {_short(job['owner'])} is silent"
    if job.get("owner"):
        return f"no step has ended for {format_duration(stalled)}" if stalled > NO_PROGRESS else None
    if job.get("failures"):
        return f"failed attempts: {job['failures']}; it will be tried again, and the log says why"
    overdue = job.get("overdue", timedelta(0))
    return f"no replica has had room for {format_duration(overdue)}" if overdue > UNCLAIMED else None


def _short(replica: UUID) -> str:
    return str(replica)[:8]


def _replica(replica: DictRow, turns: int) -> Sequence[object]:
    up, silence = format_duration(replica["up"]), replica["silence"]
    state = "alive" if silence < SILENT else f"silent for {format_duration(silence)}"
    return _short(replica["id"]), replica["host"], replica["version"], up, turns, state


def _approval(approval: Approval) -> Sequence[object]:
    now, terms = datetime.now(UTC), approval.terms
    tool, votes = one_line(approval.tool, 64), f"{len(approval.votes)} of {terms.quorum}"
    age, left = format_duration(now - approval.created_at), format_duration(approval.expires_at - now)
    return approval.scope, tool, approval.requester, votes, age, left, ", ".join(terms.approvers)


def _section(title: str, heads: Sequence[str], lines: Sequence[Sequence[object]]) -> str:
    if not lines:
        return f"{title}: none"
    more = f"\nand {len(lines) - MOST_ROWS:,} more" if len(lines) > MOST_ROWS else ""
    return f"{title}: {len(lines):,}\n{table(heads, lines[:MOST_ROWS])}{more}"
