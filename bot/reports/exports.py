"""The audit record and people's feedback, a batch at a time, as JSON lines or CSV."""

import csv
import io
import json
from collections.abc import AsyncGenerator, Iterable, Sequence
from datetime import UTC, datetime
from typing import Literal, LiteralString

from bot.reports.filters import Filters
from bot.storage.database import Pool
from bot.terminal import STEERING, printable
from graphs.content.tables import disarmed

BATCH = 500

AUDIT = """
SELECT id, at, event, person, tool, requester, approval, revision, thread, detail FROM audit
WHERE at >= %(since)s AND at < %(until)s AND tool = coalesce(%(tool)s, tool)
    AND coalesce(%(person)s, requester) IN (requester, person)
ORDER BY id
"""
# Another graph's answer is put together in code, so no model call holds it.
FEEDBACK = """
SELECT at, feedback.person, good, request AS turn, thread, requests.person AS asker, graph, outcome,
    words AS question, (
        SELECT body FROM steps JOIN step_messages AS m ON (m.thread, digest) = (requests.thread, said)
        WHERE steps.request = requests.id AND steps.kind = 'model'
            AND graph = 'assistant' AND outcome = 'answered'
        ORDER BY started_at DESC LIMIT 1
    ) AS answer
FROM feedback JOIN requests ON id = request
WHERE at >= %(since)s AND at < %(until)s AND feedback.person = coalesce(%(person)s, feedback.person)
ORDER BY request, feedback.person
"""


async def exported(
    pool: Pool, query: LiteralString, form: Literal["jsonl", "csv"], filters: Filters, **more: str | None
) -> AsyncGenerator[bytes, None]:
    # A held cursor keeps no transaction open for a reader who takes their time.
    async with pool.connection() as connection, connection.cursor("export", withhold=True) as cursor:
        await cursor.execute(query, vars(filters) | more)
        if form == "csv":  # without the mark, Excel guesses the encoding
            yield _csv([[column.name for column in cursor.description or ()]]).encode("utf-8-sig")
        while batch := await cursor.fetchmany(BATCH):
            records = [{column: _plain(value) for column, value in found.items()} for found in batch]
            if form == "csv":
                yield _csv(record.values() for record in records).encode()
            else:
                yield "".join(f"{_json(record)}\n" for record in records).encode()


def _plain(value: object) -> object:
    return value.astimezone(UTC).isoformat() if isinstance(value, datetime) else value


def _json(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, default=str)
    return STEERING.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def _csv(records: Iterable[Iterable[object]]) -> str:
    out = io.StringIO()
    csv.writer(out).writerows(map(_cells, records))
    return out.getvalue()


def _cells(record: Iterable[object]) -> Sequence[str]:
    return [printable(disarmed(_json(value) if isinstance(value, dict) else value)) for value in record]
