"""The audit record and people's feedback, a batch at a time, as JSON lines or CSV."""

import csv
import io
import json
from collections.abc import AsyncGenerator, Iterable, Sequence
from contextlib import aclosing
from datetime import UTC, datetime
from typing import Literal

from psycopg.rows import DictRow

from bot.terminal import CONTROL_CHARACTERS, printable
from graphs.content.tables import escape_formula

BATCH = 500


async def exported(
    batches: AsyncGenerator[list[DictRow], None], columns: Sequence[str], form: Literal["jsonl", "csv"]
) -> AsyncGenerator[bytes, None]:
    if form == "csv":  # without the mark, Excel guesses the encoding
        yield _csv([columns]).encode("utf-8-sig")
    async with aclosing(batches):
        async for batch in batches:
            records = [{column: _plain(found[column]) for column in columns} for found in batch]
            if form == "csv":
                yield _csv(record.values() for record in records).encode()
            else:
                yield "".join(f"{_json(record)}\n" for record in records).encode()


def _plain(value: object) -> object:
    return value.astimezone(UTC).isoformat() if isinstance(value, datetime) else value


def _json(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, default=str)
    return CONTROL_CHARACTERS.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def _csv(records: Iterable[Iterable[object]]) -> str:
    out = io.StringIO()
    csv.writer(out).writerows(map(_cells, records))
    return out.getvalue()


def _cells(record: Iterable[object]) -> Sequence[str]:
    return [printable(escape_formula(_json(value) if isinstance(value, dict) else value)) for value in record]
