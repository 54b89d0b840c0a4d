"""Refuses the second tap of a double tap, when the first has put another button under the thumb.

A message that is edited may keep its top or its bottom where it was, so both are reckoned with.
A second tap on the very same button is let through: it asks for what the first one did.
"""

import math
from fractions import Fraction
from typing import NamedTuple

from aiogram.types import CallbackQuery, Message

from bot.platform.tasks import now
from bot.tables.command import Command
from bot.tables.denials import Denial, Denied
from bot.telegram.intake.shapes import button_data
from bot.ui.narration.fit import PHONE_WIDTH

DOUBLE_TAP_SECONDS = 0.75
LINES_A_ROW = 2  # of text, as tall as a row of buttons


class Spot(NamedTuple):
    """Where a button is: across in parts of the keyboard's width, down in rows."""

    left: Fraction
    right: Fraction
    rows_above: int
    rows_below: int
    text_rows: float


class _Tapped(NamedTuple):
    data: str | None
    message: tuple[int, int | None]
    spot: Spot | None
    has_keyboard: bool  # Telegram may send the message without it
    is_card: bool
    at: float


class DoubleTaps:
    def __init__(self) -> None:
        self._last: dict[tuple[int, int], _Tapped] = {}  # by user and chat, the oldest first
        self._unspent: set[str] = set()  # taps

    def check(self, query: CallbackQuery, command: Command, sent_after: float) -> None:
        """Raise `Denied` for a second tap. A tap is dated as early as it can have been made."""
        first = self._last.get(_thumb(query))
        if not first or sent_after - first.at >= DOUBLE_TAP_SECONDS or first.data == query.data:
            return
        if _is_same_spot(first, _tapped(query, command), in_group=_thumb(query)[1] < 0):
            raise Denied(Denial.DOUBLE_TAP)

    def mark_unspent(self, query: CallbackQuery) -> None:
        """Note that a tap did not do what its button says, so that a second would do more."""
        self._unspent.add(query.id)

    def remember(self, query: CallbackQuery, command: Command) -> None:
        """Note a tap once it has been handled, since only then can its buttons begin to move."""
        tapped = _tapped(query, command)
        if query.id in self._unspent:
            self._unspent.remove(query.id)
            tapped = tapped._replace(data=None, is_card=False)
        self._last.pop(_thumb(query), None)
        self._last[_thumb(query)] = tapped
        while self._last[oldest := next(iter(self._last))].at < tapped.at - DOUBLE_TAP_SECONDS:
            del self._last[oldest]


def _is_same_spot(first: _Tapped, second: _Tapped, *, in_group: bool) -> bool:
    if not (first.has_keyboard and second.has_keyboard):
        return not first.is_card  # which leaves a gap in its place
    one, other = first.spot, second.spot
    if not one or not other or max(one.left, other.left) >= min(one.right, other.right):
        return False
    if first.message != second.message:  # a new message takes the old one's place at the bottom
        return one.rows_below == other.rows_below and not first.is_card
    # Below a message in a group there may be chatter, and then it is its text's top that stays.
    shift = one.text_rows + one.rows_above - other.text_rows - other.rows_above
    keeps_an_edge = one.rows_above == other.rows_above or one.rows_below == other.rows_below
    return keeps_an_edge or (in_group and abs(shift) < 1)


def _thumb(query: CallbackQuery) -> tuple[int, int]:
    return query.from_user.id, query.message.chat.id if query.message else 0


def _tapped(query: CallbackQuery, command: Command) -> _Tapped:
    message, is_card = query.message, command.is_card
    if not isinstance(message, Message) or not (rows := button_data(message)):
        return _Tapped(query.data, (0, None), None, False, is_card, now())
    lines = (message.text or "").splitlines()
    text_rows = sum(math.ceil(len(line) / PHONE_WIDTH) or 1 for line in lines) / LINES_A_ROW
    spots = (
        Spot(Fraction(x, len(row)), Fraction(x + 1, len(row)), y, len(rows) - y - 1, text_rows)
        for y, row in enumerate(rows)
        for x, data in enumerate(row)
        if _unstamped(data) == _unstamped(query.data)
    )
    which = message.message_id, message.ephemeral_message_id
    return _Tapped(query.data, which, next(spots, None), True, is_card, now())


def _unstamped(data: str | None) -> str:
    """Drop a move's count of missed moves, which changes while its button stays where it is."""
    return (data or "").partition("~")[0]
