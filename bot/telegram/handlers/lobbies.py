"""Opening a table, and all that is done at it before the deal."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.tables import commands, waits
from bot.tables.denials import Denial, Denied
from bot.tables.placing import OpenTable
from bot.tables.rights import Role, Step
from bot.tables.service.service import TableService
from bot.tables.table import Table
from bot.tables.venue import Place, Venue
from bot.telegram.handlers.places import Places
from bot.telegram.handlers.requests import Request, Tap, Typed, venue_at
from bot.telegram.handlers.routing import on_command, on_tap
from bot.telegram.messages import Toast
from bot.telegram.presenter import Presenter
from bot.telegram.screens.buttons import Op, Panel, Press
from kozel_core.games import GAMES

# Each button's command, and the toast that says it is done.
_PLAIN: dict[Op, tuple[Callable[[Press], Step], str]] = {
    Op.STAND: (lambda _: commands.Stand(), "stood"),
    Op.SIDE: (lambda press: commands.JoinSide(press.number), "side"),
    Op.SHIFT: (lambda _: commands.Shift(), "shifted"),
    Op.COMPUTER: (lambda _: commands.SeatComputer(), "computer-seated"),
    Op.OPTION: (lambda press: commands.SetOption(*press.text.partition("=")[::2]), "saved"),
    Op.START: (lambda _: commands.Start(), "started"),
    Op.NEW_LINK: (lambda _: commands.ReplaceLink(), "new-link"),
}


@dataclass(frozen=True)
class Lobbies:
    service: TableService
    presenter: Presenter
    places: Places

    @on_command("kozel")
    async def open(self, typed: Typed) -> None:
        await self._open(typed, typed.venue, typed.game)

    @on_tap(Op.OPEN)
    async def open_by_button(self, tap: Tap) -> Toast:
        if tap.press.text and tap.press.text not in GAMES:
            raise Denied(Denial.STALE_BUTTON)
        venue = venue_at(await self.places.of_tap(tap), tap.message.chat.title)
        await self._open(tap, venue, tap.press.text or None)
        return Toast()

    @on_tap(Op.PRACTICE)
    async def practise(self, tap: Tap) -> Toast:
        venue = venue_at(Place(tap.message.chat.id), "")
        if not venue.is_practice:
            raise Denied(Denial.STALE_BUTTON)
        table = await self._open(tap, venue, None)
        if not table.match:
            await self.service.submit(table.id, commands.Start(), tap.sender)
        return Toast()

    @on_tap(Op.REPLACE)
    async def replace_paused(self, tap: Tap) -> Toast:
        old = tap.table
        command = OpenTable(old.venue, replacing=old.id)
        if not old.paused or (await self.service.open(command, tap.sender, tap.receipt)).before:
            raise Denied(Denial.NOT_PAUSED)
        return tap.say("seated")

    @on_tap(*_PLAIN)
    async def arrange(self, tap: Tap) -> Toast:
        command_for, said = _PLAIN[tap.press.op]
        await tap.submit(command_for(tap.press))
        return tap.say(said)

    @on_tap(Op.GAME)
    async def choose_game(self, tap: Tap) -> Toast:
        await self._set_game(tap, tap.table, tap.press.text)
        return tap.say("saved")

    @on_tap(Op.FREE)
    async def free_seat(self, tap: Tap) -> Toast:
        _, table = await tap.submit(commands.FreeSeat(tap.press.number))
        self.presenter.set_panel(table, Panel.NONE, tap.sender.id)
        is_open_by_link = table.venue.is_company and not table.is_in_play
        return tap.say("freed-by-link" if is_open_by_link else "freed")

    @on_tap(Op.PANEL)
    async def unfold(self, tap: Tap) -> Toast:
        """For those who could use what is in the panel."""
        table = tap.table
        known = (Panel.MORE,) if table.match else (Panel.OPTIONS, Panel.GAMES, Panel.FREE)
        if tap.press.text not in (Panel.NONE, *known):
            raise Denied(Denial.STALE_BUTTON)
        is_deserted = self.service.clock.time.has_passed(
            waits.until_deserted(table), self.service.now()
        )
        is_open = any(table.seats.computers()) if table.match else is_deserted
        tap.sender.must_have([Role.MEMBER if is_open else Role.PLAYER], table)
        self.presenter.set_panel(table, Panel(tap.press.text), tap.sender.id)
        return Toast()

    async def _open(self, request: Request, venue: Venue, game: str | None) -> Table:
        command = OpenTable(venue, game)
        already_there, table = await self.service.open(command, request.sender, request.receipt)
        if not already_there:
            return table
        if game and game != table.game:
            if table.match or not request.sender.has(Role.PLAYER, table):
                raise Denied(Denial.ANOTHER_GAME)
            table = await self._set_game(request, table, game)
        self.presenter.bring_table_down(table, request.sender.id)
        return table

    async def _set_game(self, request: Request, table: Table, game: str) -> Table:
        if game not in GAMES:
            raise Denied(Denial.STALE_BUTTON)
        command = commands.SetGame(*await self.service.last_choice(table.venue, game))
        _, table = await self.service.submit(table.id, command, request.sender, request.receipt)
        self.presenter.set_panel(table, Panel.NONE, request.sender.id)
        return table
