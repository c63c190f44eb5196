"""The Web API methods that the workspace answers. METHODS, at the end, lists them with their checks."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.playground.workspace import conversations, search, streams, validation
from bot.playground.workspace.arguments import flag, number, page_of
from bot.playground.workspace.model import File, Person, View
from bot.playground.workspace.protocol import BOT_ID, BOT_USER_ID, TEAM_ID, Json, Refused, new_id, present
from bot.playground.workspace.service import Service

TEXT_IS_CUT_AT = 40_000
MAX_UPDATE_BYTES = 4000
MAX_SNIPPET_BYTES = 1_000_000
TIER_2, TIER_3, TIER_4, SPECIAL = 20, 50, 100, 300  # calls a minute


def _content(args: Json) -> tuple[str, list[Json]]:
    text, blocks = str(args.get("text", "")), args.get("blocks")
    if markdown := args.get("markdown_text"):
        if text or blocks:
            raise Refused("markdown_text_conflict")
        if len(markdown) > validation.MAX_MARKDOWN:
            raise Refused("msg_too_long")
        blocks = [{"type": "markdown", "block_id": new_id("b"), "text": markdown}]
        validation.check_expansion(blocks)
        return markdown, blocks
    if not (text.strip() or blocks or args.get("attachments")):
        raise Refused("no_text")
    if isinstance(blocks, str):
        raise Refused("invalid_blocks_format")
    return text[:TEXT_IS_CUT_AT], validation.message_blocks(blocks) if blocks else []


def post_message(service: Service, args: Json) -> Json:
    to = args["channel"]
    channel = service.store.dm(to) if to in service.store.people else service.writable_channel(to)
    message = service.draft(channel, args)
    message.raw_text, message.blocks = _content(args)
    message.metadata = validation.metadata(args)
    message.extra = present(attachments=args.get("attachments"))
    message.unfurls = any(flag(args.get(name, True)) for name in ("unfurl_links", "unfurl_media"))
    service.publish(message)
    return {"channel": channel.id, "ts": message.ts, "message": service.wire(message)}


def update_message(service: Service, args: Json) -> Json:
    message = service.own_message(args, "cant_update_message")
    if message.streaming:
        raise Refused("streaming_state_conflict")
    if len(str(args.get("text", "")).encode(errors="replace")) > MAX_UPDATE_BYTES:
        raise Refused("msg_too_long")
    content, metadata = _content(args), validation.metadata(args)
    previous = service.wire(message)
    message.earlier.append(replace(message, earlier=[], files=[]))
    message.raw_text, message.blocks = content
    message.metadata = metadata or message.metadata
    message.extra = present(**message.extra | {name: args[name] for name in args.keys() & {"attachments"}})
    message.unfurls = True  # this method has no way to turn previews off
    service.revise(message, previous)
    sent = service.wire(message)
    return {"channel": message.channel, "ts": message.ts, "text": message.raw_text, "message": sent}


def delete_message(service: Service, args: Json) -> Json:
    message = service.own_message(args, "cant_delete_message")
    service.delete(message)
    return {"channel": message.channel, "ts": message.ts}


def post_ephemeral(service: Service, args: Json) -> Json:
    channel = service.writable_channel(args["channel"])
    if args["user"] not in channel.members:
        raise Refused("user_not_in_channel")
    notice = service.draft(channel, args)
    notice.raw_text, notice.blocks = _content(args)
    notice.only_for, notice.unfurls = args["user"], False
    # The call succeeds either way, but a thread that has no replies shows no notice.
    if not notice.thread_ts or service.store.replies.get(notice.key):
        service.store.notices[args["user"]].append(notice)
        service.store.changed(notice.key)
    return {"message_ts": notice.ts}


def permalink(service: Service, args: Json) -> Json:
    message = service.find_message(args["channel"], args["message_ts"])
    return {"channel": message.channel, "permalink": service.link(message)}


def identify(service: Service, args: Json) -> Json:
    return {
        "url": f"{service.url}/",
        "team": "Sample workspace",
        "team_id": TEAM_ID,
        "user": "sayso",
        "user_id": BOT_USER_ID,
        "bot_id": BOT_ID,
        "is_enterprise_install": False,
    }


def open_connection(service: Service, args: Json) -> Json:
    return {"url": f"ws{service.url.removeprefix('http')}/link?ticket={service.dispatcher.ticket()}"}


def _person_wire(service: Service, person: Person, args: Json) -> Json:
    real_name = person.real_name or person.name
    profile = {"real_name": real_name, "display_name": person.name, "title": person.title}
    if person.email and "users:read.email" in service.rules.scopes:
        profile["email"] = person.email
    fields = {
        "id": person.id,
        "team_id": person.team_id,
        "name": person.name.lower(),
        "deleted": person.deleted,
        "is_bot": person.is_bot,
        "profile": profile,
    }
    if person.deleted:  # Slack says little about someone who has left
        return fields
    offset = datetime.now(ZoneInfo(person.tz)).utcoffset() or timedelta()
    return fields | {
        "real_name": real_name,
        **({"locale": person.locale} if flag(args.get("include_locale")) else {}),
        "tz": person.tz,
        "tz_offset": int(offset.total_seconds()),
        "is_admin": person.is_admin,
        "is_owner": False,
        "is_restricted": person.is_restricted,
        "is_ultra_restricted": False,
    }


def user_info(service: Service, args: Json) -> Json:
    return {"user": _person_wire(service, service.find_person(args["user"]), args)}


def list_users(service: Service, args: Json) -> Json:
    ours = [person for person in service.store.people.values() if person.team_id == TEAM_ID]
    page, paging = page_of(service, args, ours, usual=1000)
    return {"members": [_person_wire(service, person, args) for person in page]} | paging


def list_groups(service: Service, args: Json) -> Json:
    return {"usergroups": [{"id": each.id, "handle": each.handle} for each in service.store.groups.values()]}


def list_members(service: Service, args: Json) -> Json:
    if args["usergroup"] not in service.store.groups:
        raise Refused("no_such_subteam")
    return {"users": service.store.groups[args["usergroup"]].members}


def start_upload(service: Service, args: Json) -> Json:
    if not (length := number(args, "length")):
        raise Refused("missing_argument")
    if args.get("snippet_type") and length > MAX_SNIPPET_BYTES:
        raise Refused("snippet_too_large")
    file = File(new_id("F"), args["filename"], BOT_USER_ID)
    service.store.uploads[file.id] = file, length
    return {"file_id": file.id, "upload_url": f"{service.url}/upload/{file.id}"}


def complete_upload(service: Service, args: Json) -> Json:
    if not isinstance(args["files"], list) or not all(isinstance(entry, dict) for entry in args["files"]):
        raise Refused("invalid_arguments", "must provide an array of objects [json-pointer:/files]")
    channel = service.writable_channel(args["channel_id"]) if args.get("channel_id") else None
    files = []
    for entry in args["files"]:
        file, length = service.store.uploads.get(entry.get("id"), (None, 0))
        if not file or len(file.content) != length:
            raise Refused("file_not_found")
        file.title = entry.get("title") or file.name
        files.append(file)
    for file in files:
        service.store.uploads.pop(file.id, None)
        service.store.files[file.id] = file
    if channel:
        message = service.draft(channel, args)
        message.raw_text, message.files = args.get("initial_comment", ""), files
        service.publish(message)
    return {"files": [{"id": file.id, "title": file.title} for file in files]}


def file_info(service: Service, args: Json) -> Json:
    if args["file"] not in service.store.files:
        raise Refused("file_not_found")
    return {"file": service.file_wire(service.store.files[args["file"]])}


def show_view(service: Service, user: str, sent: Json, kind: str, replacing: View | None = None) -> Json:
    fields = validation.view(sent, kind)
    view_id = replacing.id if replacing else new_id("V")
    view = View(id=view_id, user=user, hash=new_id("h"), blocks=fields.pop("blocks"), fields=fields)
    (service.store.modals if kind == "modal" else service.store.homes)[user] = view
    service.store.changed()
    return {"view": view.wire()}


def _replace_view(service: Service, args: Json, user: str, kind: str, current: View | None) -> Json:
    if current and args.get("hash", current.hash) != current.hash:
        raise Refused("hash_conflict")
    return show_view(service, user, args["view"], kind, current)


def open_modal(service: Service, args: Json) -> Json:
    triggers = service.store.triggers
    if args["trigger_id"] not in triggers:
        raise Refused("invalid_trigger_id")
    if not (trigger := triggers[args["trigger_id"]]):
        raise Refused("exchanged_trigger_id")
    user, issued = trigger
    if time.monotonic() - issued > service.rules.trigger_lifetime:
        raise Refused("expired_trigger_id")
    reply = show_view(service, user, args["view"], "modal")
    triggers[args["trigger_id"]] = None
    return reply


def update_view(service: Service, args: Json) -> Json:
    views = (*service.store.modals.values(), *service.store.homes.values())
    if not (current := next((view for view in views if view.id == args["view_id"]), None)):
        raise Refused("not_found")
    return _replace_view(service, args, current.user, current.fields["type"], current)


def publish_home(service: Service, args: Json) -> Json:
    current = service.store.homes.get(service.find_person(args["user_id"]).id)
    return _replace_view(service, args, args["user_id"], "home", current)


@dataclass(frozen=True)
class Method:
    """A handler, with the checks that come before it."""

    run: Callable[[Service, Json], Json]
    per_minute: int
    scope: str | None = None  # where it depends on the kind of channel, the method checks it
    required: tuple[str, ...] = ()
    takes_json: bool = True


# The app never repeats these once they are answered. Not appendStream: it comes many times a second,
# and a stream that is cut short ends anyway.
LASTING = frozenset(
    {"agents.sessions.setStatus", "conversations.open", "files.completeUploadExternal"}
    | {"chat.delete", "chat.postMessage", "chat.startStream", "chat.stopStream", "chat.update"}
)

METHODS = {
    "agents.sessions.setStatus": Method(streams.set_status, TIER_3, "chat:write", ("channel_id", "status")),
    "apps.connections.open": Method(open_connection, TIER_3),
    "assistant.search.context": Method(search.search, SPECIAL, "search:read.public"),
    "auth.test": Method(identify, SPECIAL),
    "chat.appendStream": Method(streams.append, TIER_4, "chat:write", ("channel", "ts")),
    "chat.delete": Method(delete_message, TIER_3, "chat:write", ("channel", "ts")),
    "chat.getPermalink": Method(permalink, SPECIAL, None, ("channel", "message_ts"), takes_json=False),
    "chat.postEphemeral": Method(post_ephemeral, TIER_4, "chat:write", ("channel", "user")),
    "chat.postMessage": Method(post_message, SPECIAL, "chat:write", ("channel",)),
    "chat.startStream": Method(streams.start, TIER_2, "chat:write", ("channel", "thread_ts")),
    "chat.stopStream": Method(streams.stop, TIER_2, "chat:write", ("channel", "ts")),
    "chat.update": Method(update_message, TIER_3, "chat:write", ("channel", "ts")),
    "conversations.history": Method(conversations.history, TIER_3, None, ("channel",), takes_json=False),
    "conversations.info": Method(conversations.channel_info, TIER_3, None, ("channel",), takes_json=False),
    "conversations.list": Method(conversations.list_channels, TIER_2, takes_json=False),
    "conversations.members": Method(
        conversations.channel_members, TIER_4, None, ("channel",), takes_json=False
    ),
    "conversations.open": Method(conversations.open_dm, TIER_3),
    "conversations.replies": Method(conversations.replies, TIER_3, None, ("channel", "ts"), takes_json=False),
    "files.completeUploadExternal": Method(complete_upload, TIER_4, "files:write", ("files",)),
    "files.getUploadURLExternal": Method(
        start_upload, TIER_4, "files:write", ("filename", "length"), takes_json=False
    ),
    "files.info": Method(file_info, TIER_4, "files:read", ("file",), takes_json=False),
    "usergroups.list": Method(list_groups, TIER_2, "usergroups:read", takes_json=False),
    "usergroups.users.list": Method(
        list_members, TIER_2, "usergroups:read", ("usergroup",), takes_json=False
    ),
    "users.conversations": Method(conversations.channels_of_user, TIER_3, takes_json=False),
    "users.info": Method(user_info, TIER_4, "users:read", ("user",), takes_json=False),
    "users.list": Method(list_users, TIER_2, "users:read", takes_json=False),
    "views.open": Method(open_modal, TIER_4, None, ("trigger_id", "view")),
    "views.publish": Method(publish_home, TIER_4, None, ("user_id", "view")),
    "views.update": Method(update_view, TIER_4, None, ("view_id", "view")),
}
