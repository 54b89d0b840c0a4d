"""Leaving, pausing, stopping, resigning, and the rematch."""

import asyncio
from dataclasses import dataclass, replace
from functools import partial

from bot.services.door import Door
from bot.tables import commands
from bot.tables.denials import Denial, Denied
from bot.tables.people import FORGOTTEN
from bot.tables.projection import outlook_of
from bot.tables.rights import Step
from bot.tables.table import Table
from bot.telegram.delivery.inquiries import Inquiries
from bot.telegram.handlers.places import table_meant
from bot.telegram.handlers.requests import Request, Tap, Typed
from bot.telegram.handlers.routing import on_command, on_tap
from bot.telegram.messages import Screen, Toast
from bot.telegram.screens import toasts
from bot.telegram.screens.buttons import Op
from bot.telegram.screens.ending import farewell, which_admin
from bot.telegram.screens.scene import Scene


@dataclass(frozen=True)
class Endings:
    door: Door
    inquiries: Inquiries

    @on_command("leave")
    async def leave(self, typed: Typed) -> Screen | None:
        if table_meant(self.door.tables, typed).venue.is_practice:  # alone, to leave is to stop
            return await self.stop(typed)
        return Screen(_farewell(typed, await self._submit(typed, commands.Leave())))

    @on_tap(Op.LEAVE)
    async def leave_by_button(self, tap: Tap) -> Toast:
        return toasts.toast(_farewell(tap, (await tap.submit(commands.Leave())).after))

    @on_command("stop")
    async def stop(self, typed: Typed) -> Screen | None:
        table, sender = table_meant(self.door.tables, typed), typed.sender
        group_id, is_seated = table.venue.group_id, table.seat_of(sender.id) is not None
        if sender.admin_of:  # anonymous, and so perhaps one of the players
            if await self._may_have_an_admin(table):
                return which_admin(Scene(typed.texts, outlook_of(table, None)))
        elif group_id and not (is_seated and table.has_stake(sender.id)):
            is_admin = await self.inquiries.is_admin(group_id, sender.id)
            if is_admin is None and not is_seated:
                raise Denied(Denial.ADMIN_UNKNOWN)
            sender = replace(sender, admin_of=group_id if is_admin else None)
        step = commands.StopAsAdmin() if sender.admin_of else commands.AskToStop()
        _, table = await self.door.submit(table.id, step, sender, typed.receipt)
        return _told_in_private(typed, table)

    @on_tap(Op.STOP)
    async def stop_by_button(self, tap: Tap) -> Toast:
        return tap.say(_outcome((await tap.submit(commands.AskToStop())).after))

    @on_tap(Op.ADMIN_STOP)
    async def stop_as_admin(self, tap: Tap) -> Toast:
        chat_id = tap.table.place.chat_id
        if (is_admin := await self.inquiries.is_admin(chat_id, tap.sender.id)) is None:
            raise Denied(Denial.ADMIN_UNKNOWN)
        sender = replace(tap.sender, admin_of=chat_id if is_admin else None)
        return tap.say(_outcome((await tap.submit(commands.StopAsAdmin(), sender)).after))

    @on_command("resign")
    async def resign(self, typed: Typed) -> Screen | None:
        if not typed.sender.person:
            raise Denied(Denial.ANONYMOUS)
        return _told_in_private(typed, await self._submit(typed, commands.Resign()))

    @on_tap(Op.RESIGN)
    async def agree_to_resign(self, tap: Tap) -> Toast:
        return tap.say(_outcome((await tap.submit(commands.AgreeToResign())).after))

    @on_tap(Op.PLAY_ON, Op.RESUME)
    async def play_on(self, tap: Tap) -> Toast:
        await tap.submit(commands.PlayOn() if tap.press.op is Op.PLAY_ON else commands.Resume())
        return tap.say("resumed")

    @on_tap(Op.REMATCH)
    async def rematch(self, tap: Tap) -> Toast:
        same_table, _ = await tap.submit(commands.WantRematch(mix=bool(tap.press.number)))
        return tap.say("rematch") if same_table else Toast()

    async def _submit(self, typed: Typed, step: Step) -> Table:
        table = table_meant(self.door.tables, typed)
        return (await self.door.submit(table.id, step, typed.sender, typed.receipt)).after

    async def _may_have_an_admin(self, table: Table) -> bool:
        """Among those who have something to lose by the match."""
        people = {*table.began_with, *(seat.person.id for _, seat in table.players())} - {FORGOTTEN}
        is_admin = partial(self.inquiries.is_admin, table.place.chat_id)
        answers = await asyncio.gather(*map(is_admin, filter(table.has_stake, people)))
        return any(answer is not False for answer in answers)


def _farewell(request: Request, table: Table) -> str:
    if not table.match or table.is_finished:
        return request.texts("toast-stood")
    return farewell(request.texts, outlook_of(table, None), table.side_begun_on(request.sender.id))


def _outcome(table: Table) -> str:
    return "stopped" if table.closed else "resigned" if table.is_finished else "stop-asked"


def _told_in_private(typed: Typed, table: Table) -> Screen | None:
    """The table shows it in its own chat, and a hand may be far up or in the group too."""
    is_elsewhere = typed.chat_id != table.place.chat_id
    return Screen(typed.texts(f"toast-{_outcome(table)}")) if is_elsewhere else None
