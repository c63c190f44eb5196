"""Cost, errors, latency and feedback, by day, person and graph."""

from collections.abc import Sequence

from psycopg.rows import DictRow

from bot.reports.filters import Filters
from bot.storage.database import Pool
from bot.terminal import table
from bot.turns import store
from bot.turns.feedback import thumbs_since
from graphs.llm.prices import dollars

_GROUPS = ("day", "person", "graph")
_HEADS = ("Turns", "Errors", "At a limit", "Tokens in", "Tokens out", "Cost", "Median", "95%", "Good", "Bad")


async def usage_report(pool: Pool, filters: Filters, by: str | None) -> str:
    found = await store.usage(pool, await thumbs_since(pool, filters.since), **vars(filters))
    if not found:
        return "No turns in this time."
    [total] = (line for line in found if not any(line[group] for group in _GROUPS))
    tables = []
    for group in [by] if by else _GROUPS:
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
