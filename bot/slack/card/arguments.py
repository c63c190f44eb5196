"""A call's arguments on a card: each fact once, and the target that a notification names."""

import json
import re
from collections.abc import Mapping
from typing import Any

from bot.slack.blocks import Block, boxed, line, span
from bot.slack.card.display import Shortener, label, name_text, value_text
from graphs.catalogue import tr

Arguments = Mapping[str, Any]

MAX_ARGUMENTS = 12
_LONGEST_INLINE = 80
_MAX_TARGET_WORDS = 3


def is_blank(value: Any) -> bool:
    return value in ("", [], {}, None)


def filled(args: Arguments) -> dict[str, Any]:
    return {name: value for name, value in args.items() if not is_blank(value)}


def target(args: Arguments) -> str:
    """Tools list what they act on first: an address, a name, or words such as a method and then a path."""
    words: list[str] = []
    for text in map(value_text, list(filled(args).values())[:_MAX_TARGET_WORDS]):
        if not words or not re.search(r"\s", text):
            words.append(text)
        if not text.isalpha():
            break
    return label(" ".join(words), 60)


def beyond_preview(args: Arguments, preview: str, shown: int) -> dict[str, Any]:
    """The arguments that add to a preview, of which the first `shown` characters are on the card."""
    if not preview:
        return dict(args)
    texts = {name: value_text(value) for name, value in filled(args).items()}
    found = {name: _place(name, args[name], texts, preview) for name in list(texts)[:MAX_ARGUMENTS]}
    return {name: args[name] for name in texts if not 0 <= found.get(name, -1) < shown}


def _place(name: str, value: Any, texts: Mapping[str, str], preview: str) -> int:
    """Where the preview states this argument beyond doubt, or -1."""
    text = texts[name]
    heading = re.escape(name).replace("_", "[ _-]")
    for found in re.finditer(rf"^{heading}: ", preview, re.IGNORECASE | re.MULTILINE):
        if f"{preview[found.end() : found.end() + len(text) + 1]}\n".startswith(f"{text}\n"):
            return found.start()
    # Without its name, a number, a plain word or part of another argument could be there by chance.
    if isinstance(value, int | float) or any(text in other for key, other in texts.items() if key != name):
        return -1
    if text.isalnum() or len(text) < 3:
        return 0 if preview.startswith(f"{text} ") else -1
    for form in (text, json.dumps(value, ensure_ascii=False, indent=2)):
        start = preview.find(form)
        around = preview[max(start - 1, 0) : start] + preview[start + len(form) : start + len(form) + 1]
        if start >= 0 and not re.search(r"[\w@]", around):
            return start
    return -1


def argument_lines(args: Arguments, shortener: Shortener, size: int, lines: int) -> list[Block]:
    """Short values take their room first, so that a long one cannot push them off the card."""
    given = filled(args)
    shown = [(name, value_text(value)) for name, value in list(given.items())[:MAX_ARGUMENTS]]
    fitted: dict[str, str] = {}
    for done, (name, text) in enumerate(sorted(shown, key=lambda argument: len(argument[1]))):
        fitted[name] = shortener.fit(text, size // (len(shown) - done), lines)
        size -= len(fitted[name].encode())
    parts = []
    for name, _ in shown:
        title, text = span(shortener.fit(name_text(name), 60, 1), "bold"), fitted[name]
        if len(text) <= _LONGEST_INLINE and "\n" not in text:
            parts.append(line(title, ": ", span(text, "code")))
        else:
            parts += [line(title, ":"), boxed(text)]
    if more := len(given) - len(shown):
        shortener.cut = True
        parts.append(line(span(tr("card.more", count=more), "italic")))
    if blank := ", ".join(name_text(name) for name in args if name not in given):
        parts.append(
            line(span(tr("card.not_set"), "italic"), " ", span(shortener.fit(blank, 200, 1), "code"))
        )
    return parts
