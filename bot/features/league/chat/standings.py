"""/score and /me."""

from dataclasses import dataclass, replace
from functools import partial

from bot.features.league import records
from bot.features.league.commands import (
    Page,
    ShowCompanyScore,
    ShowLeague,
    ShowPublicLeague,
    ShowScore,
)
from bot.features.league.periods import ALL_TIME, month_at, period_in
from bot.features.league.scorekeeper import Scorekeeper
from bot.features.league.storage import honours, standings
from bot.features.league.views import standings as views
from bot.features.league.views.honours import hall, pairs_table
from bot.platform.storage.database import Database
from bot.tables.venue import PUBLIC_ID
from bot.telegram.handlers.places import Places
from bot.telegram.handlers.requests import Slash, Tap, Typed, on_command
from bot.ui.game_names import game_named
from bot.ui.languages import Languages
from bot.ui.requests import Request, handles
from bot.ui.screens import Choice, Screen, Toast, keyboard


@dataclass(frozen=True)
class Standings:
    database: Database
    scorekeeper: Scorekeeper
    languages: Languages
    places: Places

    @on_command(Slash("score", 50, lasting=True, game_choice=partial(ShowScore, False)))
    async def score(self, typed: Typed) -> Screen:
        return await self._score(typed, typed.game, ALL_TIME)

    async def score_in_a_period(self, typed: Typed) -> Screen | None:
        """Answer a /score that names a month or a year, before that is taken for a game's name."""
        if typed.name != "score":
            return None
        if not (named := period_in(typed.argument, self._this_month(typed, typed.chat_id))):
            return None
        period, rest = named
        return await self._score(
            typed, game_named(rest, self.languages.catalogues.values()), period
        )

    @handles(ShowScore)
    async def other_score(self, tap: Tap, command: ShowScore) -> Toast:
        period = self._this_month(tap, tap.chat_id) if command.this_month else ALL_TIME
        tap.revise(await self._score(self._for_all(tap), command.game or None, period))
        return Toast()

    @handles(ShowCompanyScore)
    async def company_score(self, tap: Tap, command: ShowCompanyScore) -> Toast:
        company_id, game = command.company_id, command.game
        period = self._this_month(tap, company_id) if command.period else ALL_TIME
        return await self.show(
            tap, ShowLeague(company_id, Page.PLAYERS, period, game, "new" * (not game))
        )

    @handles(ShowLeague)
    async def show(self, tap: Tap, command: ShowLeague) -> Toast:
        screen = await self._league(self._for_all(tap), command)
        if command.is_new:
            tap.replies.reply(await self.places.of_tap(tap), screen, askers=[tap.sender.id])
        else:
            tap.revise(screen)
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

    def _for_all(self, tap: Tap) -> Tap:
        """Return the tap with its chat's language, since the answer is said to the whole chat."""
        return replace(tap, texts=self.languages.of(tap.chat_id))

    def _this_month(self, request: Request, league_id: int) -> str:
        return month_at(request.service.now(), self.scorekeeper.zone_of(league_id))

    async def _score(self, request: Request, game: str | None, period: str) -> Screen:
        if request.group_id:
            return await self._league(request, ShowLeague(0, Page.PLAYERS, period, game or ""))
        await self.scorekeeper.catch_up_briefly()
        texts, user_id = request.texts, request.sender.id
        own = await standings.of_player(self.database, user_id, period)
        score = views.own_score(texts, [s for s in own if game in (None, s.game)], game, period)
        companies = await records.companies(self.database, user_id)
        rows = views.score_rows(texts, companies, user_id, period)
        games = [standing.game for standing in own if standing.chat_id == PUBLIC_ID]
        public = (
            Choice(texts("button-public-league"), ShowPublicLeague(True, g)) for g in games[:1]
        )
        return replace(score, keyboard=keyboard(*rows, public))

    async def _league(self, request: Request, command: ShowLeague) -> Screen:
        await self.scorekeeper.catch_up_briefly()
        texts, now, database = request.texts, request.service.now(), self.database
        league_id = command.company_id or request.chat_id
        which = (
            league_id,
            command.game or None,
            command.period,
            self._this_month(request, league_id),
        )
        if not (scope := await records.scope_of(database, *which)):
            return views.empty_league(texts, command.company_id)
        if command.page is Page.PAIRS:
            return pairs_table(texts, scope, await records.pairs(database, scope))
        if command.page is Page.HALL:
            return hall(texts, scope, await records.hall(database, scope, now))
        table = await records.league_table(database, scope, request.sender.id, now)
        return views.league_table(texts, table, request.sender.person)
