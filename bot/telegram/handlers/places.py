"""Where in its chat a message is."""

from aiogram.types import Message

from bot.tables.venue import Place
from bot.telegram.handlers.desk import Desk


def topic_of(message: Message) -> Place:
    # A reply in an ordinary supergroup has a thread id too, but no table of its own.
    return Place(message.chat.id, message.message_thread_id if message.is_topic_message else None)


async def place_of(message: Message, desk: Desk, sender_id: int) -> Place:
    """Where to answer: the chat, a forum's topic, or the comments under a channel's post."""
    place = topic_of(message)
    if place.thread_id or place.is_private:
        return place
    if message.message_thread_id and await _is_comment(message, desk):
        return Place(place.chat_id, post_id=message.message_thread_id)
    if not message.ephemeral_message_id:
        return place
    # It may come without its thread, most likely that of the sender's table or the only one.
    here = desk.tables.in_chat(place.chat_id)
    own = [t for t in here if t.seat_of(sender_id) is not None and not t.is_finished]
    return own[0].place if own else here[0].place if len(here) == 1 else place


async def _is_comment(message: Message, desk: Desk) -> bool:
    chat_id, thread, replied = message.chat.id, message.message_thread_id, message.reply_to_message
    if replied and replied.message_id == thread:
        return bool(replied.is_automatic_forward)
    # A reply to a reply does not say what began the thread.
    if desk.tables.at(Place(chat_id, post_id=thread)):
        return True
    return not message.chat.is_forum and await desk.inquiries.discusses_a_channel(chat_id)
