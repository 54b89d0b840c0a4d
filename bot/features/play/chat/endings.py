"""/leave, /stop and /resign, and the answer to which table one of them was for."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.features.play.chat.commands import PickTable
from bot.features.play.chat.meant import question, tables_meant, tables_near, tournaments_to_leave
from bot.features.play.chat.screens.ending import which_admin
from bot.features.play.chat.screens.which_table import table_line, with_cancel_choice
from bot.features.play.commands import FreeSeat, Leave, StepOutOfQueue
from bot.features.play.handlers import parting_words
from bot.features.play.stopping import AskToStop, EndingStep, Resign, StopAsAdmin
from bot.platform.ids import FORGOTTEN
from bot.tables import stakes
from bot.tables.denials import Denial, Denied
from bot.tables.table import Table
from bot.tables.tournament import Tournament, Withdraw
from bot.telegram.handlers.requests import Slash, Tap, Typed, on_command
from bot.telegram.panels import Panel, Panels
from bot.telegram.reposts import Reposts
from bot.ui.narration.narrator import chat_name
from bot.ui.requests import Request, handles
from bot.ui.screens import Screen, Toast, toast
from bot.ui.table_names import name_in


@dataclass(frozen=True)
class Endings:
    reposts: Reposts
    panels: Panels

    @on_command(Slash("leave", 110))
    async def leave(self, typed: Typed) -> Screen | None:
        user_id, tournaments = typed.sender.id, tournaments_to_leave(typed)

        def is_own(table: Table) -> bool:
            return table.has_player(user_id) or table.queue.has(user_id)

        if tournaments:
            near = tables_near(typed.service.tables, typed.venue.place, user_id)
            tables = [] if name_in(typed.argument) else [*filter(is_own, near)]
        else:
            tables = _preferring(typed, is_own)
        if len(tables) + len(tournaments) > 1:
            return question(typed, "leave", tables, tournaments)
        if tournaments:
            return Screen(await _withdraw(typed, tournaments[0]))
        if tables[0].venue.is_practice:
            return await _stop_and_tell(typed, tables[0])
        return _about(typed, tables[0], await _leave(typed, tables[0]))

    @on_command(Slash("stop", 120))
    async def stop(self, typed: Typed) -> Screen | None:
        service, sender, name = typed.service, typed.sender, name_in(typed.argument)
        tournament = service.tournaments.at(typed.venue.place)
        has_tables = tournament and service.tables.all_at(tournament.place)
        if tournament and (name.is_whole_tournament if name else not has_tables):
            asked = Screen(typed.texts(f"{tournament.kind}-cancel-question"))
            return with_cancel_choice(typed.texts, tournament, asked)
        tables = tables_meant(typed)
        if not name:  # a table that they only queue at is meant if they have no other
            tables = [table for table in tables if table.has_player(sender.id)] or tables
        whole = service.tournaments.get(tables[0].lock_id)
        if (
            not name
            and whole
            and not whole.closed
            and whole.host_may_cancel
            and whole.host == sender.id
        ):
            return with_cancel_choice(typed.texts, whole, question(typed, "stop", tables))
        is_unclear = tournament or len(tables) > 1 or typed.in_private
        if is_unclear and not any(table.has_player(sender.id) for table in tables):
            if not (await service.access.as_admin(sender, tables[0].venue.group_id)).admin_of:
                raise Denied(Denial.STOP_NOT_YOURS)
            if not name:
                asked = question(typed, "stop", tables)
                return with_cancel_choice(typed.texts, tournament, asked) if tournament else asked
        if len(tables) > 1:
            return question(typed, "stop", tables)
        # An anonymous admin may be one of the players.
        if sender.admin_of and await _may_have_an_admin(typed, tables[0]):
            return which_admin(typed.narrator(tables[0]))
        return await _stop_and_tell(typed, tables[0])

    @on_command(Slash("resign", 130))
    async def resign(self, typed: Typed) -> Screen | None:
        user_id = typed.sender.known.id
        tables = _preferring(typed, lambda table: table.has_player(user_id) and table.is_in_play)
        if len(tables) > 1:
            return question(typed, "resign", tables)
        return _told_in_private(typed, (await typed.submit_to(tables[0], Resign())).after)

    @handles(PickTable)
    async def answer_which(self, tap: Tap, command: PickTable) -> Toast:
        name = command.typed_name
        if name == "leave" and (tournament := tap.service.tournaments.get(tap.subject_id)):
            tap.revise(Screen(await _withdraw(tap, tournament)))
            return toast(tap.texts(f"withdrawn-from-{tournament.kind}"))
        table = tap.table
        if name == "table":
            self.reposts.bring_table_down(table, tap.sender.id)
            return Toast()
        if name == "resign":
            said = _how_it_went(tap, (await tap.submit(Resign())).after)
        elif name == "stop" or (name == "leave" and table.venue.is_practice):
            said = _how_it_went(tap, await _stop(tap, table))
        elif name == "leave":
            said = await _leave(tap, table)
        else:
            raise Denied(Denial.STALE_BUTTON)
        tap.revise(_about(tap, table, said))
        return toast(said)

    @handles(FreeSeat)
    async def free_seat(self, tap: Tap, command: FreeSeat) -> Toast:
        answer = await tap.give(command)
        if table := tap.service.tables.find(tap.subject_id):
            self.panels.set(table, Panel.NONE, tap.sender.id)
        return answer


def _preferring(typed: Typed, applies: Callable[[Table], bool]) -> list[Table]:
    """Return the tables meant that the command applies to.

    With none, return one of the others, which then gives the reason for refusing it.
    """
    tables = tables_meant(typed)
    return [*filter(applies, tables)] or tables[:1]


async def _withdraw(request: Request, tournament: Tournament) -> str:
    service, sender = request.service, request.sender
    await service.submit_to_tournament(tournament.id, Withdraw(), sender, request.receipt)
    chat = chat_name(request.texts, tournament.venue.title) if request.in_private else ""
    return request.texts(f"withdrawn-from-{tournament.kind}") + (chat and f"\n<i>{chat}</i>")


async def _leave(request: Request, table: Table) -> str:
    if table.queue.has(request.sender.id) and not table.has_player(request.sender.id):
        await request.submit_to(table, StepOutOfQueue())
        return request.texts("toast-unqueued")
    return parting_words(request, (await request.submit_to(table, Leave())).after)


async def _stop_and_tell(typed: Typed, table: Table) -> Screen | None:
    stopped = await _stop(typed, table)
    if typed.in_private and table.is_finished:  # Its result looks much as it did.
        return Screen(typed.texts("stopped-after-the-end"))
    return _told_in_private(typed, stopped)


async def _stop(request: Request, table: Table) -> Table:
    """Stop it as an admin if the sender is one and has nothing at stake, and otherwise ask to."""
    sender, as_admin = request.sender, request.service.access.as_admin
    if not table.has_player(sender.id):
        sender = await as_admin(sender, table.venue.group_id)
    elif not stakes.has_stake(table, sender.id):
        with suppress(Denied):  # a player can do without
            sender = await as_admin(sender, table.venue.group_id)
    step = StopAsAdmin() if sender.admin_of else AskToStop()
    return (await request.service.submit(table.id, step, sender, request.receipt)).after


async def _may_have_an_admin(request: Request, table: Table) -> bool:
    """Return whether an admin may be among those who have something to lose by the match."""
    people = {*table.stakes.began_with, *(s.person.id for _, s in table.seats.players())}
    at_stake = (own for own in people - {FORGOTTEN} if stakes.has_stake(table, own))
    is_admin = partial(request.service.access.membership.is_admin, table.place.chat_id)
    return any(answer is not False for answer in await asyncio.gather(*map(is_admin, at_stake)))


def _how_it_went(request: Request, table: Table) -> str:
    return request.texts(f"toast-{EndingStep().toast_for(None, table, request.sender.id)}")


def _about(request: Request, table: Table, answer: str) -> Screen:
    label = table_line(request.narrator(table), with_chat=request.in_private)
    return Screen(f"{answer}\n{label}")


def _told_in_private(typed: Typed, table: Table) -> Screen | None:
    """Return a reply that says how it went, unless the table itself shows that in this chat."""
    if typed.chat_id == table.place.chat_id or (table.venue.has_no_chat and table.is_over):
        return None
    return _about(typed, table, _how_it_went(typed, table))
