import io
import math

import pytest
from PIL import Image

from graphs.content.documents import Unreadable
from graphs.tools.charts import Chart, draw

BLUE, ORANGE = (31, 119, 180), (255, 127, 14)


def height_of(image, colour, share):
    """How far up the picture the colour is, that far across it."""
    x = int(image.width * share)
    return image.height - next(y for y in range(image.height) if image.getpixel((x, y)) == colour)


def test_each_series_is_a_line_that_follows_its_values():
    chart = Chart("line", "$Sales^", list("abcd"), {"up": [1, 2, 3, math.nan], "_down": [9, 7, 5, 3]})
    image = Image.open(io.BytesIO(draw(chart))).convert("RGB")
    assert height_of(image, BLUE, 0.2) < height_of(image, BLUE, 0.5) < height_of(image, ORANGE, 0.5)
    assert height_of(image, ORANGE, 0.5) < height_of(image, ORANGE, 0.2)


@pytest.mark.parametrize(
    "labels",
    [["2025-12", "2026-2", "2026-10"], ["2026-01-05", "2026-01-17", "2026-02-01"], ["2024", "2025", "2026"]],
)
def test_a_line_over_dates_runs_forward_in_time(labels):
    shuffled = Chart("line", "Sales", [labels[2], labels[0], labels[1]], {"": [9, 1, 4]})
    assert draw(shuffled) == draw(Chart("line", "Sales", labels, {"": [1, 4, 9]}))


def test_labels_that_no_font_can_draw_are_refused():
    with pytest.raises(Unreadable, match="No font here can draw"):
        draw(Chart("bar", "Sales", ["उत्तर"], {"": [1]}))
