"""Excel and OpenDocument workbooks as grids, with what their cell formats add to the values."""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, time
from decimal import Decimal
from functools import cache
from typing import Any
from xml.etree.ElementTree import Element

from graphs.catalogue import Phrase
from graphs.content.documents import Unreadable
from graphs.content.documents.office import office_file
from graphs.content.tables.grid import MAX_CELLS, TYPED, Grid, column_index
from graphs.text import one_line, storable

MAX_SHEETS = 30

Merged = Iterable[tuple[int, int, int]]  # cells merged down one column: top row, bottom row, column

# openpyxl knows of these only where it holds the whole workbook in memory.
_MERGED = re.compile(rb'mergeCell ref="([A-Z]+)([0-9]+):\1([0-9]+)"')
_HIDDEN = re.compile(rb'<(?:\w+:)?(row|col) (?=[^>]*\bhidden="(?:1|true)")([^>]*)')
_FORMULA = re.compile(
    rb'<(?:\w+:)?c r="([A-Z]+)([0-9]+)"([^>]*)><(?:\w+:)?f\b[^>]*?(?:/>|>([^<]*)</[\w:]+>)(<(?:\w+:)?v>[^<])?'
)
_COLUMN_SUM = re.compile(r"(?:SUM\(|SUBTOTAL\(\d+[,;])([A-Z]+)\d+:\1\d+\)")
_FORMAT_PART = re.compile(r'\[\$([^\]-]*)[^\]]*\]|"([^"]*)"|\\(.)|\[[^\]]*\]|[_*].|([$€£¥₹₩₽])')
_CODE_FORMAT = re.compile(r"0[-0 ]*0")


def xlsx_grids(content: bytes) -> list[Grid]:
    import openpyxl

    book = openpyxl.load_workbook(office_file(content), read_only=True, data_only=True)
    grids = []
    for sheet in _within_limit([sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]):
        sheet.reset_dimensions()  # some programs state a wrong size
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            grid, merged = _from_xml(sheet.title, archive.read(sheet._worksheet_path))
        rows = ([_cell(cell.value, cell.number_format) for cell in row] for row in sheet.iter_rows())
        grids.append(grid.fill(_unmerged(rows, merged)))
    return _noting_hidden(grids, book.sheetnames, [chart.title for chart in book.chartsheets])


def _from_xml(name: str, xml: bytes) -> tuple[Grid, Merged]:
    grid = Grid(name, has_drawings=b"drawing r:id" in xml)
    for kind, attributes in _HIDDEN.findall(xml):
        given = {key: int(value) for key, value in re.findall(rb'\b(r|min|max)="([0-9]+)"', attributes)}
        if kind == b"col":
            grid.hidden_columns.update(range(given[b"min"] - 1, min(given[b"max"], 16384)))
        elif b"r" in given:
            grid.hidden_rows.add(given[b"r"] - 1)
    for column, row, attributes, formula, result in (found.groups(b"") for found in _FORMULA.finditer(xml)):
        if not result and b't="str"' not in attributes:  # a formula may give an empty text
            grid.unsaved.append((int(row) - 1, column_index(column.decode())))
        if _COLUMN_SUM.fullmatch(formula.decode()):
            grid.summing_rows.add(int(row) - 1)
    areas = _MERGED.findall(xml)
    return grid, [(int(top) - 1, int(end) - 1, column_index(column.decode())) for column, top, end in areas]


def xls_grids(content: bytes) -> list[Grid]:
    import xlrd

    try:
        book = xlrd.open_workbook(file_contents=content, formatting_info=True, ragged_rows=True)
    except xlrd.XLRDError as error:
        if "encrypted" in str(error):
            raise Unreadable(Phrase("document.password")) from None
        raise

    def text_of(cell: Any) -> str:
        value = cell.value
        if cell.ctype == xlrd.XL_CELL_DATE:
            moment = xlrd.xldate_as_datetime(value, book.datemode)
            value = moment.time() if value < 1 else moment
        elif cell.ctype in (xlrd.XL_CELL_BOOLEAN, xlrd.XL_CELL_ERROR):
            value = bool(value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else xlrd.error_text_from_code[value]
        style = book.format_map.get(book.xf_list[cell.xf_index].format_key)
        return _cell(value, style.format_str if style else None)

    grids = []
    for sheet in _within_limit([sheet for sheet in book.sheets() if not sheet.visibility]):
        grid = Grid(sheet.name)
        grid.hidden_rows = {index for index, row in sheet.rowinfo_map.items() if row.hidden}
        grid.hidden_columns = {index for index, column in sheet.colinfo_map.items() if column.hidden}
        merged = [(top, end - 1, left) for top, end, left, right in sheet.merged_cells if right - left == 1]
        grids.append(grid.fill(_unmerged((list(map(text_of, row)) for row in sheet.get_rows()), merged)))
    return _noting_hidden(grids, book.sheet_names())


def ods_grids(content: bytes) -> list[Grid]:
    """Read from the XML, because the libraries for this format drop currencies and hidden rows."""
    from defusedxml.ElementTree import fromstring

    with zipfile.ZipFile(office_file(content)) as archive:
        if b"encryption-data" in archive.read("META-INF/manifest.xml"):
            raise Unreadable(Phrase("document.password"))
        root: Element = fromstring(archive.read("content.xml"))
    unseen = {
        _attributes(style)["name"]
        for style in root.iterfind(".//{*}style")
        if any(_attributes(part).get("display") == "false" for part in style)
    }
    sheets = [(_attributes(sheet), sheet) for sheet in root.iterfind(".//{*}spreadsheet/{*}table")]
    grids = []
    for given, sheet in _within_limit([each for each in sheets if each[0].get("style-name") not in unseen]):
        grid = Grid(given["name"], has_drawings=sheet.find(".//{*}frame") is not None)
        merged: list[tuple[int, int, int]] = []
        grids.append(grid.fill(_unmerged(list(_ods_rows(sheet, grid, merged)), merged)))
    return _noting_hidden(grids, [given["name"] for given, _ in sheets])


def _ods_rows(sheet: Element, grid: Grid, merged: list[tuple[int, int, int]]) -> Iterator[list[str]]:
    """Empty rows and cells are repeated to the sheet's edge, so they count only before something."""
    index = written = 0
    for row in sheet.iterfind(".//{*}table-row"):
        cells, column, about = list[str](), 0, _attributes(row)
        for cell in row:
            given = _attributes(cell)
            repeats = int(given.get("number-columns-repeated", 1))
            if text := _ods_cell(cell, given):
                cells += [""] * min(column - len(cells), 16384) + [text] * min(repeats, 16384)
            elif "formula" in given and "value-type" not in given:
                grid.unsaved.append((index, column))
            if _COLUMN_SUM.fullmatch(re.sub(r"^\w+:=|[][.]", "", given.get("formula", ""))):
                grid.summing_rows.add(index)
            if given.get("number-columns-spanned", "1") == "1" and "number-rows-spanned" in given:
                merged.append((index, index + int(given["number-rows-spanned"]) - 1, column))
            column += repeats
        end = index + int(about.get("number-rows-repeated", 1))
        if cells:
            if end > MAX_CELLS:
                raise Unreadable(Phrase("document.too_many_cells", {"limit": MAX_CELLS}))
            grid.hidden_rows.update(
                range(index, end) if about.get("visibility", "visible") != "visible" else ()
            )
            yield from [[]] * (index - written) + [cells] * (end - index)
            written = end
        index = end


def _ods_cell(cell: Element, given: dict[str, str]) -> str:
    for space in cell.iterfind(".//{*}s"):
        space.text = " "
    text = "\n".join("".join(paragraph.itertext()) for paragraph in cell.iterfind("{*}p"))
    match given.get("value-type"):
        case "float" if not re.fullmatch(r"0[0-9]+", text):
            return _cell(float(given["value"]), None)
        case "currency":
            return f"{_cell(float(given['value']), None)}{given.get('currency', '')}"
        case "percentage":
            return _cell(float(given["value"]), "0%")
        case "date":
            return _cell(datetime.fromisoformat(given["date-value"]), None)
        case "boolean":
            return _cell(given["boolean-value"] == "true", None)
    return text


def _attributes(element: Element) -> dict[str, str]:
    return {name.rpartition("}")[2]: value for name, value in element.attrib.items()}


def _within_limit(sheets: list[Any]) -> list[Any]:
    if len(sheets) > MAX_SHEETS:
        raise Unreadable(Phrase("document.too_many_sheets", {"limit": MAX_SHEETS}))
    return sheets


def _noting_hidden(grids: list[Grid], every: Sequence[str], charts: Sequence[str] = ()) -> list[Grid]:
    unread = [name for name in every if all(grid.name != name for grid in grids)]
    for code, names in ("table.hidden_sheets", set(unread) - set(charts)), ("table.chart_sheets", charts):
        for grid in grids if names else ():
            grid.notes.append(Phrase(code, {"names": one_line(", ".join(sorted(names)), 100)}))
    return grids


def _cell(value: object, number_format: str | None) -> str:
    match value:
        case None:
            return ""
        case bool():
            return TYPED + str(value).lower()
        case int() | float():
            number = Decimal(f"{value:.15g}" if isinstance(value, float) else value)  # what Excel keeps
            unit, code = _format(number_format or "")
            if code and number >= 0 and number == int(number):
                digits = iter(str(int(number)).zfill(code.count("0")))
                return "".join(next(digits) if place == "0" else place for place in code) + "".join(digits)
            return f"{TYPED}{number.scaleb(2):f}%" if unit == "%" else f"{TYPED}{number:f} {unit}"
        case datetime() if value.time() == time():
            return value.date().isoformat()
        case date() | time():
            return value.isoformat()
    return re.sub("[\x00\x01]", "", storable(str(value)))


@cache
def _format(number_format: str) -> tuple[str, str]:
    """The unit that a cell format shows, and its pattern if it pads a code with zeros."""
    positive = number_format.partition(";")[0]
    if _CODE_FORMAT.fullmatch(plain := re.sub(r'[\\"]', "", positive)):
        return "", plain
    if "%" in _FORMAT_PART.sub("", positive):
        return "%", ""
    unit = "".join(text for part in _FORMAT_PART.findall(positive) for text in part).strip(" \xa0()-+")
    # After a comma, the format shows thousands or millions, and its text is no unit of the value.
    return unit if re.fullmatch(r"[^\d\s%]{1,4}", unit) and not re.search(r",(?![#0])", positive) else "", ""


def _unmerged(rows: Iterable[list[str]], merged: Merged) -> Iterator[list[str]]:
    """A label merged down several rows belongs to each. A merged number counts once."""
    ends: dict[int, dict[int, int]] = {}  # by first row, then by column
    for top, bottom, column in merged:
        ends.setdefault(top, {})[column] = bottom
    labels: dict[int, tuple[str, int]] = {}
    for index, given in enumerate(rows):
        row = given[: next((len(given) - n for n, cell in enumerate(reversed(given)) if cell), 0)]
        for place, (label, end) in labels.items() if row else ():
            if index <= end:
                row += [""] * (place + 1 - len(row))
                row[place] = label
        for place, end in ends.get(index, {}).items():
            if place < len(row) and not row[place].startswith(TYPED):
                labels[place] = (row[place], end)
        yield row
