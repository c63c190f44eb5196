"""The Web API methods that the workspace answers."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.playground.workspace.methods import chat, conversations, directory, files, streams, views
from bot.playground.workspace.service import Service
from bot.playground.workspace.wire import Json

TIER_2, TIER_3, TIER_4, SPECIAL = 20, 50, 100, 300  # calls a minute


@dataclass(frozen=True)
class Method:
    """A handler, with the checks that come before it."""

    run: Callable[[Service, Json], Json]
    per_minute: int
    scope: str | None = None  # where it depends on the kind of channel, the method checks it
    required: tuple[str, ...] = ()
    takes_json: bool = True


METHODS = {
    "agents.sessions.setStatus": Method(streams.set_status, TIER_3, "chat:write", ("channel_id", "status")),
    "apps.connections.open": Method(directory.open_connection, TIER_3),
    "auth.test": Method(directory.identify, SPECIAL),
    "chat.appendStream": Method(streams.append, TIER_4, "chat:write", ("channel", "ts")),
    "chat.delete": Method(chat.delete, TIER_3, "chat:write", ("channel", "ts")),
    "chat.getPermalink": Method(chat.permalink, SPECIAL, None, ("channel", "message_ts"), takes_json=False),
    "chat.postEphemeral": Method(chat.post_ephemeral, TIER_4, "chat:write", ("channel", "user")),
    "chat.postMessage": Method(chat.post, SPECIAL, "chat:write", ("channel",)),
    "chat.startStream": Method(streams.start, TIER_2, "chat:write", ("channel", "thread_ts")),
    "chat.stopStream": Method(streams.stop, TIER_2, "chat:write", ("channel", "ts")),
    "chat.update": Method(chat.update, TIER_3, "chat:write", ("channel", "ts")),
    "conversations.history": Method(conversations.history, TIER_3, None, ("channel",), takes_json=False),
    "conversations.info": Method(conversations.info, TIER_3, None, ("channel",), takes_json=False),
    "conversations.members": Method(conversations.members, TIER_4, None, ("channel",), takes_json=False),
    "conversations.open": Method(conversations.open_dm, TIER_3),
    "conversations.replies": Method(conversations.replies, TIER_3, None, ("channel", "ts"), takes_json=False),
    "files.completeUploadExternal": Method(files.complete, TIER_4, "files:write", ("files",)),
    "files.getUploadURLExternal": Method(
        files.reserve, TIER_4, "files:write", ("filename", "length"), takes_json=False
    ),
    "files.info": Method(files.info, TIER_4, "files:read", ("file",), takes_json=False),
    "usergroups.list": Method(directory.groups, TIER_2, "usergroups:read", takes_json=False),
    "usergroups.users.list": Method(
        directory.group, TIER_2, "usergroups:read", ("usergroup",), takes_json=False
    ),
    "users.info": Method(directory.user, TIER_4, "users:read", ("user",), takes_json=False),
    "users.list": Method(directory.users, TIER_2, "users:read", takes_json=False),
    "views.open": Method(views.open_modal, TIER_4, None, ("trigger_id", "view")),
    "views.publish": Method(views.publish, TIER_4, None, ("user_id", "view")),
    "views.update": Method(views.update, TIER_4, None, ("view_id", "view")),
}
