"""/score, /me and /history."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.league import records
from bot.league.scorekeeper import Scorekeeper
from bot.storage import cups, standings
from bot.storage.database import Database
from bot.tables.denials import Denial, Denied
from bot.tables.venue import Place, is_company
from bot.telegram.delivery.replies import Replies
from bot.telegram.handlers.answers import revise
from bot.telegram.handlers.requests import Request, Tap, Typed
from bot.telegram.handlers.routing import on_command, on_tap
from bot.telegram.messages import Screen, Toast
from bot.telegram.screens import company, league
from bot.telegram.screens.buttons import Op
from bot.telegram.screens.history import history
from bot.ui.languages import Languages
from kozel_core.games import GAMES


@dataclass(frozen=True)
class Standings:
    database: Database
    scorekeeper: Scorekeeper
    languages: Languages
    replies: Replies
    now: Callable[[], float]

    @on_command("score")
    async def score(self, typed: Typed) -> Screen:
        return await self._score(typed, typed.game, this_month=False)

    @on_tap(Op.SCORE)
    async def other_score(self, tap: Tap) -> Toast:
        if tap.press.text not in GAMES:
            raise Denied(Denial.STALE_BUTTON)
        # It is said to the whole chat, so it is in the chat's language.
        for_all = replace(tap, texts=self.languages.of(tap.chat_id))
        screen = await self._score(for_all, tap.press.text, this_month=bool(tap.press.number))
        revise(self.replies, tap, screen)
        return Toast()

    @on_tap(Op.COMPANY)
    async def company_score(self, tap: Tap) -> Toast:
        """A new message, unless it is the standings themselves that were tapped."""
        company_id, user_id = tap.press.number, tap.sender.id
        game, _, period = tap.press.text.partition(" ")
        if not tap.in_private or not is_company(company_id) or game not in ("", *GAMES):
            raise Denied(Denial.STALE_BUTTON)
        await self.scorekeeper.catch_up_briefly()
        if all(s.chat_id != company_id for s in await standings.of_player(self.database, user_id)):
            raise Denied(Denial.NOT_YOUR_COMPANY)
        month = self.scorekeeper.month_of(self.now()) if period else None
        table = await records.league_table(
            self.database, company_id, user_id, game or None, month, self.now()
        )
        screen = league.league_table(tap.texts, table, tap.sender.person, company_id)
        if game:
            revise(self.replies, tap, screen)
        else:
            self.replies.reply(Place(user_id), screen)
        return Toast()

    @on_command("me")
    async def me(self, typed: Typed) -> list[Screen]:
        person = typed.sender.known
        await self.scorekeeper.catch_up_briefly()
        careers = await records.careers(self.database, typed.group_id, person.id, self.now())
        cups_won = await cups.won_by(self.database, person.id, typed.group_id)
        screens = [league.me(typed.texts, person, careers, cups_won)]
        if rated := next((career.standing for career in careers if career.place), None):
            curve = await records.curve(self.database, rated)
            screens.append(league.rating_chart(typed.texts, person, curve))
        return screens

    @on_command("history")
    async def history(self, typed: Typed) -> Screen:
        past = await records.history(self.database, typed.group_id, typed.sender.id)
        return history(typed.texts, past)

    async def _score(self, request: Request, game: str | None, *, this_month: bool) -> Screen:
        asker = request.sender
        await self.scorekeeper.catch_up_briefly()
        if not request.group_id:
            own = await standings.of_player(self.database, asker.id)
            score = league.own_score(
                request.texts, [s for s in own if game in (None, s.game)], game
            )
            companies = await records.companies(self.database, asker.id)
            return replace(score, keyboard=company.score_rows(request.texts, companies, asker.id))
        month = self.scorekeeper.month_of(self.now()) if this_month else None
        table = await records.league_table(
            self.database, request.group_id, asker.id, game, month, self.now()
        )
        return league.league_table(request.texts, table, asker.person)
