"""«Разбор» on the page: a finished deal to step through, and then the same with its mistakes."""

from collections.abc import AsyncIterator
from dataclasses import dataclass

from bot.computers.players import ComputerPlayers
from bot.league import archive
from bot.storage.database import Database, StorageError
from bot.tables.denials import Denial, Denied
from bot.tables.projection import view_of
from bot.ui.narration.advice import last_word
from bot.ui.narration.narrator import Narrator
from bot.ui.wording.texts import Texts
from bot.web.commands import answer, excuse
from bot.web.drawing.replay import replay
from bot.web.open_page import OpenPage
from bot.web.wire import Command, Sent
from kozel_core.computer.levels import has_master


@dataclass(frozen=True)
class Reviews:
    database: Database
    computers: ComputerPlayers

    async def frames(self, page: OpenPage, command: Command, texts: Texts) -> AsyncIterator[Sent]:
        user_id = page.person.id
        try:
            if not command.text.isdigit() or command.table != f"{page.table.id:x}":
                raise Denied(Denial.STALE_BUTTON)
            table = await archive.table_after_deal(
                self.database, page.table.id, int(command.text), user_id
            )
        except (Denied, StorageError) as error:
            yield excuse(command, texts, error)
            return
        match, narrator = table.match, Narrator(texts, view_of(table, table.seats.find(user_id)))
        assert match
        is_judged = has_master(table.rules)
        yield answer(command, done=True)
        yield replay(narrator, match, command.id, texts("page-judging") if is_judged else "")
        if is_judged:
            mistakes = await self.computers.review(table.id, match)
            yield replay(narrator, match, command.id, last_word(narrator, mistakes), mistakes or ())
