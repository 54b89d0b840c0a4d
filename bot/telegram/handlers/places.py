"""Where in its chat a request was made."""

from dataclasses import dataclass

from aiogram.types import Message

from bot.tables.service.live_tables import LiveTables
from bot.tables.venue import Place, is_private
from bot.telegram.delivery.inquiries import Inquiries
from bot.telegram.handlers.requests import Tap


def topic_of(message: Message) -> Place:
    """Return the chat, with the topic if it is a forum.

    Other messages are marked as a topic's too: an ephemeral one in any thread, and one in a private
    chat that has topics. Neither kind of thread is a place for tables.
    """
    is_in_topic = message.is_topic_message and message.chat.is_forum
    return Place(message.chat.id, message.message_thread_id if is_in_topic else None)


@dataclass(frozen=True)
class Places:
    tables: LiveTables
    inquiries: Inquiries

    async def of_message(self, message: Message, sender_id: int) -> Place:
        """Return where to answer: the chat, a forum's topic, or the comments under a post."""
        place = topic_of(message)
        if place.thread_id or is_private(place.chat_id):
            return place
        if message.message_thread_id and await self._is_comment(message):
            return Place(place.chat_id, post_id=message.message_thread_id)
        if not message.ephemeral_message_id:
            return place
        # It may come without its thread, most likely that of the sender's table or the only one.
        here = self.tables.in_chat(place.chat_id)
        own = [t.place for t in here if t.has_player(sender_id) and not t.is_finished]
        return own[0] if own else here[0].place if len({t.place for t in here}) == 1 else place

    async def of_tap(self, tap: Tap) -> Place:
        table = self.tables.find(tap.subject_id)
        if table and table.place.chat_id == tap.chat_id:
            return table.place
        if isinstance(tap.message, Message):
            return await self.of_message(tap.message, tap.sender.id)
        return Place(tap.chat_id)

    async def _is_comment(self, message: Message) -> bool:
        chat, thread, replied = message.chat, message.message_thread_id, message.reply_to_message
        if replied and replied.message_id == thread:
            return bool(replied.is_automatic_forward)
        # A reply to a reply does not say what began the thread.
        if self.tables.at(Place(chat.id, post_id=thread)):
            return True
        return not chat.is_forum and await self.inquiries.discusses_a_channel(chat.id)
