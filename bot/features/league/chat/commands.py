"""/score, /me and /history."""

from dataclasses import dataclass
from functools import partial

from aiogram.types import Message

from bot.features.league import records
from bot.features.league.commands import ShowHistory, ShowScore
from bot.features.league.periods import ALL_TIME, period_in
from bot.features.league.standings import Standings
from bot.features.league.views.history import history
from bot.telegram.handlers.requests import Slash, Tap, Typed, on_command
from bot.ui.game_names import game_named
from bot.ui.languages import Languages
from bot.ui.requests import Request, handles
from bot.ui.screens import Screen, Toast


@dataclass(frozen=True)
class LeagueCommands:
    standings: Standings
    languages: Languages

    @on_command(Slash("score", 50, lasting=True, game_choice=partial(ShowScore, False)))
    async def score(self, typed: Typed) -> Screen:
        return await self.standings.score(typed, typed.game, ALL_TIME)

    async def score_in_a_period(self, typed: Typed) -> Screen | None:
        """Answer a /score that names a month or a year, before that is taken for a game's name."""
        if typed.name != "score":
            return None
        this_month = self.standings.this_month(typed, typed.chat_id)
        if not (named := period_in(typed.argument, this_month)):
            return None
        period, rest = named
        game = game_named(rest, self.languages.catalogues.values())
        return await self.standings.score(typed, game, period)

    @on_command(Slash("me", 60, ephemeral=True, lasting=True))
    async def me(self, typed: Typed) -> list[Screen]:
        return await self.standings.own_card(typed)

    @on_command(Slash("history", 70, ephemeral=True, lasting=True))
    async def latest(self, typed: Typed) -> Screen:
        return await _history(typed, 0)

    @handles(ShowHistory)
    async def turn_page(self, tap: Tap, command: ShowHistory) -> Toast | None:
        screen = await _history(tap, max(command.skipped, 0))
        # An ephemeral message cannot be edited to a text as long as a page may be.
        if isinstance(tap.message, Message) and tap.message.ephemeral_message_id:
            return await tap.reply_privately(screen)
        tap.revise(screen)
        return Toast()


async def _history(request: Request, skipped: int) -> Screen:
    whose = request.group_id, request.sender.id
    found = await records.history(request.service.database, *whose, skipped)
    return history(request.texts, found, skipped)
