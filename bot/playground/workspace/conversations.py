"""The Web API methods that list conversations, describe them and read their messages."""

from decimal import Decimal, InvalidOperation

from bot.playground.workspace.arguments import flag, listed, number, page_of
from bot.playground.workspace.model import Channel, Message, family_of
from bot.playground.workspace.protocol import BOT_USER_ID, Json, Refused, present
from bot.playground.workspace.service import Service

TYPES = {"public_channel": "channel", "private_channel": "group", "mpim": "mpim", "im": "im"}


def _channel_wire(channel: Channel) -> Json:
    fields: Json = {
        "id": channel.id,
        "is_im": channel.kind == "im",
        "is_archived": channel.is_archived,
        "is_shared": channel.is_shared,
        "is_ext_shared": channel.is_shared,
        "is_org_shared": False,
        "is_pending_ext_shared": False,
    }
    if channel.kind == "im":
        return fields | {"user": channel.members[-1]}
    restriction = channel.posters is not None and {"type": ["admin"], "user": channel.posters}
    return fields | {
        "name": channel.name or f"mpdm-{channel.id.lower()}",
        "is_channel": channel.kind != "mpim",
        "is_mpim": channel.kind == "mpim",
        "is_private": channel.kind != "channel",
        "is_member": BOT_USER_ID in channel.members,
        "topic": {"value": channel.topic},
        "properties": present(posting_restricted_to=restriction),
    }


def _readable(service: Service, args: Json, right: str) -> Channel:
    channel = service.visible_channel(args["channel"])
    service.require_scope(f"{channel.family}:{right}")
    return channel


def channel_info(service: Service, args: Json) -> Json:
    return {"channel": _channel_wire(_readable(service, args, "read"))}


def channel_members(service: Service, args: Json) -> Json:
    members, paging = page_of(service, args, _readable(service, args, "read").members)
    return {"members": members} | paging


def _of_types(service: Service, args: Json) -> list[Channel]:
    """Those that the bot can see: every public channel, and the others that it is in."""
    types = listed(args.get("types") or "public_channel")
    if not set(types) <= TYPES.keys():
        raise Refused("invalid_types")
    if number(args, "limit") > 999:
        raise Refused("invalid_limit")
    kinds = [TYPES[each] for each in types]
    for kind in kinds:
        service.require_scope(f"{family_of(kind)}:read")
    channels = (each for each in service.store.channels.values() if each.kind in kinds)
    return [each for each in channels if each.kind == "channel" or BOT_USER_ID in each.members]


def _channel_page(service: Service, args: Json, channels: list[Channel]) -> tuple[list[Json], Json]:
    """Archived channels are taken out after the page is cut, so a page may even be empty."""
    page, paging = page_of(service, args, channels)
    hides = flag(args.get("exclude_archived"))
    return [_channel_wire(each) for each in page if not (hides and each.is_archived)], paging


def list_channels(service: Service, args: Json) -> Json:
    page, paging = _channel_page(service, args, _of_types(service, args))
    return {"channels": page} | paging


def channels_of_user(service: Service, args: Json) -> Json:
    user = args.get("user") or BOT_USER_ID
    page, paging = _channel_page(service, args, [c for c in _of_types(service, args) if user in c.members])
    for channel in page:
        channel.pop("is_member", None)  # this method leaves it out
    return {"channels": page} | paging


def _bound(args: Json, name: str, default: str) -> Decimal:
    try:
        return Decimal(args.get(name) or default)
    except InvalidOperation:
        raise Refused(f"invalid_ts_{name}") from None


def _newest_first(
    service: Service, args: Json, messages: dict[str, Message], *, usual: int, most: int
) -> tuple[list[Json], Json]:
    """One page of the messages between `oldest` and `latest`, and the fields that lead to the next."""
    oldest, latest = _bound(args, "oldest", "0"), _bound(args, "latest", "Infinity")
    edges = (oldest, latest) if flag(args.get("inclusive")) else ()
    times = {Decimal(ts): message for ts, message in reversed(messages.items())}
    found = [message for ts, message in times.items() if oldest < ts < latest or ts in edges]
    page, paging = page_of(service, args, found, usual=usual, most=most)
    has_more = bool(paging["response_metadata"]["next_cursor"])
    return [_read(service, args, each) for each in page], {"has_more": has_more} | paging


def _read(service: Service, args: Json, message: Message) -> Json:
    return service.wire(message, with_metadata=flag(args.get("include_all_metadata")))


def history(service: Service, args: Json) -> Json:
    channel = service.joined_channel(_readable(service, args, "history").id)
    page, paging = _newest_first(service, args, service.store.roots[channel.id], usual=100, most=999)
    return {"messages": page} | paging


def replies(service: Service, args: Json) -> Json:
    """Pages run from the newest replies backwards and each repeats the root, as some clients report."""
    channel = _readable(service, args, "history")
    root = service.find_message(channel.id, args["ts"], "thread_not_found")
    page, paging = _newest_first(
        service, args, service.store.replies.get((channel.id, root.ts), {}), usual=1000, most=1000
    )
    return {"messages": [_read(service, args, root), *reversed(page)]} | paging


def open_dm(service: Service, args: Json) -> Json:
    if not args.get("users"):
        raise Refused("users_list_not_supplied")
    people = [service.find_person(user) for user in args["users"].split(",")]
    service.require_scope("im:write" if len(people) == 1 else "mpim:write")
    if any(person.deleted for person in people):
        raise Refused("user_disabled")
    channel = service.store.dm(*(person.id for person in people))
    return {"channel": _channel_wire(channel) if flag(args.get("return_im")) else {"id": channel.id}}
