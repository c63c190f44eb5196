"""Slack's search for apps, by key words, as on a plan without search by meaning."""

import re
import time

from bot.playground.workspace.arguments import flag, listed, number, page_of
from bot.playground.workspace.conversations import TYPES
from bot.playground.workspace.model import ActionToken, Channel, Message
from bot.playground.workspace.protocol import TEAM_ID, Json, Refused, present
from bot.playground.workspace.service import Service

MAX_RESULTS = 20
MAX_QUERY = 500  # Slack names the error, but not the length


def search(service: Service, args: Json) -> Json:
    if service.rules.search_error:
        raise Refused(service.rules.search_error)
    if not (query := str(args.get("query") or "").strip()):
        raise Refused("missing_query")
    if len(query) > MAX_QUERY:
        raise Refused("query_too_long")
    place = service.store.channels[_token(service, args).channel]
    if args.get("context_channel_id", place.id) not in service.store.channels:
        raise Refused("context_channel_not_found")
    types = listed(args.get("channel_types") or "public_channel")
    if not set(types) <= TYPES.keys():
        raise Refused("invalid_arguments", "must be a valid enum value [json-pointer:/channel_types]")
    reach = _reach(service, place, archived=flag(args.get("include_archived_channels")))
    reach = {channel.id: channel for channel in reach.values() if channel.kind in map(TYPES.get, types)}
    after, before = number(args, "after"), number(args, "before") or float("inf")
    found = [
        message
        for message in service.store.messages.values()
        if message.channel in reach
        and after < float(message.ts) < before
        and (flag(args.get("include_bots")) or not _is_by_bot(message))
        and _matches(query, message.text)
    ]
    found.sort(key=lambda message: message.ts, reverse=args.get("sort_dir") != "asc")
    page, paging = page_of(service, args, found, usual=MAX_RESULTS, most=MAX_RESULTS)
    return {"results": {"messages": [_hit(service, each, reach[each.channel]) for each in page]}} | paging


def _token(service: Service, args: Json) -> ActionToken:
    token = service.store.action_tokens.get(args.get("action_token", ""))
    if not token or time.monotonic() - token.issued >= service.rules.action_token_lifetime:
        raise Refused("invalid_action_token")
    person = service.find_person(token.user)
    if person.is_restricted or person.team_id != TEAM_ID:  # Slack does not say with which error
        raise Refused("invalid_action_token")
    return token


def _reach(service: Service, place: Channel, *, archived: bool) -> dict[str, Channel]:
    """Public channels, joined or not. A bot has no scope for others, and a shared one finds only itself."""
    channels = [place] if place.is_shared else service.store.channels.values()
    return {
        c.id: c for c in channels if (c.kind == "channel" or c.is_shared) and (archived or not c.is_archived)
    }


def _matches(query: str, text: str) -> bool:
    choices = (re.findall(r"\w+", choice.casefold()) for choice in query.split(" OR "))
    return any(words and all(word in text.casefold() for word in words) for words in choices)


def _is_by_bot(message: Message) -> bool:
    return message.from_bot or "bot_id" in message.extra


def _hit(service: Service, message: Message, channel: Channel) -> Json:
    author = service.store.people.get(message.user or "")
    return {
        "author_name": author.name if author else message.extra.get("username", ""),
        "author_user_id": message.user or "",
        "team_id": TEAM_ID,
        "channel_id": channel.id,
        "channel_name": channel.name,
        "message_ts": message.ts,
        "content": message.raw_text,
        "is_author_bot": _is_by_bot(message),
        "permalink": service.link(message),
    } | present(reply_count=len(service.store.replies.get((channel.id, message.ts), ())))
