"""Brings a table's message, or a player's hand, down to the end of its chat."""

from dataclasses import dataclass, field

from bot.platform.tasks import Tasks
from bot.tables.service.attention import Attention
from bot.tables.service.live_tables import LiveTables
from bot.tables.table import Table
from bot.telegram import keys
from bot.telegram.delivery.board import MessageBoard
from bot.telegram.presenter import Presenter


@dataclass(frozen=True)
class Reposts:
    tables: LiveTables
    attention: Attention
    board: MessageBoard
    presenter: Presenter
    tasks: Tasks
    _waiting: set[int] = field(default_factory=set)  # tables

    def bring_table_down(self, table: Table, user_id: int = 0) -> None:
        """Post a table again. A company's is in each player's chat, so it matters who asks."""
        if table.venue.has_no_chat or (table.match and table.venue.is_practice):
            self.bring_hand_down(table, table.seats.number_of(user_id))
        elif not (wait := self.board.bring_down(keys.table_key(table))):
            self.presenter.present(table, [None])
        elif table.id not in self._waiting:
            # It has only just come down. All who ask until the wait is over share one repost.
            self._waiting.add(table.id)
            self.tasks.later(wait, self._come_down, table.id)

    def bring_hand_down(self, table: Table, seat: int) -> None:
        user_id = table.seats.at(seat).person.id
        key = keys.hand_key(table, seat) if table.match else keys.lobby_key(table, user_id)
        self.board.bring_down(key)
        self.attention.turn_to_chat(table.id, user_id)
        self.presenter.present(table, [seat])

    def _come_down(self, table_id: int) -> None:
        self._waiting.discard(table_id)
        if (table := self.tables.find(table_id)) and not table.closed:
            self.bring_table_down(table)
