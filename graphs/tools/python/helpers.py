"""The functions that a model's code can call without an import."""

# Runs in the sandbox before the code. Values leave as JSON text: converting big ones would block the loop.
PRELUDE = """
import collections, datetime, json, math, re, statistics
import json as _json
from collections import Counter, defaultdict
from decimal import Decimal
from decimal import Decimal as _Decimal

def load_table(name=""):
    lines = _read_table(str(name)).split("\\n")
    columns = _json.loads(lines[0])
    return [dict(zip(columns, _json.loads(line, parse_float=_Decimal))) for line in lines[1:]]

def total_by(rows, group_column, number_column):
    rows = load_table(rows) if isinstance(rows, str) else rows
    totals = {}
    for row in rows:
        group, number = row[group_column], row[number_column]
        totals[group] = totals.get(group, 0) + (0 if number is None else number)
    return totals

def _points(data):
    try:
        return {str(k): None if v is None else float(v) for k, v in dict(data).items()}
    except (TypeError, ValueError):
        raise ValueError("a chart takes a dict of label to number, such as {'North': 12}") from None

def _chart(kind, data, title):
    nested = isinstance(data, dict) and all(isinstance(v, dict) for v in data.values())
    series = {str(k): _points(v) for k, v in data.items()} if nested else {"": _points(data)}
    _add_chart(kind, str(title), _json.dumps(series))

def bar_chart(data, title=""):
    _chart("bar", data, title)

def line_chart(data, title=""):
    _chart("line", data, title)

def stacked_bar_chart(data, title=""):
    _chart("stacked", data, title)

def _plot(kind, data, title, point):
    try:
        groups = data if isinstance(data, dict) else {"": data}
        series = {str(k): [point(each) for each in v if each is not None] for k, v in groups.items()}
    except (TypeError, ValueError, IndexError, KeyError):
        raise ValueError("a histogram takes a list of numbers, and a scatter chart of (x, y)") from None
    _add_chart(kind, str(title), _json.dumps(series))

def scatter_chart(points, title=""):
    _plot("scatter", points, title, lambda each: [float(each[0]), float(each[1])])

def histogram(numbers, title=""):
    _plot("histogram", numbers, title, lambda each: [float(each)])

def _cell(value):
    return {"decimal": str(value)} if isinstance(value, _Decimal) else str(value)

def _share_table(rows, name, suffix):
    rows = [("name", "value"), *rows.items()] if isinstance(rows, dict) else list(rows)
    if rows and isinstance(rows[0], dict):
        columns = list({column: None for row in rows for column in row})
        rows = [columns] + [[row.get(column) for column in columns] for row in rows]
    rows = [row if isinstance(row, (list, tuple)) else [row] for row in rows]
    _add_table(str(name), suffix, "\\n".join([_json.dumps(row, default=_cell) for row in rows]))

def share_csv(rows, name="result.csv"):
    _share_table(rows, name, ".xlsx" if str(name).endswith(".xlsx") else ".csv")

def share_xlsx(rows, name="result.xlsx"):
    _share_table(rows, name, ".xlsx")
"""
