"""An MCP call's result as a message for the model."""

import base64
import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress

from langchain_core.messages import ToolMessage
from mcp import types

from graphs.content.uploads import store_upload
from graphs.llm.images import MAX_IMAGES, SHOWN
from graphs.runtime.context import current_context

_SUFFIXES = {
    "image/png": "png",
    "image/jpeg": "jpg",
    "image/jpg": "jpg",
    "image/gif": "gif",
    "image/webp": "webp",
}


async def message_of(tool: str, result: types.CallToolResult) -> ToolMessage:
    """Images become attachments of the thread, and the message holds only their names."""
    lines: list[str] = []
    images: list[str] = []
    for block in result.content:
        if not (image := _image_in(block)):
            lines.append(_text_of(block))
        elif len(images) < MAX_IMAGES:
            lines.append(await _store(tool, *image, images))
        else:
            lines.append(f"[An image is left out: a result can show {MAX_IMAGES}.]")
    if result.structured_content is not None and not _repeats(result):
        lines.append(json.dumps(result.structured_content, ensure_ascii=False))
    return ToolMessage(
        "\n".join(lines) or ("The server reported an error." if result.is_error else ""),
        tool_call_id="",
        status="error" if result.is_error else "success",
        response_metadata={SHOWN: images} if images else {},
    )


def _image_in(block: types.ContentBlock) -> tuple[str, str] | None:
    """Its media type, and its bytes in base64."""
    if isinstance(block, types.ImageContent):
        return block.mime_type, block.data
    if isinstance(block, types.EmbeddedResource) and isinstance(block.resource, types.BlobResourceContents):
        kind = block.resource.mime_type or ""
        return (kind, block.resource.blob) if kind.startswith("image/") else None
    return None


async def _store(tool: str, kind: str, data: str, images: list[str]) -> str:
    if not (suffix := _SUFFIXES.get(kind.lower())):
        return "[An image is left out: it is not PNG, JPEG, GIF or WebP.]"
    try:
        content = base64.b64decode(data)
    except ValueError:
        return "[An image is left out: it is not valid base64.]"
    name = f"{tool[:50]}-{hashlib.sha256(content).hexdigest()[:8]}.{suffix}"
    upload = await store_upload(name, content, current_context().attachments, images=True)
    if upload.problem:
        return f"[An image is left out. {upload.problem}]"
    images.append(upload.name)
    return upload.description


def _text_of(block: types.ContentBlock) -> str:
    if isinstance(block, types.TextContent):
        return block.text
    if isinstance(block, types.ResourceLink):
        return f"{block.name}: {block.uri}"
    if isinstance(block, types.EmbeddedResource) and isinstance(block.resource, types.TextResourceContents):
        return block.resource.text
    return f"[The result's {block.type} is left out.]"


def _repeats(result: types.CallToolResult) -> bool:
    """Servers give the same as text too. The SDKs wrap a plain value in "result", and split up a list."""
    texts = [block.text for block in result.content if isinstance(block, types.TextContent)]
    value = result.structured_content
    values = [value, value["result"]] if isinstance(value, dict) and value.keys() == {"result"} else [value]
    return bool(texts) and any(said in values for said in _readings(texts))


def _readings(texts: list[str]) -> Iterator[object]:
    parsed: list[object] = []
    for text in texts:
        with suppress(ValueError, RecursionError):
            parsed.append(json.loads(text))
    yield from (*texts, *parsed, texts, parsed)
