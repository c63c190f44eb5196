"""Cost, errors, latency and feedback, by day, person and graph."""

from collections.abc import Sequence

from psycopg.rows import DictRow

from bot.reports.filters import Filters
from bot.storage.database import Pool, rows
from bot.terminal import table
from graphs.llm.prices import dollars

# A turn that paused counts its working time, since the rest is how long people took to decide.
_USAGE = """
WITH turns AS (
    SELECT (created_at AT TIME ZONE 'UTC')::date::text AS day, person, coalesce(graph, 'assistant') AS graph,
        outcome, tokens_in, tokens_out, dollars, priced, good, bad,
        CASE WHEN state <> 'done' THEN NULL WHEN segment > 1 THEN seconds
            ELSE extract(epoch FROM ended_at - created_at)::float END AS latency
    FROM requests LEFT JOIN (
        SELECT request, count(*) FILTER (WHERE good) AS good, count(*) FILTER (WHERE NOT good) AS bad
        FROM feedback GROUP BY request
    ) AS thumbs ON request = id
    WHERE kind = 'message' AND outcome IS DISTINCT FROM 'refused'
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
_GROUPS = ("day", "person", "graph")
_HEADS = ("Turns", "Errors", "At a limit", "Tokens in", "Tokens out", "Cost", "Median", "95%", "Good", "Bad")


async def usage_report(pool: Pool, filters: Filters, by: str | None) -> str:
    found = await rows(pool, _USAGE, **vars(filters))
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
