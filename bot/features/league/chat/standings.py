"""/score, /me and /history."""

from dataclasses import dataclass, replace
from functools import partial

from bot.features.league import records
from bot.features.league.commands import ShowCompanyScore, ShowScore
from bot.features.league.figures import LeagueTable
from bot.features.league.scorekeeper import Scorekeeper
from bot.features.league.storage import honours, standings
from bot.features.league.views import standings as views
from bot.features.league.views.history import history
from bot.platform.storage.database import Database
from bot.tables.venue import Place
from bot.telegram.handlers.requests import Slash, Tap, Typed, on_command
from bot.ui.languages import Languages
from bot.ui.requests import Request, handles
from bot.ui.screens import Screen, Toast


@dataclass(frozen=True)
class Standings:
    database: Database
    scorekeeper: Scorekeeper
    languages: Languages

    @on_command(Slash("score", 50, lasting=True, game_choice=partial(ShowScore, False)))
    async def score(self, typed: Typed) -> Screen:
        return await self._score(typed, typed.game, this_month=False)

    @handles(ShowScore)
    async def other_score(self, tap: Tap, command: ShowScore) -> Toast:
        # It is said to the whole chat, so it is in the chat's language.
        for_all = replace(tap, texts=self.languages.of(tap.chat_id))
        screen = await self._score(for_all, command.game or None, this_month=command.this_month)
        tap.revise(screen)
        return Toast()

    @handles(ShowCompanyScore)
    async def company_score(self, tap: Tap, command: ShowCompanyScore) -> Toast:
        """Show a company's standings: in place if they were tapped, or else in a new message."""
        company_id, game = command.company_id, command.game
        table = await self._league(tap, company_id, game or None, this_month=bool(command.period))
        screen = views.league_table(tap.texts, table, tap.sender.person, company_id)
        if game:
            tap.revise(screen)
        else:
            tap.replies.reply(Place(tap.sender.id), screen)
        return Toast()

    @on_command(Slash("me", 60, ephemeral=True, lasting=True))
    async def me(self, typed: Typed) -> list[Screen]:
        person = typed.sender.known
        await self.scorekeeper.catch_up_briefly()
        now = typed.service.now()
        careers = await records.careers(self.database, typed.group_id, person.id, now)
        cups_won = await honours.won_by(self.database, person.id, typed.group_id)
        screens = [views.me(typed.texts, person, careers, cups_won)]
        if rated := next((career.standing for career in careers if career.place), None):
            curve = await records.curve(self.database, rated)
            screens.append(views.rating_chart(typed.texts, person, curve))
        return screens

    @on_command(Slash("history", 70, ephemeral=True, lasting=True))
    async def history(self, typed: Typed) -> Screen:
        past = await records.history(self.database, typed.group_id, typed.sender.id)
        return history(typed.texts, past)

    async def _score(self, request: Request, game: str | None, *, this_month: bool) -> Screen:
        asker = request.sender
        if request.group_id:
            table = await self._league(request, request.group_id, game, this_month=this_month)
            return views.league_table(request.texts, table, asker.person)
        await self.scorekeeper.catch_up_briefly()
        own = await standings.of_player(self.database, asker.id)
        score = views.own_score(request.texts, [s for s in own if game in (None, s.game)], game)
        companies = await records.companies(self.database, asker.id)
        return replace(score, keyboard=views.score_rows(request.texts, companies, asker.id))

    async def _league(
        self, request: Request, chat_id: int, game: str | None, *, this_month: bool
    ) -> LeagueTable | None:
        await self.scorekeeper.catch_up_briefly()
        now, asker_id = request.service.now(), request.sender.id
        month = self.scorekeeper.month_of(now) if this_month else None
        return await records.league_table(self.database, chat_id, asker_id, game, month, now)
