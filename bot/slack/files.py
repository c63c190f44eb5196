"""Files, from Slack and to it."""

import hashlib
from contextlib import suppress
from dataclasses import replace
from functools import partial

import aiohttp
from langchain_core.tools import ToolException
from yarl import URL

from bot.slack.api import ATTEMPTS, Api, Json, Refused, Unsure, record_refusal
from bot.slack.posts import Posts, Slot
from bot.turns.ports import Attachment, Unavailable, Unreadable
from graphs.catalogue import tr

_SLACK_DOMAINS = (".slack.com", ".slack-gov.com")
_TRANSFER = aiohttp.ClientTimeout(total=120, sock_read=30)


def attachments_of(api: Api, message: Json) -> list[Attachment]:
    return [
        Attachment(
            file.get("name") or file.get("title") or tr("file.unnamed"),
            file.get("size") or 0,
            partial(_fetch, api, file),
        )
        for file in message.get("files") or ()
        if file.get("mode") != "tombstone"
    ]


async def completed(api: Api, message: Json) -> Json:
    """The message with its files in full. Those from another organisation arrive as stubs."""

    async def whole(file: Json) -> Json:
        if file.get("file_access") == "check_file_info":
            with suppress(Refused):
                return dict((await api.call("files.info", file=file["id"]))["file"])
        return file

    return message | {"files": [await whole(file) for file in message.get("files") or ()]}


async def _fetch(api: Api, file: Json, limit: int) -> bytes:
    url = URL(file.get("url_private_download") or file.get("url_private") or "", encoded=True)
    if file.get("is_external") or not _may_see_token(api, url):
        raise Unreadable(tr("file.only_a_link"))
    headers = {"Authorization": f"Bearer {api.client.token}"}
    try:
        async with api.session.get(
            url, headers=headers, timeout=_TRANSFER, proxy=api.client.proxy
        ) as response:
            response.raise_for_status()
            # Slack answers a token that may not read files with its sign-in page, and HTTP 200.
            if response.content_type == "text/html" and file.get("filetype") not in ("html", "htm"):
                record_refusal("download", "sign_in_page", {"file": file.get("id")})
                raise Unreadable(tr("file.withheld"))
            content = bytearray()
            async for chunk in response.content.iter_any():
                content += chunk
                if len(content) > limit:
                    break
            return bytes(content)
    except (aiohttp.ClientError, TimeoutError) as error:
        record_refusal("download", type(error).__name__, {"file": file.get("id")})
        raise Unreadable(tr("file.download_failed")) from None


def _may_see_token(api: Api, url: URL) -> bool:
    if not url.absolute:
        return False
    is_slack = url.scheme == "https" and f".{url.host}".endswith(_SLACK_DOMAINS)
    return is_slack or url.origin() == URL(api.client.base_url).origin()


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:16]


async def upload(posts: Posts, slot: Slot, name: str, content: bytes) -> None:
    """At most one copy for each slot, which records the file's id."""
    try:
        for _ in range(ATTEMPTS):
            intent = await posts.intend(slot)
            slot = replace(slot, root=intent.root)
            if intent.ts:
                return
            own = [] if intent.is_first else await posts.own_since(slot.channel, slot.root, intent.created_at)
            taken = (await posts.known(slot.thread, slot.channel)).values() if own else ()
            files = (file for message in own for file in message.get("files", ()) if file["id"] not in taken)
            copies = (f["id"] for f in files if (f.get("title"), f.get("size")) == (name, len(content)))
            with suppress(Unsure):
                await posts.record(slot, next(copies, None) or await _upload(posts, slot, name, content))
                return
        raise Unavailable("it did not answer")
    except (Refused, Unavailable) as error:
        raise ToolException(f"Slack did not take the file ({error}).") from None


async def _upload(posts: Posts, slot: Slot, name: str, content: bytes) -> str:
    api = posts.api
    place = await api.call("files.getUploadURLExternal", filename=name, length=len(content))
    try:
        sent = api.session.post(place["upload_url"], data=content, timeout=_TRANSFER, proxy=api.client.proxy)
        async with sent as response:
            response.raise_for_status()
    except (aiohttp.ClientError, TimeoutError) as error:
        record_refusal("upload", type(error).__name__, {"channel": slot.channel})
        raise Unsure("the upload failed") from None
    await posts.job.check()
    await api.call(
        "files.completeUploadExternal",
        guard=posts.job.check,
        files=[{"id": place["file_id"], "title": name}],
        channel_id=slot.channel,
        thread_ts=slot.root,
    )
    return str(place["file_id"])
