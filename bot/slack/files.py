"""Files, from Slack and to it."""

import asyncio
import hashlib
import re
from contextlib import suppress
from dataclasses import replace
from functools import partial
from html import unescape

import aiohttp
from langchain_core.tools import ToolException
from yarl import URL

from bot.slack.api import ATTEMPTS, Api, Json, Refused, Unsure, record_refusal
from bot.slack.posts import Posts, Slot
from bot.turns.ports import Attachment, Unavailable, Unreadable
from graphs.catalogue import tr
from graphs.content.documents import skipped

_SLACK_DOMAINS = (".slack.com", ".slack-gov.com")
_TRANSFER = aiohttp.ClientTimeout(total=120, sock_read=30)
_CLIPS = ("slack_audio", "slack_video")
_TRANSCRIPT_WAITS = (1, 2, 4, 8)  # seconds
_CUE = re.compile(rb"-->.*\n((?:.+\n?)+)")


def attachments_of(api: Api, message: Json) -> list[Attachment]:
    """With those of the messages that it forwards."""
    holders = [message, *(message.get("attachments") or ())]
    files = (file for holder in holders for file in holder.get("files") or ())
    return [_attachment(api, file) for file in files if file.get("mode") != "tombstone"]


def _attachment(api: Api, file: Json) -> Attachment:
    """A canvas, a mail and a clip come as text, under a name that says which kind."""
    name, size = file.get("name") or file.get("title") or tr("file.unnamed"), file.get("size") or 0
    if file.get("filetype") == "quip":
        return Attachment(f"{unescape(file.get('title') or name)}.html", size, partial(_canvas, api, file))
    if file.get("filetype") == "email":
        return Attachment(f"{name} (mail).txt", 0, partial(_mail, api, file))
    if file.get("subtype") in _CLIPS:
        return Attachment(f"{name} (transcript).txt", 0, partial(_transcript, api, file))
    return Attachment(name, size, partial(_plain_file, api, file))


async def completed(api: Api, message: Json) -> Json:
    """The message with its files in full. Those from another organisation arrive as stubs."""

    async def whole(holder: Json) -> Json:
        files = holder.get("files") or ()
        is_stub = [file.get("file_access") == "check_file_info" for file in files]
        return holder | {
            "files": [await _info(api, f) if s else f for f, s in zip(files, is_stub, strict=True)]
        }

    return await whole(message) | {"attachments": [await whole(a) for a in message.get("attachments") or ()]}


async def _info(api: Api, file: Json) -> Json:
    with suppress(Refused):
        return dict((await api.call("files.info", file=file["id"]))["file"])
    return file


async def _plain_file(api: Api, file: Json, limit: int) -> bytes:
    return await _fetch(api, file, limit, is_html=file.get("filetype") in ("html", "htm"))


async def _canvas(api: Api, file: Json, limit: int) -> bytes:
    content = await _fetch(api, file, limit, is_html=True)
    if b"<script" in content:  # a canvas has none, so this is the sign-in page
        raise Unreadable(tr("file.withheld"))
    return content


async def _mail(api: Api, file: Json, limit: int) -> bytes:
    """An event may leave out the text, which the file's record has."""
    file = file if "plain_text" in file else await _info(api, file)
    if "plain_text" not in file:
        raise Unreadable(tr("file.withheld"))
    people = {
        name.title(): ", ".join(
            each.get("original") or each.get("address", "") for each in file.get(name) or ()
        )
        for name in ("from", "to", "cc")
    }
    headers = people | {"Date": (file.get("headers") or {}).get("date"), "Subject": file.get("subject")}
    attached = [skipped("Attachment", each.get("filename")) for each in file.get("attachments") or ()]
    heading = "\n".join(f"{name}: {value}" for name, value in headers.items() if value)
    return "\n\n".join([heading, file["plain_text"] or "", *attached]).encode(errors="replace")


async def _transcript(api: Api, file: Json, limit: int) -> bytes:
    """Slack writes it some seconds after the message is sent. The record holds only its start."""
    for wait in (*_TRANSCRIPT_WAITS, None):
        file = await _info(api, file)
        if (file.get("transcription") or {}).get("status") != "processing" or wait is None:
            break
        await asyncio.sleep(wait)
    preview = (file.get("transcription") or {}).get("preview") or {}
    if preview.get("content") and not preview.get("has_more"):
        return str(preview["content"]).encode(errors="replace")
    if not file.get("vtt"):
        raise Unreadable(tr("file.no_transcript"))
    subtitles = await _fetch(api, file | {"url_private_download": file["vtt"]}, limit, is_html=False)
    return b"\n".join(cue.strip() for cue in _CUE.findall(subtitles.replace(b"\r", b"")))


async def _fetch(api: Api, file: Json, limit: int, *, is_html: bool) -> bytes:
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
            if response.content_type == "text/html" and not is_html:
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
