"""Whatever is written to the bot in private and is no command."""

from dataclasses import dataclass

from aiogram.types import Message

from bot.runtime.throttle import Throttle
from bot.tables.service.live_tables import LiveTables
from bot.tables.venue import Place, Practice
from bot.telegram.delivery.replies import Replies
from bot.telegram.handlers.guide import Guide
from bot.telegram.messages import Screen, is_private
from bot.telegram.screens import info
from bot.ui.languages import Languages


async def is_in_private(message: Message) -> bool:
    return is_private(message.chat.id)


@dataclass(frozen=True)
class Chatter:
    tables: LiveTables
    guide: Guide
    languages: Languages
    replies: Replies
    throttle: Throttle

    async def receive(self, message: Message) -> None:
        user_id = message.chat.id
        if message.content_type.startswith("forum_topic_"):  # nobody has written anything
            return
        if not message.from_user or not self.throttle.allows(user_id):
            return
        texts, place = self.languages.of(user_id), Place(user_id)
        tables = self.tables.of_player(user_id)
        if any(table.venue.is_company for table in tables):
            self.replies.reply(place, Screen(texts("friends-cannot-hear")))
        elif tables:
            self.replies.reply(place, await self.guide.how_to_play(texts, Practice(place), user_id))
        else:
            self.replies.reply(place, info.invitation(texts, self.guide.username))
