"""A person's card and the history, on the page."""

from dataclasses import dataclass

from bot.features.league import records
from bot.features.league.commands import ShowHistory, ShowOwnCard
from bot.features.league.standings import Standings
from bot.features.league.views.history import history_in_parts
from bot.features.parts import Parts
from bot.ui.requests import handles
from bot.ui.screens import Toast
from bot.web.press import PagePress


def install(parts: Parts, standings: Standings) -> None:
    parts.page.routes.add(Records(standings))


@dataclass(frozen=True)
class Records:
    standings: Standings

    @handles(ShowOwnCard)
    async def own_card(self, press: PagePress, _: ShowOwnCard) -> Toast:
        await press.reply(*await self.standings.own_card(press))
        return Toast()

    @handles(ShowHistory)
    async def history(self, press: PagePress, command: ShowHistory) -> Toast:
        skipped, whose = max(command.skipped, 0), (press.group_id, press.sender.id)
        found = await records.history(press.service.database, *whose, skipped)
        await press.reply(*history_in_parts(press.texts, found, skipped))
        return Toast()
