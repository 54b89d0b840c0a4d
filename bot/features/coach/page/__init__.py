"""«Разбор» on the page: a finished deal to step through, and then the same with its mistakes."""

from collections.abc import AsyncIterator
from dataclasses import dataclass

from bot.features.coach.advice import last_word
from bot.features.coach.commands import Review
from bot.features.coach.page.replay import replay
from bot.features.parts import Parts
from bot.platform.computers.players import ComputerPlayers
from bot.tables.table import Table
from bot.ui.requests import handles
from bot.web.commands import PagePress
from bot.web.wire import Sent
from kozel_core.computer.levels import has_master


def install(parts: Parts) -> None:
    parts.page.routes.add(Replays(parts.shared.computers))


@dataclass(frozen=True)
class Replays:
    computers: ComputerPlayers

    @handles(Review)
    async def review(self, press: PagePress, command: Review) -> AsyncIterator[Sent]:
        return self._frames(press, await command.table_for(press, press.subject_id))

    async def _frames(self, press: PagePress, table: Table) -> AsyncIterator[Sent]:
        match, narrator = table.match, press.narrator(table, table.seats.find(press.sender.id))
        assert match
        is_judged, frame_id = has_master(table.rules), press.frame.id
        yield replay(narrator, match, frame_id, press.texts("page-judging") if is_judged else "")
        if is_judged:
            mistakes = await self.computers.review(table.id, match)
            yield replay(narrator, match, frame_id, last_word(narrator, mistakes), mistakes or ())
