"""/kozel, and the buttons that open a table or change its game."""

from dataclasses import dataclass

from bot.features.lobby.commands import ChooseGame, OpenLobby, Practise
from bot.features.lobby.opening import open_at, practise, switch_game
from bot.tables.table import Change
from bot.telegram.front_end import ChatFrontEnd
from bot.telegram.handlers.requests import Slash, Tap, Typed, on_command
from bot.telegram.panels import Panel
from bot.ui.requests import Request, handles
from bot.ui.screens import Toast


@dataclass(frozen=True)
class Opening:
    chat: ChatFrontEnd

    @on_command(
        Slash("kozel", 10, game_choice=OpenLobby),
        Slash("bura", 140, is_a_game=True),
        Slash("burkozel", 150, is_a_game=True),
    )
    async def open(self, typed: Typed) -> None:
        self._show(typed, await open_at(typed, typed.venue, typed.game))

    @handles(OpenLobby)
    async def open_by_button(self, tap: Tap, command: OpenLobby) -> Toast:
        self._show(tap, await open_at(tap, await tap.venue(), command.game or None))
        return Toast()

    @handles(Practise)
    async def practise(self, tap: Tap, _: Practise) -> Toast:
        already_there, table = await practise(tap)
        if already_there and already_there.match:
            self.chat.reposts.bring_table_down(table, tap.sender.id)
        return Toast()

    @handles(ChooseGame)
    async def choose_game(self, tap: Tap, command: ChooseGame) -> Toast:
        table = await switch_game(tap, tap.table, command.game)
        self.chat.panels.set(table, Panel.NONE, tap.sender.id)
        return tap.say("saved")

    def _show(self, request: Request, opened: Change) -> None:
        """Bring down a table that was already there. A new one is posted anyway."""
        already_there, table = opened
        if already_there and already_there.game != table.game:
            self.chat.panels.set(table, Panel.NONE, request.sender.id)
        if already_there:
            self.chat.reposts.bring_table_down(table, request.sender.id)
