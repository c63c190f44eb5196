"""Word documents as Markdown, with their comments, equations, headers and footers."""

import io
import re
import zipfile
from typing import TYPE_CHECKING

from graphs.content.documents import skipped
from graphs.content.documents.equations import equation
from graphs.content.documents.office import office_file
from graphs.content.documents.web_pages import read_html

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

_WORD = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_STYLES = "p[style-name='Title'] => h1:fresh\ncomment-reference => sup"
_TEXT_PART = re.compile(r"word/(document\d*|footnotes|endnotes|comments)\.xml")
_MARGIN_PART = re.compile(r"word/(header|footer)\d*\.xml")
_DRAWINGS = {"chart": "Chart", "chartex": "Chart", "diagram": "Diagram"}


def read_word(content: bytes) -> str:
    import mammoth

    out, margins = io.BytesIO(), dict[str, None]()
    with zipfile.ZipFile(office_file(content)) as given, zipfile.ZipFile(out, "w") as prepared:
        for name in given.namelist():
            if part := _MARGIN_PART.fullmatch(name):
                lines = (_text_of(line) for line in _parsed(given.read(name)).iter(f"{_WORD}p"))
                margins |= dict.fromkeys(
                    f"Page {part[1]}: {line}" for line in lines if line.strip(" 0123456789")
                )
            elif not name.startswith("word/media/"):
                prepared.writestr(
                    name, _prepared(given.read(name)) if _TEXT_PART.fullmatch(name) else given.read(name)
                )
    html = mammoth.convert_to_html(out, style_map=_STYLES, convert_image=_named).value
    return "\n\n".join([re.sub(r" ?\[↑\]\(#[^)]*\)", "", read_html(html)), *margins])


def _named(picture: object) -> list[object]:
    import mammoth

    return [mammoth.html.text(skipped("Picture", getattr(picture, "alt_text", None)))]


def _prepared(xml: bytes) -> bytes:
    """Turns into text what mammoth would drop without a word."""
    from lxml import etree

    def put_text(old: "Element", text: str, *, as_run: bool) -> None:
        new = etree.Element(f"{_WORD}r") if as_run else None
        written = etree.Element(f"{_WORD}t") if new is None else etree.SubElement(new, f"{_WORD}t")
        written.text = text
        if (parent := old.getparent()) is not None:
            parent.replace(old, written if new is None else new)

    root = _parsed(xml)
    for tag in ("{*}oMathPara", "{*}oMath"):
        for formula in list(root.iter(tag)):
            put_text(formula, f"${' '.join(map(equation, formula.iter('{*}oMath')))}$", as_run=True)
    for drawing in list(root.iter(f"{_WORD}drawing")):
        kinds = (each.get("uri", "").rpartition("/")[2] for each in drawing.iter("{*}graphicData"))
        if kind := _DRAWINGS.get(next(kinds, "")):
            about = next((each.get("descr") for each in drawing.iter("{*}docPr")), None)
            put_text(drawing, skipped(kind, about), as_run=False)
    for embedded in list(root.iter(f"{_WORD}object")):
        put_text(embedded, skipped("Embedded object"), as_run=False)
    return etree.tostring(root)


def _parsed(xml: bytes) -> "Element":
    from lxml import etree

    return etree.fromstring(xml, etree.XMLParser(resolve_entities=False))


def _text_of(element: "Element") -> str:
    return "".join(text.text or "" for text in element.iter(f"{_WORD}t")).strip()
