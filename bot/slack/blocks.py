"""Block Kit, in which text is always plain and never longer than Slack takes."""

import re
from datetime import UTC, datetime
from typing import Any, Literal

from graphs.catalogue import tr
from graphs.text import shorten, storable

Block = dict[str, Any]

MAX_TEXT = 3000
MAX_VIEW_BLOCKS = 100

# Slack decodes these three even in plain text.
_ENTITY = re.compile(r"&(?=amp;|lt;|gt;)")


def plain(text: str, limit: int = MAX_TEXT) -> Block:
    written = _ENTITY.sub("&amp;", storable(text))
    return {"type": "plain_text", "text": shorten(written, limit) or " ", "emoji": False}


def section(text: str) -> Block:
    return {"type": "section", "text": plain(text)}


def context(*texts: str) -> Block:
    return {"type": "context", "elements": [plain(text) for text in texts[:10]]}


def header(text: str) -> Block:
    return {"type": "header", "text": plain(text, 150)}


def button(
    label: str, action_id: str, value: str, style: Literal["primary", "danger"] | None = None
) -> Block:
    element = {"type": "button", "text": plain(label, 75), "action_id": action_id}
    return element | _given(value=value, style=style)


def actions(*elements: Block) -> Block:
    return {"type": "actions", "elements": list(elements)}


def modal(
    title: str, blocks: list[Block], *, callback_id: str = "", metadata: str = "", submit: str | None = None
) -> Block:
    return {
        "type": "modal",
        "title": plain(title, 24),
        "close": plain(tr("modal.cancel" if submit else "modal.close"), 24),
        "blocks": blocks[:MAX_VIEW_BLOCKS],
        **_given(callback_id=callback_id, private_metadata=metadata, submit=submit and plain(submit, 24)),
    }


# Rich text is styled by its structure, so nothing in the words can act as markup. Callers bound its length.


def rich(*parts: Block) -> Block:
    """Neighbouring lines are joined by a line end, as in the messages that Slack itself makes."""
    joined: list[Block] = []
    for part in parts:
        if joined and joined[-1]["type"] == part["type"] == "rich_text_section":
            joined[-1] = line(*joined[-1]["elements"], "\n", *part["elements"])
        else:
            joined.append(part)
    return {"type": "rich_text", "elements": joined}


def line(*spans: Block | str) -> Block:
    return {"type": "rich_text_section", "elements": [span(s) if isinstance(s, str) else s for s in spans]}


def quote(text: str) -> Block:
    return {"type": "rich_text_quote", "elements": [span(text)]}


def boxed(text: str) -> Block:
    return {"type": "rich_text_preformatted", "elements": [span(text)]}


def span(text: str, style: Literal["bold", "italic", "code"] | None = None) -> Block:
    return {"type": "text", "text": storable(text) or " ", **_given(style=style and {style: True})}


def hyperlink(label: str, url: str) -> Block:
    return {"type": "link", "url": url, "text": label}


def moment(when: datetime) -> Block:
    """A time that each reader sees in their own zone."""
    return {
        "type": "date",
        "timestamp": int(when.timestamp()),
        "format": tr("time.day_and_time", day="{date_short_pretty}", time="{time}"),
        "fallback": f"{when.astimezone(UTC):%Y-%m-%d %H:%M} UTC",
    }


def _given(**fields: object) -> Block:
    return {name: value for name, value in fields.items() if value}
