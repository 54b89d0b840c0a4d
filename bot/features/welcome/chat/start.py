"""/start, and whatever is written to the bot in private and is no command."""

from dataclasses import dataclass

from aiogram.types import Message

from bot.features.play.chat.guide import Guide
from bot.features.play.chat.hands import bring_hands, tables_with_hands
from bot.features.welcome.chat.greeter import Greeter
from bot.features.welcome.views import greeting, welcome
from bot.tables.venue import Place, Practice, is_private
from bot.telegram.front_end import ChatFrontEnd
from bot.telegram.handlers.requests import Slash, Typed, on_command
from bot.ui.screens import Screen
from bot.ui.shared import Shared


@dataclass(frozen=True)
class Starting:
    shared: Shared
    chat: ChatFrontEnd
    greeter: Greeter

    @on_command(Slash("start", lasting=True))
    async def start(self, typed: Typed) -> Screen | None:
        if not typed.in_private:
            # A link that adds the bot also sends this, with a payload, so it may have greeted.
            is_first = self.greeter.take_turn(typed.chat_id)
            return greeting(typed.texts) if is_first or not typed.argument else None
        if tables := tables_with_hands(typed):
            return await bring_hands(typed, self.chat.reposts, tables)
        if not typed.service.tables.of_player(typed.sender.id):  # the welcome offers a table
            await typed.service.access.check_opening(typed.venue, typed.sender.id)
        return welcome(typed.texts, self.chat.username, self.shared.views.ways_to_begin)

    async def answer_chatter(self, message: Message) -> None:
        user_id = message.chat.id
        if message.content_type.startswith("forum_topic_"):  # nobody has written anything
            return
        if message.write_access_allowed:  # They have answered the page's question.
            self.chat.events.writing_allowed.emit(user_id)
            return
        if not message.from_user or not self.chat.throttle.allows(user_id):
            return
        texts, place = self.shared.languages.of(user_id), Place(user_id)
        tables = self.shared.service.tables.of_player(user_id)
        if any(table.venue.has_no_chat for table in tables):
            screen = Screen(texts("friends-cannot-hear"))
        elif tables:
            guide = Guide(self.shared.service, self.chat)
            screen = await guide.how_to_play(texts, Practice(place), user_id)
        else:
            screen = welcome(texts, self.chat.username, self.shared.views.ways_to_begin)
        self.chat.replies.reply(place, screen)


async def is_in_private(message: Message) -> bool:
    return is_private(message.chat.id)
