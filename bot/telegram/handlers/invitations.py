"""A table with no group: opening one, coming by its link, and meeting again."""

from dataclasses import dataclass, replace

from bot.league import records
from bot.storage.database import Database
from bot.tables import commands, roll_call
from bot.tables.denials import Denial, Denied
from bot.tables.placing import OpenTable
from bot.tables.rights import Step
from bot.tables.service.service import TableService
from bot.tables.table import Table
from bot.tables.venue import is_company
from bot.telegram.handlers.hands import Hands
from bot.telegram.handlers.requests import Request, Tap, Typed
from bot.telegram.handlers.routing import on_command, on_tap
from bot.telegram.messages import Screen, Toast
from bot.telegram.presenter import Presenter
from bot.telegram.screens import company
from bot.telegram.screens.buttons import Op, hand_payload
from kozel_core.games import GAMES


@dataclass(frozen=True)
class Invitations:
    service: TableService
    database: Database
    presenter: Presenter
    hands: Hands
    username: str

    @on_command("invite")
    async def invite(self, typed: Typed) -> Screen | None:
        if not typed.in_private:
            return company.in_private_only(typed.texts, self.username)
        await self._open(typed, typed.game)
        return None

    @on_tap(Op.INVITE)
    async def invite_by_button(self, tap: Tap) -> Toast:
        if tap.press.text and tap.press.text not in GAMES:
            raise Denied(Denial.STALE_BUTTON)
        if not tap.in_private:
            return Toast(url=company.invite_link(self.username))
        await self._open(tap, tap.press.text or None)
        return Toast()

    async def follow(self, typed: Typed, key: str) -> Screen | None:
        """Whoever opens the link sits down, and whoever is seated already is shown the table."""
        if not (table := self.service.tables.invited_by(key)):
            raise Denied(Denial.DEAD_LINK)
        user_id = typed.sender.id
        if table.has_player(user_id):
            await self.hands.bring(typed, hand_payload(table.id))
        elif table.is_finished and any(seat and seat.left for seat in table.seats):
            raise Denied(Denial.SEAT_AFTER_REMATCH)
        if step := _way_in(table, user_id):
            try:
                await self.service.submit(
                    table.id, step, replace(typed.sender, key=key), typed.receipt
                )
            except Denied as denied:
                is_late = denied.denial in (Denial.TABLE_FULL, Denial.STARTED)
                raise Denied(Denial.LATECOMER) if is_late else denied from None
        return None

    @on_tap(Op.MEET_AGAIN)
    async def meet_again(self, tap: Tap) -> Toast:
        company_id, user_id = tap.press.number, tap.sender.id
        if not tap.in_private or not is_company(company_id):
            raise Denied(Denial.STALE_BUTTON)
        people = await records.last_gathering(self.database, company_id)
        if all(person.id != user_id for person in people):
            raise Denied(Denial.NOT_YOUR_COMPANY)
        venue = self.service.company(company_id)
        if any(not table.has_player(user_id) for table in self.service.tables.all_at(venue.place)):
            raise Denied(Denial.COMPANY_AT_TABLE)
        called = tuple(person for person in people if person.id not in self.service.access.banned)
        command, by = OpenTable(venue, calling=called), replace(tap.sender, key=venue.key)
        already_there, table = await self.service.open(command, by, tap.receipt)
        if not already_there:
            return tap.say("calling")
        if roll_call.is_awaited(table, user_id):
            _, table = await self.service.submit(table.id, commands.Sit(), tap.sender, tap.receipt)
        if not table.match or already_there.match:
            self.presenter.bring_table_down(table, user_id)
        return Toast()

    async def _open(self, request: Request, game: str | None) -> None:
        """Someone who is still gathering a company is shown that table rather than another."""
        sender = request.sender
        for table in self.service.tables.of_player(sender.id):
            is_gathering = table.venue.is_company and not table.match and table.host == sender.id
            if is_gathering and game in (None, table.game):
                self.presenter.bring_table_down(table, sender.id)
                return
        venue = self.service.company()
        await self.service.open(
            OpenTable(venue, game), replace(sender, key=venue.key), request.receipt
        )


def _way_in(table: Table, user_id: int) -> Step | None:
    if table.has_player(user_id):
        return commands.Sit() if roll_call.is_awaited(table, user_id) else None
    if table.is_in_play and user_id in table.stakes.began_with:
        return commands.TakeOver(table.stakes.began_with.index(user_id))
    return commands.Sit()
