"""What the zipped office formats share."""

import io
import zipfile

from graphs.catalogue import Phrase
from graphs.content.documents import Unreadable

MAX_UNPACKED_MB = 400

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # also the wrapper of an encrypted .docx or .xlsx
_RAISED = ("0123456789+-−=()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ")
_LOWERED = ("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎")


def office_file(content: bytes) -> io.BytesIO:
    """Refuses an encrypted file or a zip bomb."""
    if content.startswith(_OLD_OFFICE):
        raise Unreadable(Phrase("document.old_office"))
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_MB * 1024**2:
            raise Unreadable(Phrase("document.unpacks_too_large", {"megabytes": MAX_UNPACKED_MB}))
    return io.BytesIO(content)


def scripted(text: str, *, raised: bool) -> str:
    """A superscript or a subscript as plain text, so that 10⁶ does not become 106."""
    plain, small = _RAISED if raised else _LOWERED
    if set(text) <= set(plain + " "):
        return text.translate(str.maketrans(plain, small))
    return text if text in ("st", "nd", "rd", "th", "®", "™") else f"{'^' if raised else '_'}({text})"
