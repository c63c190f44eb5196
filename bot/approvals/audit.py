"""The table `audit`: an append-only line for each step of each approval."""

import uuid
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Any

from psycopg.rows import DictRow
from psycopg.types.json import Json

from bot.approvals.store import Approval
from bot.storage.database import Pool, Source, batches, rows
from graphs.catalogue import text_from_json, text_to_json

COLUMNS = ("id", "at", "event", "person", "tool", "requester", "approval", "revision", "thread", "detail")

_PHRASES = ("rule", "why", "result")  # the details that may be stored as codes
_APPEND = """
INSERT INTO audit (approval, thread, tool, requester, revision, event, person, detail)
VALUES (%(id)s, %(scope)s, %(tool)s, %(requester)s, %(revision)s, %(event)s, %(person)s, %(detail)s)
"""
_EXPORT = f"""
SELECT {", ".join(COLUMNS)} FROM audit
WHERE at >= %(since)s AND at < %(until)s AND tool = coalesce(%(tool)s, tool)
    AND coalesce(%(person)s, requester) IN (requester, person)
ORDER BY id
"""


async def append(source: Source, about: Approval, event: str, person: str | None, /, **detail: Any) -> None:
    stored = {name: text_to_json(value) for name, value in detail.items()}
    await rows(source, _APPEND, **vars(about), event=event, person=person, detail=Json(stored))


async def append_flag(source: Source, scope: str, requester: str, detail: dict[str, Any]) -> None:
    """Text that moderation withheld. It belongs to no approval, and the text itself is not kept."""
    about = {"id": uuid.uuid4(), "scope": scope, "tool": "moderation", "requester": requester, "revision": 0}
    await rows(source, _APPEND, **about, event="flagged", person=None, detail=Json(detail))


async def append_absence(source: Source, approver: str, event: str, by: str | None, /, **detail: Any) -> None:
    about = {"id": uuid.uuid4(), "scope": "", "tool": "cover", "requester": approver, "revision": 0}
    await rows(source, _APPEND, **about, event=event, person=by, detail=Json(detail))


async def export(pool: Pool, size: int, **filters: Any) -> AsyncGenerator[list[DictRow], None]:
    """The lines that match `since`, `until`, `person` and `tool`, with their codes put into words."""
    async with aclosing(batches(pool, _EXPORT, size, **filters)) as found:
        async for batch in found:
            for detail in (line["detail"] for line in batch):
                detail |= {name: str(text_from_json(detail[name])) for name in _PHRASES if name in detail}
            yield batch
