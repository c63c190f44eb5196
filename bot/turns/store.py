"""A request's row on its way from queued to done. Only the worker that holds the thread's job moves it."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from datetime import datetime
from typing import Any, Self
from uuid import UUID

from bot.storage.jobs import Job
from graphs.runtime.budget import Usage

MAX_ASIDES = 20
MAX_LINKS = 3000

# What was cut off comes first, then what people have decided, then new messages in order.
# A message that someone may just have stopped waits until the stop has been dealt with.
_BEGIN = """
WITH open AS (
    SELECT id, ts, kind, state, woken, closing, person FROM requests
    WHERE thread = %(thread)s AND state <> 'done'
), next AS (
    SELECT id, state FROM open AS request WHERE kind = 'message' AND CASE state
        WHEN 'running' THEN true
        WHEN 'waiting' THEN woken OR closing IS NOT NULL
        ELSE NOT EXISTS (SELECT FROM open WHERE kind IN ('stop', 'deleted') AND ts > request.ts) END
    ORDER BY state = 'queued', state = 'waiting', ts LIMIT 1
)
UPDATE requests SET state = 'running', attempts = attempts + 1, woken = false,
    side = side OR next.state = 'queued' AND EXISTS (SELECT FROM open WHERE state = 'waiting')
FROM next, threads WHERE requests.id = next.id AND key = thread AND fence(%(epoch)s)
RETURNING requests.*, to_jsonb(threads) AS place,
    (SELECT count(*) > 1 FROM open) AS has_company,
    EXISTS (
        SELECT FROM remarks WHERE remarks.thread = key AND remarks.ts > read_ts AND remarks.ts < requests.ts
    ) OR EXISTS (
        SELECT FROM requests AS other
        WHERE other.thread = key AND other.ts > read_ts AND other.ts < requests.ts
            AND other.kind IN ('message', 'flood') AND NOT other.entered
    ) AS has_remarks,
    (SELECT jsonb_object_agg(url, openable ORDER BY id) FROM (
        SELECT id, url, openable FROM links WHERE links.lineage = threads.lineage
        ORDER BY id DESC LIMIT %(links)s) AS recent) AS links
"""
_LEAVE = """
WITH place AS (
    UPDATE threads SET active_at = now(), turns = turns + (%(state)s = 'done')::int,
        graph = coalesce(%(chosen)s, graph), read_ts = greatest(read_ts, %(read_ts)s), asides = %(asides)s
    WHERE key = %(thread)s
)
UPDATE requests SET state = %(state)s, outcome = %(outcome)s, answer_ts = %(answer_ts)s,
    side = side AND %(state)s = 'done', entered = entered OR %(heard)s,
    segment = segment + 1, attempts = 0, excused = 0, seconds = %(seconds)s, graph = %(graph)s,
    words = %(words)s, root_graph = %(root_graph)s, trace = coalesce(%(trace)s, trace),
    ended_at = CASE WHEN %(state)s = 'done' THEN now() END
WHERE id = %(id)s AND fence(%(epoch)s)
"""


class _Row:
    @classmethod
    def of(cls, found: Mapping[str, Any]) -> Self:
        return cls(**{field.name: found[field.name] for field in fields(cls)})  # type: ignore[arg-type]


@dataclass(frozen=True)
class Thread(_Row):
    key: str
    channel: str
    root: str
    direct: bool
    previous: str | None
    lineage: str
    graph: str | None
    read_ts: str | None
    asides: list[str]
    turns: int


@dataclass(frozen=True)
class Request(_Row):
    id: int
    ts: str
    kind: str
    person: str
    message: dict[str, Any]
    side: bool
    closing: str | None
    segment: int
    attempts: int
    excused: int
    entered: bool
    root_graph: str | None
    created_at: datetime

    @property
    def again(self) -> bool:
        return self.entered or self.attempts > 1

    @property
    def crashes(self) -> int:
        return self.attempts - self.excused - 1


@dataclass(frozen=True)
class ClaimedRequest:
    thread: Thread
    request: Request
    usage: Usage
    links: dict[str, bool]
    has_company: bool  # other requests are open in the thread
    has_remarks: bool  # others have written since the model last read the thread


@dataclass
class RunResult:
    """What a run leaves on its request and its thread."""

    asides: list[str]
    state: str = "done"
    outcome: str | None = None
    heard: bool = False  # a graph has been given the request
    answer_ts: str | None = None
    words: str | None = None
    root_graph: str | None = None
    chosen: str | None = None  # the graph that the thread stays with
    read_ts: str | None = None
    trace: UUID | None = None


async def begin(job: Job) -> ClaimedRequest | None:
    """Mark the thread's next request as running."""
    for found in await job.write(_BEGIN, thread=job.subject, links=MAX_LINKS):
        spent = {field.name: found[field.name] for field in fields(Usage) if found[field.name] is not None}
        thread, request = Thread.of(found["place"]), Request.of(found)
        links = found["links"] or {}
        return ClaimedRequest(
            thread, request, Usage(**spent), links, found["has_company"], found["has_remarks"]
        )
    return None


async def leave(job: Job, request: Request, result: RunResult, usage: Usage) -> None:
    values = vars(result) | {"asides": result.asides[-MAX_ASIDES:]}
    await job.write(
        _LEAVE, thread=job.subject, id=request.id, seconds=usage.seconds, graph=usage.graph, **values
    )


async def excuse(job: Job, request: Request) -> None:
    """This attempt does not count towards giving up."""
    query = "UPDATE requests SET excused = excused + 1 WHERE id = %(id)s AND fence(%(epoch)s)"
    await job.write(query, id=request.id)


async def closing_of(job: Job, request: Request) -> str | None:
    query = "SELECT closing FROM requests WHERE id = %(id)s AND fence(%(epoch)s)"
    return next((found["closing"] for found in await job.write(query, id=request.id)), "deleted")


async def save_links(job: Job, thread: Thread, links: Mapping[str, bool]) -> None:
    await job.write(
        """INSERT INTO links (lineage, thread, url, openable)
        SELECT %(lineage)s, %(key)s, * FROM unnest(%(urls)s::text[], %(openable)s::bool[])
        WHERE fence(%(epoch)s)""",
        lineage=thread.lineage,
        key=thread.key,
        urls=list(links),
        openable=list(links.values()),
    )
