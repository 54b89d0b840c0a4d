"""Draws cards in order of strength, laid out on green cloth."""

import math

from bot.ui.pictures import cards
from bot.ui.pictures.canvas import Canvas
from bot.ui.pictures.glyphs import Face
from bot.ui.pictures.lettering import Style
from bot.ui.pictures.shapes import Place, Shape, path
from bot.ui.pictures.subjects import Card, Section, TrumpOrder

_CLOTH, _SHADOW, _GOLD, _CHALK = "#17593d", "#0e402b", "#f6cf6b", "#cfe6d8"
_TITLE = Style(Face.PRINT, 54, "#ffffff")
_HEADING = Style(Face.PRINT, 38, _GOLD)
_NOTE = Style(Face.PRINT, 32, "#ffffff")
_FOOTNOTE = Style(Face.PRINT, 30, _CHALK)

_WIDTH, _MARGIN = 1000, 48
_ROOM = _WIDTH - 2 * _MARGIN
_FEWEST_IN_ROW, _MOST_IN_ROW = 5, 7
_GAP = 26  # between cards, for the sign
_TITLE_HEIGHT, _HEADING_HEIGHT, _NOTE_HEIGHT, _TURN_HEIGHT, _FOOTNOTE_HEIGHT = 104, 76, 52, 26, 84
_GREATER = [Shape(path("M -4 -10 L 5 0 L -4 10"), line=_GOLD, thickness=4)]


def trump_order(order: TrumpOrder) -> Canvas:
    in_row = max(_FEWEST_IN_ROW, *(_row_length(section) for section in order.sections))
    scale = ((_ROOM + _GAP) / in_row - _GAP) / cards.WIDTH
    row_height = cards.HEIGHT * scale + _NOTE_HEIGHT + _TURN_HEIGHT
    blocks = [_rows(section, in_row) for section in order.sections]
    height = (
        _TITLE_HEIGHT
        + sum(_HEADING_HEIGHT + len(rows) * row_height - _TURN_HEIGHT for rows in blocks)
        + (_FOOTNOTE_HEIGHT if order.footnote else 0)
    )
    canvas = Canvas(_WIDTH, height + 30, _CLOTH)
    canvas.text(order.title, (_MARGIN, 66), _TITLE, _ROOM, align="left")
    top: float = _TITLE_HEIGHT
    for section, rows in zip(order.sections, blocks, strict=True):
        canvas.text(section.heading, (_MARGIN, top + 36), _HEADING, _ROOM, align="left")
        top += _HEADING_HEIGHT
        for number, row in enumerate(rows, 1):
            _draw_row(canvas, row, top, scale)
            if number < len(rows):
                _draw_turn(canvas, top + cards.HEIGHT * scale / 2, row_height)
            top += row_height
        top -= _TURN_HEIGHT
    canvas.text(order.footnote, (_MARGIN, top + 46), _FOOTNOTE, _ROOM, align="left", lines=2)
    return canvas


def _row_length(section: Section) -> int:
    """Return the length that splits the section evenly into the fewest rows."""
    count = len(section.cards)
    return math.ceil(count / math.ceil(count / _MOST_IN_ROW))


def _rows(section: Section, in_row: int) -> list[tuple[Card, ...]]:
    return [section.cards[n : n + in_row] for n in range(0, len(section.cards), in_row)]


def _draw_row(canvas: Canvas, row: tuple[Card, ...], top: float, scale: float) -> None:
    width, height = cards.WIDTH * scale, cards.HEIGHT * scale
    for number, card in enumerate(row):
        place = Place(_MARGIN + number * (width + _GAP) + width / 2, top + height / 2, scale)
        canvas.drawing([Shape(cards.BLANK, _SHADOW)], place.within(1.5, 3))
        cards.draw_card(canvas, card, place)
        canvas.text(card.note, (place.x, top + height + 28), _NOTE, width + _GAP / 2)
        if number:
            canvas.drawing(_GREATER, Place(place.x - (width + _GAP) / 2, place.y))


def _draw_turn(canvas: Canvas, start: float, row_height: float) -> None:
    """Draw an arrow from the end of a full row, at height `start`, to the start of the next."""
    left, right, end = _MARGIN - 28, _WIDTH - _MARGIN + 28, start + row_height
    between = start + (row_height + _NOTE_HEIGHT + _TURN_HEIGHT) / 2 - 19
    arrow = path(
        f"M {right - 20} {start} Q {right} {start} {right} {start + 20} L {right} {between - 20} "
        f"Q {right} {between} {right - 20} {between} L {left + 20} {between} "
        f"Q {left} {between} {left} {between + 20} L {left} {end - 16} "
        f"Q {left} {end} {left + 18} {end}"
    )
    canvas.line(arrow, _GOLD, 2.5)
    canvas.drawing(_GREATER, Place(left + 16, end))
