"""Asks a computer player for the move in hand."""

from bot.computers.players import ComputerPlayers
from bot.tables import automatic
from bot.tables.rights import Step
from bot.tables.table import Table
from kozel_core.computer.usual import usual_move


async def computers_move(computers: ComputerPlayers, table: Table) -> Step:
    """Return the command that plays for the seat on turn.

    If the table's level cannot think in time, the Novice moves and the players are told of it.
    """
    match = table.match_in_play()
    view = match.view(match.turn)
    if move := await computers.move(view, table.level):
        return automatic.ComputerMove(move)
    return automatic.ComputerMove(usual_move(view), by_stand_in=True)
