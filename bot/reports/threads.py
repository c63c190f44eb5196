"""Finds and lists threads."""

import re
from urllib.parse import unquote

from bot.errors import SetupError
from bot.reports.filters import Filters
from bot.storage.database import Pool, row, rows
from bot.terminal import moment, table
from graphs.llm.prices import dollars
from graphs.text import one_line

_KEY = re.compile(r"\w+:\w+:\d+\.\d+")
_MESSAGE_LINK = re.compile(r"/archives/(\w+)/p(\d+)(\d{6})\b")
_BROWSER_LINK = re.compile(r"/thread/(\w+)-(\d+)\.(\d{6})\b")
_ROOT = re.compile(r"\bthread_ts=(\d+\.\d+)")

_BY_MESSAGE = """
SELECT key FROM threads WHERE channel = %(channel)s AND (
    root = %(ts)s OR EXISTS (SELECT FROM requests WHERE thread = key AND %(ts)s IN (ts, answer_ts)))
"""
_LATEST = """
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


async def find_thread(pool: Pool, given: str) -> str:
    """The key of the thread with this id, or with the message that this Slack link leads to."""
    given = unquote(given.strip())
    if _KEY.fullmatch(given):
        found = await row(pool, "SELECT key FROM threads WHERE key = %(key)s", key=given)
    elif link := _MESSAGE_LINK.search(given) or _BROWSER_LINK.search(given):
        ts = root[1] if (root := _ROOT.search(given)) else f"{link[2]}.{link[3]}"
        found = await row(pool, _BY_MESSAGE, channel=link[1], ts=ts)
    else:
        raise SetupError(
            'Give an id from `sayso threads list`, or the address from "Copy link" in the menu of a message.'
        )
    if not found:
        raise SetupError(
            "There is no such thread: Sayso took no part in it, or it was erased. See `sayso threads list`."
        )
    return str(found["key"])


async def thread_list(pool: Pool, filters: Filters, limit: int) -> str:
    found = await rows(pool, _LATEST, limit=limit + 1, **vars(filters))
    if not found:
        return "No threads."
    lines = [
        (
            *(thread["key"], moment(thread["active_at"]), thread["count"], thread["state"]),
            dollars(thread["dollars"], priced=thread["priced"]),
            *(thread["person"], one_line(thread["words"] or "", 60)),
        )
        for thread in found[:limit]
    ]
    listed = table(("Thread", "Active (UTC)", "Turns", "State", "Cost", "Begun by", "With"), lines)
    return listed + "\nThere are older ones: raise --limit." * (len(found) > limit)
