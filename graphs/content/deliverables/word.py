"""Markdown as a Word document. For a child process."""

import io
import re
import zipfile
from datetime import datetime
from typing import Any

from graphs.content.deliverables.blocks import Paragraph, Run, blocks_of

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_INDENT = 18  # points


def as_word(markdown: str) -> bytes:
    from docx import Document
    from docx.shared import Pt

    document = Document()
    document.styles["Normal"].font.name = "Calibri"
    about = document.core_properties
    about.author, about.comments, about.modified = "Sayso", "", datetime.fromisoformat("2000-01-01")
    for block in blocks_of(_NOT_XML.sub("", markdown)):
        if not isinstance(block, Paragraph):
            table = document.add_table(0, len(block[0]), "Table Grid")
            for cells in block:
                for cell, runs in zip(table.add_row().cells, cells, strict=True):
                    _write(cell.paragraphs[0], runs)
            document.add_paragraph()
        elif block.kind == "heading":
            _write(document.add_heading(level=block.level), block.runs)
        else:
            is_bulleted = block.bullet == "•"
            paragraph = document.add_paragraph(
                style="List Bullet" if is_bulleted else "Quote" if block.kind == "quote" else None
            )
            paragraph.paragraph_format.left_indent = Pt(_INDENT * block.level)
            if block.bullet and not is_bulleted:  # Word's own numbers would count on through every list
                paragraph.paragraph_format.first_line_indent = Pt(-_INDENT)
                paragraph.add_run(f"{block.bullet}\t")
            _write(paragraph, block.runs)
    document.save(saved := io.BytesIO())
    # The archive records when each part was written.
    with zipfile.ZipFile(saved) as dated, zipfile.ZipFile(out := io.BytesIO(), "w") as undated:
        for name in dated.namelist():
            undated.writestr(zipfile.ZipInfo(name), dated.read(name), zipfile.ZIP_DEFLATED)
    return out.getvalue()


def _write(paragraph: Any, runs: list[Run]) -> None:
    from docx.opc.constants import RELATIONSHIP_TYPE
    from docx.oxml import OxmlElement
    from docx.oxml.ns import qn

    for run in runs:
        written = paragraph.add_run(run.text)
        written.bold, written.italic, written.underline = run.bold or None, run.italic or None, bool(run.link)
        written.font.name = "Consolas" if run.code else None
        if run.link:
            target = paragraph.part.relate_to(run.link, RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
            paragraph._p.append(link := OxmlElement("w:hyperlink", {qn("r:id"): target}))
            link.append(written._r)
