"""/start, which is also how every link to the private chat arrives."""

from dataclasses import dataclass

from bot.tables.service.meant_tables import Sign
from bot.tables.service.service import TableService
from bot.telegram.greeter import Greeter
from bot.telegram.handlers.advice import Advice
from bot.telegram.handlers.hands import Hands
from bot.telegram.handlers.invitations import Invitations
from bot.telegram.handlers.requests import Typed
from bot.telegram.handlers.routing import on_command
from bot.telegram.messages import Screen
from bot.telegram.screens import company, info
from bot.telegram.screens.buttons import key_in_link, review_in_link
from bot.telegram.screens.page_links import PageLinks, table_in_link
from bot.ui.languages import Languages
from bot.ui.wording.texts import LANGUAGES


@dataclass(frozen=True)
class Start:
    service: TableService
    hands: Hands
    advice: Advice
    invitations: Invitations
    languages: Languages
    greeter: Greeter
    page: PageLinks | None

    @on_command("start")
    async def start(self, typed: Typed) -> Screen | None:
        if not typed.in_private:
            # A link that adds the bot also sends this, with a payload, so it may have greeted.
            is_first = self.greeter.take_turn(typed.chat_id)
            return info.greeting(typed.texts) if is_first or not typed.argument else None
        if (language := typed.argument.removeprefix(info.CALL_ME_PAYLOAD)) in LANGUAGES:
            return Screen(self.languages.catalogues[language]("will-call"))
        if typed.argument == company.INVITE_PAYLOAD:
            return await self.invitations.invite(typed)
        if key := key_in_link(typed.argument):
            return await self.invitations.follow(typed, key)
        if self.page and (table_id := table_in_link(typed.argument)) is not None:
            self.service.attention.meant.note(typed.sender.id, table_id, Sign.NAMED)
            return self.page.way_in(typed.texts, table_id)
        if deal := review_in_link(typed.argument):
            is_ready = await self.advice.send_review(typed.sender.id, *deal)
            return None if is_ready else Screen(typed.texts("toast-reviewing"))
        if not self.service.tables.of_player(typed.sender.id):  # the welcome offers a table
            await self.service.access.check_opening(typed.venue, typed.sender.id)
        return await self.hands.bring(typed, typed.argument)
