"""Asks a computer player for the move in hand."""

from bot.computers.players import ComputerPlayers
from bot.tables import automatic
from bot.tables.rights import Step
from bot.tables.table import Table


async def computers_move(computers: ComputerPlayers, table: Table) -> Step:
    """Return the command that plays for the seat on turn."""
    match = table.match_in_play()
    return automatic.ComputerMove(await computers.move(match.view(match.turn), table.level))
