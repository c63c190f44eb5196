"""Markdown as a PDF document. For a child process."""

import io
import re
from html import escape
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from graphs.content.deliverables.blocks import Paragraph, Run, Table, blocks_of
from graphs.content.documents import Unreadable

_FACES = {"normal": "", "bold": "-Bold", "italic": "-Oblique", "boldItalic": "-BoldOblique"}
_SIZES = {1: 18, 2: 14, 3: 11.5}  # of headings
_INDENT = 16  # points
_WIDE = re.compile("[\u2e80-\u9fff\uac00-\ud7af\uff00-\uffef]+")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]")


def as_pdf(markdown: str) -> bytes:
    from reportlab.lib.pagesizes import A4
    from reportlab.platypus import SimpleDocTemplate, Spacer

    page = SimpleDocTemplate(out := io.BytesIO(), pagesize=A4, author="Sayso", title="", invariant=True)
    setter = _Setter(markdown, page.width - 12)
    parts = [
        setter.paragraph(b) if isinstance(b, Paragraph) else setter.table(b) for b in blocks_of(markdown)
    ]
    page.build(parts or [Spacer(1, 1)])
    return out.getvalue()


class _Setter:
    """Sets text in matplotlib's copy of DejaVu. PDF readers bring the fonts for East Asian scripts."""

    def __init__(self, text: str, width: float) -> None:
        from reportlab.pdfbase import pdfmetrics
        from reportlab.pdfbase.cidfonts import UnicodeCIDFont
        from reportlab.pdfbase.ttfonts import TTFont

        if not (matplotlib := find_spec("matplotlib")) or not matplotlib.origin:
            raise ModuleNotFoundError
        for family in ("DejaVuSans", "DejaVuSansMono"):
            for face in _FACES.values():
                file = Path(matplotlib.origin).parent / f"mpl-data/fonts/ttf/{family}{face}.ttf"
                pdfmetrics.registerFont(TTFont(family + face, file))
            pdfmetrics.registerFontFamily(family, **{name: family + face for name, face in _FACES.items()})
        scripts = {"HeiseiKakuGo-W5": "[ぁ-ヿ]", "HYGothic-Medium": "[가-힣]"}
        self._wide = next(
            (font for font, letters in scripts.items() if re.search(letters, text)), "STSong-Light"
        )
        pdfmetrics.registerFont(UnicodeCIDFont(self._wide))
        self._width, self._known = width, pdfmetrics.getFont("DejaVuSans").face.charToGlyph
        missing = {
            letter for letter in _WIDE.sub("", text) if letter.isalpha() and ord(letter) not in self._known
        }
        if missing or _RIGHT_TO_LEFT.search(text):
            raise Unreadable("Some of its letters cannot be set in a PDF. Make it a Word file.")

    def paragraph(self, block: Paragraph, size: float = 10) -> Any:
        from reportlab import platypus
        from reportlab.lib.styles import ParagraphStyle

        is_heading = block.kind == "heading"
        size = _SIZES.get(block.level, 10.5) if is_heading else 8.5 if block.kind == "code" else size
        indent = 0 if is_heading else _INDENT * (block.level + (block.kind == "quote"))
        style = ParagraphStyle(
            "text",
            fontName="DejaVuSans-Bold" if is_heading else "DejaVuSans",
            bulletFontName="DejaVuSans",
            fontSize=size,
            bulletFontSize=size,
            leading=size * 1.4,
            spaceBefore=size * is_heading,
            spaceAfter=3 if block.bullet else 6,
            keepWithNext=is_heading,
            leftIndent=indent + 4 * bool(block.bullet),
            bulletIndent=indent - _INDENT,
            wordWrap="CJK" if any(_WIDE.search(run.text) for run in block.runs) else None,
        )
        return platypus.Paragraph("".join(map(self._markup, block.runs)), style, block.bullet or None)

    def table(self, rows: Table) -> Any:
        from reportlab.platypus import Table

        lengths = [
            max(len("".join(run.text for run in cell)) for cell in column)
            for column in zip(*rows, strict=True)
        ]
        shares = [min(length, 40) + 6 for length in lengths]
        cells = [[self.paragraph(Paragraph("text", runs), 8.5) for runs in row] for row in rows]
        lines = [("GRID", (0, 0), (-1, -1), 0.4, "#bbbbbb"), ("BACKGROUND", (0, 0), (-1, 0), "#f0f0f0")]
        widths = [self._width * share / sum(shares) for share in shares]
        style = [*lines, ("VALIGN", (0, 0), (-1, -1), "TOP")]
        return Table(cells, widths, style=style, repeatRows=1, splitInRow=1, spaceAfter=10)

    def _markup(self, run: Run) -> str:
        text = "".join(
            c for c in run.text if ord(c) in self._known or c == "\n" or _WIDE.match(c)
        )  # no emoji
        text = _WIDE.sub(rf'<font name="{self._wide}">\g<0></font>', escape(text, quote=False))
        text = re.sub(r"(?m)^ +", lambda spaces: "&nbsp;" * len(spaces[0]), text) if run.code else text
        tags = {
            "b": run.bold,
            "i": run.italic,
            'font name="DejaVuSansMono"': run.code,
            f'a color="#1264a3" href="{escape(run.link)}"': run.link,
        }
        for tag in (tag for tag, applies in tags.items() if applies):
            text = f"<{tag}>{text}</{tag.split()[0]}>"
        return text.replace("\n", "<br/>")
