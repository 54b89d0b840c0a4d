"""What may be asked before the deal, and who may ask each thing."""

from collections.abc import Mapping
from dataclasses import replace

from bot.features.lobby import arranging
from bot.tables import presence, roll_call, seating
from bot.tables.command import CommandContext, Role, Step
from bot.tables.denials import Denial, Denied
from bot.tables.storage import archive
from bot.tables.table import Table
from bot.tables.venue import is_company, new_key
from bot.ui.requests import AboutAGame, Operation, Press


class Sit(Step, code="sit"):
    roles = (Role.MEMBER,)
    toast = "seated"
    is_on_live_screens = True

    def roles_at(self, table: Table, context: CommandContext) -> tuple[Role, ...]:
        return (*self.roles, Role.RETURNING) if table.fixture else self.roles

    def apply(self, table: Table, context: CommandContext) -> Table:
        if table.fixture:
            return presence.sit_in_fixture(table, context.by.known, context.random)
        if roll_call.is_awaited(table, context.by.known.id):
            return roll_call.answer(table, context.by.id, context.random)
        return seating.sit(table, context.by.known)


class JoinSide(Step, code="side"):
    side: int
    roles = (Role.MEMBER,)
    toast = "side"

    def apply(self, table: Table, context: CommandContext) -> Table:
        return arranging.join_side(table, context.by.known, self.side)


class Stand(Step, code="stand"):
    roles = (Role.PLAYER,)
    toast = "stood"
    is_on_live_screens = True

    def apply(self, table: Table, context: CommandContext) -> Table:
        seating.check_open(table)
        return presence.unseat(table, context.by.id)


class Shift(Step, code="shift"):
    roles = (Role.PLAYER,)
    toast = "shifted"

    def apply(self, table: Table, context: CommandContext) -> Table:
        return arranging.shift(table, context.by.id)


class SeatComputer(Step, code="computer"):
    roles = (Role.PLAYER,)
    toast = "computer-seated"
    is_on_live_screens = True

    def apply(self, table: Table, context: CommandContext) -> Table:
        return seating.seat_computer(table)


class SetOption(Step, code="option"):
    name: str
    value: str
    roles = (Role.PLAYER,)
    toast = "saved"
    separator = "="

    def apply(self, table: Table, context: CommandContext) -> Table:
        return arranging.set_option(table, self.name, self.value)


class SetGame(Step):
    game: str
    last_options: Mapping[str, str]
    roles = (Role.PLAYER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return arranging.set_game(table, self.game, self.last_options)


class Start(Step, code="start"):
    roles = (Role.PLAYER,)
    toast = "started"
    is_on_live_screens = True

    def apply(self, table: Table, context: CommandContext) -> Table:
        return seating.start(table, context.random)

    def try_out(self, table: Table, context: CommandContext) -> None:
        seating.check_can_start(table)


class ReplaceLink(Step, code="newlink"):
    roles = (Role.HOST,)
    toast = "new-link"
    denial = Denial.HOST_ONLY

    def apply(self, table: Table, context: CommandContext) -> Table:
        if not table.venue.is_company:
            raise Denied(Denial.STALE_BUTTON)
        return replace(table, venue=replace(table.venue, key=new_key(context.random)))


class ChooseGame(AboutAGame, code="game"):
    game: str


class OpenLobby(AboutAGame, code="open"):
    game: str = ""


class Invite(AboutAGame, code="invite"):
    game: str = ""


class Practise(Operation, code="practice"):
    roles = (Role.ANYONE,)


class ReplacePaused(Operation, code="replace"):
    roles = (Role.MEMBER,)


class CallMe(Operation, code="callme"):
    roles = (Role.ANYONE,)


class MeetAgain(Operation, code="again"):
    company_id: int
    roles = (Role.NAMED,)

    async def authorize(self, press: Press) -> None:
        """It is for those who began the company's latest match."""
        if not press.in_private or not is_company(self.company_id):
            raise Denied(Denial.STALE_BUTTON)
        people = await archive.last_gathering(press.service.database, self.company_id)
        if all(person.id != press.sender.id for person in people):
            raise Denied(Denial.NOT_YOUR_COMPANY)
