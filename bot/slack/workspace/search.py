"""Slack's search for apps and, where that is not available, a look through recent history."""

import asyncio
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from typing import Any

from cachetools import TTLCache

from bot.slack.api import Json, Refused
from bot.slack.manifest import SEARCH_SCOPE
from bot.slack.workspace.history import History, RawThread, as_text
from bot.slack.workspace.links import parse_link
from bot.slack.workspace.viewer import Viewer
from bot.turns.ports import Unavailable
from graphs.catalogue import tr
from graphs.content.words import terms
from graphs.runtime.workspace import Reading

MAX_HITS = 20
SEARCH_SECONDS = 15
RECENT, RECENT_THREADS, RECENT_SECONDS = timedelta(days=14), 30, 45

_TURNED_OFF = ("feature_not_enabled", "assistant_search_context_disabled")
_REACH = (
    "Slack's search covers public channels only, and none but this one where a guest or another "
    "organisation can see the answer. read_slack can read a private channel in the asker's DM."
)


class ActionTokens:
    """Slack lets an app search only with a token that came with the asker's message. It is a secret.

    A mention comes as two events, of which only the first is stored, and that one may lack the token.
    """

    def __init__(self) -> None:
        self._seen: TTLCache[tuple[str, str], str] = TTLCache(10_000, 3600)

    def note(self, event: Mapping[str, Any]) -> None:
        if token := _token_in(event):
            self._seen[event.get("channel", ""), event.get("ts", "")] = token

    def of(self, channel: str, message: Mapping[str, Any]) -> str | None:
        return _token_in(message) or self._seen.get((channel, message.get("ts", "")))


def _token_in(event: Mapping[str, Any]) -> str | None:
    return event.get("action_token") or (event.get("assistant_thread") or {}).get("action_token")


async def search(viewer: Viewer, query: str, token: str | None, asked_at: str) -> Reading:
    """`asked_at` is the timestamp of the request, which would match its own words."""
    viewer.require_scopes()
    if SEARCH_SCOPE not in viewer.me.scopes:
        why = tr("slack.search.no_scope", scope=SEARCH_SCOPE)
    elif viewer.asker.guest or viewer.asker.external:
        why = tr("slack.search.guest")
    elif not token:
        why = tr("slack.search.no_token")
    else:
        try:
            async with asyncio.timeout(SEARCH_SECONDS):
                found = await viewer.api.call(
                    "assistant.search.context",
                    query=query,
                    action_token=token,
                    limit=MAX_HITS,
                    include_bots=True,
                )
        except (Refused, Unavailable, TimeoutError) as error:
            why = _why_not(str(error))
        else:
            return await _permitted(viewer, found, asked_at)
    return await _search_recent(viewer, query, why, asked_at)


def _why_not(error: str) -> str:
    if error == "invalid_action_token":
        return tr("slack.search.no_token")
    return tr("slack.search.off" if error in _TURNED_OFF else "slack.search.failed")


async def _permitted(viewer: Viewer, found: Json, asked_at: str) -> Reading:
    hits = [
        RawThread(hit["channel_id"], _as_message(hit))
        for hit in found["results"].get("messages") or ()
        if (hit["channel_id"], hit["message_ts"]) != (viewer.thread.channel, asked_at)
        and await viewer.may_read(hit["channel_id"])
    ]
    return Reading(await as_text(viewer, hits), notes=[_REACH, f"It looks at the best {MAX_HITS} matches."])


def _as_message(hit: Json) -> Json:
    linked = parse_link(hit["permalink"])
    message = {"ts": hit["message_ts"], "thread_ts": linked and linked.ts, "text": hit["content"]}
    if hit["is_author_bot"]:
        return message | {"subtype": "bot_message", "username": hit["author_name"]}
    return message | {"user": hit["author_user_id"]}


async def _search_recent(viewer: Viewer, query: str, why: str, asked_at: str) -> Reading:
    channels, left = await viewer.readable_channels(only_askers=False)
    if viewer.thread.direct and not viewer.audience.is_excluded(viewer.thread.channel):
        channels.append(viewer.thread.channel)
    history = History(viewer, datetime.now(UTC) - RECENT, None, RECENT_SECONDS)
    recent = await history.channels(channels, lambda done, total: None, RECENT_THREADS)
    wanted, request = terms(query.replace(" OR ", " ")), f"/p{asked_at.replace('.', '')}"
    threads = [[each for each in thread if request not in each.link] for thread in recent.threads]
    scored = [(len(wanted & terms(" ".join(each.text for each in thread))), thread) for thread in threads]
    matching = [thread for score, thread in sorted(scored, key=lambda pair: -pair[0]) if score]
    instead = tr("slack.search.instead", count=len(channels), days=RECENT.days)
    notes = [f"It looks at the best {MAX_HITS} of {len(matching)} matching threads."] * (
        len(matching) > MAX_HITS
    )
    gaps = [why, instead, *left.gaps, *recent.gaps]
    return Reading(matching[:MAX_HITS], recent.since, gaps, notes, [*left.named, *recent.named])
