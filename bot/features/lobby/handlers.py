"""The lobby's operations that both front ends offer."""

from bot.features.lobby.commands import ChooseGame, ReplacePaused, SetGame
from bot.features.lobby.opening import OpenTable
from bot.tables.denials import Denial, Denied
from bot.tables.storage import persistence
from bot.tables.table import Table
from bot.ui.requests import Press, Request, handles
from bot.ui.screens import Toast


class Lobbies:
    @handles(ChooseGame)
    async def choose_game(self, press: Press, command: ChooseGame) -> Toast:
        await switch_game(press, press.table, command.game)
        return press.say("saved")

    @handles(ReplacePaused)
    async def replace_paused(self, press: Press, _: ReplacePaused) -> Toast:
        old = press.table
        command = OpenTable(old.venue, replacing=old.id)
        if (
            not old.paused
            or (await command.carry_out(press.service, press.sender, press.receipt)).before
        ):
            raise Denied(Denial.NOT_PAUSED)
        return press.say("seated")


async def switch_game(request: Request, table: Table, game: str) -> Table:
    """Switch a lobby to a game, with the options that it was last played with there."""
    last = await persistence.last_choice(request.service.database, table.venue.league_id, game)
    return (await request.submit_to(table, SetGame(*last))).after
