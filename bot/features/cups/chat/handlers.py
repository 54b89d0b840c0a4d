"""/cup, the buttons of its entry list that need more than a step, and the answer to its calls."""

from dataclasses import dataclass, replace

from bot.features.cups import entry
from bot.features.cups.chat.presenter import CupPresenter
from bot.features.cups.commands import Begin, BeginCup, OpenCup, ShowPartners
from bot.features.cups.cup import Cup, CupDenial
from bot.features.league import records
from bot.features.league.rating import FIRST_RATING
from bot.features.league.scorekeeper import Scorekeeper
from bot.features.lobby.commands import Sit
from bot.tables.denials import Denial, Denied
from bot.tables.table import Table
from bot.tables.venue import Venue
from bot.telegram.handlers.places import Places
from bot.telegram.handlers.requests import Slash, Tap, Typed, on_command
from bot.ui.requests import Request, handles
from bot.ui.screens import Toast


@dataclass(frozen=True)
class Cups:
    scorekeeper: Scorekeeper
    presenter: CupPresenter
    places: Places

    @on_command(Slash("cup", 30, in_private=False, game_choice=OpenCup))
    async def open(self, typed: Typed) -> None:
        await self._open(typed, typed.venue, OpenCup(typed.game or ""))

    @handles(OpenCup)
    async def open_by_button(self, tap: Tap, command: OpenCup) -> Toast:
        await self._open(tap, await self.places.venue_of(tap), command)
        return Toast()

    @handles(ShowPartners)
    async def unfold(self, tap: Tap, command: ShowPartners) -> Toast:
        self.presenter.show_partners(_entry_list(tap), unfolded=command.unfolded)
        return Toast()

    @handles(BeginCup)
    async def begin(self, tap: Tap, _: BeginCup) -> Toast:
        cup = _entry_list(tap)
        await self.scorekeeper.catch_up_briefly()
        ratings = records.ratings(tap.service.database, cup.venue.league_id, cup.game)
        return await tap.give(Begin(ratings, FIRST_RATING))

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


def _entry_list(tap: Tap) -> Cup:
    cup = tap.service.tournaments.get_live(tap.subject_id)
    if not isinstance(cup, Cup) or tap.chat_id != cup.place.chat_id:
        raise Denied(Denial.STALE_BUTTON)
    entry.check_open(cup)
    return cup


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
