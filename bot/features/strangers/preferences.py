"""What a person sets for the public tables, and the league of those who choose to be listed."""

from dataclasses import dataclass

from bot.features.league import records
from bot.features.league.commands import ShowPublicLeague
from bot.features.league.periods import ALL_TIME
from bot.features.league.ranking import positions, with_own_line
from bot.features.league.scorekeeper import Scorekeeper
from bot.features.league.storage import standings
from bot.features.strangers import storage, views
from bot.features.strangers.commands import AvoidNobody, SetListed, WantCalls
from bot.platform.storage.database import Statement
from bot.tables.options import DEFAULT_GAME
from bot.tables.venue import PUBLIC_ID
from bot.ui.requests import Press, handles
from bot.ui.screens import Toast
from bot.ui.shared import Shared
from kozel_core.games import GAMES


@dataclass(frozen=True)
class Preferences:
    shared: Shared

    @handles(WantCalls)
    async def want_calls(self, press: Press, command: WantCalls) -> Toast:
        game = (command.game or DEFAULT_GAME) if command.on else None
        await self.shared.database.write([storage.set_call_game(press.sender.id, game)])
        if game:
            await press.reply(views.will_call(press.texts, game))
        return press.say("saved" if game else "calls-never")

    @handles(AvoidNobody)
    async def avoid_nobody(self, press: Press, _: AvoidNobody) -> Toast:
        clearing = Statement("DELETE FROM avoided WHERE player_id = ?", (press.sender.id,))
        await self.shared.database.write([clearing])
        return press.say("avoiding-nobody")

    @handles(SetListed)
    async def set_listed(self, press: Press, command: SetListed) -> Toast:
        await self.shared.database.write([storage.set_listed(press.sender.id, on=command.on)])
        return await self.show_league(press, ShowPublicLeague(False, command.game))

    @handles(ShowPublicLeague)
    async def show_league(self, press: Press, command: ShowPublicLeague) -> Toast:
        """Show those who have chosen to be listed, and the reader, each at their true place."""
        database, user_id = self.shared.database, press.sender.id
        await Scorekeeper.of(self.shared).catch_up_briefly()
        game, now = command.game or DEFAULT_GAME, press.service.now()
        league = PUBLIC_ID, game, ALL_TIME
        top = await positions(
            database, league, now, among=storage.IS_LISTED, most=records.PLACES_SHOWN
        )
        shown = await with_own_line(database, league, now, top, user_id)
        rows = await records.ranked(database, [own for own in shown if own.standing.matches])
        others = await standings.played_among(database, PUBLIC_ID, (g for g in GAMES if g != game))
        is_listed = storage.choices_of(database, user_id).is_listed
        screen = views.league(press.texts, game, rows, others, is_listed=is_listed)
        if command.is_new:
            await press.reply(screen)
        else:
            press.revise(screen)
        return Toast()
