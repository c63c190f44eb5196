"""Finds and lists threads."""

import re
from urllib.parse import unquote

from bot.errors import SetupError
from bot.reports.filters import Filters
from bot.storage.database import Pool
from bot.terminal import format_time, table
from bot.turns import store
from graphs.llm.prices import dollars
from graphs.text import one_line

_KEY = re.compile(r"\w+:\w+:[\d.a-f]+")
_MESSAGE_LINK = re.compile(r"/archives/(\w+)/p(\d+)(\d{6})\b")
_BROWSER_LINK = re.compile(r"/thread/(\w+)-(\d+)\.(\d{6})\b")
_ROOT = re.compile(r"\bthread_ts=(\d+\.\d+)")


async def find_thread(pool: Pool, given: str) -> str:
    """The key of the thread with this id, or with the message that this Slack link leads to."""
    given = unquote(given.strip())
    if _KEY.fullmatch(given):
        found = given if await store.get_thread(pool, given) else None
    elif link := _MESSAGE_LINK.search(given) or _BROWSER_LINK.search(given):
        ts = root[1] if (root := _ROOT.search(given)) else f"{link[2]}.{link[3]}"
        found = await store.thread_with(pool, link[1], ts)
    else:
        raise SetupError(
            'Give an id from `sayso threads list`, or the address from "Copy link" in the menu of a message.'
        )
    if not found:
        raise SetupError(
            "There is no such thread: Sayso took no part in it, or it was erased. See `sayso threads list`."
        )
    return found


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
