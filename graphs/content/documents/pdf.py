"""PDF as Markdown, with what was typed into its forms, and its pages as pictures."""

import ctypes
import re
from collections.abc import Callable, Iterator
from typing import Any

from graphs.catalogue import Phrase
from graphs.content.documents import Unreadable, skipped
from graphs.content.documents.pictures import LONGEST_SIDE, jpeg_of

_POINTS_A_CHARACTER = 5
_MAX_COLUMN = 300
_SCAN_COVERS = 0.5  # of the page
_SCAN_CHARACTERS = 200  # a scanner may add a stamp or a page number as text
_PICTURE_COVERS = 0.02  # smaller ones are logos and bullets
_DRAWING_CURVES = 30  # rules and boxes have none


def read_pdf(content: bytes) -> tuple[str, list[int], bool]:
    """The text, the numbers of the scanned pages, and whether any other page has text.

    A PDF has no headings as such, so each page gets one, with the bookmarks that point to it.
    """
    document = _open(content)
    bookmarks: dict[int, list[str]] = {}
    for bookmark in document.get_toc():
        if target := bookmark.get_dest():
            bookmarks.setdefault(target.get_index(), []).append(" ".join(bookmark.get_title().split()))
    pages, scans, has_text = [], [], False
    for index, page in enumerate(document):
        text = _text(page.get_textpage())
        typed, (covered, has_drawing) = "\n".join(_annotations(document, page)), _artwork(page)
        if (len(text) < _SCAN_CHARACTERS and covered > _SCAN_COVERS) or (
            not text and (covered or has_drawing)
        ):
            scans.append(index + 1)
            unread = [skipped("Scanned page")]
        else:
            unread = [skipped("Picture")] * (covered > _PICTURE_COVERS) + [
                skipped("Chart or drawing")
            ] * has_drawing
        has_text |= bool(text or typed)
        titles = f": {'; '.join(bookmarks[index])}" if index in bookmarks else ""
        pages.append("\n\n".join(filter(None, [f"# Page {index + 1}{titles}", text, typed, *unread])))
        page.close()
    attached = (document.get_attachment(n).get_name() for n in range(document.count_attachments()))
    return "\n\n".join([*pages, *(skipped("Attachment", name) for name in attached)]), scans, has_text


def render_pages(content: bytes, numbers: list[int]) -> list[bytes]:
    """As JPEG."""
    document = _open(content)
    if max(numbers) > len(document):
        raise Unreadable(f"It ends at page {len(document)}.")
    pages = (document[number - 1] for number in numbers)
    return [jpeg_of(page.render(scale=LONGEST_SIDE / max(page.get_size())).to_pil()) for page in pages]


def _open(content: bytes) -> Any:
    import pypdfium2

    try:
        document = pypdfium2.PdfDocument(content)
    except pypdfium2.PdfiumError as error:
        if error.err_code == pypdfium2.raw.FPDF_ERR_PASSWORD:
            raise Unreadable(Phrase("document.password")) from None
        raise
    document.init_forms()
    return document


def _text(page: Any) -> str:
    """A line with wide gaps keeps its words' places, or an empty cell would shift a table's figures."""
    text = page.get_text_range()
    has_places = len(text) == page.count_chars()

    def spaced(line: re.Match[str]) -> str:
        laid, edge, has_gaps = "", None, False
        for word in re.finditer(r"\S+", line[0]):
            left, bottom, _, top = page.get_charbox(line.start() + word.start(), loose=True)
            is_apart = edge is not None and left - edge > top - bottom
            column = min(round(left / _POINTS_A_CHARACTER), _MAX_COLUMN) if is_apart or edge is None else 0
            laid = (laid + " " * (1 + is_apart)).ljust(column) + word[0]
            edge, has_gaps = (
                page.get_charbox(line.start() + word.end() - 1, loose=True)[2],
                has_gaps or is_apart,
            )
        return laid if has_gaps else line[0]

    text = re.sub(r"[^\r\n]+", spaced, text) if has_places else text
    return re.sub(
        "[\x02\ufffe]", "-", text.replace("\r\n", "\n")
    ).rstrip()  # PDFium's hyphens at a line's end


def _artwork(page: Any) -> tuple[float, bool]:
    """The share of the page under its pictures, and whether it has a drawing."""
    from pypdfium2 import raw

    area, curves = 0.0, 0
    for each in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_PATH]):
        if each.type == raw.FPDF_PAGEOBJ_IMAGE:
            left, bottom, right, top = each.get_bounds()
            area += (right - left) * (top - bottom)
        elif (segments := raw.FPDFPath_CountSegments(each)) > 6:
            curves += segments
    return area / (page.get_width() * page.get_height()), curves > _DRAWING_CURVES


def _annotations(document: Any, page: Any) -> Iterator[str]:
    """Form fields and comments, which are not part of a page's text."""
    from pypdfium2 import raw

    form = document.formenv
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        mark = raw.FPDFPage_GetAnnot(page, index)
        kind = raw.FPDFAnnot_GetSubtype(mark)
        if kind == raw.FPDF_ANNOT_WIDGET and form:
            field = raw.FPDFAnnot_GetFormFieldType(form, mark)
            name = _string(raw.FPDFAnnot_GetFormFieldAlternateName, form, mark)
            name = name or _string(raw.FPDFAnnot_GetFormFieldName, form, mark)
            value = _string(raw.FPDFAnnot_GetFormFieldValue, form, mark)
            if field == raw.FPDF_FORMFIELD_CHECKBOX:
                value = "ticked" if raw.FPDFAnnot_IsChecked(form, mark) else "not ticked"
            is_unchosen = field == raw.FPDF_FORMFIELD_RADIOBUTTON and not raw.FPDFAnnot_IsChecked(form, mark)
            if field != raw.FPDF_FORMFIELD_PUSHBUTTON and not is_unchosen:
                yield f"- Form field {name}: {value or '(empty)'}"
        elif kind != raw.FPDF_ANNOT_POPUP and (
            said := _string(raw.FPDFAnnot_GetStringValue, mark, b"Contents")
        ):
            yield f"- Comment: {said}"
        raw.FPDFPage_CloseAnnot(mark)


def _string(read: Callable[..., int], *arguments: object) -> str:
    """PDFium says how long a string is, and then fills a buffer of that size."""
    size = read(*arguments, None, 0)
    buffer = (ctypes.c_ushort * (size // 2))()
    read(*arguments, buffer, size)
    return " ".join(bytes(buffer).decode("utf-16-le", "replace").rstrip("\0").split())
