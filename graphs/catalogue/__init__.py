"""All that Sayso itself says in Slack: one gettext catalogue, with a .po file for each language.

An entry's id is a code such as `card.approve`. What a language lacks comes from `en.po`.
"""

import gettext
import io
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

ENGLISH = "en"

_language: ContextVar[str] = ContextVar("language", default=ENGLISH)


def tr(code: str, /, *, language: str | None = None, **values: Any) -> str:
    """The entry's text with its {placeholders} filled in. `count` chooses among plural forms."""
    entries = _entries(language or _language.get())
    text = entries.ngettext(code, code, values["count"]) if "count" in values else code
    if text == code and (text := entries.gettext(code)) == code:
        raise KeyError(f"the catalogue has no entry {code}")
    with speaking(language or _language.get()):  # a value may be a Phrase
        return text.format_map(values)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Sets the language of `tr` for this task, and for the tasks that it starts."""
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


@dataclass(frozen=True)
class Phrase:
    """An entry that is stored as its code, and put into words with `str` when someone reads it."""

    code: str
    values: Mapping[str, Any] = field(default_factory=dict)

    def __str__(self) -> str:
        return tr(self.code, **self.values)


Text = Phrase | str
"""What a record says: a phrase of ours, or the words of a person, a tool or an earlier release."""


def text_to_json(text: Any) -> Any:
    if not isinstance(text, Phrase):
        return text
    return {"code": text.code} | {name: text_to_json(value) for name, value in text.values.items()}


def text_from_json(stored: Any) -> Any:
    if not isinstance(stored, dict):
        return stored
    return Phrase(stored["code"], {name: text_from_json(v) for name, v in stored.items() if name != "code"})


@cache
def _entries(language: str) -> gettext.NullTranslations:
    # Imported late, for the child processes that only make a Phrase.
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    if not (source := Path(__file__).with_name(f"{language}.po")).exists():
        return _entries(ENGLISH)
    compiled = io.BytesIO()
    write_mo(compiled, read_po(io.BytesIO(source.read_bytes())))
    entries = gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))
    if language != ENGLISH:
        entries.add_fallback(_entries(ENGLISH))
    return entries
