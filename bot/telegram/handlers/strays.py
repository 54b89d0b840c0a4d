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
from bot.telegram.intake.shapes import button_data
from bot.ui.screens import decode


@dataclass(frozen=True)
class Strays:
    board: MessageBoard
    copies: Copies
    replies: Replies

    def clear_away(self, query: CallbackQuery, subject_id: int) -> None:
        message, board = query.message, self.board
        if not isinstance(message, Message):
            return
        address = _address_of(message, query.from_user.id)
        if board.knows(subject_id, address):  # as with nearly every tap
            return
        # From here on the message's own buttons decide, because what a tap says may be forged.
        tapped = TappedMessage(address, _buttons_of(message), message.date.timestamp())
        offered = []
        for data in tapped.buttons:
            with suppress(Denied):
                offered.append(decode(data))
        for table_id in dict.fromkeys(own for own, _ in offered):
            if board.knows(table_id, address) or board.adopt(table_id, tapped):
                return
            if board.is_posting(table_id, address):
                return
        if live_id := next((own for own, command in offered if command.is_on_live_screens), None):
            # A hand in the group that can no longer be edited may be all that its owner has.
            if address.receiver_id is None or board.has_another(live_id, address):
                board.discard(live_id, address)
        elif original_id := self.copies.original_of(tapped):
            self.replies.redirect(address, original_id)
            board.discard(0, address)


def _address_of(message: Message, reader_id: int) -> Address:
    if message.ephemeral_message_id:
        return Address(message.chat.id, reader_id, message.ephemeral_message_id)
    return Address(message.chat.id, None, message.message_id)


def _buttons_of(message: Message) -> tuple[str, ...]:
    return tuple(data for row in button_data(message) for data in row if data)
