"""/daily, and the buttons around it."""

from dataclasses import dataclass

from bot.features.daily import storage, views
from bot.features.daily.attempts import Attempts
from bot.features.daily.commands import PlayDaily, ShowDaily, WantReminders
from bot.features.play.commands import MoveHand
from bot.tables.denials import Denial, Denied
from bot.telegram.front_end import ChatFrontEnd
from bot.telegram.handlers.requests import Slash, Tap, Typed, on_command, on_link
from bot.ui.requests import Request, handles
from bot.ui.screens import Screen, Toast, start_link


@dataclass(frozen=True)
class DailyInChat:
    chat: ChatFrontEnd
    attempts: Attempts

    @on_command(Slash("daily", 35, lasting=True))
    @on_link(views.PAYLOAD)
    async def daily(self, typed: Typed) -> Screen | None:
        if typed.in_private:
            return await self._play(typed)
        day, database = self.attempts.today, typed.service.database
        if typed.sender.person:
            await storage.join_group(database, typed.chat_id, typed.sender.person)
        listed = await storage.results_in(database, day, typed.chat_id, typed.sender.id)
        return views.in_a_group(typed.texts, day, listed, self.chat.username)

    @handles(PlayDaily)
    async def play(self, tap: Tap, _: PlayDaily) -> Toast:
        if not tap.in_private:
            return Toast(url=start_link(self.chat.username, views.PAYLOAD))
        if results := await self._play(tap):
            await tap.reply(results)
        return Toast()

    @handles(ShowDaily)
    async def show(self, tap: Tap, command: ShowDaily) -> Toast:
        await tap.reply(await self._results(tap, command.day))
        return Toast()

    @handles(WantReminders)
    async def want_reminders(self, tap: Tap, command: WantReminders) -> Toast:
        said = await self.attempts.set_reminders(tap, command)
        if command.day:
            tap.revise(await self._results(tap, command.day))
        return said

    async def _play(self, request: Request) -> Screen | None:
        """Seat the sender, or return their results if they have played today."""
        day = self.attempts.today
        if not (seated := await self.attempts.sit_down(request, day)):
            return await self._results(request, day)
        if seated.before:
            _, table = await request.submit_to(seated.after, MoveHand(to_private=True))
            self.chat.reposts.bring_table_down(table, request.sender.id)
        return None

    async def _results(self, request: Request, day: int) -> Screen:
        if not request.in_private:  # They name the people of other chats.
            raise Denied(Denial.STALE_BUTTON)
        return await self.attempts.results(request, day, self.chat.username)
