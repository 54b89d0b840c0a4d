"""The steps of play whose answers need more than a fixed toast. Both front ends offer them."""

from bot.features.play.breaks import BREAKS_A_MATCH, TakeBreak
from bot.features.play.commands import Leave
from bot.features.play.talking import SayRemark
from bot.tables import remarks, stakes
from bot.tables.table import Table
from bot.ui.narration.outcome import farewell
from bot.ui.requests import Press, Request, handles
from bot.ui.screens import Toast, toast


class Playing:
    @handles(Leave)
    async def leave(self, press: Press, command: Leave) -> Toast:
        return toast(parting_words(press, (await press.submit(command)).after))

    @handles(TakeBreak)
    async def take_break(self, press: Press, command: TakeBreak) -> Toast:
        _, table = await press.submit(command)
        left = BREAKS_A_MATCH - len(table.seats.at(press.seat).breaks)
        return press.say("break", left=left)._replace(is_news=True)

    @handles(SayRemark)
    async def remark(self, press: Press, command: SayRemark) -> Toast:
        _, table = await press.submit(command)
        if all(remark in remarks.heard(table) for remark in table.history.remarks[-1:]):
            return press.say("remarked")
        return press.say("remark-waits")._replace(is_news=True)


def parting_words(request: Request, table: Table) -> str:
    return farewell(request.narrator(table), stakes.side_begun_on(table, request.sender.id))
