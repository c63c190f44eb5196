"""Charts as PNG."""

import io
import json
import math
import re
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from graphs.content.documents import Unreadable
from graphs.text import one_line

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MAX_BARS = 60
MAX_POINTS = 5_000
MAX_SERIES = 10
MAX_VALUES = 200_000  # of a scatter chart or a histogram

_PERIOD = re.compile(r"(19|20)[0-9]{2}([-/ ]?[QW][0-9]{1,2}|[-/][0-9]{1,2}\b.*)?")  # the year comes first
_CJK_FONTS = (
    "Noto Sans CJK SC",
    "Noto Sans CJK JP",
    "Noto Sans SC",
    "Source Han Sans SC",
    "PingFang SC",
    "Hiragino Sans GB",
    "WenQuanYi Micro Hei",
    "WenQuanYi Zen Hei",
    "Arial Unicode MS",
)


@dataclass(frozen=True)
class Chart:
    """What to draw, as plain data that can be sent to a child process."""

    kind: str  # "bar", "stacked", "line", "scatter" or "histogram"
    title: str
    labels: list[str]
    # A value for each label, and NaN where there is none. Without labels: the numbers, or each x and its y.
    series: dict[str, list[float]]


def chart_of(kind: str, title: str, data: str) -> Chart:
    """From the JSON that a model's code gives. Raises ValueError."""
    is_labelled = kind in ("bar", "stacked", "line")
    most, what = (
        (MAX_POINTS if kind == "line" else MAX_BARS, "labels") if is_labelled else (MAX_VALUES, "values")
    )
    too_much = ValueError(f"a {kind} chart takes 1 to {most:,} {what} in up to {MAX_SERIES} series")
    if len(data) > MAX_VALUES * 50 or len(given := json.loads(data)) > MAX_SERIES:
        raise too_much
    if not is_labelled:
        if not 0 < sum(map(len, given.values())) <= most:
            raise too_much
        finite = {
            name: [point for point in points if all(map(math.isfinite, point))]
            for name, points in given.items()
        }
        return Chart(
            kind, title, [], {name: [v for point in points for v in point] for name, points in finite.items()}
        )
    labels = list({label: None for points in given.values() for label in points})
    if not 0 < len(labels) <= most:
        raise too_much
    return Chart(
        kind, title, labels, {name: [_finite(p.get(label)) for label in labels] for name, p in given.items()}
    )


def _finite(value: float | None) -> float:
    return value if value is not None and math.isfinite(value) else math.nan


def draw(chart: Chart) -> bytes:
    """Meant for a child process: matplotlib is optional, slow to load, and not thread-safe."""
    import matplotlib
    from matplotlib.figure import Figure

    matplotlib.rc("font", family=_fonts_for(chart))
    matplotlib.rc("text", parse_math=False, usetex=False)
    matplotlib.rc("axes", axisbelow=True)
    matplotlib.rc("axes.spines", top=False, right=False)
    bars = len(chart.labels) * {"bar": len(chart.series), "stacked": 1}.get(chart.kind, 0)
    figure = Figure(figsize=(8, min(max(4.5, 1 + bars * 0.22), 16)), dpi=150, layout="constrained")
    axes = figure.subplots()
    axes.set_title(one_line(chart.title, 70), loc="left", fontsize=13, pad=12)
    if bars:
        _bars(axes, chart)
    elif chart.kind == "line":
        _lines(axes, _chronological(chart))
    else:
        _spread(axes, chart)
    if len(chart.series) > 1:
        names = [one_line(name, 30) for name in chart.series]
        drawn: list[Any] = [*axes.containers, *axes.lines]
        figure.legend(drawn, names, loc="outside right upper", frameon=False)
    out = io.BytesIO()
    figure.savefig(out, format="png")
    return out.getvalue()


def _fonts_for(chart: Chart) -> list[str]:
    """Refuses letters that no font has, which matplotlib would draw as empty boxes."""
    from matplotlib.font_manager import findfont, get_font, get_font_names

    installed = set(get_font_names())
    fonts = ["DejaVu Sans", *(font for font in _CJK_FONTS if font in installed)]
    known = {code for font in fonts for code in get_font(findfont(font)).get_charmap()}
    for text in (*chart.labels, *chart.series, chart.title):
        if any(letter.isalpha() and ord(letter) not in known for letter in text):
            raise Unreadable(
                f'No font here can draw "{one_line(text, 30)}". Use an English title and labels. '
                "For Chinese, Japanese or Korean, the host can install fonts-noto-cjk."
            )
    return fonts


def _chronological(chart: Chart) -> Chart:
    """Sorts labels that are dates or periods. In row order, the line would jump back and forth in time."""
    if not all(map(_PERIOD.fullmatch, chart.labels)):
        return chart
    moments = [[int(part) for part in re.findall("[0-9]+", label)] for label in chart.labels]
    order = sorted(range(len(moments)), key=moments.__getitem__)
    series = {name: [values[place] for place in order] for name, values in chart.series.items()}
    return replace(chart, labels=[chart.labels[place] for place in order], series=series)


def _bars(axes: "Axes", chart: Chart) -> None:
    """Sideways, so that long labels stay level."""
    places, width = range(len(chart.labels)), 0.8 / len(chart.series)
    ends = {
        True: [0.0] * len(places),
        False: [0.0] * len(places),
    }  # of the stacks, by whether they are negative
    for index, values in enumerate(chart.series.values()):
        if chart.kind == "stacked":
            axes.barh(places, values, 0.7, [ends[value < 0][place] for place, value in enumerate(values)])
            for place, value in enumerate(values):
                ends[value < 0][place] += 0 if math.isnan(value) else value
            continue
        bars = axes.barh([place - 0.4 + width * (index + 0.5) for place in places], values, width)
        if len(places) * len(chart.series) <= MAX_BARS:
            axes.bar_label(bars, [_number(value) for value in values], padding=3, fontsize=9)
    axes.set_yticks(places, [one_line(label, 32) for label in chart.labels])
    axes.invert_yaxis()
    axes.margins(x=0.26, y=0.02)
    axes.locator_params(axis="x", nbins=5)
    axes.xaxis.set_major_formatter(_tick)
    axes.grid(axis="x", alpha=0.3)


def _lines(axes: "Axes", chart: Chart) -> None:
    for values in chart.series.values():
        axes.plot(values, marker="o", markersize=4 if len(values) <= 40 else 1)
    places = range(0, len(chart.labels), math.ceil(len(chart.labels) / 12))
    axes.set_xticks(places, [one_line(chart.labels[place], 20) for place in places], rotation=30, ha="right")
    axes.yaxis.set_major_formatter(_tick)
    axes.grid(axis="y", alpha=0.3)


def _spread(axes: "Axes", chart: Chart) -> None:
    if chart.kind == "scatter":
        for values in chart.series.values():
            axes.plot(values[::2], values[1::2], "o", markersize=5 if len(values) < 600 else 1.5, alpha=0.7)
    else:
        count = sum(map(len, chart.series.values()))
        axes.hist(list(chart.series.values()), min(math.ceil(math.sqrt(count)) + 1, 50), edgecolor="white")
    axes.xaxis.set_major_formatter(_tick)
    axes.yaxis.set_major_formatter(_tick)
    axes.grid(alpha=0.3)


def _number(value: float) -> str:
    if math.isnan(value):
        return ""
    return f"{value:.3g}" if abs(value) < 1 else f"{value:,.2f}".removesuffix(".00")


def _tick(value: float, _position: float) -> str:
    return f"{round(value, 12) + 0:,.14g}"
