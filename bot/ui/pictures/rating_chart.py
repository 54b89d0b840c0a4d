"""Draws a chart of a person's rating, match by match."""

import math

from bot.ui.pictures.canvas import Canvas
from bot.ui.pictures.glyphs import Face, drawable_name
from bot.ui.pictures.lettering import Style
from bot.ui.pictures.shapes import Point
from bot.ui.pictures.subjects import RatingChart

_WHITE, _GRID, _GREY = "#ffffff", "#d3dbd7", "#63706a"
_GREEN, _PALE_GREEN, _RED = "#1b7a50", "#e0f2e6", "#c5322f"
_NAME = Style(Face.PRINT, 54, "#1b2420")
_LABEL = Style(Face.PRINT, 32, _GREY)

_WIDTH, _HEIGHT, _MARGIN = 1000, 700, 40
_LEFT, _RIGHT, _TOP, _BOTTOM = 150, 945, 190, 605
_MOST_DOTS = 40
_NARROWEST_RANGE = 10  # so that a change of one point does not look like a cliff


def rating_chart(chart: RatingChart) -> Canvas:
    canvas = Canvas(_WIDTH, _HEIGHT, _WHITE)
    _draw_heading(canvas, chart)
    ticks = _ticks(min(chart.points), max(chart.points))

    def height_of(rating: float) -> float:
        return _BOTTOM - (rating - ticks[0]) / (ticks[-1] - ticks[0]) * (_BOTTOM - _TOP)

    step = (_RIGHT - _LEFT) / (len(chart.points) - 1)
    curve = [(_LEFT + n * step, height_of(rating)) for n, rating in enumerate(chart.points)]
    canvas.fill([*curve, (_RIGHT, _BOTTOM), (_LEFT, _BOTTOM)], _PALE_GREEN)
    for tick in ticks:
        y = height_of(tick)
        canvas.line([(_LEFT, y), (_RIGHT, y)], _GRID, 1.5)
        canvas.text(_number(tick), (_LEFT - 20, y), _LABEL, _LEFT - 20 - _MARGIN, align="right")
    _draw_curve(canvas, curve)
    room = (_RIGHT - _LEFT) / 2 - 20
    canvas.text(chart.first_date, (_LEFT, _BOTTOM + 46), _LABEL, room, align="left")
    canvas.text(chart.last_date, (_RIGHT, _BOTTOM + 46), _LABEL, room, align="right")
    return canvas


def _draw_heading(canvas: Canvas, chart: RatingChart) -> None:
    name = drawable_name(chart.name, chart.nameless)
    canvas.text(name, (_MARGIN, 66), _NAME, 680, align="left")
    canvas.text(chart.title, (_MARGIN, 124), _LABEL, 680, align="left")
    first, last = round(chart.points[0]), round(chart.points[-1])
    right = _WIDTH - _MARGIN
    canvas.text(_number(last), (right, 66), _NAME.sized(68), 210, align="right")
    if change := last - first:
        style = Style(Face.PRINT, 36, _GREEN if change > 0 else _RED)
        canvas.text(_number(change, "+"), (right, 124), style, 210, align="right")


def _draw_curve(canvas: Canvas, curve: list[Point]) -> None:
    canvas.line(curve, _GREEN, 6 if len(curve) <= 100 else 3)
    if len(curve) <= _MOST_DOTS:
        for x, y in curve:
            canvas.dot(x, y, 7, _GREEN)
    canvas.dot(*curve[-1], 15, _WHITE)
    canvas.dot(*curve[-1], 11, _GREEN)


def _ticks(low: float, high: float) -> range:
    """Return a few round numbers that enclose the range.

    >>> list(_ticks(1483, 1562))
    [1480, 1500, 1520, 1540, 1560, 1580]
    """
    padding = max(0, _NARROWEST_RANGE - (high - low)) / 2
    low, high = low - padding, high + padding
    rough = (high - low) / 5
    magnitude = 10 ** math.floor(math.log10(rough))
    step = next(magnitude * each for each in (1, 2, 5, 10) if magnitude * each >= rough)
    return range(math.floor(low / step) * step, math.ceil(high / step) * step + 1, step)


def _number(value: int, sign: str = "") -> str:
    return f"{value:{sign}}".replace("-", "−")
