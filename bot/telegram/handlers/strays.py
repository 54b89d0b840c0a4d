"""Clears away the copies of a message that the bot has posted without learning of it.

A crash or a lost reply leaves one, and only a tap reveals it. The tap still counts.
"""

from contextlib import suppress
from dataclasses import dataclass

from aiogram.types import CallbackQuery, Message

from bot.tables.denials import Denied
from bot.telegram.delivery.board import MessageBoard
from bot.telegram.delivery.lost_sends import Address, Copies, TappedMessage
from bot.telegram.delivery.replies import Replies
from bot.telegram.screens.buttons import Op, Press

# Only a screen that is kept up has one of these buttons: a lobby, an entry list, a table message,
# a hand, a call, a nudge or a request. A summary, a score sheet or a reply never does.
_OF_A_LIVE_SCREEN = {
    *(Op.START, Op.STAND, Op.BEGIN, Op.SIT, Op.UNQUEUE),
    *(Op.HAND, Op.REDRAW, Op.TAKE, Op.PLAY_ON),
}


@dataclass(frozen=True)
class Strays:
    board: MessageBoard
    copies: Copies
    replies: Replies

    def clear_away(self, query: CallbackQuery, press: Press) -> None:
        message, board = query.message, self.board
        if not isinstance(message, Message):
            return
        address = _address_of(message, query.from_user.id)
        if board.knows(press.table_id, address):  # as with nearly every tap
            return
        # From here on the message's own buttons decide, because what a tap says may be forged.
        tapped = TappedMessage(address, _buttons_of(message), message.date.timestamp())
        presses = _presses_in(tapped)
        for table_id in dict.fromkeys(own.table_id for own in presses):
            if board.knows(table_id, address) or board.adopt(table_id, tapped):
                return
            if board.is_posting(table_id, address):
                return
        if live := next((own for own in presses if own.op in _OF_A_LIVE_SCREEN), None):
            # A hand in the group that can no longer be edited may be all that its owner has.
            if address.receiver_id is None or board.has_another(live.table_id, address):
                board.discard(live.table_id, address)
        elif original_id := self.copies.original_of(tapped):
            self.replies.redirect(address, original_id)
            board.discard(0, address)


def _address_of(message: Message, reader_id: int) -> Address:
    if message.ephemeral_message_id:
        return Address(message.chat.id, reader_id, message.ephemeral_message_id)
    return Address(message.chat.id, None, message.message_id)


def _buttons_of(message: Message) -> tuple[str, ...]:
    rows = message.reply_markup.inline_keyboard if message.reply_markup else []
    return tuple(button.callback_data for row in rows for button in row if button.callback_data)


def _presses_in(tapped: TappedMessage) -> list[Press]:
    presses = []
    for data in tapped.buttons:
        with suppress(Denied):
            presses.append(Press.unpack(data))
    return presses
