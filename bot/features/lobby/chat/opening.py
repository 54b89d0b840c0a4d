"""/kozel, and the buttons that open a table or change its game."""

from dataclasses import dataclass

from bot.features.lobby.commands import ChooseGame, OpenLobby, Practise, Start
from bot.features.lobby.opening import OpenTable, switch_game
from bot.tables.command import Role
from bot.tables.denials import Denial, Denied
from bot.tables.table import Table
from bot.tables.venue import Place, Practice, Venue, is_private
from bot.telegram.front_end import ChatFrontEnd
from bot.telegram.handlers.requests import Slash, Tap, Typed, on_command
from bot.telegram.panels import Panel
from bot.ui.requests import Request, handles
from bot.ui.screens import Toast


@dataclass(frozen=True)
class Opening:
    chat: ChatFrontEnd

    @on_command(
        Slash("kozel", 10, game_choice=OpenLobby, lists_games=True),
        Slash("bura", 140, is_a_game=True),
        Slash("burkozel", 150, is_a_game=True),
    )
    async def open(self, typed: Typed) -> None:
        await self._open(typed, typed.venue, typed.game)

    @handles(OpenLobby)
    async def open_by_button(self, tap: Tap, command: OpenLobby) -> Toast:
        await self._open(tap, await self.chat.places.venue_of(tap), command.game or None)
        return Toast()

    @handles(Practise)
    async def practise(self, tap: Tap, _: Practise) -> Toast:
        if not is_private(tap.message.chat.id):
            raise Denied(Denial.STALE_BUTTON)
        table = await self._open(tap, Practice(Place(tap.chat_id)), None)
        if not table.match:
            await tap.service.submit(table.id, Start(), tap.sender)
        return Toast()

    @handles(ChooseGame)
    async def choose_game(self, tap: Tap, command: ChooseGame) -> Toast:
        table = await switch_game(tap, tap.table, command.game)
        self.chat.panels.set(table, Panel.NONE, tap.sender.id)
        return tap.say("saved")

    async def _open(self, request: Request, venue: Venue, game: str | None) -> Table:
        sender, command = request.sender, OpenTable(venue, game)
        already_there, table = await command.carry_out(request.service, sender, request.receipt)
        if not already_there:
            return table
        if game and game != table.game:
            if table.match or not sender.has(Role.PLAYER, table):
                raise Denied(Denial.ANOTHER_GAME)
            table = await switch_game(request, table, game)
            self.chat.panels.set(table, Panel.NONE, sender.id)
        self.chat.reposts.bring_table_down(table, sender.id)
        return table
