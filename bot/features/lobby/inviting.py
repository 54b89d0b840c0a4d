"""A table with no group: opening one, coming by its link, and meeting again."""

from dataclasses import replace

from bot.features.lobby import companies
from bot.features.lobby.commands import Sit, Stand
from bot.features.lobby.opening import OpenTable
from bot.features.play.commands import TakeOver
from bot.tables import roll_call
from bot.tables.command import Step
from bot.tables.denials import Denial, Denied
from bot.tables.people import Person
from bot.tables.storage import archive
from bot.tables.table import Change, Table
from bot.tables.venue import FIRST_COMPANY_ID, Company, Place, new_key
from bot.ui.requests import Press, Request

INVITATION_PAYLOAD = "i([A-Za-z0-9_-]{16,63})"


async def invite(request: Request, game: str | None) -> Change:
    """Open a company's table, or return unchanged the one that the sender is still gathering."""
    sender = request.sender
    for table in request.service.tables.of_player(sender.id):
        is_gathering = table.venue.is_company and not table.match and table.host == sender.id
        if is_gathering and game in (None, table.game):
            return Change(table, table)
    company_id = FIRST_COMPANY_ID + request.service.context(sender).new_id()
    return await _open_company(request, company_id, game)


def invited_to(request: Request, key: str) -> Table:
    if not (table := request.service.tables.invited_by(key)):
        raise Denied(Denial.DEAD_LINK)
    return table


async def accept(request: Request, table: Table) -> None:
    """Seat someone who holds the table's key, unless they are seated already."""
    sender = replace(request.sender, key=table.venue.key)
    has_free_seat = any(seat and seat.left for seat in table.seats)
    if not table.has_player(sender.id) and table.is_finished and has_free_seat:
        raise Denied(Denial.SEAT_AFTER_REMATCH)
    if step := _way_in(table, sender.id):
        try:
            await replace(request, sender=sender).submit_to(table, step)
        except Denied as denied:
            is_late = denied.denial in (Denial.TABLE_FULL, Denial.STARTED)
            raise Denied(Denial.LATECOMER) if is_late else denied from None


async def meet_again(press: Press, company_id: int) -> Change:
    """Call a company to a new table, or answer the call to the one that it has."""
    service, user_id = press.service, press.sender.id
    people = await archive.last_gathering(service.database, company_id)
    tables = service.tables.in_chat(company_id)
    if tables and not any(table.has_player(user_id) for table in tables):
        raise Denied(Denial.COMPANY_AT_TABLE)
    if all(person.id != user_id for person in people):  # Others played the latest match.
        others = [person for person in people if not person.is_computer]
        people = [press.sender.known, *others][: max(len(people), 2)]
    called = tuple(person for person in people if person.id not in service.access.banned)
    already_there, table = await _open_company(press, company_id, calling=called)
    # The offer stands in a new company's lobby, which is needless once it has been taken.
    needless = service.tables.find(press.subject_id)
    if needless and not needless.closed and needless.id != table.id and needless.seats.taken == 1:
        await service.submit(needless.id, Stand(), press.sender)
    if already_there and roll_call.is_awaited(table, user_id):
        _, table = await press.submit_to(table, Sit())
    return Change(already_there, table)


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
