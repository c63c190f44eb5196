"""Bytes as text."""

import re
from typing import TYPE_CHECKING

from graphs.catalogue import Phrase
from graphs.content.documents import Unreadable

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

# Each further encoding would be taken for one of these more often than it is met.
_GUESSED = {"cp1252": "Windows-1252", "gb18030": "GB 18030", "cp932": "Shift-JIS", "cp950": "Big5"}
_GUESSED |= {"cp1251": "Windows-1251"}
_CONTROLS = "\x00\x01\x02\x03\x04\x05\x06"


def decode(content: bytes, encoding: str | None = None) -> tuple[str, str | None]:
    """The text, and the name of its encoding where that is a guess."""
    from charset_normalizer import from_bytes  # every child process imports this module, and few decode

    tried = [encoding] if encoding else ["utf_8", "utf_16", *_GUESSED]
    matches = from_bytes(content, cp_isolation=tried, threshold=10, preemptive_behaviour=False)
    match = min(matches, key=_rank, default=None)  # the best comes first, and wins a tie
    if match is None or any(control in str(match) for control in _CONTROLS):
        raise Unreadable(f"It is not text in {encoding}." if encoding else Phrase("document.unknown_format"))
    text = str(match).replace("\r\n", "\n").replace("\r", "\n")
    return text, None if encoding else _GUESSED.get(match.encoding)


def _rank(match: "CharsetMatch") -> tuple[bool, bool]:
    """Shift-JIS takes most bytes, such as a pound sign, for half-width kana. Japanese has other letters."""
    start = str(match)[:100_000] if match.encoding == "cp932" else ""
    return match.encoding != "utf_8", len(re.findall("[｡-ﾟ]", start)) > len(re.findall("[ぁ-龥]", start))
