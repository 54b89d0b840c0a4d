"""Handles moves from the page, so that one delayed on a poor link cannot answer a later turn."""

from dataclasses import replace

from bot.features.play.commands import Act, Leave
from bot.features.play.page.cards import position
from bot.features.play.stopping import AgreeToResign, AskToStop, Resign
from bot.tables.command import Step
from bot.tables.table import Table
from bot.ui.narration.answers import refusal_text
from bot.ui.requests import handles
from bot.ui.screens import Toast, toast
from bot.web.press import PagePress
from kozel_core import Illegal, Move


class PageMoves:
    @handles(Act)
    async def act(self, press: PagePress, command: Act) -> Toast:
        page = press.reader.page
        read_in, read = page.lessons_read if page else ("", 0)
        if read_in == press.frame.position:
            command = replace(command, lessons_read=read)
        move = command.action if isinstance(command.action, Move) else None

        def has_passed(table: Table) -> bool:
            seat = table.seats.find(press.sender.id)
            if not move or move.optional or seat is None or table.seats.at(seat).misses:
                return False
            return press.frame.position != position(table.match_in_play().view(seat))

        try:
            before, table = await press.submit(command, has_passed)
        except Illegal as illegal:
            said = refusal_text(press.own_narrator(), illegal.refusal, move.cards if move else ())
            return toast(said, is_done=False)
        if before and before.match is table.match and press.receipt.stored:
            return press.say("came-back")._replace(is_done=False)
        return Toast()

    @handles(Resign, AgreeToResign, AskToStop, Leave)
    async def go_out(self, press: PagePress, command: Step) -> Toast:
        def has_passed(table: Table) -> bool:
            is_playing = table.is_in_play and table.has_player(press.sender.id)
            return is_playing and press.frame.position.partition("/")[0] != str(table.decision[0])

        await press.submit(command, has_passed)
        return Toast()
