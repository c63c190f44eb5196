"""Reading back what a thread or a conversation holds."""

from contextlib import suppress

from bot.slack.api import Api, Json, Refused, Unsure
from bot.turns.store import Thread

PAGE = 200
MAX_PAGES = 10


async def messages_in(
    api: Api,
    channel: str,
    root: str | None,
    *,
    after: str | None,
    before: str | None = None,
    share: float | None = None,
) -> list[Json]:
    """Oldest first. Slack's pages can be short, in either order, and repeat the root."""
    method = "conversations.replies" if root else "conversations.history"
    asked = {"channel": channel, "ts": root, "oldest": after, "latest": before, "include_all_metadata": 1}
    found: dict[str, Json] = {}
    cursor = None
    for _ in range(MAX_PAGES):
        page = await api.call(method, share=share, guard=None, limit=PAGE, cursor=cursor, **asked)
        found |= {message["ts"]: message for message in page["messages"]}
        if not (cursor := page.get("response_metadata", {}).get("next_cursor")):
            break
    return [found[ts] for ts in sorted(found) if ts > (after or "") and (before is None or ts < before)]


async def permalink(api: Api, thread: Thread | None) -> str | None:
    if thread and thread.root:
        with suppress(Refused, Unsure):
            found = await api.call("chat.getPermalink", channel=thread.channel, message_ts=thread.root)
            return str(found["permalink"])
    return None
