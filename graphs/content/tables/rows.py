"""A table's typed rows, as they are stored: JSON lines, with the column names first."""

import io
import json
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, time
from decimal import Decimal
from itertools import count

from graphs.content.tables.cells import SEPARATOR, Cells
from graphs.text import storable

Rows = Iterable[Sequence[object]]

quoted = json.JSONEncoder(ensure_ascii=False).encode

_EXACT_DIGITS = 15  # DuckDB reads a JSON number with a fraction as a double
_MAX_SCALE = 6  # a product of decimals with more places would soon overflow
_ZEROS = str.maketrans("123456789", "0" * 9)
_MOMENT = r'null|"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d:\d\d(?:\.\d+)?)?"'


def transposed(columns: Mapping[str, Cells]) -> bytes:
    """From columns of JSON values."""
    out = io.BytesIO()
    out.write(f"[{','.join(map(quoted, columns))}]".encode())
    for blocks in zip(*(cells.blocks for cells in columns.values()), strict=True):
        rows = map(",".join, zip(*(block.split(SEPARATOR) for block in blocks), strict=True))
        out.write(b"\n[%b]" % "]\n[".join(rows).encode())
    return out.getvalue()


def json_lines(columns: Sequence[str], rows: Rows) -> bytes:
    return "\n".join(f"[{','.join(map(_json, row))}]" for row in [distinct(columns), *rows]).encode()


def parsed(lines: Iterable[bytes]) -> list[list[object]]:
    return [json.loads(line, parse_float=Decimal) for line in lines]


def distinct(columns: Sequence[str]) -> list[str]:
    """Names that differ in more than case, as SQL needs them."""
    given = [" ".join(column.split()) or f"column {place}" for place, column in enumerate(columns, 1)]
    taken = {column.casefold() for column in given}
    counts, names = dict.fromkeys(taken, 0), []
    for column in given:
        name, key = column, column.casefold()
        counts[key] += 1
        if counts[key] > 1:
            while (name := f"{column} ({counts[key]})").casefold() in taken:
                counts[key] += 1
            taken.add(name.casefold())
        names.append(name)
    return names


def sql_type(values: Cells, kind: str) -> str:
    """For a column of JSON values, all of this kind. A decimal type keeps sums exact."""
    if kind in ("text", "boolean"):
        return "VARCHAR" if kind == "text" else "BOOLEAN"
    if kind == "date":
        return "TIMESTAMP" if values.any_has(":") else "DATE"
    shapes = "\n".join(values.blocks).translate(_ZEROS)
    scale = next(places for places in count() if "." + "0" * (places + 1) not in shapes)
    if not scale:
        return "BIGINT" if "0" * 19 not in shapes else "HUGEINT" if "0" * 39 not in shapes else "DOUBLE"
    is_exact = scale <= _MAX_SCALE and "0" * (_EXACT_DIGITS - scale + 1) not in shapes
    return f"DECIMAL({_EXACT_DIGITS},{scale})" if is_exact else "DOUBLE"


def sql_types(content: bytes) -> list[str]:
    """For a table that has no reading: a query's result, or one from before format 0003."""
    names, *rows = parsed(content.split(b"\n"))
    types = []
    for column in zip(*rows, strict=True) if rows else [()] * len(names):
        kinds = {type(value) for value in column if value is not None}
        values = Cells([SEPARATOR.join(as_text(v) if isinstance(v, Decimal) else _json(v) for v in column)])
        if kinds and kinds <= {int, Decimal}:
            types.append(sql_type(values, "number"))
        elif kinds == {str} and values.all_match(_MOMENT):
            types.append(sql_type(values, "date"))
        else:
            types.append("BOOLEAN" if kinds == {bool} else "VARCHAR")
    return types


def as_text(value: object) -> str:
    match value:
        case None:
            return ""
        case date() | time():
            return value.isoformat()
        case Decimal() if abs(value.adjusted()) < 100:
            return f"{value:f}"
        case bytes() | memoryview():
            return f"\\x{value.hex()}"
        case dict() | list():
            return storable(json.dumps(value, ensure_ascii=False, default=as_text))
    return storable(str(value))


def _json(value: object) -> str:
    if isinstance(value, float):
        value = Decimal(repr(value))
    if isinstance(value, Decimal) and value.is_finite():
        text = str(value)
        return f"{text}E0" if text.lstrip("-").isdigit() else text  # so that it is not read as an int
    if value is None or isinstance(value, int):
        return quoted(value)
    return quoted(as_text(value))
