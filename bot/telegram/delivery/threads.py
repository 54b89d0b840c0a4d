"""Puts a new message in the right topic of a private chat, and gets round a thread that is gone.

With the bot's topic mode on, a private chat has topics. Tables know nothing of them: a person has
one private place, and its new messages go to the topic in which they last wrote or tapped.
"""

from typing import Any

from aiogram.methods import TelegramMethod

from bot.tables.venue import is_private
from bot.telegram.delivery.faults import Fault
from bot.telegram.session import Send

PEOPLE_REMEMBERED = 100_000  # a forgotten topic is learnt again from its owner's next update


class Threads:
    def __init__(self) -> None:
        self._private_topics: dict[int | str, int] = {}  # by user, the longest unseen first

    def seen_in(self, user_id: int, topic_id: int | None) -> None:
        self._private_topics.pop(user_id, None)
        if topic_id:
            self._private_topics[user_id] = topic_id
        if len(self._private_topics) > PEOPLE_REMEMBERED:
            del self._private_topics[next(iter(self._private_topics))]

    def in_readers_topic(self, method: TelegramMethod[Any]) -> TelegramMethod[Any]:
        if isinstance(method, Send) and method.chat_id in self._private_topics:
            topic_id = self._private_topics[method.chat_id]
            return method.model_copy(update={"message_thread_id": topic_id})
        return method

    def in_main_stream(
        self, method: TelegramMethod[Any], fault: Fault
    ) -> TelegramMethod[Any] | None:
        """Return the send without its thread, if it failed for a deleted post or private topic.

        Telegram drops the reply to a deleted post by itself, but never for an ephemeral message.
        """
        if not isinstance(method, Send):
            return None
        chat_id, reply = int(method.chat_id), method.reply_parameters
        if reply and reply.message_id and fault.says("message to be replied not found"):
            return method.model_copy(update={"reply_parameters": None})
        is_topic_gone = fault.says("message thread not found", "TOPIC_DELETED", "TOPIC_CLOSED")
        if is_private(chat_id) and method.message_thread_id and is_topic_gone:
            if self._private_topics.get(chat_id) == method.message_thread_id:
                del self._private_topics[chat_id]
            return method.model_copy(update={"message_thread_id": None})
        return None
