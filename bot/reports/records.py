"""The reports that --since, --until and --person narrow: usage, the list of threads, and the exports."""

import csv
import io
import json
import re
from collections.abc import AsyncGenerator, Iterable, Sequence
from contextlib import aclosing, suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from typing import Literal, Self

import typer
from psycopg.rows import DictRow
from pydantic import TypeAdapter

from bot.errors import SetupError
from bot.storage.database import Pool
from bot.terminal import CONTROL_CHARACTERS, format_time, printable, table
from bot.turns import store
from bot.turns.feedback import thumbs_since
from graphs.content.tables.export import escape_formula
from graphs.llm.prices import dollars
from graphs.options import Duration
from graphs.text import one_line

_EARLIEST = datetime(1970, 1, 1, tzinfo=UTC)
_LATEST = datetime(9999, 1, 1, tzinfo=UTC)

_USAGE_GROUPS = ("day", "person", "graph")
_HEADS = ("Turns", "Errors", "At a limit", "Tokens in", "Tokens out", "Cost", "Median", "95%", "Good", "Bad")

BATCH = 500


@dataclass(frozen=True)
class Filters:
    """The parsed --since, --until and --person."""

    since: datetime
    until: datetime  # exclusive
    person: str | None

    @classmethod
    def of(cls, since: str | None, until: str | None, person: str | None) -> Self:
        start = _EARLIEST if since is None else _parse_time("--since", since, timedelta(0))
        end = _LATEST if until is None else _parse_time("--until", until, timedelta(days=1))
        if start >= end:
            raise SetupError("--since must be earlier than --until.")
        return cls(start, end, None if person is None else parse_person(person))


def _parse_time(option: str, text: str, day_offset: timedelta) -> datetime:
    text = text.strip()
    with suppress(ValueError, OverflowError):
        return datetime.combine(date.fromisoformat(text), time(), UTC) + day_offset
    with suppress(ValueError, OverflowError):
        at = datetime.fromisoformat(text)
        return at.astimezone(UTC) if at.tzinfo else at.replace(tzinfo=UTC)
    with suppress(ValueError, OverflowError):
        ago: timedelta = TypeAdapter(Duration).validate_python(text)
        return datetime.now(UTC) - ago
    raise SetupError(
        f"{option} takes a day (2026-03-31), a time (2026-03-31T14:00, in UTC unless it has an offset), "
        "or how long ago (30m, 24h, 7d)."
    )


def parse_person(text: str) -> str:
    if found := re.fullmatch(r"<?@?([UW][A-Z0-9]+)>?", text.strip()):
        return found[1]
    raise SetupError(
        '--person takes an id such as U012AB3CD. It is under "Copy member ID" in the menu of a Slack profile.'
    )


async def usage_report(pool: Pool, filters: Filters, by: str | None) -> str:
    found = await store.usage(pool, await thumbs_since(pool, filters.since), **vars(filters))
    if not found:
        return "No turns in this time."
    [total] = (line for line in found if not any(line[group] for group in _USAGE_GROUPS))
    tables = []
    for group in [by] if by else _USAGE_GROUPS:
        lines = [(line[group], *_figures(line)) for line in found if line[group]]
        tables.append(table((group.capitalize(), *_HEADS), [*lines, ("Total", *_figures(total))]))
    if not total["priced"]:
        tables.append("A model's price was unknown. For later turns, state it under [prices] in sayso.toml.")
    return "\n\n".join(tables)


def _figures(line: DictRow) -> Sequence[str]:
    return (
        *(f"{line[name]:,}" for name in ("turns", "errors", "limited", "tokens_in", "tokens_out")),
        dollars(line["dollars"], priced=line["priced"]),
        *([f"{seconds:.1f} s" for seconds in line["latency"]] if line["latency"] else ["-", "-"]),
        *(f"{line[name]:,}" for name in ("good", "bad")),
    )


async def thread_list(pool: Pool, filters: Filters, limit: int) -> str:
    found = await store.latest_threads(pool, limit + 1, **vars(filters))
    if not found:
        return "No threads."
    lines = [
        (
            *(thread["key"], format_time(thread["active_at"]), thread["count"], thread["state"]),
            dollars(thread["dollars"], priced=thread["priced"]),
            *(thread["person"], one_line(thread["words"] or "", 60)),
        )
        for thread in found[:limit]
    ]
    listed = table(("Thread", "Active (UTC)", "Turns", "State", "Cost", "Begun by", "With"), lines)
    return listed + "\nThere are older ones: raise --limit." * (len(found) > limit)


async def write_export(
    batches: AsyncGenerator[list[DictRow], None], columns: Sequence[str], form: Literal["jsonl", "csv"]
) -> None:
    if form == "csv":  # without the byte order mark, Excel guesses the encoding
        typer.echo(_csv([columns]).encode("utf-8-sig"), nl=False)
    async with aclosing(batches):  # also when the reader closes the pipe
        async for batch in batches:
            records = [{column: _plain(found[column]) for column in columns} for found in batch]
            if form == "csv":
                text = _csv(record.values() for record in records)
            else:
                text = "".join(f"{_json(record)}\n" for record in records)
            typer.echo(text.encode(), nl=False)


def _plain(value: object) -> object:
    return value.astimezone(UTC).isoformat() if isinstance(value, datetime) else value


def _json(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, default=str)
    return CONTROL_CHARACTERS.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def _csv(records: Iterable[Iterable[object]]) -> str:
    out = io.StringIO()
    for record in records:
        cells = (_json(value) if isinstance(value, dict) else value for value in record)
        csv.writer(out).writerow(printable(escape_formula(cell)) for cell in cells)
    return out.getvalue()
