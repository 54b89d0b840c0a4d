"""What every handler has at hand."""

import asyncio
import logging
from dataclasses import dataclass, field

from aiogram.types import User

from bot.computers.players import ComputerPlayers
from bot.league.keeper import Keeper
from bot.runtime.tasks import Tasks
from bot.services.door import Opening, Tables
from bot.services.languages import Languages
from bot.services.roster import Roster
from bot.storage.database import Database, StorageError
from bot.storage.receipts import Receipt
from bot.tables import lobby, presence
from bot.tables.denials import Denial, Denied
from bot.tables.people import Person
from bot.tables.table import Table
from bot.telegram.delivery.inquiries import Inquiries
from bot.telegram.delivery.replies import Replies
from bot.telegram.greeter import Greeter
from bot.telegram.handlers.double_taps import DoubleTaps
from bot.telegram.handlers.throttle import Throttle
from bot.telegram.presenter import Presenter
from bot.telegram.recovery import ChatRecovery
from bot.telegram.screens.buttons import Panel
from bot.telegram.screens.toasts import denial_text
from bot.wording.texts import Texts
from kozel_core.games import GAMES

log = logging.getLogger(__name__)

STANDINGS_PATIENCE_SECONDS = 1


@dataclass(frozen=True)
class Desk:
    tables: Tables
    presenter: Presenter
    recovery: ChatRecovery
    replies: Replies
    database: Database
    keeper: Keeper
    languages: Languages
    throttle: Throttle
    tasks: Tasks
    computers: ComputerPlayers
    username: str
    inquiries: Inquiries
    greeter: Greeter
    roster: Roster
    double_taps: DoubleTaps = field(default_factory=DoubleTaps)
    reviewing: set[tuple[int, int, int]] = field(default_factory=set)  # user, match, deal

    def admit(self, user_id: int) -> None:
        if not self.throttle.allows(user_id):
            raise Denied(Denial.TOO_FAST)

    def excuse(self, texts: Texts, error: Exception, subject: str) -> str:
        """What to tell someone whose request has failed."""
        if isinstance(error, Denied):
            return denial_text(texts, error.denial)
        if isinstance(error, StorageError):
            return denial_text(texts, Denial.NOT_SAVED)
        log.error("%s: a request failed", subject, exc_info=error)
        return denial_text(texts, Denial.BROKEN)

    async def catch_up(self) -> None:
        """Let the standings take in a match that has just ended, but not a whole backlog."""
        counting = self.tasks.spawn(self.keeper.catch_up(), "the standings")
        await asyncio.wait([counting], timeout=STANDINGS_PATIENCE_SECONDS)

    async def open_table(self, opening: Opening, receipt: Receipt) -> Table:
        already_there, table = await self.tables.open(opening, receipt)
        if not already_there:
            return table
        if table.is_finished:
            self.presenter.bring_table_down(table)
            raise Denied(Denial.REMATCH_GATHERING)
        if opening.game and opening.game != table.game:
            if table.match or table.seat_of(opening.opened_by) is None:
                raise Denied(Denial.ANOTHER_GAME)
            table = await self.choose_game(table, opening.opened_by, opening.game, receipt)
        self.presenter.bring_table_down(table)
        return table

    async def choose_game(self, table: Table, user_id: int, game: str, receipt: Receipt) -> Table:
        if game not in GAMES:
            raise Denied(Denial.STALE_BUTTON)
        _, last = await self.tables.last_choice(table.place.chat_id, game)
        _, table = await self.tables.change(
            table.id, lambda t: lobby.set_game(t, user_id, game, last), receipt
        )
        self.presenter.set_panel(table, Panel.NONE)
        return table

    async def move_hand(
        self, table_id: int, user_id: int, receipt: Receipt, *, to_private: bool
    ) -> Table:
        def step(table: Table) -> Table:
            table = presence.come_back(table, user_id)
            return presence.move_hand(table, user_id, to_private=to_private)

        before, table = await self.tables.change(table_id, step, receipt)
        seat = table.own_seat(user_id)
        if to_private and before and before.seat(seat).hand_in_private:
            self.presenter.bring_hand_down(table, seat)
        return table


def person_of(user: User) -> Person:
    return Person(user.id, user.first_name, user.last_name or "")
