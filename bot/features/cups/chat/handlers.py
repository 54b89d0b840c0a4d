"""/cup, the unfolding of its entry list, and the answer to its calls."""

from dataclasses import dataclass, replace

from bot.features.cups.beginning import entry_list_of
from bot.features.cups.chat.presenter import CupPresenter
from bot.features.cups.commands import OpenCup, ShowPartners
from bot.features.cups.cup import Cup, CupDenial
from bot.features.lobby.commands import Sit
from bot.tables.denials import Denied
from bot.tables.table import Table
from bot.tables.venue import Venue
from bot.telegram.handlers.requests import Slash, Tap, Typed, on_command
from bot.ui.requests import Request, handles
from bot.ui.screens import Toast


@dataclass(frozen=True)
class Cups:
    presenter: CupPresenter

    @on_command(Slash("cup", 30, in_private=False, game_choice=OpenCup))
    async def open(self, typed: Typed) -> None:
        await self._open(typed, typed.venue, OpenCup(typed.game or ""))

    @handles(OpenCup)
    async def open_by_button(self, tap: Tap, command: OpenCup) -> Toast:
        await self._open(tap, await tap.venue(), command)
        return Toast()

    @handles(ShowPartners)
    async def unfold(self, tap: Tap, command: ShowPartners) -> Toast:
        self.presenter.show_partners(entry_list_of(tap), unfolded=command.unfolded)
        return Toast()

    @handles(Sit)
    async def sit(self, tap: Tap, command: Sit) -> Toast:
        """Seat the sender. A cup's calls look alike, so any of them leads to one's own table."""
        own = _own_table_in_cup(tap)
        return await (replace(tap, subject_id=own.id) if own else tap).give(command)

    async def _open(self, request: Request, venue: Venue, command: OpenCup) -> None:
        already_there, cup = await command.carry_out(
            request.service, venue, request.sender, request.receipt
        )
        if already_there and isinstance(cup, Cup):
            self.presenter.bring_down(cup)
        if command.game not in ("", cup.game):
            raise Denied(CupDenial.ANOTHER_CUP)


def _own_table_in_cup(tap: Tap) -> Table | None:
    """Return the sender's table in the cup whose call was tapped, or deny one who is out."""
    tables, user_id = tap.service.tables, tap.sender.id
    tapped = tables.find(tap.subject_id)
    for cup in tap.service.tournaments.knowing(user_id):
        # Of a table that has gone, it is only known that it is younger than its cup.
        is_its = tapped.lock_id == cup.id if tapped else tap.subject_id > cup.id
        if (
            not isinstance(cup, Cup)
            or not is_its
            or tap.chat_id not in (cup.place.chat_id, user_id)
        ):
            continue
        if own := [table for table in tables.knowing(user_id) if table.lock_id == cup.id]:
            return own[0] if tapped else None
        if any(person.id == user_id for person in cup.people()) and not cup.is_still_in(user_id):
            raise Denied(CupDenial.OUT_OF_CUP)
    return None
