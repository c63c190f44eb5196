"""Text, HTML, Word and PDF as Markdown, and images as JPEG."""

import asyncio
import io
import re
import zipfile
from pathlib import PurePosixPath

from graphs.catalogue import Phrase, Text
from graphs.content.documents import Unreadable
from graphs.content.documents.isolation import run_isolated
from graphs.text import storable

MAX_UNPACKED_MB = 200
MAX_CHARACTERS = 20_000_000
LONGEST_SIDE = 2048
MAX_PIXELS = 80_000_000

_ENCODINGS = ["utf_8", "utf_16", "cp1252", "gb18030"]
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # also the wrapper of an encrypted .docx or .xlsx
_CONTROL = re.compile("[\x00-\x06]")
_SAVE_AS: dict[str, Text] = {
    **dict.fromkeys((".doc", ".odt", ".rtf", ".pages"), ".docx"),
    **dict.fromkeys((".xls", ".xlsb", ".ods", ".numbers"), ".xlsx"),
    **dict.fromkeys((".ppt", ".pptx", ".odp"), "PDF"),
    **dict.fromkeys((".heic", ".tif", ".tiff", ".bmp"), Phrase("document.image_formats")),
}


def suffix_of(name: str) -> str:
    return PurePosixPath(name).suffix.lower()


async def to_markdown(name: str, content: bytes) -> str:
    """A document's text with its headings. Raises Unreadable."""
    suffix = suffix_of(name)
    if suffix in _SAVE_AS:
        raise Unreadable(Phrase("document.save_as", {"suffix": suffix, "format": _SAVE_AS[suffix]}))
    if convert := {".html": _html, ".htm": _html, ".docx": _word, ".pdf": _pdf}.get(suffix):
        text = await run_isolated(convert, content)
    else:
        text = await asyncio.to_thread(decoded, content)
    if len(text) > MAX_CHARACTERS:
        raise Unreadable(Phrase("document.too_many_characters", {"limit": MAX_CHARACTERS}))
    return text


def decoded(content: bytes) -> str:
    from charset_normalizer import from_bytes  # every child process imports this module, and few decode

    matches = from_bytes(content, cp_isolation=_ENCODINGS, threshold=10, preemptive_behaviour=False)
    match = min(matches, key=lambda match: match.encoding != "utf_8", default=None)  # best first
    if match is None or _CONTROL.search(text := str(match)):
        raise Unreadable(Phrase("document.unknown_format"))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def office_file(content: bytes) -> io.BytesIO:
    """Opens a .docx or .xlsx, and refuses an encrypted file or a zip bomb."""
    if content.startswith(_OLD_OFFICE):
        raise Unreadable(Phrase("document.old_office"))
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_MB * 1024**2:
            raise Unreadable(Phrase("document.unpacks_too_large", {"megabytes": MAX_UNPACKED_MB}))
    return io.BytesIO(content)


def _html(content: bytes | str) -> str:
    from bs4 import BeautifulSoup
    from markdownify import MarkdownConverter

    page = BeautifulSoup(content, "html.parser")
    for unseen in page(["title", "script", "style", "template", "img"]):
        unseen.decompose()
    converter = MarkdownConverter(
        heading_style="atx", escape_underscores=False, escape_asterisks=False, table_infer_header=True
    )
    return storable(converter.convert_soup(page)).strip()


def _word(content: bytes) -> str:
    import mammoth  # type: ignore[import-untyped]

    result = mammoth.convert_to_html(
        office_file(content), style_map="p[style-name='Title'] => h1:fresh", convert_image=lambda image: []
    )
    return _html(result.value)


def _pdf(content: bytes) -> str:
    """A PDF has no headings as such, so each page gets one, with the bookmarks that point to it."""
    import pypdfium2  # type: ignore[import-untyped]

    try:
        document = pypdfium2.PdfDocument(content)
    except pypdfium2.PdfiumError as error:
        if error.err_code == pypdfium2.raw.FPDF_ERR_PASSWORD:
            raise Unreadable(Phrase("document.password")) from None
        raise
    bookmarks: dict[int, list[str]] = {}
    for bookmark in document.get_toc():
        if target := bookmark.get_dest():
            bookmarks.setdefault(target.get_index(), []).append(" ".join(bookmark.get_title().split()))
    pages = []
    for index, page in enumerate(document):
        if text := page.get_textpage().get_text_bounded().strip():
            titles = f": {'; '.join(bookmarks[index])}" if index in bookmarks else ""
            # PDFium marks a hyphen at the end of a line with \x02.
            pages.append(f"# Page {index + 1}{titles}\n\n" + text.replace("\r\n", "\n").replace("\x02", "-"))
        page.close()
    if not pages:
        raise Unreadable(Phrase("document.scan"))
    return storable("\n\n".join(pages))


def as_jpeg(content: bytes) -> bytes:
    """Upright, on white, and without the metadata, which may say where a photo was taken."""
    from PIL import Image, ImageOps, UnidentifiedImageError

    Image.MAX_IMAGE_PIXELS = None  # checked below, with a clearer message
    try:
        image = Image.open(io.BytesIO(content), formats=["PNG", "JPEG", "GIF", "WEBP"])
    except UnidentifiedImageError:
        raise Unreadable(Phrase("document.not_an_image")) from None
    if image.width * image.height > MAX_PIXELS:
        raise Unreadable(Phrase("document.too_many_pixels", {"megapixels": MAX_PIXELS // 10**6}))
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    upright = ImageOps.exif_transpose(image).convert("RGBA")
    page = Image.new("RGB", upright.size, "white")
    page.paste(upright, mask=upright)
    out = io.BytesIO()
    page.save(out, "JPEG", quality=88)
    return out.getvalue()
