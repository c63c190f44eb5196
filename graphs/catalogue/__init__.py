"""All that Sayso itself says in Slack: one gettext catalogue, with a .po file for each language.

An entry's id is a code such as `card.approve`. Every language has every entry.
"""

import gettext
import io
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from string import Formatter
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from babel.messages import Catalog

ENGLISH = "en"
LANGUAGES = (ENGLISH, "de", "ja", "zh")

_SWAPPED = str.maketrans(",.", ".,")

_language: ContextVar[str] = ContextVar("language", default=ENGLISH)


def tr(code: str, /, *, language: str | None = None, **values: Any) -> str:
    """The entry's text with its {placeholders} filled in. `count` chooses among plural forms."""
    entries = _entries(language or _language.get())
    text = entries.ngettext(code, code, values["count"]) if "count" in values else code
    if text == code and (text := entries.gettext(code)) == code:
        raise KeyError(f"the catalogue has no entry {code}")
    with speaking(language or _language.get()):  # a value may be a Phrase
        return _Numbers().vformat(text, (), values)


class _Numbers(Formatter):
    """A German reads 1,234 as a fraction."""

    def format_field(self, value: Any, format_spec: str) -> str:
        text = format(value, format_spec)
        return text.translate(_SWAPPED) if spoken() == "de" and format_spec.startswith(",") else text


def language_for(locale: str) -> str:
    """Of a Slack locale such as "de-DE"."""
    language = locale.partition("-")[0]
    return language if language in LANGUAGES else ENGLISH


def retold(title: str) -> str:
    """A tool's title for its reader. Titles are kept in English, and a host's stay as they are."""
    return tr(code) if (code := _title_codes().get(title)) else title


def spoken() -> str:
    return _language.get()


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
def _title_codes() -> dict[str, str]:
    return {str(entry.string): str(entry.id) for entry in _read(ENGLISH) if str(entry.id).startswith("tool.")}


@cache
def _entries(language: str) -> gettext.NullTranslations:
    from babel.messages.mofile import write_mo

    compiled = io.BytesIO()
    write_mo(compiled, _read(language))
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))


def _read(language: str) -> "Catalog":
    from babel.messages.pofile import read_po  # late, for the child processes that only make a Phrase

    return read_po(io.BytesIO(Path(__file__).with_name(f"{language}.po").read_bytes()))
