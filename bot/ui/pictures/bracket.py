"""Draws a cup's bracket, as it would be ruled on a sheet of paper."""

from bot.ui.pictures.canvas import Canvas
from bot.ui.pictures.glyphs import Face, drawable_name
from bot.ui.pictures.lettering import Style
from bot.ui.pictures.pen import BLUE, PAPER, PENCIL, RED, Pen
from bot.ui.pictures.subjects import Bracket

_NAME = Style(Face.HAND, 46, BLUE)
_MARGIN, _TOP, _COLUMN, _LINE, _GAP = 36, 180, 240, 38, 14
_SHORTEST_PAGE = 560  # below the heading


def bracket(subject: Bracket) -> Canvas:
    first = subject.columns[0]
    lines = max(len(contender.names) for contender in first)
    height = max(len(first) * (lines * _LINE + _GAP), _SHORTEST_PAGE)
    width = 2 * _MARGIN + _COLUMN * len(subject.columns)
    canvas = Canvas(width, _TOP + height + 2 * _MARGIN, PAPER)
    pen = Pen(canvas)
    canvas.text(subject.title, (_MARGIN, 60), _NAME.sized(76), width - 2 * _MARGIN, align="left")
    for number, name in enumerate((*subject.rounds, "🏆")):
        at = _MARGIN + (number + 0.5) * _COLUMN, _TOP - 44
        canvas.text(name, at, Style(Face.HAND, 40, PENCIL), _COLUMN - _GAP)
    for number, column in enumerate(subject.columns):
        left, pitch = _MARGIN + number * _COLUMN, height / len(column)
        for place, contender in enumerate(column):
            y = _TOP + (place + 0.5) * pitch + lines * _LINE / 2
            if number == 0 and not (contender.names and column[place ^ 1].names):
                continue  # a bye starts in the next round
            pen.rule((left, y), (left + _COLUMN, y))
            if place % 2:
                pen.rule((left + _COLUMN, y - pitch), (left + _COLUMN, y))
            colour = RED if len(column) == 1 else PENCIL if contender.is_out else BLUE
            style, room, x = _NAME._replace(colour=colour), _COLUMN - 2 * _GAP, left + _GAP
            for line, name in enumerate(reversed(contender.names)):
                text, middle = drawable_name(name, subject.nameless), y - (line + 0.5) * _LINE - 4
                reach = canvas.text(text, (x, middle), style, room, align="left")
                if contender.is_out:
                    pen.rule((x - 4, middle + 5), (x + reach + 6, middle), RED, 2)
    return canvas
