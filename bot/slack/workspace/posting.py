"""Posting on a person's behalf, where they could post themselves."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from langchain_core.tools import ToolException

from bot.slack.api import Json, Refused
from bot.slack.audience import is_shared, kind_of, place_of
from bot.slack.blocks import context
from bot.slack.markdown.pings import fallback
from bot.slack.markdown.scanner import Pages
from bot.slack.posts import Posts, Slot
from bot.slack.workspace.links import message_link
from bot.slack.workspace.people import PERSON_ID, visible_matches
from bot.slack.workspace.viewer import THIS_CHANNEL, Viewer
from graphs.catalogue import tr
from graphs.runtime.traits import Preview
from graphs.runtime.workspace import Draft
from graphs.text import one_line

MAX_CANDIDATES = 10

# One text for every cause, or it would tell whether a private channel exists.
_NO_SUCH_CHANNEL = (
    "there is no such channel that the asker is in, or it is private and Sayso has not been invited. "
    "Sayso posts only where the asker could. For a person, give their id or @name."
)


@dataclass(frozen=True)
class _Destination:
    id: str  # of a conversation, or of a person
    name: str
    readers: list[str]  # sentences
    facts: list[object]  # an approval holds while these stay the same


async def draft(viewer: Viewer, posts: Posts, known: Callable[[str], bool], to: str, text: str) -> Draft:
    content, to = _content(viewer.asker.name, text, known), to.strip()
    is_person = to.lower() == "me" or "@" in to or PERSON_ID.fullmatch(to)
    destination = await (_person(viewer, to) if is_person else _channel(viewer, to))
    lines = [tr("slack.post.to", place=destination.name), *destination.readers]
    lines.append(tr("slack.post.signed", name=viewer.asker.name))
    fingerprint = Preview.of(json.dumps([destination.id, destination.facts, text])).fingerprint
    return Draft(
        Preview("\n".join(lines), fingerprint), partial(_send, viewer, posts, destination.id, content)
    )


async def posted(viewer: Viewer, posts: Posts, key: str) -> str | None:
    for slot in await posts.slots(viewer.thread.key, _slot_key(key)):
        if ts := await posts.landed(slot):
            return message_link(viewer.me.url, slot.channel, ts)
    return None


async def _send(viewer: Viewer, posts: Posts, to: str, content: Json, key: str) -> str:
    try:
        channel = await viewer.directory.direct_channel(to) if PERSON_ID.fullmatch(to) else to
        ts = await posts.put(Slot(_slot_key(key), viewer.thread.key, channel, None), content, update=False)
    except Refused as refusal:
        raise ToolException(f"Slack refused the message ({refusal}). Nothing was posted.") from None
    return message_link(viewer.me.url, channel, ts)


def _slot_key(key: str) -> str:
    return f"message:{key}:"  # closed, since slots are found by prefix


def _content(asker: str, text: str, known: Callable[[str], bool]) -> Json:
    pages = Pages(known)  # which pings nobody
    pages.feed(text, last=True)
    if len(pages.pages) != 1:
        raise ToolException("the text is empty, or too long for one message. Nothing was posted.")
    signature = tr("slack.post.signature", name=asker)
    blocks = [context(signature), {"type": "markdown", "text": pages.pages[0]}]
    return {"text": fallback(f"{signature}: {text}"), "blocks": blocks}


async def _person(viewer: Viewer, to: str) -> _Destination:
    profiles, is_open = await visible_matches(viewer, viewer.asker.id if to.lower() == "me" else to)
    if not profiles:
        among = "" if is_open else " among the members of this conversation"
        raise ToolException(f"nobody of that name was found{among}.")
    if len(profiles) > 1:
        candidates = [{"id": each.person.id, "name": each.person.name} for each in profiles[:MAX_CANDIDATES]]
        raise ToolException(f"that name fits several people. Give an id: {json.dumps(candidates)}")
    [profile] = profiles
    person = profile.person
    if person.external or viewer.asker.external:
        raise ToolException("Sayso sends no direct message from one organisation to another.")
    name = (
        f"{person.name} ({profile.real_name})" if profile.real_name not in ("", person.name) else person.name
    )
    readers = tr(
        "slack.post.readers.guest" if person.guest else "slack.post.readers.person", name=person.name
    )
    return _Destination(person.id, name, [readers], [person.guest])


async def _channel(viewer: Viewer, to: str) -> _Destination:
    viewer.require_scopes()
    info, members = await _askers_channel(viewer, to)
    if viewer.me.user not in members:
        raise ToolException("Sayso is not in that channel. Someone there must type /invite @Sayso.")
    if info.get("is_archived"):
        raise ToolException("that channel is archived.")
    if not await _may_post(viewer, info):
        raise ToolException("posting in that channel is limited to certain people, and the asker is not one.")
    kind, shared = kind_of(info), is_shared(info)
    has_guests = not shared and await viewer.audience.has_outsiders(info["id"])
    # The card shows here, so it names the channel only where that could be quoted, and else as it was given.
    is_nameable = await viewer.may_quote(info["id"])
    if kind == "channel":
        readers = [tr("slack.post.readers.public")]
    elif is_nameable:
        readers = [tr("slack.post.readers.counted", count=len(members - {viewer.me.user}))]
    else:
        readers = [tr("slack.post.readers.private")]
    if shared or has_guests:
        readers.append(tr("slack.post.readers.shared" if shared else "slack.post.readers.guests"))
    name = place_of(info).name if is_nameable else one_line(to, 100)
    members_matter = kind != "channel" or shared or has_guests
    return _Destination(
        info["id"], name, readers, [kind, shared, has_guests, sorted(members) * members_matter]
    )


async def _askers_channel(viewer: Viewer, to: str) -> tuple[Json, frozenset[str]]:
    target = await viewer.locate(to)
    if target and target.ts:
        raise ToolException(f'this tool does not reply in threads. Give a channel, or "{THIS_CHANNEL}".')
    with suppress(Refused):
        if target and viewer.asker.id in (members := await viewer.audience.members(target.channel)):
            return await viewer.audience.info(target.channel), members
    raise ToolException(_NO_SUCH_CHANNEL)


async def _may_post(viewer: Viewer, info: Json) -> bool:
    if info.get("is_read_only") or info.get("is_thread_only"):
        return False
    if not (allowed := (info.get("properties") or {}).get("posting_restricted_to")):
        return True
    asker = await viewer.directory.person(viewer.asker.id, fresh=True)
    if asker.id in (allowed.get("user") or ()) or (asker.admin and "admin" in (allowed.get("type") or ())):
        return True
    groups = [await viewer.directory.members(group, fresh=True) for group in allowed.get("subteam") or ()]
    return any(asker.id in members for members in groups)
