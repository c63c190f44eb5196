"""What the installation is doing now: its replicas, open turns, failing jobs and waiting approvals."""

from collections import Counter
from collections.abc import Mapping, Sequence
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


async def status_report(pool: Pool) -> str:
    replicas = {replica["id"]: replica for replica in await jobs.replicas(pool)}
    all_jobs, turns = await jobs.all_jobs(pool), await runnable_turns(pool)
    of_threads = {job["subject"]: job for job in all_jobs if job["kind"] == jobs.THREAD}
    idle = await time_since_last_step(pool, [turn["id"] for turn in turns])
    stuck, running, queued = [], [], []
    for turn in turns:
        line, job = (
            (turn["thread"], turn["id"], turn["person"], format_duration(turn["age"])),
            of_threads.get(turn["thread"], {}),
        )
        is_running = turn["state"] == "running" and job.get("owner")
        no_progress = (
            min(job["held_for"], idle.get(turn["id"], timedelta.max)) if is_running else timedelta(0)
        )
        if why := _why_stuck(job, replicas, no_progress):
            stuck.append((*line, why))
        elif is_running:
            running.append((*line, _short(job["owner"])))
        else:
            queued.append(line)
    others = sorted((job for job in all_jobs if job["kind"] != jobs.THREAD), key=lambda job: -job["failures"])
    failing = [(job["kind"], job["subject"], job["failures"]) for job in others if job["failures"]]
    waiting = list(map(_approval, sorted(await pending(pool), key=lambda approval: approval.expires_at)))
    owners = Counter(job["owner"] for job in of_threads.values())
    listed = [_replica(replica, owners[name]) for name, replica in replicas.items()]
    heads = ("Thread", "Turn", "Person", "Age")
    sections = (
        _section("Replicas", ("Id", "Host", "Version", "Up", "Turns", "State"), listed),
        _section("Running turns", (*heads, "Replica"), running),
        _section("Queued turns", heads, queued),
        _section("Stuck turns", (*heads, "Why"), stuck),
        _section("Failing jobs", ("Kind", "Subject", "Failures"), failing),
        _section(
            "Waiting approvals",
            ("Thread", "Tool", "Requester", "Votes", "Age", "Expires in", "Approvers"),
            waiting,
        ),
    )
    return "\n\n".join(sections)


def _why_stuck(job: DictRow, replicas: Mapping[UUID, DictRow], no_progress: timedelta) -> str | None:
    alive = {name for name, replica in replicas.items() if replica["silence"] < SILENT}
    if not alive:
        return "no replica is running"
    if job.get("owner") and job["owner"] not in alive:
        return f"replica {_short(job['owner'])} is silent"
    if job.get("owner"):
        return f"no step has ended for {format_duration(no_progress)}" if no_progress > NO_PROGRESS else None
    if job.get("failures"):
        return f"failed attempts: {job['failures']}; it will be tried again, and the log says why"
    return (
        f"no replica has had room for {format_duration(job['overdue'])}"
        if job and job["overdue"] > UNCLAIMED
        else None
    )


def _short(replica: UUID) -> str:
    return str(replica)[:8]


def _replica(replica: DictRow, turns: int) -> Sequence[object]:
    state = "alive" if replica["silence"] < SILENT else f"silent for {format_duration(replica['silence'])}"
    return (
        _short(replica["id"]),
        replica["host"],
        replica["version"],
        format_duration(replica["up"]),
        turns,
        state,
    )


def _approval(approval: Approval) -> Sequence[object]:
    now, terms = datetime.now(UTC), approval.terms
    return (
        *(approval.scope, one_line(approval.tool, 64), approval.requester),
        f"{len(approval.votes)} of {terms.quorum}",
        *(
            format_duration(now - approval.created_at),
            format_duration(approval.expires_at - now),
            ", ".join(terms.approvers),
        ),
    )


def _section(title: str, heads: Sequence[str], lines: Sequence[Sequence[object]]) -> str:
    if not lines:
        return f"{title}: none"
    more = f"\nand {len(lines) - MOST_ROWS:,} more" if len(lines) > MOST_ROWS else ""
    return f"{title}: {len(lines):,}\n{table(heads, lines[:MOST_ROWS])}{more}"
