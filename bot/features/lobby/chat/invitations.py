"""A table with no group: opening one, coming by its link, and meeting again."""

from dataclasses import dataclass, replace

from bot.features.lobby import companies
from bot.features.lobby.commands import Invite, MeetAgain, Sit, Stand
from bot.features.lobby.opening import OpenTable
from bot.features.play.chat.hands import bring_hands
from bot.features.play.commands import TakeOver
from bot.tables import roll_call
from bot.tables.command import Step
from bot.tables.denials import Denial, Denied
from bot.tables.people import Person
from bot.tables.storage import archive
from bot.tables.table import Change, Table
from bot.tables.venue import FIRST_COMPANY_ID, Company, Place, new_key
from bot.telegram.handlers.requests import Slash, Tap, Typed, on_command, on_link
from bot.telegram.reposts import Reposts
from bot.ui.requests import Request, handles
from bot.ui.screens import Choice, Screen, Toast, keyboard, start_link


@dataclass(frozen=True)
class Invitations:
    reposts: Reposts
    username: str

    @on_link("invite")
    @on_command(Slash("invite", 20, in_groups=False, game_choice=Invite, lists_games=True))
    async def invite(self, typed: Typed) -> Screen | None:
        if not typed.in_private:
            way = Choice(typed.texts("button-invite"), url=start_link(self.username, "invite"))
            return Screen(typed.texts("invite-in-private"), keyboard([way]))
        await self._open(typed, typed.game)
        return None

    @handles(Invite)
    async def invite_by_button(self, tap: Tap, command: Invite) -> Toast:
        if not tap.in_private:
            return Toast(url=start_link(self.username, "invite"))
        await self._open(tap, command.game or None)
        return Toast()

    @on_link("i([A-Za-z0-9_-]{16,63})")
    async def follow(self, typed: Typed, key: str) -> None:
        """Seat whoever opens an invitation's link, or show the table to one who is seated."""
        if not (table := typed.service.tables.invited_by(key)):
            raise Denied(Denial.DEAD_LINK)
        if table.has_player(typed.sender.id):
            await bring_hands(typed, self.reposts, [table])
        elif table.is_finished and any(seat and seat.left for seat in table.seats):
            raise Denied(Denial.SEAT_AFTER_REMATCH)
        if step := _way_in(table, typed.sender.id):
            try:
                await replace(typed, sender=replace(typed.sender, key=key)).submit_to(table, step)
            except Denied as denied:
                is_late = denied.denial in (Denial.TABLE_FULL, Denial.STARTED)
                raise Denied(Denial.LATECOMER) if is_late else denied from None

    @handles(MeetAgain)
    async def meet_again(self, tap: Tap, command: MeetAgain) -> Toast:
        service, user_id = tap.service, tap.sender.id
        people = await archive.last_gathering(service.database, command.company_id)
        tables = service.tables.in_chat(command.company_id)
        if tables and not any(table.has_player(user_id) for table in tables):
            raise Denied(Denial.COMPANY_AT_TABLE)
        if all(person.id != user_id for person in people):  # Others played the latest match.
            others = [person for person in people if not person.is_computer]
            people = [tap.sender.known, *others][: max(len(people), 2)]
        called = tuple(person for person in people if person.id not in service.access.banned)
        already_there, table = await _open_company(tap, command.company_id, calling=called)
        # The offer stands in a new company's lobby, which is needless once it has been taken.
        needless = service.tables.find(tap.subject_id)
        if (
            needless
            and not needless.closed
            and needless.id != table.id
            and needless.seats.taken == 1
        ):
            await service.submit(needless.id, Stand(), tap.sender)
        if not already_there:
            return tap.say("calling")
        if roll_call.is_awaited(table, user_id):
            _, table = await tap.submit_to(table, Sit())
        if not table.match or already_there.match:
            self.reposts.bring_table_down(table, user_id)
        return Toast()

    async def _open(self, request: Request, game: str | None) -> None:
        """Open a company's table, or show the sender the one that they are still gathering."""
        sender = request.sender
        for table in request.service.tables.of_player(sender.id):
            is_gathering = table.venue.is_company and not table.match and table.host == sender.id
            if is_gathering and game in (None, table.game):
                self.reposts.bring_table_down(table, sender.id)
                return
        company_id = FIRST_COMPANY_ID + request.service.context(sender).new_id()
        await _open_company(request, company_id, game)


async def _open_company(
    request: Request, company_id: int, game: str | None = None, calling: tuple[Person, ...] = ()
) -> Change:
    """Open a table with a new link, which admits the sender too."""
    key = new_key(request.service.context(request.sender).random)
    title = companies.stored(request.service.database, company_id).title
    command = OpenTable(Company(Place(company_id), title, key), game, calling=calling)
    admitted = replace(request.sender, key=key)
    return await command.carry_out(request.service, admitted, request.receipt)


def _way_in(table: Table, user_id: int) -> Step | None:
    if table.has_player(user_id):
        return Sit() if roll_call.is_awaited(table, user_id) else None
    if table.is_in_play and user_id in table.stakes.began_with:
        return TakeOver(table.stakes.began_with.index(user_id))
    return Sit()
