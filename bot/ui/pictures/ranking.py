"""Draws the final table of a round robin, a row for each person and a column for each round."""

from bot.ui.pictures.canvas import Canvas
from bot.ui.pictures.glyphs import Face, drawable_name
from bot.ui.pictures.lettering import Style
from bot.ui.pictures.pen import BLUE, PAPER, PENCIL, RED, Pen
from bot.ui.pictures.subjects import Ranking

_INK, _PENCIL = Style(Face.HAND, 50, BLUE), Style(Face.HAND, 40, PENCIL)
_MARGIN, _TOP, _ROW, _PLACES, _NAMES, _TOTALS = 36, 220, 62, 64, 280, 110
_NARROWEST_CELL, _NARROWEST_ROUNDS = 46, 300


def ranking(subject: Ranking) -> Canvas:
    rounds, left = len(subject.rows[0].cells), _MARGIN + _PLACES + _NAMES
    cell = max(_NARROWEST_CELL, _NARROWEST_ROUNDS / rounds)
    right, bottom = left + rounds * cell, _TOP + len(subject.rows) * _ROW
    width = right + _TOTALS + _MARGIN
    canvas = Canvas(width, bottom + _MARGIN, PAPER)
    pen, room = Pen(canvas), width - 2 * _MARGIN
    canvas.text(subject.title, (_MARGIN, 60), _INK.sized(72), room, align="left")
    canvas.text(subject.date, (_MARGIN, 124), _PENCIL, room, align="left")
    for number in range(rounds):
        pen.figure(str(number + 1), left + (number + 0.5) * cell, _TOP - 30, _PENCIL, cell)
    pen.rule((_MARGIN, _TOP), (width - _MARGIN, _TOP))
    for x in (left, right):
        pen.rule((x, _TOP - 56), (x, bottom))
    for line, row in enumerate(subject.rows):
        y, style = _TOP + (line + 0.5) * _ROW, _INK._replace(colour=RED if row.place == 1 else BLUE)
        pen.figure(str(row.place), _MARGIN + _PLACES / 2, y, _PENCIL, _PLACES)
        name = drawable_name(row.name, subject.nameless)
        canvas.text(name, (_MARGIN + _PLACES, y), style, _NAMES - 16, align="left")
        for number, points in enumerate(row.cells):
            pen.figure(points or "–", left + (number + 0.5) * cell, y, _INK.sized(42), cell)
        pen.figure(row.total, right + _TOTALS / 2, y, style.sized(58), _TOTALS)
        if row.place == 1:
            pen.ring(right + _TOTALS / 2, y, 44, 31, RED)
    return canvas
