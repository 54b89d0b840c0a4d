"""«Разбор» on the page: a finished deal to step through, and then the same with its mistakes."""

from collections.abc import AsyncIterator
from dataclasses import dataclass

from bot.computers.players import ComputerPlayers
from bot.league import archive
from bot.narration.advice import last_word
from bot.narration.narrator import Narrator
from bot.storage.database import Database, StorageError
from bot.tables.denials import Denial, Denied
from bot.tables.projection import outlook_of
from bot.web.drawing.replay import replay
from bot.web.orders import answer, excuse
from bot.web.viewer import Viewer
from bot.web.wire import Command, Sent
from bot.wording.texts import Texts
from kozel_core.computer.levels import has_master


@dataclass(frozen=True)
class Reviews:
    database: Database
    computers: ComputerPlayers

    async def frames(self, viewer: Viewer, command: Command, texts: Texts) -> AsyncIterator[Sent]:
        user_id = viewer.person.id
        try:
            if not command.text.isdigit() or command.table != f"{viewer.table.id:x}":
                raise Denied(Denial.STALE_BUTTON)
            table = await archive.table_after_deal(
                self.database, viewer.table.id, int(command.text), user_id
            )
        except (Denied, StorageError) as error:
            yield excuse(command, texts, error)
            return
        match, narrator = table.match, Narrator(texts, outlook_of(table, table.seat_of(user_id)))
        assert match
        is_judged = has_master(table.rules)
        yield answer(command, done=True)
        yield replay(narrator, match, command.id, texts("page-judging") if is_judged else "")
        if is_judged:
            mistakes = await self.computers.review(table.id, match)
            yield replay(narrator, match, command.id, last_word(narrator, mistakes), mistakes or ())
