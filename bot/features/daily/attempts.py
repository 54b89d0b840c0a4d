"""Seats a person at the day's deal, and shows how it has gone. Both front ends use it."""

from dataclasses import dataclass

from bot.features.daily import days, storage, views
from bot.features.daily.commands import DailyDenial, WantReminders
from bot.features.daily.deals import SEAT, DailyDeals
from bot.features.lobby.own_chats import chats_of, titles_of
from bot.features.play.exercises import begin_exercise, exercise_of
from bot.tables.denials import Denied
from bot.tables.exercise import Exercise
from bot.tables.options import DEFAULT_GAME
from bot.tables.table import Change
from bot.ui.requests import Press, Request
from bot.ui.screens import Screen, Toast
from bot.ui.shared import Shared
from bot.ui.wording.texts import Texts
from kozel_core import replay, rules_for

CHATS_LOOKED_AT, CHATS_SHOWN = 10, 3


@dataclass(frozen=True)
class Attempts:
    shared: Shared
    deals: DailyDeals

    @property
    def today(self) -> int:
        return days.today(self.shared)

    async def sit_down(self, request: Request, day: int) -> Change | None:
        """Return the sender's table for that day, or None if they have played its deal out.

        A deal that was put aside goes on from where it had stopped, so nobody gets a second try.
        """
        user_id, deal = request.sender.known.id, await self.deals.of(day)
        async with request.service.openings.of(user_id):
            live = exercise_of(request)
            if live and live.exercise and live.exercise.day == day and live.is_in_play:
                return Change(live, live)
            attempt = await storage.attempt_of(self.shared.database, user_id, day)
            if attempt and attempt.score:
                return None
            if not attempt and await storage.has_begun(self.shared.database, user_id, day):
                raise Denied(DailyDenial.ALREADY_SEEN)
            match = replay(rules_for(DEFAULT_GAME), (attempt or deal).record)
            exercise = Exercise(day, deal.seed, deal.par)
            return Change(None, await begin_exercise(request, exercise, match, SEAT, {}))

    async def own_result(self, request: Request, day: int) -> views.OwnResult:
        attempt = await storage.attempt_of(self.shared.database, request.sender.id, day)
        if not attempt or not attempt.score or not (deal := await self.deals.stored(day)):
            raise Denied(DailyDenial.NOT_PLAYED)
        return views.OwnResult(day, attempt.score, deal.par, attempt.streak)

    async def results(self, request: Request, day: int, bot_username: str) -> Screen:
        service, database, user_id = request.service, self.shared.database, request.sender.id
        own = await self.own_result(request, day)
        tables: list[tuple[str, list[storage.Result]]] = []
        known = [*chats_of(service, user_id), *await storage.groups_joined(database, user_id)]
        chats = [chat for chat in dict.fromkeys(known) if chat not in service.access.banned]
        titles = titles_of(service, user_id, chats)
        for chat_id in chats[:CHATS_LOOKED_AT]:
            results = await storage.results_in(database, day, chat_id, user_id)
            if results[1:] and not any({*results} <= {*shown} for _, shown in tables):
                tables.append((titles.get(chat_id, ""), results))
        among_all = await storage.place_among_all(database, day, own.score)
        reminded = await storage.wants_reminders(database, user_id)
        others = views.Others(among_all, tables[:CHATS_SHOWN])
        return views.results(
            request.texts, own, others, user_id, bot_username, is_reminded=reminded
        )

    async def own_card_lines(self, texts: Texts, user_id: int) -> list[str]:
        played, streak = await storage.days_played(self.shared.database, user_id, self.today)
        return [texts("me-daily", days=played, streak=streak)] if played else []

    async def set_reminders(self, press: Press, command: WantReminders) -> Toast:
        user_id, is_on = press.sender.known.id, command.state == "on"
        await self.shared.database.write([storage.want_reminders(user_id, self.today, is_on=is_on)])
        return press.say("reminders-on" if is_on else "reminders-off")._replace(is_news=True)
