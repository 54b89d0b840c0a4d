"""Tables with the longest names, and the limits that each of their screens must keep."""

import re

import pytest

from bot.sandbox.content import content_of, length
from bot.tables.options import completed
from bot.tables.people import Person, Seat
from bot.tables.seats import Seats
from bot.tables.table import Table, Timing
from bot.tables.venue import Group, Place
from bot.ui.wording.texts import LANGUAGES, Texts
from tests.support.screens import changed, label_rows
from tests.support.widths import cut_off

NAMES = ("𝕎" * 64, "𝕎" * 64, "א" * 64, "&" * 64) * 2
FIRST_ID = 2**52
CARD = re.compile("(10|[3-9ВДКТJQKA])[♠♥♦♣]")
CATALOGUES = [Texts(language) for language in LANGUAGES]
in_each_language = pytest.mark.parametrize("texts", CATALOGUES, ids=LANGUAGES)


def table_of(game, options, people, match=None, **state):
    seats = tuple(
        Seat(Person(FIRST_ID + n, name, name), n) for n, name in enumerate(NAMES[:people])
    )
    options = completed(game, options)
    return changed(
        Table(2**59, Group(Place(-1), NAMES[0]), 1, game, options, Seats(seats), Timing(0), match),
        **state,
    )


def effect_of(button):
    if button.copies:
        return {"copy_text": {"text": button.copies}}
    return {"url": button.url} if button.url else {"callback_data": button.data}


def checked(screen, most=4096):
    """The sandbox refuses bad markup and keyboards."""
    rows = [[{"text": b.label, **effect_of(b)} for b in row] for row in screen.keyboard]
    content = content_of(screen.html, "HTML", {"inline_keyboard": rows})
    assert length(content.text) <= most, content.text
    assert cut_off(label_rows(screen)) == []
    return content
