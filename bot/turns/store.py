"""The tables `threads`, `requests`, `remarks` and `links`.

A request goes queued ─▶ running ─▶ done, and from running to waiting and back for each pause. Only the worker
that holds its thread's job moves it. The SQL functions `accept`, `accept_edit` and `holds_floor` (whether a
reply needs no mention) are in the latest migration that defines them.
"""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from psycopg.rows import DictRow
from psycopg.types.json import Jsonb

from bot.storage.database import Connection, Source, from_row, row, rows
from bot.storage.jobs import THREAD, Job, enqueue
from bot.turns.options import Capacity
from graphs.runtime.budget import Usage
from graphs.runtime.sources import ThreadSource

SLACK = "slack"  # the origin of a person's message
PRIVATE = "private"  # of one that was passed on to its asker's direct messages
RESUME = "resume"  # the job that wakes a waiting request, by its id
# Our own fields of a request's message
HANDED_WORDS = "sayso_handed_over"  # the words in which a host's graph got it
HANDED_HEARD = "sayso_handed_heard"  # the corrections that those words cover
ANSWER = "sayso_answer"  # of a side run, which has no checkpoint, and one that may be shared
MAX_ASIDES = 20
MAX_OVERHEARD = 20
MAX_LINKS = 3000


@dataclass(frozen=True)
class Thread:
    """A conversation with Sayso. Its key is also LangGraph's thread_id."""

    key: str
    channel: str
    root: str | None  # None until its first post, where it did not begin with a Slack message
    direct: bool
    previous: str | None  # the DM thread that this one carries on from
    lineage: str  # the first of those, whose attachments and links they share
    graph: str | None  # the one that people chose with a prefix
    read_ts: str | None  # the model has seen the thread up to here
    asides: list[str]  # said beside the assistant's history, and not yet in it
    turns: int
    sources: list[dict[str, Any]]  # what it has read, as ThreadSource's fields
    afresh: bool  # its history was dropped, and has yet to be read again
    edits: dict[str, dict[str, Any]]  # those that its history lacks, by ts: "root", "at" and "deleted"
    shares_to: str | None  # the thread that a private one's request came from


@dataclass(frozen=True)
class Request:
    """Something asked of Sayso. One of the kind "message" is also the record of its turn."""

    id: int
    thread: str
    origin: str
    ts: str  # its place in the thread
    kind: str
    person: str
    message: dict[str, Any]
    side: bool  # answered beside a turn that waits
    closing: str | None  # why it must end early
    segment: int  # each pause starts a new reply
    attempts: int  # at this segment
    excused: int  # of those, how many an outage or a shutdown ended
    entered: bool  # a graph has been given it
    root_graph: str | None
    created_at: datetime
    started_at: datetime | None

    @property
    def again(self) -> bool:
        return self.entered or self.attempts > 1

    @property
    def crashes(self) -> int:
        return self.attempts - self.excused - 1


@dataclass(frozen=True)
class ClaimedRequest:
    """A request that a worker has marked as running."""

    job: Job
    thread: Thread
    request: Request
    usage: Usage
    links: dict[str, bool]
    has_others: bool  # other requests are open in the thread
    has_remarks: bool  # others have written since the model last read the thread


@dataclass(frozen=True)
class LaterMessage:
    """Something that a turn's requester has said since, in its thread or, in a DM, outside any thread."""

    ts: str
    thread: str
    message: dict[str, Any]
    request: int | None  # None where it expects no answer: it was said to others, or its side run failed
    is_early: bool  # it was queued before the turn began


@dataclass
class RunResult:
    """What a run leaves on its request and its thread."""

    asides: list[str]
    state: str = "done"
    outcome: str | None = None
    entered: bool = False
    answer: str | None = None
    answer_ts: str | None = None
    words: str | None = None
    root_graph: str | None = None
    chosen: str | None = None  # the graph that the thread stays with
    read_ts: str | None = None
    trace: UUID | None = None
    heard: Sequence[str] = ()  # the ts of the messages that joined it and that its answer covers
    edits: Sequence[str] = ()  # those of the thread's that its history now has


OnEnd = Callable[[Connection, RunResult], Awaitable[None]]


# Running a request

_ACCEPT = """
SELECT count(accept(each, %(team)s, %(per_minute)s::int, %(backlog)s::int)::text)
FROM jsonb_populate_recordset(NULL::arrival, %(arrivals)s) AS each
"""
# People follow up in a DM with new messages, each a thread of its own. So a new one there gives way to an
# earlier turn, which may take it in. A woken turn gives way to a later one, which may withdraw it.
_GIVES_WAY = """
direct AND closing IS NULL AND origin = %(slack)s AND EXISTS (
    SELECT FROM requests AS other JOIN threads AS elsewhere ON elsewhere.key = other.thread
    WHERE elsewhere.channel = threads.channel AND other.thread <> requests.thread AND other.state <> 'done'
        AND other.kind = 'message' AND other.origin = %(slack)s AND other.joined_to IS NULL
        AND CASE next.state
            WHEN 'queued' THEN requests.ts = threads.root AND other.ts < requests.ts
                AND (other.state <> 'waiting' OR other.woken)
            WHEN 'waiting' THEN other.ts > requests.ts AND other.state = 'running'
                AND coalesce(other.graph, 'assistant') = 'assistant' END)
"""
# First a run that was cut off, then one that was woken, then new messages in order.
# A message with a stop behind it waits until the stop has been dealt with.
_CLAIM = f"""
WITH open AS (
    SELECT id, ts, kind, state, woken, closing FROM requests
    WHERE thread = %(thread)s AND state <> 'done' AND joined_to IS NULL
), next AS (
    SELECT id, state FROM open AS request WHERE kind = 'message' AND CASE state
        WHEN 'running' THEN true
        WHEN 'waiting' THEN woken OR closing IS NOT NULL
        ELSE NOT EXISTS (SELECT FROM open WHERE kind IN ('stop', 'deleted') AND ts > request.ts) END
    ORDER BY state = 'queued', state = 'waiting', ts LIMIT 1
)
UPDATE requests SET state = 'running', attempts = attempts + 1, woken = false,
    started_at = coalesce(started_at, now()),
    side = side OR next.state = 'queued' AND EXISTS (SELECT FROM open WHERE state = 'waiting')
FROM next, threads WHERE requests.id = next.id AND key = thread AND joined_to IS NULL AND fence(%(epoch)s)
    AND NOT (%(gives_way)s AND {_GIVES_WAY})
RETURNING requests.*, to_jsonb(threads) AS place,
    (SELECT count(*) > 1 FROM open) AS has_others,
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
# Messages that joined the turn end with its answer. Where it has none for them, they go back to the queue.
_SAVE_RESULT = """
WITH place AS (
    UPDATE threads SET active_at = now(), turns = turns + (%(state)s = 'done')::int,
        graph = coalesce(%(chosen)s, graph), read_ts = greatest(read_ts, %(read_ts)s), asides = %(asides)s,
        afresh = afresh AND %(read_ts)s::text IS NULL,
        edits = edits - ARRAY(SELECT ts FROM jsonb_each(%(edits)s) AS had (ts, edit) WHERE edits -> ts = edit)
    WHERE key = %(thread)s
), answered AS (
    UPDATE requests SET state = 'done', outcome = 'joined', entered = true, answer_ts = %(answer_ts)s,
        ended_at = now()
    WHERE person = %(person)s AND state = 'queued' AND joined_to = %(id)s AND ts = ANY(%(answered)s)
), overheard AS (
    UPDATE remarks SET message = NULL WHERE thread = %(thread)s AND request = %(id)s AND %(state)s = 'done'
), requeued AS (
    UPDATE requests SET joined_to = NULL,
        closing = CASE %(outcome)s WHEN 'stopped' THEN 'stopped' ELSE closing END
    WHERE person = %(person)s AND state = 'queued' AND joined_to = %(id)s AND %(state)s = 'done'
        AND ts <> ALL(%(answered)s)
    RETURNING thread, person
)
UPDATE requests SET state = %(state)s, outcome = %(outcome)s, answer_ts = %(answer_ts)s,
    side = side AND %(state)s = 'done', entered = entered OR %(entered)s,
    segment = segment + 1, attempts = 0, excused = 0, seconds = %(seconds)s, graph = %(graph)s,
    words = %(words)s, root_graph = %(root_graph)s, trace = coalesce(%(trace)s, trace),
    ended_at = CASE WHEN %(state)s = 'done' THEN now() END
WHERE id = %(id)s AND fence(%(epoch)s)
RETURNING (SELECT count(enqueue(%(job)s, thread, person)::text) FROM requeued)
"""
# What follows a stop of this turn is a new request, whether or not the stop has been dealt with yet.
_SAID_SINCE = """
WITH said AS (
    SELECT ts, thread, message, id AS request,
        joined_to IS NULL AND created_at <= %(started_at)s AS is_early
    FROM requests JOIN threads ON key = thread
    WHERE state = 'queued' AND person = %(person)s AND kind = 'message' AND origin = %(slack)s
        AND closing IS NULL AND coalesce(joined_to, %(id)s) = %(id)s
        AND (thread = %(thread)s OR direct AND channel = %(channel)s AND ts = root)
    UNION ALL
    SELECT ts, thread, message, NULL, false FROM requests
    WHERE thread = %(thread)s AND ts > %(ts)s AND person = %(person)s AND side
        AND outcome IN ('failed', 'limit', 'gave_up')
    UNION ALL (
        SELECT ts, thread, message, NULL, false FROM remarks
        WHERE thread = %(thread)s AND request = %(id)s AND message IS NOT NULL
        ORDER BY ts DESC LIMIT %(most)s)
)
SELECT * FROM said WHERE ts > %(ts)s AND NOT EXISTS (
    SELECT FROM requests AS other WHERE other.thread = %(thread)s AND other.state <> 'done'
        AND (other.kind = 'stop' AND other.ts BETWEEN %(ts)s AND said.ts
            OR other.id = %(id)s AND other.closing IS NOT NULL))
ORDER BY ts
"""
# The ledger runs this together with its own statement, to save a round trip after each model call.
ADD_USAGE = """
UPDATE requests SET graph = %(graph)s, scale = %(scale)s,
    steps = %(steps)s, seconds = %(seconds)s, priced = %(priced)s,
    tokens_in = tokens_in + %(more_in)s, tokens_out = tokens_out + %(more_out)s,
    dollars = dollars + %(more_dollars)s
WHERE id = %(id)s AND fence(%(epoch)s)
"""


async def accept(connection: Connection, arrivals: list[Any], team: str, capacity: Capacity) -> None:
    limits = {"per_minute": capacity.requests_per_minute, "backlog": capacity.backlog}
    await rows(connection, _ACCEPT, arrivals=Jsonb(arrivals), team=team, **limits)


async def thread_for(source: Source, arrival: Any, team: str) -> str:
    query = "SELECT thread_for(jsonb_populate_record(NULL::arrival, %(arrival)s), %(team)s) AS key"
    return str((await rows(source, query, arrival=Jsonb(arrival), team=team))[0]["key"])


async def claim_next(job: Job, *, gives_way: bool = True) -> ClaimedRequest | None:
    values = {"thread": job.subject, "links": MAX_LINKS, "slack": SLACK, "gives_way": gives_way}
    for found in await job.write(_CLAIM, **values):
        usage = Usage(
            **{each.name: found[each.name] for each in fields(Usage) if found[each.name] is not None}
        )
        place, request = from_row(Thread, found["place"]), from_row(Request, found)
        links = found["links"] or {}
        return ClaimedRequest(job, place, request, usage, links, found["has_others"], found["has_remarks"])
    return None


async def held_up(job: Job) -> Request | None:
    """The thread's first request that could run, where none could be claimed."""
    condition = """thread = %(thread)s AND joined_to IS NULL
        AND (state = 'queued' OR state = 'waiting' AND woken)"""
    return next(iter(await _messages(job.pool, condition, thread=job.subject)), None)


async def save_result(claim: ClaimedRequest, result: RunResult, on_end: OnEnd | None = None) -> bool:
    """Whether the thread has more to do. `on_end` runs in the same transaction."""
    request, thread = claim.request, claim.thread
    values = vars(result) | {
        "asides": result.asides[-MAX_ASIDES:],
        "answered": [*result.heard] if result.outcome in ("answered", "stopped") else [],
        "edits": Jsonb({ts: thread.edits[ts] for ts in result.edits}),
        "seconds": claim.usage.seconds,
        "graph": claim.usage.graph,
    }
    whose = {"thread": thread.key, "id": request.id, "person": request.person}
    if on_end:
        async with claim.job.transaction() as connection:
            await on_end(connection, result)
            await rows(connection, _SAVE_RESULT, job=THREAD, epoch=claim.job.epoch, **whose, **values)
    else:
        await claim.job.write(_SAVE_RESULT, job=THREAD, **whose, **values)
    return claim.has_others


async def excuse(claim: ClaimedRequest) -> None:
    """This attempt does not count towards giving up."""
    query = "UPDATE requests SET excused = excused + 1 WHERE id = %(id)s AND fence(%(epoch)s)"
    await claim.job.write(query, id=claim.request.id)


async def hand_over(claim: ClaimedRequest, graph: str, words: str, heard: Sequence[str]) -> ClaimedRequest:
    query = """UPDATE requests SET root_graph = %(graph)s, message = message || %(words)s
        WHERE id = %(id)s AND fence(%(epoch)s) RETURNING *"""
    [found] = await claim.job.write(
        query, id=claim.request.id, graph=graph, words=Jsonb({HANDED_WORDS: words, HANDED_HEARD: heard})
    )
    return replace(claim, request=from_row(Request, found))


async def resume(job: Job) -> None:
    """The job that ends a pause, whatever it was for. A turn's approvals name it."""
    query = """WITH woken AS (UPDATE requests SET woken = true WHERE id = %(id)s RETURNING thread, person)
        SELECT enqueue(%(kind)s, thread, person) FROM woken"""
    await rows(job.pool, query, id=int(job.subject), kind=THREAD)


async def said_since(source: Source, claim: ClaimedRequest) -> list[LaterMessage]:
    values = {"slack": SLACK, "channel": claim.thread.channel, "most": MAX_OVERHEARD, **vars(claim.request)}
    return [LaterMessage(**found) for found in await rows(source, _SAID_SINCE, **values)]


async def join(claim: ClaimedRequest, requests: Sequence[int]) -> set[int]:
    """Take queued messages into the turn. Returns those that no other has taken meanwhile."""
    query = """UPDATE requests SET joined_to = %(id)s
        WHERE id = ANY(%(ids)s) AND state = 'queued' AND coalesce(joined_to, %(id)s) = %(id)s
            AND fence(%(epoch)s)
        RETURNING id"""
    return {found["id"] for found in await claim.job.write(query, id=claim.request.id, ids=[*requests])}


async def save_answer(claim: ClaimedRequest, answer: str) -> None:
    query = "UPDATE requests SET message = message || %(answer)s WHERE id = %(id)s AND fence(%(epoch)s)"
    await claim.job.write(query, id=claim.request.id, answer=Jsonb({ANSWER: answer}))


async def closing_of(source: Source, request: int) -> tuple[str, str | None] | None:
    """Why the request must end early, and who said so."""
    found = await row(source, "SELECT closing, closed_by FROM requests WHERE id = %(id)s", id=request)
    if found is None:
        return "deleted", None
    return (found["closing"], found["closed_by"]) if found["closing"] else None


async def save_links(claim: ClaimedRequest, links: Mapping[str, bool]) -> None:
    query = """INSERT INTO links (lineage, thread, url, openable)
        SELECT %(lineage)s, %(key)s, * FROM unnest(%(urls)s::text[], %(openable)s::bool[])
        WHERE fence(%(epoch)s)"""
    await claim.job.write(query, urls=list(links), openable=list(links.values()), **vars(claim.thread))


async def add_sources(claim: ClaimedRequest, sources: list[ThreadSource]) -> None:
    query = "UPDATE threads SET sources = sources || %(more)s WHERE key = %(key)s AND fence(%(epoch)s)"
    await claim.job.write(query, key=claim.thread.key, more=Jsonb(list(map(vars, sources))))


async def forget(connection: Connection, key: str) -> Thread:
    """The thread is new to the model again. It goes with deleting the checkpoints."""
    query = """UPDATE threads SET sources = '[]', afresh = true, read_ts = NULL, asides = '{}',
        previous = NULL WHERE key = %(key)s RETURNING *"""
    return from_row(Thread, (await rows(connection, query, key=key))[0])


# What surrounds a request


async def get_thread(source: Source, key: str) -> Thread | None:
    found = await row(source, "SELECT * FROM threads WHERE key = %(key)s", key=key)
    return from_row(Thread, found) if found else None


async def set_root(source: Source, key: str, ts: str) -> None:
    await rows(
        source, "UPDATE threads SET root = %(ts)s WHERE key = %(key)s AND root IS NULL", key=key, ts=ts
    )


async def share_to(source: Source, key: str, original: str) -> Thread:
    query = "UPDATE threads SET shares_to = %(original)s WHERE key = %(key)s RETURNING *"
    return from_row(Thread, (await rows(source, query, key=key, original=original))[0])


async def sources_of(source: Source, threads: Sequence[str]) -> set[ThreadSource]:
    found = await rows(source, "SELECT sources FROM threads WHERE key = ANY(%(keys)s)", keys=[*threads])
    return {ThreadSource(**each) for thread in found for each in thread["sources"]}


async def seal_direct_messages(source: Source, person: str) -> None:
    """No later direct message carries on from this person's threads so far."""
    query = """UPDATE threads SET sealed = true
        WHERE direct AND NOT sealed AND key IN (SELECT thread FROM requests WHERE person = %(person)s)"""
    await rows(source, query, person=person)


async def state_of(source: Source, origin: str, key: str) -> str | None:
    query = "SELECT state FROM requests WHERE (origin, origin_key) = (%(origin)s, %(key)s)"
    return next((found["state"] for found in await rows(source, query, origin=origin, key=key)), None)


async def open_states(source: Source, thread: str) -> list[str]:
    query = "SELECT state FROM requests WHERE thread = %(thread)s AND state <> 'done' ORDER BY id"
    return [found["state"] for found in await rows(source, query, thread=thread)]


async def has_replies(source: Source, thread: Thread) -> bool:
    query = """SELECT FROM requests
        WHERE thread = %(key)s AND ts > %(root)s AND origin = %(slack)s AND message <> '{}' LIMIT 1"""
    return bool(await rows(source, query, slack=SLACK, **vars(thread)))


async def already_read(source: Source, thread: Thread, timestamps: list[str]) -> set[str]:
    """Those of these messages that a graph has been given, or that were commands."""
    query = """SELECT ts FROM requests
        WHERE thread = %(key)s AND ts = ANY(%(all)s) AND (entered OR kind IN ('stop', 'help'))"""
    return {found["ts"] for found in await rows(source, query, key=thread.key, all=timestamps)}


async def previous_graph(source: Source, request: Request) -> str | None:
    """The graph that was given the thread's last full turn."""
    query = """SELECT root_graph FROM requests
        WHERE thread = %(thread)s AND id <> %(id)s AND entered AND NOT side AND joined_to IS NULL
        ORDER BY ts DESC LIMIT 1"""
    return next((found["root_graph"] for found in await rows(source, query, **vars(request))), None)


async def previous_threads(source: Source, thread: Thread, most: int) -> list[str]:
    """The DM threads that this one carries on from, the latest first."""
    query = """WITH RECURSIVE chain AS (
            SELECT key, previous FROM threads WHERE key = %(previous)s
            UNION ALL
            SELECT threads.key, threads.previous FROM threads JOIN chain ON threads.key = chain.previous)
        SELECT key FROM chain LIMIT %(most)s"""
    return [found["key"] for found in await rows(source, query, previous=thread.previous, most=most)]


async def unanswered(source: Source, threads: Sequence[str], before: str | None) -> list[Request]:
    condition = """thread = ANY(%(threads)s) AND origin = %(slack)s AND state IN ('queued', 'running')
        AND NOT entered AND ts < %(before)s"""
    return await _messages(source, condition, threads=[*threads], before=before, slack=SLACK)


async def waiting_beside(claim: ClaimedRequest) -> list[Request]:
    """The turns that wait in the thread itself, or in a DM thread that it carries on from."""
    if not (claim.request.side or claim.thread.previous):
        return []
    condition = """state = 'waiting'
        AND (key = %(key)s OR NOT %(side)s AND lineage = %(lineage)s AND root < %(root)s)"""
    return await _messages(claim.job.pool, condition, side=claim.request.side, **vars(claim.thread))


async def _messages(source: Source, condition: str, **values: Any) -> list[Request]:
    query = f"""SELECT requests.* FROM requests JOIN threads ON key = thread
        WHERE kind = 'message' AND {condition} ORDER BY ts"""
    return [from_row(Request, found) for found in await rows(source, query, **values)]


# Stop, withdrawal and the other commands


async def get_request(
    source: Source, request: int, *, only_open: bool = False
) -> tuple[Thread, Request] | None:
    query = """SELECT requests.*, to_jsonb(threads) AS place FROM requests JOIN threads ON key = thread
        WHERE id = %(id)s AND NOT (%(only_open)s AND state = 'done')"""
    found = await row(source, query, id=request, only_open=only_open)
    return (from_row(Thread, found["place"]), from_row(Request, found)) if found else None


async def open_before(source: Source, thread: Thread, command: Request) -> list[Request]:
    """What a stop applies to. Outside a thread, that is all of that person's own requests in the channel."""
    condition = """state <> 'done' AND ts < %(ts)s
        AND (thread = %(key)s OR %(ts)s = %(root)s AND channel = %(channel)s AND person = %(person)s)"""
    return await _messages(source, condition, ts=command.ts, person=command.person, **vars(thread))


async def end_command(
    job: Job, command: Request, outcome: str, *, closes: Sequence[Request] = (), answer_ts: str | None = None
) -> None:
    close = "UPDATE requests SET closing = %(why)s, closed_by = nullif(%(by)s, '') WHERE id = ANY(%(ids)s)"
    end = """UPDATE requests SET state = 'done', outcome = %(outcome)s, answer_ts = %(answer_ts)s,
        ended_at = now() WHERE id = %(id)s"""
    async with job.transaction() as connection:
        await rows(connection, close, why=outcome, by=command.person, ids=[each.id for each in closes])
        await rows(connection, end, id=command.id, outcome=outcome, answer_ts=answer_ts)
        await _wake_threads(connection, [command, *closes])


async def withdraw(job: Job, waiting: Sequence[Request]) -> bool:
    """False where none of them still waited."""
    query = """UPDATE requests SET closing = 'withdrawn', closed_by = person
        WHERE id = ANY(%(ids)s) AND state = 'waiting' AND closing IS NULL RETURNING id"""
    async with job.transaction() as connection:
        withdrawn = await rows(connection, query, ids=[each.id for each in waiting])
        await _wake_threads(connection, waiting)
    return bool(withdrawn)


async def _wake_threads(connection: Connection, requests: Sequence[Request]) -> None:
    for key in sorted({request.thread for request in requests}):  # one order, so that locks cannot cross
        await enqueue(connection, THREAD, key)


async def kept_waiting(source: Source, longer_than: timedelta) -> list[tuple[Thread, str, list[int]]]:
    """The queued requests of each person in each thread, where that person has not been told."""
    query = """SELECT person, to_jsonb(threads) AS place, array_agg(id) AS ids
        FROM requests JOIN threads ON key = thread
        WHERE state = 'queued' AND kind = 'message' AND origin = %(slack)s AND closing IS NULL
            AND joined_to IS NULL AND created_at < now() - %(age)s
        GROUP BY person, key HAVING NOT bool_or(told_to_wait) ORDER BY min(created_at) LIMIT 20"""
    found = await rows(source, query, age=longer_than, slack=SLACK)
    return [(from_row(Thread, each["place"]), each["person"], each["ids"]) for each in found]


async def mark_told_to_wait(job: Job, requests: list[int]) -> None:
    query = "UPDATE requests SET told_to_wait = true WHERE id = ANY(%(ids)s) AND fence(%(epoch)s)"
    await job.write(query, ids=requests)


# Erasing


async def idle_threads(source: Source, age: timedelta, most: int) -> list[str]:
    query = """SELECT key FROM threads WHERE active_at < now() - %(age)s
        AND NOT EXISTS (SELECT FROM requests WHERE thread = key AND state <> 'done') LIMIT %(most)s"""
    return [found["key"] for found in await rows(source, query, age=age, most=most)]


async def lock_idle_thread(connection: Connection, key: str, age: timedelta | None) -> bool:
    query = """SELECT FROM threads
        WHERE key = %(key)s AND coalesce(active_at <= now() - %(age)s::interval, true) FOR UPDATE"""
    return bool(await rows(connection, query, key=key, age=age))


async def with_copies(source: Source, key: str) -> list[str]:
    """This thread, then the DM threads that were given its text."""
    # By lineage, since `previous` has gaps where a thread was erased or dropped its history.
    # A turn that ended badly has let go of the messages that it took in, so there the time decides.
    query = """WITH given AS (
            SELECT key, channel, lineage, root FROM threads
            WHERE key = %(key)s OR shares_to = %(key)s OR direct AND key IN (
                SELECT turn.thread FROM requests AS turn JOIN requests AS later USING (person)
                WHERE later.thread = %(key)s AND (
                    later.joined_to = turn.id
                    OR turn.outcome IN ('stopped', 'failed', 'limit', 'gave_up', 'flagged', 'undelivered')
                        AND later.created_at BETWEEN turn.created_at AND turn.ended_at)
            ) AND channel = (SELECT channel FROM threads WHERE key = %(key)s))
        SELECT threads.key FROM threads JOIN given USING (channel, lineage)
        WHERE threads.key = given.key OR threads.root > given.root
        GROUP BY threads.key ORDER BY threads.key <> %(key)s, threads.key"""
    return [found["key"] for found in await rows(source, query, key=key)]


async def are_carried_on(source: Source, keys: Sequence[str]) -> bool:
    query = "SELECT FROM threads WHERE previous = ANY(%(keys)s) LIMIT 1"
    return bool(await rows(source, query, keys=[*keys]))


async def quoting(source: Source, keys: Sequence[str], routine_origin: str) -> list[str]:
    """Other threads that may hold an answer of these: where it could be shared, and a routine's next runs."""
    # A run is shown its routine's last answer.
    query = """WITH runs AS (
            SELECT id, thread, message ->> 'routine' AS routine, outcome = 'answered' AS has_answer
            FROM requests WHERE origin = %(origin)s
        ), shown AS (
            SELECT thread, max(id) FILTER (WHERE has_answer) OVER (
                PARTITION BY routine ORDER BY id ROWS UNBOUNDED PRECEDING EXCLUDE CURRENT ROW) AS answer
            FROM runs)
        SELECT key FROM threads WHERE key <> ALL(%(keys)s) AND key IN (
            SELECT shares_to FROM threads WHERE key = ANY(%(keys)s)
            UNION
            SELECT thread FROM shown WHERE answer IN (SELECT id FROM runs WHERE thread = ANY(%(keys)s)))
        ORDER BY key"""
    return [found["key"] for found in await rows(source, query, keys=[*keys], origin=routine_origin)]


async def threads_of(source: Source, person: str, keys: list[str], channels: list[str]) -> list[Thread]:
    """Those in which this person asked something or that have these keys, and all in their DM channels."""
    query = """WITH own AS (
            SELECT key, channel, direct, kind FROM threads JOIN requests ON thread = key
            WHERE person = %(person)s
            UNION ALL SELECT key, channel, direct, 'message' FROM threads WHERE key = ANY(%(keys)s))
        SELECT * FROM threads WHERE key IN (SELECT key FROM own WHERE kind = 'message')
            OR channel IN (SELECT channel FROM own WHERE direct) OR channel = ANY(%(channels)s)"""
    found = await rows(source, query, person=person, keys=keys, channels=channels)
    return [from_row(Thread, each) for each in found]


async def askers_in(source: Source, channel: str) -> set[str]:
    query = """SELECT DISTINCT person FROM requests JOIN threads ON key = thread
        WHERE channel = %(channel)s AND kind = 'message'"""
    return {found["person"] for found in await rows(source, query, channel=channel)}


async def spoken_in(source: Source, person: str) -> list[str]:
    query = """SELECT thread FROM remarks WHERE person = %(person)s
        UNION SELECT thread FROM requests WHERE person = %(person)s ORDER BY thread"""
    return [found["thread"] for found in await rows(source, query, person=person)]


async def delete_thread(connection: Connection, key: str) -> list[str]:
    """All that refers to it goes too. Returns the graphs that ran in it."""
    query = """WITH deleted AS (DELETE FROM threads WHERE key = %(key)s)
        SELECT DISTINCT root_graph FROM requests WHERE thread = %(key)s AND root_graph IS NOT NULL"""
    return [found["root_graph"] for found in await rows(connection, query, key=key)]


# For reports

_LATEST_THREADS = """
SELECT key, active_at, turns.* FROM (
    SELECT key, active_at FROM threads
    WHERE active_at >= %(since)s AND active_at < %(until)s AND EXISTS (
        SELECT FROM requests
        WHERE thread = key AND kind = 'message' AND person = coalesce(%(person)s, person))
    ORDER BY active_at DESC LIMIT %(limit)s
) AS latest, LATERAL (
    SELECT count(*), sum(dollars) AS dollars, bool_and(priced) AS priced,
        (array_agg(person ORDER BY ts))[1] AS person, (array_agg(words ORDER BY ts))[1] AS words,
        (array_agg(coalesce(outcome, state) ORDER BY state = 'done', ts DESC))[1] AS state
    FROM requests WHERE thread = key AND kind = 'message'
) AS turns
ORDER BY active_at DESC
"""
# A turn that paused counts its working time, since the rest is how long people took to decide.
_USAGE = """
WITH turns AS (
    SELECT (created_at AT TIME ZONE 'UTC')::date::text AS day, person, coalesce(graph, 'assistant') AS graph,
        outcome, tokens_in, tokens_out, dollars, priced, good, bad,
        CASE WHEN state <> 'done' THEN NULL WHEN segment > 1 THEN seconds
            ELSE extract(epoch FROM ended_at - created_at)::float END AS latency
    FROM requests LEFT JOIN jsonb_to_recordset(%(thumbs)s) AS thumbs (request bigint, good int, bad int)
        ON request = id
    WHERE kind = 'message' AND outcome IS DISTINCT FROM 'refused' AND joined_to IS NULL
        AND created_at >= %(since)s AND created_at < %(until)s AND person = coalesce(%(person)s, person)
)
SELECT day, person, graph, count(*) AS turns,
    count(*) FILTER (WHERE outcome IN ('failed', 'gave_up', 'undelivered')) AS errors,
    count(*) FILTER (WHERE outcome = 'limit') AS limited,
    sum(tokens_in) AS tokens_in, sum(tokens_out) AS tokens_out,
    sum(dollars) AS dollars, bool_and(priced) AS priced,
    percentile_disc(ARRAY[0.5, 0.95]) WITHIN GROUP (ORDER BY latency) AS latency,
    coalesce(sum(good), 0) AS good, coalesce(sum(bad), 0) AS bad
FROM turns GROUP BY GROUPING SETS (day, person, graph, ()) HAVING count(*) > 0
ORDER BY day, sum(dollars) DESC, sum(tokens_in + tokens_out) DESC, person, graph
"""


async def turns_by_id(source: Source, ids: list[int]) -> dict[int, DictRow]:
    found = await rows(source, "SELECT * FROM requests WHERE id = ANY(%(ids)s)", ids=ids)
    return {turn["id"]: turn for turn in found}


async def turns_in(source: Source, thread: str) -> list[DictRow]:
    query = "SELECT * FROM requests WHERE thread = %(thread)s AND kind = 'message' ORDER BY ts"
    return await rows(source, query, thread=thread)


async def runnable_turns(source: Source) -> list[DictRow]:
    query = """SELECT id, thread, person, state, now() - created_at AS age FROM requests
        WHERE kind = 'message' AND state <> 'done' AND (state <> 'waiting' OR woken OR closing IS NOT NULL)
        ORDER BY created_at"""
    return await rows(source, query)


async def queue_size(source: Source) -> DictRow:
    query = """SELECT count(*) AS depth,
            coalesce(extract(epoch FROM now() - min(created_at)), 0)::float AS age
        FROM requests WHERE state = 'queued'"""
    return (await rows(source, query))[0]


async def thread_with(source: Source, channel: str, ts: str) -> str | None:
    query = """SELECT key FROM threads WHERE channel = %(channel)s AND (
        root = %(ts)s OR EXISTS (SELECT FROM requests WHERE thread = key AND %(ts)s IN (ts, answer_ts)))"""
    return next((found["key"] for found in await rows(source, query, channel=channel, ts=ts)), None)


async def latest_threads(source: Source, limit: int, **filters: Any) -> list[DictRow]:
    return await rows(source, _LATEST_THREADS, limit=limit, **filters)


async def usage(source: Source, thumbs: list[DictRow], **filters: Any) -> list[DictRow]:
    return await rows(source, _USAGE, thumbs=Jsonb(thumbs), **filters)
