"""What Slack takes for a mention, and text in which it finds none."""

import html

import regex

from graphs.text import storable

GAP = "\u200b"
"""A zero-width space. It breaks up syntax where an escape would show, as in code."""

TOKEN = regex.compile(r"<(?:[@#][a-z0-9]|!(?!doctype)[a-z]|[a-z]{1,10}://|mailto:|tel:|www\.)", regex.I)
BROADCAST = regex.compile(r"@(?:here|channel|everyone|group)", regex.I)

_BARE_BROADCAST = regex.compile(rf"(?<![a-z0-9]){BROADCAST.pattern}(?![a-z0-9])", regex.I)
_ADDRESS = regex.compile(r"(?:https?://|www\.)[^\s)>]*", regex.I)
_LINK = regex.compile(r"!?\[([^\[\]]*)\]\([^()]*\)")
_MARKUP = regex.compile(r"^ *(?:#{1,6} |> ?|```.*)|\*\*|`", regex.M)
_DOMAIN_DOT = regex.compile(r"(?<=\w)\.(?=\p{L}{2})")
_FALLBACK_LENGTH = 280


def insert_gap(token: str) -> str:
    return f"{token[0]}{GAP}{token[1:]}"


def code_without_pings(code: str) -> str:
    """Code that pings nobody, whether or not Slack looks for mentions in code."""
    return _break_broadcasts(TOKEN.sub(lambda token: insert_gap(token[0]), code))


def escape(text: str) -> str:
    """Text for mrkdwn that reads as written and pings nobody."""
    return _break_broadcasts(html.escape(storable(text), quote=False))


def fallback(text: str) -> str:
    """The start of some Markdown as a notification: short, with no ping and nothing to fetch."""
    plain = _MARKUP.sub("", _LINK.sub(r"\1", text.lstrip()[:2000]))
    # Slack links bare domains by itself.
    plain = _DOMAIN_DOT.sub(f"{GAP}.{GAP}", _ADDRESS.sub("(link)", plain))
    words = " ".join(plain.split())
    if len(whole := escape(words)) <= _FALLBACK_LENGTH:
        return whole or "…"
    words = words[:_FALLBACK_LENGTH]
    while len(escape(words)) > _FALLBACK_LENGTH:
        words = words[:-1]
    return f"{escape(words)}…"


def _break_broadcasts(text: str) -> str:
    return _BARE_BROADCAST.sub(lambda word: insert_gap(word[0]), text)
