"""Leaving, pausing, stopping, resigning, and the rematch."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.cups.commands import Withdraw
from bot.cups.cup import Cup
from bot.tables import commands, stakes
from bot.tables.denials import Denial, Denied
from bot.tables.people import FORGOTTEN
from bot.tables.projection import view_of
from bot.tables.rights import Actor, Role, Step
from bot.tables.service.service import TableService
from bot.tables.table import Table
from bot.tables.values import Closure
from bot.telegram.delivery.inquiries import Inquiries
from bot.telegram.delivery.replies import Replies
from bot.telegram.handlers.answers import revise
from bot.telegram.handlers.requests import Request, Tap, Typed, as_admin
from bot.telegram.handlers.routing import on_command, on_tap
from bot.telegram.handlers.table_names import name_in
from bot.telegram.handlers.which_table import cups_to_leave, question, tables_meant, tables_near
from bot.telegram.messages import Screen, Toast
from bot.telegram.presenter import Presenter
from bot.telegram.screens import cup as cup_screens
from bot.telegram.screens import toasts, which_table
from bot.telegram.screens.buttons import Op
from bot.telegram.screens.ending import which_admin
from bot.telegram.screens.scene import Scene
from bot.ui.narration.narrator import chat_name
from bot.ui.narration.outcome import farewell


@dataclass(frozen=True)
class Endings:
    service: TableService
    inquiries: Inquiries
    presenter: Presenter
    replies: Replies

    @on_command("leave")
    async def leave(self, typed: Typed) -> Screen | None:
        user_id, cups = typed.sender.id, cups_to_leave(self.service, typed)

        def is_own(table: Table) -> bool:
            return table.has_player(user_id) or table.queue.has(user_id)

        if cups:
            near = tables_near(self.service.tables, typed.venue.place, user_id)
            tables = [] if name_in(typed.argument) else [*filter(is_own, near)]
        else:
            tables = self._preferring(typed, is_own)
        if len(tables) + len(cups) > 1:
            return question(typed, "leave", tables, cups)
        if cups:
            return Screen(await self._withdraw(typed, cups[0]))
        if tables[0].venue.is_practice:
            return _told_in_private(typed, await self._stop(typed, tables[0]))
        return _about(typed, tables[0], await self._leave(typed, tables[0]))

    @on_tap(Op.LEAVE)
    async def leave_by_button(self, tap: Tap) -> Toast:
        return toasts.toast(_farewell(tap, (await tap.submit(commands.Leave())).after))

    @on_command("stop")
    async def stop(self, typed: Typed) -> Screen | None:
        cup, sender = self.service.cups.at(typed.venue.place), typed.sender
        name = name_in(typed.argument)
        if cup and (name.is_whole_cup if name else not self.service.tables.all_at(cup.place)):
            return cup_screens.cancel_question(typed.texts, cup)
        tables = tables_meant(self.service.tables, typed)
        if not name:  # a table that they only queue at is meant if they have no other
            tables = [table for table in tables if table.has_player(sender.id)] or tables
        is_unclear = cup or len(tables) > 1 or typed.in_private
        if is_unclear and not any(table.has_player(sender.id) for table in tables):
            if not sender.admin_of and not await self._as_admin(sender, tables[0]):
                raise Denied(Denial.STOP_NOT_YOURS)
            if not name:
                asked = question(typed, "stop", tables)
                return cup_screens.with_cancel_button(typed.texts, cup, asked) if cup else asked
        if len(tables) > 1:
            return question(typed, "stop", tables)
        # An anonymous admin may be one of the players.
        if sender.admin_of and await self._may_have_an_admin(tables[0]):
            return which_admin(Scene(typed.texts, view_of(tables[0], None)))
        return _told_in_private(typed, await self._stop(typed, tables[0]))

    @on_tap(Op.WHICH)
    async def answer_which(self, tap: Tap) -> Toast:
        command = tap.press.text
        if tap.press.number not in (0, tap.sender.id):
            raise Denied(Denial.NOT_YOUR_QUESTION)
        if command == "leave" and (cup := self.service.cups.find(tap.press.table_id)):
            revise(self.replies, tap, Screen(await self._withdraw(tap, cup)))
            return tap.say("withdrawn")
        table = tap.table
        if command == "table":
            tap.sender.must_have([Role.MEMBER], table)
            self.presenter.bring_table_down(table, tap.sender.id)
            return Toast()
        if command == "resign":
            said = tap.texts(f"toast-{_outcome((await tap.submit(commands.Resign())).after)}")
        elif command == "stop" or (command == "leave" and table.venue.is_practice):
            said = tap.texts(f"toast-{_outcome(await self._stop(tap, table))}")
        elif command == "leave":
            said = await self._leave(tap, table)
        else:
            raise Denied(Denial.STALE_BUTTON)
        revise(self.replies, tap, _about(tap, table, said))
        return toasts.toast(said)

    @on_tap(Op.STOP)
    async def stop_by_button(self, tap: Tap) -> Toast:
        return tap.say(_outcome((await tap.submit(commands.AskToStop())).after))

    @on_tap(Op.ADMIN_STOP)
    async def stop_as_admin(self, tap: Tap) -> Toast:
        sender = await self._as_admin(tap.sender, tap.table) or tap.sender
        return tap.say(_outcome((await tap.submit(commands.StopAsAdmin(), sender)).after))

    @on_command("resign")
    async def resign(self, typed: Typed) -> Screen | None:
        if not typed.sender.person:
            raise Denied(Denial.ANONYMOUS)
        user_id = typed.sender.id
        tables = self._preferring(typed, lambda t: t.has_player(user_id) and t.is_in_play)
        if len(tables) > 1:
            return question(typed, "resign", tables)
        return _told_in_private(typed, await self._submit(typed, tables[0], commands.Resign()))

    @on_tap(Op.RESIGN)
    async def agree_to_resign(self, tap: Tap) -> Toast:
        return tap.say(_outcome((await tap.submit(commands.AgreeToResign())).after))

    @on_tap(Op.PLAY_ON, Op.RESUME)
    async def play_on(self, tap: Tap) -> Toast:
        await tap.submit(commands.PlayOn() if tap.press.op is Op.PLAY_ON else commands.Resume())
        return tap.say("resumed")

    @on_tap(Op.REMATCH)
    async def rematch(self, tap: Tap) -> Toast:
        same_table, table = await tap.submit(commands.WantRematch(mix=bool(tap.press.number)))
        if same_table and table.queue.waiting:
            return tap.say("called")
        return tap.say("rematch") if same_table else Toast()

    def _preferring(self, typed: Typed, applies: Callable[[Table], bool]) -> list[Table]:
        """Return the tables meant that the command applies to. With none, one of the others.

        That one then gives the reason for refusing it.
        """
        tables = tables_meant(self.service.tables, typed)
        return [*filter(applies, tables)] or tables[:1]

    async def _withdraw(self, request: Request, cup: Cup) -> str:
        await self.service.submit_to_cup(cup.id, Withdraw(), request.sender, request.receipt)
        chat = chat_name(request.texts, cup.venue.title) if request.in_private else ""
        return request.texts("toast-withdrawn") + (chat and f"\n<i>{chat}</i>")

    async def _leave(self, request: Request, table: Table) -> str:
        if table.queue.has(request.sender.id) and not table.has_player(request.sender.id):
            await self._submit(request, table, commands.LeaveQueue())
            return request.texts("toast-unqueued")
        return _farewell(request, await self._submit(request, table, commands.Leave()))

    async def _stop(self, request: Request, table: Table) -> Table:
        sender = request.sender
        if not sender.admin_of and not table.has_player(sender.id):
            sender = await self._as_admin(sender, table) or sender
        elif not sender.admin_of and not stakes.has_stake(table, sender.id):
            with suppress(Denied):  # a player can do without
                sender = await self._as_admin(sender, table) or sender
        step = commands.StopAsAdmin() if sender.admin_of else commands.AskToStop()
        return (await self.service.submit(table.id, step, sender, request.receipt)).after

    async def _as_admin(self, sender: Actor, table: Table) -> Actor | None:
        return await as_admin(self.inquiries, sender, table.venue)

    async def _submit(self, request: Request, table: Table, step: Step) -> Table:
        return (await self.service.submit(table.id, step, request.sender, request.receipt)).after

    async def _may_have_an_admin(self, table: Table) -> bool:
        """Among those who have something to lose by the match."""
        people = {
            *table.stakes.began_with,
            *(seat.person.id for _, seat in table.seats.players()),
        } - {FORGOTTEN}
        is_admin = partial(self.inquiries.is_admin, table.place.chat_id)
        answers = await asyncio.gather(
            *map(is_admin, (own for own in people if stakes.has_stake(table, own)))
        )
        return any(answer is not False for answer in answers)


def _farewell(request: Request, table: Table) -> str:
    scene = Scene(request.texts, view_of(table, None))
    return farewell(scene, stakes.side_begun_on(table, request.sender.id))


def _outcome(table: Table) -> str:
    if table.stakes.resigned is not None and table.closed is not Closure.STOPPED:
        return "resigned"
    return "stopped" if table.closed else "stop-asked"


def _about(request: Request, table: Table, answer: str) -> Screen:
    scene = Scene(request.texts, view_of(table, None))
    return Screen(f"{answer}\n{which_table.label(scene, with_chat=request.in_private)}")


def _told_in_private(typed: Typed, table: Table) -> Screen | None:
    """The table shows it in its own chat, and a hand may be far up or in the group too."""
    is_elsewhere = typed.chat_id != table.place.chat_id and not (
        table.venue.is_company and table.is_over
    )
    return _about(typed, table, typed.texts(f"toast-{_outcome(table)}")) if is_elsewhere else None
