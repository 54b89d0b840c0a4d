"""Copies of a lobby or an entry list that the bot has posted without learning of it.

A crash or a lost reply leaves one. It would offer seats for ever, and only a tap reveals it.
"""

from contextlib import suppress
from dataclasses import dataclass
from itertools import chain

from aiogram.types import CallbackQuery, Message

from bot.tables.denials import Denied
from bot.tables.venue import Place
from bot.telegram.delivery.board import MessageBoard
from bot.telegram.delivery.replies import Replies
from bot.telegram.screens.buttons import Op, Press

# Not a hand's or a table's buttons: those work on any copy, and if a restart came between the tap
# and its handling, the message may by now be a deal's summary, which must stay.
_INVITING = (Op.START, Op.STAND, Op.BEGIN)
_WITH_CARDS = (Op.ACT, Op.SELECT, Op.UNSELECT, Op.CONFIRM)  # most taps, and none is in a lobby


@dataclass(frozen=True)
class Strays:
    board: MessageBoard
    replies: Replies

    def clear_away(self, query: CallbackQuery, op: Op) -> None:
        message = query.message
        if op in _WITH_CARDS or not isinstance(message, Message):
            return
        if (table_id := _invites_to(message)) is None:
            return
        if not self.board.may_know(table_id, message.chat.id, message.message_id):
            self.replies.delete(Place(message.chat.id), message.message_id)


def _invites_to(message: Message) -> int | None:
    """The table or the cup, by the message's own buttons: what a tap says may be forged."""
    rows = message.reply_markup.inline_keyboard if message.reply_markup else []
    for button in chain.from_iterable(rows):
        with suppress(Denied):
            if (press := Press.unpack(button.callback_data or "")).op in _INVITING:
                return press.table_id
    return None
