"""Small files in the formats that people attach."""

import io
import zipfile

import openpyxl
from PIL import Image

_WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(out := io.BytesIO())
    return out.getvalue()


def open_workbook(rows, hidden):
    """An .ods file. A cell is its attributes and its text, and `hidden` is a row's index."""
    spaces = " ".join(
        f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text")
    )
    lines = "".join(
        f'<table:table-row table:visibility="{"filter" if index == hidden else "visible"}">'
        + "".join(
            f"<table:table-cell {given}><text:p>{text}</text:p></table:table-cell>" for given, text in row
        )
        + '<table:table-cell table:number-columns-repeated="16000"/></table:table-row>'
        for index, row in enumerate(rows)
    )
    rest = '<table:table-row table:number-rows-repeated="1048000"><table:table-cell/></table:table-row>'
    sheet = (
        f'<office:spreadsheet><table:table table:name="S">{lines}{rest}</table:table></office:spreadsheet>'
    )
    content = (
        f"<office:document-content {spaces}><office:body>{sheet}</office:body></office:document-content>"
    )
    return _zipped({"META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def word(heading, paragraph, more=""):
    body = (
        f'<w:p><w:pPr><w:pStyle w:val="Heading1"/></w:pPr><w:r><w:t>{heading}</w:t></w:r></w:p>'
        f"<w:p><w:r><w:t>{paragraph}</w:t></w:r>{more}</w:p>"
    )
    return _zipped(
        {"word/document.xml": f'<w:document xmlns:w="{_WORD}"><w:body>{body}</w:body></w:document>'}
    )


def _zipped(files):
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return out.getvalue()


def pdf(*pages):
    """A page of None is a scan."""
    from reportlab.lib.utils import ImageReader
    from reportlab.pdfgen.canvas import Canvas

    document = Canvas(out := io.BytesIO(), (200, 200))
    for text in pages:
        if text is None:
            document.drawImage(ImageReader(io.BytesIO(picture())), 0, 0, 200, 200)
        else:
            document.drawString(10, 100, text)
        document.showPage()
    document.save()
    return out.getvalue()


def form(**fields):
    """A PDF form, filled in. True and False are tick boxes."""
    widgets = [
        f"<</Type/Annot/Subtype/Widget/Rect[10 10 90 30]/T({name})"
        + (
            f"/FT/Tx/V({value})>>"
            if isinstance(value, str)
            else "/FT/Btn/V/{0}/AS/{0}/AP<</N<</Yes 1 0 R>>>>>>".format("Yes" if value else "Off")
        )
        for name, value in fields.items()
    ]
    listed = " ".join(f"{number} 0 R" for number in range(4, 4 + len(widgets)))
    objects = [
        f"<</Type/Catalog/Pages 2 0 R/AcroForm<</Fields[{listed}]>>>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 200 200]/Annots[{listed}]>>",
        *widgets,
    ]
    body = "".join(f"{number} 0 obj\n{each}\nendobj\n" for number, each in enumerate(objects, 1))
    return f"%PDF-1.7\n{body}trailer\n<</Root 1 0 R>>\n%%EOF".encode()


def picture(size=(8, 8), kind="PNG", mode="RGB", colour="red", **options):
    Image.new(mode, size, colour).save(out := io.BytesIO(), kind, **options)
    return out.getvalue()
