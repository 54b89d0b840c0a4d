"""/history, its earlier pages, and the way to each match's score sheet."""

from dataclasses import dataclass

from aiogram.types import Message

from bot.features.league import past, records
from bot.features.league.commands import ShowHistory, ShowMatch
from bot.features.league.views.history import history, past_match
from bot.tables.denials import Denial, Denied
from bot.tables.storage import matches
from bot.telegram.delivery.methods import Window
from bot.telegram.front_end import ChatFrontEnd
from bot.telegram.handlers.requests import Slash, Tap, Typed, on_command
from bot.ui.requests import Request, handles
from bot.ui.screens import Screen, Toast
from bot.ui.shared import Shared
from bot.ui.viewers import Viewers


@dataclass(frozen=True)
class History:
    shared: Shared
    chat: ChatFrontEnd

    @on_command(Slash("history", 70, ephemeral=True, lasting=True))
    async def latest(self, typed: Typed) -> Screen:
        return await self._page(typed, 0)

    @handles(ShowHistory)
    async def turn_page(self, tap: Tap, command: ShowHistory) -> Toast | None:
        screen = await self._page(tap, max(command.skipped, 0))
        # An ephemeral message cannot be edited to a text as long as a page may be.
        if isinstance(tap.message, Message) and tap.message.ephemeral_message_id:
            return await self._send(tap, screen)
        tap.revise(screen)
        return Toast()

    @handles(ShowMatch)
    async def show_match(self, tap: Tap, _: ShowMatch) -> Toast | None:
        shared, database = self.shared, self.shared.database
        row = await matches.find(database, tap.subject_id)
        found = await past.past_matches(database, [row] if row else [])
        if not found or not found[0].results:
            raise Denied(Denial.STALE_BUTTON)
        table = await past.with_its_deals(database, found[0])
        texts = shared.languages.of(tap.sender.id, table.place.chat_id)
        # Whoever taps a review is checked then, since one who took a seat later may have it too.
        viewer = Viewers(table, shared.views, shared.service.trial).of(texts, None)
        return await self._send(tap, past_match(viewer, found[0]))

    async def _page(self, request: Request, skipped: int) -> Screen:
        whose = request.group_id, request.sender.id
        found = await records.history(self.shared.database, *whose, skipped)
        return history(request.texts, found, skipped)

    async def _send(self, tap: Tap, screen: Screen) -> Toast | None:
        """Send a screen that, in a group, only the one who tapped sees."""
        place = await self.chat.places.of_tap(tap)
        if tap.in_private:
            tap.replies.reply(place, screen)
            return Toast()
        self.chat.ephemerals.send(tap.texts, place, [screen], Window(tap.sender.id, tap.query.id))
        return None
