"""PowerPoint slides as Markdown, with their notes and their charts' figures."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from graphs.content.documents import skipped
from graphs.content.documents.office import office_file, scripted


def read_slides(content: bytes) -> str:
    from pptx import Presentation

    parts = []
    for number, slide in enumerate(Presentation(office_file(content)).slides, 1):
        title = slide.shapes.title
        heading = f"# Slide {number}{' (hidden)' * (slide.element.get('show') == '0')}"
        named = " ".join(_text(title.text_frame).split()) if title is not None else ""
        parts.append(f"{heading}: {named}" if named else heading)
        parts += _shapes(shape for shape in slide.shapes if shape != title)
        if slide.element.xpath(".//*[local-name() = 'oMath']"):
            parts.append(skipped("Text with an equation"))
        notes = slide.notes_slide.notes_text_frame if slide.has_notes_slide else None
        if notes is not None and notes.text.strip():
            parts.append(f"Speaker's notes: {_text(notes)}")
    return "\n\n".join(filter(None, parts))


def _shapes(shapes: Iterable[Any]) -> Iterator[str]:
    for shape in sorted(shapes, key=lambda shape: (shape.top or 0, shape.left or 0)):
        tag = shape.element.tag.rpartition("}")[2]
        about = next(iter(shape.element.xpath("./*/p:cNvPr/@descr")), None)
        if tag == "grpSp":
            yield from _shapes(shape.shapes)
        elif shape.has_text_frame:
            yield _text(shape.text_frame)
        elif getattr(shape, "has_table", False):
            yield _table([[_text(cell.text_frame) for cell in row.cells] for row in shape.table.rows])
        elif getattr(shape, "has_chart", False):
            yield _chart(shape.chart)
        elif tag in ("pic", "graphicFrame"):
            yield skipped("Picture" if tag == "pic" else "Diagram or embedded object", about)


def _text(frame: Any) -> str:
    def piece(element: Any) -> str:
        text = "\n" if element.tag.endswith("}br") else element.findtext("{*}t", "")
        baseline = next((each.get("baseline", "0") for each in element.iterfind("{*}rPr")), "0")
        return text if baseline.strip("0%") == "" else scripted(text, raised=not baseline.startswith("-"))

    lines = ("  " * each.level + "".join(map(piece, each._element)) for each in frame.paragraphs)
    return "\n".join(lines).strip()


def _chart(chart: Any) -> str:
    title = _text(chart.chart_title.text_frame) if chart.has_title else ""
    tables = []
    try:
        for plot in chart.plots:
            series = list(plot.series)
            rows = zip(plot.categories, *(each.values for each in series), strict=False)
            if figures := [["" if value is None else str(value) for value in row] for row in rows]:
                tables.append(_table([["", *(each.name for each in series)], *figures]))
    except (ValueError, NotImplementedError):  # a kind of chart that the library does not know
        tables = []
    return "\n\n".join([f"Chart: {title}".strip(": "), *tables]) if tables else skipped("Chart", title)


def _table(rows: Sequence[Sequence[str]]) -> str:
    lines = [[" ".join(cell.split()).replace("|", "\\|") for cell in row] for row in rows]
    lines.insert(1, ["---"] * len(lines[0]))
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
