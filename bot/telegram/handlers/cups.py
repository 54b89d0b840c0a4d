"""/cup, and all that is done on its entry list."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.cups import commands
from bot.cups.commands import CupStep, OpenCup
from bot.cups.cup import Cup
from bot.cups.entry import check_open
from bot.league import records
from bot.league.rating import FIRST_RATING
from bot.league.scorekeeper import Scorekeeper
from bot.storage.database import Database
from bot.tables.denials import Denial, Denied
from bot.tables.service.service import TableService
from bot.tables.venue import Venue
from bot.telegram.cup_presenter import CupPresenter
from bot.telegram.delivery.inquiries import Inquiries
from bot.telegram.handlers.places import Places
from bot.telegram.handlers.requests import Request, Tap, Typed, as_admin, venue_at
from bot.telegram.handlers.routing import on_command, on_tap
from bot.telegram.messages import Toast
from bot.telegram.screens.buttons import Op, Press
from kozel_core.games import GAMES

# Each button's command, and the toast that says it is done.
_OF_ENTRANTS: dict[Op, tuple[Callable[[Press], CupStep], str]] = {
    Op.ENTER: (lambda _: commands.Enter(), "entered"),
    Op.WITHDRAW: (lambda _: commands.Withdraw(), "withdrawn"),
}
_OF_THE_HOST: dict[Op, tuple[Callable[[Press], CupStep], str]] = {
    Op.LENGTH: (lambda press: commands.SetLength(press.number), "saved"),
    Op.TEMPO: (lambda press: commands.SetTempo(press.text), "saved"),
    Op.CANCEL: (lambda _: commands.Cancel(), "cup-cancelled"),
}


@dataclass(frozen=True)
class Cups:
    service: TableService
    database: Database
    scorekeeper: Scorekeeper
    presenter: CupPresenter
    places: Places
    inquiries: Inquiries

    @on_command("cup")
    async def open(self, typed: Typed) -> None:
        await self._open(typed, typed.venue, typed.game)

    @on_tap(Op.CUP)
    async def open_by_button(self, tap: Tap) -> Toast:
        if tap.press.text not in GAMES:
            raise Denied(Denial.STALE_BUTTON)
        venue = venue_at(await self.places.of_tap(tap), tap.message.chat.title)
        await self._open(tap, venue, tap.press.text)
        return Toast()

    @on_tap(*_OF_ENTRANTS)
    async def take_part(self, tap: Tap) -> Toast:
        command_for, said = _OF_ENTRANTS[tap.press.op]
        check_open(self._cup(tap))
        await self._submit(tap, command_for(tap.press))
        return tap.say(said)

    @on_tap(Op.PARTNERS)
    async def unfold(self, tap: Tap) -> Toast:
        check_open(cup := self._cup(tap))
        self.presenter.show_partners(cup, unfolded=bool(tap.press.number))
        return Toast()

    @on_tap(Op.PARTNER)
    async def choose_partner(self, tap: Tap) -> Toast:
        cup = await self._submit(tap, commands.ChoosePartner(tap.press.number or None))
        if not tap.press.number:
            return tap.say("left-to-the-draw")
        return tap.say("paired" if cup.partner_of(tap.sender.id) else "partner-asked")

    @on_tap(*_OF_THE_HOST)
    async def arrange(self, tap: Tap) -> Toast:
        command_for, said = _OF_THE_HOST[tap.press.op]
        await self._submit(tap, command_for(tap.press), may_be_an_admin=True)
        return tap.say(said)

    @on_tap(Op.BEGIN)
    async def begin(self, tap: Tap) -> Toast:
        cup = self._cup(tap)
        await self.scorekeeper.catch_up_briefly()
        ratings = await records.ratings(self.database, cup.venue.league_id, cup.game)
        await self._submit(tap, commands.Begin(ratings, FIRST_RATING), may_be_an_admin=True)
        return tap.say("cup-begun")

    async def _open(self, request: Request, venue: Venue, game: str | None) -> None:
        command = OpenCup(venue, game)
        already_there, cup = await self.service.open_cup(command, request.sender, request.receipt)
        if already_there:
            self.presenter.bring_down(cup)
        if game not in (None, cup.game):
            raise Denied(Denial.ANOTHER_CUP)

    def _cup(self, tap: Tap) -> Cup:
        cup = self.service.cups.get(tap.press.table_id)
        if tap.chat_id != cup.place.chat_id:
            raise Denied(Denial.STALE_BUTTON)
        return cup

    async def _submit(self, tap: Tap, step: CupStep, *, may_be_an_admin: bool = False) -> Cup:
        cup, sender = self._cup(tap), tap.sender
        if may_be_an_admin and (cup.has_begun or sender.id != cup.host):
            sender = await as_admin(self.inquiries, sender, cup.venue) or sender
        return (await self.service.submit_to_cup(cup.id, step, sender, tap.receipt)).after
