"""Draws a playing card, 100 by 140 around its origin."""

from bot.ui.pictures.canvas import Canvas
from bot.ui.pictures.courts import court
from bot.ui.pictures.glyphs import Face
from bot.ui.pictures.lettering import Style
from bot.ui.pictures.shapes import Place, Point, Shape, rounded_box
from bot.ui.pictures.subjects import Card
from bot.ui.pictures.suits import COLOURS, OUTLINES

WIDTH, HEIGHT = 100, 140
BLANK = rounded_box(WIDTH / 2, HEIGHT / 2, 10)


def _sides(*heights: float) -> list[Point]:
    return [(x, y) for y in heights for x in (-15.5, 15.5)]


def _middle(*heights: float) -> list[Point]:
    return [(0, y) for y in heights]


_PIPS = {
    "3": _middle(-42, 0, 42),
    "4": _sides(-42, 42),
    "5": _sides(-42, 42) + _middle(0),
    "6": _sides(-42, 0, 42),
    "7": _sides(-42, 0, 42) + _middle(-21),
    "8": _sides(-42, 0, 42) + _middle(-21, 21),
    "9": _sides(-42, -15, 15, 42) + _middle(0),
    "T": _sides(-42, -14, 14, 42) + _middle(-28, 28),
}


def draw_card(canvas: Canvas, card: Card, place: Place) -> None:
    colour = COLOURS[card.suit]
    sign = [Shape(OUTLINES[card.suit], colour)]
    canvas.drawing([Shape(BLANK, "#ffffff")], place)
    if card.rank == "A":
        canvas.drawing(sign, place.within(0, 0, 0.54))
    pips = _PIPS.get(card.rank, [])
    for x, y in pips:
        size = 0.21 if len(pips) <= 6 else 0.19
        canvas.drawing(sign, place.within(x, y, size, 180 if y > 0 else 0))
    index = Style(Face.PRINT, 26 * place.scale, colour)
    # A small sign by the index is not counted as a pip; a court card has no other to go by.
    sign_size = 0.2 if card.rank in "JQK" else 0.14
    for half in (place, place.within(0, 0, degrees=180)):
        if card.rank in "JQK":
            canvas.drawing(court(card.rank, card.suit), half)
        canvas.text(
            card.label, half.of((-36.5, -55)), index, 24 * place.scale, degrees=half.degrees
        )
        canvas.drawing(sign, half.within(-36.5, -30, sign_size))
