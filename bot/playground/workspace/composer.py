"""Turns what a person types into what Slack's client sends: escaped text with tokens, and rich text."""

import re
from xml.sax.saxutils import escape

from bot.playground.workspace.model import Store
from bot.playground.workspace.protocol import Json, new_id
from bot.playground.workspace.reading import ADDRESS

_SPECIAL = re.compile(
    rf"(?P<mail>(?<![\w.+-])[\w.+-]{{1,64}}@[\w-]+(?:\.[\w-]+)+)|(?P<link>{ADDRESS.pattern})"
    r"|(?<!\w)(?P<name>[@#][\w-]+)",
    re.IGNORECASE,
)


def compose(store: Store, typed: str) -> tuple[str, list[Json]]:
    pieces: list[tuple[str, Json]] = []
    position = 0
    for match in _SPECIAL.finditer(typed):
        if token := _token(store, match):
            pieces += [_words(typed[position : match.start()]), token]
            position = match.end()
    pieces.append(_words(typed[position:]))
    section = {"type": "rich_text_section", "elements": [leaf for text, leaf in pieces if text]}
    blocks = [{"type": "rich_text", "block_id": new_id("b"), "elements": [section]}] if typed else []
    return "".join(text for text, _ in pieces), blocks


def _words(text: str) -> tuple[str, Json]:
    return escape(text), {"type": "text", "text": text}


def _token(store: Store, match: re.Match[str]) -> tuple[str, Json] | None:
    typed = match[0]
    if match["name"]:
        return _named(store, typed.lower())
    url = f"mailto:{typed}" if match["mail"] else typed if "://" in typed else f"http://{typed}"
    if url == typed:
        return f"<{escape(url)}>", {"type": "link", "url": url}
    return f"<{escape(url)}|{escape(typed)}>", {"type": "link", "url": url, "text": typed}


def _named(store: Store, name: str) -> tuple[str, Json] | None:
    if name in ("@here", "@channel", "@everyone"):
        return f"<!{name[1:]}>", {"type": "broadcast", "range": name[1:]}
    for person in store.people.values():
        if name == f"@{person.name.lower()}":
            return f"<@{person.id}>", {"type": "user", "user_id": person.id}
    for group in store.groups.values():
        if name == f"@{group.handle}":
            return f"<!subteam^{group.id}|{name}>", {"type": "usergroup", "usergroup_id": group.id}
    for channel in store.channels.values():
        if name == f"#{channel.name}":
            return f"<#{channel.id}|{channel.name}>", {"type": "channel", "channel_id": channel.id}
    return None
