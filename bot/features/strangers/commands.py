"""What may be asked about public tables, and who may ask each thing."""

from dataclasses import replace

from bot.tables.command import CommandContext, Role, Step
from bot.tables.denials import AnyDenial, Denial, Denied
from bot.tables.table import Table
from bot.tables.venue import PUBLIC_ID, Place, Public
from bot.ui.requests import AboutAGame, Operation, Press, Showing
from kozel_core.games import GAMES

VENUE = Public(Place(PUBLIC_ID))
THOSE_WHO_LEFT = -1  # It stands for the people who have left in this deal and are no longer named.


class StrangersDenial(AnyDenial):
    WALKED_OUT = "walked-out"
    TOO_MANY_AVOIDED = "too-many-avoided"


class PlayWithPeople(AboutAGame, code="people"):
    game: str = ""


class StayOn(Step, code="stay"):
    """Asks for another match with whoever else stays."""

    roles = (Role.PLAYER,)
    toast = "staying"

    def apply(self, table: Table, context: CommandContext) -> Table:
        number = table.seats.number_of(context.by.id)
        if not table.venue.is_public or not table.is_finished:
            raise Denied(Denial.STALE_BUTTON)
        if table.seats.at(number).wants_rematch:
            raise Denied(Denial.REMATCH_WAITING)
        return table.with_seat(number, replace(table.seats.at(number), wants_rematch=True))


class Avoid(Operation, code="avoid"):
    """Refuses to be seated with someone again. It names them by their order of sitting down."""

    joined: int
    roles = (Role.PLAYER,)


class Preference(AboutAGame):
    """Something that a person sets for themselves, in their own chat."""

    async def authorize(self, press: Press) -> None:
        if not press.in_private:
            raise Denied(Denial.STALE_BUTTON)
        await press.service.access.check_opening(VENUE, press.sender.id)


class WantCalls(Preference, code="peoplecalls"):
    on: bool
    game: str

    async def authorize(self, press: Press) -> None:
        """Let anyone end their calls, even if the bot no longer serves them."""
        if self.on:
            await super().authorize(press)


class SetListed(Preference, code="listed"):
    on: bool
    game: str


class AvoidNobody(Preference, code="unavoid"):
    game: str


class ShowPublicTables(Preference, Showing, code="tables"):
    game: str = ""
    games_offered = tuple(GAMES)
