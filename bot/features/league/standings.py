"""Answers the requests for a league's pages, and for a person's own score and card."""

from dataclasses import dataclass, replace

from bot.features.league import records
from bot.features.league.commands import (
    Page,
    ShowCompanyScore,
    ShowLeague,
    ShowPublicLeague,
    ShowScore,
)
from bot.features.league.periods import ALL_TIME, month_at
from bot.features.league.personal import personal_figures
from bot.features.league.scorekeeper import Scorekeeper
from bot.features.league.storage import honours, standings
from bot.features.league.views import standings as views
from bot.features.league.views.honours import hall, pairs_table
from bot.features.league.views.personal import level_lines, luck_lines
from bot.platform.storage.database import Database
from bot.tables.venue import PUBLIC_ID
from bot.ui.requests import Press, Request, handles
from bot.ui.screens import Choice, Screen, Toast, keyboard
from bot.ui.sections import Views


@dataclass(frozen=True)
class Standings:
    database: Database
    scorekeeper: Scorekeeper
    others: Views  # Other features add to a person's card there.

    @handles(ShowScore)
    async def other_score(self, press: Press, command: ShowScore) -> Toast:
        period = self.this_month(press, press.chat_id) if command.this_month else ALL_TIME
        press.revise(await self.score(_for_all(press), command.game or None, period))
        return Toast()

    @handles(ShowCompanyScore)
    async def company_score(self, press: Press, command: ShowCompanyScore) -> Toast:
        company_id, game = command.company_id, command.game
        period = self.this_month(press, company_id) if command.period else ALL_TIME
        return await self.show(
            press, ShowLeague(company_id, Page.PLAYERS, period, game, "new" * (not game))
        )

    @handles(ShowLeague)
    async def show(self, press: Press, command: ShowLeague) -> Toast:
        screen = await self._league(_for_all(press), command)
        if command.is_new:
            await press.reply(screen)
        else:
            press.revise(screen)
        return Toast()

    async def own_card(self, request: Request) -> list[Screen]:
        person = request.sender.known
        await self.scorekeeper.catch_up_briefly()
        now = request.service.now()
        careers = await records.careers(self.database, request.group_id, person.id, now)
        cups_won = await honours.won_by(self.database, person.id, request.group_id)
        texts, own = request.texts, await personal_figures(self.database, person.id)
        added = [await lines(texts, person.id) for lines in self.others.about_a_person]
        more = level_lines(texts, own), *added, luck_lines(texts, own)
        screens = [views.me(texts, person, careers, cups_won, *more)]
        if rated := next((career.standing for career in careers if career.place), None):
            curve = await records.curve(self.database, rated)
            screens.append(views.rating_chart(request.texts, person, curve))
        return screens

    def this_month(self, request: Request, league_id: int) -> str:
        return month_at(request.service.now(), self.scorekeeper.zone_of(league_id))

    async def score(self, request: Request, game: str | None, period: str) -> Screen:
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
            self.this_month(request, league_id),
        )
        if not (scope := await records.scope_of(database, *which)):
            return views.empty_league(texts, command.company_id)
        if command.page is Page.PAIRS:
            return pairs_table(texts, scope, await records.pairs(database, scope))
        if command.page is Page.HALL:
            return hall(texts, scope, await records.hall(database, scope, now))
        table = await records.league_table(database, scope, request.sender.id, now)
        return views.league_table(texts, table, request.sender.person)


def _for_all(press: Press) -> Press:
    return replace(press, texts=press.texts_for_all)
