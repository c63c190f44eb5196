"""What a new direct message takes over from the ones before it, which may not have been answered yet."""

from dataclasses import dataclass
from typing import Any

from bot.storage.database import Pool, rows
from bot.turns.store import Thread

MAX_THREADS = 20
MAX_ACTIONS = 5

_CHAIN = """
WITH RECURSIVE chain AS (
    SELECT key, previous FROM threads WHERE key = %(previous)s
    UNION ALL SELECT threads.key, threads.previous FROM threads JOIN chain ON threads.key = chain.previous
)
SELECT key FROM chain LIMIT %(most)s
"""
_UNANSWERED = """
SELECT message FROM requests
WHERE thread = ANY(%(threads)s) AND kind = 'message' AND state IN ('queued', 'running') AND NOT entered
    AND ts < %(root)s
ORDER BY ts
"""
_ACTIONS = """
SELECT tool, left(args::text, 200) AS args, state FROM approvals
WHERE thread = ANY(%(threads)s) AND NOT automatic ORDER BY created_at DESC LIMIT %(most)s
"""


@dataclass(frozen=True)
class Carried:
    threads: tuple[str, ...] = ()  # the latest first
    unanswered: tuple[dict[str, Any], ...] = ()
    actions: tuple[str, ...] = ()  # how their approvals stand now, which no copied history can know


async def carried_into(pool: Pool, thread: Thread) -> Carried:
    if thread.read_ts or not thread.previous:
        return Carried()
    threads = [found["key"] for found in await rows(pool, _CHAIN, previous=thread.previous, most=MAX_THREADS)]
    unanswered = await rows(pool, _UNANSWERED, threads=threads, root=thread.root)
    actions = await rows(pool, _ACTIONS, threads=threads, most=MAX_ACTIONS)
    return Carried(
        tuple(threads),
        tuple(found["message"] for found in unanswered),
        tuple("{tool} {args}: {state}".format_map(found) for found in reversed(actions)),
    )
