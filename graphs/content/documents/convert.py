"""Any document as Markdown, by the reader that its name calls for."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from graphs.catalogue import Phrase, Text
from graphs.content.documents import Unreadable, suffix_of
from graphs.content.documents.isolation import run_isolated
from graphs.content.documents.mail import read_mail
from graphs.content.documents.pdf import read_pdf
from graphs.content.documents.slides import read_slides
from graphs.content.documents.text import decode
from graphs.content.documents.web_pages import read_html
from graphs.content.documents.word import read_word
from graphs.text import storable

MAX_CHARACTERS = 100 * 1024**2

_READERS: dict[str, Callable[[bytes], str]] = {
    ".html": read_html,
    ".htm": read_html,
    ".docx": read_word,
    ".pptx": read_slides,
    ".eml": read_mail,
}
_SAVE_AS: dict[str, Text] = {
    **dict.fromkeys((".doc", ".odt", ".rtf", ".pages"), ".docx"),
    **dict.fromkeys((".xlsb", ".numbers"), ".xlsx"),
    **dict.fromkeys((".ppt", ".odp"), ".pptx"),
    **dict.fromkeys((".heic", ".tif", ".tiff", ".bmp"), Phrase("document.image_formats")),
    ".msg": ".eml",
}


@dataclass(frozen=True)
class Document:
    """A file's text, with its headings."""

    text: str
    scans: Sequence[int] = ()  # the numbers of the pages that are pictures
    encoding: str | None = None  # where it is a guess


async def read_document(name: str, content: bytes, *, takes_scans: bool = False) -> Document:
    """Raises Unreadable, also for a file that is all scans, unless the caller takes those."""
    suffix, scans, encoding = suffix_of(name), list[int](), None
    if suffix in _SAVE_AS:
        raise Unreadable(Phrase("document.save_as", {"suffix": suffix, "format": _SAVE_AS[suffix]}))
    if suffix == ".pdf":
        text, scans, has_text = await run_isolated(read_pdf, content)
        if not has_text and not (scans and takes_scans):
            raise Unreadable(Phrase("document.scan" if scans else "document.no_text"))
    elif suffix in _READERS:
        text = await run_isolated(_READERS[suffix], content)
    else:
        text, encoding = await asyncio.to_thread(decode, content)
    if len(text) > MAX_CHARACTERS:
        raise Unreadable(Phrase("document.too_many_characters", {"limit": MAX_CHARACTERS}))
    return Document(storable(text), scans, encoding)
